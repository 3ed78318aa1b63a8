// Reorders the rows of the right-hand sides, before and after the solves with a complete factorisation.
#include "common.cuh"

// Row i of `ordered` is row order[i] of `given`. With `back`, it is copied there, and otherwise from there.
template <class T>
__global__ void permute(MatPtr<T> given, MatPtr<T> ordered, const i32* order, i64 back, Faults faults) {
    for (i64 n = thread_index(); n < given.rows * given.cols; n += thread_count()) {
        const i64 i = n % given.rows, column = n / given.rows, row = order[i];
        if (row < 0 || row >= given.rows) {
            faults.report(i, row, 0, given.rows);
            if (!back) ordered(i, column) = T{};
        } else if (back) {
            given(row, column) = ordered(i, column);
        } else {
            ordered(i, column) = given(row, column);
        }
    }
}
