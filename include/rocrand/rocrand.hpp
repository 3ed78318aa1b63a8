/* A small part of rocRAND's C++ interface, implemented with the C++ standard library. A given seed produces the same
 * numbers on every run, but they are not the numbers that rocRAND produces. */
#ifndef ROCRAND_ROCRAND_HPP
#define ROCRAND_ROCRAND_HPP

#ifndef __ANYSPARSE_HIPCC__
#error "this rocRAND launches kernels, so compile this file with hipcc"
#endif

#include <hip/hip_runtime.h>

#include <random>
#include <stdexcept>

namespace rocrand_cpp {

namespace detail {

template <class T, class Draw> __global__ void rocrand_generate(uint64_t seed, T* output, size_t size, Draw draw) {
    std::mt19937_64 bits(seed);
    for (size_t i = 0; i < size; i++) output[i] = draw(bits);
}

} // namespace detail

template <unsigned long long default_seed = 0> class mtgp32_engine {
    std::mt19937_64 seeds;
    hipStream_t on = nullptr;

public:
    mtgp32_engine(unsigned long long value = default_seed) : seeds(value) {}
    void seed(unsigned long long value) { seeds.seed(value); }
    void stream(hipStream_t value) { on = value; }

    /* This is for use by the distributions below. */
    template <class T, class Draw> void fill(T* output, size_t size, Draw draw) {
        detail::rocrand_generate<<<1, 1, 0, on>>>(seeds(), output, size, draw);
        if (const hipError_t error = hipGetLastError()) throw std::runtime_error(hipGetErrorString(error));
    }
};

using mtgp32 = mtgp32_engine<>;

/* As in rocRAND, the interval is (0, 1]. */
template <class T = float> struct uniform_real_distribution {
    using result_type = T;

    template <class Engine> void operator()(Engine& engine, T* output, size_t size) {
        engine.fill(output, size,
                    [](std::mt19937_64& bits) { return T(double((bits() >> 11) + 1) / double(1ull << 53)); });
    }
};

template <class T = float> class normal_distribution {
    std::normal_distribution<T> shape;

public:
    using result_type = T;

    normal_distribution(T mean = 0, T stddev = 1) : shape(mean, stddev) {}
    T mean() const { return shape.mean(); }
    T stddev() const { return shape.stddev(); }

    template <class Engine> void operator()(Engine& engine, T* output, size_t size) {
        engine.fill(output, size, shape);
    }
};

} // namespace rocrand_cpp

#endif
