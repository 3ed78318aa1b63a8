// What the analysis of a product refuses, and what a caller may change after it.
#include "products.hpp"

#include <cstdio>
#include <cstdlib>
#include <filesystem>

using namespace test;

namespace {

const double one = 1, zero = 0;

// Row i has the columns i + offset for each of the offsets, in their order.
struct Banded {
    Handle handle;
    Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr> descr;
    Owned<rocsparse_mat_info, rocsparse_destroy_mat_info> info;
    const int m, len, n = m + 50, nnz = m * len;
    Array<int> offsets{std::vector<int>(m + 1)}, columns{std::vector<int>(nnz)};
    Array<double> values{narrow<double>(small_integers(nnz, false))}, x{narrow<double>(small_integers(n, false))};
    Array<double> y{std::vector<double>(m)};

    Banded(int m, const std::vector<int>& band) : m(m), len(int(band.size())) {
        edit(offsets, [&](auto& all) {
            for (int i = 0; i <= m; i++) all[i] = i * len;
        });
        edit(columns, [&](auto& all) {
            for (int k = 0; k < nnz; k++) all[k] = k / len + band[k % len];
        });
        OK(rocsparse_create_mat_descr(descr.out()));
        OK(rocsparse_create_mat_info(info.out()));
    }

    template <class T, class Change> static void edit(Array<T>& array, Change change) {
        auto all = array.get();
        change(all);
        array.set(all);
    }
    rocsparse_status analyse(rocsparse_operation operation = none) {
        return rocsparse_dcsrmv_analysis(handle, operation, m, n, nnz, descr, values, offsets, columns, info);
    }
    rocsparse_status multiply(rocsparse_mat_info with) {
        return rocsparse_dcsrmv(handle, none, m, n, nnz, &one, descr, values, offsets, columns, with, x, &zero, y);
    }
    bool has_the_product() const {
        const auto starts = offsets.get(), places = columns.get();
        const auto a = values.get(), b = x.get();
        std::vector<Exact> expected(m);
        for (int i = 0; i < m; i++)
            for (int k = starts[i]; k < starts[i + 1]; k++) expected[i] += a[k] * b[places[k]];
        return near(y.get(), expected);
    }
    void check() {
        OK(multiply(info));
        CHECK(has_the_product());
    }
};

// Runs another test of this program in a new process with one more setting, and gives what it printed.
std::string output_with(const std::string& setting, const std::string& name) {
    const std::string self = std::filesystem::read_symlink("/proc/self/exe");
    FILE* child = popen((setting + " '" + self + "' " + name).c_str(), "r");
    std::string text;
    for (int c; (c = std::fgetc(child)) != EOF;) text += char(c);
    if (pclose(child) != 0) fail(__FILE__, __LINE__, text);
    return text;
}

} // namespace

TEST(a_bad_pattern_is_refused_with_its_row) {
    const struct {
        bool in_offsets;
        int position, value;
        const char* message;
    } faults[] = {{true, 6, 1, "row 5 decrease"},
                  {true, 40, 121, "row 39 ends"},
                  {true, 0, -1, "row 0 starts"},
                  {false, 22, 90, "row 7 has index 90"},
                  {false, 119, -1, "row 39 has index -1"}};
    for (const auto& fault : faults) {
        Banded a(40, {0, 1, 2});
        a.edit(fault.in_offsets ? a.offsets : a.columns, [&](auto& all) { all[fault.position] = fault.value; });
        CHECK_STATUS(invalid_value, a.analyse());
        CHECK(error_mentions(fault.message));
    }
}

TEST(preprocessing_checks_every_format_and_batch) {
    Handle handle;
    const Array<double> dense(8);
    Dnvec x;
    Dnmat b;
    OK(rocsparse_create_dnvec_descr(x.out(), 2, dense, f64));
    OK(rocsparse_create_dnmat_descr(b.out(), 2, 2, 2, dense, f64, rocsparse_order_row));
    size_t size;
    for (auto format : {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo, rocsparse_format_coo_aos}) {
        const Triplets good{2, 2, {{1, 1, 1}}},
            bad{2, 2, {format == rocsparse_format_csr ? Entry{1, 2, 1} : Entry{2, 1, 1}}};
        CHECK_STATUS(invalid_value,
                     rocsparse_spmv(handle, none, &one, Stored({bad}, format, f64).descr, x, &zero, x, f64,
                                    rocsparse_spmv_alg_default, rocsparse_spmv_stage_preprocess, &size, nullptr));
        if (format == rocsparse_format_coo_aos) continue;
        CHECK_STATUS(invalid_value,
                     rocsparse_spmm(handle, none, none, &one, Stored({good, bad}, format, f64).descr, b, &zero, b, f64,
                                    rocsparse_spmm_alg_default, rocsparse_spmm_stage_preprocess, &size, nullptr));
        CHECK(error_mentions("outside"));
    }
}

TEST(a_product_must_repeat_the_analysed_arguments) {
    Banded a(40, {0, 1}), other(40, {0, 1});
    OK(a.analyse(transpose));
    CHECK_STATUS(invalid_value, a.multiply(a.info));
    OK(a.analyse());
    const auto call = [&](int m, rocsparse_mat_descr descr, const int* columns) {
        return rocsparse_dcsrmv(a.handle, none, m, a.n, a.nnz, &one, descr, other.values, a.offsets, columns, a.info,
                                a.x, &zero, a.y);
    };
    CHECK_STATUS(invalid_size, call(39, a.descr, a.columns));
    CHECK_STATUS(invalid_value, call(40, other.descr, a.columns));
    CHECK_STATUS(invalid_pointer, call(40, a.descr, other.columns));
    CHECK(error_mentions("csr_col_ind"));
    OK(call(40, a.descr, a.columns));
    OK(rocsparse_copy_mat_info(other.info, a.info));
    OK(rocsparse_csrmv_clear(a.handle, a.info));
    OK(call(40, other.descr, other.columns));
    OK(a.multiply(other.info));
    CHECK(a.has_the_product());
}

TEST(a_copy_does_not_replace_the_analysis_of_a_matrix_of_other_sizes) {
    Banded a(40, {0, 1}), larger(50, {0, 1});
    OK(a.analyse());
    OK(larger.analyse());
    CHECK_STATUS(invalid_pointer, rocsparse_copy_mat_info(a.info, larger.info));
    OK(a.multiply(a.info));
    CHECK(a.has_the_product());
}

TEST(values_may_change_and_rows_may_be_sorted) {
    for (const std::vector<int>& band : {std::vector{0, 3, 9}, {3, 0, 9}}) {
        Banded a(900, band);
        OK(a.analyse());
        a.values.set(narrow<double>(small_integers(a.nnz, false)));
        a.check();
        a.edit(a.columns, [](auto& all) { std::sort(&all[3 * 77], &all[3 * 78]); });
        a.check();
        size_t size;
        OK(rocsparse_csrsort_buffer_size(a.handle, a.m, a.n, a.nnz, a.offsets, a.columns, &size));
        OK(rocsparse_csrsort(a.handle, a.m, a.n, a.nnz, a.descr, a.offsets, a.columns, nullptr, Array<char>(size)));
        a.check();
    }
}

TEST(our_own_sorts_retire_a_plan_that_they_spoil) {
    Banded a(900, {0, 3, 9});
    OK(a.analyse());
    // The entries of rows 1 and 2, sorted as one row, are too few for a spot check to meet.
    const Array<int> merged{0, 6};
    size_t size;
    OK(rocsparse_csrsort_buffer_size(a.handle, 1, a.n, 6, merged, a.columns + 3, &size));
    OK(rocsparse_csrsort(a.handle, 1, a.n, 6, a.descr, merged, a.columns + 3, nullptr, Array<char>(size)));
    a.check();
}

TEST(a_spot_check_notices_another_pattern) {
    Banded a(900, {0, 3, 9}), b(900, {0, 3, 9});
    OK(a.analyse());
    a.edit(a.columns, [&](auto& all) {
        for (int& column : all) column = int(between(0, a.n - 1));
    });
    a.check();
    OK(b.analyse());
    b.edit(b.offsets, [](auto& all) {
        for (int& offset : all) offset /= 2;
    });
    b.check();
}

TEST(setting_pointers_drops_the_analysis) {
    Banded a(900, {0, 3, 9}), b(900, {0, 3, 9});
    b.edit(b.columns, [](auto& all) { all[4] = 700; });
    Spmat matrix;
    Dnvec x, y;
    OK(rocsparse_create_csr_descr(matrix.out(), a.m, a.n, a.nnz, a.offsets, a.columns, a.values, narrow_index,
                                  narrow_index, rocsparse_index_base_zero, f64));
    OK(rocsparse_create_dnvec_descr(x.out(), b.n, b.x, f64));
    OK(rocsparse_create_dnvec_descr(y.out(), b.m, b.y, f64));
    size_t size;
    OK(rocsparse_spmv(a.handle, none, &one, matrix, x, &zero, y, f64, rocsparse_spmv_alg_default,
                      rocsparse_spmv_stage_preprocess, &size, nullptr));
    OK(rocsparse_csr_set_pointers(matrix, b.offsets, b.columns, b.values));
    OK(rocsparse_spmv(a.handle, none, &one, matrix, x, &zero, y, f64, rocsparse_spmv_alg_default,
                      rocsparse_spmv_stage_compute, &size, nullptr));
    CHECK(b.has_the_product());
}

TEST(the_check_setting_finds_every_change) {
    if (!std::getenv("ANYSPARSE_CHECK"))
        return void(output_with("ANYSPARSE_CHECK=1", "the_check_setting_finds_every_change"));
    Banded a(900, {0, 3, 9});
    OK(a.analyse());
    a.check();
    a.edit(a.columns, [](auto& all) { all[4] = 5; });
    const Array<int> below{-7};
    CHECK_STATUS(invalid_value, rocsparse_dgemvi(a.handle, none, 2, 2, &one, a.values, 2, 1, a.x, below, &zero, a.y,
                                                 rocsparse_index_base_zero, nullptr));
    CHECK(error_mentions("x_ind[0] = -7"));
    // A GPU keeps no plan.
    if (on_gpu()) return a.check();
    CHECK_STATUS(invalid_value, a.multiply(a.info));
    CHECK(error_mentions("row 1 has changed"));
    a.edit(a.columns, [&](auto& all) { all[4] = a.n; });
    CHECK_STATUS(invalid_value, a.multiply(nullptr));
    CHECK(error_mentions("row 1 has index"));
}

TEST(results_do_not_depend_on_the_thread_count) {
    if (on_gpu()) skip("the threads are the CPU's");
    if (!std::getenv("PRINT_DIGEST")) {
        const auto with = [](const std::string& threads) {
            return output_with("PRINT_DIGEST=1 ANYSPARSE_NUM_THREADS=" + threads,
                               "results_do_not_depend_on_the_thread_count");
        };
        const std::string alone = with("1");
        return CHECK(alone.find("digest") != alone.npos && alone == with("2") && alone == with("7"));
    }
    constexpr int many = 21000, widest = 20;
    const auto fraction = [] { return double(between(-1000, 1000)) / 777; };
    std::vector<double> input(many * widest);
    std::generate(input.begin(), input.end(), fraction);
    const Array<double> in(input), out(input);
    Handle handle;
    size_t bytes;
    const auto multiply = [&](const Stored& a, int size, rocsparse_operation operation) {
        for (auto order : {rocsparse_order_row, rocsparse_order_column})
            for (int width : {3, widest}) {
                Dnmat b, c;
                const int ld = order == rocsparse_order_row ? width : size;
                OK(rocsparse_create_dnmat_descr(b.out(), size, width, ld, in, f64, order));
                OK(rocsparse_create_dnmat_descr(c.out(), size, width, ld, out, f64, order));
                OK(rocsparse_spmm(handle, operation, none, &one, a.descr, b, &one, c, f64, rocsparse_spmm_alg_default,
                                  rocsparse_spmm_stage_compute, &bytes, nullptr));
            }
        Dnvec x, y;
        OK(rocsparse_create_dnvec_descr(x.out(), size, in, f64));
        OK(rocsparse_create_dnvec_descr(y.out(), size, out, f64));
        for (auto kind : {rocsparse_matrix_type_general, rocsparse_matrix_type_symmetric}) {
            OK(rocsparse_spmat_set_attribute(a.descr, rocsparse_spmat_matrix_type, &kind, sizeof kind));
            for (int stage : {3, 2, 3})
                OK(rocsparse_spmv(handle, operation, &one, a.descr, x, &one, y, f64, rocsparse_spmv_alg_default,
                                  rocsparse_spmv_stage(stage), &bytes, nullptr));
        }
    };
    for (Triplets triplets : {varied_pattern(3000, 3000, 2000), ragged_band(many, many, 40, 8, true)}) {
        for (Entry& entry : triplets.entries) entry.value = fraction();
        for (auto format : {rocsparse_format_csr, rocsparse_format_coo})
            for (auto operation : {none, transpose})
                multiply(Stored({triplets}, format, f64), triplets.rows, operation);
    }
    std::printf("digest %zx\n",
                std::hash<std::string_view>()({(const char*)out.data(), many * widest * sizeof(double)}));
}
