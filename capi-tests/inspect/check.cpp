// The checks of a matrix's data: sound matrices pass, and a planted fault is found.
#include "support/blocks.hpp"

#include <algorithm>

using namespace test;

namespace {

#define FINDS(status, ...) CHECK((__VA_ARGS__) == rocsparse_data_status_##status)

struct Claims {
    rocsparse_index_base base = any_base();
    rocsparse_matrix_type type = rocsparse_matrix_type_general;
    rocsparse_fill_mode uplo = rocsparse_fill_mode_lower;
    rocsparse_storage_mode storage = rocsparse_storage_mode_sorted;

    Claims unsorted() const { return {base, type, uplo, rocsparse_storage_mode_unsorted}; }
    Claims triangle(int side) const {
        return {base, rocsparse_matrix_type(between(1, 3)), rocsparse_fill_mode(side), storage};
    }

    // Makes both calls of a typed check.
    template <class Size, class Check, class... A> auto run(Size size, Check check, const A&... matrix) const {
        Handle handle(between(0, 1) ? Release::rocm5 : Release::rocm7);
        size_t bytes = 0;
        OK(size(handle, matrix..., base, type, uplo, storage, &bytes));
        const Array<char> buffer(bytes);
        auto found = bad_enum<rocsparse_data_status>();
        OK(check(handle, matrix..., base, type, uplo, storage, &found, buffer.data()));
        return found;
    }

    // Both stages of the generic check. Destroys the descriptor.
    auto run(rocsparse_spmat_descr mat) const {
        Handle handle;
        OK(rocsparse_spmat_set_attribute(mat, rocsparse_spmat_storage_mode, &storage, sizeof storage));
        size_t bytes = 0;
        auto found = bad_enum<rocsparse_data_status>();
        OK(rocsparse_check_spmat(handle, mat, &found, rocsparse_check_spmat_stage_buffer_size, &bytes, nullptr));
        const Array<char> buffer(bytes);
        OK(rocsparse_check_spmat(handle, mat, &found, rocsparse_check_spmat_stage_compute, nullptr, buffer.data()));
        OK(rocsparse_destroy_spmat_descr(mat));
        return found;
    }
};

#define RUN(T, format, ...)                                                                                            \
    run(TYPED(T, check_matrix_##format##_buffer_size), TYPED(T, check_matrix_##format), __VA_ARGS__)

template <class V, class X> V with(V array, size_t position, X value) { return array[position] = value, array; }
template <class V> V exchanged(V array, size_t a, size_t b) { return std::swap(array[a], array[b]), array; }
std::vector<int64_t> wide(const std::vector<int>& indices) { return {indices.begin(), indices.end()}; }

// In a complex value, only the imaginary part is bad.
template <class T> T bad(double value) { return narrow<T>(is_complex<T> ? Exact(1, value) : Exact(value)); }

// `row` holds the first two columns and the last.
Dense any_matrix(int rows, int cols, int row) {
    Dense dense = random_matrix(rows, cols, 30, false);
    dense(row, 0) = dense(row, 1) = dense(row, cols - 1) = 1;
    return dense;
}

// Each format gets the same arrays, and all must agree.
template <class T> void check_compressed(int m, int n, int dim) {
    const Claims claims;
    const int row = int(between(1, m - 2)), base = claims.base;
    const Entries<T> a(any_matrix(m, n, row), base);
    const int nnz = int(a.values.size()), first = a.offsets[row] - base, last = a.offsets[row + 1] - base - 1;
    const std::vector<T> values(nnz * dim * dim, narrow<T>(Exact(1)));
    const auto check = [&](Claims claims, std::vector<int> ptr, std::vector<int> ind, std::vector<T> val) {
        const Array<int> offsets(ptr), indices(ind);
        const Array<int64_t> wide_offsets(wide(ptr));
        const Array<T> values(val);
        const rocsparse_direction dir = any_direction();
        const auto found = claims.RUN(T, gebsr, dir, m, n, nnz, dim, dim, values, offsets, indices);
        CHECK(found == claims.RUN(T, gebsc, dir, n, m, nnz, dim * dim, 1, values, offsets, indices));
        rocsparse_spmat_descr mat;
        OK(rocsparse_create_bsr_descr(&mat, m, n, nnz, dir, dim, wide_offsets, indices, values, index_type<int64_t>,
                                      index_type<int>, claims.base, data_type<T>));
        CHECK(found == claims.run(mat));
        if (dim > 1) return found;
        CHECK(found == claims.RUN(T, csr, m, n, nnz, values, offsets, indices));
        CHECK(found == claims.RUN(T, csc, n, m, nnz, values, offsets, indices));
        const Array<int64_t> wide_indices(wide(ind));
        OK(rocsparse_create_csc_descr(&mat, n, m, nnz, wide_offsets, wide_indices, values, index_type<int64_t>,
                                      index_type<int64_t>, claims.base, data_type<T>));
        CHECK(found == claims.run(mat));
        return found;
    };
    std::vector<int> shifted = a.offsets;
    for (int& offset : shifted) offset += 10000;
    FINDS(success, check(claims, shifted, a.columns, values));
    for (int offset : {-1, nnz + 2})
        FINDS(invalid_offset_ptr, check(claims, with(a.offsets, row, offset), a.columns, values));
    for (int index : {base - 1, base + n})
        FINDS(invalid_index, check(claims, a.offsets, with(a.columns, last, index), values));
    FINDS(duplicate_entry, check(claims, a.offsets, with(a.columns, first + 1, base), values));
    FINDS(duplicate_entry, check(claims.unsorted(), a.offsets, with(a.columns, last, base), values));
    FINDS(invalid_sorting, check(claims, a.offsets, exchanged(a.columns, first, last), values));
    FINDS(success, check(claims.unsorted(), a.offsets, exchanged(a.columns, first, last), values));
    const std::vector<T> nan_last = with(values, values.size() - 1, bad<T>(NAN));
    FINDS(nan, check(claims, a.offsets, a.columns, nan_last));
    FINDS(inf, check(claims, a.offsets, a.columns, with(nan_last, 0, bad<T>(-INFINITY))));
}

template <class T> void check_coo(int m, int n) {
    const Claims claims;
    const int row = int(between(1, m - 2)), base = claims.base;
    const Entries<T> a(any_matrix(m, n, row), base);
    const int nnz = int(a.values.size()), first = a.offsets[row] - base;
    const auto check = [&](Claims claims, std::vector<int> row_ind, std::vector<int> col_ind, std::vector<T> val) {
        std::vector<int64_t> both;
        for (int k = 0; k < nnz; k++) both.push_back(row_ind[k]), both.push_back(col_ind[k]);
        const Array<int> rows(row_ind), columns(col_ind);
        const Array<int64_t> pairs(both);
        const Array<T> values(val);
        const auto found = claims.RUN(T, coo, m, n, nnz, values, rows, columns);
        rocsparse_spmat_descr mat;
        OK(rocsparse_create_coo_aos_descr(&mat, m, n, nnz, pairs, values, index_type<int64_t>, claims.base,
                                          data_type<T>));
        CHECK(found == claims.run(mat));
        return found;
    };
    FINDS(success, check(claims, a.rows, with(a.columns, first + 1, base), a.values));
    FINDS(invalid_index, check(claims, with(a.rows, first, m + base), a.columns, a.values));
    FINDS(invalid_index, check(claims, a.rows, with(a.columns, nnz - 1, base - 1), a.values));
    FINDS(invalid_sorting, check(claims, a.rows, exchanged(a.columns, first, first + 1), a.values));
    FINDS(success, check(claims.unsorted(), a.rows, exchanged(a.columns, first, first + 1), a.values));
    FINDS(inf, check(claims, a.rows, a.columns, with(a.values, between(0, nnz - 1), bad<T>(INFINITY))));
}

template <class T> void check_ell(int m, int n) {
    const Claims claims;
    const int row = int(between(1, m - 2));
    Ell<T> a(any_matrix(m, n, row), claims.base);
    for (size_t at = 0; at < a.values.size(); at++)
        if (a.columns[at] == -1) a.values[at] = bad<T>(NAN);
    const auto check = [&](Claims claims, std::vector<int> ind, std::vector<T> val) {
        return claims.RUN(T, ell, m, n, a.width, Array<T>(val), Array<int>(ind));
    };
    FINDS(success, check(claims, a.columns, a.values));
    FINDS(invalid_index, check(claims, with(a.columns, row + m, -2), a.values));
    FINDS(invalid_sorting, check(claims, exchanged(a.columns, row, row + m), a.values));
    FINDS(success, check(claims.unsorted(), exchanged(a.columns, row, row + m), a.values));
    FINDS(inf, check(claims, a.columns, with(a.values, row + m, bad<T>(INFINITY))));
}

} // namespace

TEST(each_fault_of_a_compressed_matrix_is_found) {
    EACH_TYPE(check_compressed, 9, 14, 1);
    EACH_TYPE(check_compressed, 12, 7, 3);
    check_compressed<float>(500, 150, 1);
}

TEST(each_fault_of_a_coo_matrix_is_found) {
    EACH_TYPE(check_coo, 9, 14);
    check_coo<double>(500, 150);
}

TEST(each_fault_of_an_ell_matrix_is_found_and_padding_is_not_one) {
    EACH_TYPE(check_ell, 9, 14);
    check_ell<double>(500, 150);
}

TEST(a_triangle_may_hold_its_diagonal_and_nothing_beyond) {
    for (int side : {0, 1}) {
        Dense dense = random_matrix(20, 20, 50, false);
        for (int i = 0; i < 20; i++)
            for (int j = i; j < 20; j++) (side ? dense(j, i) : dense(i, j)) = i == j;
        for (auto expected : {rocsparse_data_status_success, rocsparse_data_status_invalid_fill}) {
            const Claims claims = Claims().triangle(side);
            const Sparse<float> a(dense, claims.base);
            CHECK(expected == claims.RUN(float, csr, 20, 20, a.nnz, a.values, a.offsets, a.columns));
            CHECK(expected == claims.RUN(float, coo, 20, 20, a.nnz, a.values, a.rows, a.columns));
            dense(7 + side, 8 - side) = 1;
        }
    }
}

TEST(a_fault_in_either_part_of_a_hybrid_matrix_is_found) {
    Handle handle;
    Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr> descr;
    OK(rocsparse_create_mat_descr(descr.out()));
    const auto check = [&](std::vector<double> values) {
        Owned<rocsparse_hyb_mat, rocsparse_destroy_hyb_mat> hyb;
        OK(rocsparse_create_hyb_mat(hyb.out()));
        const Array<int> offsets{0, 3, 4}, columns{0, 1, 2, 1};
        OK(rocsparse_dcsr2hyb(handle, 2, 3, descr, Array<double>(values), offsets, columns, hyb, 1,
                              rocsparse_hyb_partition_user));
        return Claims{rocsparse_index_base_zero}.run(rocsparse_check_matrix_hyb_buffer_size, rocsparse_check_matrix_hyb,
                                                     hyb);
    };
    FINDS(success, check({1, 2, 3, 4}));
    FINDS(nan, check({NAN, 2, 3, 4}));
    FINDS(inf, check({1, 2, INFINITY, 4}));
}

TEST(sizes_that_contradict_the_matrix_are_refused) {
    Handle handle;
    const Claims c = Claims{rocsparse_index_base_zero}.triangle(0);
    const Array<int> offsets{0, 1, 3}, indices{0, 1};
    const Array<float> values{1, 2};
    auto found = rocsparse_data_status_nan;
    const auto check = [&](int n) {
        return rocsparse_scheck_matrix_csr(handle, 2, n, 2, values, offsets, indices, c.base, c.type, c.uplo, c.storage,
                                           &found, values.data());
    };
    CHECK_STATUS(invalid_value, check(2));
    CHECK(error_mentions("nnz = 2, but the offsets span 3"));
    CHECK_STATUS(invalid_size, check(3));
    FINDS(nan, found);
    FINDS(success, c.RUN(float, csr, 0, 0, 0, nullptr, nullptr, nullptr));
}
