//! The checks and stages of `rocsparse_dense_to_sparse` and `rocsparse_sparse_to_dense`.

use super::count::Count;
use super::from_sparse::{Compressed, FromSparse, Triplets};
use super::to_sparse::{Rows, ToSparse};
use super::{IndexPtr, View, direction, names};
use crate::base::*;
use crate::objects::{DenseMatrix, Handle, SparseMatrix};
use crate::ops::args;
use crate::ops::args::require_general;
use crate::ops::args::require_sorted;
use crate::sparse::PatternPtr;
use std::ffi::c_void;

c_enum! { DenseToSparseAlg as rocsparse_dense_to_sparse_alg { Default = 0 } }
c_enum! { SparseToDenseAlg as rocsparse_sparse_to_dense_alg { Default = 0 } }

/// The smallest size reported, since a null buffer would be taken for a size query.
const LEAST_BUFFER: usize = 4;

/// A sparse matrix and its dense counterpart, transposed if need be so that entries are grouped by row.
struct Pair {
    dense: View<u8>,
    /// The offsets, or COO's row indices.
    rows: Ptr<c_void>,
    columns: Ptr<c_void>,
    index_types: (IndexType, IndexType),
}

impl Pair {
    fn new(sparse: &SparseMatrix, dense: &DenseMatrix) -> Result<Self> {
        let (format, data_type) = (sparse.format, sparse.data_type);
        let taken = matches!(format, Format::Coo | Format::Csr | Format::Csc);
        ensure!(taken, NotImplemented, "the sparse matrix is {format:?}, and this call takes COO, CSR and CSC");
        let DenseMatrix { rows, cols, ld, order, values, data_type: dense_type, .. } = *dense;
        ensure!(data_type == dense_type, NotImplemented, "mat_A and mat_B hold {data_type:?} and {dense_type:?}");
        let (m, n) = (sparse.rows, sparse.cols);
        ensure!((m, n) == (rows, cols), InvalidSize, "the sparse matrix is {m} by {n}, the dense one {rows} by {cols}");
        let dense = View { rows, cols, ld, order, values: values.cast() }.along(direction(format));
        let mut arrays = [(sparse.row_data, sparse.row_type), (sparse.col_data, sparse.col_type)];
        if format == Format::Csc {
            arrays.reverse();
        }
        let index_types = (arrays[0].1, arrays[1].1);
        with_index_pair!(index_types, _I, _J => with_scalar!(data_type, _T => Ok(())))?;
        let most = if index_types.1 == IndexType::I32 { <i32 as Index>::MAX } else { usize::MAX };
        let indexed = if format == Format::Coo { dense.rows.max(dense.cols) } else { dense.cols };
        ensure!(indexed <= most, InvalidSize, "a dimension of {indexed} is too large for 32-bit indices");
        Ok(Self { dense, rows: arrays[0].0, columns: arrays[1].0, index_types })
    }

    /// The checks that the stages after the size query share.
    fn admit(&self, handle: &Handle, sparse: &SparseMatrix, any_properties: bool) -> Result {
        self.dense.check_ld(sparse.data_type.size())?;
        if self.dense.is_empty() || any_properties {
            return Ok(());
        }
        require_sorted(handle, &sparse.properties)?;
        require_general(&sparse.properties)
    }
}

fn indices(start: Ptr<c_void>, index_type: IndexType, base: usize) -> IndexPtr {
    IndexPtr { start: start.cast(), width: if index_type == IndexType::I64 { 8 } else { 4 }, base }
}

/// # Safety
/// The arguments are as `rocsparse_dense_to_sparse` documents.
#[allow(non_snake_case)]
pub unsafe fn dense_to_sparse(
    handle: &Handle, mat_A: Object<DenseMatrix>, mat_B: Object<SparseMatrix>, alg: rocsparse_dense_to_sparse_alg,
    buffer_size: *mut usize, temp_buffer: *mut c_void,
) -> Result {
    if handle.is_rocm5() {
        alg.parse("alg")?;
    }
    objects!(mat_A);
    // SAFETY: the C interface forbids using an object while it is being changed.
    let mat_B = unsafe { object_mut!(mat_B) };
    alg.parse("alg")?;
    if temp_buffer.is_null() {
        pointers!(buffer_size);
    }
    let pair = Pair::new(mat_B, mat_A)?;
    let (dense, counts) = (pair.dense, indices(Ptr(temp_buffer), pair.index_types.0, 0));
    if temp_buffer.is_null() {
        return outputs!(buffer_size = counts.bytes(dense.rows).max(LEAST_BUFFER));
    }
    args::writable("mat_B", mat_B.read_only)?;
    pair.admit(handle, mat_B, false)?;
    if buffer_size.is_null() {
        mat_B.nnz = with_scalar!(mat_B.data_type, T => {
            let mut count = Count::<T> { dense: dense.cast(), counts, counts_name: "temp_buffer", total: 0, output: None };
            // SAFETY: the caller's promise.
            if dense.is_empty() { Ok(0) } else { unsafe { handle.run_now(&mut count) }.map(|()| count.total) }
        })?;
        mat_B.analyses.clear();
        return Ok(());
    }
    let form = if mat_B.format == Format::Coo { Rows::Indices } else { Rows::Offsets };
    let mut names = names(mat_B.format);
    names[0] = "temp_buffer";
    if dense.is_empty() && (form == Rows::Indices || pair.rows.is_null() || handle.is_rocm5()) {
        return Ok(());
    }
    if form == Rows::Offsets && pair.rows.is_null() {
        return Err(args::null(names[1]));
    }
    let (capacity, base) = (Some(mat_B.nnz), mat_B.properties.base.offset());
    let (rows, columns) =
        (indices(pair.rows, pair.index_types.0, base), indices(pair.columns, pair.index_types.1, base));
    mat_B.analyses.clear();
    with_scalar!(mat_B.data_type, T => {
        let (dense, values) = (dense.cast::<T>(), mat_B.values.cast());
        // SAFETY: the caller's promise.
        unsafe { handle.submit(ToSparse { dense, counts, form, rows, columns, values, capacity, names }) }
    })
}

/// # Safety
/// The arguments are as `rocsparse_sparse_to_dense` documents.
#[allow(non_snake_case)]
pub unsafe fn sparse_to_dense(
    handle: &Handle, mat_A: Object<SparseMatrix>, mat_B: Object<DenseMatrix>, alg: rocsparse_sparse_to_dense_alg,
    buffer_size: *mut usize, temp_buffer: *mut c_void,
) -> Result {
    if handle.is_rocm5() {
        alg.parse("alg")?;
    }
    objects!(mat_A, mat_B);
    alg.parse("alg")?;
    if temp_buffer.is_null() {
        pointers!(buffer_size);
    }
    let pair = Pair::new(mat_A, mat_B)?;
    if temp_buffer.is_null() {
        return outputs!(buffer_size = LEAST_BUFFER);
    }
    args::writable("mat_B", mat_B.read_only)?;
    pair.admit(handle, mat_A, mat_A.format == Format::Coo)?;
    if pair.dense.is_empty() {
        return Ok(());
    }
    // SAFETY: the caller's promise.
    with_scalar!(mat_A.data_type, T => unsafe { write_out::<<T as Element>::Bits>(handle, mat_A, &pair) })
}

unsafe fn write_out<T: Element>(handle: &Handle, sparse: &SparseMatrix, pair: &Pair) -> Result {
    let [_, rows_name, columns_name, values_name] = names(sparse.format);
    let (dense, values) = (pair.dense.cast::<T>(), sparse.values.cast());
    let (nnz, base) = (sparse.nnz, sparse.properties.base.offset());
    ensure!(nnz == 0 || !(pair.rows.is_null() || pair.columns.is_null()), InvalidPointer, "mat_A has no indices");
    // A matrix without entries may have no offsets either.
    if sparse.format == Format::Coo || pair.rows.is_null() {
        return with_index!(pair.index_types.0, I => {
            let (rows, columns) = (pair.rows.cast::<I>(), pair.columns.cast());
            let source = Triplets { shape: (dense.rows, dense.cols), nnz, rows, columns, base };
            // SAFETY: the caller's promise.
            unsafe { handle.submit(FromSparse { source, values, values_name, dense }) }
        });
    }
    with_index_pair!(pair.index_types, I, J => {
        let (offsets, indices) = (pair.rows.cast::<I>(), pair.columns.cast::<J>());
        let pattern = PatternPtr { rows: dense.rows, cols: dense.cols, nnz, offsets, indices, base };
        let source = Compressed { pattern, names: [rows_name, columns_name] };
        // SAFETY: the caller's promise.
        unsafe { handle.submit(FromSparse { source, values, values_name, dense }) }
    })
}
