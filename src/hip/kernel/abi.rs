//! What the runner shares with a compiled kernel. `make headers` writes `anysparse/kernel/abi.h` from this file.

use std::{
    ffi::{c_char, c_void},
    mem::MaybeUninit,
};

/// The lanes of a wavefront.
pub const WAVE_SIZE: usize = 64;
/// The most shared memory that a block may have.
pub const SHARED_BYTES: usize = 65_536;
/// The size of a lane's stack.
pub const STACK_BYTES: usize = 262_144;
/// How deeply a lane may nest calls and loops.
pub const DEEPEST_PATH: usize = 512;
/// The alignment of a recorded launch's arguments.
pub const ARGUMENT_ALIGNMENT: usize = 128;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Triple {
    pub x: u32,
    pub y: u32,
    pub z: u32,
}

/// Why a lane has stopped. Of lanes at one position, those with the earlier reason go first.
#[repr(u32)]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[allow(dead_code, reason = "kernels construct these")]
pub enum Wait {
    /// For the values of the other lanes.
    Exchange,
    /// For the other wavefronts of the block. The lane's value is its vote.
    Barrier,
    /// For the lanes that are behind it, before it reads or writes memory.
    Step,
    /// In a loop that counts, and may be waiting for another thread. The value is its iterations without a write.
    Poll,
    /// The same in a loop that only another thread can end.
    Spin,
    /// Its path is full.
    TooDeep,
}

/// What a kernel that is checked is about to do with some bytes.
#[repr(u32)]
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "kernels construct these")]
pub enum Access {
    Load,
    Store,
    Atomic,
}

/// What the lanes of a wavefront share.
#[repr(C)]
pub struct Wave {
    /// Whether its lanes wait for one another. In a kernel that only polls, each runs alone until one has to wait.
    pub in_step: bool,
    /// How often its lanes have changed memory.
    pub writes: u64,
    /// How many threads of the block voted yes at the latest barrier.
    pub votes: u32,
    /// The lanes that took part in the latest exchange, and their values.
    pub active: u64,
    pub values: [u64; WAVE_SIZE],
}

/// One thread of a block. It lies at the top of the thread's stack.
#[repr(C)]
pub struct Lane {
    /// Returns when the lane may go on.
    pub suspend: unsafe extern "C" fn(lane: *mut Lane),
    pub coroutine: *const c_void,
    pub wave: *mut Wave,
    /// The program's thread-locals for the running lane and its `threadIdx`, which `suspend` sets as it returns.
    pub running: *mut *mut Lane,
    pub index: *mut Triple,
    pub value: u64,
    pub wait: Wait,
    /// Its number in the wavefront.
    pub number: u32,
    pub thread: Triple,
    pub depth: u32,
    /// Its position: for each of `depth` calls and loops that it is in, the iteration and then the statement.
    pub path: [MaybeUninit<u64>; DEEPEST_PATH],
}

/// A kernel with its arguments and configuration. It has either `run_blocks` or `run_lane`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Launch {
    pub name: *const c_char,
    pub grid: Triple,
    pub block: Triple,
    pub shared_bytes: usize,
    /// The kernel's launch bound.
    pub most_threads: u32,
    pub starts_in_step: bool,
    pub arguments: *const c_void,
    pub argument_bytes: usize,
    /// Whether the calling thread is in one of the kernel's atomics.
    pub is_in_atomic: extern "C" fn() -> bool,
    /// Runs every thread of the blocks in a range, one after another.
    pub run_blocks: Option<unsafe extern "C" fn(launch: *const Launch, first: u64, end: u64)>,
    pub run_lane: Option<unsafe extern "C" fn(launch: *const Launch, block: *const Triple, lane: *mut Lane)>,
}
