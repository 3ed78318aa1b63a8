//! Finding NVRTC: where `ANYSPARSE_NVRTC` says, on the loader's path, in a CUDA toolkit, or in pip's packages.

use crate::base::{Result, settings};
use glob::{Pattern, glob};
use libloading::Library;
use std::{
    env, mem,
    path::{Path, PathBuf},
};

const OLDEST_MAJOR: i32 = 12;

/// The newest NVRTC that `accept` takes, of those whose code a driver for CUDA `driver_major` can load.
pub fn find<T>(driver_major: i32, accept: impl Fn(Library) -> Result<T>) -> Result<T> {
    if let Some(path) = &settings::get().nvrtc {
        return accept(open_file(path).ok_or_else(|| {
            error!(ArchMismatch, "ANYSPARSE_NVRTC={} cannot be loaded; give the path of libnvrtc.so.N", path.display())
        })?);
    }
    let open_major = |major| {
        let name = format!("libnvrtc.so.{major}");
        let installed = || folders().iter().flat_map(|folder| matches(folder, &name)).find_map(|path| open_file(&path));
        open_file(Path::new(&name)).or_else(installed)
    };
    let mut refusal = None;
    for library in (OLDEST_MAJOR..=driver_major).rev().filter_map(open_major) {
        match accept(library) {
            Ok(accepted) => return Ok(accepted),
            Err(error) => refusal = Some(error),
        }
    }
    Err(refusal.unwrap_or_else(|| {
        let package = if driver_major == OLDEST_MAJOR { "nvidia-cuda-nvrtc-cu12" } else { "nvidia-cuda-nvrtc" };
        error!(
            ArchMismatch,
            "NVRTC (libnvrtc.so.{driver_major}), which compiles our GPU kernels, was not found; install the CUDA \
             toolkit, run `pip install {package}`, or set ANYSPARSE_NVRTC to its path"
        )
    }))
}

fn open_file(path: &Path) -> Option<Library> {
    // NVRTC opens its builtins by name alone, which off the loader's path works only if they are already loaded.
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    for builtins in folder.iter().flat_map(|folder| matches(&literal(folder), "libnvrtc-builtins.so.*")) {
        // SAFETY: NVIDIA's libraries are fit to load into any process.
        mem::forget(unsafe { Library::new(builtins) });
    }
    // SAFETY: as above.
    unsafe { Library::new(path) }.ok()
}

fn literal(path: &Path) -> String {
    Pattern::escape(&path.to_string_lossy())
}

fn matches(folder: &str, name: &str) -> Vec<PathBuf> {
    glob(&format!("{folder}/{name}")).into_iter().flatten().flatten().collect()
}

/// Patterns for the folders that may hold NVRTC. Only absolute paths count, so the current folder is never one.
fn folders() -> Vec<String> {
    let paths = |name| env::var_os(name).map_or(Vec::new(), |list| env::split_paths(&list).collect());
    let literals = |paths: Vec<PathBuf>| paths.into_iter().filter(|path| path.is_absolute()).map(|path| literal(&path));

    let toolkits = literals(["CUDA_HOME", "CUDA_PATH", "CONDA_PREFIX"].map(paths).concat())
        .chain(["/usr/local/cuda", "/usr/local/cuda-*", "/opt/cuda"].map(String::from))
        .map(|toolkit| format!("{toolkit}/lib*"));

    // A Python's prefix is the folder above its `bin`, whether it is this program or is on the PATH.
    let program = env::args_os().next().and_then(|program| Some(Path::new(&program).parent()?.to_owned()));
    let beside_programs = program.into_iter().chain(paths("PATH")).filter_map(|bin| Some(bin.parent()?.to_owned()));
    let user = paths("HOME").into_iter().map(|home| home.join(".local"));
    let prefixes = ["VIRTUAL_ENV", "CONDA_PREFIX"].map(paths).concat().into_iter().chain(beside_programs).chain(user);
    let packages = literals(prefixes.collect())
        .map(|prefix| format!("{prefix}/lib*/python3*/*-packages"))
        .chain(literals(paths("PYTHONPATH")))
        .map(|packages| format!("{packages}/nvidia/cu*/lib"));

    toolkits.chain(packages).collect()
}
