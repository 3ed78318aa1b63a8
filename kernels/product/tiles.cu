// BSR times a matrix of many columns, in tiles that a warp stages in shared memory. Each sum is in stored order.
#include "product/operands.cuh"

// As in src/ops/product/cuda/blocks.rs. A tile of C has a column for each lane.
constexpr int TILE_WARPS = 4, DEPTH = 16;

// A warp takes ROWS rows of a block row, and goes through the columns of its blocks DEPTH at a time. Each value of A is
// then loaded once for 32 columns, and each of B once for ROWS rows.
template <class A, class B, class T, int ROWS>
__global__ void __launch_bounds__(32 * TILE_WARPS)
    block_tiles(SparsePtr<A> a, DeviceBlock block, MatPtr<const B> b, MatPtr<T> c, Coefficient<T> alpha,
                Coefficient<T> beta, i64 flags, PatternFaults faults) {
    __shared__ Pack<T, ROWS> all_weights[TILE_WARPS][DEPTH];
    __shared__ T all_factors[TILE_WARPS][DEPTH][33];
    auto& weights = all_weights[warp_in_block()];
    auto& factors = all_factors[warp_in_block()];
    const int lane = threadIdx.x % 32, k = lane % DEPTH;
    const i64 strips = (block.height + ROWS - 1) / ROWS, sheets = (c.cols + 31) / 32;
    for (i64 tile = warp_index(); tile < a.rows * strips * sheets; tile += warp_count()) {
        const i64 row = tile / strips / sheets, top = tile % strips * ROWS, left = tile / strips % sheets * 32;
        i64 start = 0, end = 0;
        if (!(alpha.get() == T{}) && a.row_data.check(row, 0, a.nnz + 1, faults.row_data) &&
            a.row_data.check(row + 1, a.row_data[row], a.nnz + 1, faults.row_data))
            start = a.row_data[row], end = a.row_data[row + 1];
        Pack<T, ROWS> sums = {};
        for (i64 first = start * block.width; first < end * block.width; first += DEPTH) {
            const i64 position = (first + k) / block.width, j = first + k - position * block.width;
            const bool counts = position < end && a.columns.check(position, 0, a.cols, faults.columns);
            const i64 line = counts ? a.columns[position] * block.width + j : -1;
            // The last step may still be reading.
            __syncwarp();
#pragma unroll
            for (int i = lane / DEPTH; i < ROWS; i += 32 / DEPTH)
                weights[k].at[i] =
                    counts && top + i < block.height ? convert<T>(a.values[block.at(position, top + i, j)]) : T{};
            // Neighbouring lanes load neighbours in B.
#pragma unroll
            for (int step = 0; step < DEPTH; step++) {
                const bool by_rows = b.col_stride == 1;
                const int column = by_rows ? lane : 32 / DEPTH * step + lane / DEPTH;
                const i64 from = by_rows ? shuffle(line, step) : line;
                factors[by_rows ? step : k][column] =
                    from >= 0 && left + column < c.cols ? operand<T>(b(from, left + column), flags & CONJUGATE_B) : T{};
            }
            __syncwarp();
#pragma unroll
            for (int step = 0; step < DEPTH; step++) {
                const Pack<T, ROWS> column = weights[step];
#pragma unroll
                for (int i = 0; i < ROWS; i++) sums.at[i] = times_plus(factors[step][lane], column.at[i], sums.at[i]);
            }
        }
        if (left + lane < c.cols)
            update(&c(row * block.height + top, left + lane), c.row_stride, block.height - top, alpha.get(), sums,
                   beta.get());
    }
}
