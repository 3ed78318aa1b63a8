//! A matrix's properties, in a `rocsparse_mat_descr` or as the attributes of a sparse matrix.

use crate::base::*;
use crate::objects::{MatrixDescriptor, SparseMatrix};
use std::ffi::c_int;

c_enum! {
    /// The properties of a sparse matrix descriptor.
    Attribute as rocsparse_spmat_attribute {
        FillMode = 0 => rocsparse_spmat_fill_mode,
        DiagType = 1 => rocsparse_spmat_diag_type,
        MatrixType = 2 => rocsparse_spmat_matrix_type,
        StorageMode = 3 => rocsparse_spmat_storage_mode,
    }
}

pub fn assign(dest: &mut MatrixDescriptor, src: &MatrixDescriptor) -> Result {
    *dest = *src;
    Ok(())
}

pub fn get(descr: Object<MatrixDescriptor>) -> MatrixDescriptor {
    descr.as_ref().copied().unwrap_or_default()
}

pub fn set<E: CEnum>(
    descr: &mut MatrixDescriptor, name: &str, value: Raw<E>, field: fn(&mut MatrixDescriptor) -> &mut E,
) -> Result {
    *field(descr) = value.parse(name)?;
    Ok(())
}

fn checked(attribute: rocsparse_spmat_attribute, data: *const c_int, data_size: usize) -> Result<Attribute> {
    enums!(attribute);
    pointers!(data);
    ensure!(data_size == size_of::<c_int>(), InvalidSize, "data_size = {data_size} is not the size of an enum");
    Ok(attribute)
}

pub fn get_attribute(
    descr: Object<SparseMatrix>, attribute: rocsparse_spmat_attribute, data: Out<c_int>, data_size: usize,
) -> Result {
    objects!(descr);
    let value = match checked(attribute, data.ptr().0, data_size)? {
        Attribute::FillMode => descr.properties.fill_mode.to_int(),
        Attribute::DiagType => descr.properties.diag_type.to_int(),
        Attribute::MatrixType => descr.properties.matrix_type.to_int(),
        Attribute::StorageMode => descr.properties.storage_mode.to_int(),
    };
    results!(data = value)
}

/// # Safety
/// `data` is null or has `data_size` bytes.
pub unsafe fn set_attribute(
    descr: &mut SparseMatrix, attribute: rocsparse_spmat_attribute, data: *const c_int, data_size: usize,
) -> Result {
    let attribute = checked(attribute, data, data_size)?;
    // SAFETY: `checked` has found `data` not null, and as long as an `int`.
    let value = unsafe { data.read() };
    match attribute {
        Attribute::FillMode => descr.properties.fill_mode = Raw::new(value).parse("*data")?,
        Attribute::DiagType => descr.properties.diag_type = Raw::new(value).parse("*data")?,
        Attribute::MatrixType => descr.properties.matrix_type = Raw::new(value).parse("*data")?,
        Attribute::StorageMode => descr.properties.storage_mode = Raw::new(value).parse("*data")?,
    }
    Ok(())
}
