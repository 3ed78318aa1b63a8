// Every product refuses a bad index or offset, names it, keeps within its arrays, and applies the other entries.
#include "block_operands.hpp"

#include <climits>

using namespace test;

namespace {

constexpr auto csr = rocsparse_format_csr, csc = rocsparse_format_csc, coo = rocsparse_format_coo,
               pairs = rocsparse_format_coo_aos;
constexpr auto zero_based = rocsparse_index_base_zero;
const double one = 1, zero = 0;

using Descr = Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr>;

int64_t outside(int64_t size) { return any_of<int64_t>({size, -1, 2000000000, INT_MIN}); }

// The same matrix, with one more entry that lies outside it.
Triplets with_stray(Triplets a, rocsparse_format format) {
    Entry stray{between(0, a.rows - 1), between(0, a.cols - 1), 3};
    if (format == csr || (format != csc && between(0, 1))) stray.col = outside(a.cols);
    else stray.row = outside(a.rows);
    a.entries.insert(a.entries.begin() + between(0, a.entries.size()), stray);
    return a;
}

// Now and then it is large enough for several threads, several chunks and the loops for ragged rows.
Triplets any_pattern(bool square, int round) {
    if (round % 8 == 7 && !on_gpu()) return ragged_band(21000, 21000, between(0, 1) ? 30 : 21000, 8, true);
    const int64_t rows = between(20, 200);
    Triplets a = varied_pattern(rows, square ? rows : between(20, 200), 400);
    a.entries.resize(std::min<int64_t>(a.entries.size(), a.rows * a.cols - 1));
    return a;
}

Dense product_of(const Triplets& a, rocsparse_operation operation, bool symmetric, const Dense& b) {
    Dense c(operation == none ? a.rows : a.cols, b.cols);
    for_each_entry(a, operation, [&](int64_t row, int64_t col, Exact value) {
        for (int64_t j = 0; j < b.cols; j++) {
            c(row, j) += value * b(col, j);
            if (symmetric && row != col) c(col, j) += value * b(row, j);
        }
    });
    return c;
}

rocsparse_status spmv(rocsparse_handle handle, rocsparse_operation operation, const void* alpha,
                      rocsparse_spmat_descr a, const Column& x, const void* beta, const Column& y) {
    Dnvec x_descr, y_descr;
    OK(rocsparse_create_dnvec_descr(x_descr.out(), x.rows, x.device, x.type));
    OK(rocsparse_create_dnvec_descr(y_descr.out(), y.rows, y.device, y.type));
    size_t size;
    return rocsparse_spmv(handle, operation, alpha, a, x_descr, beta, y_descr, y.type, rocsparse_spmv_alg_default,
                          rocsparse_spmv_stage_compute, &size, nullptr);
}

rocsparse_status spmm(rocsparse_handle handle, rocsparse_operation operation, const void* alpha,
                      rocsparse_spmat_descr a, const Operand& b, const void* beta, const Operand& c) {
    size_t size;
    return rocsparse_spmm(handle, operation, b.operation, alpha, a, b.descr, beta, c.descr, c.type,
                          rocsparse_spmm_alg_default, rocsparse_spmm_stage_compute, &size, nullptr);
}

rocsparse_status sddmm(rocsparse_handle handle, const Operand& a, const Operand& b, rocsparse_spmat_descr c) {
    return rocsparse_sddmm(handle, none, none, &one, a.descr, b.descr, &zero, c, f64, rocsparse_sddmm_alg_default,
                           nullptr);
}

} // namespace

TEST(csrmv_names_the_entry) {
    Handle handle;
    Descr descr;
    OK(rocsparse_create_mat_descr(descr.out()));
    const Array<int> offsets{0, 1, 3};
    const Array<double> values{1, 2, 3}, x{10, 100};
    for (int index : {2, -1, 2000000000}) {
        const Array<int> columns{0, index, 1};
        const Array<double> y(2);
        const auto multiply = [&] {
            return rocsparse_dcsrmv(handle, none, 2, 2, 3, &one, descr, values, offsets, columns, nullptr, x, &one, y);
        };
        const std::string value = std::to_string(index);
        expect_refusal(handle, multiply(), on_gpu() ? "[1] = " + value : "index " + value + " at position 1");
        CHECK(y.holds({10, 300}));
        const Graph graph(handle, [&] { OK(multiply()); });
        graph.launch();
        CHECK_STATUS(invalid_value, anysparse_synchronize(handle));
        CHECK(error_mentions(value) && y.holds({20, 600}));
    }
}

TEST(spmv_skips_an_entry_outside_the_matrix) {
    Handle handle;
    for (Types types : all_types)
        for (int round = 0; round < (on_gpu() ? 4 : 16); round++) {
            const auto format = any_of({csr, csr, csc, coo, pairs});
            const auto operation = any_of({none, none, transpose});
            const bool symmetric = format == csr && between(0, 3) == 0;
            Triplets a = any_pattern(symmetric, round);
            a.draw_values(complex(types.a));
            const Stored stored({with_stray(a, format)}, format, types.a);
            const auto kind = symmetric ? rocsparse_matrix_type_symmetric : rocsparse_matrix_type_general;
            OK(rocsparse_spmat_set_attribute(stored.descr, rocsparse_spmat_matrix_type, &kind, sizeof kind));
            const Coefficient alpha(double(between(1, 2)), types.c), beta(types.c);
            Column x(operation == none ? a.cols : a.rows, types.b), y(operation == none ? a.rows : a.cols, types.c);
            y.expect(product_of(a, operation, symmetric, x.matrix()), alpha.value, beta.value);
            const auto mode = set_any_pointer_mode(handle);
            expect_refusal(handle, spmv(handle, operation, alpha.in(mode), stored.descr, x, beta.in(mode), y),
                           "outside");
            CHECK(y.is_as_expected());
        }
}

TEST(spmm_skips_an_entry_outside_the_matrix) {
    Handle handle;
    for (int round = 0; round < (on_gpu() ? 20 : 160); round++) {
        const Types types = spmm_types[between(0, on_gpu() ? 1 : 7)];
        const auto format = any_of({csr, csr, csc, coo});
        const auto operation = any_of({none, none, transpose});
        Triplets a = any_pattern(false, round);
        a.draw_values(complex(types.a));
        const Stored stored({with_stray(a, format)}, format, types.a);
        const Coefficient alpha(double(between(1, 2)), types.c), beta(types.c);
        const int64_t width = between(2, 20);
        Operand b(operation == none ? a.cols : a.rows, width, types.b, any_of({by_rows, by_columns}));
        Operand c(operation == none ? a.rows : a.cols, width, types.c, any_of({by_rows, by_columns}));
        c.expect(product_of(a, operation, false, b.matrix()), alpha.value, beta.value);
        const auto mode = set_any_pointer_mode(handle);
        expect_refusal(handle, spmm(handle, operation, alpha.in(mode), stored.descr, b, beta.in(mode), c), "outside");
        CHECK(c.is_as_expected());
    }
}

TEST(sddmm_refuses_an_entry_outside_the_matrix) {
    Handle handle;
    for (auto format : {csr, csc, coo, pairs})
        for (int round = 0; round < 8; round++) {
            const Triplets c = any_pattern(false, round);
            const Operand a(c.rows, 5, f64, by_rows), b(5, c.cols, f64, by_columns);
            expect_refusal(handle, sddmm(handle, a, b, Stored({with_stray(c, format)}, format, f64).descr), "outside");
        }
    const Operand a(2, 1, f64, by_rows), b(1, 2, f64, by_columns);
    const Array<int> columns{-1, 2};
    const Array<double> values{7, 7};
    Spmat slots;
    OK(rocsparse_create_ell_descr(slots.out(), 2, 2, columns, values, 1, narrow_index, zero_based, f64));
    expect_refusal(handle, sddmm(handle, a, b, slots), "[1] = 2");
    CHECK(values.holds({7, 7}));
}

TEST(block_products_skip_a_block_outside_the_matrix) {
    Handle handle;
    for (int round = 0; round < (on_gpu() ? 12 : 150); round++) {
        const int side = between(1, 5), base = any_base(), kind = round % 3;
        const auto direction = any_direction();
        Dense a = random_matrix(between(1, round % 10 ? 20 : 400) * side, between(1, 20) * side, 100, false);
        for (Exact& value : a.values) value = value == 0.0 ? 1 : value;
        Blocks<double> blocks(a, side, side, direction, base);
        BlockedEll<double> slots(a, side, direction, base);
        const int row = between(0, blocks.mb - 1), col = between(0, blocks.nb - 1);
        blocks.columns[row * blocks.nb + col] = outside(blocks.nb) + base;
        slots.columns[col * blocks.mb + row] = any_of({blocks.nb + base, INT_MAX});
        for (int i = 0; i < side * side; i++) a(row * side + i / side, col * side + i % side) = 0;

        const bool is_ell = kind == 2;
        const Array<int> offsets(blocks.offsets), columns(is_ell ? slots.columns : blocks.columns);
        const Array<double> values(is_ell ? slots.values : blocks.values);
        Spmat descr;
        OK(is_ell ? rocsparse_create_bell_descr(descr.out(), a.rows, a.cols, direction, side, a.cols, columns, values,
                                                narrow_index, rocsparse_index_base(base), f64)
                  : rocsparse_create_bsr_descr(descr.out(), blocks.mb, blocks.nb, blocks.nnzb, direction, side, offsets,
                                               columns, values, narrow_index, narrow_index, rocsparse_index_base(base),
                                               f64));
        if (kind == 0) {
            Column x(a.cols, f64), y(a.rows, f64);
            y.expect(a * x.matrix(), 1, 1);
            expect_refusal(handle, spmv(handle, none, &one, descr, x, &one, y), "outside");
            CHECK(y.is_as_expected());
        } else {
            const int64_t width = between(1, 20);
            Operand b(a.cols, width, f64, any_of({by_rows, by_columns})), c(a.rows, width, f64, b.order);
            c.expect(a * b.matrix(), 1, 1);
            expect_refusal(handle, spmm(handle, none, &one, descr, b, &one, c), "outside");
            CHECK(c.is_as_expected());
        }
    }
}

TEST(a_slot_beyond_the_matrix_is_padding_only_if_its_value_is_zero) {
    Handle handle;
    Descr descr;
    OK(rocsparse_create_mat_descr(descr.out()));
    for (auto operation : {none, transpose})
        for (int n : {2, 3000})
            for (double value : {0, 5}) {
                // The identity, and a second slot in each row.
                std::vector<int> columns(2 * n, -1);
                std::vector<double> values(2 * n, 1);
                for (int i = 0; i < n; i++) columns[i] = i;
                columns.back() = n, values.back() = value;
                const Array<int> indices(columns);
                const Array<double> numbers(values), x(n, 3), y(n);
                const auto status =
                    rocsparse_dellmv(handle, operation, n, n, &one, descr, numbers, indices, 2, x, &zero, y);
                if (value != 0) expect_refusal(handle, status, "[" + std::to_string(2 * n - 1) + "] = ");
                else OK(status), OK(anysparse_synchronize(handle));
                CHECK(y.holds(x.get()));
            }
}

TEST(gemvi_and_gemmi_skip_an_index_outside_the_matrix) {
    Handle handle;
    Descr descr;
    OK(rocsparse_create_mat_descr(descr.out()));
    for (int m : {1, 3, 700})
        for (int index : {2, -1, 2000000000}) {
            const Array<double> dense(2 * m, 2), values{0, 4}, y(m), c(m);
            const Array<int> offsets{0, 2}, indices{index, 1};
            expect_refusal(
                handle,
                rocsparse_dgemvi(handle, none, m, 2, &one, dense, m, 2, values, indices, &zero, y, zero_based, nullptr),
                "[0] = " + std::to_string(index));
            expect_refusal(handle, rocsparse_dgemmi(handle, none, transpose, m, 1, 2, 2, &one, dense, m, descr, values,
                                                    offsets, indices, &zero, c, m));
            CHECK(y.holds(std::vector<double>(m, 8)) && c.holds(y.get()));
        }
}

TEST(bsrxmv_checks_its_mask_and_the_rows_that_it_selects) {
    Handle handle;
    Descr descr;
    OK(rocsparse_create_mat_descr(descr.out()));
    const Array<double> values(12, 1), x(2, 1);
    const auto multiply = [&](double alpha, std::vector<int> rows, std::vector<int> ends, std::vector<int> columns,
                              std::vector<double> expected) {
        const Array<int> mask(rows), starts{0, 1, 2}, stops(ends), indices(columns);
        const Array<double> y(6, 9);
        const auto status = rocsparse_dbsrxmv(handle, rocsparse_direction_row, none, 2, 3, 1, 3, &alpha, descr, values,
                                              mask, starts, stops, indices, 2, x, &zero, y);
        CHECK(expected.empty() || y.holds(expected));
        return status;
    };
    // What no selected row holds may be junk.
    OK(multiply(1, {0, 2}, {1, -5, 3}, {0, 77, 0}, {2, 2, 9, 9, 2, 2}));
    OK(anysparse_synchronize(handle));
    expect_refusal(handle, multiply(1, {0, 1}, {1, 2, 3}, {0, 77, 0}, {2, 2, 0, 0, 9, 9}), "[1] = 77");
    expect_refusal(handle, multiply(1, {0, 3}, {1, 2, 3}, {0, 0, 0}, {2, 2, 9, 9, 9, 9}), "bsr_mask_ptr[1] = 3");
    expect_refusal(handle, multiply(0, {-1, 0}, {1, 2, 3}, {0, 0, 0}, {0, 0, 9, 9, 9, 9}), "bsr_mask_ptr[0] = -1");
    expect_refusal(handle, multiply(1, {0, 2}, {1, 2, 4000}, {0, 0, 0}, {}), "4000");
}

// Long rows are shared among a GPU's warps, which meet in memory that the stream keeps.
TEST(bad_offsets_are_refused_and_do_not_spoil_later_calls) {
    Handle handle;
    Descr descr;
    OK(rocsparse_create_mat_descr(descr.out()));
    for (int round = 0; round < (on_gpu() ? 60 : 400); round++) {
        const int m = round % 20 == 19 && !on_gpu() ? 25000 : between(1, 60), n = 3000, width = between(2, 9);
        std::vector<int> good{0};
        for (int i = 0; i < m; i++) good.push_back(good.back() + between(1, between(0, m / 6) ? 6 : 900));
        const int nnz = good.back();
        std::vector<int> bad = good;
        while (std::is_sorted(bad.begin(), bad.end()) && bad[0] >= 0 && bad[m] <= nnz)
            for (int count = between(0, 2) ? 1 : m; count > 0; count--)
                bad[between(0, m)] = between(0, 2) ? between(0, nnz) : any_of({-1, nnz + 1, INT_MAX, INT_MIN});
        Array<int> offsets(bad);
        const Array<int> columns(nnz, 5);
        const Array<double> values(4 * nnz, 1), b(2 * std::max(m, n) * width, 1), c(b.size()), y(m);
        const auto csrmv = [&](rocsparse_operation operation, double* to) {
            return rocsparse_dcsrmv(handle, operation, m, n, nnz, &one, descr, values, offsets, columns, nullptr, b,
                                    &zero, to);
        };
        const auto csrmm = [&](rocsparse_operation operation, rocsparse_operation on_b) {
            const int ld = std::max(m, n);
            return rocsparse_dcsrmm(handle, operation, on_b, m, width, n, nnz, &one, descr, values, offsets, columns, b,
                                    on_b == none ? ld : width, &zero, c, ld);
        };
        Spmat sampled;
        OK(rocsparse_create_csr_descr(sampled.out(), m, n, nnz, offsets, columns, c.size() < size_t(nnz) ? values : c,
                                      narrow_index, narrow_index, zero_based, f64));
        const Operand left(m, 1, f64, by_rows), right(1, n, f64, by_rows);
        expect_refusal(handle,
                       round % 6 == 0   ? csrmv(none, y)
                       : round % 6 == 1 ? csrmm(none, any_of({none, transpose}))
                       : round % 6 == 2 ? csrmv(transpose, c)
                       : round % 6 == 3 ? csrmm(transpose, none)
                       : round % 6 == 4 ? sddmm(handle, left, right, sampled)
                                        : rocsparse_dgebsrmv(handle, rocsparse_direction_row, none, m, n, nnz, &one,
                                                             descr, values, offsets, columns, 2, 2, b, &zero, c),
                       "offset");
        if (round % 6 > 1) continue;
        offsets.set(good);
        OK(csrmv(none, y));
        OK(anysparse_synchronize(handle));
        const auto sums = y.get();
        for (int i = 0; i < m; i++) CHECK(sums[i] == good[i + 1] - good[i]);
    }
}
