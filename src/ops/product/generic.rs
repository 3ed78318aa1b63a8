//! The argument checks and stages of `spmv` and `spmm`.
#![allow(non_snake_case, reason = "messages name the arguments as C does")]

use super::analysis::check_offsets;
use super::blocks::Blocks;
use super::operands::Dense;
use super::typed::{require_ld, require_shape};
use super::{Operands, Product, types::Types};
use crate::base::*;
use crate::objects::{Analysis, DenseMatrix, DenseVector, Handle, SparseMatrix};
use crate::ops::args;
use crate::ops::args::require_untransposed;
use crate::ops::args::{require_general, require_sorted};
use crate::sparse::SparsePtr;
use crate::sparse::Storage;
use std::{ffi::c_void, sync::Arc};

c_enum! { SpmvStage as rocsparse_spmv_stage { Auto = 0, BufferSize = 1, Preprocess = 2, Compute = 3 } }
c_enum! { SpmmStage as rocsparse_spmm_stage { Auto = 0, BufferSize = 1, Preprocess = 2, Compute = 3 } }
c_enum! {
    SpmvAlgorithm as rocsparse_spmv_alg {
        Default = 0, Coo = 1, CsrAdaptive = 2, CsrStream = 3, Ell = 4, CooAtomic = 5, Bsr = 6, CsrLrb = 7,
    }
}
c_enum! {
    SpmmAlgorithm as rocsparse_spmm_alg {
        Default = 0, Csr = 1, CooSegmented = 2, CooAtomic = 3, CsrRowSplit = 4, CsrMerge = 5, CooSegmentedAtomic = 6,
        Bell = 7, Bsr = 8, CsrMergePath = 9,
    }
}

impl SpmvAlgorithm {
    fn suits(self, format: Format) -> bool {
        match self {
            Self::Default => format != Format::Bell,
            Self::CsrAdaptive | Self::CsrStream | Self::CsrLrb => matches!(format, Format::Csr | Format::Csc),
            Self::Coo | Self::CooAtomic => matches!(format, Format::Coo | Format::CooAos),
            Self::Ell => format == Format::Ell,
            Self::Bsr => format == Format::Bsr,
        }
    }
}

impl SpmmAlgorithm {
    fn suits(self, format: Format) -> bool {
        match self {
            Self::Default => true,
            Self::Csr | Self::CsrRowSplit | Self::CsrMerge | Self::CsrMergePath => {
                matches!(format, Format::Csr | Format::Csc)
            }
            Self::CooSegmented | Self::CooAtomic | Self::CooSegmentedAtomic => format == Format::Coo,
            Self::Bell => format == Format::Bell,
            Self::Bsr => format == Format::Bsr,
        }
    }
}

/// What a call is to do.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    BufferSize,
    Preprocess,
    Compute,
}

/// Both enums of stages have the same values. ROCm 5's automatic stage is a query if it has no buffer.
fn stage_of(handle: &Handle, stage: impl CEnum, buffer_size: *mut usize, temp_buffer: *mut c_void) -> Result<Stage> {
    let stage = match stage.to_int() {
        0 if !handle.is_rocm5() => return Err(error!(InvalidValue, "stage = 0 exists only in ROCm 5")),
        0 if temp_buffer.is_null() => Stage::BufferSize,
        1 => Stage::BufferSize,
        2 => Stage::Preprocess,
        _ => Stage::Compute,
    };
    if temp_buffer.is_null() || stage == Stage::BufferSize {
        pointers!(buffer_size);
    }
    Ok(stage)
}

/// The operands for `op(mat)` and vectors.
pub(super) fn operands(mat: &SparseMatrix, trans: Transpose, x: Ptr<c_void>, y: Ptr<c_void>) -> Result<Operands> {
    let transposed = (mat.format == Format::Csc) == (trans == Transpose::None);
    let of = Operands { transposed, ..Operands::vectors(mat.stored()?, trans, x, y) };
    Ok(of.with_blocks(Blocks::new(mat.block_dim, mat.block_dim, mat.block_direction)))
}

/// What the compute stage asks of the block and ELL formats.
fn require_blocks(mat: &SparseMatrix, trans: Transpose, of: &Operands) -> Result {
    if matches!(mat.format, Format::Bsr | Format::Bell) {
        require_untransposed("the operation on a block matrix", trans)?;
    }
    if let Some(blocks) = &of.blocks {
        require_general(&mat.properties)?;
        args::strided(
            "the size of a block",
            of.a.entries_len(mat.batch_count).saturating_add(1),
            blocks.area(),
            0,
            16,
        )?;
    }
    let (sizes, side) = ([mat.rows, mat.cols, mat.ell_width], mat.block_dim);
    let whole = mat.format != Format::Bell || sizes.iter().all(|size| size.is_multiple_of(side));
    ensure!(whole, InvalidSize, "rows, cols and ell_cols are {sizes:?}, not multiples of ell_block_dim = {side}");
    Ok(())
}

/// A descriptor can lack its arrays after its number of entries was set.
pub(super) fn require_pattern(a: &SparsePtr) -> Result {
    let present = (a.layout == Storage::Slots || !a.row_data.start.is_null())
        && (a.layout == Storage::Pairs || !a.columns.start.is_null());
    ensure!(present || a.is_empty(), InvalidPointer, "the sparse matrix has {} entries, but no pattern", a.nnz);
    Ok(())
}

fn require_arrays(of: &Operands) -> Result {
    require_pattern(&of.a)?;
    ensure!(of.a.is_empty() || !of.a.values.is_null(), InvalidPointer, "the sparse matrix has no values");
    ensure!(of.a.is_empty() || !of.b.values.is_null(), InvalidPointer, "the dense input has no values");
    ensure!(!of.c.values.is_null(), InvalidPointer, "the dense output has no values");
    Ok(())
}

/// Marks a descriptor whose offsets `spmv` has checked.
struct Preprocessed;

impl Analysis for Preprocessed {
    fn duplicate(self: Arc<Self>) -> Result<Arc<dyn Analysis>> {
        Ok(self)
    }
}

/// Checks the offsets once. Under capture the stage, being optional, is passed over.
///
/// # Safety
/// `a` is the compressed matrix that `mat` describes, and its offsets are live.
unsafe fn preprocess(handle: &Handle, mat: &SparseMatrix, a: SparsePtr) -> Result {
    if a.is_empty() || mat.analyses.get::<Preprocessed>().is_some() {
        return Ok(());
    }
    require_pattern(&a)?;
    // SAFETY: the matrix is not empty, and has just been found to have offsets.
    match unsafe { check_offsets(handle, a) } {
        Ok(()) => mat.analyses.set(Arc::new(Preprocessed)),
        Err(error) if error.status == Status::NotImplemented => {}
        Err(error) => return Err(error),
    }
    Ok(())
}

/// Writes a size. ROCm 5's callers take a null buffer for a query, so they must get one to allocate.
pub(super) unsafe fn report_size(handle: &Handle, buffer_size: *mut usize, bytes: usize) -> Result {
    outputs!(buffer_size = bytes.max(handle.pick(4, 0)))
}

/// # Safety
/// The descriptors are null or live, and so are their arrays.
pub unsafe fn spmv(
    handle: &Handle, trans: rocsparse_operation, alpha: ScalarPtr<c_void>, mat: Object<SparseMatrix>,
    x: Object<DenseVector>, beta: ScalarPtr<c_void>, y: Object<DenseVector>, compute_type: rocsparse_datatype,
    alg: rocsparse_spmv_alg, stage: rocsparse_spmv_stage, buffer_size: *mut usize, temp_buffer: *mut c_void,
) -> Result {
    enums!(trans);
    pointers!(alpha, beta);
    objects!(mat, x, y);
    enums!(compute_type, alg, stage);
    let stage = stage_of(handle, stage, buffer_size, temp_buffer)?;
    ensure!(
        compute_type == y.data_type,
        NotImplemented,
        "compute_type is {compute_type:?}, but y holds {:?}",
        y.data_type
    );
    let tags = (mat.data_type, x.data_type, y.data_type);
    with_types!(tags, _types => Ok(()))?;
    ensure!(alg.suits(mat.format), InvalidValue, "alg = {alg:?} does not suit the format {:?}", mat.format);
    let symmetric = mat.properties.matrix_type == MatrixType::Symmetric;
    let of = Operands { symmetric, ..operands(mat, trans, x.values, y.values)? };
    if stage == Stage::BufferSize {
        // SAFETY: the caller's promise.
        return unsafe { report_size(handle, buffer_size, 0) };
    }
    let compressed = matches!(mat.format, Format::Csr | Format::Csc);
    require_shape(&mat.properties, mat.rows as i64, mat.cols as i64)?;
    if handle.is_rocm5() {
        if compressed { require_sorted(handle, &mat.properties) } else { require_general(&mat.properties) }?;
    }
    if stage == Stage::Preprocess {
        // In any other case rocSPARSE reads nothing at this stage, so the arrays may not be filled yet.
        let reads_offsets = compressed && alg != SpmvAlgorithm::CsrStream;
        // SAFETY: the C caller vouches for the descriptor's arrays.
        return if reads_offsets { unsafe { preprocess(handle, mat, of.a) } } else { Ok(()) };
    }
    if !of.has_output() {
        return Ok(());
    }
    require_blocks(mat, trans, &of)?;
    args::writable("y", y.read_only)?;
    ensure!(y.size >= of.c_rows(), InvalidSize, "y has {} elements, but the product has {}", y.size, of.c_rows());
    ensure!(x.size >= of.b_rows(), InvalidSize, "x has {} elements, but the product reads {}", x.size, of.b_rows());
    require_arrays(&of)?;
    // SAFETY: the caller's promise.
    with_types!(tags, types => unsafe { Product::new(handle, of, types, alpha, beta).submit(handle) })
}

pub(super) fn dense(matrix: &DenseMatrix, operation: Transpose) -> Dense {
    let batch_stride = if matrix.batch_count > 1 { matrix.batch_stride } else { 0 };
    Dense { batch_stride, ..Dense::matrix(matrix.values, matrix.order, matrix.ld, operation) }
}

/// Refuses a matrix that, after `operation`, has fewer than `rows` by `cols` elements.
pub(super) fn require_elements(
    name: &str, matrix: &DenseMatrix, operation: Transpose, rows: usize, cols: usize,
) -> Result {
    let (rows, cols) = if operation == Transpose::None { (rows, cols) } else { (cols, rows) };
    let (has_rows, has_cols, size) = (matrix.rows, matrix.cols, matrix.data_type.size());
    let fits = has_rows >= rows && has_cols >= cols;
    ensure!(fits, InvalidSize, "{name} is {has_rows} by {has_cols}, but the product needs {rows} by {cols}");
    require_ld("ld", matrix.ld, if matrix.order == Order::Row { cols } else { rows })?;
    let bytes = dense(matrix, Transpose::None).bytes(matrix.batch_count, rows, cols, size);
    ensure!(bytes <= isize::MAX as usize, InvalidSize, "the strides of {name} overflow");
    Ok(())
}

/// # Safety
/// The descriptors are null or live, and so are their arrays and the buffer.
pub unsafe fn spmm(
    handle: &Handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, alpha: ScalarPtr<c_void>,
    mat_A: Object<SparseMatrix>, mat_B: Object<DenseMatrix>, beta: ScalarPtr<c_void>, mat_C: Object<DenseMatrix>,
    compute_type: rocsparse_datatype, alg: rocsparse_spmm_alg, stage: rocsparse_spmm_stage, buffer_size: *mut usize,
    temp_buffer: *mut c_void,
) -> Result {
    enums!(trans_A, trans_B);
    pointers!(alpha, beta);
    objects!(mat_A, mat_B, mat_C);
    enums!(compute_type, alg, stage);
    let (format, tags) = (mat_A.format, (mat_A.data_type, mat_B.data_type, mat_C.data_type));
    ensure!(compute_type == tags.2, NotImplemented, "compute_type is {compute_type:?}, but mat_C holds {:?}", tags.2);
    let stage = stage_of(handle, stage, buffer_size, temp_buffer)?;
    with_types!(tags, _types => Ok(()))?;
    ensure!(tags.0 == tags.1, NotImplemented, "mat_A holds {:?}, but mat_B holds {:?}", tags.0, tags.1);
    ensure!(
        !matches!(format, Format::CooAos | Format::Ell),
        NotImplemented,
        "this call does not take the format {format:?}"
    );
    ensure!(alg.suits(format), InvalidValue, "alg = {alg:?} does not suit the format {format:?}");
    let of = Operands {
        b: dense(mat_B, trans_B),
        conjugate_b: trans_B == Transpose::Conjugate,
        c: dense(mat_C, Transpose::None),
        width: mat_C.cols,
        batches: mat_C.batch_count,
        ..operands(mat_A, trans_A, mat_B.values, mat_C.values)?
    };
    if handle.is_rocm5() {
        require_general(&mat_A.properties)?;
        require_sorted(handle, &mat_A.properties)?;
    }
    if stage == Stage::BufferSize {
        // Where rocSPARSE needs a buffer, its callers count on getting one from `hipMalloc`, and so may pass a null
        // `buffer_size` later. Where it needs none they may pass any buffer, so we use none.
        // SAFETY: `stage_of` has refused a null `buffer_size`.
        return unsafe { report_size(handle, buffer_size, 4) };
    }
    let is_bell = format == Format::Bell;
    // With any size 0, ROCm 5 leaves C alone even where it has elements, and its callers may pass any address.
    if is_bell && handle.is_rocm5() && (of.a.is_empty() || !of.has_output()) {
        return Ok(());
    }
    args::strided(
        "the batch stride of mat_A",
        mat_A.batch_count,
        of.a.row_data_stride.max(of.a.entries_stride),
        of.a.nnz,
        16,
    )?;
    if stage == Stage::Preprocess || !of.has_output() {
        return Ok(());
    }
    let counts = [mat_A.batch_count, mat_B.batch_count, mat_C.batch_count];
    ensure!(!is_bell || counts == [1; 3], InvalidValue, "the batch counts are {counts:?}, but blocked ELL takes none");
    require_blocks(mat_A, trans_A, &of)?;
    let agree = counts[0].max(counts[1]) == counts[2] && counts.iter().all(|&count| count == 1 || count == counts[2]);
    ensure!(
        agree,
        InvalidValue,
        "the batch counts of A, B and C are {counts:?}, not [1, N, N], [N, 1, N] or [N, N, N]"
    );
    args::writable("mat_C", mat_C.read_only)?;
    require_elements("mat_C", mat_C, Transpose::None, of.c_rows(), of.width)?;
    if !of.a.is_empty() {
        require_elements("mat_B", mat_B, trans_B, of.b_rows(), of.width)?;
    }
    require_arrays(&of)?;
    // SAFETY: the caller's promise.
    with_types!(tags, types => unsafe { Product::new(handle, of, types, alpha, beta).submit(handle) })
}
