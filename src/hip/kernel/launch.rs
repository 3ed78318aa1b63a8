//! Checking a launch, and running or recording it.

use super::{abi::*, accesses, grid};
use crate::backend::cpu::{simd::DefaultFloatMode, threads};
use crate::base::{Result, require_spare_memory};
use crate::hip::{Outcome, platform};
use crate::runtime::{Stream, fault, graph, strict, trace};
use std::{
    borrow::Cow,
    ffi::CStr,
    io::{self, Write},
    sync::Arc,
    time::Instant,
};

pub const MOST_THREADS: u64 = 1024;

impl Triple {
    pub fn volume(self) -> u64 {
        (u64::from(self.x) * u64::from(self.y)).saturating_mul(self.z.into())
    }

    /// The index of element `flat` of a box of this size.
    pub fn index(self, flat: u64) -> Self {
        let (x, y) = (u64::from(self.x), u64::from(self.y));
        if flat < x {
            return Self { x: flat as u32, y: 0, z: 0 };
        }
        Self { x: (flat % x) as u32, y: (flat / x % y) as u32, z: (flat / x / y) as u32 }
    }

    pub fn parts(self) -> (u32, u32, u32) {
        (self.x, self.y, self.z)
    }
}

/// A launch whose pointers are valid, and whose configuration has been checked.
pub struct Kernel(Launch);

// SAFETY: a kernel's code and arguments are made to be used by many threads at once.
unsafe impl Sync for Kernel {}
// SAFETY: the same.
unsafe impl Send for Kernel {}

impl Kernel {
    pub fn launch(&self) -> &Launch {
        &self.0
    }

    pub fn name(&self) -> Cow<'_, str> {
        // SAFETY: `hipcc` gives a string literal.
        unsafe { CStr::from_ptr(self.0.name) }.to_string_lossy()
    }

    fn check(&self) -> Outcome {
        let Launch { grid, block, shared_bytes, most_threads, .. } = self.0;
        let fits = |blocks: u32, threads: u32| blocks.checked_mul(threads).is_some_and(|all| all > 0);
        require!(
            fits(grid.x, block.x) && fits(grid.y, block.y) && fits(grid.z, block.z) && block.volume() <= MOST_THREADS,
            hipErrorInvalidConfiguration,
            "{} has a grid of {:?} and blocks of {:?}; a block must have 1 to {MOST_THREADS} threads, and each \
             dimension of the grid must have 1 to 2^32 - 1 threads",
            self.name(),
            grid.parts(),
            block.parts()
        );
        require!(
            shared_bytes <= SHARED_BYTES,
            hipErrorInvalidValue,
            "{} asks for {shared_bytes} bytes of shared memory, but a block has only {SHARED_BYTES}",
            self.name()
        );
        require!(
            block.volume() <= most_threads.into(),
            hipErrorLaunchFailure,
            "{} has blocks of {} threads, above its launch bound of {most_threads}",
            self.name(),
            block.volume()
        );
        Ok(())
    }

    fn run_on(&self, stream: Stream) -> Result {
        if !strict::is_on() {
            return self.run();
        }
        let (arguments, count) = (self.0.arguments.cast::<usize>(), self.0.argument_bytes / size_of::<usize>());
        // SAFETY: the words lie within the arguments. Any may be padding, so the reads must not be optimised.
        let words: Vec<_> = (0..count)
            .map(|at| unsafe { arguments.add(at).cast::<[u8; 8]>().read_volatile() })
            .map(usize::from_ne_bytes)
            .collect();
        let kernel =
            strict::Kernel { name: format!("the kernel {}", self.name()).into(), is_in_atomic: self.0.is_in_atomic };
        strict::run_kernel(stream, kernel, &words, || self.run())
    }

    /// Programs seldom check a launch, so a failure is also printed.
    fn run(&self) -> Result {
        let _mode = DefaultFloatMode::enter();
        let Some(run_blocks) = self.0.run_blocks else {
            return grid::run(self).inspect_err(|error| _ = writeln!(io::stderr(), "anysparse: {}", error.message));
        };
        self.share_blocks(|first, end| {
            accesses::begin_blocks(self, &self.0.grid.index(first));
            // SAFETY: the function belongs to this launch, and each range lies in its grid.
            unsafe { run_blocks(&self.0, first, end) }
        });
        Ok(())
    }

    /// Nothing says how long a thread takes, so in a small grid the first block is timed. The strict check compares the
    /// first accesses of kernels, so it too wants that block to run first.
    fn share_blocks(&self, run: impl Fn(u64, u64) + Sync) {
        const FASTEST_THREAD: f32 = 0.25;
        let blocks = self.0.grid.volume();
        let mut nanoseconds = blocks as f32 * self.0.block.volume() as f32 * FASTEST_THREAD;
        let mut done = 0;
        if blocks > 2 && (nanoseconds < 64.0 * threads::WORTH_SHARING || strict::is_on()) {
            let start = Instant::now();
            run(0, 1);
            (done, nanoseconds) = (1, start.elapsed().as_nanos() as f32 * (blocks - 1) as f32);
        }
        let rest = (blocks - done) as usize;
        threads::for_ranges(rest, 1, nanoseconds, |range, _| run(done + range.start as u64, done + range.end as u64));
    }
}

/// A graph keeps the bytes of the arguments, as a GPU's does.
fn record(mut kernel: Kernel, stream: Stream) -> Result {
    require_spare_memory()?;
    let mut bytes = Vec::<u8>::new();
    bytes.try_reserve_exact(kernel.0.argument_bytes + ARGUMENT_ALIGNMENT)?;
    // SAFETY: the vector has room for the padding and the arguments, and its block does not move with it.
    unsafe {
        let copy = bytes.as_mut_ptr().add(bytes.as_ptr().align_offset(ARGUMENT_ALIGNMENT));
        copy.copy_from_nonoverlapping(kernel.0.arguments.cast(), kernel.0.argument_bytes);
        kernel.0.arguments = copy.cast();
    }
    let replay = move || {
        let _arguments = &bytes;
        kernel.run_on(stream)
    };
    graph::record(stream, Arc::new(replay))
}

/// Called while a program with kernels loads, so that its device is the CPU.
pub fn register() {
    platform::require_cpu();
    strict::allow_device_variables();
}

/// Runs or records a kernel. The stream's next wait reports a failure in the run.
///
/// # Safety
/// `launch` is as `anysparse/kernel/launch.h` makes it, and the memory that the kernel uses lasts until it has run.
pub unsafe fn launch(launch: Launch, stream: Stream) -> Outcome {
    let kernel = Kernel(launch);
    require!(
        platform::gpu(stream)?.is_none(),
        hipErrorNoBinaryForGpu,
        "{} was compiled for the CPU, but was loaded after HIP had chosen an NVIDIA GPU; set ANYSPARSE_DEVICE=cpu",
        kernel.name()
    );
    kernel.check()?;
    let is_captured = graph::is_capturing(stream);
    if trace::enabled() {
        let (grid, block) = (launch.grid.volume(), launch.block.volume());
        let (name, place) = (kernel.name(), if is_captured { "captured" } else { "cpu" });
        trace::write(&format!("kernel,name={name},blocks={grid},threads={block},place={place}\n"));
    }
    if is_captured {
        return Ok(record(kernel, stream)?);
    }
    fault::keep(Some(stream), kernel.run_on(stream));
    Ok(())
}
