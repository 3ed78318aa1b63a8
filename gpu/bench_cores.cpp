// How every family uses many CPU cores, on a large grid and a large scattered matrix. It needs no GPU. JOBS, a regular
// expression, narrows the families.
#include "support/jobs.hpp"

#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>
#include <omp.h>
#include <regex>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace test;

namespace {

constexpr int rounds = 3;

int entries() { return 6'000'000 / (std::getenv("BENCH_SHRINK") ? std::atoi(std::getenv("BENCH_SHRINK")) : 1); }

bool wanted(size_t job) { return std::regex_search(job_name(job), std::regex(std::getenv("JOBS") ?: "")); }

struct Figures {
    double seconds = INFINITY, bytes = 0;
    // The shares of the work that run on one thread, and of the parallel loops' time for which a thread has no task.
    double serial = 0, idle = 0;
    // The work over the time that it would take.
    double speedup = 0;
};

// The library reads its settings once, so each number of threads has a process. It gives `count` figures.
template <class Measure> std::vector<Figures> with_threads(int threads, size_t count, Measure measure) {
    auto* shared =
        (Figures*)mmap(nullptr, count * sizeof(Figures), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    std::uninitialized_default_construct_n(shared, count);
    if (fork() == 0) setenv("ANYSPARSE_NUM_THREADS", std::to_string(threads).c_str(), true), measure(shared), _exit(0);
    int status;
    CHECK(wait(&status) > 0 && status == 0);
    const std::vector<Figures> all(shared, shared + count);
    munmap(shared, count * sizeof(Figures));
    return all;
}

// Keeps the figures of each job's fastest round. `complete` adds to them.
template <class Complete> void run_jobs(const Matrix& a, Figures* best, Complete complete) {
    Handle handle;
    Bench bench(a);
    for (size_t job = 0; job < job_count(); job++) {
        for (int round = 0; round < rounds && wanted(job); round++) {
            const Outcome outcome = bench.run(job, handle);
            OK(outcome.status);
            Figures figures{outcome.seconds, double(outcome.bytes)};
            complete(figures);
            if (figures.seconds < best[job].seconds) best[job] = figures;
        }
    }
}

template <class Loop> Figures time_loop(double bytes, Loop loop) {
    Figures best{INFINITY, bytes};
    for (int round = 0; round < 3 * rounds; round++) {
        const double start = omp_get_wtime();
        loop();
        best.seconds = std::min(best.seconds, omp_get_wtime() - start);
    }
    return best;
}

// A copy that is far beyond the caches, and SpMV as a plain loop.
void run_loops(const Matrix& a, int threads, Figures* figures) {
    const size_t block = 1 << 16, blocks = 48 * size_t(a.nnz) / block;
    const std::unique_ptr<char[]> from(new char[blocks * block]), to(new char[blocks * block]);
    std::vector<double> x(a.n, 1), y(a.n);
#pragma omp parallel for num_threads(threads)
    for (size_t i = 0; i < blocks; i++) std::memset(&from[i * block], 1, block);
    figures[0] = time_loop(2.0 * blocks * block, [&] {
#pragma omp parallel for num_threads(threads)
        for (size_t i = 0; i < blocks; i++) std::memcpy(&to[i * block], &from[i * block], block);
    });
    figures[1] = time_loop(12.0 * a.nnz + 20.0 * a.n, [&] {
#pragma omp parallel for num_threads(threads)
        for (int row = 0; row < a.n; row++) {
            double sum = 0;
            for (int i = a.offsets[row]; i < a.offsets[row + 1]; i++) sum += a.values[i] * x[a.columns[i]];
            y[row] = sum;
        }
    });
}

} // namespace

TEST(timed) {
    const size_t copy = job_count(), rows = copy + 2;
    for (const auto& [form, name] : {forms[0], forms[1]}) {
        const Matrix a(form, entries());
        std::vector<std::vector<Figures>> all;
        std::printf(
            "\n%s matrix: ms on one thread; speed-ups on 2, 4... threads; and on the most, the least share of the "
            "copy's bandwidth, counting each array once\n",
            name);
        for (int threads = 1; threads <= std::min(omp_get_num_procs(), 16); threads *= 2) {
            all.push_back(with_threads(threads, rows, [&](Figures* figures) {
                run_jobs(a, figures, [&](Figures& it) { it.bytes += 12.0 * a.nnz; });
                run_loops(a, threads, figures + copy);
            }));
        }
        const auto bandwidth = [&](size_t row) { return all.back()[row].bytes / all.back()[row].seconds; };
        for (size_t row = 0; row < rows; row++) {
            if (row < copy && !wanted(row)) continue;
            std::printf("%-36s %8.2f",
                        row < copy    ? job_name(row)
                        : row == copy ? "a plain copy"
                                      : "SpMV in OpenMP",
                        1e3 * all[0][row].seconds);
            for (size_t i = 1; i < all.size(); i++) std::printf(" %5.1f", all[0][row].seconds / all[i][row].seconds);
            std::printf(" %5.0f%%\n", 100 * bandwidth(row) / bandwidth(copy));
        }
    }
}

TEST(counted) {
    const std::string log = std::filesystem::temp_directory_path() / ("anysparse-work-" + std::to_string(getpid()));
    for (const auto& [form, name] : {forms[0], forms[1]}) {
        const Matrix a(form, entries());
        std::vector<std::vector<Figures>> all;
        for (int threads : {16, 64}) {
            all.push_back(with_threads(threads, job_count(), [&](Figures* figures) {
                setenv("ANYSPARSE_WORK_LOG", log.c_str(), true);
                run_jobs(a, figures, [&](Figures& it) {
                    double work = 0, span = 0, tasks, total, shared;
                    for (std::ifstream lines(log); lines >> tasks >> total >> shared;) work += total, span += shared;
                    std::filesystem::remove(log);
                    it.serial = 1 - work / it.seconds, it.idle = span > 0 ? 1 - work / threads / span : 0;
                    it.speedup = it.seconds / (it.seconds - work + span);
                });
            }));
        }
        std::printf(
            "\n%s matrix: ms of work, its serial share, the imbalance of the rest and the speed-up that these allow, "
            "on 16 threads and on 64\n",
            name);
        for (size_t job = 0; job < job_count(); job++) {
            if (!wanted(job)) continue;
            std::printf("%-36s", job_name(job));
            for (const auto& figures : all) {
                const Figures& it = figures[job];
                std::printf(" %9.1f %4.0f%% %4.0f%% %5.1f", 1e3 * it.seconds, 100 * it.serial, 100 * it.idle,
                            it.speedup);
            }
            std::puts("");
        }
    }
}
