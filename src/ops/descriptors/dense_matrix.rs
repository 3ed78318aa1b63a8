//! The calls on dense matrix descriptors.
//!
//! # Safety
//! In every function, a descriptor is null or live, and an output is null or can be written.

use super::Form;
use crate::base::Object;
use crate::base::{Order, Ptr, Result, rocsparse_datatype, rocsparse_order};
use crate::objects::DenseMatrix;
use std::ffi::c_void;

pub unsafe fn create(
    form: Form, descr: *mut Object<DenseMatrix>, rows: i64, cols: i64, ld: i64, values: *const c_void,
    data_type: rocsparse_datatype, order: rocsparse_order,
) -> Result {
    pointers!(descr);
    sizes!(rows, cols);
    enums!(data_type, order);
    sizes!(ld);
    let least = if order == Order::Row { cols } else { rows }.max(1);
    ensure!(form == Form::Rocm5 || ld >= least, InvalidSize, "ld = {ld} is less than {least}");
    arrays!((rows.min(cols).min(ld)): values);
    let (values, read_only) = (Ptr::new(values), form == Form::Const);
    let matrix = DenseMatrix { rows, cols, ld, values, data_type, order, batch_count: 1, batch_stride: 0, read_only };
    // SAFETY: the caller's promise.
    unsafe { super::create(descr, matrix) }
}

pub unsafe fn get(
    form: Form, descr: Object<DenseMatrix>, rows: *mut i64, cols: *mut i64, ld: *mut i64, values: *mut *mut c_void,
    data_type: *mut rocsparse_datatype, order: *mut rocsparse_order,
) -> Result {
    objects!(descr);
    outputs!(
        rows = descr.rows as i64,
        cols = descr.cols as i64,
        ld = descr.ld as i64,
        values = form.reveal(descr.values, descr.read_only),
        data_type = descr.data_type.into(),
        order = descr.order.into(),
    )
}

pub unsafe fn set_values(descr: Object<DenseMatrix>, values: *mut c_void) -> Result {
    // SAFETY: the C interface forbids using an object while it is being changed.
    let descr = unsafe { object_mut!(descr) };
    pointers!(values);
    descr.values = Ptr(values);
    Ok(())
}

pub unsafe fn set_batch(descr: Object<DenseMatrix>, batch_count: i32, batch_stride: i64) -> Result {
    // SAFETY: the C interface forbids using an object while it is being changed.
    let descr = unsafe { object_mut!(descr) };
    let count = super::batch_count(batch_count)?;
    let stride = super::batch_stride(("batch_stride", batch_stride))?;
    let one = descr.ld.saturating_mul(if descr.order == Order::Row { descr.rows } else { descr.cols });
    ensure!(count == 1 || stride >= one, InvalidValue, "batch_stride = {stride} is less than one matrix, {one}");
    (descr.batch_count, descr.batch_stride) = (count, stride);
    Ok(())
}
