// The stages of the iterative solve and factorisation.
#pragma once

#include "triangular/reference.hpp"

namespace test {

template <class T> struct Jacobi : System<T> {
    using System<T>::System;
    int iterations = 100, free_sweeps = 0;
    std::vector<Real<T>> history;

    std::vector<T> iterate(const std::vector<T>& x, const std::vector<T>& start, const Real<T>* tol,
                           rocsparse_operation op = none, Exact alpha = 1) {
        auto& a = *this;
        size_t bytes;
        OK(TYPED(T, csritsv_buffer_size)(a.handle, op, a.m, a.nnz, a.descr, a.values, a.offsets, a.columns, a.info,
                                         &bytes));
        Array<char> buffer(bytes, char(-1));
        OK(TYPED(T, csritsv_analysis)(a.handle, op, a.m, a.nnz, a.descr, a.values, a.offsets, a.columns, a.info, reuse,
                                      policy, buffer));
        Scalar<T> scale(a.handle, narrow<T>(alpha));
        Array<T> given(x), y(start);
        history.assign(iterations, -1);
        OK(TYPED(T, csritsv_solve_ex)(a.handle, &iterations, free_sweeps, tol, history.data(), op, a.m, a.nnz,
                                      scale.data(), a.descr, a.values, a.offsets, a.columns, a.info, given, y, policy,
                                      buffer));
        return y.get();
    }
    int zero() {
        return zero_pivot(this->handle, [&](int* at) {
            return rocsparse_csritsv_zero_pivot(this->handle, this->descr, this->info, at);
        });
    }
};

constexpr int stops = rocsparse_itilu0_option_stopping_criteria, records = rocsparse_itilu0_option_convergence_history,
              norms = rocsparse_itilu0_option_compute_nrm_correction | rocsparse_itilu0_option_compute_nrm_residual;
constexpr auto in_place = rocsparse_itilu0_alg_async_inplace, synchronous = rocsparse_itilu0_alg_sync_split;

template <class T> struct Ilu {
    System<T>& a;
    rocsparse_itilu0_alg alg;
    int options, iterations;
    rocsparse_index_base base = rocsparse_get_mat_index_base(a.descr);
    Array<char> buffer = Array<char>(bytes(), char(-1));
    Array<T> factors = Array<T>(size_t(a.nnz));

    size_t bytes() {
        size_t bytes;
        OK(rocsparse_csritilu0_buffer_size(a.handle, alg, options, iterations, a.m, a.nnz, a.offsets, a.columns, base,
                                           data_type<T>, &bytes));
        return bytes;
    }
    rocsparse_status preprocess() {
        return rocsparse_csritilu0_preprocess(a.handle, alg, options, iterations, a.m, a.nnz, a.offsets, a.columns,
                                              base, data_type<T>, buffer.size(), buffer);
    }
    rocsparse_status compute(int free_sweeps = 0, Real<T> tol = 0) {
        return TYPED(T, csritilu0_compute_ex)(a.handle, alg, options, &iterations, free_sweeps, tol, a.m, a.nnz,
                                              a.offsets, a.columns, a.values, factors, base, buffer.size(), buffer);
    }
    rocsparse_status history(int* count, Real<T>* data) {
        return TYPED(T, csritilu0_history)(a.handle, alg, count, data, buffer.size(), buffer);
    }
};

} // namespace test
