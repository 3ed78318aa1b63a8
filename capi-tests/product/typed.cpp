// csrmv, coomv and csrmm: against a dense reference, and in cases that other libraries have got wrong.
#include "products.hpp"

using namespace test;

namespace {

using Descr = Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr>;
using Info = Owned<rocsparse_mat_info, rocsparse_destroy_mat_info>;

const double one = 1, zero = 0, two = 2;

struct Fixture {
    Handle handle;
    Descr descr;

    explicit Fixture(Release release = Release::rocm7) : handle(release) {
        OK(rocsparse_create_mat_descr(descr.out()));
    }
};

template <class T> void compare(Release release) {
    Fixture f(release);
    for (int round = 0; round < (on_gpu() ? 4 : 25); round++) {
        const int m = between(1, 60), k = between(1, 60), n = between(1, 12), base = any_base();
        const auto trans_a = any_operation(), trans_b = any_operation();
        const Dense a = random_matrix(m, k, between(0, 40), is_complex<T>), op_a = a.apply(trans_a);
        const Dense b = random_matrix(op_a.cols, n, 100, is_complex<T>),
                    c = random_matrix(op_a.rows, n, 100, is_complex<T>);
        const Coefficient alpha(data_type<T>), beta(data_type<T>);
        Dense expected = op_a * b;
        for (size_t i = 0; i < c.values.size(); i++)
            expected.values[i] = alpha.value * expected.values[i] + beta.value * c.values[i];
        // A `Dense` is stored by rows, so its transpose gives its columns.
        const auto columns = [](const Dense& matrix, int64_t count) {
            auto values = matrix.apply(transpose).values;
            values.resize(count * matrix.rows);
            return values;
        };

        const Sparse<T> s(a, base);
        const auto mode = set_any_pointer_mode(f.handle);
        const auto p_alpha = (const T*)alpha.in(mode), p_beta = (const T*)beta.in(mode);
        OK(rocsparse_set_mat_index_base(f.descr, rocsparse_index_base(base)));
        Info info;
        OK(rocsparse_create_mat_info(info.out()));
        const Array<T> x(narrow<T>(columns(b, 1)));
        for (int call = 0; call < 4; call++) {
            const Array<T> y(narrow<T>(columns(c, 1)));
            if (call == 1)
                OK(TYPED(T, csrmv_analysis)(f.handle, trans_a, m, k, s.nnz, f.descr, s.values, s.offsets, s.columns,
                                            info));
            if (call == 2) OK(rocsparse_csrmv_clear(f.handle, info));
            OK(call < 3 ? TYPED(T, csrmv)(f.handle, trans_a, m, k, s.nnz, p_alpha, f.descr, s.values, s.offsets,
                                          s.columns, call ? rocsparse_mat_info(info) : nullptr, x, p_beta, y)
                        : TYPED(T, coomv)(f.handle, trans_a, m, k, s.nnz, p_alpha, f.descr, s.values, s.rows, s.columns,
                                          x, p_beta, y));
            CHECK(near(y.get(), columns(expected, 1)));
        }
        const Dense stored_b = b.apply(trans_b);
        const Array<T> b_values(narrow<T>(columns(stored_b, stored_b.cols))), c_values(narrow<T>(columns(c, n)));
        OK(TYPED(T, csrmm)(f.handle, trans_a, trans_b, m, n, k, s.nnz, p_alpha, f.descr, s.values, s.offsets, s.columns,
                           b_values, stored_b.rows, p_beta, c_values, c.rows));
        CHECK(near(c_values.get(), columns(expected, n)));
    }
}

// [[1, 2], [3, 4]]
struct Small : Fixture {
    using Fixture::Fixture;
    Array<int> offsets{0, 2, 4}, columns{0, 1, 0, 1};
    Array<double> values{1, 2, 3, 4}, x{1, 1}, y{7, 8};

    rocsparse_status csrmv(int m = 2, int n = 2, int nnz = 4, const double* beta = &zero) {
        return rocsparse_dcsrmv(handle, none, m, n, nnz, &one, descr, values, offsets, columns, nullptr, x, beta, y);
    }
    rocsparse_status csrmm(int k, int ldb, int ldc) {
        return rocsparse_dcsrmm(handle, none, none, 2, 1, k, k ? 4 : 0, &one, descr, values, offsets, columns, x, ldb,
                                &two, y, ldc);
    }
};

// The same matrix and vectors in descriptors.
struct Described : Small {
    Spmat a;
    Dnvec x_descr, y_descr;
    Dnmat b, c;
    size_t size = 0;

    explicit Described(Release release = Release::rocm7, rocsparse_order order = rocsparse_order_column)
        : Small(release) {
        OK(rocsparse_create_csr_descr(a.out(), 2, 2, 4, offsets, columns, values, narrow_index, narrow_index,
                                      rocsparse_index_base_zero, f64));
        OK(rocsparse_create_dnvec_descr(x_descr.out(), 2, x, f64));
        OK(rocsparse_create_dnvec_descr(y_descr.out(), 2, y, f64));
        const int ld = order == rocsparse_order_row ? 1 : 2;
        OK(rocsparse_create_dnmat_descr(b.out(), 2, 1, ld, x, f64, order));
        OK(rocsparse_create_dnmat_descr(c.out(), 2, 1, ld, y, f64, order));
    }
    rocsparse_status spmv(rocsparse_dnvec_descr input, rocsparse_dnvec_descr output, int stage = 3, int alg = 0) {
        return rocsparse_spmv(handle, none, &one, a, input, &zero, output, f64, rocsparse_spmv_alg(alg),
                              rocsparse_spmv_stage(stage), &size, nullptr);
    }
    rocsparse_status spmm(rocsparse_dnmat_descr input, rocsparse_operation trans_b = none, int alg = 0) {
        return rocsparse_spmm(handle, none, trans_b, &one, a, input, &zero, c, f64, rocsparse_spmm_alg(alg),
                              rocsparse_spmm_stage_compute, &size, nullptr);
    }
};

} // namespace

TEST(typed_calls_match_a_dense_reference) {
    for (auto release : {Release::rocm5, Release::rocm7}) EACH_TYPE(compare, release);
}

TEST(an_empty_matrix_still_scales_the_output) {
    for (auto release : {Release::rocm5, Release::rocm7})
        for (int n : {0, 2})
            for (const double* beta : {&zero, &two}) {
                Small s(release);
                s.offsets.set({0, 0, 0});
                OK(s.csrmv(2, n, 0, beta));
                CHECK(s.y.holds({7 * *beta, 8 * *beta}));
                OK(rocsparse_dcoomv(s.handle, none, 2, n, 0, &one, s.descr, nullptr, nullptr, nullptr, s.x, beta, s.y));
                CHECK(s.y.holds({7 * *beta * *beta, 8 * *beta * *beta}));
            }
    Small now, earlier(Release::rocm5);
    OK(now.csrmm(0, 1, 2));
    OK(earlier.csrmm(0, 1, 2));
    CHECK(now.y.holds({14, 16}) && earlier.y.holds({7, 8}));
}

TEST(an_empty_call_touches_nothing) {
    Fixture f;
    OK(rocsparse_dcsrmv(f.handle, none, 0, 0, 0, &one, f.descr, nullptr, nullptr, nullptr, nullptr, nullptr, &two,
                        nullptr));
    OK(rocsparse_dcoomv(f.handle, none, 0, 0, 0, &one, f.descr, nullptr, nullptr, nullptr, nullptr, &two, nullptr));
    OK(rocsparse_dcsrmm(f.handle, none, none, 0, 0, 0, 0, &one, f.descr, nullptr, nullptr, nullptr, nullptr, 0, &two,
                        nullptr, 0));
    OK(anysparse_synchronize(f.handle));
}

TEST(a_zero_coefficient_hides_nans) {
    Small s;
    s.offsets.set({0, 1, 2}), s.values.set({2, 3, 0, 0}), s.y.set({NAN, INFINITY});
    OK(s.csrmv(2, 2, 2));
    CHECK(s.y.holds({2, 3}));
    s.x.set({NAN, NAN});
    const Array<double> scalars{0, 2};
    OK(rocsparse_set_pointer_mode(s.handle, rocsparse_pointer_mode_device));
    OK(rocsparse_dcsrmv(s.handle, none, 2, 2, 2, scalars, s.descr, s.values, s.offsets, s.columns, nullptr, s.x,
                        scalars + 1, s.y));
    CHECK(s.y.holds({4, 6}));
}

TEST(coo_in_column_order) {
    Small s;
    const Array<int> rows{0, 1, 0, 1}, columns{0, 0, 1, 1};
    OK(rocsparse_dcoomv(s.handle, none, 2, 2, 4, &one, s.descr, s.values, rows, columns, s.x, &zero, s.y));
    CHECK(s.y.holds({4, 6}));
}

TEST(repeated_entries_add_up) {
    Small s;
    s.columns.set({0, 0, 0, 0}), s.values.set({2, 3, 0, 0});
    OK(s.csrmv(1, 1, 2));
    CHECK(s.y.holds({5, 8}));
}

TEST(an_operand_of_one_column) {
    for (auto order : {rocsparse_order_row, rocsparse_order_column}) {
        Described d(Release::rocm7, order);
        OK(d.spmm(d.b));
        CHECK(d.y.holds({3, 7}));
    }
}

TEST(the_bits_do_not_depend_on_where_b_is) {
    Handle handle;
    Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr> descr;
    OK(rocsparse_create_mat_descr(descr.out()));
    const int m = 30, k = 200, n = 32;
    const Sparse<float> a(random_matrix(m, k, 60, false), 0);
    const float one = 1, zero = 0;
    const auto product = [&](int shift) {
        std::vector<float> values(shift + k * n);
        for (int i = 0; i < k * n; i++) values[shift + i] = 1 / float(3 + i);
        const Array<float> b(values), c(m * n);
        OK(rocsparse_scsrmm(handle, rocsparse_operation_none, rocsparse_operation_transpose, m, n, k, a.nnz, &one,
                            descr, a.values, a.offsets, a.columns, b + shift, n, &zero, c, m));
        return c.get();
    };
    CHECK(same_bits(product(0), product(1)));
}

TEST(a_graph_replays_on_current_data) {
    Described d;
    const Graph graph(d.handle, [&] {
        OK(d.spmv(d.x_descr, d.y_descr, rocsparse_spmv_stage_preprocess));
        OK(d.spmv(d.x_descr, d.y_descr));
        OK(d.csrmm(2, 2, 2));
    });
    CHECK(d.y.holds({7, 8}));
    for (double scale : {1, 2}) {
        d.x.set({scale, scale});
        graph.launch();
        CHECK(d.y.holds({9 * scale, 21 * scale}));
    }
}

TEST(rocm5_chooses_the_stage_by_the_buffer) {
    Described d(Release::rocm5);
    using Spmv = rocsparse_status(rocsparse_handle, rocsparse_operation, const void*, rocsparse_spmat_descr,
                                  rocsparse_dnvec_descr, const void*, rocsparse_dnvec_descr, rocsparse_datatype,
                                  rocsparse_spmv_alg, size_t*, void*);
    const auto spmv = (Spmv*)symbol("librocsparse.so.0", "rocsparse_spmv");
    const auto spmm = decltype(&rocsparse_spmm)(symbol("librocsparse.so.0", "rocsparse_spmm_ex"));
    OK(spmv(d.handle, none, &one, d.a, d.x_descr, &zero, d.y_descr, f64, rocsparse_spmv_alg_default, &d.size, nullptr));
    CHECK(d.size == 4 && d.y.holds({7, 8}));
    const Array<char> buffer(d.size);
    OK(spmv(d.handle, none, &one, d.a, d.x_descr, &zero, d.y_descr, f64, rocsparse_spmv_alg_default, nullptr, buffer));
    CHECK(d.y.holds({3, 7}));
    for (char* given : {(char*)nullptr, buffer.data()})
        OK(spmm(d.handle, none, none, &one, d.a, d.b, &one, d.c, f64, rocsparse_spmm_alg_default,
                rocsparse_spmm_stage(0), &d.size, given));
    CHECK(d.size == 4 && d.y.holds({6, 14}));
}

TEST(typed_refusals_name_the_cause) {
    for (auto release : {Release::rocm5, Release::rocm7}) {
        Small s(release);
        CHECK_STATUS(invalid_size, s.csrmv(2, -3));
        CHECK(error_mentions("n = -3"));
        CHECK_STATUS(invalid_pointer, s.csrmv(2, 2, 4, nullptr));
        CHECK(error_mentions("beta"));
        CHECK_STATUS(invalid_size, s.csrmm(2, 1, 2));
        CHECK(error_mentions("ldb = 1"));
        CHECK_STATUS(invalid_size, s.csrmm(2, 2, 1));
        OK(rocsparse_set_mat_type(s.descr, rocsparse_matrix_type_symmetric));
        CHECK_STATUS(invalid_size, s.csrmv(2, 3));
        CHECK_STATUS(not_implemented, s.csrmm(2, 2, 2));
        OK(rocsparse_set_mat_storage_mode(s.descr, rocsparse_storage_mode_unsorted));
        CHECK(s.csrmv() == (release == Release::rocm5 ? rocsparse_status_not_implemented
                                                      : rocsparse_status_requires_sorted_storage));
        OK(rocsparse_set_mat_type(s.descr, rocsparse_matrix_type_hermitian));
        CHECK_STATUS(not_implemented, s.csrmv());
        CHECK(error_mentions("Hermitian") && s.y.holds({7, 8}));
    }
}

TEST(generic_refusals_name_the_cause) {
    Described d;
    Dnvec brief, single;
    OK(rocsparse_create_dnvec_descr(brief.out(), 1, d.y, f64));
    OK(rocsparse_create_dnvec_descr(single.out(), 2, d.x, f32));
    CHECK_STATUS(invalid_size, d.spmv(brief, d.y_descr));
    CHECK(error_mentions("x has 1"));
    CHECK_STATUS(invalid_size, d.spmv(d.x_descr, brief));
    CHECK_STATUS(not_implemented, d.spmv(single, d.y_descr));
    CHECK_STATUS(invalid_pointer, d.spmv(nullptr, d.y_descr));
    CHECK_STATUS(invalid_value, d.spmv(d.x_descr, d.y_descr, 0));
    CHECK_STATUS(invalid_value, d.spmv(d.x_descr, d.y_descr, 3, rocsparse_spmv_alg_coo));
    CHECK_STATUS(invalid_value, d.spmm(d.b, none, rocsparse_spmm_alg_coo_atomic));
    CHECK_STATUS(invalid_size, d.spmm(d.b, transpose));
    CHECK(error_mentions("mat_B is 2 by 1"));
    OK(rocsparse_dnmat_set_strided_batch(d.b, 2, 2));
    CHECK_STATUS(invalid_value, d.spmm(d.b));
    CHECK(error_mentions("[1, 2, 1]") && d.y.holds({7, 8}));
}
