// A sparse vector and the dense one that it indexes; `DevicePair` in src/ops/vector/pair.rs.
#pragma once

#include "common.cuh"

template <class T, class I> struct DevicePair {
    i64 nnz;
    T* x_val;
    const I* x_ind;
    T* y;
    i64 base, limit;
    Faults faults;

    // The element of y that entry i names. For an index outside y it reports the entry, and gives null.
    __device__ T* target(i64 i) const { return target(i, x_ind[i]); }
    __device__ T* target(i64 i, i64 index) const {
        if ((u64)index - base < (u64)limit) return y + (index - base);
        // A copy, so that the kernel's parameter need not move to local memory.
        Faults(faults).report(i, index, base, limit);
        return nullptr;
    }
};
