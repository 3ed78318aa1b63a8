//! Work on the device: a library call, a copy or a kernel. One runs at a time, and the blocks that it uses are open only
//! while it does.

use super::{
    block::{Manner, Use},
    call::Site,
    faults,
    finding::{Finding, Mistake},
    is_on,
    order::Moment,
    state::{self, State, find, may_be_device_variable},
};
use crate::backend::cpu::threads;
use crate::base::Latch;
use crate::runtime::{Stream, host_memory::Protection};
use std::{cell::Cell, fmt, ops::Range, sync::Arc};

thread_local! {
    static IS_WORKING: Cell<bool> = const { Cell::new(false) };
    static GRAPH_STREAM: Cell<Option<Stream>> = const { Cell::new(None) };
}

pub struct Kernel {
    pub name: Arc<str>,
    /// Whether the calling thread is in one of the kernel's atomics.
    pub is_in_atomic: extern "C" fn() -> bool,
}

pub(super) struct Running {
    pub moment: Moment,
    site: Site,
    pub kernel: Option<Kernel>,
    opened: Vec<usize>,
}

/// Whether this thread stands for the device.
pub(super) fn is_on_device() -> bool {
    IS_WORKING.get() || threads::is_worker()
}

pub(super) fn running_kernel() -> Option<Arc<str>> {
    let name = |state: &mut State| Ok(state.running.as_ref().and_then(|it| Some(it.kernel.as_ref()?.name.clone())));
    is_on_device().then(|| state::with(name)).flatten()
}

/// The work of a graph belongs to the stream of its launch, and not to the one that it was captured on.
pub fn in_graph_on<R>(stream: Stream, run: impl FnOnce() -> R) -> R {
    let outer = GRAPH_STREAM.replace(Some(stream));
    let result = run();
    GRAPH_STREAM.set(outer);
    result
}

pub(super) fn actual(stream: Stream) -> Stream {
    GRAPH_STREAM.get().unwrap_or(stream)
}

impl State {
    /// Opens the block at `address` to the running work, and gives whether there is one.
    pub(super) fn open(&mut self, address: usize, protection: Protection) -> bool {
        let (Some(running), Some((key, block))) = (&mut self.running, find(&mut self.blocks, address)) else {
            return false;
        };
        running.opened.extend(block.opened.is_none().then_some(key));
        block.open(protection.max(block.opened.unwrap_or(Protection::None)));
        true
    }

    /// Notes that the running work uses these bytes, if they are in a block.
    pub(super) fn add_use(
        &mut self, what: impl fmt::Display, bytes: Range<usize>, manner: Manner, is_dense: bool,
    ) -> Result<(), Finding> {
        let (Some(running), Some((_, block))) = (&self.running, find(&mut self.blocks, bytes.start)) else {
            return Ok(());
        };
        block.require_inside(&what, &bytes)?;
        let (moment, site) = (running.moment, running.site.clone());
        block.add_use(what, Use { bytes, manner, is_dense, moment, site }, &self.order)
    }
}

/// Closes the blocks again when it is dropped.
pub(super) struct Work(());

impl Work {
    pub fn run<R>(stream: Stream, kernel: Option<Kernel>, body: impl FnOnce(&Self) -> R) -> R {
        static TURN: Latch<()> = Latch::new(());
        let mut site = Site::here();
        kernel.iter().for_each(|kernel| site.name = kernel.name.clone());
        TURN.read(|()| {
            faults::install_handler();
            state::with(|state| {
                let moment = state.order.submit(actual(stream));
                Ok(state.running.replace(Running { moment, site, kernel, opened: Vec::new() }))
            });
            IS_WORKING.set(true);
            body(&Self(()))
        })
    }

    /// Opens the block that an array starts in, and gives whether there is one.
    pub fn open(&self, name: &str, start: usize) -> bool {
        state::with(|state| {
            find(&mut state.blocks, start).map_or(Ok(()), |(_, block)| block.require_inside(name, &(start..start)))?;
            Ok(state.open(start, Protection::ReadWrite))
        })
    }

    pub fn add_use(&self, name: &str, bytes: Range<usize>, manner: Manner, is_dense: bool) {
        state::with(|state| state.add_use(name, bytes, manner, is_dense));
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        IS_WORKING.set(false);
        state::with(|state| {
            for key in state.running.take().into_iter().flat_map(|running| running.opened) {
                let Some(block) = state.blocks.get_mut(&key) else { continue };
                block.close(&state.order);
                state.busy.extend(block.is_host_visible().then_some(key));
            }
            Ok(())
        });
    }
}

/// For an array that is in no block.
pub(super) fn require_device_variable(name: &str, start: usize) {
    if !may_be_device_variable(start) {
        Finding::new(
            Mistake::HostMemoryOnDevice,
            format_args!("{name} at {start:#x} is not in memory that HIP allocated"),
        )
        .report();
    }
}

/// Allocating and freeing in a stream's order count as writing the block.
pub fn use_whole_block(stream: Stream, bytes: Range<usize>) {
    if is_on() {
        Work::run(stream, None, |work| work.add_use("ptr", bytes, Manner::Write, true));
    }
}
