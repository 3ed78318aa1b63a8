//! The offsets of a sum, kept on the host from its count until there is a C to write them to.

use super::count::CountEntries;
use super::terms::{Operand, Terms};
use crate::base::*;
use crate::runtime::{Arrays, Operation, Output, When};
use crate::sparse::PatternPtr;
use std::sync::Arc;

/// They count from this base, so that they fit their type in either.
const BASE: usize = 1;

/// Counts into `offsets`, which the runtime is not told of, and so are on the host wherever the inputs are.
pub struct CountAside<I, J> {
    terms: Terms<Operand<I, J>>,
    like: Operand<I, J>,
    pub offsets: Vec<I>,
    pub nnz: I,
}

impl<I: Index, J: Index> CountAside<I, J> {
    /// For a sum that has the shape of `like`.
    pub fn new(terms: Terms<Operand<I, J>>, like: Operand<I, J>) -> Result<Self> {
        Ok(Self { terms, like, offsets: try_vec(I::new(BASE), like.pattern.rows + 1)?, nnz: I::new(0) })
    }
}

impl<I: Index, J: Index> Operation for CountAside<I, J> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.terms.list_patterns(list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime put the operation's index arrays in host memory.
        unsafe { self.terms.diagnose() }
    }

    unsafe fn cpu(&mut self, when: When) -> Result {
        let pattern = PatternPtr { offsets: Ptr(self.offsets.as_mut_ptr()), base: BASE, ..self.like.pattern };
        let (c, nnz) = (Operand { pattern, ..self.like }, Output::new(PointerMode::Host, &raw mut self.nnz));
        // SAFETY: the runtime put the inputs in host memory, and the outputs are our own.
        unsafe { CountEntries::new(self.terms, c, nnz).cpu(when) }
    }
}

/// Gives C the offsets that `CountAside` has found.
pub struct WriteOffsets<I> {
    kept: Arc<Vec<I>>,
    offsets: Ptr<I>,
    base: usize,
    /// Whether C's offsets are an input's, which must then stay as they are.
    in_place: bool,
}

impl<I: Index> WriteOffsets<I> {
    /// Panics unless C has the rows that were counted.
    #[inline(always)]
    pub fn new<J: Index>(kept: Arc<Vec<I>>, terms: &Terms<Operand<I, J>>, c: &Operand<I, J>) -> Self {
        let PatternPtr { offsets, base, rows, .. } = c.pattern;
        assert!(kept.len() == rows + 1);
        Self { kept, offsets, base, in_place: terms.iter().any(|input| input.pattern.offsets == offsets) }
    }
}

impl<I: Index> Operation for WriteOffsets<I> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.writes("the offset array of C", &mut self.offsets, self.kept.len());
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime put C's offsets in host memory, and `new` has compared their number.
        let (offsets, base) = (unsafe { self.offsets.slice_mut(self.kept.len()) }, self.base);
        let pairs = offsets.iter_mut().zip(self.kept.iter().map(|kept| I::new(kept.rebased(BASE) + base)));
        if self.in_place {
            let stays = pairs.fold(true, |all, (offset, new)| all & (*offset == new));
            ensure!(stays, InvalidValue, "the offset array of C is also an input's, and the result has other offsets");
        } else {
            pairs.for_each(|(offset, new)| *offset = new);
        }
        Ok(())
    }
}
