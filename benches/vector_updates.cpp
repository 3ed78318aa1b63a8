// axpyi, doti, gthrz, roti and sctr, and their generic forms, beside MKL's. The dense vector has four elements for each
// entry. The indices are distinct, as MKL requires, which our calls are not told.
#include "support/drawn.hpp"
#include "support/mkl.hpp"

using namespace bench;

namespace {

rocsparse_handle handle;
constexpr rocsparse_index_base base = rocsparse_index_base_zero;

// One size and order of indices. They are made on first use, so that rows which are not wanted cost nothing.
struct Case {
    std::string group, size;
    int nnz;
    bool ascending;
    Array<int> made = {};

    const Array<int>& indices() {
        if (!made.empty()) return made;
        Draws draws(nnz);
        // Each element is chosen with the chance that leaves exactly `nnz` in all.
        for (int element = 0; int(made.size()) < nnz; element++) {
            if (draws.below(4 * nnz - element) < nnz - int(made.size())) made.push_back(element);
        }
        if (!ascending) shuffle(made.data(), nnz, seed());
        return made;
    }
};

// Small whole numbers, so that both libraries' results are exact.
template <class T> void fill(Array<T>& values) {
    for (size_t i = 0; i < values.size(); i++) {
        if constexpr (is_complex<T>) values[i] = T(int(i % 7) - 3, int(i % 3) - 1);
        else values[i] = T(int(i % 7) - 3);
    }
}

template <class T> size_t digest(const Array<T>& values) {
    size_t sum = 0;
    for (size_t i = 0; i < values.size(); i++)
        sum += (2 * i + 1) * size_t(long(8 * std::real(values[i]) + 1024 * std::imag(values[i])));
    return sum;
}

// CBLAS(s, d, c, z) is MKL's call for values T and indices I.
#define CBLAS(s, d, c, z)                                                                                              \
    std::get<sizeof(I) == 8>(std::tuple(by_type<T>(cblas_##s, cblas_##d, cblas_##c, cblas_##z),                        \
                                        by_type<T>(cblas_##s##_64, cblas_##d##_64, cblas_##c##_64, cblas_##z##_64)))

// MKL takes complex scalars by address.
template <class T> auto scalar(const T& value) {
    if constexpr (is_complex<T>) return &value;
    else return value;
}

template <class T, class I> void run(Case& input, bool generic) {
    const int nnz = input.nnz;
    Array<T> x_values, y_values;
    Array<I> indices;
    T *x = nullptr, *y = nullptr, result = 0, alpha = 0.5, one = 1, beta = -1, cosine = 0.5, sine = 0.75;
    I* ind = nullptr;
    rocsparse_spvec_descr sparse = nullptr;
    rocsparse_dnvec_descr dense = nullptr;

    const auto row = [&](const std::string& routine, auto our_call, auto their_call) {
        const std::string group = (generic ? "Generic, " : "") + input.group;
        const std::string name = routine + " " + type_name<T> + (sizeof(I) == 8 ? " i64 " : " ") + input.size;
        if (!wanted(group, name)) return;
        if (!sparse) {
            x_values.resize(nnz), y_values.resize(4 * size_t(nnz));
            indices.assign(input.indices().begin(), input.indices().end());
            x = x_values.data(), y = y_values.data(), ind = indices.data();
            const auto width = sizeof(I) == 8 ? rocsparse_indextype_i64 : rocsparse_indextype_i32;
            ok(rocsparse_create_spvec_descr(&sparse, 4 * nnz, nnz, ind, x, width, base, data_type<T>));
            ok(rocsparse_create_dnvec_descr(&dense, 4 * nnz, y, data_type<T>));
        }
        const auto outcome = [&](auto call) {
            fill(x_values), fill(y_values), result = 0, cosine = 0.5, sine = 0.75;
            call();
            return std::tuple(digest(x_values), digest(y_values), result);
        };
        require(outcome([&] { ok(our_call()); }) == outcome(their_call), name);
        // A true rotation, so that repeating it keeps the values in range.
        cosine = 0.6, sine = 0.8;
        compare(group, name, nnz, {{"anysparse", our_call}, {"MKL", their_call}});
    };

    const auto axpyi = [&] { CBLAS(saxpyi, daxpyi, caxpyi, zaxpyi)(nnz, scalar(alpha), x, ind, y); };
    const auto sctr = [&] { CBLAS(ssctr, dsctr, csctr, zsctr)(nnz, x, ind, y); };
    const auto doti = [&] {
        const auto call = CBLAS(sdoti, ddoti, cdotui_sub, zdotui_sub);
        if constexpr (is_complex<T>) call(nnz, x, ind, y, &result);
        else result = call(nnz, x, ind, y);
    };
    const auto roti = [&] {
        if constexpr (!is_complex<T>) CBLAS(sroti, droti, sroti, droti)(nnz, x, ind, y, cosine, sine);
    };
    if (generic) {
        const auto none = rocsparse_operation_none;
        size_t buffer;
        row("axpby", [&] { return rocsparse_axpby(handle, &alpha, sparse, &one, dense); }, axpyi);
        row(
            "axpby, scaling", [&] { return rocsparse_axpby(handle, &alpha, sparse, &beta, dense); },
            [&] { CBLAS(sscal, dscal, cscal, zscal)(4 * nnz, scalar(beta), y, 1), axpyi(); });
        row(
            "spvv", [&] { return rocsparse_spvv(handle, none, sparse, dense, &result, data_type<T>, &buffer, y); },
            doti);
        if (!is_complex<T>) row("rot", [&] { return rocsparse_rot(handle, &cosine, &sine, sparse, dense); }, roti);
        row("scatter", [&] { return rocsparse_scatter(handle, sparse, dense); }, sctr);
    } else if constexpr (sizeof(I) == 4) {
        row("axpyi", [&] { return OURS(T, axpyi)(handle, nnz, ours(&alpha), ours(x), ind, ours(y), base); }, axpyi);
        row("doti", [&] { return OURS(T, doti)(handle, nnz, ours(x), ind, ours(y), ours(&result), base); }, doti);
        row(
            "gthrz", [&] { return OURS(T, gthrz)(handle, nnz, ours(y), ours(x), ind, base); },
            [&] { CBLAS(sgthrz, dgthrz, cgthrz, zgthrz)(nnz, y, x, ind); });
        if constexpr (!is_complex<T>) {
            constexpr auto call = by_type<T>(rocsparse_sroti, rocsparse_droti);
            row("roti", [&] { return call(handle, nnz, x, ind, y, &cosine, &sine, base); }, roti);
        }
        row("sctr", [&] { return OURS(T, sctr)(handle, nnz, ours(x), ind, ours(y), base); }, sctr);
    }
    if (sparse) rocsparse_destroy_spvec_descr(sparse), rocsparse_destroy_dnvec_descr(dense);
}

// MKL has no 16-bit type, so the peer is a loop.
void halves(Case& input) {
    const std::string group = "Generic, " + input.group, name = " f16 " + input.size;
    if (!wanted(group, "axpby" + name) && !wanted(group, "spvv" + name)) return;
    const int nnz = input.nnz, *ind = input.indices().data();
    Array<_Float16> x(nnz), y(4 * size_t(nnz));
    fill(x), fill(y);
    float alpha = 1, result = 0;
    size_t buffer;
    rocsparse_spvec_descr sparse;
    rocsparse_dnvec_descr dense;
    const auto f16 = rocsparse_datatype_f16_r, f32 = rocsparse_datatype_f32_r;
    ok(rocsparse_create_spvec_descr(&sparse, y.size(), nnz, (int*)ind, x.data(), rocsparse_indextype_i32, base, f16));
    ok(rocsparse_create_dnvec_descr(&dense, y.size(), y.data(), f16));
    const auto row = [&](const std::string& routine, auto our_call, auto loop) {
        const auto outcome = [&](auto call) { return fill(y), result = 0, call(), std::pair(y, result); };
        require(outcome(our_call) == outcome(loop), routine + name);
        if (wanted(group, routine + name))
            compare(group, routine + name, nnz, {{"anysparse", our_call}, {"loop", loop}});
    };
    row(
        "spvv", [&] { ok(rocsparse_spvv(handle, rocsparse_operation_none, sparse, dense, &result, f32, &buffer, &y)); },
        [&] {
            float sum = 0;
#pragma omp simd reduction(+ : sum)
            for (int i = 0; i < nnz; i++) sum += float(x[i]) * float(y[ind[i]]);
            result = sum;
        });
    row(
        "axpby", [&] { ok(rocsparse_axpby(handle, &alpha, sparse, &alpha, dense)); },
        [&] {
            for (int i = 0; i < nnz; i++) y[ind[i]] = _Float16(alpha * float(x[i]) + float(y[ind[i]]));
        });
    rocsparse_destroy_spvec_descr(sparse), rocsparse_destroy_dnvec_descr(dense);
}

void every_type(Case& input, bool generic) {
    run<float, int>(input, generic), run<double, int>(input, generic);
    run<c32, int>(input, generic), run<c64, int>(input, generic);
    run<double, MKL_INT64>(input, generic);
}

} // namespace

int main() {
    ok(rocsparse_create_handle(&handle));
    for (const bool ascending : {true, false}) {
        const std::string order = ascending ? "ascending" : "random";
        for (const Size& size :
             {Size{"1k", 1'000}, {"10k", 10'000}, {"100k", 100'000}, {"1M", 1'000'000}, {"16M", 16'000'000}}) {
            Case input{(size.entries < 100'000 ? "Short, " : "From 100k, ") + order, size.name, size.entries,
                       ascending};
            every_type(input, false);
        }
        std::vector<Size> sizes{{"dozens", Draws(ascending).between(12, 100)}};
        for (const Size& size : drawn_sizes(2 + ascending)) sizes.push_back(size);
        for (const Size& size : sizes) {
            Case input{"Drawn, " + size.name, std::to_string(size.entries) + " " + order, size.entries, ascending};
            every_type(input, false), every_type(input, true), halves(input);
        }
    }
    ok(rocsparse_destroy_handle(handle));
}
