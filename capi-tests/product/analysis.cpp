// What the analysis of a product refuses, and what a caller may change after it.
#include "products.hpp"

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <numeric>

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

TEST(a_bad_offset_is_refused_with_its_row) {
    const struct {
        int position, value;
        const char* message;
    } faults[] = {{6, 1, "row 5 decrease"}, {40, 121, "row 39 ends"}, {0, -1, "row 0 starts"}};
    for (const auto& fault : faults) {
        Banded a(40, {0, 1, 2});
        a.edit(a.offsets, [&](auto& all) { all[fault.position] = fault.value; });
        CHECK_STATUS(invalid_value, a.analyse());
        CHECK(error_mentions(fault.message));
    }
}

TEST(the_columns_may_be_filled_after_the_analysis) {
    Banded a(900, {0, 3, 9});
    const auto columns = a.columns.get();
    a.columns.set(std::vector<int>(a.nnz, -123456));
    OK(a.analyse());
    a.columns.set(columns);
    a.check();
}

TEST(preprocessing_reads_no_index) {
    Handle handle;
    const Array<double> dense(8);
    Dnvec x;
    Dnmat b;
    OK(rocsparse_create_dnvec_descr(x.out(), 2, dense, f64));
    OK(rocsparse_create_dnmat_descr(b.out(), 2, 2, 2, dense, f64, rocsparse_order_row));
    size_t size;
    for (auto format : {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo, rocsparse_format_coo_aos}) {
        const Stored junk({{2, 2, {format == rocsparse_format_csr ? Entry{1, 2, 1} : Entry{2, 1, 1}}}}, format, f64);
        OK(rocsparse_spmv(handle, none, &one, junk.descr, x, &zero, x, f64, rocsparse_spmv_alg_default,
                          rocsparse_spmv_stage_preprocess, &size, nullptr));
        if (format == rocsparse_format_coo_aos) continue;
        OK(rocsparse_spmm(handle, none, none, &one, junk.descr, b, &zero, b, f64, rocsparse_spmm_alg_default,
                          rocsparse_spmm_stage_preprocess, &size, nullptr));
    }
}

TEST(spmm_asks_for_a_buffer_and_then_needs_no_size) {
    Handle handle;
    const Array<double> in{1, 2, 3, 4};
    for (int alg : {0, 2, 5, 9}) {
        const Array<double> out(4);
        const Stored a({{2, 2, {{0, 1, 2}}}}, alg == 2 ? rocsparse_format_coo : rocsparse_format_csr, f64);
        Dnmat b, c;
        OK(rocsparse_create_dnmat_descr(b.out(), 2, 2, 2, in, f64, by_rows));
        OK(rocsparse_create_dnmat_descr(c.out(), 2, 2, 2, out, f64, by_rows));
        const auto run = [&](rocsparse_spmm_stage stage, size_t* size, void* buffer) {
            OK(rocsparse_spmm(handle, none, none, &one, a.descr, b, &zero, c, f64, rocsparse_spmm_alg(alg), stage, size,
                              buffer));
        };
        size_t size = 0;
        run(rocsparse_spmm_stage_buffer_size, &size, nullptr);
        const Array<char> buffer(size);
        run(rocsparse_spmm_stage_preprocess, nullptr, buffer), run(rocsparse_spmm_stage_compute, nullptr, buffer);
        CHECK(out.holds({6, 8, 0, 0}));
    }
}

TEST(the_analysis_of_larger_blocks_leaves_an_info_alone) {
    Banded a(40, {0, 1}), b(10, {0});
    OK(a.analyse());
    OK(rocsparse_dbsrmv_analysis(a.handle, rocsparse_direction_row, none, b.m, b.n, b.nnz, b.descr, a.values, b.offsets,
                                 b.columns, 2, a.info));
    a.check();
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

TEST(a_product_uses_the_pattern_that_is_there_when_it_runs) {
    Banded a(900, {0, 3, 9});
    OK(a.analyse());
    a.check();
    a.x.set([&] {
        std::vector<double> distinct(a.n);
        std::iota(distinct.begin(), distinct.end(), 1);
        return distinct;
    }());
    a.edit(a.values, [](auto& all) { all[3 * 77] = 1, all[3 * 77 + 2] = 2; });
    a.edit(a.columns, [](auto& all) { std::swap(all[3 * 77], all[3 * 77 + 2]); });
    a.check();
    a.edit(a.columns, [&](auto& all) {
        for (int& column : all) column = int(between(0, a.n - 1));
    });
    a.check();
    a.edit(a.offsets, [](auto& all) {
        for (int& offset : all) offset /= 2;
    });
    a.check();
}

// A GPU keeps the row at which each part of the work starts.
TEST(the_rows_may_get_any_lengths_after_the_analysis) {
    Banded a(900, {0, 3, 9, 20, 21});
    for (int round = 0; round < 12; round++) {
        if (round % 3 == 0) OK(a.analyse());
        a.edit(a.offsets, [&](auto& all) {
            const int step = any_of({1, 40, 700});
            for (int& offset : all) offset = int(between(0, a.nnz)) / step * step;
            std::sort(all.begin(), all.end());
        });
        a.check();
    }
}

TEST(a_descriptor_may_get_other_arrays_after_its_analysis) {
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

TEST(the_check_setting_refuses_at_once_on_any_device) {
    if (!std::getenv("ANYSPARSE_CHECK"))
        return void(output_with("ANYSPARSE_CHECK=1", "the_check_setting_refuses_at_once_on_any_device"));
    Banded a(900, {0, 3, 9});
    const Array<int> below{-7};
    CHECK_STATUS(invalid_value, rocsparse_dgemvi(a.handle, none, 2, 2, &one, a.values, 2, 1, a.x, below, &zero, a.y,
                                                 rocsparse_index_base_zero, nullptr));
    CHECK(error_mentions("x_ind[0] = -7"));
    a.edit(a.columns, [&](auto& all) { all[4] = a.n; });
    CHECK_STATUS(invalid_value, a.multiply(nullptr));
    CHECK(error_mentions("row 1 has index") && a.y.holds(std::vector<double>(a.m)));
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
