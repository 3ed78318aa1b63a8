// The triangular solve. Blocks take rows by ticket in order of level, and spin on the box of each row that they need.
// Every such row has an earlier ticket or the same, so its warp is running whatever the order of the blocks.
#include "reduce.cuh"
#include "triangular/divide.cuh"

// As in src/ops/triangular/analysis/device.rs. P is wide enough for any position.
template <class P> struct DeviceTrianglePtr {
    i64 row_count, bundle_count;
    // From one entry's position to the next, or 0 if `positions` lists them.
    i64 direction;
    // By slot, which is a row's place in the order. A row with no diagonal entry is stored as its complement.
    const P* rows;
    // The position of the first entry or, if they are listed, of the diagonal.
    const P* anchors;
    const P* starts;
    // By entry: the slot of the row that it needs.
    const P* sources;
    const P* positions;
    // The first slot of each bundle.
    const P* bundles;
    // By bundle: a slot from two levels earlier, or -1 if it should not wait for one.
    const P* gates;
};

// As in src/ops/triangular/analysis/digest.rs.
constexpr int SAMPLES = 10;
struct Samples {
    i64 counts[2];
    i64 places[2][SAMPLES];
    u32 words[2][SAMPLES];
};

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

// Resets what a solve changes, and compares a few words of the caller's pattern with the one that was analysed.
__global__ void prepare(i64 box_words, u64* tickets, u64* boxes, u64* pivot, u64 structural_pivot, const u32* row_data,
                        const u32* indices, Samples samples, Faults faults) {
    for (i64 word = thread_index(); word < box_words; word += thread_count()) boxes[word] = ~0ull;
    if (thread_index() == 0) *tickets = 0, *pivot = structural_pivot;
    const i64 array = thread_index() / SAMPLES, sample = thread_index() % SAMPLES;
    if (array < 2 && sample < samples.counts[array]) {
        const i64 place = samples.places[array][sample];
        const u32 found = (array ? indices : row_data)[place], expected = samples.words[array][sample];
        if (found != expected) faults.report(place, found, expected, 1);
    }
}

template <class T> __device__ inline T conjugate_if(i64 wanted, T value) { return wanted ? conjugate(value) : value; }

// One row of the triangle.
template <class T, class P> struct TriangleRow {
    const DeviceTrianglePtr<P>& a;
    const T* values;
    i64 conjugated, number, anchor, start, end;
    bool has_diagonal;

    __device__ TriangleRow(const DeviceTrianglePtr<P>& a, const T* values, i64 conjugated, i64 slot)
        : a(a), values(values), conjugated(conjugated), number(a.rows[slot]), anchor(a.anchors[slot]),
          start(a.starts[slot]), end(a.starts[slot + 1]), has_diagonal(number >= 0) {
        if (!has_diagonal) number = ~number;
    }

    __device__ T value(i64 entry) const {
        const i64 position = a.direction ? anchor + (entry - start) * a.direction : a.positions[entry];
        return conjugate_if(conjugated, values[position]);
    }

    // Gives the diagonal, unless it is zero or missing and so counts as 1.
    __device__ bool find_divisor(T& diagonal, u64* pivot) const {
        if (!has_diagonal) return false;
        diagonal = conjugate_if(conjugated, values[anchor + (end - start) * a.direction]);
        if (diagonal == T{}) return atomicMin(pivot, (u64)number), false;
        return true;
    }
};

// `lanes_for` in src/ops/triangular/analysis/device.rs.
__device__ inline int lanes_for(i64 len) {
    int lanes = 1;
    while (lanes < 32 && 4 * lanes < len) lanes *= 2;
    return lanes;
}

// A warp takes one column of a bundle, whose rows each get a group of lanes that suits their length.
template <class T, class P>
__global__ void __launch_bounds__(256)
    substitute(DeviceTrianglePtr<P> a, const T* values, i64 conjugated, i64 divides, Coefficient<T> alpha, MatPtr<T> x,
               i64 conjugate_x, MatPtr<T> y, u64* tickets, Box<T>* all_boxes, u64* pivot) {
    constexpr int WARPS = 8, N = 4;
    const i64 columns = y.cols;
    __shared__ i64 first_task;
    for (const i64 tasks = a.bundle_count * columns;; __syncthreads()) {
        if (threadIdx.x == 0) first_task = atomicAdd(tickets, (u64)WARPS);
        __syncthreads();
        if (first_task >= tasks) return;
        const i64 task = first_task + warp_in_block();
        if (task >= tasks) continue;
        const i64 bundle = columns == 1 ? task : task / columns, column = task - bundle * columns;
        Box<T>* const boxes = all_boxes + column * a.row_count;
        const i64 first = a.bundles[bundle];
        const i64 gate = a.gates[bundle];
        const int lanes = lanes_for(a.starts[first + 1] - a.starts[first]), lane = threadIdx.x & (lanes - 1);
        const i64 slot = first + (threadIdx.x % 32 >> (__ffs(lanes) - 1));
        const bool active = slot < a.bundles[bundle + 1], leads = active && lane == 0;
        const TriangleRow<T, P> row(a, values, conjugated, active ? slot : first);
        const i64 end = active ? row.end : 0;
        // What needs no other row is done before the wait.
        T sum{}, scale{};
        if (leads) sum = times(alpha.get(), conjugate_if(conjugate_x, x(row.number, column)));
        const bool scales = leads && divides && row.find_divisor(scale, pivot), is_inverted = scales && invert(scale);
        for (i64 entry = row.start + lane; __any_sync(~0u, entry < end); entry += N * lanes) {
            const Box<T>* sources[N];
            T weights[N] = {};
            Box<T> seen[N] = {};
#pragma unroll
            for (int k = 0; k < N; k++) {
                sources[k] = entry + k * lanes < end ? boxes + a.sources[entry + k * lanes] : nullptr;
                if (entry + k * lanes < end) weights[k] = -row.value(entry + k * lanes);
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
    }
}
