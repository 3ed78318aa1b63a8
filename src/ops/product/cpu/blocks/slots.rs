//! An ELL matrix times a vector. Rows go in strips, one slot at a time, so that the arrays are read in long runs.
//! That is 3 to 4 times as fast as the plain loops.

use crate::backend::cpu::simd::{self, lanes::Lanes};
use crate::base::*;
use crate::ops::product::Operands;
use crate::ops::product::cpu::{StackBuffer, Tuned, UniformJob, output::update_column};
use crate::sparse::{SparsePtr, SparseRef, Storage};
use std::{marker::PhantomData, ops::Range};

/// What a slot costs in the nearest cache.
const NANOSECONDS: f32 = 0.2;
pub const STRIP: usize = 1024;
/// The room for a strip's sums, which shortens the strips of the widest values.
const SUMS_BYTES: usize = 8 << 10;

/// One slot of up to `SlotGroup::ROWS` adjacent rows.
pub struct SlotGroup {
    pub position: usize,
    pub row: usize,
    /// A bit for each row in which the slot is not padding. Following these spares a branch on each.
    present: u32,
}

impl SlotGroup {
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

/// Visits all slots of `rows`, each row's in order. The values are `A`s, and the indices `J`s.
#[inline(always)]
pub fn for_groups<A, J: Index>(a: SparseRef<'_>, rows: Range<usize>, mut visit: impl FnMut(SlotGroup)) {
    let (indices, a) = (a.columns().stored::<J>(), *a);
    let (columns, values) = (a.columns.start.cast::<J>(), a.values.cast::<A>());
    let (low, high) = (J::new(a.columns.base), J::new((a.cols - 1 + a.columns.base).min(J::MAX)));
    let present = |columns: &[J]| {
        (0..).zip(columns).fold(0, |bits, (i, &column)| bits | u32::from((low <= column) & (column <= high)) << i)
    };
    for slot in (0..a.nnz / a.rows).map(|slot| slot * a.rows) {
        for row in rows.clone().step_by(SlotGroup::ROWS) {
            let (position, left) = (slot + row, rows.end - row);
            let present = if left >= SlotGroup::ROWS {
                present(&indices[position..][..SlotGroup::ROWS])
            } else {
                present(&indices[position..][..left])
            };
            let next = if slot + a.rows < a.nnz { position + a.rows } else { row + rows.len() };
            (0..size_of::<J>() / 2).for_each(|line| simd::prefetch(columns.at(next).cast::<u8>().at(64 * line)));
            if present != 0 {
                (0..size_of::<A>().div_ceil(2))
                    .for_each(|line| simd::prefetch(values.at(next).cast::<u8>().at(64 * line)));
                visit(SlotGroup { position, row, present });
            }
        }
    }
}

#[inline(always)]
unsafe fn sum_strip<V: Lanes, S: Tuned<Wide = V::Value>>(
    _: PhantomData<V>, pattern: SparseRef<'_>, x: Ptr<S>, rows: Range<usize>, sums: Ptr<V::Value>,
) {
    let a: SparsePtr = *pattern;
    let (x, sums) = (x.rebased(a.columns.base), sums.rebased(rows.start));
    // SAFETY: `for_groups` gives only slots of these rows whose indices name columns, and so elements of `x`.
    unsafe {
        for_groups::<S, i32>(
            pattern,
            rows,
            #[inline(always)]
            |group| {
                let columns = a.columns.start.cast::<i32>().at(group.position);
                let (values, sums) = (a.values.cast::<S>().at(group.position), sums.at(group.row));
                if !group.is_full() {
                    return group.for_each(
                        #[inline(always)]
                        |i| {
                            sums.set(
                                i,
                                V::get_stored(x.at(columns.get(i).get()))
                                    .times_plus(V::get_stored(values.at(i)), sums.get(i)),
                            )
                        },
                    );
                }
                for i in (0..SlotGroup::ROWS / V::LANES).map(|vector| vector * V::LANES) {
                    let factors = V::collect_widened(|lane| x.at(columns.get(i + lane).get()));
                    let sum = factors.times_plus(V::load_stored(values.at(i), V::LANES), V::load(sums.at(i), V::LANES));
                    sum.store(sums.at(i), V::LANES);
                }
            },
        );
    }
}

/// Whether A is ELL with narrow indices, and B and C are contiguous vectors.
pub fn suit(of: &Operands) -> bool {
    let is_ell = of.a.layout == Storage::Slots && of.block.area() == 1 && !of.a.columns.is_wide();
    is_ell && of.c.cols == 1 && of.in_column_order()
}

pub fn multiply<S: Tuned<Wide = T>, T: Scalar>(job: &mut UniformJob<'_, S>) -> bool {
    assert!(suit(job));
    job.share_rows(NANOSECONDS, |mut rows| {
        let ((job, range), mut buffer) = (rows.parts(), StackBuffer::<SUMS_BYTES>::new());
        let (a, x, len) = (job.pattern(), job.b.at::<S>(0, 0), STRIP.min(SUMS_BYTES / size_of::<T>()));
        for strip in range.clone().step_by(len).map(|first| first..range.end.min(first + len)) {
            let sums = buffer.zeroed::<T>(strip.len());
            // SAFETY: the job suits `sum_strip`, there is a sum for each row, and this CPU has the vector.
            unsafe { with_lanes!(T, 64, lanes => sum_strip(lanes, a, x, strip.clone(), Ptr(sums.as_mut_ptr()))) };
            update_column(rows.output(strip), job.alpha, sums, job.beta);
        }
    })
}
