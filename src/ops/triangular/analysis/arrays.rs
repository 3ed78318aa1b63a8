//! The two index arrays of a square matrix in CSR or COO, with indices of either width.

use crate::base::*;
use crate::runtime::Arrays;
use crate::sparse::{IndexRef, Offsets, PatternRef, SparsePtr, Storage, Unchecked, compress, require_sorted_rows};

/// All that is known of a pattern without reading it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PatternShape {
    pub rows: usize,
    pub nnz: usize,
    pub base: usize,
    is_coo: bool,
    is_wide: [bool; 2],
}

impl PatternShape {
    #[inline(always)]
    pub fn of(matrix: &SparsePtr) -> Self {
        let SparsePtr { layout, rows, nnz, row_data, columns, .. } = *matrix;
        let is_wide = [row_data.is_wide(), columns.is_wide()];
        Self { rows, nnz, base: columns.base, is_coo: layout == Storage::Coordinates, is_wide }
    }

    /// The number of offsets or row indices, and of column indices.
    #[inline(always)]
    pub fn lens(self) -> [usize; 2] {
        [if self.is_coo { self.nnz } else { self.rows + 1 }, self.nnz]
    }
}

pub fn list_pattern(matrix: &mut SparsePtr, list: &mut Arrays<'_>) {
    let shape = PatternShape::of(matrix);
    let names = if shape.is_coo { ["coo_row_ind", "coo_col_ind"] } else { ["csr_row_ptr", "csr_col_ind"] };
    matrix.row_data.list(names[0], shape.lens()[0], list);
    matrix.columns.list(names[1], shape.nnz, list);
}

/// An index array of either width as 32-bit words.
#[inline(always)]
pub fn words(array: IndexRef<'_>) -> &[u32] {
    // SAFETY: the view vouches for these bytes, and an index is a whole number of aligned words.
    unsafe { array.ptr().start.cast().slice(array.len() * (array.ptr().width / size_of::<u32>())) }
}

/// Both arrays in host memory, not yet checked.
#[derive(Clone, Copy)]
pub struct IndexArrays<'a> {
    shape: PatternShape,
    pub row_data: IndexRef<'a>,
    pub columns: IndexRef<'a>,
}

impl<'a> IndexArrays<'a> {
    /// # Safety
    /// The matrix's index arrays are in host memory, and do not change during `'a`.
    #[inline(always)]
    pub unsafe fn of(matrix: &SparsePtr) -> Self {
        let shape = PatternShape::of(matrix);
        // SAFETY: these are the lengths that `list_pattern` gives the runtime.
        unsafe {
            Self { shape, row_data: matrix.row_data.view(shape.lens()[0]), columns: matrix.columns.view(shape.nnz) }
        }
    }

    #[inline(always)]
    pub fn shape(self) -> PatternShape {
        self.shape
    }

    #[inline(always)]
    pub fn words(self) -> [&'a [u32]; 2] {
        [words(self.row_data), words(self.columns)]
    }

    /// Runs `work` on the pattern as CSR, and refuses bad offsets or row indices. Panics unless the offsets, if there
    /// are any, are `I`s and the indices `J`s.
    pub fn as_csr<I: Index, J: Index, R>(
        self, work: impl FnOnce(PatternRef<'_, I, J, Unchecked>) -> Result<R>,
    ) -> Result<R> {
        let PatternShape { rows, nnz, base, is_coo, .. } = self.shape;
        let mut room = is_coo.then(|| Scratch::new(rows + 1)).transpose()?;
        let offsets = match &mut room {
            Some(room) => {
                let (row_indices, offsets) = (self.row_data.stored::<J>(), room.filled(I::new(0)));
                if !compress(row_indices, base, offsets) {
                    require_sorted_rows(row_indices, base, rows)?;
                }
                &*offsets
            }
            None => self.row_data.stored(),
        };
        work(PatternRef::new(Offsets::new(offsets, base, nnz)?, self.columns.stored(), rows, base))
    }
}
