// Finding the entries that have the same row and column.
#pragma once

#include "indices.cuh"

// Whether a later entry of a row that ends at `end` has the same column.
__device__ inline bool is_repeated_later(const DevicePattern& a, i64 position, i64 end) {
    for (i64 later = position + 1; later < end; later++)
        if (a.indices[later] == a.indices[position]) return true;
    return false;
}

// A hash table of entries, for those that lie anywhere. It starts as zeros, and has more slots than there are entries.
struct EntryTable {
    u64* slots;
    i64 len;

    // The slot for an entry's row and column. It holds one more than the position of some entry that `is_same`.
    template <class F> __device__ u64* slot_of(i64 position, i64 row, i64 column, F is_same) const {
        const u64 mixed = (row * 0xD6E8FEB86659FD93 + column) * 0x9E3779B97F4A7C15;
        for (i64 slot = (mixed ^ mixed >> 32) % len;; slot = slot + 1 < len ? slot + 1 : 0) {
            const u64 held = atomicCAS(slots + slot, 0ull, (u64)position + 1);
            if (held == 0 || is_same(held - 1)) return slots + slot;
        }
    }
};
