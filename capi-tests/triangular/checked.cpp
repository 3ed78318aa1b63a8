// With ANYSPARSE_CHECK=1, a solve compares all of the pattern with the one that was analysed.
#include "system.hpp"

#include <cstdlib>

using namespace test;

static const int checking = setenv("ANYSPARSE_CHECK", "1", 1);

TEST(any_one_changed_index_is_noticed) {
    Handle handle;
    const Large a(60, [](int i) { return std::vector<int>{i - 2}; });
    System<double> system(handle, a.offsets, a.columns, a.values);
    OK(system.analyse());
    const double one = 1;
    Array<double> y(size_t(60), 1);
    Array<char> buffer(system.solve_bytes());
    OK(system.solve(none, &one, y, y, buffer));
    for (size_t position = 0; position < a.columns.size(); position++) {
        std::vector<int> columns = a.columns;
        columns[position] ^= 1;
        system.columns.set(columns);
        CHECK_STATUS(invalid_value, system.solve(none, &one, y, y, buffer));
    }
    std::vector<int> columns = a.columns;
    columns[a.offsets[33]] = -7;
    system.columns.set(columns);
    CHECK_STATUS(invalid_value, system.solve(none, &one, y, y, buffer));
    CHECK(error_mentions("row 33 has index -7"));
}
