//! Conversions between dense and sparse matrices. CSC is handled as the CSR of the transposed view.

pub(super) mod cuda;
mod from_sparse;
pub mod generic;
pub(super) mod scan;
mod to_sparse;
pub mod typed;

use crate::base::*;
use crate::ops::args::strided;
use crate::sparse::MatPtr;

/// Refuses a leading dimension that is too short for `runs` of `len` adjacent elements, or too long for any memory.
fn check_ld(ld: usize, runs: usize, len: usize, element_size: usize) -> Result {
    ensure!(ld >= len, InvalidSize, "ld = {ld} is less than {len}, the length of each stored column or row");
    strided("ld", runs, ld, len, element_size)
}

/// A guess at the time of one pass over the matrix.
fn nanoseconds<T>(dense: MatPtr<T>) -> f32 {
    dense.rows as f32 * dense.cols as f32 * 0.2
}
