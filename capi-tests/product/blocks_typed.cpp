// The typed products of BSR, ELL and hybrid matrices, gemvi and gemmi, against dense products.
#include "block_operands.hpp"

using namespace test;

namespace {

// What every call has: a handle in either pointer mode, a descriptor in either base, and the two coefficients.
template <class T> struct Call {
    static constexpr rocsparse_datatype type = data_type<T>;
    Handle handle;
    Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr> descr;
    const rocsparse_index_base base = any_base();
    const rocsparse_direction dir = any_direction();
    const Coefficient scale{type}, keep{type};
    const T *alpha, *beta;

    explicit Call(Release release = Release::rocm7) : handle(release) {
        OK(rocsparse_create_mat_descr(descr.out()));
        OK(rocsparse_set_mat_index_base(descr, base));
        const auto mode = set_any_pointer_mode(handle);
        alpha = static_cast<const T*>(scale.in(mode)), beta = static_cast<const T*>(keep.in(mode));
    }

    // Runs the calls, at once or as a graph, and compares their output with the product.
    void compare(Operand& output, const Dense& product, const std::function<void()>& calls) {
        output.expect(product, scale.value, keep.value);
        if (between(0, 3)) return calls(), CHECK(output.is_as_expected());
        const Graph graph(handle, calls);
        graph.launch();
        CHECK(output.is_as_expected());
    }
};

template <class T> void bsr_products(int height, int width) {
    Call<T> c;
    const Dense a = block_matrix(any_size(12), any_size(9), height, width, is_complex<T>);
    const Blocks<T> host(a, height, width, c.dir, c.base);
    const int mb = host.mb, nb = host.nb, nnzb = host.nnzb, n = any_size(on_gpu() && between(0, 3) ? 9 : 70);
    const Array<int> offsets(host.offsets), columns(host.columns);
    const Array<T> values(host.values);
    const bool square = height == width;
    Owned<rocsparse_mat_info, rocsparse_destroy_mat_info> info;
    OK(rocsparse_create_mat_info(info.out()));
    if (square)
        OK(any_of({TYPED(T, bsrmv_analysis), TYPED(T, bsrmv_ex_analysis)})(c.handle, c.dir, none, mb, nb, nnzb, c.descr,
                                                                           values, offsets, columns, height, info));

    Column x(a.cols, c.type), y(a.rows, c.type);
    c.compare(y, a * x.matrix(), [&] {
        OK(square ? any_of({TYPED(T, bsrmv), TYPED(T, bsrmv_ex)})(c.handle, c.dir, none, mb, nb, nnzb, c.alpha, c.descr,
                                                                  values, offsets, columns, height, info, x.as<T>(),
                                                                  c.beta, y.as<T>())
                  : TYPED(T, gebsrmv)(c.handle, c.dir, none, mb, nb, nnzb, c.alpha, c.descr, values, offsets, columns,
                                      height, width, x.as<T>(), c.beta, y.as<T>()));
    });
    OK(any_of({rocsparse_bsrmv_clear, rocsparse_bsrmv_ex_clear})(c.handle, info));

    Operand b(a.cols, n, c.type, by_columns, any_of({none, transpose})), out(a.rows, n, c.type, by_columns);
    c.compare(out, a * b.matrix(), [&] {
        OK(square ? TYPED(T, bsrmm)(c.handle, c.dir, none, b.operation, mb, n, nb, nnzb, c.alpha, c.descr, values,
                                    offsets, columns, height, b.as<T>(), b.ld, c.beta, out.as<T>(), out.ld)
                  : TYPED(T, gebsrmm)(c.handle, c.dir, none, b.operation, mb, n, nb, nnzb, c.alpha, c.descr, values,
                                      offsets, columns, height, width, b.as<T>(), b.ld, c.beta, out.as<T>(), out.ld));
    });
}

template <class T> void masked_product(int side) {
    Call<T> c;
    Dense a = block_matrix(between(1, 60), any_size(9), side, side, is_complex<T>);
    const Blocks<T> host(a, side, side, c.dir, c.base);
    std::vector<int> starts, ends, rows;
    std::vector<bool> selected;
    for (int row = 0; row < host.mb; row++) {
        starts.push_back(between(host.offsets[row], host.offsets[row + 1]));
        ends.push_back(between(starts[row], host.offsets[row + 1]));
        for (int at = host.offsets[row]; at < host.offsets[row + 1]; at++)
            for (int k = 0; k < side * side && (at < starts[row] || at >= ends[row]); k++)
                a(row * side + k / side, (host.columns[at - c.base] - c.base) * side + k % side) = 0;
        selected.push_back(between(0, 1));
        if (selected[row]) rows.push_back(row + c.base);
    }
    if (between(0, 3) == 0) rows.clear();
    if (between(0, 1)) std::shuffle(rows.begin(), rows.end(), test::random());
    const Array<int> mask(rows), start(starts), end(ends), columns(host.columns);
    const Array<T> values(host.values);
    Column x(a.cols, c.type), y(a.rows, c.type);
    y.expect(a * x.matrix(), c.scale.value, c.keep.value, 0,
             [&](int64_t row) { return rows.empty() || selected[row / side]; });
    OK(TYPED(T, bsrxmv)(c.handle, c.dir, none, rows.size(), host.mb, host.nb, host.nnzb, c.alpha, c.descr, values, mask,
                        start, end, columns, side, x.as<T>(), c.beta, y.as<T>()));
    CHECK(y.is_as_expected());
}

template <class T> void ell_products() {
    Call<T> c;
    const Dense a = random_matrix(between(1, 90), between(1, 70), 15, is_complex<T>);
    const auto trans = any_operation();
    const Dense applied = a.apply(trans);
    const Ell<T> host(a, c.base);
    const Array<int> columns(host.columns);
    const Array<T> values(host.values);
    Column x(applied.cols, c.type), y(applied.rows, c.type), z(applied.rows, c.type);
    c.compare(y, applied * x.matrix(), [&] {
        OK(TYPED(T, ellmv)(c.handle, trans, a.rows, a.cols, c.alpha, c.descr, values, columns, host.width, x.as<T>(),
                           c.beta, y.as<T>()));
    });

    const Sparse<T> csr(a, c.base);
    Owned<rocsparse_hyb_mat, rocsparse_destroy_hyb_mat> hyb;
    OK(rocsparse_create_hyb_mat(hyb.out()));
    OK(TYPED(T, csr2hyb)(c.handle, a.rows, a.cols, c.descr, csr.values, csr.offsets, csr.columns, hyb, 0,
                         any_of({rocsparse_hyb_partition_auto, rocsparse_hyb_partition_user})));
    c.compare(z, applied * x.matrix(),
              [&] { OK(TYPED(T, hybmv)(c.handle, trans, c.alpha, c.descr, hyb, x.as<T>(), c.beta, z.as<T>())); });
}

template <class T> void dense_products(int m, int n, int k) {
    Call<T> c;
    const Operand a(m, k, c.type, by_columns);
    const Dense b = random_matrix(n, k, 30, is_complex<T>), x = random_matrix(1, k, 50, is_complex<T>);
    const Sparse<T> csr(b, c.base), vector(x, c.base);
    Operand out(m, n, c.type, by_columns), y(m, 1, c.type, by_columns);
    c.compare(out, a.matrix() * b.apply(transpose), [&] {
        OK(TYPED(T, gemmi)(c.handle, none, transpose, m, n, k, csr.nnz, c.alpha, a.as<T>(), a.ld, c.descr, csr.values,
                           csr.offsets, csr.columns, c.beta, out.as<T>(), out.ld));
    });
    size_t size = 1;
    OK(TYPED(T, gemvi_buffer_size)(c.handle, none, m, k, vector.nnz, &size));
    CHECK(size == 0);
    c.compare(y, a.matrix() * x.apply(transpose), [&] {
        OK(TYPED(T, gemvi)(c.handle, none, m, k, c.alpha, a.as<T>(), a.ld, vector.nnz, vector.values, vector.columns,
                           c.beta, y.as<T>(), c.base, nullptr));
    });
}

c32 fused(c32 p, c32 q, c32 r) {
    return {std::fma(-p.y, q.y, std::fma(p.x, q.x, r.x)), std::fma(p.x, q.y, std::fma(p.y, q.x, r.y))};
}

// A block of 2 by 2 ones, with valid arguments for a test to spoil.
struct Small : Call<float> {
    const Array<int> offsets{0, 1}, columns{0};
    const Array<float> values{1, 1, 1, 1}, x{1, 2}, y{5, 5};
    const float one = 1;

    explicit Small(Release release = Release::rocm7) : Call(release) {
        OK(rocsparse_set_mat_index_base(descr, rocsparse_index_base_zero));
        OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_host));
    }
    rocsparse_status gebsrmv(int nb, int width, const float* input, rocsparse_operation trans = none) {
        return rocsparse_sgebsrmv(handle, dir, trans, 1, nb, 1, &one, descr, values, offsets, columns, 2, width, input,
                                  &one, y);
    }
};

} // namespace

TEST(blocks_of_every_small_shape) {
    for (int height = 1; height <= 9; height += on_gpu() ? 4 : 1)
        for (int width : {height, height, int(between(1, 20)), 1}) EACH_TYPE(bsr_products, height, width);
    EACH_TYPE(bsr_products, 37, 2);
}

TEST(masked_rows) {
    for (int round = 0; round < (on_gpu() ? 4 : 24); round++) EACH_TYPE(masked_product, 2 + round % 8);
}

TEST(ell_and_hybrid) {
    for (int round = 0; round < (on_gpu() ? 4 : 20); round++) EACH_TYPE(ell_products);
}

TEST(dense_times_sparse) {
    for (int round = 0; round < (on_gpu() ? 4 : 16); round++) {
        const int m = any_size(on_gpu() ? 40 : round % 2 ? 700 : 16), n = any_size(25), k = any_size(60);
        EACH_TYPE(dense_products, m, n, k);
    }
    // Columns from beyond the caches are read in long runs.
    if (!on_gpu())
        dense_products<double>(between(4200, 5000), 1, 330), dense_products<c32>(between(900, 999), 1, 1500),
            dense_products<c64>(29, 1, 24000);
}

TEST(gemmi_rounds_as_one_fused_chain_in_stored_order) {
    Small s;
    const auto draw = [](size_t count) {
        std::vector<c32> values(count);
        for (c32& value : values) value = {between(-9999, 9999) / 777.f, between(-9999, 9999) / 777.f};
        return values;
    };
    for (int m : {1, 5, 75}) {
        const int k = 90, nnz = 200;
        const auto a = draw(m * k), b = draw(nnz), scalars = draw(2);
        auto expected = draw(m);
        std::vector<int> columns(nnz);
        for (int& column : columns) column = between(0, k - 1);
        const Array<c32> out(expected);
        for (int i = 0; i < m; i++) {
            c32 sum{}, alpha = scalars[0];
            for (int at = 0; at < nnz; at++) sum = fused(a[columns[at] * m + i], b[at], sum);
            const c32 scaled{std::fma(alpha.x, sum.x, -alpha.y * sum.y), std::fma(alpha.y, sum.x, alpha.x * sum.y)};
            expected[i] = fused(scalars[1], expected[i], scaled);
        }
        const Array<c32> dense(a), values(b);
        const Array<int> offsets{0, nnz}, indices(columns);
        OK(rocsparse_cgemmi(s.handle, none, transpose, m, 1, k, nnz, &scalars[0], dense, m, s.descr, values, offsets,
                            indices, &scalars[1], out, m));
        CHECK(out.holds(expected));

        const auto real = [](std::vector<c32> all) {
            std::vector<float> parts;
            for (c32 value : all) parts.push_back(value.x);
            return parts;
        };
        std::vector<float> sums(m);
        for (int i = 0; i < m; i++)
            for (int at = 0; at < nnz; at++) sums[i] = std::fma(a[columns[at] * m + i].x, b[at].x, sums[i]);
        const Array<float> real_dense(real(a)), real_values(real(b)), real_out(std::vector<float>(m, 0));
        OK(rocsparse_sgemmi(s.handle, none, transpose, m, 1, k, nnz, &s.one, real_dense, m, s.descr, real_values,
                            offsets, indices, &s.one, real_out, m));
        CHECK(real_out.holds(sums));
    }
}

TEST(rocm5_bsrmv_has_no_info) {
    Small s(Release::rocm5);
    using Bsrmv = rocsparse_status(rocsparse_handle, rocsparse_direction, rocsparse_operation, int, int, int,
                                   const float*, rocsparse_mat_descr, const float*, const int*, const int*, int,
                                   const float*, const float*, float*);
    const auto bsrmv = reinterpret_cast<Bsrmv*>(symbol("librocsparse.so.0", "rocsparse_sbsrmv"));
    OK(bsrmv(s.handle, s.dir, none, 1, 1, 1, &s.one, s.descr, s.values, s.offsets, s.columns, 2, s.x, &s.one, s.y));
    CHECK(s.y.holds({8, 8}));
    OK(s.gebsrmv(1, 0, nullptr));
}

TEST(refusals_name_the_argument_and_lose_nothing) {
    Small s;
    CHECK_STATUS(invalid_size, s.gebsrmv(-1, 2, s.x));
    CHECK(error_mentions("nb = -1"));
    CHECK_STATUS(invalid_size, s.gebsrmv(1, 0, s.x));
    CHECK(error_mentions("col_block_dim = 0"));
    CHECK_STATUS(invalid_pointer, s.gebsrmv(1, 2, nullptr));
    CHECK(error_mentions("x is null"));
    CHECK_STATUS(not_implemented, s.gebsrmv(1, 2, s.x, transpose));
    CHECK_STATUS(invalid_size, rocsparse_sbsrmm(s.handle, s.dir, none, none, 1, 1, 1, 1, &s.one, s.descr, s.values,
                                                s.offsets, s.columns, 2, s.x, 1, &s.one, s.y, 2));
    CHECK(error_mentions("ldb = 1"));

    Owned<rocsparse_hyb_mat, rocsparse_destroy_hyb_mat> hyb;
    OK(rocsparse_create_hyb_mat(hyb.out()));
    const Array<double> wide{1};
    OK(rocsparse_dcsr2hyb(s.handle, 1, 1, s.descr, wide, s.offsets, s.columns, hyb, 0, rocsparse_hyb_partition_auto));
    CHECK_STATUS(invalid_value, rocsparse_shybmv(s.handle, none, &s.one, s.descr, hyb, s.x, &s.one, s.y));
    CHECK(error_mentions("F64") && s.y.holds({5, 5}));
}

TEST(a_graph_outlasts_its_hybrid_matrix) {
    Small s;
    const int n = 1 << (on_gpu() ? 8 : 16);
    // A diagonal for the ELL part, and the rest of a full first row for the COO part.
    std::vector<int> offsets{0}, columns;
    for (int i = 0; i < n; i++) offsets.push_back(n + i), columns.push_back(i);
    for (int i = 1; i < n; i++) columns.push_back(i);
    const Array<int> starts(offsets), places(columns);
    const Array<float> ones(2 * n, 1), twos(2 * n, 2), y(n);
    rocsparse_hyb_mat hyb;
    OK(rocsparse_create_hyb_mat(&hyb));
    const auto fill = [&](const float* values) {
        OK(rocsparse_scsr2hyb(s.handle, n, n, s.descr, values, starts, places, hyb, 1, rocsparse_hyb_partition_user));
    };
    fill(ones);
    const Graph graph(s.handle, [&] { OK(rocsparse_shybmv(s.handle, none, &s.one, s.descr, hyb, ones, &s.one, y)); });
    fill(twos), fill(twos);
    graph.launch();
    OK(rocsparse_destroy_hyb_mat(hyb));
    graph.launch();
    std::vector<float> expected(n, 2);
    expected[0] = 2 * n;
    CHECK(y.holds(expected));
}
