//! The arguments of the `check_matrix` calls and `check_spmat`, each turned into an `Inspection`.

pub use super::inspection::rocsparse_data_status;
use super::inspection::{Claims, DataStatus, Inspection};
use crate::base::*;
use crate::objects::{Handle, HybMatrix, SparseMatrix};
use crate::ops::args::matrix::{MatrixArgs, require};
use crate::primitives::TempBuffer;
use crate::sparse::{BlockShape, IndexPtr, SparsePtr, Storage};
use std::{ffi::c_void, ptr};

c_enum! { CheckStage as rocsparse_check_spmat_stage { BufferSize = 0, Compute = 1 } }

/// A typed call's `idx_base`, `matrix_type`, `uplo` and `storage`.
pub type Properties = (rocsparse_index_base, rocsparse_matrix_type, rocsparse_fill_mode, rocsparse_storage_mode);

/// Which of a format's two calls is being made, with its last arguments.
#[derive(Clone, Copy)]
pub enum Request {
    Size(Out<usize>),
    Check(Out<rocsparse_data_status>, *mut c_void),
}

impl Claims {
    fn new(base: IndexBase, matrix_type: MatrixType, uplo: FillMode, storage: StorageMode) -> Self {
        let triangle = (matrix_type != MatrixType::General).then_some(uplo);
        Self { base, triangle, sorted: storage == StorageMode::Sorted }
    }

    fn parse((idx_base, matrix_type, uplo, storage): Properties) -> Result<Self> {
        enums!(idx_base, matrix_type, uplo, storage);
        Ok(Self::new(idx_base, matrix_type, uplo, storage))
    }
}

/// For a matrix with `area` values in an entry.
fn inspection(matrix: SparsePtr, data_type: DataType, area: usize, claims: Claims) -> Result<Inspection> {
    let single = with_scalar!(data_type, T => Ok(size_of::<<T as Scalar>::Real>() == 4))?;
    if claims.triangle.is_some() {
        let SparsePtr { layout, rows, cols, .. } = matrix;
        ensure!(layout != Storage::Slots, InvalidValue, "matrix_type must be General for ELL");
        ensure!(
            rows == cols,
            InvalidSize,
            "matrix_type is not General, so the matrix must be square, but it is {rows} by {cols}"
        );
    }
    let entry_bytes = area.saturating_mul(data_type.size());
    Ok(Inspection { matrix, entry_bytes, single, claims, buffer: TempBuffer::NONE, found: DataStatus::Success })
}

/// Answers `request` about the parts of a matrix, the first fault of which counts.
///
/// # Safety
/// The parts' arrays are as the C interface requires.
pub unsafe fn answer(handle: &Handle, parts: &mut [Inspection], request: Request) -> Result {
    match request {
        Request::Size(buffer_size) => results!(buffer_size = TempBuffer::SMALL),
        Request::Check(data_status, temp_buffer) => {
            pointers!(data_status);
            require(parts.iter().any(|part| part.matrix.nnz > 0), ("temp_buffer", temp_buffer))?;
            let mut found = DataStatus::Success;
            for part in parts {
                if found == DataStatus::Success {
                    part.buffer = TempBuffer::small(temp_buffer);
                    // SAFETY: the C caller gave live arrays, and those that have elements were found not to be null.
                    unsafe { handle.run_now(part) }?;
                    found = part.found;
                }
            }
            results!(data_status = found.into())
        }
    }
}

/// The rows, columns and entries of a compressed matrix as it is stored, and the shape of its blocks.
pub struct CompressedShape([usize; 3], BlockShape);

impl CompressedShape {
    pub fn plain(m: i32, n: i32, nnz: i32) -> Result<Self> {
        sizes!(m, n, nnz);
        Ok(Self([m, n, nnz], BlockShape::SINGLE))
    }

    pub fn blocks(
        dir: rocsparse_direction, mb: i32, nb: i32, nnzb: i32, row_block_dim: i32, col_block_dim: i32,
    ) -> Result<Self> {
        enums!(dir);
        sizes!(mb, nb, nnzb, row_block_dim, col_block_dim);
        ensure!(row_block_dim > 0, InvalidSize, "row_block_dim = 0 is not positive");
        ensure!(col_block_dim > 0, InvalidSize, "col_block_dim = 0 is not positive");
        Ok(Self([mb, nb, nnzb], BlockShape { height: row_block_dim, width: col_block_dim, direction: dir }))
    }

    pub fn by_columns(self) -> Self {
        let Self([rows, cols, nnz], block) = self;
        Self([cols, rows, nnz], block)
    }
}

/// CSR, CSC and their block forms.
pub fn compressed(
    shape: CompressedShape, data_type: DataType, arrays: MatrixArgs, properties: Properties,
) -> Result<Inspection> {
    let CompressedShape(sizes @ [rows, _, nnz], BlockShape { height, width, .. }) = shape;
    require(nnz > 0, (arrays.names.values, arrays.values.0))?;
    arrays.require(rows, nnz)?;
    let claims = Claims::parse(properties)?;
    ensure!(
        claims.triangle.is_none() || height == width,
        InvalidSize,
        "matrix_type is not General, so the blocks must be square, but they are {height} by {width}"
    );
    let MatrixArgs { offsets, indices, values, .. } = arrays;
    let matrix = SparsePtr::typed(Storage::Compressed, sizes, offsets.0, indices.0, values.0, claims.base);
    inspection(matrix, data_type, height * width, claims)
}

pub fn coo(
    m: i32, n: i32, nnz: i32, data_type: DataType, coo_val: *const c_void, coo_row_ind: *const i32,
    coo_col_ind: *const i32, properties: Properties,
) -> Result<Inspection> {
    sizes!(m, n, nnz);
    arrays!(nnz: coo_val, coo_row_ind, coo_col_ind);
    let claims = Claims::parse(properties)?;
    let matrix = SparsePtr::typed(Storage::Coordinates, [m, n, nnz], coo_row_ind, coo_col_ind, coo_val, claims.base);
    inspection(matrix, data_type, 1, claims)
}

pub fn ell(
    m: i32, n: i32, ell_width: i32, data_type: DataType, ell_val: *const c_void, ell_col_ind: *const i32,
    properties: Properties,
) -> Result<Inspection> {
    sizes!(m, n, ell_width);
    let slots = m * ell_width;
    arrays!(slots: ell_val, ell_col_ind);
    let claims = Claims::parse(properties)?;
    let matrix = SparsePtr::typed(Storage::Slots, [m, n, slots], ptr::null(), ell_col_ind, ell_val, claims.base);
    inspection(matrix, data_type, 1, claims)
}

pub fn hyb(hyb: Object<HybMatrix>, properties: Properties) -> Result<[Inspection; 2]> {
    objects!(hyb);
    let (m, n, data_type) = (hyb.m, hyb.n, hyb.data_type);
    Ok([
        ell(m, n, hyb.ell_width, data_type, hyb.ell_val.0, hyb.ell_col_ind.0, properties)?,
        coo(m, n, hyb.coo_nnz, data_type, hyb.coo_val.0, hyb.coo_row_ind.0, hyb.coo_col_ind.0, properties)?,
    ])
}

/// # Safety
/// The matrix's arrays are as the C interface requires.
pub unsafe fn spmat(
    handle: &Handle, mat: Object<SparseMatrix>, data_status: Out<rocsparse_data_status>,
    stage: rocsparse_check_spmat_stage, buffer_size: Out<usize>, temp_buffer: *mut c_void,
) -> Result {
    pointers!(mat, data_status);
    enums!(stage);
    if temp_buffer.is_null() {
        pointers!(buffer_size);
    }
    objects!(mat);
    let request = match stage {
        CheckStage::BufferSize => Request::Size(buffer_size),
        CheckStage::Compute => Request::Check(data_status, temp_buffer),
    };
    // SAFETY: the arrays are those of the C caller's descriptor.
    unsafe { answer(handle, &mut [generic(mat)?], request) }
}

/// `SparseMatrix::stored` would refuse 32-bit offsets with 64-bit indices, which this call takes.
fn generic(mat: &SparseMatrix) -> Result<Inspection> {
    let (rows, cols, nnz, it) = (mat.rows, mat.cols, mat.nnz, mat.properties);
    let indices = |name, start: Ptr<c_void>, index_type: IndexType, len: usize| {
        require(len > 0, (name, start.0))?;
        with_index!(index_type, I => Ok(IndexPtr::new(start.cast::<I>(), it.base.offset())))
    };
    let row_data = |len| indices("mat's row array", mat.row_data, mat.row_type, len);
    let col_data = |len| indices("mat's column array", mat.col_data, mat.col_type, len);
    let slots = rows.saturating_mul(mat.ell_width);
    let (layout, [rows, cols, nnz], row_data, columns) = match mat.format {
        Format::Csr | Format::Bsr => (Storage::Compressed, [rows, cols, nnz], row_data(rows)?, col_data(nnz)?),
        Format::Csc => (Storage::Compressed, [cols, rows, nnz], col_data(cols)?, row_data(nnz)?),
        Format::Coo => (Storage::Coordinates, [rows, cols, nnz], row_data(nnz)?, col_data(nnz)?),
        Format::CooAos => (Storage::Pairs, [rows, cols, nnz], row_data(nnz)?, row_data(0)?),
        Format::Ell => (Storage::Slots, [rows, cols, slots], col_data(slots)?, col_data(slots)?),
        Format::Bell | Format::Sell => return Err(error!(NotImplemented, "this call does not take {:?}", mat.format)),
    };
    require(nnz > 0, ("mat's value array", mat.values.0))?;
    let matrix = SparsePtr::new(layout, [rows, cols, nnz], row_data, columns, mat.values.cast());
    let claims = Claims::new(it.base, it.matrix_type, it.fill_mode, it.storage_mode);
    inspection(matrix, mat.data_type, mat.block().area(), claims)
}
