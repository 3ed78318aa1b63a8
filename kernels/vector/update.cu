// The operations that write to the dense vector, each a `Rule` of src/ops/vector/update/. Entries that share an index
// take effect one after another, in some order. `atomicAdd` would not do, since it cannot fuse.
#include "reduce.cuh"
#include "vector/pair.cuh"

// All are free between launches. Addresses that share one only wait longer.
constexpr u32 LOCK_COUNT = 1 << 16;
__device__ u32 locks[LOCK_COUNT];

// Runs `section` while no other thread holds the lock of `address`.
template <class T, class F> __device__ inline void with_lock(const T* address, F section) {
    u32* lock = locks + (u64)address / sizeof(T) % LOCK_COUNT;
    // The section is inside the loop, because before Volta a thread that left it would wait for its whole warp.
    for (bool done = false; !done;) {
        if (atomicCAS(lock, 0u, 1u) == 0) {
            __threadfence();
            section();
            __threadfence();
            atomicExch(lock, 0u);
            done = true;
        } else {
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700
            __nanosleep(32);
#endif
        }
    }
}

// An element that is aligned only to half its size, as a complex one may be, or is too large to swap.
template <class T> struct Halves {
    typedef typename Unsigned<sizeof(T) / 2>::Type Half;
    Half low, high;
};

// `atomic_update` for any element.
template <class T, class F> __device__ inline T update_whole(T* address, F change) {
    if constexpr (sizeof(T) < 8) {
        return atomic_update(address, change);
    } else {
        if constexpr (sizeof(T) == 8) {
            if ((u64)address % 8 == 0) return atomic_update(address, change);
        }
        T old;
        volatile Halves<T>* halves = (volatile Halves<T>*)address;
        with_lock(address, [&] {
            old = bit_cast<T>(Halves<T>{halves->low, halves->high});
            const Halves<T> changed = bit_cast<Halves<T>>((T)change(old));
            halves->low = changed.low;
            halves->high = changed.high;
        });
        return old;
    }
}

// Loads and stores of a T that stands for the bits of a complex value.
template <class T> __device__ inline T load_bits(const T* address) {
    if constexpr (sizeof(T) == 8) return bit_cast<T>(*(const Halves<T>*)address);
    else return *address;
}
template <class T> __device__ inline void store_bits(T* address, T value) {
    if constexpr (sizeof(T) == 8) *(Halves<T>*)address = bit_cast<Halves<T>>(value);
    else *address = value;
}

template <class T> struct Axpby {
    typedef decltype(widen(T{})) Factor;
    __device__ static bool is_idle(Factor alpha, Factor) { return alpha == Factor{}; }
    __device__ static void apply(Factor alpha, Factor, T* x, T* y) {
        const Factor value = widen(*x);
        atomic_update(y, [=](T old) { return convert<T>(times_plus(alpha, value, widen(old))); });
    }
};

// Each part of the result depends on the same part of y alone, so the parts are updated apart.
template <class R> struct Axpby<Complex<R>> {
    typedef Complex<R> Factor;
    __device__ static bool is_idle(Factor alpha, Factor) { return alpha == Factor{}; }
    __device__ static void apply(Factor alpha, Factor, Factor* x, Factor* y) {
        const Factor value = *x;
        atomic_update(&y->re, [=](R old) { return times_plus(alpha, value, Factor{old, 0}).re; });
        atomic_update(&y->im, [=](R old) { return times_plus(alpha, value, Factor{0, old}).im; });
    }
};

template <class T> struct Rotate {
    typedef T Factor;
    __device__ static bool is_idle(T c, T s) { return c == convert<T>(1) && s == T{}; }
    __device__ static void apply(T c, T s, T* x, T* y) {
        const T value = *x;
        const T replaced = update_whole(y, [=](T old) { return times_plus(c, old, times(-s, value)); });
        *x = times_plus(c, value, times(s, replaced));
    }
};

struct Move {
    typedef f32 Factor;
    __device__ static bool is_idle(f32, f32) { return false; }
};

template <class T> struct Scatter : Move {
    __device__ static void apply(f32, f32, T* x, T* y) {
        typedef Pack<T, 1> Whole;
        const T value = load_bits(x);
        // Two stores each from two threads could leave half of either value.
        if (sizeof(T) < 8 || Whole::is_aligned(y)) *(Whole*)y = Whole{{value}};
        else with_lock(y, [=] { store_bits(y, value); });
    }
};

template <class T> struct Take : Move {
    __device__ static void apply(f32, f32, T* x, T* y) {
        store_bits(x, update_whole(y, [](T) { return T{}; }));
    }
};

template <template <class> class Rule, class T, class I>
__global__ void __launch_bounds__(256) update(DevicePair<T, I> pair, Coefficient<typename Rule<T>::Factor> first,
                                              Coefficient<typename Rule<T>::Factor> second) {
    const auto a = first.get(), b = second.get();
    if (Rule<T>::is_idle(a, b)) return;
    for (i64 i = thread_index(); i < pair.nnz; i += thread_count()) {
        if (T* y = pair.target(i)) Rule<T>::apply(a, b, pair.x_val + i, y);
    }
}

// The first half of axpby.
template <class T>
__global__ void __launch_bounds__(256) scale(T* y, i64 len, Coefficient<typename Axpby<T>::Factor> factor) {
    typedef typename Axpby<T>::Factor Factor;
    const Factor beta = factor.get();
    if (beta == convert<Factor>(1)) return;
    for (i64 i = thread_index(); i < len; i += thread_count()) {
        y[i] = beta == Factor{} ? T{} : convert<T>(times(widen(y[i]), beta));
    }
}
