// Calls that go through the host leave alone the bytes that another stream is writing.
// Runs on: cuda-forward
#include "support/cuda.hpp"

#include <future>

using namespace test;

namespace {

// Calls `work(handle, 0)` and `work(handle, 1)` at once, each with a stream and a thread of its own.
void side_by_side(const std::function<void(rocsparse_handle, int)>& work) {
    const auto half = [&, context = current_context()](int which) {
        Using same(context);
        Handle handle;
        work(handle, which);
        OK(anysparse_synchronize(handle));
    };
    auto other = std::async(std::launch::async, half, 1);
    half(0);
    other.get();
}

// Each solve doubles its half of the rows of one matrix, so an update that is undone shows at the end. A few long
// systems with pivoting go through the host.
void solve_in_halves(int m, int columns) {
    const int rounds = 60;
    const Array<double> zeros(m), diagonal(m, 0.5), b(2 * m * columns, 1);
    side_by_side([&](rocsparse_handle handle, int which) {
        size_t bytes = 0;
        double* half = b.data() + which * m;
        OK(rocsparse_dgtsv_buffer_size(handle, m, columns, zeros, diagonal, zeros, half, 2 * m, &bytes));
        const Array<char> buffer(bytes);
        for (int round = 0; round < rounds; round++)
            OK(rocsparse_dgtsv(handle, m, columns, zeros, diagonal, zeros, half, 2 * m, buffer));
    });
    CHECK(b.holds(std::vector<double>(b.size(), double(int64_t(1) << rounds))));
}

} // namespace

TEST(two_streams_fill_halves_of_a_few_columns) { solve_in_halves(8000, 4); }

TEST(two_streams_fill_halves_of_many_columns) { solve_in_halves(1100, 30); }

TEST(two_streams_add_to_alternate_elements) {
    const int count = 200, step = 200, rounds = 100;
    const double one = 1;
    const Array<double> ones(count, 1), y(2 * count * step);
    std::vector<double> expected(y.size());
    side_by_side([&](rocsparse_handle handle, int which) {
        std::vector<int> own(count);
        for (int i = 0; i < count; i++) own[i] = (2 * i + which) * step, expected[own[i]] = rounds;
        const Array<int> indices(own);
        for (int round = 0; round < rounds; round++)
            OK(rocsparse_daxpyi(handle, count, &one, ones, indices, y, rocsparse_index_base_zero));
    });
    CHECK(y.holds(expected));
}

TEST(changes_all_over_a_large_array_arrive) {
    const int m = 75'000, ld = m + 3, columns = 30;
    Handle handle;
    const Array<double> zeros(m), diagonal(m, 0.5), b(ld * columns, 3);
    size_t bytes = 0;
    OK(rocsparse_dgtsv_buffer_size(handle, m, columns, zeros, diagonal, zeros, b, ld, &bytes));
    OK(rocsparse_dgtsv(handle, m, columns, zeros, diagonal, zeros, b, ld, Array<char>(bytes)));
    std::vector<double> expected(b.size());
    for (size_t i = 0; i < b.size(); i++) expected[i] = i % ld < m ? 6 : 3;
    CHECK(b.holds(expected));
}
