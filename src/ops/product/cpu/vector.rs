//! A CSR matrix times a vector of the output's type. Unless they are the result as they stand, the sums of many rows
//! are set aside, and then go to `y` as vectors.

use super::dots::{Dots, sum_products};
use super::{Job, Room, checked};
use crate::backend::cpu::simd::lanes::Lanes;
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::product::types::{Number, Widen};
use crate::sparse::IndexPtr;
use crate::sparse::split;
use std::{any::TypeId, marker::PhantomData, ops::Range};

/// What an entry costs in the nearest cache.
const NANOSECONDS: f32 = 0.11;
/// The room for the sums that are set aside.
const ASIDE_BYTES: usize = 2 << 10;
/// The room for converted values or for products, which must stay in the nearest cache.
const STAGE_BYTES: usize = 8 << 10;

/// Copies the values at some positions of a job's matrix, as its loops want them.
type Convert<T> = unsafe fn(&Job<T>, Range<usize>, Ptr<T>);

unsafe fn convert<A: Widen<T>, T: Number>(job: &Job<T>, positions: Range<usize>, to: Ptr<T>) {
    // SAFETY: the caller's promise.
    let (from, to) = unsafe {
        (job.of.a.values.cast::<A>().at(positions.start).slice(positions.len()), to.slice_mut(positions.len()))
    };
    let conjugate = job.of.conjugate_a;
    simd::vectorized(
        #[inline(always)]
        move || {
            for (to, from) in to.iter_mut().zip(from) {
                *to = if conjugate { from.widen().conjugate() } else { from.widen() };
            }
        },
    );
}

/// # Safety
/// The job's arrays are in host memory, and its vectors have unit strides.
pub unsafe fn multiply<A: Widen<T>, T: Scalar>(job: &Job<T>) -> bool {
    let as_stored = TypeId::of::<A>() == TypeId::of::<T>() && !(T::IS_COMPLEX && job.of.conjugate_a);
    let convert = (!as_stored).then_some((convert::<A, T> as Convert<T>, size_of::<A>()));
    // SAFETY: the caller's promise.
    unsafe { if job.of.a.columns.is_wide() { share::<T, i64>(job, convert) } else { share::<T, i32>(job, convert) } }
}

#[derive(Clone, Copy)]
struct Kernel<T, J> {
    job: Job<T>,
    dots: Dots<T, J>,
    convert: Option<Convert<T>>,
    /// Whether to form all products first, and then sum them by rows.
    ragged: bool,
}

impl<T: Scalar, J: Index> Kernel<T, J> {
    /// Writes the sums of `rows`. Each depends on its row alone.
    #[inline(always)]
    unsafe fn sum(&self, rows: Range<usize>, sums: Ptr<T>) {
        let offsets = self.job.of.a.row_data.at(rows.start);
        // SAFETY: the caller's promise.
        unsafe {
            if self.ragged || self.convert.is_some() {
                self.sum_in_stages(offsets, rows.len(), sums);
            } else {
                self.dots.of_rows(offsets, rows.len(), sums);
            }
        }
    }

    /// Takes as many rows at a time as the stage holds, and a longer row in parts.
    #[inline(never)]
    unsafe fn sum_in_stages(&self, offsets: IndexPtr, count: usize, sums: Ptr<T>) {
        let mut storage = Room::<u8, STAGE_BYTES>::new();
        let (stage, room) = (storage.ptr().cast::<T>(), STAGE_BYTES / size_of::<T>());
        // SAFETY: the caller's promise; the stage has room for what it is given.
        unsafe {
            let sum = |offsets: IndexPtr, count: usize, ragged: bool, sums: Ptr<T>| {
                let (positions, mut dots) = (offsets.get(0)..offsets.get(count), self.dots);
                if let Some(convert) = self.convert {
                    convert(&self.job, positions.clone(), stage);
                    dots.values = stage.rebased(positions.start);
                }
                if ragged {
                    dots.of_entries(positions, stage);
                    sum_products(offsets, count, stage, sums);
                } else {
                    dots.of_rows(offsets, count, sums);
                }
            };
            let mut row = 0;
            while row < count {
                let (start, mut rows) = (offsets.get(row), count - row);
                while rows > 1 && offsets.get(row + rows) - start > room {
                    rows = 1 << (rows - 1).ilog2();
                }
                let end = offsets.get(row + rows);
                if end - start <= room {
                    sum(offsets.at(row), rows, self.ragged, sums.at(row));
                } else {
                    let parts = (start..end).step_by(room).map(|at| {
                        let (ends, mut part) = ([at as i64, end.min(at + room) as i64], T::ZERO);
                        sum(IndexPtr::new(Ptr::<i64>::new(&raw const ends), 0), 1, false, Ptr(&raw mut part));
                        part
                    });
                    sums.set(row, parts.fold(T::ZERO, T::plus));
                }
                row += rows;
            }
        }
    }
}

/// A conversion comes with the size of the stored values.
unsafe fn share<T: Scalar, J: Index>(job: &Job<T>, convert: Option<(Convert<T>, usize)>) -> bool {
    let (a, mut dots) = (&job.of.a, Dots::<T, J>::new(&job.of.a, job.of.b.values.cast()));
    if let Some((_, size)) = convert {
        dots.fetched = (a.values.at(STAGE_BYTES / size_of::<T>() * size), size);
    }
    let convert = convert.map(|(convert, _)| convert);
    // SAFETY: the kernel gets only rows that have been checked, and no more than there is room for. Threads write
    // different rows.
    unsafe {
        let kernel = Kernel { job: *job, dots, convert, ragged: split::is_ragged(a.row_data, a.rows) };
        let total = split::work_before(a.row_data, a.rows);
        let nanoseconds = total as f32 * if T::IS_COMPLEX { 2.0 * NANOSECONDS } else { NANOSECONDS };
        threads::all_ranges(total, 1, nanoseconds, move |work| {
            let (job, mut storage) = (&kernel.job, Room::<u8, ASIDE_BYTES>::new());
            let (aside, most) = (storage.ptr().cast::<T>(), ASIDE_BYTES / size_of::<T>());
            checked::on_rows(&job.of, split::share(job.of.a.row_data, job.of.a.rows, work, total), &|rows| {
                if job.alpha == T::ONE && job.beta == T::ZERO {
                    return kernel.sum(rows.clone(), job.of.c.at(rows.start, 0));
                }
                for part in rows.clone().step_by(most).map(|first| first..rows.end.min(first + most)) {
                    kernel.sum(part.clone(), aside);
                    finish(job, part.start, part.len(), aside);
                }
            })
        })
    }
}

/// Takes the sums of `count` rows from `first` on into `y`.
#[inline(never)]
pub unsafe fn finish<T: Scalar>(job: &Job<T>, first: usize, count: usize, sums: Ptr<T>) {
    #[inline(always)]
    unsafe fn run<V: Lanes>(
        _: PhantomData<V>, y: Ptr<V::Value>, count: usize, sums: Ptr<V::Value>, [alpha, beta]: [V::Value; 2],
    ) {
        let whole = count - count % V::LANES;
        // SAFETY: the caller's promise.
        unsafe {
            for i in (0..whole / V::LANES).map(|vector| vector * V::LANES) {
                super::update_lanes(y.at(i), V::LANES, alpha, V::load(sums.at(i), V::LANES), beta);
            }
            if whole < count {
                super::update_lanes(y.at(whole), count - whole, alpha, V::load(sums.at(whole), count - whole), beta);
            }
        }
    }
    // SAFETY: the caller's promise.
    unsafe { with_lanes!(T, 64, lanes => run(lanes, job.of.c.at(first, 0), count, sums, [job.alpha, job.beta])) }
}
