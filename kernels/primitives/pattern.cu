// Checking a pattern, so that the call's later kernels can trust it, and finding the row of each entry.
#include "primitives/pipeline.cuh"

template <int = 0> __global__ void check_offsets(DevicePattern a, Verdict verdict) {
    for (i64 row = thread_index(); row <= a.rows; row += thread_count()) {
        const i64 before = row > 0 ? a.offsets[row - 1] : 0;
        if (before >= 0 && before <= a.nnz) verdict.require(a.offsets, row, before, a.nnz + 1);
    }
}

template <int = 0> __global__ void check_indices(DevicePattern a, i64 must_ascend, i64 number, Verdict verdict) {
    if (verdict.is_refused()) return;
    for (i64 i = a.first() + thread_index(); i < a.last(); i += thread_count()) {
        if (!verdict.require(a.indices, i, 0, a.cols)) continue;
        if (i == a.first() || a.indices[i - 1] < a.indices[i] || a.start(a.row_of(i)) == i) continue;
        verdict.findings->is_disordered[number] = 1;
        if (must_ascend && a.indices[i - 1] < a.cols) verdict.require(a.indices, i, a.indices[i - 1], a.cols);
    }
}

template <int = 0> __global__ void check_range(IndexPtr array, i64 len, i64 limit, Verdict verdict) {
    for (i64 i = thread_index(); i < len; i += thread_count()) verdict.require(array, i, 0, limit);
}

template <int = 0> __global__ void write_rows(DevicePattern a, IndexPtr rows, Verdict verdict) {
    if (verdict.is_refused()) return;
    for (i64 i = a.first() + thread_index(); i < a.last(); i += thread_count()) rows.set(i, a.row_of(i));
}

// Null `from` stands for zeros. Offsets that `must_stay` are only compared.
template <int = 0> __global__ void copy_offsets(IndexPtr from, IndexPtr to, i64 len, i64 must_stay, Verdict verdict) {
    if (verdict.is_refused()) return;
    for (i64 i = thread_index(); i < len; i += thread_count()) {
        const i64 offset = from.start ? from[i] : 0;
        if (must_stay) verdict.require(to, i, offset, offset + 1);
        else to.set(i, offset);
    }
}
