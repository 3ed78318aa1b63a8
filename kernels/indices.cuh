// Index arrays and compressed patterns of either index width.
#pragma once

#include "common.cuh"

// The first of `low..high` that is not `before`, if those that are come first.
template <class F> __device__ inline i64 first_not(i64 low, i64 high, F before) {
    while (low < high) {
        const i64 middle = (low + high) >> 1;
        if (before(middle)) low = middle + 1;
        else high = middle;
    }
    return low;
}

// As in src/sparse/indices.rs. The choice of width is the same in all threads, and spares an instance for each.
struct IndexPtr {
    const char* start;
    i64 width, base;

    __device__ i64 operator[](i64 i) const {
        return (width == 8 ? ((const i64*)start)[i] : ((const i32*)start)[i]) - base;
    }
    // Element `i`, counted from zero, of indices that are known to be Js. With void, their width is looked up.
    template <class J> __device__ i64 get(i64 i) const { return (J)(((const J*)start)[i] - (J)base); }
    __device__ IndexPtr at(i64 count) const { return {start + count * width, width, base}; }

    __device__ void set(i64 i, i64 value) const {
        if (width == 8) ((i64*)start)[i] = value + base;
        else ((i32*)start)[i] = (i32)(value + base);
    }

    // The first of the ascending elements `low..high` that is at least `value`.
    __device__ i64 lower_bound(i64 low, i64 high, i64 value) const {
        return first_not(low, high, [&](i64 i) { return (*this)[i] < value; });
    }

    // Whether element `i`, counted from zero, lies in `low..high`. If not, it is reported.
    __device__ bool check(i64 i, i64 low, i64 high, Faults faults) const {
        const bool inside = low <= (*this)[i] && (*this)[i] < high;
        if (!inside) faults.report(i, (*this)[i] + base, low + base, high - low);
        return inside;
    }
};
template <> __device__ inline i64 IndexPtr::get<void>(i64 i) const { return (*this)[i]; }

enum Storage : i64 { COMPRESSED, COORDINATES, PAIRS, SLOTS, STARTS, SLICES };

// As in src/primitives/pattern.rs.
struct DevicePattern {
    i64 rows, cols, nnz;
    IndexPtr offsets, indices;

    __device__ i64 start(i64 row) const { return offsets.start ? offsets[row] : 0; }
    __device__ i64 end(i64 row) const { return start(row + 1); }
    // The positions of all its entries.
    __device__ i64 first() const { return start(0); }
    __device__ i64 last() const { return offsets.start ? offsets[rows] : nnz; }

    __device__ i64 row_of(i64 position) const { return offsets.lower_bound(1, rows, position + 1) - 1; }

    __device__ bool is_sorted(i64 row) const {
        for (i64 position = start(row) + 1; position < end(row); position++)
            if (indices[position] < indices[position - 1]) return false;
        return true;
    }

    // The position of `column` among the entries `low..high` of a sorted row, or -1.
    __device__ i64 find(i64 low, i64 high, i64 column) const {
        const i64 position = indices.lower_bound(low, high, column);
        return position < high && indices[position] == column ? position : -1;
    }
};

// As in src/primitives/pattern.rs.
struct DeviceBlock {
    i64 height, width, row_stride, col_stride;

    __device__ i64 area() const { return height * width; }
    // Where value (i, j) of the block at `position` is among all the values.
    __device__ i64 at(i64 position, i64 i, i64 j) const { return position * area() + i * row_stride + j * col_stride; }
};
