//! Making dense matrix descriptors, and batches of them.

use super::Form;
use crate::base::*;
use crate::objects::DenseMatrix;
use std::ffi::c_void;

pub fn create(
    form: Form, descr: Out<Object<DenseMatrix>>, rows: i64, cols: i64, ld: i64, values: *const c_void,
    data_type: rocsparse_datatype, order: rocsparse_order,
) -> Result {
    pointers!(descr);
    sizes!(rows, cols);
    enums!(data_type, order);
    sizes!(ld);
    let least = if order == Order::Row { cols } else { rows }.max(1);
    ensure!(form.release.takes_short_ld() || ld >= least, InvalidSize, "ld = {ld} is less than {least}");
    arrays!((rows.min(cols).min(ld)): values);
    let (values, read_only) = (Ptr::new(values), form.is_const);
    let matrix = DenseMatrix { rows, cols, ld, values, data_type, order, batch_count: 1, batch_stride: 0, read_only };
    descr.create(matrix)
}

pub fn set_batch(descr: &mut DenseMatrix, batch_count: i32, batch_stride: i64) -> Result {
    let count = super::batch_count(batch_count)?;
    let stride = super::batch_stride(("batch_stride", batch_stride))?;
    let one = descr.ld.saturating_mul(if descr.order == Order::Row { descr.rows } else { descr.cols });
    ensure!(
        count == 1 || stride >= one,
        InvalidValue,
        "batch_stride = {stride} is less than the {one} elements of one matrix"
    );
    (descr.batch_count, descr.batch_stride) = (count, stride);
    Ok(())
}
