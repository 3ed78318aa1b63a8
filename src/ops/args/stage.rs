//! The stages of the generic calls, and the sizes that their queries report.

use crate::base::*;
use crate::objects::Handle;
use std::ffi::c_void;

/// The size reported for a buffer that goes unused. It is not 0, since callers take a null buffer to mean a query, and
/// rocSPARSE refuses one.
pub const TOKEN_BUFFER: usize = 4;

/// What a generic call is to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    BufferSize,
    Preprocess,
    Compute,
}

impl Stage {
    /// From any of the C enums whose stages are these three after an automatic one. That asks for the size if there is no
    /// buffer, and otherwise means `with_buffer`.
    #[inline(always)]
    pub fn new(handle: &Handle, stage: impl CEnum, temp_buffer: *mut c_void, with_buffer: Self) -> Result<Self> {
        Ok(match stage.to_int() {
            0 => {
                require_automatic_stage(handle)?;
                if temp_buffer.is_null() { Self::BufferSize } else { with_buffer }
            }
            1 => Self::BufferSize,
            2 => Self::Preprocess,
            _ => Self::Compute,
        })
    }
}

pub fn require_automatic_stage(handle: &Handle) -> Result {
    ensure!(handle.release.has_automatic_stage(), InvalidValue, "stage = 0 exists only in ROCm 5");
    Ok(())
}

/// Writes a buffer's size, or in place of 0 the least that the handle's release reports.
#[inline]
pub fn report_size(handle: &Handle, buffer_size: Out<usize>, bytes: usize) -> Result {
    results!(buffer_size = bytes.max(handle.release.least_buffer_size()))
}
