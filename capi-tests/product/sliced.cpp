// Sliced ELL in v2_spmv, against sums of triplets. Values are small whole numbers, so results must be exact.
#include "products.hpp"

#include <climits>
#include <utility>

using namespace test;

namespace {

// A matrix on the host, with whatever the format allows: padding anywhere in a row and of any value, a last slot that
// is cut short, and junk outside the slices and in the rows beyond the last.
struct Sliced {
    int64_t rows, cols, nnz, size;
    rocsparse_index_base base = any_base();
    std::vector<int64_t> offsets, columns;
    std::vector<Exact> values;
    // Where each of the triplets went.
    std::vector<int64_t> positions;

    Sliced(const Triplets& a, int64_t size, Exact junk)
        : rows(a.rows), cols(a.cols), nnz(a.entries.size()), size(size) {
        std::vector<std::vector<int64_t>> entries(rows);
        for (int64_t i = 0; i < nnz; i++) entries[a.entries[i].row].push_back(i);
        const bool is_tidy = between(0, 1);
        positions.resize(nnz), columns.resize(is_tidy ? 0 : between(0, 3), INT_MAX);
        for (int64_t first = 0; first < rows; first += size) {
            const int64_t start = columns.size(), count = std::min(size, rows - first);
            int64_t width = 0, end = start;
            for (int64_t i = 0; i < count; i++) {
                auto& row = entries[first + i];
                if (!is_tidy && between(0, 9) == 0) row.insert(row.begin() + between(0, row.size()), -1);
                width = std::max<int64_t>(width, row.size());
            }
            for (int64_t at = 0; at < width * size; at++) {
                const int64_t i = at % size, k = at / size;
                const int64_t entry = i < count && k < int64_t(entries[first + i].size()) ? entries[first + i][k] : -1;
                const int64_t padding = is_tidy     ? base - 1
                                        : i < count ? any_of({base - 1, -7, INT_MIN})
                                                    : between(0, cols + 9);
                columns.push_back(entry < 0 ? padding : a.entries[entry].col + base);
                if (entry >= 0) positions[entry] = start + at, end = start + at + 1;
            }
            if (!is_tidy && between(0, 1)) columns.resize(end);
            offsets.push_back(start + base);
        }
        offsets.push_back(columns.size() + base);
        columns.resize(columns.size() + (is_tidy ? 0 : between(0, 3)), INT_MAX);
        values.resize(columns.size(), junk);
        for (int64_t i = 0; i < nnz; i++) values[positions[i]] = a.entries[i].value;
    }
};

// The same on the device under test.
struct OnDevice {
    rocsparse_indextype index = between(0, 3) ? narrow_index : wide_index, offset = between(0, 1) ? index : wide_index;
    Array<char> offsets, columns, values;
    Spmat descr;

    OnDevice(const Sliced& a, rocsparse_datatype type)
        : offsets(encode(a.offsets, offset)), columns(encode(a.columns, index)), values(encode(a.values, type)) {
        OK(rocsparse_create_sell_descr(descr.out(), a.rows, a.cols, a.nnz, a.size, a.columns.size(), offsets, columns,
                                       values, offset, index, a.base, type));
    }
};

// The operands of one product, and the result that the triplets give.
struct Product {
    Types types;
    rocsparse_operation operation;
    Coefficient alpha, beta{types.c};
    std::vector<Exact> x, expected;
    std::unique_ptr<Array<char>> x_values, y_values;
    Dnvec x_descr, y_descr;
    Owned<rocsparse_spmv_descr, rocsparse_destroy_spmv_descr> options;

    // `alpha` is 0 only where it `may_vanish`. Elements of x that no entry reads are NaN.
    Product(const Triplets& a, Types types, rocsparse_operation operation, bool may_vanish = false)
        : types(types), operation(operation), alpha(may_vanish ? Coefficient(types.c) : Coefficient(2, types.c)) {
        const auto drawn = small_integers(operation == none ? a.cols : a.rows, complex(types.b));
        auto y = expected = small_integers(operation == none ? a.rows : a.cols, complex(types.c));
        for (Exact& value : expected) value *= beta.value;
        if (beta.value == 0.0) y.assign(y.size(), unread(types.c));
        x.assign(drawn.size(), unread(types.b));
        for_each_entry(a, operation, [&](int64_t row, int64_t col, Exact value) {
            expected[row] += alpha.value * value * (x[col] = drawn[col]);
        });
        x_values = std::make_unique<Array<char>>(encode(x, types.b));
        y_values = std::make_unique<Array<char>>(encode(y, types.c));
        OK(rocsparse_create_dnvec_descr(x_descr.out(), x.size(), *x_values, types.b));
        OK(rocsparse_create_dnvec_descr(y_descr.out(), y.size(), *y_values, types.c));
    }

    rocsparse_status analyse(rocsparse_handle handle, rocsparse_spmat_descr a, int alg = any_of({0, 9})) {
        OK(rocsparse_create_spmv_descr(options.out()));
        const int inputs[] = {alg, operation, types.c, types.c};
        for (int i = 0; i < 4; i++)
            OK(rocsparse_spmv_set_input(handle, options, rocsparse_spmv_input(i), inputs + i, sizeof(int), nullptr));
        mode = set_any_pointer_mode(handle);
        return run(handle, a, rocsparse_v2_spmv_stage_analysis);
    }
    rocsparse_status run(rocsparse_handle handle, rocsparse_spmat_descr a,
                         rocsparse_v2_spmv_stage stage = rocsparse_v2_spmv_stage_compute) const {
        return rocsparse_v2_spmv(handle, options, alpha.in(mode), a, x_descr, beta.in(mode), y_descr, stage, 0, nullptr,
                                 nullptr);
    }
    bool is_right() const { return equal(y_values->get(), types.c, expected); }

private:
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_host;
};

int64_t any_slice(int64_t rows) {
    return std::min(rows, between(0, 1) ? any_of<int64_t>({8, 16, 32, 64}) : between(1, between(0, 3) ? 20 : 300));
}

void compare(rocsparse_handle handle, Types types, rocsparse_operation operation, Triplets a) {
    a.draw_values(complex(types.a));
    const OnDevice stored(Sliced(a, any_slice(a.rows), unread(types.a)), types.a);
    Product product(a, types, operation, true);
    OK(product.analyse(handle, stored.descr));
    OK(product.run(handle, stored.descr));
    OK(anysparse_synchronize(handle));
    CHECK(product.is_right());
}

} // namespace

TEST(every_type_and_slice_size) {
    Handle handle;
    for (Types types : all_types)
        for (int round = 0; round < (on_gpu() ? 3 : 60); round++)
            compare(handle, types, round % 3 ? none : rocsparse_operation(between(112, 113)),
                    varied_pattern(between(1, 300), any_size(300), 30));
}

TEST(shared_among_threads) {
    Handle handle;
    for (int round = 0; round < (on_gpu() ? 2 : 36); round++) {
        const int64_t rows = between(3000, 6000), cols = between(500, 6000);
        compare(handle, all_types[round / 3], round % 3 ? none : transpose,
                round % 3 == 1 ? varied_pattern(rows, cols) : ragged_band(rows, cols, 60, 30, false));
    }
}

TEST(a_graph_reads_the_values_when_it_runs) {
    Handle handle;
    Triplets a = varied_pattern(100, 100);
    a.draw_values(false);
    Sliced host(a, 16, 0);
    const auto values = std::exchange(host.values, std::vector<Exact>(host.values.size()));
    OnDevice stored(host, f64);
    Product product(a, {f64, f64, f64}, none);
    OK(product.analyse(handle, stored.descr));
    const Graph graph(handle, [&] { OK(product.run(handle, stored.descr)); });
    stored.values.set(encode(values, f64));
    graph.launch();
    OK(anysparse_synchronize(handle));
    CHECK(product.is_right());
}

TEST(an_index_beyond_the_matrix_is_skipped_and_refused_unless_its_value_is_zero) {
    Handle handle;
    for (int round = 0; round < (on_gpu() ? 8 : 120); round++) {
        const Types types = all_types[on_gpu() ? 1 : round / 4 % 12];
        Triplets a = varied_pattern(between(50, round % 10 ? 200 : 5000), 200, 30);
        a.add(between(0, a.rows - 1), 0), a.draw_values(complex(types.a));
        Sliced host(a, any_slice(a.rows), 0);
        const int64_t stray = between(0, host.nnz - 1), at = host.positions[stray];
        const bool is_padding = round % 4 == 3;
        host.columns[at] = any_of<int64_t>({a.cols + host.base, INT_MAX}), host.values[at] = is_padding ? 0 : 3;
        a.entries.erase(a.entries.begin() + stray);
        const OnDevice stored(host, types.a);
        Product product(a, types, any_of({none, none, transpose}));
        OK(product.analyse(handle, stored.descr));
        const auto status = product.run(handle, stored.descr);
        if (is_padding) OK(status), OK(anysparse_synchronize(handle));
        else expect_refusal(handle, status, "[" + std::to_string(at) + "] = " + std::to_string(host.columns[at]));
        CHECK(product.is_right());
    }
}

TEST(bad_offsets_are_refused) {
    Handle handle;
    for (int round = 0; round < (on_gpu() ? 12 : 200); round++) {
        Triplets a = ragged_band(between(50, round % 10 ? 200 : 5000), 200, 30, 12, false);
        Sliced host(a, any_slice(a.rows), 0);
        const int64_t end = host.columns.size() + host.base;
        auto& offsets = host.offsets;
        while (std::is_sorted(offsets.begin(), offsets.end()) && offsets[0] >= host.base && offsets.back() <= end)
            offsets[between(0, offsets.size() - 1)] =
                between(0, 1) ? between(0, end) : any_of<int64_t>({-1, end + 1, INT_MAX, INT_MIN});
        const Types types = all_types[on_gpu() ? 1 : round % 12];
        const OnDevice stored(host, types.a);
        Product product(a, types, any_of({none, transpose}));
        OK(product.analyse(handle, stored.descr));
        expect_refusal(handle, product.run(handle, stored.descr), "offset");
    }
}

TEST(only_v2_spmv_takes_the_format_and_only_with_its_algorithms) {
    Handle handle;
    Triplets a = varied_pattern(20, 20);
    const OnDevice stored(Sliced(a, 4, 0), f32);
    Product product(a, {f32, f32, f32}, none);
    CHECK_STATUS(invalid_value, product.analyse(handle, stored.descr, rocsparse_spmv_alg_ell));
    size_t size;
    const float one = 1;
    CHECK_STATUS(not_implemented,
                 rocsparse_spmv(handle, none, &one, stored.descr, product.x_descr, &one, product.y_descr, f32,
                                rocsparse_spmv_alg_default, rocsparse_spmv_stage_buffer_size, &size, nullptr));
    const Array<float> values(400);
    Dnmat dense;
    OK(rocsparse_create_dnmat_descr(dense.out(), 20, 20, 20, values, f32, by_rows));
    CHECK_STATUS(not_implemented,
                 rocsparse_spmm(handle, none, none, &one, stored.descr, dense, &one, dense, f32,
                                rocsparse_spmm_alg_default, rocsparse_spmm_stage_buffer_size, &size, nullptr));
    CHECK_STATUS(not_implemented, rocsparse_sddmm_buffer_size(handle, none, none, &one, dense, dense, &one,
                                                              stored.descr, f32, rocsparse_sddmm_alg_default, &size));
}
