// The row gather. Features count bytes, and move in words of type T, which every run is aligned to.
#include "tensor/layout.cuh"

template <class T>
__global__ void __launch_bounds__(256)
    gather_rows(TensorPtr x, IndexTensorPtr index, TensorPtr out, Features bytes, i64 lane_bits, Faults faults) {
    // Rows that a team has in flight at once. They are far apart, so that adjacent teams write adjacent rows.
    constexpr int N = 4;
    typedef Pack<T, 1> Word;
    const Team team(lane_bits);
    for (i64 first = team.number; first < index.len; first += N * team.count) {
        i64 rows[N];
#pragma unroll
        for (int k = 0; k < N; k++) {
            const i64 position = first + k * team.count;
            rows[k] = position < index.len ? index[position] : -1;
            if (position < index.len && !index.allows(rows[k]) && team.lane == 0)
                faults.report(position, rows[k], 0, index.limit);
        }
        for (i64 byte = team.lane * sizeof(T); byte < bytes.len(); byte += team.lanes * sizeof(T)) {
            const PerTensor at = bytes.offsets(byte);
            Word words[N] = {};
#pragma unroll
            for (int k = 0; k < N; k++)
                if (index.allows(rows[k])) words[k] = *(const Word*)(x.row(rows[k]) + at.input);
#pragma unroll
            for (int k = 0; k < N; k++)
                if (index.allows(rows[k])) *(Word*)(out.row(first + k * team.count) + at.out) = words[k];
        }
    }
}
