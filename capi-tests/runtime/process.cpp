// Living in someone else's process: threads, forks, signals, limits and very large arrays.
// Runs on: cpu-avx2
#include "support/seccomp.hpp"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <sys/mman.h>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>

using namespace test;

// Counts what the library takes from the heap, on any thread.
static std::atomic<size_t> allocated;
extern "C" {
void* __libc_malloc(size_t);
void* __libc_memalign(size_t, size_t);
void* malloc(size_t bytes) { return allocated += bytes, __libc_malloc(bytes); }
int posix_memalign(void** block, size_t alignment, size_t bytes) {
    allocated += bytes;
    return (*block = __libc_memalign(alignment, bytes)) ? 0 : ENOMEM;
}
}

namespace {

constexpr auto zero = rocsparse_index_base_zero;

// A gather that is long enough for all threads.
struct Reversal {
    std::vector<double> y, x;
    std::vector<int> indices;

    explicit Reversal(size_t size = 1000000) : y(size), x(size), indices(size) {
        std::iota(y.begin(), y.end(), 0);
        std::iota(indices.rbegin(), indices.rend(), 0);
    }
    bool works(rocsparse_handle handle) {
        std::fill(x.begin(), x.end(), -1);
        return rocsparse_dgthr(handle, int(y.size()), y.data(), x.data(), indices.data(), zero) ==
                   rocsparse_status_success &&
               std::equal(x.begin(), x.end(), y.rbegin());
    }
};

// One field of /proc's status for each thread but this one.
std::vector<std::string> other_threads(const std::string& field) {
    std::vector<std::string> values;
    for (const auto& task : std::filesystem::directory_iterator("/proc/self/task")) {
        std::ifstream status(task.path() / "status");
        for (std::string line; task.path().filename() != std::to_string(gettid()) && std::getline(status, line);)
            if (line.rfind(field + ":\t", 0) == 0) values.push_back(line.substr(field.size() + 2));
    }
    return values;
}

} // namespace

TEST(a_short_gather_makes_no_system_call_and_allocates_nothing) {
    CHECK(passes_in_child([] {
        Handle handle;
        Reversal small(16);
        CHECK(small.works(handle) && other_threads("Name").empty());
        filter_system_calls({SYS_exit_group}, SECCOMP_RET_ALLOW, SECCOMP_RET_KILL_PROCESS);
        allocated = 0;
        _exit(small.works(handle) && allocated == 0 ? 0 : 1);
    }));
}

TEST(one_batch_allocates_nothing_and_several_at_most_a_batch_per_thread) {
    Handle handle;
    Reversal large;
    CHECK(large.works(handle));
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    allocated = 0;
    CHECK(large.works(handle) && allocated == 0);

    const size_t batches = 100, nnz = large.y.size() / batches, threads = other_threads("Name").size() + 1;
    const int* indices = &large.indices[large.indices.size() - nnz];
    for (double* output : {large.x.data(), large.y.data()}) {
        allocated = 0;
        OK(rocsparse_dgthr_strided_batched(handle, batches, nnz, large.y.data(), nnz, output, nnz, indices, zero));
        CHECK(allocated <= threads * nnz * (sizeof(double) + sizeof(int)) && output[nnz] == 2 * nnz - 1);
    }
}

TEST(idle_workers_sleep_and_take_no_signals) {
    Handle handle;
    CHECK(Reversal().works(handle));
    const auto asleep = [] {
        const auto states = other_threads("State");
        return std::all_of(states.begin(), states.end(), [](const std::string& state) { return state[0] == 'S'; });
    };
    bool slept = false;
    for (int tries = 0; tries < 3000 && !(slept = asleep()); tries++)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    CHECK(slept && other_threads("SigBlk").size() == size_t(std::atoi(std::getenv("ANYSPARSE_NUM_THREADS"))) - 1);
    for (const std::string& mask : other_threads("SigBlk"))
        for (int signal : {SIGUSR1, SIGINT, SIGTERM}) CHECK(std::stoull(mask, nullptr, 16) >> (signal - 1) & 1);
}

TEST(idle_workers_end_and_start_again) {
    Handle handle;
    Reversal reversal;
    for (int round = 0; round < 2; round++) {
        CHECK(reversal.works(handle) && !other_threads("Name").empty());
        for (int tries = 0; tries < 3000 && !other_threads("Name").empty(); tries++)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        CHECK(other_threads("Name").empty());
    }
}

TEST(many_threads_call_at_once_and_forks_in_mid_run_survive) {
    Handle shared;
    std::atomic<bool> stop{false};
    std::atomic<int> wrong{0};
    std::vector<std::thread> callers;
    for (int i = 0; i < 8; i++) {
        callers.emplace_back([&, i] {
            Reversal reversal(30000 << i % 4);
            do wrong += !(i % 2 ? reversal.works(Handle()) : reversal.works(shared));
            while (!stop);
        });
    }
    int failed_children = 0;
    for (int i = 0; i < 10; i++)
        failed_children += !passes_in_child([&] { CHECK(Reversal().works(shared) && Reversal(99).works(Handle())); });
    stop = true;
    for (std::thread& caller : callers) caller.join();
    CHECK(wrong == 0 && failed_children == 0);
}

// Making a handle looks through the loader's list.
TEST(a_child_makes_a_handle_though_other_threads_were_making_theirs) {
    std::atomic<bool> stop{false};
    const auto make = [&] {
        while (!stop) Handle();
    };
    std::thread makers[] = {std::thread(make), std::thread(make)};
    bool all_passed = true;
    for (int i = 0; i < 100 && all_passed; i++) all_passed = passes_in_child([] { alarm(20), Handle(); });
    stop = true;
    for (std::thread& maker : makers) maker.join();
    CHECK(all_passed);
}

TEST(without_threads_the_caller_does_the_work) {
    CHECK(passes_in_child([] {
        forbid_new_threads();
        CHECK(Reversal().works(Handle()) && other_threads("Name").empty());
    }));
}

TEST(running_out_of_memory_is_a_status_and_loses_nothing) {
    CHECK(passes_in_child([] {
        Handle handle;
        Reversal large(12000000);
        const rlimit none{0, 0};
        CHECK(setrlimit(RLIMIT_AS, &none) == 0);
        double* v = large.y.data();
        CHECK_STATUS(memory_error, rocsparse_dgthr(handle, int(large.y.size()), v, v, large.indices.data(), zero));
        CHECK(std::is_sorted(large.y.begin(), large.y.end()) && large.works(handle));
    }));
}

TEST(offsets_are_64_bits_wide) {
    Handle handle;
    const int64_t far = (1ll << 32) + 5;
    char* v = (char*)mmap(nullptr, 3 * far, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    CHECK(v != MAP_FAILED);
    v[1] = 1, v[far + 1] = 2, v[2 * far + 1] = 3;
    const std::vector<int64_t> indices(20, far + 1);
    char* out = v + far + 100;
    OK(rocsparse_gthr_strided_batched(handle, 2, 20, v, far, out, far, indices.data(), zero, rocsparse_indextype_i64,
                                      rocsparse_datatype_i8_r));
    CHECK(std::count(out, out + 20, 2) == 20 && std::count(out + far, out + far + 20, 3) == 20);
    munmap(v, 3 * far);
}
