// The timing method of every C++ benchmark. Contenders take turns in several rounds, each warmed up and with the
// others' threads at rest, and the median of all samples counts. Results go to stdout for report.py.
#pragma once

#include <rocsparse/rocsparse.h>

#include <algorithm>
#include <chrono>
#include <complex>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <omp.h>
#include <regex>
#include <string>
#include <thread>
#include <vector>

namespace bench {

// Ends the run when a result or a status is wrong.
inline void require(bool condition, const std::string& what) {
    if (condition) return;
    std::fprintf(stderr, "wrong: %s (%s)\n", what.c_str(), anysparse_last_error());
    std::exit(1);
}

inline double now() {
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

inline double median(std::vector<double> samples) {
    std::nth_element(samples.begin(), samples.begin() + samples.size() / 2, samples.end());
    return samples[samples.size() / 2];
}

struct Contender {
    std::string name;
    // Makes that many calls, and gives their time in nanoseconds.
    std::function<double(long)> time;

    template <class Call> Contender(std::string name, Call call) : name(std::move(name)) {
        time = [call](long calls) {
            const double start = now();
            for (long i = 0; i < calls; i++) {
                call();
                asm volatile("" ::: "memory");
            }
            return now() - start;
        };
    }

    // For a call that uses up its input: `reset` runs before each, off the clock.
    template <class Reset, class Call> Contender(std::string name, Reset reset, Call call) : name(std::move(name)) {
        time = [reset, once = Contender("", call).time](long calls) {
            double total = 0;
            for (long i = 0; i < calls; i++) reset(), total += once(1);
            return total;
        };
    }
};

// Whether ROWS, a regular expression, selects this row. Ask before building large inputs.
inline bool wanted(const std::string& group, const std::string& row) {
    static const std::regex pattern(std::getenv("ROWS") ? std::getenv("ROWS") : "");
    return std::regex_search(group + ": " + row, pattern);
}

inline void record(const std::string& group, const std::string& row, const std::string& name, double nanoseconds) {
    std::printf("%s\t%s\t%s\t%.5g\n", group.c_str(), row.c_str(), name.c_str(), nanoseconds);
    std::fflush(stdout);
}

// OpenMP's threads spin for milliseconds after a job, and ours for less than one.
inline void rest_threads() {
    omp_pause_resource_all(omp_pause_soft);
    std::this_thread::sleep_for(std::chrono::microseconds(400));
}

// A call that takes this many nanoseconds outlasts the caches and the threads' start.
constexpr double slow_call = 2e7;

// The times of one contender's calls, in nanoseconds.
struct Samples {
    std::vector<double> times;

    // Warms the contender up for so many nanoseconds, and times it for as many again.
    void take_turn(const Contender& contender, double length) {
        constexpr double shortest_sample = 5e4;
        long calls = 1;
        if (times.empty() || times.back() < slow_call)
            for (const double start = now(); now() - start < length;)
                if (contender.time(calls) < shortest_sample) calls *= 2;
        const double start = now();
        do times.push_back(contender.time(calls) / calls);
        while (now() - start < length);
    }
};

// Runs the rounds, in which `turn(contender)` gives that one's median so far. Gives the last, divided by `items`.
inline std::vector<double> in_turns(double items, size_t contenders, const std::function<double(size_t)>& turn) {
    std::vector<double> times(contenders);
    for (int round = 0; round < (*std::max_element(times.begin(), times.end()) > 5 * slow_call ? 3 : 5); round++)
        for (size_t c = 0; c < contenders; c++) times[c] = turn(c);
    for (double& time : times) time /= items;
    return times;
}

// The time of each contender, in nanoseconds per item.
inline std::vector<double> measure(double items, const std::vector<Contender>& all) {
    std::vector<Samples> samples(all.size());
    return in_turns(items, all.size(), [&](size_t c) {
        rest_threads(), samples[c].take_turn(all[c], 2e6);
        return median(samples[c].times);
    });
}

// Measures and records a row. The first contender is ours.
inline void compare(const std::string& group, const std::string& row, double items, const std::vector<Contender>& all) {
    const std::vector<double> times = measure(items, all);
    for (size_t c = 0; c < all.size(); c++) record(group, row, all[c].name, times[c]);
}

// Zero-based CSR with sorted rows. A symmetric matrix has both its triangles.
struct Matrix {
    std::string name;
    int rows, cols;
    std::vector<int> offsets, columns;
    std::vector<std::complex<double>> values;
    // The product with x[j] = 1 + j % 7, as SciPy computed it.
    std::vector<std::complex<double>> product;
};

// The files under MATRICES, as matrices.py wrote them.
inline std::vector<Matrix> real_matrices() {
    std::vector<Matrix> all;
    const char* folder = std::getenv("MATRICES");
    if (!folder || !*folder) return all;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        std::ifstream file(entry.path(), std::ios::binary);
        const auto read = [&](auto& array, size_t count) {
            array.resize(count);
            require(bool(file.read((char*)array.data(), count * sizeof(array[0]))), entry.path());
        };
        std::vector<int> shape;
        read(shape, 3);
        Matrix& matrix = all.emplace_back(Matrix{entry.path().stem(), shape[0], shape[1], {}, {}, {}, {}});
        read(matrix.offsets, shape[0] + 1), read(matrix.columns, shape[2]);
        read(matrix.values, shape[2]), read(matrix.product, shape[0]);
    }
    std::sort(all.begin(), all.end(), [](const Matrix& a, const Matrix& b) { return a.name < b.name; });
    return all;
}

} // namespace bench
