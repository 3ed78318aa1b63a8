// Steps that the factorisations share. They round as the CPU's do, in the same order.
#pragma once

#include "triangular/triangle.cuh"

// Positions within one row.
struct Span {
    i64 start, end;
};

// Two positions that have one column, or -1.
struct Match {
    i64 left, right;
};

// Pairs the entries of two spans by searching the longer, so that a dense row costs others little.
struct Matches {
    const DevicePattern& a;
    Span left, right;

    __device__ bool is_swapped() const { return left.end - left.start > right.end - right.start; }
    __device__ i64 candidates() const { return min(left.end - left.start, right.end - right.start); }

    // They ascend with `candidate`.
    __device__ Match operator[](i64 candidate) const {
        const Span few = is_swapped() ? right : left, many = is_swapped() ? left : right;
        const i64 own = few.start + candidate,
                  other = own < few.end ? a.find(many.start, many.end, a.indices[own]) : -1;
        return other < 0 ? Match{-1, -1} : is_swapped() ? Match{other, own} : Match{own, other};
    }
};

// Clears the first of `entries` with the row of `uppers` whose span starts at its pivot, and leaves the multiple there.
template <class T>
__device__ inline void eliminate_entry(const Group& group, const DevicePattern& a, T* values, Span entries,
                                       const T* uppers, Span upper) {
    const T factor = over(values[entries.start], uppers[upper.start]);
    const Matches matches = {a, {entries.start + 1, entries.end}, {upper.start + 1, upper.end}};
    for (i64 candidate = group.lane; candidate < matches.candidates(); candidate += group.lanes)
        if (const auto [to, from] = matches[candidate]; to >= 0)
            values[to] = times_plus(-factor, uppers[from], values[to]);
    group.sync();
    if (group.lane == 0) values[entries.start] = factor;
}
