//! Updating several entries at once with AVX2, which gives the serial answer as long as their indices differ.

use super::{
    Rule,
    cpu::{STEP, unrolled},
};
use crate::backend::cpu::simd::lanes::{Avx2, Lanes};
use crate::base::*;
use crate::math::Isa;
use crate::ops::vector::entries::{Entries, Writes};
use std::arch::x86_64::*;

/// Applies the first `STEP` entries, unless two that would share a vector share an index too. Says whether it did.
///
/// # Safety
/// The code is compiled for AVX2. The entries are in host memory, and their indices are valid.
#[inline(always)]
pub unsafe fn step<R: Rule, I: Index>(entries: &Entries<R::Value, I>, factors: [R::Factor; 2], isa: Isa) -> bool {
    // Eight lanes take longer to pack and unpack than two sets of four. Spare lanes repeat the others.
    let lanes = Avx2::<R::Factor>::LANES.min(4);
    // SAFETY: the caller's promise. Beyond the first case, values have the type of the factors.
    unsafe {
        // One multiply-add on a real value costs less than packing it.
        if const { !R::Factor::IS_COMPLEX && matches!(R::WRITES, Writes::Y) } {
            unrolled::<R, I>(entries, factors, isa);
            return true;
        }
        if has_repeats(entries.x_ind, lanes) {
            return false;
        }
        for first in (0..STEP).step_by(lanes) {
            let (targets, x_val) = (entries.targets::<STEP>(), entries.x_val.at(first).cast::<R::Factor>());
            let target = |lane: usize| targets[first + lane % lanes].cast::<R::Factor>();
            let [x, y] = R::apply_lanes(factors, Avx2::collect(|lane| x_val.at(lane % lanes)), Avx2::collect(target));
            if R::WRITES == Writes::Both {
                x_val.0.copy_from_nonoverlapping(unpack(x).as_ptr(), lanes);
            }
            let y = unpack(y);
            for (lane, value) in y[..lanes].iter().enumerate() {
                target(lane).0.copy_from_nonoverlapping(value, 1);
            }
        }
    }
    true
}

#[inline(always)]
unsafe fn unpack<T: Scalar>(vector: Avx2<T>) -> [T; STEP] {
    let mut values = [T::ZERO; STEP];
    // SAFETY: the caller's promise; no vector has more lanes than that.
    unsafe { vector.store(Ptr(values.as_mut_ptr()), Avx2::<T>::LANES) };
    values
}

/// Whether an index may repeat within an aligned group of `lanes`, among the first `STEP`.
#[inline(always)]
unsafe fn has_repeats<I: Index>(indices: Ptr<I>, lanes: usize) -> bool {
    // SAFETY: the caller's promise.
    unsafe {
        let mut all = _mm256_loadu_si256(indices.0.cast());
        if size_of::<I>() == 8 {
            // The low halves will do, in their order.
            let later = _mm256_castsi256_ps(_mm256_loadu_si256(indices.at(4).0.cast()));
            let halves = _mm256_shuffle_ps::<0b10_00_10_00>(_mm256_castsi256_ps(all), later);
            all = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_castps_si256(halves));
        }
        let mut same = _mm256_setzero_si256();
        for turn in 1..lanes / 2 + 1 {
            let order: [i32; STEP] = std::array::from_fn(|k| (k / lanes * lanes + (k + turn) % lanes) as i32);
            let turned = _mm256_permutevar8x32_epi32(all, _mm256_loadu_si256(order.as_ptr().cast()));
            same = _mm256_or_si256(same, _mm256_cmpeq_epi32(all, turned));
        }
        _mm256_movemask_epi8(same) != 0
    }
}
