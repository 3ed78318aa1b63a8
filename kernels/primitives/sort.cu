// Stable sorts of 32-bit keys: a radix sort of a whole array, and a sort within runs of entries that share a label.
#include "primitives/groups.cuh"
#include "primitives/pipeline.cuh"

// As in src/primitives/sort.rs. A block has a thread for each value of a digit.
constexpr int DIGIT_BITS = 8, THREADS = 1 << DIGIT_BITS, WARPS = THREADS / 32, ITEMS = 8, TILE = THREADS * ITEMS;

// The keys, and two arrays that move with them unless they are null.
struct Records {
    i32* arrays[3];
};

struct Chunks {
    i64 len, chunk, count;
    // For each digit, a number for each chunk and then the total.
    u32* table;

    __device__ i64 end(i64 number) const { return min((number + 1) * chunk, len); }
    __device__ u32& at(int digit, i64 number) const { return table[digit * (count + 1) + number]; }
};

__device__ inline int digit_of(i32 key, int shift) { return ((u32)key ^ 1u << 31) >> shift & (THREADS - 1); }

// How many keys have this thread's number for their digit.
__device__ inline u32 count_digit(const i32* keys, i64 start, i64 end, int shift) {
    __shared__ u32 counts[THREADS];
    counts[threadIdx.x] = 0;
    __syncthreads();
    for (i64 i = start + threadIdx.x; i < end; i += THREADS) atomicAdd(&counts[digit_of(keys[i], shift)], 1u);
    __syncthreads();
    return counts[threadIdx.x];
}

// The lanes that are `present` and have this lane's digit.
__device__ inline u32 lanes_with(int digit, bool present) {
    u32 peers = __ballot_sync(~0u, present);
#pragma unroll
    for (int bit = 0; bit < DIGIT_BITS; bit++) {
        const u32 ones = __ballot_sync(~0u, digit >> bit & 1);
        peers &= digit >> bit & 1 ? ones : ~ones;
    }
    return peers;
}

// Moves records to the places of their digits, in order. `next` is the first place of this thread's digit. A tile is
// first sorted in shared memory, so that neighbouring threads write to neighbouring places.
__device__ inline void scatter(const Records& from, const Records& to, i64 start, i64 end, int shift, u32 next) {
    __shared__ u32 counts[WARPS][THREADS], moves[THREADS];
    __shared__ i32 staged[TILE];
    const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
    for (i64 tile = start; tile < end; tile += TILE) {
        const int len = (int)min(end - tile, (i64)TILE), first = warp * 32 * ITEMS;
        i32 keys[ITEMS];
        u32 ranks[ITEMS] = {}, places[ITEMS];
        for (int digit = lane; digit < THREADS; digit += 32) counts[warp][digit] = 0;
#pragma unroll
        for (int k = 0; k < ITEMS; k++)
            keys[k] = first + 32 * k + lane < len ? from.arrays[0][tile + first + 32 * k + lane] : 0;
#pragma unroll
        for (int k = 0; k < ITEMS; k++) {
            if (first + 32 * k >= len) continue;
            const int digit = digit_of(keys[k], shift);
            const u32 peers = lanes_with(digit, first + 32 * k + lane < len);
            __syncwarp();
            ranks[k] = counts[warp][digit] + __popc(peers & ((1u << lane) - 1));
            __syncwarp();
            if (peers >> lane == 1) counts[warp][digit] = ranks[k] + 1;
        }
        __syncthreads();
        u32 count = 0;
        for (int other = 0; other < WARPS; other++) count += counts[other][threadIdx.x];
        u32 before = block_scan(count).before;
        moves[threadIdx.x] = next - before;
        next += count;
        for (int other = 0; other < WARPS; other++) {
            const u32 own = counts[other][threadIdx.x];
            counts[other][threadIdx.x] = before;
            before += own;
        }
        __syncthreads();
#pragma unroll
        for (int k = 0; k < ITEMS; k++) ranks[k] += counts[warp][digit_of(keys[k], shift)];
#pragma unroll
        for (int array = 0; array < 3; array++) {
            if (!from.arrays[array]) continue;
#pragma unroll
            for (int k = 0; k < ITEMS; k++)
                if (const int i = first + 32 * k + lane; i < len)
                    staged[ranks[k]] = array == 0 ? keys[k] : from.arrays[array][tile + i];
            __syncthreads();
#pragma unroll
            for (int k = 0; k < ITEMS; k++) {
                const int i = k * THREADS + threadIdx.x;
                if (i >= len) continue;
                if (array == 0) places[k] = moves[digit_of(staged[i], shift)] + i;
                to.arrays[array][places[k]] = staged[i];
            }
            __syncthreads();
        }
    }
}

template <int = 0>
__global__ void __launch_bounds__(THREADS) count_digits(const i32* keys, Chunks chunks, i64 shift, Verdict verdict) {
    if (verdict.is_refused()) return;
    for (i64 number = blockIdx.x; number < chunks.count; number += gridDim.x)
        chunks.at(threadIdx.x, number) = count_digit(keys, number * chunks.chunk, chunks.end(number), shift);
}

// A warp replaces each count of a digit with the sum of those before it.
template <int = 0> __global__ void scan_digits(Chunks chunks, Verdict verdict) {
    if (verdict.is_refused()) return;
    for (i64 digit = thread_index() / 32; digit < THREADS; digit += thread_count() / 32) {
        u32 before = 0;
        for (i64 first = 0; first <= chunks.count; first += 32) {
            const i64 number = first + threadIdx.x % 32;
            const u32 count = number < chunks.count ? chunks.at(digit, number) : 0, through = warp_scan(count);
            if (number <= chunks.count) chunks.at(digit, number) = before + through - count;
            before += shuffle(through, 31);
        }
    }
}

template <int = 0>
__global__ void __launch_bounds__(THREADS)
    scatter_digits(Records from, Records to, Chunks chunks, i64 shift, Verdict verdict) {
    if (verdict.is_refused()) return;
    const u32 first = block_scan(chunks.at(threadIdx.x, chunks.count)).before;
    for (i64 number = blockIdx.x; number < chunks.count; number += gridDim.x)
        scatter(from, to, number * chunks.chunk, chunks.end(number), shift, first + chunks.at(threadIdx.x, number));
}

// One block sorts a run into `to`, and passes over each digit that all its keys share.
__device__ inline void sort_long_run(Records from, Records to, i64 start, i64 end) {
    const Records result = to;
#pragma unroll 1
    for (int shift = 0; shift < 32; shift += DIGIT_BITS) {
        const u32 count = count_digit(from.arrays[0], start, end, shift);
        if (__syncthreads_or(count == end - start)) continue;
        scatter(from, to, start, end, shift, (u32)start + block_scan(count).before);
        const Records sorted = to;
        to = from, from = sorted;
    }
    if (from.arrays[0] == result.arrays[0]) return;
    for (i64 i = start + threadIdx.x; i < end; i += THREADS) {
        to.arrays[0][i] = from.arrays[0][i];
        if (from.arrays[1]) to.arrays[1][i] = from.arrays[1][i];
    }
}

// Sorts the entries of `extent`, whose `labels` ascend. In a run of up to a block's threads, each entry counts those
// that go before it. A longer run is the work of the block in whose entries it starts.
template <int = 0>
__global__ void __launch_bounds__(THREADS)
    sort_runs(DevicePattern extent, const i32* labels, Records from, Records to, i32* copied_labels, Verdict verdict) {
    if (verdict.is_refused()) return;
    const i64 first = extent.first(), last = extent.last();
    const auto run_start = [&](i64 i, i64 reach) {
        return first_not(max(first, i - reach), i, [&](i64 other) { return labels[other] < labels[i]; });
    };
    const auto run_end = [&](i64 i, i64 reach) {
        return first_not(i + 1, min(last, i + 1 + reach), [&](i64 other) { return labels[other] == labels[i]; });
    };
    for (i64 tile = first + (i64)blockIdx.x * THREADS; tile < last; tile += thread_count()) {
        if (const i64 i = tile + threadIdx.x; i < last) {
            if (copied_labels) copied_labels[i] = labels[i];
            if (const i64 start = run_start(i, THREADS), end = run_end(i, THREADS); end - start <= THREADS) {
                const i32 *keys = from.arrays[0] + start, key = from.arrays[0][i], own = (i32)(i - start);
                int rank = 0;
                for (int k = 0; k < (int)(end - start); k++) rank += keys[k] < key || (keys[k] == key && k < own);
                to.arrays[0][start + rank] = key;
                if (from.arrays[1]) to.arrays[1][start + rank] = from.arrays[1][i];
            }
        }
        const i64 latest = min(tile + THREADS, last) - 1, start = run_start(latest, THREADS);
        if (start >= tile && start + THREADS < last && labels[start + THREADS] == labels[start])
            sort_long_run(from, to, start, run_end(latest, last));
    }
}
