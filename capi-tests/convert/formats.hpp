// What the tests of the format conversions share.
#pragma once

#include "support/blocks.hpp"

namespace test {

using Ints = std::vector<int>;

class Descriptor : public Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr> {
public:
    const rocsparse_index_base base;

    explicit Descriptor(rocsparse_index_base base = any_base()) : base(base) {
        OK(rocsparse_create_mat_descr(out()));
        OK(rocsparse_set_mat_index_base(*this, base));
    }
};

// A count that a call writes. It puts the handle in either pointer mode.
class Count {
public:
    explicit Count(rocsparse_handle handle) {
        OK(rocsparse_set_pointer_mode(handle, on_device ? rocsparse_pointer_mode_device : rocsparse_pointer_mode_host));
    }
    int* out() { return on_device ? device.data() : &host; }
    int get() const { return on_device ? device.get()[0] : host; }

    const bool on_device = between(0, 1);

private:
    int host = -1;
    Array<int> device{-1};
};

// An output of exactly the expected size, which starts as rubbish.
template <class T> struct Compressed {
    Array<int> offsets, columns;
    Array<T> values;
    std::function<bool()> is_right;

    template <class Host>
    explicit Compressed(const Host& expected)
        : offsets(expected.offsets.size(), -7), columns(expected.columns.size(), -7),
          values(expected.values.size(), narrow<T>(Exact(-7))), is_right([this, expected] {
              return offsets.holds(expected.offsets) && columns.holds(expected.columns) &&
                     values.holds(expected.values);
          }) {}
};

// Mostly small, and now and then large enough for several threads.
template <class T> Dense any_matrix() {
    const int64_t largest = between(0, 7) ? 40 : 300;
    return random_matrix(between(1, largest), between(1, largest), int(between(0, 40)), is_complex<T>);
}

// Ones in every place of every block that holds a nonzero.
inline Dense covered(const Dense& matrix, int height, int width) {
    const Blocks<double> blocks(matrix, height, width, rocsparse_direction_row, 0);
    Dense result(blocks.mb * height, blocks.nb * width);
    for (int64_t i = 0; i < result.rows; i++)
        for (int k = blocks.offsets[i / height]; k < blocks.offsets[i / height + 1]; k++)
            for (int j = 0; j < width; j++) result(i, blocks.columns[k] * width + j) = 1;
    return result;
}

inline Release any_release() { return between(0, 1) ? Release::rocm5 : Release::rocm7; }

} // namespace test
