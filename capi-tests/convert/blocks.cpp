// Conversions among CSR, BSR, general BSR and general BSC.
#include "formats.hpp"

#include <array>
#include <map>

using namespace test;

namespace {

constexpr rocsparse_direction by_row = rocsparse_direction_row;
constexpr rocsparse_index_base zero = rocsparse_index_base_zero;

int any_dim() { return int(between(1, between(0, 9) ? 6 : 40)); }

// A random matrix in random blocks, on the device.
template <class T> struct Blocked {
    const int height = any_dim(), width = between(0, 1) ? height : any_dim();
    const rocsparse_direction dir = any_direction();
    const Descriptor descr;
    const Dense dense = any_matrix<T>(), shape = covered(dense, height, width);
    const Blocks<T> host{dense, height, width, dir, descr.base};
    const Array<int> offsets{host.offsets}, columns{host.columns};
    const Array<T> values{host.values};

    // The same values in other blocks.
    Blocks<T> regrouped(int new_height, int new_width, int base) const {
        return {resized(dense, shape.rows, shape.cols), shape, new_height, new_width, dir, base};
    }
};

template <class T> void check_from_csr() {
    for (int trial = 0; trial < 25; trial++) {
        Handle handle(any_release());
        const Blocked<T> b;
        const Descriptor descr;
        const Sparse<T> a(b.dense, descr.base);
        const int m = int(b.dense.rows), n = int(b.dense.cols);
        Compressed<T> c(b.host);
        Count nnzb(handle);
        if (b.height == b.width) {
            OK(rocsparse_csr2bsr_nnz(handle, b.dir, m, n, descr, a.offsets, a.columns, b.height, b.descr, c.offsets,
                                     nnzb.out()));
            OK(TYPED(T, csr2bsr)(handle, b.dir, m, n, descr, a.values, a.offsets, a.columns, b.height, b.descr,
                                 c.values, c.offsets, c.columns));
        } else {
            size_t size = 0;
            OK(TYPED(T, csr2gebsr_buffer_size)(handle, b.dir, m, n, descr, a.values, a.offsets, a.columns, b.height,
                                               b.width, &size));
            Memory buffer(size);
            OK(rocsparse_csr2gebsr_nnz(handle, b.dir, m, n, descr, a.offsets, a.columns, b.descr, c.offsets, b.height,
                                       b.width, nnzb.out(), buffer.address()));
            OK(TYPED(T, csr2gebsr)(handle, b.dir, m, n, descr, a.values, a.offsets, a.columns, b.descr, c.values,
                                   c.offsets, c.columns, b.height, b.width, buffer.address()));
        }
        CHECK(nnzb.get() == b.host.nnzb && c.is_right());
    }
}

template <class T> void check_to_csr() {
    for (int trial = 0; trial < 15; trial++) {
        Handle handle(any_release());
        const Blocked<T> a;
        const Descriptor descr;
        Compressed<T> c(a.regrouped(1, 1, descr.base));
        OK(a.height == a.width
               ? TYPED(T, bsr2csr)(handle, a.dir, a.host.mb, a.host.nb, a.descr, a.values, a.offsets, a.columns,
                                   a.height, descr, c.values, c.offsets, c.columns)
               : TYPED(T, gebsr2csr)(handle, a.dir, a.host.mb, a.host.nb, a.descr, a.values, a.offsets, a.columns,
                                     a.height, a.width, descr, c.values, c.offsets, c.columns));
        CHECK(c.is_right());
    }
}

template <class T> void check_regrouping() {
    for (int trial = 0; trial < 20; trial++) {
        Handle handle(any_release());
        const Blocked<T> a;
        const Descriptor descr;
        const int mb = a.host.mb, nb = a.host.nb, nnzb = a.host.nnzb, height = any_dim(), width = any_dim();
        Compressed<T> c(a.regrouped(height, width, descr.base));
        Count total(handle);
        size_t size = 0;
        OK(TYPED(T, gebsr2gebsr_buffer_size)(handle, a.dir, mb, nb, nnzb, a.descr, a.values, a.offsets, a.columns,
                                             a.height, a.width, height, width, &size));
        Memory buffer(size);
        OK(rocsparse_gebsr2gebsr_nnz(handle, a.dir, mb, nb, nnzb, a.descr, a.offsets, a.columns, a.height, a.width,
                                     descr, c.offsets, height, width, total.out(), buffer.address()));
        OK(TYPED(T, gebsr2gebsr)(handle, a.dir, mb, nb, nnzb, a.descr, a.values, a.offsets, a.columns, a.height,
                                 a.width, descr, c.values, c.offsets, c.columns, height, width, buffer.address()));
        CHECK(total.get() == int(c.columns.size()) && c.is_right());
    }
}

template <class T> void check_to_columns() {
    for (int trial = 0; trial < 15; trial++) {
        Handle handle(any_release());
        const Blocked<T> a;
        const bool numeric = trial % 4;
        // A block stored by rows is its transpose stored by columns.
        Blocks<T> expected(a.dense.apply(rocsparse_operation_transpose), a.width, a.height,
                           rocsparse_direction(1 - a.dir), a.descr.base);
        if (!numeric) expected.values.clear();
        Compressed<T> c(expected);
        size_t size = 0;
        OK(TYPED(T, gebsr2gebsc_buffer_size)(handle, a.host.mb, a.host.nb, a.host.nnzb, a.values, a.offsets, a.columns,
                                             a.height, a.width, &size));
        Memory buffer(size);
        OK(TYPED(T, gebsr2gebsc)(handle, a.host.mb, a.host.nb, a.host.nnzb, a.values, a.offsets, a.columns, a.height,
                                 a.width, c.values, c.columns, c.offsets, rocsparse_action(numeric), a.descr.base,
                                 buffer.address()));
        CHECK(c.is_right());
    }
}

template <class T> void check_padding() {
    for (int trial = 0; trial < 10; trial++) {
        Handle handle(any_release());
        const Descriptor descr;
        const int m = int(between(1, 30)), dim = int(between(1, 7)), mb = (m + dim - 1) / dim;
        const Dense dense = random_matrix(m, m, 30, is_complex<T>);
        Dense padded = resized(dense, mb * dim, mb * dim);
        for (int i = m; i < mb * dim; i++) padded(i, i) = 9;
        const Blocks<T> host(dense, dim, dim, by_row, descr.base);
        Array<T> values(host.values);
        OK(TYPED(T, bsrpad_value)(handle, m, mb, host.nnzb, dim, narrow<T>(Exact(9)), descr, values,
                                  Array<int>(host.offsets), Array<int>(host.columns)));
        CHECK(values.holds(Blocks<T>(padded, dense, dim, dim, by_row, descr.base).values));
    }
}

} // namespace

TEST(csr_becomes_blocks) { EACH_TYPE(check_from_csr); }
TEST(blocks_become_csr) { EACH_TYPE(check_to_csr); }
TEST(blocks_become_other_blocks) { EACH_TYPE(check_regrouping); }
TEST(block_rows_become_block_columns) { EACH_TYPE(check_to_columns); }
TEST(padding_reaches_only_the_diagonal_past_the_last_row) { EACH_TYPE(check_padding); }

TEST(an_unsorted_row_of_a_very_wide_matrix_with_a_repeated_entry) {
    Handle handle;
    const Descriptor descr(zero);
    const int n = 200000000;
    Array<int> offsets{0, 4}, columns{n - 1, 5, 0, 5}, block_offsets(2), block_columns(3);
    Array<float> values{1, 2, 3, 4}, blocks(27, -1);
    int nnzb = 0;
    OK(rocsparse_csr2bsr_nnz(handle, by_row, 1, n, descr, offsets, columns, 3, descr, block_offsets, &nnzb));
    OK(rocsparse_scsr2bsr(handle, by_row, 1, n, descr, values, offsets, columns, 3, descr, blocks, block_offsets,
                          block_columns));
    std::vector<float> expected(27);
    expected[0] = 3, expected[9 + 2] = 4, expected[18 + (n - 1) % 3] = 1;
    CHECK(nnzb == 3 && block_columns.holds({0, 1, (n - 1) / 3}) && blocks.holds(expected));
}

// The columns of the blocks are then sorted, where otherwise a table marks them.
TEST(blocks_are_regrouped_when_most_columns_are_empty) {
    for (int trial = 0; trial < 20; trial++) {
        Handle handle;
        const Blocked<float> a;
        const Descriptor descr;
        const int mb = a.host.mb, nb = 50'000'000, nnzb = a.host.nnzb, height = any_dim(), width = any_dim();
        Compressed<float> c(a.regrouped(height, width, descr.base));
        Array<int> buffer(1);
        int total;
        OK(rocsparse_gebsr2gebsr_nnz(handle, a.dir, mb, nb, nnzb, a.descr, a.offsets, a.columns, a.height, a.width,
                                     descr, c.offsets, height, width, &total, buffer));
        OK(rocsparse_sgebsr2gebsr(handle, a.dir, mb, nb, nnzb, a.descr, a.values, a.offsets, a.columns, a.height,
                                  a.width, descr, c.values, c.offsets, c.columns, height, width, buffer));
        CHECK(c.is_right());
    }
}

TEST(bad_input_is_refused_by_name) {
    Handle handle;
    const Descriptor descr(zero);
    Array<float> values{1, 2}, blocks(4);
    Array<int> block_columns(1);
    const auto convert = [&](const Ints& offsets, const Ints& columns, const Ints& block_offsets) {
        return rocsparse_scsr2bsr(handle, by_row, 2, 4, descr, values, Array<int>(offsets), Array<int>(columns), 2,
                                  descr, blocks, Array<int>(block_offsets), block_columns);
    };
    CHECK_REFUSED(handle, convert({0, 1, 2}, {0, 4}, {0, 1}));
    CHECK(error_mentions("csr_col_ind") && error_mentions("index 4", "[1] = 4"));
    CHECK_REFUSED(handle, convert({0, 3, 2}, {0, 1}, {0, 1}));
    CHECK(error_mentions("csr_row_ptr"));
    CHECK_REFUSED(handle, convert({0, 1, 2}, {0, 3}, {0, 1}));
    CHECK(error_mentions("bsr_row_ptr gives row 0 the wrong length", "bsr_row_ptr[1] = 1"));
    OK(rocsparse_set_mat_storage_mode(descr, rocsparse_storage_mode_unsorted));
    CHECK_STATUS(requires_sorted_storage, convert({0, 1, 2}, {0, 1}, {0, 1}));
    CHECK(error_mentions("csr_descr"));
}

TEST(offsets_that_do_not_fit_the_arrays_are_refused_at_once) {
    Handle handle;
    const Descriptor descr(zero);
    Array<int> wild{0, 3, 1, 0x7f7f7f7f}, offsets{0, 1, 2, 3}, columns{0, 1, 2}, block_offsets(2);
    int nnzb;
    CHECK_STATUS(invalid_value,
                 rocsparse_csr2bsr_nnz(handle, by_row, 3, 3, descr, wild, columns, 3, descr, block_offsets, &nnzb));
    block_offsets.set({0, 0});
    CHECK_STATUS(invalid_value, rocsparse_scsr2bsr(handle, by_row, 3, 3, descr, Array<float>(3), offsets, columns, 3,
                                                   descr, nullptr, block_offsets, nullptr));
}

TEST(more_entries_than_32_bits_can_count_are_refused) {
    Handle handle;
    const Descriptor descr(zero);
    const int dim = 40000;
    Array<int> offsets{0, 2}, columns{0, 1}, new_offsets(dim + 1), buffer(1);
    int total = -1;
    CHECK_STATUS(invalid_size, rocsparse_gebsr2gebsr_nnz(handle, by_row, 1, 1 << 20, 2, descr, offsets, columns, dim,
                                                         dim, descr, new_offsets, 1, 1, &total, buffer));
    CHECK(total == -1 && error_mentions("32-bit"));
}

TEST(a_very_wide_block_is_counted_at_once) {
    Handle handle;
    const Descriptor descr(zero);
    const int width = 2'000'000'000;
    Array<int> offsets{0, 1}, columns{0}, new_offsets(2), buffer(1);
    int total = -1;
    OK(rocsparse_gebsr2gebsr_nnz(handle, by_row, 1, 1, 1, descr, offsets, columns, 1, width, descr, new_offsets, 1, 1,
                                 &total, buffer));
    CHECK(total == width);
    Array<int> untouched(3, -7);
    CHECK_STATUS(invalid_size, rocsparse_gebsr2gebsr_nnz(handle, by_row, 1, 1, 1, descr, offsets, columns, 2, width,
                                                         descr, untouched, 1, 1, &total, buffer));
    CHECK(error_mentions("2147483647") && untouched.holds({-7, -7, -7}));
}

TEST(a_matrix_without_columns_gets_empty_rows) {
    const Descriptor descr(rocsparse_index_base_one);
    for (Release release : {Release::rocm5, Release::rocm7}) {
        Array<int> offsets(4, 1), block_offsets(3, -1);
        int nnzb = -1;
        OK(rocsparse_csr2bsr_nnz(Handle(release), by_row, 3, 0, descr, offsets, nullptr, 2, descr, block_offsets,
                                 &nnzb));
        CHECK(nnzb == 0 && block_offsets.holds(Ints(3, 1)));
    }
}

TEST(a_graph_converts_the_current_values) {
    Handle handle;
    const Descriptor descr(zero);
    Array<int> offsets{0, 1}, columns{0}, csr_offsets(3), csr_columns(4);
    Array<double> block(4), values(4);
    Graph graph(handle, [&] {
        OK(rocsparse_dbsr2csr(handle, rocsparse_direction_column, 1, 1, descr, block, offsets, columns, 2, descr,
                              values, csr_offsets, csr_columns));
    });
    block.set({1, 2, 3, 4});
    graph.launch();
    OK(anysparse_synchronize(handle));
    CHECK(!graph.allocates() && values.holds({1, 3, 2, 4}));
}

// Four times this column is 4 again in 32 bits.
TEST(a_stray_block_column_is_not_expanded) {
    const Descriptor descr(zero);
    Array<int> offsets{0, 1}, columns{(1 << 30) + 1}, csr_offsets(5), csr_columns(16);
    Array<float> block(16), values(16);
    const Handle handle;
    CHECK_REFUSED(handle, rocsparse_sbsr2csr(handle, by_row, 1, 2, descr, block, offsets, columns, 4, descr, values,
                                             csr_offsets, csr_columns));
    CHECK(error_mentions("bsr_col_ind: row 0 has index 1073741825", "bsr_col_ind[0] = 1073741825"));
}

// A table of all the columns would be too large. Rows near the diagonal use a part of one, and scattered rows sort.
TEST(a_wide_matrix_becomes_blocks_whether_banded_or_scattered) {
    Handle handle;
    const Descriptor descr(zero);
    const int m = 30000, n = 4 * m;
    for (int band : {50, n}) {
        Entries<double> host(Dense(0, 0), 0), expected = host;
        for (int row = 0; row < m; row += 2) {
            std::map<int, std::array<double, 2>> blocks;
            for (int i : {0, 1}) {
                const int column = int((3 * row + between(0, band)) % n);
                host.columns.push_back(column), host.values.push_back(blocks[column][i] = row + i + 1);
                host.offsets.push_back(row + i + 1);
            }
            for (auto [column, block] : blocks)
                expected.columns.push_back(column), expected.values.insert(expected.values.end(), {block[0], block[1]});
            expected.offsets.push_back(int(expected.columns.size()));
        }
        const Sparse<double> a(host);
        Compressed<double> c(expected);
        int nnzb = 0;
        OK(rocsparse_csr2gebsr_nnz(handle, by_row, m, n, descr, a.offsets, a.columns, descr, c.offsets, 2, 1, &nnzb,
                                   nullptr));
        OK(rocsparse_dcsr2gebsr(handle, by_row, m, n, descr, a.values, a.offsets, a.columns, descr, c.values, c.offsets,
                                c.columns, 2, 1, nullptr));
        CHECK(c.is_right());
    }
}
