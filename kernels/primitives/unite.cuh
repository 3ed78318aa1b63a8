// The distinct columns of each row, in order, from a source that may name a column many times. It needs no device
// memory.
//
// Some threads share a row. `source.each(row, thread, threads, visit)` visits one thread's part of its columns, and the
// threads' `source.bound(row, thread, threads)` add up to at least the number of visits.
#pragma once

#include "primitives/groups.cuh"
#include "primitives/pipeline.cuh"

// As in src/primitives/unite.rs.
constexpr int UNITE_THREADS = 256, UNITE_WARPS = UNITE_THREADS / 32;
// The size of a warp's hash table. All the tables together are also the block's bitmap.
constexpr int TABLE_SLOTS = 1024;

// Where a row's columns go. Without `lengths`, they are written within the offsets of `pattern`.
struct United {
    DevicePattern pattern;
    IndexPtr lengths;
    Verdict verdict;

    __device__ bool only_counts() const { return lengths.start; }
    __device__ void write(i64 row, i64 rank, i64 column) const {
        if (const i64 place = pattern.start(row) + rank; place < pattern.end(row)) pattern.indices.set(place, column);
    }
    __device__ void finish(i64 row, i64 len) const {
        if (only_counts()) lengths.set(row, len);
        else verdict.compare_length(pattern, row, len);
    }
};

// A warp hashes the columns, and each counts those that go before it. Gives false if they are too many for that.
template <class Source>
__device__ inline bool unite_in_warp(const Source& source, i64 row, const United& to, u32* table) {
    constexpr u32 EMPTY = ~0u, MOST_PROBES = 32;
    if (to.pattern.cols > EMPTY) return false;
    const Group warp(32);
    const i64 bound = min(warp.sum(source.bound(row, warp.lane, 32)), to.pattern.cols);
    int bits = 5, len = 0;
    while (1 << bits < TABLE_SLOTS && 1 << bits < 2 * bound) bits++;
    for (int slot = warp.lane; slot < 1 << bits; slot += 32) table[slot] = EMPTY;
    warp.sync();
    source.each(row, warp.lane, 32, [&](i64 column) {
        for (u32 probe = 0, slot = (u32)column * 0x9E3779B9 >> (32 - bits); len < TABLE_SLOTS; probe++, slot++) {
            const u32 held = atomicCAS(table + (slot & ((1 << bits) - 1)), EMPTY, (u32)column);
            len += held == EMPTY;
            if (held == EMPTY || held == column) return;
            if (probe == MOST_PROBES) len = TABLE_SLOTS;
        }
    });
    len = warp.sum(len);
    if (len > TABLE_SLOTS / 2) return false;
    if (warp.lane == 0) to.finish(row, len);
    if (to.only_counts()) return true;
    warp.sync();
    for (int slot = warp.lane, next = 0; slot < 1 << bits; slot += 32) {
        const u32 column = table[slot], held = warp.ballot(column != EMPTY);
        warp.sync();
        if (column != EMPTY) table[next + warp.rank_in(held)] = column;
        next += __popc(held);
    }
    warp.sync();
    for (int own = warp.lane; own < len; own += 32) {
        const u32 column = table[own];
        int rank = 0;
        for (int other = 0; other < len; other++) rank += table[other] < column;
        to.write(row, rank, column);
    }
    return true;
}

// A block marks the columns of one window at a time in a bitmap. Each window starts at the lowest column that is left.
template <class Source>
__device__ inline void unite_in_block(const Source& source, i64 row, const United& to, u32* bitmap) {
    // An odd number of words for each thread keeps the threads in different banks.
    constexpr int WORDS = TABLE_SLOTS / 32 - 1, WINDOW = 32 * WORDS * UNITE_THREADS;
    __shared__ u64 beyond;
    u32* const own = bitmap + threadIdx.x * WORDS;
    i64 len = 0;
    for (i64 low = 0; low < to.pattern.cols;) {
        for (int word = 0; word < WORDS; word++) own[word] = 0;
        if (threadIdx.x == 0) beyond = to.pattern.cols;
        __syncthreads();
        i64 next = to.pattern.cols;
        source.each(row, threadIdx.x, UNITE_THREADS, [&](i64 column) {
            if (column - low >= WINDOW) next = min(next, column);
            else if (column >= low) atomicOr(bitmap + (column - low) / 32, 1u << (column - low) % 32);
        });
        if (next < to.pattern.cols) atomicMin(&beyond, (u64)next);
        __syncthreads();
        next = beyond;
        int marked = 0;
        for (int word = 0; word < WORDS; word++) marked += __popc(own[word]);
        const Prefix<int> prefix = block_scan(marked);
        i64 rank = len + prefix.before;
        for (int word = 0; word < WORDS && !to.only_counts(); word++)
            for (u32 bits = own[word]; bits; bits &= bits - 1)
                to.write(row, rank++, low + 32 * (threadIdx.x * WORDS + word) + __ffs(bits) - 1);
        len += prefix.total, low = next;
    }
    if (threadIdx.x == 0) to.finish(row, len);
}

template <class Source> __global__ void __launch_bounds__(UNITE_THREADS) unite(Source source, United to) {
    __shared__ u32 tables[UNITE_WARPS * TABLE_SLOTS];
    __shared__ bool is_left[UNITE_WARPS];
    if (to.verdict.is_refused()) return;
    const int warp = threadIdx.x / 32;
    for (i64 first = (i64)blockIdx.x * UNITE_WARPS; first < to.pattern.rows; first += (i64)gridDim.x * UNITE_WARPS) {
        const i64 row = first + warp;
        const bool is_done = row >= to.pattern.rows || unite_in_warp(source, row, to, tables + warp * TABLE_SLOTS);
        if (threadIdx.x % 32 == 0) is_left[warp] = !is_done;
        __syncthreads();
#pragma unroll 1
        for (int other = 0; other < UNITE_WARPS; other++)
            if (is_left[other]) unite_in_block(source, first + other, to, tables);
        __syncthreads();
    }
}
