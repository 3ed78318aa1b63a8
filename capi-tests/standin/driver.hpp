// A stand-in for the CUDA driver, for tests on a machine with no GPU. docs/contributing/tests.md says what it enforces.
//
// | Variable | Effect |
// |---|---|
// | STANDIN_ORDER=reversed | Blocks and threads run from last to first |
// | STANDIN_BLOCKS | The most blocks along x that a launch gets |
// | STANDIN_DEVICES, STANDIN_MEMORY | The number of GPUs (2), and the bytes that they have |
// | STANDIN_VERSION, STANDIN_CAPABILITY | The driver's CUDA version (13000), and the GPUs' architecture (90) |
// | STANDIN_LAST_CAPABILITY | The last GPU's architecture, where it differs |
// | STANDIN_POOLS=0 | The GPUs have no memory pools, as virtual ones do not |
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <set>
#include <thread>
#include <vector>

namespace standin {

// The codes that it gives, as name and number.
// clang-format off
#define STANDIN_ERRORS(X) \
    X(INVALID_VALUE, 1) X(OUT_OF_MEMORY, 2) X(NOT_INITIALIZED, 3) \
    X(NO_DEVICE, 100) X(INVALID_DEVICE, 101) X(INVALID_IMAGE, 200) \
    X(INVALID_CONTEXT, 201) X(INVALID_HANDLE, 400) X(ILLEGAL_STATE, 401) \
    X(NOT_FOUND, 500) X(NOT_READY, 600) X(ILLEGAL_ADDRESS, 700) \
    X(CONTEXT_IS_DESTROYED, 709) X(HOST_MEMORY_ALREADY_REGISTERED, 712) X(HOST_MEMORY_NOT_REGISTERED, 713) \
    X(MISALIGNED_ADDRESS, 716) X(LAUNCH_FAILED, 719) X(NOT_PERMITTED, 800) \
    X(NOT_SUPPORTED, 801) \
    X(STREAM_CAPTURE_UNSUPPORTED, 900) X(STREAM_CAPTURE_INVALIDATED, 901) X(STREAM_CAPTURE_UNMATCHED, 903) \
    X(STREAM_CAPTURE_IMPLICIT, 906) X(CAPTURED_EVENT, 907) X(STREAM_CAPTURE_WRONG_THREAD, 908)
// clang-format on

// Thrown, and returned by `call`.
enum Error {
#define X(name, number) name = number,
    STANDIN_ERRORS(X)
#undef X
};

inline void require(bool condition, Error error = INVALID_VALUE) {
    if (!condition) throw error;
}

long setting(const char* name, long otherwise);
inline bool has_pools() { return setting("STANDIN_POOLS", 1); }

// Runs the body of an entry point: one at a time, and only once CUDA has been started in this very process.
// After a kernel's fault, all but queries fail.
int query(const std::function<void()>& body);
int call(const std::function<void()>& body);
// Makes `error` the answer to all later calls, and says why on stderr.
[[noreturn]] void fault(Error error, const char* why);
// While set, this thread is in a host function and may not call CUDA.
extern thread_local bool in_host_function;

struct Stream;

struct Context {
    int device;
    unsigned long long id = 0; // 0 once destroyed or reset
    std::set<int> peers;
    Stream* legacy = nullptr;
};

Context& current_context();
Context* current_context_or_null();

// --- Streams. Work is only queued; it runs when someone waits for it.

using Work = std::function<void()>;

struct Node {
    Work work;
    std::vector<std::shared_ptr<Node>> after;
    bool done = false;
};

struct Graph {
    std::vector<Work> work;
    std::vector<std::shared_ptr<void>> owned;
    bool has_allocation_node = false;
};

struct Capture {
    Graph* graph;
    Stream* origin;
    int mode;
    std::thread::id thread;
    bool spoilt = false;
};

struct Stream {
    Context* context;
    unsigned flags = 0;
    unsigned long long id = 0;
    std::shared_ptr<Node> last = nullptr;
    std::shared_ptr<Capture> capture = nullptr;
};

// Also resolves the null, legacy and per-thread streams.
Stream& find_stream(void* handle);
void enqueue(Stream& stream, Work work);
void finish(Stream& stream);
void finish(Context& context);
// As `finish`, but leaves captures alone.
void drain(Context& context);
void forget_streams(Context& context);
// For a call that a capture forbids, unless this thread is in relaxed mode.
void require_no_capture();

// --- Memory

// Whether a kernel in `context` may be given this address.
bool kernels_reach(const Context& context, uintptr_t address);
// Runs a kernel with the device memory that `context` reaches made accessible, and then looks for overruns.
void with_device_memory(const Context& context, const Work& kernel);
// Pool memory belongs to no context, and stays.
void free_memory(Context& context);

} // namespace standin
