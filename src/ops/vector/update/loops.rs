//! Applying a rule to entries on one thread, in order.

use super::Rule;
use crate::backend::cpu::simd::lanes::{Lanes, MOST_LANES};
use crate::backend::cpu::simd::{Isa, indexed::may_repeat, lanes::UpTo32Bytes};
use crate::base::*;
use crate::ops::vector::{pair::Writes, spread::AHEAD};
use crate::sparse::{Unchecked, VectorPairMut};
use std::cell::Cell;

/// Entries per turn of the main loop.
const STEP: usize = 8;

#[inline(always)]
fn apply<R: Rule>(factors: [R::Factor; 2], (x, y): (&Cell<R::Value>, &Cell<R::Value>), isa: Isa) {
    let (mut x_value, mut y_value) = (x.get(), y.get());
    R::apply(factors, &mut x_value, &mut y_value, isa);
    if R::WRITES == Writes::Both {
        x.set(x_value);
    }
    y.set(y_value);
}

/// With `far`, the targets are asked for early.
#[inline(always)]
pub fn apply_all<R: Rule, I: Index>(pair: VectorPairMut<'_, R::Value, I>, factors: [R::Factor; 2], far: bool) {
    pair.vectorized(
        #[inline(always)]
        move |mut rest, isa| {
            loop {
                while rest.nnz() >= STEP {
                    if far {
                        rest.prefetch::<STEP>(AHEAD);
                    }
                    if !step::<R, I>(rest, factors, isa) {
                        break;
                    }
                    rest = rest.skip(STEP);
                }
                // The last few entries, or a step that was declined.
                for i in 0..STEP {
                    if i == rest.nnz() {
                        return;
                    }
                    apply::<R>(factors, rest.entry(i), isa);
                }
                rest = rest.skip(STEP);
            }
        },
    );
}

/// Applies the first `STEP` entries, unless two that would share a vector share an index too. Says whether it did.
/// Vectors make a complex `axpyi` of 1,000 entries 1.3 to 1.6 times as fast, and `roti` 1.15 times.
#[inline(always)]
fn step<R: Rule, I: Index>(pair: VectorPairMut<'_, R::Value, I>, factors: [R::Factor; 2], isa: Isa) -> bool {
    // A move, or one multiply-add on a real value, costs less than packing it.
    let is_cheap = const { R::FACTORS.is_none() || !R::Factor::IS_COMPLEX && matches!(R::WRITES, Writes::Y) };
    if is_cheap || !isa.has_vectors() {
        for entry in pair.entries::<STEP>() {
            apply::<R>(factors, entry, isa);
        }
        return true;
    }
    assert!(size_of::<R::Value>() == size_of::<R::Factor>());
    let (values, indices) = pair.first::<STEP>();
    // Eight lanes take longer to pack and unpack than two sets of four. Spare lanes repeat the others.
    let width = UpTo32Bytes::<R::Factor>::LANES;
    let lanes = width.min(4);
    if may_repeat(indices, lanes, isa) {
        return false;
    }
    for first in (0..STEP).step_by(lanes) {
        let entries = pair.entries::<STEP>();
        let source = |lane: usize| Ptr::<R::Factor>::new(values).at(first + lane % lanes);
        let target = |lane: usize| Ptr::<R::Factor>::new(entries[first + lane % lanes].1.as_ptr());
        let (mut new_x, mut new_y) = ([R::Factor::ZERO; MOST_LANES], [R::Factor::ZERO; MOST_LANES]);
        // SAFETY: `isa` says that the CPU has the vector. The addresses are those of the view's cells, which have the
        // size of a factor, and the two arrays have room for any vector.
        unsafe {
            let [x, y] = R::apply_lanes(factors, UpTo32Bytes::collect(source), UpTo32Bytes::collect(target));
            if R::WRITES == Writes::Both {
                x.store(Ptr(new_x.as_mut_ptr()), width);
                source(0).0.copy_from_nonoverlapping(new_x.as_ptr(), lanes);
            }
            y.store(Ptr(new_y.as_mut_ptr()), width);
            for (lane, value) in new_y[..lanes].iter().enumerate() {
                target(lane).0.copy_from_nonoverlapping(value, 1);
            }
        }
    }
    true
}

/// Applies the entries at these offsets.
pub fn apply_selected<R: Rule, I: Index>(
    pair: VectorPairMut<'_, R::Value, I>, factors: [R::Factor; 2], offsets: &[u16], far: bool,
) {
    pair.vectorized(
        #[inline(always)]
        move |pair, isa| {
            let (early, late) = if far { offsets.split_at(AHEAD.min(offsets.len())) } else { Default::default() };
            for &offset in early {
                pair.prefetch::<1>(offset.into());
            }
            for (&offset, &later) in offsets.iter().zip(late) {
                pair.prefetch::<1>(later.into());
                apply::<R>(factors, pair.entry(offset.into()), isa);
            }
            for &offset in &offsets[late.len()..] {
                apply::<R>(factors, pair.entry(offset.into()), isa);
            }
        },
    );
}

/// Applies the entries whose indices are good, and skips the others.
#[cold]
pub fn apply_good<R: Rule, I: Index>(pair: VectorPairMut<'_, R::Value, I, Unchecked>, factors: [R::Factor; 2]) {
    pair.good_entries().for_each(|entry| apply::<R>(factors, entry, Isa::PORTABLE));
}
