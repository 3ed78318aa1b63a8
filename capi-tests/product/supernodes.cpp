// Products of meshes, for which the CPU has loops of their own: with supernodes, and with many short, uneven rows.
// Runs on: cpu
#include "support/mesh.hpp"

using namespace test;

namespace {

constexpr auto none = rocsparse_operation_none;

// By a vector if `width` is 0. An element of B that is infinite may reach only the rows that name it.
template <class T> void check_product(int nodes, int unknowns, int neighbours, int width) {
    const Mesh a(nodes, unknowns, neighbours, 40, is_complex<T>);
    const DeviceMesh<T> on(a);
    const int columns = std::max(width, 1), infinite = a.n / 2;
    const Exact alpha = 2, beta = double(between(0, 1));
    std::vector<Exact> b = small_integers(a.n * columns, is_complex<T>), c = small_integers(b.size(), is_complex<T>);
    b[infinite * columns] = INFINITY;
    const Array<T> in(narrow<T>(b)), out(narrow<T>(c));
    const T scales[] = {narrow<T>(alpha), narrow<T>(beta)};
    Handle handle;
    if (width == 0) {
        OK(TYPED(T, csrmv)(handle, none, a.n, a.n, a.nnz(), scales, on.descr, on.values, on.offsets, on.columns,
                           nullptr, in, scales + 1, out));
    } else {
        rocsparse_spmat_descr matrix;
        rocsparse_dnmat_descr dense[2];
        size_t bytes;
        OK(rocsparse_create_csr_descr(&matrix, a.n, a.n, a.nnz(), on.offsets, on.columns, on.values, index_type<int>,
                                      index_type<int>, rocsparse_index_base(a.base), data_type<T>));
        for (int i : {0, 1})
            OK(rocsparse_create_dnmat_descr(dense + i, a.n, width, width, i ? out : in, data_type<T>,
                                            rocsparse_order_row));
        OK(rocsparse_spmm(handle, none, none, scales, matrix, dense[0], scales + 1, dense[1], data_type<T>,
                          rocsparse_spmm_alg_default, rocsparse_spmm_stage_compute, &bytes, out));
        rocsparse_destroy_spmat_descr(matrix), rocsparse_destroy_dnmat_descr(dense[0]),
            rocsparse_destroy_dnmat_descr(dense[1]);
    }
    const std::vector<T> got = out.get();
    for (int row = 0; row < a.n; row++) {
        for (int k = 0; k < columns; k++) {
            Exact sum = 0;
            a.each(row, [&](int at, int column) { sum += a.values[at] * b[column * columns + k]; });
            const Exact result = exact(got[row * columns + k]);
            CHECK(std::isfinite(std::abs(sum)) ? result == alpha * sum + beta * c[row * columns + k]
                                               : !std::isfinite(std::abs(result)));
        }
    }
}

} // namespace

TEST(supernodes_times_a_vector) {
    for (int unknowns : {0, 2, 3, 4, 5, 6, 7}) EACH_TYPE(check_product, 150, unknowns, 24, 0);
}

TEST(supernodes_times_every_width) {
    for (int width = 2; width <= 70; width += 1 + width / 12)
        EACH_TYPE(check_product, 100, 2 * int(between(0, 3)), 6, width);
    for (int unknowns : {3, 5}) EACH_TYPE(check_product, 100, unknowns, 6, 13);
}

TEST(short_uneven_rows_times_a_vector) {
    for (int neighbours : {6, 13}) EACH_TYPE(check_product, int(between(21000, 22000)), 1, neighbours, 0);
}
