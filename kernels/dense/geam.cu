// The sum of two matrices. A term whose factor is zero is not read.
#include "dense/operands.cuh"

// A block of 256 threads takes a square of 32, so that the lines that a transposed term loads are used whole.
template <class T>
__global__ void __launch_bounds__(256)
    geam(Coefficient<T> alpha_, Operand<T> a, Coefficient<T> beta_, Operand<T> b, MatPtr<T> c) {
    const T alpha = alpha_.get(), beta = beta_.get();
    const i64 down = (c.rows + 31) / 32, squares = down * ((c.cols + 31) / 32);
    for (i64 square = blockIdx.x; square < squares; square += gridDim.x) {
        const i64 row = square % down * 32 + threadIdx.x % 32, first = square / down * 32 + threadIdx.x / 32 * 4;
        for (i64 column = first; row < c.rows && column < min(first + 4, c.cols); column++) {
            T sum = alpha == T{} ? T{} : times(alpha, a(row, column));
            if (!(beta == T{}))
                sum = alpha == T{} ? times(beta, b(row, column)) : times_plus(beta, b(row, column), sum);
            c(row, column) = sum;
        }
    }
}
