// The matrices of an algebraic multigrid hierarchy.
#pragma once

#include "generate.hpp"

namespace bench {

inline Matrix empty(int rows, int cols) { return {"", rows, cols, {0}, {}, {}, {}}; }

// Smoothed aggregation: each free row gathers its free neighbours, and P has the pattern of A times those aggregates.
inline Matrix prolongation(const Matrix& a) {
    std::vector<int> aggregate(a.rows, -1);
    int count = 0;
    for (int row = 0; row < a.rows; row++) {
        if (aggregate[row] >= 0) continue;
        const auto first = &a.columns[0] + a.offsets[row], last = &a.columns[0] + a.offsets[row + 1];
        if (std::any_of(first, last, [&](int column) { return aggregate[column] >= 0; })) continue;
        aggregate[row] = count++;
        std::for_each(first, last, [&](int column) { aggregate[column] = aggregate[row]; });
    }
    const std::vector<int> gathered = aggregate;
    for (int row = 0; row < a.rows; row++)
        for (int i = a.offsets[row]; aggregate[row] < 0; i++) aggregate[row] = gathered[a.columns[i]];
    Matrix p = empty(a.rows, count);
    for (int row = 0; row < a.rows; row++) {
        p.columns.push_back(aggregate[row]);
        for (int i = a.offsets[row]; i < a.offsets[row + 1]; i++) p.columns.push_back(aggregate[a.columns[i]]);
        std::sort(p.columns.begin() + p.offsets.back(), p.columns.end());
        p.columns.erase(std::unique(p.columns.begin() + p.offsets.back(), p.columns.end()), p.columns.end());
        p.offsets.push_back(int(p.columns.size()));
    }
    for (size_t i = 0; i < p.columns.size(); i++) p.values.push_back(0.1 + double(scramble(i) % 100) / 200);
    return p;
}

inline Matrix transposed(const Matrix& a) {
    Matrix t{"", a.cols, a.rows, std::vector<int>(a.cols + 2), a.columns, a.values, {}};
    for (int column : a.columns) t.offsets[column + 2]++;
    std::partial_sum(t.offsets.begin(), t.offsets.end(), t.offsets.begin());
    for (int row = 0; row < a.rows; row++) {
        for (int i = a.offsets[row]; i < a.offsets[row + 1]; i++) {
            const int at = t.offsets[a.columns[i] + 1]++;
            t.columns[at] = row, t.values[at] = a.values[i];
        }
    }
    t.offsets.pop_back();
    return t;
}

// A matrix with the pattern of the next level's, R·A·P.
inline Matrix coarsened(const Matrix& a) {
    const Matrix p = prolongation(a), r = transposed(p);
    const Matrix* factors[] = {&r, &a, &p};
    std::vector<int> seen[3], reached, next;
    for (int i = 0; i < 3; i++) seen[i].assign(factors[i]->cols, -1);
    return from_graph(p.cols, 0, [&](int row, auto add) {
        reached = {row};
        for (int i = 0; i < 3; i++, reached.swap(next), next.clear())
            for (int from : reached)
                for (int at = factors[i]->offsets[from]; at < factors[i]->offsets[from + 1]; at++)
                    if (const int to = factors[i]->columns[at]; std::exchange(seen[i][to], row) != row)
                        next.push_back(to);
        std::for_each(reached.begin(), reached.end(), add);
    });
}

} // namespace bench
