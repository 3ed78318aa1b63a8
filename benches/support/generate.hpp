// The inputs of the matrix benchmarks: the real matrices, then generated ones that are built only when a row wants
// them. Generated matrices are square, with a dominant positive diagonal. All but R-MAT are symmetric.
#pragma once

#include "bench.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <numeric>
#include <utility>

namespace bench {

// SplitMix64's output function: random bits that depend on the argument alone.
inline uint64_t scramble(uint64_t x) {
    x = (x + 1) * 0x9e3779b97f4a7c15;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
}

template <class T> void shuffle(T* items, size_t count, uint64_t seed = 0) {
    for (size_t i = count; i > 1; i--) std::swap(items[i - 1], items[(scramble(seed + i) >> 32) * i >> 32]);
}

inline std::vector<int> random_permutation(int count) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    shuffle(order.data(), count);
    return order;
}

// A matrix whose row has a diagonal entry, and -1 in each other column that `neighbours(row, add)` names.
template <class Neighbours> Matrix from_graph(int n, size_t expected, Neighbours neighbours) {
    Matrix a{"", n, n, {0}, {}, {}, {}};
    a.columns.reserve(expected), a.values.reserve(expected);
    for (int row = 0; row < n; row++) {
        a.columns.push_back(row);
        neighbours(row, [&](int column) { a.columns.push_back(column); });
        const auto first = a.columns.begin() + a.offsets.back();
        std::sort(first, a.columns.end());
        a.columns.erase(std::unique(first, a.columns.end()), a.columns.end());
        double sum = 0;
        for (auto column = first; column != a.columns.end(); column++) {
            const double value = *column == row ? double(a.columns.end() - first) : -1;
            a.values.push_back(value);
            sum += value * (1 + *column % 7);
        }
        a.offsets.push_back(int(a.columns.size()));
        a.product.push_back(sum);
    }
    return a;
}

// The 7- or 27-point stencil on a cube.
inline Matrix stencil(int points, int side) {
    const int n = side * side * side;
    return from_graph(n, size_t(n) * points, [&](int row, auto add) {
        const int x = row % side, y = row / side % side, z = row / side / side;
        for (int k = std::max(z - 1, 0); k < std::min(z + 2, side); k++)
            for (int j = std::max(y - 1, 0); j < std::min(y + 2, side); j++)
                for (int i = std::max(x - 1, 0); i < std::min(x + 2, side); i++)
                    if (points == 27 || (i != x) + (j != y) + (k != z) == 1) add((k * side + j) * side + i);
    });
}

// A triangulated square whose vertices are numbered at random.
inline Matrix permuted_mesh(int side) {
    const int n = side * side;
    const std::vector<int> label = random_permutation(n);
    std::vector<int> vertex(n);
    for (int v = 0; v < n; v++) vertex[label[v]] = v;
    return from_graph(n, size_t(n) * 7, [&](int row, auto add) {
        for (auto [dx, dy] : {std::array{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}}) {
            const int x = vertex[row] % side + dx, y = vertex[row] / side + dy;
            if (x >= 0 && x < side && y >= 0 && y < side) add(label[y * side + x]);
        }
    });
}

// An R-MAT graph with 16 edges drawn per vertex, and Graph500's quadrant odds of 57, 19, 19 and 5 in 100.
inline Matrix rmat(int scale) {
    const int n = 1 << scale, edges = 16 * n;
    std::vector<int> from(edges), to(edges), starts(n + 2), targets(edges);
#pragma omp parallel for simd
    for (int edge = 0; edge < edges; edge++) {
        for (int level = 0; level < scale; level++) {
            const uint64_t draw = (scramble(uint64_t(edge) * 32 + level) >> 32) * 100 >> 32;
            from[edge] = 2 * from[edge] + (draw >= 76);
            to[edge] = 2 * to[edge] + ((draw >= 57) ^ (draw >= 76) ^ (draw >= 95));
        }
    }
    for (int row : from) starts[row + 2]++;
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (int edge = 0; edge < edges; edge++) targets[starts[from[edge] + 1]++] = to[edge];
    return from_graph(n, edges + n, [&](int row, auto add) {
        std::for_each(&targets[0] + starts[row], &targets[0] + starts[row + 1], add);
    });
}

// A matrix that is built on first use. Take inputs by value in a loop, so that each is freed in its turn.
class Input {
public:
    std::string name;

    Input(std::string name, std::function<Matrix()> build) : name(std::move(name)), build(std::move(build)) {}

    const Matrix& matrix() {
        if (!built) built = std::make_shared<Matrix>(build()), built->name = name;
        return *built;
    }

private:
    std::function<Matrix()> build;
    std::shared_ptr<Matrix> built;
};

inline std::vector<Input> inputs() {
    std::vector<Input> all;
    for (const Matrix& matrix : real_matrices()) all.emplace_back(matrix.name, [matrix] { return matrix; });
    all.emplace_back("7-point 40", [] { return stencil(7, 40); });
    all.emplace_back("7-point 128", [] { return stencil(7, 128); });
    all.emplace_back("27-point 72", [] { return stencil(27, 72); });
    all.emplace_back("R-MAT 18", [] { return rmat(18); });
    all.emplace_back("permuted mesh", [] { return permuted_mesh(1000); });
    return all;
}

} // namespace bench
