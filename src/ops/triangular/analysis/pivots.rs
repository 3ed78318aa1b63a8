//! The lowest rows with a zero or singular pivot that a routine's latest call has met.

use super::store::AnalysisStore;
use crate::backend::cuda::{DeviceBuffer, Queue};
use crate::base::*;
use crate::objects::{Analyses, Handle};
use crate::ops::triangular::Routine;
use crate::runtime::{Arrays, Operation, Output, When};
use once_cell::sync::OnceCell;
use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

/// Above every row, so that the lowest pivot is a minimum. As an index it is -1.
pub const NONE: usize = usize::MAX;

/// The same on a GPU.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct PivotCells {
    pub zero: usize,
    singular: usize,
}

pub struct Pivots {
    base: usize,
    zero: AtomicUsize,
    singular: AtomicUsize,
    /// Where kernels put them, so that a call need not wait.
    cell: OnceCell<DeviceBuffer<PivotCells>>,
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

    fn on_host(&self) -> PivotCells {
        PivotCells { zero: self.zero.load(Relaxed), singular: self.singular.load(Relaxed) }
    }

    /// Gives kernels a place for the pivots, which is where queries then look.
    pub fn move_to(&self, queue: &Queue) -> Result<Ptr<PivotCells>> {
        let create = || if queue.is_capturing()? { queue.buffer(1) } else { queue.upload(&[self.on_host()]) };
        let cell = self.cell.get_or_try_init(create)?;
        self.cell_is_latest.store(true, Relaxed);
        Ok(cell.ptr())
    }
}

/// Reads a pivot once the stream's earlier work is done.
struct PivotQuery<J> {
    pivots: Option<Arc<Pivots>>,
    cell: Ptr<PivotCells>,
    or_singular: bool,
    position: Output<J>,
    found: J,
}

impl<J: Index> PivotQuery<J> {
    /// `read` gives the cell's contents, if the pivots are there.
    fn find(&mut self, read: impl FnOnce(Ptr<PivotCells>) -> Result<PivotCells>) -> Result<J> {
        if let Some(pivots) = &self.pivots {
            let PivotCells { zero, singular } = if self.cell.is_null() { pivots.on_host() } else { read(self.cell)? };
            let row = if self.or_singular { zero.min(singular) } else { zero };
            self.found = J::new(if row == NONE { NONE } else { row + pivots.base });
        }
        Ok(self.found)
    }
}

impl<J: Index> Operation for PivotQuery<J> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.reads("the pivots", &mut self.cell, 1);
        self.position.list("position", list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has brought the listed cell to the host, and `query` has refused a null position.
        unsafe { self.find(|cell| Ok(cell.get(0))).map(|found| self.position.set(found)) }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the device can reach the listed cell, and `query` has refused a null position.
        unsafe { self.find(|cell| queue.fetch(cell)).and_then(|found| self.position.put(queue, found)) }
    }
}

/// # Safety
/// As for `zero`.
unsafe fn query<J: Index>(
    handle: &Handle, routine: Routine, info: &Analyses, position: *mut J, or_singular: bool,
) -> Result<i64> {
    fn kept<P: Index>(info: &Analyses, routine: Routine) -> Option<Arc<Pivots>> {
        info.read(|store: &AnalysisStore<P>| store.serving(routine).next().map(|it| it.pivots.clone()))
    }
    pointers!(position);
    let pivots = kept::<i32>(info, routine).or_else(|| kept::<i64>(info, routine));
    let cell = pivots.as_ref().filter(|it| it.cell_is_latest.load(Relaxed)).and_then(|it| it.cell.get());
    let cell = cell.map_or(Ptr::NULL, DeviceBuffer::ptr);
    let mut query = PivotQuery { pivots, cell, or_singular, position: handle.output(position), found: J::new(NONE) };
    // SAFETY: the C caller vouches for `position`, and the query keeps alive the pivots that own the cell.
    unsafe { handle.run_now(&mut query) }.map(|()| query.found.into())
}

/// # Safety
/// `position` is null, or a place for the result where the pointer mode says.
pub unsafe fn zero(handle: &Handle, routine: Routine, info: Object<Analyses>, position: *mut rocsparse_int) -> Result {
    objects!(info);
    // SAFETY: the conditions are the same.
    unsafe { zero_in(handle, routine, info, position) }
}

/// # Safety
/// As for `zero`.
pub unsafe fn zero_in<J: Index>(handle: &Handle, routine: Routine, info: &Analyses, position: *mut J) -> Result {
    // SAFETY: the C caller vouches for `position`.
    let found = unsafe { query(handle, routine, info, position, false) }?;
    ensure!(found < 0, ZeroPivot, "the diagonal entry at position = {found} is zero or missing");
    Ok(())
}

/// # Safety
/// As for `zero`.
pub unsafe fn singular(
    handle: &Handle, routine: Routine, info: Object<Analyses>, position: *mut rocsparse_int,
) -> Result {
    objects!(info);
    // SAFETY: the C caller vouches for `position`.
    unsafe { query(handle, routine, info, position, true) }.map(drop)
}
