//! Tests of a whole index array, at the speed at which vectors can be loaded. Each lane keeps the worst that it has
//! seen, and the lanes are judged at the end, so the loop has no branch.

use crate::backend::cpu::simd;
use crate::base::Index;

/// Mark every method `#[inline(always)]`.
pub trait Test: Copy {
    /// How far beyond an index `see` looks.
    const AHEAD: usize = 0;

    /// What a lane keeps after one more index. A lane starts at 0, and is even if the index's position is.
    fn see<I: Index>(self, kept: I, index: I, ahead: I, lane: usize) -> I;

    /// A number whose sign bit is set if a lane that keeps this has seen a bad index.
    #[inline(always)]
    fn verdict<I: Index>(self, kept: I, _lane: usize) -> I {
        kept
    }

    /// Call it inside `simd::widest`.
    #[inline(always)]
    fn holds_for<I: Index>(self, indices: &[I]) -> bool {
        if size_of::<I>() == 4 { scan::<_, _, 16>(self, indices) } else { scan::<_, _, 8>(self, indices) }
    }
}

#[inline(always)]
fn or<I: Index>(kept: I, bits: usize) -> I {
    I::new(kept.get() | bits)
}

/// Negative unless `base <= index <= last`.
#[inline(always)]
fn margins<I: Index>(index: I, base: usize, last: usize) -> usize {
    index.get().wrapping_sub(base) | last.wrapping_sub(index.get())
}

/// No index is below the one before.
#[derive(Clone, Copy)]
pub struct Ascending;

impl Test for Ascending {
    const AHEAD: usize = 1;

    #[inline(always)]
    fn see<I: Index>(self, kept: I, index: I, next: I, _: usize) -> I {
        or(kept, usize::from(next < index).wrapping_neg())
    }
}

/// Every index is from `base` to one of `lasts`: the first at even positions, and the second at odd ones. If they differ,
/// the number of positions is even.
#[derive(Clone, Copy)]
pub struct Within {
    pub base: usize,
    pub lasts: [usize; 2],
}

/// An unsigned maximum takes half the instructions, but many CPUs have one only for 32-bit lanes.
impl Test for Within {
    #[inline(always)]
    fn see<I: Index>(self, kept: I, index: I, _: I, lane: usize) -> I {
        if size_of::<I>() == 4 {
            I::new((kept.get() as u32).max(index.rebased(self.base) as u32) as usize)
        } else {
            or(kept, margins(index, self.base, self.lasts[lane % 2]))
        }
    }

    #[inline(always)]
    fn verdict<I: Index>(self, kept: I, lane: usize) -> I {
        if size_of::<I>() == 4 { I::new(margins(kept, 0, self.lasts[lane % 2] - self.base)) } else { kept }
    }
}

/// No index is above this one.
#[derive(Clone, Copy)]
pub struct AtMost(pub usize);

impl Test for AtMost {
    #[inline(always)]
    fn see<I: Index>(self, kept: I, index: I, _: I, _: usize) -> I {
        kept.max(index)
    }

    #[inline(always)]
    fn verdict<I: Index>(self, kept: I, _lane: usize) -> I {
        I::new(self.0.wrapping_sub(kept.get()))
    }
}

/// `LANES` indices fill a cache line. Plain loops over a constant number of lanes are what the compiler vectorises.
#[inline(always)]
fn scan<T: Test, I: Index, const LANES: usize>(test: T, indices: &[I]) -> bool {
    let (ahead, mut all, mut lanes) = (T::AHEAD, I::new(0), [I::new(0); LANES]);
    let len = indices.len().saturating_sub(ahead);
    if len < LANES {
        for at in 0..len {
            all = or(all, test.verdict(test.see(I::new(0), indices[at], indices[at + ahead], at), at).get());
            simd::keep_rolled();
        }
        return all >= I::new(0);
    }
    macro_rules! see_line {
        ($start:expr) => {
            for (lane, kept) in lanes.iter_mut().enumerate() {
                let (&index, &later) =
                    // SAFETY: every line below starts at or before `len - LANES`.
                    unsafe { (indices.get_unchecked($start + lane), indices.get_unchecked($start + lane + ahead)) };
                *kept = test.see(*kept, index, later, lane);
            }
        };
    }
    // The first and last lines overlap those between, which are aligned if that keeps the even lanes even.
    see_line!(0);
    let mut start = (LANES - indices.as_ptr().addr() / size_of::<I>() % LANES) & !1;
    while start + 4 * LANES < len {
        for line in 0..4 {
            see_line!(start + line * LANES);
        }
        start += 4 * LANES;
        simd::keep_rolled();
    }
    while start + LANES < len {
        see_line!(start);
        start += LANES;
        simd::keep_rolled();
    }
    see_line!(len - LANES);
    for (lane, &kept) in lanes.iter().enumerate() {
        all = or(all, test.verdict(kept, lane).get());
    }
    all >= I::new(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    fn agrees<I: Index>(indices: &[I], base: usize, last: usize) -> bool {
        let within = |index: &I, last: usize| (base as i64..=last as i64).contains(&(*index).into());
        let (pairs, lasts) = (&indices[..indices.len() & !1], [last + 1, last]);
        Within { base, lasts: [last; 2] }.holds_for(indices) == indices.iter().all(|index| within(index, last))
            && AtMost(last).holds_for(indices) == indices.iter().all(|&index| index.into() <= last as i64)
            && Ascending.holds_for(indices) == indices.is_sorted()
            && Within { base, lasts }.holds_for(pairs)
                == pairs.iter().enumerate().all(|(at, index)| within(index, lasts[at % 2]))
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn one_odd_index_is_found_wherever_it_lies(
            len in 1..200usize, skipped in 0..16usize, place: usize, base in 0..2usize,
            odd in prop::sample::select(vec![i32::MIN, -1, 0, 1, 9, 10, i32::MAX]),
        ) {
            let mut narrow = vec![9; skipped + len];
            narrow[skipped + place % len] = odd;
            let wide: Vec<i64> = narrow.iter().map(|&index| index.into()).collect();
            prop_assert!(agrees(&narrow[skipped..], base, 9) && agrees(&wide[skipped..], base, 9));
        }
    }
}
