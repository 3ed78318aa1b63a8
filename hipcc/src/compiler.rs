//! The system's compiler, and how g++ and clang++ differ.

use anyhow::{Context, Result};
use std::{env, fs, path::PathBuf};

pub struct Compiler {
    pub path: PathBuf,
    is_clang: bool,
}

impl Compiler {
    pub fn find() -> Result<Self> {
        let path = match env::var_os("ANYSPARSE_CXX") {
            Some(name) => which::which(&name).with_context(|| format!("ANYSPARSE_CXX={}", name.display()))?,
            None => which::which("g++").or_else(|_| which::which("clang++")).context("hipcc needs g++ or clang++")?,
        };
        let is_clang = fs::canonicalize(&path)?.file_name().is_some_and(|it| it.to_string_lossy().contains("clang"));
        Ok(Self { path, is_clang })
    }

    /// The options that a rewritten source needs.
    pub fn options(&self) -> impl Iterator<Item = &'static str> {
        let own = if self.is_clang {
            // Without its macros, a source would draw these warnings.
            "-Qunused-arguments -Wno-parentheses-equality -Wno-gnu-line-marker -Wno-unknown-warning-option"
        } else {
            // A store waits for the wavefront after its value is computed. The rest are the defaults of AMD's compiler.
            "-fstrong-eval-order -fno-trapping-math -Wno-implicit-fallthrough -Wno-unknown-pragmas \
             -Wno-misleading-indentation"
        };
        // A large frame must not jump over the guard page of a lane's stack.
        own.split(' ').chain(["-fstack-clash-protection"])
    }

    /// The options under which it calls a hook before each load and store, and links no sanitizer's runtime.
    pub fn hook_options(&self) -> impl Iterator<Item = String> {
        let settings = ["asan-instrumentation-with-call-threshold=0", "asan-stack=0", "asan-globals=0"];
        let (gcc, clang) =
            (settings.map(|it| ["--param".into(), it.into()]), settings.map(|it| ["-mllvm".into(), format!("-{it}")]));
        (if self.is_clang { clang } else { gcc }).into_iter().flatten().chain(["-fsanitize=kernel-address".into()])
    }

    /// What follows the parameters of a lambda that is mutable and always inlined.
    pub fn mutable_and_inlined(&self) -> &'static str {
        if self.is_clang { "__attribute__((always_inline)) mutable" } else { "mutable __attribute__((always_inline))" }
    }
}
