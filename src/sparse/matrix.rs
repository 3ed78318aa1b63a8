//! A sparse matrix of any format, index width and value type.

use super::{IndexPtr, IndexRef, Offsets, PatternPtr, PatternRef, Unchecked};
use crate::base::*;
use std::iter::StepBy;
use std::ops::{Deref, Range};

/// How the entries of a matrix are arranged.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u64)]
pub enum Storage {
    /// `row_data` holds offsets. CSC is the CSR of the transpose.
    Compressed = 0,
    /// `row_data` holds the row of each entry.
    Coordinates = 1,
    /// `row_data` holds the row and the column of each entry, and `columns` is null.
    Pairs = 2,
    /// ELL: position `k * rows + i` is slot `k` of row `i`, an index below the base is padding, and `row_data` is
    /// unused.
    Slots = 3,
    /// `row_data` holds where each row starts. The ends are in an array of their own.
    Starts = 4,
    /// Sliced ELL: `row_data` holds the offsets of slices, each of which is stored as ELL with `slice_size` rows.
    Slices = 5,
}

/// A matrix as it is stored; `SparsePtr` in `kernels/product/operands.cuh`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparsePtr {
    pub layout: Storage,
    pub rows: usize,
    pub cols: usize,
    pub nnz: usize,
    pub row_data: IndexPtr,
    pub columns: IndexPtr,
    pub values: Ptr<u8>,
    /// Elements from one batch to the next in `row_data`, and in the other two arrays.
    pub row_data_stride: usize,
    pub entries_stride: usize,
    /// The rows for each offset: 1, except in sliced ELL.
    pub slice_size: usize,
}

impl crate::backend::cuda::KernelArgument for Storage {}
kernel_struct!(SparsePtr {
    layout,
    rows,
    cols,
    nnz,
    row_data,
    columns,
    values,
    row_data_stride,
    entries_stride,
    slice_size
});

impl SparsePtr {
    /// One batch of a matrix that has no slices.
    #[inline(always)]
    pub fn new(
        layout: Storage, [rows, cols, nnz]: [usize; 3], row_data: IndexPtr, columns: IndexPtr, values: Ptr<u8>,
    ) -> Self {
        Self {
            layout,
            rows,
            cols,
            nnz,
            row_data,
            columns,
            values,
            row_data_stride: 0,
            entries_stride: 0,
            slice_size: 1,
        }
    }

    /// A matrix of the typed calls.
    pub fn typed<T>(
        layout: Storage, sizes: [usize; 3], row_data: *const i32, columns: *const i32, values: *const T,
        base: IndexBase,
    ) -> Self {
        let [row_data, columns] = [row_data, columns].map(|array| IndexPtr::new::<i32>(Ptr::new(array), base.offset()));
        Self::new(layout, sizes, row_data, columns, Ptr::new(values))
    }

    /// The types of its `row_data` and `columns`, for `with_index_pair!`.
    #[inline(always)]
    pub fn index_types(&self) -> (IndexType, IndexType) {
        let of = |array: IndexPtr| if array.is_wide() { IndexType::I64 } else { IndexType::I32 };
        (of(self.row_data), of(self.columns))
    }

    /// For a compressed matrix whose `index_types` are these.
    #[inline(always)]
    pub fn pattern<I, J>(&self) -> PatternPtr<I, J> {
        let Self { rows, cols, nnz, row_data, columns, .. } = *self;
        PatternPtr {
            rows,
            cols,
            nnz,
            offsets: row_data.start.cast(),
            indices: columns.start.cast(),
            base: columns.base,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows == 0 || self.cols == 0 || self.nnz == 0
    }

    /// Whether it is ELL, sliced or not, and so may have padding.
    #[inline(always)]
    pub fn has_slots(&self) -> bool {
        matches!(self.layout, Storage::Slots | Storage::Slices)
    }

    pub fn batch(&self, batch: usize, value_size: usize) -> Self {
        Self {
            row_data: self.row_data.at(batch * self.row_data_stride),
            columns: self.columns.at(batch * self.entries_stride),
            values: self.values.at(batch * self.entries_stride * value_size),
            ..*self
        }
    }

    /// The batches that have arrays of their own, of the `batches` that the product has.
    pub fn distinct_batches(&self, batches: usize) -> usize {
        if self.row_data_stride == 0 && self.entries_stride == 0 { 1 } else { batches }
    }

    /// For an uncompressed matrix: its rows, its columns, and the step from one entry to the next in them.
    #[inline(always)]
    pub fn coordinates(&self) -> (IndexPtr, IndexPtr, usize) {
        match self.layout {
            Storage::Pairs => (self.row_data, self.row_data.at(1), 2),
            _ => (self.row_data, self.columns, 1),
        }
    }

    pub fn entries_len(&self, batches: usize) -> usize {
        (batches - 1) * self.entries_stride + self.nnz
    }

    /// Refuses bad offsets and indices out of range.
    ///
    /// # Safety
    /// The pattern is in host memory.
    pub unsafe fn validate(&self, batches: usize) -> Result {
        let mut all = (0..self.distinct_batches(batches)).map(|batch| self.batch(batch, 0));
        // SAFETY: each batch is a part of the pattern, and its view ends here.
        all.try_for_each(|a| unsafe { a.view() }.validate())
    }

    /// The length of `row_data` in one batch.
    #[inline(always)]
    pub fn row_data_len(&self) -> usize {
        match self.layout {
            Storage::Compressed => self.rows + 1,
            Storage::Coordinates => self.nnz,
            Storage::Pairs => 2 * self.nnz,
            Storage::Slots => 0,
            Storage::Starts => self.rows,
            Storage::Slices => self.rows.div_ceil(self.slice_size) + 1,
        }
    }

    /// The pattern of the first batch.
    ///
    /// # Safety
    /// It is in host memory, and does not change while the view lives.
    #[inline(always)]
    pub unsafe fn view(&self) -> SparseRef<'_> {
        SparseRef(self)
    }
}

/// The pattern of a `SparsePtr` in host memory. Its arrays have the stated lengths, but may hold anything.
#[derive(Clone, Copy)]
pub struct SparseRef<'a>(&'a SparsePtr);

impl Deref for SparseRef<'_> {
    type Target = SparsePtr;

    #[inline(always)]
    fn deref(&self) -> &SparsePtr {
        self.0
    }
}

impl<'a> SparseRef<'a> {
    #[inline(always)]
    pub fn row_data(self) -> IndexRef<'a> {
        // SAFETY: the maker of the view vouched for this array.
        unsafe { self.row_data.view(self.row_data_len()) }
    }

    /// Empty for `Storage::Pairs`.
    #[inline(always)]
    pub fn columns(self) -> IndexRef<'a> {
        // SAFETY: the maker of the view vouched for this array.
        unsafe { self.columns.view(if self.layout == Storage::Pairs { 0 } else { self.nnz }) }
    }

    /// The offsets of some rows of a compressed matrix, the last one's end included.
    #[inline(always)]
    pub fn offsets(self, rows: Range<usize>) -> IndexRef<'a> {
        self.row_data().part(rows.start..rows.end + 1)
    }

    /// The positions of the entries of some rows, unless the offsets of their ends are out of order or beyond `nnz`.
    /// ELL's slots are numbered row by row, and sliced ELL gives whole slices. In the other formats, any entry may be among them.
    #[inline(always)]
    pub fn entries(self, rows: Range<usize>) -> Option<Range<usize>> {
        let (start, end) = match self.layout {
            Storage::Compressed => (self.row_data().get(rows.start), self.row_data().get(rows.end)),
            Storage::Slices => {
                let [first, end] = [rows.start / self.slice_size, rows.end.div_ceil(self.slice_size)];
                (self.row_data().get(first), self.row_data().get(end))
            }
            Storage::Slots => (rows.start * (self.nnz / self.rows), rows.end * (self.nnz / self.rows)),
            _ => (0, self.nnz),
        };
        (start <= end && end <= self.nnz).then_some(start..end)
    }

    /// `entries` for all rows, or none after a bad offset.
    #[inline(always)]
    pub fn all_entries(self) -> Range<usize> {
        self.entries(0..self.rows).unwrap_or_default()
    }

    /// Whether a loop over each row of a compressed matrix would lose much of its time to mispredicted ends: a sample
    /// of rows is short and uneven, and there are too many for the CPU to learn them.
    #[inline]
    pub fn is_ragged(self) -> bool {
        const MOST_LEARNT: usize = 20_000;
        /// A misprediction costs as much as avoiding it does for this many entries. A row adds as much as eight.
        const SURPRISE: usize = 64;
        let len = |row: usize| self.row_data().get(row + 1).wrapping_sub(self.row_data().get(row));
        let sample = (0..64).map(|i| self.rows / 8 * (i / 16 * 2 + 1) + i % 16);
        self.rows > MOST_LEARNT && self.layout == Storage::Compressed && {
            SURPRISE * sample.clone().filter(|&row| len(row) != len(row + 1)).count()
                > sample.map(|row| len(row).min(4 * SURPRISE) + 8).sum()
        }
    }

    /// Whether the matrix is compressed, and most of its rows seem to lie in supernodes.
    #[inline]
    pub fn has_supernodes(self) -> bool {
        self.layout == Storage::Compressed && super::has_supernodes(self.row_data(), self.columns())
    }

    /// Whether the offsets of these rows ascend and lie within `nnz`, or the matrix is not compressed.
    pub fn offsets_are_valid(self, rows: Range<usize>) -> bool {
        self.layout != Storage::Compressed || self.entries(rows.clone()).is_some() && self.offsets(rows).is_ascending()
    }

    /// Whether the entries at these positions lie within the matrix. ELL's padding does not.
    pub fn entries_are_valid(self, positions: Range<usize>) -> bool {
        let (row_data, pairs) = (self.row_data(), 2 * positions.start..2 * positions.end);
        match self.layout {
            Storage::Pairs => row_data.part(pairs).pairs_below([self.rows, self.cols]),
            Storage::Coordinates if !row_data.part(positions.clone()).all_below(self.rows) => false,
            _ => self.columns().part(positions).all_below(self.cols),
        }
    }

    /// Whether no slot in these rows of ELL has an index beyond the last column.
    pub fn slots_are_valid(self, rows: Range<usize>) -> bool {
        let (step, len) = if rows.len() == self.rows { (self.nnz, self.nnz) } else { (self.rows, rows.len()) };
        (rows.start..self.nnz).step_by(step).all(|first| self.columns().part(first..first + len).none_from(self.cols))
    }

    /// Checks the offsets of a compressed matrix whose `index_types` are these.
    pub fn compressed<I: Index, J: Index>(self) -> Result<PatternRef<'a, I, J, Unchecked>> {
        let offsets = Offsets::new(self.row_data().stored(), self.row_data.base, self.nnz)?;
        Ok(PatternRef::new(offsets, self.columns().stored(), self.cols, self.columns.base))
    }

    /// Refuses bad offsets and indices out of range.
    pub fn validate(self) -> Result {
        let (SparsePtr { rows, cols, .. }, base) = (*self, self.columns.base);
        with_index_pair!(self.index_types(), I, J => match self.layout {
            Storage::Compressed => self.compressed::<I, J>()?.check_indices().map(drop),
            Storage::Coordinates => check_indices::<I>("coo_row_ind", self.row_data().stored(), base, rows)
                .and_then(|()| check_indices::<J>("coo_col_ind", self.columns().stored(), base, cols)),
            Storage::Pairs => self.row_data().stored::<I>().iter().enumerate().try_for_each(|(position, &index)| {
                let limit = [rows, cols][position % 2];
                let outside = || Error::bad_index("coo_ind", position, index.get() as i64, base, limit);
                if index.rebased(base) < limit { Ok(()) } else { Err(outside()) }
            }),
            Storage::Slots | Storage::Slices => self.validate_slots(|_| true),
            Storage::Starts => Ok(()),
        })
    }

    /// The positions of the slots of a row of sliced ELL, whose offsets have been checked.
    #[inline(always)]
    pub fn slots_of(self, row: usize) -> StepBy<Range<usize>> {
        let (offsets, slice) = (self.row_data(), row / self.slice_size);
        (offsets.get(slice) + row % self.slice_size..offsets.get(slice + 1)).step_by(self.slice_size)
    }

    /// Whether an index, counted from zero, is neither a column nor ELL's padding.
    #[inline(always)]
    pub fn is_beyond_columns(self, column: usize) -> bool {
        column.wrapping_add(self.columns.base) as i64
            >= self.cols.saturating_add(self.columns.base).min(i64::MAX as usize) as i64
    }

    /// Refuses a bad offset of sliced ELL, and in either ELL an index beyond the last column, at a position that
    /// `matters`.
    pub fn validate_slots(self, matters: impl Fn(usize) -> bool) -> Result {
        let is_bad = |&at: &usize| self.is_beyond_columns(self.columns().get(at)) && matters(at);
        let (name, bad) = if self.layout == Storage::Slices {
            self.row_data().check_offsets(self.nnz)?;
            ("sell_col_ind", (0..self.rows).flat_map(|row| self.slots_of(row)).find(is_bad))
        } else {
            ("ell_col_ind", (0..self.nnz).find(is_bad))
        };
        let (base, index) = (self.columns.base, |at| self.columns().get(at).wrapping_add(self.columns.base) as i64);
        bad.map_or(Ok(()), |at| Err(Error::bad_index(name, at, index(at), base, self.cols)))
    }
}
