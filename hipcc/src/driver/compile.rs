//! Preprocessing each HIP source, and then running the user's command on the rewritten files.

use super::{
    Prefix,
    arguments::{Argument, Arguments, Personality},
};
use crate::{compiler::Compiler, rewrite, syntax::Tokens};
use anyhow::{Context, Result};
use std::{
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::{Command, ExitCode, Stdio},
};

/// Defined only for the pass that reads the device's side of each function.
const DEVICE_MACRO: &str = "__HIP_DEVICE_COMPILE__";

struct Job<'a> {
    prefix: &'a Prefix,
    personality: Personality,
    arguments: Arguments,
    compiler: Compiler,
}

pub fn compile(prefix: &Prefix, personality: Personality, mut words: Vec<OsString>) -> Result<ExitCode> {
    let appended = env::var("HIPCC_COMPILE_FLAGS_APPEND").unwrap_or_default();
    words.extend(shlex::Shlex::new(&appended).map(OsString::from));
    Job { prefix, personality, arguments: Arguments::parse(words, personality)?, compiler: Compiler::find()? }.run()
}

fn execute(command: &mut Command) -> Result<std::process::Output> {
    let child = command.spawn().with_context(|| format!("cannot run {}", command.get_program().display()))?;
    Ok(child.wait_with_output()?)
}

impl Job<'_> {
    fn run(&self) -> Result<ExitCode> {
        let arguments = &self.arguments;
        if arguments.has("--version") && self.personality == Personality::Hipcc {
            println!("HIP version: {}-0", self.prefix.version);
        }
        let has_hip = arguments.list.iter().any(|argument| matches!(argument, Argument::Hip(_)));
        let only_preprocesses = arguments.has("-E -M -MM");
        let (mut command, folder) = (self.command(has_hip), tempfile::Builder::new().prefix("hipcc").tempdir()?);
        if has_hip && only_preprocesses {
            self.add_language(&mut command);
        } else if has_hip && arguments.checks_kernels {
            command.args(self.compiler.hook_options());
        }
        for (number, argument) in arguments.list.iter().enumerate() {
            match argument {
                Argument::Option(name, value) => command.arg(name).args(value),
                Argument::Input(path, language) => command.arg("-x").arg(language).arg(path),
                Argument::Hip(path) if only_preprocesses => command.args(["-x", "c++"]).arg(path),
                Argument::Hip(path) => {
                    let Some(text) = self.translate(path)? else { return Ok(ExitCode::FAILURE) };
                    // The compiler names its default output after this file.
                    let file = folder.path().join(number.to_string()).join(named_after(path, "ii"));
                    fs::create_dir(folder.path().join(number.to_string()))?;
                    fs::write(&file, text)?;
                    command.args(["-x", "c++-cpp-output"]).arg(file)
                }
            };
        }
        command.args(arguments.output.iter().flat_map(|output| ["-o".as_ref(), output.as_os_str()]));
        let has_inputs = arguments.list.len() > arguments.options().count();
        if has_inputs
            && !arguments.has("-c -S -E -M -MM -fsyntax-only -r")
            && (has_hip || self.personality == Personality::Hipcc)
        {
            let lib = self.prefix.root.join("lib");
            command.arg("-L").arg(&lib).args(["-lamdhip64", "-Xlinker", "-rpath", "-Xlinker"]).arg(&lib);
        }
        Ok(execute(&mut command)?.status.code().map_or(ExitCode::FAILURE, |code| (code as u8).into()))
    }

    /// The compiler, with the options that come before the user's.
    fn command(&self, has_hip: bool) -> Command {
        let mut command = Command::new(&self.compiler.path);
        if self.personality == Personality::Hipcc && !self.arguments.has_one_starting("-O") {
            command.arg("-O3");
        }
        if has_hip || self.personality == Personality::Hipcc {
            command.args(self.prefix.platform_macros()).arg("-isystem").arg(self.prefix.root.join("include"));
        }
        if has_hip {
            command.args(self.compiler.options());
        }
        command
    }

    fn add_language(&self, command: &mut Command) {
        command.args(self.arguments.checks_kernels.then_some("-D__ANYSPARSE_CHECK_KERNELS__=1"));
        command.args(["-D__HIP__=1", "-D__HIPCC__=1", "-D__ANYSPARSE_HIPCC__=1", "-include"]);
        command.arg(self.prefix.root.join("include/anysparse/kernel/launch.h"));
    }

    fn preprocessor(&self, source: &Path) -> Command {
        let mut command = self.command(true);
        self.add_language(&mut command);
        for (name, value) in
            self.arguments.options().filter(|(name, _)| !matches!(name.to_str(), Some("-c" | "-S" | "-fsyntax-only")))
        {
            command.arg(name).args(value);
        }
        if self.arguments.has("-MD -MMD") {
            let object = self.arguments.output.clone().unwrap_or_else(|| named_after(source, "o"));
            if !self.arguments.has_one_starting("-MF") {
                command.arg("-MF").arg(object.with_extension("d"));
            }
            if !self.arguments.has_one_starting("-MT") && !self.arguments.has_one_starting("-MQ") {
                command.arg("-MQ").arg(object);
            }
        }
        command.args(["-E", "-x", "c++"]).arg(source).stdout(Stdio::piped());
        command
    }

    /// The source as plain C++, or `None` if the preprocessor has reported an error.
    fn translate(&self, source: &Path) -> Result<Option<Vec<u8>>> {
        let preprocess = |options: &[String]| {
            execute(self.preprocessor(source).args(options))
                .map(|output| output.status.success().then_some(output.stdout))
        };
        let Some(host) = preprocess(&[])? else { return Ok(None) };
        let host = Tokens::new(&host)?;
        let finder = memchr::memmem::Finder::new(DEVICE_MACRO);
        if !host.files().any(|file| fs::read(file).is_ok_and(|text| finder.find(&text).is_some())) {
            return Ok(Some(rewrite::to_cpp(&host, &self.compiler)?));
        }
        let Some(device) = preprocess(&[format!("-D{DEVICE_MACRO}=1"), "-w".into()])? else { return Ok(None) };
        let both = rewrite::merge_sides(&host, &Tokens::new(&device)?)?;
        Ok(Some(rewrite::to_cpp(&Tokens::new(&both)?, &self.compiler)?))
    }
}

/// A file in the current folder, with another extension than `source`.
fn named_after(source: &Path, extension: &str) -> PathBuf {
    Path::new(source.file_name().unwrap_or_default()).with_extension(extension)
}
