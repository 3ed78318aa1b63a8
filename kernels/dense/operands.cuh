// The vectors and matrices of the dense calls.
#pragma once

#include "reduce.cuh"

// As in src/sparse/strided.rs.
template <class T> struct VecPtr {
    T* first;
    i64 len, stride;
    __device__ T& operator[](i64 i) const { return first[i * stride]; }
};

// op(A), as in src/ops/dense/operand.rs.
template <class T> struct Operand {
    MatPtr<T> matrix;
    bool is_transposed, is_conjugated;
    __device__ T operator()(i64 row, i64 column) const {
        const T value = matrix(row, column);
        return is_conjugated ? conjugate(value) : value;
    }
};
