// Our typed triangular solves and incomplete factorisations, and what their peers need.
#pragma once

#include "mkl.hpp"

namespace bench {

// How a solve is called. A layout counts only for several columns.
struct Case {
    std::string name;
    bool upper = false;
    rocsparse_operation operation = rocsparse_operation_none;
    enum Call { typed, csr, wide_csr, coo } call = typed;
    int columns = 1;
    bool by_rows = false;
};

// Our calls on one matrix and one of its triangles.
template <class T> struct Calls {
    Csr<T>& a;
    const Case how;
    rocsparse_handle handle;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
    Array<char> buffer;
    const T one = 1;
    static constexpr auto force = rocsparse_analysis_policy_force;
    static constexpr auto policy = rocsparse_solve_policy_auto;

#define MATRIX(values) descr, ours(values.data()), a.offsets.data(), a.columns.data()
    explicit Calls(Csr<T>& a, Case how = {}) : a(a), how(how) {
        ok(rocsparse_create_handle(&handle)), ok(rocsparse_create_mat_descr(&descr));
        ok(rocsparse_create_mat_info(&info)), ok(rocsparse_set_mat_fill_mode(descr, rocsparse_fill_mode(how.upper)));
        size_t bytes;
        ok(OURS(T, csrsv_buffer_size)(handle, how.operation, a.rows, a.nnz, MATRIX(a.values), info, &bytes));
        buffer.resize(bytes);
    }
    Calls(const Calls&) = delete;
    ~Calls() { rocsparse_destroy_mat_info(info), rocsparse_destroy_mat_descr(descr), rocsparse_destroy_handle(handle); }

    void analyse_solve() {
        ok(OURS(T, csrsv_analysis)(handle, how.operation, a.rows, a.nnz, MATRIX(a.values), info, force, policy,
                                   buffer.data()));
    }
    void solve(const Array<T>& x, Array<T>& y) {
        ok(OURS(T, csrsv_solve)(handle, how.operation, a.rows, a.nnz, ours(&one), MATRIX(a.values), info,
                                ours(x.data()), ours(y.data()), policy, buffer.data()));
    }
    template <class Stage, class... Policies> void csrsm(Stage stage, Array<T>& b, Policies... policies) {
        ok(stage(handle, how.operation, how.by_rows ? rocsparse_operation_transpose : rocsparse_operation_none, a.rows,
                 how.columns, a.nnz, ours(&one), MATRIX(a.values), ours(b.data()), how.by_rows ? how.columns : a.rows,
                 info, policies..., buffer.data()));
    }
    void analyse_factors(bool cholesky = false) {
        ok((cholesky ? OURS(T, csric0_analysis) : OURS(T, csrilu0_analysis))(handle, a.rows, a.nnz, MATRIX(a.values),
                                                                             info, force, policy, buffer.data()));
    }
    void factorise(Array<T>& values, bool cholesky = false) {
        ok((cholesky ? OURS(T, csric0) : OURS(T, csrilu0))(handle, a.rows, a.nnz, MATRIX(values), info, policy,
                                                           buffer.data()));
    }
};

#undef MATRIX

inline matrix_descr triangle(bool upper, bool unit) {
    return {SPARSE_MATRIX_TYPE_TRIANGULAR, upper ? SPARSE_FILL_MODE_UPPER : SPARSE_FILL_MODE_LOWER,
            unit ? SPARSE_DIAG_UNIT : SPARSE_DIAG_NON_UNIT};
}

// IC0 of a matrix with real values, row by row, with the finished part of the row spread out in `dense`.
template <class T> void plain_cholesky(const Csr<T>& a, Array<T>& values, Array<T>& dense, Array<int>& diagonals) {
    for (int i = 0; i < a.rows; i++) {
        int k = a.offsets[i];
        T squares = 0;
        for (int j; (j = a.columns[k]) < i; k++) {
            T sum = values[k];
            for (int q = a.offsets[j]; q < diagonals[j]; q++) sum -= values[q] * dense[a.columns[q]];
            dense[j] = values[k] = sum / std::real(values[diagonals[j]]), squares += values[k] * values[k];
        }
        values[k] = std::sqrt(std::abs(std::real(values[k] - squares))), diagonals[i] = k;
        while (k-- > a.offsets[i]) dense[a.columns[k]] = 0;
    }
}

} // namespace bench
