// What the tests of the kernel language share.
#pragma once

#include "hip/hip.hpp"

namespace test {

template <class F> auto tabulate(int count, F value) {
    std::vector<decltype(value(0))> values;
    for (int i = 0; i < count; i++) values.push_back(value(i));
    return values;
}

template <class T, class F> __global__ void evaluate(T* results, F value) {
    results[threadIdx.x] = value(int(threadIdx.x));
}

// Whether each thread `i` of one block gets `expected(i)` from `on_device(i)`.
template <class F, class G> bool threads_give(int threads, F on_device, G expected) {
    using T = decltype(on_device(0));
    Array<T> results(threads);
    evaluate<<<1, threads>>>(results.data(), on_device);
    HIP(hipGetLastError());
    HIP(hipDeviceSynchronize());
    return results.holds(tabulate(threads, [&](int i) { return T(expected(i)); }));
}

// Both expressions may use the thread's index `i`. The first runs in a block of two wavefronts.
#define THREADS_GIVE(on_device, expected)                                                                              \
    CHECK(threads_give(                                                                                                \
        128, [=] __device__([[maybe_unused]] int i) { return +(on_device); },                                          \
        [=]([[maybe_unused]] int i) { return expected; }))

} // namespace test
