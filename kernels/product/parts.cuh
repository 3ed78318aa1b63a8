// The even division of a matrix. The walk through it takes a step for each entry and, if it is compressed, for each
// row's end. A part is `share` steps, however uneven the rows are.
#pragma once

#include "product/operands.cuh"

// A row of at most so many entries is never cut; `WHOLE` in src/ops/product/cuda/parts.rs.
constexpr int WHOLE = 128;

// A place on the walk through a compressed matrix.
struct Place {
    i64 row, position;
    // Whether some of the row's entries are behind it.
    bool cuts;
};

struct Part {
    Place from, to;

    // Every thread of the warp calls this. Each half searches for one end.
    template <class A> __device__ static Part find(const Sparse<A>& a, i64 part, i64 share) {
        const i64 steps = (part + threadIdx.x % 32 / 16) * share + a.row_data[0];
        const i64 row = half_warp_search(a.rows, [&](i64 row) { return a.row_data[row + 1] + row < steps; });
        const i64 start = a.row_data[row], end = a.row_data[min(row + 1, a.rows)];
        const i64 position = end - start <= WHOLE ? start : steps - row;
        const auto found_by = [&](int owner) {
            return Place{shuffle(row, owner), shuffle(position, owner), shuffle(int(position > start), owner) != 0};
        };
        return {found_by(0), found_by(16)};
    }

    // Those that end in it.
    __device__ int rows() const { return (int)(to.row - from.row); }
    __device__ int entries() const { return (int)(to.position - from.position); }

    // Where its row `i` ends, counted from `from.position`. Any later row ends with the part.
    template <class A> __device__ int end_of(const Sparse<A>& a, int i) const {
        return i < rows() ? (int)(a.row_data[from.row + i + 1] - from.position) : entries();
    }
};

// A warp's way through the entries of a part, in any layout.
template <class A> struct Walk {
    Part part;
    // Each lane holds the end of one row, from the part's row `window` on.
    int window = 0, end;

    __device__ Walk(const Sparse<A>& a, i64 number, i64 share) {
        if (a.layout == COMPRESSED) part = Part::find(a, number, share), end = part.end_of(a, threadIdx.x % 32);
        else part = {{0, number * share}, {0, min((number + 1) * share, a.nnz)}};
    }

    // The row of the part's entry `i`. Every thread of the warp calls this, with no `i` below one of an earlier call.
    __device__ i64 row(const Sparse<A>& a, int i) {
        if (a.layout == SLOTS) return (part.from.position + i) % a.rows;
        if (a.layout != COMPRESSED) return a.row(part.from.position + i);
        for (int found = -1;; end = part.end_of(a, (window += 32) + threadIdx.x % 32)) {
            int passed = 0;
#pragma unroll
            for (int step = 16; step > 0; step /= 2) passed += shuffle(end, passed + step - 1) <= i ? step : 0;
            if (i < shuffle(end, 31) && found < 0) found = window + passed;
            if (__all_sync(~0u, found >= 0)) return part.from.row + found;
        }
    }
};

// How the parts that share a row find its whole sum; `Cuts` in src/ops/product/cuda/parts.rs. A sheet is a batch, or
// some of its columns. S is what one thread sums.
template <class S> struct Cuts {
    i64 share, parts;
    // By sheet and part: how many have summed their piece of the row that starts there.
    u32* arrivals;
    // By sheet and part: the pieces of the row that it starts in, and of the one that it begins and does not end.
    S* pieces;

    // Takes a part's piece from the first `lanes` threads of a warp. The last part to arrive gets true, and the sum of
    // all the pieces in an order that the pattern alone decides. Every thread of the warp calls this.
    template <class A> __device__ bool join(const Sparse<A>& a, i64 sheet, i64 part, i64 row, int lanes, S& sum) const {
        const int thread = threadIdx.x % 32, lane = thread % lanes;
        const i64 skipped = a.row_data[0] - row;
        // Offsets that pass nnz must not leave a counter waiting, for a later call to find.
        const i64 first = (a.row_data[row] - skipped) / share;
        const i64 last = min((a.row_data[row + 1] - skipped) / share, parts - 1);
        const auto piece = [&](i64 i) { return pieces + (2 * (sheet * parts + i) + (i == first)) * lanes + lane; };
        u32* const arrived = arrivals + sheet * parts + first;
        if (thread < lanes) *piece(part) = sum;
        __threadfence();
        __syncwarp();
        if (shuffle(thread == 0 ? atomicAdd(arrived, 1u) : 0u, 0) != last - first) return false;
        __threadfence();
        if (thread == 0) *arrived = 0;
        sum = {};
#pragma unroll 2
        for (i64 i = first + thread / lanes; i <= last; i += 32 / lanes) sum = sum + *piece(i);
        sum = sum_across_groups(sum, lanes);
        return true;
    }
};
