// Conversions between CSR and the ELL and hybrid formats.
#include "formats.hpp"

#include <climits>

using namespace test;

namespace {

constexpr rocsparse_index_base zero = rocsparse_index_base_zero;

struct Hyb : Owned<rocsparse_hyb_mat, rocsparse_destroy_hyb_mat> {
    Hyb() { OK(rocsparse_create_hyb_mat(out())); }

    // Programs read these fields through the opaque pointer.
    struct Fields {
        int m, n, partition, ell_nnz, ell_width;
        void *ell_col_ind, *ell_val;
        int coo_nnz;
    };
    const Fields* operator->() const { return reinterpret_cast<const Fields*>(rocsparse_hyb_mat(*this)); }
};

template <class T> void check_ell() {
    for (int trial = 0; trial < 20; trial++) {
        Handle handle(any_release());
        const Descriptor csr_descr, ell_descr;
        const Dense dense = any_matrix<T>();
        const int m = int(dense.rows), n = int(dense.cols);
        const Sparse<T> a(dense, csr_descr.base);
        const Ell<T> expected(dense, ell_descr.base);
        Array<int> columns(expected.columns.size(), -7);
        Array<T> values(columns.size(), narrow<T>(Exact(-7)));
        Count width(handle);
        OK(rocsparse_csr2ell_width(handle, m, csr_descr, a.offsets, ell_descr, width.out()));
        CHECK(width.get() == expected.width);
        OK(TYPED(T, csr2ell)(handle, m, csr_descr, a.values, a.offsets, a.columns, ell_descr, expected.width, values,
                             columns));
        CHECK(columns.holds(expected.columns) && values.holds(expected.values));

        Compressed<T> back(Entries<T>(dense, csr_descr.base));
        Count nnz(handle);
        OK(rocsparse_ell2csr_nnz(handle, m, n, ell_descr, expected.width, columns, csr_descr, back.offsets, nnz.out()));
        OK(TYPED(T, ell2csr)(handle, m, n, ell_descr, expected.width, values, columns, csr_descr, back.values,
                             back.offsets, back.columns));
        CHECK(nnz.get() == a.nnz && back.is_right());
    }
}

template <class T>
void check_unpacking(rocsparse_handle handle, const Descriptor& descr, Hyb& hyb, const Dense& dense) {
    Compressed<T> back(Entries<T>(dense, descr.base));
    size_t size = 0;
    OK(rocsparse_hyb2csr_buffer_size(handle, descr, hyb, back.offsets, &size));
    OK(TYPED(T, hyb2csr)(handle, descr, hyb, back.values, back.offsets, back.columns, Memory(size).address()));
    CHECK(back.is_right());
}

template <class T> void check_hyb() {
    Hyb hyb;
    for (int trial = 0; trial < 24; trial++) {
        Handle handle(any_release());
        const Descriptor descr;
        const auto partition = rocsparse_hyb_partition(trial % 3);
        const bool longest = partition == rocsparse_hyb_partition_max;
        const Dense dense =
            longest ? random_matrix(between(1, 50), between(5, 30), 100, is_complex<T>) : any_matrix<T>();
        const Entries<T> host(dense, descr.base);
        const Sparse<T> a(host);
        const int m = int(dense.rows), mean = (a.nnz - 1) / m + 1, asked = int(between(0, mean));
        const int width = longest ? Ell<T>(dense, 0).width : partition == rocsparse_hyb_partition_user ? asked : mean;
        int excess = 0;
        for (int i = 0; i < m; i++) excess += std::max(0, host.offsets[i + 1] - host.offsets[i] - width);
        OK(TYPED(T, csr2hyb)(handle, m, int(dense.cols), descr, a.values, a.offsets, a.columns, hyb, asked, partition));
        CHECK(hyb->ell_width == width && hyb->ell_nnz == m * width && hyb->coo_nnz == excess);
        Hyb copy;
        OK(rocsparse_copy_hyb_mat(copy, hyb));
        check_unpacking<T>(handle, descr, copy, dense);
    }
}

} // namespace

TEST(csr_and_ell_convert_both_ways) { EACH_TYPE(check_ell); }
TEST(csr_and_hyb_convert_both_ways) { EACH_TYPE(check_hyb); }

TEST(a_row_of_ell_ends_at_its_first_stray_index) {
    Handle handle;
    const Descriptor descr(zero);
    Array<int> slots{0, 1, -1, 2, 2, 3}, offsets(3), columns(3);
    Array<float> values{1, 2, 3, 4, 5, 6}, kept(3);
    int nnz = 0;
    OK(rocsparse_ell2csr_nnz(handle, 2, 3, descr, 3, slots, descr, offsets, &nnz));
    OK(rocsparse_sell2csr(handle, 2, 3, descr, 3, values, slots, descr, kept, offsets, columns));
    CHECK(nnz == 3 && offsets.holds({0, 1, 3}) && columns.holds({0, 1, 2}) && kept.holds({1, 2, 4}));
    offsets.set({0, 2, 3});
    CHECK_REFUSED(handle, rocsparse_sell2csr(handle, 2, 3, descr, 3, values, slots, descr, kept, offsets, columns));
    CHECK(error_mentions("csr_row_ptr gives row 0 the wrong length", "csr_row_ptr["));
}

TEST(a_refused_width_or_type_leaves_the_hybrid_as_it_was) {
    Handle handle;
    const Descriptor descr;
    Dense dense(9, 9);
    for (int j = 0; j < 9; j++) dense(4, j) = j + 1;
    const Sparse<double> a(dense, descr.base);
    Hyb hyb;
    const auto convert = [&](int width, rocsparse_hyb_partition partition) {
        return rocsparse_dcsr2hyb(handle, 9, 9, descr, a.values, a.offsets, a.columns, hyb, width, partition);
    };
    OK(convert(2, rocsparse_hyb_partition_user));
    CHECK_STATUS(invalid_value, convert(3, rocsparse_hyb_partition_user));
    CHECK(error_mentions("user_ell_width = 3"));
    CHECK_STATUS(invalid_value, convert(0, rocsparse_hyb_partition_max));
    Array<int> offsets(10), columns(9), buffer(1);
    CHECK_STATUS(type_mismatch, rocsparse_shyb2csr(handle, descr, hyb, Array<float>(9), offsets, columns, buffer));
    check_unpacking<double>(handle, descr, hyb, dense);
}

TEST(the_last_column_of_the_widest_matrix_comes_back) {
    Handle handle;
    for (int base : {0, 1}) {
        const Descriptor descr{rocsparse_index_base(base)};
        Entries<double> host(Dense(0, 0), base);
        host.offsets = {base, base + 2}, host.columns = {base, INT_MAX - 1 + base}, host.values = {3, 4};
        const Sparse<double> a(host);
        Compressed<double> from_ell(host), from_hyb(host);
        Array<int> slots(2), buffer(1);
        Array<double> values(2);
        int nnz = 0;
        OK(rocsparse_dcsr2ell(handle, 1, descr, a.values, a.offsets, a.columns, descr, 2, values, slots));
        OK(rocsparse_ell2csr_nnz(handle, 1, INT_MAX, descr, 2, slots, descr, from_ell.offsets, &nnz));
        OK(rocsparse_dell2csr(handle, 1, INT_MAX, descr, 2, values, slots, descr, from_ell.values, from_ell.offsets,
                              from_ell.columns));
        CHECK(nnz == 2 && from_ell.is_right());
        Hyb hyb;
        OK(rocsparse_dcsr2hyb(handle, 1, INT_MAX, descr, a.values, a.offsets, a.columns, hyb, 0,
                              rocsparse_hyb_partition_max));
        OK(rocsparse_dhyb2csr(handle, descr, hyb, from_hyb.values, from_hyb.offsets, from_hyb.columns, buffer));
        CHECK(from_hyb.is_right());
    }
}

TEST(a_stray_column_does_not_enter_a_hybrid) {
    Array<int> offsets{0, 2}, columns{3, 1};
    Array<double> values{1, 2};
    CHECK_STATUS(invalid_value, rocsparse_dcsr2hyb(Handle(), 1, 3, Descriptor(zero), values, offsets, columns, Hyb(), 0,
                                                   rocsparse_hyb_partition_auto));
    CHECK(error_mentions("csr_col_ind: row 0 has index 3"));
}
