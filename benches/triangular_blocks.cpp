// The block solves beside MKL, and the block factorisations and iterative routines beside plain loops. Times are per
// stored value of the whole matrix.
#include "support/drawn.hpp"
#include "support/mkl.hpp"

using namespace bench;

namespace {

constexpr auto none = rocsparse_operation_none;
constexpr auto force = rocsparse_analysis_policy_force;
constexpr auto policy = rocsparse_solve_policy_auto;
constexpr auto by_rows = rocsparse_direction_row;
const double one = 1;

// A matrix whose entries have grown into blocks, stored by rows, under a diagonal that still dominates.
struct System {
    int mb, nnzb, dim;
    Array<int> offsets, columns, diagonals;
    Array<double> values;
    rocsparse_handle handle;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;

    System(const Matrix& a, int dim)
        : mb(a.rows), nnzb(int(a.columns.size())), dim(dim), offsets(a.offsets.begin(), a.offsets.end()),
          columns(a.columns.begin(), a.columns.end()) {
        for (int row = 0; row < mb; row++) {
            for (int k = offsets[row]; k < offsets[row + 1]; k++) {
                if (columns[k] == row) diagonals.push_back(k);
                for (int i = 0; i < dim; i++)
                    for (int j = 0; j < dim; j++)
                        values.push_back(columns[k] == row && i == j ? dim * a.values[k].real()
                                                                     : -1.0 / (1 + (i + j) % 3));
            }
        }
        ok(rocsparse_create_handle(&handle)), ok(rocsparse_create_mat_descr(&descr));
        ok(rocsparse_create_mat_info(&info));
    }
    System(const System&) = delete;
    ~System() {
        rocsparse_destroy_mat_info(info), rocsparse_destroy_mat_descr(descr), rocsparse_destroy_handle(handle);
    }
};

#define BSR(a, values) a.descr, values.data(), a.offsets.data(), a.columns.data(), a.dim, a.info
#define CSR(a) a.descr, a.values.data(), a.offsets.data(), a.columns.data(), a.info

void require_same(const Array<double>& ours, const Array<double>& theirs, const std::string& what) {
    const auto close = [](double a, double b) { return std::abs(a - b) <= 1e-9 * (1 + std::abs(b)); };
    require(std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), close), what);
}

Array<double> right_hand_sides(size_t count) {
    Array<double> x(count);
    for (size_t i = 0; i < count; i++) x[i] = double(1 + i % 7);
    return x;
}

void time_solve(const std::string& group, const std::string& row, System& a, int nrhs) {
    const int m = a.mb * a.dim;
    const Array<double> x = right_hand_sides(size_t(m) * nrhs);
    Array<double> y(x.size()), expected(x.size());
    size_t bytes;
    ok(rocsparse_dbsrsv_buffer_size(a.handle, by_rows, none, a.mb, a.nnzb, BSR(a, a.values), &bytes));
    Array<char> buffer(bytes);
    ok(rocsparse_dbsrsv_analysis(a.handle, by_rows, none, a.mb, a.nnzb, BSR(a, a.values), force, policy,
                                 buffer.data()));
    ok(rocsparse_dbsrsm_analysis(a.handle, by_rows, none, rocsparse_operation_transpose, a.mb, nrhs, a.nnzb,
                                 BSR(a, a.values), rocsparse_analysis_policy_reuse, policy, buffer.data()));
    // MKL takes zero-based blocks only with dense matrices in row-major order.
    const auto ours = [&] {
        ok(nrhs == 1
               ? rocsparse_dbsrsv_solve(a.handle, by_rows, none, a.mb, a.nnzb, &one, BSR(a, a.values), x.data(),
                                        y.data(), policy, buffer.data())
               : rocsparse_dbsrsm_solve(a.handle, by_rows, none, rocsparse_operation_transpose, a.mb, nrhs, a.nnzb,
                                        &one, BSR(a, a.values), x.data(), nrhs, y.data(), nrhs, policy, buffer.data()));
    };
    const matrix_descr lower{SPARSE_MATRIX_TYPE_TRIANGULAR, SPARSE_FILL_MODE_LOWER, SPARSE_DIAG_NON_UNIT};
    const auto op = SPARSE_OPERATION_NON_TRANSPOSE;
    const auto order = SPARSE_LAYOUT_ROW_MAJOR;
    MklMatrix plain, optimised;
    for (MklMatrix* matrix : {&plain, &optimised})
        ok(mkl_sparse_d_create_bsr(matrix->out(), SPARSE_INDEX_BASE_ZERO, order, a.mb, a.mb, a.dim, a.offsets.data(),
                                   a.offsets.data() + 1, a.columns.data(), a.values.data()));
    // MKL may decline a hint.
    if (nrhs == 1) mkl_sparse_set_sv_hint(optimised, op, lower, 1'000'000);
    else mkl_sparse_set_sm_hint(optimised, op, lower, order, nrhs, 1'000'000);
    ok(mkl_sparse_optimize(optimised));
    const auto mkl = [&](sparse_matrix_t matrix, Array<double>& y) {
        ok(nrhs == 1 ? mkl_sparse_d_trsv(op, 1, matrix, lower, x.data(), y.data())
                     : mkl_sparse_d_trsm(op, 1, matrix, lower, order, x.data(), nrhs, nrhs, y.data(), nrhs));
    };
    ours(), mkl(plain, expected);
    require_same(y, expected, group + ": " + row);
    compare(group, row, double(a.values.size()),
            {{"anysparse", ours}, {"MKL", [&] { mkl(plain, y); }}, {"MKL optimised", [&] { mkl(optimised, y); }}});
}

// Row by row, with a table of where each column is in the current block row.
void plain_factors(const System& a, bool cholesky, double* values, Array<int>& places) {
    const int d = a.dim;
    const auto block = [&](int k) { return values + size_t(k) * d * d; };
    for (int row = 0; row < a.mb; row++) {
        for (int k = a.offsets[row]; k < a.offsets[row + 1]; k++) places[a.columns[k]] = k;
        for (int k = a.offsets[row]; k <= a.diagonals[row]; k++) {
            const int column = a.columns[k], pivot = a.diagonals[column];
            double *l = block(k), *p = block(pivot);
            for (int q = a.offsets[column]; cholesky && q < pivot; q++)
                if (const int at = places[a.columns[q]]; at >= 0)
                    for (int i = 0; i < d; i++)
                        for (int j = 0; j < (k == pivot ? i + 1 : d); j++)
                            for (int c = 0; c < d; c++) l[i * d + j] -= block(at)[i * d + c] * block(q)[j * d + c];
            for (int c = 0; c < d; c++) {
                if (cholesky && k == pivot) p[c * d + c] = std::sqrt(p[c * d + c]);
                for (int i = k == pivot ? c + 1 : 0; i < d; i++) {
                    const double factor = l[i * d + c] /= p[c * d + c];
                    for (int j = c + 1; j < (cholesky && k == pivot ? i + 1 : d); j++)
                        l[i * d + j] -= factor * (cholesky ? p[j * d + c] : p[c * d + j]);
                }
            }
            for (int q = pivot + 1; !cholesky && q < a.offsets[column + 1]; q++)
                if (const int at = places[a.columns[q]]; at >= 0)
                    for (int i = 0; i < d; i++)
                        for (int c = 0; c < (k == pivot ? i : d); c++)
                            for (int j = 0; j < d; j++) block(at)[i * d + j] -= l[i * d + c] * block(q)[c * d + j];
        }
        for (int k = a.offsets[row]; k < a.offsets[row + 1]; k++) places[a.columns[k]] = -1;
    }
}

void time_factors(const std::string& group, const std::string& row, System& a, bool cholesky) {
    Array<double> values = a.values, expected = a.values;
    Array<int> places(a.mb, -1);
    size_t bytes;
    ok((cholesky ? rocsparse_dbsric0_buffer_size : rocsparse_dbsrilu0_buffer_size)(a.handle, by_rows, a.mb, a.nnzb,
                                                                                   BSR(a, values), &bytes));
    Array<char> buffer(bytes);
    ok((cholesky ? rocsparse_dbsric0_analysis : rocsparse_dbsrilu0_analysis)(
        a.handle, by_rows, a.mb, a.nnzb, BSR(a, values), force, policy, buffer.data()));
    const auto ours = [&] {
        ok((cholesky ? rocsparse_dbsric0 : rocsparse_dbsrilu0)(a.handle, by_rows, a.mb, a.nnzb, BSR(a, values), policy,
                                                               buffer.data()));
    };
    const auto reset = [&] { values = a.values; };
    ours(), plain_factors(a, cholesky, expected.data(), places);
    require_same(values, expected, group + ": " + row);
    compare(group, row, double(values.size()),
            {{"anysparse", reset, ours},
             {"plain loop", reset, [&] { plain_factors(a, cholesky, values.data(), places); }}});
}

void time_jacobi(const std::string& group, const std::string& row, System& a) {
    constexpr int sweeps = 10;
    const Array<double> x = right_hand_sides(a.mb);
    Array<double> y(a.mb), next(a.mb), history(sweeps);
    size_t bytes;
    ok(rocsparse_dcsritsv_buffer_size(a.handle, none, a.mb, a.nnzb, CSR(a), &bytes));
    Array<char> buffer(bytes);
    ok(rocsparse_dcsritsv_analysis(a.handle, none, a.mb, a.nnzb, CSR(a), force, policy, buffer.data()));
    const auto ours = [&] {
        int iterations = sweeps;
        ok(rocsparse_dcsritsv_solve(a.handle, &iterations, nullptr, history.data(), none, a.mb, a.nnzb, &one, CSR(a),
                                    x.data(), y.data(), policy, buffer.data()));
    };
    const auto plain = [&] {
        for (double& norm : history) {
            double largest = 0;
#pragma omp parallel for reduction(max : largest) if (a.nnzb > 2000)
            for (int i = 0; i < a.mb; i++) {
                double sum = x[i];
                for (int k = a.offsets[i]; k <= a.diagonals[i]; k++) sum -= a.values[k] * y[a.columns[k]];
                next[i] = y[i] + sum / a.values[a.diagonals[i]], largest = std::max(largest, std::abs(sum));
            }
            norm = largest, y.swap(next);
        }
    };
    const auto reset = [&] { std::fill(y.begin(), y.end(), 0); };
    plain();
    const Array<double> expected = y, norms = history;
    reset(), ours();
    require_same(y, expected, group + ": " + row), require_same(history, norms, group + ": " + row);
    compare(group, row, a.nnzb, {{"anysparse", reset, ours}, {"OpenMP loop", reset, plain}});
}

// The default algorithm from a zero start, until it has converged.
void time_iterative_ilu(const std::string& group, const std::string& row, System& a) {
    const auto alg = rocsparse_itilu0_alg_default;
    const auto base = rocsparse_index_base_zero;
    const int options = rocsparse_itilu0_option_stopping_criteria | rocsparse_itilu0_option_compute_nrm_residual;
    Array<double> factors(a.nnzb), expected = a.values;
    Array<int> places(a.mb, -1);
    size_t bytes;
    ok(rocsparse_csritilu0_buffer_size(a.handle, alg, options, 100, a.mb, a.nnzb, a.offsets.data(), a.columns.data(),
                                       base, data_type<double>, &bytes));
    Array<char> buffer(bytes);
    ok(rocsparse_csritilu0_preprocess(a.handle, alg, options, 100, a.mb, a.nnzb, a.offsets.data(), a.columns.data(),
                                      base, data_type<double>, bytes, buffer.data()));
    const auto ours = [&] {
        int iterations = 100;
        ok(rocsparse_dcsritilu0_compute(a.handle, alg, options, &iterations, 1e-14, a.mb, a.nnzb, a.offsets.data(),
                                        a.columns.data(), a.values.data(), factors.data(), base, bytes, buffer.data()));
    };
    const auto plain = [&](Array<double>& lu) {
        lu = a.values;
        for (int i = 0; i < a.mb; i++) {
            for (int k = a.offsets[i]; k < a.offsets[i + 1]; k++) places[a.columns[k]] = k;
            for (int k = a.offsets[i]; k < a.diagonals[i]; k++) {
                const int j = a.columns[k];
                const double factor = lu[k] /= lu[a.diagonals[j]];
                for (int q = a.diagonals[j] + 1; q < a.offsets[j + 1]; q++)
                    if (const int at = places[a.columns[q]]; at >= 0) lu[at] -= factor * lu[q];
            }
            for (int k = a.offsets[i]; k < a.offsets[i + 1]; k++) places[a.columns[k]] = -1;
        }
    };
    const auto reset = [&] { std::fill(factors.begin(), factors.end(), 0); };
    ours(), plain(expected);
    require_same(factors, expected, group + ": " + row);
    compare(group, row, a.nnzb, {{"anysparse", reset, ours}, {"direct loop", reset, [&] { plain(factors); }}});
}

} // namespace

int main() {
    std::vector<Input> inputs{{"7-point 10", [] { return stencil(7, 10); }},
                              {"7-point 40", [] { return stencil(7, 40); }},
                              {"27-point 20", [] { return stencil(27, 20); }},
                              {"permuted mesh 200", [] { return permuted_mesh(200); }}};
    const size_t fixed = inputs.size();
    for (const Input& drawn : drawn_inputs()) inputs.push_back(drawn);
    Draws draws(0);
    for (size_t index = 0; index < inputs.size(); index++) {
        Input input = inputs[index];
        const auto time = [&](const std::string& group, int dim, auto job, auto... more) {
            const std::string row = input.name + (dim > 1 ? ", blocks of " + std::to_string(dim) : "");
            if (!wanted(group, row) || input.matrix().columns.size() * dim * dim > 3e7) return;
            System a(input.matrix(), dim);
            job(group, row, a, more...);
        };
        // MKL's solve overruns its stack on some processors if a block is larger.
        for (int dim : index < fixed ? std::vector{2, 3, 5, 8} : std::vector{draws.between(2, 9)}) {
            time("bsrsv", dim, time_solve, 1), time("bsrsm, 8 columns", dim, time_solve, 8);
            time("bsrilu0", dim, time_factors, false), time("bsric0", dim, time_factors, true);
        }
        time("csritsv, 10 iterations", 1, time_jacobi), time("csritilu0", 1, time_iterative_ilu);
    }
}
