//! `hipcc`, `hipconfig` and `hip-c++` are this one program under three names. It has the system's compiler preprocess a
//! HIP source, rewrites the result as plain C++, and has that compiled. `docs/contributing/hipcc.md` explains the rewriting.

mod analysis;
mod compiler;
mod driver;
mod in_place;
mod rewrite;
mod syntax;

use driver::{Personality, Prefix};
use std::{env, ffi::OsString, path::Path, process::ExitCode};

fn run(name: &Path, arguments: Vec<OsString>) -> anyhow::Result<ExitCode> {
    let prefix = Prefix::find()?;
    match name.file_name().and_then(|name| name.to_str()) {
        Some("hipconfig") => driver::hipconfig(&prefix, &arguments),
        Some("hip-c++") => driver::compile(&prefix, Personality::Cxx, arguments),
        _ => driver::compile(&prefix, Personality::Hipcc, arguments),
    }
}

fn main() -> ExitCode {
    let mut arguments = env::args_os();
    let name = arguments.next().unwrap_or_default();
    run(name.as_ref(), arguments.collect()).unwrap_or_else(|error| {
        match error.downcast_ref::<syntax::Diagnostic>() {
            Some(diagnostic) => eprintln!("{diagnostic}"),
            None => eprintln!("hipcc: error: {error:#}"),
        }
        ExitCode::FAILURE
    })
}
