// Dropping small entries, by a threshold or by a percentage.
#include "formats.hpp"

#include <cfloat>

using namespace test;

namespace {

constexpr rocsparse_index_base zero = rocsparse_index_base_zero;

#define REAL(T, name) by_type<T>(rocsparse_s##name, rocsparse_d##name, 0, 0)

Dense above(Dense matrix, double threshold) {
    for (Exact& value : matrix.values) value = std::abs(value) > threshold ? value : 0;
    return matrix;
}

template <class T> double percentile(std::vector<T> values, T percentage) {
    if (values.empty()) return 0;
    for (T& value : values) value = std::abs(value);
    std::sort(values.begin(), values.end());
    return values[std::clamp<int>(int(std::ceil(T(values.size()) * (percentage / 100))), 1, int(values.size())) - 1];
}

template <class T> void check_compress() {
    for (int trial = 0; trial < 15; trial++) {
        Handle handle(any_release());
        const Descriptor descr;
        const Dense dense = any_matrix<T>();
        const Sparse<T> a(dense, descr.base);
        const int m = int(dense.rows), n = int(dense.cols);
        const Exact tol(double(between(0, 10)) / 2, 99);
        Compressed<T> c(Entries<T>(above(dense, tol.real()), descr.base));
        Array<int> lengths(m, -7);
        Count nnz(handle);
        OK(TYPED(T, nnz_compress)(handle, m, descr, a.values, a.offsets, lengths, nnz.out(), narrow<T>(tol)));
        OK(TYPED(T, csr2csr_compress)(handle, m, n, descr, a.values, a.offsets, a.columns, a.nnz, lengths, c.values,
                                      c.offsets, c.columns, narrow<T>(tol)));
        CHECK(nnz.get() == int(c.columns.size()) && c.is_right());
    }
}

// One matrix in CSR and, with padding that must not be read, dense.
template <class T> struct Case {
    Handle handle{any_release()};
    const Descriptor from, to;
    Owned<rocsparse_mat_info, rocsparse_destroy_mat_info> info;
    Dense dense = any_matrix<T>();
    const int m = int(dense.rows), n = int(dense.cols), lda = m + int(between(0, 3));
    Count nnz{handle};
    const T percentage = T(between(0, 4) ? between(0, 100) : 100 * between(0, 1)), limit = T(between(0, 8)) / 2;
    const Array<T> limit_on_device{limit};
    const T* threshold = nnz.on_device ? limit_on_device.data() : &limit;
    size_t size = 0;

    Case() {
        OK(rocsparse_create_mat_info(info.out()));
        for (Exact& value : dense.values) value = value == 0.0 ? value : value * (double(between(1, 16)) / 16);
    }

    std::vector<T> column_major() const {
        std::vector<T> values(size_t(lda) * (n - 1) + m, 99);
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) values[j * lda + i] = narrow<T>(dense(i, j));
        return values;
    }

    void from_csr() {
        const Sparse<T> a(dense, from.base);
        Compressed<T> c(Entries<T>(above(dense, limit), to.base));
        OK(REAL(T, prune_csr2csr_buffer_size)(handle, m, n, a.nnz, from, a.values, a.offsets, a.columns, threshold, to,
                                              nullptr, c.offsets, nullptr, &size));
        Memory buffer(size);
        OK(REAL(T, prune_csr2csr_nnz)(handle, m, n, a.nnz, from, a.values, a.offsets, a.columns, threshold, to,
                                      c.offsets, nnz.out(), buffer.address()));
        OK(REAL(T, prune_csr2csr)(handle, m, n, a.nnz, from, a.values, a.offsets, a.columns, threshold, to, c.values,
                                  c.offsets, c.columns, buffer.address()));
        CHECK(nnz.get() == int(c.columns.size()) && c.is_right());
    }

    void from_csr_by_percentage() {
        const Sparse<T> a(dense, from.base);
        Compressed<T> c(Entries<T>(above(dense, percentile(a.values.get(), percentage)), to.base));
        OK(REAL(T, prune_csr2csr_by_percentage_buffer_size)(handle, m, n, a.nnz, from, a.values, a.offsets, a.columns,
                                                            percentage, to, nullptr, c.offsets, nullptr, info, &size));
        Memory buffer(size);
        OK(REAL(T, prune_csr2csr_nnz_by_percentage)(handle, m, n, a.nnz, from, a.values, a.offsets, a.columns,
                                                    percentage, to, c.offsets, nnz.out(), info, buffer.address()));
        OK(REAL(T, prune_csr2csr_by_percentage)(handle, m, n, a.nnz, from, a.values, a.offsets, a.columns, percentage,
                                                to, c.values, c.offsets, c.columns, info, buffer.address()));
        CHECK(nnz.get() == int(c.columns.size()) && c.is_right());
    }

    void from_dense() {
        const Array<T> a(column_major());
        Compressed<T> c(Entries<T>(above(dense, limit), to.base));
        OK(REAL(T, prune_dense2csr_buffer_size)(handle, m, n, a, lda, threshold, to, nullptr, c.offsets, nullptr,
                                                &size));
        Memory buffer(size);
        OK(REAL(T, prune_dense2csr_nnz)(handle, m, n, a, lda, threshold, to, c.offsets, nnz.out(), buffer.address()));
        OK(REAL(T, prune_dense2csr)(handle, m, n, a, lda, threshold, to, c.values, c.offsets, c.columns,
                                    buffer.address()));
        CHECK(nnz.get() == int(c.columns.size()) && c.is_right());
    }

    void from_dense_by_percentage() {
        const Array<T> a(column_major());
        Compressed<T> c(Entries<T>(above(dense, percentile(narrow<T>(dense.values), percentage)), to.base));
        OK(REAL(T, prune_dense2csr_by_percentage_buffer_size)(handle, m, n, a, lda, percentage, to, nullptr, c.offsets,
                                                              nullptr, info, &size));
        Memory buffer(size);
        OK(REAL(T, prune_dense2csr_nnz_by_percentage)(handle, m, n, a, lda, percentage, to, c.offsets, nnz.out(), info,
                                                      buffer.address()));
        OK(REAL(T, prune_dense2csr_by_percentage)(handle, m, n, a, lda, percentage, to, c.values, c.offsets, c.columns,
                                                  info, buffer.address()));
        CHECK(nnz.get() == int(c.columns.size()) && c.is_right());
    }
};

#define PRUNE_TEST(name, family)                                                                                       \
    TEST(name) {                                                                                                       \
        for (int trial = 0; trial < 20; trial++) Case<float>().family(), Case<double>().family();                      \
    }

} // namespace

TEST(compression_keeps_what_is_above_the_tolerance) { EACH_TYPE(check_compress); }
PRUNE_TEST(csr_is_pruned_by_a_threshold, from_csr)
PRUNE_TEST(csr_is_pruned_by_a_percentage, from_csr_by_percentage)
PRUNE_TEST(a_dense_matrix_is_pruned_by_a_threshold, from_dense)
PRUNE_TEST(a_dense_matrix_is_pruned_by_a_percentage, from_dense_by_percentage)

TEST(compression_drops_nan_and_the_tiny_but_not_the_huge) {
    Handle handle;
    const Descriptor descr(zero);
    Array<c64> values{{NAN, 1}, {FLT_MIN, 0}, {FLT_MIN, FLT_MIN}, {-INFINITY, 0}, {1e308, -1e308}, {-0.0, 0}};
    Array<int> offsets{0, 1, 2, 3, 4, 5, 6}, lengths(6);
    int nnz = 0;
    OK(rocsparse_znnz_compress(handle, 6, descr, values, offsets, lengths, &nnz, {0, 0}));
    CHECK(nnz == 3 && lengths.holds({0, 0, 1, 1, 1, 0}));
    CHECK_STATUS(invalid_value, rocsparse_znnz_compress(handle, 6, descr, values, offsets, lengths, &nnz, {-1, 0}));
    CHECK(error_mentions("tol = -1"));
}

TEST(counts_from_another_threshold_are_refused_without_an_overrun) {
    Handle handle;
    const Descriptor descr(zero);
    const float threshold = 0;
    Array<float> values{1, 2, 3}, kept(1);
    Array<int> offsets{0, 3}, columns{0, 1, 2}, counted{0, 1}, kept_columns(1);
    CHECK_REFUSED(handle, rocsparse_sprune_csr2csr(handle, 1, 3, 3, descr, values, offsets, columns, &threshold, descr,
                                                   kept, counted, kept_columns, nullptr));
    CHECK(error_mentions("csr_row_ptr_C gives row 0 the wrong length", "csr_row_ptr_C[1] = 1"));
    CHECK_REFUSED(handle, rocsparse_sprune_dense2csr(handle, 1, 3, values, 1, &threshold, descr, kept, counted,
                                                     kept_columns, nullptr));
    for (int length : {1, -1, 4}) {
        CHECK_REFUSED(handle, rocsparse_scsr2csr_compress(handle, 1, 3, descr, values, offsets, columns, 3,
                                                          Array<int>{length}, kept, counted, kept_columns, 0));
        CHECK(error_mentions("nnz_per_row", length == 1 ? "csr_row_ptr_C[1]" : "nnz_per_row[0]"));
    }
}

// The magnitude of each of these is 1 to within a rounding.
TEST(rocm7_rounds_a_complex_magnitude_as_hypot_does) {
    Handle handle;
    const Descriptor descr(zero);
    std::vector<c32> circle;
    int above = 0, kept = -1;
    for (int i = 0; i < 1000; i++) {
        circle.push_back(narrow<c32>(std::polar(1 + 5e-8, double(i))));
        above += std::hypot(circle[i].x, circle[i].y) > 1;
    }
    Array<int> offsets{0, 1000}, lengths(1);
    OK(rocsparse_cnnz_compress(handle, 1, descr, Array<c32>(circle), offsets, lengths, &kept, narrow<c32>(1)));
    CHECK(0 < above && above < 1000 && kept == above);
}

// The entries are sifted some thousands at a time, and the other tests' rows are shorter.
TEST(a_long_row_among_empty_ones_is_pruned) {
    Handle handle;
    const Descriptor descr;
    for (int n : {2048, 4096, 30011}) {
        Dense dense(5, n);
        for (int j = 0; j < n; j++) dense(1, j) = double(between(1, 2)), dense(3, j) = j % 900 ? 0 : 2;
        const Sparse<double> a(dense, descr.base);
        const double threshold = 1, lower = 0;
        Compressed<double> c(Entries<double>(above(dense, threshold), descr.base));
        const auto fill = [&](const double* limit) {
            return rocsparse_dprune_csr2csr(handle, 5, n, a.nnz, descr, a.values, a.offsets, a.columns, limit, descr,
                                            c.values, c.offsets, c.columns, nullptr);
        };
        int nnz;
        OK(rocsparse_dprune_csr2csr_nnz(handle, 5, n, a.nnz, descr, a.values, a.offsets, a.columns, &threshold, descr,
                                        c.offsets, &nnz, nullptr));
        OK(fill(&threshold));
        CHECK(c.is_right());
        CHECK_REFUSED(handle, fill(&lower));
        CHECK(error_mentions("row 1", "csr_row_ptr_C[2]"));
    }
}

TEST(the_percentile_of_many_values_is_exact) {
    if (on_gpu()) skip("only the CPU samples the values");
    constexpr int m = 600, n = 500;
    Handle handle;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
    OK(rocsparse_create_mat_descr(&descr));
    OK(rocsparse_create_mat_info(&info));
    for (int distinct : {3, 1000, 1 << 30}) {
        std::vector<double> values(m * n);
        for (double& value : values) value = double(between(1, distinct));
        const Array<double> dense(values);
        const Array<int> offsets(m + 1);
        std::sort(values.begin(), values.end());
        for (double percentage : {0.001, 25.0, 50.0, 99.999}) {
            size_t bytes;
            int kept;
            OK(rocsparse_dprune_dense2csr_by_percentage_buffer_size(handle, m, n, dense, m, percentage, descr, nullptr,
                                                                    offsets, nullptr, info, &bytes));
            const Array<char> buffer(bytes);
            OK(rocsparse_dprune_dense2csr_nnz_by_percentage(handle, m, n, dense, m, percentage, descr, offsets, &kept,
                                                            info, buffer));
            const double threshold = values[size_t(std::ceil(m * n * (percentage / 100))) - 1];
            CHECK(kept == values.end() - std::upper_bound(values.begin(), values.end(), threshold));
        }
    }
    rocsparse_destroy_mat_info(info), rocsparse_destroy_mat_descr(descr);
}

TEST(a_percentage_out_of_range_follows_the_release) {
    Case<float> it;
    const Array<float> a(it.column_major());
    for (float percentage : {-1.f, 101.f, NAN}) {
        const auto query = [&](Release release) {
            return rocsparse_sprune_dense2csr_by_percentage_buffer_size(
                Handle(release), it.m, it.n, a, it.lda, percentage, it.to, nullptr, Array<int>(it.m + 1), nullptr,
                it.info, &it.size);
        };
        CHECK_STATUS(invalid_size, query(Release::rocm5));
        CHECK_STATUS(invalid_value, query(Release::rocm7));
    }
}

TEST(a_stray_column_is_refused_when_the_entries_are_copied) {
    Handle handle;
    const Descriptor descr(rocsparse_index_base_zero);
    Array<int> offsets{0, 2}, columns{0, 3}, lengths(1), new_offsets(2), new_columns(2);
    Array<float> values{1, 2}, kept(2);
    int nnz = 0;
    OK(rocsparse_snnz_compress(handle, 1, descr, values, offsets, lengths, &nnz, 0));
    CHECK_REFUSED(handle, rocsparse_scsr2csr_compress(handle, 1, 3, descr, values, offsets, columns, 2, lengths, kept,
                                                      new_offsets, new_columns, 0));
    CHECK(error_mentions("row 0 has index 3", "csr_col_ind_A[1] = 3"));
}
