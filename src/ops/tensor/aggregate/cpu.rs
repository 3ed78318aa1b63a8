//! Aggregation on the CPU, through the loop of the sparse matrix product.

use super::Aggregate;
use super::reduction::{Operands, RowRun};
use crate::backend::cpu::threads::clear_unless;
use crate::base::*;
use crate::ops::tensor::index::IndexTensorRef;
use crate::sparse::partition::{Workload, first_where};
use crate::sparse::{IndexRef, ascends};
use std::{ops::Range, sync::atomic::AtomicBool};

/// Entries that are checked together, just before the loop reads them again from the cache.
const CHECKED_AT_ONCE: usize = 1 << 14;

/// Refuses the first bad offset, or else the first bad index.
pub fn check(indptr: IndexTensorRef<'_>, indices: IndexTensorRef<'_>) -> Result {
    (0..indptr.len - 1).try_for_each(|row| check_row(indptr, row))?;
    indices.check("indices", indptr.get(0)..indptr.get(indptr.len - 1))
}

/// Refuses offsets that decrease or pass the end of `indices`.
fn check_row(indptr: IndexTensorRef<'_>, row: usize) -> Result {
    let (start, end, limit) = (indptr.get(row), indptr.get(row + 1), indptr.limit);
    if start >= limit {
        Err(Error::bad_index("indptr", row, start as i64, 0, limit))
    } else if !(start..limit).contains(&end) {
        Err(Error::bad_index("indptr", row + 1, end as i64, start, limit - start))
    } else {
        Ok(())
    }
}

/// # Safety
/// The tensors are in host memory.
pub unsafe fn aggregate(a: &Aggregate) -> Result {
    // SAFETY: the caller has them in host memory, and `out` was found to overlap neither.
    let (indptr, indices) = unsafe { (a.indptr.view(), a.indices.view()) };
    let (rows, mut copy) = (indptr.len - 1, None);
    let offsets = match indptr.as_array() {
        Some(offsets) => offsets,
        None => {
            let copy = copy.insert(Scratch::<i64>::new(rows + 1)?).filled(0);
            copy.iter_mut().enumerate().for_each(|(row, offset)| *offset = indptr.get(row) as i64);
            IndexRef::new(copy, 0)
        }
    };
    let run = with_float!(a.data_type, T => Ok(RowRun::reduce::<T> as fn(_)))?;
    let reduce = |rows: Range<usize>, are_in_range: bool| {
        for start in a.features.run_offsets() {
            let operands = Operands {
                indices: a.indices,
                x: a.x.shifted(start.input),
                edge_values: a.edge_values.shifted(start.edge),
                out: a.out.shifted(start.out),
                inner: a.features.inner,
                op: a.op,
                reduce: a.reduce,
            };
            // SAFETY: the call's checks have matched the tensors' shapes and type. Both loops below check the offsets of
            // the rows that they pass, say whether their indices are in range, and pass no row twice.
            run(unsafe { RowRun::new(operands, a.data_type.size(), offsets.ptr(), rows.clone(), are_in_range) });
        }
    };
    let ascending =
        if offsets.ptr().is_wide() { ascends(offsets.stored::<i64>()) } else { ascends(offsets.stored::<i32>()) };
    if !ascending || offsets.get(0).max(offsets.get(rows)) >= indptr.limit {
        (0..rows).filter(|&row| check_row(indptr, row).is_ok()).for_each(|row| reduce(row..row + 1, false));
        return check(indptr, indices);
    }
    let (workload, all_good) = (Workload::by_entries(offsets), AtomicBool::new(true));
    let per_entry = 1.0 + (a.features.len() * a.data_type.size()) as f32 / 100.0;
    workload.share(workload.units() as f32 * per_entry, (), |mut rows, (), _| {
        while !rows.is_empty() {
            let start = offsets.get(rows.start);
            let end = rows.start
                + first_where(rows.len(), |count| offsets.get(rows.start + count) - start >= CHECKED_AT_ONCE);
            let good = indices.in_range(start..offsets.get(end));
            clear_unless(&all_good, good);
            reduce(rows.start..end, good);
            rows.start = end;
        }
    });
    if all_good.into_inner() { Ok(()) } else { check(indptr, indices) }
}
