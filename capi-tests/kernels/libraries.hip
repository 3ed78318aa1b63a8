// The parts of rocPRIM and rocRAND that are offered.
#include "kernels.hpp"

#include <rocprim/rocprim.hpp>
#include <rocrand/rocrand.hpp>

#include <map>

using namespace test;

// Asks `call(storage, size)` for its size, and then runs it.
template <class Call> void with_storage(Call call) {
    size_t size = 0;
    HIP(call(nullptr, size));
    CHECK(size > 0);
    HIP(call(Array<char>(size).data(), size));
}
#define PRIM(name, ...) with_storage([&](void* room, size_t& size) { return rocprim::name(room, size, __VA_ARGS__); })

TEST(reduce_and_scans) {
    Array<int> x{3, 1, 4, 1, 5}, one(1), y(5);
    PRIM(reduce, x.data(), one.data(), 100, 5);
    CHECK(one.holds({114}));
    PRIM(reduce, x.data(), one.data(), -1, 4, rocprim::maximum<int>());
    CHECK(one.holds({4}));
    PRIM(reduce, x.data(), one.data(), 7, 0);
    CHECK(one.holds({7}));
    PRIM(inclusive_scan, x.data(), y.data(), 5);
    CHECK(y.holds({3, 4, 8, 9, 14}));
    PRIM(exclusive_scan, x.data(), x.data(), 10, 5, rocprim::plus<int>());
    CHECK(x.holds({10, 13, 14, 18, 19}));
}

TEST(a_long_sum_keeps_its_accuracy) {
    Array<float> x(1 << 22, 0.1f), sum(1);
    PRIM(reduce, x.data(), sum.data(), 0, x.size());
    CHECK(std::abs(sum.get()[0] - 419430.4) < 1);
}

TEST(sorts_are_stable_and_read_only_the_bits_given) {
    for (int trial = 0; trial < 20; trial++) {
        const int n = between(1, 3000), begin = between(0, 8), end = between(begin, 20);
        const auto drawn = tabulate(n, [](int) { return int(between(0, 1 << 24)); });
        std::multimap<int, int> model;
        for (int i = 0; i < n; i++) model.emplace(drawn[i] % (1 << end) >> begin, i);
        std::vector<int> order;
        for (auto entry : model) order.push_back(entry.second);

        Array<int> keys(drawn), values(tabulate(n, [](int i) { return i; })), sorted_keys(n), sorted_values(n);
        rocprim::double_buffer<int> both_keys(keys, sorted_keys), both_values(values, sorted_values);
        PRIM(radix_sort_pairs, both_keys, both_values, n, begin, end);
        CHECK(both_values.current() == sorted_values.data() && sorted_values.holds(order));
        CHECK(sorted_keys.holds(tabulate(n, [&](int i) { return drawn[order[i]]; })));
    }
    Array<float> signs{2, -1, 0, -3, INFINITY}, sorted(5);
    PRIM(radix_sort_keys, signs.data(), sorted.data(), 5);
    CHECK(sorted.holds({-3, -1, 0, 2, INFINITY}));
}

TEST(run_length_encode) {
    Array<int> x{7, 7, 2, 7, 7, 7}, unique(3), counts(3), runs(1);
    PRIM(run_length_encode, x.data(), 6, unique.data(), counts.data(), runs.data());
    CHECK(unique.holds({7, 2, 7}) && counts.holds({2, 1, 3}) && runs.holds({3}));
}

template <class Distribution> void check_moments(Distribution distribution, double mean, double variance) {
    Array<double> x(100000), again(100000);
    rocrand_cpp::mtgp32 engine(5), same(5);
    distribution(engine, x.data(), x.size());
    distribution(same, again.data(), x.size());
    CHECK(again.holds(x.get()));
    distribution(same, again.data(), x.size());
    CHECK(!again.holds(x.get()));
    double sum = 0, squares = 0;
    for (double value : x.get()) sum += value - mean, squares += (value - mean) * (value - mean);
    CHECK(std::abs(sum / x.size()) < 0.02 * std::sqrt(variance) && std::abs(squares / x.size() / variance - 1) < 0.03);
}

TEST(random_numbers_have_their_distribution_and_follow_their_seed) {
    check_moments(rocrand_cpp::uniform_real_distribution<double>(), 0.5, 1.0 / 12);
    check_moments(rocrand_cpp::normal_distribution<double>(3, 2), 3, 4);
}
