//! The checks and stages of `rocsparse_dense_to_sparse` and `rocsparse_sparse_to_dense`.

use super::from_sparse::FromSparse;
use super::to_sparse::{CountNonzeros, ToSparse};
use crate::base::*;
use crate::objects::{DenseMatrix, Handle, SparseMatrix};
use crate::ops::args::matrix::{Names, require};
use crate::ops::args::{require_general, require_sorted, types_checked, writable};
use crate::primitives::{CallScratch, EntryTable, TempBuffer};
use crate::sparse::{MatPtr, SparsePtr};
use std::ffi::c_void;

c_enum! { DenseToSparseAlg as rocsparse_dense_to_sparse_alg { Default = 0 } }
c_enum! { SparseToDenseAlg as rocsparse_sparse_to_dense_alg { Default = 0 } }

/// `with_type!` over the types that these calls take. They only move values and test them for zero, and `f16` does both
/// for the bits of `bf16` too.
macro_rules! with_value {
    ($data_type:expr, $T:ident => $body:expr) => {
        with_type!($data_type, $T in {
            DataType::F16 | DataType::Bf16 => f16,
            DataType::F32 => f32, DataType::F64 => f64, DataType::C32 => C32, DataType::C64 => C64,
        } => $body)
    };
}

fn names(format: Format) -> Names {
    let [offsets, indices, values] = match format {
        Format::Csr => ["csr_row_ptr", "csr_col_ind", "csr_val"],
        Format::Csc => ["csc_col_ptr", "csc_row_ind", "csc_val"],
        _ => ["coo_row_ind", "coo_col_ind", "coo_val"],
    };
    Names { offsets, indices, values }
}

fn check_types(data_type: DataType, dense_type: DataType) -> Result {
    ensure!(
        data_type == dense_type,
        NotImplemented,
        "mat_A and mat_B must hold one type, but the sparse one holds {data_type:?} and the dense one {dense_type:?}"
    );
    with_value!(data_type, _T => Ok(()))
}

/// A sparse matrix as it is stored, and its dense counterpart: transposed for CSC, so that entries are grouped by row.
fn pair(handle: &Handle, sparse: &SparseMatrix, dense: &DenseMatrix) -> Result<(SparsePtr, MatPtr<u8>)> {
    let (format, data_type) = (sparse.format, sparse.data_type);
    let taken = matches!(format, Format::Coo | Format::Csr | Format::Csc);
    ensure!(taken, NotImplemented, "the sparse matrix is {format:?}, and this call takes COO, CSR and CSC");
    let DenseMatrix { rows, cols, data_type: dense_type, .. } = *dense;
    types_checked(handle, check_types(data_type, dense_type))?;
    let (m, n) = (sparse.rows, sparse.cols);
    ensure!(
        (m, n) == (rows, cols),
        InvalidSize,
        "the sparse matrix is {m} by {n}, but the dense matrix is {rows} by {cols}"
    );
    let stored = sparse.stored()?;
    let indexed = if format == Format::Coo { m.max(n) } else { stored.cols };
    let fits = stored.columns.is_wide() || indexed <= <i32 as Index>::MAX;
    ensure!(fits, InvalidSize, "a dimension of {indexed} is too large for 32-bit indices");
    Ok((stored, dense.after(if format == Format::Csc { Transpose::Plain } else { Transpose::None })))
}

/// The checks that the stages after the size query share.
fn check_stage(handle: &Handle, sparse: &SparseMatrix, dense: &DenseMatrix, any_properties: bool) -> Result {
    let (runs, len) = if dense.order == Order::Row { (dense.rows, dense.cols) } else { (dense.cols, dense.rows) };
    super::check_ld(dense.ld, runs, len, dense.data_type.size())?;
    if runs == 0 || len == 0 || any_properties {
        return Ok(());
    }
    require_sorted(handle, &sparse.properties)?;
    require_general(&sparse.properties)
}

#[allow(non_snake_case)]
pub unsafe fn dense_to_sparse(
    handle: &Handle, mat_A: Object<DenseMatrix>, mat_B: Object<SparseMatrix>, alg: rocsparse_dense_to_sparse_alg,
    buffer_size: Out<usize>, temp_buffer: *mut c_void,
) -> Result {
    if handle.release.checks_enums_first() {
        alg.parse("alg")?;
    }
    objects!(mat_A);
    // SAFETY: the C interface forbids using an object while it is being changed.
    let mat_B = unsafe { object_mut!(mat_B) };
    alg.parse("alg")?;
    require(temp_buffer.is_null(), ("buffer_size", buffer_size.ptr().0))?;
    let ((target, dense), names) = (pair(handle, mat_B, mat_A)?, names(mat_B.format));
    // The counts come first. A GPU's scratch follows, with the offsets that COO lacks.
    let counts = target.row_data.bytes(dense.rows);
    let spare = TempBuffer::SMALL + if mat_B.format == Format::Coo { counts + CallScratch::ALIGNMENT } else { 0 };
    if temp_buffer.is_null() {
        return results!(buffer_size = counts.saturating_add(spare));
    }
    let buffer = TempBuffer::new(temp_buffer.wrapping_byte_add(counts), spare);
    writable("mat_B", mat_B.read_only)?;
    check_stage(handle, mat_B, mat_A, false)?;
    if buffer_size.is_null() {
        mat_B.nnz = with_value!(mat_B.data_type, T => with_index!(target.index_types().0, I => {
            let counts = ("temp_buffer", Ptr::new(temp_buffer));
            let mut count = CountNonzeros::<I, T> { dense: dense.cast(), counts, total: 0, output: None, buffer };
            // SAFETY: the descriptor vouches for the dense matrix, and the buffer has the size that was reported.
            if dense.is_empty() { Ok(0) } else { unsafe { handle.run_now(&mut count) }.map(|()| count.total) }
        }))?;
        mat_B.analyses.clear();
        return Ok(());
    }
    let (is_coo, offsets) = (mat_B.format == Format::Coo, target.row_data.start);
    if dense.is_empty() && (is_coo || offsets.is_null() || handle.release.empty_call_returns_early()) {
        return Ok(());
    }
    require(!is_coo, (names.offsets, offsets.0))?;
    mat_B.analyses.clear();
    with_value!(mat_B.data_type, T => with_index_pair!(target.index_types(), I, J => {
        let counts = ("temp_buffer", Ptr::new(temp_buffer));
        // SAFETY: the descriptors vouch for their arrays, and the buffer has the size that was reported.
        unsafe { handle.submit(ToSparse::<I, J, T>::new(dense.cast(), counts, target, names, buffer)) }
    }))
}

#[allow(non_snake_case)]
pub unsafe fn sparse_to_dense(
    handle: &Handle, mat_A: Object<SparseMatrix>, mat_B: Object<DenseMatrix>, alg: rocsparse_sparse_to_dense_alg,
    buffer_size: Out<usize>, temp_buffer: *mut c_void,
) -> Result {
    if handle.release.checks_enums_first() {
        alg.parse("alg")?;
    }
    objects!(mat_A, mat_B);
    alg.parse("alg")?;
    require(temp_buffer.is_null(), ("buffer_size", buffer_size.ptr().0))?;
    let (source, dense) = pair(handle, mat_A, mat_B)?;
    let bytes =
        EntryTable::bytes(if mat_A.format == Format::Coo { source.nnz } else { 0 }).saturating_add(TempBuffer::SMALL);
    if temp_buffer.is_null() {
        return results!(buffer_size = bytes);
    }
    writable("mat_B", mat_B.read_only)?;
    check_stage(handle, mat_A, mat_B, mat_A.format == Format::Coo)?;
    if dense.is_empty() {
        return Ok(());
    }
    let has_indices = !(source.row_data.start.is_null() || source.columns.start.is_null());
    ensure!(source.nnz == 0 || has_indices, InvalidPointer, "mat_A has no indices");
    with_value!(mat_A.data_type, T => with_index_pair!(source.index_types(), I, J => {
        let work = FromSparse::<I, J, <T as Element>::Bits>::new(source, names(mat_A.format), dense.cast(), TempBuffer::new(temp_buffer, bytes));
        // SAFETY: the descriptors vouch for their arrays, and `pair` has found one shape and one type in both.
        unsafe { handle.submit(work) }
    }))
}
