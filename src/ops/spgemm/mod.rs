//! Products and sums of sparse matrices. Every call states `C = alpha · A · B` plus up to two scaled matrices, and
//! asks for a stage of it: C's offsets, its indices, its values, or the last two together.

mod copy;
mod entry;
pub mod generic;
mod merge;
mod merger;
mod numeric;
mod order;
mod plan;
mod repeats;
mod stages;
mod symbolic;
mod table;
pub mod typed;
mod validate;
mod walk;
mod workers;

use crate::backend::cpu::threads;
use crate::base::*;
use crate::objects::Analysis;
use crate::ops::args::require_untransposed;
use crate::sparse::PatternPtr;
use std::sync::Arc;

/// What the size queries report. No call uses its buffer, but programs take a null one to mean a query.
const BUFFER_SIZE: usize = 4;

/// With fewer entries in a matrix, the plainest loops are the fastest.
const MANY_ENTRIES: usize = 1 << 15;

/// A CSR or BSR matrix.
#[derive(Clone, Copy)]
struct Matrix<I, J> {
    /// What messages call the offsets, indices and values.
    names: [&'static str; 3],
    pattern: PatternPtr<I, J>,
    values: Ptr<u8>,
}

/// The terms that have entries.
#[derive(Clone, Copy)]
struct Terms<I, J> {
    product: Option<[Matrix<I, J>; 2]>,
    /// A product has only the first, which is its D.
    addends: [Option<Matrix<I, J>>; 2],
}

impl<I: Index, J: Index> Terms<I, J> {
    const NONE: Self = Self { product: None, addends: [None; 2] };

    #[inline(always)]
    fn matrices(&self) -> impl Iterator<Item = &Matrix<I, J>> {
        self.product.iter().flatten().chain(self.addends.iter().flatten())
    }

    fn matrices_mut(&mut self) -> impl Iterator<Item = &mut Matrix<I, J>> {
        self.product.iter_mut().flatten().chain(self.addends.iter_mut().flatten())
    }

    /// The matrices that have C's rows.
    fn leading(&self) -> impl Iterator<Item = &Matrix<I, J>> {
        self.product.iter().map(|[a, _]| a).chain(self.addends.iter().flatten())
    }

    fn entries(&self) -> usize {
        self.matrices().map(|matrix| matrix.pattern.nnz).sum()
    }

    /// About how many entries and products of entries go into C.
    fn work(&self) -> f32 {
        let products = self.product.map(|[a, b]| a.pattern.nnz as f32 * b.pattern.nnz as f32 / b.pattern.rows as f32);
        products.unwrap_or(0.0) + self.entries() as f32
    }

    /// A and B, if A has many entries.
    fn large_factors(&self) -> Option<&[Matrix<I, J>; 2]> {
        self.product.as_ref().filter(|[a, _]| a.pattern.nnz >= MANY_ENTRIES)
    }

    fn is_hashed(&self, cols: usize) -> bool {
        table::should_hash(cols, self.entries(), threads::count())
    }

    /// The one added matrix of all but a `sum`, and its coefficient.
    #[inline(always)]
    fn addend<S: Copy>(&self, scales: &numeric::Scales<S>) -> Option<(&Matrix<I, J>, S)> {
        match &self.addends {
            [Some(d), _] => Some((d, scales.addends[0])),
            [None, d] => d.as_ref().map(|d| (d, scales.addends[1])),
        }
    }

    /// Whether there is neither a product nor a second added matrix.
    fn is_copy(&self) -> bool {
        self.product.is_none() && self.sum().is_none()
    }

    /// The two matrices of a sum, whose rows are sorted. Only the typed calls make one, so wide indices get no code.
    #[inline(always)]
    fn sum(&self) -> Option<[&Matrix<I, J>; 2]> {
        match &self.addends {
            [Some(a), Some(b)] if size_of::<I>() == size_of::<rocsparse_int>() => Some([a, b]),
            _ => None,
        }
    }
}

/// Which terms a product has. Its size query says so, since some later calls are not given `alpha` and `beta`.
#[derive(Clone, Copy)]
struct Declared {
    product: bool,
    addend: bool,
}

impl Declared {
    /// A null coefficient leaves its term out.
    fn by<T>(alpha: ScalarPtr<T>, beta: ScalarPtr<T>) -> Result<Self> {
        ensure!(!(alpha.is_null() && beta.is_null()), InvalidPointer, "alpha and beta are both null");
        Ok(Self { product: !alpha.is_null(), addend: !beta.is_null() })
    }
}

impl Analysis for Declared {
    fn duplicate(self: Arc<Self>) -> Result<Arc<dyn Analysis>> {
        Ok(self)
    }
}

/// What a call writes, once C has its offsets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Writes {
    Indices,
    Values,
    Both,
}

/// How a stored entry is laid out. CSR's are blocks of 1.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
struct Layout {
    dim: usize,
    direction: Direction,
}

fn require_plain([a, b]: [Transpose; 2]) -> Result {
    require_untransposed("trans_A", a)?;
    require_untransposed("trans_B", b)
}
