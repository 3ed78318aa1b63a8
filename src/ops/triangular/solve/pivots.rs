//! The lowest rows with a zero or singular pivot that a family's latest call has met.

use super::{Family, analysis::Kept};
use crate::backend::cuda::{DeviceBuffer, Queue};
use crate::base::*;
use crate::objects::{Analyses, Handle};
use crate::runtime::{Arrays, Operation, Output, When};
use once_cell::sync::OnceCell;
use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

/// Above every row, so that the lowest pivot is a minimum.
pub const NONE: usize = usize::MAX;

pub struct Pivots {
    base: usize,
    zero: AtomicUsize,
    singular: AtomicUsize,
    /// Where kernels put the zero pivot, so that a solve need not wait for them.
    cell: OnceCell<DeviceBuffer<usize>>,
    cell_is_latest: AtomicBool,
}

impl Pivots {
    pub fn new(base: usize, zero: usize) -> Self {
        Self { base, zero: zero.into(), singular: NONE.into(), cell: OnceCell::new(), cell_is_latest: false.into() }
    }

    /// What the CPU has found. A kernel's finding stays with the original.
    pub fn duplicate(&self) -> Self {
        Self { singular: self.singular.load(Relaxed).into(), ..Self::new(self.base, self.zero.load(Relaxed)) }
    }

    /// Starts a call on the CPU, with the zero pivot that the pattern alone implies.
    #[inline(always)]
    pub fn restart(&self, zero: usize) {
        self.zero.store(zero, Relaxed);
        self.singular.store(NONE, Relaxed);
        self.cell_is_latest.store(false, Relaxed);
    }

    #[cold]
    pub fn note_zero(&self, row: usize) {
        self.zero.fetch_min(row, Relaxed);
    }

    #[cold]
    pub fn note_singular(&self, row: usize) {
        self.singular.fetch_min(row, Relaxed);
    }

    /// Gives kernels a place for the zero pivot, which is where queries then look.
    pub fn move_to(&self, queue: &Queue) -> Result<Ptr<usize>> {
        let create = || if queue.is_capturing()? { queue.buffer(1) } else { queue.upload(&[self.zero.load(Relaxed)]) };
        let cell = self.cell.get_or_try_init(create)?;
        self.cell_is_latest.store(true, Relaxed);
        Ok(cell.ptr())
    }
}

/// Reads a pivot once the stream's earlier work is done.
struct Query {
    pivots: Option<Arc<Pivots>>,
    cell: Ptr<usize>,
    or_singular: bool,
    position: Output<rocsparse_int>,
    found: rocsparse_int,
}

impl Operation for Query {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.reads("the solve's pivot", &mut self.cell, 1);
        self.position.list("position", list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        if let Some(pivots) = &self.pivots {
            // SAFETY: the caller's promise.
            let zero = if self.cell.is_null() { pivots.zero.load(Relaxed) } else { unsafe { self.cell.get(0) } };
            let row = if self.or_singular { zero.min(pivots.singular.load(Relaxed)) } else { zero };
            self.found = if row == NONE { -1 } else { rocsparse_int::new(row.wrapping_add(pivots.base)) };
        }
        // SAFETY: the caller's promise.
        unsafe { self.position.set(self.found) };
        Ok(())
    }
}

unsafe fn query(
    handle: &Handle, family: Family, info: Object<Analyses>, position: *mut rocsparse_int, or_singular: bool,
) -> Result<rocsparse_int> {
    objects!(info);
    pointers!(position);
    let pivots = info.get::<Kept<i32>>().and_then(|kept| kept.pivots(family));
    let cell = pivots.as_ref().filter(|it| it.cell_is_latest.load(Relaxed)).and_then(|it| it.cell.get());
    let cell = cell.map_or(Ptr::NULL, DeviceBuffer::ptr);
    let mut query = Query { pivots, cell, or_singular, position: handle.output(position), found: -1 };
    // SAFETY: the caller's promise.
    unsafe { handle.run_now(&mut query) }.map(|()| query.found)
}

/// # Safety
/// `info` is null or live, and `position` is null or a place for the result.
pub unsafe fn zero(handle: &Handle, family: Family, info: Object<Analyses>, position: *mut rocsparse_int) -> Result {
    // SAFETY: the caller's promise.
    let found = unsafe { query(handle, family, info, position, false) }?;
    ensure!(found < 0, ZeroPivot, "the diagonal entry at position = {found} is zero or missing");
    Ok(())
}

/// # Safety
/// As for `zero`.
pub unsafe fn singular(
    handle: &Handle, family: Family, info: Object<Analyses>, position: *mut rocsparse_int,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe { query(handle, family, info, position, true) }.map(drop)
}
