//! An untransposed `A`, where it or the result has few columns. Each column of the result is a sum of those of `A`, which
//! are read in place.

use super::job::Job;
use crate::backend::cpu::simd::lanes::{Available, Lanes, pivot_size};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::ops::dense::factor::Factor;
use crate::sparse::MatPtr;

/// With more columns than these in both, packing `A` repays itself.
const FEW: usize = 8;
/// Runs of rows start at multiples of this, which are whole cache lines.
const STEP: usize = 16;

/// # Safety
/// The job is as its type says.
pub unsafe fn suits<T: Scalar>(job: &Job<T>) -> bool {
    let (MatPtr { rows, cols, .. }, b) = (job.c, job.b.matrix);
    // This loop multiplies `B` by `alpha` first, which must not leave the type's range where the result does not.
    let stays_in_range = |i: usize, j: usize| {
        // SAFETY: these are the elements of `B`.
        let size = pivot_size(unsafe { b.at(i, j).get(0) });
        size == T::Real::ZERO || (size * pivot_size(job.alpha)).is_normal()
    };
    let is_narrow = cols <= 2 || (rows >= 256 && cols.min(b.rows) <= FEW);
    let only_signs = job.alpha == T::ONE || job.alpha == -T::ONE;
    !job.a.is_transposed && is_narrow && (only_signs || (0..cols).all(|j| (0..b.rows).all(|i| stays_in_range(i, j))))
}

/// # Safety
/// The job is as its type says, and `suits` this loop.
pub unsafe fn multiply<T: Scalar>(job: &Job<T>) {
    let (job, MatPtr { rows, cols, .. }, depth) = (*job, job.c, job.a.matrix.cols);
    let nanoseconds = job.nanoseconds();
    // These rows take all their passes together. What several passes read then stays in the caches.
    let run = if cols <= 2 { 16 << 10 } else { ((128 << 10) / depth).clamp(2 << 10, 4 << 10) } / size_of::<T>();
    let run = run.next_multiple_of(STEP);
    // A column that is read in short stretches defeats the prefetcher.
    let least = if threads::would_share(nanoseconds) { rows.div_ceil(threads::count()).min(run) } else { run };
    threads::for_ranges(rows, least.next_multiple_of(STEP), nanoseconds, move |rows, _| {
        for start in rows.clone().step_by(run) {
            let rows = start..rows.end.min(start + run);
            let job = Job { a: job.a.part(rows.clone(), 0..depth), c: job.c.part(rows, 0..cols), ..job };
            // SAFETY: each thread has its own rows of the result.
            with_lanes!(T, 64, |vectors| unsafe {
                for pair in 0..cols / 2 {
                    all_passes::<_, T, 2>(vectors, &job, 2 * pair);
                }
                if cols % 2 == 1 {
                    all_passes::<_, T, 1>(vectors, &job, cols - 1);
                }
            });
        }
    });
}

/// # Safety
/// As for `multiply`. The result has `N` columns from `col` on.
#[inline(always)]
unsafe fn all_passes<V: Lanes<Value = T>, T: Scalar, const N: usize>(vectors: Available<V>, job: &Job<T>, col: usize) {
    let mut done = 0;
    macro_rules! passes {
        ($($width:literal),+) => {
            // Each factor takes a register, and a complex one two.
            $(while const { $width * N * (1 + T::IS_COMPLEX as usize) <= 8 } && job.a.matrix.cols - done >= $width {
                // SAFETY: `A` has that many more columns.
                unsafe { pass::<V, T, $width, N>(vectors, job, done, col) };
                done += $width;
            })+
        };
    }
    passes!(8, 4, 3, 2, 1);
}

/// Adds the multiples of `W` columns of `A`, from `first` on, to the result. The first pass applies `beta`.
///
/// # Safety
/// As for `all_passes`, and `A` has those columns.
#[inline(always)]
unsafe fn pass<V: Lanes<Value = T>, T: Scalar, const W: usize, const N: usize>(
    vectors: Available<V>, job: &Job<T>, first: usize, col: usize,
) {
    let (mut factors, mut from, mut to) = ([[Factor::new(vectors, T::ZERO); N]; W], [Ptr::NULL; W], [Ptr::NULL; N]);
    for k in 0..W {
        from[k] = job.a.matrix.at(0, first + k);
        for j in 0..N {
            // SAFETY: `B` has a row for each column of `A`.
            let b = unsafe { job.b.matrix.at(first + k, col + j).get(0) };
            factors[k][j] = Factor::new(vectors, job.alpha.times(if job.b.is_conjugated { b.conj() } else { b }));
            to[j] = job.c.at(0, col + j);
        }
    }
    let beta = if first == 0 { job.beta } else { T::ONE };
    let (pass, rows, mut row) = (Pass { vectors, factors, from, to }, job.c.rows, 0);
    // SAFETY: all these columns are contiguous, and have `rows` rows.
    unsafe {
        // Two vectors at once hide the latency of each one's chain of additions.
        if beta == T::ONE {
            while row + 2 * V::LANES <= rows {
                pass.add::<2>(T::ONE, row, V::LANES);
                row += 2 * V::LANES;
            }
        }
        while row + V::LANES <= rows {
            pass.add::<1>(beta, row, V::LANES);
            row += V::LANES;
        }
        if row < rows {
            pass.add::<1>(beta, row, (rows - row) % V::LANES);
        }
    }
}

/// `W` columns of `A` and `N` of the result, with the factor for each pair.
struct Pass<V: Lanes, const W: usize, const N: usize> {
    vectors: Available<V>,
    factors: [[Factor<V>; N]; W],
    from: [Ptr<V::Value>; W],
    to: [Ptr<V::Value>; N],
}

impl<V: Lanes<Value = T>, T: Scalar, const W: usize, const N: usize> Pass<V, W, N> {
    /// Updates `R` vectors of so many `lanes` in each column of the result, from `row` on.
    ///
    /// # Safety
    /// All the columns have those rows.
    #[inline(always)]
    unsafe fn add<const R: usize>(&self, beta: T, row: usize, lanes: usize) {
        let (at, mut sums) = (|r: usize| row + r * V::LANES, [[self.vectors.zero(); N]; R]);
        // SAFETY: the caller vouches for these rows.
        unsafe {
            for (r, sums) in sums.iter_mut().enumerate() {
                for (sum, to) in sums.iter_mut().zip(&self.to) {
                    if beta != T::ZERO {
                        let old = V::load(to.at(at(r)), lanes);
                        *sum = if beta == T::ONE { old } else { Factor::new(self.vectors, beta).times(old) };
                    }
                }
            }
            for (factors, from) in self.factors.iter().zip(&self.from) {
                for (r, sums) in sums.iter_mut().enumerate() {
                    let a = V::load(from.at(at(r)), lanes);
                    for (sum, factor) in sums.iter_mut().zip(factors) {
                        *sum = factor.times_plus(a, *sum);
                    }
                }
            }
            for (r, sums) in sums.iter().enumerate() {
                for (sum, to) in sums.iter().zip(&self.to) {
                    sum.store(to.at(at(r)), lanes);
                }
            }
        }
    }
}
