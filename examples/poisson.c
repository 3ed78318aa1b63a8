/* Solves Poisson's equation on a cube, from shuffled triplets to the answer: sort, gather, convert to CSR, factorise,
 * and run conjugate gradients. It is a plain ROCm program.
 *
 *     cc poisson.c $(pkg-config --cflags --libs rocsparse rocblas hip) -lm
 *     ./a.out [POINTS_PER_SIDE] */
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 199309L
#endif
#include <hip/hip_runtime_api.h>
#include <rocblas/rocblas.h>
#include <rocsparse/rocsparse.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TOLERANCE 1e-8
enum { MOST_ITERATIONS = 1000 };

/* All three libraries give 0 for success. */
#define CHECK(call) check((int)(call), #call)

static void check(int status, const char* call) {
    if (status == 0) return;
    fprintf(stderr, "error %d from %s\n", status, call);
    exit(1);
}

/* The system A x = b, on the host or on the device. */
typedef struct {
    int n, nnz;
    int *rows, *columns;
    double *values, *b, *x;
} System;

static void* host_array(size_t count, size_t size) {
    void* array = calloc(count, size);
    CHECK(array == NULL);
    return array;
}

static void* device_array(size_t count, size_t size, const void* contents) {
    void* array;
    CHECK(hipMalloc(&array, count * size));
    if (contents) CHECK(hipMemcpy(array, contents, count * size, hipMemcpyDefault));
    return array;
}

/* Adds an entry at a random place, and moves the one that was there to the end. */
static void add_entry(System* system, int row, int column, double value) {
    const int last = system->nnz++, place = rand() % system->nnz;
    system->rows[last] = system->rows[place], system->rows[place] = row;
    system->columns[last] = system->columns[place], system->columns[place] = column;
    system->values[last] = system->values[place], system->values[place] = value;
}

/* The seven-point Laplacian, with a source of 1 everywhere. */
static System assemble(int side) {
    System system;
    system.n = side * side * side, system.nnz = 0;
    system.rows = (int*)host_array(7 * system.n, sizeof(int));
    system.columns = (int*)host_array(7 * system.n, sizeof(int));
    system.values = (double*)host_array(7 * system.n, sizeof(double));
    system.b = (double*)host_array(system.n, sizeof(double));
    system.x = (double*)host_array(system.n, sizeof(double));
    for (int row = 0; row < system.n; row++) {
        system.b[row] = 1;
        add_entry(&system, row, row, 6);
        for (int stride = 1; stride < system.n; stride *= side) {
            if (row / stride % side > 0) add_entry(&system, row, row - stride, -1);
            if (row / stride % side < side - 1) add_entry(&system, row, row + stride, -1);
        }
    }
    return system;
}

static System upload(System system) {
    system.rows = (int*)device_array(system.nnz, sizeof(int), system.rows);
    system.columns = (int*)device_array(system.nnz, sizeof(int), system.columns);
    system.values = (double*)device_array(system.nnz, sizeof(double), system.values);
    system.b = (double*)device_array(system.n, sizeof(double), system.b);
    system.x = (double*)device_array(system.n, sizeof(double), system.x);
    return system;
}

static void free_on_device(void** arrays) {
    while (*arrays) CHECK(hipFree(*arrays++));
}

/* |b - A x| / |b|, from the host's own triplets. */
static double true_residual(const System* system) {
    double *product = (double*)host_array(system->n, sizeof(double)), error = 0, norm = 0;
    for (int k = 0; k < system->nnz; k++) product[system->rows[k]] += system->values[k] * system->x[system->columns[k]];
    for (int i = 0; i < system->n; i++) error += pow(system->b[i] - product[i], 2), norm += pow(system->b[i], 2);
    free(product);
    return sqrt(error / norm);
}

/* The matrix in CSR, its incomplete factors, and all that the calls on them share. */
typedef struct {
    rocsparse_handle handle;
    rocblas_handle blas;
    rocsparse_mat_descr general, lower, upper;
    rocsparse_mat_info info;
    int n, nnz;
    int *offsets, *columns;
    double *values, *factors;
    void* buffer;
} Solver;

/* Sorts the triplets' indices in place, and gives the order to gather the values in. */
static int* sort(Solver* s, const System* system) {
    size_t bytes;
    CHECK(rocsparse_coosort_buffer_size(s->handle, s->n, s->n, s->nnz, system->rows, system->columns, &bytes));
    void* buffer = device_array(bytes, 1, NULL);
    int* order = (int*)device_array(s->nnz, sizeof(int), NULL);
    CHECK(rocsparse_create_identity_permutation(s->handle, s->nnz, order));
    CHECK(rocsparse_coosort_by_row(s->handle, s->n, s->n, s->nnz, system->rows, system->columns, order, buffer));
    CHECK(hipFree(buffer));
    return order;
}

/* One buffer and one info serve the factorisation and both triangular solves. */
static void analyse(Solver* s) {
    const rocsparse_operation none = rocsparse_operation_none;
    const rocsparse_mat_descr triangles[2] = {s->lower, s->upper};
    size_t most, bytes;
    CHECK(rocsparse_dcsrilu0_buffer_size(s->handle, s->n, s->nnz, s->general, s->values, s->offsets, s->columns,
                                         s->info, &most));
    for (int i = 0; i < 2; i++) {
        CHECK(rocsparse_dcsrsv_buffer_size(s->handle, none, s->n, s->nnz, triangles[i], s->values, s->offsets,
                                           s->columns, s->info, &bytes));
        if (bytes > most) most = bytes;
    }
    s->buffer = device_array(most, 1, NULL);
    CHECK(rocsparse_dcsrilu0_analysis(s->handle, s->n, s->nnz, s->general, s->values, s->offsets, s->columns, s->info,
                                      rocsparse_analysis_policy_reuse, rocsparse_solve_policy_auto, s->buffer));
    for (int i = 0; i < 2; i++)
        CHECK(rocsparse_dcsrsv_analysis(s->handle, none, s->n, s->nnz, triangles[i], s->values, s->offsets, s->columns,
                                        s->info, rocsparse_analysis_policy_reuse, rocsparse_solve_policy_auto,
                                        s->buffer));
    CHECK(rocsparse_dcsrmv_analysis(s->handle, none, s->n, s->n, s->nnz, s->general, s->values, s->offsets, s->columns,
                                    s->info));
}

static void factorise(Solver* s) {
    int pivot;
    s->factors = (double*)device_array(s->nnz, sizeof(double), s->values);
    CHECK(rocsparse_dcsrilu0(s->handle, s->n, s->nnz, s->general, s->factors, s->offsets, s->columns, s->info,
                             rocsparse_solve_policy_auto, s->buffer));
    CHECK(rocsparse_csrilu0_zero_pivot(s->handle, s->info, &pivot));
}

static void solve_triangle(const Solver* s, rocsparse_mat_descr triangle, const double* x, double* y) {
    const double one = 1;
    CHECK(rocsparse_dcsrsv_solve(s->handle, rocsparse_operation_none, s->n, s->nnz, &one, triangle, s->factors,
                                 s->offsets, s->columns, s->info, x, y, rocsparse_solve_policy_auto, s->buffer));
}

static void multiply(const Solver* s, const double* x, double* y) {
    const double one = 1, zero = 0;
    CHECK(rocsparse_dcsrmv(s->handle, rocsparse_operation_none, s->n, s->n, s->nnz, &one, s->general, s->values,
                           s->offsets, s->columns, s->info, x, &zero, y));
}

static double dot(const Solver* s, const double* x, const double* y) {
    double result;
    CHECK(rocblas_ddot(s->blas, s->n, x, 1, y, 1, &result));
    return result;
}

static void add_multiple(const Solver* s, double alpha, const double* x, double* y) {
    CHECK(rocblas_daxpy(s->blas, s->n, &alpha, x, 1, y, 1));
}

/* Preconditioned conjugate gradients from x = 0. Gives the number of iterations. */
static int iterate(const Solver* s, const double* b, double* x) {
    double* r = (double*)device_array(s->n, sizeof(double), b);
    double* p = (double*)device_array(s->n, sizeof(double), NULL);
    double* q = (double*)device_array(s->n, sizeof(double), NULL);
    double* z = (double*)device_array(s->n, sizeof(double), NULL);
    const double goal = TOLERANCE * TOLERANCE * dot(s, b, b);
    int iterations = 0;
    for (double rho = 0; iterations < MOST_ITERATIONS && dot(s, r, r) > goal; iterations++) {
        solve_triangle(s, s->lower, r, q);
        solve_triangle(s, s->upper, q, z);
        const double previous = rho;
        rho = dot(s, r, z);
        if (iterations > 0) add_multiple(s, rho / previous, p, z);
        double* spare = p;
        p = z, z = spare;
        multiply(s, p, q);
        const double step = rho / dot(s, p, q);
        add_multiple(s, step, p, x);
        add_multiple(s, -step, q, r);
    }
    void* vectors[] = {r, p, q, z, NULL};
    free_on_device(vectors);
    return iterations;
}

/* Ends the stage that began at `*start`, and reports it unless `log` is null. */
static void end_stage(FILE* log, const char* name, struct timespec* start) {
    struct timespec end;
    CHECK(hipDeviceSynchronize());
    clock_gettime(CLOCK_MONOTONIC, &end);
    const double elapsed = 1e3 * (double)(end.tv_sec - start->tv_sec) + 1e-6 * (double)(end.tv_nsec - start->tv_nsec);
    if (log) fprintf(log, "  %-10s %9.2f ms\n", name, elapsed);
    *start = end;
}

/* Solves a system that is on the device, and gives the number of iterations. */
static int solve(const System* system, FILE* log) {
    struct timespec start;
    Solver s;
    s.n = system->n, s.nnz = system->nnz, s.columns = system->columns;
    CHECK(rocsparse_create_handle(&s.handle));
    CHECK(rocblas_create_handle(&s.blas));
    CHECK(rocsparse_create_mat_info(&s.info));
    CHECK(rocsparse_create_mat_descr(&s.general));
    CHECK(rocsparse_create_mat_descr(&s.lower));
    CHECK(rocsparse_create_mat_descr(&s.upper));
    CHECK(rocsparse_set_mat_diag_type(s.lower, rocsparse_diag_type_unit));
    CHECK(rocsparse_set_mat_fill_mode(s.upper, rocsparse_fill_mode_upper));

    clock_gettime(CLOCK_MONOTONIC, &start);
    int* order = sort(&s, system);
    end_stage(log, "sort", &start);
    s.values = (double*)device_array(s.nnz, sizeof(double), NULL);
    CHECK(rocsparse_dgthr(s.handle, s.nnz, system->values, s.values, order, rocsparse_index_base_zero));
    end_stage(log, "gather", &start);
    s.offsets = (int*)device_array(s.n + 1, sizeof(int), NULL);
    CHECK(rocsparse_coo2csr(s.handle, system->rows, s.nnz, s.n, s.offsets, rocsparse_index_base_zero));
    end_stage(log, "convert", &start);
    analyse(&s);
    end_stage(log, "analyse", &start);
    factorise(&s);
    end_stage(log, "factorise", &start);
    const int iterations = iterate(&s, system->b, system->x);
    end_stage(log, "iterate", &start);

    void* arrays[] = {order, s.offsets, s.values, s.factors, s.buffer, NULL};
    free_on_device(arrays);
    CHECK(rocsparse_destroy_mat_descr(s.upper));
    CHECK(rocsparse_destroy_mat_descr(s.lower));
    CHECK(rocsparse_destroy_mat_descr(s.general));
    CHECK(rocsparse_destroy_mat_info(s.info));
    CHECK(rocblas_destroy_handle(s.blas));
    CHECK(rocsparse_destroy_handle(s.handle));
    return iterations;
}

static void free_both(System* host, System* device) {
    void* arrays[] = {device->rows, device->columns, device->values, device->b, device->x, NULL};
    free_on_device(arrays);
    free(host->rows), free(host->columns), free(host->values), free(host->b), free(host->x);
}

int main(int argc, char** argv) {
    const int side = argc > 1 ? atoi(argv[1]) : 64;
    if (argc > 2 || side < 2 || side > 600) {
        fprintf(stderr, "usage: %s [POINTS_PER_SIDE, from 2 to 600]\n", argv[0]);
        return 2;
    }
    hipDeviceProp_t properties;
    CHECK(hipGetDeviceProperties(&properties, 0));
    printf("Poisson's equation on %d x %d x %d points, on %s\n", side, side, side, properties.name);

    struct timespec start;
    clock_gettime(CLOCK_MONOTONIC, &start);
    System host = assemble(side), device = upload(host);
    end_stage(stdout, "assemble", &start);
    const int iterations = solve(&device, stdout);
    CHECK(hipMemcpy(host.x, device.x, host.n * sizeof(double), hipMemcpyDeviceToHost));

    const double residual = true_residual(&host);
    const int right = residual < 2 * TOLERANCE;
    printf("  result: %s, the true residual is %.1e after %d iterations\n", right ? "right" : "WRONG", residual,
           iterations);
    free_both(&host, &device);
    return !right;
}
