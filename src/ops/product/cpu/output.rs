//! Writing C: scaling it by `beta`, and adding `alpha` times the sums.

use super::job::all_batches;
use crate::backend::cpu::simd::{self, lanes::Lanes};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::ops::product::{Operands, types::Number};
use crate::sparse::{MatMut, MatPtr};
use std::marker::PhantomData;

/// `alpha · sum + beta · old`. With `beta` = 0, `old` goes unread.
#[inline(always)]
pub fn updated<T: Number>(alpha: T, sum: T, beta: T, old: impl FnOnce() -> T) -> T {
    let scaled = alpha.multiply(sum);
    if beta == T::default() { scaled } else { beta.multiply_add(old(), scaled) }
}

/// Writes `updated` over `old`.
///
/// # Safety
/// This thread has the sole use of `old`, which is in host memory.
#[inline(always)]
pub unsafe fn update<T: Number>(old: Ptr<T>, alpha: T, sum: T, beta: T) {
    // SAFETY: only that one element is touched.
    unsafe { old.set(0, updated(alpha, sum, beta, || old.get(0))) }
}

/// `update` for the first `lanes` of a vector.
///
/// # Safety
/// As for `update`, and for the methods of `Lanes`.
#[inline(always)]
pub unsafe fn update_lanes<V: Lanes>(old: Ptr<V::Value>, lanes: usize, alpha: V::Value, sum: V, beta: V::Value) {
    // SAFETY: only those lanes are touched.
    unsafe {
        let scaled = V::splat(alpha).times(sum);
        if beta == V::Value::ZERO { scaled } else { V::splat(beta).times_plus(V::load(old, lanes), scaled) }
            .store(old, lanes);
    }
}

/// `update` for each element of a contiguous column, which has a sum for each.
#[inline(always)]
pub fn update_column<T: Scalar>(y: MatMut<'_, T>, alpha: T, sums: &[T], beta: T) {
    #[inline(always)]
    unsafe fn run<V: Lanes>(_: PhantomData<V>, y: Ptr<V::Value>, sums: &[V::Value], [alpha, beta]: [V::Value; 2]) {
        let (sums, whole, rest) = (Ptr::new(sums.as_ptr()), sums.len() / V::LANES, sums.len() % V::LANES);
        // SAFETY: `update_column` has found `y` as long as the sums.
        unsafe {
            for i in (0..whole).map(|vector| vector * V::LANES) {
                update_lanes(y.at(i), V::LANES, alpha, V::load(sums.at(i), V::LANES), beta);
            }
            if rest > 0 {
                update_lanes(y.at(whole * V::LANES), rest, alpha, V::load(sums.at(whole * V::LANES), rest), beta);
            }
        }
    }
    let MatPtr { values, rows, cols, row_stride, .. } = y.ptr();
    assert!(rows == sums.len() && cols == 1 && row_stride == 1);
    // SAFETY: `y` is ours and has just been measured, and `with_lanes!` gives a vector that this CPU has.
    unsafe { with_lanes!(T, 64, lanes => run(lanes, values, sums, [alpha, beta])) }
}

/// `C = beta · C` in every batch, for a product that leaves A and B unread. Gives false if it skipped a row of the mask
/// that is outside the matrix.
///
/// # Safety
/// C and the mask are in host memory, C holds `T`s, and nothing else is using it.
pub unsafe fn scale_output<T: Number>(of: &Operands, beta: T) -> bool {
    beta == T::UNIT
        || all_batches(of, [0, 0, size_of::<T>()], true, &|of| {
            // SAFETY: each batch has its own part of C, and the ends are left unread.
            let (mut c, selection) = unsafe { (of.c.cast().view_mut(), of.selection.view(&of.a, false)) };
            if selection.mask.is_empty() {
                scale(c, beta);
                return true;
            }
            let (rows, height) = ((0..selection.mask.len()).map(|i| selection.row(i)), of.block.height);
            let inside = rows.filter(|&row| row < of.a.rows);
            inside.map(|row| scale(c.part(row * height..(row + 1) * height, 0..1), beta)).count()
                == selection.mask.len()
        })
}

/// `c = beta · c`, shared among the threads. `c` is not empty, and one of its strides is 1.
pub fn scale<T: Number>(c: MatMut<'_, T>, beta: T) {
    let c = c.ptr();
    let c = if c.row_stride == 1 && (c.cols == 1 || c.col_stride != 1) { c.transposed() } else { c };
    assert!(c.col_stride == 1);
    let (len, elements) = (c.cols, if beta == T::UNIT { 0 } else { c.rows * c.cols });
    threads::for_ranges(elements, 64, elements as f32 * 0.02 * size_of::<T>() as f32, |range, _| {
        for row in range.start / len..range.end.div_ceil(len) {
            let (from, to) = (range.start.saturating_sub(row * len), len.min(range.end - row * len));
            // SAFETY: these are adjacent elements of the view, and the threads' ranges are disjoint.
            unsafe { scale_line(c.at(row, from), to - from, beta) };
        }
    });
}

/// Scales `len` adjacent elements, on this thread.
///
/// # Safety
/// This thread has the sole use of them. They are in host memory, and initialised unless `beta` is 0.
pub unsafe fn scale_line<T: Number>(first: Ptr<T>, len: usize, beta: T) {
    // SAFETY: only those elements are touched, and with `beta` = 0 none is read.
    unsafe {
        if beta == T::default() {
            first.0.write_bytes(0, len);
        } else if beta != T::UNIT {
            simd::vectorized(
                #[inline(always)]
                move || first.slice_mut(len).iter_mut().for_each(|value| *value = beta.multiply(*value)),
            );
        }
    }
}
