// The gather. T is an unsigned type of the element's size, and I the index type.
#include "common.cuh"

// Complex values are aligned only as their parts are, so an element may have to move as two halves.
template <class T> struct Loose {
    T whole;
};
template <> struct Loose<u64> {
    u32 low, high;
};

// One thread's share: the entries from `first` of every batch from `batch` on. T says how elements are aligned.
template <class T, class I, int N, bool WIDE>
__device__ inline void gather_entries(i64 first, i64 batch, i64 batch_step, i64 batches, i64 nnz,
                                      const T* __restrict__ y, i64 y_stride, T* __restrict__ x_val, i64 x_val_stride,
                                      const I* __restrict__ x_ind, i64 base, i64 limit, const Faults& faults) {
    // A y of narrow elements may fit in the cache, if the other arrays stay out of it.
    constexpr bool SPARES_Y = sizeof(T) <= 4;
    const bool whole = first + N <= nnz;
    Pack<I, N> indices;
    if (whole && Pack<I, N>::is_aligned(x_ind + first)) {
        const auto* packed = (const Pack<I, N>*)(x_ind + first);
        indices = SPARES_Y ? read_once(packed) : *packed;
    } else {
#pragma unroll
        for (int k = 0; k < N; k++) indices.at[k] = first + k < nnz ? x_ind[first + k] : (I)base;
    }
    bool all_good = whole;
#pragma unroll
    for (int k = 0; k < N; k++) all_good &= (u64)(i64)indices.at[k] - base < (u64)limit;

    for (; batch < batches; batch += batch_step) {
        const T* from = y + batch * y_stride - base;
        T* to = x_val + batch * x_val_stride + first;
        if (all_good) {
            // Every load is issued before the first store needs one.
            Pack<T, N> values;
#pragma unroll
            for (int k = 0; k < N; k++) values.at[k] = from[indices.at[k]];
            if (WIDE && Pack<T, N>::is_aligned(to)) {
                if (SPARES_Y) write_once((Pack<T, N>*)to, values);
                else *(Pack<T, N>*)to = values;
            } else {
#pragma unroll
                for (int k = 0; k < N; k++) to[k] = values.at[k];
            }
        } else {
#pragma unroll 1
            for (int k = 0; k < N && first + k < nnz; k++) {
                const i64 index = x_ind[first + k];
                if ((u64)index - base < (u64)limit) to[k] = from[index];
                else faults.report(first + k, index, base, limit);
            }
        }
    }
}

// Each group of 2^lane_bits threads works on one batch, so that short batches share a block.
template <class T, class I>
__global__ void __launch_bounds__(256) gthr(i64 batches, i64 nnz, const T* y, i64 y_stride, T* x_val, i64 x_val_stride,
                                            const I* x_ind, i64 base, i64 limit, i64 lane_bits, Faults faults) {
    constexpr int N = sizeof(T) < 4 ? 16 / sizeof(T) : 4;
    typedef Pack<T, 1> Aligned;
    const i64 groups = blockDim.x >> lane_bits, lane = threadIdx.x & ((1 << lane_bits) - 1);
    const i64 batch = blockIdx.y * groups + (threadIdx.x >> lane_bits), batch_step = gridDim.y * groups;
    const bool aligned = sizeof(T) < 8 || (Aligned::is_aligned(y) && Aligned::is_aligned(x_val));
    for (i64 first = (((i64)blockIdx.x << lane_bits) + lane) * N; first < nnz;
         first += ((i64)gridDim.x << lane_bits) * N) {
        if (aligned) {
            gather_entries<Aligned, I, N, true>(first, batch, batch_step, batches, nnz, (const Aligned*)y, y_stride,
                                                (Aligned*)x_val, x_val_stride, x_ind, base, limit, faults);
        } else {
            gather_entries<Loose<T>, I, N, false>(first, batch, batch_step, batches, nnz, (const Loose<T>*)y, y_stride,
                                                  (Loose<T>*)x_val, x_val_stride, x_ind, base, limit, faults);
        }
    }
}

// The second half of a gather in place: moves the batches from scratch memory to where they belong.
template <class T>
__global__ void gthr_unpack(i64 batches, i64 nnz, const Loose<T>* packed, Loose<T>* x_val, i64 stride) {
    for (i64 i = thread_index(); i < batches * nnz; i += thread_count()) {
        x_val[batches == 1 ? i : i / nnz * stride + i % nnz] = packed[i];
    }
}
