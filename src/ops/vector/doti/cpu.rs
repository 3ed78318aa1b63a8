//! The dot product on the CPU. The entries are cut into pieces by their number, and the pieces' sums added in order.

use super::Term;
use crate::backend::cpu::simd::Isa;
use crate::backend::cpu::threads::{self, Cost};
use crate::base::*;
use crate::ops::vector::spread::{AHEAD, FEW, IndexSpread};
use crate::sparse::{Unchecked, VectorPairRef};

/// Their sums lie on the stack, which may be small.
const MOST_PIECES: usize = 128;
const STEP: usize = 16;

/// The sum over the entries whose indices are good, and the refusal of the first that is not.
#[inline(always)]
pub fn dot<T: Term<S>, S, I: Index>(pair: VectorPairRef<'_, T, I, Unchecked>) -> (T::Partial, Result) {
    if pair.nnz() < FEW
        && let Some(pair) = pair.in_range()
    {
        return (sum(pair, false), Ok(()));
    }
    // A copy, so that the short path need not keep the view in memory.
    in_pieces(&{ pair })
}

#[inline(never)]
fn in_pieces<T: Term<S>, S, I: Index>(&pair: &VectorPairRef<'_, T, I, Unchecked>) -> (T::Partial, Result) {
    // A power of two divides evenly among the usual numbers of threads.
    let count = (1 << (pair.nnz() / (FEW / 2)).max(1).ilog2()).min(MOST_PIECES);
    let len = pair.nnz().div_ceil(count).next_multiple_of(STEP);
    let mut sums = [T::Partial::default(); MOST_PIECES];
    let sums = &mut sums[..pair.nnz().div_ceil(len)];
    let spread = IndexSpread::sample(pair.indices(), size_of::<T>());
    // Scattered loads are slow enough to be worth sharing sooner.
    let cost = Cost::from(spread.nanoseconds).shared_if(spread.is_worth_sharing() || !spread.ordered);
    let (shared, far) = (Ptr(sums.as_mut_ptr()), spread.is_far);
    let all_good = threads::all_ranges(pair.nnz(), len, cost, move |range| {
        let mut all_good = true;
        for start in range.clone().step_by(len) {
            let piece = pair.part(start..range.end.min(start + len));
            let good = piece.in_range();
            all_good &= good.is_some();
            let sum = good.map_or_else(|| sum_of_good(piece), |good| sum(good, far));
            // SAFETY: ranges start at multiples of `len`, so each piece has its own place among the sums.
            unsafe { shared.set(start / len, sum) };
        }
        all_good
    });
    let total = sums.iter().copied().fold(T::Partial::default(), T::merge);
    (total, if all_good { Ok(()) } else { pair.check_indices().map(drop) })
}

#[cold]
#[inline(never)]
fn sum_of_good<T: Term<S>, S, I: Index>(pair: VectorPairRef<'_, T, I, Unchecked>) -> T::Partial {
    pair.good_entries().fold(T::Partial::default(), |sum, (&x, &y)| T::add_product(sum, x, y, Isa::PORTABLE))
}

/// With `far`, the elements of `y` are asked for early.
#[inline(always)]
fn sum<T: Term<S>, S, I: Index>(pair: VectorPairRef<'_, T, I>, far: bool) -> T::Partial {
    pair.vectorized(
        #[inline(always)]
        move |mut rest, isa| {
            let mut sums = [T::Partial::default(); STEP];
            // Few entries do not repay merging many sums.
            if rest.nnz() >= 4 * STEP {
                while rest.nnz() >= STEP {
                    if far {
                        rest.prefetch::<STEP>(AHEAD);
                    }
                    add::<T, S, I, STEP>(&mut sums, T::LANES, &mut rest, isa);
                }
                // Left to see the merging, the compiler narrows the loop's vectors to suit its last step.
                sums = std::hint::black_box(sums);
                merge::<T, S>(&mut sums, T::LANES, 4);
            }
            while rest.nnz() >= 4 {
                add::<T, S, I, 4>(&mut sums, 4, &mut rest, isa);
            }
            merge::<T, S>(&mut sums, 4, 1);
            for _ in 0..3 {
                if rest.nnz() > 0 {
                    add::<T, S, I, 1>(&mut sums, 1, &mut rest, isa);
                }
            }
            sums[0]
        },
    )
}

/// Takes `N` entries off `rest`, and adds them to the first `count` sums in turn.
#[inline(always)]
fn add<T: Term<S>, S, I: Index, const N: usize>(
    sums: &mut [T::Partial; STEP], count: usize, rest: &mut VectorPairRef<'_, T, I>, isa: Isa,
) {
    for (k, (&x, &y)) in rest.entries::<N>().into_iter().enumerate() {
        sums[k % count] = T::add_product(sums[k % count], x, y, isa);
    }
    *rest = rest.skip(N);
}

/// Folds the first `from` sums into the first `to`. Both are powers of two.
#[inline(always)]
fn merge<T: Term<S>, S>(sums: &mut [T::Partial; STEP], from: usize, to: usize) {
    for width in [8, 4, 2, 1] {
        for k in 0..if (to..from).contains(&width) { width } else { 0 } {
            sums[k] = T::merge(sums[k], sums[k + width]);
        }
    }
}
