// The stand-in driver's start-up, errors, devices and contexts.
#include "driver.hpp"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <pthread.h>

namespace standin {
namespace {

std::recursive_mutex& turn = *new std::recursive_mutex;
std::atomic<bool> started, forked;
int sticky_error;
unsigned long long last_id;
thread_local std::vector<Context*> stack;

int devices() { return int(setting("STANDIN_DEVICES", 2)); }
void require_device(int device) { require(device >= 0 && device < devices(), INVALID_DEVICE); }

Context& primary(int device) {
    static auto& all = *new std::map<int, Context>;
    require_device(device);
    return all.try_emplace(device, Context{device, 0, {}, nullptr}).first->second;
}

void shut(Context& context) {
    if (!sticky_error) finish(context);
    forget_streams(context);
    free_memory(context);
    context.id = 0;
    context.peers.clear();
}

int attribute(int which, int device) {
    int capability = int(setting("STANDIN_CAPABILITY", 90));
    if (device == devices() - 1) capability = int(setting("STANDIN_LAST_CAPABILITY", capability));
    // Threads and sizes of blocks and grids, memories, clocks, multiprocessors, and features that are present.
    const std::map<int, int> known = {{1, 1024},
                                      {2, 1024},
                                      {3, 1024},
                                      {4, 64},
                                      {5, INT32_MAX},
                                      {6, 65535},
                                      {7, 65535},
                                      {8, 49152},
                                      {9, 65536},
                                      {10, 32},
                                      {11, INT32_MAX},
                                      {12, 65536},
                                      {13, 1980000},
                                      {14, 512},
                                      {16, 132},
                                      {19, 1},
                                      {31, 1},
                                      {33, device + 1},
                                      {36, 2619000},
                                      {37, 5120},
                                      {38, 50 << 20},
                                      {39, 2048},
                                      {41, 1},
                                      {75, capability / 10},
                                      {76, capability % 10},
                                      {81, 233472},
                                      {83, 1},
                                      {89, 1},
                                      {115, has_pools()}};
    return known.count(which) ? known.at(which) : 0;
}

} // namespace

thread_local bool in_host_function;

long setting(const char* name, long otherwise) {
    const char* value = std::getenv(name);
    return value ? std::atol(value) : otherwise;
}

int query(const std::function<void()>& body) {
    if (!started || forked) return NOT_INITIALIZED;
    if (in_host_function) return NOT_PERMITTED;
    std::lock_guard lock(turn);
    try {
        return body(), 0;
    } catch (Error error) {
        return error;
    }
}

int call(const std::function<void()>& body) {
    return query([&] {
        require(!sticky_error, Error(sticky_error));
        body();
    });
}

void fault(Error error, const char* why) {
    std::fprintf(stderr, "stand-in GPU: %s\n", why);
    sticky_error = error;
    throw error;
}

Context* current_context_or_null() { return stack.empty() ? nullptr : stack.back(); }

Context& current_context() {
    require(current_context_or_null(), INVALID_CONTEXT);
    require(stack.back()->id, CONTEXT_IS_DESTROYED);
    return *stack.back();
}

} // namespace standin

using namespace standin;

#pragma GCC visibility push(default)
extern "C" {

int cuInit(unsigned) {
    if (forked) return NOT_INITIALIZED;
    if (devices() == 0) return NO_DEVICE;
    if (!started.exchange(true)) pthread_atfork(nullptr, nullptr, [] { forked = true; });
    return 0;
}

int cuDriverGetVersion(int* version) { return *version = int(setting("STANDIN_VERSION", 13000)), 0; }

// The real NVRTC asks for private tables, to reach the driver's cache.
int cuGetExportTable(const void**, const void*) { return NOT_FOUND; }

int cuGetErrorName(int error, const char** text) {
#define X(name, number)                                                                                                \
    if (error == number) return *text = "CUDA_ERROR_" #name, 0;
    STANDIN_ERRORS(X)
    return *text = error ? nullptr : "CUDA_SUCCESS", error ? INVALID_VALUE : 0;
}

int cuDeviceGetCount(int* count) {
    return query([&] { *count = devices(); });
}

int cuDeviceGetName(char* name, int size, int device) {
    return query([&] { require_device(device), std::snprintf(name, size, "Stand-in GPU %d", device); });
}

int cuDeviceGetAttribute(int* value, int which, int device) {
    return query([&] { require_device(device), *value = attribute(which, device); });
}

int cuDevicePrimaryCtxRetain(Context** context, int device) {
    return query([&] {
        *context = &primary(device);
        if (!(*context)->id) (*context)->id = ++last_id;
    });
}

int cuDevicePrimaryCtxReset_v2(int device) {
    return query([&] { shut(primary(device)); });
}

int cuCtxCreate_v2(Context** context, unsigned, int device) {
    return call(
        [&] { require_device(device), stack.push_back(*context = new Context{device, ++last_id, {}, nullptr}); });
}

int cuCtxDestroy_v2(Context* context) {
    return query([&] {
        shut(*context);
        if (current_context_or_null() == context) stack.pop_back();
    });
}

int cuCtxGetCurrent(Context** context) {
    return query([&] { *context = current_context_or_null(); });
}
int cuCtxGetDevice(int* device) {
    return query([&] { *device = current_context().device; });
}

int cuCtxGetId(Context* context, unsigned long long* id) {
    return query([&] { *id = (context ? *context : current_context()).id, require(*id, CONTEXT_IS_DESTROYED); });
}

int cuCtxSetCurrent(Context* context) {
    return query([&] {
        if (!stack.empty()) stack.pop_back();
        if (context) stack.push_back(context);
    });
}

int cuCtxPushCurrent_v2(Context* context) {
    return query([&] { require(context), stack.push_back(context); });
}

int cuCtxPopCurrent_v2(Context** context) {
    return query([&] {
        require(!stack.empty(), INVALID_CONTEXT);
        if (context) *context = stack.back();
        stack.pop_back();
    });
}

int cuCtxSynchronize() {
    return call([] { finish(current_context()); });
}
int cuCtxEnablePeerAccess(Context* peer, unsigned) {
    return call([&] { current_context().peers.insert(peer->device); });
}
}
