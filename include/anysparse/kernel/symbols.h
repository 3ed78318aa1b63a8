/* The calls that copy to and from __device__ and __constant__ variables. On the CPU, those are ordinary global
 * variables. */
#ifndef ANYSPARSE_KERNEL_SYMBOLS_H
#define ANYSPARSE_KERNEL_SYMBOLS_H

#include "../../hip/hip_runtime_api.h"

#define HIP_SYMBOL(name) name

namespace anysparse {
namespace kernel {

/* The symbol argument of a copy, which is either a variable or the address of one. */
struct Symbol {
    char* start;
    size_t size;

    template <class T> Symbol(T& variable) : start((char*)__builtin_addressof(variable)), size(sizeof variable) {}
    template <class T> Symbol(T*&& address) : Symbol(*address) {}
    Symbol(const void*&& address) : start((char*)address), size(SIZE_MAX) {}
    Symbol(void*&& address) : start((char*)address), size(SIZE_MAX) {}

    /* Returns null if the bytes are not all inside the variable, so that the copy fails with hipErrorInvalidValue. */
    void* part(size_t offset, size_t bytes) const {
        return offset <= size && bytes <= size - offset ? start + offset : nullptr;
    }
};

} // namespace kernel
} // namespace anysparse

inline hipError_t hipMemcpyToSymbol(anysparse::kernel::Symbol symbol, const void* src, size_t size, size_t offset = 0,
                                    hipMemcpyKind kind = hipMemcpyHostToDevice) {
    return hipMemcpy(symbol.part(offset, size), src, size, kind);
}

inline hipError_t hipMemcpyFromSymbol(void* dst, anysparse::kernel::Symbol symbol, size_t size, size_t offset = 0,
                                      hipMemcpyKind kind = hipMemcpyDeviceToHost) {
    return hipMemcpy(dst, symbol.part(offset, size), size, kind);
}

inline hipError_t hipMemcpyToSymbolAsync(anysparse::kernel::Symbol symbol, const void* src, size_t size, size_t offset,
                                         hipMemcpyKind kind, hipStream_t stream = nullptr) {
    return hipMemcpyAsync(symbol.part(offset, size), src, size, kind, stream);
}

inline hipError_t hipMemcpyFromSymbolAsync(void* dst, anysparse::kernel::Symbol symbol, size_t size, size_t offset,
                                           hipMemcpyKind kind, hipStream_t stream = nullptr) {
    return hipMemcpyAsync(dst, symbol.part(offset, size), size, kind, stream);
}

inline hipError_t hipGetSymbolAddress(void** address, anysparse::kernel::Symbol symbol) {
    return address ? (*address = symbol.start, hipSuccess) : hipErrorInvalidValue;
}

inline hipError_t hipGetSymbolSize(size_t* size, anysparse::kernel::Symbol symbol) {
    return size && symbol.size != SIZE_MAX ? (*size = symbol.size, hipSuccess) : hipErrorInvalidValue;
}

#endif
