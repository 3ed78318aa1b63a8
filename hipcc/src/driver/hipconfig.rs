//! `hipconfig`, which tells build systems about the prefix.

use super::Prefix;
use anyhow::{Result, bail};
use std::{ffi::OsString, process::ExitCode};

const USAGE: &str = "usage: hipconfig [--path] [--rocmpath] [--hipclangpath] [--compiler] [--platform] [--runtime] \
                     [--cpp_config] [--version] [--full] [--newline]\n";

/// As AMD's does, it ends an answer with a newline only on request.
pub fn hipconfig(prefix: &Prefix, arguments: &[OsString]) -> Result<ExitCode> {
    let root = prefix.root.display();
    let answers = [
        ("-v", "--version", format!("{}-0", prefix.version)),
        ("-p", "--path", root.to_string()),
        ("-R", "--rocmpath", root.to_string()),
        ("-l", "--hipclangpath", format!("{root}/bin")),
        ("-c", "--compiler", "clang".into()),
        ("-P", "--platform", "amd".into()),
        ("-r", "--runtime", "rocclr".into()),
        ("-C", "--cpp_config", format!("{} -I{root}/include", prefix.platform_macros().join(" "))),
    ];
    let full: String = answers.iter().map(|(_, name, answer)| format!("{}: {answer}\n", &name[2..])).collect();
    let (mut printed, mut ending) = (String::new(), "");
    for argument in arguments {
        match argument.to_str().unwrap_or_default() {
            "-f" | "--full" => printed += &full,
            "-h" | "--help" => printed += USAGE,
            "-n" | "--newline" => ending = "\n",
            flag => match answers.iter().find(|(short, long, _)| flag == *short || flag == *long) {
                Some((_, _, answer)) => printed += answer,
                None => bail!("hipconfig has no option {}\n{USAGE}", argument.display()),
            },
        }
    }
    print!("{}{ending}", if printed.is_empty() { full } else { printed });
    Ok(ExitCode::SUCCESS)
}
