/* Conjugate gradients over MPI, for Poisson's equation on a cube. Each rank holds a run of rows, and before each
 * product it gathers the entries that the others need of it.
 *
 *     mpicc cg.c $(pkg-config --cflags --libs rocsparse rocblas hip) -lm
 *     mpirun -n 2 ./a.out [POINTS_PER_SIDE] */
#include <hip/hip_runtime_api.h>
#include <mpi.h>
#include <rocblas/rocblas.h>
#include <rocsparse/rocsparse.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define TOLERANCE 1e-10
enum { MOST_ITERATIONS = 5000 };

/* All three libraries give 0 for success. MPI ends the job itself. */
#define CHECK(call) check((int)(call), #call)

static void check(int status, const char* call) {
    if (status == 0) return;
    fprintf(stderr, "error %d from %s: %s\n", status, call, anysparse_last_error());
    MPI_Abort(MPI_COMM_WORLD, 1);
}

/* Every array lasts until the program ends. */
static void* host_array(size_t count, size_t size) {
    void* array = calloc(count + 1, size);
    CHECK(array == NULL);
    return array;
}

static void* device_array(size_t count, size_t size, const void* contents) {
    void* array;
    CHECK(hipMalloc(&array, count * size));
    CHECK(contents ? hipMemcpy(array, contents, count * size, hipMemcpyDefault) : hipMemset(array, 0, count * size));
    return array;
}

/* A run of entries for each rank, as MPI_Alltoallv takes them. */
typedef struct {
    int total, *counts, *starts;
    double* values;
} Messages;

/* One rank's rows. They read a halo of other ranks' entries, which lie on either side of its own in a vector that it
 * multiplies. So the columns stay sorted, as rocSPARSE requires. */
typedef struct {
    int rank, ranks, all_rows, first, rows, nnz, halo_below;
    Messages outgoing, halo;
    /* These are on the device. */
    int *offsets, *columns, *wanted;
    double *values, *packed;
    rocsparse_handle handle;
    rocblas_handle blas;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
} Part;

static int first_row(const Part* part, int rank) { return (int)((long long)part->all_rows * rank / part->ranks); }

/* The right-hand side is made from this. */
static double solution(int row) { return 1 + row % 7; }

static void lay_out(Messages* messages, int ranks) {
    messages->starts = (int*)host_array(ranks, sizeof(int));
    for (int rank = 0; rank < ranks; rank++) {
        messages->starts[rank] = messages->total;
        messages->total += messages->counts[rank];
    }
    messages->values = (double*)host_array(messages->total, sizeof(double));
}

static int ascending(const void* a, const void* b) { return *(const int*)a - *(const int*)b; }

/* Finds the halo of any matrix, tells each rank what to send, and turns global columns into places in our vectors. */
static void plan_exchange(Part* part, int* columns) {
    int *halo = (int*)host_array(part->nnz, sizeof(int)), found = 0, distinct = 0;
    for (int k = 0; k < part->nnz; k++)
        if (columns[k] < part->first || columns[k] >= part->first + part->rows) halo[found++] = columns[k];
    qsort(halo, found, sizeof(int), ascending);
    part->halo.counts = (int*)host_array(part->ranks, sizeof(int));
    for (int k = 0, owner = 0; k < found; k++) {
        if (distinct > 0 && halo[k] == halo[distinct - 1]) continue;
        while (halo[k] >= first_row(part, owner + 1)) owner++;
        halo[distinct++] = halo[k], part->halo.counts[owner]++;
        part->halo_below += owner < part->rank;
    }
    for (int k = 0; k < part->nnz; k++) {
        const int* place = (const int*)bsearch(&columns[k], halo, distinct, sizeof(int), ascending);
        if (place) columns[k] = (int)(place - halo) + (columns[k] < part->first ? 0 : part->rows);
        else columns[k] += part->halo_below - part->first;
    }

    Messages *in = &part->halo, *out = &part->outgoing;
    out->counts = (int*)host_array(part->ranks, sizeof(int));
    MPI_Alltoall(in->counts, 1, MPI_INT, out->counts, 1, MPI_INT, MPI_COMM_WORLD);
    lay_out(in, part->ranks), lay_out(out, part->ranks);
    int* wanted = (int*)host_array(out->total, sizeof(int));
    MPI_Alltoallv(halo, in->counts, in->starts, MPI_INT, wanted, out->counts, out->starts, MPI_INT, MPI_COMM_WORLD);
    for (int k = 0; k < out->total; k++) wanted[k] -= part->first;
    part->wanted = (int*)device_array(out->total, sizeof(int), wanted);
    part->packed = (double*)device_array(out->total, sizeof(double), NULL);
}

/* Builds our rows of the seven-point Laplacian, and gives our part of the right-hand side, on the device. */
static double* assemble(Part* part, int side) {
    int* offsets = (int*)host_array(part->rows + 1, sizeof(int));
    int* columns = (int*)host_array(7 * (size_t)part->rows, sizeof(int));
    double* values = (double*)host_array(7 * (size_t)part->rows, sizeof(double));
    double* b = (double*)host_array(part->rows, sizeof(double));
    const int steps[] = {-side * side, -side, -1, 0, 1, side, side * side};
    for (int i = 0, row = part->first; i < part->rows; i++, row++) {
        for (int s = 0; s < 7; s++) {
            if (steps[s] != 0 && row / abs(steps[s]) % side == (steps[s] < 0 ? 0 : side - 1)) continue;
            const double value = steps[s] == 0 ? 6 : -1;
            columns[part->nnz] = row + steps[s], values[part->nnz++] = value;
            b[i] += value * solution(row + steps[s]);
        }
        offsets[i + 1] = part->nnz;
    }
    plan_exchange(part, columns);
    part->offsets = (int*)device_array(part->rows + 1, sizeof(int), offsets);
    part->columns = (int*)device_array(part->nnz, sizeof(int), columns);
    part->values = (double*)device_array(part->nnz, sizeof(double), values);
    return (double*)device_array(part->rows, sizeof(double), b);
}

static void prepare(Part* part) {
    CHECK(rocsparse_create_handle(&part->handle));
    CHECK(rocsparse_create_mat_descr(&part->descr));
    CHECK(rocsparse_create_mat_info(&part->info));
    CHECK(rocsparse_dcsrmv_analysis(part->handle, rocsparse_operation_none, part->rows, part->rows + part->halo.total,
                                    part->nnz, part->descr, part->values, part->offsets, part->columns, part->info));
    CHECK(rocblas_create_handle(&part->blas));
}

/* y = A x, where x has room for the halo around it. The messages go through the host, so any MPI will do. */
static void multiply(const Part* part, double* x, double* y) {
    const Messages *in = &part->halo, *out = &part->outgoing;
    const double one = 1, zero = 0;
    CHECK(rocsparse_dgthr(part->handle, out->total, x, part->packed, part->wanted, rocsparse_index_base_zero));
    CHECK(hipMemcpy(out->values, part->packed, out->total * sizeof(double), hipMemcpyDeviceToHost));
    MPI_Alltoallv(out->values, out->counts, out->starts, MPI_DOUBLE, in->values, in->counts, in->starts, MPI_DOUBLE,
                  MPI_COMM_WORLD);
    const int below = part->halo_below, above = in->total - below;
    CHECK(hipMemcpy(x - below, in->values, below * sizeof(double), hipMemcpyHostToDevice));
    CHECK(hipMemcpy(x + part->rows, in->values + below, above * sizeof(double), hipMemcpyHostToDevice));
    CHECK(rocsparse_dcsrmv(part->handle, rocsparse_operation_none, part->rows, part->rows + in->total, part->nnz, &one,
                           part->descr, part->values, part->offsets, part->columns, part->info, x - below, &zero, y));
}

static double dot(const Part* part, const double* x, const double* y) {
    double sum;
    CHECK(rocblas_ddot(part->blas, part->rows, x, 1, y, 1, &sum));
    MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    return sum;
}

static void add(const Part* part, double alpha, const double* x, double* y) {
    CHECK(rocblas_daxpy(part->blas, part->rows, &alpha, x, 1, y, 1));
}

/* Starts from x = 0, with the right-hand side in r. Gives the number of iterations. */
static int solve(const Part* part, double* r, double* x) {
    double* p = (double*)device_array(part->rows + part->halo.total, sizeof(double), NULL) + part->halo_below;
    double* q = (double*)device_array(part->rows + part->halo.total, sizeof(double), NULL) + part->halo_below;
    double rho = dot(part, r, r), previous = rho;
    int iterations = 0;
    for (const double goal = TOLERANCE * TOLERANCE * rho; rho > goal && iterations < MOST_ITERATIONS; iterations++) {
        double* next = q;
        CHECK(rocblas_dcopy(part->blas, part->rows, r, 1, next, 1));
        add(part, rho / previous, p, next);
        q = p, p = next;
        multiply(part, p, q);
        const double step = rho / dot(part, p, q);
        add(part, step, p, x);
        add(part, -step, q, r);
        previous = rho, rho = dot(part, r, r);
    }
    return iterations;
}

static double largest_error(const Part* part, const double* x) {
    double *values = (double*)host_array(part->rows, sizeof(double)), error = 0;
    CHECK(hipMemcpy(values, x, part->rows * sizeof(double), hipMemcpyDeviceToHost));
    for (int i = 0; i < part->rows; i++)
        error = isfinite(values[i]) ? fmax(error, fabs(values[i] - solution(part->first + i))) : INFINITY;
    MPI_Allreduce(MPI_IN_PLACE, &error, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    return error;
}

/* The ranks of a node take its devices in turn. */
static hipDeviceProp_t choose_device(void) {
    MPI_Comm node;
    int rank, devices;
    hipDeviceProp_t properties;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
    MPI_Comm_rank(node, &rank);
    CHECK(hipGetDeviceCount(&devices));
    CHECK(hipSetDevice(rank % devices));
    CHECK(hipGetDeviceProperties(&properties, rank % devices));
    return properties;
}

int main(int argc, char** argv) {
    const int side = argc > 1 ? atoi(argv[1]) : 48;
    if (argc > 2 || side < 2 || side > 600) {
        fprintf(stderr, "usage: %s [POINTS_PER_SIDE, from 2 to 600]\n", argv[0]);
        return 2;
    }
    Part part = {0};
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &part.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &part.ranks);
    const hipDeviceProp_t device = choose_device();
    part.all_rows = side * side * side;
    part.first = first_row(&part, part.rank), part.rows = first_row(&part, part.rank + 1) - part.first;
    double *b = assemble(&part, side), *x = (double*)device_array(part.rows, sizeof(double), NULL);
    prepare(&part);
    printf("rank %d: %d rows and a halo of %d, on %d cores of %s\n", part.rank, part.rows, part.halo.total,
           device.multiProcessorCount, device.name);

    const double start = MPI_Wtime();
    const int iterations = solve(&part, b, x);
    const double seconds = MPI_Wtime() - start, norm = sqrt(dot(&part, x, x)), error = largest_error(&part, x);
    const int right = error < 1e-5;
    if (part.rank == 0)
        printf("result: %s, |x| = %.15g with errors up to %.1e, after %d iterations in %.3f s\n",
               right ? "right" : "WRONG", norm, error, iterations, seconds);
    MPI_Finalize();
    return !right;
}
