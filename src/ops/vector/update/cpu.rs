//! The updates on the CPU. Whatever the indices, the result is that of one loop over the entries in order.

use super::Rule;
use super::loops::{apply_all, apply_good, apply_selected};
use super::owners::{Owners, Work, would_gain};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::vector::pair::Writes;
use crate::ops::vector::spread::{FEW, IndexSpread};
use crate::runtime::When;
use crate::sparse::{Unchecked, VectorPairMut};

#[inline(always)]
pub fn update<R: Rule, I: Index>(
    pair: VectorPairMut<'_, R::Value, I, Unchecked>, factors: [R::Factor; 2], when: When,
) -> Result {
    if pair.nnz() < FEW
        && let Some(pair) = pair.in_range()
    {
        R::prepare(factors, pair.dense());
        if !R::is_idle(factors) {
            apply_all::<R, I>(pair, factors, false);
        }
        return Ok(());
    }
    // A rule that only moves values has kept the caller's mode so far.
    simd::in_default_float_mode(move || any_size::<R, I>(pair, factors, when))
}

fn any_size<R: Rule, I: Index>(
    pair: VectorPairMut<'_, R::Value, I, Unchecked>, factors: [R::Factor; 2], when: When,
) -> Result {
    if R::is_idle(factors) {
        R::prepare(factors, pair.dense());
        return Ok(());
    }
    let checked = pair.check_indices();
    if checked.is_ok() || when == When::Deferred {
        R::prepare(factors, pair.dense());
        match checked {
            Ok(pair) => share::<R, I>(pair, factors),
            Err(_) => apply_good::<R, I>(pair, factors),
        }
    }
    checked.map(drop)
}

/// There is at least one entry.
fn share<R: Rule, I: Index>(pair: VectorPairMut<'_, R::Value, I>, factors: [R::Factor; 2]) {
    let (all, spread) = (pair.ptr(), IndexSpread::sample(pair.indices(), size_of::<R::Value>()));
    let (writes_x, far) = (R::WRITES == Writes::Both, spread.is_far);
    // Owners divide `y` alone, so they would race on an `x` that lies in it.
    let reach = all.y_len.unwrap_or(spread.span / size_of::<R::Value>() + 1);
    if !would_gain(&spread, writes_x) || all.x_val.overlaps(all.nnz, all.y, reach) {
        return apply_all::<R, I>(pair, factors, far);
    }
    let worker = &move |work: Work<'_>| {
        // SAFETY: this is the checked view, whose own thread is waiting. `Owners` gives each entry to one thread, and
        // all the entries that share a target to the same one.
        let pair: VectorPairMut<'_, R::Value, I> = unsafe { all.view() };
        match work {
            Work::All(range) => apply_all::<R, I>(pair.part(range), factors, far),
            Work::Selected { first, offsets } => apply_selected::<R, I>(pair.skip(first), factors, offsets, far),
        }
    };
    Owners { indices: pair.indices(), worker, value_size: size_of::<R::Value>() }.run(&spread, writes_x);
}
