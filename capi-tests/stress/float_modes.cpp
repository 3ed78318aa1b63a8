// Every family under the floating-point modes that a caller may have set.
// Runs on: cpu
#include "support/jobs.hpp"

#include <cfenv>
#include <cstdio>
#ifdef __x86_64__
#include <xmmintrin.h>
#endif

using namespace test;

namespace {

const Matrix matrices[] = {{Form::grid, 3000}, {Form::grid, 120000}, {Form::scattered, 120000}};

// Counts the jobs that differ from an undisturbed run. `prepare` runs before each of their calls.
int mistakes(void (*prepare)()) {
    static const std::vector<uint64_t> expected[] = {digests(matrices[0]), digests(matrices[1]), digests(matrices[2])};
    Handle handle;
    int wrong = 0;
    for (size_t i = 0; i < std::size(matrices); i++) {
        Bench bench(matrices[i]);
        for (size_t job = 0; job < job_count(); job++) {
            const Outcome outcome = bench.run(job, handle, prepare);
            if (outcome.status == rocsparse_status_success && outcome.digest == expected[i][job]) continue;
            std::printf("%s went wrong: %s\n", job_name(job), anysparse_last_error());
            wrong++;
        }
    }
    return wrong;
}

} // namespace

TEST(results_do_not_depend_on_the_rounding_mode) {
    CHECK(mistakes([] { std::fesetround(FE_TOWARDZERO); }) == 0);
    CHECK(mistakes([] { std::fesetround(FE_UPWARD); }) == 0);
}

#ifdef __x86_64__
TEST(a_subnormal_alpha_counts_though_the_caller_takes_it_for_zero) {
    Handle handle;
    rocsparse_mat_descr descr;
    OK(rocsparse_create_mat_descr(&descr));
    const int offsets[] = {0, 1}, columns[] = {0};
    const double alpha = 0x1p-1030, beta = 1, value = 0x1p1000, x = 0x1p20;
    double y = 0;
    const unsigned usual = _mm_getcsr(), flushing_and_trapping = 0x8040;
    _mm_setcsr(flushing_and_trapping);
    const auto status = rocsparse_dcsrmv(handle, rocsparse_operation_none, 1, 1, 1, &alpha, descr, &value, offsets,
                                         columns, nullptr, &x, &beta, &y);
    const unsigned after = _mm_getcsr();
    _mm_setcsr(usual);
    CHECK(status == rocsparse_status_success && y == 0x1p-10 && after == flushing_and_trapping);
    OK(rocsparse_destroy_mat_descr(descr));
}
#endif
