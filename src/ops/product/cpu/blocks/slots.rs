//! An ELL matrix times a vector. Rows go in strips, one slot at a time, so that the arrays are read in long runs.

use super::super::{Job, Room, vector::finish};
use crate::backend::cpu::simd;
use crate::backend::cpu::simd::lanes::Lanes;
use crate::base::*;
use crate::sparse::SparsePtr;
use std::{marker::PhantomData, ops::Range};

/// What a slot costs in the nearest cache.
const NANOSECONDS: f32 = 0.2;
pub const STRIP: usize = 1024;
/// The room for a strip's sums, which shortens the strips of the widest values.
const SUMS_BYTES: usize = 8 << 10;

/// One slot of up to `Group::ROWS` adjacent rows.
pub struct Group {
    pub position: usize,
    pub row: usize,
    /// A bit for each row in which the slot is not padding. Following these spares a branch on each.
    present: u32,
}

impl Group {
    const ROWS: usize = u32::BITS as usize;

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.present == u32::MAX
    }

    /// Visits the rows that have an entry, counted from the first.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        let mut left = self.present;
        while left != 0 {
            visit(left.trailing_zeros() as usize);
            left &= left - 1;
        }
    }
}

/// Visits all slots of `rows`, each row's in order. The values are `A`s.
///
/// # Safety
/// The indices are in host memory, and are `J`s.
#[inline(always)]
pub unsafe fn for_groups<A, J: Index>(a: &SparsePtr, rows: Range<usize>, mut visit: impl FnMut(Group)) {
    let (columns, values) = (a.columns.start.cast::<J>(), a.values.cast::<A>());
    let (low, high) = (J::new(a.columns.base), J::new((a.cols - 1 + a.columns.base).min(J::MAX)));
    let present = |columns: &[J]| {
        (0..).zip(columns).fold(0, |bits, (i, &column)| bits | u32::from((low <= column) & (column <= high)) << i)
    };
    for slot in (0..a.nnz / a.rows).map(|slot| slot * a.rows) {
        for row in rows.clone().step_by(Group::ROWS) {
            let (position, left) = (slot + row, rows.end - row);
            // SAFETY: the caller's promise.
            let present = unsafe {
                if left >= Group::ROWS {
                    present(columns.at(position).slice(Group::ROWS))
                } else {
                    present(columns.at(position).slice(left))
                }
            };
            let next = if slot + a.rows < a.nnz { position + a.rows } else { row + rows.len() };
            (0..size_of::<J>() / 2).for_each(|line| simd::prefetch(columns.at(next).cast::<u8>().at(64 * line)));
            if present != 0 {
                (0..size_of::<A>().div_ceil(2))
                    .for_each(|line| simd::prefetch(values.at(next).cast::<u8>().at(64 * line)));
                visit(Group { position, row, present });
            }
        }
    }
}

#[inline(always)]
unsafe fn sum_strip<V: Lanes>(
    _: PhantomData<V>, a: SparsePtr, x: Ptr<V::Value>, rows: Range<usize>, sums: Ptr<V::Value>,
) {
    let (x, sums) = (x.rebased(a.columns.base), sums.rebased(rows.start));
    // SAFETY: the caller's promise; `x` is read only at columns within the matrix.
    unsafe {
        for_groups::<V::Value, i32>(
            &a,
            rows,
            #[inline(always)]
            |group| {
                let columns = a.columns.start.cast::<i32>().at(group.position);
                let (values, sums) = (a.values.cast::<V::Value>().at(group.position), sums.at(group.row));
                if !group.is_full() {
                    return group.for_each(
                        #[inline(always)]
                        |i| sums.set(i, x.get(columns.get(i).get()).times_plus(values.get(i), sums.get(i))),
                    );
                }
                macro_rules! add {
                    (|$i:ident| $factors:expr) => {
                        for $i in (0..Group::ROWS / V::LANES).map(|vector| vector * V::LANES) {
                            let sum =
                                $factors.times_plus(V::load(values.at($i), V::LANES), V::load(sums.at($i), V::LANES));
                            sum.store(sums.at($i), V::LANES);
                        }
                    };
                }
                // In a banded matrix, adjacent rows have adjacent columns.
                let first = columns.get(0);
                let gaps =
                    (0..).zip(columns.slice(Group::ROWS)).fold(0, |gaps, (i, column)| gaps | (column - i) ^ first);
                if gaps == 0 {
                    add!(|i| V::load(x.at(first.get() + i), V::LANES));
                } else {
                    add!(|i| V::collect(|lane| x.at(columns.get(i + lane).get())));
                }
            },
        );
    }
}

/// # Safety
/// The job's arrays are in host memory, its indices are narrow, and its vectors have unit strides.
pub unsafe fn multiply<T: Scalar>(job: &Job<T>) -> bool {
    // SAFETY: the caller's promise; threads write different rows.
    unsafe {
        super::for_rows(&job.of, NANOSECONDS, &|rows| {
            let mut storage = Room::<u8, SUMS_BYTES>::new();
            let (sums, strip) = (storage.ptr().cast::<T>(), STRIP.min(SUMS_BYTES / size_of::<T>()));
            for first in rows.clone().step_by(strip) {
                let count = strip.min(rows.end - first);
                sums.0.write_bytes(0, count);
                let (a, x) = (job.of.a, job.of.b.values.cast());
                with_lanes!(T, 64, lanes => sum_strip(lanes, a, x, first..first + count, sums));
                finish(job, first, count, sums);
            }
        })
    }
}
