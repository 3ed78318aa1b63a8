//! The updates on the CPU. Whatever the indices, the result is that of one loop over the entries in order.

use super::Rule;
use super::owners::{Job, Work};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::math::Isa;
use crate::ops::vector::entries::{Entries, Writes};
use crate::ops::vector::layout::{AHEAD, FEW, Layout};
use crate::runtime::When;

/// # Safety
/// The arrays are in host memory, and are as the C interface requires.
#[inline(always)]
pub unsafe fn update<R: Rule, I: Index>(entries: &Entries<R::Value, I>, factors: [R::Factor; 2], when: When) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        if entries.nnz >= FEW || !entries.all_valid() {
            return planned::<R, I>(&{ *entries }, factors, when);
        }
        prepare::<R, I>(entries, factors);
        if !R::is_idle(factors) {
            run::<R, I>(*entries, factors, false);
        }
    }
    Ok(())
}

#[inline(always)]
unsafe fn prepare<R: Rule, I>(entries: &Entries<R::Value, I>, factors: [R::Factor; 2]) {
    if let Some(len) = entries.y_len {
        // SAFETY: the caller's promise.
        R::prepare(factors, unsafe { entries.y.slice_mut(len) });
    }
}

#[inline(never)]
unsafe fn planned<R: Rule, I: Index>(entries: &Entries<R::Value, I>, factors: [R::Factor; 2], when: When) -> Result {
    // SAFETY: the caller's promise. The job hands out only valid indices, and each to one thread.
    unsafe {
        if R::is_idle(factors) {
            prepare::<R, I>(entries, factors);
            return Ok(());
        }
        let outcome = if entries.all_valid() { Ok(()) } else { entries.check() };
        if outcome.is_err() && when == When::Now {
            return outcome;
        }
        prepare::<R, I>(entries, factors);
        let (indices, base) = (entries.x_ind.slice(entries.nnz), entries.base as i64);
        let layout = (entries.nnz >= FEW).then(|| Layout::sample(indices, size_of::<R::Value>()));
        let far = layout.is_some_and(|layout| layout.is_far);
        let job = Job {
            indices,
            valid: (base, entries.limit() as i64 - 1 + base),
            all_valid: outcome.is_ok(),
            worker: &|work| match work {
                Work::All(range) => run::<R, I>(entries.part(range), factors, far),
                Work::Some { first, offsets } => picked::<R, I>(entries.from(first), factors, offsets, far),
            },
        };
        // Owners divide `y` alone, so they would race on an `x` that lies in it.
        let reach = |layout: &Layout| entries.y_len.unwrap_or(layout.span / size_of::<R::Value>() + 1);
        match layout.filter(|layout| !entries.x_val.overlaps(entries.nnz, entries.y, reach(layout))) {
            Some(layout) => job.run(layout, R::WRITES == Writes::Both),
            None => job.run_alone(0..entries.nnz),
        }
        outcome
    }
}

#[inline(always)]
unsafe fn apply<R: Rule>(factors: [R::Factor; 2], x: Ptr<R::Value>, y: Ptr<R::Value>, isa: Isa) {
    // SAFETY: the caller's promise.
    unsafe {
        let (mut x_value, mut y_value) = (x.get(0), y.get(0));
        R::apply(factors, &mut x_value, &mut y_value, isa);
        if R::WRITES == Writes::Both {
            x.set(0, x_value);
        }
        y.set(0, y_value);
    }
}

/// Entries per turn of the main loop.
pub const STEP: usize = 8;

/// Applies the entries. With `far`, their targets are asked for early.
#[inline(always)]
unsafe fn run<R: Rule, I: Index>(entries: Entries<R::Value, I>, factors: [R::Factor; 2], far: bool) {
    let Entries { nnz, x_val, x_ind, y, base, .. } = entries;
    // SAFETY: the caller's promise.
    unsafe { run_trusted::<R, I>(nnz, x_val, x_ind, y.rebased(base), factors, far) }
}

dispatched! {
    unsafe fn run_trusted<R: Rule, I: Index>(
        nnz: usize, x_val: Ptr<R::Value>, x_ind: Ptr<I>, y: Ptr<R::Value>, factors: [R::Factor; 2], far: bool,
    ) -> (),
    if R::FACTORS.is_some(), |isa| steps::<R, I>(Entries::trusted(nnz, x_val, x_ind, y), factors, far, isa)
}

#[inline(always)]
unsafe fn steps<R: Rule, I: Index>(mut rest: Entries<R::Value, I>, factors: [R::Factor; 2], far: bool, isa: Isa) {
    let prefetch_from = if far { AHEAD + STEP } else { usize::MAX };
    // SAFETY: the caller's promise; no index is read beyond the last.
    unsafe {
        loop {
            while rest.nnz >= STEP {
                if rest.nnz >= prefetch_from {
                    rest.prefetch::<STEP>();
                }
                match isa.is_avx2() {
                    #[cfg(target_arch = "x86_64")]
                    true if !super::lanes::step::<R, I>(&rest, factors, isa) => break,
                    true => {}
                    false => unrolled::<R, I>(&rest, factors, isa),
                }
                rest = rest.from(STEP);
            }
            for i in 0..STEP {
                if i == rest.nnz {
                    return;
                }
                apply::<R>(factors, rest.x_val.at(i), rest.target(i), isa);
            }
            rest = rest.from(STEP);
        }
    }
}

/// A step that takes the entries one at a time.
#[inline(always)]
pub unsafe fn unrolled<R: Rule, I: Index>(entries: &Entries<R::Value, I>, factors: [R::Factor; 2], isa: Isa) {
    // SAFETY: the caller's promise.
    unsafe {
        for (i, target) in entries.targets::<STEP>().into_iter().enumerate() {
            apply::<R>(factors, entries.x_val.at(i), target, isa);
        }
    }
}

dispatched! {
    /// Applies the entries at these offsets.
    unsafe fn picked<R: Rule, I: Index>(
        entries: Entries<R::Value, I>, factors: [R::Factor; 2], offsets: &[u16], far: bool,
    ) -> (),
    if R::FACTORS.is_some(), |isa| {
        let (early, late) = if far { offsets.split_at(AHEAD.min(offsets.len())) } else { Default::default() };
        for &offset in early {
            simd::prefetch(entries.target(offset.into()));
        }
        for (&offset, &later) in offsets.iter().zip(late) {
            simd::prefetch(entries.target(later.into()));
            apply::<R>(factors, entries.x_val.at(offset.into()), entries.target(offset.into()), isa);
        }
        for &offset in &offsets[late.len()..] {
            apply::<R>(factors, entries.x_val.at(offset.into()), entries.target(offset.into()), isa);
        }
    }
}
