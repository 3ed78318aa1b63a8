// What the benchmarks of sliced ELL and of the 16-bit types share: drawn matrices whose rows have similar lengths,
// their sliced form, and the stages of rocsparse_v2_spmv.
#pragma once

#include "operands.hpp"

namespace bench {

// A square grid whose cells each have a diagonal of a random direction, with some `unknowns` at every vertex.
inline Matrix triangulation(int side, int unknowns) {
    const int n = side * side * unknowns;
    const auto rises = [&](int x, int y) { return scramble(seed() + uint64_t(y) * side + x) & 1; };
    return from_graph(n, size_t(n) * 7 * unknowns, [&](int row, auto add) {
        const int x = row / unknowns % side, y = row / unknowns / side;
        for (int j = std::max(y - 1, 0); j < std::min(y + 2, side); j++)
            for (int i = std::max(x - 1, 0); i < std::min(x + 2, side); i++)
                if (i == x || j == y || rises(std::min(i, x), std::min(j, y)) == (i - x == j - y))
                    for (int k = 0; k < unknowns; k++) add((j * side + i) * unknowns + k);
    });
}

// Six kinds of matrix, each with a drawn number of entries from `low` to `high`.
inline std::vector<Input> even_inputs(double low, double high) {
    static const std::pair<const char*, Matrix (*)(int)> kinds[] = {
        {"7-point", [](int entries) { return stencil(7, std::cbrt(entries / 7)); }},
        {"27-point", [](int entries) { return stencil(27, std::cbrt(entries / 25)); }},
        {"mesh", [](int entries) { return triangulation(std::sqrt(entries / 7), 1); }},
        {"mesh with 3 unknowns", [](int entries) { return triangulation(std::sqrt(entries / 63), 3); }},
        {"permuted mesh", [](int entries) { return permuted_mesh(std::sqrt(entries / 7)); }},
        {"random band",
         [](int entries) {
             const int n = entries / 24, reach = 400;
             Draws draws(entries);
             return from_graph(n, entries, [&](int row, auto add) {
                 const int first = std::max(row - reach, 0), end = std::min(row + reach, n);
                 for (int left = 22 + draws.below(4); left > 0; left--) add(first + draws.below(end - first));
             });
         }},
    };
    Draws draws(low);
    std::vector<Input> all;
    for (const auto& [name, build] : kinds) all.emplace_back(name, std::bind(build, draws.between(low, high)));
    return all;
}

template <class T> struct SlicedEll {
    Array<int> offsets{0}, columns;
    Array<T> values;
    rocsparse_spmat_descr descr;

    SlicedEll(const Matrix& a, int size) {
        for (int first = 0; first < a.rows; first += size) {
            int width = 0;
            for (int row = first; row < std::min(first + size, a.rows); row++)
                width = std::max(width, a.offsets[row + 1] - a.offsets[row]);
            offsets.push_back(offsets.back() + width * size);
        }
        columns.resize(offsets.back(), -1), values.resize(offsets.back());
        for (int row = 0; row < a.rows; row++)
            for (int i = a.offsets[row], at = offsets[row / size] + row % size; i < a.offsets[row + 1]; i++, at += size)
                columns[at] = a.columns[i], values[at] = T(a.values[i].real());
        ok(rocsparse_create_sell_descr(&descr, a.rows, a.cols, a.columns.size(), size, columns.size(), offsets.data(),
                                       columns.data(), values.data(), narrow_index, narrow_index, zero_based,
                                       data_type<T>));
    }
    SlicedEll(const SlicedEll&) = delete;
    ~SlicedEll() { rocsparse_destroy_spmat_descr(descr); }
};

// Analyses a copy of `a` in sliced ELL, and gives the call that computes `y = op(a) * x`.
template <class S, class T>
auto sliced_spmv(const Matrix& a, int size, rocsparse_operation operation, const Dense<S>& x, const Dense<T>& y) {
    rocsparse_spmv_descr made;
    ok(rocsparse_create_spmv_descr(&made));
    const std::shared_ptr<_rocsparse_spmv_descr> options(made, rocsparse_destroy_spmv_descr);
    const int inputs[] = {rocsparse_spmv_alg_sell, operation, data_type<T>, data_type<T>};
    for (int i = 0; i < 4; i++)
        ok(rocsparse_spmv_set_input(handle, made, rocsparse_spmv_input(i), inputs + i, sizeof(int), nullptr));
    const auto run = [options, sliced = std::make_shared<SlicedEll<S>>(a, size), &x, &y](auto stage) {
        const T one = 1, zero = 0;
        ok(rocsparse_v2_spmv(handle, options.get(), &one, sliced->descr, x.vector, &zero, y.vector, stage, 0, nullptr,
                             nullptr));
    };
    run(rocsparse_v2_spmv_stage_analysis);
    return [run] { run(rocsparse_v2_spmv_stage_compute); };
}

} // namespace bench
