//! The square blocks that are a BSR matrix's entries.

use crate::base::*;

/// Blocks up to this size have code of their own for real values, with every loop unrolled.
pub const UNROLLED: usize = 5;
/// Other blocks are worked on in strips of this many rows or columns.
pub const STRIP: usize = 4;

/// The size and layout of every block.
#[derive(Clone, Copy)]
pub struct Block {
    pub dim: usize,
    pub direction: Direction,
}

impl Block {
    pub const SINGLE: Self = Self { dim: 1, direction: Direction::Row };

    /// How many values an entry has.
    pub fn area(block: Option<Self>) -> usize {
        block.map_or(1, |block| block.dim * block.dim)
    }

    /// The same with a size that the compiler knows, unless `DIM` is 0.
    #[inline(always)]
    pub fn fixed<const DIM: usize>(self) -> Self {
        if DIM == 0 { self } else { Self { dim: DIM, ..self } }
    }

    /// The block at `position` among `values`.
    #[inline(always)]
    pub fn at<T>(self, values: Ptr<T>, position: usize) -> Square<T> {
        let (row_stride, column_stride) = if self.direction == Direction::Row { (self.dim, 1) } else { (1, self.dim) };
        Square { values: values.at(position * self.dim * self.dim), row_stride, column_stride }
    }
}

/// Evaluates `$body` with `$DIM` as the argument of `Block::fixed` that suits blocks of `$T`s.
macro_rules! with_dim {
    ($T:ty, $block:expr, $DIM:ident => $body:expr) => {
        with_dim!(@sizes $T, $block, $DIM, $body, 2, 3, 4, 5)
    };
    (@sizes $T:ty, $block:expr, $DIM:ident, $body:expr, $($dim:literal),+) => {
        $(if const { !<$T>::IS_COMPLEX } && $block.dim == $dim {
            const $DIM: usize = $dim;
            $body
        } else)+ {
            const $DIM: usize = 0;
            $body
        }
    };
}

pub(crate) use with_dim;

/// One block's values.
#[derive(Clone, Copy)]
pub struct Square<T> {
    pub values: Ptr<T>,
    row_stride: usize,
    column_stride: usize,
}

impl<T> Square<T> {
    #[inline(always)]
    pub fn transposed(self) -> Self {
        Self { row_stride: self.column_stride, column_stride: self.row_stride, ..self }
    }

    #[inline(always)]
    pub fn at(&self, row: usize, column: usize) -> Ptr<T> {
        self.values.at(row * self.row_stride + column * self.column_stride)
    }

    /// # Safety
    /// As for `Ptr::get`.
    #[inline(always)]
    pub unsafe fn get(&self, row: usize, column: usize) -> T {
        // SAFETY: the caller's promise.
        unsafe { self.at(row, column).get(0) }
    }

    /// # Safety
    /// As for `Ptr::set`.
    #[inline(always)]
    pub unsafe fn set(&self, row: usize, column: usize, value: T) {
        // SAFETY: the caller's promise.
        unsafe { self.at(row, column).set(0, value) }
    }
}
