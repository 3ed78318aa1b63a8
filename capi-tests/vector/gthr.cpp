// The typed and the batched gather, against a plain loop over bytes.
#include "support/test.hpp"

#include <algorithm>
#include <climits>
#include <numeric>

using namespace test;

namespace {

constexpr auto zero = rocsparse_index_base_zero, one = rocsparse_index_base_one;
constexpr auto i32 = rocsparse_indextype_i32;
constexpr auto f64 = rocsparse_datatype_f64_r;

struct Type {
    rocsparse_datatype tag;
    size_t size, alignment;
};

const Type types[] = {
    {rocsparse_datatype_i8_r, 1, 1},   {rocsparse_datatype_u8_r, 1, 1},   {rocsparse_datatype_f16_r, 2, 2},
    {rocsparse_datatype_bf16_r, 2, 2}, {rocsparse_datatype_i32_r, 4, 4},  {rocsparse_datatype_u32_r, 4, 4},
    {rocsparse_datatype_f32_r, 4, 4},  {anysparse_datatype_i64_r, 8, 8},  {rocsparse_datatype_f64_r, 8, 8},
    {rocsparse_datatype_f32_c, 8, 4},  {rocsparse_datatype_f64_c, 16, 8},
};

// Random bits, among them NaNs with payloads.
std::vector<uint8_t> noise(size_t bytes) {
    std::vector<uint8_t> result(bytes + 8);
    for (size_t i = 0; i < bytes; i += 8) {
        const uint64_t word = test::random()();
        std::memcpy(&result[i], &word, 8);
    }
    result.resize(bytes);
    return result;
}

// Random, ascending, shuffled within short rows, or a mixture, since each has a path of its own.
std::vector<int64_t> positions(int64_t nnz, int64_t size, int pattern) {
    std::vector<int64_t> result(nnz);
    for (int64_t i = 0; i < nnz; i++) {
        const bool scattered = pattern == 0 || (pattern == 3 && between(0, 200) == 0);
        result[i] = scattered ? between(0, size - 1) : (i + 1) * size / nnz - (size >= nnz || i + 1 == nnz);
        result[i] = std::min(result[i], size - 1);
    }
    for (int64_t row = 0, length = between(2, 40); pattern >= 2 && row < nnz; row += length)
        std::shuffle(result.begin() + row, result.begin() + std::min(nnz, row + length), test::random());
    return result;
}

struct Shape {
    int64_t batches, nnz, size;
    int pattern;
    bool in_place = false;
};

// Arrays start at any legal alignment, and end exactly where their memory does.
template <class I> void compare(rocsparse_handle handle, Type type, Shape shape) {
    const auto [batches, nnz, size, pattern, in_place] = shape;
    const int base = int(between(0, 1));
    const int64_t y_stride = in_place ? std::max(size, nnz) + between(0, 2) : between(0, 5) ? size + between(0, 3) : 0;
    const int64_t x_stride = in_place && between(0, 1) ? y_stride : nnz + between(0, 1) * between(0, 5);
    const size_t y_skip = between(0, 3) * type.alignment, x_skip = in_place ? y_skip : between(0, 3) * type.alignment;
    const size_t y_bytes = y_skip + ((batches - 1) * y_stride + size) * type.size;
    const size_t x_bytes = x_skip + ((batches - 1) * x_stride + nnz) * type.size;

    const auto wanted = positions(nnz, size, pattern);
    std::vector<I> indices(between(0, 3));
    const size_t index_skip = indices.size();
    for (int64_t position : wanted) indices.push_back(I(position + base));
    const auto y = noise(in_place ? std::max(x_bytes, y_bytes) : y_bytes);
    auto expected = in_place ? y : noise(x_bytes);
    Array<uint8_t> y_array(in_place ? std::vector<uint8_t>() : y), x_array(expected);
    Array<I> index_array(indices);
    for (int64_t b = 0; b < batches; b++)
        for (int64_t i = 0; i < nnz; i++)
            std::memcpy(&expected[x_skip + (b * x_stride + i) * type.size],
                        &y[y_skip + (b * y_stride + wanted[i]) * type.size], type.size);

    OK(rocsparse_gthr_strided_batched(handle, batches, nnz, (in_place ? x_array : y_array) + y_skip, y_stride,
                                      x_array + x_skip, x_stride, index_array + index_skip, rocsparse_index_base(base),
                                      sizeof(I) == 4 ? i32 : rocsparse_indextype_i64, type.tag));
    CHECK(x_array.holds(expected));
}

void compare_both_widths(rocsparse_handle handle, Type type, Shape shape) {
    compare<int32_t>(handle, type, shape);
    compare<int64_t>(handle, type, shape);
}

template <class T, class Single, class Batched> void check_typed(Single single, Batched batched) {
    Handle handle;
    const auto bytes = noise(6 * sizeof(T));
    std::vector<T> y(6);
    std::memcpy(y.data(), bytes.data(), bytes.size());
    Array<T> y_array(y), x(3), two_batches(4);
    Array<int> indices{3, 1, 3};
    OK(single(handle, 3, y_array, x, indices, one));
    CHECK(x.holds({y[2], y[0], y[2]}));
    OK(batched(handle, 2, 2, y_array, 3, two_batches, 2, indices, one));
    CHECK(two_batches.holds({y[2], y[0], y[5], y[3]}));
}

} // namespace

TEST(each_typed_call_moves_its_type) {
    check_typed<float>(rocsparse_sgthr, rocsparse_sgthr_strided_batched);
    check_typed<double>(rocsparse_dgthr, rocsparse_dgthr_strided_batched);
    check_typed<rocsparse_float_complex>(rocsparse_cgthr, rocsparse_cgthr_strided_batched);
    check_typed<rocsparse_double_complex>(rocsparse_zgthr, rocsparse_zgthr_strided_batched);
}

TEST(every_short_length) {
    Handle handle;
    for (Type type : types)
        for (int64_t nnz = 1; nnz <= 70; nnz++)
            compare_both_widths(handle, type, {1, nnz, between(1, 90), int(nnz % 4)});
}

TEST(random_shapes) {
    Handle handle;
    for (Type type : types) {
        for (int trial = 0; trial < 24; trial++) {
            const int64_t nnz = between(1, 1 << between(3, 15)), batches = between(1, 1 + (1 << between(0, 16)) / nnz);
            const int64_t size = between(0, 1) ? nnz * between(1, 4) : between(1, 2 * nnz);
            compare_both_widths(handle, type, {batches, nnz, size, trial % 4, trial % 3 == 0});
        }
    }
}

TEST(arrays_beyond_the_caches) {
    Handle handle;
    const int64_t bytes = on_gpu() ? 1 << 20 : 24 << 20;
    int pattern = 0;
    for (Type type : {types[0], types[2], types[6], types[8], types[9], types[10]}) {
        const int64_t nnz = bytes / (type.size + 4) + 5;
        compare<int32_t>(handle, type, {1, nnz, nnz * 2, pattern++ % 4});
        compare<int64_t>(handle, type, {3, nnz / 2, nnz, 0});
        compare<int32_t>(handle, type, {nnz / 4000, 4001, 9000, pattern % 2});
    }
}

TEST(nan_payloads_survive) {
    Handle handle;
    Array<uint64_t> y{0x7FF0000000000001, 0xFFF8DEADBEEF0000}, x(2);
    Array<int> indices{1, 0};
    OK(rocsparse_dgthr(handle, 2, (double*)y.data(), (double*)x.data(), indices, zero));
    CHECK(x.holds({0xFFF8DEADBEEF0000, 0x7FF0000000000001}));
}

TEST(in_place_reverses_a_long_vector) {
    Handle handle;
    std::vector<double> values(100000);
    std::vector<int> reversed(values.size());
    std::iota(values.begin(), values.end(), 0);
    std::iota(reversed.rbegin(), reversed.rend(), 0);
    Array<double> v(values);
    Array<int> indices(reversed);
    OK(rocsparse_dgthr(handle, int(values.size()), v, v, indices, zero));
    CHECK(v.holds({values.rbegin(), values.rend()}));
}

TEST(in_place_batches_may_read_one_another) {
    Handle handle;
    Array<double> v{1, 2, 3, 4, 5, 6};
    Array<int> indices{3, 0};
    OK(rocsparse_dgthr_strided_batched(handle, 2, 2, v, 2, v, 2, indices, zero));
    CHECK(v.holds({4, 1, 6, 3, 5, 6}));
}

TEST(the_output_may_be_the_indices) {
    Handle handle;
    Array<int> y{10, 20, 30, 40, 50, 60}, both{2, 0, 1, -1, -1, -1};
    OK(rocsparse_gthr_strided_batched(handle, 2, 3, y, 3, both, 3, both, zero, i32, rocsparse_datatype_i32_r));
    CHECK(both.holds({30, 10, 20, 60, 40, 50}));
}

TEST(more_than_65535_batches) {
    Handle handle;
    // The second is more than a GPU's grid holds even with short batches sharing blocks.
    for (size_t batches : {70000, 17000000}) {
        std::vector<float> values(batches);
        for (size_t b = 0; b < batches; b++) values[b] = float(b % 16777213);
        Array<float> y(values), x(batches, -1);
        Array<int> index{0};
        OK(rocsparse_sgthr_strided_batched(handle, batches, 1, y, 1, x, 1, index, zero));
        CHECK(x.holds(values));
    }
}

TEST(strides_are_honoured_and_gaps_left_alone) {
    Handle handle;
    Array<double> y{1, 2, 3, 4, 5, 6}, x(6, -1);
    Array<int> indices{2, 0};
    OK(rocsparse_dgthr_strided_batched(handle, 2, 2, y, 3, x, 3, indices, zero));
    CHECK(x.holds({3, 1, -1, 6, 4, -1}));
}

TEST(an_empty_call_touches_nothing) {
    Handle handle;
    OK(rocsparse_dgthr(handle, 0, nullptr, nullptr, nullptr, zero));
    OK(rocsparse_dgthr_strided_batched(handle, 0, 5, nullptr, 0, nullptr, 0, nullptr, zero));
    OK(rocsparse_dgthr_strided_batched(handle, 5, 0, nullptr, 0, nullptr, 0, nullptr, zero));
    OK(anysparse_synchronize(handle));
}

TEST(typed_checks_come_in_rocsparse_order) {
    Handle handle;
    const auto bad_base = bad_enum<rocsparse_index_base>(2);
    double* unread = (double*)4;
    CHECK_STATUS(invalid_handle, rocsparse_dgthr(nullptr, -1, nullptr, nullptr, nullptr, bad_base));
    CHECK_STATUS(invalid_value, rocsparse_dgthr(handle, -1, nullptr, nullptr, nullptr, bad_base));
    CHECK(error_mentions("rocsparse_dgthr: idx_base = 2"));
    CHECK_STATUS(invalid_size, rocsparse_dgthr(handle, -1, nullptr, nullptr, nullptr, zero));
    CHECK(error_mentions("rocsparse_dgthr: nnz = -1"));
    CHECK_STATUS(invalid_pointer, rocsparse_dgthr(handle, 1, nullptr, nullptr, nullptr, zero));
    CHECK(error_mentions(": y is null"));
    CHECK_STATUS(invalid_pointer, rocsparse_dgthr(handle, 1, unread, nullptr, nullptr, zero));
    CHECK(error_mentions("x_val is null"));
    CHECK_STATUS(invalid_pointer, rocsparse_dgthr(handle, 1, unread, unread, nullptr, zero));
    CHECK(error_mentions("x_ind is null"));
}

TEST(a_refused_batch_loses_nothing) {
    Handle handle;
    Array<double> y{1, 2, 3, 4}, x(4, -1);
    Array<int> indices{0, 1};
    const auto call = [&](int64_t batches, int64_t nnz, int64_t y_stride, int64_t x_stride) {
        return rocsparse_dgthr_strided_batched(handle, batches, nnz, y, y_stride, x, x_stride, indices, zero);
    };
    CHECK_STATUS(invalid_size, call(-1, 2, 2, 2));
    CHECK_STATUS(invalid_size, call(2, -1, 2, 2));
    CHECK_STATUS(invalid_size, call(2, 2, -1, 2));
    CHECK_STATUS(invalid_size, call(1, 2, 2, -1));
    CHECK_STATUS(invalid_size, call(2, 2, 2, 1));
    CHECK(error_mentions("x_val_stride = 1"));
    CHECK_STATUS(invalid_size, call(3, 2, INT64_MAX / 2, 2));
    CHECK_STATUS(invalid_size, call(2, 2, 2, INT64_MAX / 8));
    CHECK_STATUS(invalid_size, call(INT64_MAX, 2, 0, 2));
    CHECK_STATUS(invalid_size, call(1, INT64_MAX, 0, 0));
    const auto generic = [&](rocsparse_indextype index_type, rocsparse_datatype data_type) {
        return rocsparse_gthr_strided_batched(handle, 2, 2, y, 2, x, 2, indices, zero, index_type, data_type);
    };
    CHECK_STATUS(not_implemented, generic(rocsparse_indextype_u16, f64));
    CHECK_STATUS(invalid_value, generic(rocsparse_indextype(0), f64));
    CHECK_STATUS(invalid_value, generic(i32, rocsparse_datatype(153)));
    CHECK(x.holds({-1, -1, -1, -1}));
    OK(call(1, 2, 0, 0));
    CHECK(x.holds({1, 2, -1, -1}));
}
