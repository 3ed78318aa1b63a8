// Solves and IC0 on meshes, for which the CPU has loops of their own: with supernodes, and with long rows.
// Runs on: cpu
#include "support/mesh.hpp"

using namespace test;

namespace {

constexpr auto none = rocsparse_operation_none;
constexpr auto force = rocsparse_analysis_policy_force;
constexpr auto policy = rocsparse_solve_policy_auto;

// All values are whole and the diagonal is 2, so the solve is exact.
template <class T> void check_solve(int nodes, int unknowns, int neighbours, int reach) {
    Mesh a(nodes, unknowns, neighbours, reach, is_complex<T>);
    a.set_diagonal(2);
    const DeviceMesh<T> on(a);
    const bool upper = between(0, 1), unit = between(0, 3) == 0;
    const int width = 3;
    const std::vector<Exact> answer = small_integers(a.n * width, is_complex<T>);
    std::vector<Exact> sides(answer.size());
    for (int row = 0; row < a.n; row++) {
        a.each(row, [&](int at, int column) {
            for (int k = 0; k < width && (upper ? column >= row : column <= row); k++)
                sides[k * a.n + row] += (unit && column == row ? 1 : a.values[at]) * answer[k * a.n + column];
        });
    }
    OK(rocsparse_set_mat_fill_mode(on.descr, rocsparse_fill_mode(upper)));
    OK(rocsparse_set_mat_diag_type(on.descr, rocsparse_diag_type(unit)));
    Handle handle;
    const T one = narrow<T>(1);
    const Array<T> x(narrow<T>(sides)), y(a.n);
    size_t bytes;
#define MATRIX on.descr, on.values, on.offsets, on.columns
    OK(TYPED(T, csrsm_buffer_size)(handle, none, none, a.n, width, a.nnz(), &one, MATRIX, x, a.n, on.info, policy,
                                   &bytes));
    const Array<char> buffer(bytes);
    OK(TYPED(T, csrsv_analysis)(handle, none, a.n, a.nnz(), MATRIX, on.info, force, policy, buffer));
    OK(TYPED(T, csrsv_solve)(handle, none, a.n, a.nnz(), &one, MATRIX, on.info, x, y, policy, buffer));
    CHECK(near(y.get(), {answer.begin(), answer.begin() + a.n}));
    OK(TYPED(T, csrsm_analysis)(handle, none, none, a.n, width, a.nnz(), &one, MATRIX, x, a.n, on.info, force, policy,
                                buffer));
    OK(TYPED(T, csrsm_solve)(handle, none, none, a.n, width, a.nnz(), &one, MATRIX, x, a.n, on.info, policy, buffer));
    CHECK(near(x.get(), answer));
}

// A is L·Lᴴ on the pattern of L, so IC0 gives L exactly. It leaves the upper triangle alone.
template <class T> void check_cholesky(int nodes, int unknowns, int neighbours, int reach) {
    Mesh l(nodes, unknowns, neighbours, reach, is_complex<T>);
    l.set_diagonal(2);
    Mesh a = l;
    std::vector<Exact> dense(l.n);
    for (int row = 0; row < l.n; row++) {
        l.each(row, [&](int at, int column) { dense[column] = l.values[at]; });
        l.each(row, [&](int at, int column) {
            if (column > row) return;
            a.values[at] = 0;
            l.each(column,
                   [&](int from, int k) { a.values[at] += k <= column ? dense[k] * std::conj(l.values[from]) : 0; });
        });
        l.each(row, [&](int, int column) { dense[column] = 0; });
    }
    Handle handle;
    DeviceMesh<T> on(a);
    size_t bytes;
    OK(TYPED(T, csric0_buffer_size)(handle, a.n, a.nnz(), MATRIX, on.info, &bytes));
    const Array<char> buffer(bytes);
    OK(TYPED(T, csric0_analysis)(handle, a.n, a.nnz(), MATRIX, on.info, force, policy, buffer));
    OK(TYPED(T, csric0)(handle, a.n, a.nnz(), MATRIX, on.info, policy, buffer));
    CHECK(near(on.values.get(), l.values));

    a.columns[a.nnz() / 3 + 1] = 1 << 30;
    on.columns.set(a.columns);
    CHECK_STATUS(invalid_value, TYPED(T, csric0)(handle, a.n, a.nnz(), MATRIX, on.info, policy, buffer));
}

} // namespace

TEST(small_solves) {
    for (int unknowns = 0; unknowns <= 7; unknowns++) EACH_TYPE(check_solve, 300, unknowns, unknowns == 1 ? 40 : 6, 50);
}

TEST(solves_that_threads_share) {
    for (int reach : {30, 1 << 20})
        for (int unknowns : {0, 3}) check_solve<double>(6000, unknowns, 6, reach);
}

TEST(cholesky) {
    for (int unknowns : {0, 1, 2, 3, 6}) EACH_TYPE(check_cholesky, 300, unknowns, 6, 50);
    check_cholesky<double>(100, 6, 50, 100);
    check_cholesky<double>(6000, 3, 6, 1 << 20);
}
