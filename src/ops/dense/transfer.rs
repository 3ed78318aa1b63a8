//! Copies of vectors and matrices between the host and the device. HIP's copy finds the direction.

use crate::base::*;
use crate::hip::copy::{Pitched, copy};
use crate::hip::hipMemcpyDefault;
use crate::runtime::Stream;
use std::ffi::c_void;

/// A matrix's address and leading dimension. A vector is a matrix of one row, and its increment is that dimension.
pub type Columns<I> = (*const c_void, I);

/// With no stream, it waits for the copy.
///
/// # Safety
/// Both arrays are as `rocblas_set_matrix` documents.
pub unsafe fn matrix<I: Index>(
    rows: I, cols: I, elem_size: I, from: Columns<I>, to: Columns<I>, stream: Option<Stream>,
) -> Result {
    let ((source, source_step), (target, target_step)) = (from, to);
    if rows.get() == 0 || cols.get() == 0 {
        return Ok(());
    }
    sizes!(rows, cols, elem_size, source_step, target_step);
    ensure!(elem_size > 0, InvalidSize, "elem_size = 0 is not positive");
    let step = source_step.min(target_step);
    ensure!(step >= rows, InvalidSize, "the increment or leading dimension {step} is less than {rows}");
    crate::ops::args::strided("a step", cols + 1, source_step.max(target_step), rows, elem_size)?;
    pointers!(source, target);
    let pitched = |start, step: usize| match source_step == rows && target_step == rows {
        true => Pitched::one(start, cols * rows * elem_size),
        false => Pitched::new(start, step * elem_size, rows * elem_size, cols),
    };
    let (to, from) = (pitched(target, target_step), pitched(source, source_step));
    // SAFETY: both have one shape, and the C caller keeps them until the copy has run.
    unsafe { copy(to, from, hipMemcpyDefault, stream) }.map_err(|failure| failure.error)
}
