//! Counting the nonzeros in each row of a dense matrix, and then collecting them. NaN is a nonzero, and −0 is not.

use super::cuda::Nonzeros;
use super::scan::{self, BAND, bands};
use crate::backend::cpu::threads::Cost;
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::ops::args::matrix::{Named, Names, require};
use crate::primitives::{DevicePattern, Pipeline, RawValues, Target, TempBuffer};
use crate::runtime::{Arrays, Operation, Output, When};
use crate::sparse::partition::{PerRow, Workload};
use crate::sparse::{
    BlockShape, CompressedMut, IndexPtr, MatPtr, MatRef, Offsets, PatternPtr, SparsePtr, Storage, sum_lengths,
};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub struct CountNonzeros<I, T> {
    pub dense: MatPtr<T>,
    pub counts: Named<Ptr<I>>,
    /// The sum, once the operation has run. It fits the type of the counts.
    pub total: usize,
    /// Where else the sum goes.
    pub output: Option<Output<i32>>,
    pub buffer: TempBuffer,
}

/// Writes the count of each row, and gives their sum.
fn count_nonzeros<I: Index, T: Element>(dense: MatRef<'_, T>, counts: &mut [I]) -> Result<usize> {
    let (cost, total) = (Cost::of_pass(super::nanoseconds(dense.ptr())), AtomicUsize::new(0));
    Workload::even(counts.len()).in_steps(64).share(cost, PerRow::new(counts, 1), |rows, counts, _| {
        let mut wide = [0i64; BAND];
        for (band, counts) in bands(rows).zip(counts.chunks_mut(BAND)) {
            let found = &mut wide[..counts.len()];
            scan::count(dense, band, found, |value, _, _| value != T::default());
            counts.iter_mut().zip(&*found).for_each(|(count, found)| *count = I::new(found.get()));
            total.fetch_add(found.iter().sum::<i64>().get(), Relaxed);
        }
    });
    let total = total.into_inner();
    ensure!(total <= I::MAX, InvalidSize, "A has {total} nonzeros, over the limit of {}", I::MAX);
    Ok(total)
}

impl<I: Index, T: Element> Operation for CountNonzeros<I, T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let span = self.dense.span();
        list.reads("A", &mut self.dense.values, span);
        list.writes(self.counts.0, &mut self.counts.1, self.dense.rows);
        self.output.iter_mut().for_each(|output| output.list("nnz_total_dev_host_ptr", list));
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has the listed arrays in host memory, and the C interface keeps them apart.
        unsafe {
            self.total = count_nonzeros(self.dense.view(), self.counts.1.slice_mut(self.dense.rows))?;
            self.output.iter().for_each(|output| output.set(self.total as i32));
        }
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Self { dense, counts: (name, counts), output, buffer, .. } = *self;
        let (work, counts) =
            (Pipeline::new(queue, buffer, output.is_none_or(|it| it.is_on_host()))?, IndexPtr::new(counts, 0));
        // SAFETY: the device can reach the listed arrays, and there is a count for each row.
        unsafe {
            work.count_kept(&Nonzeros { dense }, dense.rows, counts)?;
            work.scan((name, counts), dense.rows, [dense.cols, counts.most()], IndexPtr::NULL)?;
            if output.is_none() && !queue.is_capturing()? {
                self.total = work.findings()?.results[0];
            }
            work.finish_with(self, output)
        }
    }
}

/// The target is compressed or COO, and its `nnz` is the room that it has. Its arrays of entries may be null if there
/// turn out to be none. `I` is the type of the counts and of its `row_data`, and `J` that of its `columns`.
pub struct ToSparse<I, J, T> {
    dense: MatPtr<T>,
    /// Not read if the dense matrix is empty.
    counts: Named<Ptr<I>>,
    is_coo: bool,
    /// For COO, the `offsets` are its row indices.
    target: PatternPtr<I, J>,
    values: Ptr<T>,
    names: Names,
    buffer: TempBuffer,
}

impl<I: Index, J: Index, T> ToSparse<I, J, T> {
    pub fn new(dense: MatPtr<T>, counts: Named<Ptr<I>>, target: SparsePtr, names: Names, buffer: TempBuffer) -> Self {
        let is_coo = target.layout == Storage::Coordinates;
        Self { dense, counts, is_coo, target: target.pattern(), values: target.values.cast(), names, buffer }
    }

    fn counted_rows(&self) -> usize {
        if self.dense.is_empty() { 0 } else { self.dense.rows }
    }

    /// The sum of the `counts`, which must be possible ones.
    fn total(&self, counts: &[I]) -> Result<usize> {
        let (name, room) = (self.counts.0, self.target.nnz.min(I::MAX - self.target.base));
        check_indices(name, counts, 0, self.dense.cols + 1)?;
        let total = counts.iter().map(|count| count.get()).sum();
        ensure!(total <= room, InvalidSize, "{name} counts {total} entries, and the sparse matrix has room for {room}");
        Ok(total)
    }
}

impl<I: Index, J: Index, T: Element> Operation for ToSparse<I, J, T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let (span, counted) = (self.dense.span(), self.counted_rows());
        list.indices(self.counts.0, &mut self.counts.1, counted);
        list.reads("A", &mut self.dense.values, span);
        let this = Self { ..*self };
        // SAFETY: the runtime works out a length only once the counts, which were just listed, are in host memory.
        let nnz = || this.total(unsafe { this.counts.1.slice(counted) }).unwrap_or(0);
        match self.is_coo {
            true => list.writes(self.names.offsets, &mut self.target.offsets, nnz),
            false => list.writes(self.names.offsets, &mut self.target.offsets, self.dense.rows + 1),
        }
        list.writes(self.names.indices, &mut self.target.indices, nnz);
        list.writes(self.names.values, &mut self.values, nnz);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { dense, counts: (name, counts), target, values, names, .. } = *self;
        // SAFETY: the runtime has the counts in host memory, and they are copied before anything is written.
        let counts = unsafe { counts.slice(self.counted_rows()) };
        let (nnz, mut offsets) = (self.total(counts)?, try_vec(I::new(0), dense.rows + 1)?);
        require(nnz > 0, (names.offsets, target.offsets.0))?;
        require(nnz > 0, (names.indices, target.indices.0))?;
        require(nnz > 0, (names.values, values.0))?;
        offsets[1..][..counts.len()].copy_from_slice(counts);
        sum_lengths(&mut offsets, target.base);
        // SAFETY: the runtime has the arrays in host memory at these lengths, and the C interface keeps them apart.
        let (dense, rows, indices, values) = unsafe {
            let rows = target.offsets.slice_mut(if self.is_coo { nnz } else { offsets.len() });
            (dense.view(), rows, target.indices.slice_mut(nnz), values.slice_mut(nnz))
        };
        let checked = Offsets::new(&offsets, target.base, nnz)?;
        if self.is_coo {
            checked.expand(target.base, rows)
        } else {
            rows.copy_from_slice(&offsets)
        }
        let miscounted =
            |row| error!(InvalidValue, "{name}[{row}] = {} does not match A's nonzero count", checked.row(row).len());
        let target = CompressedMut { offsets: checked, block: BlockShape::SINGLE, indices, values };
        scan::collect(dense, target, |value| value != T::default(), &miscounted)
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Self { dense, counts: (name, counts), is_coo, target, values, names, buffer } = *self;
        let lacks_entries = target.offsets.is_null() || target.indices.is_null() || values.is_null();
        let (work, given) = (Pipeline::new(queue, buffer, lacks_entries)?, DevicePattern::from(target));
        let offsets = if is_coo { IndexPtr::new(work.scratch.take::<I>(dense.rows + 1)?, 0) } else { given.offsets };
        let pattern = DevicePattern { nnz: if lacks_entries { 0 } else { given.nnz }, offsets, ..given };
        // SAFETY: the device can reach the listed arrays, and the scan makes sound offsets within the target's room.
        unsafe {
            if dense.is_empty() {
                return work.copy_offsets(IndexPtr::NULL, (names.offsets, offsets), dense.rows + 1, false);
            }
            work.scan((name, IndexPtr::new(counts, 0)), dense.rows, [dense.cols, pattern.nnz], offsets)?;
            let counted = if is_coo { "the running sum of the counts" } else { names.offsets };
            work.copy_kept(&Nonzeros { dense }, counted, &Target { pattern, values: RawValues::new(values) })?;
            if is_coo {
                work.write_rows(&pattern, given.offsets)?;
            }
            work.finish(self)
        }
    }
}
