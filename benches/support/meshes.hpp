// Inputs like those that users bring: unstructured meshes, multigrid's coarse levels, a stencil and a power-law graph.
// SEED decides their sizes and contents.
#pragma once

#include "drawn.hpp"
#include "multigrid.hpp"

namespace bench {

using Graph = std::vector<std::vector<int>>;

// Random points in a square or a cube, each joined to its nearest ones. A node then has about as many neighbours as in
// a mesh of triangles or tetrahedra: 6 or 14. The points come in random order.
inline Graph nearest_neighbours(int dimensions, int nodes, Draws& draws) {
    const int nearest = dimensions == 2 ? 5 : 12, side = std::max(int(std::pow(nodes / 3.0, 1.0 / dimensions)), 1);
    const int depth = dimensions == 2 ? 1 : side;
    std::vector<std::array<double, 3>> points(nodes);
    Graph cells(side * side * depth), graph(nodes);
    for (int node = 0; node < nodes; node++) {
        const auto [x, y, z] =
            points[node] = {draws.unit() * side, draws.unit() * side, depth > 1 ? draws.unit() * side : 0};
        cells[(int(z) * side + int(y)) * side + int(x)].push_back(node);
    }
    std::vector<std::pair<double, int>> near;
    for (const std::vector<int>& cell : cells) {
        for (int node : cell) {
            const auto [x, y, z] = points[node];
            near.clear();
            for (int k = std::max(int(z) - 1, 0); k < std::min(int(z) + 2, depth); k++)
                for (int j = std::max(int(y) - 1, 0); j < std::min(int(y) + 2, side); j++)
                    for (int i = std::max(int(x) - 1, 0); i < std::min(int(x) + 2, side); i++)
                        for (int other : cells[(k * side + j) * side + i]) {
                            const auto [u, v, w] = points[other];
                            near.emplace_back((u - x) * (u - x) + (v - y) * (v - y) + (w - z) * (w - z), other);
                        }
            const auto end = near.begin() + std::min<size_t>(nearest + 1, near.size());
            std::partial_sort(near.begin(), end, near.end());
            for (auto it = near.begin() + 1; it < end; it++)
                graph[node].push_back(it->second), graph[it->second].push_back(node);
        }
    }
    return graph;
}

// The nodes in reverse Cuthill-McKee order.
inline std::vector<int> banded_order(const Graph& graph) {
    std::vector<int> order;
    std::vector<char> is_seen(graph.size());
    for (size_t root = 0, next = 0; root < graph.size(); root++) {
        if (!std::exchange(is_seen[root], true)) order.push_back(int(root));
        for (; next < order.size(); next++)
            for (int node : graph[order[next]])
                if (!std::exchange(is_seen[node], true)) order.push_back(node);
    }
    return {order.rbegin(), order.rend()};
}

// About so many entries. The unknowns of a node are adjacent, and each is coupled to all those of its neighbours.
inline Matrix mesh(int dimensions, int unknowns, bool well_numbered, int entries) {
    Draws draws(entries);
    const int nodes = entries / (unknowns * unknowns * (dimensions == 2 ? 7 : 15));
    const Graph graph = nearest_neighbours(dimensions, nodes, draws);
    const std::vector<int> order = well_numbered ? banded_order(graph) : random_permutation(nodes);
    std::vector<int> number(nodes);
    for (int i = 0; i < nodes; i++) number[order[i]] = i;
    return from_graph(nodes * unknowns, entries, [&](int row, auto add) {
        for (int unknown = 0; unknown < unknowns; unknown++) {
            add(row - row % unknowns + unknown);
            for (int node : graph[order[row / unknowns]]) add(number[node] * unknowns + unknown);
        }
    });
}

// Each has from about `low` to `high` entries, and is square with a dominant diagonal.
inline std::vector<Input> realistic_inputs(double low, double high) {
    Draws draws(200);
    std::vector<Input> all;
    const auto add = [&](const std::string& name, double most, std::function<Matrix(int)> build) {
        const int entries = draws.between(low, most);
        all.emplace_back(name + ", " + std::to_string(entries / 1000) + "k entries", [=] { return build(entries); });
    };
    for (int dimensions : {2, 3}) {
        const std::string name = std::to_string(dimensions) + "D mesh";
        for (int unknowns : {1, 3, 6})
            for (bool well : {true, false})
                add(name + " of " + std::to_string(unknowns) + " a node, " + (well ? "well" : "badly") + " numbered",
                    high, [=](int entries) { return mesh(dimensions, unknowns, well, entries); });
        add("coarse level of a " + name, high / 4,
            [=](int entries) { return coarsened(mesh(dimensions, 1, true, entries * (dimensions == 2 ? 4 : 8))); });
    }
    add("7-point stencil", high, [](int entries) { return stencil(7, int(std::cbrt(entries / 7))); });
    add("power-law graph", high / 4, [](int entries) { return rmat(std::ilogb(entries / 11)); });
    return all;
}

} // namespace bench
