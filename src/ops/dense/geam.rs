//! The sum of two matrices, `C = alpha · op(A) + beta · op(B)`. A term whose factor is zero is not read.

use super::factor::Factor;
use super::operand::{Operand, matrix};
use super::streaming_time;
use crate::backend::cpu::simd::lanes::{Available, Lanes, MOST_LANES};
use crate::backend::cpu::threads;
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Coefficient, Operation, When};
use crate::sparse::MatPtr;

/// A factor and its matrix.
pub(super) type Term<T> = (T, Operand<T>);

/// A transposed term is read in blocks of this side, which stay in the nearest cache.
const BLOCK: usize = 32;

/// Writes the sum of up to two terms to `c`.
///
/// # Safety
/// All have one shape and are in host memory. Nothing else is using `c`, and a term is either `c` or apart from it.
pub(super) unsafe fn add<T: Scalar>(terms: &[Term<T>], c: MatPtr<T>) {
    let is_blocked = terms.iter().any(|term| term.1.is_transposed);
    let (height, width) = if is_blocked { (8 * BLOCK, BLOCK) } else { (4096, (4096 / c.rows).max(1)) };
    let across = c.rows.div_ceil(height);
    let nanoseconds = streaming_time::<T>(c.rows * c.cols * (terms.len() + 2));
    threads::for_ranges(across * c.cols.div_ceil(width), 1, nanoseconds, move |blocks, _| {
        for block in blocks {
            let (row, col) = (block % across * height, block / across * width);
            let (rows, cols) = (row..c.rows.min(row + height), col..c.cols.min(col + width));
            let part = |(factor, a): Term<T>| (factor, a.part(rows.clone(), cols.clone()));
            let c = c.part(rows.clone(), cols.clone());
            // SAFETY: the blocks of `c` are apart, and each reads only the same block of the terms.
            with_lanes!(T, 32, |vectors| unsafe {
                match *terms {
                    [] => add_block(vectors, [], c),
                    [only] => add_block(vectors, [part(only)], c),
                    [first, second, ..] => add_block(vectors, [part(first), part(second)], c),
                }
            });
        }
    });
}

/// # Safety
/// As for `add`.
#[inline(always)]
unsafe fn add_block<V: Lanes<Value = T>, T: Scalar, const N: usize>(
    vectors: Available<V>, terms: [Term<T>; N], c: MatPtr<T>,
) {
    let whole = c.rows - c.rows % V::LANES;
    // SAFETY: each square or piece of a column lies within the block.
    unsafe {
        if terms.iter().all(|term| !term.1.is_transposed) {
            let terms = terms.map(|(factor, a)| (factor, Operand::new(a.matrix, Transpose::None)));
            for col in 0..c.cols {
                for row in (0..whole).step_by(V::LANES) {
                    add_square(vectors, &terms, c, (row, col), (V::LANES, 1));
                }
                for row in whole..c.rows {
                    add_square(Available::single(), &terms, c, (row, col), (1, 1));
                }
            }
            return;
        }
        for row in (0..c.rows).step_by(V::LANES) {
            for col in (0..c.cols).step_by(V::LANES) {
                match ((c.rows - row).min(V::LANES), (c.cols - col).min(V::LANES)) {
                    shape if shape == (V::LANES, V::LANES) => {
                        add_square(vectors, &terms, c, (row, col), (V::LANES, V::LANES))
                    }
                    shape => add_square(vectors, &terms, c, (row, col), shape),
                }
            }
        }
    }
}

/// # Safety
/// As for `add`, and for `Operand::square`.
#[inline(always)]
unsafe fn add_square<V: Lanes<Value = T>, T: Scalar, const N: usize>(
    vectors: Available<V>, terms: &[Term<T>; N], c: MatPtr<T>, (row, col): (usize, usize), (rows, cols): (usize, usize),
) {
    // SAFETY: the square lies within all the matrices.
    unsafe {
        let mut sums = [vectors.zero(); MOST_LANES];
        for (n, (factor, a)) in terms.iter().enumerate() {
            let (factor, square) = (Factor::new(vectors, *factor), a.square(vectors, (row, col), (rows, cols)));
            for k in 0..V::LANES {
                sums[k] = if n == 0 { factor.times(square[k]) } else { factor.times_plus(square[k], sums[k]) };
            }
        }
        for (k, sum) in sums[..V::LANES].iter().enumerate() {
            if k < cols {
                sum.store(c.values.at(row + (col + k) * c.col_stride), rows);
            }
        }
    }
}

/// `c = beta · c`, which `beta = 0` does not read.
///
/// # Safety
/// As for `add`.
pub(super) unsafe fn scale<T: Scalar>(beta: T, c: MatPtr<T>) {
    // SAFETY: the only term is `c` itself.
    unsafe {
        if beta == T::ZERO {
            add(&[], c);
        } else if beta != T::ONE {
            add(&[(beta, Operand::new(c, Transpose::None))], c);
        }
    }
}

struct Sum<T> {
    terms: [(Coefficient<T>, Operand<T>); 2],
    c: MatPtr<T>,
}

impl<T: Scalar> Sum<T> {
    /// Refuses a null matrix unless its factor is zero, or is not known.
    fn require_operands(&self, factors: [Option<T>; 2]) -> Result {
        let [A, B] = self.terms.map(|term| term.1.matrix.values);
        let [reads_a, reads_b] = factors.map(|factor| usize::from(factor.is_some_and(|it| it != T::ZERO)));
        arrays!(reads_a: A);
        arrays!(reads_b: B);
        Ok(())
    }
}

impl<T: Scalar> Operation for Sum<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        for ((factor, operand), names) in self.terms.iter_mut().zip([["alpha", "A"], ["beta", "B"]]) {
            factor.list(names[0], list);
            if factor.known() != Some(T::ZERO) {
                operand.list(names[1], list);
            }
        }
        let span = self.c.span();
        list.writes("C", &mut self.c.values, span);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has found the factors on the host.
        let terms = self.terms.map(|(factor, operand)| (unsafe { factor.get() }, operand));
        self.require_operands(terms.map(|term| Some(term.0)))?;
        let used = match terms.map(|term| term.0 != T::ZERO) {
            [true, true] => &terms[..],
            [true, false] => &terms[..1],
            [false, true] => &terms[1..],
            [false, false] => &[],
        };
        // SAFETY: it has found these matrices there too, and `geam` has refused a `C` that is a term in another layout.
        unsafe { add(used, self.c) };
        Ok(())
    }

    /// Whether a null matrix is an error depends on its factor, which the host must then read.
    fn has_kernel(&self) -> bool {
        self.terms.iter().all(|(factor, operand)| factor.known().is_some() || !operand.matrix.values.is_null())
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Self { terms: [(alpha, a), (beta, b)], c } = &*self;
        let grid = Grid::blocks(c.rows.div_ceil(BLOCK) * c.cols.div_ceil(BLOCK), 256);
        // SAFETY: the runtime has found the matrices within the device's reach, and they are in the kernel's order.
        unsafe { queue.launch(Kernel::new("dense/geam.cu", "geam", [T::CUDA]), grid, [alpha, a, beta, b, c]) }
    }
}

/// # Safety
/// The arguments are as `rocblas_sgeam` documents.
pub unsafe fn geam<T: Scalar, I: Index>(
    handle: &Handle, transA: rocblas_operation, transB: rocblas_operation, m: I, n: I, alpha: ScalarPtr<T>,
    A: *const T, lda: I, beta: ScalarPtr<T>, B: *const T, ldb: I, C: *mut T, ldc: I,
) -> Result {
    enums!(transA, transB);
    sizes!(m, n);
    let c = matrix(C, m, n, "ldc", ldc)?;
    let (a, b) = (Operand::of_shape(A, transA, [m, n], "lda", lda)?, Operand::of_shape(B, transB, [m, n], "ldb", ldb)?);
    for (name, term, ld) in [("A", a, lda), ("B", b, ldb)] {
        let is_safe = term.matrix.values != c.values || (ld == ldc && !term.is_transposed);
        ensure!(
            is_safe,
            InvalidSize,
            "C is the same array as {name}, so {name} must not be transposed and must have C's leading dimension"
        );
    }
    if c.is_empty() {
        return Ok(());
    }
    pointers!(C, alpha, beta);
    // SAFETY: the C caller vouches for the factors and the matrices.
    unsafe {
        let sum = Sum { terms: [(handle.coefficient(alpha), a), (handle.coefficient(beta), b)], c };
        sum.require_operands(sum.terms.map(|term| term.0.known()))?;
        handle.submit(sum)
    }
}
