//! A program's own kernel. Nothing lists its arrays, so its faults show which blocks it uses.

use super::{
    block::Manner,
    state::{self, find},
    work::{Kernel, Work},
};
use crate::backend::cpu::threads;
use crate::runtime::{Stream, host_memory::Protection};
use std::{fs, iter, ops::Range, slice};

/// A kernel's writes to a block that the host can see are found by comparing it with a copy, up to this size.
const LARGEST_COMPARED: usize = 256 << 20;
const MOST_CHANGES: usize = 16;

pub fn run_kernel<R>(stream: Stream, kernel: Kernel, arguments: &[usize], run: impl FnOnce() -> R) -> R {
    Work::run(stream, Some(kernel), |work| {
        let visible = open_visible_blocks(arguments);
        let is_compared = |bytes: &&Range<usize>| bytes.len() <= LARGEST_COMPARED && host_has_one_thread();
        // SAFETY: the blocks are open whenever this is called, and no other thread is there to write them.
        let contents = |bytes: &Range<usize>| unsafe { slice::from_raw_parts(bytes.start as *const u8, bytes.len()) };
        let copies: Vec<_> =
            visible.iter().filter(is_compared).map(|bytes| (bytes, contents(bytes).to_vec())).collect();
        protect(&visible, Protection::None);
        let result = run();
        protect(&visible, Protection::ReadWrite);
        for (bytes, before) in copies {
            for Range { start, end } in changes(&before, contents(bytes)).take(MOST_CHANGES) {
                // The writes may have been atomic.
                work.add_use("an array", bytes.start + start..bytes.start + end, Manner::Atomic, true);
            }
        }
        result
    })
}

/// Otherwise a change might not be the kernel's.
fn host_has_one_thread() -> bool {
    fs::read_dir("/proc/self/task").is_ok_and(|all| all.count() == 1 + threads::running_workers())
}

/// The runs of bytes that differ. A run goes on over a few that do not, as a value's bytes need not all change.
fn changes(before: &[u8], now: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut changed = (0..before.len()).filter(|&at| before[at] != now[at]).peekable();
    iter::from_fn(move || {
        let mut run = changed.next().map(|at| at..at + 1)?;
        while let Some(at) = changed.next_if(|&at| at < run.end + size_of::<f64>()) {
            run.end = at + 1;
        }
        Some(run)
    })
}

/// Opens and gives the pinned and managed blocks that a kernel's arguments point into.
fn open_visible_blocks(arguments: &[usize]) -> Vec<Range<usize>> {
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

fn protect(blocks: &[Range<usize>], protection: Protection) {
    for bytes in blocks {
        state::with(|state| Ok(find(&mut state.blocks, bytes.start).map(|(_, block)| block.open(protection))));
    }
}

/// The live block that holds all of a kernel's access, if it starts in any block.
pub fn locate_access(what: &str, bytes: Range<usize>) -> Option<Range<usize>> {
    state::with(|state| {
        let Some((_, block)) = find(&mut state.blocks, bytes.start) else { return Ok(None) };
        block.require_inside(what, &bytes).map(|()| Some(block.bytes.clone()))
    })
}
