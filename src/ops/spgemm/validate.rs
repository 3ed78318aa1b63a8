//! Checking the patterns. Every stage checks what it follows, since the arrays may have changed since the one before.
//!
//! B is checked whole, because any row of it may be needed. The other matrices are checked a batch at a time, while the
//! rows are in cache. Such a check only has to fail: `Terms::validate` then names the first fault.

use super::{Matrix, Terms, workers::for_batches};
use crate::base::*;
use crate::sparse::PatternPtr;
use std::ops::Range;

/// The methods need the arrays in host memory.
impl<I: Index, J: Index> Matrix<I, J> {
    /// The pattern of some rows, which it counts from 0.
    #[inline(always)]
    pub fn part(&self, rows: &Range<usize>) -> PatternPtr<I, J> {
        PatternPtr { rows: rows.len(), offsets: self.pattern.offsets.at(rows.start), ..self.pattern }
    }

    pub unsafe fn validate_offsets(&self) -> Result {
        // SAFETY: the runtime put the operation's index arrays in host memory.
        self.named(unsafe { self.pattern.validate_offsets() }, 0)
    }

    pub unsafe fn validate(&self, sorted: bool) -> Result {
        // SAFETY: the runtime put the operation's index arrays in host memory.
        unsafe { self.validate_offsets().and_then(|()| self.named(self.pattern.validate(sorted), 1)) }
    }

    fn named(&self, outcome: Result, array: usize) -> Result {
        outcome.map_err(|error| Error::new(error.status, format_args!("in {}, {}", self.names[array], error.message)))
    }
}

/// The methods need the arrays in host memory.
impl<I: Index, J: Index> Terms<I, J> {
    /// Names the first fault of the inputs.
    pub unsafe fn validate(&self) -> Result {
        // SAFETY: the runtime put the operation's index arrays in host memory.
        self.matrices().try_for_each(|matrix| unsafe { matrix.validate(self.sum().is_some()) })
    }

    /// Checks `rows` of the matrices that have C's rows.
    pub unsafe fn validate_batch(&self, rows: &Range<usize>) -> Result {
        // SAFETY: the runtime put the index arrays in host memory, and each of these matrices has the rows.
        self.leading().try_for_each(|matrix| unsafe { matrix.part(rows).validate(self.sum().is_some()) })
    }

    /// Checks B, if there is a product.
    pub unsafe fn validate_right_factor(&self) -> Result {
        let Some([_, b]) = &self.product else { return Ok(()) };
        let nanoseconds = 0.03 * b.pattern.nnz as f32;
        // SAFETY: the runtime put the index arrays in host memory, and the offsets are checked before they divide the work.
        unsafe {
            if b.pattern.nnz < super::MANY_ENTRIES {
                return b.pattern.validate(false);
            }
            b.pattern.validate_offsets()?;
            for_batches(&b.pattern, nanoseconds, &|rows, _| b.part(&rows).validate(false))
        }
    }
}
