//! The inner loops of SpMV: rows of a CSR matrix times a vector. They are bound by the number of instructions and
//! branches, so nothing is decided inside them that can be decided outside.

use super::checked;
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
    pub unsafe fn of_rows(self, offsets: IndexPtr, count: usize, sums: Ptr<T>) {
        // SAFETY: `with_lanes!` gives a vector that this CPU has, and the first copy takes only offsets as wide as a
        // `J`.
        unsafe {
            // The first copy knows the width of its offsets. The second also serves the rare matrices of two widths.
            match (self.far, offsets.width == size_of::<J>()) {
                (false, true) => with_lanes!(T, 32, lanes => {
                    self.rows::<_, false>(lanes, IndexPtr { width: size_of::<J>(), ..offsets }, count, sums)
                }),
                _ => with_lanes!(T, 32, lanes => self.rows::<_, true>(lanes, offsets, count, sums)),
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

    /// The entry at `at`, and its element of the vector.
    #[inline(always)]
    unsafe fn factors<V: Lanes<Value = T>>(&self, at: usize) -> (T, T) {
        // SAFETY: the entry's index has been checked to address the vector.
        unsafe { (V::get_stored(self.values.at(at)), V::get_stored(self.vector.at(self.columns.get(at).get()))) }
    }

    /// A vector of entries from `at`, times their elements of the vector.
    #[inline(always)]
    unsafe fn products<V: Lanes<Value = T>>(&self, at: usize) -> V {
        let columns = self.columns.at(at);
        // SAFETY: the entries' indices have been checked to address the vector.
        unsafe {
            V::load_stored(self.values.at(at), V::LANES).times(V::collect_widened(
                #[inline(always)]
                |lane| self.vector.at(simd::indexed::for_lane(columns, lane, V::LANES)),
            ))
        }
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
                let (value, factor) = self.factors::<V>(at);
                products.set(at, value.times(factor));
            }
        }
    }

    /// The entries from `start` to `end`, times their elements of the vector.
    #[inline(always)]
    unsafe fn dot<V: Lanes<Value = T>, const FAR: bool>(&self, start: usize, end: usize) -> T {
        let (mut at, mut sum, len) = (start, T::ZERO, end - start);
        self.fetch_ahead::<FAR>(start);
        // SAFETY: only the entries from `start` to `end` are read, which are a checked row.
        unsafe {
            if len >= V::LANES {
                let mut sums = self.products::<V>(at);
                at += V::LANES;
                while at + V::LANES <= end {
                    self.fetch_ahead::<FAR>(at);
                    sums = sums.plus(self.products(at));
                    at += V::LANES;
                }
                sum = sums.sum();
            }
            for i in 0..V::LANES - 1 {
                if i == len % V::LANES {
                    break;
                }
                let (value, factor) = self.factors::<V>(at + i);
                sum = value.times_plus(factor, sum);
            }
        }
        sum
    }

    #[inline(always)]
    unsafe fn rows<V: Lanes<Value = T>, const FAR: bool>(
        self, _: PhantomData<V>, offsets: IndexPtr, count: usize, sums: Ptr<T>,
    ) {
        // Stored offsets then serve as they are.
        let stored =
            Self { values: self.values.rebased(offsets.base), columns: self.columns.rebased(offsets.base), ..self };
        let offsets = IndexPtr { base: 0, ..offsets };
        // SAFETY: there is one more checked offset than there are rows, and a place for each row's sum.
        unsafe {
            let mut start = offsets.get(0);
            for row in 0..count {
                let end = offsets.get(row + 1);
                sums.set(row, stored.dot::<V, FAR>(start, end));
                start = end;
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
