// Between COO's row indices and CSR's offsets. Each output is found by a search, so a thread's work does not depend on
// the lengths of the rows, and bad input cannot lead outside the arrays.
#include "reduce.cuh"

// Calls `emit(i, n)` for each `i` below `keys`, where `n` elements of `sorted` are below `i + shift`. A warp finds
// those of a tile's two ends, and then looks for each of its keys between them alone.
template <class I, class F>
__device__ inline void rank_keys(i64 keys, i64 shift, i64 tile, const I* __restrict__ sorted, i64 count, F emit) {
    const int lane = threadIdx.x % 32;
    for (i64 first = warp_index() * tile; first < keys; first += warp_count() * tile) {
        const i64 end = min(first + tile, keys), sought = (lane < 16 ? first : end - 1) + shift;
        const i64 found = half_warp_search(count, [&](i64 i) { return sorted[i] < sought; }), most = shuffle(found, 16);
        i64 low = shuffle(found, 0);
        for (i64 i = first + lane; i < end; i += 32) {
            for (i64 high = most; low < high;) {
                const i64 middle = (low + high) >> 1;
                if (sorted[middle] < i + shift) low = middle + 1;
                else high = middle;
            }
            emit(i, low);
        }
    }
}

// Reports an element that is below the one before it, or outside `base` to `base + limit`.
template <class I>
__device__ inline void check_ascending(const I* __restrict__ array, i64 count, i64 base, i64 limit, Faults faults) {
    // With no branch in it, this loop has several loads in flight.
    bool is_sound = true;
    for (i64 first = thread_index(); first < count; first += 8 * thread_count()) {
#pragma unroll
        for (int k = 0; k < 8; k++) {
            const i64 i = min(first + k * thread_count(), count - 1);
            is_sound &= (array[i] >= array[max(i - 1, 0ll)]) & ((u64)(array[i] - base) < (u64)limit);
        }
    }
    for (i64 i = thread_index(); !is_sound && i < count; i += thread_count()) {
        const i64 value = array[i], before = i > 0 ? (i64)array[i - 1] : base;
        const i64 least = before > base && before < base + limit ? before : base;
        if (value < least || value >= base + limit) faults.report(i, value, least, base + limit - least);
    }
}

template <class I, class J>
__global__ void coo2csr(i64 m, i64 nnz, const J* __restrict__ rows, I* __restrict__ offsets, i64 base, Faults faults) {
    rank_keys(m + 1, base, 32, rows, nnz, [&](i64 row, i64 before) { offsets[row] = (I)(before + base); });
    check_ascending(rows, nnz, base, m, faults);
}

template <class I, class J>
__global__ void csr2coo(i64 m, i64 nnz, const I* __restrict__ offsets, J* __restrict__ rows, i64 base, Faults faults) {
    // The offsets at or before an entry are one more than its row.
    rank_keys(nnz, base + 1, 8 * 32, offsets, m + 1, [&](i64 i, i64 after) {
        if (after > 0 && after <= m) rows[i] = (J)(after - 1 + base);
    });
    check_ascending(offsets, m + 1, base, nnz + 1, faults);
}
