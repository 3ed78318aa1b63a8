//! Moving systems that lie one after another into the lanes of vectors and back, a square of values at a time.

use crate::backend::cpu::simd;
use crate::backend::cpu::simd::lanes::{Available, Lanes, MOST_LANES};
use crate::base::Ptr;
use crate::sparse::MatPtr;

/// How many bytes ahead to prefetch along a system.
const AHEAD: usize = 256;

/// Writes `V::LANES` vectors at `to`, one for each row of `array` from `row` on. Rows past its end are zero, and spare
/// lanes repeat its last column.
///
/// # Safety
/// The array is in host memory, its rows are adjacent, and it has this row and a column. There is room at `to`.
#[inline(always)]
pub unsafe fn into_lanes<V: Lanes>(vectors: Available<V>, array: MatPtr<V::Value>, row: usize, to: Ptr<V>) {
    let MatPtr { values, rows: m, cols, col_stride: stride, .. } = array;
    // Near the end of these systems, the start of the next ones is what comes soon.
    let soon = row + (AHEAD / size_of::<V::Value>()).min(m);
    let soon = values.at(if soon < m { soon } else { soon - m + V::LANES * stride });
    let mut square = [vectors.zero(); MOST_LANES];
    for (lane, vector) in square.iter_mut().enumerate().take(V::LANES) {
        simd::prefetch_far(soon.at(lane * stride));
        // SAFETY: the column and the rows are clamped to the caller's array.
        *vector = unsafe { V::load(values.at(row + lane.min(cols - 1) * stride), V::LANES.min(m - row)) };
    }
    V::transpose(&mut square);
    for (row, vector) in square.iter().enumerate().take(V::LANES) {
        // SAFETY: the caller has made room for `V::LANES` vectors.
        unsafe { to.set(row, *vector) };
    }
}

/// The reverse of `into_lanes`.
///
/// # Safety
/// As for `into_lanes`, which has filled the vectors at `from` before. No other thread uses the array.
#[inline(always)]
pub unsafe fn from_lanes<V: Lanes>(vectors: Available<V>, from: Ptr<V>, array: MatPtr<V::Value>, row: usize) {
    let mut square = [vectors.zero(); MOST_LANES];
    for (row, vector) in square.iter_mut().enumerate().take(V::LANES) {
        // SAFETY: `into_lanes` has written `V::LANES` vectors there.
        *vector = unsafe { from.get(row) };
    }
    V::transpose(&mut square);
    for (lane, vector) in square.iter().enumerate().take(V::LANES) {
        if lane < array.cols {
            // SAFETY: the column and the rows are within the caller's array.
            unsafe { vector.store(array.values.at(row + lane * array.col_stride), V::LANES.min(array.rows - row)) };
        }
    }
}
