//! What calls require of a matrix descriptor.

use crate::base::*;
use crate::objects::{Handle, MatrixDescriptor};

/// Refuses a descriptor that declares its rows unsorted, with the status of the handle's release.
pub fn require_sorted(handle: &Handle, descr: &MatrixDescriptor) -> Result {
    let status = handle.release.status_for_unsorted();
    match descr.storage_mode {
        StorageMode::Sorted => Ok(()),
        StorageMode::Unsorted => {
            Err(Error::new(status, format_args!("the storage mode is Unsorted, but this call needs Sorted")))
        }
    }
}

/// Refuses a descriptor that gives its entries any meaning but their own.
pub fn require_general(descr: &MatrixDescriptor) -> Result {
    let kind = descr.matrix_type;
    ensure!(
        kind == MatrixType::General,
        NotImplemented,
        "the matrix type is {kind:?}, but this call takes only General"
    );
    Ok(())
}
