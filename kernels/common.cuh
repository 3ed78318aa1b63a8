// What every kernel shares. NVRTC has no standard headers, so nothing here includes one.
//
// Integer and flag parameters of a kernel are all `i64`. A grid may be smaller than its work, so kernels stride.
// Every kernel is a template, if only of `<int = 0>`, so that NVRTC compiles only the one that is asked for.
// NVRTC 12 refuses a lambda that has an `auto` parameter.
#pragma once

typedef signed char i8;
typedef unsigned char u8;
typedef unsigned short u16;
typedef int i32;
typedef unsigned int u32;
typedef long long i64;
typedef unsigned long long u64;

// These only carry bits.
struct u128 {
    u64 low, high;
};
struct f16 {
    u16 bits;
};
struct bf16 {
    u16 bits;
};

typedef float f32;
typedef double f64;

// Aligned as its parts are, like rocSPARSE's and unlike CUDA's.
template <class R> struct Complex {
    R re, im;
};
typedef Complex<f32> c32;
typedef Complex<f64> c64;

template <class T> struct RealOf {
    typedef T Type;
};
template <class R> struct RealOf<Complex<R>> {
    typedef R Type;
};

// The formulas of `Scalar` in src/base/scalar.rs. Nothing else is fused: kernels are compiled with --fmad=false.
__device__ inline f32 times(f32 a, f32 b) { return a * b; }
__device__ inline f64 times(f64 a, f64 b) { return a * b; }
__device__ inline f32 times_plus(f32 p, f32 q, f32 r) { return fmaf(p, q, r); }
__device__ inline f64 times_plus(f64 p, f64 q, f64 r) { return fma(p, q, r); }
__device__ inline f32 conjugate(f32 a) { return a; }
__device__ inline f64 conjugate(f64 a) { return a; }

// Integer products wrap.
__device__ inline i32 times(i32 a, i32 b) { return (i32)((u32)a * (u32)b); }
__device__ inline i32 times_plus(i32 p, i32 q, i32 r) { return (i32)((u32)p * (u32)q + (u32)r); }
__device__ inline i32 conjugate(i32 a) { return a; }

template <class R> __device__ inline Complex<R> times(Complex<R> a, Complex<R> b) {
    return {times_plus(a.re, b.re, -a.im * b.im), times_plus(a.im, b.re, a.re * b.im)};
}
template <class R> __device__ inline Complex<R> times_plus(Complex<R> p, Complex<R> q, Complex<R> r) {
    return {times_plus(-p.im, q.im, times_plus(p.re, q.re, r.re)),
            times_plus(p.re, q.im, times_plus(p.im, q.re, r.im))};
}
template <class R> __device__ inline Complex<R> conjugate(Complex<R> a) { return {a.re, -a.im}; }
template <class R> __device__ inline Complex<R> operator+(Complex<R> a, Complex<R> b) {
    return {a.re + b.re, a.im + b.im};
}
template <class R> __device__ inline Complex<R> operator-(Complex<R> a, Complex<R> b) {
    return {a.re - b.re, a.im - b.im};
}
template <class R> __device__ inline Complex<R> operator-(Complex<R> a) { return {-a.re, -a.im}; }
template <class R> __device__ inline bool operator==(Complex<R> a, Complex<R> b) {
    return a.re == b.re && a.im == b.im;
}

// This thread's place among all those along x, and their number.
__device__ inline i64 thread_index() { return (i64)blockIdx.x * blockDim.x + threadIdx.x; }
__device__ inline i64 thread_count() { return (i64)gridDim.x * blockDim.x; }

// N elements that move in the widest loads and stores. Use it only at an address that `is_aligned`.
template <class T, int N> struct alignas(sizeof(T) * N < 16 ? sizeof(T) * N : 16) Pack {
    T at[N];
    __device__ static bool is_aligned(const void* address) { return (u64)address % alignof(Pack) == 0; }
};

// N elements, of which several must be aligned as their pack is. One complex value need not be.
template <int N, class T> __device__ inline Pack<T, N> load(const T* address) {
    if constexpr (N == 1) return {{*address}};
    else return *(const Pack<T, N>*)address;
}

template <class T, int N> __device__ inline Pack<T, N> operator+(Pack<T, N> a, const Pack<T, N>& b) {
#pragma unroll
    for (int k = 0; k < N; k++) a.at[k] = a.at[k] + b.at[k];
    return a;
}

// An address in device memory that the compiler must keep, where it would work it out again for every load.
template <class T> __device__ inline T* held(T* address) {
#ifdef __CUDA_ARCH__
    asm volatile("" : "+l"(address));
    __builtin_assume(__isGlobal(address));
#endif
    return address;
}

// Keeps the compiler from putting off the loads above until their use, where each would wait for the one before. Every
// thread of the warp calls it.
__device__ inline void issue_loads() { __syncwarp(); }

// A load that leaves the caches to data that is used again.
template <class T> __device__ inline T read_once(const T* address) { return __ldcs(address); }
template <class R> __device__ inline Complex<R> read_once(const Complex<R>* address) { return *address; }
__device__ inline f16 read_once(const f16* address) { return {read_once(&address->bits)}; }
__device__ inline bf16 read_once(const bf16* address) { return {read_once(&address->bits)}; }

// The same for packs of whole 16 bytes, and a store of that kind.
template <class T, int N> __device__ inline Pack<T, N> read_once(const Pack<T, N>* address) {
    Pack<T, N> pack;
    int4 words[sizeof pack / 16];
#pragma unroll
    for (int k = 0; k < sizeof pack / 16; k++) words[k] = __ldcs((const int4*)address + k);
    memcpy(&pack, words, sizeof pack);
    return pack;
}
template <class T, int N> __device__ inline void write_once(Pack<T, N>* address, const Pack<T, N>& pack) {
    int4 words[sizeof pack / 16];
    memcpy(words, &pack, sizeof pack);
#pragma unroll
    for (int k = 0; k < sizeof pack / 16; k++) __stcs((int4*)address + k, words[k]);
}

// As in src/sparse/dense.rs.
template <class T> struct MatPtr {
    T* values;
    i64 rows, cols, row_stride, col_stride;
    __device__ T& operator()(i64 row, i64 column) const { return values[row * row_stride + column * col_stride]; }
};

// A scalar in either pointer mode; `Coefficient` in src/runtime/scalars.rs.
template <class T> struct Coefficient {
    const T* pointer;
    T value;
    __device__ T get() const { return pointer ? *pointer : value; }
};

// Host memory; `Record` in src/runtime/fault.rs.
struct alignas(64) FaultRecord {
    u64 owner, name, name_len, position, value, base, limit;
};

// Where a kernel reports an index that it skipped. Each stream keeps the first until it is waited for.
struct Faults {
    FaultRecord* records;
    u64 owner, name, name_len;

    __device__ void report(i64 position, i64 value, i64 base, i64 limit) const {
        keep(records, owner, name, name_len, position, value, base, limit);
    }

    // It takes no `this`, which would have every thread copy the struct to its stack.
    __device__ __noinline__ static void keep(FaultRecord* records, u64 owner, u64 name, u64 name_len, i64 position,
                                             i64 value, i64 base, i64 limit) {
        for (int i = 0; records && i < 256; i++) {
            volatile FaultRecord* record = records + i;
            u64 holder = record->owner;
            if (holder == 0) holder = atomicCAS(&records[i].owner, 0ull, owner);
            if (holder == owner) return;
            if (holder != 0) continue;
            record->name_len = name_len;
            record->position = position;
            record->value = value;
            record->base = base;
            record->limit = limit;
            __threadfence_system();
            record->name = name;
            return;
        }
    }
};
