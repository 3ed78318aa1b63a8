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
    /// Calls `visit(state, column, element)` on the elements of `band`, each row's in order and with its own state.
    #[inline(always)]
    unsafe fn scan<S>(self, band: Range<usize>, states: &mut [S], visit: impl Fn(&mut S, usize, T)) {
        // SAFETY: the caller's promise that the matrix is in host memory, and has these rows.
        unsafe {
            if self.order == Order::Row {
                for (state, row) in states.iter_mut().zip(band) {
                    self.at(row, 0).slice(self.cols).iter().enumerate().for_each(|(col, &it)| visit(state, col, it));
                }
            } else {
                for col in 0..self.cols {
                    let run = self.at(band.start, col).slice(band.len());
                    states.iter_mut().zip(run).for_each(|(state, &it)| visit(state, col, it));
                }
            }
        }
    }

    /// Adds how many elements each row of `band` keeps to its count. `keep(element, column, count)` says whether a row that has
    /// kept `count` so far keeps this one.
    ///
    /// # Safety
    /// The matrix is in host memory, and has these rows.
    pub unsafe fn count<I: Index>(self, band: Range<usize>, counts: &mut [I], keep: impl Fn(T, usize, I) -> bool) {
        let add = |count: &mut I, col, element| *count = I::new(count.get() + usize::from(keep(element, col, *count)));
        simd::vectorized(
            #[inline(always)]
            // SAFETY: the caller's promise.
            move || unsafe { self.scan(band, counts, add) },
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
        let visit = move |own: &mut Range<usize>, col, element| {
            if keep(element) {
                if own.start < own.end {
                    store(own.start, col, element);
                }
                own.start += 1;
            }
        };
        let mut room = Band::new();
        let places = room.fill(band.clone(), places);
        // SAFETY: the caller's promise.
        unsafe { self.scan(band.clone(), places, visit) };
        places.iter().zip(band).find(|(own, _)| own.start != own.end).map(|(_, row)| row)
    }
}
