// One row of a benchmark: our call beside each of a peer's ways to do the same, once they have agreed on the result.
#pragma once

#include "../benches/support/drawn.hpp"
#include "cusparse.hpp"

#include <map>

namespace test {

// Values that are not all alike, and whose sums are exact.
template <class T> std::vector<T> varied(size_t count) {
    std::vector<T> values(count);
    for (size_t i = 0; i < count; i++) values[i] = T(1 + i % 7);
    return values;
}

class Race : public Timer {
public:
    void* const peer = cusparse::handle_on(*this);

    // Prints each group's geometric mean, and fails if any results differed.
    void finish(const char* peer_name = "cuSPARSE") const {
        for (auto& [group, ratios] : groups) {
            double logs = 0;
            for (double ratio : ratios) logs += std::log(ratio);
            std::printf("%s: %.2f x %s over %zu rows, from %.2f to %.2f\n", group.c_str(),
                        std::exp(logs / ratios.size()), peer_name, ratios.size(),
                        *std::min_element(ratios.begin(), ratios.end()),
                        *std::max_element(ratios.begin(), ratios.end()));
        }
        CHECK(disagreements == 0);
    }

    // Each call writes `count` elements of `output`. One that also reads them finds zeros there the first time,
    // and `reset` puts back whatever else it changes.
    template <class T>
    void run(
        const std::string& group, const std::string& row, T* output, size_t count, const std::function<void()>& ours,
        const std::vector<Call>& peers, const std::function<void()>& reset = [] {}) {
        const auto result_of = [&](const Call& call) {
            reset();
            CHECK(cu("cuMemsetD8Async", output, 0, count * sizeof(T), stream) == 0);
            return call() ? sample(output, count) : std::vector<double>();
        };
        const auto expected = result_of([&] { return ours(), true; });
        const double time = microseconds(ours);
        double best = INFINITY;
        for (const Call& call : peers) {
            const auto got = result_of(call);
            if (got.empty()) continue;
            if (!agree(got, expected, sizeof(T) == 4 ? 1e-3 : 1e-10)) disagreements++, std::printf("WRONG ");
            best = std::min(best, microseconds(call));
        }
        std::printf("%s: %s: %.1f us", group.c_str(), row.c_str(), time);
        if (best < INFINITY) std::printf(", %.2f x", groups[group].emplace_back(best / time));
        std::printf("\n");
    }

private:
    std::map<std::string, std::vector<double>> groups;
    int disagreements = 0;

    // Stretches from all over an array, since reading the whole would take longer than the timing.
    template <class T> std::vector<double> sample(const T* array, size_t count) const {
        const size_t stretches = 8, len = std::min<size_t>(count, 4096);
        std::vector<double> values;
        OK(anysparse_synchronize(handle));
        for (size_t i = 0; i < stretches; i++)
            for (T value : contents(array + (count - len) * i / (stretches - 1), len)) values.push_back(value);
        return values;
    }

    static bool agree(const std::vector<double>& a, const std::vector<double>& b, double tolerance) {
        double size = 0;
        for (double value : b) size = std::max(size, std::abs(value));
        return std::equal(a.begin(), a.end(), b.begin(),
                          [&](double x, double y) { return std::abs(x - y) <= tolerance * size; });
    }
};

} // namespace test
