// What the level 1 tests share: element types with plain reference arithmetic, kinds of indices, and descriptors.
#pragma once

#include "support/scalar.hpp"

#include <algorithm>
#include <numeric>

namespace test {

constexpr rocsparse_index_base zero = rocsparse_index_base_zero;

using f16 = Narrow<10>;
using bf16 = Narrow<7>;

template <class T> using Wide = std::conditional_t<sizeof(T) == 2, float, T>;

template <class T> constexpr rocsparse_datatype type_of() {
    if (std::is_same_v<T, int8_t>) return rocsparse_datatype_i8_r;
    if (std::is_same_v<T, int32_t>) return rocsparse_datatype_i32_r;
    return data_type<T>;
}

// The roundings that AMD's tests expect.
template <class T> T times(T a, T b) {
    if constexpr (is_complex<T>) return {std::fma(a.x, b.x, -a.y * b.y), std::fma(a.y, b.x, a.x * b.y)};
    else return a * b;
}
template <class T> T times_plus(T p, T q, T r) {
    if constexpr (is_complex<T>)
        return {std::fma(-p.y, q.y, std::fma(p.x, q.x, r.x)), std::fma(p.x, q.y, std::fma(p.y, q.x, r.y))};
    else return std::fma(p, q, r);
}

// Values that fill their precision, so that the order of roundings shows.
template <class T> std::vector<T> rough(size_t count) {
    const auto part = [] { return double(int64_t(random()())) * 0x1p-63; };
    std::vector<T> values(count);
    for (T& value : values)
        value = narrow<T>(Exact(std::is_integral_v<T> ? 100 * part() : part(), is_complex<T> ? part() : 0));
    return values;
}

enum class Spread { ascending, descending, banded, one_stray, scattered, crowded, all_one };
constexpr Spread all_spreads[] = {Spread::ascending, Spread::descending, Spread::banded, Spread::one_stray,
                                  Spread::scattered, Spread::crowded,    Spread::all_one};

// Indices into `len` elements, `len` being at least `nnz`. Only the first two kinds never repeat one.
template <class I> std::vector<I> make_indices(Spread spread, int64_t nnz, int64_t len, int base) {
    std::vector<I> indices(nnz);
    for (int64_t i = 0; i < nnz; i++) {
        const int64_t step = len / nnz;
        int64_t at = (spread == Spread::descending ? nnz - 1 - i : i) * step + between(0, step - 1);
        if (spread == Spread::banded) at = std::clamp<int64_t>(i * step + between(-30, 30) * step, 0, len - 1);
        if (spread == Spread::scattered) at = between(0, len - 1);
        if (spread == Spread::crowded) at = between(0, 20) * (len - 1) / 20;
        if (spread == Spread::all_one) at = len - 1;
        indices[i] = I(at + base);
    }
    // Both ends name an element of the other, where a glance at a few indices would not see it.
    if (spread == Spread::one_stray && nnz > 8) indices[3] = indices[nnz - 2], indices[nnz - 4] = indices[1];
    return indices;
}

// Sets the pointer mode, and holds scalars where it says.
template <class T> class Scalars {
public:
    Scalars(rocsparse_handle handle, bool on_device, const std::vector<T>& values)
        : on_device(on_device), host(values), device(values) {
        OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode(on_device)));
    }
    T* at(int i) { return (on_device ? device.data() : host.data()) + i; }
    std::vector<T> get() const { return on_device ? device.get() : host; }

private:
    bool on_device;
    std::vector<T> host;
    Array<T> device;
};

// A sparse and a dense vector on the device under test, with their descriptors.
template <class T, class I = int> struct Vectors {
    Array<T> x_val;
    Array<I> x_ind;
    Array<T> y_val;
    int nnz;
    rocsparse_spvec_descr x = nullptr;
    rocsparse_dnvec_descr y = nullptr;

    Vectors(const std::vector<T>& values, const std::vector<I>& indices, const std::vector<T>& dense,
            rocsparse_index_base base = zero)
        : x_val(values), x_ind(indices), y_val(dense), nnz(int(values.size())) {
        OK(rocsparse_create_spvec_descr(&x, std::max(dense.size(), values.size()), nnz, x_ind, x_val, index_type<I>,
                                        base, type_of<T>()));
        OK(rocsparse_create_dnvec_descr(&y, dense.size(), y_val, type_of<T>()));
    }
    ~Vectors() { rocsparse_destroy_spvec_descr(x), rocsparse_destroy_dnvec_descr(y); }
};

// A bad index is reported by the call on the CPU, and by the next wait on a GPU. Either way, once.
inline void expect_bad_index(rocsparse_handle handle, rocsparse_status status, const std::string& text) {
    if (on_gpu()) OK(status);
    CHECK_STATUS(invalid_value, on_gpu() ? anysparse_synchronize(handle) : status);
    CHECK(error_mentions(text));
    OK(anysparse_synchronize(handle));
}

} // namespace test
