//! Counting and collecting, row by row, the elements of a dense matrix that a test keeps.

use super::View;
use crate::backend::cpu::simd;
use crate::base::*;
use std::{mem::MaybeUninit, ops::Range};

/// How many rows are scanned together, so that a column-major matrix is read in long runs.
pub const BAND: usize = 512;

pub fn bands(rows: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    rows.clone().step_by(BAND).map(move |first| first..rows.end.min(first + BAND))
}

/// The bits of a `u32`.
pub const WORD: usize = 32;

/// The answers of `test` below `len`, which is at most `WORD`, as bits. Looping over those takes no branch per answer.
#[inline(always)]
pub fn answers(len: usize, test: impl Fn(usize) -> bool) -> u32 {
    let mut bits = 0;
    // With a constant length, this is a few vector instructions.
    if len == WORD {
        for i in 0..WORD {
            bits |= u32::from(test(i)) << i;
        }
    } else {
        for i in 0..len {
            simd::keep_rolled();
            bits |= u32::from(test(i)) << i;
        }
    }
    bits
}

/// The places of the set bits, from the lowest.
#[inline(always)]
pub fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Room for something of each row in a band.
pub struct Band<S>([MaybeUninit<S>; BAND]);

impl<S> Band<S> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([const { MaybeUninit::uninit() }; BAND])
    }

    #[inline(always)]
    pub fn fill(&mut self, rows: Range<usize>, mut state: impl FnMut(usize) -> S) -> &mut [S] {
        let len = rows.len();
        self.0[..len].iter_mut().zip(rows).for_each(|(place, row)| _ = place.write(state(row)));
        // SAFETY: these were just written.
        unsafe { Ptr(self.0.as_mut_ptr()).cast().slice_mut(len) }
    }
}

impl<T: Copy> View<T> {
    /// Adds how many elements each row of `band` keeps to its count. `keep(element, column, count)` says whether a row that has
    /// kept `count` so far keeps this one.
    ///
    /// # Safety
    /// The matrix is in host memory, and has these rows.
    pub unsafe fn count<I: Index>(self, band: Range<usize>, counts: &mut [I], keep: impl Fn(T, usize, I) -> bool) {
        let add = move |count: &mut I, col, it| *count = I::new(count.get() + usize::from(keep(it, col, *count)));
        simd::vectorized(
            #[inline(always)]
            // SAFETY: the caller's promise.
            move || unsafe {
                if self.order == Order::Row {
                    for (count, row) in counts.iter_mut().zip(band) {
                        self.at(row, 0).slice(self.cols).iter().enumerate().for_each(|(col, &it)| add(count, col, it));
                    }
                } else {
                    for col in 0..self.cols {
                        let run = self.at(band.start, col).slice(band.len());
                        counts.iter_mut().zip(run).for_each(|(count, &it)| add(count, col, it));
                    }
                }
            },
        );
    }

    /// Calls `store(place, column, element)` on the kept elements of `band`, with each row's `places` in turn. Gives
    /// the first row that has too many or too few; none stores outside its own.
    ///
    /// # Safety
    /// As for `count`.
    #[inline(always)]
    pub unsafe fn collect(
        self, band: Range<usize>, places: impl FnMut(usize) -> Range<usize>, keep: impl Fn(T) -> bool,
        store: impl Fn(usize, usize, T),
    ) -> Option<usize> {
        // Together these would be too large for a small stack.
        let (mut nexts, ends): (Vec<_>, Vec<_>) = band.clone().map(places).map(|own| (own.start, own.end)).unzip();
        let (nexts, ends, by_rows) = (&mut nexts[..], &ends[..band.len()], self.order == Order::Row);
        let (runs, len) = View { rows: band.len(), ..self }.runs();
        simd::vectorized(
            #[inline(always)]
            // SAFETY: the caller's promise.
            move || unsafe {
                for run in 0..runs {
                    let elements = self.at(band.start, 0).at(run * self.ld);
                    for first in (0..len).step_by(WORD) {
                        for i in ones(answers(WORD.min(len - first), |i| keep(elements.get(first + i)))) {
                            let (row, col) = if by_rows { (run, first + i) } else { (first + i, run) };
                            let place = nexts[row];
                            nexts[row] = place + 1;
                            if place < ends[row] {
                                store(place, col, elements.get(first + i));
                            }
                        }
                    }
                }
                nexts.iter().zip(ends).position(|(next, end)| next != end).map(|row| band.start + row)
            },
        )
    }
}
