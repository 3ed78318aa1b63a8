// The fused multiply-add on arrays. `out` may be one of the inputs, so nothing here is __restrict__.
#include "anysparse/fma.cuh"
#include "common.cuh"

__device__ anysparse::f16_format format_of(f16);
__device__ anysparse::bf16_format format_of(bf16);
__device__ anysparse::f32_format format_of(f32);
__device__ anysparse::f64_format format_of(f64);

// A thread takes 16 bytes of each array at a time, and issues all its loads before any store.
template <class T>
__global__ void __launch_bounds__(256) fma_arrays(i64 n, const T* a, const T* b, const T* c, T* out) {
    constexpr int N = 16 / sizeof(T);
    typedef Pack<T, N> P;
    typedef decltype(format_of(T())) Format;
    const i64 first = thread_index(), step = thread_count();

    if ((((u64)a ^ (u64)out) | ((u64)b ^ (u64)out) | ((u64)c ^ (u64)out)) % 16 == 0) {
        const i64 unaligned = -(u64)out % 16 / sizeof(T), head = unaligned < n ? unaligned : n;
        const i64 packs = (n - head) / N;
        const P *from_a = (const P*)(a + head), *from_b = (const P*)(b + head), *from_c = (const P*)(c + head);
        for (i64 i = first; i < packs; i += step) {
            const P x = from_a[i], y = from_b[i], z = from_c[i];
            ((P*)(out + head))[i] = anysparse::fma_lanes<Format>(x, y, z);
        }
        // What lies before and after the packs.
        for (i64 rest = first; rest < n - packs * N; rest += step) {
            const i64 i = rest < head ? rest : rest + packs * N;
            out[i] = anysparse::fma_lanes<Format>(a[i], b[i], c[i]);
        }
        return;
    }

    // No wide load suits all four arrays. Neighbouring threads take neighbouring elements, so that accesses coalesce.
    for (i64 i = first; i < n; i += N * step) {
        P x = {}, y = {}, z = {};
#pragma unroll
        for (int k = 0; k < N; k++) {
            if (i + k * step < n) x.at[k] = a[i + k * step], y.at[k] = b[i + k * step], z.at[k] = c[i + k * step];
        }
        const P result = anysparse::fma_lanes<Format>(x, y, z);
#pragma unroll
        for (int k = 0; k < N; k++) {
            if (i + k * step < n) out[i + k * step] = result.at[k];
        }
    }
}
