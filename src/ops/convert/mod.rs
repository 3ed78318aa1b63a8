//! Sorts, permutations, conversions between formats, and pruning.
//!
//! Most conversions make a compressed matrix in two stages, the offsets and then the entries: see `stages`.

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

pub mod blocks;
pub mod csr2csc;
pub mod dense;
pub mod ell;
mod filter;
pub mod generic;
mod matrix;
pub mod offsets;
pub mod permutation;
pub mod prune;
pub mod sort;
mod stages;

use crate::base::Result;
use crate::objects::Handle;

/// Reports the size of a buffer that goes unused. No call is told how large its buffer is, and programs size it for one
/// routine or shape and pass it to another, so the sorts and transposes allocate their own scratch.
///
/// The size is 0 only where rocSPARSE's is, since a null buffer is refused. Otherwise it holds a pruning's threshold.
///
/// # Safety
/// `buffer_size` is null or can be written.
unsafe fn report_size(handle: &Handle, empty: bool, buffer_size: *mut usize) -> Result {
    outputs!(buffer_size = if empty { handle.pick(4, 0) } else { size_of::<f64>() })
}

/// The time to state for the identity and the row sort, which a gather follows. It is close to the gather's, so that all
/// three are divided alike and each part of the permutation stays in one core's cache.
fn in_step(entries: usize) -> f32 {
    entries as f32 * 0.29
}
