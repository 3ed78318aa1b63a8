//! The terms that make up C, as an operation keeps them.

use crate::base::*;
use crate::ops::args::matrix::Names;
use crate::primitives::{CallScratch, DevicePattern, TempBuffer};
use crate::runtime::Arrays;
use crate::sparse::{PatternPtr, PatternRef, Unchecked};

/// A CSR or BSR matrix, with the names that messages give its arrays.
#[derive(Clone, Copy)]
pub struct Operand<I, J> {
    pub names: Names,
    pub pattern: PatternPtr<I, J>,
    pub values: Ptr<u8>,
}

impl<I: Index, J: Index> Operand<I, J> {
    /// # Safety
    /// As for `PatternPtr::view`.
    #[inline(always)]
    pub unsafe fn view<'a>(&self) -> Result<PatternRef<'a, I, J, Unchecked>> {
        // SAFETY: the conditions are the same.
        unsafe { self.pattern.view() }.map_err(|error| in_array(self.names.offsets, error))
    }

    /// Names the first fault of the pattern.
    ///
    /// # Safety
    /// The pattern is in host memory.
    pub unsafe fn diagnose(&self, sorted: bool) -> Result {
        // SAFETY: the view ends here, and nothing is written before that.
        let pattern = unsafe { self.view() }?;
        let outcome = if sorted { pattern.check_sorted().map(drop) } else { pattern.check_indices().map(drop) };
        outcome.map_err(|error| in_array(self.names.indices, error))
    }
}

/// The size of a product's buffer. A GPU counts in it where a refusal must leave C's offsets as they were.
pub fn buffer_size(rows: usize, offset_size: usize) -> usize {
    (rows + 1).saturating_mul(offset_size).saturating_add(TempBuffer::SMALL + CallScratch::ALIGNMENT)
}

#[cold]
pub fn in_array(name: &str, error: Error) -> Error {
    Error::new(error.status, format_args!("in {name}, {}", error.message))
}

/// The terms that have entries, with an `M` for each of their matrices.
#[derive(Clone, Copy)]
pub struct Terms<M> {
    pub product: Option<[M; 2]>,
    /// Beside a product there is only the first, which is its D.
    pub addends: [Option<M>; 2],
}

impl<M: Copy> Terms<M> {
    pub const NONE: Self = Self { product: None, addends: [None; 2] };

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = &M> {
        self.product.iter().flatten().chain(self.addends.iter().flatten())
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut M> {
        self.product.iter_mut().flatten().chain(self.addends.iter_mut().flatten())
    }

    #[inline(always)]
    pub fn try_map<N>(&self, map: impl Fn(&M) -> Result<N>) -> Result<Terms<N>> {
        let product = if let Some([a, b]) = &self.product { Some([map(a)?, map(b)?]) } else { None };
        let first = if let Some(matrix) = &self.addends[0] { Some(map(matrix)?) } else { None };
        let second = if let Some(matrix) = &self.addends[1] { Some(map(matrix)?) } else { None };
        Ok(Terms { product, addends: [first, second] })
    }

    /// The two matrices of a sum, whose rows must be sorted.
    #[inline(always)]
    pub fn sum(&self) -> Option<[M; 2]> {
        Some([self.addends[0]?, self.addends[1]?])
    }

    /// The one added matrix of all but a `sum`.
    #[inline(always)]
    pub fn addend(&self) -> Option<M> {
        self.addends[0].or(self.addends[1])
    }
}

impl<I: Index, J: Index> Terms<Operand<I, J>> {
    pub fn entries(&self) -> usize {
        let of = |matrix: &Option<Operand<I, J>>| matrix.as_ref().map_or(0, |it| it.pattern.nnz);
        self.product.as_ref().map_or(0, |[a, b]| a.pattern.nnz + b.pattern.nnz)
            + of(&self.addends[0])
            + of(&self.addends[1])
    }

    /// About how many nanoseconds one pass over the entries, and the products of two entries, takes.
    pub fn pass_time(&self) -> f32 {
        let products = self.product.map(|[a, b]| a.pattern.nnz as f32 * b.pattern.nnz as f32 / b.pattern.rows as f32);
        0.5 * (products.unwrap_or(0.0) + self.entries() as f32)
    }

    /// Whether the result could have more entries than the offsets of `c` can count.
    pub fn may_overflow(&self, c: &DevicePattern) -> bool {
        let products = self.product.map_or(0, |[a, b]| a.pattern.nnz.saturating_mul(b.pattern.nnz.min(c.cols)));
        products.min(c.rows.saturating_mul(c.cols)).saturating_add(self.entries()) > c.offsets.most()
    }

    pub fn list_patterns(&mut self, list: &mut Arrays<'_>) {
        self.iter_mut().for_each(|matrix| matrix.pattern.list(matrix.names.offsets, matrix.names.indices, list));
    }

    /// Names the first fault of the patterns. The passes check them in parts and in any order, and call this on failure.
    ///
    /// # Safety
    /// The patterns are in host memory.
    pub unsafe fn diagnose(&self) -> Result {
        // SAFETY: the conditions are the same.
        self.iter().try_for_each(|matrix| unsafe { matrix.diagnose(self.sum().is_some()) })
    }
}
