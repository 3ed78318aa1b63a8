// Between COO's row indices and CSR's offsets. Each output is found by a search, so a thread's work does not depend on
// the lengths of the rows, and bad input cannot lead outside the arrays.
#include "reduce.cuh"

// The first position from `low` to `high` whose element is not below `value`.
template <class I> __device__ inline i64 lower_bound(const I* __restrict__ sorted, i64 low, i64 high, i64 value) {
    while (low < high) {
        const i64 middle = (low + high) >> 1;
        if (sorted[middle] < value) low = middle + 1;
        else high = middle;
    }
    return low;
}

// Reports an element that is below the one before it, or outside `base` to `base + limit`.
template <class I>
__device__ inline void check_ascending(const I* __restrict__ array, i64 count, i64 base, i64 limit, Faults faults) {
    // With no branch in it, this loop has several loads in flight.
    bool is_sound = true;
#pragma unroll 4
    for (i64 i = thread_index(); i < count; i += thread_count())
        is_sound &= (array[i] >= array[max(i - 1, 0ll)]) & ((u64)(array[i] - base) < (u64)limit);
    for (i64 i = thread_index(); !is_sound && i < count; i += thread_count()) {
        const i64 value = array[i], before = i > 0 ? (i64)array[i - 1] : base;
        const i64 least = before > base && before < base + limit ? before : base;
        if (value < least || value >= base + limit) faults.report(i, value, least, base + limit - least);
    }
}

template <class I, class J>
__global__ void coo2csr(i64 m, i64 nnz, const J* __restrict__ rows, I* __restrict__ offsets, i64 base, Faults faults) {
    for (i64 row = thread_index(); row <= m; row += thread_count())
        offsets[row] = (I)(lower_bound(rows, 0, nnz, row + base) + base);
    check_ascending(rows, nnz, base, m, faults);
}

// A warp takes a tile of entries and finds the rows that it spans. Each entry is then looked for among those alone.
template <class I, class J>
__global__ void csr2coo(i64 m, i64 nnz, const I* __restrict__ offsets, J* __restrict__ rows, i64 base, Faults faults) {
    const i64 lanes = 32, tile = 8 * lanes, lane = thread_index() % lanes;
    for (i64 first = warp_index() * tile; first < nnz; first += warp_count() * tile) {
        const i64 end = min(first + tile, nnz), sought = (lane < 16 ? first : end - 1) + base;
        // These count the offsets at or before an entry, which is one more than its row.
        const i64 found = half_warp_search(m + 1, [&](i64 row) { return offsets[row] <= sought; });
        const i64 most = shuffle(found, 16);
        i64 after = shuffle(found, 0);
        for (i64 i = first + lane; i < end; i += lanes) {
            after = lower_bound(offsets, after, most, i + base + 1);
            if (after > 0 && after <= m) rows[i] = (J)(after - 1 + base);
        }
    }
    check_ascending(offsets, m + 1, base, nnz + 1, faults);
}
