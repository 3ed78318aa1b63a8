//! Compiling the embedded kernel sources with NVRTC.

use super::{Driver, driver::CUdevice, nvrtc_search};
use crate::backend::cpu::threads::with_signals_blocked;
use crate::base::{Lock, Result, try_vec, without_fork};
use cudarc::nvrtc::sys::nvrtcProgram;
use include_dir::{Dir, include_dir};
use std::{
    collections::BTreeMap,
    ffi::{CStr, CString, c_char, c_int, c_uint},
    panic, ptr, thread,
};

static KERNELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/kernels");

function_table! {
    Nvrtc -> c_uint {
        nvrtcVersion(*mut c_int, *mut c_int);
        nvrtcGetNumSupportedArchs(*mut c_int);
        nvrtcGetSupportedArchs(*mut c_int);
        nvrtcCreateProgram(*mut nvrtcProgram, *const c_char, *const c_char, c_int, *const *const c_char, *const *const c_char);
        nvrtcDestroyProgram(*mut nvrtcProgram);
        nvrtcAddNameExpression(nvrtcProgram, *const c_char);
        nvrtcCompileProgram(nvrtcProgram, c_int, *const *const c_char);
        nvrtcGetProgramLogSize(nvrtcProgram, *mut usize);
        nvrtcGetProgramLog(nvrtcProgram, *mut c_char);
        nvrtcGetCUBINSize(nvrtcProgram, *mut usize);
        nvrtcGetCUBIN(nvrtcProgram, *mut c_char);
        nvrtcGetPTXSize(nvrtcProgram, *mut usize);
        nvrtcGetPTX(nvrtcProgram, *mut c_char);
        nvrtcGetLoweredName(nvrtcProgram, *const c_char, *mut *const c_char);
    }
}

/// Calls NVRTC, and turns a failure into an `Error`. Unsafe as that call is.
macro_rules! nvrtc {
    ($nvrtc:expr, $name:ident($($argument:expr),*)) => {
        check(stringify!($name), ($nvrtc.$name)($($argument),*))
    };
}

fn check(call: &str, code: c_uint) -> Result {
    const OUT_OF_MEMORY: c_uint = 1;
    ensure!(code != OUT_OF_MEMORY, MemoryError, "{call} ran out of host memory");
    ensure!(code == 0, InternalError, "{call} gave NVRTC error {code}");
    Ok(())
}

/// The instance `expression` of a kernel in `file`, and the text to put after the file's own.
#[derive(Clone, Copy)]
pub struct KernelSource<'a> {
    pub file: &'a str,
    pub expression: &'a str,
    pub checks: &'a str,
}

/// Machine code or PTX, and the kernel's symbol in it.
pub struct Compiled {
    pub image: Vec<u8>,
    pub symbol: CString,
}

struct Program<'a>(&'a Nvrtc, nvrtcProgram);

impl Drop for Program<'_> {
    fn drop(&mut self) {
        // SAFETY: the program is ours.
        unsafe { (self.0.nvrtcDestroyProgram)(&mut self.1) };
    }
}

impl Program<'_> {
    /// One of the program's outputs, through its pair of calls.
    fn output(
        &self, size: unsafe extern "C" fn(nvrtcProgram, *mut usize) -> c_uint,
        get: unsafe extern "C" fn(nvrtcProgram, *mut c_char) -> c_uint,
    ) -> Result<Vec<u8>> {
        let mut len = 0;
        // SAFETY: the output is a local.
        check("asking for an output's size", unsafe { size(self.1, &mut len) })?;
        let mut bytes = try_vec(0u8, len)?;
        // SAFETY: the buffer has the size that was reported.
        check("fetching an output", unsafe { get(self.1, bytes.as_mut_ptr().cast()) })?;
        Ok(bytes)
    }
}

fn c_string(text: impl Into<Vec<u8>>) -> CString {
    CString::new(text).expect("kernel sources and names hold no NUL")
}

fn pointers(strings: &[CString]) -> Vec<*const c_char> {
    strings.iter().map(|string| string.as_ptr()).collect()
}

/// Every `.cuh` file, as a name to include it by and its text.
fn headers(folder: &Dir<'_>) -> Vec<(CString, CString)> {
    let here = folder.files().filter(|file| file.path().extension().is_some_and(|extension| extension == "cuh"));
    let here = here.map(|file| (c_string(file.path().as_os_str().as_encoded_bytes()), c_string(file.contents())));
    here.chain(folder.dirs().flat_map(headers)).collect()
}

impl Nvrtc {
    /// The newest compiler that can target the GPU, or why there is none.
    pub fn get(driver: &Driver, device: CUdevice) -> Result<&'static Self> {
        static CHOSEN: Lock<BTreeMap<i32, &'static Nvrtc>> = Lock::new(BTreeMap::new());
        let architecture = driver.architecture(device)?;
        if let Some(nvrtc) = CHOSEN.with(|chosen| chosen.get(&architecture).copied()) {
            return Ok(nvrtc);
        }
        let accept = |library| {
            let nvrtc = Self::bind(library)
                .map_err(|name| error!(ArchMismatch, "this NVRTC lacks {name}; use CUDA 12 or 13's"))?;
            nvrtc.target(architecture).map(|_| nvrtc)
        };
        let nvrtc = without_fork(|| nvrtc_search::find(driver.version()? / 1000, accept))?;
        Ok(CHOSEN.with(|chosen| *chosen.entry(architecture).or_insert_with(|| Box::leak(Box::new(nvrtc)))))
    }

    /// Compiles a kernel for a GPU of compute capability `architecture`.
    pub fn compile(&self, kernel: KernelSource, architecture: i32) -> Result<Compiled> {
        // NVRTC needs more stack than a caller's thread may have.
        let work = || self.compile_here(kernel, architecture);
        thread::scope(|scope| {
            match with_signals_blocked(|| thread::Builder::new().stack_size(16 << 20).spawn_scoped(scope, work)) {
                Ok(compiler) => compiler.join().unwrap_or_else(|payload| panic::resume_unwind(payload)),
                Err(_) => work(),
            }
        })
    }

    /// The newest architecture that NVRTC knows and the GPU can run.
    fn target(&self, architecture: i32) -> Result<i32> {
        let mut count = 0;
        // SAFETY: the output is a local.
        unsafe { nvrtc!(self, nvrtcGetNumSupportedArchs(&mut count)) }?;
        let mut known = try_vec(0, count as usize)?;
        // SAFETY: the list has the length that was reported.
        unsafe { nvrtc!(self, nvrtcGetSupportedArchs(known.as_mut_ptr())) }?;
        known.into_iter().filter(|&known| known <= architecture).max().ok_or_else(|| {
            error!(ArchMismatch, "this NVRTC cannot target sm_{architecture}; point ANYSPARSE_NVRTC at CUDA 12's")
        })
    }

    fn compile_here(&self, kernel: KernelSource, architecture: i32) -> Result<Compiled> {
        let KernelSource { file, expression, checks } = kernel;
        let (mut major, mut minor) = (0, 0);
        // SAFETY: the outputs are locals.
        unsafe { nvrtc!(self, nvrtcVersion(&mut major, &mut minor)) }?;
        // Machine code loads on any driver of NVRTC's major version, while PTX needs one at least as new as NVRTC.
        // So PTX is only for a GPU that NVRTC does not know.
        let target = self.target(architecture)?;
        let native = target == architecture;
        let mut options = vec![
            c_string(format!("--gpu-architecture={}_{target}", if native { "sm" } else { "compute" })),
            c_string("--std=c++17"),
            // Kernels fuse where they say so and nowhere else, as the CPU code does.
            c_string("--fmad=false"),
        ];
        if major >= 13 {
            options.push(c_string("--modify-stack-limit=false"));
        }

        let source = KERNELS.get_file(file).ok_or_else(|| error!(InternalError, "there is no kernel file {file}"))?;
        let (source, file_name, name) =
            (c_string([source.contents(), checks.as_bytes()].concat()), c_string(file), c_string(expression));
        let (names, texts): (Vec<_>, Vec<_>) = headers(&KERNELS).into_iter().unzip();
        let (count, names, texts) = (names.len() as c_int, pointers(&names), pointers(&texts));
        let mut program = Program(self, ptr::null_mut());
        // SAFETY: every string ends in NUL and outlives the program, and the lists have the lengths given.
        let outcome = unsafe {
            let (source, file_name) = (source.as_ptr(), file_name.as_ptr());
            nvrtc!(self, nvrtcCreateProgram(&mut program.1, source, file_name, count, texts.as_ptr(), names.as_ptr()))?;
            nvrtc!(self, nvrtcAddNameExpression(program.1, name.as_ptr()))?;
            nvrtc!(self, nvrtcCompileProgram(program.1, options.len() as c_int, pointers(&options).as_ptr()))
        };
        if let Err(mut error) = outcome {
            let log = program.output(self.nvrtcGetProgramLogSize, self.nvrtcGetProgramLog)?;
            error.message = format!(
                "NVRTC {major}.{minor} could not compile {expression} for sm_{target}; point ANYSPARSE_NVRTC at a \
                 complete CUDA 12 or 13 NVRTC, or report this: {}",
                String::from_utf8_lossy(&log).trim_end_matches(['\0', '\n'])
            )
            .into();
            return Err(error);
        }

        let mut symbol = ptr::null();
        // SAFETY: the name was added before compiling, and the result lives as long as the program.
        let symbol = unsafe {
            nvrtc!(self, nvrtcGetLoweredName(program.1, name.as_ptr(), &mut symbol))?;
            CStr::from_ptr(symbol).to_owned()
        };
        let image = if native {
            program.output(self.nvrtcGetCUBINSize, self.nvrtcGetCUBIN)
        } else {
            program.output(self.nvrtcGetPTXSize, self.nvrtcGetPTX)
        }?;
        Ok(Compiled { image, symbol })
    }
}
