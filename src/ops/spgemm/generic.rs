//! The argument checks of `rocsparse_spgemm`.

use super::numeric::Scales;
use super::plan::Plan;
use super::stages::{Count, Fill};
use super::{BUFFER_SIZE, Declared, Layout, Matrix, Terms, Writes, require_plain};
use crate::base::*;
use crate::objects::{Handle, SparseMatrix, rocsparse_const_spmat_descr, rocsparse_spmat_descr};
use crate::ops::args::require_general;
use crate::ops::args::{null, writable};
use crate::runtime::Output;
use crate::sparse::PatternPtr;
use std::{ffi::c_void, ptr, sync::Arc};

c_enum! { Algorithm as rocsparse_spgemm_alg { Default = 0 } }
c_enum! {
    Stage as rocsparse_spgemm_stage { Auto = 0, BufferSize = 1, Count = 2, Compute = 3, Symbolic = 4, Numeric = 5 }
}

const NAMES: [[&str; 3]; 4] = [
    ["the offset array of A", "the index array of A", "the value array of A"],
    ["the offset array of B", "the index array of B", "the value array of B"],
    ["the offset array of D", "the index array of D", "the value array of D"],
    ["the offset array of C", "the index array of C", "the value array of C"],
];

fn layout(matrix: &SparseMatrix) -> Layout {
    Layout {
        dim: matrix.block_dim,
        direction: if matrix.block_dim > 1 { matrix.block_direction } else { Direction::Row },
    }
}

/// Refuses an input that does not go with C, or is not `rows` by `cols`.
fn require_like(name: &str, matrix: &SparseMatrix, c: &SparseMatrix, rows: usize, cols: usize) -> Result {
    macro_rules! same {
        ($status:ident, $what:literal, $of:expr) => {
            let [own, result] = [matrix, c].map($of);
            ensure!(own == result, $status, "{name} has the {} {own:?}, but C has {result:?}", $what);
        };
    }
    same!(NotImplemented, "format", |it| it.format);
    same!(NotImplemented, "data type", |it| it.data_type);
    same!(TypeMismatch, "index types", |it| (it.row_type, it.col_type));
    same!(InvalidSize, "block size", |it| it.block_dim);
    same!(InvalidValue, "block direction", |it| layout(it).direction);
    let (height, width) = (matrix.rows, matrix.cols);
    ensure!(
        (height, width) == (rows, cols),
        InvalidSize,
        "{name} is {height} by {width}, but must be {rows} by {cols}"
    );
    require_general(&matrix.properties)
}

/// Refuses a matrix with entries that lacks one of its first `needed` arrays.
fn arrays<I: Index, J: Index>(names: [&'static str; 3], of: &SparseMatrix, needed: usize) -> Result<Matrix<I, J>> {
    let &SparseMatrix { rows, cols, nnz, row_data, col_data, values, properties, .. } = of;
    if let Some(array) = [row_data, col_data, values][..needed].iter().position(|array| nnz > 0 && array.is_null()) {
        return Err(null(names[array]));
    }
    ensure!(cols <= J::MAX, InvalidSize, "{} has too narrow a type for {cols} columns", names[1]);
    let (offsets, indices) = (row_data.cast(), col_data.cast());
    let pattern = PatternPtr { rows, cols, nnz, offsets, indices, base: properties.base.offset() };
    Ok(Matrix { names, pattern, values: values.cast() })
}

/// The arrays of the terms that were declared. `needed` is as for `arrays`.
fn terms<I: Index, J: Index>([a, b, d]: [&SparseMatrix; 3], declared: Declared, needed: usize) -> Result<Terms<I, J>> {
    let mut terms = Terms::NONE;
    if declared.product {
        terms.product = Some([arrays(NAMES[0], a, needed)?, arrays(NAMES[1], b, needed)?]);
    }
    if declared.addend {
        terms.addends[0] = Some(arrays(NAMES[2], d, needed)?);
    }
    Ok(terms)
}

/// # Safety
/// The pointers are as the C interface requires.
#[allow(non_snake_case)]
pub unsafe fn spgemm(
    handle: &Handle, [trans_A, trans_B]: [rocsparse_operation; 2], [alpha, beta]: [ScalarPtr<c_void>; 2],
    [A, B, D]: [rocsparse_const_spmat_descr; 3], C: rocsparse_spmat_descr, compute_type: rocsparse_datatype,
    alg: rocsparse_spgemm_alg, stage: rocsparse_spgemm_stage, buffer_size: *mut usize, temp_buffer: *mut c_void,
) -> Result {
    enums!(trans_A, trans_B, compute_type, stage);
    alg.parse("alg")?;
    ensure!(stage != Stage::Auto || handle.is_rocm5(), InvalidValue, "stage = 0 exists only in ROCm 5");
    let result = C;
    objects!(A, B, D, C);
    let stage = match stage {
        Stage::Auto if temp_buffer.is_null() => Stage::BufferSize,
        Stage::Auto if C.nnz == 0 => Stage::Count,
        Stage::Auto => Stage::Compute,
        stage => stage,
    };
    if stage == Stage::BufferSize {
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

    let recorded = C.as_result.get::<Declared>().filter(|_| stage != Stage::BufferSize);
    let mut declared = recorded.map_or_else(|| Declared::by(alpha, beta), |recorded| Ok(*recorded))?;
    // hipSPARSE passes C as D. What C holds counts only if it was there for the size query.
    declared.addend &= D.nnz > 0;
    if declared.product {
        require_plain([trans_A, trans_B])?;
        require_like("A", A, C, C.rows, A.cols)?;
        require_like("B", B, C, A.cols, C.cols)?;
    }
    if declared.addend {
        require_like("D", D, C, C.rows, C.cols)?;
    }
    let has_entries = |matrix: &SparseMatrix| matrix.rows > 0 && matrix.cols > 0 && matrix.nnz > 0;
    declared.product &= has_entries(A) && has_entries(B);
    declared.addend &= has_entries(D);

    let writes = match stage {
        Stage::Auto | Stage::BufferSize => {
            C.as_result.remove::<Plan>();
            C.as_result.set(Arc::new(declared));
            return outputs!(buffer_size = BUFFER_SIZE);
        }
        Stage::Count => {
            // SAFETY: the caller's promise.
            let nnz = with_index_pair!((C.row_type, C.col_type), I, J => unsafe {
                count::<I, J>(handle, terms([A, B, D], declared, 2)?, C)
            })?;
            // SAFETY: C is live and writable, and no reference to it is used again.
            unsafe {
                (*result.ptr().0).nnz = nnz;
                (*result.ptr().0).analyses.clear();
            }
            return Ok(());
        }
        Stage::Compute => Writes::Both,
        Stage::Symbolic => Writes::Indices,
        Stage::Numeric => Writes::Values,
    };
    if C.nnz == 0 {
        return Ok(());
    }
    with_index_pair!((C.row_type, C.col_type), I, J => with_scalar!(compute_type, T => {
        // SAFETY: the C caller gave live arrays and coefficients, whose types were checked above.
        unsafe { fill::<I, J, T>(handle, [A, B, D], declared, [alpha, beta], C, writes) }
    }))
}

/// Not inlined, so that the stack holds the operation of only one type.
#[inline(never)]
unsafe fn fill<I: Index, J: Index, T: Scalar>(
    handle: &Handle, inputs: [&SparseMatrix; 3], declared: Declared, [alpha, beta]: [ScalarPtr<c_void>; 2],
    result: &SparseMatrix, writes: Writes,
) -> Result {
    let plan = (writes == Writes::Values).then(|| Plan::kept_in(&result.as_result));
    let needed = if writes == Writes::Indices { 2 } else { 3 };
    let (terms, c) = (terms::<I, J>(inputs, declared, needed)?, arrays(NAMES[3], result, needed)?);
    // SAFETY: the C caller gave live arrays and coefficients, and `spgemm` checked their types.
    unsafe {
        let scales = Scales::of_product::<I, J, _>(handle, &terms, writes, alpha, beta)?;
        handle.submit(Fill::<I, J, T> { terms, scales, layout: layout(result), c, writes, plan })
    }
}

#[inline(never)]
unsafe fn count<I: Index, J: Index>(handle: &Handle, terms: Terms<I, J>, c: &SparseMatrix) -> Result<usize> {
    let (c, mut nnz) = (arrays::<I, J>(NAMES[3], c, 0)?, I::new(0));
    ensure!(terms.entries() == 0 || !c.pattern.offsets.is_null(), InvalidPointer, "{} is null", c.names[0]);
    // SAFETY: the caller's promise, and `nnz` outlives the work.
    unsafe { handle.run_now(&mut Count::new(terms, c, Output::new(PointerMode::Host, ptr::from_mut(&mut nnz)))) }?;
    Ok(nnz.get())
}
