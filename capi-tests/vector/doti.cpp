// doti, dotci and spvv.
#include "vectors.hpp"

#include <cstdio>

using namespace test;

namespace {

template <class T, class I, class S>
rocsparse_status spvv(rocsparse_handle handle, Vectors<T, I>& v, S* result, bool conjugate = false) {
    const rocsparse_operation trans = conjugate ? rocsparse_operation_conjugate_transpose : rocsparse_operation_none;
    size_t size = 0;
    OK(rocsparse_spvv(handle, trans, v.x, v.y, result, type_of<S>(), &size, nullptr));
    CHECK(size > 0);
    static const Array<char>* buffer = new Array<char>(size);
    return rocsparse_spvv(handle, trans, v.x, v.y, result, type_of<S>(), nullptr, *buffer);
}

template <class T, class S, class I> void compare(int nnz, int len, Spread spread) {
    Handle handle;
    const rocsparse_index_base base = any_base();
    const auto indices = make_indices<I>(spread, nnz, len, base);
    const auto x = small_integers(nnz, is_complex<T>), y = small_integers(len, is_complex<T>);
    Exact plain, conjugated;
    for (int i = 0; i < nnz; i++) plain += x[i] * y[indices[i] - base], conjugated += conj(x[i]) * y[indices[i] - base];

    Vectors<T, I> v(narrow<T>(x), indices, narrow<T>(y), base);
    std::vector<Exact> expected{plain, conjugated, 99, 99};
    Scalars<S> results(handle, between(0, 1), std::vector<S>(4, narrow<S>(99)));
    OK(spvv(handle, v, results.at(0)));
    OK(spvv(handle, v, results.at(1), true));
    if constexpr (std::is_same_v<T, S> && sizeof(I) == 4) {
        OK(TYPED(T, doti)(handle, nnz, v.x_val, v.x_ind, v.y_val, results.at(2), base));
        const auto dotci = by_type<T>(rocsparse_sdoti, rocsparse_ddoti, rocsparse_cdotci, rocsparse_zdotci);
        OK(dotci(handle, nnz, v.x_val, v.x_ind, v.y_val, results.at(3), base));
        expected[2] = plain, expected[3] = conjugated;
    }
    OK(anysparse_synchronize(handle));
    CHECK(near(results.get(), expected));
}

template <class T, class S = T> void compare_widths(int nnz, Spread spread) {
    compare<T, S, int>(nnz, 2 * nnz + 1, spread), compare<T, S, int64_t>(nnz, 2 * nnz + 1, spread);
}

} // namespace

TEST(every_pair_of_types) {
    for (int nnz : {0, 1, 16, int(between(17, 63)), int(between(64, 99)), on_gpu() ? 1100 : 9001}) {
        const Spread spread = all_spreads[between(0, 6)];
        EACH_TYPE(compare_widths, nnz, spread);
        compare_widths<int8_t, int32_t>(nnz, spread), compare_widths<int8_t, float>(nnz, spread);
        compare_widths<f16, float>(nnz, spread), compare_widths<bf16, float>(nnz, spread);
    }
}

TEST(a_long_vector_loses_no_tail) {
    compare<double, double, int>(5000, 5000, Spread::ascending);
    compare<c64, c64, int>(300'007, 1'200'000, Spread::ascending);
    compare<float, float, int64_t>(1'100'003, 1'200'000, Spread::scattered);
}

TEST(dotci_conjugates_x) {
    Handle handle;
    Vectors<c32> v({{1, 2}}, {0}, {{3, 4}});
    std::vector<c32> results(2);
    OK(rocsparse_cdotci(handle, 1, v.x_val, v.x_ind, v.y_val, &results[0], zero));
    OK(rocsparse_cdoti(handle, 1, v.x_val, v.x_ind, v.y_val, &results[1], zero));
    OK(anysparse_synchronize(handle));
    CHECK(near(results, {{11, -2}, {-5, 10}}));
}

TEST(narrow_values_are_summed_in_the_wide_type) {
    Handle handle;
    Vectors<int8_t> bytes({-128, -128, 127}, {0, 0, 1}, {-128, 127});
    Vectors<f16> halves({2048.f, 0x1p-24f, 65504.f}, {0, 1, 1}, {4096.f, 2.f});
    int32_t whole = 0;
    float real = 0;
    OK(spvv(handle, bytes, &whole));
    OK(spvv(handle, halves, &real));
    OK(anysparse_synchronize(handle));
    CHECK(whole == 2 * 16384 + 16129 && real == 8388608 + 131008);
}

TEST(an_empty_dot_writes_zero_from_rocm_6) {
    for (Release release : {Release::rocm5, Release::rocm7}) {
        for (bool on_device : {false, true}) {
            Handle handle(release);
            Scalars<double> result(handle, on_device, {99});
            OK(rocsparse_ddoti(handle, 0, nullptr, nullptr, nullptr, result.at(0), zero));
            OK(anysparse_synchronize(handle));
            CHECK(result.get()[0] == (release == Release::rocm7 ? 0 : 99));
        }
    }
}

TEST(a_dot_follows_the_work_before_it_and_rocm_5_waits_for_it) {
    for (Release release : {Release::rocm5, Release::rocm7}) {
        Handle handle(release);
        Vectors<double> fill({4, 5, 6}, {0, 1, 2}, {0, 0, 0}), v({2, 3}, {0, 2}, {0});
        double result = 0;
        OK(rocsparse_scatter(handle, fill.x, fill.y));
        OK(rocsparse_ddoti(handle, 2, v.x_val, v.x_ind, fill.y_val, &result, zero));
        if (release == Release::rocm7) OK(anysparse_synchronize(handle));
        CHECK(result == 26);
    }
}

TEST(a_bad_index_is_named) {
    for (int nnz : {3, on_gpu() ? 2000 : 100'000}) {
        for (int bad : {-1, 4, INT32_MIN}) {
            Handle handle;
            std::vector<int> indices(nnz, 3);
            indices[nnz - 2] = bad;
            Vectors<float> v(std::vector<float>(nnz, 1), indices, {0, 0, 0, 2});
            Scalars<float> result(handle, true, {99});
            const std::string text = "x_ind[" + std::to_string(nnz - 2) + "] = " + std::to_string(bad);
            expect_bad_index(handle, spvv(handle, v, result.at(0)), text);
            CHECK(result.get()[0] == (on_gpu() ? 2 * (nnz - 1) : 99));
            Graph graph(handle, [&] { OK(spvv(handle, v, result.at(0))); });
            graph.launch();
            CHECK_STATUS(invalid_value, anysparse_synchronize(handle));
            CHECK(result.get()[0] == 2 * (nnz - 1));
        }
    }
}

TEST(captured_work_sees_current_data_and_leaves_the_handle_usable) {
    Handle handle;
    Vectors<double> v({0, 0}, {2, 0}, {1, 2, 3});
    Array<double> result{-1};
    double on_host = -1;
    {
        Graph graph(handle, [&] {
            OK(rocsparse_gather(handle, v.y, v.x));
            OK(rocsparse_ddoti(handle, 2, v.x_val, v.x_ind, v.y_val, &on_host, zero));
            OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
            OK(rocsparse_ddoti(handle, 2, v.x_val, v.x_ind, v.y_val, result, zero));
        });
        CHECK(result.holds({-1}) && on_host == -1);
        for (double first : {4, 5}) {
            v.y_val.set({first, 2, 3});
            graph.launch();
            OK(anysparse_synchronize(handle));
            CHECK(v.x_val.holds({3, first}) && result.holds({first * first + 9}) && on_host == first * first + 9);
        }
    }
    v.y_val.set({1, 0, 1});
    OK(rocsparse_ddoti(handle, 2, v.x_val, v.x_ind, v.y_val, result, zero));
    CHECK(result.holds({8}));
}

// test_level1.py compares what this prints under several settings.
TEST(a_rough_sum_is_accurate_and_repeatable) {
    for (int nnz : {1000, on_gpu() ? 3000 : 400'003}) {
        Handle handle;
        const auto indices = make_indices<int>(Spread::scattered, nnz, nnz, 0);
        const auto x = rough<c32>(nnz), y = rough<c32>(nnz);
        Exact expected;
        for (int i = 0; i < nnz; i++) expected += exact(x[i]) * exact(y[indices[i]]);
        Vectors<c32> v(x, indices, y);
        std::vector<c32> results(5);
        for (c32& result : results) OK(rocsparse_cdoti(handle, nnz, v.x_val, v.x_ind, v.y_val, &result, zero));
        OK(anysparse_synchronize(handle));
        CHECK(same_bits(results, std::vector<c32>(5, results[0])));
        CHECK(std::abs(exact(results[0]) - expected) < 1e-5 * std::sqrt(nnz));
        std::printf("%a %a\n", results[0].x, results[0].y);
    }
}
