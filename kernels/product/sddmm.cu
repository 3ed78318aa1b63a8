// The entries of a sparse matrix, sampled from the product of two dense ones.
#include "product/parts.cuh"

// A warp takes 32 entries at a time. In each turn, its groups of `lanes` threads take adjacent entries and share their
// dot products, of which each thread loads N adjacent elements at once. The dense matrices hold Ss, C holds Rs, and the
// scalars are Ks.
template <class S, class R, class K, int N>
__global__ void __launch_bounds__(THREADS)
    sample(SparsePtr<R> c, MatBatch<const S> left, MatBatch<const S> right, Coefficient<K> alpha_, Coefficient<K> beta_,
           i64 lanes_, i64 share, i64 parts, PatternFaults faults) {
    typedef decltype(widen(S{})) T;
    typedef Pack<S, N> Packed;
    const T alpha = widen(alpha_.get()), beta = widen(beta_.get());
    const int lanes = (int)lanes_, thread = threadIdx.x % 32, leader = thread & -lanes, groups = 32 / lanes;
    const i64 first = (thread - leader) * N, used = alpha == T{} ? 0 : left.matrix.cols;
    const i64 left_step = N > 1 ? 1 : left.matrix.col_stride, right_step = N > 1 ? 1 : right.matrix.col_stride;
    for (i64 part = warp_index(); part < parts; part += warp_count()) {
        Walk<R> walk(c, part, share, parts);
        const int count = walk.part.entries();
        for (int done = 0; done < count; done += 32) {
            const int i = done + (thread - leader) * groups + leader / lanes;
            const i64 position = walk.part.from.position + min(i, count - 1);
            const i64 column = c.column(position), row = walk.row(c, min(i, count - 1));
            const bool is_inside = c.has_row(row) && c.has_column(column), present = i < count && is_inside;
            walk.met_fault |= !is_inside && !(c.layout == SLOTS && column < 0);
            const i64 own_left = present ? row * left.matrix.row_stride : 0,
                      own_right = present ? column * right.matrix.row_stride : 0;
            T own{};
            for (int turn = 0; turn < lanes && done + turn * groups < count; turn++) {
                const int owner = leader + turn;
                const S* x = left.matrix.values + shuffle(own_left, owner);
                const S* y = right.matrix.values + shuffle(own_right, owner);
                T sum{};
#pragma unroll 4
                for (i64 k = first; k < used; k += lanes * N) {
                    const Packed p = load<N>(x + k * left_step), q = load<N>(y + k * right_step);
#pragma unroll
                    for (int j = 0; j < N; j++) sum = times_plus(widen(p.at[j]), widen(q.at[j]), sum);
                }
                sum = warp_sum(sum, lanes);
                if (owner == thread) own = sum;
            }
            if (!present) continue;
            T value = beta == T{} ? T{} : widen(c.values[position]);
            update(value, alpha, own, beta);
            const_cast<R&>(c.values[position]) = convert<R>(value);
        }
        walk.finish(c, faults);
    }
}
