// The operands of the solves on descriptors.
#pragma once

#include "system.hpp"

namespace test {

using Matrix = Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr>;
using Vector = Owned<rocsparse_dnvec_descr, rocsparse_destroy_dnvec_descr>;
using Block = Owned<rocsparse_dnmat_descr, rocsparse_destroy_dnmat_descr>;

// A dense matrix in either order, with padding.
template <class T> struct Padded {
    rocsparse_order order = rocsparse_order(between(0, 1));
    int64_t ld;
    Array<T> values;
    Block descr;

    std::vector<Exact> laid_out(const Dense& matrix) const {
        const bool by_rows = order == rocsparse_order_row;
        std::vector<Exact> result(ld * (by_rows ? matrix.rows : matrix.cols), 77);
        for (int64_t i = 0; i < matrix.rows; i++)
            for (int64_t k = 0; k < matrix.cols; k++) result[by_rows ? i * ld + k : i + k * ld] = matrix(i, k);
        return result;
    }
    explicit Padded(const Dense& matrix)
        : ld((order == rocsparse_order_row ? matrix.cols : matrix.rows) + between(0, 2)),
          values(narrow<T>(laid_out(matrix))) {
        OK(rocsparse_create_dnmat_descr(descr.out(), matrix.rows, matrix.cols, ld, values, data_type<T>, order));
    }
};

} // namespace test
