// Compaction: each row of a source has slots, and those that it keeps become the entries of a compressed matrix.
//
// `source.row(i)` gives a view with `len` slots. It says whether it `keeps(slot)`, and can `copy(slot, target, place)`.
#pragma once

#include "primitives/groups.cuh"
#include "primitives/pipeline.cuh"

// As in src/primitives/compact.rs.
struct Target {
    DevicePattern pattern;
    RawValues values;
};

template <template <class> class Source, class T>
__global__ void count_kept(Source<T> source, i64 rows, i64 lanes, IndexPtr lengths, Verdict verdict) {
    if (verdict.is_refused()) return;
    const Group group(lanes);
    for (i64 i = group.index(); i < rows; i += group.count()) {
        const auto row = source.row(i);
        i64 kept = 0;
        for (i64 slot = group.lane; slot < row.len; slot += group.lanes) kept += row.keeps(slot);
        kept = group.sum(kept);
        if (group.lane == 0) lengths.set(i, kept);
    }
}

// It stays within each row's offsets, and reports a row that has another length.
template <template <class> class Source, class T>
__global__ void copy_kept(Source<T> source, i64 lanes, Target target, Verdict verdict) {
    if (verdict.is_refused()) return;
    const Group group(lanes);
    for (i64 i = group.index(); i < target.pattern.rows; i += group.count()) {
        const auto row = source.row(i);
        const i64 start = target.pattern.start(i), end = target.pattern.end(i);
        i64 next = start;
        for (i64 first = 0; first < row.len; first += group.lanes) {
            const i64 slot = first + group.lane;
            const bool is_kept = slot < row.len && row.keeps(slot);
            const u32 kept = group.ballot(is_kept);
            if (const i64 place = next + group.rank_in(kept); is_kept && place < end) row.copy(slot, target, place);
            next += __popc(kept);
        }
        if (group.lane == 0) verdict.compare_length(target.pattern, i, next - start);
    }
}
