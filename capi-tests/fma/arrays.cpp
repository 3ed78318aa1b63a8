// anysparse_fma on each device.
#include "cases.hpp"

#include <anysparse/spirv.h>

#include <array>

using namespace test;

namespace {

// For a, b, c and out: how many elements into its memory each starts.
using Shifts = std::array<size_t, 4>;
constexpr int apart = 3;

template <class U> std::vector<U> shifted(std::vector<U> values, size_t shift) {
    values.insert(values.begin(), shift, U(0x5A5A));
    return values;
}

// Runs the cases with the output in array number `into`, checks that nothing else changed, and gives the output.
template <class U>
std::vector<U> run(rocsparse_handle handle, const Format& format, const Cases& cases, Shifts at = {},
                   int into = apart) {
    const size_t n = cases.size();
    const std::vector<U> before[] = {
        shifted(column<U>(cases, &Case::a), at[0]), shifted(column<U>(cases, &Case::b), at[1]),
        shifted(column<U>(cases, &Case::c), at[2]), std::vector<U>(at[3] + n + 40, 0x5A5A)};
    const Array<U> arrays[] = {before[0], before[1], before[2], before[3]};
    const auto start = [&](int which) { return arrays[which].data() + at[which]; };
    OK(anysparse_fma(handle, format.tag, n, start(0), start(1), start(2), start(into)));

    std::vector<U> after = arrays[into].get();
    const std::vector<U> out(after.begin() + at[into], after.begin() + at[into] + n);
    std::copy_n(before[into].begin() + at[into], n, after.begin() + at[into]);
    for (int which = 0; which < 4; which++)
        CHECK(which == into ? after == before[into] : arrays[which].holds(before[which]));
    return out;
}

template <class U> void check(const Format& format, const Cases& cases, const std::vector<U>& out) {
    for (size_t i = 0; i < cases.size(); i++) format.check("anysparse_fma", cases[i], out[i]);
}

Shifts any_shifts() {
    return {size_t(between(0, 32)), size_t(between(0, 32)), size_t(between(0, 32)), size_t(between(0, 32))};
}

} // namespace

TEST(results_are_correctly_rounded) {
    Handle handle;
    for_each_format([&](const Format& format, auto zero) {
        const Cases cases = all_cases(format, 50000);
        check(format, cases, run<decltype(zero)>(handle, format, cases));
    });
}

TEST(any_length_alignment_and_output_array) {
    Handle handle;
    for_each_format([&](const Format& format, auto zero) {
        for (size_t round = 1; round < 150; round++) {
            const Cases cases = random_cases(format, round < 130 ? round : between(130, 5000));
            const size_t same = between(0, 32);
            const Shifts shifts = between(0, 1) ? any_shifts() : Shifts{same, same, same, same};
            check(format, cases, run<decltype(zero)>(handle, format, cases, shifts, between(0, 3)));
        }
    });
}

TEST(one_array_may_be_all_four) {
    Handle handle;
    Array<float> x(1000, 3);
    OK(anysparse_fma(handle, f32.tag, 1000, x, x, x, x));
    CHECK(x.holds(std::vector<float>(1000, 12)));
}

// Past 8 MiB the CPU streams its stores.
TEST(arrays_larger_than_the_cache) {
    Handle handle;
    for_each_format([&](const Format& format, auto zero) {
        const Cases some = random_cases(format, 1009);
        const size_t n = (on_gpu() ? 1 << 18 : 9 << 20) / sizeof zero + 5;
        const auto tiled = [&](uint64_t Case::* operand) {
            std::vector<decltype(zero)> values(n), tile = column<decltype(zero)>(some, operand);
            for (size_t i = 0; i < n; i += tile.size())
                std::copy_n(tile.begin(), std::min(tile.size(), n - i), &values[i]);
            return values;
        };
        const Array a(tiled(&Case::a)), b(tiled(&Case::b)), c(tiled(&Case::c)), out(n, zero);
        OK(anysparse_fma(handle, format.tag, n, a, b, c, out));
        const auto results = out.get();
        for (size_t i = 0, k = 0; i < n; i++, k = k + 1 == some.size() ? 0 : k + 1)
            format.check("large", some[k], results[i]);
    });
}

// Moving the arrays moves the cuts between threads, and between whole and partial vectors.
TEST(even_nan_payloads_do_not_depend_on_the_position) {
    if (on_gpu()) skip("the cuts are the CPU's, and on a GPU the compiler chooses a NaN's payload");
    Handle handle;
    for_each_format([&](const Format& format, auto zero) {
        const uint64_t nan = format.infinity() + format.least_normal() / 2;
        const Cases cases(100001, format.solve(nan + 1, nan + 2, nan + 3));
        for (int round = 0; round < 3; round++) {
            const auto out = run<decltype(zero)>(handle, format, cases, any_shifts());
            CHECK(format.is_nan(out[0]) && std::equal(out.begin() + 1, out.end(), out.begin()));
        }
    });
}

TEST(the_callers_floating_point_mode_changes_nothing) {
    Handle handle;
    for_each_format([&](const Format& format, auto zero) {
        const Cases cases = all_cases(format, 30000);
        const UnusualMode mode;
        check(format, cases, run<decltype(zero)>(handle, format, cases));
        CHECK(mode.is_intact());
    });
}

TEST(a_graph_replays_it) {
    Handle handle;
    Array<double> a{1, 2, 3}, b{4, 5, 6}, sum{0, 0, 1};
    const Graph graph(handle, [&] { OK(anysparse_fma(handle, f64.tag, 3, a, b, sum, sum)); });
    CHECK(sum.holds({0, 0, 1}));
    graph.launch(), graph.launch();
    CHECK(sum.holds({8, 20, 37}));
}

TEST(bad_arguments_are_refused_and_nothing_is_written) {
    Handle handle;
    Array<float> x(8, 2), out(8, 7);
    OK(anysparse_fma(handle, f32.tag, 0, nullptr, nullptr, nullptr, nullptr));
    CHECK_STATUS(invalid_handle, anysparse_fma(nullptr, f32.tag, 4, x, x, x, out));
    CHECK_STATUS(invalid_value, anysparse_fma(handle, bad_enum<rocsparse_datatype>(), 4, x, x, x, out));
    for (auto other :
         {rocsparse_datatype_f32_c, rocsparse_datatype_f64_c, rocsparse_datatype_i8_r, rocsparse_datatype_u32_r})
        CHECK_STATUS(not_implemented, anysparse_fma(handle, other, 1, x, x, x, out));
    CHECK_STATUS(invalid_size, anysparse_fma(handle, f32.tag, -1, x, x, x, out));
    CHECK(error_mentions("n = -1"));
    CHECK_STATUS(invalid_size, anysparse_fma(handle, f32.tag, INT64_MAX, x, x, x, out));
    for (int which = 0; which < 4; which++) {
        const std::string name = std::array{"a", "b", "c", "out"}[which];
        const auto call_with = [&](void* pointer) {
            void* arrays[] = {x, x, x, out};
            arrays[which] = pointer;
            return anysparse_fma(handle, f32.tag, 3, arrays[0], arrays[1], arrays[2], arrays[3]);
        };
        CHECK_STATUS(invalid_pointer, call_with(nullptr));
        CHECK(error_mentions(": " + name + " is null"));
        CHECK_STATUS(invalid_pointer, call_with((char*)(out + 4) + 1));
        CHECK(error_mentions(": " + name + " = ") && error_mentions("not aligned"));
        CHECK_STATUS(invalid_pointer, call_with(which == 3 ? x + 2 : out + 2));
        CHECK(error_mentions("overlaps"));
    }
    CHECK(x.holds(std::vector<float>(8, 2)) && out.holds(std::vector<float>(8, 7)));
}
