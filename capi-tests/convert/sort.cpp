// The permutations and the sorts.
#include "support/matrix.hpp"

#include <algorithm>
#include <climits>
#include <numeric>

using namespace test;

namespace {

using Ints = std::vector<int>;

struct Descriptor : Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr> {
    explicit Descriptor(int base) {
        OK(rocsparse_create_mat_descr(out()));
        OK(rocsparse_set_mat_index_base(*this, rocsparse_index_base(base)));
    }
};

template <class I = int> std::vector<I> identity(size_t n) {
    std::vector<I> result(n);
    std::iota(result.begin(), result.end(), 0);
    return result;
}

Ints gathered(const Ints& values, const Ints& order) {
    Ints result;
    for (int i : order) result.push_back(values[i]);
    return result;
}

// The stable order of the entries, by `major` and then by `minor`.
Ints order_of(const Ints& major, const Ints& minor) {
    std::vector<std::pair<int64_t, int>> keys;
    for (size_t i = 0; i < major.size(); i++) keys.push_back({int64_t(major[i]) << 32 | minor[i], i});
    std::sort(keys.begin(), keys.end());
    Ints order;
    for (auto key : keys) order.push_back(key.second);
    return order;
}

Ints random_indices(size_t count, int base, int limit) {
    Ints result(count);
    for (int& index : result) index = int(base + between(0, limit - 1));
    return result;
}

// From 1 to 2^bits - 1, with every order of magnitude as likely.
int any_size(int bits) { return int(between(1, (int64_t(1) << between(1, bits)) - 1)); }

// Every buffer has exactly the reported size, and ends at a guard page.
void check_compressed(const Ints& lengths, int n, int base, bool by_column, bool with_perm) {
    Handle handle;
    Ints offsets{base}, rows;
    for (size_t row = 0; row < lengths.size(); row++) {
        rows.insert(rows.end(), lengths[row], int(row));
        offsets.push_back(offsets.back() + lengths[row]);
    }
    const int m = int(lengths.size()), nnz = int(rows.size());
    const Ints columns = random_indices(nnz, base, n), labels = random_indices(nnz, -9, 1000000);
    Array<int> ptr(offsets), ind(columns), perm(with_perm ? labels : Ints());
    size_t size = 0;
    if (by_column) OK(rocsparse_cscsort_buffer_size(handle, n, m, nnz, ptr, ind, &size));
    else OK(rocsparse_csrsort_buffer_size(handle, m, n, nnz, ptr, ind, &size));
    Memory buffer(size);
    const Ints order = order_of(rows, columns);
    // The second sort finds its input in order.
    for (int round = 0; round < 2; round++) {
        if (by_column) OK(rocsparse_cscsort(handle, n, m, nnz, Descriptor(base), ptr, ind, perm, buffer.address()));
        else OK(rocsparse_csrsort(handle, m, n, nnz, Descriptor(base), ptr, ind, perm, buffer.address()));
        CHECK(ind.holds(gathered(columns, order)) && ptr.holds(offsets));
        CHECK(!with_perm || perm.holds(gathered(labels, order)));
    }
}

void check_coo(int m, int n, const Ints& rows, const Ints& columns, bool by_column, bool with_perm) {
    Handle handle;
    const int nnz = int(rows.size());
    const Ints labels = random_indices(nnz, -9, 1000000);
    Array<int> row(rows), col(columns), perm(with_perm ? labels : Ints());
    size_t size = 0;
    OK(rocsparse_coosort_buffer_size(handle, m, n, nnz, row, col, &size));
    CHECK(size <= 16 * size_t(nnz) + 16384);
    Memory buffer(size);
    const auto sort = by_column ? rocsparse_coosort_by_column : rocsparse_coosort_by_row;
    OK(sort(handle, m, n, nnz, row, col, perm, buffer.address()));
    const Ints order = by_column ? order_of(columns, rows) : order_of(rows, columns);
    CHECK(row.holds(gathered(rows, order)) && col.holds(gathered(columns, order)));
    CHECK(!with_perm || perm.holds(gathered(labels, order)));
}

} // namespace

TEST(identity_in_both_widths) {
    Handle handle;
    for (int n : {0, 1, 17, 5000, 70001}) {
        Array<int> p(n, -1), narrow(n, -1);
        Array<int64_t> wide(n, -1);
        OK(rocsparse_create_identity_permutation(handle, n, p));
        OK(rocsparse_set_identity_permutation(handle, n, narrow, rocsparse_indextype_i32));
        OK(rocsparse_set_identity_permutation(handle, n, wide, rocsparse_indextype_i64));
        CHECK(p.holds(identity(n)) && narrow.holds(identity(n)) && wide.holds(identity<int64_t>(n)));
    }
}

TEST(inverse_undoes_a_permutation) {
    Handle handle;
    for (int n : {0, 1, 300, 20000}) {
        const rocsparse_index_base base = any_base();
        Ints forward = identity(n), backward(n);
        std::shuffle(forward.begin(), forward.end(), test::random());
        for (int i = 0; i < n; i++) backward[forward[i]] = i + base, forward[i] += base;
        Array<int> p(forward), q(n, -1);
        OK(rocsparse_inverse_permutation(handle, n, p, q, base));
        CHECK(q.holds(backward));
    }
}

TEST(inverse_skips_and_reports_a_bad_entry) {
    Handle handle;
    for (int bad : {0, 4, -1}) {
        Array<int> p{3, bad, 1}, q(3, -1);
        const rocsparse_status status = rocsparse_inverse_permutation(handle, 3, p, q, rocsparse_index_base_one);
        CHECK_REFUSED(handle, status);
        CHECK(error_mentions("p[1] = " + std::to_string(bad)) && q.holds({3, -1, 1}));
    }
}

TEST(permutations_refuse_bad_arguments) {
    Handle handle;
    Array<int> p{0, 1};
    CHECK_STATUS(invalid_size, rocsparse_create_identity_permutation(handle, -1, p));
    CHECK_STATUS(invalid_pointer, rocsparse_create_identity_permutation(handle, 2, nullptr));
    CHECK_STATUS(not_implemented, rocsparse_set_identity_permutation(handle, 2, p, rocsparse_indextype_u16));
    CHECK_STATUS(invalid_value, rocsparse_set_identity_permutation(handle, 2, p, bad_enum<rocsparse_indextype>()));
    CHECK_STATUS(invalid_size, rocsparse_set_identity_permutation(handle, 1ll << 32, p, rocsparse_indextype_i32));
    CHECK_STATUS(invalid_pointer, rocsparse_inverse_permutation(handle, 2, p, p, rocsparse_index_base_zero));
    CHECK(error_mentions("overlaps"));
}

TEST(unsorted_triplets_become_csr) {
    Handle handle;
    const rocsparse_index_base base = rocsparse_index_base_zero;
    Array<int> rows{2, 0, 1, 0}, columns{0, 2, 1, 0}, perm(4), offsets(4);
    Array<double> values{10, 20, 30, 40};
    size_t size = 0;
    OK(rocsparse_coosort_buffer_size(handle, 3, 3, 4, rows, columns, &size));
    Memory buffer(size);
    OK(rocsparse_create_identity_permutation(handle, 4, perm));
    OK(rocsparse_coosort_by_row(handle, 3, 3, 4, rows, columns, perm, buffer.address()));
    OK(rocsparse_dgthr(handle, 4, values, values, perm, base));
    OK(rocsparse_coo2csr(handle, rows, 4, 3, offsets, base));
    CHECK(perm.holds({3, 1, 2, 0}) && columns.holds({0, 2, 1, 0}));
    CHECK(values.holds({40, 20, 30, 10}) && offsets.holds({0, 2, 3, 4}));
}

TEST(csrsort_stays_within_its_buffer) {
    Handle handle;
    Ints offsets{1}, columns, sorted;
    for (int row = 0; row < 64; row++) {
        offsets.push_back(2 * row + 3);
        columns.insert(columns.end(), {2, 1});
        sorted.insert(sorted.end(), {1, 2});
    }
    Array<int> ptr(offsets), ind(columns), perm(identity(128));
    size_t size = 0;
    OK(rocsparse_csrsort_buffer_size(handle, 64, 2, 128, ptr, ind, &size));
    Array<char> buffer(size + 256, 'x');
    OK(rocsparse_csrsort(handle, 64, 2, 128, Descriptor(1), ptr, ind, perm, buffer));
    const std::vector<char> bytes = buffer.get();
    CHECK(ind.holds(sorted) && std::count(bytes.begin() + size, bytes.end(), 'x') == 256);
}

TEST(rows_of_every_length_are_sorted_stably) {
    for (int n : {3, 200, 1 << 25, 1 << 28, INT_MAX})
        for (bool with_perm : {false, true}) check_compressed(identity(n == 200 ? 530 : 140), n, 1, false, with_perm);
    for (int length = 0; length < 140; length++) check_compressed({length}, 1000, 0, false, true);
}

TEST(compressed_sorts_match_a_stable_sort) {
    for (int trial = 0; trial < 60; trial++) {
        Ints lengths(any_size(9));
        const int bits = int(between(1, 11));
        for (int& length : lengths) length = any_size(bits) - 1;
        check_compressed(lengths, any_size(31), any_base(), between(0, 1), between(0, 3));
    }
}

TEST(coo_sorts_match_a_stable_sort) {
    for (int trial = 0; trial < 120; trial++) {
        const int m = any_size(trial % 2 ? 31 : 12), n = any_size(trial % 3 ? 31 : 12);
        const int nnz = any_size(16), base = any_base();
        Ints rows = random_indices(nnz, base, m);
        // Crowds the entries into the first rows.
        if (trial % 4 == 1)
            for (int& row : rows) row = base + ((row - base) >> between(0, 30));
        check_coo(m, n, rows, random_indices(nnz, base, n), between(0, 1), between(0, 3));
    }
}

TEST(one_dense_row_among_a_million_empty_ones) {
    const int m = 1000001, nnz = 100000;
    Ints lengths(m);
    lengths[m / 3] = nnz;
    check_compressed(lengths, nnz, 0, false, true);
    check_coo(m, nnz, Ints(nnz, m / 3), random_indices(nnz, 0, nnz), false, true);
    for (int n : {3, 5000, INT_MAX}) check_compressed({40000}, n, 1, false, n != 5000);
}

TEST(the_largest_index_is_sorted) {
    check_coo(INT_MAX, INT_MAX, {INT_MAX, 1, INT_MAX, 1}, {INT_MAX, INT_MAX, 1, INT_MAX}, false, true);
    Handle handle;
    Array<int> ptr{1, 5}, ind{INT_MAX, 7, INT_MAX, 1}, perm(identity(4)), buffer(64);
    OK(rocsparse_csrsort(handle, 1, INT_MAX, 4, Descriptor(1), ptr, ind, perm, buffer));
    CHECK(ind.holds({1, 7, INT_MAX, INT_MAX}) && perm.holds({3, 1, 0, 2}));
}

// One swapped pair is too little for a product's spot check to see.
TEST(a_product_is_right_after_its_analysed_rows_are_sorted) {
    Handle handle;
    const Descriptor descr(0);
    const int m = 3000, nnz = 3 * m;
    Ints offsets{0}, columns;
    std::vector<double> values, x(m + 2), expected;
    std::iota(x.begin(), x.end(), 0);
    for (int row = 0; row < m; row++) {
        offsets.push_back(3 * row + 3);
        for (int k : row == 1234 ? Ints{0, 2, 1} : Ints{0, 1, 2}) columns.push_back(row + k), values.push_back(k + 1);
        expected.push_back(6 * row + 8);
    }
    Array<int> ptr(offsets), ind(columns), perm(identity(nnz)), buffer(2 * nnz);
    Array<double> val(values), in(x), out(m);
    Owned<rocsparse_mat_info, rocsparse_destroy_mat_info> info;
    const rocsparse_operation none = rocsparse_operation_none;
    const double one = 1, zero = 0;
    OK(rocsparse_create_mat_info(info.out()));
    OK(rocsparse_dcsrmv_analysis(handle, none, m, m + 2, nnz, descr, val, ptr, ind, info));
    OK(rocsparse_csrsort(handle, m, m + 2, nnz, descr, ptr, ind, perm, buffer));
    OK(rocsparse_dgthr(handle, nnz, val, val, perm, rocsparse_index_base_zero));
    OK(rocsparse_dcsrmv(handle, none, m, m + 2, nnz, &one, descr, val, ptr, ind, info, in, &zero, out));
    CHECK(out.holds(expected));
}

TEST(a_refused_sort_changes_nothing) {
    Handle handle;
    Array<int> ind{2, 1, 1, 0}, perm(identity(4)), buffer(4096);
    for (const Ints& offsets : {Ints{0, 3, 2}, Ints{0, 2, 5}}) {
        CHECK_REFUSED(handle,
                      rocsparse_csrsort(handle, 2, 3, 4, Descriptor(0), Array<int>(offsets), ind, perm, buffer));
        CHECK(error_mentions("row 1", "csr_row_ptr[2]"));
    }
    for (int bad : {-1, 4}) {
        Array<int> rows{1, 0, bad, 0};
        CHECK_REFUSED(handle, rocsparse_coosort_by_row(handle, 3, 3, 4, rows, ind, perm, buffer));
        CHECK(error_mentions("coo_row_ind[2]"));
        CHECK_REFUSED(handle, rocsparse_coosort_by_column(handle, 3, 3, 4, ind, rows, perm, buffer));
        CHECK(error_mentions("coo_col_ind[2]") && rows.holds({1, 0, bad, 0}));
    }
    CHECK(ind.holds({2, 1, 1, 0}) && perm.holds(identity(4)));
}

// A column is never used as an address, so only ANYSPARSE_CHECK looks at its range.
TEST(stray_columns_are_sorted_unless_checked) {
    Handle handle;
    Array<int> ptr{0, 3}, rows{0, 0, 0}, csr{9, -1, 0}, coo{9, -1, 0}, buffer(4096);
    const bool checked = std::getenv("ANYSPARSE_CHECK");
    const rocsparse_status expected = checked ? rocsparse_status_invalid_value : rocsparse_status_success;
    CHECK(rocsparse_csrsort(handle, 1, 3, 3, Descriptor(0), ptr, csr, nullptr, buffer) == expected);
    CHECK(rocsparse_coosort_by_row(handle, 1, 3, 3, rows, coo, nullptr, buffer) == expected);
    CHECK(csr.holds(checked ? Ints{9, -1, 0} : Ints{-1, 0, 9}) && coo.holds(csr.get()));
}

TEST(empty_sorts_follow_the_release) {
    for (Release release : {Release::rocm5, Release::rocm7}) {
        Handle handle(release);
        const bool old = release == Release::rocm5;
        Array<int> ptr{0, 0};
        size_t csr = 99, coo = 99;
        OK(rocsparse_csrsort_buffer_size(handle, 1, 1, 0, ptr, nullptr, &csr));
        OK(rocsparse_coosort_buffer_size(handle, 1, 1, 0, nullptr, nullptr, &coo));
        CHECK(csr == (old ? 4 : 0) && coo == csr);
        OK(rocsparse_coosort_by_row(handle, 1, 1, 0, nullptr, nullptr, nullptr, nullptr));
        const rocsparse_status status =
            rocsparse_csrsort(handle, 1, 1, 0, Descriptor(0), ptr, nullptr, nullptr, nullptr);
        CHECK(status == (old ? rocsparse_status_invalid_pointer : rocsparse_status_success));
        OK(anysparse_synchronize(handle));
    }
}

// The scratch is too large for a graph to own, so only the caller's buffer spares it an allocation node.
TEST(a_captured_sort_takes_its_scratch_from_the_buffer) {
    Handle handle;
    const int n = 200, nnz = 300'000;
    const Ints rows = random_indices(nnz, 0, n), columns = random_indices(nnz, 0, n), order = order_of(rows, columns);
    Array<int> row(nnz), col(nnz), perm(nnz, -1);
    size_t size = 0;
    OK(rocsparse_coosort_buffer_size(handle, n, n, nnz, row, col, &size));
    const Memory buffer(size);
    const Graph graph(handle, [&] {
        OK(rocsparse_create_identity_permutation(handle, nnz, perm));
        OK(rocsparse_coosort_by_row(handle, n, n, nnz, row, col, perm, buffer.address()));
    });
    row.set(rows), col.set(columns);
    CHECK(!graph.allocates() && perm.holds(Ints(nnz, -1)));
    graph.launch();
    CHECK(perm.holds(order) && row.holds(gathered(rows, order)) && col.holds(gathered(columns, order)));
}

TEST(a_buffer_that_was_sized_for_another_call_is_not_overrun) {
    Handle handle;
    const int n = 70'000, nnz = 5000;
    const Ints rows = random_indices(nnz, 0, n), columns = random_indices(nnz, 0, n);
    for (size_t bytes : {4, 4096, 30'000}) {
        Array<int> row(rows), col(columns), perm(identity(nnz));
        const Memory buffer(bytes);
        OK(rocsparse_coosort_by_row(handle, n, n, nnz, row, col, perm, buffer.address()));
        CHECK(perm.holds(order_of(rows, columns)));
    }
}
