// sptrsv and sptrsm, and the indices of the triangle that no solve uses.
#include "described.hpp"
#include "support/described.hpp"

#include <climits>

using namespace test;

namespace {

constexpr auto analysis = rocsparse_sptrsv_stage_analysis, compute = rocsparse_sptrsv_stage_compute;

template <class T, class I, class J>
void describe(Matrix& A, const Sparse<T, I, J>& sparse, rocsparse_index_base base, rocsparse_fill_mode fill) {
    const int64_t n = sparse.offsets.size() - 1;
    if (std::is_same_v<I, J> && between(0, 1))
        OK(rocsparse_create_coo_descr(A.out(), n, n, sparse.nnz, sparse.rows, sparse.columns, sparse.values,
                                      index_type<J>, base, data_type<T>));
    else
        OK(rocsparse_create_csr_descr(A.out(), n, n, sparse.nnz, sparse.offsets, sparse.columns, sparse.values,
                                      index_type<I>, index_type<J>, base, data_type<T>));
    OK(rocsparse_spmat_set_attribute(A, rocsparse_spmat_fill_mode, &fill, sizeof fill));
}

// sptrsv with every input set, and a buffer of the size that it asks for.
template <class T> struct VectorSolve {
    rocsparse_handle handle;
    rocsparse_spmat_descr A;
    const rocsparse_datatype scalar_type = any_scalar_type<T>();
    AnyScalar alpha{handle, scalar_type};
    Array<T> x, y;
    Vector X, Y;
    Owned<rocsparse_sptrsv_descr, rocsparse_destroy_sptrsv_descr> descr;
    Array<char> buffer;

    VectorSolve(rocsparse_handle handle, rocsparse_spmat_descr A, rocsparse_operation operation, std::vector<Exact> b)
        : handle(handle), A(A), x(narrow<T>(b)), y(b.size(), narrow<T>(NAN)), buffer(prepare(operation)) {}

    size_t prepare(rocsparse_operation operation) {
        OK(rocsparse_create_dnvec_descr(X.out(), x.size(), x, data_type<T>));
        OK(rocsparse_create_dnvec_descr(Y.out(), y.size(), y, data_type<T>));
        OK(rocsparse_create_sptrsv_descr(descr.out()));
        OK(SET(sptrsv, handle, descr, alg, rocsparse_sptrsv_alg_default));
        OK(SET(sptrsv, handle, descr, operation, operation));
        OK(SET(sptrsv, handle, descr, scalar_datatype, scalar_type));
        OK(SET(sptrsv, handle, descr, compute_datatype, data_type<T>));
        OK(SET(sptrsv, handle, descr, analysis_policy, between(0, 1) ? reuse : force));
        OK(SET_SCALAR(sptrsv, handle, descr, scalar_alpha, alpha.data()));
        size_t bytes;
        OK(rocsparse_sptrsv_buffer_size(handle, descr, A, X, Y, compute, &bytes, nullptr));
        return bytes;
    }
    rocsparse_status run(rocsparse_sptrsv_stage stage) const {
        return rocsparse_sptrsv(handle, descr, A, X, Y, stage, buffer.size(), buffer, nullptr);
    }
    int64_t pivot() const {
        Scalar<int64_t> position(handle, -99);
        const rocsparse_status status = rocsparse_sptrsv_get_output(
            handle, descr, rocsparse_sptrsv_output_zero_pivot_position, position.data(), sizeof(int64_t), nullptr);
        CHECK(status == (position.get() == -1 ? rocsparse_status_success : rocsparse_status_zero_pivot));
        return position.get();
    }
};

Dense times(Exact alpha, Dense matrix) {
    for (Exact& value : matrix.values) value *= alpha;
    return matrix;
}

// With `spoilt`, the other triangle's indices are in any order, and many are out of range.
template <class T, class I, class J> void solve_at_random(bool spoilt) {
    Handle handle;
    use_any_pointer_mode(handle);
    const int64_t n = between(1, 40);
    const auto base = any_base();
    const auto fill = rocsparse_fill_mode(between(0, 1));
    const auto trans_a = any_operation(), trans_x = any_operation();
    const Dense a = dominant_matrix(n, is_complex<T>);
    Entries<T, I, J> entries(a, base);
    for (size_t at = 0; spoilt && at < entries.rows.size(); at++) {
        const J row = entries.rows[at], step = J(between(1, between(0, 1) ? n + 1 : INT_MAX - 50));
        if (fill == lower && entries.columns[at] > row) entries.columns[at] = row + step;
        if (fill == upper && entries.columns[at] < row) entries.columns[at] = row - step;
    }
    const Sparse<T, I, J> sparse(entries);
    Matrix A;
    describe(A, sparse, base, fill);

    const Dense b = random_matrix(n, 1, 100, is_complex<T>);
    VectorSolve<T> one(handle, A, trans_a, b.values);
    OK(one.run(analysis));
    OK(one.run(compute));
    CHECK(near(one.y.get(), times(one.alpha.value(), dense_solve(a, fill, false, trans_a, b)).values, tolerance<T>));
    CHECK(one.pivot() == -1);

    const Dense many = random_matrix(n, between(1, 7), 100, is_complex<T>);
    const Padded<T> X(many.apply(trans_x)), Y(Dense(n, many.cols));
    Owned<rocsparse_sptrsm_descr, rocsparse_destroy_sptrsm_descr> descr;
    OK(rocsparse_create_sptrsm_descr(descr.out()));
    OK(SET(sptrsm, handle, descr, operation_A, trans_a));
    if (trans_x != none) OK(SET(sptrsm, handle, descr, operation_X, trans_x));
    OK(SET(sptrsm, handle, descr, scalar_datatype, one.scalar_type));
    OK(SET(sptrsm, handle, descr, compute_datatype, data_type<T>));
    OK(SET(sptrsm, handle, descr, analysis_policy, reuse));
    OK(SET_SCALAR(sptrsm, handle, descr, scalar_alpha, one.alpha.data()));
    for (const auto stage : {rocsparse_sptrsm_stage_analysis, rocsparse_sptrsm_stage_compute}) {
        size_t bytes;
        OK(rocsparse_sptrsm_buffer_size(handle, descr, A, X.descr, Y.descr, stage, &bytes, nullptr));
        const Array<char> buffer(bytes);
        OK(rocsparse_sptrsm(handle, descr, A, X.descr, Y.descr, stage, bytes, buffer, nullptr));
        OK(anysparse_synchronize(handle));
    }
    const Dense expected = times(one.alpha.value(), dense_solve(a, fill, false, trans_a, many));
    CHECK(near(Y.values.get(), Y.laid_out(expected), tolerance<T>));
    Scalar<int64_t> position(handle, -99);
    OK(rocsparse_sptrsm_get_output(handle, descr, rocsparse_sptrsm_output_zero_pivot_position, position.data(),
                                   sizeof(int64_t), nullptr));
    CHECK(position.get() == -1);
}

template <class T> void solve_with_each_width(bool spoilt) {
    solve_at_random<T, int32_t, int32_t>(spoilt), solve_at_random<T, int64_t, int32_t>(spoilt);
    solve_at_random<T, int64_t, int64_t>(spoilt);
}

// [2 . 1; 1 2 .; . 1 2], counted from 1.
template <class I = int> struct Small {
    Handle handle;
    Sparse<double, I> sparse{matrix(), 1};
    Matrix A;

    static Dense matrix() {
        Dense a(3, 3);
        return a.values = {2, 0, 1, 1, 2, 0, 0, 1, 2}, a;
    }
    explicit Small(rocsparse_fill_mode fill = lower) { describe(A, sparse, rocsparse_index_base_one, fill); }
};

} // namespace

TEST(both_calls_match_a_dense_solve) {
    for (int round = 0; round < (on_gpu() ? 2 : 30); round++) EACH_TYPE(solve_with_each_width, false);
}

TEST(the_other_triangle_may_hold_any_indices) {
    for (int round = 0; round < (on_gpu() ? 5 : 100); round++) solve_with_each_width<double>(true);
}

TEST(a_bad_index_in_the_solves_own_triangle_is_refused) {
    struct Case {
        rocsparse_fill_mode fill;
        std::vector<int> columns;
        const char* message;
    };
    for (const auto& [fill, columns, message] : {Case{lower, {1, 3, 0, 2, 2, 3}, "row 1 has index 0"},
                                                 Case{upper, {1, 4, 1, 2, 2, 3}, "row 0 has index 4"},
                                                 Case{lower, {1, 3, 9, 2, 2, 3}, "row 1 is not sorted"},
                                                 Case{upper, {1, 3, 2, 0, 2, 3}, "row 1 is not sorted"},
                                                 Case{lower, {1, 9, 2, 2, 2, 3}, "row 1 has index 2 more than once"}})
        for (const auto operation : {none, rocsparse_operation_transpose}) {
            Small s(fill);
            s.sparse.columns.set(columns);
            CHECK_STATUS(invalid_value, VectorSolve<double>(s.handle, s.A, operation, {1, 1, 1}).run(analysis));
            CHECK(error_mentions(message));
        }
}

TEST(each_descriptor_has_the_pivot_of_its_own_latest_stage) {
    Small<int64_t> s;
    use_any_pointer_mode(s.handle);
    const VectorSolve<double> first(s.handle, s.A, none, {1, 1, 1}), second(s.handle, s.A, none, {1, 1, 1});
    CHECK(first.pivot() == -1);
    OK(first.run(analysis)), OK(second.run(analysis));
    s.sparse.values.set({2, 1, 1, 0, 1, 2});
    OK(first.run(compute));
    CHECK(first.pivot() == 2 && second.pivot() == -1);
    s.sparse.values.set({2, 1, 1, 2, 1, 2});
    OK(second.run(compute));
    CHECK(first.pivot() == 2);
    OK(first.run(compute));
    CHECK(first.pivot() == -1);

    s.sparse.columns.set({1, 3, 1, 2, 1, 2});
    const VectorSolve<double> missing(s.handle, s.A, none, {1, 1, 1});
    OK(missing.run(analysis));
    CHECK(missing.pivot() == 3);
}

TEST(a_graph_reads_the_device_scalar_when_it_runs) {
    Small s;
    OK(rocsparse_set_pointer_mode(s.handle, rocsparse_pointer_mode_device));
    VectorSolve<double> solve(s.handle, s.A, none, {2, 3, 3});
    OK(solve.run(analysis));
    const Graph graph(s.handle, [&] { OK(solve.run(compute)); });
    solve.alpha.set(5);
    graph.launch();
    CHECK(solve.y.holds({5, 5, 5}));
}

TEST(stages_keep_their_order_and_the_analysis_fixes_the_inputs) {
    Small s;
    VectorSolve<double> solve(s.handle, s.A, none, {2, 3, 3});
    CHECK_STATUS(invalid_value, solve.run(compute));
    OK(solve.run(analysis));
    CHECK_STATUS(invalid_value, solve.run(analysis));
    CHECK_STATUS(invalid_value, SET(sptrsv, s.handle, solve.descr, operation, none));
    CHECK_STATUS(invalid_size, rocsparse_sptrsv(s.handle, solve.descr, s.A, solve.X, solve.Y, compute, 1, solve.buffer, nullptr));
    CHECK_STATUS(invalid_pointer, rocsparse_sptrsv(s.handle, solve.descr, s.A, solve.X, solve.Y, compute, 1, nullptr, nullptr));
    const float half = 0.5;
    OK(SET(sptrsv, s.handle, solve.descr, scalar_datatype, data_type<float>));
    OK(SET_SCALAR(sptrsv, s.handle, solve.descr, scalar_alpha, &half));
    OK(solve.run(compute));
    CHECK(solve.y.holds({0.5, 0.5, 0.5}));
}
