//! Between COO's row indices and CSR's offsets: coo2csr and csr2coo.

use super::unless_short;
use crate::backend::cpu::{simd, threads};
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::objects::Handle;
use crate::ops::pattern::{Pattern, ascends};
use crate::runtime::{Arrays, Operation, When, fault::Faults};
use std::{
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

const FILE: &str = "convert/offsets.cu";

/// Writes the `m + 1` offsets of `nnz` sorted row indices.
#[derive(Clone, Copy)]
struct Compress<I, J> {
    m: usize,
    nnz: usize,
    rows: Ptr<J>,
    offsets: Ptr<I>,
    base: usize,
}

impl<I: Index, J: Index> Compress<I, J> {
    /// Writes where the rows of `own` end. If this is true of every piece of the rows, the indices are sorted and in range.
    ///
    /// # Safety
    /// The arrays are in host memory, and no other thread has these rows.
    unsafe fn write_ends(&self, own: Range<usize>) -> bool {
        // SAFETY: the caller's promise.
        let (rows, ends) = unsafe { (self.rows.slice(self.nnz), self.offsets.at(own.start + 1).slice_mut(own.len())) };
        let first_of = |row: usize| rows.partition_point(|&index| index.into() < (row + self.base) as i64);
        let start = if own.start == 0 { 0 } else { first_of(own.start) };
        let end = if own.end == self.m { self.nnz } else { first_of(own.end) };
        let Some(rows) = rows.get(start..end).filter(|rows| ascends(rows)) else { return false };
        // Each entry overwrites its row's end, and then empty rows inherit theirs: no branch depends on a row's length.
        ends.fill(I::new(start + self.base));
        for (end, row) in (start + self.base + 1..).zip(rows) {
            let Some(entry) = ends.get_mut(row.rebased(self.base + own.start)) else { return false };
            *entry = I::new(end);
        }
        ends.iter_mut().fold(I::new(0), |highest, end| {
            *end = highest.max(*end);
            *end
        });
        true
    }
}

/// Writes the `m + 1` offsets of `nnz` row indices. False if those are unsorted or out of range.
///
/// # Safety
/// The arrays are in host memory, and `I` can count to `nnz + base`. Without rows there are no indices.
pub unsafe fn compress<I: Index, J: Index>(rows: Ptr<J>, nnz: usize, m: usize, base: usize, offsets: Ptr<I>) -> bool {
    let (this, sound) = (Compress { m, nnz, rows, offsets, base }, &AtomicBool::new(true));
    // SAFETY: the caller's promise; the pieces are disjoint.
    unsafe {
        offsets.set(0, I::new(base));
        threads::for_ranges(m, 16, unless_short((m + nnz) as f32 * 0.3), move |rows, _| {
            if !this.write_ends(rows) {
                sound.store(false, Relaxed);
            }
        });
    }
    sound.load(Relaxed)
}

/// Names the first of `rows` that is out of range or out of order.
pub fn require_sorted_rows<J: Index>(rows: &[J], base: usize, m: usize) -> Result {
    check_indices("coo_row_ind", rows, base, m)?;
    (1..rows.len()).try_for_each(|i| {
        let (before, row) = (rows[i - 1], rows[i]);
        ensure!(before <= row, InvalidValue, "coo_row_ind[{i}] = {row} follows {before}: sort by row first");
        Ok(())
    })
}

impl<I: Index, J: Index> Operation for Compress<I, J> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.indices("coo_row_ind", &mut self.rows, self.nnz);
        list.writes("csr_row_ptr", &mut self.offsets, self.m + 1);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        require_sorted_rows(unsafe { self.rows.slice(self.nnz) }, self.base, self.m)
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { m, nnz, rows, offsets, base } = *self;
        // SAFETY: the caller's promise.
        unsafe { if compress(rows, nnz, m, base, offsets) { Ok(()) } else { self.check() } }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Self { m, nnz, rows, offsets, base } = *self;
        let faults = Faults::new(queue, c"rocsparse_coo2csr needs sorted rows: coo_row_ind")?;
        let (kernel, grid) = (Kernel::new(FILE, "coo2csr", [I::CUDA, J::CUDA]), Grid::covering((m + 1).max(nnz / 8)));
        // SAFETY: the caller's promise; the arguments are in the kernel's order.
        unsafe { queue.launch(kernel, grid, [&m, &nnz, &rows, &offsets, &base, &faults]) }
    }
}

/// # Safety
/// The arrays are as `rocsparse_coo2csr` documents.
pub unsafe fn coo2csr(
    handle: &Handle, coo_row_ind: *const i32, nnz: i32, m: i32, csr_row_ptr: *mut i32, idx_base: rocsparse_index_base,
) -> Result {
    if handle.is_rocm5() {
        idx_base.parse("idx_base")?;
    } else {
        arrays!(nnz: coo_row_ind);
    }
    sizes!(nnz, m);
    arrays!(m: csr_row_ptr);
    arrays!(nnz: coo_row_ind);
    enums!(idx_base);
    if csr_row_ptr.is_null() {
        return Ok(());
    }
    // Without rows, the indices are not read.
    let nnz = if m == 0 { 0 } else { nnz };
    let limit = <i32 as Index>::MAX;
    ensure!(nnz + idx_base.offset() <= limit, InvalidSize, "nnz = {nnz} counted from one passes the limit of {limit}");
    let (rows, offsets) = (Ptr::new(coo_row_ind), Ptr::new(csr_row_ptr));
    // SAFETY: the caller's promise.
    unsafe { handle.submit(Compress::<i32, i32> { m, nnz, rows, offsets, base: idx_base.offset() }) }
}

/// Writes the row of each of `entries` into the pattern's `indices`. `row` starts at or before the first of them, and
/// the next row at or after it.
///
/// # Safety
/// As for `Pattern::for_each_row_in`, and this thread has those indices to itself.
#[inline(always)]
pub unsafe fn write_rows<I: Index, J: Index>(pattern: &Pattern<I, J>, mut row: usize, entries: Range<usize>) {
    /// Rows are written in pieces of this length, so that short ones need no branch. Later rows overwrite the excess.
    const SHORT: usize = 16;
    let (pattern, Range { mut start, end }) = (*pattern, entries);
    // SAFETY: the caller's promise. Nothing is written from `end` on.
    unsafe {
        'rows: while start + SHORT <= end {
            let next = pattern.start(row + 1);
            loop {
                pattern.indices.at(start).cast().set(0, [J::new(row + pattern.base); SHORT]);
                start += SHORT;
                if start >= next {
                    break;
                } else if start + SHORT > end {
                    break 'rows;
                }
                simd::keep_rolled();
            }
            (row, start) = (row + 1, next);
        }
        for position in start..end {
            while pattern.start(row + 1) <= position {
                row += 1;
            }
            pattern.indices.set(position, J::new(row + pattern.base));
        }
    }
}

/// `write_rows` for every entry.
struct Expand<I, J>(Pattern<I, J>);

impl<I: Index, J: Index> Operation for Expand<I, J> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.indices("csr_row_ptr", &mut self.0.offsets, self.0.rows + 1);
        list.writes("coo_row_ind", &mut self.0.indices, self.0.nnz);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.0.validate_offsets() }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let pattern = self.0;
        // SAFETY: the caller's promise. The offsets are checked before they are followed, and the pieces are disjoint.
        unsafe {
            pattern.validate_offsets()?;
            let entries = pattern.entries();
            threads::for_ranges(
                entries.len(),
                16,
                unless_short((entries.len() / 8 + pattern.rows) as f32),
                move |piece, _| {
                    let own = entries.start + piece.start..entries.start + piece.end;
                    write_rows(&pattern, pattern.first_row_from(own.start + 1).saturating_sub(1), own);
                },
            );
        }
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Pattern { rows, nnz, offsets, indices, base, .. } = self.0;
        let faults = Faults::new(queue, c"rocsparse_csr2coo: csr_row_ptr")?;
        // As in the kernel, a thread takes eight entries.
        let (kernel, grid) =
            (Kernel::new(FILE, "csr2coo", [I::CUDA, J::CUDA]), Grid::covering(nnz.max(rows).div_ceil(8)));
        // SAFETY: the caller's promise; the arguments are in the kernel's order.
        unsafe { queue.launch(kernel, grid, [&rows, &nnz, &offsets, &indices, &base, &faults]) }
    }
}

/// # Safety
/// The arrays are as `rocsparse_csr2coo` documents.
pub unsafe fn csr2coo(
    handle: &Handle, csr_row_ptr: *const i32, nnz: i32, m: i32, coo_row_ind: *mut i32, idx_base: rocsparse_index_base,
) -> Result {
    enums!(idx_base);
    sizes!(nnz, m);
    arrays!(m: csr_row_ptr);
    arrays!(nnz: coo_row_ind);
    if m == 0 || nnz == 0 {
        return Ok(());
    }
    let pattern = Pattern::typed(m, m, nnz, csr_row_ptr, coo_row_ind, idx_base);
    // SAFETY: the caller's promise.
    unsafe { handle.submit(Expand(pattern)) }
}
