// The sweeps of the iterative solve and of the iterative ILU0; see src/ops/triangular/iterate/.
#include "triangular/eliminate.cuh"

// As in src/ops/triangular/iterate/cuda.rs. It starts as zeros.
struct SweepFindings {
    u64 norms[2], is_not_finite;
    // The complement of the lowest row whose zero pivot another needed.
    u64 zero_pivot;
    u64 tickets;
};

// Magnitudes are ordered as these bits are, with NaN above all.
template <class T> __device__ inline u64 norm_bits(T value) { return bit_cast<u64>(fabs((f64)magnitude(value))); }

template <class T, class P>
__global__ void find_zero_pivot(DeviceTrianglePtr<P> a, const T* values, PivotCells* pivots) {
    for (i64 slot = thread_index(); slot < a.row_count; slot += thread_count())
        if (const TriangleRow<P> row(a, slot); row.has_diagonal && values[row.diagonal()] == T{})
            atomicMin(&pivots->zero, (u64)row.number);
}

// Writes the iterate that follows `from`. The first norm is that of the residual at `from`.
template <class T, class P>
__global__ void jacobi(DeviceTrianglePtr<P> a, const T* values, i64 conjugated, i64 divides, Coefficient<T> alpha,
                       const T* x, const T* from, T* to, SweepFindings* findings) {
    u64 residual = 0;
    for (i64 bundle = thread_index() / 32; bundle < a.bundle_count; bundle += thread_count() / 32)
        for_each_row(a, bundle, [&](const Group& group, const TriangleRow<P>& row) {
            T sum = group.lane == 0 ? times(alpha.get(), x[row.number]) : T{};
            for (i64 entry = row.start + group.lane; entry < row.end; entry += group.lanes)
                sum = times_plus(-conjugate_if(conjugated, values[row.position(entry)]), from[row.column(entry)], sum);
            sum = group.sum(sum);
            if (group.lane > 0) return;
            const T pivot = divides ? conjugate_if(conjugated, values[row.diagonal()]) : T{}, old = from[row.number];
            const T next = to[row.number] = divides ? over(sum, pivot) : sum;
            residual = max(residual, norm_bits(divides && !(next == old) ? times(pivot, next - old) : next - old));
        });
    raise_to(findings->norms, residual);
}

template <class T> __global__ void largest_value(DevicePattern a, const T* values, SweepFindings* findings) {
    u64 largest = 0;
    for (i64 i = a.first() + thread_index(); i < a.last(); i += thread_count())
        largest = max(largest, norm_bits(values[i]));
    raise_to(findings->norms, largest);
}

template <class T> __global__ void copy_entries(DevicePattern a, const T* from, T* to) {
    for (i64 i = a.first() + thread_index(); i < a.last(); i += thread_count()) to[i] = from[i];
}

template <class R> __device__ inline bool is_finite(R a) { return isfinite(a); }
template <class R> __device__ inline bool is_finite(Complex<R> a) { return isfinite(a.re) && isfinite(a.im); }

// Eliminates each row of `matrix` afresh. Without `states` it uses the upper rows of `old`. With them a warp takes a
// row, and waits for the new ones, which gives the exact factors at once. The norms are the correction's and the
// residual's.
template <class T>
__global__ void __launch_bounds__(256) sweep_ilu(DevicePattern a, const i32* diagonals, const T* matrix, const T* old,
                                                 T* to, i64 lanes, i32* states, SweepFindings* findings) {
    const Group group(lanes);
    const T* const uppers = states ? to : old;
    u64 correction = 0, residual = 0;
    const auto eliminate_row = [&](i64 row) {
        const i64 start = a.start(row), diagonal = diagonals[row], end = a.end(row);
        for (i64 position = start + group.lane; position < end; position += group.lanes)
            to[position] = matrix[position];
        group.sync();
        for (i64 position = start; position < diagonal; position++) {
            const i64 earlier = a.indices[position];
            if (states && earlier < row) {
                while (is_unfinished(state_in(states + earlier))) back_off();
                __threadfence();
            }
            if (!(uppers[diagonals[earlier]] == T{})) {
                eliminate_entry(group, a, to, {position, end}, uppers, {diagonals[earlier], a.end(earlier)});
            } else if (group.lane == 0) {
                atomicMax(&findings->zero_pivot, ~(u64)earlier);
                residual = max(residual, norm_bits(to[position])), to[position] = T{};
            }
        }
        group.sync();
        for (i64 position = start + group.lane; position < end; position += group.lanes) {
            const T change = to[position] - old[position];
            correction = max(correction, norm_bits(change));
            residual =
                max(residual,
                    norm_bits(position < diagonal ? times(uppers[diagonals[a.indices[position]]], change) : change));
            if (!is_finite(to[position])) findings->is_not_finite = 1;
        }
        if (states) finish(group, states + row, NO_PIVOT);
    };
    if (states) for_each_ticket(&findings->tickets, a.rows, eliminate_row);
    else
        for (i64 row = group.index(); row < a.rows; row += group.count()) eliminate_row(row);
    raise_to(findings->norms, correction), raise_to(findings->norms + 1, residual);
}
