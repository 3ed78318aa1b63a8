// A CSR matrix, with the stages of its incomplete factorisations.
#pragma once

#include "triangular/reference.hpp"

namespace test {

template <class T> struct Factors : System<T> {
    using System<T>::System;

    template <class Call, class... Rest> rocsparse_status stage(Call call, Rest... rest) {
        return call(this->handle, this->m, this->nnz, this->descr, this->values, this->offsets, this->columns,
                    this->info, rest...);
    }
    size_t bytes(Kind kind) {
        size_t bytes;
        OK(stage(kind == ilu ? TYPED(T, csrilu0_buffer_size) : TYPED(T, csric0_buffer_size), &bytes));
        return bytes;
    }
    rocsparse_status prepare(Kind kind) {
        Array<char> buffer(bytes(kind));
        return stage(kind == ilu ? TYPED(T, csrilu0_analysis) : TYPED(T, csric0_analysis), reuse, policy,
                     buffer.data());
    }
    rocsparse_status factorise(Kind kind, void* buffer) {
        return stage(kind == ilu ? TYPED(T, csrilu0) : TYPED(T, csric0), policy, buffer);
    }
    // The buffer starts as NaNs, since its contents must not matter.
    std::vector<T> result(Kind kind) {
        OK(prepare(kind));
        OK(factorise(kind, Array<char>(bytes(kind), char(-1))));
        return this->values.get();
    }
    int zero(Kind kind) {
        const auto query = kind == ilu ? rocsparse_csrilu0_zero_pivot : rocsparse_csric0_zero_pivot;
        return zero_pivot(this->handle, [&](int* at) { return query(this->handle, this->info, at); });
    }
    int singular(Kind kind) {
        Scalar<int> position(this->handle, -99);
        const auto query = kind == ilu ? rocsparse_csrilu0_singular_pivot : rocsparse_csric0_singular_pivot;
        OK(query(this->handle, this->info, position.data()));
        return position.get();
    }
};

} // namespace test
