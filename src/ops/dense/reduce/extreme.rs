//! The position of the element with the largest or the smallest size, which for a complex one is `|re| + |im|`.

use super::{Reduction, sums};
use crate::backend::cpu::simd::lanes::{Available, Lanes, MOST_LANES};
use crate::base::*;
use crate::sparse::VecPtr;
use std::{marker::PhantomData, ops::Range};

/// It counts from 1, and the first of equals wins. As in the reference BLAS, a NaN wins only in the first place.
pub struct Extreme<I, const LARGEST: bool>(PhantomData<I>);

/// The best element so far. Its score is its size, negated where the smallest is wanted.
#[derive(Clone, Copy, Default)]
struct Best<R> {
    score: R,
    position: usize,
}

impl<T: Scalar, I: Index, const LARGEST: bool> Reduction<T> for Extreme<I, LARGEST> {
    type Result = I;
    const CUDA: &str = if LARGEST { "Iamax" } else { "Iamin" };

    #[inline(always)]
    unsafe fn of(x: VecPtr<T>, _: VecPtr<T>) -> I {
        let best = sums::in_pieces::<T, _>(
            x.len,
            1,
            #[inline(always)]
            // SAFETY: the caller vouches for `x`, and the range is a part of it that is not empty.
            move |range| unsafe {
                with_lanes_if!(x.is_contiguous() && range.len() >= MOST_LANES, T, |vectors| {
                    search::<_, T, LARGEST>(vectors, x, range.clone())
                })
            },
            |best, later| if later.score > best.score { later } else { best },
        );
        I::new(best.position + 1)
    }
}

/// The score of each of the elements from `i` on, in all its parts.
///
/// # Safety
/// As for `sums::load` of a whole vector.
#[inline(always)]
unsafe fn scores<V: Lanes, const LARGEST: bool>(vectors: Available<V>, x: VecPtr<V::Value>, i: usize) -> V {
    // SAFETY: both functions ask the same.
    let parts = unsafe { sums::load(vectors, x, i, V::LANES) }.abs_by_parts();
    let sizes = if V::Value::IS_COMPLEX { parts.plus(parts.crossed()) } else { parts };
    if LARGEST { sizes } else { sizes.negated() }
}

/// The best of element 0 and those in `range`. The loop keeps only the best block, which is then searched again.
///
/// # Safety
/// `x` is in host memory, and the range is a part of it of at least one `V`. With more than one lane, it is contiguous.
#[inline(always)]
unsafe fn search<V: Lanes<Value = T>, T: Scalar, const LARGEST: bool>(
    vectors: Available<V>, x: VecPtr<T>, range: Range<usize>,
) -> Best<T::Real> {
    const AT_ONCE: usize = 4;
    let (block, last) = (8 * AT_ONCE * V::LANES, range.end - V::LANES);
    // SAFETY: no vector starts after `last`, so all end within the range. `lanes` has room for one.
    unsafe {
        let mut score = scores::<_, LARGEST>(Available::single(), x, 0).sum().re();
        let (mut winner, mut start) = (None, range.start);
        while start < range.end {
            let (end, mut i) = (range.end.min(start + block), start);
            let mut highest = [vectors.splat_part(f32::NEG_INFINITY.into()); AT_ONCE];
            while i + AT_ONCE * V::LANES <= end {
                for highest in &mut highest {
                    *highest = scores::<V, LARGEST>(vectors, x, i).max_by_parts(*highest);
                    i += V::LANES;
                }
            }
            let mut highest = highest[0].max_by_parts(highest[1]).max_by_parts(highest[2].max_by_parts(highest[3]));
            while i < end {
                highest = scores::<V, LARGEST>(vectors, x, i.min(last)).max_by_parts(highest);
                i += V::LANES;
            }
            if highest.first_at_least(vectors.splat_part(score)).is_some() {
                let mut lanes = [T::ZERO; MOST_LANES];
                highest.store(Ptr(lanes.as_mut_ptr()), V::LANES);
                let top = lanes[..V::LANES].iter().fold(score, |top, it| if it.re() > top { it.re() } else { top });
                (score, winner) = (top, if top > score { Some(start) } else { winner });
            }
            start = end;
        }
        let Some(mut i) = winner else { return Best { score, position: 0 } };
        loop {
            i = i.min(last);
            // The block's last vector has it, unless another thread has changed `x`.
            match scores::<V, LARGEST>(vectors, x, i).first_at_least(vectors.splat_part(score)) {
                None if i < last => i += V::LANES,
                lane => return Best { score, position: i + lane.unwrap_or(0) },
            }
        }
    }
}
