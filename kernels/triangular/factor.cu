// ILU0 and IC0, of CSR and BSR, by the steps of src/ops/triangular/factor/. A group takes a row.
#include "triangular/eliminate.cuh"

// As in src/ops/triangular/factor/cuda.rs. Of the two limits of a boost, the one that is not in use is zero.
template <class T> struct DeviceFactors {
    DeviceTrianglePtr<i32> lower;
    DevicePattern pattern;
    T* values;
    DeviceBlock block;
    f64 tolerance;
    i64 ignores_unused, boosts;
    Coefficient<f32> single_limit;
    Coefficient<f64> double_limit;
    Coefficient<T> boost;
    u64* tickets;
    // By slot.
    i32* states;
    PivotCells* pivots;

    __device__ bool would_boost(T pivot) const {
        return boosts && magnitude(pivot) <= single_limit.get() + double_limit.get();
    }
    __device__ void note_zero(i64 row) const { atomicMin(&pivots->zero, (u64)row); }
    __device__ void note_singular(i64 row) const { atomicMin(&pivots->singular, (u64)row); }
    __device__ T& operator()(i64 position, i64 i, i64 j) const { return values[block.at(position, i, j)]; }
};

typedef TriangleRow<i32> Row;

// Notes which rows some later row is eliminated with.
template <int = 0> __global__ void mark_used(DeviceTrianglePtr<i32> lower, i32* states) {
    for (i64 entry = thread_index(); entry < lower.starts[lower.row_count]; entry += thread_count())
        states[lower.sources[entry]] = UNFINISHED_AND_USED;
}

// Each method has `entry`, which takes one whose row has a pivot or else `lacks_pivot`, and `diagonal`, which says
// whether later rows can divide by it.
template <class T> struct Lu {
    const DeviceFactors<T>& f;
    const Group& group;
    const Row& row;
    const Sources<i32>& sources;

    __device__ void lacks_pivot(i64 earlier) const { f.note_zero(earlier); }

    __device__ void entry(i64 position, i64 earlier, i64 pivot) const {
        eliminate_entry(group, f.pattern, f.values, {position, f.pattern.end(row.number)}, f.values,
                        {pivot, f.pattern.end(earlier)});
    }

    __device__ bool diagonal(i64 position) const {
        T pivot = f.values[position];
        const bool is_used = state_in(f.states + row.slot) == UNFINISHED_AND_USED;
        group.sync();
        if (f.would_boost(pivot) && (!f.ignores_unused || is_used)) f.values[position] = pivot = f.boost.get();
        if (!f.boosts && magnitude(pivot) <= f.tolerance) f.note_singular(row.number);
        if (pivot == T{} && !f.ignores_unused) f.note_zero(row.number);
        return !(pivot == T{});
    }
};

template <class R> __device__ inline R real_part(R a) { return a; }
template <class R> __device__ inline R real_part(Complex<R> a) { return a.re; }
template <class R> __device__ inline bool is_real(R) { return true; }
template <class R> __device__ inline bool is_real(Complex<R> a) { return a.im == 0; }

// The square root of the magnitude.
template <class R> __device__ inline R pivot_from(R square) { return sqrt(fabs(square)); }
template <class R> __device__ inline Complex<R> pivot_from(Complex<R> square) {
    const R size = magnitude(square), step = size > 1 ? 0.5f : 0x1p32f;
    if (is_real(square) || (size >= Limits<R>::least && size <= Limits<R>::most)) return {sqrt(size), 0};
    return {sqrt(magnitude(scaled(scaled(square, step), step))) / step, 0};
}

// Each lane has one of a run of the row's entries. It adds up that entry's terms in order, as far as they are known.
template <class T> struct Cholesky {
    const DeviceFactors<T>& f;
    const Group& group;
    const Row& row;
    const Sources<i32>& sources;
    // The lane's entry, what is left of the row that it names, and the next position in this row.
    i64 own = -1, ours = 0;
    Span theirs = {};
    T sum{};

    __device__ void lacks_pivot(i64) const {}

    // The first position from `start` on whose column is at least `column`. It is seldom far.
    __device__ i64 skip(i64 start, i64 end, i64 column) const {
        const IndexPtr& indices = f.pattern.indices;
        for (const i64 near = min(start + 4, end); start < near; start++)
            if (indices[start] >= column) return start;
        return indices.lower_bound(start, end, column);
    }

    __device__ void entry(i64 position, i64, i64 pivot) {
        const i64 wanted = row.start + ((position - row.anchor) & -(i64)group.lanes) + group.lane;
        if (wanted != own && wanted < min(sources.ready, row.end)) {
            own = wanted, ours = row.anchor, sum = T{};
            theirs = {f.pattern.start(row.column(own)), state_in(f.states + f.lower.sources[own])};
        }
        while (wanted == own && ours < position && theirs.start < theirs.end) {
            const i64 left = f.pattern.indices[ours], right = f.pattern.indices[theirs.start];
            if (left < right) ours = skip(ours + 1, position, right);
            else if (right < left) theirs.start = skip(theirs.start + 1, theirs.end, left);
            else sum = times_plus(f.values[ours++], conjugate(f.values[theirs.start++]), sum);
        }
        if (row.position(wanted) == position)
            f.values[position] = times_reciprocal(f.values[position] - sum, f.values[pivot]);
        group.sync();
    }

    __device__ bool diagonal(i64 position) const {
        T squares{};
        for (i64 own = row.anchor; own < position; own++)
            squares = times_plus(f.values[own], conjugate(f.values[own]), squares);
        const T square = f.values[position] - squares;
        group.sync();
        f.values[position] = pivot_from(square);
        if (real_part(square) <= f.tolerance * f.tolerance && is_real(square)) f.note_singular(row.number);
        if (square == T{}) f.note_zero(row.number);
        return !(square == T{});
    }
};

template <class T> struct BlockLu {
    const DeviceFactors<T>& f;
    const Group& group;
    const Row& row;
    const Sources<i32>& sources;

    __device__ void lacks_pivot(i64) const {}

    // Eliminates value (i, k) of a block with row k of the block `pivots`.
    __device__ void clear(i64 position, i64 pivots, i64 i, i64 k) const {
        const T factor = f(position, i, k) = over(f(position, i, k), f(pivots, k, k));
        for (i64 j = k + 1; j < f.block.height; j++)
            f(position, i, j) = times_plus(-factor, f(pivots, k, j), f(position, i, j));
    }

    __device__ void entry(i64 position, i64 earlier, i64 pivot) const {
        const i64 dim = f.block.height, area = f.block.area();
        for (i64 i = group.lane; i < dim; i += group.lanes)
            for (i64 k = 0; k < dim; k++) clear(position, pivot, i, k);
        group.sync();
        const Matches matches = {
            f.pattern, {position + 1, f.pattern.end(row.number)}, {pivot + 1, f.pattern.end(earlier)}};
        for (i64 n = group.lane; n < matches.candidates() * area; n += group.lanes) {
            const auto [target, upper] = matches[n / area];
            if (target < 0) continue;
            const i64 i = n % area / dim, j = n % dim;
            T sum{};
            for (i64 k = 0; k < dim; k++) sum = times_plus(f(position, i, k), f(upper, k, j), sum);
            f(target, i, j) = f(target, i, j) - sum;
        }
        group.sync();
    }

    __device__ bool diagonal(i64 position) const {
        const i64 dim = f.block.height;
        bool is_regular = true;
        for (i64 k = 0; k < dim; k++) {
            if (group.lane == 0 && f.would_boost(f(position, k, k))) f(position, k, k) = f.boost.get();
            group.sync();
            if (f(position, k, k) == T{}) f.note_zero(row.number), is_regular = false;
            else
                for (i64 i = k + 1 + group.lane; i < dim; i += group.lanes) clear(position, position, i, k);
            group.sync();
        }
        for (i64 n = (position + 1) * dim + group.lane; n < f.pattern.end(row.number) * dim; n += group.lanes)
            for (i64 i = 1, upper = n / dim, j = n % dim; i < dim; i++)
                for (i64 k = 0; k < i; k++)
                    f(upper, i, j) = times_plus(-f(position, i, k), f(upper, k, j), f(upper, i, j));
        return is_regular;
    }
};

template <class T> struct BlockCholesky {
    const DeviceFactors<T>& f;
    const Group& group;
    const Row& row;
    const Sources<i32>& sources;

    __device__ void lacks_pivot(i64) const {}

    // What is left of value (i, j) of a block after its products with row j of the block row that ends at `pivot`.
    __device__ T remainder(i64 position, i64 their_start, i64 pivot, i64 i, i64 j) const {
        const Matches matches = {f.pattern, {row.anchor, position}, {their_start, pivot}};
        T sum{};
        const auto add = [&](i64 ours, i64 theirs, i64 len) {
            for (i64 k = 0; k < len; k++) sum = times_plus(f(ours, i, k), conjugate(f(theirs, j, k)), sum);
        };
        for (i64 candidate = 0; candidate < matches.candidates(); candidate++)
            if (const auto [ours, theirs] = matches[candidate]; ours >= 0) add(ours, theirs, f.block.height);
        add(position, pivot, j);
        return f(position, i, j) - sum;
    }

    __device__ void entry(i64 position, i64 earlier, i64 pivot) const {
        for (i64 i = group.lane; i < f.block.height; i += group.lanes)
            for (i64 j = 0; j < f.block.height; j++)
                f(position, i, j) =
                    times_reciprocal(remainder(position, f.pattern.start(earlier), pivot, i, j), f(pivot, j, j));
        group.sync();
    }

    __device__ bool diagonal(i64 position) const {
        bool is_regular = true;
        for (i64 j = 0; j < f.block.height; j++) {
            const T rest = remainder(position, row.anchor, position, j, j), pivot = pivot_from(rest);
            group.sync();
            f(position, j, j) = pivot;
            if (rest == T{}) f.note_zero(row.number), is_regular = false;
            else
                for (i64 i = j + 1 + group.lane; i < f.block.height; i += group.lanes)
                    f(position, i, j) = times_reciprocal(remainder(position, row.anchor, position, i, j), pivot);
            group.sync();
        }
        return is_regular;
    }
};

template <template <class> class Method, class T> __global__ void __launch_bounds__(256) factorise(DeviceFactors<T> f) {
    for_each_ticket(f.tickets, f.lower.bundle_count, [&](i64 bundle) {
        for_each_row(f.lower, bundle, [&](const Group& group, const Row& row) {
            Sources<i32> sources = {group, row, f.states};
            Method<T> method = {f, group, row, sources};
            for (i64 entry = row.start; entry < row.end; entry++) {
                const i64 earlier = row.column(entry), pivot = sources.state_of(entry);
                if (pivot >= 0) method.entry(row.position(entry), earlier, pivot);
                else method.lacks_pivot(earlier);
            }
            finish(group, f.states + row.slot,
                   row.has_diagonal && method.diagonal(row.diagonal()) ? row.diagonal() : NO_PIVOT);
        });
    });
}
