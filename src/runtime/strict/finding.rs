//! The mistakes that the mode knows, and the report that ends the process.

use super::{block::Block, call::Site};
use crate::base::Lock;
use std::{
    fmt::{self, Write as _},
    io::{self, Write},
    ptr, thread,
};

/// The same as ThreadSanitizer's.
const EXIT_STATUS: i32 = 66;

#[derive(Clone, Copy)]
pub enum Mistake {
    HostMemoryOnDevice,
    DeviceMemoryOnHost,
    ScalarOnDevice,
    UsedAfterFree,
    TooShort,
    OutsideBlock,
    WrongKindOfCopy,
    NotWaitedFor,
    StreamsRace,
    Unwritten,
    BadPattern,
    SharedMemoryRace,
}

impl Mistake {
    /// What is wrong, and the likely cure.
    fn texts(self) -> (&'static str, &'static str) {
        match self {
            Self::HostMemoryOnDevice => (
                "the device is given ordinary host memory",
                "allocate it with hipMalloc and copy the data there; for a scalar, use the host pointer mode",
            ),
            Self::DeviceMemoryOnHost => (
                "the host reads or writes device memory",
                "move the data with hipMemcpy, or allocate it with hipMallocManaged",
            ),
            Self::ScalarOnDevice => (
                "an argument that must be in host memory is in device memory",
                "pass a host variable, or for a scalar set the handle's pointer mode to device",
            ),
            Self::UsedAfterFree => ("memory is used after it was freed", "free it once, after its last use"),
            Self::TooShort => (
                "an array or a buffer is too short",
                "compare the size that was allocated with the call's sizes and indices, or with its buffer_size",
            ),
            Self::OutsideBlock => ("an access lies outside its block", "check the index against the array's length"),
            Self::WrongKindOfCopy => {
                ("a copy's kind does not match its pointers", "correct the kind, or pass hipMemcpyDefault")
            }
            Self::NotWaitedFor => (
                "the host uses memory that a stream may still be using",
                "wait for that stream first, with hipStreamSynchronize or an event",
            ),
            Self::StreamsRace => (
                "two streams use one array, with nothing to order them",
                "record an event on the first stream, and give it to hipStreamWaitEvent on the second",
            ),
            Self::Unwritten => (
                "a call reads memory that nothing has written",
                "fill it first with hipMemset or hipMemcpy; if it is the output, pass beta = 0",
            ),
            Self::BadPattern => (
                "a call's indices are not valid",
                "check the index base, sort each row, and repeat the analysis whenever the pattern changes",
            ),
            Self::SharedMemoryRace => {
                ("two wavefronts race on shared memory", "put __syncthreads() between the two accesses")
            }
        }
    }
}

pub struct Finding {
    mistake: Mistake,
    /// Names the argument or the address.
    detail: String,
    /// Other calls that took part, each after the words that introduce it.
    history: Vec<(String, Site)>,
}

impl Finding {
    pub fn new(mistake: Mistake, detail: impl fmt::Display) -> Self {
        Self { mistake, detail: detail.to_string(), history: Vec::new() }
    }

    pub(super) fn after(mut self, words: impl fmt::Display, site: &Site) -> Self {
        self.history.push((words.to_string(), site.clone()));
        self
    }

    pub(super) fn in_block(self, block: &Block) -> Self {
        let finding = self.after(format_args!("The block is {block}, from"), &block.allocated);
        block.freed.iter().fold(finding, |finding, site| finding.after("It was freed by", site))
    }

    /// Prints the report, with the current call as the culprit, and ends the process. Many programs ignore statuses.
    pub fn report(self) -> ! {
        /// Of several threads with a finding, one reports.
        static TURN: Lock<()> = Lock::new(());
        let site = Site::here();
        TURN.with(|()| {
            // SAFETY: null asks for every stream of the C library.
            unsafe { libc::fflush(ptr::null_mut()) };
            // Reading debug information takes more stack than the caller may have.
            let _ = thread::scope(|scope| thread::Builder::new().spawn_scoped(scope, || self.print(&site)).map(drop));
            // SAFETY: the program's own exit handlers are not run, since they may use the same memory.
            unsafe { libc::_exit(EXIT_STATUS) }
        })
    }

    fn print(&self, site: &Site) {
        let (what, cure) = self.mistake.texts();
        let mut text =
            format!("anysparse: strict check failed: {what}\n  In {}, {}.{}", site.name, self.detail, site.trace);
        for (words, site) in &self.history {
            let _ = write!(text, "\n  {words} {}.{}", site.name, site.trace);
        }
        let _ = writeln!(io::stderr(), "{text}\n  Likely cure: {cure}.");
    }
}
