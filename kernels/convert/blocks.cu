// Among CSR, BSR and general BSR. CSR has blocks of one value.
#include "primitives/compact.cuh"
#include "primitives/repeats.cuh"
#include "primitives/unite.cuh"

// A matrix of blocks `from`, as the source of one of blocks `to`.
struct Overlaps {
    DevicePattern pattern;
    DeviceBlock from, to;

    // The blocks that overlap a row of the target.
    __device__ i64 start(i64 row) const { return pattern.start(min(row * to.height / from.height, pattern.rows)); }
    __device__ i64 end(i64 row) const {
        return pattern.start(min(((row + 1) * to.height + from.height - 1) / from.height, pattern.rows));
    }

    __device__ i64 bound(i64 row, int thread, int) const {
        return thread == 0 ? (end(row) - start(row)) * ((from.width + to.width - 2) / to.width + 1) : 0;
    }

    template <class F> __device__ void each(i64 row, int thread, int threads, F visit) const {
        for (i64 position = start(row) + thread, stop = end(row); position < stop; position += threads) {
            const i64 left = pattern.indices[position] * from.width;
            for (i64 column = left / to.width; column * to.width < left + from.width; column++) visit(column);
        }
    }
};

// The size of the target's values is that of one, and not of a block.
template <int = 0> __global__ void clear_blocks(Target target, i64 area, Verdict verdict) {
    if (verdict.is_refused()) return;
    for (i64 i = target.pattern.first() * area + thread_index(); i < target.pattern.last() * area; i += thread_count())
        target.values.clear(i);
}

// Of repeated blocks the last wins.
template <int = 0> __global__ void move_values(Overlaps source, RawValues values, Target target, Verdict verdict) {
    if (verdict.is_refused()) return;
    const DevicePattern &a = source.pattern, &c = target.pattern;
    const DeviceBlock &from = source.from, &to = source.to;
    for (i64 n = a.first() * from.area() + thread_index(); n < a.last() * from.area(); n += thread_count()) {
        const i64 position = n / from.area(), i = n % from.area() / from.width, j = n % from.width;
        const i64 block_row = a.row_of(position);
        if (verdict.is_disordered(0) && is_repeated_later(a, position, a.end(block_row))) continue;
        const i64 row = block_row * from.height + i, column = a.indices[position] * from.width + j;
        const i64 place = c.find(c.start(row / to.height), c.end(row / to.height), column / to.width);
        if (place >= 0)
            target.values.copy(to.at(place, row % to.height, column % to.width), values, from.at(position, i, j));
    }
}

// Every value of a block becomes an entry.
template <int = 0>
__global__ void expand_blocks(DevicePattern a, DeviceBlock block, RawValues values, Target target, Verdict verdict) {
    if (verdict.is_refused()) return;
    const i64 first = a.first(), area = block.area();
    for (i64 row = thread_index(); row <= target.pattern.rows; row += thread_count()) {
        const i64 start = a.start(row / block.height), line = row % block.height;
        const i64 len = line > 0 ? a.end(row / block.height) - start : 0;
        target.pattern.offsets.set(row, (start - first) * area + line * len * block.width);
    }
    for (i64 place = thread_index(); place < (a.last() - first) * area; place += thread_count()) {
        const i64 row = a.row_of(first + place / area), start = a.start(row);
        const i64 within = place - (start - first) * area, len = (a.end(row) - start) * block.width;
        const i64 position = start + within % len / block.width, j = within % block.width;
        target.pattern.indices.set(place, a.indices[position] * block.width + j);
        target.values.copy(place, values, block.at(position, within / len, j));
    }
}

// Writes `value` on the diagonal of the last diagonal block, from row `used` on.
template <class T>
__global__ void pad_diagonal(DevicePattern a, i64 dim, i64 used, T value, T* values, Verdict verdict) {
    if (verdict.is_refused()) return;
    const i64 row = a.rows - 1;
    for (i64 position = a.start(row) + thread_index(); position < a.end(row); position += thread_count())
        if (a.indices[position] == row && !is_repeated_later(a, position, a.end(row)))
            for (i64 i = used; i < dim; i++) values[(position * dim + i) * dim + i] = value;
}
