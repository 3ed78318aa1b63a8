// Every family gives the same bits on one thread as on many, which divide their work in other ways.
// Runs on: cpu-default
#include "support/jobs.hpp"

#include <regex>
#include <sys/mman.h>

using namespace test;

namespace {

// The jobs whose names match.
void compare(const Matrix& a, const char* names) {
    auto* alone = (uint64_t*)mmap(nullptr, job_count() * sizeof(uint64_t), PROT_READ | PROT_WRITE,
                                  MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    for (const std::string threads : {"1", "24"}) {
        CHECK(passes_in_child([&] {
            setenv("ANYSPARSE_NUM_THREADS", threads.c_str(), true);
            Handle handle;
            Bench bench(a);
            for (size_t job = 0; job < job_count(); job++) {
                if (!std::regex_search(job_name(job), std::regex(names))) continue;
                const Outcome outcome = bench.run(job, handle);
                OK(outcome.status);
                if (threads == "1") alone[job] = outcome.digest;
                if (alone[job] != outcome.digest) fail(__FILE__, __LINE__, job_name(job));
            }
        }));
    }
}

} // namespace

TEST(many_threads_give_the_bits_of_one) {
    for (Form form : {Form::grid, Form::scattered, Form::supernodes}) compare(Matrix(form, 700'000), "");
}

// Only such a size has the threads sort the updates into bins.
TEST(so_do_updates_that_are_scattered_beyond_the_cache) {
    compare(Matrix(Form::scattered, 2'400'000), "level 1|tensors");
}
