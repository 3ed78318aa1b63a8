//! The environment variables, read once. `docs/reference/settings.md` describes them.

use super::{Result, without_fork};
use std::{env, num::NonZeroUsize, path::PathBuf, sync::OnceLock};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum DeviceChoice {
    #[default]
    Auto,
    Cpu,
    Cuda,
}

/// Vector instruction sets, from the narrowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum SimdLevel {
    Portable,
    #[cfg(target_arch = "aarch64")]
    Neon,
    Avx2,
    #[default]
    Avx512,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Check {
    #[default]
    Off,
    /// Every index, and every array against its block.
    Arrays,
    Strict,
}

#[derive(Default)]
pub struct Settings {
    pub device: DeviceChoice,
    pub threads: Option<NonZeroUsize>,
    /// The widest instructions that may be used.
    pub simd: SimdLevel,
    pub check: Check,
    pub nvrtc: Option<PathBuf>,
    pub trace: bool,
    pub trace_path: Option<PathBuf>,
    pub debug_arguments: bool,
    pub work_log: Option<PathBuf>,
}

/// The settings, or what is wrong with one of them.
pub fn load() -> Result<&'static Settings> {
    static SETTINGS: OnceLock<Result<Settings>> = OnceLock::new();
    let settings = SETTINGS.get().unwrap_or_else(|| without_fork(|| SETTINGS.get_or_init(read)));
    settings.as_ref().map_err(Clone::clone)
}

/// The settings, for code that cannot fail. Where one is wrong no handle can be made, and the defaults serve.
pub fn get() -> &'static Settings {
    static DEFAULTS: OnceLock<Settings> = OnceLock::new();
    load().unwrap_or_else(|_| DEFAULTS.get_or_init(Settings::default))
}

#[inline]
pub fn is_strict() -> bool {
    get().check == Check::Strict
}

/// An empty variable counts as unset.
fn path(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn variable<T>(name: &str, expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>> {
    let Some(value) = path(name) else { return Ok(None) };
    let value = value.to_string_lossy();
    parse(value.trim()).map(Some).ok_or_else(|| error!(InvalidValue, "{name}={value} is not valid: use {expected}"))
}

fn choice<T: Copy>(name: &str, options: &[(&str, T)]) -> Result<Option<T>> {
    let names = options.iter().map(|option| option.0).collect::<Vec<_>>().join(" or ");
    variable(name, &names, |value| options.iter().find(|option| option.0 == value).map(|option| option.1))
}

/// A variable that is 0 or 1.
pub fn switch(name: &str) -> Result<Option<bool>> {
    choice(name, &[("0", false), ("1", true)])
}

c_constants! {
    /// The bits of ROCSPARSE_LAYER.
    rocsparse_layer_mode: u8 {
        rocsparse_layer_mode_none = 0,
        rocsparse_layer_mode_log_trace = 1,
        rocsparse_layer_mode_log_bench = 2,
        rocsparse_layer_mode_log_debug = 4,
    }
}

fn read() -> Result<Settings> {
    use {DeviceChoice::*, SimdLevel::*};
    let layer =
        variable("ROCSPARSE_LAYER", "a sum of 1 (trace), 2 and 4", |v| v.parse::<u8>().ok().filter(|&v| v < 8))?;
    let simd = [("auto", Avx512), ("portable", Portable), ("avx2", Avx2), ("avx512", Avx512)];
    let device = choice("ANYSPARSE_DEVICE", &[("auto", Auto), ("cpu", Cpu), ("cuda", Cuda)])?.unwrap_or_default();
    let levels = [("0", Check::Off), ("1", Check::Arrays), ("strict", Check::Strict)];
    let check = choice("ANYSPARSE_CHECK", &levels)?.unwrap_or_default();
    let is_strict = check == Check::Strict;
    ensure!(
        !is_strict || device != Cuda,
        InvalidValue,
        "ANYSPARSE_CHECK=strict runs on the CPU, so it cannot be used with ANYSPARSE_DEVICE=cuda"
    );
    Ok(Settings {
        device: if is_strict { Cpu } else { device },
        threads: variable("ANYSPARSE_NUM_THREADS", "a whole number from 1 up", |value| value.parse().ok())?,
        simd: choice("ANYSPARSE_SIMD", &simd)?.unwrap_or_default(),
        check,
        nvrtc: path("ANYSPARSE_NVRTC"),
        trace: layer.unwrap_or(0) & rocsparse_layer_mode_log_trace != 0,
        work_log: path("ANYSPARSE_WORK_LOG"),
        trace_path: path("ROCSPARSE_LOG_TRACE_PATH"),
        debug_arguments: switch("ROCSPARSE_DEBUG_ARGUMENTS")?.or(switch("ROCSPARSE_DEBUG")?).unwrap_or(false),
    })
}
