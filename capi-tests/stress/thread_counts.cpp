// Every family gives the same bits on one thread as on many, which divide their work in other ways.
// Runs on: cpu-default
#include "support/jobs.hpp"

#include <sys/mman.h>

using namespace test;

TEST(many_threads_give_the_bits_of_one) {
    const size_t count = job_count();
    auto* alone =
        (uint64_t*)mmap(nullptr, count * sizeof(uint64_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    for (Form form : {Form::grid, Form::scattered, Form::supernodes}) {
        const Matrix a(form, 700'000);
        for (const std::string threads : {"1", "24"}) {
            CHECK(passes_in_child([&] {
                setenv("ANYSPARSE_NUM_THREADS", threads.c_str(), true);
                const std::vector<uint64_t> all = digests(a);
                for (size_t job = 0; job < count; job++) {
                    if (threads == "1") alone[job] = all[job];
                    if (alone[job] != all[job]) fail(__FILE__, __LINE__, job_name(job));
                }
            }));
        }
    }
}
