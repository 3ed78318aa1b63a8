// An analysed triangle, and going through its rows in order.
//
// Blocks take rows by ticket in order of level, and spin on each row that they need. Every such row has an earlier
// ticket or the same, so its warp is running whatever the order of the blocks.
#pragma once

#include "divide.cuh"
#include "indices.cuh"
#include "primitives/groups.cuh"

// As in src/ops/triangular/analysis/device.rs. P is wide enough for any position.
template <class P> struct DeviceTrianglePtr {
    i64 row_count, bundle_count;
    // How many of a lane's four turns each entry is worth.
    i64 weight;
    // From one entry's position to the next, or 0 if `positions` lists them.
    i64 direction;
    // By slot, which is a row's place in the order. A row with no diagonal entry is stored as its complement.
    const P* rows;
    // The position of the first entry or, if they are listed, of the diagonal.
    const P* anchors;
    const P* starts;
    // By entry: the slot of the row that it needs.
    const P* sources;
    const P* positions;
    // The first slot of each bundle.
    const P* bundles;
    // By bundle: a slot from two levels earlier, or -1 if it should not wait for one.
    const P* gates;

    __device__ i64 row_at(i64 slot) const { return rows[slot] < 0 ? ~rows[slot] : rows[slot]; }

    // How many threads share each row of the bundle that starts at `slot`; `lanes_for` in that file.
    __device__ int lanes(i64 slot) const {
        const i64 work = max((i64)starts[slot + 1] - starts[slot], 1ll) * weight;
        int lanes = 1;
        while (lanes < 32 && 4 * lanes < work) lanes *= 2;
        return lanes;
    }
};

// The lowest rows with a zero and with a singular pivot; as in src/ops/triangular/analysis/pivots.rs.
struct PivotCells {
    u64 zero, singular;
};

template <class T> __device__ inline T conjugate_if(i64 wanted, T value) { return wanted ? conjugate(value) : value; }

// One row of the triangle. Its entries are `start..end`.
template <class P> struct TriangleRow {
    const DeviceTrianglePtr<P>& a;
    i64 slot, number, anchor, start, end;
    bool has_diagonal;

    __device__ TriangleRow(const DeviceTrianglePtr<P>& a, i64 slot)
        : a(a), slot(slot), number(a.row_at(slot)), anchor(a.anchors[slot]), start(a.starts[slot]),
          end(a.starts[slot + 1]), has_diagonal(a.rows[slot] >= 0) {}

    // Where an entry's value is in the caller's array, and where the diagonal's is.
    __device__ i64 position(i64 entry) const {
        return a.direction ? anchor + (entry - start) * a.direction : a.positions[entry];
    }
    __device__ i64 diagonal() const { return anchor + (end - start) * a.direction; }

    __device__ i64 column(i64 entry) const { return a.row_at(a.sources[entry]); }
};

// Gives each warp one of the `tasks` at a time. Every thread calls it.
template <class F> __device__ inline void for_each_ticket(u64* tickets, i64 tasks, F work) {
    __shared__ i64 first_task;
    for (;; __syncthreads()) {
        if (threadIdx.x == 0) first_task = atomicAdd(tickets, (u64)blockDim.x / 32);
        __syncthreads();
        if (first_task >= tasks) return;
        if (const i64 task = first_task + warp_in_block(); task < tasks) work(task);
    }
}

// Gives each row of a bundle to a group of the warp.
template <class P, class F> __device__ inline void for_each_row(const DeviceTrianglePtr<P>& a, i64 bundle, F work) {
    const Group group(a.lanes(a.bundles[bundle]));
    const i64 slot = a.bundles[bundle] + (group.first >> (__ffs(group.lanes) - 1));
    if (slot < a.bundles[bundle + 1]) work(group, TriangleRow<P>(a, slot));
}

// The state of a row. Once it is finished, it may also be the position of its pivot.
enum RowState : i32 { UNFINISHED = -1, UNFINISHED_AND_USED = -2, NO_PIVOT = -3 };

__device__ inline i32 state_in(const i32* place) { return *(const volatile i32*)place; }
__device__ inline bool is_unfinished(i32 state) { return state == UNFINISHED || state == UNFINISHED_AND_USED; }

__device__ inline void back_off() {
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700
    __nanosleep(20);
#endif
}

// Lets other rows see all that the group has written.
__device__ inline void finish(const Group& group, i32* place, i64 state) {
    __threadfence();
    group.sync();
    if (group.lane == 0) *(volatile i32*)place = (i32)state;
}

// Waits for the rows that a row's entries name, in order. Each lane watches one, so those that are finished share a
// fence.
template <class P> struct Sources {
    const Group& group;
    const TriangleRow<P>& row;
    const i32* states;
    i64 first = 0, ready = 0;
    i32 seen = 0;

    __device__ i32 state_of(i64 entry) {
        if (entry >= ready) {
            const i64 own = (first = entry) + group.lane;
            u32 waiting;
            for (;; back_off()) {
                seen = own < row.end ? state_in(states + row.a.sources[own]) : NO_PIVOT;
                if (waiting = group.ballot(is_unfinished(seen)); !(waiting & 1)) break;
            }
            ready = first + (waiting ? __ffs(waiting) - 1 : group.lanes);
            __threadfence();
            group.sync();
        }
        return group.from((int)(entry - first), seen);
    }
};
