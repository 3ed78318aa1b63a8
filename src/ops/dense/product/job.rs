//! A product on the CPU: which loop takes it, and how a long depth is divided among threads.

use super::{columns, inner, packed};
use crate::backend::cpu::simd::{self, microkernel::Tiled};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::ops::dense::{operand::Operand, streaming_time, sums::Pieces};
use crate::sparse::MatPtr;

/// The elements of all the partial results together.
const MOST_SUMS: usize = 1 << 17;

/// A product in host memory, with no side of 0 and an `alpha` that is not zero. Nothing else uses `c`.
#[derive(Clone, Copy)]
pub struct Job<T> {
    pub alpha: T,
    pub a: Operand<T>,
    pub b: Operand<T>,
    pub beta: T,
    pub c: MatPtr<T>,
}

impl<T: Scalar> Job<T> {
    /// Its time on one thread, in a loop that reads the operands in place.
    pub fn nanoseconds(&self) -> f32 {
        let (MatPtr { rows, cols, .. }, depth) = (self.c, self.a.matrix.cols);
        streaming_time::<T>(rows * (depth + cols) + depth * cols + rows * depth * cols / 4)
    }

    /// # Safety
    /// The job is as its type says.
    pub unsafe fn run(&self) -> Result
    where
        T::Real: Tiled,
    {
        // SAFETY: each loop gets only a job that suits it, or pieces of one.
        unsafe {
            if inner::suits(self) {
                self.in_pieces(inner::multiply)
            } else if columns::suits(self) {
                self.in_pieces(columns::multiply)
            } else {
                packed::multiply(self)
            }
        }
    }

    /// A result of few rows cannot be divided among threads, so the depth is, and the pieces' sums are added in order.
    ///
    /// # Safety
    /// `multiply` can take the job, and any piece of its depth.
    unsafe fn in_pieces(&self, multiply: unsafe fn(&Self)) -> Result {
        let (job, MatPtr { rows, cols, .. }, depth) = (*self, self.c, self.a.matrix.cols);
        let least = (8 << 10) / size_of::<T>();
        if depth < 2 * least || rows >= 256 {
            // SAFETY: this is the whole job.
            unsafe { multiply(self) };
            return Ok(());
        }
        let pieces = Pieces::new(depth, least, (MOST_SUMS / (rows * cols)).min(64));
        let pitch = (rows * cols).next_multiple_of(CACHE_LINE / size_of::<T>());
        let room = Scratch::<T>::new(pieces.count() * pitch)?;
        let start = room.ptr();
        let partial = move |piece: usize| MatPtr::new(start.at(piece * pitch), rows, cols, Order::Column, rows);
        // SAFETY: each piece has its own matrix of sums, which it writes whole before they are read.
        unsafe {
            threads::for_ranges(pieces.count(), 1, job.nanoseconds(), move |range, _| {
                for piece in range {
                    let (a, b) = (job.a.part(0..rows, pieces.range(piece)), job.b.part(pieces.range(piece), 0..cols));
                    multiply(&Self { alpha: T::ONE, a, b, beta: T::ZERO, c: partial(piece) });
                }
            });
            let sums = start.slice_mut(rows * cols);
            for piece in 1..pieces.count() {
                let more = partial(piece).values.slice(rows * cols);
                sums.iter_mut().zip(more).for_each(|(sum, &more)| *sum = *sum + more);
            }
            update_all(job.c, job.alpha, partial(0), job.beta);
        }
        Ok(())
    }
}

/// Writes `alpha · sum + beta · old`.
///
/// # Safety
/// The place is in host memory, and no other thread is using it.
#[inline(always)]
pub unsafe fn update<T: Scalar>(place: Ptr<T>, alpha: T, sum: T, beta: T) {
    // SAFETY: the caller vouches for the place, which is not read where it may have no value.
    unsafe {
        let scaled = if alpha == T::ONE { sum } else { alpha.times(sum) };
        let value = match beta {
            _ if beta == T::ZERO => scaled,
            _ if beta == T::ONE => scaled + place.get(0),
            _ => beta.times_plus(place.get(0), scaled),
        };
        place.set(0, value);
    }
}

/// `update` for each element of `c`.
///
/// # Safety
/// As for `update`, and `sums` has the same shape.
pub unsafe fn update_all<T: Scalar>(c: MatPtr<T>, alpha: T, sums: MatPtr<T>, beta: T) {
    simd::vectorized(
        #[inline(always)]
        || {
            for col in 0..c.cols {
                for row in 0..c.rows {
                    // SAFETY: both have this element.
                    unsafe { update(c.at(row, col), alpha, sums.at(row, col).get(0), beta) };
                }
            }
        },
    );
}
