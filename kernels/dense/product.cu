// The products of a dense matrix with a vector or with another matrix. Each kernel takes every part of the depth.
#include "dense/operands.cuh"

// As in src/ops/dense/product/cuda.rs.
template <class T> struct Results {
    Coefficient<T> alpha, beta;
    T* first;
    i64 rows, cols, row_stride, col_stride, parts, part_len;
    T* partial;

    // Where a part ends. With alpha = 0 all are empty, so that the operands go unread.
    __device__ i64 end_of(i64 part, i64 depth) const {
        return alpha.get() == T{} ? 0 : min((part + 1) * part_len, depth);
    }
    __device__ void finish(i64 row, i64 column, T sum) const {
        update(first[row * row_stride + column * col_stride], alpha.get(), sum, beta.get());
    }
    __device__ void put(i64 part, i64 row, i64 column, T sum) const {
        if (parts == 1) finish(row, column, sum);
        else partial[(column * rows + row) * parts + part] = sum;
    }
};

// The sum of a(row, i) * x[i] over every `step`th i from `i` up to `end`.
template <class T> __device__ inline T row_sum(const Operand<T>& a, VecPtr<T> x, i64 row, i64 i, i64 end, int step) {
    constexpr int N = 8;
    T sum = {};
    for (; i + (N - 1) * step < end; i += N * step) {
        // Every load is issued before the first product needs one.
        T left[N], right[N];
#pragma unroll
        for (int k = 0; k < N; k++) left[k] = a(row, i + k * step), right[k] = x[i + k * step];
#pragma unroll
        for (int k = 0; k < N; k++) sum = times_plus(left[k], right[k], sum);
    }
#pragma unroll 4
    for (; i < end; i += step) sum = times_plus(a(row, i), x[i], sum);
    return sum;
}

// For a matrix whose columns are contiguous.
template <class T> __global__ void __launch_bounds__(256) row_per_thread(Operand<T> a, VecPtr<T> x, Results<T> to) {
    const i64 rows = (to.rows + 31) / 32 * 32;
    for (i64 task = thread_index(); task < rows * to.parts; task += thread_count()) {
        const i64 part = to.parts == 1 ? 0 : task / rows, row = task - part * rows;
        if (row < to.rows) to.put(part, row, 0, row_sum(a, x, row, part * to.part_len, to.end_of(part, x.len), 1));
    }
}

// For a matrix whose rows are contiguous. Adjacent warps take the same part of x.
template <class T> __global__ void __launch_bounds__(256) row_per_warp(Operand<T> a, VecPtr<T> x, Results<T> to) {
    const int lane = threadIdx.x % 32;
    for (i64 task = warp_index(); task < to.rows * to.parts; task += warp_count()) {
        const i64 part = task / to.rows, row = task % to.rows;
        const T sum = warp_sum(row_sum(a, x, row, part * to.part_len + lane, to.end_of(part, x.len), 32));
        if (lane == 0) to.put(part, row, 0, sum);
    }
}

constexpr int TILE = 64, STEP = 16;

// Loads `STEP` columns of a matrix, from `first` up to `end`, for `TILE` rows from `row` on. The rest is zero.
template <class T>
__device__ inline void load_panel(T (&panel)[STEP][TILE + 1], const Operand<T>& a, i64 row, i64 first, i64 end) {
#pragma unroll
    for (int n = threadIdx.x; n < STEP * TILE; n += 256) {
        // Adjacent threads take adjacent elements.
        const int i = a.is_transposed ? n / STEP : n % TILE, k = a.is_transposed ? n % STEP : n / TILE;
        panel[k][i] = row + i < a.matrix.rows && first + k < end ? a(row + i, first + k) : T{};
    }
}

// Each of a block's 256 threads keeps 4 by 4 elements of its tile.
template <class T> __global__ void __launch_bounds__(256) tile_per_block(Operand<T> a, Operand<T> b, Results<T> to) {
    __shared__ T left[STEP][TILE + 1], right[STEP][TILE + 1];
    const MatPtr<T> m = b.matrix;
    const Operand<T> b_transposed = {
        {m.values, m.cols, m.rows, m.col_stride, m.row_stride}, !b.is_transposed, b.is_conjugated};
    const i64 down = (to.rows + TILE - 1) / TILE, tiles = down * ((to.cols + TILE - 1) / TILE);
    const int x = threadIdx.x % 16, y = threadIdx.x / 16;
    for (i64 task = blockIdx.x; task < tiles * to.parts; task += gridDim.x) {
        const i64 part = task / tiles, row = task % tiles % down * TILE, column = task % tiles / down * TILE;
        const i64 end = to.end_of(part, m.rows);
        T sums[4][4] = {};
        for (i64 first = part * to.part_len; first < end; first += STEP) {
            load_panel(left, a, row, first, end), load_panel(right, b_transposed, column, first, end);
            __syncthreads();
#pragma unroll 4
            for (int k = 0; k < STEP; k++) {
#pragma unroll
                for (int n = 0; n < 16; n++)
                    sums[n / 4][n % 4] =
                        times_plus(left[k][x + n % 4 * 16], right[k][y + n / 4 * 16], sums[n / 4][n % 4]);
            }
            __syncthreads();
        }
#pragma unroll
        for (int n = 0; n < 16; n++) {
            const i64 i = row + x + n % 4 * 16, j = column + y + n / 4 * 16;
            if (i < to.rows && j < to.cols) to.put(part, i, j, sums[n / 4][n % 4]);
        }
    }
}

// A warp adds the parts of each element.
template <class T> __global__ void __launch_bounds__(256) add_parts(Results<T> to) {
    for (i64 element = warp_index(); element < to.rows * to.cols; element += warp_count()) {
        T sum = {};
        for (i64 part = threadIdx.x % 32; part < to.parts; part += 32)
            sum = sum + to.partial[element * to.parts + part];
        sum = warp_sum(sum);
        if (threadIdx.x % 32 == 0) to.finish(element % to.rows, element / to.rows, sum);
    }
}
