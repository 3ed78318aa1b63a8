// Every family from many threads, from inside an OpenMP region, across a fork, and where no thread can be made.
// Runs on: request
#include "support/jobs.hpp"
#include "support/seccomp.hpp"

#include <hip/hip_runtime_api.h>

#include <atomic>
#include <cstdio>
#include <thread>
#include <unistd.h>

using namespace test;

namespace {

// Large enough for the workers to take part.
const Matrix matrices[] = {{Form::grid, 150000}, {Form::scattered, 60000}};

// Runs every job on one of the matrices, with a handle and a stream of its own, and counts those that go wrong.
int mistakes(size_t caller) {
    static const std::vector<uint64_t> expected[] = {digests(matrices[0]), digests(matrices[1])};
    Stream stream;
    Handle handle;
    OK(rocsparse_set_stream(handle, stream));
    Bench bench(matrices[caller % 2]);
    int wrong = 0;
    for (size_t turn = 0; turn < job_count(); turn++) {
        const size_t job = (caller + turn) % job_count();
        const Outcome outcome = bench.run(job, handle);
        if (outcome.status == rocsparse_status_success && outcome.digest == expected[caller % 2][job]) continue;
        std::printf("%s went wrong: %s\n", job_name(job), anysparse_last_error());
        wrong++;
    }
    return wrong;
}

} // namespace

TEST(thirty_two_threads_with_their_own_handles_and_streams) {
    std::atomic<int> wrong{mistakes(0)};
    std::vector<std::thread> callers;
    for (size_t caller = 0; caller < 32; caller++) callers.emplace_back([&, caller] { wrong += mistakes(caller); });
    for (std::thread& caller : callers) caller.join();
    CHECK(wrong == 0);
}

TEST(calls_from_inside_an_openmp_region) {
    int wrong = mistakes(0);
#pragma omp parallel for num_threads(4) reduction(+ : wrong)
    for (size_t caller = 0; caller < 4; caller++) wrong += mistakes(caller);
    CHECK(wrong == 0);
}

TEST(forks_while_other_threads_are_in_the_library) {
    std::atomic<int> wrong{mistakes(0)};
    std::atomic<bool> stop{false};
    std::vector<std::thread> callers;
    for (size_t caller = 0; caller < 2; caller++) {
        callers.emplace_back([&, caller] {
            while (!stop) wrong += mistakes(caller);
        });
    }
    for (size_t child = 0; child < 12; child++) wrong += !passes_in_child([&] { CHECK(mistakes(child) == 0); });
    stop = true;
    for (std::thread& caller : callers) caller.join();
    CHECK(wrong == 0);
}

TEST(busy_threads_do_not_starve_a_fork) {
    const auto allocates = [] {
        void* block;
        return hipMalloc(&block, 64) == hipSuccess && hipFree(block) == hipSuccess;
    };
    std::atomic<bool> stop{false};
    std::atomic<int> wrong{0};
    std::vector<std::thread> callers(48);
    for (std::thread& caller : callers) {
        caller = std::thread([&] {
            while (!stop) wrong += !allocates();
        });
    }
    const unsigned seconds_that_mean_a_hang = 120;
    alarm(seconds_that_mean_a_hang);
    for (int child = 0; child < 3; child++) wrong += !passes_in_child([&] { CHECK(allocates()); });
    alarm(0);
    stop = true;
    for (std::thread& caller : callers) caller.join();
    CHECK(wrong == 0);
}

TEST(no_thread_can_be_made) {
    CHECK(mistakes(0) == 0 && passes_in_child([] {
              forbid_new_threads();
              CHECK(mistakes(0) + mistakes(1) == 0);
          }));
}
