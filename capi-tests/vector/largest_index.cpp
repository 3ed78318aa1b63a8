// With base zero, the largest 32-bit index names an element like any other.
// Runs on: cpu
#include "support/test.hpp"

#include <climits>
#include <sys/mman.h>

using namespace test;

TEST(the_last_of_2_to_the_31_elements_is_updated) {
    const size_t bytes = sizeof(float) << 31;
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    CHECK(pages != MAP_FAILED);
    float *y = static_cast<float*>(pages), one = 1;
    // Enough scattered entries for threads to divide `y` among themselves.
    std::vector<int> indices(400000);
    for (int& index : indices) index = int(between(0, 15)) << 27;
    indices.back() = INT_MAX;
    const std::vector<float> x(indices.size(), 1);
    const Handle handle;
    const int calls = 20;
    for (int call = 0; call < calls; call++)
        OK(rocsparse_saxpyi(handle, int(x.size()), &one, x.data(), indices.data(), y, rocsparse_index_base_zero));
    CHECK(y[INT_MAX] == calls);
    munmap(pages, bytes);
}
