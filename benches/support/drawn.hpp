// Inputs that a seed decides, in size and in content. Tuning uses one SEED, and the recorded figures another.
#pragma once

#include "generate.hpp"

#include <cmath>

namespace bench {

inline uint64_t seed() { return std::getenv("SEED") ? std::strtoull(std::getenv("SEED"), nullptr, 10) : 0; }

class Draws {
public:
    // Each stream gives numbers of its own.
    explicit Draws(uint64_t stream) : state(scramble(scramble(seed()) + stream)) {}

    // In [0, 1).
    double unit() { return double(scramble(state++) >> 11) * 0x1p-53; }
    int below(int limit) { return int(unit() * limit); }
    // As likely to fall in one doubling as in another.
    int between(double low, double high) { return int(low * std::pow(high / low, unit())); }

private:
    uint64_t state;
};

struct Size {
    std::string name;
    int entries;
};

// A tiny, a middling and a large number of entries.
inline std::array<Size, 3> drawn_sizes(uint64_t stream) {
    Draws draws(stream);
    return {{{"tiny", draws.between(100, 1000)},
             {"middling", draws.between(2e4, 2e5)},
             {"large", draws.between(2e6, 5e6)}}};
}

// Square matrices with a dominant diagonal and no symmetry, at each size, with four spreads of row length.
inline std::vector<Input> drawn_inputs() {
    struct Shape {
        const char* name;
        int mean_length;
        // How far from the diagonal an entry may lie.
        int reach;
        int (*length)(Draws&);
    };
    static const Shape shapes[] = {
        {"short rows", 4, 1 << 30, [](Draws& d) { return int(-3.5 * std::log1p(-d.unit())); }},
        {"ragged band", 24, 60, [](Draws& d) { return 18 + d.below(16); }},
        {"heavy tail", 9, 3000, [](Draws& d) { return int(std::min(3 * std::pow(1 - d.unit(), -0.7), 2000.0)); }},
        {"two lengths", 12, 500, [](Draws& d) { return d.below(8) ? 2 : 80; }},
    };
    std::vector<Input> all;
    for (const Shape& shape : shapes) {
        for (const Size& size : drawn_sizes(all.size())) {
            all.emplace_back(size.name + " " + shape.name, [&shape, size] {
                const int n = std::max(size.entries / shape.mean_length, 12);
                Draws draws(size.entries);
                return from_graph(n, size.entries, [&](int row, auto add) {
                    const int first = std::max(row - shape.reach, 0), end = std::min(row + shape.reach, n);
                    for (int left = shape.length(draws); left > 0; left--) add(first + draws.below(end - first));
                });
            });
        }
    }
    return all;
}

} // namespace bench
