//! Copying a dense matrix from one order to the other, in squares of vectors.

use crate::backend::cpu::simd::Stored;
use crate::backend::cpu::simd::lanes::{Lanes, MOST_LANES};
use crate::base::*;
use crate::sparse::MatPtr;
use std::marker::PhantomData;

/// `to = from + beta · to`, where the rows of `from` and the columns of `to` are contiguous. With `stream`, for which
/// `beta` is 0, whole and aligned vectors are written past the caches.
///
/// # Safety
/// Both are in host memory. This thread has the sole use of `to`, which is initialised unless `beta` is 0.
#[inline(never)]
pub unsafe fn reorder<S: Stored>(from: MatPtr<S>, to: MatPtr<S>, beta: S::Wide, stream: bool) {
    assert!((from.rows, from.cols, from.col_stride) == (to.rows, to.cols, 1) && to.row_stride == 1);
    // SAFETY: the shapes agree, and `with_lanes!` gives a vector that this CPU has.
    unsafe { with_lanes!(S::Wide, 64, lanes => squares(lanes, from, to, beta, stream)) }
}

#[inline(always)]
unsafe fn squares<V: Lanes, S: Stored<Wide = V::Value>>(
    _: PhantomData<V>, from: MatPtr<S>, to: MatPtr<S>, beta: V::Value, stream: bool,
) {
    let (from, to) = (MatPtr { col_stride: 1, ..from }, MatPtr { row_stride: 1, ..to });
    for col in (0..from.cols).step_by(V::LANES) {
        for row in (0..from.rows).step_by(V::LANES) {
            let (rows, cols) = (V::LANES.min(from.rows - row), V::LANES.min(from.cols - col));
            let (from, to) =
                (MatPtr { values: from.at(row, col), rows, cols, ..from }, MatPtr { values: to.at(row, col), ..to });
            // SAFETY: the square lies within both matrices.
            unsafe {
                if rows == V::LANES && cols == V::LANES {
                    square::<V, S>(MatPtr { rows: V::LANES, cols: V::LANES, ..from }, to, beta, stream);
                } else {
                    square::<V, S>(from, to, beta, stream);
                }
            }
        }
    }
}

/// `from` has at most `V::LANES` rows and columns, and `to` at least as many as it.
#[inline(always)]
unsafe fn square<V: Lanes, S: Stored<Wide = V::Value>>(from: MatPtr<S>, to: MatPtr<S>, beta: V::Value, stream: bool) {
    // SAFETY: lanes beyond the last row repeat it, and are not stored.
    unsafe {
        let mut square = [V::splat(beta); MOST_LANES];
        for (row, vector) in square[..V::LANES].iter_mut().enumerate() {
            *vector = V::load_stored(from.at(row.min(from.rows - 1), 0), from.cols);
        }
        V::transpose(&mut square);
        for (col, &vector) in square[..V::LANES].iter().enumerate() {
            let place = to.at(0, col);
            if col >= from.cols {
                break;
            } else if beta != V::Value::ZERO {
                V::splat(beta).times_plus(V::load_stored(place, from.rows), vector).store_narrowed(place, from.rows);
            } else if !S::IS_HALF && stream && from.rows == V::LANES && place.addr().is_multiple_of(size_of::<V>()) {
                vector.stream(place.cast());
            } else {
                vector.store_narrowed(place, from.rows);
            }
        }
    }
}
