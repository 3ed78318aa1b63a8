//! Work on the device: a library call, a copy or a kernel. One runs at a time, and the blocks that it uses are open only
//! while it does.

use super::{
    block::Use,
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
use std::{cell::Cell, fmt, iter, ops::Range, slice, sync::Arc};

/// A kernel's writes to a block that the host can see are found by comparing it with a copy, up to this size.
const LARGEST_COMPARED: usize = 256 << 20;

thread_local! {
    static IS_WORKING: Cell<bool> = const { Cell::new(false) };
    static GRAPH_STREAM: Cell<Option<Stream>> = const { Cell::new(None) };
}

pub(super) struct Running {
    pub moment: Moment,
    site: Site,
    is_kernel: bool,
    opened: Vec<usize>,
}

/// Whether this thread stands for the device.
pub(super) fn is_on_device() -> bool {
    IS_WORKING.get() || threads::is_worker()
}

pub(super) fn running_kernel() -> Option<Arc<str>> {
    let name = |state: &mut State| Ok(state.running.as_ref().filter(|it| it.is_kernel).map(|it| it.site.name.clone()));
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

/// How some bytes are used.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub is_write: bool,
    pub is_dense: bool,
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
    pub(super) fn add_use(&mut self, what: impl fmt::Display, bytes: Range<usize>, how: Manner) -> Result<(), Finding> {
        let (Some(running), Some((_, block))) = (&self.running, find(&mut self.blocks, bytes.start)) else {
            return Ok(());
        };
        block.require_inside(&what, &bytes)?;
        let (Manner { is_write, is_dense }, moment, site) = (how, running.moment, running.site.clone());
        block.add_use(what, Use { bytes, is_write, is_dense, moment, site }, &self.order)
    }
}

/// Closes the blocks again when it is dropped.
pub(super) struct Work(());

impl Work {
    pub fn run<R>(stream: Stream, kernel: Option<&str>, body: impl FnOnce(&Self) -> R) -> R {
        static TURN: Latch<()> = Latch::new(());
        let mut site = Site::here();
        kernel.inspect(|name| site.name = format!("the kernel {name}").into());
        TURN.read(|()| {
            faults::install_handler();
            state::with(|state| {
                let moment = state.order.submit(actual(stream));
                Ok(state.running.replace(Running { moment, site, is_kernel: kernel.is_some(), opened: Vec::new() }))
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

    pub fn add_use(&self, name: &str, bytes: Range<usize>, manner: Manner) {
        state::with(|state| state.add_use(name, bytes, manner));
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
            format_args!("{name} at {start:#x} is in no block that HIP gave out"),
        )
        .report();
    }
}

/// Allocating and freeing in a stream's order count as writing the block.
pub fn use_whole_block(stream: Stream, bytes: Range<usize>) {
    if is_on() {
        Work::run(stream, None, |work| work.add_use("ptr", bytes, Manner { is_write: true, is_dense: true }));
    }
}

/// Runs one of the program's kernels. Nothing lists its arrays, so its faults show which blocks it uses.
pub fn kernel<R>(stream: Stream, name: &str, arguments: &[usize], run: impl FnOnce() -> R) -> R {
    Work::run(stream, Some(name), |work| {
        let visible = visible_blocks(arguments);
        // SAFETY: the work has opened these blocks. Another thread may be writing them, which at worst widens a use.
        let contents = |bytes: &Range<usize>| unsafe { slice::from_raw_parts(bytes.start as *const u8, bytes.len()) };
        let protect_all = |protection| {
            state::with(|state| {
                Ok(visible.iter().for_each(|it| _ = find(&mut state.blocks, it.start).map(|it| it.1.open(protection))))
            })
        };
        let copy = |bytes: &Range<usize>| (bytes.len() <= LARGEST_COMPARED).then(|| contents(bytes).to_vec());
        let copies: Vec<_> = visible.iter().map(copy).collect();
        protect_all(Protection::None);
        let result = run();
        protect_all(Protection::ReadWrite);
        for (bytes, before) in iter::zip(&visible, copies).filter_map(|(bytes, copy)| Some((bytes, copy?))) {
            let changes = || iter::zip(&before, contents(bytes)).map(|(before, now)| before != now);
            if let (Some(first), Some(last)) = (changes().position(|it| it), changes().rposition(|it| it)) {
                // A value's first byte may have stayed the same.
                let changed = bytes.start + first / 4 * 4..bytes.start + last + 1;
                work.add_use("an array", changed, Manner { is_write: true, is_dense: false });
            }
        }
        result
    })
}

/// Opens and gives the pinned and managed blocks that a kernel's arguments point into.
fn visible_blocks(arguments: &[usize]) -> Vec<Range<usize>> {
    state::with(|state| {
        let mut visible = Vec::new();
        for &address in arguments {
            let block = find(&mut state.blocks, address).map(|found| found.1);
            if let Some(block) = block.filter(|it| it.is_host_visible() && it.memory.is_some() && it.opened.is_none()) {
                visible.push(block.bytes.clone());
                state.open(address, Protection::ReadWrite);
            }
        }
        Ok(visible)
    })
}

/// The live block that holds all of a kernel's access, if it starts in any block.
pub fn locate_access(what: &str, bytes: Range<usize>) -> Option<Range<usize>> {
    state::with(|state| {
        let Some((_, block)) = find(&mut state.blocks, bytes.start) else { return Ok(None) };
        block.require_inside(what, &bytes).map(|()| Some(block.bytes.clone()))
    })
}
