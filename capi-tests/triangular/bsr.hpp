// A BSR matrix, with the stages of its solves and factorisations.
#pragma once

#include "support/blocks.hpp"
#include "triangular/reference.hpp"

namespace test {

template <class T> struct Bsr : System<T> {
    int dim;
    rocsparse_direction dir;

    Bsr(rocsparse_handle handle, const std::vector<int>& offsets, const std::vector<int>& columns,
        const std::vector<T>& values, int dim, rocsparse_direction dir = rocsparse_direction_row)
        : System<T>(handle, offsets, columns, values, offsets[0]), dim(dim), dir(dir) {}
    Bsr(rocsparse_handle handle, const Blocks<T>& host, int dim, rocsparse_direction dir)
        : Bsr(handle, host.offsets, host.columns, host.values, dim, dir) {}

    // The arguments on either side of the matrix differ among the calls.
    template <class Call, class Before, class... After>
    rocsparse_status stage(Call call, Before before, After... after) {
        const auto whole = [&](auto... before) {
            return call(this->handle, dir, before..., this->descr, this->values, this->offsets, this->columns, dim,
                        this->info, after...);
        };
        return std::apply(whole, before);
    }

    std::vector<T> bsrsv(rocsparse_operation op, Exact alpha, const std::vector<T>& x) {
        const std::tuple sizes(op, this->m, this->nnz);
        size_t bytes;
        OK(stage(TYPED(T, bsrsv_buffer_size), sizes, &bytes));
        Array<char> buffer(bytes, char(-1));
        Array<T> given(x), y(x.size(), narrow<T>(NAN));
        Scalar<T> scale(this->handle, narrow<T>(alpha));
        OK(stage(TYPED(T, bsrsv_analysis), sizes, reuse, policy, buffer.data()));
        OK(stage(TYPED(T, bsrsv_solve), std::tuple(op, this->m, this->nnz, scale.data()), given.data(), y.data(),
                 policy, buffer.data()));
        return y.get();
    }

    void bsrsm(rocsparse_operation op, rocsparse_operation op_x, int nrhs, Exact alpha, T* b, T* x, int ld) {
        const std::tuple sizes(op, op_x, this->m, nrhs, this->nnz);
        size_t bytes;
        OK(stage(TYPED(T, bsrsm_buffer_size), sizes, &bytes));
        Array<char> buffer(bytes, char(-1));
        Scalar<T> scale(this->handle, narrow<T>(alpha));
        OK(stage(TYPED(T, bsrsm_analysis), sizes, force, policy, buffer.data()));
        OK(stage(TYPED(T, bsrsm_solve), std::tuple_cat(sizes, std::tuple(scale.data())), b, ld, x, ld, policy,
                 buffer.data()));
    }

    std::vector<T> factors(Kind kind) {
        const std::tuple sizes(this->m, this->nnz);
        size_t bytes;
        OK(stage(kind == ilu ? TYPED(T, bsrilu0_buffer_size) : TYPED(T, bsric0_buffer_size), sizes, &bytes));
        Array<char> buffer(bytes, char(-1));
        OK(stage(kind == ilu ? TYPED(T, bsrilu0_analysis) : TYPED(T, bsric0_analysis), sizes, reuse, policy,
                 buffer.data()));
        OK(stage(kind == ilu ? TYPED(T, bsrilu0) : TYPED(T, bsric0), sizes, policy, buffer.data()));
        return this->values.get();
    }

    template <class Query> int pivot(Query query) {
        return zero_pivot(this->handle, [&](int* at) { return query(this->handle, this->info, at); });
    }
};

} // namespace test
