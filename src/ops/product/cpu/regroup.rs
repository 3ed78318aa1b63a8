//! A transposed or uncompressed matrix times many columns. Its entries are first sorted by the row of C that they add
//! to, keeping their order, and the loops for CSR do the rest.

use crate::backend::cpu::threads;
use crate::base::*;
use crate::ops::product::{Operands, Product};
use crate::sparse::IndexPtr;
use crate::sparse::PatternPtr;
use crate::sparse::SparsePtr;
use crate::sparse::Storage;
use crate::sparse::compress;
use crate::sparse::transpose::{Cargo, scratch_len, transpose};

/// What regrouping costs, in passes over the entries for one column, and in further entries for setting out.
type Cost = (usize, usize);
const FINDING_OFFSETS: Cost = (1, 600);
const SORTING: Cost = (8, 1200);

fn pays(of: &Operands, (passes, fixed): Cost) -> bool {
    // Strided columns take twice as long.
    let columns = if of.c.row_stride == 1 { of.width } else { of.width.saturating_mul(2) };
    of.width > 1 && of.a.nnz.saturating_mul(columns.saturating_sub(passes)) >= fixed
}

/// Takes the columns one at a time if they are too few, or if the pattern is bad and so cannot be sorted.
///
/// # Safety
/// The arrays are in host memory, and all hold `T`s. A is CSR that is transposed, or COO, and is not empty.
pub unsafe fn multiply<T: Scalar>(product: &Product<T>) -> Result<bool> {
    let a = &product.of.a;
    // SAFETY: the caller's promise.
    unsafe {
        if !pays(&product.of, if a.layout == Storage::Compressed { SORTING } else { FINDING_OFFSETS }) {
            return super::mixed::<T, T, T>(product);
        }
        // COO's offsets are our own, and may need more bits than its indices.
        let outgrows = a.layout != Storage::Compressed && a.nnz >= <i32 as Index>::MAX;
        match (a.row_data.is_wide() || outgrows, a.columns.is_wide()) {
            (false, _) => multiply_as::<T, i32, i32>(product),
            (true, false) => multiply_as::<T, i64, i32>(product),
            (true, true) => multiply_as::<T, i64, i64>(product),
        }
    }
}

unsafe fn multiply_as<T: Scalar, I: Index, J: Index>(product: &Product<T>) -> Result<bool> {
    let (of, a) = (&product.of, &product.of.a);
    let (rows, cols, nnz, base) = (of.c_rows(), of.b_rows(), a.nnz, a.columns.base);
    let (batches, compressed) = (a.distinct_batches(of.batches), a.layout == Storage::Compressed);
    let ends = |a: SparsePtr| if of.transposed { [a.row_data, a.columns] } else { [a.columns, a.row_data] };
    let offsets = Scratch::<I>::new(batches.saturating_mul(rows + 1))?;
    let offsets_of = |batch: usize| offsets.ptr().at(batch * (rows + 1));
    let (row_data, batched) = (IndexPtr::new(offsets.ptr(), base), usize::from(batches > 1));
    let row_data_stride = batched * (rows + 1);
    let sorted =
        SparsePtr { layout: Storage::Compressed, rows, cols, row_data, row_data_stride, columns: ends(*a)[0], ..*a };
    // SAFETY: the caller's promise; each array has room for all batches.
    unsafe {
        let multiply = |a| super::uniform(&Product { of: Operands { a, transposed: false, ..*of }, ..product.clone() });
        let is_sorted = |batch| {
            compress(
                ends(a.batch(batch, 0))[1].start.cast::<J>().slice(nnz),
                base,
                offsets_of(batch).slice_mut(rows + 1),
            )
        };
        if !compressed && (0..batches).all(is_sorted) {
            return multiply(sorted);
        } else if !pays(of, SORTING) {
            return super::mixed::<T, T, T>(product);
        }
        let (columns, values) = (Scratch::<J>::new(batches.saturating_mul(nnz))?, Scratch::<T>::new(batches * nnz)?);
        let counters = Scratch::<I>::new(scratch_len::<I>(rows, nnz))?;
        let order = Scratch::<I>::new(if compressed { 0 } else { nnz })?;
        for batch in 0..batches {
            let (a, order) = (a.batch(batch, size_of::<T>()), order.ptr());
            let [sources, targets] = ends(a).map(|indices| indices.start.cast::<J>());
            let (columns, values) = (columns.ptr().at(batch * nnz), values.ptr().at(batch * nnz));
            let source = PatternPtr { rows: cols, cols: rows, nnz, offsets: sources.cast(), indices: targets, base };
            let target = PatternPtr { rows, cols, nnz, offsets: offsets_of(batch), indices: columns, base };
            if compressed {
                let cargo = Cargo::Values { from: a.values, to: values.cast(), size: size_of::<T>() };
                if transpose(&source, &target, cargo, counters.ptr()).is_err() {
                    return super::mixed::<T, T, T>(product);
                }
                continue;
            }
            // Transposing all entries as one row gives their order.
            let whole = [I::new(base), I::new(nnz + base)];
            let source = PatternPtr { rows: 1, offsets: Ptr::new(&raw const whole), ..source };
            if transpose(&source, &PatternPtr { cols: 1, ..target }, Cargo::Positions(order), counters.ptr()).is_err() {
                return super::mixed::<T, T, T>(product);
            }
            threads::for_ranges(nnz, 64, nnz as f32 * 0.5, |range, _| {
                for (to, from) in range.map(|to| (to, order.get(to).get())) {
                    columns.set(to, sources.get(from));
                    values.set(to, a.values.cast::<T>().get(from));
                }
            });
        }
        let (columns, values) = (IndexPtr::new(columns.ptr(), base), values.ptr().cast());
        multiply(SparsePtr { columns, values, entries_stride: batched * nnz, ..sorted })
    }
}
