// C = alpha * A * B + beta * D, of CSR or BSR. A term that the call lacks has patterns without offsets.
#include "primitives/unite.cuh"

// As in src/ops/spgemm/cuda.rs. The patterns were checked under these numbers.
enum { OF_A, OF_B, OF_D, OF_C };

struct ProductPatterns {
    DevicePattern a, b, d;
    // How many threads share a row of B.
    i64 lanes;

    __device__ i64 bound(i64 row, int thread, int threads) const {
        i64 sum = thread == 0 ? d.end(row) - d.start(row) : 0;
        for (i64 left = a.start(row) + thread, end = a.end(row); left < end; left += threads)
            sum += b.end(a.indices[left]) - b.start(a.indices[left]);
        return sum;
    }

    template <class F> __device__ void each(i64 row, int thread, int threads, F visit) const {
        const int bits = __ffs(lanes) - 1;
        for (i64 left = a.start(row) + (thread >> bits), end = a.end(row); left < end; left += threads >> bits) {
            const i64 inner = a.indices[left], stop = b.end(inner);
            for (i64 right = b.start(inner) + (thread & (lanes - 1)); right < stop; right += lanes)
                visit(b.indices[right]);
        }
        for (i64 position = d.start(row) + thread, end = d.end(row); position < end; position += threads)
            visit(d.indices[position]);
    }
};

// A row of C is as long as any row of B that it takes, if those repeat no index.
template <int = 0> __global__ void least_lengths(ProductPatterns of, IndexPtr lengths, Verdict verdict) {
    if (verdict.is_refused()) return;
    for (i64 row = thread_index(); row < of.a.rows; row += thread_count()) {
        i64 longest = 0;
        for (i64 left = of.a.start(row); left < of.a.end(row) && !verdict.is_disordered(OF_B); left++)
            longest = max(longest, of.b.end(of.a.indices[left]) - of.b.start(of.a.indices[left]));
        lengths.set(row, longest);
    }
}

template <class T> struct ProductValues {
    const T *a, *b, *d;
    T* c;
    Coefficient<T> alpha, beta;
};

template <class T> struct ResultRow {
    const Group& group;
    const DevicePattern& c;
    T* values;
    i64 area, start, end;
    bool is_sorted;

    // Calls `add(sum, position, element)` on the values of a row of `term` that have a place here.
    template <class F> __device__ void for_each_value(const DevicePattern& term, i64 row, F add) const {
        group.sync();
        for (i64 n = term.start(row) * area + group.lane, stop = term.end(row) * area; n < stop; n += group.lanes) {
            const i64 position = area == 1 ? n : n / area, column = term.indices[position];
            i64 place = is_sorted ? c.find(start, end, column) : end - 1;
            while (place >= start && c.indices[place] != column) place--;
            if (place >= start) add(values[n + (place - position) * area], position, n - position * area);
        }
    }
};

// A group takes a row of C, and its terms in stored order. A term outside C's pattern is left out. The lanes share a
// row of B or D, and so need its columns to differ: if some row's do not rise, each thread takes rows of C alone.
template <class T>
__global__ void multiply(ProductPatterns of, DevicePattern c, ProductValues<T> values, DeviceBlock block, i64 lanes,
                         Verdict verdict) {
    if (verdict.is_refused()) return;
    const Group group(verdict.is_disordered(OF_B) || verdict.is_disordered(OF_D) ? 1 : lanes);
    const T alpha = values.alpha.get(), beta = values.beta.get();
    const i64 area = block.area(), dim = block.height;
    for (i64 row = group.index(); row < c.rows; row += group.count()) {
        const i64 start = c.start(row), end = c.end(row);
        const bool is_sorted = !verdict.is_disordered(OF_C) || c.is_sorted(row);
        const ResultRow<T> result = {group, c, values.c, area, start, end, is_sorted};
        for (i64 n = start * area + group.lane; n < end * area; n += group.lanes) values.c[n] = T{};
        for (i64 left = of.a.start(row); left < of.a.end(row) && !(alpha == T{}); left++)
            result.for_each_value(of.b, of.a.indices[left], [&](T& sum, i64 right, i64 element) {
                if (area == 1) return void(sum = times_plus(times(alpha, values.a[left]), values.b[right], sum));
                // A block stored by columns is its transpose stored by rows.
                const T *first = values.a + left * area, *second = values.b + right * area;
                const T *line = block.col_stride == 1 ? first : second,
                        *column = block.col_stride == 1 ? second : first;
                T inner{};
                for (i64 k = 0, i = element / dim, j = element - i * dim; k < dim; k++)
                    inner = times_plus(line[i * dim + k], column[k * dim + j], inner);
                sum = times_plus(alpha, inner, sum);
            });
        if (beta == T{}) continue;
        result.for_each_value(of.d, row, [&](T& sum, i64 position, i64 element) {
            sum = times_plus(beta, values.d[position * area + element], sum);
        });
    }
}
