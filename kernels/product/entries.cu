// Products whose entries may add to any row of C: those of transposed and of uncompressed matrices. C is scaled first,
// and then added to atomically.
#include "product/parts.cuh"

// An entry adds `weight` times row `source` of B to row `target` of C. One that is left out has the target -1.
// R can hold any row or column of A, whose indices are Js.
template <class T, class R> struct ScatteredEntry {
    T weight;
    R source, target;
};

// Has `add` take the entries of a warp's part, N for each lane at a time.
template <int N, class J, class R, class A, class T, class F>
__device__ inline void for_entries(const SparsePtr<A>& a, i64 number, i64 share, i64 parts, T alpha, i64 flags,
                                   const PatternFaults& faults, F add) {
    Walk<A> walk(a, number, share, parts);
    const int count = walk.part.entries();
    for (int done = 0; done < count; done += 32 * N) {
        const int first = done + threadIdx.x % 32;
        A values[N];
        J rows[N], columns[N];
#pragma unroll
        for (int k = 0; k < N; k++) {
            const i64 position = walk.part.from.position + min(first + 32 * k, count - 1);
            values[k] = read_once(a.values + position), columns[k] = (J)a.template column<J>(position);
            if (a.layout != COMPRESSED) rows[k] = (J)a.template row<J>(position);
        }
        ScatteredEntry<T, R> entries[N];
#pragma unroll
        for (int k = 0; k < N; k++) {
            const R row = a.layout == COMPRESSED ? (R)walk.row(a, min(first + 32 * k, count - 1)) : rows[k];
            const bool is_good = a.has_row(row) && a.has_column(columns[k]);
            const bool counts = is_good && first + 32 * k < count && !(flags & MIRRORED && row == columns[k]);
            const R source = flags & SWAPPED ? row : columns[k], target = flags & SWAPPED ? columns[k] : row;
            entries[k] = {times(alpha, operand<T>(values[k], flags & CONJUGATE_A)), is_good ? source : 0,
                          counts ? target : -1};
            walk.met_fault |= !is_good;
        }
        add(entries);
    }
    walk.finish(a, faults);
}

// For a C whose columns are together. A thread takes an entry, and adjacent ones with the same target add as one.
template <class A, class B, class T, class J, class R, bool BATCHED>
__global__ void __launch_bounds__(THREADS, sizeof(T) <= 8 ? 6 : 4)
    add_by_entries(SparsePtr<A> matrices, MatBatch<const B> b, MatBatch<T> c, i64 batches, Coefficient<T> alpha_,
                   i64 flags, Sheets<BATCHED> sheets, i64 share, i64 parts, PatternFaults faults) {
    constexpr int N = 2;
    const T alpha = alpha_.get();
    const i64 width = c.matrix.cols;
    const int lane = threadIdx.x % 32;
    if (alpha == T{}) return;
    for (i64 sheet = blockIdx.y; sheet < batches * sheets.per_batch; sheet += gridDim.y) {
        const i64 batch = sheets.batch(sheet), first = sheets.first_lane(sheet);
        const auto add = [&](const ScatteredEntry<T, R>* entries) {
#pragma unroll 1
            for (i64 column = first; column < min(first + (1 << sheets.lane_bits), width); column++) {
                T sums[N];
#pragma unroll
                for (int k = 0; k < N; k++)
                    sums[k] =
                        times(entries[k].weight, operand<T>(b(batch, entries[k].source, column), flags & CONJUGATE_B));
#pragma unroll
                for (int k = 0; k < N; k++) {
                    const R target = entries[k].target;
                    const u32 leaders = __ballot_sync(~0u, shuffle(target, lane - 1) != target || lane == 0);
                    const int run = __ffs((leaders >> 1 | 1u << 31) >> lane);
                    for (int distance = 1; __any_sync(~0u, distance < run); distance *= 2) {
                        const T later = shuffle(sums[k], lane + distance);
                        if (distance < run) sums[k] = sums[k] + later;
                    }
                    if (leaders >> lane & 1 && target >= 0) atomic_add(&c(batch, target, column), sums[k]);
                }
            }
        };
        for (i64 part = warp_index(); part < parts; part += warp_count())
            for_entries<N, J, R>(matrices.batch(batch), part, share, parts, alpha, flags, faults, add);
    }
}

// For a C whose rows are together. A group of threads takes its lanes' entries in turn, each thread for N adjacent
// columns, and adds to C only when the target changes.
template <class A, class B, class T, class J, class R, int N, bool BATCHED>
__global__ void __launch_bounds__(THREADS, 4)
    add_by_columns(SparsePtr<A> matrices, MatBatch<const B> b, MatBatch<T> c, i64 batches, Coefficient<T> alpha_,
                   i64 flags, Sheets<BATCHED> sheets, i64 share, i64 parts, PatternFaults faults) {
    const T alpha = alpha_.get();
    const i64 width = c.matrix.cols;
    const int lanes = 1 << sheets.lane_bits, leader = threadIdx.x % 32 & -lanes;
    if (alpha == T{}) return;
    for (i64 sheet = blockIdx.y; sheet < batches * sheets.per_batch; sheet += gridDim.y) {
        const i64 batch = sheets.batch(sheet), column = (sheets.first_lane(sheet) + (threadIdx.x & (lanes - 1))) * N;
        const B* source = &b(batch, 0, column < width ? column : 0);
        const auto add = [&](const ScatteredEntry<T, R>* own) {
            Pack<T, N> sums = {};
#pragma unroll 4
            for (int turn = 0; turn < lanes; turn++) {
                const int i = leader + turn;
                const R target = shuffle(own->target, i), next = shuffle(own->target, i + 1);
                const auto factors = load<N>(source + shuffle(own->source, i) * b.matrix.row_stride);
                add_product(sums, shuffle(own->weight, i), factors, flags);
                if (next == target && turn + 1 < lanes) continue;
                if (target >= 0 && column < width) atomic_add(&c(batch, target, column), sums);
                sums = {};
            }
        };
        for (i64 part = warp_index(); part < parts; part += warp_count())
            for_entries<1, J, R>(matrices.batch(batch), part, share, parts, alpha, flags, faults, add);
    }
}
