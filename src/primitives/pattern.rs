//! A compressed matrix as kernels take it, and its checks.

use super::Pipeline;
use crate::base::{Index, Ptr, Result};
use crate::sparse::{BlockShape, IndexPtr, PatternPtr};

const FILE: &str = "primitives/pattern.cu";

/// `nnz` may be only a bound. Without offsets, every row is empty, and all `nnz` entries belong to the matrix.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DevicePattern {
    pub rows: usize,
    pub cols: usize,
    pub nnz: usize,
    pub offsets: IndexPtr,
    pub indices: IndexPtr,
}

kernel_struct!(DevicePattern { rows, cols, nnz, offsets, indices });

impl<I: Index, J: Index> From<PatternPtr<I, J>> for DevicePattern {
    fn from(PatternPtr { rows, cols, nnz, offsets, indices, base }: PatternPtr<I, J>) -> Self {
        let offsets = IndexPtr::new(offsets, base);
        Self { rows, cols, nnz: nnz.min(offsets.most()).min(1 << 60), offsets, indices: IndexPtr::new(indices, base) }
    }
}

impl DevicePattern {
    pub const EMPTY: Self = Self { rows: 0, cols: 0, nnz: 0, offsets: IndexPtr::NULL, indices: IndexPtr::NULL };

    /// About how many entries there can be, to size a grid by.
    pub fn entries(&self) -> usize {
        self.nnz.min(self.rows.saturating_mul(self.cols))
    }

    /// A guess, where `nnz` is only a bound.
    pub fn mean_length(&self) -> usize {
        if self.nnz >= self.offsets.most().min(1 << 60) { 16 } else { self.nnz.div_ceil(self.rows.max(1)) }
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct DeviceBlock {
    height: usize,
    width: usize,
    row_stride: usize,
    col_stride: usize,
}

kernel_struct!(DeviceBlock { height, width, row_stride, col_stride });

impl From<BlockShape> for DeviceBlock {
    fn from(shape: BlockShape) -> Self {
        let (row_stride, col_stride) = shape.strides();
        Self { height: shape.height, width: shape.width, row_stride, col_stride }
    }
}

/// Values of `size` bytes that kernels only move.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RawValues {
    pub start: Ptr<u8>,
    pub size: usize,
}

kernel_struct!(RawValues { start, size });

impl RawValues {
    pub fn new<T>(start: Ptr<T>) -> Self {
        Self { start: start.cast(), size: size_of::<T>() }
    }
}

/// What a check asks of a pattern's indices.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IndexRule {
    Unread,
    InRange,
    /// They may repeat.
    Sorted,
}

impl Pipeline<'_> {
    /// Refuses bad offsets, and indices that break the rule. If it reads the indices, it also notes under `number` whether
    /// some row's do not rise strictly. The names are those of the offsets and the indices.
    pub unsafe fn check(&self, a: &DevicePattern, rule: IndexRule, number: usize, names: [&'static str; 2]) -> Result {
        if a.offsets.start.is_null() {
            return Ok(());
        }
        let ([offsets, indices], must_ascend) =
            (names.map(|name| self.about(name)), usize::from(rule == IndexRule::Sorted));
        // SAFETY: the second kernel reads the indices only if the first has found the offsets sound.
        unsafe {
            self.each((FILE, "check_offsets"), a.rows + 1, [a, &offsets])?;
            if rule == IndexRule::Unread {
                return Ok(());
            }
            self.each((FILE, "check_indices"), a.entries(), [a, &must_ascend, &number, &indices])
        }
    }

    /// Refuses an element that is not below `limit`.
    pub unsafe fn check_range(&self, name: &'static str, array: IndexPtr, len: usize, limit: usize) -> Result {
        // SAFETY: the caller gives the array's length.
        unsafe { self.each((FILE, "check_range"), len, [&array, &len, &limit, &self.about(name)]) }
    }

    /// Writes the row of each entry.
    pub unsafe fn write_rows(&self, a: &DevicePattern, rows: IndexPtr) -> Result {
        // SAFETY: the offsets have been checked, and `rows` is as long as the indices.
        unsafe { self.each((FILE, "write_rows"), a.entries(), [a, &rows, &self.verdict]) }
    }

    /// Copies `len` offsets, for which null stands for zeros. Those that `must_stay` are compared instead.
    pub unsafe fn copy_offsets(
        &self, from: IndexPtr, (name, to): (&'static str, IndexPtr), len: usize, must_stay: bool,
    ) -> Result {
        // SAFETY: the caller gives the length of both.
        unsafe {
            self.each((FILE, "copy_offsets"), len, [&from, &to, &len, &usize::from(must_stay), &self.about(name)])
        }
    }
}
