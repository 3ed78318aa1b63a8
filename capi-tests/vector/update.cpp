// axpyi, gthrz, roti and sctr, and the generic axpby, rot and scatter, against one loop over the entries.
#include "vectors.hpp"

using namespace test;

namespace {

enum Routine { axpyi, gthrz, roti, sctr, axpby, rot, scatter };

struct Shape {
    int nnz, len;
    Spread spread;
};

// Entries that name no element of `y` are skipped.
template <Routine routine, class T, class I>
void reference(Wide<T> a, Wide<T> b, std::vector<T>& x, const std::vector<I>& indices, int base, std::vector<T>& y) {
    using W = Wide<T>;
    if constexpr (routine == axpby)
        for (T& value : y) value = times<W>(value, b);
    for (size_t i = 0; i < x.size(); i++) {
        if (size_t(indices[i] - base) >= y.size()) continue;
        T &target = y[indices[i] - base], old = target;
        if constexpr (routine == axpyi || routine == axpby) target = times_plus<W>(a, x[i], old);
        if constexpr (routine == gthrz) x[i] = old, target = T();
        if constexpr (routine == sctr || routine == scatter) target = x[i];
        if constexpr (routine == roti || routine == rot) {
            target = times_plus(a, old, times(narrow<T>(-exact(b)), x[i]));
            x[i] = times_plus(a, x[i], times(b, old));
        }
    }
}

template <Routine routine, class T, class I>
rocsparse_status call(rocsparse_handle handle, const Wide<T>* a, const Wide<T>* b, Vectors<T, I>& v,
                      rocsparse_index_base base = zero) {
    if constexpr (routine == axpyi) return TYPED(T, axpyi)(handle, v.nnz, a, v.x_val, v.x_ind, v.y_val, base);
    else if constexpr (routine == gthrz) return TYPED(T, gthrz)(handle, v.nnz, v.y_val, v.x_val, v.x_ind, base);
    else if constexpr (routine == roti)
        return by_type<T>(rocsparse_sroti, rocsparse_droti, 0, 0)(handle, v.nnz, v.x_val, v.x_ind, v.y_val, a, b, base);
    else if constexpr (routine == sctr && std::is_same_v<T, int>)
        return rocsparse_isctr(handle, v.nnz, v.x_val, v.x_ind, v.y_val, base);
    else if constexpr (routine == sctr) return TYPED(T, sctr)(handle, v.nnz, v.x_val, v.x_ind, v.y_val, base);
    else if constexpr (routine == axpby) return rocsparse_axpby(handle, a, v.x, b, v.y);
    else if constexpr (routine == rot) return rocsparse_rot(handle, a, b, v.x, v.y);
    else return rocsparse_scatter(handle, v.x, v.y);
}

template <Routine routine, class T, class I = int> void compare(Shape shape) {
    Handle handle;
    const rocsparse_index_base base = any_base();
    const auto indices = make_indices<I>(shape.spread, shape.nnz, shape.len, base);
    const auto factors = rough<Wide<T>>(2);
    auto x = rough<T>(shape.nnz), y = rough<T>(shape.len);
    Vectors<T, I> v(x, indices, y, base);
    Scalars<Wide<T>> scalars(handle, between(0, 1), factors);
    OK(call<routine>(handle, scalars.at(0), scalars.at(1), v, base));
    reference<routine>(factors[0], factors[1], x, indices, base, y);
    CHECK(v.x_val.holds(x) && v.y_val.holds(y));
}

template <Routine routine, class... T> void compare_all(Shape shape) {
    (compare<routine, T>(shape), ...);
    if constexpr (routine >= axpby) (compare<routine, T, int64_t>(shape), ...);
}

void compare_everything(Shape shape) {
    compare_all<axpyi, float, double, c32, c64>(shape);
    compare_all<gthrz, float, double, c32, c64>(shape);
    compare_all<roti, float, double>(shape);
    compare_all<sctr, float, double, c32, c64, int>(shape);
    compare_all<axpby, float, double, c32, c64, f16, bf16>(shape);
    compare_all<rot, float, double, c32, c64>(shape);
    compare_all<scatter, int8_t, f16, float, c32, c64>(shape);
}

// A GPU applies repeated indices in some order, so only distinct ones give the reference's bits.
std::vector<Spread> exact_spreads() { return {all_spreads, on_gpu() ? all_spreads + 2 : std::end(all_spreads)}; }

} // namespace

TEST(every_routine_and_type) {
    for (Spread spread : exact_spreads()) {
        for (int nnz : {0, 1, 7, 8, int(between(9, 70)), 600}) compare_everything({nnz, 3 * nnz + 1, spread});
    }
}

TEST(a_long_vector_loses_no_tail) {
    const Shape shape{5000, 5003, Spread::ascending};
    compare<axpby, float>(shape), compare<roti, double>(shape), compare<gthrz, c64>(shape);
}

// Long and wide enough that threads share the work and prefetch.
TEST(threads_give_the_serial_answer) {
    if (on_gpu()) return compare<axpyi, double>({20'000, 100'000, Spread::descending});
    for (Spread spread : all_spreads) {
        const Shape shape{int(between(270'000, 280'000)), 600'000, spread};
        compare<axpyi, c64>(shape), compare<roti, double>(shape), compare<scatter, double, int64_t>(shape);
        compare<gthrz, c64>({100'001, 1'200'000, spread});
    }
}

TEST(each_pair_of_places_in_a_vector_may_repeat) {
    Handle handle;
    for (int first = 0; first < 8; first++) {
        for (int second = first + 1; second < 8; second++) {
            std::vector<int64_t> indices(8);
            std::iota(indices.begin(), indices.end(), 0);
            indices[second] = first;
            const auto add_ones = [&](auto one, auto index) {
                using T = decltype(one);
                Vectors<T, decltype(index)> v(std::vector<T>(8, one), {indices.begin(), indices.end()},
                                              std::vector<T>(8));
                OK(rocsparse_axpby(handle, &one, v.x, &one, v.y));
                CHECK(exact(v.y_val.get()[first]) == 2.0);
            };
            add_ones(1.f, 0), add_ones(1., int64_t()), add_ones(c32{1, 0}, 0), add_ones(c64{1, 0}, int64_t());
        }
    }
}

// Holds in any order. The arrays start one part into their blocks, so that they are aligned only as their parts are.
template <class T> static void check_repeats(int shift) {
    using R = Real<T>;
    const int nnz = 700, parts = sizeof(T) / sizeof(R);
    const T one = narrow<T>(1), none = narrow<T>(0), value = narrow<T>(Exact(2, 3));
    Handle handle;
    Array<int> indices(nnz, 1);
    Array<R> x_block(nnz * parts + shift), y_block(2 * parts + shift);
    T *x = (T*)(x_block.data() + shift), *y = (T*)(y_block.data() + shift);
    const auto put = [&](Array<R>& block, const std::vector<T>& values) {
        std::vector<R> all(block.size());
        std::memcpy(all.data() + shift, values.data(), values.size() * sizeof(T));
        block.set(all);
    };
    const auto get = [&](const Array<R>& block) {
        std::vector<Exact> values;
        const std::vector<R> all = block.get();
        for (size_t i = shift; i < all.size(); i += parts) values.push_back({all[i], parts == 2 ? all[i + 1] : 0});
        return values;
    };
    const auto sum = [](const std::vector<Exact>& values) {
        return std::accumulate(values.begin(), values.end(), Exact());
    };

    put(x_block, std::vector<T>(nnz, value));
    OK(TYPED(T, axpyi)(handle, nnz, &value, x, indices, y, zero));
    const Exact total = exact(value) * exact(value) * double(nnz);
    CHECK(get(y_block)[0] == 0.0 && get(y_block)[1] == total);

    OK(TYPED(T, gthrz)(handle, nnz, y, x, indices, zero));
    const auto taken = get(x_block);
    CHECK(std::count(taken.begin(), taken.end(), total) == 1 && sum(taken) == total && sum(get(y_block)) == 0.0);

    std::vector<T> numbered;
    for (int i = 1; i <= nnz; i++) numbered.push_back(narrow<T>(Exact(double(i), double(i))));
    put(x_block, numbered);
    OK(TYPED(T, sctr)(handle, nnz, x, indices, y, zero));
    const Exact winner = get(y_block)[1];
    CHECK(winner.real() >= 1 && (!is_complex<T> || winner.imag() == winner.real()));

    // A quarter turn swaps the two values and negates one, so each size survives exactly once.
    rocsparse_spvec_descr sparse;
    rocsparse_dnvec_descr dense;
    OK(rocsparse_create_spvec_descr(&sparse, nnz, nnz, indices, x, rocsparse_indextype_i32, zero, data_type<T>));
    OK(rocsparse_create_dnvec_descr(&dense, 2, y, data_type<T>));
    put(y_block, {none, none});
    OK(rocsparse_rot(handle, &none, &one, sparse, dense));
    std::vector<double> sizes{std::abs(get(y_block)[1].real())};
    for (Exact turned : get(x_block)) sizes.push_back(std::abs(turned.real()));
    std::sort(sizes.begin(), sizes.end());
    for (int i = 0; i <= nnz; i++) CHECK(sizes[i] == i);
    OK(rocsparse_destroy_spvec_descr(sparse));
    OK(rocsparse_destroy_dnvec_descr(dense));
}

TEST(no_update_to_a_repeated_index_is_lost) {
    for (int shift : {0, 1}) EACH_TYPE(check_repeats, shift);
}

TEST(neighbouring_half_values_lose_no_update) {
    Handle handle;
    const float one = 1;
    std::vector<int> indices(300);
    for (int i = 0; i < 300; i++) indices[i] = i % 3;
    Vectors<bf16> v(std::vector<bf16>(300, 1.f), indices, {1.f, 2.f, 3.f, 4.f});
    OK(rocsparse_axpby(handle, &one, v.x, &one, v.y));
    CHECK(v.y_val.holds({101.f, 102.f, 103.f, 4.f}));
}

TEST(half_results_round_to_even_and_overflow) {
    Handle handle;
    const float one = 1, half = 0.5;
    Vectors<f16> v({0x1p-10f, 0x1p-10f, 0x1p-24f, 0x3p-24f, 32.f}, {0, 1, 2, 3, 4},
                   {1.f, 1 + 0x1p-10f, 0.f, 0.f, 65504.f});
    OK(rocsparse_axpby(handle, &half, v.x, &one, v.y));
    std::vector<uint16_t> bits;
    for (f16 value : v.y_val.get()) bits.push_back(value.bits);
    CHECK(bits == std::vector<uint16_t>{0x3C00, 0x3C02, 0, 2, 0x7C00});
}

TEST(a_bfloat16_nan_does_not_round_to_a_number) {
    Handle handle;
    const uint32_t all_ones = 0x7FFFFFFF;
    const float one = 1;
    Vectors<bf16> v({1.f}, {0}, {1.f});
    OK(rocsparse_axpby(handle, &all_ones, v.x, &one, v.y));
    CHECK((v.y_val.get()[0].bits & 0x7FFF) > 0x7F80);
}

TEST(axpyi_and_roti_fuse) {
    Handle handle;
    const float a = 1 + 0x1p-12f, one = 1;
    Vectors<float> v({a}, {0}, {-(1 + 0x1p-11f)}), w({a}, {0}, {-(1 + 0x1p-11f)});
    OK(rocsparse_saxpyi(handle, 1, &a, v.x_val, v.x_ind, v.y_val, zero));
    OK(rocsparse_sroti(handle, 1, w.x_val, w.x_ind, w.y_val, &a, &one, zero));
    CHECK(v.y_val.holds({0x1p-24f}) && w.x_val.holds({0x1p-24f}));
}

TEST(scalars_may_be_in_device_memory) {
    Handle handle;
    Scalars<double> scalars(handle, true, {2, 3});
    Vectors<double> v({5}, {1}, {1, 1, 1, 1});
    OK(rocsparse_axpby(handle, scalars.at(0), v.x, scalars.at(1), v.y));
    CHECK(v.y_val.holds({3, 13, 3, 3}));
}

TEST(zeros_and_ones_keep_nans_out) {
    for (bool on_device : {false, true}) {
        Handle handle;
        Scalars<double> scalars(handle, on_device, {0, 1});
        const double *none = scalars.at(0), *one = scalars.at(1);
        Vectors<double> v({NAN}, {1}, {7, 8}), w({5}, {1}, {NAN, INFINITY});
        OK(call<axpyi>(handle, none, one, v));
        OK(call<axpby>(handle, none, one, v));
        OK(call<roti>(handle, one, none, v));
        OK(call<axpby>(handle, one, none, w));
        CHECK(v.y_val.holds({7, 8}) && w.y_val.holds({0, 5}));
    }
}

// Immediate work on the CPU changes nothing. Deferred work skips the entry, and applies the rest.
template <Routine routine, class I> static void check_bad_index(int nnz, Spread spread, bool captured) {
    Handle handle;
    const rocsparse_index_base base = any_base();
    const int len = 6 * nnz, position = int(between(0, nnz - 1));
    const I bad[] = {I(len + base), I(base - 1), std::numeric_limits<I>::min(), std::numeric_limits<I>::max()};
    auto indices = make_indices<I>(spread, nnz, len, base);
    indices[position] = bad[between(0, 3)];
    const std::string text = "x_ind[" + std::to_string(position) + "] = " + std::to_string(indices[position]);
    auto x = rough<double>(nnz), y = rough<double>(len);
    const double a = 0.6, b = 0.8;
    Vectors<double, I> v(x, indices, y, base);
    if (captured) {
        Graph graph(handle, [&] { OK(call<routine>(handle, &a, &b, v)); });
        graph.launch();
        CHECK_STATUS(invalid_value, anysparse_synchronize(handle));
        CHECK(error_mentions(text));
    } else {
        expect_bad_index(handle, call<routine>(handle, &a, &b, v), text);
    }
    if (captured || on_gpu()) reference<routine>(a, b, x, indices, base, y);
    CHECK(v.x_val.holds(x) && v.y_val.holds(y));
}

TEST(a_bad_index_is_named_and_loses_nothing) {
    for (bool captured : {false, true}) {
        for (int nnz : {1, 2, 3, 20, 21, 100, on_gpu() ? 300 : 100'000}) {
            check_bad_index<axpby, int>(nnz, Spread::ascending, captured);
            check_bad_index<rot, int>(nnz, on_gpu() ? Spread::descending : Spread::scattered, captured);
            check_bad_index<scatter, int64_t>(nnz, Spread::descending, captured);
            check_bad_index<axpby, int64_t>(nnz, on_gpu() ? Spread::ascending : Spread::scattered, captured);
        }
    }
}

TEST(a_graph_reads_device_scalars_at_each_launch_and_host_ones_at_capture) {
    Handle handle;
    Vectors<double> v({1}, {0}, {0});
    Array<double> on_device{2};
    double on_host = 100;
    Graph graph(handle, [&] {
        OK(call<axpyi>(handle, &on_host, nullptr, v));
        OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
        OK(call<axpyi>(handle, on_device, nullptr, v));
    });
    on_host = -1;
    CHECK(v.y_val.holds({0}));
    for (double alpha : {3, 4}) {
        on_device.set({alpha});
        graph.launch();
        OK(anysparse_synchronize(handle));
    }
    CHECK(v.y_val.holds({207}));
}
