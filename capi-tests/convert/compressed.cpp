// Conversions among COO, CSR and CSC.
#include "support/matrix.hpp"

#include <algorithm>

using namespace test;

namespace {

using Ints = std::vector<int>;
constexpr rocsparse_index_base zero = rocsparse_index_base_zero;
constexpr rocsparse_action numeric = rocsparse_action_numeric, symbolic = rocsparse_action_symbolic;

struct Rows {
    Ints offsets, indices;

    Rows(const Ints& lengths, int base) : offsets{base} {
        for (size_t row = 0; row < lengths.size(); row++) {
            indices.insert(indices.end(), lengths[row], int(row) + base);
            offsets.push_back(offsets.back() + lengths[row]);
        }
    }
};

// Mostly short rows, with runs of empty ones and a few long ones.
Ints random_lengths(int m) {
    Ints lengths(m);
    const int64_t usual = between(0, 20);
    for (int row = 0; row < m; row += between(0, 99) ? 1 : int(between(1, 400)))
        lengths[row] = int(between(0, between(0, 199) ? usual : 1500));
    return lengths;
}

void check_both_ways(const Ints& lengths, rocsparse_index_base base) {
    Handle handle;
    const Rows rows(lengths, base);
    const int m = int(lengths.size()), nnz = int(rows.indices.size());
    Array<int> offsets(m + 1, -1), indices(nnz, -1), given(rows.indices);
    OK(rocsparse_coo2csr(handle, given, nnz, m, offsets, base));
    OK(rocsparse_csr2coo(handle, offsets, nnz, m, indices, base));
    OK(anysparse_synchronize(handle));
    CHECK(offsets.holds(rows.offsets) && indices.holds(rows.indices));
}

// The status of a call that a GPU only queues.
rocsparse_status outcome(rocsparse_handle handle, rocsparse_status status) {
    return status == rocsparse_status_success ? anysparse_synchronize(handle) : status;
}

template <class T>
void check_transpose(int m, int n, const Entries<T>& from, const Entries<T>& to, int base, bool values) {
    Handle handle;
    const Sparse<T> a(from);
    const rocsparse_action action = values ? numeric : symbolic;
    Array<int> offsets(n + 1, -1), rows(a.nnz, -1);
    Array<T> moved(values ? a.nnz : 0);
    size_t size = 0;
    OK(rocsparse_csr2csc_buffer_size(handle, m, n, a.nnz, a.offsets, a.columns, action, &size));
    CHECK(size <= 13 * size_t(a.nnz) + 8192);
    Memory buffer(size);
    OK(TYPED(T, csr2csc)(handle, m, n, a.nnz, values ? a.values.data() : nullptr, a.offsets, a.columns, moved, rows,
                         offsets, action, rocsparse_index_base(base), buffer.address()));
    CHECK(offsets.holds(to.offsets) && rows.holds(to.columns) && (!values || moved.holds(to.values)));
}

template <class T> void check_against_dense() {
    for (int trial = 0; trial < 25; trial++) {
        const int m = int(between(0, 150)), n = int(between(0, 150)), base = any_base();
        const Dense dense = random_matrix(m, n, int(between(0, 60)), is_complex<T>);
        check_transpose<T>(m, n, {dense, base}, {dense.apply(rocsparse_operation_transpose), base}, base, trial % 4);
    }
}

// Unsorted rows with repeated entries, whose columns lie within `band` of the diagonal.
void check_unsorted(const Ints& lengths, int n, int band) {
    const int m = int(lengths.size()), base = any_base();
    const Rows rows(lengths, base);
    Entries<double> from(Dense(0, 0), base), to = from;
    from.offsets = rows.offsets;
    std::vector<Ints> by_column(n);
    for (int row : rows.indices) {
        const int column = int((int64_t(row - base) * n / m + between(0, band)) % n);
        by_column[column].push_back(int(from.values.size()));
        from.columns.push_back(column + base);
        from.values.push_back(double(from.values.size()));
    }
    for (const Ints& positions : by_column) {
        for (int position : positions) to.columns.push_back(rows.indices[position]), to.values.push_back(position);
        to.offsets.push_back(int(to.values.size()) + base);
    }
    check_transpose(m, n, from, to, base, true);
}

} // namespace

TEST(fewer_entries_than_rows) {
    Handle handle;
    Array<int> rows{1, 3}, offsets(6, -1);
    OK(rocsparse_coo2csr(handle, rows, 2, 5, offsets, zero));
    CHECK(offsets.holds({0, 0, 1, 1, 2, 2}));
}

TEST(row_indices_and_offsets_convert_both_ways) {
    for (int m : {0, 1, 2, 31}) check_both_ways(Ints(m), any_base());
    for (int trial = 0; trial < 30; trial++) check_both_ways(random_lengths(int(between(1, 3000))), any_base());
}

TEST(one_dense_row_among_many_empty_ones) {
    Ints lengths(on_gpu() ? 50000 : 1000001);
    lengths[lengths.size() / 3] = 50000;
    check_both_ways(lengths, any_base());
    check_unsorted(lengths, 50000, 50000);
    check_unsorted({50000}, int(lengths.size()), 0);
}

TEST(coo2csr_refuses_unsorted_and_stray_rows) {
    Handle handle;
    const int m = 4000;
    const Rows good(Ints(m, 3), 1);
    Array<int> offsets(m + 1);
    for (auto [position, row] : {std::pair{0, 0}, {3 * m - 1, m + 1}, {6000, 1999}, {9000, 5}, {77, -3}}) {
        Ints rows = good.indices;
        rows[position] = row;
        Array<int> given(rows);
        CHECK_STATUS(invalid_value,
                     outcome(handle, rocsparse_coo2csr(handle, given, 3 * m, m, offsets, rocsparse_index_base_one)));
        CHECK(error_mentions("coo_row_ind[" + std::to_string(position) + "] = " + std::to_string(row)));
    }
}

TEST(csr2coo_refuses_bad_offsets) {
    Handle handle;
    Array<int> rows(4);
    for (const Ints& offsets : {Ints{0, 3, 2}, Ints{0, 2, 5}, Ints{-1, 2, 4}}) {
        Array<int> given(offsets);
        CHECK_STATUS(invalid_value, outcome(handle, rocsparse_csr2coo(handle, given, 4, 2, rows, zero)));
    }
}

TEST(offsets_and_indices_convert_in_a_graph) {
    Handle handle;
    Array<int> rows{0, 0, 0}, offsets(4, -1), back(3, -1);
    Graph graph(handle, [&] {
        OK(rocsparse_coo2csr(handle, rows, 3, 3, offsets, zero));
        OK(rocsparse_csr2coo(handle, offsets, 3, 3, back, zero));
    });
    rows.set({0, 2, 2});
    graph.launch();
    OK(anysparse_synchronize(handle));
    CHECK(offsets.holds({0, 1, 1, 3}) && back.holds({0, 2, 2}));
}

TEST(csr2csc_matches_a_dense_transpose) { EACH_TYPE(check_against_dense); }

TEST(csr2csc_keeps_repeated_entries_in_order) {
    for (int trial = 0; trial < 12; trial++)
        check_unsorted(random_lengths(int(between(1, 8000))), int(between(1, 20000)), 1 << between(0, 15));
    // Long enough for several threads, and for more than a core's cache.
    check_unsorted(Ints(90000, 9), 80000, 80000);
    check_unsorted(random_lengths(40000), 30000, 50);
}

TEST(csr2csc_refuses_a_bad_pattern_before_writing) {
    Handle handle;
    Array<float> values{1, 2, 3}, moved(3, -1);
    Array<int> rows(3, -1), offsets(3, -1), buffer(4096);
    for (auto [ptr, ind] :
         {std::pair<Ints, Ints>{{0, 1, 3}, {0, 1, 2}}, {{0, 1, 3}, {0, -1, 1}}, {{0, 1, 4}, {0, 0, 1}}}) {
        CHECK_REFUSED(handle, rocsparse_scsr2csc(handle, 2, 2, 3, values, Array<int>(ptr), Array<int>(ind), moved, rows,
                                                 offsets, numeric, zero, buffer));
        CHECK(error_mentions("row 1", "csr_") && moved.holds({-1, -1, -1}) && rows.holds({-1, -1, -1}) &&
              offsets.holds({-1, -1, -1}));
    }
}

TEST(csr2csc_without_rows_follows_the_release) {
    for (Release release : {Release::rocm5, Release::rocm7}) {
        Array<int> offsets(3, -1);
        OK(rocsparse_scsr2csc(Handle(release), 0, 2, 0, nullptr, nullptr, nullptr, nullptr, nullptr, offsets, numeric,
                              rocsparse_index_base_one, nullptr));
        CHECK(offsets.holds(Ints(3, release == Release::rocm5 ? -1 : 1)));
    }
}

// rocSPARSE's size goes with the entries alone, and also covers the sort of a matrix with no more rows than entries.
TEST(one_buffer_serves_the_transpose_back_and_the_sort) {
    const int m = 100000, n = 100;
    Handle handle;
    Entries<double> host(Dense(0, 0), 0);
    for (int row = 0; row < m; row++) {
        host.columns.push_back(int(between(0, n - 1))), host.values.push_back(row);
        host.offsets.push_back(row + 1);
    }
    const Sparse<double> a(host);
    size_t size = 0, block_size = 0;
    OK(rocsparse_csr2csc_buffer_size(handle, m, n, m, a.offsets, a.columns, numeric, &size));
    OK(rocsparse_dgebsr2gebsc_buffer_size(handle, m, n, m, a.values, a.offsets, a.columns, 1, 1, &block_size));
    const size_t margin = 16 * m;
    Array<char> buffer(size + margin, 'x'), block_buffer(block_size + margin, 'x');
    Array<int> offsets(n + 1), rows(m), back_offsets(m + 1), columns(m);
    Array<double> values(m), back(m);
    const auto is_back = [&] {
        return back_offsets.holds(host.offsets) && columns.holds(host.columns) && back.holds(host.values);
    };
    OK(rocsparse_dcsr2csc(handle, m, n, m, a.values, a.offsets, a.columns, values, rows, offsets, numeric, zero,
                          buffer));
    OK(rocsparse_dcsr2csc(handle, n, m, m, values, offsets, rows, back, columns, back_offsets, numeric, zero, buffer));
    CHECK(is_back());
    columns.set(Ints(m));
    OK(rocsparse_dgebsr2gebsc(handle, n, m, m, values, offsets, rows, 1, 1, back, columns, back_offsets, numeric, zero,
                              block_buffer));
    CHECK(is_back());

    Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr> descr;
    OK(rocsparse_create_mat_descr(descr.out()));
    const Ints sorted = rows.get(), starts = offsets.get();
    Ints reversed = sorted;
    for (int column = 0; column < n; column++)
        std::reverse(reversed.begin() + starts[column], reversed.begin() + starts[column + 1]);
    rows.set(reversed);
    OK(rocsparse_cscsort(handle, m, n, m, descr, offsets, rows, nullptr, buffer));
    CHECK(rows.holds(sorted));

    for (const std::vector<char>& bytes : {buffer.get(), block_buffer.get()})
        CHECK(size_t(std::count(bytes.end() - margin, bytes.end(), 'x')) == margin);
}
