// rocBLAS in tests. Values have rocSPARSE's types, as in every other test, and `blas` passes them on.
#pragma once

#include "scalar.hpp"

#include <rocblas/rocblas.h>

namespace test {

inline void expect_blas_status(const char* file, int line, const char* call, rocblas_status got,
                               rocblas_status wanted) {
    if (got != wanted)
        fail(file, line, std::string(call) + " gave " + rocblas_status_to_string(got) + ": " + anysparse_last_error());
}

#define BLAS_STATUS(status, ...)                                                                                       \
    test::expect_blas_status(__FILE__, __LINE__, #__VA_ARGS__, (__VA_ARGS__), rocblas_status_##status)
#define BLAS_OK(...) BLAS_STATUS(success, __VA_ARGS__)
// BLAS(T, axpy) is rocblas_daxpy where T is double.
#define BLAS(T, name) test::by_type<T>(rocblas_s##name, rocblas_d##name, rocblas_c##name, rocblas_z##name)

template <class T> auto* blas(const T* values) {
    return (decltype(by_type<T>(0.f, 0., rocblas_float_complex(), rocblas_double_complex()))*)values;
}
template <class T> auto* blas(const Array<T>& array) { return blas(array.data()); }

// On a GPU it has a stream of its own, so that work on any other shows.
class BlasHandle {
public:
    explicit BlasHandle(rocblas_pointer_mode mode = rocblas_pointer_mode(between(0, 1))) : mode(mode) {
        BLAS_OK(rocblas_create_handle(&handle));
        BLAS_OK(rocblas_set_pointer_mode(handle, mode));
        follow_stream();
    }
    BlasHandle(const BlasHandle&) = delete;
    ~BlasHandle() { rocblas_destroy_handle(handle); }
    operator rocblas_handle() const { return handle; }

    // Captures `calls`, and hands the graph to `use`.
    void capture(const std::function<void()>& calls, const std::function<void(const Graph&)>& use) const {
        use(Graph(sparse, [&] { follow_stream(), calls(); }));
        follow_stream();
    }

    const rocblas_pointer_mode mode;
    // It owns the stream.
    const Handle sparse;

private:
    rocblas_handle handle = nullptr;

    void follow_stream() const {
        hipStream_t stream;
        OK(rocsparse_get_stream(sparse, &stream));
        BLAS_OK(rocblas_set_stream(handle, stream));
    }
};

// A scalar argument or result, where the handle's pointer mode has it.
template <class T> class Scalar {
public:
    Scalar(const BlasHandle& handle, T value) : is_on_host(!handle.mode), on_host(value), on_device{value} {}
    T* data() { return is_on_host ? &on_host : on_device.data(); }
    T get() const { return is_on_host ? on_host : on_device.get()[0]; }

private:
    bool is_on_host;
    T on_host;
    Array<T> on_device;
};

} // namespace test
