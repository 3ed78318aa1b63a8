// What the tests of v2_spmv, sptrsv, sptrsm and spgeam share: setting inputs, and scalars in any type and pointer mode.
#pragma once

#include "matrix.hpp"

namespace test {

// SET(spmv, handle, descr, alg, rocsparse_spmv_alg_default) gives the status of setting an enum.
#define SET(family, handle, descr, input, value)                                                                       \
    [&](const auto copy) {                                                                                             \
        return rocsparse_##family##_set_input(handle, descr, rocsparse_##family##_input_##input, &copy, sizeof copy,   \
                                              nullptr);                                                                \
    }(value)
#define SET_SCALAR(family, handle, descr, input, pointer)                                                              \
    rocsparse_##family##_set_input(handle, descr, rocsparse_##family##_input_##input, pointer, sizeof(void*), nullptr)

// A type in which scalars may be given for work in T. Half the time it is T.
template <class T> rocsparse_datatype any_scalar_type() {
    const rocsparse_datatype others[] = {rocsparse_datatype_i8_r, rocsparse_datatype_i32_r, data_type<float>,
                                         data_type<double>,       data_type<c32>,           data_type<c64>};
    return between(0, 1) ? data_type<T> : others[between(0, is_complex<T> ? 5 : 3)];
}

// A scalar of that type, where the handle's pointer mode wants it. It starts as a small whole number.
class AnyScalar {
public:
    AnyScalar(rocsparse_handle handle, rocsparse_datatype type) : type(type) {
        OK(rocsparse_get_pointer_mode(handle, &mode));
        set(small_integers(1, type == data_type<c32> || type == data_type<c64>)[0]);
    }

    void set(Exact to) {
        const auto store = [&](auto typed) { std::memcpy(host.data(), &typed, sizeof typed); };
        if (type == rocsparse_datatype_i8_r) store(narrow<int8_t>(to));
        else if (type == rocsparse_datatype_i32_r) store(narrow<int32_t>(to));
        else if (type == data_type<float>) store(narrow<float>(to));
        else if (type == data_type<c32>) store(narrow<c32>(to));
        else store(narrow<c64>(to));
        device.set(host), current = to;
    }
    Exact value() const { return current; }
    const void* data() const { return mode == rocsparse_pointer_mode_host ? host.data() : device.data(); }

private:
    rocsparse_datatype type;
    rocsparse_pointer_mode mode;
    std::vector<double> host{0, 0};
    Array<double> device{0, 0};
    Exact current;
};

} // namespace test
