//! The argument checks and stages of `spmv` and `spmm`.
#![allow(non_snake_case, reason = "messages name the arguments as C does")]

use super::analysis::CheckOffsets;
use super::typed::{require_ld, require_shape};
use super::{MatBatch, Operands, Product, types::Types};
use crate::base::*;
use crate::objects::{Analysis, DenseMatrix, DenseVector, Handle, SparseMatrix};
use crate::ops::args::{self, Stage, TOKEN_BUFFER, report_size, require_general, require_sorted, require_untransposed};
use crate::sparse::{MatPtr, SparsePtr, Storage};
use std::{ffi::c_void, sync::Arc};

c_enum! { SpmvStage as rocsparse_spmv_stage { Auto = 0 => _, BufferSize = 1, Preprocess = 2, Compute = 3 } }
c_enum! { SpmmStage as rocsparse_spmm_stage { Auto = 0 => _, BufferSize = 1, Preprocess = 2, Compute = 3 } }
c_enum! {
    /// The algorithm must be the default, or one for the format of the matrix. Beyond that check, it is only a hint.
    SpmvAlgorithm as rocsparse_spmv_alg {
        Default = 0, Coo = 1, CsrAdaptive = 2,
        CsrStream = 3 => rocsparse_spmv_alg_csr_rowsplit | rocsparse_spmv_alg_csr_stream,
        Ell = 4, CooAtomic = 5, Bsr = 6, CsrLrb = 7, CsrNnzsplit = 8, Sell = 9,
    }
}
c_enum! {
    /// The algorithm must be the default, or one for the format of the matrix. Beyond that check, it is only a hint.
    SpmmAlgorithm as rocsparse_spmm_alg {
        Default = 0, Csr = 1, CooSegmented = 2, CooAtomic = 3, CsrRowSplit = 4,
        CsrMerge = 5 => rocsparse_spmm_alg_csr_merge | rocsparse_spmm_alg_csr_nnz_split,
        CooSegmentedAtomic = 6, Bell = 7, Bsr = 8, CsrMergePath = 9,
    }
}

impl SpmvAlgorithm {
    fn suits(self, format: Format) -> bool {
        match self {
            Self::Default => format != Format::Bell,
            Self::CsrAdaptive | Self::CsrStream | Self::CsrLrb | Self::CsrNnzsplit => {
                matches!(format, Format::Csr | Format::Csc)
            }
            Self::Sell => format == Format::Sell,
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

/// rocSPARSE refuses a call that has neither a buffer nor a place for its size, at any stage.
fn require_stage(
    handle: &Handle, stage: impl CEnum, buffer_size: Out<usize>, temp_buffer: *mut c_void,
) -> Result<Stage> {
    let stage = Stage::new(handle, stage, temp_buffer, Stage::Compute)?;
    if temp_buffer.is_null() || stage == Stage::BufferSize {
        pointers!(buffer_size);
    }
    Ok(stage)
}

/// The operands for `op(mat)` and vectors.
#[inline(always)]
fn operands(mat: &SparseMatrix, trans: Transpose, x: Ptr<c_void>, y: Ptr<c_void>) -> Result<Operands> {
    // CSC is stored as the CSR of its transpose.
    let on_stored =
        if (mat.format == Format::Csc) == (trans == Transpose::None) { Transpose::Plain } else { Transpose::None };
    let of = Operands::vectors(mat.stored()?, mat.block(), on_stored, x.0, y.0);
    Ok(Operands { conjugate_a: trans == Transpose::Conjugate, ..of })
}

/// What the compute stage asks of the block and ELL formats.
fn require_blocks(mat: &SparseMatrix, trans: Transpose, of: &Operands) -> Result {
    if matches!(mat.format, Format::Bsr | Format::Bell) {
        require_untransposed("the operation on a block matrix", trans)?;
    }
    if of.by_blocks {
        require_general(&mat.properties)?;
        let blocks = of.a.entries_len(mat.batch_count).saturating_add(1);
        args::strided("the size of a block", blocks, of.block.area(), 0, 16)?;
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
    ensure!(
        present || a.is_empty(),
        InvalidPointer,
        "the sparse matrix has {} entries, but its offsets or indices are null",
        a.nnz
    );
    Ok(())
}

fn require_arrays(of: &Operands) -> Result {
    require_pattern(&of.a)?;
    ensure!(of.a.is_empty() || !of.a.values.is_null(), InvalidPointer, "the value array of the sparse matrix is null");
    ensure!(of.a.is_empty() || !of.b.values.is_null(), InvalidPointer, "the value array of the dense input is null");
    ensure!(!of.c.values.is_null(), InvalidPointer, "the value array of the dense output is null");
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
    if unsafe { handle.run_unless_capturing(&mut CheckOffsets { a, analyses: &mat.analyses }) }? {
        mat.analyses.set(Arc::new(Preprocessed));
    }
    Ok(())
}

/// # Safety
/// The descriptors are null or live, and so are their arrays.
pub unsafe fn spmv(
    handle: &Handle, trans: rocsparse_operation, alpha: ScalarPtr<c_void>, mat: Object<SparseMatrix>,
    x: Object<DenseVector>, beta: ScalarPtr<c_void>, y: Object<DenseVector>, compute_type: rocsparse_datatype,
    alg: rocsparse_spmv_alg, stage: rocsparse_spmv_stage, buffer_size: Out<usize>, temp_buffer: *mut c_void,
) -> Result {
    enums!(trans);
    pointers!(alpha, beta);
    objects!(mat, x, y);
    enums!(compute_type, alg, stage);
    let stage = require_stage(handle, stage, buffer_size, temp_buffer)?;
    check_spmv_types(mat, [x, y], compute_type)?;
    ensure!(mat.format != Format::Sell, NotImplemented, "mat is sliced ELL, which only rocsparse_v2_spmv takes");
    // SAFETY: the C caller vouches for the scalars and the descriptors' arrays.
    unsafe { spmv_stage(handle, trans, [alpha, beta], mat, [x, y], alg, stage) }?;
    if stage == Stage::BufferSize { report_size(handle, buffer_size, 0) } else { Ok(()) }
}

#[inline(always)]
pub(super) fn check_spmv_types(mat: &SparseMatrix, [x, y]: [&DenseVector; 2], compute_type: DataType) -> Result {
    let held = y.data_type;
    ensure!(compute_type == held, NotImplemented, "compute_type is {compute_type:?}, but y holds {held:?}");
    with_types!((mat.data_type, x.data_type, held), _types => Ok(()))
}

fn check_spmm_types(tags @ (a, b, _): (DataType, DataType, DataType)) -> Result {
    with_types!(tags, _types => Ok(()))?;
    ensure!(a == b, NotImplemented, "mat_A holds {a:?}, but mat_B holds {b:?}");
    Ok(())
}

/// One stage of `spmv` or `v2_spmv`. The size query only checks the arguments.
///
/// # Safety
/// The descriptors' arrays are live. For the compute stage, the scalars have the type of `y`.
#[inline(always)]
pub(super) unsafe fn spmv_stage(
    handle: &Handle, trans: Transpose, [alpha, beta]: [ScalarPtr<c_void>; 2], mat: &SparseMatrix,
    [x, y]: [&DenseVector; 2], alg: SpmvAlgorithm, stage: Stage,
) -> Result {
    let tags = (mat.data_type, x.data_type, y.data_type);
    ensure!(alg.suits(mat.format), InvalidValue, "alg = {alg:?} cannot be used with the format {:?}", mat.format);
    let symmetric = mat.properties.matrix_type == MatrixType::Symmetric;
    let of = Operands { symmetric, ..operands(mat, trans, x.values, y.values)? };
    if stage == Stage::BufferSize {
        return Ok(());
    }
    let compressed = matches!(mat.format, Format::Csr | Format::Csc);
    require_shape(&mat.properties, mat.rows as i64, mat.cols as i64)?;
    if handle.release.generic_product_checks_properties() {
        if compressed { require_sorted(handle, &mat.properties) } else { require_general(&mat.properties) }?;
    }
    if stage == Stage::Preprocess {
        // In any other case rocSPARSE reads nothing at this stage, so the arrays may not be filled yet.
        let reads_offsets = compressed && alg != SpmvAlgorithm::CsrStream;
        // SAFETY: the C caller vouches for the descriptor's arrays.
        return if reads_offsets { unsafe { preprocess(handle, mat, of.a) } } else { Ok(()) };
    }
    if of.c.is_empty() {
        return Ok(());
    }
    require_blocks(mat, trans, &of)?;
    args::writable("y", y.read_only)?;
    ensure!(y.size >= of.c.rows, InvalidSize, "y has {} elements, but the product has {}", y.size, of.c.rows);
    ensure!(x.size >= of.b.rows, InvalidSize, "x has {} elements, but the product reads {}", x.size, of.b.rows);
    require_arrays(&of)?;
    // SAFETY: the C caller vouches for the scalars and the descriptors' arrays, whose sizes have been checked above.
    with_types!(tags, types => unsafe { Product::new(handle, of, types, alpha, beta).analysed_in(Some(&mat.analyses)).submit(handle) })
}

/// The `rows` by `cols` elements that a product uses of a matrix after `operation`. It may have fewer.
pub(super) fn used_part(matrix: &DenseMatrix, operation: Transpose, rows: usize, cols: usize) -> MatBatch {
    let batch_stride = if matrix.batch_count > 1 { matrix.batch_stride } else { 0 };
    MatBatch { matrix: MatPtr { rows, cols, ..matrix.after(operation) }, batch_stride }
}

/// Refuses a matrix that does not hold its `used_part`.
pub(super) fn require_elements(name: &str, matrix: &DenseMatrix, operation: Transpose, used: &MatBatch) -> Result {
    let (rows, cols) = if operation == Transpose::None { (used.rows, used.cols) } else { (used.cols, used.rows) };
    let (has_rows, has_cols) = (matrix.rows, matrix.cols);
    let fits = has_rows >= rows && has_cols >= cols;
    ensure!(fits, InvalidSize, "{name} is {has_rows} by {has_cols}, but the product needs {rows} by {cols}");
    require_ld("ld", matrix.ld, if matrix.order == Order::Row { cols } else { rows })?;
    let bytes = used.bytes(matrix.batch_count, matrix.data_type.size());
    ensure!(bytes <= isize::MAX as usize, InvalidSize, "the strides of {name} overflow");
    Ok(())
}

/// # Safety
/// The descriptors are null or live, and so are their arrays and the buffer.
pub unsafe fn spmm(
    handle: &Handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, alpha: ScalarPtr<c_void>,
    mat_A: Object<SparseMatrix>, mat_B: Object<DenseMatrix>, beta: ScalarPtr<c_void>, mat_C: Object<DenseMatrix>,
    compute_type: rocsparse_datatype, alg: rocsparse_spmm_alg, stage: rocsparse_spmm_stage, buffer_size: Out<usize>,
    temp_buffer: *mut c_void,
) -> Result {
    enums!(trans_A, trans_B);
    pointers!(alpha, beta);
    objects!(mat_A, mat_B, mat_C);
    enums!(compute_type, alg, stage);
    let (format, tags) = (mat_A.format, (mat_A.data_type, mat_B.data_type, mat_C.data_type));
    ensure!(compute_type == tags.2, NotImplemented, "compute_type is {compute_type:?}, but mat_C holds {:?}", tags.2);
    let stage = require_stage(handle, stage, buffer_size, temp_buffer)?;
    args::types_checked(handle, check_spmm_types(tags))?;
    ensure!(
        !matches!(format, Format::CooAos | Format::Ell | Format::Sell),
        NotImplemented,
        "this call does not take the format {format:?}"
    );
    ensure!(alg.suits(format), InvalidValue, "alg = {alg:?} cannot be used with the format {format:?}");
    let mut of = operands(mat_A, trans_A, mat_B.values, mat_C.values)?;
    of.b = used_part(mat_B, trans_B, of.b.rows, mat_C.cols);
    of.c = used_part(mat_C, Transpose::None, of.c.rows, mat_C.cols);
    (of.conjugate_b, of.batches) = (trans_B == Transpose::Conjugate, mat_C.batch_count);
    if handle.release.generic_product_checks_properties() {
        require_general(&mat_A.properties)?;
        require_sorted(handle, &mat_A.properties)?;
    }
    if stage == Stage::BufferSize {
        // Where rocSPARSE needs a buffer, its callers count on getting one from `hipMalloc`, and so may pass a null
        // `buffer_size` later. Where it needs none they may pass any buffer, so we use none.
        return report_size(handle, buffer_size, TOKEN_BUFFER);
    }
    let is_bell = format == Format::Bell;
    // C is then left alone even where it has elements, and callers may pass any address.
    if is_bell && handle.release.empty_call_returns_early() && (of.a.is_empty() || of.c.is_empty()) {
        return Ok(());
    }
    let stride = of.a.row_data_stride.max(of.a.entries_stride);
    args::strided("the batch stride of mat_A", mat_A.batch_count, stride, of.a.nnz, 16)?;
    if stage == Stage::Preprocess || of.c.is_empty() {
        return Ok(());
    }
    let counts = [mat_A.batch_count, mat_B.batch_count, mat_C.batch_count];
    ensure!(
        !is_bell || counts == [1; 3],
        InvalidValue,
        "the batch counts are {counts:?}, but blocked ELL does not support batches"
    );
    require_blocks(mat_A, trans_A, &of)?;
    let agree = counts[0].max(counts[1]) == counts[2] && counts.iter().all(|&count| count == 1 || count == counts[2]);
    ensure!(
        agree,
        InvalidValue,
        "the batch counts of A, B and C are {counts:?}, not [1, N, N], [N, 1, N] or [N, N, N]"
    );
    args::writable("mat_C", mat_C.read_only)?;
    require_elements("mat_C", mat_C, Transpose::None, &of.c)?;
    if !of.a.is_empty() {
        require_elements("mat_B", mat_B, trans_B, &of.b)?;
    }
    require_arrays(&of)?;
    // SAFETY: the C caller vouches for the scalars and the descriptors' arrays, whose sizes have been checked above.
    with_types!(tags, types => unsafe { Product::new(handle, of, types, alpha, beta).submit(handle) })
}
