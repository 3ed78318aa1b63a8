//! The command line, and the runs of the system's compiler.

mod arguments;
mod compile;
mod hipconfig;

pub use arguments::Personality;
pub use compile::compile;
pub use hipconfig::hipconfig;

use anyhow::{Context, Result};
use std::{env, fs, path::PathBuf};

/// The installed tree that this program is in.
pub struct Prefix {
    root: PathBuf,
    /// The release of ROCm that it presents, such as 7.2.0.
    version: String,
}

impl Prefix {
    pub fn find() -> Result<Self> {
        let root = env::current_exe()?.ancestors().nth(2).context("hipcc must be installed in PREFIX/bin")?.to_owned();
        let file = root.join(".info/version");
        let version = fs::read_to_string(&file).with_context(|| format!("cannot read {}", file.display()))?;
        Ok(Self { root, version: version.trim().into() })
    }

    fn platform_macros(&self) -> &'static [&'static str] {
        let macros = &["-D__HIP_PLATFORM_AMD__=1", "-D__HIP_PLATFORM_HCC__=1"];
        if self.version.starts_with("5.") { macros } else { &macros[..1] }
    }
}
