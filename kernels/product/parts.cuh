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

// Whatever the offsets hold, adjacent parts agree on the place between them, and each row ends in exactly one part. If
// the offsets are bad, a part still keeps within the arrays. Kernels note that they met a fault, and `report` names it.
struct Part {
    Place from, to;
    // Otherwise the offsets are bad, and it counts as having no rows and no entries.
    bool is_sound;

    // Every thread of the warp calls this. Each half searches for one end, unless `kept` has the row in which that
    // lies.
    template <class A>
    __device__ static Part find(const SparsePtr<A>& a, i64 part, i64 share, i64 parts, const i64* kept = nullptr) {
        const i64 number = part + threadIdx.x % 32 / 16, steps = number * share + a.row_data[0];
        const auto ends_before = [&](i64 row) { return a.row_data[row + 1] < steps - row; };
        i64 row = number == 0 ? 0 : number == parts ? a.rows : kept ? kept[number] : -1;
        const bool is_known = number == 0 || number == parts ||
                              (a.has_row(row) && (row == 0 || ends_before(row - 1)) && !ends_before(row));
        const i64 found = half_warp_search(is_known ? 0 : a.rows, ends_before);
        if (!is_known) row = found;
        const i64 start = a.row_data[row], end = a.row_data[min(row + 1, a.rows)];
        const bool cuts = a.has_entries(start, end) && end - start > WHOLE && steps - row > start;
        const i64 position = cuts ? min(steps - row, end) : start;
        const auto found_by = [&](int owner) {
            return Place{shuffle(row, owner), shuffle(position, owner), shuffle(int(cuts), owner) != 0};
        };
        const Place from = found_by(0), to = found_by(16);
        const bool is_short = from.row <= to.row && to.position - from.position + to.row - from.row <= share + WHOLE;
        return {from, to, a.has_entries(from.position, to.position) && is_short};
    }

    // Those that end in it.
    __device__ int rows() const { return is_sound ? (int)(to.row - from.row) : 0; }
    __device__ int entries() const { return is_sound ? (int)(to.position - from.position) : 0; }

    // Whether it holds the last piece of a row that is cut.
    __device__ bool ends_cut_row() const { return from.cuts && to.row != from.row; }

    // Where its row `i` ends, counted from `from.position`. Any later row ends with the part.
    template <class A> __device__ int end_of(const SparsePtr<A>& a, int i, bool& met_fault) const {
        if (i >= rows()) return entries();
        const i64 end = a.row_data[from.row + i + 1];
        const bool is_inside = (u64)(end - from.position) <= (u64)entries();
        met_fault |= !is_inside || end < a.row_data[from.row + i];
        return is_inside ? (int)(end - from.position) : entries();
    }

    // Reports a bad offset or index of the part, if it has one. Every thread of the warp calls this.
    template <class A> __device__ void report(const SparsePtr<A>& a, const PatternFaults& faults) const {
        const int lane = threadIdx.x % 32;
#pragma unroll 1
        for (i64 row = from.row + lane; row < to.row; row += 32)
            if (!a.row_data.check(row, 0, a.nnz + 1, faults.row_data) ||
                !a.row_data.check(row + 1, a.row_data[row], a.nnz + 1, faults.row_data))
                return;
        const bool pairs = a.layout == PAIRS;
#pragma unroll 1
        for (i64 position = from.position + lane; position < from.position + entries(); position += 32) {
            if (a.layout == SLOTS && a.column(position) < 0) continue;
            if ((pairs || a.layout == COORDINATES) && !a.row_data.check(position << pairs, 0, a.rows, faults.row_data))
                return;
            if (!(pairs ? a.row_data : a.columns).check((position << pairs) + pairs, 0, a.cols, faults.columns)) return;
        }
    }
};

// A warp's way through the entries of a part, in any layout.
template <class A> struct Walk {
    Part part;
    // Each lane holds the end of one row, from the part's row `window` on.
    int window = 0, end;
    bool met_fault = false;

    __device__ Walk(const SparsePtr<A>& a, i64 number, i64 share, i64 parts) {
        if (a.layout != COMPRESSED) {
            part = {{0, number * share}, {0, min((number + 1) * share, a.nnz)}, true};
            return;
        }
        part = Part::find(a, number, share, parts);
        end = part.end_of(a, threadIdx.x % 32, met_fault);
    }

    __device__ void move_window(const SparsePtr<A>& a) {
        end = part.end_of(a, (window += 32) + threadIdx.x % 32, met_fault);
    }

    // The row of the part's entry `i`. Every thread of the warp calls this, with no `i` below one of an earlier call.
    __device__ i64 row(const SparsePtr<A>& a, int i) {
        if (a.layout == SLOTS) return (part.from.position + i) % a.rows;
        if (a.layout != COMPRESSED) return a.row(part.from.position + i);
        for (int found = -1;; move_window(a)) {
            int passed = 0;
#pragma unroll
            for (int step = 16; step > 0; step /= 2) passed += shuffle(end, passed + step - 1) <= i ? step : 0;
            if (i < shuffle(end, 31) && found < 0) found = window + passed;
            if (__all_sync(~0u, found >= 0)) return part.from.row + found;
        }
    }

    // Checks the offsets of the empty rows at the part's end too, and reports a fault. Every thread of the warp calls
    // it.
    __device__ void finish(const SparsePtr<A>& a, const PatternFaults& faults) {
        while (window + 32 < part.rows()) move_window(a);
        if (__any_sync(~0u, met_fault || !part.is_sound)) part.report(a, faults);
    }
};

// How the parts that share a row find its whole sum; `Cuts` in src/ops/product/cuda/parts.rs. A sheet is a batch, or
// some of its columns. S is what one thread sums.
template <class S> struct Cuts {
    i64 share, parts;
    // By sheet and part, for the row that starts there. The two parts on either side of a cut add and subtract the
    // cut's number. So a counter is back at zero when the row's last piece arrives, and even after bad offsets.
    u32* arrivals;
    // By sheet and part: the pieces of the row that it starts in, and of the one that it begins and does not end.
    S* pieces;

    // Takes a part's piece from the first `lanes` threads of a warp. The last part to arrive gets true, and the sum of
    // all the pieces in an order that the pattern alone decides. Every thread of the warp calls this.
    template <class A>
    __device__ bool join(const SparsePtr<A>& a, i64 sheet, i64 number, const Part& part, i64 row, int lanes,
                         S& sum) const {
        const int thread = threadIdx.x % 32, lane = thread % lanes;
        const i64 skipped = a.row_data[0] - row;
        const i64 first = min((u64)(a.row_data[row] - skipped) / share, (u64)parts - 1);
        const i64 last = min((u64)(a.row_data[row + 1] - skipped) / share, (u64)parts - 1);
        const auto piece = [&](i64 i) { return pieces + (2 * (sheet * parts + i) + (i == first)) * lanes + lane; };
        const u32 change = (part.to.cuts && part.to.row == row ? (u32)number + 1 : 0) -
                           (part.from.cuts && part.from.row == row ? (u32)number : 0);
        if (thread < lanes) *piece(number) = sum;
        __threadfence();
        __syncwarp();
        if (shuffle(thread == 0 ? atomicAdd(arrivals + sheet * parts + first, change) : 0u, 0) + change != 0)
            return false;
        __threadfence();
        sum = {};
#pragma unroll 2
        for (i64 i = first + thread / lanes; i <= last; i += 32 / lanes) sum = sum + *piece(i);
        sum = warp_sum(sum, 32, lanes);
        return true;
    }
};
