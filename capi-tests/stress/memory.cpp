// Every family when memory runs out, and how much it takes as its input grows.
// Runs on: request
#include "support/jobs.hpp"

#include <hip/hip_runtime_api.h>

#include <atomic>
#include <cstdio>
#include <fstream>
#include <malloc.h>
#include <numeric>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>

using namespace test;

// The heap, counted. Requests are numbered, and those from `first_refused` up to `last_refused` fail.
static std::atomic<long> requests, first_refused{-1}, last_refused{-1}, held, most_held;

template <class Allocate> static void* counted(void* old, Allocate allocate) {
    const long number = requests++, before = long(malloc_usable_size(old));
    void* block = number >= first_refused && number <= last_refused ? nullptr : allocate();
    if (!block) return errno = ENOMEM, nullptr;
    most_held = std::max(most_held.load(), held += long(malloc_usable_size(block)) - before);
    return block;
}

extern "C" {
void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void*, size_t);
void *__libc_memalign(size_t, size_t), __libc_free(void*);
void* malloc(size_t bytes) {
    return counted(nullptr, [&] { return __libc_malloc(bytes); });
}
void* calloc(size_t count, size_t bytes) {
    return counted(nullptr, [&] { return __libc_calloc(count, bytes); });
}
void* realloc(void* old, size_t bytes) {
    return counted(old, [&] { return __libc_realloc(old, bytes); });
}
int posix_memalign(void** block, size_t alignment, size_t bytes) {
    return (*block = counted(nullptr, [&] { return __libc_memalign(alignment, bytes); })) ? 0 : ENOMEM;
}
void free(void* block) { held -= long(malloc_usable_size(block)), __libc_free(block); }
}

namespace {

void refuse(long first, long last) { requests = 0, first_refused = first, last_refused = last; }

// Runs `trial(run)` for each job in a child of its own. `run()` gives whether the job ended, in which case its answer
// was right; otherwise it gave `memory_error`.
template <class Trial> void for_each_job(const Matrix& a, Trial trial) {
    const auto expected = digests(a);
    int failed = 0;
    for (size_t job = 0; job < job_count(); job++) {
        const bool passed = passes_in_child([&] {
            Handle handle;
            Bench bench(a);
            trial([&] {
                const Outcome outcome = bench.run(job, handle);
                if (outcome.status == rocsparse_status_memory_error) return false;
                if (outcome.status != rocsparse_status_success || outcome.digest != expected[job]) _exit(2);
                return true;
            });
        });
        if (!passed) failed++, std::printf("%s failed\n", job_name(job));
    }
    CHECK(failed == 0);
}

void limit_address_space(rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    CHECK(setrlimit(RLIMIT_AS, &limit) == 0);
}

} // namespace

TEST(each_allocation_fails_in_turn) {
    for (Form form : {Form::grid, Form::scattered}) {
        for_each_job(Matrix(form, 40000), [](auto run) {
            for (bool for_good : {true, false}) {
                // Beyond the first fifty, a job only repeats the same requests for each piece of its work.
                for (long first = 0; first == 0 || requests >= first; first += 1 + first / 50 * first / 10) {
                    refuse(first, for_good ? 1L << 60 : first);
                    run();
                    last_refused = -1;
                }
            }
            CHECK(run());
        });
    }
}

TEST(the_address_space_is_capped) {
    for_each_job(Matrix(Form::scattered, 400000), [](auto run) {
        rlim_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        const rlim_t used = pages * rlim_t(sysconf(_SC_PAGESIZE));
        limit_address_space(used);
        for (size_t bytes = 1 << 20; bytes > 0; bytes -= bytes > 1024 ? bytes / 2 : 8)
            while (void* volatile block = malloc(bytes)) (void)block;
        for (rlim_t spare : {0, 1 << 18, 1 << 20, 1 << 22, 1 << 24}) limit_address_space(used + spare), run();
        limit_address_space(RLIM_INFINITY);
        CHECK(run());
    });
}

TEST(objects_are_refused_once_memory_is_gone) {
    CHECK(passes_in_child([] {
        Handle handle;
        Stream stream;
        OK(rocsparse_set_stream(handle, stream));
        CHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal) == hipSuccess);
        int p[1];
        const std::function<int()> makers[] = {
            [&] { return rocsparse_create_identity_permutation(handle, 1, p) == rocsparse_status_memory_error; },
            [made = rocsparse_handle()]() mutable {
                return rocsparse_create_handle(&made) == rocsparse_status_memory_error;
            },
            [made = hipStream_t()]() mutable { return hipStreamCreate(&made) == hipErrorOutOfMemory; },
            [made = (void*)nullptr]() mutable { return hipMalloc(&made, 1) == hipErrorOutOfMemory; },
        };
        for (const auto& is_refused : makers) {
            CHECK(passes_in_child([&] {
                refuse(0, 1L << 60);
                int refusals = 0;
                for (int i = 0; i < 100000; i++) refusals += is_refused();
                _exit(refusals > 0 && std::strstr(anysparse_last_error(), "memory") ? 0 : 2);
            }));
        }
    }));
}

TEST(large_scratch_is_kept_until_a_handle_is_destroyed_unless_memory_is_capped) {
    const int nnz = 5'000'000;
    const long scratch = nnz * sizeof(double), before = held;
    Array<double> y(nnz);
    const Array<int> reversed = [] {
        std::vector<int> indices(nnz);
        std::iota(indices.rbegin(), indices.rend(), 0);
        return indices;
    }();
    // Gives how far the heap grew during a gather in place, which must find its answer whatever the scratch held.
    const auto growth = [&](rocsparse_handle handle, double first) {
        std::iota(y.data(), y + nnz, first);
        const long start = most_held = held.load();
        OK(rocsparse_dgthr(handle, nnz, y, y, reversed, rocsparse_index_base_zero));
        for (int i = 0; i < nnz; i++) CHECK(y[i] == first + (nnz - 1 - i));
        return most_held - start;
    };
    {
        Handle handle;
        CHECK(growth(handle, 1) >= scratch && growth(handle, 2) < scratch / 10);
    }
    CHECK(held - before < scratch / 10);
    CHECK(passes_in_child([&] {
        Handle handle;
        limit_address_space(rlim_t(1) << 45);
        CHECK(growth(handle, 3) >= scratch && held - before < scratch / 10);
    }));
}

TEST(memory_grows_no_faster_than_the_input) {
    int faster = 0;
    for (const auto& [form, name] : forms) {
        const Matrix small(form, 100000), large(form, 1000000);
        for (size_t job = 0; job < job_count(); job++) {
            const auto peak = [&](const Matrix& a) {
                Handle handle;
                Bench bench(a);
                const long before = most_held = held.load();
                OK(bench.run(job, handle).status);
                return double(most_held - before) / a.nnz;
            };
            // A larger input may take another path, whose scratch is still less than the matrix.
            const double before = peak(small), after = peak(large), matrix = sizeof(int) + sizeof(double);
            if (after <= std::max(1.5 * before, matrix)) continue;
            std::printf("%s, %s: from %.1f to %.1f bytes an entry\n", job_name(job), name, before, after);
            faster++;
        }
    }
    CHECK(faster == 0);
}
