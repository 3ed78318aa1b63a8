//! Sums along vectors, in an order that depends only on their length and on the instructions in use.

use crate::backend::cpu::simd::lanes::{Available, Lanes};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::sparse::VecPtr;
use std::ops::Range;

/// Folds `len` elements into `U` sums in turn, so that none waits for its last addition, and then merges those.
/// `add(sum, i, lanes)` takes in `lanes` elements from `i` on. `U` is 1, 2, 4 or 8.
#[inline(always)]
pub fn fold<V: Lanes, S: Copy, const U: usize>(
    _: Available<V>, len: usize, zero: S, add: impl Fn(S, usize, usize) -> S, merge: impl Fn(S, S) -> S,
) -> S {
    const { assert!(U.is_power_of_two() && U <= 8) };
    let (mut sums, mut i) = ([zero; U], 0);
    while i + U * V::LANES <= len {
        for sum in &mut sums {
            *sum = add(*sum, i, V::LANES);
            i += V::LANES;
        }
    }
    for sum in &mut sums[..U - 1] {
        if i + V::LANES <= len {
            *sum = add(*sum, i, V::LANES);
            i += V::LANES;
        }
    }
    if V::LANES > 1 && i < len {
        sums[U - 1] = add(sums[U - 1], i, (len - i) % V::LANES);
    }
    for width in [4, 2, 1] {
        for k in 0..if width < U { width } else { 0 } {
            sums[k] = merge(sums[k], sums[k + width]);
        }
    }
    sums[0]
}

/// The `lanes` elements from `i` on.
///
/// # Safety
/// They are in host memory. With more than one lane, the vector is contiguous.
#[inline(always)]
pub unsafe fn load<V: Lanes>(_: Available<V>, vector: VecPtr<V::Value>, i: usize, lanes: usize) -> V {
    let from = vector.at_lanes::<V>(i);
    // SAFETY: the caller vouches for the elements, and the first argument for the instructions.
    unsafe { if lanes == V::LANES { V::load(from, V::LANES) } else { V::load_row(from, lanes) } }
}

/// The dot product of each of `a`, conjugated if that is asked for, with each of `b`. `U` is as for `fold`.
///
/// # Safety
/// All have `len` elements in host memory. With more than one lane, they are contiguous.
#[inline(always)]
pub unsafe fn dots<V: Lanes<Value = T>, T: Scalar, const M: usize, const N: usize, const U: usize>(
    vectors: Available<V>, a: [VecPtr<T>; M], b: [VecPtr<T>; N], len: usize, conjugate: bool,
) -> [[T; N]; M] {
    // The four products of parts are summed apart, which leaves the signs until last.
    let sums = fold::<V, _, U>(
        vectors,
        len,
        [[[vectors.zero(); 2]; N]; M],
        #[inline(always)]
        |mut sums, i, lanes| {
            let mut right = [vectors.zero(); N];
            // SAFETY: `fold` stays within `len`.
            unsafe {
                for (right, b) in right.iter_mut().zip(b) {
                    *right = load(vectors, b, i, lanes);
                }
                for (sums, a) in sums.iter_mut().zip(a) {
                    let left = load(vectors, a, i, lanes);
                    for ([straight, crossed], right) in sums.iter_mut().zip(right) {
                        *straight = left.times_plus_by_parts(right, *straight);
                        if T::IS_COMPLEX {
                            *crossed = left.times_plus_by_parts(right.crossed(), *crossed);
                        }
                    }
                }
            }
            sums
        },
        #[inline(always)]
        |mut sums, others| {
            for (sum, other) in sums.as_flattened_mut().iter_mut().zip(others.as_flattened()) {
                *sum = [sum[0].plus(other[0]), sum[1].plus(other[1])];
            }
            sums
        },
    );
    let mut results = [[T::ZERO; N]; M];
    for (result, [straight, crossed]) in results.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
        let (straight, crossed) = (straight.sum(), crossed.sum());
        *result = match conjugate {
            _ if !T::IS_COMPLEX => straight,
            true => T::from_parts(straight.re() + straight.im(), crossed.re() - crossed.im()),
            false => T::from_parts(straight.re() - straight.im(), crossed.re() + crossed.im()),
        };
    }
    results
}

/// How a long sum is cut up for threads. The cuts do not depend on how many there are.
#[derive(Clone, Copy)]
pub struct Pieces {
    total: usize,
    each: usize,
}

impl Pieces {
    /// A power of two of them, up to `most`, each of at least `least` elements.
    pub fn new(total: usize, least: usize, most: usize) -> Self {
        let count = 1 << (total / least).clamp(1, most.max(1)).ilog2();
        Self { total, each: total.div_ceil(count).next_multiple_of(64) }
    }

    pub fn count(self) -> usize {
        self.total.div_ceil(self.each)
    }

    pub fn range(self, piece: usize) -> Range<usize> {
        piece * self.each..self.total.min((piece + 1) * self.each)
    }
}

/// Merges, in order, what `of_piece` gives for each piece of `len` `T`s. It reads `vectors` vectors.
#[inline(always)]
pub fn in_pieces<T, S: Copy + Default + Send>(
    len: usize, vectors: usize, of_piece: impl Fn(Range<usize>) -> S + Sync + Copy, merge: impl Fn(S, S) -> S,
) -> S {
    /// Their sums lie on the stack, which may be small.
    const MOST: usize = 64;
    #[inline(never)]
    fn shared<S: Copy + Default + Send>(
        pieces: Pieces, nanoseconds: f32, of_piece: impl Fn(Range<usize>) -> S + Sync, merge: impl Fn(S, S) -> S,
    ) -> S {
        let mut sums = [S::default(); MOST];
        let places = Ptr(sums.as_mut_ptr());
        threads::for_ranges(pieces.count(), 1, nanoseconds, move |range, _| {
            // SAFETY: there are at most `MOST` pieces, and each is in one range.
            range.for_each(|piece| unsafe { places.set(piece, of_piece(pieces.range(piece))) });
        });
        sums[1..pieces.count()].iter().copied().fold(sums[0], merge)
    }
    let least = (64 << 10) / (vectors * size_of::<T>());
    if len < 2 * least {
        return of_piece(0..len);
    }
    shared(Pieces::new(len, least, MOST), super::streaming_time::<T>(vectors * len), of_piece, merge)
}
