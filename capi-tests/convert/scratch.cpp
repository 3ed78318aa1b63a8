// With many threads and many columns, a call's scratch stays near the size of its input.
// Runs on: cpu-default
#include "spgemm/operands.hpp"

#include <sys/resource.h>

using namespace test;

namespace {

const int many_threads = setenv("ANYSPARSE_NUM_THREADS", "16", 1);
constexpr int wide = 24'000'000;

long peak_kilobytes() {
    rusage usage;
    CHECK(getrusage(RUSAGE_SELF, &usage) == 0);
    return usage.ru_maxrss;
}

// A child's peak starts afresh.
bool takes_at_most(long megabytes, const std::function<void(rocsparse_handle)>& calls) {
    return passes_in_child([&] {
        const Handle handle;
        const long before = peak_kilobytes();
        calls(handle);
        CHECK(peak_kilobytes() - before <= 1024 * megabytes);
    });
}

Operand<float> matrix(int rows, int cols, int length, const std::function<int(int)>& column) {
    std::vector<int> offsets{0}, columns;
    for (int row = 0; row < rows; row++) {
        for (int k = 0; k < length; k++) columns.push_back(column(k));
        offsets.push_back(int(columns.size()));
    }
    return {cols, offsets, columns, std::vector<float>(columns.size(), 1), 0};
}

} // namespace

TEST(scattered_entries_become_blocks) {
    const int m = 20000, length = 10;
    const auto a =
        matrix(m, wide, length, [](int k) { return k * (wide / length) + int(between(0, wide / length - 1)); });
    Array<int> offsets(m / 2 + 1), columns(a.nnz);
    Array<float> values(4 * a.nnz);
    CHECK(takes_at_most(8, [&](rocsparse_handle handle) {
        int nnzb = 0;
        OK(rocsparse_csr2bsr_nnz(handle, by_row, m, wide, a.descr, a.offsets, a.columns, 2, a.descr, offsets, &nnzb));
        OK(rocsparse_scsr2bsr(handle, by_row, m, wide, RESULT(a), 2, a.descr, values, offsets, columns));
        const std::vector<float> blocks = values.get();
        CHECK(std::count(blocks.begin(), blocks.end(), 1) == a.nnz);
    }));
}

// Each row of C has a million products, in 500 columns.
TEST(a_product_is_counted) {
    const auto a = matrix(16, 2000, 2000, [](int k) { return k; });
    const auto b = matrix(2000, wide, 500, [](int k) { return k * 40000; });
    const auto c = matrix(16, wide, 0, {});
    const float one = 1;
    CHECK(takes_at_most(8, [&](rocsparse_handle handle) {
        int nnz = 0;
        OK(Product<float>(handle, &one, a, b, nullptr, c).count(c, &nnz));
        CHECK(nnz == 16 * 500);
    }));
}
