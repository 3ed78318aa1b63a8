// Work on a product's dense operands alone.
#include "product/operands.cuh"

template <class T> __global__ void scale(MatBatch<T> c, i64 batches, Coefficient<T> beta_) {
    const T beta = beta_.get();
    // Adjacent threads take adjacent elements.
    const bool by_rows = c.matrix.col_stride == 1;
    const i64 rows = c.matrix.rows, width = c.matrix.cols, len = by_rows ? width : rows;
    for (i64 batch = blockIdx.y; batch < batches; batch += gridDim.y) {
        for (i64 i = thread_index(); i < rows * width; i += thread_count()) {
            const i64 line = len == 1 ? i : i / len, at = i - line * len;
            update(by_rows ? c(batch, line, at) : c(batch, at, line), T{}, T{}, beta);
        }
    }
}

// Copies a matrix into rows that are whole packs. A warp takes one pack of 32 rows, and the next warp the next pack.
template <class B, int N> __global__ void pack_rows(MatBatch<const B> from, MatBatch<B> to, i64 batches) {
    const i64 rows = from.matrix.rows, width = from.matrix.cols, packs = (width + N - 1) / N;
    for (i64 batch = blockIdx.y; batch < batches; batch += gridDim.y) {
        for (i64 warp = thread_index() / 32; warp < (rows + 31) / 32 * packs; warp += thread_count() / 32) {
            const i64 row = warp / packs * 32 + threadIdx.x % 32, column = warp % packs * N;
            if (row >= rows) continue;
            Pack<B, N> pack;
#pragma unroll
            for (int k = 0; k < N; k++) pack.at[k] = from(batch, row, min(column + k, width - 1));
            *(Pack<B, N>*)&to(batch, row, column) = pack;
        }
    }
}
