// The triangular solve, on single values and on blocks.
#include "triangular/triangle.cuh"

// Where a row's result is posted. It is its own flag, which spares the fences and a second trip to memory: an empty
// box has every bit set, and a result that is such a NaN is posted as another.
template <class T> struct alignas(sizeof(T) < 8 ? 4 : 8) Box {
    typedef typename Unsigned<sizeof(T) < 8 ? 4 : 8>::Type Word;
    static constexpr int WORDS = sizeof(T) / sizeof(Word);
    Word words[WORDS];

    __device__ Box look() const {
        Box seen;
#pragma unroll
        for (int k = 0; k < WORDS; k++) seen.words[k] = *(const volatile Word*)(words + k);
        return seen;
    }
    __device__ bool is_empty() const { return words[0] == ~Word() || words[WORDS - 1] == ~Word(); }
    __device__ void post(T value) {
        const Box full = bit_cast<Box>(value);
#pragma unroll
        for (int k = 0; k < WORDS; k++) *(volatile Word*)(words + k) = min(full.words[k], (Word)(~Word() - 1));
    }
};

// A warp takes one column of a bundle, whose rows each get a group of lanes that suits their length.
template <class T, class P>
__global__ void __launch_bounds__(256)
    substitute(DeviceTrianglePtr<P> a, const T* values, i64 conjugated, i64 divides, Coefficient<T> alpha, MatPtr<T> x,
               i64 conjugate_x, MatPtr<T> y, u64* tickets, Box<T>* all_boxes, PivotCells* pivots) {
    constexpr int N = 4;
    const i64 columns = y.cols;
    for_each_ticket(tickets, a.bundle_count * columns, [&](i64 task) {
        const i64 bundle = columns == 1 ? task : task / columns, column = task - bundle * columns;
        Box<T>* const boxes = all_boxes + column * a.row_count;
        const i64 first = a.bundles[bundle];
        const i64 gate = a.gates[bundle];
        const int lanes = a.lanes(first), lane = threadIdx.x & (lanes - 1);
        const i64 slot = first + (threadIdx.x % 32 >> (__ffs(lanes) - 1));
        const bool active = slot < a.bundles[bundle + 1], leads = active && lane == 0;
        const TriangleRow<P> row(a, active ? slot : first);
        const i64 end = active ? row.end : 0;
        // What needs no other row is done before the wait.
        T sum{}, scale{};
        if (leads) sum = times(alpha.get(), conjugate_if(conjugate_x, x(row.number, column)));
        // A zero or missing diagonal counts as 1.
        bool scales = leads && divides && row.has_diagonal;
        if (scales) scale = conjugate_if(conjugated, values[row.diagonal()]);
        if (scales && scale == T{}) atomicMin(&pivots->zero, (u64)row.number), scales = false;
        const bool is_inverted = scales && invert(scale);
        for (i64 entry = row.start + lane; __any_sync(~0u, entry < end); entry += N * lanes) {
            const Box<T>* sources[N];
            T weights[N] = {};
            Box<T> seen[N] = {};
#pragma unroll
            for (int k = 0; k < N; k++) {
                sources[k] = entry + k * lanes < end ? boxes + a.sources[entry + k * lanes] : nullptr;
                if (entry + k * lanes < end)
                    weights[k] = -conjugate_if(conjugated, values[row.position(entry + k * lanes)]);
            }
            // A warp whose turn is far off watches one box, or such warps together would use up the cache's bandwidth.
            while (gate >= 0 && __any_sync(~0u, boxes[gate].look().is_empty())) continue;
            for (bool is_first = true, waits = true; __any_sync(~0u, waits); is_first = false) {
#pragma unroll
                for (int k = 0; k < N; k++)
                    if (sources[k] && (is_first || seen[k].is_empty())) seen[k] = sources[k]->look();
                waits = false;
#pragma unroll
                for (int k = 0; k < N; k++) waits |= seen[k].is_empty();
            }
#pragma unroll
            for (int k = 0; k < N; k++)
                if (sources[k]) sum = times_plus(weights[k], bit_cast<T>(seen[k]), sum);
        }
        sum = warp_sum(sum, lanes);
        if (leads) {
            const T result = is_inverted ? times(sum, scale) : scales ? over_extreme(sum, scale) : sum;
            boxes[slot].post(result);
            y(row.number, column) = result;
        }
    });
}

// The same on blocks. A group takes all columns of a block row, whose sums stay in `y`. `block` is as the solve reads
// it, and its rows and columns go `backwards` in an upper triangle.
template <class T, class P>
__global__ void __launch_bounds__(256)
    substitute_blocks(DeviceTrianglePtr<P> a, const T* values, DeviceBlock block, i64 backwards, i64 conjugated,
                      i64 divides, Coefficient<T> alpha, MatPtr<T> x, i64 conjugate_x, MatPtr<T> y, u64* tickets,
                      i32* states, PivotCells* pivots) {
    const i64 dim = block.height;
    const auto nth = [&](i64 step) { return backwards ? dim - 1 - step : step; };
    // In bsrsm `x` and `y` are conjugated together, which comes to conjugating all else.
    const auto value = [&](i64 position, i64 i, i64 j) {
        return conjugate_if(conjugated != conjugate_x, values[block.at(position, i, j)]);
    };
    for_each_ticket(tickets, a.bundle_count, [&](i64 bundle) {
        for_each_row(a, bundle, [&](const Group& group, const TriangleRow<P>& row) {
            Sources<P> sources = {group, row, states};
            for (i64 entry = row.start; entry < row.end; entry = sources.ready) sources.state_of(entry);
            const i64 top = row.number * dim;
            for (i64 n = group.lane; n < dim * y.cols; n += group.lanes) {
                const i64 i = n % dim, column = n / dim;
                T sum = times(conjugate_if(conjugate_x, alpha.get()), x(top + i, column));
                for (i64 entry = row.start; entry < row.end; entry++)
                    for (i64 step = 0, position = row.position(entry), left = row.column(entry) * dim; step < dim;
                         step++)
                        sum = times_plus(-value(position, i, nth(step)), y(left + nth(step), column), sum);
                y(top + i, column) = sum;
            }
            for (i64 step = 0; step < dim && row.has_diagonal; step++) {
                const i64 j = nth(step), later = dim - 1 - step;
                const T pivot = divides ? value(row.diagonal(), j, j) : T{};
                if (divides && pivot == T{}) atomicMin(&pivots->zero, (u64)row.number);
                group.sync();
                for (i64 column = group.lane; column < y.cols && !(pivot == T{}); column += group.lanes)
                    y(top + j, column) = times_reciprocal(y(top + j, column), pivot);
                group.sync();
                for (i64 n = group.lane; n < later * y.cols; n += group.lanes) {
                    const i64 i = nth(step + 1 + n % later), column = n / later;
                    y(top + i, column) =
                        times_plus(-value(row.diagonal(), i, j), y(top + j, column), y(top + i, column));
                }
            }
            finish(group, states + row.slot, NO_PIVOT);
        });
    });
}
