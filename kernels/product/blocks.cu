// Products of BSR matrices, and of plain, blocked and sliced ELL. In those, an index below the base is padding, and so
// is one beyond the last column if its values are zero.
#include "product/operands.cuh"

// The blocks of a row are at `start`, `start + step` and so on, up to `end`.
struct Span {
    i64 start, end, step;
};

// Whether a slot whose column is outside the matrix is padding, to judge by some of its values.
template <class A, int N>
__device__ inline bool is_padding(const SparsePtr<A>& a, i64 flags, i64 column, const Pack<A, N>& values) {
    bool is_zero = true;
#pragma unroll
    for (int k = 0; k < N; k++) is_zero &= widen(values.at[k]) == widen(A{});
    return (a.layout == SLOTS || a.layout == SLICES) && !(flags & UNPADDED) && (column < 0 || is_zero);
}

// The slots of a row of ELL, sliced or not. After a bad offset it gives those of the whole slice.
template <class A> __device__ inline Span slots_of(const SparsePtr<A>& a, i64 row) {
    if (a.layout == SLOTS) return {row, a.nnz, a.rows};
    const i64 slice = row / a.slice_size, start = a.row_data[slice], end = a.row_data[slice + 1];
    return {a.has_entries(start, end) ? min(start + (row - slice * a.slice_size), end) : start, end, a.slice_size};
}

// Reports the offsets of a row that lies in the matrix and has a bad span.
template <class A>
__device__ inline void report_offsets(const SparsePtr<A>& a, i64 row, Span bad, const PatternFaults& faults) {
    const i64 base = a.columns.base, at = row / a.slice_size;
    if (a.row_data.check(at, 0, a.nnz + 1, faults.row_data))
        faults.row_data.report(at + (a.layout != STARTS), bad.end + base, bad.start + base, a.nnz + 1 - bad.start);
}

// The shape of the blocks, and the block rows to compute; as in src/ops/product/cuda/blocks.rs.
struct BlockRows {
    i64 height, width, row_stride, col_stride;
    const i32 *ends, *mask;
    i64 mask_len;

    template <class A> __device__ i64 count(const SparsePtr<A>& a) const { return mask ? mask_len : a.rows; }
    template <class A> __device__ i64 row(const SparsePtr<A>& a, i64 i) const {
        return mask ? mask[i] - a.columns.base : i;
    }
    template <class A> __device__ Span span(const SparsePtr<A>& a, i64 row) const {
        if (a.layout == SLOTS || a.layout == SLICES) return slots_of(a, row);
        return {a.row_data[row], a.layout == STARTS ? ends[row] - a.columns.base : a.row_data[row + 1], 1};
    }
    // Reports the `i`th row that is computed, which is outside the matrix or has a bad offset.
    template <class A> __device__ void report_row(const SparsePtr<A>& a, i64 i, const PatternFaults& faults) const {
        const i64 base = a.columns.base, at = row(a, i);
        if (!a.has_row(at)) faults.mask.report(i, at + base, base, a.rows);
        else report_offsets(a, at, span(a, at), faults);
    }
    // Reports the first bad index of a row.
    template <class A>
    __device__ void report_index(const SparsePtr<A>& a, i64 row, i64 flags, const PatternFaults& faults) const {
        const Span all = span(a, row);
#pragma unroll 1
        for (i64 position = all.start; position < all.end; position += all.step) {
            const i64 column = a.columns[position];
#pragma unroll 1
            for (i64 k = 0; k < height * width && !a.has_column(column); k++)
                if (!is_padding(a, flags, column, load<1>(a.values + position * height * width + k)))
                    return faults.columns.report(position, column + a.columns.base, a.columns.base, a.cols);
        }
    }
    template <class A> __device__ SparsePtr<A> batch(const SparsePtr<A>& matrices, i64 batch) const {
        SparsePtr<A> a = matrices.batch(batch);
        a.values = matrices.values + batch * matrices.entries_stride * height * width;
        return a;
    }
};

// How threads share a block row; `Teams` in src/ops/product/cuda/blocks.rs. It has `slices` sets of `lanes` threads,
// a thread for each row of its blocks. The sets take its loads in turn, so with one, each sum is in stored order.
struct Teams {
    u32 lanes, slices;
    // From one of a thread's loads to its next.
    u32 blocks_on, columns_on;
    // Whether adjacent threads take adjacent columns of C, and not adjacent rows, whose slots in ELL are together.
    u32 along_columns;
};

// A thread sums COLUMNS elements of one row of C, and loads N adjacent columns of a block at once. With SINGLE, blocks
// have one element.
template <class A, class B, class T, class J, int N, int COLUMNS, bool SINGLE>
__global__ void __launch_bounds__(THREADS, COLUMNS > 1                ? 2
                                           : N == 1 && sizeof(T) <= 8 ? 5
                                                                      : 4)
    block_rows(SparsePtr<A> matrices, BlockRows blocks, MatBatch<const B> b, MatBatch<T> c, i64 batches,
               Coefficient<T> alpha, Coefficient<T> beta, i64 flags, Teams teams, PatternFaults faults) {
    constexpr int AT_ONCE = COLUMNS > 1 && sizeof(T) > 8 ? 2 : 4;
    if (SINGLE) blocks.height = blocks.width = 1, teams = {1, 1, 1, 0, teams.along_columns};
    if (N > 1) blocks.col_stride = b.matrix.row_stride = 1;
    const u32 side = (u32)blocks.width, team = teams.lanes * teams.slices;
    const i64 area = blocks.height * side, lines = blocks.count(matrices) * team;
    const i64 width = c.matrix.cols, spacing = COLUMNS == 1 ? 1 : (width + COLUMNS - 1) / COLUMNS;
    for (i64 batch = blockIdx.y; batch < batches; batch += gridDim.y) {
        const SparsePtr<A> a = blocks.batch(matrices, batch);
        for (i64 warp = warp_index(); 32 * warp < lines * spacing; warp += warp_count()) {
            const i64 thread = 32 * warp + threadIdx.x % 32;
            const bool along_columns = COLUMNS > 1 && teams.along_columns;
            const i64 quotient = COLUMNS == 1 ? 0 : thread / (along_columns ? spacing : lines);
            const i64 line = along_columns ? quotient : thread - quotient * lines;
            const i64 first = along_columns ? thread - quotient * spacing : quotient, selected = line / team;
            const u32 place = (u32)(line - selected * team), slice = place / teams.lanes,
                      i = place - slice * teams.lanes;
            const bool has_work = thread < lines * spacing && i < blocks.height;
            const i64 row = has_work ? blocks.row(a, selected) : 0;
            const bool active = has_work && a.has_row(row);
            Span span = active && !(alpha.get() == T{}) ? blocks.span(a, row) : Span{};
            if (active != has_work || !a.has_entries(span.start, span.end))
                blocks.report_row(a, selected, faults), span = {};
            bool met_fault = false;
            const A* values = held(a.values + i * blocks.row_stride);
            const B* sources[COLUMNS];
#pragma unroll
            for (int k = 0; k < COLUMNS; k++) sources[k] = held(&b(batch, 0, min(first + k * spacing, width - 1)));
            Pack<T, COLUMNS> sums = {};
            u32 j = slice * N % side;
            for (i64 position = span.start + slice * N / side * span.step; __any_sync(~0u, position < span.end);) {
                J columns[AT_ONCE];
                u32 offsets[AT_ONCE];
                bool counts[AT_ONCE];
                Pack<A, N> weights[AT_ONCE] = {};
#pragma unroll
                for (int u = 0; u < AT_ONCE; u++) {
                    columns[u] = -1, offsets[u] = j, counts[u] = position < span.end;
                    if (counts[u]) {
                        columns[u] = ((const J*)a.columns.start)[position];
                        weights[u] = load<N>(values + position * area + j * blocks.col_stride);
                    }
                    position += teams.blocks_on * span.step, j += teams.columns_on;
                    if (j >= side) position += span.step, j -= side;
                }
                issue_loads();
                Pack<B, N> factors[AT_ONCE][COLUMNS] = {};
#pragma unroll
                for (int u = 0; u < AT_ONCE; u++) {
                    const i64 column = (i64)columns[u] - a.columns.base;
                    met_fault |= counts[u] && !a.has_column(column) && !is_padding(a, flags, column, weights[u]);
                    counts[u] = a.has_column(column);
#pragma unroll
                    for (int k = 0; k < COLUMNS; k++)
                        if (counts[u])
                            factors[u][k] = load<N>(sources[k] + (column * side + offsets[u]) * b.matrix.row_stride);
                }
                issue_loads();
#pragma unroll
                for (int u = 0; u < AT_ONCE; u++) {
#pragma unroll
                    for (int k = 0; k < COLUMNS * N; k++) {
                        if (counts[u])
                            sums.at[k / N] = times_plus(operand<T>(factors[u][k / N].at[k % N], flags & CONJUGATE_B),
                                                        convert<T>(weights[u].at[k % N]), sums.at[k / N]);
                    }
                }
            }
            if (met_fault) blocks.report_index(a, row, flags, faults);
            if (teams.slices > 1) sums = warp_sum(sums, team, teams.lanes);
#pragma unroll
            for (int k = 0; k < COLUMNS; k++) {
                if (active && slice == 0 && first + k * spacing < width)
                    update(c(batch, row * blocks.height + i, first + k * spacing), alpha.get(), sums.at[k], beta.get());
            }
        }
    }
}

// Adds the product of a transposed ELL matrix, sliced or not, and a vector to C. A thread takes a stored row.
template <class A, class B, class T>
__global__ void __launch_bounds__(THREADS) add_slots(SparsePtr<A> a, MatBatch<const B> b, MatBatch<T> c,
                                                     Coefficient<T> alpha_, i64 flags, PatternFaults faults) {
    const T alpha = alpha_.get();
    if (alpha == T{}) return;
    for (i64 row = thread_index(); row < a.rows; row += thread_count()) {
        const T weight = times(alpha, convert<T>(b(0, row, 0)));
        Span span = slots_of(a, row);
        if (!a.has_entries(span.start, span.end)) report_offsets(a, row, span, faults), span = {};
        for (i64 position = span.start; position < span.end; position += span.step) {
            const i64 column = a.columns[position];
            if (a.has_column(column))
                atomic_add(&c(0, column, 0), times(weight, operand<T>(a.values[position], flags & CONJUGATE_A)));
            else if (column >= 0 && !is_padding(a, flags, column, load<1>(a.values + position)))
                a.columns.check(position, 0, a.cols, faults.columns);
        }
    }
}
