//! Specialising the arithmetic on a BSR matrix's square blocks to their size.

use crate::base::*;
use crate::sparse::{BlockShape, MatPtr};

/// Blocks up to this size have code of their own for real values, with every loop unrolled. On blocks of 3, a solve is
/// 1.4 times as fast for it, and the factorisations 2.5 to 2.9 times.
pub const UNROLLED: usize = 5;
/// Other blocks are worked on in strips of this many rows or columns.
pub const STRIP: usize = 4;

/// The same shape with a size that the compiler knows, unless `DIM` is 0.
#[inline(always)]
pub fn fixed<const DIM: usize>(shape: BlockShape) -> BlockShape {
    BlockShape::square(if DIM == 0 { shape.height } else { DIM }, shape.direction)
}

/// The address of the block at `position` among `values`.
#[inline(always)]
pub fn block_at<T>(values: Ptr<T>, shape: BlockShape, position: usize) -> MatPtr<T> {
    let (rows, cols, (row_stride, col_stride)) = (shape.height, shape.width, shape.strides());
    MatPtr { values: values.at(position * rows * cols), rows, cols, row_stride, col_stride }
}

/// Evaluates `$body` with `$DIM` as the argument of `fixed` that suits blocks of `$T`s.
macro_rules! with_dim {
    ($T:ty, $shape:expr, $DIM:ident => $body:expr) => {
        with_dim!(@sizes $T, $shape, $DIM, $body, 2, 3, 4, 5)
    };
    (@sizes $T:ty, $shape:expr, $DIM:ident, $body:expr, $($dim:literal),+) => {
        $(if const { !<$T>::IS_COMPLEX } && $shape.height == $dim {
            const $DIM: usize = $dim;
            $body
        } else)+ {
            const $DIM: usize = 0;
            $body
        }
    };
}

pub(super) use with_dim;
