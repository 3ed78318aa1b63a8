//! Counting and collecting, row by row, the elements of a dense matrix that a test keeps.

use crate::backend::cpu::{simd, threads, threads::Cost};
use crate::base::*;
use crate::ops::convert::bits::{WORD, answers, ones};
use crate::sparse::partition::Workload;
use crate::sparse::{CompressedMut, MatRef};
use std::ops::Range;

/// How many rows are scanned together, so that a column-major matrix is read in long runs.
pub const BAND: usize = 512;

pub fn bands(rows: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    rows.clone().step_by(BAND).map(move |first| first..rows.end.min(first + BAND))
}

/// Some `rows` of the matrix as runs of adjacent elements, and whether those are its rows and not its columns.
#[inline(always)]
fn runs<T>(dense: MatRef<'_, T>, rows: Range<usize>) -> (MatRef<'_, T>, bool) {
    let (band, by_rows) = (dense.part(rows, 0..dense.ptr().cols), dense.ptr().col_stride == 1);
    (if by_rows { band } else { band.transposed() }, by_rows)
}

/// Writes how many elements each row of `band` keeps. `keep(element, column, count)` says whether a row that has kept
/// `count` so far keeps this one.
pub fn count<I: Index, T: Copy>(
    dense: MatRef<'_, T>, band: Range<usize>, counts: &mut [I], keep: impl Fn(T, usize, I) -> bool,
) {
    let add = move |count: &mut I, col, element| *count = I::new(count.get() + usize::from(keep(element, col, *count)));
    let (runs, by_rows) = runs(dense, band);
    counts.fill(I::new(0));
    simd::vectorized(
        #[inline(always)]
        move || {
            for run in 0..runs.ptr().rows {
                if by_rows {
                    let mut count = I::new(0);
                    runs.row(run).iter().enumerate().for_each(|(col, &element)| add(&mut count, col, element));
                    counts[run] = count;
                } else {
                    counts.iter_mut().zip(runs.row(run)).for_each(|(count, &element)| add(count, run, element));
                }
            }
        },
    );
}

/// Copies the elements that are kept. The first row that has too many or too few gives the error `miscounted(row)`, and
/// none is written outside its offsets.
pub fn collect<I: Index, J: Index, T: Element>(
    dense: MatRef<'_, T>, target: CompressedMut<'_, I, J, T>, keep: impl Fn(T) -> bool + Copy + Sync,
    miscounted: &(dyn Fn(usize) -> Error + Sync),
) -> Result {
    let (offsets, cost) = (target.offsets, Cost::of_pass(3.0 * super::nanoseconds(dense.ptr())));
    // Few pieces, so that a column-major matrix is read in long runs.
    let work =
        Workload::even(offsets.rows()).in_steps((offsets.rows() / (4 * threads::count()) + 1).next_multiple_of(16));
    work.try_share(cost, target.by_rows(), |rows, (indices, values), _| {
        // The places that each row of a band has left. They would be too large for a small stack.
        let (mut places, start) = (Vec::new(), offsets.start(rows.start));
        places.try_reserve_exact(BAND.min(rows.len()))?;
        for band in bands(rows) {
            places.clear();
            places.extend(offsets.each_row(band.clone()).map(|own| own.start - start..own.end - start));
            let (runs, by_rows) = runs(dense, band.clone());
            let (places, indices, values) = (&mut places[..], &mut *indices, &mut *values);
            let wrong = simd::vectorized(
                #[inline(always)]
                move || {
                    let (values, base, len) = (&mut values[..indices.len()], offsets.base(), runs.ptr().cols);
                    for run in 0..runs.ptr().rows {
                        let elements = Ptr::<T>::new(runs.row(run).as_ptr());
                        for first in (0..len).step_by(WORD) {
                            // SAFETY: the run has `len` elements, and a row's places lie within its piece of the target.
                            unsafe {
                                for i in ones(answers(WORD.min(len - first), |i| keep(elements.get(first + i)))) {
                                    let (row, col) = if by_rows { (run, first + i) } else { (first + i, run) };
                                    let Range { start: place, end } = places[row];
                                    places[row].start = place + 1;
                                    if place < end {
                                        *indices.get_unchecked_mut(place) = J::new(col + base);
                                        *values.get_unchecked_mut(place) = elements.get(first + i);
                                    }
                                }
                            }
                        }
                    }
                    places.iter().position(|own| own.start != own.end)
                },
            );
            wrong.map_or(Ok(()), |row| Err(miscounted(band.start + row)))?;
        }
        Ok(())
    })
}
