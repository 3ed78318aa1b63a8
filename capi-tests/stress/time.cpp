// Prints each job's time, for timings.py to compare: as its input grows, and among more busy processes than cores.
// Runs on: request
#include "support/jobs.hpp"

#include <chrono>
#include <cstdio>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace test;

static void run_jobs(int entries, int rounds, void (*prepare)()) {
    for (const auto& [form, name] : forms) {
        for (int size : {entries, 10 * entries}) {
            const Matrix a(form, size);
            Handle handle;
            Bench bench(a);
            for (size_t job = 0; job < job_count(); job++) {
                double least = 1e9;
                for (int round = 0; round < rounds; round++) {
                    const Outcome outcome = bench.run(job, handle, prepare);
                    OK(outcome.status);
                    least = std::min(least, outcome.seconds);
                }
                std::printf("%s, %s\t%g\n", job_name(job), name, least);
            }
        }
    }
}

// Every call starts with empty caches, or the smaller input alone would be in them. The first rounds can be slow where
// a VM has to find the pages.
TEST(growth) {
    run_jobs(600000, 4, [] {
        static std::vector<char> other(std::max(2 * sysconf(_SC_LEVEL3_CACHE_SIZE), 64L << 20), 1);
        for (size_t i = 0; i < other.size(); i += 64) (void)*(volatile char*)&other[i];
    });
}

// For callgrind, which counts each job's instructions.
TEST(once) {
    run_jobs(200000, 1, [] {});
}

TEST(crowd) {
    const Matrix a(Form::grid, 300000);
    for (size_t job = 0; job < job_count(); job++) {
        const auto start = std::chrono::steady_clock::now();
        for (unsigned process = 0; process < 3 * std::thread::hardware_concurrency(); process++) {
            if (fork() != 0) continue;
            Handle handle;
            Bench bench(a);
            for (int round = 0; round < 8; round++)
                if (bench.run(job, handle).status != rocsparse_status_success) _exit(1);
            _exit(0);
        }
        for (int status; wait(&status) > 0;) CHECK(status == 0);
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        std::printf("%s\t%g\n", job_name(job), elapsed.count());
    }
}
