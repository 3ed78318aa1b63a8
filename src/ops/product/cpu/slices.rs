//! A sliced ELL matrix times a vector. Each row is summed in stored order. Threads divide the slices, and the loops
//! test each offset and index as they come to it, since they must look for padding anyway.

use super::output::{update, update_lanes};
use super::{Job, Tuned, UniformJob, plain::PlainLoops};
use crate::backend::cpu::simd::indexed::{self, EightIndices};
use crate::backend::cpu::simd::{self, Isa, lanes::Available, lanes::Lanes};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::ops::product::Operands;
use crate::ops::product::types::{Number, Widen};
use crate::sparse::{SparseRef, Storage, partition::Workload};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// What a slot costs the tuned loop in the nearest cache, and the plain one.
const NANOSECONDS: [f32; 2] = [0.15, 0.8];
/// The rows that the tuned loop sums at once.
const GROUP: usize = 8;
/// How many slots ahead the matrix is fetched.
const AHEAD: usize = 512;

/// Runs `multiply` on ranges that cover the slices, and gives whether it always gave true.
fn share(a: SparseRef<'_>, nanoseconds: f32, multiply: &(dyn Fn(Range<usize>) -> bool + Sync)) -> bool {
    let valid = &AtomicBool::new(a.entries(0..a.rows).is_some());
    if valid.load(Relaxed) {
        let work = Workload::by_entries(a.row_data()).weighing(1, a.slice_size);
        let cost = work.units() as f32 * nanoseconds;
        work.share(cost, (), move |slices, (), _| threads::clear_unless(valid, multiply(slices)));
    }
    valid.load(Relaxed)
}

/// Calls `visit(rows, positions)` on each slice, and gives whether it always gave true. A bad offset ends the loop.
#[inline(always)]
fn for_slices(
    a: SparseRef<'_>, slices: Range<usize>, mut visit: impl FnMut(Range<usize>, Range<usize>) -> bool,
) -> bool {
    let (offsets, size, rows, nnz) = (a.row_data(), a.slice_size, a.rows, a.nnz);
    let (mut start, mut valid) = (offsets.get(slices.start), true);
    for slice in slices {
        let end = offsets.get(slice + 1);
        if start > end || end > nnz {
            return false;
        }
        valid &= visit(slice * size..rows.min((slice + 1) * size), start..end);
        start = end;
    }
    valid
}

/// Adds the remaining slots of the rows from `row` on to their `sums`, and writes those to `y`. The first row's are at
/// `positions`, a slice's size apart. Gives false if it skipped an index beyond the last column.
///
/// # Safety
/// The positions lie within the matrix, and the rows within one slice, which no other thread has.
#[inline(never)]
unsafe fn finish_rows<A: Widen<T>, B: Widen<T>, T: Number>(
    job: &Job<'_, T, A, B>, row: usize, positions: Range<usize>, sums: &mut [T],
) -> bool {
    // SAFETY: `x` is read only at an index that is tested here.
    simd::vectorized(
        #[inline(always)]
        move || unsafe {
            let (a, x, plain, mut valid) = (job.pattern(), job.b.at(0, 0), PlainLoops::<A, B, T>::new(job), true);
            for first in positions.clone().step_by(a.slice_size) {
                for (at, sum) in (first..positions.end).zip(&mut *sums) {
                    let column = a.columns().get(at);
                    if column < a.cols {
                        *sum = plain.a(at).multiply_add(plain.b(x, column), *sum);
                    } else {
                        valid &= !a.is_beyond_columns(column);
                    }
                }
            }
            (row..).zip(sums).for_each(|(row, sum)| update(job.c.at(row, 0), job.alpha, *sum, job.beta));
            valid
        },
    )
}

fn is_sliced_spmv(of: &Operands) -> bool {
    of.a.layout == Storage::Slices && !of.transposed && of.c.cols == 1 && of.in_column_order()
}

/// Takes any types and indices.
pub fn multiply_plainly<A: Widen<T>, B: Widen<T>, T: Number>(job: &mut Job<'_, T, A, B>) -> bool {
    const AT_ONCE: usize = 64;
    assert!(is_sliced_spmv(job));
    let job = &*job;
    share(job.pattern(), NANOSECONDS[1], &|slices| {
        for_slices(job.pattern(), slices, |rows, Range { start, end }| {
            (0..rows.len()).step_by(AT_ONCE).fold(true, |valid, first| {
                let sums = &mut [T::default(); AT_ONCE][..AT_ONCE.min(rows.len() - first)];
                // SAFETY: `for_slices` has checked the positions, and `share` gives each slice to one thread.
                valid & unsafe { finish_rows(job, rows.start + first, start + first..end, sums) }
            })
        })
    })
}

/// The tuned loop. `compute` makes it, and calls its unsafe methods on checked positions, inside `with_lanes!`.
#[derive(Clone, Copy)]
struct GroupSums<S> {
    columns: Ptr<i32>,
    values: Ptr<S>,
    /// Placed so that stored indices address it.
    x: Ptr<S>,
    /// The stored indices of the first and last column.
    bounds: [i32; 2],
    isa: Isa,
}

impl<S: Tuned> GroupSums<S> {
    /// Asks for the `GROUP` slots at `at`.
    #[inline(always)]
    fn fetch(self, at: usize) {
        simd::prefetch(self.columns.at(at));
        for slot in (0..GROUP).step_by(CACHE_LINE / size_of::<S>()) {
            simd::prefetch(self.values.at(at + slot));
        }
    }

    #[inline(always)]
    unsafe fn collect<V: Lanes<Value = S::Wide>>(self, indices: Ptr<i32>) -> V {
        // SAFETY: `add` gives an index within the bounds for each lane.
        unsafe {
            V::collect_widened(
                #[inline(always)]
                |lane| self.x.at(indexed::for_lane(indices, lane, V::LANES)),
            )
        }
    }

    /// Adds the `GROUP` slots at `at` to their sums. Where it skips one, it raises `highest` to the indices.
    #[inline(always)]
    unsafe fn add<V: Lanes<Value = S::Wide>>(self, at: usize, sums: &mut [V; GROUP], highest: &mut EightIndices) {
        let Self { x, bounds, isa, .. } = self;
        let (columns, values) = (self.columns.at(at), self.values.at(at));
        // SAFETY: the slots lie within the matrix, and `x` is read only at indices within the bounds.
        unsafe {
            macro_rules! add {
                (|$lane:ident, $value:ident| $factors:expr) => {
                    for (vector, sum) in sums[..GROUP / V::LANES].iter_mut().enumerate() {
                        let $lane = vector * V::LANES;
                        let $value = V::load_stored(values.at($lane), V::LANES);
                        let (value, factor): (V, V) = $factors;
                        *sum = value.times_plus(factor, *sum);
                    }
                };
            }
            let indices = EightIndices::new(columns.cast().get(0), isa);
            let present = indices.within(bounds);
            if present != EightIndices::ALL {
                // Padding may hold any value, and `x` too, so both factors are cleared.
                let clamped = indices.clamped(bounds);
                let clamped = simd::opaque(Ptr::new(&raw const clamped));
                add!(|lane, value| (
                    value.only(present >> lane),
                    self.collect::<V>(clamped.at(lane)).only(present >> lane)
                ));
                *highest = highest.max(indices);
            } else if indices.are_consecutive() {
                // As on a diagonal. That is up to 1.35 times as fast on a stencil that fits the caches.
                add!(|lane, value| (value, V::load_stored(x.at(columns.get(0).get() + lane), V::LANES)));
            } else {
                let columns = simd::opaque(self.columns).at(at);
                add!(|lane, value| (value, self.collect(columns.at(lane))));
            }
        }
    }
}

/// # Safety
/// The job suits the tuned loop, and no other thread has one of these slices.
#[inline(always)]
unsafe fn compute<V: Lanes, S: Tuned<Wide = V::Value>>(
    vectors: Available<V>, job: &UniformJob<'_, S>, slices: Range<usize>,
) -> bool {
    let (a, y, alpha, beta) = (job.pattern(), job.c.at::<V::Value>(0, 0), job.alpha, job.beta);
    let (base, size) = (a.columns.base, a.slice_size);
    let loops = GroupSums::<S> {
        columns: a.columns.start.cast(),
        values: a.values.cast(),
        x: job.b.at::<S>(0, 0).rebased(base),
        bounds: [base, (a.cols - 1).min(a.columns.most()) + base].map(i32::new),
        isa: vectors.isa(),
    };
    let mut highest = EightIndices::new([loops.bounds[0]; GROUP], loops.isa);
    let valid = for_slices(
        a,
        slices,
        #[inline(always)]
        |rows, Range { start, end }| {
            // What follows is fetched in order, while the groups stride through this slice.
            let (mut row, mut first, mut fetched, mut valid) = (rows.start, start, end.max(start + AHEAD), true);
            // SAFETY: `for_slices` has checked the positions, and the rows are those of this thread's slice.
            unsafe {
                while row + GROUP <= rows.end {
                    let (mut at, mut sums) = (first, [vectors.zero(); GROUP]);
                    while at + GROUP <= end {
                        loops.fetch(fetched);
                        loops.add(at, &mut sums, &mut highest);
                        (at, fetched) = (at + size, fetched + GROUP);
                    }
                    let sums = &sums[..GROUP / V::LANES];
                    if at >= end {
                        for (i, &sum) in sums.iter().enumerate() {
                            update_lanes(y.at(row + i * V::LANES), V::LANES, alpha, sum, beta);
                        }
                    } else {
                        // The slice ends within its last slot.
                        let mut each = [V::Value::ZERO; GROUP];
                        for (i, sum) in sums.iter().enumerate() {
                            sum.store(Ptr(each.as_mut_ptr()).at(i * V::LANES), V::LANES);
                        }
                        valid &= finish_rows(job, row, at..end, &mut each);
                    }
                    (row, first) = (row + GROUP, first + GROUP);
                }
                if row < rows.end {
                    valid &= finish_rows(job, row, first..end, &mut [V::Value::ZERO; GROUP][..rows.end - row]);
                }
            }
            valid
        },
    );
    valid && highest.within(loops.bounds) == EightIndices::ALL
}

/// Whether the tuned loop takes a product of one type.
#[inline(always)]
pub fn suit(of: &Operands) -> bool {
    is_sliced_spmv(of) && !of.a.columns.is_wide() && of.a.slice_size >= GROUP
}

pub fn multiply<S: Tuned>(job: &mut UniformJob<'_, S>) -> bool {
    assert!(suit(job));
    let job = &*job;
    // SAFETY: the job suits the loop and is borrowed, and `share` gives each slice to one thread.
    share(job.pattern(), NANOSECONDS[0], &|slices| unsafe {
        with_lanes!(S::Wide, 32, |vectors| compute(vectors, job, slices))
    })
}
