//! Gaussian elimination on a band of `K` diagonals on each side, with one system in each lane of a vector.
//!
//! A system is set between `K` rows of the identity above and below, so its first and last steps are like the rest.
//! Step `i` takes in row `i` and finishes row `i − K` of the upper factor, divided by minus its pivot.

use super::MOST_ARRAYS;
use crate::backend::cpu::simd::lanes::{Available, Lanes};
use crate::base::{Ptr, Scalar};
use std::ops::Range;

/// `2K + 1` entries from the pivot's column on, and then the right-hand side.
type BandRow<V> = [V; MOST_ARRAYS];

/// The `K` rows that have been taken in and are not finished. Going back, the first holds minus the latest unknowns.
pub type Window<V> = [BandRow<V>; 2];

/// Where a vector of systems has its rows: row `i` of array `a` is at `starts[a].at(i * step)`.
#[derive(Clone, Copy)]
pub struct LaneRows<T> {
    pub starts: [Ptr<T>; MOST_ARRAYS],
    pub step: usize,
    pub lanes: usize,
}

pub struct Band<const K: usize, const PIVOT: bool>;

impl<const K: usize, const PIVOT: bool> Band<K, PIVOT> {
    /// The place of the right-hand side in a row.
    pub const SIDE: usize = 2 * K + 1;
    /// The factor's diagonals above the main one. Exchanging rows doubles them.
    const UPPER: usize = if PIVOT { 2 * K } else { K };
    /// Vectors in a finished row.
    pub const KEPT: usize = Self::UPPER + 1;

    /// Vectors in the factor of `m` rows.
    pub fn factor_len(m: usize) -> usize {
        (m + K) * Self::KEPT
    }

    #[inline(always)]
    pub fn first_window<V: Lanes>(vectors: Available<V>) -> Window<V> {
        let (mut window, one) = ([[vectors.zero(); MOST_ARRAYS]; 2], vectors.splat(Scalar::ONE));
        (window[0][0], window[1][1]) = (one, one);
        window
    }

    /// Row `i` of `m`, without the entries that lie outside the matrix.
    ///
    /// # Safety
    /// If `i` is below `m`, the source has that row in host memory.
    #[inline(always)]
    unsafe fn row<V: Lanes>(vectors: Available<V>, source: &LaneRows<V::Value>, i: usize, m: usize) -> BandRow<V> {
        let mut row = [vectors.zero(); MOST_ARRAYS];
        if i >= m {
            row[K] = vectors.splat(Scalar::ONE);
            return row;
        }
        for (a, entry) in row.iter_mut().enumerate().take(Self::SIDE + 1) {
            if a == K || a == Self::SIDE || (a < K && i + a >= K) || (a > K && i + a < m + K) {
                // SAFETY: `i` is below `m`, so the caller has vouched for this row.
                *entry = unsafe { V::load(source.starts[a].at(i * source.step), source.lanes) };
            }
        }
        row
    }

    /// Takes `steps`, of which there are `m + K` in all. Step `i` leaves its finished row at `factor.at(i * pitch)`.
    ///
    /// # Safety
    /// The source has the rows of these steps that are below `m`, and the factor has room for their results.
    #[inline(always)]
    pub unsafe fn eliminate<V: Lanes>(
        vectors: Available<V>, window: &mut Window<V>, source: &LaneRows<V::Value>, steps: Range<usize>, m: usize,
        factor: Ptr<V>, pitch: usize,
    ) {
        let mut rows = [[vectors.zero(); MOST_ARRAYS]; 3];
        Self::carry(window, &mut rows);
        for i in steps {
            // SAFETY: `i` is one of the steps whose rows the caller has vouched for.
            rows[K] = unsafe { Self::row(vectors, source, i, m) };
            for r in 1..if PIVOT { K + 1 } else { 1 } {
                let (best, other) = (rows[0], rows[r]);
                for a in 0..Self::SIDE + 1 {
                    rows[0][a] = other[0].if_larger(best[0], other[a], best[a]);
                    rows[r][a] = other[0].if_larger(best[0], best[a], other[a]);
                }
            }
            let (top, divisor) = (rows[0], rows[0][0].negated());
            // Multiples of the row as it stands round less than multiples of the divided row would.
            for r in 0..K {
                let below = rows[r + 1];
                let multiple = below[0].over(divisor);
                for a in 1..Self::SIDE {
                    rows[r][a - 1] = if a <= Self::UPPER { multiple.times_plus(top[a], below[a]) } else { below[a] };
                }
                rows[r][2 * K] = vectors.zero();
                rows[r][Self::SIDE] = multiple.times_plus(top[Self::SIDE], below[Self::SIDE]);
            }
            for kept in 0..Self::KEPT {
                let a = if kept < Self::UPPER { kept + 1 } else { Self::SIDE };
                // SAFETY: the caller has made room for the `KEPT` results of each step.
                unsafe { factor.set(i * pitch + kept, top[a].over(divisor)) };
            }
        }
        Self::carry(&rows, window);
    }

    /// Copies the unfinished rows, less their last entries, which are zero.
    #[inline(always)]
    fn carry<V: Copy>(from: &[BandRow<V>], to: &mut [BandRow<V>]) {
        for r in 0..K {
            for a in 0..Self::SIDE + 1 {
                if a != 2 * K {
                    to[r][a] = from[r][a];
                }
            }
        }
    }

    /// Writes the unknowns of `rows`, from the last to the first, over the right-hand side. `later` holds minus those
    /// that follow, and is zero at the system's end.
    ///
    /// # Safety
    /// `eliminate` has filled the factor, and the target has these rows in host memory that no other thread uses.
    #[inline(always)]
    pub unsafe fn substitute<V: Lanes>(
        later: &mut BandRow<V>, target: &LaneRows<V::Value>, rows: Range<usize>, factor: Ptr<V>, pitch: usize,
    ) {
        // SAFETY: row `i` is finished by step `i + K`, which the caller has taken, and is one of the target's.
        unsafe {
            let mut known = *later;
            for i in rows.rev() {
                let finished = factor.at((i + K) * pitch);
                let mut sum = finished.get(Self::UPPER);
                for a in (0..Self::UPPER).rev() {
                    sum = finished.get(a).times_plus(known[a], sum);
                    known[a + 1] = known[a];
                }
                known[0] = sum;
                sum.negated().store(target.starts[Self::SIDE].at(i * target.step), target.lanes);
            }
            later[..Self::UPPER].copy_from_slice(&known[..Self::UPPER]);
        }
    }
}
