// cuSPARSE, found at run time, and operands that are described to both libraries.
#pragma once

#include "support/scalar.hpp"
#include "timing.hpp"

namespace test {

constexpr auto zero_based = rocsparse_index_base_zero;
constexpr auto narrow_index = rocsparse_indextype_i32;

namespace cusparse {

constexpr const char* library = "libcusparse.so.12";
// The values of its enumerators.
constexpr int index_32 = 2, zero_based = 0, by_columns = 1, by_rows = 2;
template <class T> constexpr int type = by_type<T>(0, 1, 4, 5);

inline bool is_installed() {
    static const bool found = dlopen(library, RTLD_NOW);
    return found;
}

// A call with its arguments, which must have the parameters' exact widths. It says whether it succeeded.
template <class... A> Call bind(const char* name, A... arguments) {
    if (!is_installed()) return [] { return false; };
    return [function = reinterpret_cast<int (*)(A...)>(symbol(library, name)), arguments...] {
        return function(arguments...) == 0;
    };
}

// What a `Create` call gives, or null if it refuses.
template <class... A> void* create(const char* name, A... arguments) {
    void* made = nullptr;
    return cusparse::bind(name, &made, arguments...)() ? made : nullptr;
}

inline void* handle_on(const Timer& timer) {
    void* handle = create("cusparseCreate");
    CHECK(!handle || cusparse::bind("cusparseSetStream", handle, timer.stream)());
    return handle;
}

// Memory that lasts until the program ends, for a call's buffer.
inline void* buffer(size_t bytes) { return (new Memory(std::max<size_t>(bytes, 16)))->address(); }

} // namespace cusparse

template <class Ours> struct Described {
    Ours ours = nullptr;
    void* theirs = nullptr;
};

// Those of a general matrix that counts from zero.
struct Properties : Described<rocsparse_mat_descr> {
    Properties() : Described{nullptr, cusparse::create("cusparseCreateMatDescr")} {
        OK(rocsparse_create_mat_descr(&ours));
    }
};

template <class T> auto dense_vector(int64_t size, T* values) {
    Described<rocsparse_dnvec_descr> it;
    OK(rocsparse_create_dnvec_descr(&it.ours, size, values, data_type<T>));
    it.theirs = cusparse::create("cusparseCreateDnVec", size, values, cusparse::type<T>);
    return it;
}

template <class T> auto sparse_vector(int64_t size, int64_t nnz, int* indices, T* values) {
    Described<rocsparse_spvec_descr> it;
    OK(rocsparse_create_spvec_descr(&it.ours, size, nnz, indices, values, narrow_index, zero_based, data_type<T>));
    it.theirs = cusparse::create("cusparseCreateSpVec", size, nnz, indices, values, cusparse::index_32,
                                 cusparse::zero_based, cusparse::type<T>);
    return it;
}

template <class T> auto dense_matrix(int64_t rows, int64_t cols, T* values, bool by_rows) {
    Described<rocsparse_dnmat_descr> it;
    const int64_t ld = by_rows ? cols : rows;
    OK(rocsparse_create_dnmat_descr(&it.ours, rows, cols, ld, values, data_type<T>,
                                    by_rows ? rocsparse_order_row : rocsparse_order_column));
    it.theirs = cusparse::create("cusparseCreateDnMat", rows, cols, ld, values, cusparse::type<T>,
                                 by_rows ? cusparse::by_rows : cusparse::by_columns);
    return it;
}

} // namespace test
