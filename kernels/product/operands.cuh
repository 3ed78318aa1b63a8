// The operands of a product, as in src/sparse and src/ops/product/operands.rs.
#pragma once

#include "indices.cuh"
#include "reduce.cuh"

constexpr int THREADS = 256;

// SWAPPED: an entry's column is the row of C that it adds to. MIRRORED: entries on the diagonal are left out.
// UNPADDED: the slots are a sparse vector's, and none is padding.
enum Flags : i64 { CONJUGATE_A = 1, CONJUGATE_B = 2, SWAPPED = 4, MIRRORED = 8, UNPADDED = 16 };

// Where the faults in each of a pattern's arrays are reported; as in src/ops/product/cuda/mod.rs.
struct PatternFaults {
    Faults row_data, columns, mask;
};

template <class A> struct SparsePtr {
    Storage layout;
    i64 rows, cols, nnz;
    IndexPtr row_data, columns;
    const A* values;
    i64 row_data_stride, entries_stride, slice_size;

    __device__ SparsePtr batch(i64 batch) const {
        SparsePtr result = *this;
        result.row_data = row_data.at(batch * row_data_stride);
        result.columns = columns.at(batch * entries_stride);
        result.values += batch * entries_stride;
        return result;
    }

    __device__ bool has_column(i64 column) const { return (u64)column < (u64)cols; }
    // The last column that an index of type J can name, for a comparison in that width.
    template <class J> __device__ u64 last_column() const {
        return min((u64)cols - 1, (1ull << (8 * sizeof(J) - 1)) - 1 - columns.base);
    }
    __device__ bool has_row(i64 row) const { return (u64)row < (u64)rows; }
    // Whether a row may lie between these positions.
    __device__ bool has_entries(i64 start, i64 end) const { return (u64)start <= (u64)end && (u64)end <= (u64)nnz; }

    // An entry's row, in an uncompressed matrix, and its column. J is as for `IndexPtr::get`.
    template <class J = void> __device__ i64 row(i64 position) const {
        return row_data.template get<J>(layout == PAIRS ? 2 * position : position);
    }
    template <class J = void> __device__ i64 column(i64 position) const {
        const IndexPtr indices = layout == PAIRS ? row_data : columns;
        return indices.template get<J>(layout == PAIRS ? 2 * position + 1 : position);
    }
};

// Each batch's columns are cut into sheets, of as many as 2^lane_bits threads take; `Sheets` in
// src/ops/product/cuda/parts.rs. Without batches, the operands stay where the launch put them and take no registers.
template <bool BATCHED> struct Sheets {
    i64 lane_bits, per_batch;

    __device__ i64 batch(i64 sheet) const { return BATCHED ? sheet / per_batch : 0; }
    __device__ i64 first_lane(i64 sheet) const { return (sheet - batch(sheet) * per_batch) << lane_bits; }
};

template <class T> struct MatBatch {
    MatPtr<T> matrix;
    i64 batch_stride;

    __device__ T& operator()(i64 batch, i64 row, i64 column) const {
        return matrix.values[batch * batch_stride + row * matrix.row_stride + column * matrix.col_stride];
    }
};

template <class T, class From> __device__ inline T operand(From value, bool conjugated) {
    return conjugated ? conjugate(convert<T>(value)) : convert<T>(value);
}

// `update` for up to `count` elements, `stride` apart.
template <class T, int N>
__device__ inline void update(T* first, i64 stride, i64 count, T alpha, const Pack<T, N>& sums, T beta) {
    if (N > 1 && stride == 1 && count >= N && Pack<T, N>::is_aligned(first)) {
        Pack<T, N> old = {};
        if (!(beta == T{})) old = *(Pack<T, N>*)first;
#pragma unroll
        for (int k = 0; k < N; k++) update(old.at[k], alpha, sums.at[k], beta);
        *(Pack<T, N>*)first = old;
    } else {
#pragma unroll
        for (int k = 0; k < N; k++)
            if (k < count) update(first[k * stride], alpha, sums.at[k], beta);
    }
}

// Adds an entry's products with adjacent elements of B.
template <class T, class B, int N>
__device__ inline void add_product(Pack<T, N>& sums, T weight, const Pack<B, N>& factors, i64 flags) {
#pragma unroll
    for (int k = 0; k < N; k++)
        sums.at[k] = times_plus(weight, operand<T>(factors.at[k], flags & CONJUGATE_B), sums.at[k]);
}
