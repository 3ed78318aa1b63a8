//! Products and sums of sparse matrices. Every call states `C = alpha · A · B` plus up to two scaled matrices, and
//! asks for a stage of it: C's offsets, its indices, its values, or the last two together.

mod batch;
mod block;
mod count;
mod cuda;
mod fill;
pub mod generic;
mod kept_offsets;
mod merge;
mod merger;
mod numeric;
mod order;
mod plan;
mod repeats;
pub mod spgeam;
mod supernodes;
mod symbolic;
mod table;
mod terms;
pub mod typed;
mod walk;
mod workers;

use crate::base::*;
use crate::objects::Analysis;
use crate::ops::args::require_untransposed;
use std::sync::Arc;

/// With fewer entries in a matrix, the plainest loops are the fastest.
const MANY_ENTRIES: usize = 1 << 15;

/// Which terms a product has. Its size query says so, since some later calls are not given `alpha` and `beta`.
#[derive(Clone, Copy)]
struct DeclaredTerms {
    product: bool,
    addend: bool,
}

impl DeclaredTerms {
    /// A null coefficient leaves its term out.
    fn by<T>(alpha: ScalarPtr<T>, beta: ScalarPtr<T>) -> Result<Self> {
        ensure!(!(alpha.is_null() && beta.is_null()), InvalidPointer, "alpha and beta are both null");
        Ok(Self { product: !alpha.is_null(), addend: !beta.is_null() })
    }
}

impl Analysis for DeclaredTerms {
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

fn require_untransposed_factors([a, b]: [Transpose; 2]) -> Result {
    require_untransposed("trans_A", a)?;
    require_untransposed("trans_B", b)
}
