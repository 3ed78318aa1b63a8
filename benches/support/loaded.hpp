// AOCL-Sparse and GraphBLAS. Their packages have no headers, so arguments must have the parameters' exact widths.
#pragma once

#include "operands.hpp"
#include "processes.hpp"

#include <dlfcn.h>

namespace bench {

// A symbol of the library whose path is in an environment variable. The library keeps to its own OpenMP runtime.
inline void* symbol(const char* variable, const std::string& name) {
    void* library = std::getenv(variable) ? dlopen(std::getenv(variable), RTLD_NOW | RTLD_DEEPBIND) : nullptr;
    require(library, std::string(variable) + " does not load");
    void* address = dlsym(library, name.c_str());
    require(address, name);
    return address;
}

// A function whose status is 0 for success.
struct Function {
    std::string name;
    void* address;

    template <class... A> void operator()(A... arguments) const {
        const int status = reinterpret_cast<int (*)(A...)>(address)(arguments...);
        if (status != 0) require(false, name + " gave " + std::to_string(status));
    }
};

namespace aocl {

inline Function function(const std::string& name) { return {name, symbol("AOCL_SPARSE", "aoclsparse_" + name)}; }

// With the type's letter for the question mark.
template <class T> Function function(std::string name) {
    return function(name.replace(name.find('?'), 1, by_type<T>("s", "d", "c", "z")));
}

// Borrows the arrays.
template <class T> void* matrix(Csr<T>& a) {
    void* made;
    function<T>("create_?csr")(&made, 0, a.rows, a.cols, a.nnz, a.offsets.data(), a.columns.data(), a.values.data());
    return made;
}

inline void* properties(bool lower_triangle = false) {
    void* made;
    function("create_mat_descr")(&made);
    if (lower_triangle) function("set_mat_type")(made, rocsparse_matrix_type_triangular);
    return made;
}

template <class T> Checksum checksum_of(void* matrix) {
    int base, rows, cols, nnz, *offsets, *columns;
    T* values;
    function<T>("export_?csr")(matrix, &base, &rows, &cols, &nnz, &offsets, &columns, &values);
    return checksum(nnz, columns, values);
}

} // namespace aocl

namespace graphblas {

using Index = uint64_t;

inline Function function(const std::string& name) { return {name, symbol("GRAPHBLAS", name)}; }

// The name of a function or an object for a type. The complex ones are extensions.
template <class T> std::string typed(const std::string& name) {
    return (is_complex<T> ? "GxB_" : "GrB_") + name + by_type<T>("FP32", "FP64", "FC32", "FC64");
}

template <class T> void* object(const std::string& name) { return *(void**)symbol("GRAPHBLAS", typed<T>(name)); }
template <class T> void* plus_times() { return object<T>(is_complex<T> ? "PLUS_TIMES_" : "PLUS_TIMES_SEMIRING_"); }

inline void start() { function("GrB_init")(0); }

template <class T> void* empty(Index rows, Index cols) {
    void* made;
    function("GrB_Matrix_new")(&made, object<T>(""), rows, cols);
    return made;
}

// A copy, in the form that GraphBLAS chooses: with 32-bit indices, or full if no entry is missing.
template <class T>
void* matrix(Index rows, Index cols, const Array<T>& values, const std::function<std::array<Index, 2>(Index)>& place) {
    std::vector<Index> is, js;
    for (Index at = 0; at < values.size(); at++) is.push_back(place(at)[0]), js.push_back(place(at)[1]);
    void* made = empty<T>(rows, cols);
    function(typed<T>("Matrix_build_"))(made, is.data(), js.data(), values.data(), is.size(), object<T>("PLUS_"));
    return made;
}

template <class T> void* matrix(const Csr<T>& a) {
    return matrix<T>(a.rows, a.cols, a.values, [&, row = Index(0)](Index at) mutable {
        while (Index(a.offsets[row + 1]) <= at) row++;
        return std::array{row, Index(a.columns[at])};
    });
}

template <class T> Checksum checksum_of(void* matrix, bool is_dense) {
    Index count;
    function("GrB_Matrix_nvals")(&count, matrix);
    std::vector<Index> columns(count);
    std::vector<T> values(count);
    function(typed<T>("Matrix_extractTuples_"))(nullptr, columns.data(), values.data(), &count, matrix);
    return is_dense ? checksum(values) : checksum(count, columns.data(), values.data());
}

} // namespace graphblas

} // namespace bench
