//! IC0 on the rows of a supernode together. They take products with the same earlier rows, so each has a lane of a vector,
//! in which it gets the bits that it would get alone.

use super::cholesky::{self, EarlierRow, add_square, finish_row};
use super::factors::{Factors, addresses};
use crate::backend::cpu::simd::{self, lanes::Lanes};
use crate::base::*;
use crate::ops::triangular::analysis::{RowSequence, RowSpan};
use std::{marker::PhantomData, mem::MaybeUninit};

const MOST_ROWS: usize = 8;
/// The most entries before a row's diagonal, which bounds the stack that is needed.
const LONGEST: usize = 160;

/// Spans of adjacent rows, which cover the same columns. If they finish their rows, each also covers the rows before it.
struct Supernode {
    first: RowSpan,
    /// Where each row starts.
    starts: [usize; MOST_ROWS],
    height: usize,
}

impl Supernode {
    #[inline(always)]
    fn new(first: RowSpan) -> Self {
        Self { starts: [first.stored.start; MOST_ROWS], height: 1, first }
    }

    /// How many entries of a member lie before the end of its span.
    #[inline(always)]
    fn len(&self, member: usize) -> usize {
        self.first.entries.end - self.starts[0] + if self.first.finishes { member } else { 0 }
    }

    #[inline(always)]
    fn takes(&self, span: &RowSpan, indices: &[i32]) -> bool {
        let (first, start, len) = (&self.first, span.stored.start, self.len(self.height));
        span.row == first.row + self.height
            && span.entries == (start + first.entries.start - self.starts[0]..start + len)
            && [span.finishes, span.diagonal.is_some(), first.diagonal.is_some()] == [first.finishes; 3]
            && len <= LONGEST
            && indices[start..][..len] == indices[self.starts[self.height - 1]..][..len]
    }

    /// # Safety
    /// As for `cholesky::eliminate`, with a dense row. The CPU has the vector, and two have a lane for each member.
    #[inline(always)]
    unsafe fn eliminate<V: Lanes<Value = T>, T: Scalar>(&self, factors: Factors<'_, T>, dense_row: Ptr<T>) {
        let (&Self { ref first, ref starts, height }, Factors { pattern, values, .. }) = (self, factors);
        // SAFETY: the positions lie in the members' rows, a `FactorPattern`'s indices lie within the dense row, and a slot
        // is written before the dense row names it.
        unsafe {
            if height == 1 {
                return cholesky::eliminate::<T, 1>(factors, first.clone(), Some(dense_row));
            }
            factors.fetch_after(first.row + height - 1);
            // For each finished entry, the dense row holds the number of a slot with its values. Slot 0 holds zeros.
            let (mut slots, zeros) = (MaybeUninit::<[[V; 2]; LONGEST + 1]>::uninit(), [V::splat(T::ZERO); 2]);
            let (slots, [_, indices]) = (Ptr(slots.as_mut_ptr()).cast::<[V; 2]>(), addresses(pattern));
            let slot_of =
                |position: usize| dense_row.rebased(pattern.base()).at(indices.get(position).get()).cast::<u32>();
            let (last, shared, done) = (starts[height - 1], self.len(0), first.entries.start - starts[0]);
            let mut squares = [T::ZERO; MOST_ROWS];
            slots.set(0, zeros);
            for entry in 0..=self.len(height - 1) {
                let mut members = 0..height;
                if let Some(member) = entry.checked_sub(shared).filter(|_| first.finishes) {
                    finish_row(factors, first.row + member, starts[member] + entry, squares[member]);
                    members.start = member + 1;
                }
                if entry == self.len(height - 1) {
                    break;
                }
                let (slot, mut sums) = (slots.at(entry + 1), zeros);
                let earlier = if entry < done { None } else { EarlierRow::of(factors, last + entry) };
                let scanned = earlier.as_ref().filter(|earlier| earlier.suits_scan(entry));
                for from in scanned.map_or(0..0, |earlier| earlier.entries.clone()) {
                    simd::keep_rolled();
                    let (ours, theirs) = (slots.get(slot_of(from).get(0) as usize), V::splat(values.get(from).conj()));
                    sums = [ours[0].times_plus(theirs, sums[0]), ours[1].times_plus(theirs, sums[1])];
                }
                slot.set(0, sums);
                for member in members {
                    let (position, lane) = (starts[member] + entry, slot.cast::<T>().at(member));
                    if let Some(earlier) = &earlier {
                        let sum = if scanned.is_some() {
                            lane.get(0)
                        } else {
                            earlier.search(factors, starts[member]..position)
                        };
                        values.set(position, (values.get(position) - sum).times_reciprocal(earlier.pivot));
                    }
                    lane.set(0, values.get(position));
                    squares[member] = add_square(squares[member], values.get(position));
                }
                slot_of(last + entry).set(0, entry as u32 + 1);
            }
            (last..last + self.len(height - 1)).for_each(|position| slot_of(position).set(0, 0));
        }
    }
}

/// Runs one task of the factorisation.
///
/// # Safety
/// The task's spans are as `Factors` requires, and `dense_row` is as for `cholesky::eliminate`.
#[inline(never)]
pub unsafe fn run_task<T: Scalar>(
    factors: Factors<'_, T>, sequence: &RowSequence<i32>, task: usize, dense_row: Ptr<T>,
) {
    #[inline(always)]
    unsafe fn run<V: Lanes<Value = T>, T: Scalar>(
        _: PhantomData<V>, factors: Factors<'_, T>, spans: impl Iterator<Item = RowSpan>, dense_row: Ptr<T>,
    ) {
        let mut spans = spans.peekable();
        while let Some(mut node) = spans.next().map(Supernode::new) {
            while node.height < MOST_ROWS.min(2 * V::LANES)
                && let Some(span) = spans.next_if(|span| node.takes(span, factors.pattern.indices()))
            {
                node.starts[node.height] = span.stored.start;
                node.height += 1;
            }
            // SAFETY: the spans are the task's next ones, and no more than two vectors have lanes for.
            unsafe { node.eliminate::<V, T>(factors, dense_row) };
        }
    }
    // SAFETY: `with_lanes!` gives a vector that this CPU has.
    unsafe { with_lanes!(T, 32, lanes => run(lanes, factors, sequence.spans(factors.pattern, task), dense_row)) }
}
