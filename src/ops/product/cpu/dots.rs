//! The inner loops of SpMV: rows of a CSR matrix times a vector. They are bound by the number of instructions and
//! branches, so nothing is decided inside them that can be decided outside.

use super::{TALLEST, checked, for_supernodes};
use crate::backend::cpu::simd::lanes::{Lanes, MOST_LANES};
use crate::backend::cpu::simd::{self, Stored};
use crate::base::*;
use crate::sparse::{IndexPtr, SparsePtr};
use std::{marker::PhantomData, ops::Range};

/// How many entries ahead a matrix is fetched from main memory.
const AHEAD: usize = 1024;

/// Evaluates `$body` with the widest vector that has at most eight lanes, one for each of as many rows.
macro_rules! with_row_lanes {
    ($T:ty, $lanes:ident => $body:expr) => {
        if const { 64 / size_of::<$T>() <= 8 } {
            with_lanes!($T, 64, $lanes => $body)
        } else {
            with_lanes!($T, 32, $lanes => $body)
        }
    };
}

/// What the rows of a matrix are like, which decides the loop that sums them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rows {
    /// They are long, or the processor can predict their lengths.
    Plain,
    /// They lie in supernodes, whose rows share each load of the vector.
    Supernodes,
    /// They have about a vector of entries or a few, and are padded to whole ones. That is up to 1.4 times as fast on a mesh.
    Uneven,
    /// They are too short or too uneven for that. All their products are formed first, and then summed by rows, which is up
    /// to 2.2 times as fast.
    Ragged,
}

/// A matrix's entries, and the vector that their columns address. Its unsafe methods take only entries of
/// `CheckedRows`, and those with a `V` are called inside `with_lanes!`.
#[derive(Clone, Copy)]
pub struct Dots<S, J> {
    pub values: Ptr<S>,
    columns: Ptr<J>,
    /// Placed so that stored indices address it.
    vector: Ptr<S>,
    /// Whether the matrix comes from main memory, and so is fetched ahead. That gains 15 to 25% on large stencils.
    far: bool,
    /// The values to fetch ahead, and their size. They are not `values` if those are a copy.
    pub fetched: (Ptr<u8>, usize),
}

impl<S: Stored<Wide = T>, T: Scalar, J: Index> Dots<S, J> {
    pub fn new(a: &SparsePtr, vector: Ptr<S>) -> Self {
        let far = a.nnz * (size_of::<S>() + size_of::<J>()) > simd::cache_sizes().1 / 2;
        Self {
            values: a.values.cast(),
            columns: a.columns.start.cast(),
            vector: vector.rebased(a.columns.base),
            far,
            fetched: (a.values, size_of::<S>()),
        }
    }

    /// Writes the sums of the `count` rows that `offsets` starts with.
    ///
    /// # Safety
    /// The rows have been checked, and `sums` has room for them.
    #[inline(never)]
    pub unsafe fn of_rows(self, rows: Rows, offsets: IndexPtr, count: usize, sums: Ptr<T>) {
        // SAFETY: `with_lanes!` gives a vector that this CPU has, and `alike` is used only if the offsets are as wide
        // as a `J`.
        unsafe {
            // The first copy serves the rare matrices of two widths. The others know the width of their offsets.
            let alike = || IndexPtr { width: size_of::<J>(), ..offsets };
            match (rows, self.far) {
                _ if const { S::IS_HALF } || offsets.width != size_of::<J>() => {
                    with_lanes!(T, 32, lanes => self.rows::<_, true>(lanes, offsets, count, sums))
                }
                (Rows::Uneven, _) if const { size_of::<T>() >= 8 } => {
                    with_lanes!(T, 32, lanes => self.padded_rows(lanes, alike(), count, sums))
                }
                (Rows::Supernodes, false) => {
                    with_lanes!(T, 32, lanes => self.supernodes::<_, false>(lanes, alike(), count, sums))
                }
                (Rows::Supernodes, true) => {
                    with_lanes!(T, 32, lanes => self.supernodes::<_, true>(lanes, alike(), count, sums))
                }
                (_, false) => with_lanes!(T, 32, lanes => self.rows::<_, false>(lanes, alike(), count, sums)),
                _ => with_lanes!(T, 32, lanes => self.rows::<_, true>(lanes, alike(), count, sums)),
            }
        }
    }

    /// Writes each entry at `positions` times its element of the vector. `products` may be where those values are.
    ///
    /// # Safety
    /// The entries have been checked, and `products` has room for them.
    #[inline(never)]
    pub unsafe fn of_entries(self, positions: Range<usize>, products: Ptr<T>) {
        // SAFETY: both macros give a vector that this CPU has.
        unsafe {
            if const { S::IS_HALF } {
                with_lanes!(T, 64, lanes => self.entries(lanes, positions, products))
            } else {
                with_row_lanes!(T, lanes => self.entries(lanes, positions, products))
            }
        }
    }

    #[inline(always)]
    fn fetch_ahead<const FAR: bool>(&self, position: usize) {
        if FAR {
            simd::prefetch(self.fetched.0.at((position + AHEAD) * self.fetched.1));
            simd::prefetch(self.columns.at(position + checked::CHUNK + AHEAD));
        }
    }

    /// The element of the vector for the entry at `at`.
    #[inline(always)]
    unsafe fn factor<V: Lanes<Value = T>>(&self, at: usize) -> T {
        // SAFETY: the entry's index has been checked to address the vector.
        unsafe { V::get_stored(self.vector.at(self.columns.get(at).get())) }
    }

    /// Those for a vector of entries from `at`.
    #[inline(always)]
    unsafe fn factors<V: Lanes<Value = T>>(&self, at: usize) -> V {
        let columns = self.columns.at(at);
        // SAFETY: the entries' indices have been checked to address the vector.
        unsafe {
            V::collect_widened(
                #[inline(always)]
                |lane| self.vector.at(simd::indexed::for_lane(columns, lane, V::LANES)),
            )
        }
    }

    /// A vector of entries from `at`, times their elements of the vector.
    #[inline(always)]
    unsafe fn products<V: Lanes<Value = T>>(&self, at: usize) -> V {
        // SAFETY: the entries have been checked.
        unsafe { V::load_stored(self.values.at(at), V::LANES).times(self.factors(at)) }
    }

    #[inline(always)]
    unsafe fn entries<V: Lanes<Value = T>>(self, _: PhantomData<V>, positions: Range<usize>, products: Ptr<T>) {
        let (mut at, products) = (positions.start, products.rebased(positions.start));
        // SAFETY: only the entries at `positions` are read, and one product is written for each.
        unsafe {
            while at + V::LANES <= positions.end {
                self.fetch_ahead::<true>(at);
                self.products::<V>(at).store(products.at(at), V::LANES);
                at += V::LANES;
            }
            for at in (0..V::LANES - 1).map(|i| at + i).take_while(|&at| at < positions.end) {
                products.set(at, V::get_stored(self.values.at(at)).times(self.factor::<V>(at)));
            }
        }
    }

    /// The entries from `start` to `end`, times their elements of the vector, and the same for the rest of a supernode of
    /// `ROWS`.
    #[inline(always)]
    unsafe fn dot<V: Lanes<Value = T>, const FAR: bool, const ROWS: usize>(
        &self, start: usize, end: usize,
    ) -> [T; ROWS] {
        let (mut at, mut sum, len) = (start, [T::ZERO; ROWS], end - start);
        self.fetch_ahead::<FAR>(start);
        // SAFETY: only the entries of checked rows are read.
        unsafe {
            let values = |row: usize, at: usize| self.values.at(row * len).at(at);
            if len >= V::LANES {
                let mut sums = [self.factors::<V>(at); ROWS];
                for (row, sums) in sums.iter_mut().enumerate() {
                    *sums = V::load_stored(values(row, at), V::LANES).times(*sums);
                }
                at += V::LANES;
                while at + V::LANES <= end {
                    let factors = self.factors::<V>(at);
                    for (row, sums) in sums.iter_mut().enumerate() {
                        if row % 2 == 0 {
                            self.fetch_ahead::<FAR>(start + (at - start) * ROWS + row * V::LANES);
                        }
                        *sums = sums.plus(V::load_stored(values(row, at), V::LANES).times(factors));
                    }
                    at += V::LANES;
                }
                for (sum, sums) in sum.iter_mut().zip(sums) {
                    *sum = sums.sum();
                }
            }
            for i in 0..V::LANES - 1 {
                if i == len % V::LANES {
                    break;
                }
                let factor = self.factor::<V>(at + i);
                for (row, sum) in sum.iter_mut().enumerate() {
                    *sum = V::get_stored(values(row, at + i)).times_plus(factor, *sum);
                }
            }
        }
        sum
    }

    /// The same with stored offsets, which then serve as they are.
    #[inline(always)]
    fn for_stored(self, offsets: IndexPtr) -> (Self, IndexPtr) {
        let (values, columns) = (self.values.rebased(offsets.base), self.columns.rebased(offsets.base));
        (Self { values, columns, ..self }, IndexPtr { base: 0, ..offsets })
    }

    #[inline(always)]
    unsafe fn rows<V: Lanes<Value = T>, const FAR: bool>(
        self, _: PhantomData<V>, offsets: IndexPtr, count: usize, sums: Ptr<T>,
    ) {
        let (stored, offsets) = self.for_stored(offsets);
        // SAFETY: there is one more checked offset than there are rows, and a place for each row's sum.
        unsafe {
            let mut start = offsets.get(0);
            for row in 0..count {
                let end = offsets.get(row + 1);
                sums.set(row, stored.dot::<V, FAR, 1>(start, end)[0]);
                start = end;
            }
        }
    }

    #[inline(always)]
    unsafe fn supernodes<V: Lanes<Value = T>, const FAR: bool>(
        self, _: PhantomData<V>, offsets: IndexPtr, count: usize, sums: Ptr<T>,
    ) {
        // SAFETY: as in `rows`.
        unsafe {
            for_supernodes(
                offsets,
                self.columns,
                0..count,
                #[inline(always)]
                |row, height, Range { start, end }| match height {
                    1 => sums.at(row).cast().set(0, self.dot::<V, FAR, 1>(start, end)),
                    2 => sums.at(row).cast().set(0, self.dot::<V, FAR, 2>(start, end)),
                    _ => sums.at(row).cast().set(0, self.dot::<V, FAR, TALLEST>(start, end)),
                },
            );
        }
    }

    /// The products of a row, summed into one vector. Its last vector is masked, so that only the number of vectors decides
    /// a branch. With `OVERRUNS` that vector is loaded whole, and so there must be as many checked entries after the row.
    #[inline(always)]
    unsafe fn padded_row<V: Lanes<Value = T>, const OVERRUNS: bool>(&self, mut at: usize, end: usize) -> V {
        // SAFETY: the entries that are read have been checked. Without `OVERRUNS`, spare lanes repeat the row's last entry.
        unsafe {
            let mut sums = V::splat(T::ZERO);
            self.fetch_ahead::<true>(at);
            while at + V::LANES < end {
                sums = sums.plus(self.products(at));
                at += V::LANES;
                self.fetch_ahead::<true>(at);
                simd::keep_rolled();
            }
            let last = if OVERRUNS {
                self.products::<V>(at)
            } else if at < end {
                let factors =
                    V::collect_widened(|lane| self.vector.at(self.columns.get((at + lane).min(end - 1)).get()));
                V::load_stored(self.values.at(at), end - at).times(factors)
            } else {
                sums
            };
            sums.plus(last.only((1 << (end - at)) - 1))
        }
    }

    #[inline(always)]
    unsafe fn padded_rows<V: Lanes<Value = T>>(self, _: PhantomData<V>, offsets: IndexPtr, count: usize, sums: Ptr<T>) {
        const ROWS_AT_ONCE: usize = 32;
        let (stored, offsets) = self.for_stored(offsets);
        // SAFETY: as in `rows`. A row overruns only into the later ones.
        unsafe {
            let (mut start, last) = (offsets.get(0), offsets.get(count));
            // Through memory, since the compiler would otherwise put off each row's last product, and run out of registers.
            let mut room = [V::splat(T::ZERO); ROWS_AT_ONCE + MOST_LANES];
            let vectors = simd::opaque(Ptr(room.as_mut_ptr()));
            for first in (0..count).step_by(ROWS_AT_ONCE) {
                let rows = ROWS_AT_ONCE.min(count - first);
                for row in 0..rows {
                    let end = offsets.get(first + row + 1);
                    let sum = if end + V::LANES <= last {
                        stored.padded_row::<V, true>(start, end)
                    } else {
                        stored.padded_row::<V, false>(start, end)
                    };
                    vectors.set(row, sum);
                    start = end;
                }
                for row in (0..rows.div_ceil(V::LANES)).map(|vector| vector * V::LANES) {
                    V::sums(vectors.at(row).cast().get(0)).store(sums.at(first + row), V::LANES.min(rows - row));
                }
            }
        }
    }
}

/// Writes the sums of the `count` rows that `offsets` starts with, given their products. A row's length decides only
/// a mask, unless it is more than a vector.
///
/// # Safety
/// The offsets have been checked, there is a product for each entry, and `sums` has room for the rows.
#[inline(never)]
pub unsafe fn sum_products<T: Scalar>(offsets: IndexPtr, count: usize, products: Ptr<T>, sums: Ptr<T>) {
    #[inline(always)]
    unsafe fn run<V: Lanes>(
        _: PhantomData<V>, offsets: IndexPtr, count: usize, products: Ptr<V::Value>, sums: Ptr<V::Value>,
    ) {
        // SAFETY: the offsets ascend, so each load lies among the products. Rows beyond the last are empty.
        unsafe {
            let (mut start, offsets) = (offsets.get(0) + offsets.base, IndexPtr { base: 0, ..offsets });
            let products = products.rebased(start);
            macro_rules! sum_rows {
                ($first:expr, $last:expr, $lanes:expr) => {
                    let mut square = [V::splat(V::Value::ZERO); MOST_LANES];
                    for (lane, sum) in square[..V::LANES].iter_mut().enumerate() {
                        let end = offsets.get(($first + lane + 1).min($last));
                        while start + V::LANES < end {
                            *sum = sum.plus(V::load(products.at(start), V::LANES));
                            start += V::LANES;
                        }
                        *sum = sum.plus(V::load_up_to(products.at(start), end - start));
                        start = end;
                    }
                    V::sums(square).store(sums.at($first), $lanes);
                };
            }
            for first in (0..count / V::LANES).map(|vector| vector * V::LANES) {
                sum_rows!(first, usize::MAX, V::LANES);
            }
            if !count.is_multiple_of(V::LANES) {
                sum_rows!(count - count % V::LANES, count, count % V::LANES);
            }
        }
    }
    // SAFETY: `with_row_lanes!` gives a vector that this CPU has, and each copy keeps the offsets' width.
    unsafe {
        if offsets.is_wide() {
            with_row_lanes!(T, lanes => run(lanes, IndexPtr { width: 8, ..offsets }, count, products, sums))
        } else {
            with_row_lanes!(T, lanes => run(lanes, IndexPtr { width: 4, ..offsets }, count, products, sums))
        }
    }
}
