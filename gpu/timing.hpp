// Timing on a GPU, with CUDA events. BENCH_SHRINK divides every size, for a dry run through the stand-in.
#pragma once

#include "support/cuda.hpp"

#include <algorithm>

namespace test {

// A peer's call, which says whether it succeeded.
using Call = std::function<bool()>;

inline size_t shrunk(size_t size) {
    const char* divisor = std::getenv("BENCH_SHRINK");
    return std::max<size_t>(size / (divisor ? std::atol(divisor) : 1), 2);
}

inline double median(std::vector<double> samples) {
    std::sort(samples.begin(), samples.end());
    return samples[samples.size() / 2];
}

// A handle, and the clock of its stream.
struct Timer {
    Handle handle;
    hipStream_t stream = nullptr;
    void *start = nullptr, *end = nullptr;

    Timer() {
        OK(rocsparse_get_stream(handle, &stream));
        CHECK(cu("cuEventCreate", &start, 0u) == 0 && cu("cuEventCreate", &end, 0u) == 0);
    }

    // The median of several runs, after a call to warm up. A run has up to 20 calls, and a slow call gets fewer runs.
    double microseconds(const std::function<void()>& call) const {
        const auto run = [&](int calls) {
            float milliseconds = 0;
            CHECK(cu("cuEventRecord", start, stream) == 0);
            for (int i = 0; i < calls; i++) call();
            CHECK(cu("cuEventRecord", end, stream) == 0 && cu("cuEventSynchronize", end) == 0);
            CHECK(cu("cuEventElapsedTime", &milliseconds, start, end) == 0);
            return 1000.0 * milliseconds / calls;
        };
        call();
        const double first = run(1);
        std::vector<double> samples(first > 30'000 ? 0 : first > 2000 ? 3 : 7);
        for (double& sample : samples) sample = run(int(std::clamp(1000 / first, 1.0, 20.0)));
        return samples.empty() ? first : median(samples);
    }

    template <class T> void copy(const Array<T>& to, const Array<T>& from) const {
        CHECK(cu("cuMemcpyAsync", to.data(), from.data(), from.size() * sizeof(T), stream) == 0);
    }

    // Bytes read plus bytes written per microsecond, in a large device copy.
    double copy_bandwidth() const {
        const size_t bytes = shrunk(256 << 20);
        const Memory from(bytes), to(bytes);
        return 2 * bytes /
               microseconds([&] { CHECK(cu("cuMemcpyAsync", to.address(), from.address(), bytes, stream) == 0); });
    }
};

} // namespace test
