// The jobs of jobs.hpp.
#include "jobs.hpp"

#include "../tensor/tensor.hpp"
#include "described.hpp"

#include <anysparse/spirv.h>
#include <rocsolver/rocsolver.h>

#include <array>
#include <cfenv>
#include <chrono>
#include <sys/mman.h>
#include <utility>

namespace test {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto zero = rocsparse_index_base_zero;
constexpr auto none = rocsparse_operation_none, transposed = rocsparse_operation_transpose;
constexpr auto by_row = rocsparse_direction_row;
constexpr auto force = rocsparse_analysis_policy_force;
constexpr auto policy = rocsparse_solve_policy_auto;
constexpr auto f64 = rocsparse_datatype_f64_r;
constexpr auto i32 = rocsparse_indextype_i32;
constexpr double one = 1, half = 0.5;
constexpr int width = 4;

#define DO(...) (prepare(), started = Clock::now(), finish(__VA_ARGS__))

struct Job {
    const Matrix& a;
    char *start, *end;
    rocsparse_handle h;
    Outcome& outcome;
    void (*prepare)();

    const int n = a.n, nnz = a.nnz;
    const int *ptr = a.offsets.data(), *ind = a.columns.data();
    const double* val = a.values.data();
    Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr> descr{};
    Owned<rocsparse_mat_info, rocsparse_destroy_mat_info> info{};
    Clock::time_point started{};
    size_t bytes = 0;

    void finish(rocsparse_status status) {
        // `prepare` may have set a floating-point mode for the call, and the inputs of the next must not depend on it.
        std::fesetenv(FE_DFL_ENV);
        outcome.seconds += std::chrono::duration<double>(Clock::now() - started).count();
        if (status != rocsparse_status_success) throw status;
    }

    // The statuses that a job can meet have the same numbers in both libraries.
    void finish(rocblas_status status) { finish(rocsparse_status(status)); }

    // An argument is made before its call, and is no part of the call's time.
    template <class T> T* ready(T* argument) { return started = Clock::now(), argument; }

    // Arrays go into the digest, and buffers, which come from the other end, do not.
    template <class T = double> T* array(size_t count) {
        T* values = reinterpret_cast<T*>(std::exchange(start, start + (count * sizeof(T) + 63) / 64 * 64));
        CHECK(start <= end);
        std::fill(values, reinterpret_cast<T*>(start), T(3));
        return ready(values);
    }
    template <class T> T* copy(const std::vector<T>& values) {
        return ready(static_cast<T*>(std::memcpy(array<T>(values.size()), values.data(), values.size() * sizeof(T))));
    }
    double* vector(size_t count) {
        // The compiler works these out, so they do not depend on a floating-point mode that `prepare` has set.
        static constexpr double reciprocals[] = {1.,     1. / 2, 1. / 3,  1. / 4,  1. / 5,  1. / 6, 1. / 7,
                                                 1. / 8, 1. / 9, 1. / 10, 1. / 11, 1. / 12, 1. / 13};
        double* values = array(count);
        for (size_t i = 0; i < count; i++) values[i] = reciprocals[i % 13];
        return ready(values);
    }
    void* buffer() {
        end -= (bytes + 255) / 256 * 256;
        CHECK(start <= end);
        return ready(std::memset(end, 0, bytes));
    }

    struct Compressed {
        int rows, nnz, *ptr, *ind;
        double* val;
    };

    Compressed blocks() {
        Compressed b{(n + 1) / 2, 0, array<int>(n / 2 + 2), nullptr, nullptr};
        DO(rocsparse_csr2bsr_nnz(h, by_row, n, n, descr, ptr, ind, 2, descr, b.ptr, &b.nnz));
        b.ind = array<int>(b.nnz), b.val = array(4 * size_t(b.nnz));
        DO(rocsparse_dcsr2bsr(h, by_row, n, n, descr, val, ptr, ind, 2, descr, b.val, b.ptr, b.ind));
        DO(rocsparse_dbsrpad_value(h, n, b.rows, b.nnz, 2, 1, descr, b.val, b.ptr, b.ind));
        return b;
    }

    // Row i has one entry, far from the diagonal.
    Compressed shift() {
        Compressed p{n, n, array<int>(n + 1), array<int>(n), vector(n)};
        std::iota(p.ptr, p.ptr + n + 1, 0);
        for (int i = 0; i < n; i++) p.ind[i] = (i + n / 3) % n;
        return p;
    }

    void gather() {
        DO(rocsparse_dgthr(h, nnz, vector(n), array(nnz), ind, zero));
        double* in_place = vector(2 * size_t(nnz));
        DO(rocsparse_dgthr_strided_batched(h, 2, nnz, in_place, nnz, in_place, nnz, ind, zero));
    }

    void level1() {
        double* y = vector(n);
        DO(rocsparse_daxpyi(h, nnz, &half, val, ind, y, zero));
        DO(rocsparse_ddoti(h, nnz, val, ind, y, array(1), zero));
        DO(rocsparse_droti(h, nnz, copy(a.values), ind, y, &half, &half, zero));
        DO(rocsparse_dsctr(h, nnz, val, ind, array(n), zero));
    }

    void fma() { DO(anysparse_fma(h, f64, nnz, val, val, val, array(nnz))); }

    void tensors() {
        int64_t nodes[] = {n, width}, edges[] = {nnz, width}, offsets = n + 1;
        const auto tensor = [](const void* data, int ndim, DataType type, int64_t* shape) {
            return Description{const_cast<void*>(data), on_cpu, 0, ndim, type, shape, nullptr, 0};
        };
        const Description x = tensor(vector(size_t(n) * width), 2, float64, nodes),
                          rows = tensor(array(size_t(nnz) * width), 2, float64, edges),
                          out = tensor(array(size_t(n) * width), 2, float64, nodes),
                          index = tensor(ind, 1, int32, edges), indptr = tensor(ptr, 1, int32, &offsets);
        DO(anysparse_gather_rows(h, &x, &index, &rows, 0));
        DO(anysparse_scatter_add(h, &rows, &index, &x, 0));
        DO(anysparse_aggregate(h, &indptr, &index, &x, nullptr, anysparse_edge_op_mul, anysparse_reduction_mean, &out,
                               0));
    }

    void sorts() {
        int *rows = copy(a.rows), *columns = copy(a.columns), *order = array<int>(nnz), *offsets = array<int>(n + 1);
        DO(rocsparse_create_identity_permutation(h, nnz, order));
        DO(rocsparse_coosort_buffer_size(h, n, n, nnz, rows, columns, &bytes));
        DO(rocsparse_coosort_by_column(h, n, n, nnz, rows, columns, order, buffer()));
        DO(rocsparse_coo2csr(h, columns, nnz, n, offsets, zero));
        for (int i = 0; i < n; i++) std::reverse(rows + offsets[i], rows + offsets[i + 1]);
        DO(rocsparse_csrsort_buffer_size(h, n, n, nnz, offsets, rows, &bytes));
        DO(rocsparse_csrsort(h, n, n, nnz, descr, offsets, rows, order, buffer()));
    }

    void transpose() {
        const auto numeric = rocsparse_action_numeric;
        DO(rocsparse_csr2csc_buffer_size(h, n, n, nnz, ptr, ind, numeric, &bytes));
        double* values = array(nnz);
        int *rows = array<int>(nnz), *offsets = array<int>(n + 1);
        DO(rocsparse_dcsr2csc(h, n, n, nnz, val, ptr, ind, values, rows, offsets, numeric, zero, buffer()));
    }

    void hybrid() {
        Owned<rocsparse_hyb_mat, rocsparse_destroy_hyb_mat> hyb;
        DO(rocsparse_create_hyb_mat(hyb.out()));
        DO(rocsparse_dcsr2hyb(h, n, n, descr, val, ptr, ind, hyb, 0, rocsparse_hyb_partition_auto));
        const double* x = vector(n);
        DO(rocsparse_dhybmv(h, none, &one, descr, hyb, x, &half, array(n)));
    }

    void prune() {
        int *offsets = array<int>(n + 1), kept;
        DO(rocsparse_dprune_csr2csr_by_percentage_buffer_size(h, n, n, nnz, descr, val, ptr, ind, 40, descr, nullptr,
                                                              offsets, nullptr, info, &bytes));
        void* space = buffer();
        DO(rocsparse_dprune_csr2csr_nnz_by_percentage(h, n, n, nnz, descr, val, ptr, ind, 40, descr, offsets, &kept,
                                                      info, space));
        double* values = array(kept);
        DO(rocsparse_dprune_csr2csr_by_percentage(h, n, n, nnz, descr, val, ptr, ind, 40, descr, values, offsets,
                                                  array<int>(kept), info, space));
    }

    void spmv() {
        double *x = vector(n), *y = array(n);
        DO(rocsparse_dcsrmv_analysis(h, none, n, n, nnz, descr, val, ptr, ind, info));
        DO(rocsparse_dcsrmv(h, none, n, n, nnz, &one, descr, val, ptr, ind, info, x, &half, y));
    }

    void scattering_spmv() {
        double *x = vector(n), *y = array(n);
        DO(rocsparse_dcsrmv(h, transposed, n, n, nnz, &one, descr, val, ptr, ind, nullptr, x, &half, y));
        DO(rocsparse_dcoomv(h, none, n, n, nnz, &one, descr, val, a.rows.data(), ind, x, &half, y));
        DO(rocsparse_set_mat_type(descr, rocsparse_matrix_type_symmetric));
        DO(rocsparse_dcsrmv(h, none, n, n, nnz, &one, descr, val, ptr, ind, nullptr, x, &half, y));
    }

    void spmm() {
        double *b = vector(size_t(n) * width), *c = array(size_t(n) * width);
        for (auto operation : {none, transposed})
            DO(rocsparse_dcsrmm(h, operation, none, n, width, n, nnz, &one, descr, val, ptr, ind, b, n, &half, c, n));
    }

    void sddmm() {
        Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr> c;
        Owned<rocsparse_dnmat_descr, rocsparse_destroy_dnmat_descr> d;
        const auto alg = rocsparse_sddmm_alg_default;
        DO(rocsparse_create_csr_descr(c.out(), n, n, nnz, (void*)ptr, (void*)ind, array(nnz), i32, i32, zero, f64));
        DO(rocsparse_create_dnmat_descr(d.out(), n, width, n, vector(size_t(n) * width), f64, rocsparse_order_column));
        DO(rocsparse_sddmm_buffer_size(h, none, transposed, &one, d, d, &half, c, f64, alg, &bytes));
        void* space = buffer();
        DO(rocsparse_sddmm_preprocess(h, none, transposed, &one, d, d, &half, c, f64, alg, space));
        DO(rocsparse_sddmm(h, none, transposed, &one, d, d, &half, c, f64, alg, space));
    }

    void block_product() {
        const Compressed b = blocks();
        const double* x = vector(n + 1);
        DO(rocsparse_dbsrmv(h, by_row, none, b.rows, b.rows, b.nnz, &one, descr, b.val, b.ptr, b.ind, 2, info, x, &half,
                            array(n + 1)));
    }

    void spgemm() {
        const Compressed p = shift();
        int *offsets = array<int>(n + 1), count;
        DO(rocsparse_dcsrgemm_buffer_size(h, none, none, n, n, n, &one, descr, nnz, ptr, ind, descr, n, p.ptr, p.ind,
                                          &one, descr, nnz, ptr, ind, info, &bytes));
        void* space = buffer();
        DO(rocsparse_csrgemm_nnz(h, none, none, n, n, n, descr, nnz, ptr, ind, descr, n, p.ptr, p.ind, descr, nnz, ptr,
                                 ind, descr, offsets, &count, info, space));
        double* values = array(count);
        DO(rocsparse_dcsrgemm(h, none, none, n, n, n, &one, descr, nnz, val, ptr, ind, descr, n, p.val, p.ptr, p.ind,
                              &one, descr, nnz, val, ptr, ind, descr, values, offsets, array<int>(count), info, space));
    }

    void sum() {
        const Compressed p = shift();
        int *offsets = array<int>(n + 1), count;
        DO(rocsparse_csrgeam_nnz(h, n, n, descr, nnz, ptr, ind, descr, n, p.ptr, p.ind, descr, offsets, &count));
        double* values = array(count);
        DO(rocsparse_dcsrgeam(h, n, n, &one, descr, nnz, val, ptr, ind, &half, descr, n, p.val, p.ptr, p.ind, descr,
                              values, offsets, array<int>(count)));
    }

    void described_sum() {
        const Compressed p = shift();
        Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr> A, B, C;
        Owned<rocsparse_spgeam_descr, rocsparse_destroy_spgeam_descr> add;
        int64_t count;
        DO(rocsparse_create_csr_descr(A.out(), n, n, nnz, (void*)ptr, (void*)ind, (void*)val, i32, i32, zero, f64));
        DO(rocsparse_create_csr_descr(B.out(), n, n, n, p.ptr, p.ind, p.val, i32, i32, zero, f64));
        DO(rocsparse_create_spgeam_descr(add.out()));
        DO(SET(spgeam, h, add, alg, rocsparse_spgeam_alg_default));
        DO(SET(spgeam, h, add, operation_A, none)), DO(SET_SCALAR(spgeam, h, add, scalar_alpha, &one));
        DO(SET(spgeam, h, add, operation_B, none)), DO(SET_SCALAR(spgeam, h, add, scalar_beta, &half));
        DO(SET(spgeam, h, add, scalar_datatype, f64)), DO(SET(spgeam, h, add, compute_datatype, f64));
        DO(rocsparse_spgeam(h, add, A, B, nullptr, rocsparse_spgeam_stage_symbolic_analysis, 0, nullptr, nullptr));
        DO(rocsparse_spgeam_get_output(h, add, rocsparse_spgeam_output_nnz, &count, sizeof count, nullptr));
        int *offsets = array<int>(n + 1), *indices = array<int>(count);
        DO(rocsparse_create_csr_descr(C.out(), n, n, count, offsets, indices, array(count), i32, i32, zero, f64));
        for (auto stage : {rocsparse_spgeam_stage_symbolic_compute, rocsparse_spgeam_stage_numeric_compute})
            DO(rocsparse_spgeam(h, add, A, B, C, stage, 0, nullptr, nullptr));
    }

    void solves() {
        for (auto op : {none, transposed}) {
            const double* x = vector(n);
            double* y = array(n);
            DO(rocsparse_dcsrsv_buffer_size(h, op, n, nnz, descr, val, ptr, ind, info, &bytes));
            void* space = buffer();
            DO(rocsparse_dcsrsv_analysis(h, op, n, nnz, descr, val, ptr, ind, info, force, policy, space));
            DO(rocsparse_dcsrsv_solve(h, op, n, nnz, &one, descr, val, ptr, ind, info, x, y, policy, space));
        }
        double* b = vector(size_t(n) * width);
        DO(rocsparse_dcsrsm_buffer_size(h, none, none, n, width, nnz, &one, descr, val, ptr, ind, b, n, info, policy,
                                        &bytes));
        void* space = buffer();
        DO(rocsparse_dcsrsm_analysis(h, none, none, n, width, nnz, &one, descr, val, ptr, ind, b, n, info, force,
                                     policy, space));
        DO(rocsparse_dcsrsm_solve(h, none, none, n, width, nnz, &one, descr, val, ptr, ind, b, n, info, policy, space));
    }

    template <auto size, auto analyse, auto factorise> void factorisation() {
        double* factors = copy(a.values);
        DO(size(h, n, nnz, descr, val, ptr, ind, info, &bytes));
        void* space = buffer();
        DO(analyse(h, n, nnz, descr, val, ptr, ind, info, force, policy, space));
        DO(factorise(h, n, nnz, descr, factors, ptr, ind, info, policy, space));
    }

    void block_solves() {
        const auto [m, count, offsets, indices, values] = blocks();
        DO(rocsparse_dbsrilu0_buffer_size(h, by_row, m, count, descr, values, offsets, indices, 2, info, &bytes));
        void* space = buffer();
        DO(rocsparse_dbsrilu0_analysis(h, by_row, m, count, descr, values, offsets, indices, 2, info, force, policy,
                                       space));
        DO(rocsparse_dbsrilu0(h, by_row, m, count, descr, values, offsets, indices, 2, info, policy, space));
        DO(rocsparse_dbsrsv_buffer_size(h, by_row, none, m, count, descr, values, offsets, indices, 2, info, &bytes));
        space = buffer();
        DO(rocsparse_dbsrsv_analysis(h, by_row, none, m, count, descr, values, offsets, indices, 2, info, force, policy,
                                     space));
        const double* x = vector(n + 1);
        DO(rocsparse_dbsrsv_solve(h, by_row, none, m, count, &one, descr, values, offsets, indices, 2, info, x,
                                  array(n + 1), policy, space));
    }

    void iterative() {
        const auto alg = rocsparse_itilu0_alg_default;
        const double* x = vector(n);
        int sweeps = 3;
        DO(rocsparse_dcsritsv_buffer_size(h, none, n, nnz, descr, val, ptr, ind, info, &bytes));
        void* space = buffer();
        DO(rocsparse_dcsritsv_analysis(h, none, n, nnz, descr, val, ptr, ind, info, force, policy, space));
        DO(rocsparse_dcsritsv_solve(h, &sweeps, nullptr, nullptr, none, n, nnz, &one, descr, val, ptr, ind, info, x,
                                    array(n), policy, space));
        DO(rocsparse_csritilu0_buffer_size(h, alg, 0, sweeps, n, nnz, ptr, ind, zero, f64, &bytes));
        space = buffer();
        DO(rocsparse_csritilu0_preprocess(h, alg, 0, sweeps, n, nnz, ptr, ind, zero, f64, bytes, space));
        DO(rocsparse_dcsritilu0_compute(h, alg, 0, &sweeps, 0, n, nnz, ptr, ind, val, copy(a.values), zero, bytes,
                                        space));
    }

    void banded() {
        const double *beside = vector(nnz), *diagonal = array(nnz);
        double* x = vector(nnz);
        const int m = nnz / 16;
        DO(rocsparse_dgtsv_buffer_size(h, m, 16, beside, diagonal, beside, x, m, &bytes));
        DO(rocsparse_dgtsv(h, m, 16, beside, diagonal, beside, x, m, buffer()));
        DO(rocsparse_dgtsv_no_pivot_strided_batch_buffer_size(h, 16, beside, diagonal, beside, x, m, 16, &bytes));
        DO(rocsparse_dgtsv_no_pivot_strided_batch(h, 16, beside, diagonal, beside, x, m, 16, buffer()));
    }

    void dense() {
        Owned<rocblas_handle, rocblas_destroy_handle> blas{};
        DO(rocblas_create_handle(blas.out()));
        const auto plain = rocblas_operation_none, turned = rocblas_operation_transpose;
        const int k = 12, m = nnz / k;
        double *y = vector(nnz), *small = array(k * k), *tall = array(m * k);
        DO(rocblas_daxpy(blas, nnz, &half, val, 1, y, 1));
        DO(rocblas_ddot(blas, nnz, val, 1, y, 1, array(1)));
        DO(rocblas_dnrm2(blas, nnz, y, 1, array(1)));
        DO(rocblas_idamin(blas, nnz, y, 1, array<int>(1)));
        DO(rocblas_dgemv(blas, turned, m, k, &half, y, m, val, 2, &one, array(k), 1));
        DO(rocblas_dgemv(blas, plain, m, k, &half, y, m, val, 1, &one, array(m), -1));
        DO(rocblas_dgemm(blas, turned, plain, k, k, m, &half, y, m, val, m, &half, small, k));
        DO(rocblas_dgemm(blas, plain, turned, m, k, k, &half, y, m, small, k, &half, tall, m));
        DO(rocblas_dgeam(blas, turned, plain, k, m, &half, tall, m, &one, val, k, array(m * k), k));
    }

    void refactorisation() {
        Owned<rocblas_handle, rocblas_destroy_handle> blas{};
        Owned<rocsolver_rfinfo, rocsolver_destroy_rfinfo> rfinfo{};
        DO(rocblas_create_handle(blas.out()));
        DO(rocsolver_create_rfinfo(rfinfo.out(), blas));
        int *offsets = copy(a.offsets), *columns = copy(a.columns), *order = array<int>(n);
        double *values = copy(a.values), *factors = array(nnz), *b = vector(n);
        std::iota(order, order + n, 0);
#define MATRIX(values) nnz, offsets, columns, values
        DO(rocsolver_dcsrrf_analysis(blas, n, 1, MATRIX(values), MATRIX(factors), order, order, b, n, rfinfo));
        DO(rocsolver_dcsrrf_refactlu(blas, n, MATRIX(values), MATRIX(factors), order, order, rfinfo));
        DO(rocsolver_dcsrrf_solve(blas, n, 1, MATRIX(factors), order, order, b, n, rfinfo));
#undef MATRIX
    }

    void utilities() {
        const auto general = rocsparse_matrix_type_general;
        const auto lower = rocsparse_fill_mode_lower;
        const auto sorted = rocsparse_storage_mode_sorted;
        auto* verdict = reinterpret_cast<rocsparse_data_status*>(array<int>(1));
        DO(rocsparse_dcheck_matrix_csr_buffer_size(h, n, n, nnz, val, ptr, ind, zero, general, lower, sorted, &bytes));
        DO(rocsparse_dcheck_matrix_csr(h, n, n, nnz, val, ptr, ind, zero, general, lower, sorted, verdict, buffer()));
        int *count = array<int>(1), *colours = array<int>(n);
        DO(rocsparse_dcsrcolor(h, n, nnz, descr, val, ptr, ind, &one, count, colours, array<int>(n), info));
    }

    void perform(void (Job::*work)()) {
        DO(rocsparse_create_mat_descr(descr.out()));
        DO(rocsparse_create_mat_info(info.out()));
        (this->*work)();
        DO(anysparse_synchronize(h));
    }
};

const std::pair<const char*, void (Job::*)()> jobs[] = {
    {"gather", &Job::gather},
    {"level 1", &Job::level1},
    {"fma", &Job::fma},
    {"tensors", &Job::tensors},
    {"sorts", &Job::sorts},
    {"transpose", &Job::transpose},
    {"hybrid", &Job::hybrid},
    {"prune", &Job::prune},
    {"SpMV", &Job::spmv},
    {"transposed, COO and symmetric SpMV", &Job::scattering_spmv},
    {"SpMM", &Job::spmm},
    {"SDDMM", &Job::sddmm},
    {"block product", &Job::block_product},
    {"SpGEMM", &Job::spgemm},
    {"sum", &Job::sum},
    {"spgeam", &Job::described_sum},
    {"solves", &Job::solves},
    {"ILU0", &Job::factorisation<rocsparse_dcsrilu0_buffer_size, rocsparse_dcsrilu0_analysis, rocsparse_dcsrilu0>},
    {"IC0", &Job::factorisation<rocsparse_dcsric0_buffer_size, rocsparse_dcsric0_analysis, rocsparse_dcsric0>},
    {"block solves", &Job::block_solves},
    {"iterative", &Job::iterative},
    {"banded", &Job::banded},
    {"dense", &Job::dense},
    {"refactorisation", &Job::refactorisation},
    {"utilities", &Job::utilities},
};

} // namespace

Matrix::Matrix(Form form, int entries) : n(entries / std::array{5, 8, 3, 1, 36}[int(form)]) {
    const int side = int(std::sqrt(n));
    std::minstd_rand random;
    std::vector<int> row;
    for (int i = 0; i < n; i++) {
        row = {i};
        if (form == Form::grid)
            row.insert(row.end(), {i - side, i % side ? i - 1 : i, (i + 1) % side ? i + 1 : i, i + side});
        if (form == Form::arrow) row.push_back(n - 1);
        for (int j = 0; form == Form::arrow && i == n - 1 && j < i; j++) row.push_back(j);
        for (int k = form == Form::scattered ? 7 : form == Form::mostly_diagonal && i % 50 == 0; k > 0; k--)
            row.push_back(int(random() % n));
        if (form == Form::supernodes) {
            std::minstd_rand of_node(i / 6 + 1);
            for (int k = 0, node = i / 6; k < 6; k++, node = int(of_node() % (n / 6)))
                for (int unknown = 0; unknown < 6; unknown++) row.push_back(6 * node + unknown);
        }
        std::sort(row.begin(), row.end());
        row.erase(std::unique(row.begin(), row.end()), row.end());
        for (int j : row) {
            if (j < 0 || j >= n) continue;
            rows.push_back(i), columns.push_back(j);
            values.push_back(i == j ? 4.0 + double(row.size()) : -1 / double(1 + (i + j) % 97));
        }
        offsets.push_back(nnz = int(values.size()));
    }
}

Bench::Bench(const Matrix& a) : a(a), bytes((size_t(a.nnz) * 512 + (1 << 20)) / 4096 * 4096) {
    memory = (char*)mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    CHECK(memory != MAP_FAILED);
}

Bench::~Bench() { munmap(memory, bytes); }

Outcome Bench::run(size_t number, rocsparse_handle handle, void (*prepare)()) {
    Outcome outcome;
    Job job{a, memory, memory + bytes, handle, outcome, prepare};
    try {
        job.perform(jobs[number].second);
    } catch (rocsparse_status status) {
        outcome.status = status;
    }
    outcome.bytes = job.start - memory;
    outcome.digest = std::hash<std::string_view>()({memory, size_t(job.start - memory)});
    return outcome;
}

size_t job_count() { return std::size(jobs); }
const char* job_name(size_t job) { return jobs[job].first; }

std::vector<uint64_t> digests(const Matrix& a) {
    Handle handle;
    Bench bench(a);
    std::vector<uint64_t> all;
    for (size_t job = 0; job < job_count(); job++) {
        const Outcome outcome = bench.run(job, handle);
        expect_status(__FILE__, __LINE__, job_name(job), outcome.status, rocsparse_status_success);
        all.push_back(outcome.digest);
    }
    return all;
}

} // namespace test
