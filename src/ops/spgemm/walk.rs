//! Going through all that makes up a row of C: the products of entries, and then the entries that are added.
//!
//! Where B's rows are short, the end of each is a branch that the CPU cannot predict, and behind which it cannot load
//! ahead. A flat walk first copies many such rows end to end, in pieces of one size, and then has one loop for each row
//! of C. Without it, A·A on short rows takes 1.3 times as long, and the product of two permutations 1.5 times.

use super::batch::{Batch, Unshifted, Values};
use super::repeats::is_grid;
use crate::backend::cpu::simd::{self, keep_rolled};
use crate::base::*;
use crate::sparse::PatternRef;
use std::ops::Range;

/// The most entries of A, and the most products, that are laid out at a time.
const ENTRIES: usize = 128;
const PRODUCTS: usize = 768;
const PIECE: usize = 8;

/// A number, or `()` in a pass that needs none.
///
/// # Safety
/// Every bit pattern is a value, and the type needs no more alignment than a `u64`.
pub unsafe trait Value: Copy + Default {
    fn scale(self, value: Self) -> Self;
    fn scale_and_add(self, value: Self, sum: Self) -> Self;
}

// SAFETY: it has no bits.
unsafe impl Value for () {
    fn scale(self, (): ()) {}
    fn scale_and_add(self, (): (), (): ()) {}
}

// SAFETY: a scalar is one or two floating-point numbers.
unsafe impl<T: Scalar> Value for T {
    #[inline(always)]
    fn scale(self, value: T) -> T {
        self.times(value)
    }

    #[inline(always)]
    fn scale_and_add(self, value: T, sum: T) -> T {
        self.times_plus(value, sum)
    }
}

/// Whether a flat walk is the faster. It is not if the branches are few, or follow a grid's period.
pub fn suits_flat_walk<I: Index, J: Index>(batch: &Batch<'_, I, J>) -> bool {
    const LONGEST_MEAN: usize = 10;
    batch.large_factors().is_some_and(|(a, b)| b.indices().len() / LONGEST_MEAN <= b.rows() && !is_grid(a))
}

/// The products that some consecutive entries of A give, end to end.
struct FlatProducts<J, V> {
    entries: Range<usize>,
    /// Where those of each entry start, and then where the last one's end.
    starts: [u16; ENTRIES + 1],
    /// Where B has those of each entry.
    origins: [usize; ENTRIES],
    indices: [J; PRODUCTS + PIECE],
    lefts: [V; PRODUCTS + PIECE],
    rights: [V; PRODUCTS + PIECE],
    /// Null, or an array by stored index whose elements should be fetched ahead.
    table: Ptr<J>,
}

impl<J: Index, V: Value> FlatProducts<J, V> {
    /// Lays out the entries from `first` on. It stops at a row of B that is too long, or too near the end to be
    /// copied in whole pieces.
    #[inline(never)]
    fn fill<I: Index>(&mut self, factors: Unshifted<'_, I, J, V>, alpha: V, first: usize) {
        let all = factors.a.offsets().entries();
        assert!(all.start <= first && first <= all.end);
        simd::vectorized(
            #[inline(always)]
            // SAFETY: only entries in A's rows are taken, and `Batch::unshifted` saw that they and B's have values. The
            // first loop stops before a row whose pieces would pass the end of B's arrays or of ours.
            move || unsafe {
                let (factors, mut count, mut total) = (factors, 0, 0);
                self.starts[0] = 0;
                while count < ENTRIES.min(all.end - first) {
                    let row = factors.right_row(first + count);
                    total += row.end - row.start;
                    if total > PRODUCTS || row.end + PIECE > factors.b_end {
                        break;
                    }
                    simd::prefetch(factors.b_indices.at(row.start));
                    if size_of::<V>() > 0 {
                        simd::prefetch(factors.b_values.at(row.start));
                    }
                    self.origins[count] = row.start;
                    count += 1;
                    self.starts[count] = total as u16;
                }
                self.entries = first..first + count;
                let [lefts, rights] = [Ptr(self.lefts.as_mut_ptr()), Ptr(self.rights.as_mut_ptr())];
                let (indices, mut end) = (Ptr(self.indices.as_mut_ptr()), 0);
                for (i, (&origin, &next)) in self.origins[..count].iter().zip(&self.starts[1..]).enumerate() {
                    let (mut from, mut at, left) = (origin, end, alpha.scale(factors.a_values.get(first + i)));
                    end = next.into();
                    loop {
                        indices.at(at).cast::<[J; PIECE]>().set(0, factors.b_indices.at(from).cast().get(0));
                        lefts.at(at).cast().set(0, [left; PIECE]);
                        rights.at(at).cast::<[V; PIECE]>().set(0, factors.b_values.at(from).cast().get(0));
                        (from, at) = (from + PIECE, at + PIECE);
                        if at >= end {
                            break;
                        }
                        keep_rolled();
                    }
                }
                let table = self.table;
                if !table.is_null() {
                    indices.slice(end).iter().for_each(|index| simd::prefetch(table.at(index.get())));
                }
            },
        );
    }
}

/// A walk through a batch's rows. The indices that it gives name columns of C, counted from the batch's base.
pub struct Walk<'a, I, J, V, const FLAT: bool> {
    factors: Option<Unshifted<'a, I, J, V>>,
    addend: Option<PatternRef<'a, I, J>>,
    values: Values<'a, V>,
    base: usize,
    flat: Option<&'a mut FlatProducts<J, V>>,
}

impl<'a, I: Index, J: Index, V: Value, const FLAT: bool> Walk<'a, I, J, V, FLAT> {
    /// A flat one keeps its products in `room`, and fetches ahead their elements of `table`, unless that is null.
    #[inline(always)]
    pub fn new(batch: &Batch<'a, I, J>, values: &Values<'a, V>, table: Ptr<J>, room: &'a mut Vec<u64>) -> Result<Self> {
        let (mut flat, base) = (None, batch.base());
        if FLAT {
            let room = at_least(room, size_of::<FlatProducts<J, V>>().div_ceil(8))?.cast::<FlatProducts<J, V>>();
            // SAFETY: the room is ours for `'a`, and is large enough. Any bits are a value of each field.
            let products = flat.insert(unsafe { &mut *room.0 });
            (products.entries, products.table) = (0..0, table.rebased(if table.is_null() { 0 } else { base }));
        }
        Ok(Self { factors: batch.unshifted(values, 1), addend: batch.addend(), values: *values, base, flat })
    }

    /// Lays out the start of `row` now, which brings in the offsets of B for many rows at once.
    #[inline(always)]
    pub fn prepare(&mut self, row: usize) {
        if FLAT && let (Some(factors), Some(flat)) = (&self.factors, &mut self.flat) {
            let first = factors.a.offsets().start(row);
            if first >= flat.entries.end {
                flat.fill(*factors, self.values.alpha, first);
            }
        }
    }

    /// Calls `visit(index, left, right)` in stored order, until it gives `None`. C gains `left · right` there.
    #[inline(always)]
    pub fn row(&mut self, row: usize, mut visit: impl FnMut(J, V, V) -> Option<()>) -> Option<()> {
        if let Some(factors) = &self.factors {
            let mut entries = factors.a.row(row);
            while entries.start < entries.end {
                if FLAT && let Some(flat) = &mut self.flat {
                    if !flat.entries.contains(&entries.start) {
                        flat.fill(*factors, self.values.alpha, entries.start);
                    }
                    if entries.start < flat.entries.end {
                        let (first, end) = (flat.entries.start, entries.end.min(flat.entries.end));
                        let FlatProducts { starts, indices, lefts, rights, .. } = &**flat;
                        for i in starts[entries.start - first].into()..usize::from(starts[end - first]) {
                            keep_rolled();
                            // SAFETY: `fill` wrote the starts of its entries, and none is above `PRODUCTS`.
                            unsafe {
                                visit(*indices.get_unchecked(i), *lefts.get_unchecked(i), *rights.get_unchecked(i))
                            }?;
                        }
                        entries.start = end;
                        continue;
                    }
                }
                // SAFETY: the entry is in a row of A, and `Batch::unshifted` saw that it and B's have values.
                unsafe {
                    let left = self.values.alpha.scale(factors.a_values.get(entries.start));
                    let Range { start: mut position, end } = factors.right_row(entries.start);
                    while position != end {
                        keep_rolled();
                        visit(factors.b_indices.get(position), left, factors.b_values.get(position))?;
                        position += 1;
                    }
                }
                entries.start += 1;
            }
        }
        if let Some(d) = self.addend {
            for (position, column) in d.row(row).zip(d.columns(row)) {
                keep_rolled();
                let value = if size_of::<V>() > 0 { self.values.d[position] } else { V::default() };
                visit(J::new(column + self.base), self.values.beta, value)?;
            }
        }
        Some(())
    }
}
