// SpMV and SpMM on descriptors, against sums of triplets. Values are small whole numbers, so results must be exact.
#include "products.hpp"

using namespace test;

namespace {

constexpr auto csr = rocsparse_format_csr, csc = rocsparse_format_csc, coo = rocsparse_format_coo;

void compare_spmv(rocsparse_handle handle, Types types, rocsparse_format format, rocsparse_operation operation,
                  Triplets a, bool preprocess, bool symmetric = false) {
    a.draw_values(complex(types.a));
    const Stored stored({a}, format, types.a);
    const auto kind = symmetric ? rocsparse_matrix_type_symmetric : rocsparse_matrix_type_general;
    OK(rocsparse_spmat_set_attribute(stored.descr, rocsparse_spmat_matrix_type, &kind, sizeof kind));
    const Coefficient alpha(types.c), beta(types.c);
    const auto x = small_integers(operation == none ? a.cols : a.rows, complex(types.b));
    auto y = small_integers(operation == none ? a.rows : a.cols, complex(types.c)), expected = y;
    for (Exact& value : expected) value *= beta.value;
    if (beta.value == 0.0) y.assign(y.size(), unread(types.c));
    for_each_entry(a, operation, [&](int64_t row, int64_t col, Exact value) {
        expected[row] += alpha.value * value * x[col];
        if (symmetric && row != col) expected[col] += alpha.value * value * x[row];
    });

    const Array<char> x_values(encode(x, types.b)), y_values(encode(y, types.c));
    Dnvec x_descr, y_descr;
    OK(rocsparse_create_dnvec_descr(x_descr.out(), x.size(), x_values, types.b));
    OK(rocsparse_create_dnvec_descr(y_descr.out(), y.size(), y_values, types.c));
    const auto mode = set_any_pointer_mode(handle);
    const auto alg = rocsparse_spmv_alg(format == csr || format == csc ? preprocess ? any_of({0, 2, 7}) : any_of({0, 3})
                                                                       : any_of({0, 1, 5}));
    size_t size = 99;
    for (auto stage :
         {rocsparse_spmv_stage_buffer_size, rocsparse_spmv_stage_preprocess, rocsparse_spmv_stage_compute}) {
        if (stage == rocsparse_spmv_stage_preprocess && !preprocess) continue;
        const auto call = [&](auto spmv) {
            OK(spmv(handle, operation, alpha.in(mode), stored.descr, x_descr, beta.in(mode), y_descr, types.c, alg,
                    stage, &size, nullptr));
        };
        between(0, 1) ? call(rocsparse_spmv) : call(rocsparse_spmv_ex);
    }
    CHECK(size == 0 && equal(y_values.get(), types.c, expected));
}

struct Shape {
    int64_t width, batches = 1;
    rocsparse_operation trans_a = any_operation(), trans_b = any_operation();
    rocsparse_order order_b = any_of({by_rows, by_columns}), order_c = any_of({by_rows, by_columns});
    // No gaps, and beta = 0.
    bool tight = false;
};

void compare_spmm(rocsparse_handle handle, Types types, rocsparse_format format, const Triplets& pattern, Shape shape) {
    const auto [width, batches, trans_a, trans_b, order_b, order_c, tight] = shape;
    const int64_t shared = between(0, 2), m = trans_a == none ? pattern.rows : pattern.cols,
                  k = pattern.rows + pattern.cols - m;
    std::vector<Triplets> a(shared == 1 ? 1 : batches, pattern);
    for (size_t batch = 0; batch < a.size(); batch++) {
        a[batch].draw_values(complex(types.a));
        for (Entry& entry : a[batch].entries) entry.row = (entry.row + batch) % pattern.rows;
    }
    const Stored stored(a, format, types.a);
    const Coefficient alpha = tight ? Coefficient(2, types.c) : Coefficient(types.c);
    const Coefficient beta = tight ? Coefficient(0, types.c) : Coefficient(types.c);
    const Laid b(trans_b == none ? k : width, trans_b == none ? width : k, shared == 2 ? 1 : batches, order_b,
                 complex(types.b), tight);
    Laid c(m, width, batches, order_c, complex(types.c), tight);
    auto expected = c.values;
    for (int64_t batch = 0; batch < batches; batch++) {
        for (int64_t i = 0; i < m * width; i++) {
            const int64_t place = c.place(batch, i / width, i % width);
            expected[place] *= beta.value;
            if (beta.value == 0.0) c.values[place] = unread(types.c);
        }
        for_each_entry(a[batch % a.size()], trans_a, [&](int64_t row, int64_t col, Exact value) {
            for (int64_t j = 0; j < shape.width; j++) {
                const Exact factor = b.values[shape.trans_b == none ? b.place(batch, col, j) : b.place(batch, j, col)];
                const bool conjugated = shape.trans_b == rocsparse_operation_conjugate_transpose;
                expected[c.place(batch, row, j)] += alpha.value * value * (conjugated ? std::conj(factor) : factor);
            }
        });
    }

    const Array<char> b_values(encode(b.values, types.b)), c_values(encode(c.values, types.c));
    Dnmat b_descr, c_descr;
    b.describe(b_descr, b_values, types.b), c.describe(c_descr, c_values, types.c);
    const auto mode = set_any_pointer_mode(handle);
    const auto alg = rocsparse_spmm_alg(format == coo ? any_of({0, 2, 3, 6}) : any_of({0, 1, 4, 5, 9}));
    size_t size = 0;
    const auto run = [&](rocsparse_spmm_stage stage, void* buffer) {
        OK(rocsparse_spmm(handle, shape.trans_a, shape.trans_b, alpha.in(mode), stored.descr, b_descr, beta.in(mode),
                          c_descr, types.c, alg, stage, &size, buffer));
    };
    run(rocsparse_spmm_stage_buffer_size, nullptr);
    const Array<char> buffer(between(0, 2) ? size : 0);
    if (between(0, 1)) run(rocsparse_spmm_stage_preprocess, buffer);
    run(rocsparse_spmm_stage_compute, buffer);
    CHECK(equal(c_values.get(), types.c, expected));
}

// One row holds `dense` entries, among `rows` that are otherwise empty or nearly so.
Triplets one_dense_row(int64_t rows, int64_t dense) {
    Triplets a{rows, dense, {}};
    a.add(0, dense - 1), a.add(rows - 1, 0);
    for (int64_t col = 0, row = between(0, rows - 1); col < dense; col++) a.add(row, col);
    return a;
}

} // namespace

TEST(spmv_in_every_type_and_format) {
    Handle handle;
    for (Types types : all_types)
        for (auto format : {csr, csc, coo, rocsparse_format_coo_aos})
            for (int round = 0; round < (on_gpu() ? 3 : 12); round++) {
                const bool symmetric = between(0, 4) == 0;
                const int64_t rows = any_size(200), cols = symmetric ? rows : any_size(200);
                compare_spmv(handle, types, format, rocsparse_operation(111 + round % 3), varied_pattern(rows, cols),
                             between(0, 1), symmetric);
            }
}

TEST(spmv_shared_among_threads) {
    Handle handle;
    for (Types types : {all_types[0], all_types[1], all_types[2], all_types[3], all_types[6], half_types[0]})
        for (int round = 0; round < (on_gpu() ? 2 : 10); round++) {
            const auto format = round < 6 ? csr : any_of({coo, rocsparse_format_coo_aos});
            const auto a =
                varied_pattern(between(500, on_gpu() ? 600 : 6000), between(500, 6000), between(0, 1) ? 70 : 5000);
            compare_spmv(handle, types, format, round % 5 == 4 ? transpose : none, a, round % 2);
        }
}

// Narrow bands are added in place, wide ones in copies of the output, and stray entries need both.
TEST(entries_that_scatter_shared_among_threads) {
    Handle handle;
    for (int round = 0; round < 30; round++) {
        const bool symmetric = round % 3 == 0;
        const auto format = any_of({csr, csr, csc, coo, rocsparse_format_coo_aos});
        const int64_t rows = between(2000, 3000), cols = symmetric ? rows : between(500, 6000);
        const auto a = ragged_band(rows, cols, any_of({3, 60, 6000}), any_of({18, 40}), between(0, 1));
        const auto operation = format == csr && !symmetric ? rocsparse_operation(between(112, 113)) : any_operation();
        compare_spmv(handle, all_types[round % 10], format, operation, a, false, symmetric);
        if (round % 4 == 0 && format != rocsparse_format_coo_aos)
            compare_spmm(handle, all_types[round % 5], format, a, {between(2, 3), between(1, 2), operation});
    }
}

// The CPU cannot learn the lengths of so many rows, and takes loops that do not branch on them.
TEST(many_short_and_uneven_rows) {
    Handle handle;
    for (Types types : {all_types[0], all_types[1], all_types[2], all_types[3], all_types[6], half_types[0]}) {
        const int64_t size = between(21000, 22000);
        auto a = ragged_band(size, size, any_of({20, 20000}), 4, true);
        compare_spmv(handle, types, csr, rocsparse_operation_conjugate_transpose, a, false);
        compare_spmv(handle, types, csc, rocsparse_operation_conjugate_transpose, a, true);
        // With a band after them, there is a plan.
        for (; a.rows < size + 4000; a.rows++) a.add(a.rows, a.rows - size), a.add(a.rows, a.rows - size + 7);
        compare_spmv(handle, types, csr, none, a, true);
    }
}

TEST(spmm_in_every_type_and_format) {
    Handle handle;
    for (Types types : spmm_types)
        for (auto format : {csr, csc, coo})
            for (int round = 0; round < (on_gpu() ? 6 : 30); round++) {
                Shape shape{any_size(between(0, 2) ? 20 : 150), between(0, 2) ? 1 : between(2, 3)};
                if (round % 2) shape.trans_a = format == csc ? transpose : none;
                compare_spmm(handle, types, format, varied_pattern(any_size(90), any_size(90)), shape);
            }
}

TEST(spmm_shared_among_threads) {
    Handle handle;
    for (int round = 0; round < (on_gpu() ? 4 : 40); round++) {
        Shape shape{between(2, 40)};
        if (round % 4) shape.trans_a = none;
        const auto a = varied_pattern(between(200, on_gpu() ? 300 : 1500), between(200, 1500), 400);
        compare_spmm(handle, all_types[round % 5], round % 3 ? csr : coo, a, shape);
    }
    for (int round = 0; round < (on_gpu() ? 0 : 16); round++)
        compare_spmm(handle, half_types[round % 2], round % 3 ? csr : coo, varied_pattern(900, 1200, 400),
                     {between(2, 40)});
    for (auto format : {csr, coo}) compare_spmm(handle, all_types[1], format, varied_pattern(20, 20), {5, 50});
}

TEST(one_dense_row_among_empty_ones) {
    Handle handle;
    const int64_t size = on_gpu() ? 5000 : 70000;
    for (auto format : {csr, csc, coo})
        for (auto operation : {none, transpose}) {
            compare_spmv(handle, all_types[1], format, operation, one_dense_row(size, size), true);
            compare_spmm(handle, all_types[0], format, one_dense_row(size, size), {3, 1, operation});
        }
}

// A GPU cuts long rows between its parts, loads whole packs where the rows of B allow, and adds four values at once.
TEST(rows_of_every_length_and_aligned_operands) {
    Handle handle;
    for (int round = 0; round < 24; round++) {
        Triplets a{between(40, 90), 1500, {}};
        for (int64_t row = 0; row < a.rows; row++)
            for (int64_t left = between(0, 9) ? any_of({0, 0, 1, 9, 41, 128, 129}) : between(200, 1400); left > 0;
                 left--)
                a.add(row, between(0, a.cols - 1));
        const Types types = spmm_types[round / 3];
        compare_spmv(handle, types, csr, none, a, false);
        const auto order_c = round % 4 == 1 ? by_columns : by_rows;
        compare_spmm(
            handle, types, round % 4 == 2 ? coo : csr, a,
            {any_of({2, 4, 12, 36}), between(1, 2), round % 4 == 3 ? transpose : none, none, by_rows, order_c, true});
    }
}

// A GPU copies B into rows, a panel at a time if it has little memory.
TEST(a_wide_b_that_is_stored_by_columns) {
    Handle handle;
    Triplets a{300, 4000, {}};
    for (int64_t i = 0; i < 34000; i++) a.add(i % 3 ? i % a.rows : 7, between(0, a.cols - 1));
    compare_spmm(handle, all_types[0], csr, a, {71, 1, none, none, by_columns, by_columns});
    compare_spmm(handle, half_types[0], csr, a, {35, 1, none, none, by_columns, by_rows});
    compare_spmm(handle, all_types[1], csr, a, {33, 2, none, transpose, by_rows, by_rows});
}

// Only the first streams keep a workspace, in which the pieces of a long row meet.
TEST(a_long_row_on_many_streams) {
    for (int stream = 0; stream < 70; stream++)
        compare_spmv(Handle(), all_types[1], csr, none, one_dense_row(3, 700), false);
}

TEST(many_batches) {
    Handle handle;
    for (auto format : {csr, coo})
        compare_spmm(handle, all_types[0], format, one_dense_row(3, 2), {1, on_gpu() ? 300 : 70000});
}

// The CPU streams a large C, fetches the rows of a large B ahead, and copies a band of B at a time.
TEST(operands_beyond_the_caches) {
    Handle handle;
    Triplets a{140000, 140000, {}};
    for (int64_t row = 0; row < a.rows; row++)
        for (int64_t offset : {-300, 1})
            if (row + offset >= 0 && row + offset < a.cols)
                a.add(row, row > 135000 ? between(0, a.cols - 1) : row + offset);
    compare_spmm(handle, all_types[1], csr, a, {16, 1, none, none, by_columns, by_columns, true});
    for (Entry& entry : a.entries) entry.col = between(0, a.cols - 1);
    compare_spmm(handle, all_types[1], csr, a, {16, 1, none, none, by_rows, by_rows, true});
    if (!on_gpu()) compare_spmm(handle, half_types[1], csr, a, {32, 1, none, none, by_rows, by_rows, true});
}

// On the host an array ends at a guard page, so a product that keeps reading the last row of B runs on a copy.
TEST(spmm_with_a_hub_in_the_last_column) {
    Handle handle;
    Triplets a{on_gpu() ? 100 : 3000, 500, {}};
    for (int64_t row = 0; row < a.rows; row++) a.add(row, row % a.cols), a.add(row, a.cols - 1);
    for (int width : {3, 9, 21})
        for (int batches : {1, 3})
            compare_spmm(handle, batches == 1 && width > 3 ? half_types[0] : all_types[1], csr, a,
                         {width, batches, none, none, by_rows});
}
