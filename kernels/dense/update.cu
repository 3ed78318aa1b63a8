// The calls that change vectors element by element. Each step is as in src/ops/dense/update.rs.
#include "dense/operands.cuh"

struct Step {
    static constexpr bool reads_x = true, reads_y = true, writes_x = false;
    template <class T> __device__ static bool is_idle(T) { return false; }
};
struct Axpy : Step {
    template <class T> __device__ static bool is_idle(T alpha) { return alpha == T{}; }
    template <class T> __device__ static T new_y(T alpha, T x, T y) { return times_plus(alpha, x, y); }
};
struct Scal : Step {
    static constexpr bool reads_x = false;
    template <class T> __device__ static bool is_idle(T alpha) { return alpha == convert<T>(1); }
    template <class T> __device__ static T new_y(T alpha, T, T y) { return times(alpha, y); }
};
struct Assign : Step {
    static constexpr bool reads_y = false;
    template <class T> __device__ static T new_y(T, T x, T) { return x; }
};
struct Swap : Assign {
    static constexpr bool reads_y = true, writes_x = true;
};

// Up to N elements, `apart` from each other. Every load is issued before the first store.
template <class S, int N, class T>
__device__ inline void apply(T alpha, VecPtr<T> x, VecPtr<T> y, i64 first, i64 apart) {
    T old_x[N] = {}, old_y[N] = {};
#pragma unroll
    for (int k = 0; k < N; k++) {
        const i64 i = first + k * apart;
        if (S::reads_x && i < y.len) old_x[k] = x[i];
        if (S::reads_y && i < y.len) old_y[k] = y[i];
    }
#pragma unroll
    for (int k = 0; k < N; k++) {
        const i64 i = first + k * apart;
        if (S::writes_x && i < y.len) x[i] = old_y[k];
        if (i < y.len) y[i] = S::new_y(alpha, old_x[k], old_y[k]);
    }
}

template <class T, class S> __global__ void update(Coefficient<T> alpha_, VecPtr<T> x, VecPtr<T> y) {
    constexpr int N = 4;
    const T alpha = alpha_.get();
    if (S::is_idle(alpha)) return;
    if (y.stride == 0 || (S::writes_x && x.stride == 0)) {
        // Every step writes the same element, so one thread takes them in order.
        for (i64 i = 0; thread_index() == 0 && i < y.len; i++) apply<S, 1>(alpha, x, y, i, 0);
        return;
    }
    for (i64 block = blockIdx.x; block * N * blockDim.x < y.len; block += gridDim.x)
        apply<S, N>(alpha, x, y, block * N * blockDim.x + threadIdx.x, blockDim.x);
}
