// The triangular solves, the incomplete factorisations and the Poisson example, beside MKL. Times are per stored entry
// of the whole matrix, and per column.
#include "support/drawn.hpp"
#include "support/triangular.hpp"

#define main poisson_main
#include "../examples/poisson.c"
#undef main

#include <utility>

using namespace bench;

namespace {

// The leading square block, with a diagonal that dominates, so that every solve and factorisation is well posed.
Matrix solvable(const Matrix& a) {
    const int n = std::min(a.rows, a.cols);
    Matrix result{a.name, n, n, {0}, {}, {}, {}};
    result.columns.reserve(a.columns.size() + n), result.values.reserve(a.columns.size() + n);
    for (int row = 0; row < n; row++) {
        double sum = 1;
        const auto copy = [&](int low, int high) {
            for (int k = a.offsets[row]; k < a.offsets[row + 1]; k++) {
                if (a.columns[k] < low || a.columns[k] >= high) continue;
                result.columns.push_back(a.columns[k]), result.values.push_back(a.values[k]);
                sum += std::abs(a.values[k].real()) + std::abs(a.values[k].imag());
            }
        };
        copy(0, row);
        const size_t diagonal = result.values.size();
        result.columns.push_back(row), result.values.push_back(0);
        copy(row + 1, n);
        result.values[diagonal] = sum;
        result.offsets.push_back(int(result.columns.size()));
    }
    return result;
}

template <class T> bool agree(const Array<T>& ours, const Array<T>& theirs) {
    const double tolerance = sizeof(std::abs(T())) == 4 ? 1e-3 : 1e-9;
    double largest = 0;
    for (T value : theirs) largest = std::max<double>(largest, std::norm(value));
    const auto close = [&](T a, T b) { return std::norm(a - b) <= tolerance * tolerance * largest; };
    return largest > 0 && std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), close);
}

// The same solve on descriptors. Its first call analyses.
template <class T> struct Generic {
    Calls<T>& calls;
    Array<int> rows;
    Array<int64_t> offsets, columns;
    rocsparse_spmat_descr matrix;
    rocsparse_dnvec_descr vectors[2];
    rocsparse_dnmat_descr blocks[2];

    Generic(Calls<T>& calls, Array<T>& x, Array<T>& y) : calls(calls) {
        Csr<T>& a = calls.a;
        const Case& how = calls.how;
        const auto base = rocsparse_index_base_zero;
        const auto narrow = rocsparse_indextype_i32, wide = rocsparse_indextype_i64;
        if (how.call == Case::coo) {
            for (int row = 0; row < a.rows; row++) rows.resize(a.offsets[row + 1], row);
            ok(rocsparse_create_coo_descr(&matrix, a.rows, a.rows, a.nnz, rows.data(), a.columns.data(),
                                          a.values.data(), narrow, base, data_type<T>));
        } else if (how.call == Case::wide_csr) {
            offsets.assign(a.offsets.begin(), a.offsets.end()), columns.assign(a.columns.begin(), a.columns.end());
            ok(rocsparse_create_csr_descr(&matrix, a.rows, a.rows, a.nnz, offsets.data(), columns.data(),
                                          a.values.data(), wide, wide, base, data_type<T>));
        } else {
            ok(rocsparse_create_csr_descr(&matrix, a.rows, a.rows, a.nnz, a.offsets.data(), a.columns.data(),
                                          a.values.data(), narrow, narrow, base, data_type<T>));
        }
        const auto fill = rocsparse_fill_mode(how.upper);
        ok(rocsparse_spmat_set_attribute(matrix, rocsparse_spmat_fill_mode, &fill, sizeof fill));
        for (int i : {0, 1}) {
            T* const values = (i ? y : x).data();
            ok(rocsparse_create_dnvec_descr(&vectors[i], a.rows, values, data_type<T>));
            ok(rocsparse_create_dnmat_descr(&blocks[i], a.rows, how.columns, how.by_rows ? how.columns : a.rows, values,
                                            data_type<T>, how.by_rows ? rocsparse_order_row : rocsparse_order_column));
        }
    }
    Generic(const Generic&) = delete;
    ~Generic() {
        rocsparse_destroy_spmat_descr(matrix);
        for (int i : {0, 1}) rocsparse_destroy_dnvec_descr(vectors[i]), rocsparse_destroy_dnmat_descr(blocks[i]);
    }

    void solve() {
        const Case& how = calls.how;
        ok(how.columns == 1
               ? rocsparse_spsv(calls.handle, how.operation, &calls.one, matrix, vectors[0], vectors[1], data_type<T>,
                                rocsparse_spsv_alg_default, rocsparse_spsv_stage_compute, nullptr, calls.buffer.data())
               : rocsparse_spsm(calls.handle, how.operation, rocsparse_operation_none, &calls.one, matrix, blocks[0],
                                blocks[1], data_type<T>, rocsparse_spsm_alg_default, rocsparse_spsm_stage_compute,
                                nullptr, calls.buffer.data()));
    }
};

template <class T> Array<T> right_hand_side(size_t count) {
    Array<T> x(count);
    for (size_t i = 0; i < count; i++) x[i] = 1 + i % 7;
    return x;
}

// MKL gets 32-bit CSR whatever we get.
template <class T> void time_solve(Input& input, const Case& how) {
    const std::string group = how.name + ", " + type_name<T>;
    if (!wanted(group, input.name) || size_t(input.matrix().rows) * how.columns > 2e7) return;
    Csr<T> a(input.matrix());
    Array<T> x = right_hand_side<T>(size_t(a.rows) * how.columns), y = x, expected = x;
    Calls<T> calls(a, how);
    Generic<T> generic(calls, x, y);
    MklMatrix plain(a), optimised(a);
    const auto operation =
        sparse_operation_t(SPARSE_OPERATION_NON_TRANSPOSE + how.operation - rocsparse_operation_none);
    const auto layout = how.by_rows ? SPARSE_LAYOUT_ROW_MAJOR : SPARSE_LAYOUT_COLUMN_MAJOR;
    const matrix_descr side = triangle(how.upper, false);
    const int n = how.columns, ld = how.by_rows ? n : a.rows;
    const auto mkl = [&](sparse_matrix_t matrix, Array<T>& y) {
        ok(n == 1 ? MKL(T, trsv)(operation, 1, matrix, side, x.data(), y.data())
                  : MKL(T, trsm)(operation, 1, matrix, side, layout, x.data(), n, ld, y.data(), ld));
    };
    // MKL may decline a hint.
    if (n == 1) mkl_sparse_set_sv_hint(optimised, operation, side, 1'000'000);
    else mkl_sparse_set_sm_hint(optimised, operation, side, layout, n, 1'000'000);
    ok(mkl_sparse_optimize(optimised));
    Contender us("anysparse", [&] { generic.solve(); });
    if (how.call == Case::typed && n == 1) {
        calls.analyse_solve();
        us = {us.name, [&] { calls.solve(x, y); }};
    } else if (how.call == Case::typed) {
        calls.csrsm(OURS(T, csrsm_analysis), y, calls.force, calls.policy);
        us = {us.name, [&] { y = x; }, [&] { calls.csrsm(OURS(T, csrsm_solve), y, calls.policy); }};
    }
    us.time(1), mkl(plain, expected);
    require(agree(y, expected), group + ": " + input.name);
    compare(group, input.name, double(a.nnz) * n,
            {us, {"MKL", [&] { mkl(plain, y); }}, {"MKL optimised", [&] { mkl(optimised, y); }}});
}

void time_solves(Input& input) {
    const auto none = rocsparse_operation_none, transposed = rocsparse_operation_transpose;
    time_solve<double>(input, {"csrsv, lower"});
    time_solve<double>(input, {"csrsv, upper", true});
    time_solve<double>(input, {"csrsv, transposed", false, transposed});
    time_solve<float>(input, {"csrsv, lower"});
    time_solve<c64>(input, {"csrsv, lower"});
    time_solve<c32>(input, {"spsv, COO, conjugated upper", true, rocsparse_operation_conjugate_transpose, Case::coo});
    time_solve<double>(input, {"spsv, 64-bit indices", false, none, Case::wide_csr});
    time_solve<double>(input, {"csrsm, 6 columns", false, none, Case::typed, 6});
    time_solve<c64>(input, {"csrsm, upper, 3 by rows", true, none, Case::typed, 3, true});
    time_solve<double>(input, {"spsm, transposed, 12 by rows", false, transposed, Case::csr, 12, true});
    time_solve<float>(input, {"spsm, 40 by rows", false, none, Case::csr, 40, true});
}

void time_analysis(Input& input) {
    const std::string group = "Analysis for the lower solve";
    if (!wanted(group, input.name)) return;
    Csr<double> a(input.matrix());
    Calls<double> calls(a);
    const auto optimise = [&] {
        MklMatrix matrix(a);
        ok(mkl_sparse_set_sv_hint(matrix, SPARSE_OPERATION_NON_TRANSPOSE, triangle(false, false), 1'000'000));
        ok(mkl_sparse_optimize(matrix));
    };
    compare(group, input.name, a.nnz, {{"anysparse", [&] { calls.analyse_solve(); }}, {"MKL optimised", optimise}});
}

// It counts from 1, and writes the factors beside the matrix.
void mkl_ilu(int rows, const double* values, const int* offsets, const int* columns, double* factors) {
    int integers[128] = {}, status;
    double reals[128] = {};
    dcsrilu0(&rows, values, offsets, columns, factors, integers, reals, &status);
    require(status == 0, "MKL's ILU0");
}

Array<int> from_one(Array<int> indices) {
    for (int& index : indices) index++;
    return indices;
}

// MKL has only ILU0, and only in f64, so the other types are held against that. The values here are real.
template <class T> void time_factors(Input& input, bool cholesky, bool from_scratch = false) {
    const std::string group =
        std::string(cholesky ? "IC0" : "ILU0") + (from_scratch ? " with its copy and analysis, " : ", ") + type_name<T>;
    if (!wanted(group, input.name)) return;
    Csr<double> real(input.matrix());
    Csr<T> a(input.matrix());
    a.values.assign(real.values.begin(), real.values.end());
    const Array<int> offsets = from_one(a.offsets), columns = from_one(a.columns);
    Array<double> expected(a.nnz), dense(a.rows);
    Array<int> diagonals(a.rows);
    Array<T> factors = a.values;
    Calls<T> calls(a);
    const Contender mkl("MKL in f64",
                        [&] { mkl_ilu(a.rows, real.values.data(), offsets.data(), columns.data(), expected.data()); });
    const Contender loop(
        "plain loop", [&] { expected = real.values; }, [&] { plain_cholesky(real, expected, dense, diagonals); });
    const Contender in_place("anysparse", [&] { factors = a.values; }, [&] { calls.factorise(factors, cholesky); });
    const Contender whole("anysparse", [&] { factors = a.values, calls.analyse_factors(), calls.factorise(factors); });
    calls.analyse_factors(cholesky), in_place.time(1), (cholesky ? loop : mkl).time(1);
    require(agree(factors, Array<T>(expected.begin(), expected.end())), group + ": " + input.name);
    compare(group, input.name, a.nnz, {from_scratch ? whole : in_place, cholesky ? loop : mkl});
}

// The example's steps in MKL, with its dense BLAS for the vectors. The triplets count from 1.
int solve_with_mkl(const System& system, int* rows, int* columns, bool optimise) {
    int n = system.n, *offsets, *ends, *indices;
    double* values;
    sparse_index_base_t base = SPARSE_INDEX_BASE_ONE;
    const auto none = SPARSE_OPERATION_NON_TRANSPOSE;
    const matrix_descr general{SPARSE_MATRIX_TYPE_GENERAL, {}, {}}, lower = triangle(0, 1), upper = triangle(1, 0);
    MklMatrix triplets, a, lu;
    ok(mkl_sparse_d_create_coo(triplets.out(), base, n, n, system.nnz, rows, columns, system.values));
    ok(mkl_sparse_convert_csr(triplets, none, a.out())), ok(mkl_sparse_order(a));
    ok(mkl_sparse_d_export_csr(a, &base, &n, &n, &offsets, &ends, &indices, &values));
    Array<double> factors(system.nnz), r(system.b, system.b + n), p(n), q(n), z(n);
    mkl_ilu(n, values, offsets, indices, factors.data());
    ok(mkl_sparse_d_create_csr(lu.out(), base, n, n, offsets, ends, indices, factors.data()));
    if (optimise) {
        ok(mkl_sparse_set_mv_hint(a, none, general, MOST_ITERATIONS)), ok(mkl_sparse_optimize(a));
        for (matrix_descr side : {lower, upper}) ok(mkl_sparse_set_sv_hint(lu, none, side, MOST_ITERATIONS));
        ok(mkl_sparse_optimize(lu));
    }
    const auto dot = [&](Array<double>& x, Array<double>& y) { return cblas_ddot(n, x.data(), 1, y.data(), 1); };
    const double goal = TOLERANCE * TOLERANCE * dot(r, r);
    int iterations = 0;
    for (double rho = 0; iterations < MOST_ITERATIONS && dot(r, r) > goal; iterations++) {
        ok(mkl_sparse_d_trsv(none, 1, lu, lower, r.data(), q.data()));
        ok(mkl_sparse_d_trsv(none, 1, lu, upper, q.data(), z.data()));
        const double previous = std::exchange(rho, dot(r, z));
        if (iterations > 0) cblas_daxpy(n, rho / previous, p.data(), 1, z.data(), 1);
        p.swap(z);
        ok(mkl_sparse_d_mv(none, 1, a, general, p.data(), 0, q.data()));
        const double step = rho / dot(p, q);
        cblas_daxpy(n, step, p.data(), 1, system.x, 1), cblas_daxpy(n, -step, q.data(), 1, r.data(), 1);
    }
    return iterations;
}

void time_example(int side) {
    const std::string group = "The Poisson example", row = std::to_string(side) + " points a side";
    if (!wanted(group, row)) return;
    System host = assemble(side), device = upload(host);
    Array<int> rows = from_one({host.rows, host.rows + host.nnz}),
               columns = from_one({host.columns, host.columns + host.nnz});
    const auto reset = [&] {
        std::copy_n(host.rows, host.nnz, device.rows), std::copy_n(host.columns, host.nnz, device.columns);
        std::fill_n(device.x, host.n, 0);
    };
    const std::vector<Contender> all = {
        {"anysparse", reset, [&] { solve(&device, nullptr); }},
        {"MKL", reset, [&] { solve_with_mkl(device, rows.data(), columns.data(), false); }},
        {"MKL optimised", reset, [&] { solve_with_mkl(device, rows.data(), columns.data(), true); }}};
    for (const Contender& contender : all) {
        contender.time(1), std::copy_n(device.x, host.n, host.x);
        require(true_residual(&host) < 2 * TOLERANCE, group + " with " + contender.name);
    }
    compare(group, row, host.nnz, all);
    free_both(&host, &device);
}

} // namespace

int main() {
    // The comparison is between CPUs, so hipMalloc must give host memory.
    setenv("ANYSPARSE_DEVICE", "cpu", 1);
    std::vector<Input> all = inputs();
    for (const Input& drawn : drawn_inputs()) all.push_back(drawn);
    for (Input source : all) {
        Input input(source.name, [source] { return solvable(Input(source).matrix()); });
        time_solves(input), time_analysis(input);
        // The work of factorising a graph with hubs grows much faster than its entries.
        if (input.name.rfind("R-MAT", 0) == 0) input = Input("R-MAT 14", [] { return rmat(14); });
        time_factors<double>(input, false), time_factors<double>(input, false, true);
        time_factors<float>(input, false), time_factors<c64>(input, false), time_factors<double>(input, true);
    }
    for (int side : {32, 64, 96}) time_example(side);
}
