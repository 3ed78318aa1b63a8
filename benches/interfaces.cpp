// interfaces HIPSPARSE5 HIPSPARSE6: a routine of each family through the typed and generic calls, ROCm 5's handle, a
// graph and AMD's hipSPARSE, in f64, beside MKL.
#include "support/drawn.hpp"
#include "support/routes.hpp"

#include <utility>

using namespace bench;

namespace {

constexpr auto zero = rocsparse_index_base_zero;
constexpr auto none = rocsparse_operation_none;
constexpr auto f64 = rocsparse_datatype_f64_r;
constexpr auto i32 = rocsparse_indextype_i32;
constexpr auto force = rocsparse_analysis_policy_force;
constexpr auto policy = rocsparse_solve_policy_auto;
constexpr auto by_row = rocsparse_direction_row;
constexpr auto mkl_none = SPARSE_OPERATION_NON_TRANSPOSE;
constexpr matrix_descr general{SPARSE_MATRIX_TYPE_GENERAL, SPARSE_FILL_MODE_FULL, SPARSE_DIAG_NON_UNIT};
constexpr matrix_descr lower{SPARSE_MATRIX_TYPE_TRIANGULAR, SPARSE_FILL_MODE_LOWER, SPARSE_DIAG_NON_UNIT};
constexpr double one = 1, nothing = 0;
// hipSPARSE's enumerators. Its others here are all 0.
constexpr int hip_f64 = 1, hip_i32 = 2, hip_numeric = 1;

Array<double> dense(size_t count) {
    Array<double> values(count);
    for (size_t i = 0; i < count; i++) values[i] = double(1 + i % 7);
    return values;
}

// Descriptors and analyses are left to the end of the process.
struct Trial {
    Routes& routes;
    std::string row;
    Csr<double> a;

    const int n = a.rows, nnz = a.nnz;
    int *const ptr = a.offsets.data(), *const ind = a.columns.data();
    double* const val = a.values.data();
    const rocsparse_handle handle = routes.rocm6;
    Array<double> x = dense(n), y = Array<double>(n);
    Array<char> space{};
    size_t bytes = 0;

    void* buffer() { return space.resize(std::max({space.size(), bytes, size_t(1)})), space.data(); }

    template <class Object, class... P, class... A>
    static Object make(rocsparse_status (*create)(Object*, P...), A... a) {
        Object made;
        return ok(create(&made, a...)), made;
    }
    const rocsparse_mat_descr descr = make(rocsparse_create_mat_descr);
    const rocsparse_mat_info info = make(rocsparse_create_mat_info);
    const rocsparse_dnvec_descr dense_x = make(rocsparse_create_dnvec_descr, n, x.data(), f64),
                                dense_y = make(rocsparse_create_dnvec_descr, n, y.data(), f64);
    const rocsparse_spmat_descr matrix =
        make(rocsparse_create_csr_descr, n, n, nnz, ptr, ind, val, i32, i32, zero, f64);

    // A sparse vector with one entry in four of `whole`.
    Array<int> indices() const {
        Array<int> chosen(nnz);
        for (int i = 0; i < nnz; i++) chosen[i] = 4 * i + int(scramble(i) % 4);
        return chosen;
    }

    void gather() {
        Array<int> at = indices();
        Array<double> whole = dense(4 * size_t(nnz)), part(nnz);
        const auto from = make(rocsparse_create_dnvec_descr, 4 * nnz, whole.data(), f64);
        const auto to = make(rocsparse_create_spvec_descr, 4 * nnz, nnz, &at[0], &part[0], i32, zero, f64);
        Race race(routes, row, nnz, part);
        race.typed([&](auto h) { ok(rocsparse_dgthr(h, nnz, &whole[0], &part[0], &at[0], zero)); });
        race.add("generic call", [&] { ok(rocsparse_gather(handle, from, to)); });
        race.hipsparse(
            [&](auto& h) { return [&] { HIPSPARSE(h, Dgthr, h.handle, nnz, &whole[0], &part[0], &at[0], 0); }; });
        race.against([&] { cblas_dgthr(nnz, &whole[0], &part[0], &at[0]); });
    }

    void dot() {
        Array<int> at = indices();
        Array<double> whole = dense(4 * size_t(nnz)), sum{-1e300};
        const auto right = make(rocsparse_create_dnvec_descr, 4 * nnz, whole.data(), f64);
        const auto left = make(rocsparse_create_spvec_descr, 4 * nnz, nnz, &at[0], val, i32, zero, f64);
        ok(rocsparse_spvv(handle, none, left, right, &sum[0], f64, &bytes, nullptr));
        Race race(routes, row, nnz, sum);
        race.typed([&](auto h) { ok(rocsparse_ddoti(h, nnz, val, &at[0], &whole[0], &sum[0], zero)); });
        race.add("generic call",
                 [&, b = buffer()] { ok(rocsparse_spvv(handle, none, left, right, &sum[0], f64, &bytes, b)); });
        race.hipsparse(
            [&](auto& h) { return [&] { HIPSPARSE(h, Ddoti, h.handle, nnz, val, &at[0], &whole[0], &sum[0], 0); }; });
        race.against([&] { sum[0] = cblas_ddoti(nnz, val, &at[0], &whole[0]); });
    }

    void spmv() {
        const auto generic = [&](rocsparse_spmv_stage stage) {
            ok(rocsparse_spmv(handle, none, &one, matrix, dense_x, &nothing, dense_y, f64, rocsparse_spmv_alg_default,
                              stage, &bytes, space.data()));
        };
        generic(rocsparse_spmv_stage_buffer_size), buffer(), generic(rocsparse_spmv_stage_preprocess);
        ok(rocsparse_dcsrmv_analysis(handle, none, n, n, nnz, descr, val, ptr, ind, info));
        Race race(routes, row, nnz, y);
        race.typed([&](auto h) {
            ok(rocsparse_dcsrmv(h, none, n, n, nnz, &one, descr, val, ptr, ind, info, &x[0], &nothing, &y[0]));
        });
        race.add("generic call", [&] { generic(rocsparse_spmv_stage_compute); });
        race.hipsparse([&](auto& h) {
            void *m, *in, *out;
            const int64_t size = n, alg = h.release == 5 ? 4 : 0;
            HIPSPARSE(h, CreateCsr, &m, size, size, int64_t(nnz), ptr, ind, val, hip_i32, hip_i32, 0, hip_f64);
            HIPSPARSE(h, CreateDnVec, &in, size, &x[0], hip_f64), HIPSPARSE(h, CreateDnVec, &out, size, &y[0], hip_f64);
            HIPSPARSE(h, SpMV_bufferSize, h.handle, 0, &one, m, in, &nothing, out, hip_f64, int(alg), &bytes);
            HIPSPARSE(h, SpMV_preprocess, h.handle, 0, &one, m, in, &nothing, out, hip_f64, int(alg), buffer());
            return
                [=, &h] { HIPSPARSE(h, SpMV, h.handle, 0, &one, m, in, &nothing, out, hip_f64, int(alg), &space[0]); };
        });
        MklMatrix m(a);
        ok(mkl_sparse_set_mv_hint(m, mkl_none, general, 100000)), ok(mkl_sparse_optimize(m));
        race.against([&] { ok(mkl_sparse_d_mv(mkl_none, 1, m, general, &x[0], 0, &y[0])); });
    }

    void spmm() {
        const int width = 6;
        Array<double> b = dense(size_t(n) * width), c(b.size());
        const auto by_column = rocsparse_order_column;
        const auto in = make(rocsparse_create_dnmat_descr, n, width, n, &b[0], f64, by_column),
                   out = make(rocsparse_create_dnmat_descr, n, width, n, &c[0], f64, by_column);
        const auto generic = [&](rocsparse_spmm_stage stage) {
            ok(rocsparse_spmm(handle, none, none, &one, matrix, in, &nothing, out, f64, rocsparse_spmm_alg_default,
                              stage, &bytes, space.data()));
        };
        generic(rocsparse_spmm_stage_buffer_size), buffer(), generic(rocsparse_spmm_stage_preprocess);
        Race race(routes, row, nnz, c);
        race.typed([&](auto h) {
            ok(rocsparse_dcsrmm(h, none, none, n, width, n, nnz, &one, descr, val, ptr, ind, &b[0], n, &nothing, &c[0],
                                n));
        });
        race.add("generic call", [&] { generic(rocsparse_spmm_stage_compute); });
        race.hipsparse([&](auto& h) {
            return [&] {
                HIPSPARSE(h, Dcsrmm, h.handle, 0, n, width, n, nnz, &one, h.descr, val, ptr, ind, &b[0], n, &nothing,
                          &c[0], n);
            };
        });
        MklMatrix m(a);
        race.against([&] {
            ok(mkl_sparse_d_mm(mkl_none, 1, m, general, SPARSE_LAYOUT_COLUMN_MAJOR, &b[0], width, n, 0, &c[0], n));
        });
    }

    void block_product() {
        Array<double> blocks = dense(4 * size_t(nnz)), in = dense(2 * n), out(2 * n);
        double* v = blocks.data();
        Race race(routes, row, 4 * nnz, out);
        race.typed([&](auto h) {
            ok(rocsparse_dbsrmv(h, by_row, none, n, n, nnz, &one, descr, v, ptr, ind, 2, info, &in[0], &nothing,
                                &out[0]));
        });
        race.hipsparse([&](auto& h) {
            return [&] {
                HIPSPARSE(h, Dbsrmv, h.handle, 0, 0, n, n, nnz, &one, h.descr, v, ptr, ind, 2, &in[0], &nothing,
                          &out[0]);
            };
        });
        MklMatrix m;
        ok(mkl_sparse_d_create_bsr(m.out(), SPARSE_INDEX_BASE_ZERO, SPARSE_LAYOUT_ROW_MAJOR, n, n, 2, ptr, ptr + 1, ind,
                                   v));
        race.against([&] { ok(mkl_sparse_d_mv(mkl_none, 1, m, general, &in[0], 0, &out[0])); });
    }

    void solve() {
        const auto generic = [&](rocsparse_spsv_stage stage) {
            ok(rocsparse_spsv(handle, none, &one, matrix, dense_x, dense_y, f64, rocsparse_spsv_alg_default, stage,
                              &bytes, space.data()));
        };
        ok(rocsparse_dcsrsv_buffer_size(handle, none, n, nnz, descr, val, ptr, ind, info, &bytes)), buffer();
        generic(rocsparse_spsv_stage_buffer_size), buffer(), generic(rocsparse_spsv_stage_preprocess);
        void* b = buffer();
        ok(rocsparse_dcsrsv_analysis(handle, none, n, nnz, descr, val, ptr, ind, info, force, policy, b));
        Race race(routes, row, nnz, y);
        race.typed([&](auto h) {
            ok(rocsparse_dcsrsv_solve(h, none, n, nnz, &one, descr, val, ptr, ind, info, &x[0], &y[0], policy, b));
        });
        race.add("generic call", [&] { generic(rocsparse_spsv_stage_compute); });
        race.hipsparse([&](auto& h) {
            void* kept;
            HIPSPARSE(h, CreateCsrsv2Info, &kept);
            HIPSPARSE(h, Dcsrsv2_analysis, h.handle, 0, n, nnz, h.descr, val, ptr, ind, kept, 1, b);
            return [=, &h] {
                HIPSPARSE(h, Dcsrsv2_solve, h.handle, 0, n, nnz, &one, h.descr, val, ptr, ind, kept, &x[0], &y[0], 1,
                          b);
            };
        });
        MklMatrix m(a);
        ok(mkl_sparse_set_sv_hint(m, mkl_none, lower, 100000)), ok(mkl_sparse_optimize(m));
        race.against([&] { ok(mkl_sparse_d_trsv(mkl_none, 1, m, lower, &x[0], &y[0])); });
    }

    void factorise() {
        Array<double> factors = a.values;
        ok(rocsparse_dcsrilu0_buffer_size(handle, n, nnz, descr, val, ptr, ind, info, &bytes));
        void* b = buffer();
        ok(rocsparse_dcsrilu0_analysis(handle, n, nnz, descr, val, ptr, ind, info, force, policy, b));
        Race race(routes, row, nnz, factors, true);
        race.typed([&](auto h) { ok(rocsparse_dcsrilu0(h, n, nnz, descr, &factors[0], ptr, ind, info, policy, b)); });
        race.hipsparse([&](auto& h) {
            void* kept;
            HIPSPARSE(h, CreateCsrilu02Info, &kept);
            HIPSPARSE(h, Dcsrilu02_analysis, h.handle, n, nnz, h.descr, val, ptr, ind, kept, 1, b);
            return [&, kept] { HIPSPARSE(h, Dcsrilu02, h.handle, n, nnz, h.descr, &factors[0], ptr, ind, kept, 1, b); };
        });
        Csr<double> from_one = a;
        for (Array<int>* list : {&from_one.offsets, &from_one.columns})
            for (int& index : *list) index++;
        int integers[128] = {}, status;
        double reals[128] = {};
        race.against([&] {
            dcsrilu0(&n, val, &from_one.offsets[0], &from_one.columns[0], &factors[0], integers, reals, &status);
        });
    }

    // MKL keeps its results, so only the last of their values is compared.
    static double last_value(sparse_matrix_t m) {
        sparse_index_base_t base;
        int rows, cols, *starts, *ends, *columns;
        double* values;
        ok(mkl_sparse_d_export_csr(m, &base, &rows, &cols, &starts, &ends, &columns, &values));
        return values[ends[rows - 1] - 1];
    }

    void transpose() {
        Array<double> values(nnz), last(1);
        Array<int> rows(nnz), offsets(n + 1);
        const auto numeric = rocsparse_action_numeric;
        ok(rocsparse_csr2csc_buffer_size(handle, n, n, nnz, ptr, ind, numeric, &bytes));
        Race race(routes, row, nnz, last);
        race.typed([&, b = buffer()](auto h) {
            ok(rocsparse_dcsr2csc(h, n, n, nnz, val, ptr, ind, &values[0], &rows[0], &offsets[0], numeric, zero, b));
            ok(rocsparse_dgthr(h, 1, &values.back(), &last[0], ptr, zero));
        });
        race.hipsparse([&](auto& h) {
            return [&] {
                HIPSPARSE(h, Dcsr2csc, h.handle, n, n, nnz, val, ptr, ind, &values[0], &rows[0], &offsets[0],
                          hip_numeric, 0);
                last[0] = std::exchange(values.back(), 0);
            };
        });
        MklMatrix m(a), result;
        race.against([&] {
            ok(mkl_sparse_convert_csr(m, SPARSE_OPERATION_TRANSPOSE, result.out())), last[0] = last_value(result);
        });
    }

    // A times a matrix of two diagonals. MKL's result is sorted, as ours is.
    void product() {
        Csr<double> b(from_graph(n, 2 * n, [&](int i, auto add) { add((i + 1) % n); }));
        int *bp = &b.offsets[0], *bi = &b.columns[0], count;
        Array<double> values(2 * size_t(nnz)), last(1);
        Array<int> columns(values.size()), offsets(n + 1);
        int *cp = &offsets[0], *ci = &columns[0];
        Race race(routes, row, nnz, last);
        const auto typed = [&](auto h) {
            ok(rocsparse_dcsrgemm_buffer_size(h, none, none, n, n, n, &one, descr, nnz, ptr, ind, descr, b.nnz, bp, bi,
                                              nullptr, nullptr, 0, nullptr, nullptr, info, &bytes));
            ok(rocsparse_csrgemm_nnz(h, none, none, n, n, n, descr, nnz, ptr, ind, descr, b.nnz, bp, bi, nullptr, 0,
                                     nullptr, nullptr, descr, cp, &count, info, buffer()));
            ok(rocsparse_dcsrgemm(h, none, none, n, n, n, &one, descr, nnz, val, ptr, ind, descr, b.nnz, &b.values[0],
                                  bp, bi, nullptr, nullptr, 0, nullptr, nullptr, nullptr, descr, &values[0], cp, ci,
                                  info, buffer()));
            last[0] = std::exchange(values[count - 1], 0);
        };
        race.typed(typed, false);
        race.hipsparse([&](auto& h) {
            return [&] {
                HIPSPARSE(h, XcsrgemmNnz, h.handle, 0, 0, n, n, n, h.descr, nnz, ptr, ind, h.descr, b.nnz, bp, bi,
                          h.descr, cp, &count);
                HIPSPARSE(h, Dcsrgemm, h.handle, 0, 0, n, n, n, h.descr, nnz, val, ptr, ind, h.descr, b.nnz,
                          &b.values[0], bp, bi, h.descr, &values[0], cp, ci);
                last[0] = std::exchange(values[count - 1], 0);
            };
        });
        MklMatrix left(a), right(b), result;
        race.against([&] {
            ok(mkl_sparse_spmm(mkl_none, left, right, result.out())), ok(mkl_sparse_order(result));
            last[0] = last_value(result);
        });
    }

    void tridiagonal() {
        const int m = 24, systems = nnz / m;
        Array<double> beside(systems * m, -1), diagonal(systems * m, 4), b = dense(systems * m);
        for (int s = 0; s < systems; s++) beside[s * m] = beside[s * m + m - 1] = 0;
        double *e = &beside[0], *d = &diagonal[0];
        ok(rocsparse_dgtsv_no_pivot_strided_batch_buffer_size(handle, m, e, d, e, &b[0], systems, m, &bytes));
        void* scratch = buffer();
        Race race(routes, row, systems * m, b, true);
        race.typed(
            [&](auto h) { ok(rocsparse_dgtsv_no_pivot_strided_batch(h, m, e, d, e, &b[0], systems, m, scratch)); });
        race.hipsparse([&](auto& h) {
            return [&] { HIPSPARSE(h, Dgtsv2StridedBatch, h.handle, m, e, d, e, &b[0], systems, m, scratch); };
        });
        race.against([&] {
#pragma omp parallel for if (systems > 16)
            for (int s = 0; s < systems; s++) {
                double below[m], middle[m], above[m];
                std::copy_n(e + s * m, m, below), std::copy_n(d + s * m, m, middle), std::copy_n(e + s * m, m, above);
                LAPACKE_dgtsv_work(LAPACK_COL_MAJOR, m, 1, below + 1, middle, above, &b[s * m], m);
            }
        });
    }
};

} // namespace

int main(int count, char** paths) {
    require(count == 2 || count == 3, "give the path of ROCm 5's hipSPARSE, and of ROCm 6's if there is one");
    Routes routes(paths[1], paths[2]);
    const std::pair<std::string, void (Trial::*)()> families[] = {{"gather", &Trial::gather},
                                                                  {"dot", &Trial::dot},
                                                                  {"SpMV", &Trial::spmv},
                                                                  {"SpMM", &Trial::spmm},
                                                                  {"BSR SpMV", &Trial::block_product},
                                                                  {"solve", &Trial::solve},
                                                                  {"ILU0", &Trial::factorise},
                                                                  {"csr2csc", &Trial::transpose},
                                                                  {"SpGEMM", &Trial::product},
                                                                  {"tridiagonal", &Trial::tridiagonal}};
    // Two shapes at each size.
    const std::vector<Input> all = drawn_inputs();
    for (int number : {0, 6, 4, 10, 2, 8}) {
        Input input = all[number];
        for (const auto& [family, time] : families) {
            if (!wanted(family, input.name)) continue;
            Trial trial{routes, family + ", " + input.name, Csr<double>(input.matrix())};
            (trial.*time)();
        }
    }
}
