//! Sorting hipcc's arguments into inputs and the options that the system's compiler understands.

use anyhow::{Context, Result, bail, ensure};
use std::{
    ffi::{OsStr, OsString},
    fs,
    os::unix::ffi::{OsStrExt, OsStringExt},
    path::PathBuf,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Personality {
    /// Takes every C++ source for HIP, optimises by default and links the runtime.
    Hipcc,
    /// A C++ compiler that takes a source for HIP only after `-x hip`, or if it ends in `.hip` or `.cu`.
    Cxx,
}

/// Options whose value is the next argument.
const WITH_VALUE: &str = "-I -L -l -D -U -include -imacros -isystem -iquote -idirafter -isysroot -MF -MT -MQ -Xlinker \
                          -Xpreprocessor -Xassembler -Xclang -T -u -z -e -B -target --sysroot --param";
/// Options about AMD's GPUs and toolchain, by how they begin. They mean nothing here.
const IGNORED: &str = "--offload-arch --no-offload- --offload-compress --offload-host-only --offload-new-driver \
    --amdgpu-target --cuda-gpu-arch --cuda-host-only --gpu- --hip- --rocm- --rtlib --unwindlib -unwindlib -fgpu- \
    -fno-gpu- -fhip- -fno-hip- -fcuda- -mcode-object-version -mcumode -mno-cumode -mwavefrontsize64 -mxnack -mno-xnack \
    -munsafe-fp-atomics -mno-unsafe-fp-atomics -parallel-jobs -nogpu -no-hip-rt -Rpass -Xarch_host -Qunused-arguments \
    -fcolor-diagnostics -mllvm=";
const IGNORED_WITH_VALUE: &str = "-mllvm -Xarch_device -Xoffload-linker";
const REFUSED: &str = "--genco --cuda-device-only --offload-device-only -mno-wavefrontsize64";

fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

pub enum Argument {
    /// An option, with its value if that is a word of its own.
    Option(OsString, Option<OsString>),
    Hip(PathBuf),
    /// Any other input, with the language that the compiler is to be told.
    Input(PathBuf, OsString),
}

pub struct Arguments {
    /// All but `-o` and `-x`, in order.
    pub list: Vec<Argument>,
    pub output: Option<PathBuf>,
    pub checks_kernels: bool,
}

impl Arguments {
    pub fn parse(words: Vec<OsString>, personality: Personality) -> Result<Self> {
        let mut words = expand_response_files(words, 0)?.into_iter();
        let (mut list, mut output, mut language) = (Vec::new(), None, OsString::from("none"));
        let mut checks_kernels = false;
        while let Some(word) = words.next() {
            let text = &*word.to_string_lossy().into_owned();
            let mut value = || words.next().with_context(|| format!("{text} needs a value"));
            let joined = OsStr::from_bytes(word.as_bytes().get(2..).unwrap_or_default()).to_owned();
            match text {
                "-o" => output = Some(value()?.into()),
                "--check-kernels" => checks_kernels = true,
                "-x" => language = value()?,
                _ if text.starts_with("-o") => output = Some(joined.into()),
                _ if text.starts_with("-x") => language = joined,
                _ if is_among(REFUSED, text) => {
                    bail!("{text} is not supported: kernels run on the CPU, in wavefronts of 64 threads")
                }
                _ if is_among(IGNORED_WITH_VALUE, text) => drop(value()?),
                _ if IGNORED.split_whitespace().any(|start| text.starts_with(start)) => {}
                _ if is_among(WITH_VALUE, text) => list.push(Argument::Option(word, Some(value()?))),
                _ if text.starts_with('-') && text != "-" => list.push(Argument::Option(word, None)),
                _ => list.push(input(word.into(), &language, personality)),
            }
        }
        Ok(Self { list, output, checks_kernels })
    }

    pub fn options(&self) -> impl Iterator<Item = (&OsString, &Option<OsString>)> {
        self.list.iter().filter_map(|argument| match argument {
            Argument::Option(name, value) => Some((name, value)),
            _ => None,
        })
    }

    /// Whether any of these options is given.
    pub fn has(&self, names: &str) -> bool {
        self.options().any(|(name, _)| name.to_str().is_some_and(|name| is_among(names, name)))
    }

    pub fn has_one_starting(&self, start: &str) -> bool {
        self.options().any(|(name, _)| name.as_bytes().starts_with(start.as_bytes()))
    }
}

fn input(path: PathBuf, language: &OsStr, personality: Personality) -> Argument {
    let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default();
    match language.to_str() {
        Some("hip" | "cuda" | "cu") => Argument::Hip(path),
        Some("none") if is_among("hip cu", extension) => Argument::Hip(path),
        Some("none") if personality == Personality::Hipcc && is_among("cpp cc cxx c++ C", extension) => {
            Argument::Hip(path)
        }
        Some("none") if personality == Personality::Hipcc && extension == "c" => Argument::Input(path, "c".into()),
        _ => Argument::Input(path, language.into()),
    }
}

fn expand_response_files(words: Vec<OsString>, depth: usize) -> Result<Vec<OsString>> {
    let mut expanded = Vec::new();
    for word in words {
        let Some(path) = word.as_bytes().strip_prefix(b"@").map(OsStr::from_bytes) else {
            expanded.push(word);
            continue;
        };
        ensure!(depth < 32, "the response file {} includes itself", path.display());
        let mut text = fs::read(path).with_context(|| format!("cannot read the response file {}", path.display()))?;
        text.retain(|&byte| byte != b'\r');
        let inner = shlex::bytes::split(text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text));
        let inner = inner.with_context(|| format!("the response file {} has an unclosed quote", path.display()))?;
        expanded.extend(expand_response_files(inner.into_iter().map(OsString::from_vec).collect(), depth + 1)?);
    }
    Ok(expanded)
}
