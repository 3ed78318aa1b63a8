//! The terms of a scattering product as updates for `Bins`, which shares a few pieces among many threads. The bits are those of
//! adding the terms directly.

use super::{AddEntries, Addition, CHECKED_AHEAD};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::product::types::Number;
use crate::sparse::bins::Updates;
use std::{mem::MaybeUninit, sync::atomic::AtomicBool};

/// An entry of a symmetric matrix has two terms, and a batch of ELL may take one more row.
pub const MOST_TERMS: usize = 2 * CHECKED_AHEAD;

/// `*to += value · weight`.
#[derive(Clone, Copy)]
pub struct Term<T> {
    pub to: Ptr<T>,
    pub value: T,
    pub weight: T,
}

impl<T: Number> Term<T> {
    /// # Safety
    /// This thread has the sole use of the element.
    #[inline(always)]
    pub unsafe fn add(self) {
        // SAFETY: only that element is touched.
        unsafe { self.to.set(0, self.value.multiply_add(self.weight, self.to.get(0))) }
    }
}

/// A batch for each addition. Those are as `AddEntries::add` requires, and have at most `MOST_TERMS` terms each.
pub struct Terms<'a, T> {
    pub loops: &'a dyn AddEntries<T>,
    pub additions: &'a [Addition<T>],
    /// Cleared by a bad index.
    pub valid: &'a AtomicBool,
}

impl<T: Number> Updates for Terms<'_, T> {
    type Update = Term<T>;
    const LONGEST_BATCH: usize = MOST_TERMS;

    fn list<'a>(&self, batch: usize, room: &'a mut [MaybeUninit<Term<T>>]) -> &'a [Term<T>] {
        let start = Ptr(room[..MOST_TERMS].as_mut_ptr()).cast::<Term<T>>();
        let mut end = start;
        // SAFETY: the room holds the addition's terms, and `end` comes to lie after the last that was written.
        unsafe {
            threads::clear_unless(self.valid, self.loops.list(&self.additions[batch], &mut end));
            start.slice(end.0.offset_from_unsigned(start.0))
        }
    }

    #[inline(always)]
    fn place(&self, _: usize, term: Term<T>) -> usize {
        term.to.addr()
    }

    unsafe fn make(&self, _: usize, terms: &[Term<T>]) {
        simd::vectorized(
            #[inline(always)]
            || {
                for term in terms {
                    // SAFETY: this thread has the terms' elements.
                    unsafe { term.add() };
                }
            },
        );
    }
}
