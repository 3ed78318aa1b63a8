// Pruning a sparse matrix, and finding the threshold that prunes a percentage of any.
#include "primitives/compact.cuh"

// `Magnitude` in src/objects/release.rs.
enum Magnitude : i64 { FUSED_RATIO, RATIO, HYPOT };

// As `Above` in src/ops/convert/prune/large.rs.
template <class R> __device__ inline bool is_above(R value, R threshold, Magnitude) { return fabs(value) > threshold; }
template <class R> __device__ inline bool is_above(Complex<R> value, R threshold, Magnitude magnitude) {
    const R re = fabs(value.re), im = fabs(value.im), large = re > im ? re : im, small = re > im ? im : re;
    if (!(re + im > threshold) || large > threshold) return re + im > threshold;
    if (magnitude == HYPOT) return hypot(large, small) > threshold;
    const R ratio = small / large;
    return large * sqrt(magnitude == RATIO ? ratio * ratio + 1 : times_plus(ratio, ratio, R(1))) > threshold;
}

template <class T> struct LargeEntries {
    typedef typename RealOf<T>::Type R;
    DevicePattern pattern;
    const T* values;
    Coefficient<R> threshold;
    Magnitude magnitude;

    struct Row {
        IndexPtr columns;
        const T* values;
        i64 len;
        R threshold;
        Magnitude magnitude;

        __device__ bool keeps(i64 slot) const { return is_above(values[slot], threshold, magnitude); }
        __device__ void copy(i64 slot, const Target& target, i64 place) const {
            target.pattern.indices.set(place, columns[slot]);
            ((T*)target.values.start)[place] = values[slot];
        }
    };

    __device__ Row row(i64 i) const {
        const R given = threshold.get(), floor = 0x1p-126f;
        const i64 start = pattern.start(i);
        return {pattern.indices.at(start), values + start, pattern.end(i) - start, given < floor ? floor : given,
                magnitude};
    }
};

// One step of a radix selection among column-major magnitudes. `counts` starts as zeros, and has a row for each byte
// from the highest. The rows before `step` tell the bytes that are known, and the step after the last writes the
// result.
template <class B>
__global__ void __launch_bounds__(256) select_magnitude(MatPtr<B> values, i64 rank, i64 step, u64* counts, B* result) {
    __shared__ u32 own[256];
    __shared__ u64 known;
    own[threadIdx.x] = 0;
    if (threadIdx.x == 0) known = 0;
    for (int earlier = 0; earlier < step; earlier++) {
        const i64 count = counts[256 * earlier + threadIdx.x], before = block_scan(count).before;
        const bool holds_rank = before <= rank && rank < before + count;
        if (holds_rank) known = known << 8 | threadIdx.x;
        rank -= block_sum(holds_rank ? before : 0);
    }
    __syncthreads();
    if (step == sizeof(B)) return void(*result = (B)known);
    const int shift = 8 * (sizeof(B) - 1 - step);
    for (i64 i = thread_index(); i < values.rows * values.cols; i += thread_count()) {
        const u64 high = ((u64)values(i % values.rows, i / values.rows) & ~0ull >> (65 - 8 * sizeof(B))) >> shift;
        if (high >> 8 == known) atomicAdd(own + (high & 255), 1u);
    }
    __syncthreads();
    if (own[threadIdx.x]) atomicAdd(counts + 256 * step + threadIdx.x, (u64)own[threadIdx.x]);
}
