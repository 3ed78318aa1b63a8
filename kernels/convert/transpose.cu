// The transpose, around a stable sort of the entries' positions by column.
#include "primitives/compact.cuh"

// A position that lies outside the offsets gets the column after the last.
template <int = 0> __global__ void list_columns(DevicePattern a, i32* columns, i32* positions, Verdict verdict) {
    if (verdict.is_refused()) return;
    for (i64 i = thread_index(); i < a.nnz; i += thread_count()) {
        columns[i] = (i32)(a.first() <= i && i < a.last() ? a.indices[i] : a.cols);
        positions[i] = (i32)i;
    }
}

// `rows` are by position in the source, and the columns and positions have been sorted.
template <int = 0>
__global__ void write_transpose(DevicePattern a, RawValues values, const i32* rows, IndexPtr columns,
                                const i32* positions, Target target, Verdict verdict) {
    if (verdict.is_refused()) return;
    for (i64 column = thread_index(); column <= a.cols; column += thread_count())
        target.pattern.offsets.set(column, columns.lower_bound(0, a.nnz, column));
    for (i64 i = thread_index(); i < a.last() - a.first(); i += thread_count()) {
        const i64 position = positions[i];
        target.pattern.indices.set(i, rows[position]);
        target.values.copy(i, values, position);
    }
}
