// Matrices with several unknowns at each node, whose rows form supernodes.
#pragma once

#include "scalar.hpp"

#include <algorithm>
#include <set>

namespace test {

// Square and sorted, with every diagonal entry, and with small whole values.
struct Mesh {
    int n = 0, base = any_base();
    std::vector<int> offsets{base}, columns;
    std::vector<Exact> values;

    // Each node has `unknowns`, or with 0 from 1 to 9, and about so many `neighbours` within `reach`. One row in forty
    // has another column in its middle than the rest of its node, which a look at its ends does not show.
    Mesh(int nodes, int unknowns, int neighbours, int reach, bool complex) {
        std::vector<int> first{0};
        for (int node = 0; node < nodes; node++) first.push_back(n += unknowns ? unknowns : int(between(1, 9)));
        for (int node = 0; node < nodes; node++) {
            std::set<int> near{node};
            for (int left = int(between(neighbours / 2, 3 * neighbours / 2)); left > 0; left--)
                near.insert(int(between(std::max(node - reach, 0), std::min(node + reach, nodes - 1))));
            for (int row = first[node]; row < first[node + 1]; row++) {
                for (int other : near)
                    for (int column = first[other]; column < first[other + 1]; column++)
                        columns.push_back(column + base);
                const int start = offsets.back() - base;
                const auto gap = std::adjacent_find(columns.begin() + start + 1, columns.end(),
                                                    [&](int a, int b) { return a + 1 < b && a != row + base; });
                if (gap != columns.end() && between(0, 39) == 0) ++*gap;
                offsets.push_back(int(columns.size()) + base);
            }
        }
        values = small_integers(columns.size(), complex);
    }

    int nnz() const { return int(columns.size()); }

    // Calls `visit(position, column)`, both counted from zero.
    template <class Visit> void each(int row, Visit visit) const {
        for (int at = offsets[row] - base; at < offsets[row + 1] - base; at++) visit(at, columns[at] - base);
    }

    void set_diagonal(Exact value) {
        for (int row = 0; row < n; row++)
            each(row, [&](int at, int column) { values[at] = column == row ? value : values[at]; });
    }
};

// The same on the device under test.
template <class T> struct DeviceMesh {
    Array<int> offsets, columns;
    Array<T> values;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;

    explicit DeviceMesh(const Mesh& a) : offsets(a.offsets), columns(a.columns), values(narrow<T>(a.values)) {
        OK(rocsparse_create_mat_descr(&descr));
        OK(rocsparse_set_mat_index_base(descr, rocsparse_index_base(a.base)));
        OK(rocsparse_create_mat_info(&info));
    }
    ~DeviceMesh() { rocsparse_destroy_mat_info(info), rocsparse_destroy_mat_descr(descr); }
};

} // namespace test
