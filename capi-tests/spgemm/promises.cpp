// What sparse products and sums do with bad, repeated, overlapping and oversized input, and in graphs.
#include "operands.hpp"

#include <algorithm>
#include <cfenv>
#include <climits>
#include <malloc.h>
#include <map>
#include <numeric>

using namespace test;

namespace {

using Csr = Operand<double>;
using Ints = std::vector<int>;
using Doubles = std::vector<double>;
constexpr double zero = 0, one = 1, two = 2;

// [1 2; 0 3], and room for a result with its pattern.
Csr triangle() { return {2, {0, 2, 3}, {0, 1, 1}, {1, 2, 3}, 0}; }
Csr room() { return {2, {-7, -7, -7}, {-7, -7, -7}, {NAN, NAN, NAN}, 0}; }

rocsparse_status count_sum(rocsparse_handle handle, const Csr& a, const Csr& b, const Csr& c, int* nnz) {
    return rocsparse_csrgeam_nnz(handle, a.rows, a.cols, PATTERN(a), PATTERN(b), c.descr, c.offsets, nnz);
}

rocsparse_status add(rocsparse_handle handle, double alpha, const Csr& a, double beta, const Csr& b, const Csr& c) {
    return rocsparse_dcsrgeam(handle, a.rows, a.cols, &alpha, MATRIX(a), &beta, MATRIX(b), RESULT(c));
}

Ints ascending(int count) {
    Ints all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

using Sums = std::map<int, double>;

// Zero-based, with unsorted rows, a few long ones, repeated columns and values that round.
struct Ragged {
    int cols;
    Ints offsets{0}, columns;
    Doubles values;

    static double any_value() { return double(between(-999, 999)) / 7; }

    Ragged(int n, int stride) : cols(n * stride) {
        for (int row = 0; row < n; row++) {
            for (int64_t left = between(0, row % 500 == 499 ? 1200 : 8); left > 0; left--) {
                columns.push_back(int(row % 3 ? (row + between(0, 20)) % n : between(0, n - 1)) * stride);
                values.push_back(any_value());
            }
            offsets.push_back(int(columns.size()));
        }
    }

    // Five diagonals as on a grid, with gaps now and then.
    static Ragged grid(int n) {
        Ragged a(0, 1);
        for (int row = 0; row < n; row++) {
            const bool has_gaps = between(0, 199) == 0;
            for (int column : {row + 90, row - 1, row, row + 1, row - 90})
                if (column >= 0 && column < n && !(has_gaps && between(0, 1)))
                    a.columns.push_back(column), a.values.push_back(any_value());
            a.offsets.push_back(int(a.columns.size()));
        }
        return a.cols = n, a;
    }

    // `a * b + d`.
    Ragged(const Ragged& a, const Ragged& b, const Ragged* d = nullptr) : cols(b.cols) {
        for (size_t row = 0; row + 1 < a.offsets.size(); row++) {
            Sums sums = a.row_times(row, b);
            if (d)
                for (int i = d->offsets[row]; i < d->offsets[row + 1]; i++) sums[d->columns[i]] += d->values[i];
            for (auto [column, sum] : sums) columns.push_back(column), values.push_back(sum);
            offsets.push_back(int(columns.size()));
        }
    }

    Sums row_times(size_t row, const Ragged& b) const {
        Sums sums;
        for (int i = offsets[row]; i < offsets[row + 1]; i++)
            for (int j = b.offsets[columns[i]]; j < b.offsets[columns[i] + 1]; j++)
                sums[b.columns[j]] = std::fma(values[i], b.values[j], sums[b.columns[j]]);
        return sums;
    }

    Csr stored(int base) const {
        const auto shifted = [base](Ints indices) {
            for (int& index : indices) index += base;
            return indices;
        };
        return {cols, shifted(offsets), shifted(columns), values, base};
    }
    Csr room() const { return {cols, Ints(offsets.size()), Ints(columns.size()), Doubles(values.size()), 0}; }
};

// Puts `bad` somewhere in `array`, which `call` must then refuse by `name`, and puts the old value back.
void check_refusal(rocsparse_handle handle, Array<int>& array, int bad, const std::string& name,
                   const std::function<rocsparse_status()>& call) {
    const Ints good = array.get();
    Ints spoilt = good;
    spoilt[between(0, int64_t(good.size()) - 1)] = bad;
    array.set(spoilt);
    CHECK_REFUSED(handle, call());
    CHECK(error_mentions(name) && error_mentions(std::to_string(bad)));
    array.set(good);
}

} // namespace

TEST(a_bad_pattern_is_named_and_nothing_is_written) {
    const Handle handle;
    const Csr good = triangle(), c = room();
    const Csr outside(2, {0, 2, 3}, {0, 1, 2}, {1, 2, 3}, 0), backwards(2, {0, 3, 2}, {0, 1, 1}, {1, 2, 3}, 0);
    int nnz = -7;
    CHECK_STATUS(invalid_value, Product(handle, &one, outside, good, &one, good).count(c, &nnz));
    CHECK(error_mentions("csr_col_ind_A, row 1 has index 2"));
    CHECK_STATUS(invalid_value, Product(handle, &one, good, outside, &one, good).count(c, &nnz));
    CHECK(error_mentions("csr_col_ind_B"));
    CHECK_STATUS(invalid_value, Product(handle, &one, good, good, &one, backwards).count(c, &nnz));
    CHECK(error_mentions("csr_row_ptr_D"));
    CHECK_STATUS(invalid_value, count_sum(handle, good, Csr(2, {0, 2, 3}, {1, 0, 1}, {1, 2, 3}, 0), c, &nnz));
    CHECK(error_mentions("row 0 is not sorted"));
    CHECK(nnz == -7 && c.offsets.holds({-7, -7, -7}));
}

// The larger matrices are shared among threads, and walked another way.
TEST(every_later_stage_names_an_entry_that_went_bad_after_the_count) {
    const Handle handle;
    for (auto [n, stride] : {std::pair{50, 1}, {on_gpu() ? 300 : 9000, 1}, {on_gpu() ? 300 : 9000, 700}}) {
        const Ragged a(n, 1), b(n, stride), d(n, stride), c(a, b, &d);
        Csr A = a.stored(0), B = b.stored(0), D = d.stored(0), C = c.stored(0);
        const Product<double> with_d(handle, &one, A, B, &one, D), without_d(handle, &one, A, B, nullptr, D);
        const Product<double> only_d(handle, nullptr, A, B, &one, D);
        const Csr copy = d.stored(0);
        const auto planned = [&] { return without_d.numeric(C); };
        for (auto [matrix, name] : {std::pair<Csr*, std::string>{&A, "A"}, {&B, "B"}, {&D, "D"}, {&C, "C"}}) {
            std::vector<std::function<rocsparse_status()>> stages{[&] { return with_d.numeric(C); }};
            stages.push_back(planned);
            if (name == "D") stages.back() = [&] { return only_d.compute(copy); };
            if (name != "C")
                stages.insert(stages.end(), {[&] { return with_d.compute(C); }, [&] { return with_d.symbolic(C); }});
            for (const auto& stage : stages) {
                for (int call = 0; call < 3; call++) OK(planned());
                for (int bad : {matrix->cols, -1, 2'000'000'000}) {
                    check_refusal(handle, matrix->columns, bad, "csr_col_ind_" + name, stage);
                    if (bad != matrix->cols) check_refusal(handle, matrix->offsets, bad, "csr_row_ptr_" + name, stage);
                    C.columns.set(c.columns);
                }
            }
        }
    }
}

TEST(a_sum_names_an_entry_that_went_bad_after_the_count) {
    const Handle handle;
    for (int n : {50, 9000}) {
        Ragged a(n, 1), b(n, 1);
        for (Ragged* it : {&a, &b})
            for (int row = 0; row < n; row++)
                std::sort(it->columns.begin() + it->offsets[row], it->columns.begin() + it->offsets[row + 1]);
        Csr A = a.stored(0), B = b.stored(0);
        for (Csr* second : {&A, &B}) {
            const Csr counted = a.room();
            int nnz;
            OK(count_sum(handle, A, *second, counted, &nnz));
            const Csr c(n, counted.offsets.get(), Ints(nnz), Doubles(nnz), 0);
            const auto sum = [&] { return add(handle, 1, A, 1, *second, c); };
            const std::string name = second == &A ? "A" : "B";
            for (int bad : {n, -1, 2'000'000'000})
                check_refusal(handle, second->columns, bad, "csr_col_ind_" + name, sum);
            for (int bad : {-1, 2'000'000'000}) check_refusal(handle, second->offsets, bad, "csr_row_ptr_" + name, sum);
        }
    }
}

TEST(blocks_and_the_generic_call_name_a_bad_column) {
    const Handle handle;
    Csr a(2, {0, 1, 2}, {0, 1}, Doubles(8, 1), 0);
    const Csr c(2, {0, 1, 2}, {0, 1}, Doubles(8), 0);
    check_refusal(handle, a.columns, 2, "bsr_col_ind_A", [&] {
        return rocsparse_dbsrgeam(handle, by_row, 2, 2, 2, &one, MATRIX(a), &one, MATRIX(a), RESULT(c));
    });
    Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr> A, C;
    for (auto [descr, of] : {std::pair<rocsparse_spmat_descr*, const Csr*>{A.out(), &a}, {C.out(), &c}})
        OK(rocsparse_create_bsr_descr(descr, 2, 2, 2, by_row, 2, of->offsets, of->columns, of->values,
                                      rocsparse_indextype_i32, rocsparse_indextype_i32, rocsparse_index_base_zero,
                                      rocsparse_datatype_f64_r));
    for (auto stage : {rocsparse_spgemm_stage_nnz, rocsparse_spgemm_stage_compute, rocsparse_spgemm_stage_symbolic,
                       rocsparse_spgemm_stage_numeric})
        check_refusal(handle, a.columns, 2, "the index array of A", [&] {
            size_t size = 0;
            return rocsparse_spgemm(handle, none, none, &one, A, A, nullptr, A, C, rocsparse_datatype_f64_r,
                                    rocsparse_spgemm_alg_default, stage, &size, nullptr);
        });
}

TEST(a_product_without_entries_leaves_the_buffer_alone) {
    const Handle handle;
    const Csr a(2, {0, 0, 0}, {}, {}, 0), c = room(), spare(2, Ints(3), Ints(2000, -7), Doubles(2000), 0);
    Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr> A, C;
    for (auto [descr, of] : {std::pair<rocsparse_spmat_descr*, const Csr*>{A.out(), &a}, {C.out(), &c}})
        OK(rocsparse_create_csr_descr(descr, 2, 2, 0, of->offsets, nullptr, nullptr, rocsparse_indextype_i32,
                                      rocsparse_indextype_i32, rocsparse_index_base_zero, rocsparse_datatype_f64_r));
    size_t size = 0;
    for (auto stage : {rocsparse_spgemm_stage_buffer_size, rocsparse_spgemm_stage_nnz})
        OK(rocsparse_spgemm(handle, none, none, &one, A, A, nullptr, A, C, rocsparse_datatype_f64_r,
                            rocsparse_spgemm_alg_default, stage, &size, spare.columns));
    CHECK(size == 4 && c.offsets.holds({0, 0, 0}) && spare.columns.holds(Ints(2000, -7)));
}

TEST(an_input_that_is_also_the_result_survives_a_refusal) {
    const int n = 5000;
    const Handle handle;
    Ints columns = ascending(n);
    columns.back() = n;
    const Csr a(n, ascending(n + 1), ascending(n), Doubles(n, 1), 0), b(n, ascending(n + 1), columns, Doubles(n, 1), 0);
    CHECK_REFUSED(handle, add(handle, 1, a, 1, b, a));
    CHECK(a.values.holds(Doubles(n, 1)) && a.columns.holds(ascending(n)));
}

// rocSPARSE counts a multiple of D from its offsets.
TEST(the_columns_of_a_lone_addend_may_come_after_the_count) {
    const Handle handle;
    Csr d(3, {0, 3, 4}, {0, 0, 0, -9}, {1, 2, 3, 4}, 0);
    const Csr c(3, Ints(3), Ints(4), Doubles(4), 1);
    const Product<double> product(handle, nullptr, d, d, &two, d);
    int nnz;
    OK(product.count(c, &nnz));
    d.columns.set({2, 0, 2, 1});
    OK(product.compute(c));
    CHECK(nnz == 4 && c.offsets.holds({1, 4, 5}) && c.columns.holds({1, 3, 3, 2}) && c.values.holds({4, 2, 6, 8}));
}

TEST(counts_do_not_depend_on_the_rounding_mode) {
    if (on_gpu()) skip("a GPU has no rounding mode");
    const Handle handle;
    // Otherwise a row that no thread counts would keep the right length from the call before.
    mallopt(M_PERTURB, 1);
    for (int trial = 0; trial < 60; trial++) {
        const int n = int(between(20000, 60000));
        const Csr a(n, ascending(n + 1), ascending(n), Doubles(n), 0), c(n, Ints(n + 1), {}, {}, 0);
        const Product<double> product(handle, &one, a, a, nullptr, a);
        // Later calls find the workers awake.
        for (int call = 0; call < 4; call++) {
            int sum = 0, square = 0;
            std::fesetround(trial % 3 ? FE_TOWARDZERO : FE_UPWARD);
            const rocsparse_status statuses[] = {count_sum(handle, a, a, c, &sum), product.count(c, &square)};
            std::fesetround(FE_TONEAREST);
            OK(statuses[0]), OK(statuses[1]);
            CHECK(sum == n && square == n);
        }
    }
    mallopt(M_PERTURB, 0);
}

// A Fibonacci number is the worst stride for the first hash. The row also outgrows the table several times.
TEST(a_long_row_with_a_wide_stride_is_multiplied) {
    const int length = 17000, stride = 121393;
    const Handle handle;
    Ints columns = ascending(length);
    for (int& column : columns) column = INT_MAX - (length - 1 - column) * stride;
    const Csr a(1, {0, 2}, {0, 0}, {1, 2}, 0), c(INT_MAX, Ints(2), Ints(length), Doubles(length), 1);
    const Csr b(INT_MAX, {1, length + 1}, Ints(columns.rbegin(), columns.rend()), Doubles(length, 1), 1);
    const Product<double> product(handle, &one, a, b, nullptr, b);
    int nnz;
    OK(product.count(c, &nnz)), OK(product.compute(c));
    CHECK(nnz == length && c.columns.holds(columns) && c.values.holds(Doubles(length, 3)));
}

// A GPU hashes the columns of the shorter rows, and marks those of the longer in windows of a bitmap.
TEST(rows_of_hundreds_and_thousands_of_columns_are_multiplied) {
    const Handle handle;
    for (int stride : {1, 300}) {
        Ragged a(0, 1);
        const Ragged b(2000, stride);
        for (int length : {20, 0, 80, 100, 120, 150, 1, 300, 1500, 40}) {
            for (int k = 0; k < length; k++)
                a.columns.push_back(int(between(0, 1999))), a.values.push_back(Ragged::any_value());
            a.offsets.push_back(int(a.columns.size()));
        }
        a.cols = 2000;
        const Ragged expected(a, b);
        const Csr A = a.stored(0), B = b.stored(1), c = expected.room();
        const Product<double> product(handle, &one, A, B, nullptr, A);
        int nnz;
        OK(product.count(c, &nnz)), OK(product.compute(c));
        CHECK(c.offsets.holds(expected.offsets) && c.columns.holds(expected.columns) &&
              c.values.holds(expected.values));
    }
}

TEST(offsets_counted_for_other_matrices_are_refused) {
    const Handle handle;
    const Csr a = triangle(), lower(2, {0, 1, 3}, {0, 0, 1}, {1, 2, 3}, 0), c = room();
    int nnz;
    OK(count_sum(handle, a, a, c, &nnz));
    CHECK_REFUSED(handle, add(handle, 1, a, 1, lower, c));
    CHECK(error_mentions("row 1", "csr_row_ptr_C[2]"));
    CHECK_REFUSED(handle, Product(handle, &one, a, lower, &one, a).compute(c));
    CHECK(error_mentions("row 1", "csr_row_ptr_C[2]"));
}

TEST(bad_arguments_are_named) {
    const Handle handle;
    const Csr a = triangle(), c = room();
    Product product(handle, &one, a, a, &one, a);
    int nnz;
    CHECK_STATUS(invalid_pointer, product.count(c, nullptr));
    CHECK(error_mentions("nnz_C"));
    OK(product.count(c, &nnz));
    product.beta = nullptr;
    CHECK_STATUS(invalid_pointer, product.compute(c));
    CHECK(error_mentions("beta"));
    CHECK_STATUS(invalid_pointer, rocsparse_dcsrgeam(handle, 2, 2, &one, MATRIX(a), &one, MATRIX(a), c.descr, nullptr,
                                                     c.offsets, nullptr));
    CHECK(error_mentions("csr_col_ind_C"));
    CHECK_STATUS(invalid_size, rocsparse_csrgeam_nnz(handle, 2, -1, PATTERN(a), PATTERN(a), c.descr, c.offsets, &nnz));
    CHECK(error_mentions("n = -1"));
    OK(rocsparse_set_mat_storage_mode(a.descr, rocsparse_storage_mode_unsorted));
    CHECK_STATUS(requires_sorted_storage, count_sum(handle, a, a, c, &nnz));
    CHECK_STATUS(not_implemented, count_sum(Handle(Release::rocm5), a, a, c, &nnz));
}

// Counting this product entry by entry would take 10^12 steps.
TEST(a_result_too_large_for_its_offsets_is_refused_at_once) {
    const int n = 1'000'000;
    const Handle handle;
    const Csr column(1, ascending(n + 1), Ints(n), Doubles(n), 0), row(n, {0, n}, ascending(n), Doubles(n), 0);
    const Csr c(n, Ints(n + 1, -7), {}, {}, 0);
    int nnz = -7;
    CHECK_STATUS(invalid_size, Product<double>(handle, &one, column, row, nullptr, c).count(c, &nnz));
    CHECK(error_mentions("2147483647") && nnz == -7 && c.offsets.holds(Ints(n + 1, -7)));
}

TEST(a_zero_coefficient_keeps_the_pattern_and_ignores_the_values) {
    const Handle handle;
    const Csr a = triangle(), unknown(2, {0, 1, 2}, {0, 0}, {NAN, INFINITY}, 0);
    const Csr c(2, {0, 2, 4}, Ints(4), Doubles(4, NAN), 0);
    OK(Product(handle, &one, a, a, &zero, unknown).compute(c));
    CHECK(c.columns.holds({0, 1, 0, 1}) && c.has_values({1, 8, 0, 9}));
    OK(Product(handle, &zero, unknown, a, &two, a).compute(c));
    CHECK(c.has_values({2, 4, 0, 6}));
    OK(add(handle, 0, unknown, 1, a, c));
    CHECK(c.has_values({1, 2, 0, 3}));
}

TEST(a_result_may_replace_an_input) {
    const Handle handle;
    const Csr a = triangle(), d = triangle();
    int nnz;
    const Product product(handle, &one, a, a, &two, d);
    OK(product.count(d, &nnz)), OK(product.compute(d));
    CHECK(d.has_values({3, 12, 15}));
    OK(add(handle, 1, d, -1, a, d));
    CHECK(d.has_values({2, 10, 12}));
    OK(Product<double>(handle, &one, a, a, nullptr, d).numeric(a));
    CHECK(a.has_values({1, 8, 9}));
}

TEST(a_result_may_not_outgrow_an_inputs_offsets) {
    const Handle handle;
    const Csr a = triangle(), diagonal(2, {0, 1, 2}, {0, 1}, {5, 6}, 0);
    int nnz;
    CHECK_STATUS(invalid_value, Product(handle, &one, a, a, &one, diagonal).count(diagonal, &nnz));
    CHECK(error_mentions("is also the offset array of an input") && diagonal.offsets.holds({0, 1, 2}));
}

TEST(the_numeric_stage_leaves_out_what_the_pattern_lacks) {
    const Handle handle;
    const Csr a = triangle(), diagonal(2, {0, 1, 2}, {0, 1}, {NAN, NAN}, 0);
    OK(Product(handle, &one, a, a, &one, a).numeric(diagonal));
    CHECK(diagonal.has_values({2, 12}));
}

// Large enough to be shared. The larger inputs are walked another way, with a hashed table for the wide one.
// Stride 0 stands for a grid, whose rows repeat.
TEST(values_are_the_serial_sums_in_stored_order) {
    const Handle handle;
    for (auto [n, stride] : {std::pair{3000, 1}, {9000, 1}, {9000, 700}, {9000, 0}}) {
        const auto any = [n = n, grid = stride == 0](int step) { return grid ? Ragged::grid(n) : Ragged(n, step); };
        const Ragged a = any(1), b = any(stride), d = any(stride), expected(a, b, &d);
        const Csr A = a.stored(1), B = b.stored(n > 3000), D = d.stored(0), c = expected.room();
        const Product<double> product(handle, &one, A, B, &one, D);
        int nnz;
        OK(product.count(c, &nnz));
        CHECK(c.offsets.holds(expected.offsets));
        OK(product.symbolic(c));
        CHECK(c.columns.holds(expected.columns));
        const Csr whole(c.cols, expected.offsets, Ints(nnz), Doubles(nnz, NAN), 0);
        OK(product.compute(whole));
        CHECK(whole.columns.holds(expected.columns) && whole.values.holds(expected.values));
    }
}

// Repeated columns pair off in their order.
static void check_ragged_sum(int n) {
    const Handle handle;
    Ragged a(n, 1), b(n, 1), c(0, 1);
    for (int row = 0; row < n; row++) {
        std::map<std::pair<int, int>, double> sums;
        for (Ragged* it : {&a, &b}) {
            std::sort(&it->columns[0] + it->offsets[row], &it->columns[0] + it->offsets[row + 1]);
            std::map<int, int> seen;
            for (int i = it->offsets[row]; i < it->offsets[row + 1]; i++)
                sums[{it->columns[i], seen[it->columns[i]]++}] += (it == &a ? 1 : 2) * it->values[i];
        }
        for (auto [key, sum] : sums) c.columns.push_back(key.first), c.values.push_back(sum);
        c.offsets.push_back(int(c.columns.size()));
    }
    c.cols = n;
    const Csr A = a.stored(1), B = b.stored(0), C = c.room();
    int nnz;
    OK(count_sum(handle, A, B, C, &nnz));
    CHECK(C.offsets.holds(c.offsets));
    OK(add(handle, 1, A, 2, B, C));
    CHECK(C.columns.holds(c.columns) && C.values.holds(c.values));
    c.offsets[n / 2]--;
    CHECK_REFUSED(handle, add(handle, 1, A, 2, B, c.stored(0)));
}

// The larger is merged another way.
TEST(a_sum_keeps_repeated_indices_apart) { check_ragged_sum(1500), check_ragged_sum(9000); }

// From the second call on, a plan is followed. It must notice a pattern that changes in place.
TEST(recomputed_values_follow_the_arrays_as_they_are) {
    const Handle handle;
    for (auto [n, stride] : {std::pair{40, 1}, {3000, 1}, {3000, 700}}) {
        Ragged a(n, 1), b(n, stride), c(a, b);
        Csr A = a.stored(0), B = b.stored(0), C = c.stored(0);
        const Product<double> product(handle, &one, A, B, nullptr, A);
        for (int call = 0; call < 20; call++) {
            for (double& value : a.values) value = Ragged::any_value();
            Ragged& changed = call % 3 == 0 ? a : call % 3 == 1 ? b : c;
            const int row = int(between(1, n - 1)), start = changed.offsets[row], end = changed.offsets[row + 1];
            if (call % 4 == 3 && start < end) {
                if (call < 12) std::reverse(&changed.columns[start], &changed.columns[0] + end);
                else if (&changed != &c) changed.offsets[row]++;
            }
            A.values.set(a.values), C.values.set(Doubles(c.values.size(), NAN));
            for (auto [to, from] : {std::pair{&A, &a}, {&B, &b}, {&C, &c}})
                to->offsets.set(from->offsets), to->columns.set(from->columns);
            OK(product.numeric(C));
            Doubles expected;
            for (int i = 0; i < n; i++) {
                Sums sums = a.row_times(i, b);
                for (int k = c.offsets[i]; k < c.offsets[i + 1]; k++) expected.push_back(sums[c.columns[k]]);
            }
            CHECK(C.values.holds(expected));
        }
    }
}

TEST(a_graph_runs_every_stage_with_the_latest_values) {
    const Handle handle;
    Csr a = triangle();
    const Csr square = room(), sum = room();
    const Product<double> product(handle, &one, a, a, nullptr, a);
    int nnz = 0;
    const Graph graph(handle, [&] {
        OK(product.count(square, &nnz)), OK(product.compute(square));
        OK(count_sum(handle, square, a, sum, &nnz)), OK(add(handle, 1, square, 2, a, sum));
    });
    a.values.set({2, 1, 1});
    graph.launch();
    CHECK(!graph.allocates() && sum.has_values({8, 5, 3}) && nnz == 3);
}
