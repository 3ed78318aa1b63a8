// Between CSR and ELL or HYB. `Hybrid` in src/ops/convert/ell/hybrid.rs explains the format.
#include "primitives/compact.cuh"

// The results are the length of the longest row, and how many entries lie past the first `width` of their rows.
template <int = 0> __global__ void measure_rows(DevicePattern a, i64 width, Verdict verdict) {
    i64 longest = 0, excess = 0;
    for (i64 row = thread_index(); row < a.rows; row += thread_count()) {
        const i64 len = a.end(row) - a.start(row);
        if (len < 0) verdict.require(a.offsets, row + 1, a.start(row), a.nnz + 1);
        longest = max(longest, len), excess += max(len - width, 0ll);
    }
    raise_to(verdict.findings->results, longest);
    excess = warp_sum(excess);
    if (threadIdx.x % 32 == 0 && excess > 0) atomicAdd(verdict.findings->results + 1, (u64)excess);
}

// T is not used: the values are raw.
template <class T> struct DeviceHybrid {
    i64 rows, cols, width, tail_len;
    IndexPtr slot_columns, tail_rows, tail_columns;
    RawValues slot_values, tail_values;

    struct Row {
        const DeviceHybrid& of;
        i64 number, used, tail_start, len;

        __device__ bool keeps(i64) const { return true; }
        __device__ void copy(i64 slot, const Target& target, i64 place) const {
            const i64 position = slot < used ? slot * of.rows + number : tail_start + slot - used;
            target.pattern.indices.set(place, slot < used ? of.slot_columns[position] : of.tail_columns[position]);
            target.values.copy(place, slot < used ? of.slot_values : of.tail_values, position);
        }
    };

    __device__ Row row(i64 i) const {
        i64 used = 0;
        while (used < width && (u64)slot_columns[used * rows + i] < (u64)cols) used++;
        const i64 start = tail_rows.lower_bound(0, tail_len, i);
        return {*this, i, used, start, used + tail_rows.lower_bound(start, tail_len, i + 1) - start};
    }
};

template <int = 0>
__global__ void write_slots(DevicePattern a, RawValues values, DeviceHybrid<u8> target, Verdict verdict) {
    if (verdict.is_refused()) return;
    for (i64 place = thread_index(); place < a.rows * target.width; place += thread_count()) {
        const i64 row = place % a.rows, position = a.start(row) + place / a.rows;
        const bool is_used = position < a.end(row);
        target.slot_columns.set(place, is_used ? a.indices[position] : -1 - target.slot_columns.base);
        if (is_used) target.slot_values.copy(place, values, position);
        else target.slot_values.clear(place);
    }
}

// The entries that miss the slots. T is not used.
template <class T> struct Excess {
    DevicePattern pattern;
    RawValues values;
    i64 width;

    struct Row {
        const Excess& of;
        i64 start, len;

        __device__ bool keeps(i64) const { return true; }
        __device__ void copy(i64 slot, const Target& target, i64 place) const {
            target.pattern.indices.set(place, of.pattern.indices[start + slot]);
            target.values.copy(place, of.values, start + slot);
        }
    };

    __device__ Row row(i64 i) const {
        return {*this, pattern.start(i) + width, pattern.end(i) - pattern.start(i) - width};
    }
};
