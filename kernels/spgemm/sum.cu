// C = alpha * A + beta * B, and C = beta * D alone. Repeated indices stay apart.
#include "primitives/compact.cuh"

template <class T> struct Addend {
    DevicePattern pattern;
    const T* values;
    Coefficient<T> scale;

    // A zero coefficient ignores its values, NaN included.
    __device__ T scaled(i64 n) const { return scale.get() == T{} ? T{} : times(scale.get(), values[n]); }
};

// The slots of a row are the entries of both sorted rows, in the order of their merge. The n-th entry that B has in a
// column joins the n-th that A has there, and is not kept itself.
template <class T> struct Sum {
    Addend<T> a, b;
    // How many values are written for an entry.
    i64 area;
    // Unless it `writes_indices`, it compares them.
    i64 writes_indices;
    Faults faults;

    // Its positions in A and in B, or -1.
    struct Entry {
        i64 column, in_a, in_b;
        bool is_kept;
    };

    struct Row {
        const Sum& of;
        i64 a_start, a_end, b_start, b_end, len;

        __device__ Entry at(i64 slot) const {
            const IndexPtr a = of.a.pattern.indices, b = of.b.pattern.indices;
            const i64 sum = a_start + b_start + slot;
            const i64 i = first_not(max(a_start, sum - b_end), min(a_end, a_start + slot),
                                    [&](i64 i) { return a[i] <= b[sum - i - 1]; });
            const i64 j = sum - i;
            // How many entries before `position` are in this column.
            const auto repeats = [](IndexPtr of, i64 start, i64 position, i64 column) {
                return position == start || of[position - 1] < column
                           ? 0
                           : position - of.lower_bound(start, position, column);
            };
            if (i < a_end && (j == b_end || a[i] <= b[j])) {
                const i64 partner = j + repeats(a, a_start, i, a[i]);
                return {a[i], i, partner < b_end && b[partner] == a[i] ? partner : -1, true};
            }
            return {b[j], -1, j, repeats(b, b_start, j, b[j]) >= repeats(a, a_start, i, b[j])};
        }

        __device__ bool keeps(i64 slot) const { return at(slot).is_kept; }

        __device__ void copy(i64 slot, const Target& target, i64 place) const {
            const auto [column, in_a, in_b, is_kept] = at(slot);
            if (of.writes_indices) target.pattern.indices.set(place, column);
            else target.pattern.indices.check(place, column, column + 1, of.faults);
            for (i64 k = 0, area = of.area; k < area; k++) {
                const T x = in_a < 0 ? T{} : of.a.scaled(in_a * area + k),
                        y = in_b < 0 ? T{} : of.b.scaled(in_b * area + k);
                ((T*)target.values.start)[place * area + k] = in_a < 0 ? y : in_b < 0 ? x : x + y;
            }
        }
    };

    __device__ Row row(i64 i) const {
        const i64 a_start = a.pattern.start(i), a_end = a.pattern.end(i), b_start = b.pattern.start(i),
                  b_end = b.pattern.end(i);
        return {*this, a_start, a_end, b_start, b_end, a_end - a_start + b_end - b_start};
    }
};

// The rows of D may be unsorted. Its pattern was checked under `number`.
template <class T> struct Scaled {
    Addend<T> d;
    i64 area, number;
    Verdict verdict;

    struct Row {
        const Scaled& of;
        i64 number, start, len;
        bool is_sorted;

        __device__ bool keeps(i64) const { return true; }

        __device__ void copy(i64 slot, const Target& target, i64 place) const {
            const IndexPtr columns = of.d.pattern.indices.at(start);
            if (!is_sorted) {
                place -= slot;
                for (i64 k = 0; k < len; k++)
                    place += columns[k] < columns[slot] || (columns[k] == columns[slot] && k < slot);
                if (place >= target.pattern.end(number)) return;
            }
            target.pattern.indices.set(place, columns[slot]);
            for (i64 k = 0; k < of.area; k++)
                ((T*)target.values.start)[place * of.area + k] = of.d.scaled((start + slot) * of.area + k);
        }
    };

    __device__ Row row(i64 i) const {
        return {*this, i, d.pattern.start(i), d.pattern.end(i) - d.pattern.start(i),
                !verdict.is_disordered(number) || d.pattern.is_sorted(i)};
    }
};
