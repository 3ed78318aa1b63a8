//! Aggregation on the CPU, through the row split and the loop of the sparse matrix product.

use super::Aggregate;
use super::reductions::{self, Operands};
use crate::base::*;
use crate::ops::tensor::layout::{EDGE, INPUT, OUT};
use crate::runtime::Operation;
use crate::sparse::IndexPtr;
use crate::sparse::ascends;
use crate::sparse::split;
use std::{
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

type Kernel = unsafe fn(&Operands, IndexPtr, Range<usize>, bool);

/// Entries that are checked together, just before the loop reads them again from the cache.
const CHECKED_AT_ONCE: usize = 1 << 14;

pub unsafe fn aggregate(a: &Aggregate) -> Result {
    let rows = a.rows();
    let kernel = with_number!(a.data_type, T => Ok(reductions::run::<T> as Kernel))?;
    // SAFETY: the caller's promise. Offsets and indices are checked before they are followed.
    unsafe {
        let packed = if a.indptr.is_array() { None } else { Some(Scratch::<i64>::new(rows + 1)?) };
        let offsets = match &packed {
            None => IndexPtr { start: a.indptr.rows.row(0), width: a.indptr.size, base: 0 },
            Some(packed) => {
                (0..=rows).for_each(|row| packed.ptr().set(row, a.indptr.get(row) as i64));
                IndexPtr::new(packed.ptr(), 0)
            }
        };
        let ascending = match offsets.is_wide() {
            true => ascends(offsets.start.cast::<i64>().slice(rows + 1)),
            false => ascends(offsets.start.cast::<i32>().slice(rows + 1)),
        };
        let all_good = AtomicBool::new(ascending && offsets.get(0).max(offsets.get(rows)) < a.indptr.limit);
        if all_good.load(Relaxed) {
            let per_entry = 1.0 + (a.features.len() * a.data_type.size()) as f32 / 100.0;
            split::for_rows(offsets, rows, per_entry, &|mut rows, _| {
                while !rows.is_empty() {
                    let start = offsets.get(rows.start);
                    let is_enough = |count| offsets.get(rows.start + count) - start >= CHECKED_AT_ONCE;
                    let end = rows.start + split::first_where(rows.len(), is_enough);
                    let good = a.indices.in_range(start..offsets.get(end));
                    if !good {
                        all_good.store(false, Relaxed);
                    }
                    reduce(a, kernel, offsets, rows.start..end, good);
                    rows.start = end;
                }
            });
        } else {
            (0..rows)
                .filter(|&row| a.entries(row).is_ok())
                .for_each(|row| reduce(a, kernel, offsets, row..row + 1, false));
        }
        if all_good.into_inner() { Ok(()) } else { a.check() }
    }
}

/// Unless the rows' indices are `trusted`, each is checked, and a bad one is skipped.
unsafe fn reduce(a: &Aggregate, kernel: Kernel, offsets: IndexPtr, rows: Range<usize>, trusted: bool) {
    let inner = a.features.inner;
    for start in a.features.run_offsets() {
        let operands = Operands {
            indices: a.indices,
            x: a.x.shifted(start[INPUT]),
            edge_values: a.edge_values.shifted(start[EDGE]),
            out: a.out.shifted(start[OUT]),
            inner,
            op: a.op,
            reduce: a.reduce,
        };
        // SAFETY: the caller's promise.
        unsafe { kernel(&operands, offsets, rows.clone(), trusted) };
    }
}
