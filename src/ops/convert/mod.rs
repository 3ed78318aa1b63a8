//! Sorts, permutations, conversions between formats, and pruning.
//!
//! Most conversions make a compressed matrix in two passes, the offsets and then the entries: see `passes`.
//!
//! # Safety
//! An `unsafe fn` that takes a handle submits the caller's arrays, which are as the export that calls it documents.

/// Evaluates a `Result` with `$V` standing for a value of `$size` bytes. With none, only the pattern is converted.
macro_rules! with_value {
    ($size:expr, $V:ident => $body:expr) => {
        with_type!($size, $V in {
            0 => (()),
            4 => ($crate::base::Bits<u32>),
            8 => ($crate::base::Bits<u64>),
            16 => ($crate::base::Bits<u128>),
        } => $body)
    };
}

mod bits;
pub mod blocks;
pub mod dense;
pub mod ell;
mod filter;
pub mod generic;
mod matrix;
pub mod offsets;
mod passes;
pub mod permutation;
pub mod prune;
pub mod sort;
pub mod transpose;

pub use passes::Pass;

use crate::base::{Out, Result};
use crate::objects::Handle;
use crate::ops::args::report_size;
use crate::primitives::{Records, TempBuffer};
use std::ffi::c_void;

/// Reports the buffer of a sort or a transpose of `nnz` entries. Only a GPU uses it.
///
/// The size is 0 only where rocSPARSE's is, since a null buffer is refused.
fn report_sort_buffer(handle: &Handle, empty: bool, nnz: usize, buffer_size: Out<usize>) -> Result {
    report_size(handle, buffer_size, if empty { 0 } else { Records::buffer_size(nnz) })
}

fn sort_buffer(temp_buffer: *mut c_void, nnz: usize) -> TempBuffer {
    TempBuffer::new(temp_buffer, Records::buffer_size(nnz))
}
