//! A dense vector as BLAS has it, whose elements are a fixed step apart. The step may be zero or negative.

use super::MatPtr;
use crate::backend::cpu::simd::lanes::Lanes;
use crate::base::Ptr;
use std::ops::Range;

/// The address and shape of a vector on any device.
#[repr(C)]
pub struct VecPtr<T> {
    /// The address of element 0, which with a negative stride is the highest.
    pub first: Ptr<T>,
    pub len: usize,
    pub stride: isize,
}

kernel_struct!(VecPtr<T> { first, len, stride });

impl<T> Clone for VecPtr<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for VecPtr<T> {}

impl<T> VecPtr<T> {
    /// Stands for a vector that a call does not read.
    pub const ABSENT: Self = Self::contiguous(Ptr::NULL, 0);

    #[inline(always)]
    pub const fn contiguous(first: Ptr<T>, len: usize) -> Self {
        Self { first, len, stride: 1 }
    }

    /// The vector whose lowest address is `start`. It is null if that is.
    #[inline(always)]
    pub fn from_lowest(start: Ptr<T>, len: usize, stride: isize) -> Self {
        let vector = Self { first: start, len, stride };
        if stride >= 0 || start.is_null() { vector } else { Self { first: start.at(vector.reach()), ..vector } }
    }

    #[inline(always)]
    pub fn lowest(self) -> Ptr<T> {
        if self.stride >= 0 || self.first.is_null() { self.first } else { self.first.rebased(self.reach()) }
    }

    /// The distance between its ends, in elements.
    #[inline(always)]
    fn reach(self) -> usize {
        self.len.saturating_sub(1).saturating_mul(self.stride.unsigned_abs())
    }

    /// The number of elements from the lowest to the highest, gaps included.
    pub fn span(self) -> usize {
        self.reach().saturating_add(self.len.min(1))
    }

    #[inline(always)]
    pub fn is_contiguous(self) -> bool {
        self.stride == 1
    }

    /// The address of an element, which need not lie in the vector until it is used.
    #[inline(always)]
    pub fn at(self, i: usize) -> Ptr<T> {
        Ptr(self.first.0.wrapping_offset((i as isize).wrapping_mul(self.stride)))
    }

    /// `at`, for a loop over `V`s. Only a contiguous vector has more than one lane at an address.
    #[inline(always)]
    pub fn at_lanes<V: Lanes>(self, i: usize) -> Ptr<T> {
        if V::LANES == 1 { self.at(i) } else { self.first.at(i) }
    }

    #[inline(always)]
    pub fn part(self, range: Range<usize>) -> Self {
        Self { first: self.at(range.start), len: range.len(), ..self }
    }
}

impl<T> MatPtr<T> {
    #[inline(always)]
    pub fn column(&self, col: usize) -> VecPtr<T> {
        VecPtr { first: self.at(0, col), len: self.rows, stride: self.row_stride as isize }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_negative_stride_starts_at_the_highest_address() {
        let start = Ptr::new([0u8; 7].as_ptr());
        let vector = VecPtr::<u8>::from_lowest(start, 3, -3);
        assert_eq!([0, 1, 2].map(|i| vector.at(i)), [6, 3, 0].map(|i| start.at(i)));
        assert_eq!((vector.lowest(), vector.span(), vector.part(0..2).lowest()), (start, 7, start.at(3)));
        assert!(VecPtr::<u8>::from_lowest(Ptr::NULL, 3, -3).first.is_null());
    }
}
