// Dense operands of small whole numbers, whose results are exact, each with a copy on the host for the reference.
#pragma once

#include "support/blas.hpp"

namespace test {

// Calls the form with 64-bit sizes half of the time.
#define EITHER(narrow, wide, ...) (between(0, 1) ? narrow(__VA_ARGS__) : wide(__VA_ARGS__))
#define CALL(T, name, ...) EITHER(BLAS(T, name), BLAS(T, name##_64), __VA_ARGS__)

// The gaps between the elements hold numbers too, which must stay as they are.
template <class T> struct Operand {
    std::vector<Exact> host;
    Array<T> device;

    explicit Operand(size_t span) : host(small_integers(span, is_complex<T>)), device(narrow<T>(host)) {}
    bool is_as_expected() const { return near(device.get(), host); }
    // For an operand that the call must not read.
    void spoil() { device.set(std::vector<T>(host.size(), narrow<T>(Exact(NAN, NAN)))); }
};

template <class T> struct Vector : Operand<T> {
    int n, inc;

    Vector(int n, int inc) : Operand<T>(n ? (n - 1) * size_t(std::abs(inc)) + 1 : 0), n(n), inc(inc) {}
    Exact& operator[](int i) { return this->host[size_t(inc < 0 ? n - 1 - i : i) * std::abs(inc)]; }
};

// Its shape and its elements are those of op(A).
template <class T> struct Dense : Operand<T> {
    rocblas_operation operation;
    int ld;

    Dense(int rows, int cols, rocblas_operation operation = rocblas_operation_none, int gap = between(0, 1) * 3)
        : Dense(operation, operation == rocblas_operation_none ? std::pair(rows, cols) : std::pair(cols, rows), gap) {}
    Exact& stored(int row, int col) { return this->host[row + size_t(col) * ld]; }
    Exact operator()(int row, int col) {
        if (operation == rocblas_operation_none) return stored(row, col);
        return operation == rocblas_operation_transpose ? stored(col, row) : std::conj(stored(col, row));
    }

private:
    Dense(rocblas_operation operation, std::pair<int, int> shape, int gap)
        : Operand<T>(shape.first && shape.second ? size_t(shape.second - 1) * (shape.first + gap) + shape.first : 0),
          operation(operation), ld(std::max(shape.first + gap, 1)) {}
};

inline rocblas_operation any_operation() { return rocblas_operation(rocblas_operation_none + between(0, 2)); }

// Often 0 or 1, which have paths of their own.
template <class T> Exact any_factor() { return between(0, 2) ? small_integers(1, is_complex<T>)[0] : between(0, 1); }

} // namespace test
