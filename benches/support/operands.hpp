// What the benchmarks of the products share: dense operands, and the stages of rocsparse_spmv and rocsparse_spmm.
#pragma once

#include "drawn.hpp"
#include "mkl.hpp"

namespace bench {

constexpr auto none = rocsparse_operation_none, transpose = rocsparse_operation_transpose;
constexpr auto narrow_index = rocsparse_indextype_i32;
constexpr auto zero_based = rocsparse_index_base_zero;
constexpr auto plain = SPARSE_OPERATION_NON_TRANSPOSE;
const matrix_descr general{SPARSE_MATRIX_TYPE_GENERAL, SPARSE_FILL_MODE_FULL, SPARSE_DIAG_NON_UNIT};

inline rocsparse_handle handle;
inline rocsparse_mat_descr descr;

template <> constexpr rocsparse_datatype data_type<int8_t> = rocsparse_datatype_i8_r;
template <> constexpr rocsparse_datatype data_type<int> = rocsparse_datatype_i32_r;

// The vector of `Matrix::product`.
template <class T> Array<T> operand(size_t count) {
    Array<T> values(count);
    for (size_t i = 0; i < count; i++) values[i] = T(1 + i % 7);
    return values;
}

// Whether the largest difference is a rounding error of the largest value.
template <class T> bool agree(const Array<T>& got, const Array<T>& expected) {
    double error = 0, size = 0, total = 0;
#pragma omp parallel for reduction(max : error, size) reduction(+ : total)
    for (size_t i = 0; i < got.size(); i++) {
        const double difference = std::norm(c64(got[i] - expected[i]));
        error = std::max(error, difference), size = std::max(size, std::norm(c64(expected[i]))), total += difference;
    }
    return !std::isnan(total) && error <= by_type<T>(1e-7, 1e-24, 1e-7, 1e-24) * size;
}

// Ends the run unless the contenders all write the same `output`.
template <class T>
void require_agreement(const std::string& what, Array<T>& output, const std::vector<Contender>& all) {
    Array<T> first;
    for (const Contender& contender : all) {
        std::fill(output.begin(), output.end(), T(99));
        contender.time(1);
        if (first.empty()) first = output;
        else require(agree(output, first), what + ", " + contender.name);
    }
}

// Times contenders that all write `output`, once they have agreed on it.
template <class T>
void check_and_compare(const std::string& group, const std::string& row, double items, Array<T>& output,
                       const std::vector<Contender>& all) {
    require_agreement(group + ": " + row, output, all);
    compare(group, row, items, all);
}

// Batches of a dense operand. A vector has the width 0.
template <class T> struct Dense {
    Array<T> values;
    int rows, ld;
    rocsparse_dnvec_descr vector = nullptr;
    rocsparse_dnmat_descr matrix = nullptr;

    Dense(int rows, int width = 0, bool by_rows = true, int batches = 1)
        : values(operand<T>(size_t(rows) * std::max(width, 1) * batches)), rows(rows), ld(by_rows ? width : rows) {
        ok(rocsparse_create_dnvec_descr(&vector, rows, values.data(), data_type<T>));
        if (width == 0) return;
        ok(rocsparse_create_dnmat_descr(&matrix, rows, width, ld, values.data(), data_type<T>,
                                        by_rows ? rocsparse_order_row : rocsparse_order_column));
        ok(rocsparse_dnmat_set_strided_batch(matrix, batches, size_t(rows) * width));
    }
    Dense(const Dense&) = delete;
    ~Dense() {
        rocsparse_destroy_dnvec_descr(vector);
        if (matrix) rocsparse_destroy_dnmat_descr(matrix);
    }
};

// Runs the stages before the last, and gives the call that computes `c = op(a) * b`. That owns `a`.
template <class B, class T>
auto staged(rocsparse_spmat_descr a, rocsparse_operation operation, const Dense<B>& b, const Dense<T>& c) {
    const std::shared_ptr<_rocsparse_spmat_descr> owned(a, rocsparse_destroy_spmat_descr);
    const auto run = [owned, operation, &b, &c](int stage, char* buffer) {
        const T one = 1, zero = 0;
        size_t size = 0;
        ok(c.matrix
               ? rocsparse_spmm(handle, operation, none, &one, owned.get(), b.matrix, &zero, c.matrix, data_type<T>,
                                rocsparse_spmm_alg_default, rocsparse_spmm_stage(stage), &size, buffer)
               : rocsparse_spmv(handle, operation, &one, owned.get(), b.vector, &zero, c.vector, data_type<T>,
                                rocsparse_spmv_alg_default, rocsparse_spmv_stage(stage), &size, buffer));
        return size;
    };
    const auto buffer = std::make_shared<Array<char>>(run(rocsparse_spmv_stage_buffer_size, nullptr));
    run(rocsparse_spmv_stage_preprocess, buffer->data());
    return [run, buffer] { run(rocsparse_spmv_stage_compute, buffer->data()); };
}

inline sparse_layout_t layout(bool by_rows) { return by_rows ? SPARSE_LAYOUT_ROW_MAJOR : SPARSE_LAYOUT_COLUMN_MAJOR; }

} // namespace bench
