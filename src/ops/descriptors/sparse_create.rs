//! Making sparse matrix descriptors.

use super::Form;
use crate::base::*;
use crate::objects::{MatrixDescriptor, SparseMatrix};
use std::{ffi::c_void, ptr::null_mut};

type Arrays = [*mut c_void; 3];

/// One matrix without blocks. The arrays are `row_data`, `col_data` and `values`.
fn plain(
    form: Form, format: Format, [rows, cols, nnz]: [usize; 3], arrays: Arrays, [row_type, col_type]: [IndexType; 2],
    base: IndexBase, data_type: DataType,
) -> SparseMatrix {
    let [row_data, col_data, values] = arrays.map(Ptr);
    SparseMatrix {
        format,
        rows,
        cols,
        nnz,
        row_data,
        col_data,
        values,
        row_type,
        col_type,
        data_type,
        properties: MatrixDescriptor { base, ..Default::default() },
        block_dim: 1,
        block_direction: Direction::Row,
        ell_width: 0,
        slice_size: 1,
        slots: 0,
        batch_count: 1,
        offsets_stride: 0,
        entries_stride: 0,
        read_only: form.is_const,
        analyses: Default::default(),
        as_result: Default::default(),
    }
}

/// Checks three sizes of which the last counts entries, and rebinds them as `usize`.
macro_rules! shape {
    ($rows:ident, $cols:ident, $nnz:ident) => {
        sizes!($rows, $cols, $nnz);
        ensure!(
            $nnz <= $rows.saturating_mul($cols),
            InvalidSize,
            "{} = {} is more than a {} by {} matrix can hold",
            stringify!($nnz),
            $nnz,
            $rows,
            $cols
        );
    };
}

fn block_size(name: &str, value: i64) -> Result<usize> {
    ensure!(value > 0, InvalidSize, "{name} = {value} is not positive");
    Ok(value as usize)
}

pub fn coo(
    form: Form, descr: Out<Object<SparseMatrix>>, [rows, cols, nnz]: [i64; 3],
    arrays @ [coo_row_ind, coo_col_ind, coo_val]: Arrays, idx_type: rocsparse_indextype,
    idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
) -> Result {
    pointers!(descr);
    shape!(rows, cols, nnz);
    arrays!(nnz: coo_row_ind, coo_col_ind, coo_val);
    enums!(idx_type, idx_base, data_type);
    descr.create(plain(form, Format::Coo, [rows, cols, nnz], arrays, [idx_type; 2], idx_base, data_type))
}

pub fn coo_aos(
    descr: Out<Object<SparseMatrix>>, rows: i64, cols: i64, nnz: i64, coo_ind: *mut c_void, coo_val: *mut c_void,
    idx_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
) -> Result {
    pointers!(descr);
    shape!(rows, cols, nnz);
    arrays!(nnz: coo_ind, coo_val);
    enums!(idx_type, idx_base, data_type);
    let (sizes, arrays) = ([rows, cols, nnz], [coo_ind, null_mut(), coo_val]);
    descr.create(plain(Form::PLAIN, Format::CooAos, sizes, arrays, [idx_type; 2], idx_base, data_type))
}

pub fn csr(
    form: Form, descr: Out<Object<SparseMatrix>>, [rows, cols, nnz]: [i64; 3],
    arrays @ [csr_row_ptr, csr_col_ind, csr_val]: Arrays, [row_ptr_type, col_ind_type]: [rocsparse_indextype; 2],
    idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
) -> Result {
    pointers!(descr);
    shape!(rows, cols, nnz);
    arrays!((if form.release.takes_null_offsets_without_entries() { nnz } else { rows }): csr_row_ptr);
    arrays!(nnz: csr_col_ind, csr_val);
    enums!(row_ptr_type, col_ind_type, idx_base, data_type);
    descr.create(plain(form, Format::Csr, [rows, cols, nnz], arrays, [row_ptr_type, col_ind_type], idx_base, data_type))
}

pub fn csc(
    form: Form, descr: Out<Object<SparseMatrix>>, [rows, cols, nnz]: [i64; 3],
    [csc_col_ptr, csc_row_ind, csc_val]: Arrays, [col_ptr_type, row_ind_type]: [rocsparse_indextype; 2],
    idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
) -> Result {
    pointers!(descr);
    shape!(rows, cols, nnz);
    arrays!(cols: csc_col_ptr);
    arrays!(nnz: csc_row_ind, csc_val);
    enums!(col_ptr_type, row_ind_type, idx_base, data_type);
    let (arrays, types) = ([csc_row_ind, csc_col_ptr, csc_val], [row_ind_type, col_ptr_type]);
    descr.create(plain(form, Format::Csc, [rows, cols, nnz], arrays, types, idx_base, data_type))
}

pub fn bsr(
    form: Form, descr: Out<Object<SparseMatrix>>, [mb, nb, nnzb, block_dim]: [i64; 4], block_dir: rocsparse_direction,
    arrays @ [bsr_row_ptr, bsr_col_ind, bsr_val]: Arrays, [row_ptr_type, col_ind_type]: [rocsparse_indextype; 2],
    idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
) -> Result {
    pointers!(descr);
    shape!(mb, nb, nnzb);
    enums!(block_dir);
    let is_blank = form.release.takes_blank_bsr() && (mb, nb, block_dim) == (0, 0, 0);
    let block_dim = if is_blank { 1 } else { block_size("block_dim", block_dim)? };
    arrays!((if form.release.takes_null_offsets_without_entries() { nnzb } else { mb }): bsr_row_ptr);
    arrays!(nnzb: bsr_col_ind, bsr_val);
    enums!(row_ptr_type, col_ind_type, idx_base, data_type);
    let matrix = plain(form, Format::Bsr, [mb, nb, nnzb], arrays, [row_ptr_type, col_ind_type], idx_base, data_type);
    descr.create(SparseMatrix { block_dim, block_direction: block_dir, ..matrix })
}

pub fn ell(
    descr: Out<Object<SparseMatrix>>, rows: i64, cols: i64, ell_col_ind: *mut c_void, ell_val: *mut c_void,
    ell_width: i64, idx_type: rocsparse_indextype, idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
) -> Result {
    pointers!(descr);
    sizes!(rows, cols, ell_width);
    let nnz = rows.saturating_mul(ell_width);
    arrays!(nnz: ell_col_ind, ell_val);
    ensure!(ell_width <= cols, InvalidSize, "ell_width = {ell_width} is more than cols = {cols}");
    ensure!(nnz <= i64::MAX as usize, InvalidSize, "ell_width = {ell_width} times {rows} rows overflows 64 bits");
    enums!(idx_type, idx_base, data_type);
    let arrays = [null_mut(), ell_col_ind, ell_val];
    let matrix = plain(Form::PLAIN, Format::Ell, [rows, cols, nnz], arrays, [idx_type; 2], idx_base, data_type);
    descr.create(SparseMatrix { ell_width, ..matrix })
}

pub fn bell(
    form: Form, descr: Out<Object<SparseMatrix>>, [rows, cols, ell_block_dim, ell_cols]: [i64; 4],
    ell_block_dir: rocsparse_direction, [ell_col_ind, ell_val]: [*mut c_void; 2], idx_type: rocsparse_indextype,
    idx_base: rocsparse_index_base, data_type: rocsparse_datatype,
) -> Result {
    pointers!(descr);
    sizes!(rows, cols);
    enums!(ell_block_dir);
    let block_dim = block_size("ell_block_dim", ell_block_dim)?;
    sizes!(ell_cols);
    ensure!(ell_cols <= cols, InvalidSize, "ell_cols = {ell_cols} is more than cols = {cols}");
    let always_needed = form.release.bell_needs_arrays_without_rows() && !form.is_const;
    arrays!((if always_needed { ell_cols } else { ell_cols.min(rows) }): ell_col_ind, ell_val);
    enums!(idx_type, idx_base, data_type);
    let arrays = [null_mut(), ell_col_ind, ell_val];
    let matrix = plain(form, Format::Bell, [rows, cols, 0], arrays, [idx_type; 2], idx_base, data_type);
    descr.create(SparseMatrix { block_dim, block_direction: ell_block_dir, ell_width: ell_cols, ..matrix })
}

pub fn sell(
    form: Form, descr: Out<Object<SparseMatrix>>, [rows, cols, nnz, sell_slice_size, sell_colval_size]: [i64; 5],
    [sell_slice_offsets, sell_col_ind, sell_val]: Arrays,
    [sell_slice_offsets_type, sell_col_ind_type]: [rocsparse_indextype; 2], idx_base: rocsparse_index_base,
    data_type: rocsparse_datatype,
) -> Result {
    pointers!(descr);
    sizes!(rows, cols, nnz, sell_colval_size);
    let (slice_size, slots) = (block_size("sell_slice_size", sell_slice_size)?, sell_colval_size);
    ensure!(nnz <= slots, InvalidSize, "nnz = {nnz} is more than sell_colval_size = {slots}");
    ensure!(slice_size <= rows, InvalidSize, "sell_slice_size = {slice_size} is more than rows = {rows}");
    pointers!(sell_slice_offsets);
    arrays!(slots: sell_col_ind, sell_val);
    enums!(sell_slice_offsets_type, sell_col_ind_type, idx_base, data_type);
    let (arrays, types) = ([sell_slice_offsets, sell_col_ind, sell_val], [sell_slice_offsets_type, sell_col_ind_type]);
    let matrix = plain(form, Format::Sell, [rows, cols, nnz], arrays, types, idx_base, data_type);
    descr.create(SparseMatrix { slice_size, slots, ..matrix })
}
