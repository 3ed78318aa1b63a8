// Products of a compressed matrix that is not transposed. The input alone decides the order of every sum.
// J is the type of the column indices.
#include "product/parts.cuh"

// The blocks that a multiprocessor has the registers for.
constexpr int RESIDENT_BLOCKS = 4;

// The products of a stretch of entries, in a warp's shared memory.
template <class T> struct Stretch {
    static constexpr int PER_LANE = sizeof(T) <= 8 ? 8 : 4, LEN = 32 * PER_LANE;
    // With the gaps, lanes that sum rows of 8, 16 or 32 entries use different banks.
    T products[LEN + PER_LANE];

    __device__ T& operator[](int i) { return products[i + (i >> 5)]; }

    // The sum of each lane's range. A long one takes the whole warp.
    __device__ T sum(int start, int end) {
        const int lane = threadIdx.x % 32;
        const bool is_long = end - start > 40;
        T own{};
#pragma unroll 4
        for (int i = is_long ? end : start; i < end; i++) own = own + (*this)[i];
        for (u32 waiting = __ballot_sync(~0u, is_long); waiting; waiting &= waiting - 1) {
            const int owner = __ffs(waiting) - 1, its_end = shuffle(end, owner);
            T share{};
#pragma unroll 1
            for (int i = shuffle(start, owner) + lane; i < its_end; i += 32) share = share + (*this)[i];
            share = warp_sum(share);
            if (lane == owner) own = share;
        }
        return own;
    }
};

// B and C are vectors, and a warp takes a part. It forms a stretch of products at a time, in coalesced loads, and each
// lane sums those of one row in a window of 32.
template <class A, class B, class T, class J>
__global__ void __launch_bounds__(THREADS, RESIDENT_BLOCKS)
    vector_rows(SparsePtr<A> a, const B* x, T* y, Coefficient<T> alpha, Coefficient<T> beta, i64 flags, Cuts<T> cuts,
                const i64* kept, PatternFaults faults) {
    constexpr int PER_LANE = Stretch<T>::PER_LANE, LEN = Stretch<T>::LEN;
    __shared__ Stretch<T> stretches[THREADS / 32];
    Stretch<T>& stretch = stretches[warp_in_block()];
    const int lane = threadIdx.x % 32;
    typedef typename Unsigned<sizeof(J)>::Type Index;
    const Index last_column = a.template last_column<J>();
    x = held(x - a.columns.base);
    for (i64 number = warp_index(); number < cuts.parts; number += warp_count()) {
        const Part part = Part::find(a, number, cuts.share, cuts.parts, kept);
        const int rows = part.rows(), entries = part.entries();
        bool met_fault = !part.is_sound;
        int window = 0, start = 0, end = part.end_of(a, lane, met_fault),
            next_end = part.end_of(a, lane + 32, met_fault);
        const int before = shuffle(end, lane - 1);
        if (lane > 0) start = before;
        T sum{}, first_sum{};
        // Stretches start where cache lines do.
        for (int low = -(int)(part.from.position & 31); window <= rows; low += LEN) {
            const J* columns = held((const J*)a.columns.start + (part.from.position + low + lane));
            const A* values = held(a.values + (part.from.position + low + lane));
            J indices[PER_LANE];
            A weights[PER_LANE] = {};
#pragma unroll
            for (int k = 0; k < PER_LANE; k++) {
                indices[k] = (J)a.columns.base;
                if ((u32)(low + lane + 32 * k) < (u32)entries)
                    indices[k] = read_once(columns + 32 * k), weights[k] = read_once(values + 32 * k);
            }
            // The last stretch may still be in use. This also does the work of `issue_loads`.
            __syncwarp();
            B factors[PER_LANE];
#pragma unroll
            for (int k = 0; k < PER_LANE; k++) {
                if ((Index)indices[k] - (Index)a.columns.base <= last_column) factors[k] = x[indices[k]];
                else factors[k] = {}, weights[k] = {}, met_fault = true;
            }
#pragma unroll
            for (int k = 0; k < PER_LANE; k++)
                stretch.products[33 * k + lane] =
                    times(operand<T>(weights[k], flags & CONJUGATE_A), operand<T>(factors[k], flags & CONJUGATE_B));
            __syncwarp();
            while (window <= rows) {
                sum = sum + stretch.sum(max(start - low, 0), min(end - low, LEN));
                const int window_end = shuffle(end, 31), row = window + lane;
                if (window_end - low > LEN) break;
                if (row == 0) first_sum = sum;
                if (row < rows && !(row == 0 && part.from.cuts))
                    update(y[part.from.row + row], alpha.get(), sum, beta.get());
                window += 32, end = next_end, next_end = part.end_of(a, row + 64, met_fault);
                if (window <= rows) sum = {};
                const int before = shuffle(end, lane - 1);
                start = lane > 0 ? before : window_end;
            }
        }
        sum = shuffle(sum, rows);
#pragma unroll 1
        for (int is_last = 0; is_last < 2; is_last++) {
            const i64 cut = is_last ? part.to.row : part.from.row;
            T whole = is_last ? sum : first_sum;
            if ((is_last ? part.to.cuts : part.ends_cut_row()) && cuts.join(a, 0, number, part, cut, 1, whole) &&
                lane == 0)
                update(y[cut], alpha.get(), whole, beta.get());
        }
        if (__any_sync(~0u, met_fault)) part.report(a, faults);
    }
}

// Keeps the row at which each part starts, for `vector_rows`.
template <int = 0> __global__ void find_parts(SparsePtr<char> a, i64 share, i64 parts, i64* rows) {
    for (i64 number = warp_index(); number < parts; number += warp_count())
        if (const Part part = Part::find(a, number, share, parts); threadIdx.x % 32 == 0) rows[number] = part.from.row;
}

// The most entries, and the most rows, in a block's part; `TILE` in src/ops/product/cuda/rows.rs.
constexpr int TILE = 1024;

// A block reads a part into shared memory. A group of `lanes` threads then takes a row, and each thread N adjacent
// columns of B. The entries are also dealt out evenly among the groups, who sum the later pieces of long rows.
template <class A, class B, class T, class J, int N, bool BATCHED>
__global__ void __launch_bounds__(THREADS, RESIDENT_BLOCKS)
    matrix_rows(SparsePtr<A> matrices, MatBatch<const B> b, MatBatch<T> c, i64 batches, Coefficient<T> alpha_,
                Coefficient<T> beta_, i64 flags, Sheets<BATCHED> sheets, Cuts<Pack<T, N>> cuts, PatternFaults faults) {
    typedef Pack<T, N> Sums;
    __shared__ Part shared_part;
    // Counted from zero. A bad one is -1.
    __shared__ J columns[TILE];
    __shared__ T weights[TILE];
    __shared__ int ends[TILE];
    __shared__ Sums pieces[THREADS], cut_sums[2][32];
    const i64 width = c.matrix.cols;
    const int lanes = 1 << sheets.lane_bits, lane = threadIdx.x & (lanes - 1);
    const int warp = warp_in_block(), groups = THREADS >> sheets.lane_bits, group = threadIdx.x >> sheets.lane_bits;
    for (i64 sheet = blockIdx.y; sheet < batches * sheets.per_batch; sheet += gridDim.y) {
        const i64 batch = sheets.batch(sheet), column = (sheets.first_lane(sheet) + lane) * N;
        const SparsePtr<A> a = matrices.batch(batch);
        const B* source = held(&b(batch, 0, column < width ? column : 0));
        const auto sum_entries = [&](int i, int end) {
            constexpr int AT_ONCE = 4;
            Sums sums = {};
#pragma unroll 1
            for (; i < end; i += AT_ONCE) {
                Pack<B, N> factors[AT_ONCE] = {};
#pragma unroll
                for (int k = 0; k < AT_ONCE; k++)
                    if (i + k < end && columns[i + k] >= 0)
                        factors[k] = load<N>(source + columns[i + k] * b.matrix.row_stride);
#pragma unroll
                for (int k = 0; k < AT_ONCE; k++)
                    if (i + k < end) add_product(sums, weights[i + k], factors[k], flags);
            }
            return sums;
        };
        const auto write = [&](i64 row, const Sums& sums) {
            if (column < width)
                update(&c(batch, row, column), c.matrix.col_stride, width - column, alpha_.get(), sums, beta_.get());
        };
        for (i64 number = blockIdx.x; number < cuts.parts; number += gridDim.x) {
            // The last part may still be in use.
            __syncthreads();
            if (warp == 0) {
                const Part found = Part::find(a, number, cuts.share, cuts.parts);
                if (threadIdx.x == 0) shared_part = found;
            }
            __syncthreads();
            const Part& part = shared_part;
            const int rows = part.rows(), entries = part.entries();
            J indices[TILE / THREADS] = {};
            A values[TILE / THREADS] = {};
#pragma unroll
            for (int k = 0; k < TILE / THREADS; k++) {
                const i64 position = part.from.position + k * THREADS + threadIdx.x;
                if (k * THREADS + threadIdx.x < entries)
                    indices[k] = read_once((const J*)a.columns.start + position),
                    values[k] = read_once(a.values + position);
            }
            bool met_fault = !part.is_sound;
            for (int i = threadIdx.x; i <= rows; i += THREADS) ends[i] = part.end_of(a, i, met_fault);
#pragma unroll
            for (int k = 0; k < TILE / THREADS; k++) {
                const int i = k * THREADS + threadIdx.x;
                if (i >= entries) continue;
                const bool is_good = a.has_column(indices[k] - a.columns.base);
                columns[i] = is_good ? (J)(indices[k] - a.columns.base) : -1;
                weights[i] = is_good ? operand<T>(values[k], flags & CONJUGATE_A) : T{};
                met_fault |= !is_good;
            }
            if (__any_sync(~0u, met_fault)) part.report(a, faults);
            __syncthreads();

            const int piece = max((entries + groups - 1) / groups, 8), own = group * piece;
            if (own < entries) {
                int row = 0;
                for (int high = rows; row < high;) {
                    const int middle = (row + high) / 2;
                    if (ends[middle] <= own) row = middle + 1;
                    else high = middle;
                }
                const int start = row > 0 ? ends[row - 1] : 0, end = ends[row];
                if (start < own && end - start > piece) pieces[threadIdx.x] = sum_entries(own, min(own + piece, end));
            }
            __syncthreads();

            for (int row = group; row <= rows; row += groups) {
                const int start = row > 0 ? ends[row - 1] : 0, end = ends[row];
                const int helper = end - start > piece ? start / piece + 1 : groups;
                Sums sums = sum_entries(start, min(helper * piece, end));
#pragma unroll 1
                for (int i = helper; i * piece < end; i++) sums = sums + pieces[i * lanes + lane];
                if (row == rows || (row == 0 && part.from.cuts)) cut_sums[row == rows][lane] = sums;
                else write(part.from.row + row, sums);
            }
            if (!part.from.cuts && !part.to.cuts) continue;
            __syncthreads();
            if (warp == 1 ? part.to.cuts : warp == 0 && part.ends_cut_row()) {
                const i64 cut = warp ? part.to.row : part.from.row;
                Sums whole = cut_sums[warp][lane];
                if (cuts.join(a, sheet, number, part, cut, lanes, whole) && threadIdx.x % 32 < lanes) write(cut, whole);
            }
        }
    }
}
