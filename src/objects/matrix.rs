//! Descriptors of sparse and dense matrices.
#![allow(non_camel_case_types)]

use super::Analyses;
use crate::base::*;
use crate::sparse::{BlockShape, IndexPtr, MatPtr, SparsePtr, Storage};
use std::ffi::c_void;

pub type rocsparse_mat_descr = Object<MatrixDescriptor>;
pub type rocsparse_spmat_descr = Object<SparseMatrix>;
pub type rocsparse_const_spmat_descr = Object<SparseMatrix>;
pub type rocsparse_dnmat_descr = Object<DenseMatrix>;
pub type rocsparse_const_dnmat_descr = Object<DenseMatrix>;

/// How a matrix's entries are to be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MatrixDescriptor {
    pub matrix_type: MatrixType,
    pub fill_mode: FillMode,
    pub diag_type: DiagType,
    pub base: IndexBase,
    pub storage_mode: StorageMode,
}

impl Default for MatrixDescriptor {
    fn default() -> Self {
        Self {
            matrix_type: MatrixType::General,
            fill_mode: FillMode::Lower,
            diag_type: DiagType::NonUnit,
            base: IndexBase::Zero,
            storage_mode: StorageMode::Sorted,
        }
    }
}

/// A sparse matrix of any format.
///
/// | Format | `row_data` | `col_data` |
/// |---|---|---|
/// | COO | row indices | column indices |
/// | COO-AoS | pairs of row and column | null |
/// | CSR, BSR, sliced ELL | offsets | column indices |
/// | CSC | row indices | offsets |
/// | ELL, blocked ELL | null | column indices |
pub struct SparseMatrix {
    pub format: Format,
    /// For BSR, these three count blocks.
    pub rows: usize,
    pub cols: usize,
    pub nnz: usize,
    pub row_data: Ptr<c_void>,
    pub col_data: Ptr<c_void>,
    pub values: Ptr<c_void>,
    pub row_type: IndexType,
    pub col_type: IndexType,
    pub data_type: DataType,
    pub properties: MatrixDescriptor,
    /// 1 outside the block formats.
    pub block_dim: usize,
    pub block_direction: Direction,
    /// Columns stored per row in the ELL formats.
    pub ell_width: usize,
    /// In sliced ELL, the rows of a slice, and the length of the indices and values with their padding.
    pub slice_size: usize,
    pub slots: usize,
    pub batch_count: usize,
    /// Elements from one batch to the next in the offsets of CSR and CSC.
    pub offsets_stride: usize,
    /// Elements from one batch to the next in the indices and values.
    pub entries_stride: usize,
    /// Made by a `create_const` call.
    pub read_only: bool,
    /// Cleared whenever the pattern's pointers are set.
    pub analyses: Analyses,
    /// What is known of the call that computes this matrix, between whose stages the pointers are set.
    pub as_result: Analyses,
}

impl SparseMatrix {
    /// The matrix as it is stored, so that CSC gives the CSR of its transpose. The sizes count blocks.
    #[inline(always)]
    pub fn stored(&self) -> Result<SparsePtr> {
        let (rows, columns) = ((self.row_data, self.row_type), (self.col_data, self.col_type));
        let (layout, row_data, columns, row_data_stride) = match self.format {
            Format::Csr | Format::Bsr => (Storage::Compressed, rows, columns, self.offsets_stride),
            Format::Csc => (Storage::Compressed, columns, rows, self.offsets_stride),
            Format::Coo => (Storage::Coordinates, rows, columns, self.entries_stride),
            Format::CooAos => (Storage::Pairs, rows, columns, 0),
            Format::Ell | Format::Bell => (Storage::Slots, rows, columns, 0),
            Format::Sell => (Storage::Slices, rows, columns, 0),
        };
        let (base, index_types) = (self.properties.base.offset(), (row_data.1, columns.1));
        let (row_data, columns) = with_index_pair!(index_types, I, J => {
            Ok((IndexPtr::new(row_data.0.cast::<I>(), base), IndexPtr::new(columns.0.cast::<J>(), base)))
        })?;
        let batched = usize::from(self.batch_count > 1);
        let (side, slots) = (self.block_dim, self.ell_width / self.block_dim);
        let [rows, cols, nnz] = match self.format {
            Format::Csc => [self.cols, self.rows, self.nnz],
            Format::Ell | Format::Bell => {
                [self.rows / side, self.cols / side, (self.rows / side).saturating_mul(slots)]
            }
            Format::Sell => [self.rows, self.cols, self.slots],
            _ => [self.rows, self.cols, self.nnz],
        };
        Ok(SparsePtr {
            layout,
            rows,
            cols,
            nnz,
            row_data,
            columns,
            values: self.values.cast(),
            row_data_stride: batched * row_data_stride,
            entries_stride: batched * self.entries_stride,
            slice_size: self.slice_size,
        })
    }

    pub fn block(&self) -> BlockShape {
        BlockShape::square(self.block_dim, self.block_direction)
    }
}

pub struct DenseMatrix {
    pub rows: usize,
    pub cols: usize,
    pub ld: usize,
    pub values: Ptr<c_void>,
    pub data_type: DataType,
    pub order: Order,
    pub batch_count: usize,
    pub batch_stride: usize,
    /// Made by a `create_const` call.
    pub read_only: bool,
}

impl DenseMatrix {
    /// Its first batch, after `operation`, conjugation aside.
    #[inline(always)]
    pub fn after<T>(&self, operation: Transpose) -> MatPtr<T> {
        let matrix = MatPtr::new(self.values.cast(), self.rows, self.cols, self.order, self.ld);
        if operation == Transpose::None { matrix } else { matrix.transposed() }
    }
}
