// Between dense and sparse matrices. Of repeated entries the last wins.
#include "primitives/compact.cuh"
#include "primitives/repeats.cuh"

// The elements of a dense matrix that `test` keeps.
template <class T, class Test> struct DenseRow {
    const T* first;
    i64 stride, len;
    Test test;

    __device__ bool keeps(i64 column) const { return test(first[column * stride]); }
    __device__ void copy(i64 column, const Target& target, i64 place) const {
        target.pattern.indices.set(place, column);
        ((T*)target.values.start)[place] = first[column * stride];
    }
};

template <class T, class Test> __device__ inline DenseRow<T, Test> dense_row(const MatPtr<T>& a, i64 row, Test test) {
    return {&a(row, 0), a.col_stride, a.cols, test};
}

// NaN is a nonzero, and -0 is not.
template <class T> struct Nonzeros {
    MatPtr<T> dense;

    __device__ auto row(i64 i) const {
        return dense_row(dense, i, [](T value) { return !(widen(value) == widen(T{})); });
    }
};

template <class T> struct LargeElements {
    MatPtr<T> dense;
    Coefficient<T> threshold;

    __device__ auto row(i64 i) const {
        return dense_row(dense, i, [least = threshold.get()](T value) { return fabs(value) > least; });
    }
};

// The strides of `dense` count values of this size.
template <int = 0> __global__ void clear_dense(MatPtr<char> dense, i64 size, Verdict verdict) {
    if (verdict.is_refused()) return;
    const bool by_rows = dense.col_stride == 1;
    const i64 len = by_rows ? dense.cols : dense.rows;
    const i64 step = by_rows ? 1 : dense.row_stride, ld = by_rows ? dense.row_stride : dense.col_stride;
    for (i64 i = thread_index(); i < dense.rows * dense.cols; i += thread_count())
        RawValues{dense.values, size}.clear(i / len * ld + i % len * step);
}

__device__ inline void write_element(const MatPtr<char>& dense, i64 row, i64 column, RawValues values, i64 position) {
    RawValues{dense.values, values.size}.copy(row * dense.row_stride + column * dense.col_stride, values, position);
}

template <int = 0>
__global__ void compressed_to_dense(DevicePattern a, RawValues values, MatPtr<char> dense, Verdict verdict) {
    if (verdict.is_refused()) return;
    for (i64 i = a.first() + thread_index(); i < a.last(); i += thread_count()) {
        const i64 row = a.row_of(i);
        if (!verdict.is_disordered(0) || !is_repeated_later(a, i, a.end(row)))
            write_element(dense, row, a.indices[i], values, i);
    }
}

// The `offsets` of `a` are its rows. The first launch finds the last entry of each element, and the second `writes` it.
template <int = 0>
__global__ void triplets_to_dense(DevicePattern a, RawValues values, MatPtr<char> dense, EntryTable table, i64 writes,
                                  Verdict verdict) {
    if (verdict.is_refused()) return;
    for (i64 i = thread_index(); i < a.nnz; i += thread_count()) {
        const i64 row = a.offsets[i], column = a.indices[i];
        u64* const last = table.slot_of(
            i, row, column, [&](i64 other) { return a.offsets[other] == row && a.indices[other] == column; });
        if (!writes) atomicMax(last, (u64)i + 1);
        else if (*last == i + 1) write_element(dense, row, column, values, i);
    }
}
