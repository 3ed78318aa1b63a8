// Products of meshes, for which the CPU has passes of their own: with supernodes, and with a dense row of sums.
// Runs on: cpu
#include "support/mesh.hpp"

#include <map>

using namespace test;

namespace {

constexpr auto none = rocsparse_operation_none;

// B has its columns `spread` apart, which if they are many makes the table of columns a hashed one.
template <class T> void check_product(int nodes, int left_unknowns, int right_unknowns, int neighbours, int spread) {
    const Mesh a(nodes * right_unknowns, left_unknowns, neighbours, 60, is_complex<T>);
    Mesh b(nodes * left_unknowns, right_unknowns, neighbours, 60, is_complex<T>);
    for (int& column : b.columns) column = (column - b.base) * spread + b.base;
    const int n = a.n, cols = n * spread;
    std::vector<int> offsets{a.base}, columns;
    std::vector<Exact> values;
    for (int row = 0; row < n; row++) {
        std::map<int, Exact> sums;
        a.each(row, [&](int at, int k) {
            b.each(k, [&](int from, int column) { sums[column] += 2.0 * a.values[at] * b.values[from]; });
        });
        for (const auto& [column, sum] : sums) columns.push_back(column + a.base), values.push_back(sum);
        offsets.push_back(int(columns.size()) + a.base);
    }

    Handle handle;
    const DeviceMesh<T> left(a), right(b);
    const T alpha = narrow<T>(2);
    size_t bytes;
    int nnz;
#define SIZES handle, none, none, n, cols, n
#define PATTERNS left.descr, a.nnz(), left.offsets, left.columns, right.descr, b.nnz(), right.offsets, right.columns
#define MATRICES                                                                                                       \
    &alpha, left.descr, a.nnz(), left.values, left.offsets, left.columns, right.descr, b.nnz(), right.values,          \
        right.offsets, right.columns, nullptr, nullptr, 0, nullptr, nullptr, nullptr
    OK(TYPED(T, csrgemm_buffer_size)(SIZES, &alpha, PATTERNS, nullptr, nullptr, 0, nullptr, nullptr, left.info,
                                     &bytes));
    Array<char> buffer(bytes);
    Array<int> c_offsets(n + 1), c_columns(columns.size());
    Array<T> c_values(columns.size()), again(columns.size());
    OK(rocsparse_csrgemm_nnz(SIZES, PATTERNS, nullptr, 0, nullptr, nullptr, left.descr, c_offsets, &nnz, left.info,
                             buffer));
    CHECK(c_offsets.holds(offsets));
    const auto multiply = [&] {
        return TYPED(T, csrgemm)(SIZES, MATRICES, left.descr, c_values, c_offsets, c_columns, left.info, buffer);
    };
    OK(multiply());
    CHECK(c_columns.holds(columns) && near(c_values.get(), values));
    OK(TYPED(T, csrgemm_numeric)(SIZES, MATRICES, left.descr, nnz, again, c_offsets, c_columns, left.info, buffer));
    CHECK(near(again.get(), values));

    offsets[n / 2 + 1]--;
    c_offsets.set(offsets);
    CHECK_STATUS(invalid_value, multiply());
    CHECK(error_mentions("row " + std::to_string(n / 2)));
}

} // namespace

TEST(supernodes_in_either_factor_or_both) {
    for (auto [left, right] : {std::pair(3, 3), {2, 5}, {9, 2}, {6, 1}, {1, 4}})
        EACH_TYPE(check_product, 400 / (left * right), left, right, 5, between(0, 1) ? 1 : 100'000);
}

TEST(an_index_that_a_supernode_repeats_is_summed_in_stored_order) {
    // Each row of A adds a pair of rows of B. The large terms cancel before the 1 comes, or else they swallow it.
    constexpr int m = 600;
    std::vector<int> a_offsets{0}, a_columns, b_offsets{0}, b_columns;
    std::vector<float> b_values, expected;
    for (int row = 0; row < m; row++) {
        a_columns.insert(a_columns.end(), {2 * row, 2 * row + 1}), a_offsets.push_back(2 * row + 2);
        b_columns.insert(b_columns.end(), {row, row, m, row, row, m});
        b_offsets.insert(b_offsets.end(), {6 * row + 3, 6 * row + 6});
        b_values.insert(b_values.end(), {1e8, -1e8, 2, 1, 0, 3}), expected.insert(expected.end(), {1, 5});
    }
    const Array<int> left[] = {a_offsets, a_columns}, right[] = {b_offsets, b_columns}, offsets(m + 1), columns(2 * m);
    const Array<float> ones(2 * m, 1), values(b_values), sums(2 * m);
    Handle handle;
    const DeviceMesh<float> any(Mesh(1, 1, 0, 0, false));
    const rocsparse_mat_descr descr = any.descr;
    OK(rocsparse_set_mat_index_base(descr, rocsparse_index_base_zero));
    size_t bytes;
    int nnz;
    OK(rocsparse_scsrgemm_buffer_size(handle, none, none, m, m + 1, 2 * m, ones, descr, 2 * m, left[0], left[1], descr,
                                      6 * m, right[0], right[1], nullptr, nullptr, 0, nullptr, nullptr, any.info,
                                      &bytes));
    const Array<char> buffer(bytes);
    OK(rocsparse_csrgemm_nnz(handle, none, none, m, m + 1, 2 * m, descr, 2 * m, left[0], left[1], descr, 6 * m,
                             right[0], right[1], nullptr, 0, nullptr, nullptr, descr, offsets, &nnz, any.info, buffer));
    OK(rocsparse_scsrgemm(handle, none, none, m, m + 1, 2 * m, ones, descr, 2 * m, ones, left[0], left[1], descr, 6 * m,
                          values, right[0], right[1], nullptr, nullptr, 0, nullptr, nullptr, nullptr, descr, sums,
                          offsets, columns, any.info, buffer));
    CHECK(sums.holds(expected));
}

TEST(many_irregular_rows) {
    check_product<double>(7000, 1, 1, 5, 1);
    check_product<c32>(1600, 1, 1, 26, 1);
}
