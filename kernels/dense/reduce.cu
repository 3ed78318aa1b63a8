// The calls that reduce vectors to one number. The order of a sum depends on its length alone.
//
// A reduction is a partial result. It starts as `empty`, takes in elements with `add`, and joins another with `+`.
#include "dense/operands.cuh"

template <class R> __device__ inline R real_part(R value) { return value; }
template <class R> __device__ inline R real_part(Complex<R> value) { return value.re; }
template <class R> __device__ inline R size(R value) { return fabs(value); }
template <class R> __device__ inline R size(Complex<R> value) { return fabs(value.re) + fabs(value.im); }
template <class T> using Real = decltype(real_part(T{}));

template <class T, bool CONJUGATE> struct Products {
    static constexpr bool reads_y = true;
    T sum;
    __device__ static Products empty(VecPtr<T>) { return {}; }
    __device__ void add(i64, T x, T y) { sum = times_plus(CONJUGATE ? conjugate(x) : x, y, sum); }
    __device__ Products operator+(Products other) const { return {sum + other.sum}; }
    __device__ T result() const { return sum; }
};
template <class T> struct Dot {
    typedef Products<T, false> Partial;
};
template <class T> struct Dotc {
    typedef Products<T, true> Partial;
};

template <class T> struct Asum {
    typedef Asum Partial;
    static constexpr bool reads_y = false;
    Real<T> sum;
    __device__ static Asum empty(VecPtr<T>) { return {}; }
    __device__ void add(i64, T x, T) { sum += size(x); }
    __device__ Asum operator+(Asum other) const { return {sum + other.sum}; }
    __device__ Real<T> result() const { return sum; }
};

// The squares are summed at three scales at once, and the one that stayed in range counts. The constants are those of
// `Squares` in src/ops/dense/reduce/norm.rs.
template <class T> struct Nrm2 {
    typedef Nrm2 Partial;
    typedef Real<T> R;
    static constexpr bool reads_y = false;
    static constexpr R least = R(sizeof(R) == 4 ? 0x1p-80 : 0x1p-900), scale = R(sizeof(R) == 4 ? 0x1p90 : 0x1p600);
    R plain, raised, lowered;
    __device__ static Nrm2 empty(VecPtr<T>) { return {}; }
    __device__ void add_square(R x) {
        const R up = x * scale, down = x * (1 / scale);
        plain = times_plus(x, x, plain), raised = times_plus(up, up, raised), lowered = times_plus(down, down, lowered);
    }
    __device__ void add_square(Complex<R> x) { add_square(x.re), add_square(x.im); }
    __device__ void add(i64, T x, T) { add_square(x); }
    __device__ Nrm2 operator+(Nrm2 other) const {
        return {plain + other.plain, raised + other.raised, lowered + other.lowered};
    }
    __device__ R result() const {
        return isinf(plain) ? sqrt(lowered) * scale : plain < least ? sqrt(raised) / scale : sqrt(plain);
    }
};

// Every thread starts from the first element, so that a NaN wins only there.
template <class T, int SIGN> struct Best {
    static constexpr bool reads_y = false;
    Real<T> score;
    i64 position;
    __device__ static Best empty(VecPtr<T> x) { return x.len == 0 ? Best{0, -1} : Best{SIGN * size(x[0]), 0}; }
    __device__ void add(i64 i, T x, T) {
        if (SIGN * size(x) > score) *this = {SIGN * size(x), i};
    }
    __device__ Best operator+(Best other) const {
        return other.score > score || (other.score == score && other.position < position) ? other : *this;
    }
    __device__ i64 result() const { return position + 1; }
};
template <class T> struct Iamax {
    typedef Best<T, 1> Partial;
};
template <class T> struct Iamin {
    typedef Best<T, -1> Partial;
};

// Joins the block's partial results, in its first thread. Every thread calls it.
template <class P> __device__ inline P join_block(P partial) {
    struct Words {
        u32 at[sizeof(P) / 4];
    };
    __shared__ Words of_warps[8];
    for (int distance = 16; distance > 0; distance /= 2) {
        Words words = bit_cast<Words>(partial);
#pragma unroll
        for (u32& word : words.at) word = shuffle_xor(word, distance);
        partial = partial + bit_cast<P>(words);
    }
    // An earlier call may still be reading.
    __syncthreads();
    if (threadIdx.x % 32 == 0) of_warps[threadIdx.x / 32] = bit_cast<Words>(partial);
    __syncthreads();
    for (u32 warp = 1; threadIdx.x == 0 && warp < blockDim.x / 32; warp++)
        partial = partial + bit_cast<P>(of_warps[warp]);
    return partial;
}

// Each block leaves a partial result in `room`, and the one that ends last joins them.
template <class T, class Result, template <class> class Reduction>
__global__ void __launch_bounds__(256) reduce(VecPtr<T> x, VecPtr<T> y, u32* arrived, u64* room, Result* result) {
    typedef typename Reduction<T>::Partial P;
    static_assert(sizeof(P) <= 32, "the workspace has 32 bytes for each block");
    constexpr int N = 8;
    P partial = P::empty(x);
    for (i64 first = (i64)blockIdx.x * N * blockDim.x + threadIdx.x; first < x.len; first += N * thread_count()) {
        // Every load is issued before the first is needed.
        T xs[N], ys[N] = {};
#pragma unroll
        for (int k = 0; k < N; k++) {
            const i64 i = min(first + k * (i64)blockDim.x, x.len - 1);
            xs[k] = x[i];
            if (P::reads_y) ys[k] = y[i];
        }
#pragma unroll
        for (int k = 0; k < N; k++)
            if (first + k * blockDim.x < x.len) partial.add(first + k * blockDim.x, xs[k], ys[k]);
    }
    partial = join_block(partial);
    if (gridDim.x > 1) {
        if (!is_last_to_arrive(partial, (P*)room + blockIdx.x, arrived, gridDim.x)) return;
        partial = P::empty(x);
        for (u32 block = threadIdx.x; block < gridDim.x; block += blockDim.x) partial = partial + ((P*)room)[block];
        partial = join_block(partial);
    }
    if (threadIdx.x == 0) *result = Result(partial.result());
}
