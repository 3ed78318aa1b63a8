//! extract: one triangle of a CSR or CSC matrix.

use super::convert::{GenericMut, GenericRef};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::convert::bits::{WORD, answers};
use crate::ops::convert::filter::{self, Filter, check_chunk};
use crate::ops::convert::{matrix::Value, passes::count_rows};
use std::ops::Range;

/// Which entries stay, by how their index compares with their row's (in CSC, their column's).
#[derive(Clone, Copy)]
pub struct TriangleRule {
    pub before_diagonal: bool,
    pub with_diagonal: bool,
}

/// A rule, and the indices that it is applied to.
impl<I: Index> Filter<I> for (TriangleRule, &[I]) {
    const BY_INDEX: bool = true;

    #[inline(always)]
    fn answers(self, positions: Range<usize>, rows: &[I]) -> u32 {
        /// How many entries ahead indices are prefetched.
        const AHEAD: usize = 2048;
        let (TriangleRule { before_diagonal, with_diagonal }, indices) = (self.0, &self.1[positions]);
        let (rows, shift) = (&rows[..indices.len()], usize::from(before_diagonal == with_diagonal));
        [AHEAD, AHEAD + WORD / 2]
            .into_iter()
            .for_each(|ahead| simd::prefetch(Ptr::<I>::new(indices.as_ptr()).at(ahead)));
        answers(indices.len(), |i| (I::new(indices[i].rebased(shift)) < rows[i]) == before_diagonal)
    }
}

impl TriangleRule {
    /// Checks the source's indices, writes the target's offsets, and gives the number of its entries.
    pub fn count<I: Index>(self, source: GenericRef<'_, I, ()>, target: GenericMut<'_, I, ()>) -> Result<usize> {
        let (matrix, filter) = (source.compressed()?, (self, source.minor));
        count_rows((target.outline.name, target.major), target.outline.base, 0, |lengths| {
            filter::lengths(matrix.1.pattern.offsets(), lengths, filter, |positions| check_chunk(&matrix, positions))
        })
    }

    pub fn fill<I: Index, V: Value>(self, source: GenericRef<'_, I, V>, target: GenericMut<'_, I, V>) -> Result {
        let target = target.compressed_mut()?;
        filter::entries(source.compressed()?, target, (self, source.minor))
    }
}
