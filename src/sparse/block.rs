//! The dense blocks that are the entries of a block matrix.

use crate::base::Direction;

/// The size of every block of a matrix, and whether a block is stored by rows or by columns.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct BlockShape {
    pub height: usize,
    pub width: usize,
    pub direction: Direction,
}

impl BlockShape {
    /// The entries of CSR and the other plain formats.
    pub const SINGLE: Self = Self::square(1, Direction::Row);

    pub const fn square(side: usize, direction: Direction) -> Self {
        Self { height: side, width: side, direction }
    }

    /// The number of values in a block.
    #[inline(always)]
    pub fn area(self) -> usize {
        self.height.saturating_mul(self.width)
    }

    /// How far apart a block stores the values of neighbouring rows, and of neighbouring columns.
    #[inline(always)]
    pub const fn strides(self) -> (usize, usize) {
        if matches!(self.direction, Direction::Row) { (self.width, 1) } else { (1, self.height) }
    }
}
