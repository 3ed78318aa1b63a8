// Contexts and kinds of memory, for the tests that drive CUDA themselves.
#pragma once

#include "test.hpp"

#include <cstdlib>
#include <dlfcn.h>

namespace test {

inline void* current_context() {
    void* context = nullptr;
    CHECK(cu("cuCtxGetCurrent", &context) == 0);
    return context;
}

inline void* primary_context(int device) {
    void* context = nullptr;
    CHECK(cu("cuDevicePrimaryCtxRetain", &context, device) == 0);
    return context;
}

inline size_t free_on_gpu() {
    size_t free = 0, total = 0;
    CHECK(cu("cuMemGetInfo_v2", &free, &total) == 0);
    return free;
}

// Makes a context current for a scope.
struct Using {
    explicit Using(void* context) { CHECK(cu("cuCtxPushCurrent_v2", context) == 0); }
    ~Using() { cu("cuCtxPopCurrent_v2", (void**)nullptr); }
};

enum class Kind { host, device, pool, pinned, registered, managed };

// A page of memory that lasts as long as its context.
inline void* allocate(Kind kind) {
    const size_t bytes = 4096;
    void* address = kind == Kind::host || kind == Kind::registered ? std::aligned_alloc(bytes, bytes) : nullptr;
    const unsigned portable_and_mapped = 3, attach_global = 1;
    switch (kind) {
    case Kind::host: break;
    case Kind::device: CHECK(cu("cuMemAlloc_v2", &address, bytes) == 0); break;
    case Kind::pool: CHECK(cu("cuMemAllocAsync", &address, bytes, nullptr) == 0 && cu("cuCtxSynchronize") == 0); break;
    case Kind::pinned: CHECK(cu("cuMemHostAlloc", &address, bytes, portable_and_mapped) == 0); break;
    case Kind::registered: CHECK(cu("cuMemHostRegister_v2", address, bytes, portable_and_mapped) == 0); break;
    case Kind::managed: CHECK(cu("cuMemAllocManaged", &address, bytes, attach_global) == 0); break;
    }
    return address;
}

template <class T> T* holding(Kind kind, const std::vector<T>& values) {
    void* address = allocate(kind);
    CHECK(cu("cuMemcpy", address, values.data(), values.size() * sizeof(T)) == 0 && cu("cuCtxSynchronize") == 0);
    return static_cast<T*>(address);
}

// Waits for nothing but the null stream.
template <class T> std::vector<T> contents(const T* address, size_t count) {
    std::vector<T> values(count);
    CHECK(cu("cuMemcpy", values.data(), address, count * sizeof(T)) == 0);
    return values;
}

// Builds a kernel with the NVRTC that is on the loader's path or already loaded, for GPU 0.
inline void* compile(const char* source, const char* name) {
    const char* library = dlopen("libnvrtc.so.13", RTLD_NOW) ? "libnvrtc.so.13" : "libnvrtc.so.12";
    const auto nvrtc = [&](const char* function, auto... arguments) {
        CHECK(reinterpret_cast<int (*)(decltype(arguments)...)>(symbol(library, function))(arguments...) == 0);
    };
    int major = 0, minor = 0;
    CHECK(cu("cuDeviceGetAttribute", &major, 75, 0) == 0 && cu("cuDeviceGetAttribute", &minor, 76, 0) == 0);
    const std::string option = "--gpu-architecture=sm_" + std::to_string(10 * major + minor);
    const char *options = option.c_str(), *lowered;
    void *program, *loaded, *kernel;
    size_t bytes = 0;
    nvrtc("nvrtcCreateProgram", &program, source, "test.cu", 0, nullptr, nullptr);
    nvrtc("nvrtcAddNameExpression", program, name);
    nvrtc("nvrtcCompileProgram", program, 1, &options);
    nvrtc("nvrtcGetCUBINSize", program, &bytes);
    std::vector<char> image(bytes);
    nvrtc("nvrtcGetCUBIN", program, image.data());
    nvrtc("nvrtcGetLoweredName", program, name, &lowered);
    CHECK(cu("cuLibraryLoadData", &loaded, image.data(), nullptr, nullptr, 0u, nullptr, nullptr, 0u) == 0);
    CHECK(cu("cuLibraryGetKernel", &kernel, loaded, lowered) == 0);
    return kernel;
}

// The gather of {10, 20, 30} at {2, 0}, with each array in the kind of memory given.
struct SmallGather {
    double *y, *x;
    int* indices;

    explicit SmallGather(Kind y_kind = Kind::device, Kind x_kind = Kind::device, Kind index_kind = Kind::device)
        : y(holding<double>(y_kind, {10, 20, 30})), x(holding<double>(x_kind, {-1, -1})),
          indices(holding<int>(index_kind, {2, 0})) {}
    rocsparse_status call(rocsparse_handle handle) const {
        return rocsparse_dgthr(handle, 2, y, x, indices, rocsparse_index_base_zero);
    }
    bool is_done() const { return contents(x, 2) == std::vector<double>{30, 10}; }
    bool is_untouched() const { return contents(x, 2) == std::vector<double>{-1, -1}; }
    void check(rocsparse_handle handle) const {
        void* before = current_context();
        OK(call(handle));
        OK(anysparse_synchronize(handle));
        CHECK(current_context() == before);
        Using reader(primary_context(0));
        CHECK(is_done());
    }
};

} // namespace test
