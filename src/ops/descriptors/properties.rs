//! A matrix's properties, in a `rocsparse_mat_descr` or as the attributes of a sparse matrix.
//!
//! # Safety
//! In every function, a descriptor is null or live, and `data` is null or has `data_size` bytes.

use crate::base::Object;
use crate::base::{CEnum, Raw, Result};
use crate::objects::{MatrixDescriptor, SparseMatrix};
use std::ffi::c_int;

c_enum! { Attribute as rocsparse_spmat_attribute { FillMode = 0, DiagType = 1, MatrixType = 2, StorageMode = 3 } }

pub fn assign(dest: &mut MatrixDescriptor, src: &MatrixDescriptor) -> Result {
    *dest = *src;
    Ok(())
}

pub unsafe fn get(descr: Object<MatrixDescriptor>) -> MatrixDescriptor {
    // SAFETY: the caller's promise.
    unsafe { descr.as_ref() }.copied().unwrap_or_default()
}

pub unsafe fn set<E: CEnum>(
    descr: Object<MatrixDescriptor>, name: &str, value: Raw<E>, field: fn(&mut MatrixDescriptor) -> &mut E,
) -> Result {
    // SAFETY: the C interface forbids using an object while it is being changed.
    let descr = unsafe { object_mut!(descr) };
    *field(descr) = value.parse(name)?;
    Ok(())
}

fn checked(attribute: rocsparse_spmat_attribute, data: *const c_int, data_size: usize) -> Result<Attribute> {
    enums!(attribute);
    pointers!(data);
    ensure!(data_size == size_of::<c_int>(), InvalidSize, "data_size = {data_size} is not the size of an enum");
    Ok(attribute)
}

pub unsafe fn get_attribute(
    descr: Object<SparseMatrix>, attribute: rocsparse_spmat_attribute, data: *mut c_int, data_size: usize,
) -> Result {
    objects!(descr);
    let value = match checked(attribute, data, data_size)? {
        Attribute::FillMode => descr.properties.fill_mode.to_int(),
        Attribute::DiagType => descr.properties.diag_type.to_int(),
        Attribute::MatrixType => descr.properties.matrix_type.to_int(),
        Attribute::StorageMode => descr.properties.storage_mode.to_int(),
    };
    outputs!(data = value)
}

pub unsafe fn set_attribute(
    descr: Object<SparseMatrix>, attribute: rocsparse_spmat_attribute, data: *const c_int, data_size: usize,
) -> Result {
    // SAFETY: the C interface forbids using an object while it is being changed.
    let descr = unsafe { object_mut!(descr) };
    let attribute = checked(attribute, data, data_size)?;
    // SAFETY: the caller's promise, and the size is that of an `int`.
    let value = unsafe { data.read() };
    match attribute {
        Attribute::FillMode => descr.properties.fill_mode = Raw::new(value).parse("*data")?,
        Attribute::DiagType => descr.properties.diag_type = Raw::new(value).parse("*data")?,
        Attribute::MatrixType => descr.properties.matrix_type = Raw::new(value).parse("*data")?,
        Attribute::StorageMode => descr.properties.storage_mode = Raw::new(value).parse("*data")?,
    }
    Ok(())
}
