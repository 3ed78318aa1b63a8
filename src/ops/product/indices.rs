//! An index array whose width is known only at run time, so that one loop or kernel serves both widths.

use crate::backend::{cpu::simd, cuda::KernelArgument};
use crate::base::{Index, Ptr};
use crate::ops::pattern::{ascends, bounds};
use crate::runtime::Arrays;
use std::ops::Range;

/// `Indices` in `kernels/product/operands.cuh`.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub struct Indices {
    pub start: Ptr<u8>,
    /// The size of one index in bytes: 4 or 8.
    pub width: usize,
    /// What to subtract from a stored index.
    pub base: usize,
}

// SAFETY: `Indices` in kernels.
unsafe impl KernelArgument for Indices {}

impl Indices {
    pub fn new<I: Index>(start: Ptr<I>, base: usize) -> Self {
        Self { start: start.cast(), width: size_of::<I>(), base }
    }

    #[inline(always)]
    pub fn is_wide(self) -> bool {
        self.width == size_of::<i64>()
    }

    /// The array from element `count` on.
    #[inline(always)]
    pub fn at(self, count: usize) -> Self {
        Self { start: self.start.at(count * self.width), ..self }
    }

    /// Element `i`, counted from zero.
    ///
    /// # Safety
    /// It is in host memory.
    #[inline(always)]
    pub unsafe fn get(self, i: usize) -> usize {
        // SAFETY: the caller's promise.
        unsafe {
            if self.is_wide() {
                self.start.cast::<i64>().get(i).rebased(self.base)
            } else {
                self.start.cast::<i32>().get(i).rebased(self.base)
            }
        }
    }

    /// Element `i` as it is stored.
    ///
    /// # Safety
    /// It is in host memory.
    #[inline(always)]
    pub unsafe fn stored(self, i: usize) -> i64 {
        // SAFETY: the conditions are the same.
        unsafe { Self { base: 0, ..self }.get(i) as i64 }
    }

    /// Whether none of `count` elements, `step` apart, is below the one before.
    ///
    /// # Safety
    /// They are in host memory.
    pub unsafe fn ascends(self, count: usize, step: usize) -> bool {
        // SAFETY: the caller's promise.
        unsafe {
            match (step, self.is_wide()) {
                (1, false) => ascends(self.start.cast::<i32>().slice(count)),
                (1, true) => ascends(self.start.cast::<i64>().slice(count)),
                _ => (0..count).map(|i| self.get(i * step)).is_sorted(),
            }
        }
    }

    /// Whether these rows' offsets, the last one's end included, ascend. The first is not negative.
    ///
    /// # Safety
    /// The elements are in host memory.
    #[inline(always)]
    pub unsafe fn ascends_from(self, rows: Range<usize>) -> bool {
        // SAFETY: the caller vouches for one more offset than there are rows.
        unsafe { self.none_negative(rows, 1, |offset, next, _| next | next.wrapping_sub(offset)) }
    }

    /// Whether the elements at `positions`, counted from zero, lie in `0..limit`.
    ///
    /// # Safety
    /// They are in host memory.
    #[inline(always)]
    pub unsafe fn all_below(self, positions: Range<usize>, limit: usize) -> bool {
        let (base, last) = (self.base, self.last_below(limit));
        // SAFETY: only the elements at `positions` are read.
        unsafe { self.none_negative(positions, 0, |index, _, _| index.wrapping_sub(base) | last.wrapping_sub(index)) }
    }

    /// `all_below` for the pairs at `positions`, with a limit for each of a pair's two elements.
    ///
    /// # Safety
    /// They are in host memory.
    #[inline(always)]
    pub unsafe fn pairs_below(self, positions: Range<usize>, limits: [usize; 2]) -> bool {
        let (base, lasts) = (self.base, limits.map(|limit| self.last_below(limit)));
        let margins = |index: usize, _, lane: usize| index.wrapping_sub(base) | lasts[lane % 2].wrapping_sub(index);
        // SAFETY: only the pairs at `positions` are read.
        unsafe { self.none_negative(2 * positions.start..2 * positions.end, 0, margins) }
    }

    /// As `all_below`, but an element may also lie below the base.
    ///
    /// # Safety
    /// They are in host memory.
    #[inline(always)]
    pub unsafe fn none_from(self, positions: Range<usize>, limit: usize) -> bool {
        let last = self.last_below(limit);
        // SAFETY: only the elements at `positions` are read.
        unsafe { self.none_negative(positions, 0, |index, _, _| !index & last.wrapping_sub(index)) }
    }

    /// The largest stored index that, counted from zero, is below `limit`. That is not 0.
    #[inline(always)]
    fn last_below(self, limit: usize) -> usize {
        (limit - 1 + self.base).min(if self.is_wide() { <i64 as Index>::MAX } else { <i32 as Index>::MAX })
    }

    /// Whether `term(element, element that is ahead, lane)`, cut to the width of an index, is nowhere negative. If
    /// `positions` is of even length, its elements at even distances from the start get even lanes.
    #[inline(always)]
    unsafe fn none_negative(
        self, positions: Range<usize>, ahead: usize, term: impl Fn(usize, usize, usize) -> usize,
    ) -> bool {
        let (first, len) = (self.at(positions.start).start, positions.len());
        // SAFETY: `width` says which type the elements have, and the callers above vouch for `ahead` more of them.
        simd::widest(
            #[inline(always)]
            move || unsafe {
                if self.is_wide() {
                    none_negative::<i64, 8>(first.cast(), len, ahead, term)
                } else {
                    none_negative::<i32, 16>(first.cast(), len, ahead, term)
                }
            },
        )
    }

    /// The shortest part of `0..limit` that holds those elements at `positions` that lie in it, counted from zero.
    ///
    /// # Safety
    /// They are in host memory.
    pub unsafe fn span(self, positions: Range<usize>, limit: usize) -> Range<usize> {
        let (first, len) = (self.at(positions.start).start, positions.len());
        // SAFETY: `width` says which type the elements have.
        let bounds = unsafe {
            if self.is_wide() {
                bounds(first.cast::<i64>().slice(len))
            } else {
                bounds(first.cast::<i32>().slice(len)).map(|(low, high)| (low.into(), high.into()))
            }
        };
        let inside = |index: i64| (index.saturating_sub(self.base as i64).max(0) as usize).min(limit - 1);
        bounds.map_or(0..0, |(low, high)| inside(low)..inside(high) + 1)
    }

    pub fn list(&mut self, name: &'static str, len: usize, list: &mut Arrays<'_>) {
        list.indices(name, &mut self.start, len.saturating_mul(self.width));
    }
}

/// The loop of `Indices::none_negative`. Plain loops over a constant number of lanes are what the compiler vectorises.
///
/// # Safety
/// `len + ahead` elements are in host memory.
#[inline(always)]
unsafe fn none_negative<I: Index, const LANES: usize>(
    first: Ptr<I>, len: usize, ahead: usize, term: impl Fn(usize, usize, usize) -> usize,
) -> bool {
    let (mut all, mut lanes, mut start) = (I::new(0), [I::new(0); LANES], 0);
    macro_rules! add {
        ($seen:expr, $at:expr, $lane:expr) => {
            // SAFETY: every position below is less than `len`.
            let (element, later) = unsafe { (first.get($at), first.get($at + ahead)) };
            $seen = I::new($seen.get() | term(element.get(), later.get(), $lane));
        };
    }
    macro_rules! add_vector {
        ($start:expr) => {
            for (lane, seen) in lanes.iter_mut().enumerate() {
                add!(*seen, $start + lane, lane);
            }
        };
    }
    if len < LANES {
        for at in 0..len {
            add!(all, at, at);
            simd::keep_rolled();
        }
        return all >= I::new(0);
    }
    while start + 4 * LANES < len {
        for vector in 0..4 {
            add_vector!(start + vector * LANES);
        }
        start += 4 * LANES;
        simd::keep_rolled();
    }
    while start + LANES < len {
        add_vector!(start);
        start += LANES;
        simd::keep_rolled();
    }
    // The last vector overlaps the one before.
    add_vector!(len - LANES);
    for seen in lanes {
        all = I::new(all.get() | seen.get());
    }
    all >= I::new(0)
}
