// Where the elements of tensors are; the structs of src/ops/tensor/layout.rs and index.rs. Strides are in bytes.
#pragma once

#include "common.cuh"

struct TensorPtr {
    char* lowest;
    i64 span, first, stride;
    __device__ char* row(i64 row) const { return lowest + (first + row * stride); }
};

struct IndexTensorPtr {
    TensorPtr rows;
    i64 len, size, limit;
    __device__ i64 operator[](i64 position) const {
        return size == 8 ? *(const i64*)rows.row(position) : *(const i32*)rows.row(position);
    }
    __device__ bool allows(i64 index) const { return (u64)index < (u64)limit; }
};

// One feature's place in a row of each tensor, or the steps between features.
struct PerTensor {
    i64 out, input, edge;
};

struct Axis {
    i64 len;
    PerTensor strides;
};

struct Features {
    Axis inner;
    i64 runs, depth;
    Axis outer[16];

    __device__ i64 len() const { return inner.len * runs; }

    // A row of one run, which is the usual kind, needs no division.
    __device__ PerTensor offsets(i64 feature) const {
        i64 run = depth == 0 ? 0 : feature / inner.len, steps = feature - run * inner.len;
        PerTensor sum = {steps * inner.strides.out, steps * inner.strides.input, steps * inner.strides.edge};
#pragma unroll 1
        for (i64 k = 0; k < depth; run /= outer[k++].len) {
            steps = run % outer[k].len;
            sum.out += steps * outer[k].strides.out;
            sum.input += steps * outer[k].strides.input;
            sum.edge += steps * outer[k].strides.edge;
        }
        return sum;
    }
};

// This thread's place. A team of adjacent threads works on one row, so that its loads coalesce, and continues in the
// other blocks along y.
struct Team {
    i64 number, count, lane, lanes;

    __device__ explicit Team(i64 lane_bits)
        : number(thread_index() >> lane_bits), count(thread_count() >> lane_bits),
          lane(((i64)blockIdx.y << lane_bits) + (threadIdx.x & ((1 << lane_bits) - 1))),
          lanes((i64)gridDim.y << lane_bits) {}
};
