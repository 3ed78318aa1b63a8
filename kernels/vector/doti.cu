// The dot product, as a sum in S of products of Ts. Its order depends on the number of entries alone.
#include "reduce.cuh"
#include "vector/pair.cuh"

// The sum over every `stride`th entry from `first`.
template <class S, class T, class I>
__device__ inline S thread_sum(const DevicePair<T, I>& pair, bool conjugated, i64 first, i64 stride) {
    constexpr int N = 4;
    S sum = {};
    for (; first < pair.nnz; first += N * stride) {
        // Every load is issued before the first product needs one.
        I indices[N];
        T x[N], y[N];
#pragma unroll
        for (int k = 0; k < N; k++) {
            const i64 i = min(first + k * stride, pair.nnz - 1);
            indices[k] = pair.x_ind[i], x[k] = pair.x_val[i];
        }
        const T* targets[N];
#pragma unroll
        for (int k = 0; k < N; k++)
            targets[k] = first + k * stride < pair.nnz ? pair.target(first + k * stride, indices[k]) : nullptr;
#pragma unroll
        for (int k = 0; k < N; k++) y[k] = targets[k] ? *targets[k] : T{}, x[k] = targets[k] ? x[k] : T{};
#pragma unroll
        for (int k = 0; k < N; k++) {
            const S wide = convert<S>(x[k]);
            sum = times_plus(conjugated ? conjugate(wide) : wide, convert<S>(y[k]), sum);
        }
    }
    return sum;
}

// Each of `count` partial sums is the work of one block. The block that ends last adds them, in a fixed order.
template <class T, class S, class I>
__global__ void __launch_bounds__(256)
    doti(DevicePair<T, I> pair, i64 conjugated, i64 count, u32* arrived, S* sums, S* result) {
    for (i64 part = blockIdx.x; part < count; part += gridDim.x) {
        S sum = block_sum(thread_sum<S>(pair, conjugated, part * blockDim.x + threadIdx.x, count * blockDim.x));
        if (count > 1) {
            if (!is_last_to_arrive(sum, sums + part, arrived, count)) continue;
            sum = {};
            for (i64 i = threadIdx.x; i < count; i += blockDim.x) sum = sum + sums[i];
            sum = block_sum(sum);
        }
        if (threadIdx.x == 0) *result = sum;
    }
}
