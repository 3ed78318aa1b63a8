// What the kernels of one call share; see src/primitives/pipeline.rs.
#pragma once

#include "indices.cuh"

struct Findings {
    u64 is_refused, is_miscounted;
    u64 results[2];
    // For each pattern that was checked: whether the indices of some row do not rise strictly.
    u64 is_disordered[4];
};

// Kernels start by asking whether the call is refused. None that has a barrier both asks and refuses, so all its
// threads get one answer.
struct Verdict {
    Findings* findings;
    Faults faults;

    __device__ bool is_refused() const { return findings->is_refused; }
    __device__ bool is_disordered(int pattern) const { return findings->is_disordered[pattern]; }

    // Whether element `i`, counted from zero, lies in `low..high`. If not, the call is refused.
    __device__ bool require(IndexPtr array, i64 i, i64 low, i64 high) const {
        const bool inside = array.check(i, low, high, faults);
        if (!inside) findings->is_refused = 1;
        return inside;
    }

    // Reports a row of `target` that turns out to have `len` entries, if its offsets say otherwise.
    __device__ void compare_length(const DevicePattern& target, i64 row, i64 len) const {
        const i64 end = target.start(row) + len;
        if (!target.offsets.check(row + 1, end, end + 1, faults)) findings->is_miscounted = 1;
    }
};

// Values that are only moved, whatever their type. One may be a whole block, or have no bytes.
struct RawValues {
    char* start;
    i64 size;

    __device__ void copy(i64 place, const RawValues& from, i64 position) const {
        const u64 alignment = (u64)start | (u64)from.start | size;
        if (alignment % 16 == 0) copy_as<int4>(place, from, position);
        else if (alignment % 8 == 0) copy_as<u64>(place, from, position);
        else if (alignment % 4 == 0) copy_as<u32>(place, from, position);
        else copy_as<u16>(place, from, position);
    }

    __device__ void clear(i64 place) const {
        const u64 alignment = (u64)start | size;
        if (alignment % 8 == 0) clear_as<u64>(place);
        else if (alignment % 4 == 0) clear_as<u32>(place);
        else clear_as<u16>(place);
    }

    template <class Word> __device__ void copy_as(i64 place, const RawValues& from, i64 position) const {
#pragma unroll 1
        for (i64 byte = 0; byte < size; byte += sizeof(Word))
            *(Word*)(start + place * size + byte) = *(const Word*)(from.start + position * size + byte);
    }

    template <class Word> __device__ void clear_as(i64 place) const {
#pragma unroll 1
        for (i64 byte = 0; byte < size; byte += sizeof(Word)) *(Word*)(start + place * size + byte) = 0;
    }
};
