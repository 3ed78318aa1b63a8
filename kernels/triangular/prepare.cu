// What comes before each solve and factorisation.
#include "triangular/triangle.cuh"

// As in src/ops/triangular/analysis/digest.rs.
constexpr int SAMPLES = 10;
struct Samples {
    i64 counts[2];
    i64 places[2][SAMPLES];
    u32 words[2][SAMPLES];
};

// Sets every bit of the rows' states, resets the pivots, and compares a few words of the caller's pattern with the one
// that was analysed. If they differ, it leaves no ticket to be had.
template <int = 0>
__global__ void prepare(i64 words, u64* tickets, u64* states, PivotCells* pivots, u64 structural_pivot,
                        const u32* row_data, const u32* indices, Samples samples, Faults faults) {
    for (i64 word = thread_index(); word < words; word += thread_count()) states[word] = ~0ull;
    if (thread_index() >= 32) return;
    const i64 array = thread_index() / SAMPLES, sample = thread_index() % SAMPLES;
    bool differs = false;
    if (array < 2 && sample < samples.counts[array]) {
        const i64 place = samples.places[array][sample];
        const u32 found = (array ? indices : row_data)[place], expected = samples.words[array][sample];
        if (differs = found != expected; differs) faults.report(place, found, expected, 1);
    }
    differs = __any_sync(~0u, differs);
    if (thread_index() == 0) *tickets = (u64)differs << 62, *pivots = {structural_pivot, ~0ull};
}
