//! The inputs of `A · B + D` in host memory, and their checks. Every stage checks what it follows, since the arrays may
//! have changed since the stage before.
//!
//! B is checked whole, because any row of it may be needed. A and D are checked a batch at a time, while the rows are in
//! cache.

use super::{MANY_ENTRIES, table, terms::Terms};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::sparse::{InRange, PatternRef, Unchecked};
use std::ops::Range;

/// A and B.
type Factors<'a, I, J, P> = (PatternRef<'a, I, J, P>, PatternRef<'a, I, J>);

/// Some rows of A and D, numbered from 0, and all of B. `P` says what is known of the indices of A and D. A has as many
/// columns as B has rows, and B and D have C's columns.
#[derive(Clone, Copy)]
pub struct Batch<'a, I, J, P = InRange> {
    factors: Option<Factors<'a, I, J, P>>,
    addend: Option<PatternRef<'a, I, J, P>>,
    cols: usize,
    /// Whether the table of columns should be hashed.
    pub hashed: bool,
}

impl<'a, I: Index, J: Index> Batch<'a, I, J, Unchecked> {
    /// All the rows, for a C with `cols` columns. It checks B.
    #[inline(always)]
    pub fn whole(terms: &Terms<PatternRef<'a, I, J, Unchecked>>, cols: usize) -> Result<Self> {
        let factors = if let Some([a, b]) = terms.product { Some((a, b.check_indices()?)) } else { None };
        Ok(Self::new(factors, terms.addend(), cols))
    }

    /// Takes some of the rows, and checks them.
    #[inline(always)]
    pub fn check_rows(&self, rows: &Range<usize>) -> Result<Batch<'a, I, J>> {
        let check = |matrix: PatternRef<'a, I, J, Unchecked>| matrix.row_range(rows).check_indices();
        let factors = if let Some((a, b)) = self.factors { Some((check(a)?, b)) } else { None };
        Ok(Batch { factors, addend: self.addend.map(check).transpose()?, cols: self.cols, hashed: self.hashed })
    }
}

impl<'a, I: Index, J: Index, P: Copy> Batch<'a, I, J, P> {
    /// Panics unless the shapes agree.
    #[inline(always)]
    pub fn new(factors: Option<Factors<'a, I, J, P>>, addend: Option<PatternRef<'a, I, J, P>>, cols: usize) -> Self {
        assert!(factors.is_none_or(|(a, b)| a.cols() == b.rows() && b.cols() == cols));
        assert!(addend.is_none_or(|d| d.cols() == cols));
        let entries =
            factors.map_or(0, |(a, b)| a.indices().len() + b.indices().len()) + addend.map_or(0, |d| d.indices().len());
        Self { factors, addend, cols, hashed: table::should_hash(cols, entries, threads::count()) }
    }

    pub fn row_range(&self, rows: &Range<usize>) -> Self {
        let factors = self.factors.map(|(a, b)| (a.row_range(rows), b));
        Self { factors, addend: self.addend.map(|d| d.row_range(rows)), ..*self }
    }

    /// With other rows in the place of A's. Panics unless they have as many columns.
    pub fn with_left(&self, a: PatternRef<'a, I, J, P>) -> Self {
        Self { hashed: self.hashed, ..Self::new(self.factors.map(|(_, b)| (a, b)), self.addend, self.cols) }
    }

    #[inline(always)]
    pub fn factors(&self) -> Option<Factors<'a, I, J, P>> {
        self.factors
    }

    #[inline(always)]
    pub fn addend(&self) -> Option<PatternRef<'a, I, J, P>> {
        self.addend
    }

    #[inline(always)]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The base of B's indices, from which the passes count columns.
    #[inline(always)]
    pub fn base(&self) -> usize {
        self.factors.map_or(0, |(_, b)| b.base())
    }
}

impl<'a, I: Index, J: Index> Batch<'a, I, J> {
    /// A and B, if the whole of A has many entries.
    pub fn large_factors(&self) -> Option<Factors<'a, I, J, InRange>> {
        self.factors.filter(|(a, _)| a.indices().len() >= MANY_ENTRIES)
    }

    /// How many products of two entries go into `rows`.
    #[inline(always)]
    pub fn products(&self, rows: Range<usize>) -> usize {
        let Some(factors) = self.unshifted(&Values::<()>::default(), 0) else { return 0 };
        // SAFETY: the positions are those of rows of A.
        let len = |position| unsafe { factors.right_row(position) }.len();
        factors.a.offsets().span(rows).fold(0, |sum, position| len(position).saturating_add(sum))
    }

    /// How many products and added entries go into `row`, which has no more entries than that.
    #[inline(always)]
    pub fn contributions(&self, row: usize) -> usize {
        self.products(row..row + 1).saturating_add(self.addend.map_or(0, |d| d.row(row).len()))
    }

    /// Panics unless `values` has `area` numbers for each entry of A and B.
    #[inline(always)]
    pub fn unshifted<V>(&self, values: &Values<'a, V>, area: usize) -> Option<Unshifted<'a, I, J, V>> {
        let (a, b) = self.factors?;
        let covers = |matrix: PatternRef<'_, I, J>, values: &[V]| {
            size_of::<V>() == 0 || matrix.indices().len().saturating_mul(area) <= values.len()
        };
        assert!(covers(a, values.a) && covers(b, values.b));
        Some(Unshifted {
            a,
            a_values: Ptr::new(values.a.as_ptr()),
            b_offsets: Ptr::new(b.offsets().stored().as_ptr()).rebased(a.base()),
            b_indices: Ptr::new(b.indices().as_ptr()).rebased(b.base()),
            b_values: Ptr::new(values.b.as_ptr()).rebased(b.base() * area),
            b_end: b.indices().len() + b.base(),
        })
    }
}

/// The numbers of `alpha · A · B + beta · D`. The values of a term whose coefficient is zero go unread.
#[derive(Clone, Copy, Default)]
pub struct Values<'a, V> {
    pub alpha: V,
    pub a: &'a [V],
    pub b: &'a [V],
    pub beta: V,
    pub d: &'a [V],
}

/// A batch's A and B for the innermost loops. B's arrays are moved, so that no base need be subtracted from an index of A
/// or from an offset of B.
#[derive(Clone, Copy)]
pub struct Unshifted<'a, I, J, V> {
    pub a: PatternRef<'a, I, J>,
    pub a_values: Ptr<V>,
    b_offsets: Ptr<I>,
    pub b_indices: Ptr<J>,
    pub b_values: Ptr<V>,
    /// Where those two arrays end.
    pub b_end: usize,
}

impl<I: Index, J: Index, V> Unshifted<'_, I, J, V> {
    /// Where `b_indices` and `b_values` have the row that an entry of A multiplies.
    ///
    /// # Safety
    /// `position` lies in a row of `a`.
    #[inline(always)]
    pub unsafe fn right_row(&self, position: usize) -> Range<usize> {
        // SAFETY: the indices in A's rows are `InRange`, and `Batch::new` saw that B has a row for each column of A.
        unsafe {
            let ends = self.b_offsets.at(self.a.indices().get_unchecked(position).get());
            ends.get(0).get()..ends.get(1).get()
        }
    }
}
