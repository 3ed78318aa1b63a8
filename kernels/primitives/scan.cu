// From the lengths of rows to their offsets. One kernel sums each chunk, and the next scans it. So every block knows
// the total before anything is written, and none waits for another.
#include "primitives/groups.cuh"
#include "primitives/pipeline.cuh"

// As in src/primitives/scan.rs.
constexpr int THREADS = 256, ITEMS = 8;
struct Lengths {
    IndexPtr array;
    i64 rows, longest, chunk, chunks;
};

// A chunk's sum is -1 if the call has been refused, or a length is impossible.
template <int = 0> __global__ void __launch_bounds__(THREADS) sum_chunks(Lengths lengths, i64* sums, Verdict verdict) {
    for (i64 chunk = blockIdx.x; chunk < lengths.chunks; chunk += gridDim.x) {
        const i64 end = min((chunk + 1) * lengths.chunk, lengths.rows);
        Pack<i64, 2> sum_and_faults = {{0, verdict.is_refused()}};
        for (i64 row = chunk * lengths.chunk + threadIdx.x; row < end && !sum_and_faults.at[1]; row += THREADS) {
            if (lengths.array.check(row, 0, lengths.longest + 1, verdict.faults))
                sum_and_faults.at[0] += lengths.array[row];
            else sum_and_faults.at[1] = 1;
        }
        sum_and_faults = block_sum(sum_and_faults);
        if (threadIdx.x == 0) sums[chunk] = sum_and_faults.at[1] ? -1 : sum_and_faults.at[0];
    }
}

// Without `offsets`, it only finds the total. They may be the lengths' own array.
template <int = 0>
__global__ void __launch_bounds__(THREADS)
    scan_chunks(Lengths lengths, const i64* sums, IndexPtr offsets, i64 most, Verdict verdict) {
    for (i64 chunk = blockIdx.x; chunk < lengths.chunks; chunk += gridDim.x) {
        i64 before = 0, total = 0;
        bool is_refused = false;
        for (i64 other = 0; other < lengths.chunks; other++) {
            is_refused |= sums[other] < 0;
            if (other == chunk) before = total;
            total += sums[other];
        }
        if (chunk == 0 && threadIdx.x == 0) {
            if (!is_refused && total > most) verdict.faults.report(lengths.rows, total, 0, most + 1);
            if (is_refused || total > most) verdict.findings->is_refused = 1;
            else verdict.findings->results[0] = total;
        }
        if (is_refused || total > most || !offsets.start) return;
        const i64 end = min((chunk + 1) * lengths.chunk, lengths.rows);
        for (i64 tile = chunk * lengths.chunk; tile < end; tile += THREADS * ITEMS) {
            const i64 first = tile + threadIdx.x * ITEMS;
            i64 own[ITEMS], sum = 0;
#pragma unroll
            for (int k = 0; k < ITEMS; k++) sum += own[k] = first + k < end ? lengths.array[first + k] : 0;
            const Prefix<i64> prefix = block_scan(sum);
            sum = before + prefix.before;
#pragma unroll
            for (int k = 0; k < ITEMS; k++) {
                if (first + k < end) offsets.set(first + k, sum);
                sum += own[k];
            }
            before += prefix.total;
        }
        if (chunk == 0 && threadIdx.x == 0) offsets.set(lengths.rows, total);
    }
}
