// The identity permutation, and the inverse of a permutation.
#include "common.cuh"

template <class I> __global__ void identity(i64 n, I* p) {
    for (i64 i = thread_index(); i < n; i += thread_count()) p[i] = (I)i;
}

template <class I> __global__ void inverse(i64 n, const I* __restrict__ p, I* __restrict__ q, i64 base, Faults faults) {
    for (i64 i = thread_index(); i < n; i += thread_count()) {
        const i64 index = p[i];
        if ((u64)(index - base) < (u64)n) q[index - base] = (I)(i + base);
        else faults.report(i, index, base, n);
    }
}
