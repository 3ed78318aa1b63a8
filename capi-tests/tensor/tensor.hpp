// DLPack tensors with random layouts, on the device under test.
#pragma once

#include "support/half.hpp"
#include "support/test.hpp"

#include <anysparse/tensor.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>

namespace test {

struct DataType {
    uint8_t code, bits;
    uint16_t lanes = 1;
    size_t size() const { return bits * lanes / 8; }
};

constexpr DataType int32{0, 32}, int64{0, 64}, float16{2, 16}, bfloat16{4, 16}, float32{2, 32}, float64{2, 64};
constexpr DataType number_types[] = {float16, bfloat16, float32, float64};
enum : int32_t { on_cpu = 1, on_cuda = 2, on_pinned = 3, on_metal = 8 };

// DLPack's `DLTensor`.
struct Description {
    void* data;
    int32_t device_type, device_id, ndim;
    DataType dtype;
    int64_t *shape, *strides;
    uint64_t byte_offset;
};

using Shape = std::vector<int64_t>;
using Values = std::vector<double>;

inline int64_t count(const Shape& shape) {
    return std::accumulate(shape.begin(), shape.end(), int64_t(1), std::multiplies<>());
}

inline Shape with_rows(int64_t rows, Shape features) {
    features.insert(features.begin(), rows);
    return features;
}

// Up to three axes, and now and then no features at all.
inline Shape any_features() {
    if (between(0, 1)) return {between(0, 3) ? between(1, 40) : between(1, 300)};
    Shape features(between(0, 3));
    for (int64_t& len : features) len = between(0, 12) ? between(1, 8) : 0;
    return features;
}

inline DataType any_index_type() { return between(0, 1) ? int32 : int64; }

inline Values any_values(int64_t size, int64_t low, int64_t high) {
    Values values(size);
    for (double& value : values) value = double(between(low, high));
    return values;
}

enum class Layout { packed, any };

class Tensor {
public:
    // The memory is full of noise, and ends where the tensor does.
    Tensor(DataType dtype, Shape lens, Layout layout = Layout::any) : shape(lens), strides(lens.size()) {
        const bool packed = layout == Layout::packed || between(0, 2) == 0;
        std::vector<size_t> order(shape.size());
        std::iota(order.rbegin(), order.rend(), 0);
        if (!packed && between(0, 3) == 0) std::shuffle(order.begin(), order.end(), random());
        int64_t step = 1, below = 0, span = 1;
        for (size_t axis : order) {
            if (!packed && between(0, 3) == 0) step = between(0, 1) ? step * 2 : step + between(1, 4);
            strides[axis] = !packed && between(0, 3) == 0 ? -step : step;
            span += step * (shape[axis] - 1);
            below += strides[axis] < 0 ? step * (shape[axis] - 1) : 0;
            step *= std::max<int64_t>(shape[axis], 1);
        }
        // A GPU needs numbers to be aligned.
        const int64_t size = dtype.size(), unit = on_gpu() || between(0, 3) ? size : 1;
        first = (packed ? 0 : between(0, 3) * unit) + below * size;
        bytes.resize(count(shape) == 0 ? 0 : first + (span - below) * size + (unit == size ? 0 : between(0, 1)));
        std::generate(bytes.begin(), bytes.end(), [bits = uint32_t(random()())]() mutable {
            return uint8_t((bits = bits * 1664525 + 1013904223) >> 24);
        });
        memory = std::make_unique<Array<uint8_t>>(bytes);
        const uint64_t offset = bytes.empty() ? 0 : between(0, 1) * first;
        it = {bytes.empty() ? nullptr : memory->data() + first - offset,
              on_gpu() ? on_cuda : on_cpu,
              0,
              int32_t(shape.size()),
              dtype,
              shape.data(),
              packed && between(0, 1) ? nullptr : strides.data(),
              offset};
    }

    Tensor(DataType dtype, Shape lens, const Values& values, Layout layout = Layout::any)
        : Tensor(dtype, lens, layout) {
        set(values);
    }

    operator const anysparse_tensor*() const { return &it; }

    // Gives one axis a stride of 0, now and then.
    void maybe_broadcast() {
        if (it.strides && between(0, 7) == 0) strides[between(0, it.ndim - 1)] = 0;
    }

    // Where the element at this row-major position is in `bytes`.
    int64_t place(int64_t position) const {
        int64_t offset = 0;
        for (size_t axis = shape.size(); axis-- > 0; position /= shape[axis])
            offset += position % shape[axis] * strides[axis];
        return first + offset * int64_t(it.dtype.size());
    }

    void set(const Values& values) {
        CHECK(int64_t(values.size()) == count(shape));
        for (size_t i = 0; i < values.size(); i++) encode(values[i], &bytes[place(i)]);
        memory->set(bytes);
    }

    // What was set.
    Values values() const {
        Values all(count(shape));
        for (size_t i = 0; i < all.size(); i++) all[i] = decode(&bytes[place(i)]);
        return all;
    }

    // Whether the elements are `expected`, rounded to their type, and the bytes between them are as they were.
    bool holds(const Values& expected) const {
        auto now = memory->get();
        for (size_t i = 0; i < expected.size(); i++) {
            uint8_t rounded[8];
            encode(expected[i], rounded);
            const double got = decode(&now[place(i)]);
            if (got != decode(rounded) && !(std::isnan(got) && std::isnan(expected[i]))) return false;
            std::memcpy(&now[place(i)], &bytes[place(i)], it.dtype.size());
        }
        return int64_t(expected.size()) == count(shape) && now == bytes;
    }

    bool is_unchanged() const { return memory->holds(bytes); }

    Description it;
    Shape shape, strides;
    // The host's copy of the memory.
    std::vector<uint8_t> bytes;
    std::unique_ptr<Array<uint8_t>> memory;

private:
    template <class T> static void put(T value, uint8_t* to) { std::memcpy(to, &value, sizeof value); }
    template <class T> static T take(const uint8_t* from) {
        T value;
        return std::memcpy(&value, from, sizeof value), value;
    }
    int fraction_bits() const { return it.dtype.code == float16.code ? 10 : 7; }

    void encode(double value, uint8_t* to) const {
        if (it.dtype.code == int32.code) it.dtype.bits == 32 ? put(int32_t(value), to) : put(int64_t(value), to);
        else if (it.dtype.bits == 16) put(encode16(value, fraction_bits()), to);
        else it.dtype.bits == 32 ? put(float(value), to) : put(value, to);
    }

    double decode(const uint8_t* from) const {
        if (it.dtype.code == int32.code) return it.dtype.bits == 32 ? take<int32_t>(from) : take<int64_t>(from);
        if (it.dtype.bits == 16) return decode16(take<uint16_t>(from), fraction_bits());
        return it.dtype.bits == 32 ? take<float>(from) : take<double>(from);
    }

    int64_t first;
};

// Whether a call's bad index was reported with these words, once: by the call on the CPU, and by the wait on a GPU.
inline bool reports(rocsparse_handle handle, rocsparse_status call, const std::string& words) {
    const bool refused =
        on_gpu() ? call == rocsparse_status_success && anysparse_synchronize(handle) == rocsparse_status_invalid_value
                 : call == rocsparse_status_invalid_value;
    return refused && error_mentions(words) && anysparse_synchronize(handle) == rocsparse_status_success;
}

} // namespace test
