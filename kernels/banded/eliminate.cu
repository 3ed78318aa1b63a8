// Batches of banded systems. Each array has a column for each system.
#include "convert.cuh"
#include "divide.cuh"

// The diagonals from the lowest up, and then the right-hand sides, which may be stored over one of them.
template <class T> struct Bands {
    MatPtr<T> arrays[6];
};

template <class R> __device__ inline R pivot_size(R a) { return fabs(a); }
template <class R> __device__ inline R pivot_size(Complex<R> a) { return fabs(a.re) + fabs(a.im); }

// A thread eliminates a system of K diagonals on each side, by the steps of src/ops/banded/elimination.rs. The finished
// rows go to `upper` and over the right-hand side. Systems that have one matrix write the same values to one `upper`.
template <class T, int K, bool PIVOT> __global__ void eliminate(Bands<T> bands, MatPtr<T> upper) {
    constexpr int SIDE = 2 * K + 1, UPPER = PIVOT ? 2 * K : K;
    const MatPtr<T> x = bands.arrays[SIDE];
    const i64 m = x.rows;
    for (i64 system = thread_index(); system < x.cols; system += thread_count()) {
        const auto read = [&](i64 i) {
            Pack<T, SIDE + 1> row = {};
            if (i >= m) return row.at[K] = convert<T>(1), row;
#pragma unroll
            for (int a = 0; a <= SIDE; a++)
                if (a == SIDE || (i + a >= K && i + a < m + K)) row.at[a] = bands.arrays[a](i, system);
            return row;
        };
        Pack<T, SIDE + 1> rows[K + 1] = {}, next = read(0);
#pragma unroll
        for (int r = 0; r < K; r++) rows[r].at[r] = convert<T>(1);
        for (i64 i = 0; i < m + K; i++) {
            // The next row's loads overlap this row's divisions.
            rows[K] = next, next = read(i + 1);
#pragma unroll
            for (int r = 1; r <= K && PIVOT; r++) {
                const Pack<T, SIDE + 1> best = rows[0];
                if (pivot_size(rows[r].at[0]) > pivot_size(best.at[0])) rows[0] = rows[r], rows[r] = best;
            }
            const Pack<T, SIDE + 1> top = rows[0];
#pragma unroll
            for (int r = 0; r < K; r++) {
                const T *below = rows[r + 1].at, multiple = over(below[0], -top.at[0]);
#pragma unroll
                for (int a = 1; a < SIDE; a++)
                    rows[r].at[a - 1] = a <= UPPER ? times_plus(multiple, top.at[a], below[a]) : below[a];
                rows[r].at[2 * K] = T{};
                rows[r].at[SIDE] = times_plus(multiple, top.at[SIDE], below[SIDE]);
            }
            if (i < K) continue;
#pragma unroll
            for (int a = 0; a < UPPER; a++) upper((i - K) * UPPER + a, system) = over(top.at[a + 1], -top.at[0]);
            x(i - K, system) = over(top.at[SIDE], top.at[0]);
        }
        T known[UPPER + 1] = {};
#pragma unroll 4
        for (i64 i = m - 1; i >= 0; i--) {
            T sum = x(i, system);
#pragma unroll
            for (int a = UPPER - 1; a >= 0; a--)
                sum = times_plus(upper(i * UPPER + a, system), known[a], sum), known[a + 1] = known[a];
            x(i, system) = known[0] = sum;
        }
    }
}

// Without pivoting, a tridiagonal system is cut into segments, whose first and last unknowns form a smaller one.
// As in src/ops/banded/cuda.rs. The last segment has from 2 to one more than this many rows.
constexpr int SEGMENT = 16;

template <class T> struct Segment {
    const Bands<T>& bands;
    i64 number, system, first, len;

    __device__ Segment(const Bands<T>& bands, i64 segments, i64 n)
        : bands(bands), number(n % segments), system(n / segments), first(number * SEGMENT),
          len(number == segments - 1 ? bands.arrays[3].rows - first : SEGMENT) {}

    __device__ T at(int array, i64 i) const {
        const bool is_outside = (array == 0 && first + i == 0) || (array == 2 && first + i == bands.arrays[3].rows - 1);
        return is_outside ? T{} : bands.arrays[array](first + i, system);
    }

    // Eliminates the inner unknowns from the last row, or going up from the first, and writes that row to `reduced`.
    template <bool DOWN> __device__ void reduce(const Bands<T>& reduced) const {
        constexpr int BEHIND = DOWN ? 0 : 2, AHEAD = DOWN ? 2 : 0;
        const auto value = [&](int array, i64 step) { return at(array, DOWN ? step : len - 1 - step); };
        T spike = value(BEHIND, 1), diagonal = value(1, 1), ahead = value(AHEAD, 1), side = value(3, 1);
        for (int step = 2; step < len; step++) {
            const T multiple = over(value(BEHIND, step), -diagonal);
            spike = times(multiple, spike), diagonal = times_plus(multiple, ahead, value(1, step));
            ahead = value(AHEAD, step), side = times_plus(multiple, side, value(3, step));
        }
        const i64 row = 2 * number + DOWN;
        reduced.arrays[BEHIND](row, system) = spike, reduced.arrays[1](row, system) = diagonal;
        reduced.arrays[AHEAD](row, system) = ahead, reduced.arrays[3](row, system) = side;
    }
};

template <class T> __global__ void reduce_segments(Bands<T> bands, Bands<T> reduced) {
    const i64 segments = reduced.arrays[3].rows / 2;
    for (i64 n = thread_index(); n < segments * reduced.arrays[3].cols; n += thread_count()) {
        const Segment<T> segment(bands, segments, n);
        segment.template reduce<true>(reduced), segment.template reduce<false>(reduced);
    }
}

// Solves for the inner unknowns of each segment, whose `ends` are known.
template <class T> __global__ void solve_segments(Bands<T> bands, MatPtr<T> ends) {
    for (i64 n = thread_index(); n < ends.rows / 2 * ends.cols; n += thread_count()) {
        const Segment<T> segment(bands, ends.rows / 2, n);
        T upper[SEGMENT] = {}, sides[SEGMENT] = {ends(2 * segment.number, segment.system)};
#pragma unroll
        for (int i = 1; i < SEGMENT; i++) {
            if (i >= segment.len - 1) continue;
            const T lower = segment.at(0, i), pivot = times_plus(lower, upper[i - 1], segment.at(1, i));
            upper[i] = over(segment.at(2, i), -pivot);
            sides[i] = over(times_plus(-lower, sides[i - 1], segment.at(3, i)), pivot);
        }
        T known = ends(2 * segment.number + 1, segment.system);
        bands.arrays[3](segment.first + segment.len - 1, segment.system) = known;
#pragma unroll
        for (int i = SEGMENT - 1; i >= 0; i--)
            if (i < segment.len - 1)
                bands.arrays[3](segment.first + i, segment.system) = known =
                    i ? times_plus(upper[i], known, sides[i]) : sides[0];
    }
}
