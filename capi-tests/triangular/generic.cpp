// The triangular solves on descriptors.
#include "described.hpp"

using namespace test;

namespace {

// Takes a call through its stages, in ROCm 5 by way of the automatic one.
template <class Stage, class Call> void through_stages(Release release, Call call) {
    const auto stage = [&](int number) { return bad_enum<Stage>(release == Release::rocm5 ? 0 : number); };
    size_t bytes;
    OK(call(stage(1), &bytes, nullptr));
    Array<char> buffer(bytes, 1);
    OK(call(stage(2), nullptr, buffer.data()));
    OK(call(stage(3), &bytes, buffer.data()));
}

template <class T, class I, class J> void solve_at_random() {
    const auto release = Release(between(0, 1));
    Handle handle(release);
    use_any_pointer_mode(handle);
    const int64_t n = between(1, 40), columns = between(2, 7);
    const auto base = any_base();
    const auto fill = rocsparse_fill_mode(between(0, 1));
    const auto trans_a = any_operation(), trans_b = any_operation();
    const Dense a = dominant_matrix(n, is_complex<T>), b = random_matrix(n, columns, 100, is_complex<T>);
    Sparse<T, I, J> sparse(a, base);
    Matrix A;
    if (std::is_same_v<I, J> && between(0, 1))
        OK(rocsparse_create_coo_descr(A.out(), n, n, sparse.nnz, sparse.rows, sparse.columns, sparse.values,
                                      index_type<J>, base, data_type<T>));
    else
        OK(rocsparse_create_csr_descr(A.out(), n, n, sparse.nnz, sparse.offsets, sparse.columns, sparse.values,
                                      index_type<I>, index_type<J>, base, data_type<T>));
    OK(rocsparse_spmat_set_attribute(A, rocsparse_spmat_fill_mode, &fill, sizeof fill));
    Scalar<T> alpha(handle, narrow<T>(-3));
    Dense expected = dense_solve(a, fill, false, trans_a, b);
    for (Exact& value : expected.values) value *= -3;

    const auto first_column = [&](const Dense& matrix) {
        std::vector<Exact> values = matrix.apply(rocsparse_operation_transpose).values;
        return values.resize(n), values;
    };
    Array<T> x(narrow<T>(first_column(b))), y(n, narrow<T>(NAN));
    Vector X, Y;
    OK(rocsparse_create_dnvec_descr(X.out(), n, x, data_type<T>)),
        OK(rocsparse_create_dnvec_descr(Y.out(), n, y, data_type<T>));
    through_stages<rocsparse_spsv_stage>(release, [&](auto stage, size_t* bytes, void* buffer) {
        return rocsparse_spsv(handle, trans_a, alpha.data(), A, X, Y, data_type<T>, rocsparse_spsv_alg_default, stage,
                              bytes, buffer);
    });
    CHECK(near(y.get(), first_column(expected), tolerance<T>));

    if (release == Release::rocm5 && trans_b != none) expected = expected.apply(rocsparse_operation_transpose);
    Padded<T> B(b.apply(trans_b)), C(Dense(expected.rows, expected.cols));
    through_stages<rocsparse_spsm_stage>(release, [&](auto stage, size_t* bytes, void* buffer) {
        return rocsparse_spsm(handle, trans_a, trans_b, alpha.data(), A, B.descr, C.descr, data_type<T>,
                              rocsparse_spsm_alg_default, stage, bytes, buffer);
    });
    CHECK(near(C.values.get(), C.laid_out(expected), tolerance<T>));
}

template <class T> void solve_with_each_width() {
    solve_at_random<T, int32_t, int32_t>(), solve_at_random<T, int64_t, int32_t>(),
        solve_at_random<T, int64_t, int64_t>();
}

// [1 . .; 2 1 .; . . 1] in COO, with y = [1, 1, 1] on both sides.
struct Small {
    Handle handle;
    Array<int> rows{0, 1, 1, 2}, columns{0, 0, 1, 2};
    Array<double> values{1, 2, 1, 1}, y{1, 1, 1};
    Array<char> buffer = Array<char>(size_t(256));
    Matrix A;
    Vector Y;

    explicit Small(int64_t y_size = 3) {
        OK(rocsparse_create_coo_descr(A.out(), 3, 3, 4, rows, columns, values, index_type<int>,
                                      rocsparse_index_base_zero, data_type<double>));
        OK(rocsparse_create_dnvec_descr(Y.out(), y_size, y, data_type<double>));
    }
    rocsparse_status run(rocsparse_spsv_stage stage, rocsparse_datatype type = data_type<double>) {
        const double one = 1;
        return rocsparse_spsv(handle, none, &one, A, Y, Y, type, rocsparse_spsv_alg_default, stage, nullptr, buffer);
    }
};

constexpr auto preprocess = rocsparse_spsv_stage_preprocess, compute = rocsparse_spsv_stage_compute;

} // namespace

TEST(both_calls_match_a_dense_solve) {
    for (int round = 0; round < (on_gpu() ? 3 : 40); round++) EACH_TYPE(solve_with_each_width);
}

TEST(new_pointers_bring_a_new_analysis) {
    Small s;
    OK(s.run(preprocess));
    Array<int> rows{0, 1, 2, 2}, columns{0, 1, 0, 2};
    Array<double> values{1, 1, 5, 1};
    OK(rocsparse_coo_set_pointers(s.A, rows, columns, values));
    OK(s.run(compute));
    CHECK(s.y.holds({1, 1, -4}));
}

TEST(a_capture_goes_on_with_the_analysis_that_it_has) {
    Small s;
    OK(s.run(preprocess));
    Array<double> values{1, 5, 1, 1};
    OK(rocsparse_coo_set_pointers(s.A, s.rows, s.columns, values));
    const Graph graph(s.handle, [&] { OK(s.run(preprocess)), OK(s.run(compute)); });
    graph.launch();
    CHECK(s.y.holds({1, -4, 1}));
}

TEST(sorting_by_column_retires_the_analysis) {
    // Only the middle of the pattern changes, so the sort alone can give it away.
    const int n = 100, moved = 51;
    Dense a(n, n);
    for (int i = 0; i < n; i++) a(i, i) = 1;
    a(moved + 1, moved + 1) = 0, a(moved + 1, moved) = a(moved, moved + 1) = 1, a(moved, moved) = 0;
    Sparse<double> sparse(a, 0);
    Array<double> y(size_t(n), 1);
    Array<char> buffer(size_t(1) << 20);
    Handle handle;
    Matrix A;
    Vector Y;
    OK(rocsparse_create_coo_descr(A.out(), n, n, n, sparse.rows, sparse.columns, sparse.values, index_type<int>,
                                  rocsparse_index_base_zero, data_type<double>));
    OK(rocsparse_create_dnvec_descr(Y.out(), n, y, data_type<double>));
    const auto solve = [&] {
        const double one = 1;
        const rocsparse_status status = rocsparse_spsv(handle, none, &one, A, Y, Y, data_type<double>,
                                                       rocsparse_spsv_alg_default, compute, nullptr, buffer);
        return status == rocsparse_status_success ? anysparse_synchronize(handle) : status;
    };
    OK(solve());
    OK(rocsparse_coosort_by_column(handle, n, n, n, sparse.rows, sparse.columns, nullptr, buffer));
    CHECK_STATUS(invalid_value, solve());
}

TEST(coo_must_be_sorted_and_in_range) {
    Small s;
    s.rows.set({0, 2, 1, 2});
    CHECK_STATUS(invalid_value, s.run(preprocess));
    CHECK(error_mentions("coo_row_ind[2] = 1"));
    s.rows.set({0, 1, 1, 3});
    CHECK_STATUS(invalid_value, s.run(preprocess));
    CHECK(error_mentions("coo_row_ind[3] = 3"));
}

TEST(bad_operands_are_refused) {
    Small s, too_short(2);
    CHECK_STATUS(invalid_value, s.run(bad_enum<rocsparse_spsv_stage>(0)));
    CHECK_STATUS(not_implemented, s.run(compute, data_type<float>));
    CHECK_STATUS(invalid_size, too_short.run(compute));
    CHECK(error_mentions("2 entries") && s.y.holds({1, 1, 1}) && too_short.y.holds({1, 1, 1}));
}

TEST(a_solve_in_place_needs_one_layout) {
    Handle handle;
    Array<int> offsets{0, 1, 2}, columns{0, 1};
    Array<double> ones{1, 1}, both{1, 2, 3, 4};
    Array<char> buffer(size_t(1) << 16);
    Matrix A;
    Owned<rocsparse_dnmat_descr, rocsparse_destroy_dnmat_descr> B, C;
    OK(rocsparse_create_csr_descr(A.out(), 2, 2, 2, offsets, columns, ones, index_type<int>, index_type<int>,
                                  rocsparse_index_base_zero, data_type<double>));
    OK(rocsparse_create_dnmat_descr(B.out(), 2, 2, 2, both, data_type<double>, rocsparse_order_column));
    OK(rocsparse_create_dnmat_descr(C.out(), 2, 2, 2, both, data_type<double>, rocsparse_order_row));
    const double one = 1;
    CHECK_STATUS(invalid_pointer,
                 rocsparse_spsm(handle, none, none, &one, A, B, C, data_type<double>, rocsparse_spsm_alg_default,
                                rocsparse_spsm_stage_compute, nullptr, buffer));
    CHECK(error_mentions("another layout") && both.holds({1, 2, 3, 4}));
}
