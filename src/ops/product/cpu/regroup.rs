//! A transposed or uncompressed matrix times many columns. Its entries are first sorted by the row of C that they add
//! to, keeping their order, and the loops for CSR do the rest. That is up to 4.7 times as fast for
//! a transposed matrix, and 9 times or more for COO.

use super::{Tuned, UniformJob, mixed, uniform};
use crate::base::*;
use crate::ops::product::Operands;
use crate::sparse::partition::{PerRow, Workload};
use crate::sparse::transpose::Payload;
use crate::sparse::{IndexPtr, IndexRef, Offsets, PatternRef, SharedMut, SparsePtr, SparseRef, Storage, compress};
use std::mem::MaybeUninit;

/// What regrouping costs, in passes over the entries for one column, and in further entries for setting out.
type Overhead = (usize, usize);
const FINDING_OFFSETS: Overhead = (1, 600);
const SORTING: Overhead = (8, 1200);

fn pays(of: &Operands, (passes, fixed): Overhead) -> bool {
    // Strided columns take twice as long.
    let columns = if of.c.row_stride == 1 { of.c.cols } else { of.c.cols.saturating_mul(2) };
    of.c.cols > 1 && of.a.nnz.saturating_mul(columns.saturating_sub(passes)) >= fixed
}

/// Takes the columns one at a time if they are too few, or if the pattern is bad and so cannot be sorted.
/// A is COO, or CSR that is transposed. Takes batches.
pub fn multiply<S: Tuned>(job: &mut UniformJob<'_, S>) -> Result<bool> {
    let (a, compressed) = (&job.a, job.a.layout == Storage::Compressed);
    if !pays(job, if compressed { SORTING } else { FINDING_OFFSETS }) {
        return mixed(job);
    }
    assert!(if compressed { job.transposed } else { a.layout == Storage::Coordinates });
    // COO's offsets are our own, and may need more bits than its indices.
    let outgrows = !compressed && a.nnz >= <i32 as Index>::MAX;
    match (a.row_data.is_wide() || outgrows, a.columns.is_wide()) {
        (false, _) => multiply_as::<S, i32, i32>(job),
        (true, false) => multiply_as::<S, i64, i32>(job),
        (true, true) => multiply_as::<S, i64, i64>(job),
    }
}

/// Each entry's row of B, and its row of C.
fn sources_and_targets(a: SparseRef<'_>, transposed: bool) -> [IndexRef<'_>; 2] {
    if transposed { [a.row_data(), a.columns()] } else { [a.columns(), a.row_data()] }
}

fn multiply_as<S: Tuned, I: Index, J: Index>(job: &mut UniformJob<'_, S>) -> Result<bool> {
    let (of, alpha, beta) = (**job, job.alpha, job.beta);
    let (rows, nnz, base, batches) = (of.c.rows, of.a.nnz, of.a.columns.base, of.a.distinct_batches(of.batches));
    let mut buffer = Scratch::<I>::new(batches.saturating_mul(rows + 1))?;
    let offsets = buffer.filled(I::new(0));
    let batched = usize::from(batches > 1);
    // SAFETY: `a` is the job's own matrix as CSR. Its arrays outlive the new job, which takes the borrowed one's place.
    let multiply = |offsets: &[I], columns, values, entries_stride| unsafe {
        let (row_data, row_data_stride) = (IndexPtr::new(Ptr::<I>::new(offsets.as_ptr()), base), batched * (rows + 1));
        let (layout, cols) = (Storage::Compressed, of.b.rows);
        let a = SparsePtr { layout, rows, cols, row_data, columns, values, row_data_stride, entries_stride, ..of.a };
        uniform(&mut UniformJob::<S>::new(Operands { a, transposed: false, ..of }, alpha, beta))
    };
    let is_sorted = |(batch, offsets)| {
        let a = of.a.batch(batch, 0);
        // SAFETY: this is a batch of the job's pattern.
        compress::<I, J>(sources_and_targets(unsafe { a.view() }, of.transposed)[1].stored(), base, offsets)
    };
    // COO that is sorted by output needs only offsets, which is 4 to 6 times as fast as sorting it.
    if of.a.layout != Storage::Compressed && offsets.chunks_mut(rows + 1).enumerate().all(is_sorted) {
        let columns = sources_and_targets(job.pattern(), of.transposed)[0].ptr();
        return multiply(offsets, columns, of.a.values, of.a.entries_stride);
    } else if !pays(&of, SORTING) {
        return mixed(job);
    }
    let (mut columns, mut values) =
        (Scratch::<J>::new(batches.saturating_mul(nnz))?, Scratch::<S>::new(batches * nnz)?);
    let entries = columns.uninit().chunks_mut(nnz).zip(values.uninit().chunks_mut(nnz));
    for (batch, (offsets, (columns, values))) in offsets.chunks_mut(rows + 1).zip(entries).enumerate() {
        let a = of.a.batch(batch, size_of::<S>());
        // SAFETY: this is a batch of the job's matrix.
        let (pattern, stored) = unsafe { (a.view(), a.values.cast::<S>().slice(nnz)) };
        match sort(pattern, stored, of.transposed, offsets, columns, values) {
            Err(error) if error.status == Status::InvalidValue => return mixed(job),
            outcome => outcome?,
        }
    }
    multiply(offsets, IndexPtr::new(columns.ptr(), base), values.ptr().cast(), batched * nnz)
}

/// Writes a matrix, given its values, as CSR whose rows are those of C. Refuses a bad row of C.
fn sort<S: Element, I: Index, J: Index>(
    a: SparseRef<'_>, stored: &[S], transposed: bool, offsets: &mut [I], columns: &mut [MaybeUninit<J>],
    values: &mut [MaybeUninit<S>],
) -> Result {
    let (base, rows, size) = (a.columns.base, offsets.len() - 1, size_of::<S>());
    let (indices, indices_len) = (Ptr(columns.as_mut_ptr().cast::<J>()), columns.len());
    // SAFETY: `columns` is borrowed, and is not used again until the transpose is done.
    let indices = unsafe { SharedMut::new(indices, indices_len) };
    if a.layout == Storage::Compressed {
        // SAFETY: values have no padding, and the outputs are different arrays, which are borrowed.
        return unsafe {
            let from = Ptr::new(stored.as_ptr()).slice(size_of_val(stored));
            let to = SharedMut::new(Ptr(values.as_mut_ptr().cast()), size_of_val(values));
            a.compressed()?.transpose(base, offsets.into(), indices, Payload::Values { from, to, size })
        };
    }
    // Transposing all entries as one row gives their order.
    let [sources, targets] = sources_and_targets(a, transposed).map(IndexRef::stored::<J>);
    let (whole, mut order) = ([I::new(base), I::new(a.nnz + base)], Scratch::<I>::new(a.nnz)?);
    let one_row = PatternRef::new(Offsets::new(&whole, base, a.nnz)?, targets, rows, base);
    // SAFETY: the outputs are different arrays, which are borrowed, and the transpose writes a position for each entry.
    let order = unsafe {
        one_row.transpose(base, offsets.into(), indices, Payload::Positions((&mut order).into()))?;
        order.ptr().slice(a.nnz)
    };
    let outputs = (PerRow::new(columns, 1), PerRow::new(values, 1));
    Workload::even(a.nnz).in_steps(64).share(a.nnz as f32 * 0.5, outputs, |part, (columns, values), _| {
        for ((column, value), from) in columns.iter_mut().zip(values).zip(&order[part]) {
            column.write(sources[from.get()]);
            value.write(stored[from.get()]);
        }
    });
    Ok(())
}
