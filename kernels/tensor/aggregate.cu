// Aggregation over a CSR graph. A team takes a short row, a whole block a long one, and many blocks a hub, so that no
// row of a power-law graph holds the rest back. No atomics are used on values, so results repeat. With PACKED, features
// move 16 bytes at a time.
#include "convert.cuh"
#include "indices.cuh"
#include "tensor/layout.cuh"

// As in src/ops/tensor/aggregate/cuda.rs. A hub is a row of more entries than a piece.
constexpr i64 LONG_ROW = 256, PIECE = 2048;

// The entries are cut into pieces. Each has two shares, for the hubs that hold its first and its last entry.
struct HubShares {
    // The row of each share, or -1. Null if hubs are not divided.
    i64* rows;
    // For each share, a sum for each feature.
    char* sums;

    __device__ static i64 of(i64 piece, i64 row_start) { return 2 * piece + (row_start > piece * PIECE); }
};

// `EdgeOp` and `Reduce` in src/ops/tensor/aggregate/mod.rs.
enum { NO_OP = -1, ADD, SUB, MUL, DIV };
enum { SUM, MEAN, MAX, MIN };

template <class T, bool PACKED> struct Aggregation {
    static constexpr int N = PACKED ? 16 / sizeof(T) : 1;
    typedef decltype(widen(T())) Sum;
    typedef Pack<T, N> Values;
    typedef Pack<Sum, N> Sums;

    IndexTensorPtr indices;
    TensorPtr x, edge_values, out;
    bool one_per_edge;
    int op, reduce;

    __device__ Sum combine(Sum value, Sum edge) const {
        return op == MUL ? value * edge : op == ADD ? value + edge : op == SUB ? value - edge : value / edge;
    }

    __device__ Sum join(Sum sum, Sum value) const {
        if (reduce <= MEAN) return sum + value;
        return (reduce == MAX ? value > sum : value < sum) || value != value ? value : sum;
    }

    __device__ Sums join(Sums sums, const Sums& others) const {
#pragma unroll
        for (int i = 0; i < N; i++) sums.at[i] = join(sums.at[i], others.at[i]);
        return sums;
    }

    // Has each team of the block `reduce(team, teams, feature, at)`, joins their results, and gives those to `take`.
    // Every thread calls it.
    template <class Reduce, class Take>
    __device__ void in_block(const Features& features, i64 lane_bits, Reduce reduce, Take take) const {
        __shared__ Sums partial[256];
        const u32 thread = threadIdx.x, lanes = 1 << lane_bits;
        for (i64 tile = 0; tile < features.len(); tile += lanes * N) {
            const i64 feature = tile + (thread & (lanes - 1)) * N;
            const bool active = feature < features.len();
            const PerTensor at = features.offsets(active ? feature : 0);
            Sums sums = active ? reduce(thread >> lane_bits, 256 >> lane_bits, feature, at) : Sums{};
            for (u32 half = 128; half >= lanes; half /= 2) {
                if (thread >= half && thread < 2 * half) partial[thread] = sums;
                __syncthreads();
                if (thread < half) sums = join(sums, partial[thread + half]);
            }
            if (active && thread < lanes) take(sums, feature, at);
            __syncthreads();
        }
    }

    __device__ static Sums& share_of(const HubShares& shares, i64 share, const Features& features, i64 feature) {
        return *(Sums*)((Sum*)shares.sums + share * features.len() + feature);
    }

    // Reduces N features over every `step`th entry from `position` up to `end`.
    __device__ Sums reduce_entries(i64 position, i64 end, i64 step, PerTensor at, const Faults& faults) const {
        // Neighbours whose loads are issued before the first is used.
        constexpr int BATCH = 4;
        const Sum infinity = bit_cast<f32>(0x7F800000u);
        Sums sums;
#pragma unroll
        for (int i = 0; i < N; i++) sums.at[i] = reduce <= MEAN ? 0 : reduce == MAX ? -infinity : infinity;
        for (; position < end; position += BATCH * step) {
            i64 rows[BATCH];
            Values values[BATCH] = {};
#pragma unroll
            for (int k = 0; k < BATCH; k++) rows[k] = position + k * step < end ? indices[position + k * step] : -1;
#pragma unroll
            for (int k = 0; k < BATCH; k++)
                if (indices.allows(rows[k])) values[k] = *(const Values*)(x.row(rows[k]) + at.input);
#pragma unroll
            for (int k = 0; k < BATCH; k++) {
                const i64 entry = position + k * step;
                if (indices.allows(rows[k])) take(sums, values[k], entry, at);
                else if (entry < end) faults.report(entry, rows[k], 0, indices.limit);
            }
        }
        return sums;
    }

    __device__ void take(Sums& sums, const Values& values, i64 entry, PerTensor at) const {
        Values edge = {};
        if (op != NO_OP && one_per_edge) {
            const T value = *(const T*)(edge_values.row(entry) + at.edge);
#pragma unroll
            for (int i = 0; i < N; i++) edge.at[i] = value;
        } else if (op != NO_OP) {
            edge = *(const Values*)(edge_values.row(entry) + at.edge);
        }
#pragma unroll
        for (int i = 0; i < N; i++) {
            const Sum value = widen(values.at[i]);
            sums.at[i] = join(sums.at[i], op == NO_OP ? value : combine(value, widen(edge.at[i])));
        }
    }

    __device__ void finish(const Sums& sums, i64 row, i64 entries, PerTensor at) const {
        Values result;
#pragma unroll
        for (int i = 0; i < N; i++)
            result.at[i] = convert<T>(entries == 0 ? 0 : reduce == MEAN ? sums.at[i] / (Sum)entries : sums.at[i]);
        *(Values*)(out.row(row) + at.out) = result;
    }
};

// A row whose offsets are bad is reported and left alone.
template <class T, bool PACKED>
__global__ void __launch_bounds__(256)
    aggregate_short_rows(IndexTensorPtr indptr, IndexTensorPtr indices, TensorPtr x, TensorPtr edge_values,
                         TensorPtr out, Features features, i64 op, i64 reduce, i64 lane_bits, HubShares shares,
                         Faults bad_offsets, Faults bad_indices) {
    const Aggregation<T, PACKED> a = {indices, x,          edge_values, out, features.inner.strides.edge == 0,
                                      (int)op, (int)reduce};
    const Team team(lane_bits);
    for (i64 row = team.number; row + 1 < indptr.len; row += team.count) {
        const i64 start = indptr[row], end = indptr[row + 1];
        if (!indptr.allows(start)) {
            bad_offsets.report(row, start, 0, indptr.limit);
        } else if (end < start || end >= indptr.limit) {
            bad_offsets.report(row + 1, end, start, indptr.limit - start);
        } else if (features.len() == 0) {
            for (i64 entry = start; entry < end; entry++)
                if (!indices.allows(indices[entry])) bad_indices.report(entry, indices[entry], 0, indices.limit);
        } else if (end - start <= LONG_ROW) {
            for (i64 feature = team.lane * a.N; feature < features.len(); feature += team.lanes * a.N) {
                const PerTensor at = features.offsets(feature);
                a.finish(a.reduce_entries(start, end, 1, at, bad_indices), row, end - start, at);
            }
        }
    }
}

// The block's teams take a row's entries in turn. Hubs are often adjacent, so adjacent rows go to different blocks.
template <class T, bool PACKED>
__global__ void __launch_bounds__(256)
    aggregate_long_rows(IndexTensorPtr indptr, IndexTensorPtr indices, TensorPtr x, TensorPtr edge_values,
                        TensorPtr out, Features features, i64 op, i64 reduce, i64 lane_bits, HubShares shares,
                        Faults bad_offsets, Faults bad_indices) {
    typedef Aggregation<T, PACKED> A;
    __shared__ i64 long_rows[256];
    __shared__ i32 found;
    const A a = {indices, x, edge_values, out, features.inner.strides.edge == 0, (int)op, (int)reduce};
    const u32 thread = threadIdx.x;
    for (i64 first = blockIdx.x; first + 1 < indptr.len; first += thread_count()) {
        if (thread == 0) found = 0;
        __syncthreads();
        const i64 candidate = first + (i64)thread * gridDim.x;
        if (candidate + 1 < indptr.len) {
            const i64 start = indptr[candidate], end = indptr[candidate + 1];
            if (indptr.allows(start) && indptr.allows(end) && end - start > LONG_ROW)
                long_rows[atomicAdd(&found, 1)] = candidate;
        }
        __syncthreads();
        for (i32 k = 0; k < found; k++) {
            const i64 row = long_rows[k], start = indptr[row], end = indptr[row + 1];
            const auto reduce_part = [&](i64 team, i64 teams, i64 feature, PerTensor at) {
                const bool is_divided = shares.rows && end - start > PIECE;
                auto sums = a.reduce_entries(is_divided ? end : start + team, end, teams, at, bad_indices);
                for (i64 piece = start / PIECE + team; is_divided && piece * PIECE < end; piece += teams) {
                    // Bad offsets elsewhere may have led the piece's search to another row.
                    const i64 share = shares.of(piece, start), low = max(start, piece * PIECE),
                              high = min(end, (piece + 1) * PIECE);
                    sums = a.join(sums, shares.rows[share] == row ? a.share_of(shares, share, features, feature)
                                                                  : a.reduce_entries(low, high, 1, at, bad_indices));
                }
                return sums;
            };
            a.in_block(features, lane_bits, reduce_part,
                       [&](const typename A::Sums& sums, i64, PerTensor at) { a.finish(sums, row, end - start, at); });
        }
        __syncthreads();
    }
}

// A block takes a share. `aggregate_long_rows` then joins those of each hub.
template <class T, bool PACKED>
__global__ void __launch_bounds__(256)
    aggregate_hubs(IndexTensorPtr indptr, IndexTensorPtr indices, TensorPtr x, TensorPtr edge_values, TensorPtr out,
                   Features features, i64 op, i64 reduce, i64 lane_bits, HubShares shares, Faults bad_offsets,
                   Faults bad_indices) {
    const Aggregation<T, PACKED> a = {indices, x,          edge_values, out, features.inner.strides.edge == 0,
                                      (int)op, (int)reduce};
    for (i64 share = blockIdx.x; share / 2 * PIECE < indices.len; share += gridDim.x) {
        const i64 piece = share / 2, low = piece * PIECE, high = min(low + PIECE, indices.len),
                  held = share % 2 ? high - 1 : low;
        const i64 row = first_not(0, indptr.len - 2, [&](i64 row) { return indptr[row + 1] <= held; });
        const i64 start = indptr[row], end = indptr[row + 1];
        const bool is_own =
            indptr.allows(start) && indptr.allows(end) && end - start > PIECE && shares.of(piece, start) == share;
        if (threadIdx.x == 0) shares.rows[share] = is_own ? row : -1;
        if (!is_own) continue;
        a.in_block(
            features, lane_bits,
            [&](i64 team, i64 teams, i64, PerTensor at) {
                return a.reduce_entries(max(start, low) + team, min(end, high), teams, at, bad_indices);
            },
            [&](const typename Aggregation<T, PACKED>::Sums& sums, i64 feature, PerTensor) {
                a.share_of(shares, share, features, feature) = sums;
            });
    }
}
