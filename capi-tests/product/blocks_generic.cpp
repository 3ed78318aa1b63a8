// BSR, ELL and blocked ELL in SpMV and SpMM, and SDDMM, against dense products. Values are small whole numbers, so
// results must be exact.
#include "block_operands.hpp"

using namespace test;

namespace {

constexpr auto bsr = rocsparse_format_bsr, ell = rocsparse_format_ell, bell = rocsparse_format_bell;

// A matrix of square blocks on the device under test. Batch `i` is the matrix times `i + 1`.
struct Blocked {
    std::unique_ptr<Array<char>> offsets, columns, values;
    Spmat descr;

    Blocked(const Dense& a, rocsparse_format format, int side, rocsparse_datatype type, int batches = 1) {
        const auto base = any_base();
        const auto direction = any_direction();
        const auto index = any_index(), offset = index == wide_index ? index : any_index();
        const auto store = [&](const auto& host) {
            std::vector<int64_t> indices;
            std::vector<c64> numbers;
            for (int batch = 1; batch <= batches; batch++) {
                indices.insert(indices.end(), host.columns.begin(), host.columns.end());
                for (c64 value : host.values) numbers.push_back(narrow<c64>(exact(value) * double(batch)));
            }
            columns = std::make_unique<Array<char>>(encode(indices, index));
            values = std::make_unique<Array<char>>(encode(numbers, type));
        };
        if (format == bsr) {
            const Blocks<c64, int64_t> host(a, side, side, direction, base);
            store(host), offsets = std::make_unique<Array<char>>(encode(host.offsets, offset));
            OK(rocsparse_create_bsr_descr(descr.out(), host.mb, host.nb, host.nnzb, direction, side, *offsets, *columns,
                                          *values, offset, index, base, type));
            OK(rocsparse_csr_set_strided_batch(descr, batches, 0, host.nnzb));
            return;
        }
        const BlockedEll<c64, int64_t> host(a, side, direction, base);
        store(host);
        OK(format == ell ? rocsparse_create_ell_descr(descr.out(), a.rows, a.cols, *columns, *values, host.width, index,
                                                      base, type)
                         : rocsparse_create_bell_descr(descr.out(), a.rows, a.cols, direction, side, host.width * side,
                                                       *columns, *values, index, base, type));
    }
};

rocsparse_status spmv(rocsparse_handle handle, rocsparse_operation operation, const Coefficient& alpha,
                      rocsparse_spmat_descr a, const Column& x, const Coefficient& beta, const Column& y, int stage) {
    Dnvec x_descr, y_descr;
    OK(rocsparse_create_dnvec_descr(x_descr.out(), x.rows, x.device, x.type));
    OK(rocsparse_create_dnvec_descr(y_descr.out(), y.rows, y.device, y.type));
    const auto mode = set_any_pointer_mode(handle);
    size_t size;
    return rocsparse_spmv(handle, operation, alpha.in(mode), a, x_descr, beta.in(mode), y_descr, y.type,
                          rocsparse_spmv_alg_default, rocsparse_spmv_stage(stage), &size, nullptr);
}

void compare_spmv(rocsparse_handle handle, Types types, const Dense& a, rocsparse_format format, int side,
                  rocsparse_operation operation = none) {
    const Blocked stored(a, format, side, types.a);
    const Dense applied = a.apply(operation);
    const Coefficient alpha(types.c), beta(types.c);
    Column x(applied.cols, types.b), y(applied.rows, types.c);
    y.expect(applied * x.matrix(), alpha.value, beta.value);
    for (int stage : {1, 2, 3}) OK(spmv(handle, operation, alpha, stored.descr, x, beta, y, stage));
    CHECK(y.is_as_expected());
}

void compare_spmm(rocsparse_handle handle, Types types, const Dense& a, rocsparse_format format, int side, int width) {
    const int batches = format == bsr && between(0, 3) == 0 ? 3 : 1, of_a = between(0, 1) ? batches : 1;
    const Blocked stored(a, format, side, types.a, of_a);
    const Coefficient alpha(types.c), beta(types.c);
    const Operand b(a.cols, width, types.b, any_of({by_rows, by_columns}), any_operation(), batches);
    Operand c(a.rows, width, types.c, any_of({by_rows, by_columns}), none, batches);
    for (int batch = 0; batch < batches; batch++)
        c.expect(a * b.matrix(batch), alpha.value * double(batch % of_a + 1), beta.value, batch);
    const auto mode = set_any_pointer_mode(handle);
    size_t size = 0;
    const auto run = [&](int stage, void* buffer) {
        OK(rocsparse_spmm(handle, none, b.operation, alpha.in(mode), stored.descr, b.descr, beta.in(mode), c.descr,
                          types.c, rocsparse_spmm_alg_default, rocsparse_spmm_stage(stage), &size, buffer));
    };
    run(1, nullptr);
    const Array<char> buffer(between(0, 1) ? size : 0);
    run(2, buffer), run(3, buffer);
    CHECK(c.is_as_expected());
}

// The types of A and B, of C, and of the scalars.
struct SampleTypes {
    rocsparse_datatype dense, sparse = dense, compute = dense;
};

void compare_sddmm(rocsparse_handle handle, SampleTypes types, rocsparse_format format, Dense c, int depth) {
    const auto type = types.sparse;
    const Operand a(c.rows, depth, types.dense, any_of({by_rows, by_columns}), any_of({none, transpose}));
    const Operand b(depth, c.cols, types.dense, any_of({by_rows, by_columns}), any_of({none, transpose}));
    const Coefficient alpha(types.compute), beta(types.compute);
    const Dense product = a.matrix() * b.matrix();
    const bool flipped = format == rocsparse_format_csc;
    const auto base = any_base();
    const auto index = any_index();
    const Entries<c64, int64_t> host(c.apply(flipped ? transpose : none), base);
    const Ell<c64, int64_t> slots(c, base);

    // Each stored value, with its place. Padding has none, and must be left alone.
    std::vector<int64_t> first, second = format == ell ? slots.columns : host.columns;
    std::vector<Exact> before, expected;
    for (size_t i = 0; i < second.size(); i++) {
        const int64_t line = format == ell ? i % c.rows : host.rows[i] - base, at = second[i] - base;
        const auto [row, col] = flipped ? std::pair(at, line) : std::pair(line, at);
        before.push_back(at < 0 ? 7.0 : beta.value == 0.0 ? unread(type) : c(row, col));
        expected.push_back(at < 0 ? 7.0 : alpha.value * product(row, col) + beta.value * c(row, col));
        first.push_back(line + base);
        if (format == rocsparse_format_coo_aos) first.push_back(second[i]);
    }
    const bool compressed = flipped || format == rocsparse_format_csr;
    const Array<char> major(encode(compressed ? host.offsets : first, index)), minor(encode(second, index));
    const Array<char> values(encode(before, type));
    const int64_t nnz = before.size();
    Spmat descr;
    OK(compressed ? (flipped ? rocsparse_create_csc_descr : rocsparse_create_csr_descr)(
                        descr.out(), c.rows, c.cols, nnz, major, minor, values, index, index, base, type)
       : format == ell
           ? rocsparse_create_ell_descr(descr.out(), c.rows, c.cols, minor, values, slots.width, index, base, type)
       : format == rocsparse_format_coo
           ? rocsparse_create_coo_descr(descr.out(), c.rows, c.cols, nnz, major, minor, values, index, base, type)
           : rocsparse_create_coo_aos_descr(descr.out(), c.rows, c.cols, nnz, major, values, index, base, type));

    const auto mode = set_any_pointer_mode(handle);
    const auto alg = rocsparse_sddmm_alg(between(0, 1));
    const auto run = [&](auto call, auto last) {
        OK(call(handle, a.operation, b.operation, alpha.in(mode), a.descr, b.descr, beta.in(mode), descr, types.compute,
                alg, last));
    };
    size_t size = 0;
    run(rocsparse_sddmm_buffer_size, &size);
    const Array<char> buffer(size);
    run(rocsparse_sddmm_preprocess, buffer.data()), run(rocsparse_sddmm, buffer.data());
    // A 16-bit result is rounded once.
    for (Exact& value : expected)
        value = with_type(type, [&](auto zero) { return exact(narrow<decltype(zero)>(value)); });
    CHECK(equal(values.get(), type, expected));
}

} // namespace

TEST(spmv_in_every_type) {
    Handle handle;
    for (Types types : all_types) {
        const bool is_complex = complex(types.a);
        for (int side = 1; side <= 9; side += on_gpu() ? 3 : 1)
            compare_spmv(handle, types, block_matrix(any_size(30), any_size(20), side, side, is_complex), bsr, side);
        for (int round = 0; round < (on_gpu() ? 4 : 12); round++) {
            const int64_t rows = any_size(150), cols = any_size(150);
            const Dense a =
                round < 6 ? random_matrix(rows, cols, 8, is_complex) : banded_matrix(rows, cols, is_complex);
            compare_spmv(handle, types, a, ell, 1, round % 2 ? none : any_of({transpose, rocsparse_operation(113)}));
        }
    }
}

TEST(spmm_in_every_type) {
    Handle handle;
    for (Types types : spmm_types)
        for (auto format : {bsr, bell})
            for (int round = 0; round < (on_gpu() ? 3 : 36); round++) {
                const int side = on_gpu() ? between(1, 5) : 1 + round % 9;
                const Dense a = block_matrix(any_size(9), any_size(7), side, side, complex(types.a));
                compare_spmm(handle, types, a, format, side, any_size(on_gpu() ? 12 : round % 4 ? 120 : 3));
            }
}

TEST(large_blocks_and_many_rows) {
    Handle handle;
    for (int side : {33, 70, 260}) {
        compare_spmv(handle, all_types[0], block_matrix(2, 2, side, side, false), bsr, side);
        for (int round = 0; round < 3; round++)
            compare_spmm(handle, all_types[1], block_matrix(2, 1, side, side, false), any_of({bsr, bell}), side, 3);
    }
    for (int round = 0; round < (on_gpu() ? 1 : 6); round++) {
        compare_spmv(handle, all_types[1], block_matrix(700, 20, 3, 3, false), bsr, 3);
        for (auto operation : {none, transpose})
            compare_spmv(handle, all_types[round], random_matrix(5000, 12, 50, false), ell, 1, operation);
        compare_spmm(handle, all_types[0], block_matrix(200, 15, 3, 3, false), any_of({bsr, bell}), 3, 40);
    }
}

// The CPU cannot learn the lengths of so many block rows, and takes another loop.
TEST(many_uneven_rows_of_small_blocks) {
    Handle handle;
    for (int round = 0; round < (on_gpu() ? 0 : 4); round++)
        compare_spmv(handle, all_types[round % 3], block_matrix(21000, 2, 2, 2, round == 2), bsr, 2);
}

TEST(sddmm_in_every_type_and_format) {
    Handle handle;
    for (SampleTypes types : {SampleTypes{f32},
                              {f64},
                              {f32c},
                              {f64c},
                              {f16},
                              {f16, f16, f32},
                              {f16, f32, f32},
                              {bf16, bf16, f32},
                              {bf16, f32, f32}})
        for (auto format :
             {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo, rocsparse_format_coo_aos, ell})
            for (int round = 0; round < (on_gpu() ? 2 : 8); round++)
                compare_sddmm(handle, types, format,
                              random_matrix(any_size(on_gpu() ? 25 : 90), any_size(60), 20, complex(types.sparse)),
                              any_size(70));
    // Too few entries to repay copying strided lines.
    Dense few(300, 200);
    few(0, 199) = few(170, 3) = few(170, 4) = few(299, 0) = 2;
    for (int round = 0; round < 8; round++) compare_sddmm(handle, {f64}, rocsparse_format_csr, few, 9);
    // Enough for a GPU to copy them.
    for (int depth : {127, 128, 128})
        compare_sddmm(handle, {f32}, rocsparse_format_csr, random_matrix(110, 100, 95, false), depth);
    compare_sddmm(handle, {bf16, bf16, f32}, rocsparse_format_csr, random_matrix(110, 100, 95, false), 128);
}

TEST(preprocess_reads_no_index_and_compute_checks_the_shapes) {
    Handle handle;
    const Array<int> offsets{0, 1, 2};
    const Array<float> values(8, 1);
    const Coefficient one(1, f32);
    const Column x(4, f32), y(4, f32);
    for (int index : {1, 2}) {
        const Array<int> columns{0, index}, padded{-1, index};
        Spmat blocks, slots;
        OK(rocsparse_create_bsr_descr(blocks.out(), 2, 2, 2, rocsparse_direction_row, 2, offsets, columns, values,
                                      narrow_index, narrow_index, rocsparse_index_base_zero, f32));
        OK(rocsparse_create_ell_descr(slots.out(), 2, 2, padded, values, 1, narrow_index, rocsparse_index_base_zero,
                                      f32));
        for (rocsparse_spmat_descr a : {rocsparse_spmat_descr(blocks), rocsparse_spmat_descr(slots)})
            OK(spmv(handle, none, one, a, x, one, y, 2));
        CHECK_STATUS(not_implemented, spmv(handle, transpose, one, blocks, x, one, y, 3));
        CHECK_STATUS(invalid_size, spmv(handle, none, one, blocks, Column(3, f32), one, y, 3));
        CHECK(error_mentions("x has 3"));
    }
}
