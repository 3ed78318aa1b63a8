//! The arguments of the `check_matrix` calls and `check_spmat`, each turned into an `Inspection`.

pub use super::inspection::rocsparse_data_status;
use super::inspection::{Claims, DataStatus, Inspection, Layout, Values};
use crate::base::*;
use crate::objects::{Handle, HybMatrix, SparseMatrix};
use crate::ops::args::null;
use crate::sparse::IndexPtr;
use std::ffi::c_void;

c_enum! { Stage as rocsparse_check_spmat_stage { BufferSize = 0, Compute = 1 } }

/// The buffer is never used, but a null one is refused, so its size cannot be 0.
const BUFFER_SIZE: usize = 4;

/// A typed call's `idx_base`, `matrix_type`, `uplo` and `storage`.
pub type Properties = (rocsparse_index_base, rocsparse_matrix_type, rocsparse_fill_mode, rocsparse_storage_mode);

/// An array, with its name for messages.
pub type Named<T> = (&'static str, *const T);

/// Which of a format's two calls is being made, with its last arguments.
#[derive(Clone, Copy)]
pub enum Request {
    Size(*mut usize),
    Check(*mut rocsparse_data_status, *mut c_void),
}

impl Claims {
    fn new(base: IndexBase, matrix_type: MatrixType, uplo: FillMode, storage: StorageMode) -> Self {
        let triangle = (matrix_type != MatrixType::General).then_some(uplo);
        Self { base: base.offset(), triangle, sorted: storage == StorageMode::Sorted }
    }

    fn parse((idx_base, matrix_type, uplo, storage): Properties) -> Result<Self> {
        enums!(idx_base, matrix_type, uplo, storage);
        Ok(Self::new(idx_base, matrix_type, uplo, storage))
    }

    fn indices(self, start: *const i32) -> IndexPtr {
        IndexPtr::new(Ptr::<i32>::new(start), self.base)
    }
}

fn inspection(
    (rows, cols, entries): (usize, usize, usize), layout: Layout, columns: IndexPtr, values: Values, claims: Claims,
) -> Result<Inspection> {
    if claims.triangle.is_some() {
        ensure!(!matches!(layout, Layout::Ell), InvalidValue, "matrix_type must be General for ELL");
        ensure!(rows == cols, InvalidSize, "matrix_type is not General, but the sides are {rows} and {cols}");
    }
    Ok(Inspection { rows, cols, entries, layout, columns, values, claims, found: DataStatus::Success })
}

/// Answers `request` about the parts of a matrix, the first fault of which counts.
unsafe fn answer(handle: &Handle, parts: &mut [Inspection], request: Request) -> Result {
    match request {
        Request::Size(buffer_size) => outputs!(buffer_size = BUFFER_SIZE),
        Request::Check(data_status, temp_buffer) => {
            pointers!(data_status);
            if parts.iter().any(|part| part.entries > 0) {
                pointers!(temp_buffer);
            }
            let mut found = DataStatus::Success;
            for part in parts {
                if found == DataStatus::Success {
                    // SAFETY: the C caller's promise.
                    unsafe { handle.run_now(part) }?;
                    found = part.found;
                }
            }
            outputs!(data_status = found.into())
        }
    }
}

fn array<T>((name, start): Named<T>, len: usize) -> Result<*const T> {
    if len > 0 && start.is_null() { Err(null(name)) } else { Ok(start) }
}

/// The sizes of a compressed matrix as it is stored, and of its blocks.
pub struct Shape {
    sizes: (usize, usize, usize),
    block: (usize, usize),
}

impl Shape {
    pub fn plain(m: i32, n: i32, nnz: i32) -> Result<Self> {
        sizes!(m, n, nnz);
        Ok(Self { sizes: (m, n, nnz), block: (1, 1) })
    }

    pub fn blocks(
        dir: rocsparse_direction, mb: i32, nb: i32, nnzb: i32, row_block_dim: i32, col_block_dim: i32,
    ) -> Result<Self> {
        dir.parse("dir")?;
        sizes!(mb, nb, nnzb, row_block_dim, col_block_dim);
        ensure!(row_block_dim > 0, InvalidSize, "row_block_dim = 0 is not positive");
        ensure!(col_block_dim > 0, InvalidSize, "col_block_dim = 0 is not positive");
        Ok(Self { sizes: (mb, nb, nnzb), block: (row_block_dim, col_block_dim) })
    }

    pub fn by_columns(self) -> Self {
        Self { sizes: (self.sizes.1, self.sizes.0, self.sizes.2), ..self }
    }
}

/// CSR, CSC and their block forms.
///
/// # Safety
/// The pointers are as the C interface requires.
pub unsafe fn compressed(
    handle: &Handle, shape: Shape, data_type: DataType, values: Named<c_void>, offsets: Named<i32>,
    indices: Named<i32>, properties: Properties, request: Request,
) -> Result {
    let Shape { sizes: sizes @ (rows, _, nnz), block: (height, width) } = shape;
    let (values, offsets, indices) = (array(values, nnz)?, array(offsets, rows)?, array(indices, nnz)?);
    let claims = Claims::parse(properties)?;
    ensure!(
        claims.triangle.is_none() || height == width,
        InvalidSize,
        "matrix_type is not General, but the blocks are {height} by {width}"
    );
    let (layout, values) =
        (Layout::Compressed(claims.indices(offsets)), Values::new(values, data_type, height * width)?);
    // SAFETY: the caller's promise.
    unsafe { answer(handle, &mut [inspection(sizes, layout, claims.indices(indices), values, claims)?], request) }
}

fn coo_part(
    m: i32, n: i32, nnz: i32, data_type: DataType, coo_val: *const c_void, coo_row_ind: *const i32,
    coo_col_ind: *const i32, properties: Properties,
) -> Result<Inspection> {
    sizes!(m, n, nnz);
    arrays!(nnz: coo_val, coo_row_ind, coo_col_ind);
    let claims = Claims::parse(properties)?;
    let layout = Layout::Coordinates { rows: claims.indices(coo_row_ind), step: 1 };
    inspection((m, n, nnz), layout, claims.indices(coo_col_ind), Values::new(coo_val, data_type, 1)?, claims)
}

fn ell_part(
    m: i32, n: i32, ell_width: i32, data_type: DataType, ell_val: *const c_void, ell_col_ind: *const i32,
    properties: Properties,
) -> Result<Inspection> {
    sizes!(m, n, ell_width);
    let slots = m * ell_width;
    arrays!(slots: ell_val, ell_col_ind);
    let claims = Claims::parse(properties)?;
    inspection((m, n, slots), Layout::Ell, claims.indices(ell_col_ind), Values::new(ell_val, data_type, 1)?, claims)
}

/// # Safety
/// The pointers are as the C interface requires.
pub unsafe fn coo(
    handle: &Handle, m: i32, n: i32, nnz: i32, data_type: DataType, values: *const c_void, rows: *const i32,
    columns: *const i32, properties: Properties, request: Request,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe { answer(handle, &mut [coo_part(m, n, nnz, data_type, values, rows, columns, properties)?], request) }
}

/// # Safety
/// The pointers are as the C interface requires.
pub unsafe fn ell(
    handle: &Handle, m: i32, n: i32, ell_width: i32, data_type: DataType, values: *const c_void, columns: *const i32,
    properties: Properties, request: Request,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe { answer(handle, &mut [ell_part(m, n, ell_width, data_type, values, columns, properties)?], request) }
}

/// # Safety
/// The pointers are as the C interface requires.
pub unsafe fn hyb(handle: &Handle, hyb: Object<HybMatrix>, properties: Properties, request: Request) -> Result {
    objects!(hyb);
    let (m, n, data_type) = (hyb.m, hyb.n, hyb.data_type);
    let ell = ell_part(m, n, hyb.ell_width, data_type, hyb.ell_val.0, hyb.ell_col_ind.0, properties)?;
    let coo = coo_part(m, n, hyb.coo_nnz, data_type, hyb.coo_val.0, hyb.coo_row_ind.0, hyb.coo_col_ind.0, properties)?;
    // SAFETY: the caller's promise.
    unsafe { answer(handle, &mut [ell, coo], request) }
}

/// # Safety
/// The pointers are as the C interface requires.
pub unsafe fn spmat(
    handle: &Handle, mat: Object<SparseMatrix>, data_status: *mut rocsparse_data_status,
    stage: rocsparse_check_spmat_stage, buffer_size: *mut usize, temp_buffer: *mut c_void,
) -> Result {
    pointers!(mat, data_status);
    enums!(stage);
    if temp_buffer.is_null() {
        pointers!(buffer_size);
    }
    objects!(mat);
    let request = match stage {
        Stage::BufferSize => Request::Size(buffer_size),
        Stage::Compute => Request::Check(data_status, temp_buffer),
    };
    // SAFETY: the caller's promise.
    unsafe { answer(handle, &mut [generic(mat)?], request) }
}

fn generic(mat: &SparseMatrix) -> Result<Inspection> {
    let (rows, cols, nnz, it) = (mat.rows, mat.cols, mat.nnz, mat.properties);
    let claims = Claims::new(it.base, it.matrix_type, it.fill_mode, it.storage_mode);
    let indices = |name, start: Ptr<c_void>, index_type: IndexType, len| {
        let start = array((name, start.0), len)?;
        with_index!(index_type, I => Ok(IndexPtr::new(Ptr::<I>::new(start), claims.base)))
    };
    let row_data = |len| indices("mat's row array", mat.row_data, mat.row_type, len);
    let col_data = |len| indices("mat's column array", mat.col_data, mat.col_type, len);
    let (sizes, layout, columns) = match mat.format {
        Format::Csr | Format::Bsr => ((rows, cols, nnz), Layout::Compressed(row_data(rows)?), col_data(nnz)?),
        Format::Csc => ((cols, rows, nnz), Layout::Compressed(col_data(cols)?), row_data(nnz)?),
        Format::Coo => ((rows, cols, nnz), Layout::Coordinates { rows: row_data(nnz)?, step: 1 }, col_data(nnz)?),
        Format::CooAos => {
            let pairs = row_data(nnz)?;
            ((rows, cols, nnz), Layout::Coordinates { rows: pairs, step: 2 }, pairs.at(1))
        }
        Format::Ell => {
            let slots = rows.saturating_mul(mat.ell_width);
            ((rows, cols, slots), Layout::Ell, col_data(slots)?)
        }
        Format::Bell => return Err(error!(NotImplemented, "mat is blocked ELL, which this call does not take")),
    };
    let values = array(("mat's value array", mat.values.0), sizes.2)?;
    inspection(sizes, layout, columns, Values::new(values, mat.data_type, mat.block_dim.saturating_pow(2))?, claims)
}
