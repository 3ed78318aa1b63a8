// The product with a vector whose options are in a descriptor.
#include "support/described.hpp"

using namespace test;

namespace {

constexpr auto analysis = rocsparse_v2_spmv_stage_analysis, compute = rocsparse_v2_spmv_stage_compute;
constexpr auto host_mode = rocsparse_pointer_mode_host, device_mode = rocsparse_pointer_mode_device;

// A random product in CSR, CSC or COO, with every input set.
template <class T, class I = int> struct Product {
    Handle handle;
    const rocsparse_format format =
        std::vector{rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo}[between(0, 2)];
    const rocsparse_operation operation = any_operation();
    const rocsparse_index_base base = any_base();
    const Dense a = random_matrix(between(1, 40), between(1, 40), 30, is_complex<T>), op_a = a.apply(operation);
    const Dense x = random_matrix(op_a.cols, 1, 100, is_complex<T>), y = random_matrix(op_a.rows, 1, 100, is_complex<T>);
    Sparse<T, I> sparse{format == rocsparse_format_csc ? a.apply(rocsparse_operation_transpose) : a, base};
    Array<T> x_values{narrow<T>(x.values)}, y_values{narrow<T>(y.values)};
    Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr> A;
    Owned<rocsparse_dnvec_descr, rocsparse_destroy_dnvec_descr> X, Y;
    Owned<rocsparse_spmv_descr, rocsparse_destroy_spmv_descr> descr;

    Product(rocsparse_datatype scalar_type, rocsparse_pointer_mode mode) {
        const auto create = format == rocsparse_format_csr ? rocsparse_create_csr_descr : rocsparse_create_csc_descr;
        const bool is_coo = format == rocsparse_format_coo;
        OK(is_coo ? rocsparse_create_coo_descr(A.out(), a.rows, a.cols, sparse.nnz, sparse.rows, sparse.columns,
                                               sparse.values, index_type<I>, base, data_type<T>)
                  : create(A.out(), a.rows, a.cols, sparse.nnz, sparse.offsets, sparse.columns, sparse.values,
                           index_type<I>, index_type<I>, base, data_type<T>));
        OK(rocsparse_create_dnvec_descr(X.out(), x.rows, x_values, data_type<T>));
        OK(rocsparse_create_dnvec_descr(Y.out(), y.rows, y_values, data_type<T>));
        OK(rocsparse_set_pointer_mode(handle, mode));
        OK(rocsparse_create_spmv_descr(descr.out()));
        const auto named = std::vector{rocsparse_spmv_alg_csr_rowsplit, rocsparse_spmv_alg_csr_nnzsplit}[between(0, 1)];
        OK(SET(spmv, handle, descr, alg, is_coo || between(0, 1) ? rocsparse_spmv_alg_default : named));
        OK(SET(spmv, handle, descr, operation, operation));
        OK(SET(spmv, handle, descr, scalar_datatype, scalar_type));
        OK(SET(spmv, handle, descr, compute_datatype, data_type<T>));
        OK(SET(spmv, handle, descr, nnz_use_starting_block_ids, true));
    }

    size_t bytes(rocsparse_v2_spmv_stage stage) const {
        size_t size = 99;
        OK(rocsparse_v2_spmv_buffer_size(handle, descr, A, X, Y, stage, &size, nullptr));
        return size;
    }
    rocsparse_status run(rocsparse_v2_spmv_stage stage, const AnyScalar& alpha, const AnyScalar& beta,
                         const Array<char>& buffer = Array<char>(size_t(0))) const {
        return rocsparse_v2_spmv(handle, descr, alpha.data(), A, X, beta.data(), Y, stage, buffer.size(), buffer,
                                 nullptr);
    }
    bool holds(Exact alpha, Exact beta) const {
        std::vector<Exact> expected = (op_a * x).values;
        for (int64_t i = 0; i < y.rows; i++) expected[i] = alpha * expected[i] + beta * y.values[i];
        return near(y_values.get(), expected);
    }
};

template <class T, class I> void multiply_at_random() {
    const rocsparse_datatype scalar_type = any_scalar_type<T>();
    Product<T, I> p(scalar_type, rocsparse_pointer_mode(between(0, 1)));
    const AnyScalar alpha(p.handle, scalar_type), beta(p.handle, scalar_type);
    OK(p.run(analysis, alpha, beta, Array<char>(p.bytes(analysis))));
    CHECK(p.holds(0, 1));
    const Array<char> buffer(p.bytes(compute));
    for (int round = 0; round < 2; round++) {
        p.y_values.set(narrow<T>(p.y.values));
        OK(p.run(compute, alpha, beta, buffer));
        CHECK(p.holds(alpha.value(), beta.value()));
    }
}

template <class T> void multiply_with_each_width() { multiply_at_random<T, int32_t>(), multiply_at_random<T, int64_t>(); }

} // namespace

TEST(it_matches_a_dense_product_with_scalars_of_any_type) {
    for (int round = 0; round < (on_gpu() ? 5 : 60); round++) EACH_TYPE(multiply_with_each_width);
}

TEST(a_graph_converts_its_device_scalars_when_it_runs) {
    Product<double> p(data_type<float>, device_mode);
    AnyScalar alpha(p.handle, data_type<float>), beta(p.handle, data_type<float>);
    OK(p.run(analysis, alpha, beta));
    const Array<char> buffer(p.bytes(compute));
    const Graph graph(p.handle, [&] { OK(p.run(compute, alpha, beta, buffer)); });
    alpha.set(0.5), beta.set(-7);
    graph.launch();
    CHECK(p.holds(0.5, -7));
}

TEST(the_analysis_comes_first_and_once_and_fixes_the_operation) {
    Product<float> p(data_type<float>, host_mode);
    const AnyScalar alpha(p.handle, data_type<float>);
    CHECK_STATUS(invalid_value, p.run(compute, alpha, alpha));
    CHECK(error_mentions("needs the analysis first"));
    OK(p.run(analysis, alpha, alpha));
    CHECK_STATUS(invalid_value, p.run(analysis, alpha, alpha));
    CHECK_STATUS(internal_error, SET(spmv, p.handle, p.descr, operation, rocsparse_operation_none));
    CHECK_STATUS(internal_error, SET(spmv, p.handle, p.descr, alg, rocsparse_spmv_alg_default));
    CHECK(p.holds(0, 1));
}

TEST(bad_inputs_are_refused_by_the_stage_that_uses_them) {
    Product<float> p(data_type<c32>, device_mode);
    const AnyScalar alpha(p.handle, data_type<double>);
    CHECK_STATUS(invalid_size, SET(spmv, p.handle, p.descr, alg, int64_t(0)));
    OK(SET(spmv, p.handle, p.descr, alg, 99));
    CHECK_STATUS(invalid_value, p.run(analysis, alpha, alpha));
    CHECK(error_mentions("alg = 99"));
    OK(SET(spmv, p.handle, p.descr, alg, rocsparse_spmv_alg_ell));
    CHECK_STATUS(invalid_value, p.run(analysis, alpha, alpha));
    OK(SET(spmv, p.handle, p.descr, alg, rocsparse_spmv_alg_default));
    OK(p.run(analysis, alpha, alpha));
    CHECK_STATUS(invalid_value, p.run(compute, alpha, alpha));
    CHECK(error_mentions("C32 does not convert to F32"));
    OK(SET(spmv, p.handle, p.descr, scalar_datatype, data_type<double>));
    CHECK_STATUS(invalid_size, p.run(compute, alpha, alpha, Array<char>(p.bytes(compute) - 1)));
    CHECK(error_mentions("too small") && p.holds(0, 1));

    OK(rocsparse_destroy_spmv_descr(p.descr));
    OK(rocsparse_create_spmv_descr(p.descr.out()));
    CHECK_STATUS(invalid_value, p.run(analysis, alpha, alpha));
    CHECK(error_mentions("is not set"));
}
