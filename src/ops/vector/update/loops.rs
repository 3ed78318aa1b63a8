//! Applying a rule to entries on one thread, in order.

use super::Rule;
use crate::backend::cpu::simd::lanes::{Lanes, MOST_LANES};
use crate::backend::cpu::simd::{self, Isa, indexed::may_repeat};
use crate::base::*;
use crate::ops::vector::{pair::Writes, spread::AHEAD};
use crate::sparse::{Unchecked, VectorPairMut};
use std::{cell::Cell, marker::PhantomData};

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
    if const { R::FACTORS.is_none() } {
        move_all::<R, I>(pair, factors, far);
    } else if const { !R::Factor::IS_COMPLEX && matches!(R::WRITES, Writes::Y) } {
        // One multiply-add on a real value costs less than packing it.
        simd::vectorized_with(
            #[inline(always)]
            move |isa| in_turn::<R, I>(pair, factors, far, isa),
        );
    } else {
        pack_all::<R, I>(&(pair, factors, far));
    }
}

#[inline(never)]
fn move_all<R: Rule, I: Index>(pair: VectorPairMut<'_, R::Value, I>, factors: [R::Factor; 2], far: bool) {
    in_turn::<R, I>(pair, factors, far, Isa::PORTABLE);
}

#[inline(always)]
fn in_turn<R: Rule, I: Index>(pair: VectorPairMut<'_, R::Value, I>, factors: [R::Factor; 2], far: bool, isa: Isa) {
    in_steps::<R, I>(
        (pair, factors, far),
        isa,
        #[inline(always)]
        |rest| {
            for entry in rest.entries::<STEP>() {
                apply::<R>(factors, entry, isa);
            }
            true
        },
    );
}

/// The arguments of `apply_all`.
type Arguments<'a, R, I> = (VectorPairMut<'a, <R as Rule>::Value, I>, [<R as Rule>::Factor; 2], bool);

/// Offers each `STEP` entries to `step`. Those that it declines, and the last few, are applied one by one.
#[inline(always)]
fn in_steps<R: Rule, I: Index>(
    (mut rest, factors, far): Arguments<'_, R, I>, isa: Isa, step: impl Fn(VectorPairMut<'_, R::Value, I>) -> bool,
) {
    let prefetch_from = if far { AHEAD + STEP } else { usize::MAX };
    loop {
        while rest.nnz() >= STEP {
            if rest.nnz() >= prefetch_from {
                rest.skip(AHEAD).prefetch::<STEP>();
            }
            if !step(rest) {
                break;
            }
            rest = rest.skip(STEP);
        }
        for _ in 0..STEP {
            if rest.nnz() == 0 {
                return;
            }
            apply::<R>(factors, rest.entry(0), isa);
            rest = rest.skip(1);
        }
    }
}

/// Applies several entries at once, which gives the serial answer as long as their indices differ. That is 1.3 to 1.6
/// times as fast for a complex `axpyi` of 1,000 entries, and 1.15 times for `roti`.
#[inline(never)]
fn pack_all<R: Rule, I: Index>(arguments: &Arguments<'_, R, I>) {
    // SAFETY: `with_lanes!` compiles its body for the vector that it gives.
    unsafe { with_lanes!(R::Factor, 32, vector => in_vectors::<R, I, _>(vector, *arguments)) }
}

/// # Safety
/// As for the methods of `V`.
#[inline(always)]
unsafe fn in_vectors<R: Rule, I: Index, V: Lanes<Value = R::Factor>>(
    _: PhantomData<V>, arguments @ (_, factors, _): Arguments<'_, R, I>,
) {
    assert!(size_of::<R::Value>() == size_of::<R::Factor>());
    // Eight lanes take longer to pack and unpack than two sets of four. Spare lanes repeat the others.
    let lanes = V::LANES.min(4);
    // SAFETY: `with_lanes!` gives a vector of several lanes only on a CPU that has vectors.
    let isa = unsafe { Isa::new(V::LANES > 1) };
    in_steps::<R, I>(
        arguments,
        isa,
        #[inline(always)]
        |rest| {
            if may_repeat(rest.first().1, lanes, isa) {
                return false;
            }
            for first in (0..STEP).step_by(lanes) {
                let entries = rest.entries::<STEP>();
                let source = |lane: usize| Ptr::<R::Factor>::new(rest.first::<STEP>().0).at(first + lane % lanes);
                let target = |lane: usize| Ptr::<R::Factor>::new(entries[first + lane % lanes].1.as_ptr());
                let mut results = [[R::Factor::ZERO; MOST_LANES]; 2];
                // SAFETY: the addresses are those of the view's cells, which have the size of a factor, and `results`
                // has room for any vector.
                unsafe {
                    let [x, y] = R::apply_lanes(factors, V::collect(source), V::collect(target));
                    x.store(Ptr(results[0].as_mut_ptr()), V::LANES);
                    y.store(Ptr(results[1].as_mut_ptr()), V::LANES);
                    if R::WRITES == Writes::Both {
                        source(0).0.copy_from_nonoverlapping(results[0].as_ptr(), lanes);
                    }
                    for (lane, value) in results[1][..lanes].iter().enumerate() {
                        target(lane).0.copy_from_nonoverlapping(value, 1);
                    }
                }
            }
            true
        },
    );
}

/// Applies the entries at these offsets.
pub fn apply_selected<R: Rule, I: Index>(
    pair: VectorPairMut<'_, R::Value, I>, factors: [R::Factor; 2], offsets: &[u16], far: bool,
) {
    simd::vectorized_with(
        #[inline(always)]
        move |isa| {
            let (early, late) = if far { offsets.split_at(AHEAD.min(offsets.len())) } else { Default::default() };
            for &offset in early {
                pair.skip(offset.into()).prefetch::<1>();
            }
            for (&offset, &later) in offsets.iter().zip(late) {
                pair.skip(later.into()).prefetch::<1>();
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
