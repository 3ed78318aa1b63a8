//! The numeric pass: the values of C, whose pattern is known. A term that falls outside that pattern is left out.

use super::table::{Row, Table};
use super::{Matrix, Terms, Writes, entry::Entry, walk::unshifted};
use crate::backend::cpu::simd::{self, keep_rolled};
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::null;
use crate::runtime::Coefficient;
use crate::sparse::PatternPtr;
use std::ops::Range;

/// The coefficients of the terms. The values of a term whose coefficient is zero go unread.
#[derive(Clone, Copy, Default)]
pub struct Scales<S> {
    pub product: S,
    pub addends: [S; 2],
}

impl<T: Scalar> Scales<Coefficient<T>> {
    /// Takes those of a product's coefficients that the call needs.
    ///
    /// # Safety
    /// In host mode, each is null or points to a `T`.
    pub(super) unsafe fn of_product<I, J, U>(
        handle: &Handle, terms: &Terms<I, J>, writes: Writes, alpha: ScalarPtr<U>, beta: ScalarPtr<U>,
    ) -> Result<Self> {
        let zero = Coefficient::constant(T::ZERO);
        let take = |name: &str, pointer: ScalarPtr<U>, present: bool| match present && writes != Writes::Indices {
            true if pointer.is_null() => Err(null(name)),
            // SAFETY: the caller's promise.
            true => Ok(unsafe { handle.coefficient(pointer) }),
            false => Ok(zero),
        };
        let product = take("alpha", alpha, terms.product.is_some())?;
        Ok(Self { product, addends: [take("beta", beta, terms.addends[0].is_some())?, zero] })
    }
}

/// Notes in the table where `row` has each of its columns.
///
/// # Safety
/// The pattern is valid and in host memory.
#[inline(always)]
pub unsafe fn places<I: Index, J: Index, const HASHED: bool>(
    c: &PatternPtr<I, J>, row: usize, table: &mut Table<J>,
) -> Result<Row<J, HASHED>> {
    // SAFETY: the caller's promise.
    unsafe {
        let (start, len) = (c.start(row), c.start(row + 1) - c.start(row));
        let places = table.begin::<HASHED>(if HASHED { len } else { c.cols }, len)?;
        for place in 0..len {
            keep_rolled();
            places.assign(c.indices.get(start + place), c.base, place);
        }
        Ok(places)
    }
}

/// Writes the values of `rows` of C.
///
/// # Safety
/// All matrices are valid and in host memory, and this thread has those rows of C to itself.
pub unsafe fn compute<I: Index, J: Index, T: Scalar, E: Entry<T>, const HASHED: bool>(
    terms: &Terms<I, J>, scales: Scales<T>, entry: E, c: &Matrix<I, J>, rows: Range<usize>, table: &mut Table<J>,
) -> Result {
    simd::vectorized(
        #[inline(always)]
        // SAFETY: the caller's promise. The table gives only places within the row.
        move || unsafe {
            let (size, product, base) =
                (entry.len(), terms.product.filter(|_| scales.product != T::ZERO), terms.base());
            let at = |matrix: &Matrix<I, J>, position: usize| matrix.values.cast::<T>().at(position * size);
            let (c, batch) = (*c, c.pattern.start(rows.start)..c.pattern.start(rows.end));
            at(&c, batch.start).slice_mut(batch.len() * size).fill(T::ZERO);
            let addend = terms.addend(&scales).filter(|&(_, scale)| scale != T::ZERO);
            for row in rows {
                let (places, sums) = (places::<I, J, HASHED>(&c.pattern, row, table)?, at(&c, c.pattern.start(row)));
                if let Some(factors) = &product {
                    let [a, b] = &unshifted(factors, size * size_of::<T>());
                    for position in a.pattern.row(row) {
                        let left = entry.left(scales.product, at(a, position));
                        for position in b.pattern.row(a.pattern.column(position)) {
                            keep_rolled();
                            if let Some(place) = places.place(b.pattern.indices.get(position), base) {
                                entry.multiply_add(left, at(b, position), sums.at(place * size));
                            }
                        }
                    }
                }
                if let Some((d, scale)) = addend {
                    for position in d.pattern.row(row) {
                        if let Some(place) = places.place(d.pattern.indices.get(position), d.pattern.base) {
                            let (from, to) = (at(d, position), sums.at(place * size));
                            (0..size).for_each(|i| to.set(i, scale.times_plus(from.get(i), to.get(i))));
                        }
                    }
                }
            }
            Ok(())
        },
    )
}
