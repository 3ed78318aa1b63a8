//! The arithmetic of one stored entry, which is a number or a square block of them.

use super::Layout;
use crate::backend::cpu::simd;
use crate::base::*;

pub trait Entry<T>: Copy + Sync {
    /// An entry of A, with `alpha`.
    type Left: Copy;

    /// The numbers in an entry.
    fn len(self) -> usize;

    /// # Safety
    /// `a` is an entry in host memory.
    unsafe fn left(self, alpha: T, a: Ptr<T>) -> Self::Left;

    /// `c += left · b`.
    ///
    /// # Safety
    /// Both are entries in host memory, and this thread has `c` to itself.
    unsafe fn multiply_add(self, left: Self::Left, b: Ptr<T>, c: Ptr<T>);
}

#[derive(Clone, Copy)]
pub struct Number;

impl<T: Scalar> Entry<T> for Number {
    type Left = T;

    #[inline(always)]
    fn len(self) -> usize {
        1
    }

    #[inline(always)]
    unsafe fn left(self, alpha: T, a: Ptr<T>) -> T {
        // SAFETY: the caller's promise.
        alpha.times(unsafe { a.get(0) })
    }

    #[inline(always)]
    unsafe fn multiply_add(self, left: T, b: Ptr<T>, c: Ptr<T>) {
        // SAFETY: the caller's promise.
        unsafe { c.set(0, left.times_plus(b.get(0), c.get(0))) }
    }
}

#[derive(Clone, Copy)]
pub struct Block<T> {
    layout: Layout,
    /// A pointer, so that the passes are not compiled again for each size.
    multiply: unsafe fn(usize, T, Ptr<T>, Ptr<T>, Ptr<T>),
}

impl<T: Scalar> Block<T> {
    pub fn new(layout: Layout) -> Self {
        let multiply = if layout.dim == 4 { multiply::<T, 4> } else { multiply::<T, 0> };
        Self { layout, multiply }
    }
}

impl<T: Scalar> Entry<T> for Block<T> {
    type Left = (T, Ptr<T>);

    #[inline(always)]
    fn len(self) -> usize {
        self.layout.dim * self.layout.dim
    }

    #[inline(always)]
    unsafe fn left(self, alpha: T, a: Ptr<T>) -> Self::Left {
        (alpha, a)
    }

    #[inline(always)]
    unsafe fn multiply_add(self, (alpha, a): Self::Left, b: Ptr<T>, c: Ptr<T>) {
        // A block stored by columns is its transpose stored by rows.
        let (a, b) = if self.layout.direction == Direction::Row { (a, b) } else { (b, a) };
        // SAFETY: the caller's promise.
        unsafe {
            // A call would cost more than a small block's arithmetic.
            match self.layout.dim {
                2 => _ = strips::<T, 2>(2, 0, alpha, [a, b, c]),
                3 => _ = strips::<T, 3>(3, 0, alpha, [a, b, c]),
                dim => (self.multiply)(dim, alpha, a, b, c),
            }
        }
    }
}

/// `c += alpha · a · b` on blocks stored by rows. `DIM` is `dim`, or 0 for any.
unsafe fn multiply<T: Scalar, const DIM: usize>(dim: usize, alpha: T, a: Ptr<T>, b: Ptr<T>, c: Ptr<T>) {
    simd::vectorized(
        #[inline(always)]
        // SAFETY: the caller's promise. The strips cover the columns once.
        move || unsafe {
            if DIM > 0 {
                strips::<T, DIM>(DIM, 0, alpha, [a, b, c]);
            } else {
                let done = strips::<T, 8>(dim, 0, alpha, [a, b, c]);
                let done = strips::<T, 4>(dim, done, alpha, [a, b, c]);
                let done = strips::<T, 2>(dim, done, alpha, [a, b, c]);
                strips::<T, 1>(dim, done, alpha, [a, b, c]);
            }
        },
    );
}

/// Does whole strips of `WIDTH` columns from `first` on, and gives the column after them.
#[inline(always)]
unsafe fn strips<T: Scalar, const WIDTH: usize>(
    dim: usize, mut first: usize, alpha: T, [a, b, c]: [Ptr<T>; 3],
) -> usize {
    while first + WIDTH <= dim {
        for row in 0..dim {
            let (mut sums, to) = ([T::ZERO; WIDTH], c.at(row * dim + first).cast::<[T; WIDTH]>());
            // SAFETY: the caller's promise, and the strip lies within the blocks.
            unsafe {
                for k in 0..dim {
                    let (left, right) = (a.get(row * dim + k), b.at(k * dim + first).cast::<[T; WIDTH]>().get(0));
                    for i in 0..WIDTH {
                        sums[i] = left.times_plus(right[i], sums[i]);
                    }
                }
                let before = to.get(0);
                for i in 0..WIDTH {
                    sums[i] = alpha.times_plus(sums[i], before[i]);
                }
                to.set(0, sums);
            }
        }
        first += WIDTH;
    }
    first
}
