//! Launching the kernels in `kernels/`. Each instance is compiled on first use and kept for the process.

use super::{ArgumentChecks, KernelArgument, Nvrtc, Queue, driver::*, nvrtc::KernelSource};
use crate::base::{Lock, Ptr, Result};
use std::{collections::BTreeMap, ffi::c_void, ptr};

/// The threads of a warp.
pub const WARP: usize = 32;

/// One instance of a kernel template.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kernel {
    name: &'static str,
    /// Template arguments; those not in use are empty.
    parameters: [&'static str; 7],
    file: &'static str,
}

impl Kernel {
    /// `Kernel::new("vector/gthr.cu", "gthr", [T::CUDA, I::CUDA])`
    pub fn new<const N: usize>(file: &'static str, name: &'static str, given: [&'static str; N]) -> Self {
        let mut parameters = [""; 7];
        parameters[..N].copy_from_slice(&given);
        Self { name, parameters, file }
    }

    fn expression(&self) -> String {
        let given: Vec<_> = self.parameters.into_iter().filter(|parameter| !parameter.is_empty()).collect();
        format!("{}<{}>", self.name, given.join(", "))
    }
}

/// A power of two up to 16, as a template argument.
pub fn number(value: usize) -> &'static str {
    ["1", "2", "4", "8", "16"][value.ilog2() as usize]
}

/// A `bool` as a template argument.
pub fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// The shape of a launch. It may have fewer blocks than were asked for, so every kernel strides over its work.
#[derive(Clone, Copy)]
pub struct Grid {
    blocks: [u32; 2],
    threads: u32,
}

impl Grid {
    /// Enough to fill any GPU many times over.
    const MOST_BLOCKS: usize = 1 << 16;
    const MOST_ROWS: usize = 65_535;

    /// Up to `blocks` blocks of `threads` threads.
    pub fn blocks(blocks: usize, threads: u32) -> Self {
        Self { blocks: [blocks.clamp(1, Self::MOST_BLOCKS) as u32, 1], threads }
    }

    /// Blocks of 256 threads, with a thread for each of `items` if there is room.
    pub fn covering(items: usize) -> Self {
        Self::blocks(items.div_ceil(256), 256)
    }

    /// As `covering`, but no more than fills the largest GPUs, for a number of items that is only a bound.
    pub fn striding(items: usize) -> Self {
        Self::covering(items.min(1 << 18))
    }

    /// Repeats the grid along y, up to `rows` times.
    pub fn rows(mut self, rows: usize) -> Self {
        let room = (Self::MOST_BLOCKS / self.blocks[0] as usize).min(Self::MOST_ROWS);
        self.blocks[1] = rows.clamp(1, room) as u32;
        self
    }
}

impl Queue {
    /// Queues `kernel` on the stream.
    ///
    /// # Safety
    /// The arguments match the kernel's parameters, and meet its conditions on device memory.
    pub unsafe fn launch<const N: usize>(
        &self, kernel: Kernel, grid: Grid, arguments: [&dyn KernelArgument; N],
    ) -> Result {
        let handle = self.load(kernel, &arguments)?;
        let mut addresses = arguments.map(|argument| ptr::from_ref(argument).cast::<c_void>().cast_mut());
        let (Grid { blocks: [x, y], threads }, addresses) = (grid, addresses.as_mut_ptr());
        // SAFETY: our caller has matched the arguments to the kernel. The driver copies the arguments before it returns.
        unsafe {
            cu!(
                self.driver(),
                cuLaunchKernel(handle, x, y, 1, threads, 1, 1, 0, self.stream, addresses, ptr::null_mut())
            )
        }
    }

    /// The GPU's compute capability, as 10 × major + minor.
    pub fn architecture(&self) -> Result<i32> {
        self.driver().architecture(self.device)
    }

    /// Libraries belong to no context, so they survive a device reset. They are never unloaded: at exit the driver
    /// may go first.
    fn load(&self, kernel: Kernel, arguments: &[&dyn KernelArgument]) -> Result<CUkernel> {
        static LOADED: Lock<BTreeMap<(CUdevice, Kernel), Ptr<CUkern_st>>> = Lock::new(BTreeMap::new());
        let key = (self.device, kernel);
        if let Some(handle) = LOADED.with(|loaded| loaded.get(&key).copied()) {
            return Ok(handle.0);
        }
        let driver = self.driver();
        let expression = kernel.expression();
        let instance = KernelSource {
            file: kernel.file,
            expression: &expression,
            checks: &ArgumentChecks::source(&expression, arguments),
        };
        let compiled = Nvrtc::get(driver, self.device)?.compile(instance, self.architecture()?)?;
        let (mut library, mut handle) = (ptr::null_mut(), ptr::null_mut());
        // SAFETY: the image is NVRTC's and the driver copies it; there are no options; the outputs are locals.
        driver.outside_capture(|| unsafe {
            let (image, keys, values) = (compiled.image.as_ptr().cast(), ptr::null_mut(), ptr::null_mut());
            cu!(driver, cuLibraryLoadData(&mut library, image, keys, values, 0, keys, values, 0))?;
            cu!(driver, cuLibraryGetKernel(&mut handle, library, compiled.symbol.as_ptr()))
        })?;
        Ok(LOADED.with(|loaded| *loaded.entry(key).or_insert(Ptr(handle))).0)
    }
}
