// The search for the first fault in a matrix's data, by the rules of src/ops/inspect/inspection.rs.
#include "primitives/pipeline.cuh"
#include "primitives/repeats.cuh"

enum DataStatus { SOUND, INF, NOT_A_NUMBER, INVALID_OFFSETS, INVALID_INDEX, DUPLICATE, INVALID_SORTING, INVALID_FILL };

// As in src/ops/inspect/cuda.rs. For COO, the pattern's offsets are its rows.
struct Inspected {
    DevicePattern pattern;
    Storage layout;
    const char* values;
    i64 entry_bytes, is_single, is_sorted, only_lower, only_upper;
    Verdict verdict;

    // The earliest in `order` counts. The result starts as zero, so it holds the complement.
    __device__ bool note(i64 order, DataStatus status) const {
        if (status != SOUND) atomicMax(verdict.findings->results, ~(u64)(8 * order + status));
        return status != SOUND;
    }

    // The faults of a compressed row go by their `kind`, and then by position.
    __device__ void note(const DevicePattern& a, i64 row, int kind, i64 position, DataStatus status) const {
        note(1 + 3 * a.start(row) + kind * (a.end(row) - a.start(row)) + position, status);
    }

    __device__ DataStatus judge_values(i64 position) const {
        for (i64 byte = position * entry_bytes; byte < (position + 1) * entry_bytes; byte += is_single ? 4 : 8) {
            const f64 real = is_single ? *(const f32*)(values + byte) : *(const f64*)(values + byte);
            if (!isfinite(real)) return isnan(real) ? NOT_A_NUMBER : INF;
        }
        return SOUND;
    }

    __device__ DataStatus judge(i64 row, i64 column, bool is_out_of_order) const {
        if ((u64)column >= (u64)pattern.cols) return INVALID_INDEX;
        if ((only_lower && column > row) || (only_upper && column < row)) return INVALID_FILL;
        return is_sorted && is_out_of_order ? INVALID_SORTING : SOUND;
    }

    // Offsets count from the first of them, whatever that is.
    __device__ DevicePattern compressed() const {
        DevicePattern a = pattern;
        a.offsets.base += a.offsets[0];
        return a;
    }
};

// Offsets that do not span the entries are no finding, but an error.
template <int = 0> __global__ void inspect_offsets(Inspected of) {
    const DevicePattern a = of.compressed();
    if (a.last() != a.nnz) of.verdict.findings->is_refused = 1;
    for (i64 row = thread_index(); row < a.rows; row += thread_count())
        if (a.end(row) < a.start(row)) of.note(0, INVALID_OFFSETS);
}

template <int = 0> __global__ void inspect_compressed(Inspected of) {
    if (of.verdict.is_refused() || ~of.verdict.findings->results[0] == INVALID_OFFSETS) return;
    const DevicePattern a = of.compressed();
    for (i64 i = thread_index(); i < a.nnz; i += thread_count()) {
        const i64 row = a.row_of(i);
        of.note(a, row, 0, i, of.judge_values(i));
        of.note(a, row, 1, i, of.judge(row, a.indices[i], false));
        if (i == a.start(row) || a.indices[i - 1] < a.indices[i]) continue;
        of.verdict.findings->is_disordered[0] = 1;
        of.note(a, row, 3, i, of.is_sorted ? INVALID_SORTING : SOUND);
    }
}

template <int = 0> __global__ void find_duplicates(Inspected of, EntryTable table) {
    const DevicePattern a = of.compressed();
    for (i64 i = thread_index(); i < a.nnz; i += thread_count()) {
        const i64 row = a.row_of(i), column = a.indices[i];
        const auto is_same = [&](i64 other) {
            return a.start(row) <= other && other < a.end(row) && a.indices[other] == column;
        };
        if (*(volatile u64*)table.slot_of(i, row, column, is_same) != i + 1) of.note(a, row, 2, i, DUPLICATE);
    }
}

template <int = 0> __global__ void inspect_slots(Inspected of) {
    const DevicePattern& a = of.pattern;
    for (i64 row = thread_index(); row < a.rows; row += thread_count())
        for (i64 i = row, least = 0; i < a.nnz && a.indices[i] + a.indices.base != -1;
             least = a.indices[i] + 1, i += a.rows)
            if (of.note(row, of.judge_values(i)) || of.note(row, of.judge(row, a.indices[i], a.indices[i] < least)))
                break;
}

template <int = 0> __global__ void inspect_triplets(Inspected of) {
    const DevicePattern& a = of.pattern;
    const auto row = [&](i64 i) { return a.offsets[of.layout == PAIRS ? 2 * i : i]; };
    const auto column = [&](i64 i) { return of.layout == PAIRS ? a.offsets[2 * i + 1] : a.indices[i]; };
    for (i64 i = thread_index(); i < a.nnz; i += thread_count()) {
        const bool descends = i > 0 && row(i) == row(i - 1) && column(i) < column(i - 1);
        if (!of.note(i, of.judge_values(i)))
            of.note(i, (u64)row(i) >= (u64)a.rows ? INVALID_INDEX : of.judge(row(i), column(i), descends));
    }
}
