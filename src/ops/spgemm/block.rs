//! The product of two square blocks.

use crate::backend::cpu::simd;
use crate::base::*;
use crate::sparse::BlockShape;

/// `c += alpha · a · b`. Sides of 2 to 4 have code of their own, without which `bsrgemm` takes up to 1.75 times as long.
///
/// # Safety
/// All three are square blocks of this shape in host memory, and this thread has `c` to itself.
#[inline(always)]
pub unsafe fn multiply_add<T: Scalar>(shape: BlockShape, alpha: T, a: Ptr<T>, b: Ptr<T>, c: Ptr<T>) {
    // A block stored by columns is its transpose stored by rows.
    let (a, b) = if shape.direction == Direction::Row { (a, b) } else { (b, a) };
    // SAFETY: each arm passes on the side that the blocks have.
    unsafe {
        // A call would cost more than a small block's arithmetic.
        match shape.height {
            2 => _ = strips::<T, 2>(2, 0, alpha, [a, b, c]),
            3 => _ = strips::<T, 3>(3, 0, alpha, [a, b, c]),
            4 => multiply::<T, 4>(4, alpha, a, b, c),
            dim => multiply::<T, 0>(dim, alpha, a, b, c),
        }
    }
}

/// `multiply_add` on blocks stored by rows. `DIM` is `dim`, or 0 for any.
///
/// # Safety
/// As for `multiply_add`.
#[inline(never)]
unsafe fn multiply<T: Scalar, const DIM: usize>(dim: usize, alpha: T, a: Ptr<T>, b: Ptr<T>, c: Ptr<T>) {
    simd::vectorized(
        #[inline(always)]
        // SAFETY: `multiply_add` gave blocks of side `dim`.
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
///
/// # Safety
/// As for `multiply_add`.
#[inline(always)]
unsafe fn strips<T: Scalar, const WIDTH: usize>(
    dim: usize, mut first: usize, alpha: T, [a, b, c]: [Ptr<T>; 3],
) -> usize {
    while first + WIDTH <= dim {
        for row in 0..dim {
            let (mut sums, to) = ([T::ZERO; WIDTH], c.at(row * dim + first).cast::<[T; WIDTH]>());
            // SAFETY: each block has `dim` rows and columns, and the loop's test keeps the strip within them.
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
