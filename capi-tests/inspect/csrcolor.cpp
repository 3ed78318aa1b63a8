// Graph colouring, against first-fit colouring of the dense matrix.
#include "support/matrix.hpp"

#include <algorithm>
#include <numeric>
#include <set>

using namespace test;

namespace {

std::vector<int> first_fit(const Dense& dense) {
    std::vector<int> colours(dense.rows);
    for (int i = 0; i < dense.rows; i++) {
        std::set<int> taken;
        for (int j = 0; j < i; j++)
            if (dense(i, j) != 0.0 || dense(j, i) != 0.0) taken.insert(colours[j]);
        while (taken.count(colours[i])) colours[i]++;
    }
    return colours;
}

template <class T>
rocsparse_status colour(const Entries<T>& host, rocsparse_index_base base, int* count, int* colours, int* order) {
    Handle handle;
    Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr> descr;
    Owned<rocsparse_mat_info, rocsparse_destroy_mat_info> info;
    OK(rocsparse_create_mat_descr(descr.out()));
    OK(rocsparse_set_mat_index_base(descr, base));
    OK(rocsparse_create_mat_info(info.out()));
    const Sparse<T> a(host);
    const Real<T> fraction = 0.5;
    return TYPED(T, csrcolor)(handle, int(host.offsets.size()) - 1, a.nnz, descr, a.values, a.offsets, a.columns,
                              &fraction, count, colours, order, info);
}

template <class T> void check(const Dense& dense) {
    const rocsparse_index_base base = any_base();
    const std::vector<int> expected = first_fit(dense);
    std::vector<int> by_colour(dense.rows);
    std::iota(by_colour.begin(), by_colour.end(), 0);
    std::stable_sort(by_colour.begin(), by_colour.end(), [&](int a, int b) { return expected[a] < expected[b]; });
    for (bool reorder : {false, true}) {
        Array<int> colours(dense.rows, -7), order(reorder ? dense.rows : 0, -7);
        int count = -7;
        OK(colour(Entries<T>(dense, base), base, &count, colours, order));
        CHECK(colours.holds(expected) && count == *std::max_element(expected.begin(), expected.end()) + 1);
        CHECK(!reorder || order.holds(by_colour));
    }
}

} // namespace

TEST(symmetric_patterns_get_the_lowest_free_colours) {
    for (int m : {1, 9, 31, 32, 33, 300}) {
        for (int percent : {3, 40, 90, 100}) {
            Dense dense(m, m);
            for (int i = 0; i < m; i++)
                for (int j = 0; j <= i; j++) dense(j, i) = dense(i, j) = between(0, 99) < percent;
            EACH_TYPE(check, dense);
        }
    }
}

TEST(an_entry_without_a_mirror_still_separates_its_rows) {
    for (int percent : {5, 90}) {
        Dense upper(200, 200);
        for (int i = 0; i < 200; i++)
            for (int j = i; j < 200; j++) upper(i, j) = between(0, 99) < percent;
        check<float>(upper);
    }
}

TEST(a_matrix_with_no_entries_has_one_colour) { check<double>(Dense(5, 5)); }

TEST(an_index_out_of_range_is_refused) {
    for (int index : {-1, 2}) {
        Dense dense(2, 2);
        dense(0, 1) = dense(1, 0) = 1;
        Entries<float> host(dense, 0);
        host.columns[1] = index;
        int count = -7;
        CHECK_STATUS(invalid_value, colour(host, rocsparse_index_base_zero, &count, Array<int>(2), nullptr));
        CHECK(count == -7 && error_mentions("row 1 has index " + std::to_string(index)));
    }
}
