// Plain incomplete factorisations, which judge the library's.
#pragma once

#include "triangular/system.hpp"

namespace test {

enum Kind { ilu, ic };

// Dense elimination that drops whatever falls outside the nonzeros of `pattern`.
inline Dense dense_factors(Kind kind, Dense a, const Dense& pattern) {
    for (int64_t k = 0; k < a.rows; k++) {
        if (kind == ic) a(k, k) = std::sqrt(std::abs(a(k, k)));
        for (int64_t i = k + 1; i < a.rows; i++) a(i, k) /= a(k, k);
        for (int64_t i = k + 1; i < a.rows; i++)
            for (int64_t j = k + 1; j < (kind == ic ? i + 1 : a.rows); j++)
                if (pattern(i, j) != 0.0) a(i, j) -= a(i, k) * (kind == ic ? std::conj(a(j, k)) : a(k, j));
    }
    return a;
}

// The same on a matrix's own pattern, as CSR stores it.
inline std::vector<Exact> dense_factors(Kind kind, const Dense& pattern) {
    const Dense a = dense_factors(kind, pattern, pattern);
    std::vector<Exact> stored;
    for (size_t place = 0; place < a.values.size(); place++)
        if (pattern.values[place] != 0.0) stored.push_back(a.values[place]);
    return stored;
}

// A full complex lower triangle with a positive diagonal: the one Cholesky factor of `L * L^H`.
inline Dense cholesky_factor(int n) {
    Dense l(n, n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < i; j++) l(i, j) = Exact(double(between(3, 5)), double(between(-2, 2)));
        l(i, i) = 20 + i;
    }
    return l;
}

// Row by row, with a search for every update.
inline std::vector<double> serial_factors(Kind kind, Large a) {
    const auto find = [&](int row, int column) {
        const auto first = a.columns.begin() + a.offsets[row], last = a.columns.begin() + a.offsets[row + 1];
        const auto found = std::lower_bound(first, last, column);
        return found != last && *found == column ? &a.values[found - a.columns.begin()] : nullptr;
    };
    for (int i = 0; i < a.rows(); i++) {
        for (int p = a.offsets[i]; p < a.offsets[i + 1]; p++) {
            const int j = a.columns[p],
                      shorter = a.offsets[i + 1] - a.offsets[i] < a.offsets[j + 1] - a.offsets[j] ? i : j;
            if (kind == ic && j > i) break;
            double& value = a.values[p];
            double sum = 0;
            for (int q = a.offsets[shorter], k; (k = a.columns[q]) < std::min(i, j); q++) {
                const double *left = find(i, k), *right = kind == ilu ? find(k, j) : find(j, k);
                if (left && right && kind == ilu) value = std::fma(-*left, *right, value);
                if (left && right && kind == ic) sum = std::fma(*left, *right, sum);
            }
            if (kind == ilu && j < i) value /= *find(j, j);
            if (kind == ic) value = j < i ? (value - sum) * (1 / *find(j, j)) : std::sqrt(value - sum);
        }
    }
    return a.values;
}

} // namespace test
