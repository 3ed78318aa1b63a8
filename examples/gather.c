/* Gathers a million random entries, checks them against a plain loop, and times both.
 *
 *     cc gather.c $(pkg-config --cflags --libs rocsparse) */
#define _POSIX_C_SOURCE 199309L
#include <rocsparse/rocsparse.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SIZE = 1 << 20, NNZ = 1000000, RUNS = 101 };

static double y[SIZE], x_val[NNZ], expected[NNZ];
static rocsparse_int x_ind[NNZ];

static void check(rocsparse_status status) {
    if (status == rocsparse_status_success) return;
    fprintf(stderr, "%s: %s\n", rocsparse_get_status_name(status), anysparse_last_error());
    exit(1);
}

static void with_library(rocsparse_handle handle) {
    check(rocsparse_dgthr(handle, NNZ, y, x_val, x_ind, rocsparse_index_base_zero));
}

static void with_loop(rocsparse_handle unused) {
    (void)unused;
    for (int i = 0; i < NNZ; i++) expected[i] = y[x_ind[i]];
}

static int ascending(const void* a, const void* b) {
    return (*(const double*)a > *(const double*)b) - (*(const double*)a < *(const double*)b);
}

static double median_ns_per_entry(void (*gather)(rocsparse_handle), rocsparse_handle handle) {
    double times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        struct timespec start, end;
        clock_gettime(CLOCK_MONOTONIC, &start);
        gather(handle);
        clock_gettime(CLOCK_MONOTONIC, &end);
        times[run] = 1e9 * (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec);
    }
    qsort(times, RUNS, sizeof times[0], ascending);
    return times[RUNS / 2] / NNZ;
}

int main(void) {
    for (int j = 0; j < SIZE; j++) y[j] = 0.5 * j;
    for (int i = 0; i < NNZ; i++) x_ind[i] = rand() % SIZE;

    rocsparse_handle handle;
    char revision[64];
    check(rocsparse_create_handle(&handle));
    check(rocsparse_get_git_rev(handle, revision));
    const double library = median_ns_per_entry(with_library, handle), loop = median_ns_per_entry(with_loop, handle);
    check(rocsparse_destroy_handle(handle));

    const int right = memcmp(x_val, expected, sizeof x_val) == 0;
    printf("%s: rocsparse_dgthr, %d random entries of %d\n", revision, NNZ, SIZE);
    printf("  device: the CPU, since the arrays are in host memory\n");
    printf("  result: %s\n", right ? "right, every entry matches a plain loop" : "WRONG");
    printf("  speed:  %.2f ns per entry, %.1f times as fast as the loop\n", library, loop / library);
    return !right;
}
