//! Going through all that makes up a row of C: the products of entries, and then the entries that are added.
//!
//! Where B's rows are short, the end of each is a branch that the CPU cannot predict, and behind which it cannot load
//! ahead. A `FLAT` walk first copies many such rows end to end, in pieces of one size, and then has one loop for each
//! row of C.

use super::{Matrix, Terms, numeric::Scales, repeats::is_grid};
use crate::backend::cpu::simd::{self, keep_rolled};
use crate::base::at_least;
use crate::base::*;
use crate::sparse::PatternPtr;
use std::{mem::MaybeUninit, ops::Range};

/// The most entries of A, and the most products, that are laid out at a time.
const ENTRIES: usize = 128;
const PRODUCTS: usize = 768;
const PIECE: usize = 8;

/// A number, or `()` in a pass that needs none.
pub trait Value: Copy + Default {
    fn scale(self, value: Self) -> Self;
    fn scale_and_add(self, value: Self, sum: Self) -> Self;
}

impl Value for () {
    fn scale(self, (): ()) {}
    fn scale_and_add(self, (): (), (): ()) {}
}

impl<T: Scalar> Value for T {
    #[inline(always)]
    fn scale(self, value: T) -> T {
        self.times(value)
    }

    #[inline(always)]
    fn scale_and_add(self, value: T, sum: T) -> T {
        self.times_plus(value, sum)
    }
}

/// A and B, with their arrays moved so that an offset or an index of A serves as it is stored. Positions are then
/// counted from the base.
#[inline(always)]
pub fn unshifted<I: Index, J: Index>([a, b]: &[Matrix<I, J>; 2], entry_bytes: usize) -> [Matrix<I, J>; 2] {
    let moved = |it: &Matrix<I, J>, first_row: usize| {
        let PatternPtr { offsets, indices, nnz, base, .. } = it.pattern;
        let (offsets, indices) = (offsets.rebased(first_row), indices.rebased(base));
        let pattern = PatternPtr { offsets, indices, nnz: nnz + base, base: 0, ..it.pattern };
        Matrix { pattern, values: it.values.rebased(base * entry_bytes), ..*it }
    };
    [moved(a, 0), moved(b, a.pattern.base)]
}

/// The column and the two factors of each product.
struct Products<J, V> {
    indices: [J; PRODUCTS + PIECE],
    factors: [[V; PRODUCTS + PIECE]; 2],
}

/// The products that some consecutive entries of A give.
pub struct Window<J, V> {
    entries: Range<usize>,
    /// Where those of each entry start, and then where the last one's end.
    starts: [MaybeUninit<u16>; ENTRIES + 1],
    /// Null unless the walk is flat.
    products: Ptr<Products<J, V>>,
    /// The entry of A at which the walk ends.
    end: usize,
    /// Null, or an array by stored index whose elements should be fetched ahead.
    table: Ptr<J>,
}

impl<J: Index, V: Value> Window<J, V> {
    /// For a walk that ends before row `end`. A flat one keeps its products in `room`.
    ///
    /// # Safety
    /// A's offsets are in host memory, and nothing else uses `room` while the window lives.
    #[inline(always)]
    pub unsafe fn new<I: Index, const FLAT: bool>(
        terms: &Terms<I, J>, end: usize, table: Ptr<J>, room: &mut Vec<u64>,
    ) -> Result<Self> {
        const { assert!(align_of::<Products<J, V>>() <= align_of::<u64>()) };
        Ok(Self {
            entries: 0..0,
            starts: [const { MaybeUninit::uninit() }; _],
            products: if FLAT { at_least(room, size_of::<Products<J, V>>().div_ceil(8))?.cast() } else { Ptr::NULL },
            // SAFETY: the caller's promise.
            end: terms.product.as_ref().map_or(0, |[a, _]| unsafe { a.pattern.offsets.get(end).get() }),
            table: table.rebased(if table.is_null() { 0 } else { terms.base() }),
        })
    }

    /// Lets the latest row be walked again.
    pub fn rewind(&mut self) {
        self.entries = 0..0;
    }

    /// Lays out the entries from `first` on. It stops at a row of B that is too long, or too near the end to be
    /// copied in whole pieces.
    #[inline(never)]
    unsafe fn fill<I: Index>(&mut self, factors: [Matrix<I, J>; 2], alpha: V, first: usize) {
        simd::vectorized(
            #[inline(always)]
            // SAFETY: the caller's promise that the patterns are valid. The first loop finds room for every piece.
            move || unsafe {
                let [a, b] = unshifted(&factors, size_of::<V>());
                let (lefts, rights, a, b) = (a.values.cast::<V>(), b.values.cast::<V>(), a.pattern, b.pattern);
                let (mut origins, mut count, mut total) = ([MaybeUninit::uninit(); ENTRIES], 0, 0);
                self.starts[0].write(0);
                while count < ENTRIES.min(self.end - first) {
                    let row = b.row(a.column(first + count));
                    total += row.end - row.start;
                    if total > PRODUCTS || row.end + PIECE > b.nnz {
                        break;
                    }
                    simd::prefetch(b.indices.at(row.start));
                    if size_of::<V>() > 0 {
                        simd::prefetch(rights.at(row.start));
                    }
                    origins[count].write(row.start);
                    count += 1;
                    self.starts[count].write(total as u16);
                }
                self.entries = first..first + count;
                let Products { indices, factors } = &mut *self.products.0;
                let (indices, to) =
                    (Ptr(indices.as_mut_ptr()), factors.each_mut().map(|array| Ptr(array.as_mut_ptr())));
                let mut end = 0;
                for (i, origin) in origins[..count].iter().enumerate() {
                    let (mut from, mut at, left) = (origin.assume_init(), end, alpha.scale(lefts.get(first + i)));
                    end = self.start(i + 1);
                    loop {
                        indices.at(at).cast::<[J; PIECE]>().set(0, b.indices.at(from).cast().get(0));
                        to[0].at(at).cast().set(0, [left; PIECE]);
                        to[1].at(at).cast::<[V; PIECE]>().set(0, rights.at(from).cast().get(0));
                        (from, at) = (from + PIECE, at + PIECE);
                        if at >= end {
                            break;
                        }
                        keep_rolled();
                    }
                }
                if !self.table.is_null() {
                    indices.slice(end).iter().for_each(|index| simd::prefetch(self.table.at(index.get())));
                }
            },
        );
    }

    #[inline(always)]
    unsafe fn start(&self, entry: usize) -> usize {
        // SAFETY: the caller's promise that the window has this many entries.
        unsafe { self.starts.get_unchecked(entry).assume_init().into() }
    }
}

impl<I: Index, J: Index> Terms<I, J> {
    /// The base of the indices that a walk gives.
    #[inline(always)]
    pub fn base(&self) -> usize {
        self.product.as_ref().map_or(0, |[_, b]| b.pattern.base)
    }

    /// Whether a flat walk is the faster for `rows`. It is not if the branches are few, or follow a grid's period.
    ///
    /// # Safety
    /// The patterns are valid and in host memory.
    pub unsafe fn suit_flat_walk(&self, rows: &Range<usize>) -> bool {
        const LONGEST_MEAN: usize = 10;
        let has_short_rows = |b: &PatternPtr<I, J>| b.nnz / LONGEST_MEAN <= b.rows;
        // SAFETY: the caller's promise.
        self.large_factors().is_some_and(|[a, b]| has_short_rows(&b.pattern) && unsafe { !is_grid(&a.pattern, rows) })
    }

    /// How many products of two entries go into `rows`.
    ///
    /// # Safety
    /// The patterns are valid and in host memory.
    #[inline(always)]
    pub unsafe fn products(&self, rows: Range<usize>) -> usize {
        let Some([Matrix { pattern: a, .. }, Matrix { pattern: b, .. }]) = &self.product else { return 0 };
        // SAFETY: the caller's promise.
        unsafe {
            (a.start(rows.start)..a.start(rows.end)).fold(0, |sum, at| b.row(a.column(at)).len().saturating_add(sum))
        }
    }

    /// How many times `walk` visits for `row`, which has no more entries than that.
    ///
    /// # Safety
    /// The patterns are valid and in host memory.
    #[inline(always)]
    pub unsafe fn visits(&self, row: usize) -> usize {
        // SAFETY: the stage validated B, and this row of the other matrices.
        unsafe {
            let added = self.addends.iter().flatten().map(|addend| addend.pattern.row(row).len());
            added.fold(self.products(row..row + 1), usize::saturating_add)
        }
    }

    /// `visits`, for a row that is about to be walked.
    ///
    /// # Safety
    /// As for `walk`.
    #[inline(always)]
    pub unsafe fn steps<const FLAT: bool>(&self, row: usize, window: &mut Window<J, ()>) -> usize {
        // SAFETY: the caller's promise.
        unsafe {
            // Filling the window first brings in the offsets of B for many rows at once.
            if FLAT && let Some(factors @ [a, _]) = &self.product {
                let first = a.pattern.offsets.get(row).get();
                if first >= window.entries.end {
                    window.fill(*factors, (), first);
                }
            }
            self.visits(row)
        }
    }

    /// Calls `visit(index, left, right)` in stored order, until it gives `None`. C gains `left · right` there.
    ///
    /// # Safety
    /// The matrices are valid and in host memory, with values that are `V`s. A window's rows come in their order.
    #[inline(always)]
    pub unsafe fn walk<V: Value, const FLAT: bool>(
        &self, row: usize, scales: &Scales<V>, window: &mut Window<J, V>, mut visit: impl FnMut(J, V, V) -> Option<()>,
    ) -> Option<()> {
        // SAFETY: the caller's promise. The window holds the products of its entries.
        unsafe {
            let value = |matrix: &Matrix<I, J>, position| matrix.values.cast::<V>().get(position);
            if let Some(factors) = &self.product {
                let [a, b] = &unshifted(factors, size_of::<V>());
                let mut entries = a.pattern.row(row);
                while entries.start < entries.end {
                    if FLAT && entries.start >= window.entries.end {
                        window.fill(*factors, scales.product, entries.start);
                    }
                    if FLAT && entries.start < window.entries.end {
                        let (first, end) = (window.entries.start, entries.end.min(window.entries.end));
                        let Products { indices, factors: [lefts, rights] } = &*window.products.0;
                        for i in window.start(entries.start - first)..window.start(end - first) {
                            keep_rolled();
                            visit(*indices.get_unchecked(i), *lefts.get_unchecked(i), *rights.get_unchecked(i))?;
                        }
                        entries.start = end;
                        continue;
                    }
                    let left = scales.product.scale(value(a, entries.start));
                    for position in b.pattern.row(a.pattern.column(entries.start)) {
                        keep_rolled();
                        visit(b.pattern.indices.get(position), left, value(b, position))?;
                    }
                    entries.start += 1;
                }
            }
            if let Some((d, scale)) = self.addend(scales) {
                for position in d.pattern.row(row) {
                    keep_rolled();
                    visit(J::new(d.pattern.column(position) + self.base()), scale, value(d, position))?;
                }
            }
        }
        Some(())
    }
}
