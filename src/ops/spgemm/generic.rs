//! The argument checks of `rocsparse_spgemm`, some of which `rocsparse_spgeam` shares.

use super::count::CountEntries;
use super::fill::{FillEntries, product_scales};
use super::terms::{Operand, Terms};
use super::{DeclaredTerms, Writes, plan::ProductPlan, require_untransposed_factors};
use crate::base::*;
use crate::objects::{Handle, SparseMatrix, rocsparse_const_spmat_descr, rocsparse_spmat_descr};
use crate::ops::args::matrix::{Named, Names, require};
use crate::ops::args::{TOKEN_BUFFER, require_automatic_stage, require_general, writable};
use crate::primitives::TempBuffer;
use crate::runtime::Output;
use std::{ffi::c_void, sync::Arc};

c_enum! { Algorithm as rocsparse_spgemm_alg, rocsparse_spgeam_alg { Default = 0 } }
c_enum! {
    SpgemmStage as rocsparse_spgemm_stage {
        Auto = 0 => _, BufferSize = 1, Count = 2 => rocsparse_spgemm_stage_nnz, Compute = 3, Symbolic = 4, Numeric = 5,
    }
}

macro_rules! names {
    ($matrix:literal) => {
        Names {
            offsets: concat!("the offset array of ", $matrix),
            indices: concat!("the index array of ", $matrix),
            values: concat!("the value array of ", $matrix),
        }
    };
}

pub(super) use names;

/// Refuses a matrix that does not go with `model`, or is not `rows` by `cols`.
#[inline(always)]
pub(super) fn require_like(
    name: &str, matrix: &SparseMatrix, (model_name, model): Named<&SparseMatrix>, rows: usize, cols: usize,
) -> Result {
    macro_rules! same {
        ($status:ident, $what:literal, $of:expr) => {
            let [own, wanted] = [matrix, model].map($of);
            ensure!(own == wanted, $status, "{name} has the {} {own:?}, but {model_name} has {wanted:?}", $what);
        };
    }
    same!(NotImplemented, "format", |it| it.format);
    same!(NotImplemented, "data type", |it| it.data_type);
    same!(TypeMismatch, "index types", |it| (it.row_type, it.col_type));
    same!(InvalidSize, "block size", |it| it.block_dim);
    same!(InvalidValue, "block direction", |it| if it.block_dim > 1 { it.block_direction } else { Direction::Row });
    let (height, width) = (matrix.rows, matrix.cols);
    ensure!(
        (height, width) == (rows, cols),
        InvalidSize,
        "{name} is {height} by {width}, but must be {rows} by {cols}"
    );
    require_general(&matrix.properties)
}

/// Refuses a matrix with entries that lacks one of its first `needed` arrays: offsets, indices and values.
#[inline(always)]
pub(super) fn operand<I: Index, J: Index>(names: Names, of: &SparseMatrix, needed: usize) -> Result<Operand<I, J>> {
    let arrays = [(names.offsets, of.row_data.0), (names.indices, of.col_data.0), (names.values, of.values.0)];
    arrays[..needed].iter().try_for_each(|&array| require(of.nnz > 0, array))?;
    ensure!(of.cols <= J::MAX, InvalidSize, "{} has too narrow a type for {} columns", names.indices, of.cols);
    Ok(Operand { names, pattern: of.stored()?.pattern(), values: of.values.cast() })
}

/// The terms that were declared. `needed` is as for `operand`.
fn terms<I: Index, J: Index>(
    [a, b, d]: [&SparseMatrix; 3], declared: DeclaredTerms, needed: usize,
) -> Result<Terms<Operand<I, J>>> {
    let mut terms = Terms::NONE;
    if declared.product {
        terms.product = Some([operand(names!("A"), a, needed)?, operand(names!("B"), b, needed)?]);
    }
    if declared.addend {
        terms.addends[0] = Some(operand(names!("D"), d, needed)?);
    }
    Ok(terms)
}

/// # Safety
/// The pointers are as the C interface requires.
#[allow(non_snake_case)]
pub unsafe fn spgemm(
    handle: &Handle, [trans_A, trans_B]: [rocsparse_operation; 2], [alpha, beta]: [ScalarPtr<c_void>; 2],
    [A, B, D]: [rocsparse_const_spmat_descr; 3], C: rocsparse_spmat_descr, compute_type: rocsparse_datatype,
    alg: rocsparse_spgemm_alg, stage: rocsparse_spgemm_stage, buffer_size: Out<usize>, temp_buffer: *mut c_void,
) -> Result {
    enums!(trans_A, trans_B, compute_type, stage);
    alg.parse("alg")?;
    if stage == SpgemmStage::Auto {
        require_automatic_stage(handle)?;
    }
    let result = C;
    objects!(A, B, D, C);
    let stage = match stage {
        SpgemmStage::Auto if temp_buffer.is_null() => SpgemmStage::BufferSize,
        SpgemmStage::Auto if C.nnz == 0 => SpgemmStage::Count,
        SpgemmStage::Auto => SpgemmStage::Compute,
        stage => stage,
    };
    if stage == SpgemmStage::BufferSize {
        pointers!(buffer_size);
    }
    writable("C", C.read_only)?;
    ensure!(matches!(C.format, Format::Csr | Format::Bsr), NotImplemented, "C is {:?}, not Csr or Bsr", C.format);
    ensure!(
        C.data_type == compute_type,
        NotImplemented,
        "compute_type is {compute_type:?}, but C is {:?}",
        C.data_type
    );
    require_general(&C.properties)?;

    let recorded = C.as_result.get::<DeclaredTerms>().filter(|_| stage != SpgemmStage::BufferSize);
    let mut declared = recorded.map_or_else(|| DeclaredTerms::by(alpha, beta), |recorded| Ok(*recorded))?;
    // hipSPARSE passes C as D. What C holds counts only if it was there for the size query.
    declared.addend &= D.nnz > 0;
    if declared.product {
        require_untransposed_factors([trans_A, trans_B])?;
        require_like("A", A, ("C", C), C.rows, A.cols)?;
        require_like("B", B, ("C", C), A.cols, C.cols)?;
    }
    if declared.addend {
        require_like("D", D, ("C", C), C.rows, C.cols)?;
    }
    let has_entries = |matrix: &SparseMatrix| matrix.rows > 0 && matrix.cols > 0 && matrix.nnz > 0;
    declared.product &= has_entries(A) && has_entries(B);
    declared.addend &= has_entries(D);

    let (bytes, buffer) = if declared.product || declared.addend {
        let bytes = super::terms::buffer_size(C.rows, if C.row_type == IndexType::I64 { 8 } else { 4 });
        (bytes, TempBuffer::new(temp_buffer, bytes))
    } else {
        // rocSPARSE does not touch the buffer here, so one of any size works there.
        (TOKEN_BUFFER, TempBuffer::NONE)
    };
    let writes = match stage {
        SpgemmStage::Auto | SpgemmStage::BufferSize => {
            C.as_result.remove::<ProductPlan>();
            C.as_result.set(Arc::new(declared));
            return results!(buffer_size = bytes);
        }
        SpgemmStage::Count => {
            // SAFETY: the C caller gave live arrays, whose types were checked above.
            let nnz = with_index_pair!((C.row_type, C.col_type), I, J => unsafe {
                count::<I, J>(handle, terms([A, B, D], declared, 2)?, C, buffer)
            })?;
            // SAFETY: C was found writable, and no reference to it, under any of its four names, is used again.
            let result = unsafe { object_mut!(result) };
            result.nnz = nnz;
            result.analyses.clear();
            return Ok(());
        }
        SpgemmStage::Compute => Writes::Both,
        SpgemmStage::Symbolic => Writes::Indices,
        SpgemmStage::Numeric => Writes::Values,
    };
    if C.nnz == 0 {
        return Ok(());
    }
    with_index_pair!((C.row_type, C.col_type), I, J => with_scalar!(compute_type, T => {
        // SAFETY: the C caller gave live arrays and coefficients, whose types were checked above.
        unsafe { fill::<I, J, T>(handle, [A, B, D], declared, [alpha, beta], C, writes, buffer) }
    }))
}

/// Not inlined, so that the stack holds the operation of only one type.
#[inline(never)]
unsafe fn fill<I: Index, J: Index, T: Scalar>(
    handle: &Handle, inputs: [&SparseMatrix; 3], declared: DeclaredTerms, [alpha, beta]: [ScalarPtr<c_void>; 2],
    result: &SparseMatrix, writes: Writes, buffer: TempBuffer,
) -> Result {
    let plan = (writes == Writes::Values).then(|| ProductPlan::kept_in(&result.as_result));
    let needed = if writes == Writes::Indices { 2 } else { 3 };
    let (terms, c) = (terms::<I, J>(inputs, declared, needed)?, operand(names!("C"), result, needed)?);
    // SAFETY: the C caller gave live arrays and coefficients, and `spgemm` checked their types.
    unsafe {
        let scales = product_scales(handle, &terms, writes, alpha, beta)?;
        handle.submit(FillEntries::<I, J, T> { terms, scales, block: result.block(), c, writes, plan, buffer })
    }
}

#[inline(never)]
unsafe fn count<I: Index, J: Index>(
    handle: &Handle, terms: Terms<Operand<I, J>>, c: &SparseMatrix, buffer: TempBuffer,
) -> Result<usize> {
    let (c, mut nnz) = (operand::<I, J>(names!("C"), c, 0)?, I::new(0));
    require(terms.entries() > 0, (c.names.offsets, c.pattern.offsets.0))?;
    // SAFETY: the C caller gave live arrays, and `nnz` outlives the work.
    unsafe { handle.run_now(&mut CountEntries::new(terms, c, Output::new(PointerMode::Host, &raw mut nnz), buffer)) }?;
    Ok(nnz.get())
}
