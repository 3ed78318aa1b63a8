// Conversions to and from dense matrices.
#include "support/matrix.hpp"

using namespace test;

namespace {

using Ints = std::vector<int>;
using Properties = Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr>;
using SparseDescriptor = Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr>;
using DenseDescriptor = Owned<rocsparse_dnmat_descr, rocsparse_destroy_dnmat_descr>;
constexpr rocsparse_format coo = rocsparse_format_coo, csr = rocsparse_format_csr, csc = rocsparse_format_csc;
constexpr rocsparse_order by_column = rocsparse_order_column;
constexpr rocsparse_index_base zero = rocsparse_index_base_zero;
constexpr auto to_sparse = rocsparse_dense_to_sparse_alg_default;
constexpr auto to_dense = rocsparse_sparse_to_dense_alg_default;

// A random matrix as it is stored, with 77 in the padding and none after the last element.
template <class T> struct Stored {
    Dense matrix;
    int m, n, ld;
    std::vector<T> values, unwritten;

    Stored(int trial, rocsparse_order order) : matrix(0, 0) {
        // One side is sometimes long enough for several threads, and several bands in each.
        m = int(between(1, trial % 8 == 1 ? 5000 : 40)), n = int(between(1, trial % 8 == 2 ? 5000 : 40));
        matrix = trial == 0 ? Dense(m, n) : random_matrix(m, n, int(between(0, 100)), is_complex<T>);
        const int len = order == by_column ? m : n;
        ld = len + int(between(0, 3));
        values = unwritten = std::vector<T>((m + n - len - 1) * ld + len, narrow<T>(77));
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) values[order == by_column ? j * ld + i : i * ld + j] = narrow<T>(matrix(i, j));
    }

    template <class I = int, class J = I> Entries<T, I, J> entries(rocsparse_format format, int base) const {
        return {format == csc ? matrix.apply(rocsparse_operation_transpose) : matrix, base};
    }
};

template <class T> void check_typed(rocsparse_format format) {
    Handle handle;
    Properties descr;
    OK(rocsparse_create_mat_descr(descr.out()));
    for (int trial = 0; trial < 8; trial++) {
        const Stored<T> a(trial, by_column);
        const rocsparse_index_base base = any_base();
        OK(rocsparse_set_mat_index_base(descr, base));
        const Entries<T> expected = a.entries(format, base);
        Ints lengths;
        for (size_t i = 1; i < expected.offsets.size(); i++)
            lengths.push_back(expected.offsets[i] - expected.offsets[i - 1]);

        Array<T> dense(a.values), back(a.unwritten);
        Array<int> counts(lengths.size(), -1), on_device(1, -1);
        int nnz = -1;
        const rocsparse_direction dir = format == csc ? rocsparse_direction_column : rocsparse_direction_row;
        OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
        OK(TYPED(T, nnz)(handle, dir, a.m, a.n, descr, dense, a.ld, counts, on_device));
        OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_host));
        OK(TYPED(T, nnz)(handle, dir, a.m, a.n, descr, dense, a.ld, counts, &nnz));
        CHECK(nnz == int(expected.values.size()) && on_device.holds({nnz}) && counts.holds(lengths));

        Array<T> values(nnz);
        Array<int> rows(format == coo ? nnz : expected.offsets.size(), -1), columns(nnz, -1);
        const auto collect = format == coo   ? TYPED(T, dense2coo)
                             : format == csr ? TYPED(T, dense2csr)
                                             : TYPED(T, dense2csc);
        OK(collect(handle, a.m, a.n, descr, dense, a.ld, counts, values, rows, columns));
        CHECK(rows.holds(format == coo ? expected.rows : expected.offsets));
        CHECK(columns.holds(expected.columns) && values.holds(expected.values));

        const auto expand = format == csr ? TYPED(T, csr2dense) : TYPED(T, csc2dense);
        if (format == coo) OK(TYPED(T, coo2dense)(handle, a.m, a.n, nnz, descr, values, rows, columns, back, a.ld));
        else OK(expand(handle, a.m, a.n, descr, values, rows, columns, back, a.ld));
        CHECK(back.holds(a.values));
    }
}

template <class T, class I, class J> void check_generic(rocsparse_format format) {
    Handle handle;
    for (int trial = 0; trial < 6; trial++) {
        const rocsparse_order order = rocsparse_order(between(0, 1));
        const rocsparse_index_base base = any_base();
        const Stored<T> a(trial, order);
        const Entries<T, I, J> expected = a.template entries<I, J>(format, base);
        Array<T> dense(a.values), back(a.unwritten);
        Array<I> offsets(expected.offsets.size(), -1);
        DenseDescriptor from, to;
        SparseDescriptor sparse;
        OK(rocsparse_create_dnmat_descr(from.out(), a.m, a.n, a.ld, dense, data_type<T>, order));
        OK(rocsparse_create_dnmat_descr(to.out(), a.m, a.n, a.ld, back, data_type<T>, order));
        const auto create = format == csr ? rocsparse_create_csr_descr : rocsparse_create_csc_descr;
        if (format == coo)
            OK(rocsparse_create_coo_descr(sparse.out(), a.m, a.n, 0, nullptr, nullptr, nullptr, index_type<J>, base,
                                          data_type<T>));
        else
            OK(create(sparse.out(), a.m, a.n, 0, offsets, nullptr, nullptr, index_type<I>, index_type<J>, base,
                      data_type<T>));

        size_t size = 0;
        int64_t m = 0, n = 0, nnz = -1;
        OK(rocsparse_dense_to_sparse(handle, from, sparse, to_sparse, &size, nullptr));
        Memory buffer(size);
        OK(rocsparse_dense_to_sparse(handle, from, sparse, to_sparse, nullptr, buffer.address()));
        OK(rocsparse_spmat_get_size(sparse, &m, &n, &nnz));
        CHECK(nnz == int64_t(expected.values.size()));
        Array<J> rows(nnz, -1), columns(nnz, -1);
        Array<T> values(nnz);
        const auto set = format == csr ? rocsparse_csr_set_pointers : rocsparse_csc_set_pointers;
        if (nnz > 0)
            OK(format == coo ? rocsparse_coo_set_pointers(sparse, rows, columns, values)
                             : set(sparse, offsets, columns, values));
        OK(rocsparse_dense_to_sparse(handle, from, sparse, to_sparse, &size, buffer.address()));
        CHECK(format == coo ? rows.holds(expected.rows) : offsets.holds(expected.offsets));
        CHECK(columns.holds(expected.columns) && values.holds(expected.values));

        OK(rocsparse_sparse_to_dense(handle, sparse, to, to_dense, &size, nullptr));
        CHECK(size > 0 && back.holds(a.unwritten));
        OK(rocsparse_sparse_to_dense(handle, sparse, to, to_dense, &size, Memory(size).address()));
        CHECK(back.holds(a.values));
    }
}

template <class T> void check_generic_widths(rocsparse_format format) {
    check_generic<T, int, int>(format);
    check_generic<T, int64_t, int64_t>(format);
    if (format != coo) check_generic<T, int64_t, int>(format);
}

} // namespace

TEST(typed_calls_go_there_and_back) {
    for (rocsparse_format format : {coo, csr, csc}) EACH_TYPE(check_typed, format);
}

TEST(generic_calls_go_there_and_back) {
    for (rocsparse_format format : {coo, csr, csc}) EACH_TYPE(check_generic_widths, format);
}

TEST(generic_calls_take_16_bit_types) {
    for (rocsparse_format format : {coo, csr, csc})
        check_generic_widths<Narrow<10>>(format), check_generic<Narrow<7>, int, int>(format);
}

TEST(of_all_16_bit_values_only_the_two_zeros_are_left_out) {
    Handle handle;
    std::vector<uint16_t> all(1 << 16), kept;
    for (int bits = 0; bits < 1 << 16; bits++)
        if ((all[bits] = bits) & 0x7FFF) kept.push_back(bits);
    for (auto type : {rocsparse_datatype_f16_r, rocsparse_datatype_bf16_r}) {
        const Array<uint16_t> dense(all), values(kept.size());
        const Array<int> offsets(2), columns(kept.size());
        DenseDescriptor from;
        SparseDescriptor to;
        OK(rocsparse_create_dnmat_descr(from.out(), 1, all.size(), 1, dense, type, by_column));
        OK(rocsparse_create_csr_descr(to.out(), 1, all.size(), kept.size(), offsets, columns, values, index_type<int>,
                                      index_type<int>, zero, type));
        size_t size = 0;
        OK(rocsparse_dense_to_sparse(handle, from, to, to_sparse, &size, nullptr));
        const Memory buffer(size);
        OK(rocsparse_dense_to_sparse(handle, from, to, to_sparse, nullptr, buffer.address()));
        OK(rocsparse_dense_to_sparse(handle, from, to, to_sparse, &size, buffer.address()));
        CHECK(offsets.holds({0, int(kept.size())}) && values.holds(kept));
    }
}

TEST(nan_and_subnormals_are_nonzero_and_minus_zero_is_not) {
    Handle handle;
    Properties descr;
    OK(rocsparse_create_mat_descr(descr.out()));
    Array<c32> a{{NAN, 0}, {-0.f, -0.f}, {0, 1e-45f}, {0, 0}};
    Array<int> counts(4);
    int nnz = 0;
    OK(rocsparse_cnnz(handle, rocsparse_direction_row, 4, 1, descr, a, 4, counts, &nnz));
    CHECK(nnz == 2 && counts.holds({1, 0, 1, 0}));
}

TEST(the_last_of_repeated_entries_wins) {
    Handle handle;
    Properties descr;
    OK(rocsparse_create_mat_descr(descr.out()));
    Array<float> values{2, 5, 3}, from_csr(2, NAN), from_coo(2, NAN);
    Array<int> offsets{0, 3}, rows{0, 0, 0}, columns{1, 0, 1};
    OK(rocsparse_scsr2dense(handle, 1, 2, descr, values, offsets, columns, from_csr, 1));
    OK(rocsparse_scoo2dense(handle, 1, 2, 3, descr, values, rows, columns, from_coo, 1));
    CHECK(from_csr.holds({5, 3}) && from_coo.holds({5, 3}));
}

// The outputs are as long as the counts say, and end at guard pages.
TEST(wrong_counts_are_refused) {
    Handle handle;
    Properties descr;
    OK(rocsparse_create_mat_descr(descr.out()));
    Array<float> a{1, 2, 0, 4, 0, 0};
    for (int count : {1, 3, 4, -1}) {
        Array<int> counts{1, count}, offsets(3), columns(std::max(count, 0) + 1);
        Array<float> values(columns.size());
        CHECK_REFUSED(handle, rocsparse_sdense2csr(handle, 2, 3, descr, a, 2, counts, values, offsets, columns));
        const std::string named = "nnz_per_rows[1] = " + std::to_string(count);
        CHECK(error_mentions(named, count == 1 || count == 3 ? "csr_row_ptr[2]" : named));
    }
    Array<int> counts{1, 2}, offsets(3);
    CHECK_STATUS(invalid_pointer, rocsparse_sdense2csr(handle, 2, 3, descr, a, 2, counts, nullptr, offsets, nullptr));
}

TEST(bad_indices_are_refused) {
    Handle handle;
    Properties descr;
    OK(rocsparse_create_mat_descr(descr.out()));
    Array<float> values{1, 2}, a(4);
    Array<int> offsets{0, 1, 2}, descending{0, 2, 1}, good{0, 1};
    for (int index : {2, -1}) {
        Array<int> bad{0, index};
        CHECK_REFUSED(handle, rocsparse_scsr2dense(handle, 2, 2, descr, values, offsets, bad, a, 2));
        CHECK(error_mentions("row 1 has index " + std::to_string(index), "csr_col_ind[1] = " + std::to_string(index)));
        CHECK_REFUSED(handle, rocsparse_scoo2dense(handle, 2, 2, 2, descr, values, bad, good, a, 2));
        CHECK(error_mentions("coo_row_ind[1]"));
        CHECK_REFUSED(handle, rocsparse_scoo2dense(handle, 2, 2, 2, descr, values, good, bad, a, 2));
        CHECK(error_mentions("coo_col_ind[1]"));
    }
    CHECK_REFUSED(handle, rocsparse_scsc2dense(handle, 2, 2, descr, values, descending, good, a, 2));
    CHECK_STATUS(invalid_size, rocsparse_scsr2dense(handle, 2, 2, descr, values, offsets, good, a, 1));
    CHECK(error_mentions("ld = 1"));
}

TEST(descriptors_must_agree) {
    Handle handle;
    Array<float> a{1, 2, 3, 4}, values(1);
    Array<int> offsets{0, 1, 1}, columns{0}, buffer(2);
    DenseDescriptor square, column, doubles;
    SparseDescriptor sparse;
    OK(rocsparse_create_dnmat_descr(square.out(), 2, 2, 2, a, data_type<float>, by_column));
    OK(rocsparse_create_dnmat_descr(column.out(), 2, 1, 2, a, data_type<float>, by_column));
    OK(rocsparse_create_dnmat_descr(doubles.out(), 2, 2, 2, a, data_type<double>, by_column));
    OK(rocsparse_create_csr_descr(sparse.out(), 2, 2, 1, offsets, columns, values, index_type<int>, index_type<int>,
                                  zero, data_type<float>));
    size_t size = 0;
    CHECK_STATUS(invalid_size, rocsparse_sparse_to_dense(handle, sparse, column, to_dense, &size, buffer));
    CHECK_STATUS(invalid_value, rocsparse_sparse_to_dense(handle, sparse, doubles, to_dense, &size, buffer));
    // Counts from another descriptor's analysis do not fit this one's arrays.
    buffer.set({2, 2});
    const rocsparse_status status = rocsparse_dense_to_sparse(handle, square, sparse, to_sparse, &size, buffer);
    on_gpu() ? CHECK_REFUSED(handle, status) : CHECK_STATUS(invalid_size, status);
    CHECK(error_mentions("room for 1", "= 4 is outside [0, 2)") && a.holds({1, 2, 3, 4}) && offsets.holds({0, 1, 1}));
}

TEST(releases_differ_on_empty_and_unsorted_matrices) {
    for (Release release : {Release::rocm5, Release::rocm7}) {
        Handle handle(release);
        const bool old = release == Release::rocm5;
        Properties descr;
        OK(rocsparse_create_mat_descr(descr.out()));
        Array<int> counts(2, -1), offsets(3, -1);
        int nnz = -1;
        OK(rocsparse_snnz(handle, rocsparse_direction_row, 2, 0, descr, nullptr, 2, counts, &nnz));
        OK(rocsparse_sdense2csr(handle, 2, 0, descr, nullptr, 2, counts, nullptr, offsets, nullptr));
        CHECK(nnz == 0 && counts.holds(Ints(2, old ? -1 : 0)) && offsets.holds(Ints(3, old ? -1 : 0)));
        OK(rocsparse_set_mat_storage_mode(descr, rocsparse_storage_mode_unsorted));
        const rocsparse_status status =
            rocsparse_snnz(handle, rocsparse_direction_row, 2, 1, descr, Array<float>(2), 2, counts, &nnz);
        CHECK(status == (old ? rocsparse_status_not_implemented : rocsparse_status_requires_sorted_storage));
    }
}
