//! Copying a dense matrix from one order to the other, in squares of vectors.

use crate::backend::cpu::simd::lanes::{Lanes, MOST_LANES};
use crate::base::*;
use std::marker::PhantomData;

/// Lines `ld` apart, which keep `beta` times what they hold.
#[derive(Clone, Copy)]
pub struct Target<T> {
    pub values: Ptr<T>,
    pub ld: usize,
    pub beta: T,
    /// Whether whole, aligned vectors may be streamed. Then `beta` is 0.
    pub stream: bool,
}

/// Adds the transpose of `count` lines of `len` elements, `ld` apart, to the target.
///
/// # Safety
/// Both are in host memory.
#[inline(never)]
pub unsafe fn transpose<T: Scalar>(from: Ptr<T>, ld: usize, count: usize, len: usize, to: Target<T>) {
    #[inline(always)]
    unsafe fn square<V: Lanes>(from: Ptr<V::Value>, ld: usize, count: usize, len: usize, to: Target<V::Value>) {
        // SAFETY: the caller's promise; lanes beyond the last line repeat it, and are not stored.
        unsafe {
            let mut square = [V::splat(to.beta); MOST_LANES];
            for (line, vector) in square[..V::LANES].iter_mut().enumerate() {
                *vector = V::load(from.at(line.min(count - 1) * ld), len);
            }
            V::transpose(&mut square);
            for (line, &vector) in square[..V::LANES].iter().enumerate() {
                let place = to.values.at(line * to.ld);
                if line >= len {
                    break;
                } else if to.beta != V::Value::ZERO {
                    V::splat(to.beta).times_plus(V::load(place, count), vector).store(place, count);
                } else if to.stream && count == V::LANES && place.addr().is_multiple_of(size_of::<V>()) {
                    vector.stream(place);
                } else {
                    vector.store(place, count);
                }
            }
        }
    }
    #[inline(always)]
    unsafe fn all<V: Lanes>(
        _: PhantomData<V>, from: Ptr<V::Value>, ld: usize, count: usize, len: usize, to: Target<V::Value>,
    ) {
        for at in (0..len).step_by(V::LANES) {
            for line in (0..count).step_by(V::LANES) {
                let (from, to) = (from.at(line * ld + at), Target { values: to.values.at(at * to.ld + line), ..to });
                // SAFETY: the caller's promise.
                unsafe {
                    match (V::LANES.min(count - line), V::LANES.min(len - at)) {
                        (count, len) if count == V::LANES && len == V::LANES => {
                            square::<V>(from, ld, V::LANES, V::LANES, to)
                        }
                        (count, len) => square::<V>(from, ld, count, len, to),
                    }
                }
            }
        }
    }
    // SAFETY: the caller's promise.
    unsafe { with_lanes!(T, 64, lanes => all(lanes, from, ld, count, len, to)) }
}
