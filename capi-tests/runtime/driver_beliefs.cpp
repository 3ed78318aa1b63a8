// What the library and the stand-in believe about the CUDA driver. On a real GPU, this checks the beliefs.
// Runs on: cuda-forward
#include "support/cuda.hpp"

#include <thread>

using namespace test;

namespace {

enum { invalid_value = 1, not_initialized = 3, capture_unsupported = 900, capture_invalidated = 901 };

struct Attributes {
    unsigned type = 0, managed = 0;
    int device = -1;
    void *context = nullptr, *on_host = nullptr;

    explicit Attributes(const void* address) {
        const int which[] = {2, 8, 9, 1, 4};
        void* outputs[] = {&type, &managed, &device, &context, &on_host};
        CHECK(cu("cuPointerGetAttributes", 5u, which, outputs, address) == 0);
    }
};

int device_pointer(const void* address, void** mapped) { return cu("cuPointerGetAttribute", mapped, 3, address); }

unsigned long long context_id(void* context) {
    unsigned long long id = 0;
    return cu("cuCtxGetId", context, &id) == 0 ? id : 0;
}

// Runs `during` inside a capture in global mode, and gives what ending it returned.
int capture(hipStream_t stream, const std::function<void()>& during) {
    void* graph = nullptr;
    CHECK(cu("cuStreamBeginCapture_v2", stream, 0) == 0);
    during();
    const int result = cu("cuStreamEndCapture", stream, &graph);
    if (graph) cu("cuGraphDestroy", graph);
    return result;
}

} // namespace

TEST(ordinary_host_memory_has_no_attributes) {
    void *mapped, *address = allocate(Kind::host);
    CHECK(Attributes(address).type == 0);
    CHECK(device_pointer(address, &mapped) == invalid_value);
}

TEST(each_kind_of_memory_can_be_told_apart) {
    const unsigned host = 1, device = 2;
    const Attributes plain(allocate(Kind::device)), pool(allocate(Kind::pool)), managed(allocate(Kind::managed));
    CHECK(plain.type == device && !plain.managed && plain.device == 0 && plain.context == current_context());
    CHECK(pool.type == device && !pool.managed && pool.device == 0 && pool.context == nullptr);
    CHECK(managed.type == device && managed.managed);
    for (Kind kind : {Kind::pinned, Kind::registered}) {
        void *mapped = nullptr, *address = allocate(kind);
        const Attributes pinned(address);
        CHECK(pinned.type == host && pinned.on_host == address && device_pointer(address, &mapped) == 0 && mapped);
    }
}

TEST(a_new_thread_has_no_context_yet_can_classify_pointers_and_streams) {
    Stream stream;
    void *address = allocate(Kind::device), *ours = current_context(), *theirs = ours, *of_stream = nullptr;
    unsigned type = 0;
    std::thread([&] {
        theirs = current_context(), type = Attributes(address).type;
        cu("cuStreamGetCtx", hipStream_t(stream), &of_stream);
    }).join();
    CHECK(theirs == nullptr && type == 2 && of_stream == ours);
}

TEST(a_forked_child_finds_cuda_not_started) {
    CHECK(passes_in_child([] {
        int count = 0;
        CHECK(cu("cuDeviceGetCount", &count) == not_initialized);
    }));
}

TEST(allocating_spoils_a_capture_unless_the_thread_is_relaxed) {
    Stream stream;
    void* address = nullptr;
    int allocated = 0, mode = 2;
    CHECK(capture(stream, [&] { allocated = cu("cuMemAlloc_v2", &address, size_t(8)); }) == capture_invalidated);
    CHECK(allocated == capture_unsupported);
    CHECK(cu("cuThreadExchangeStreamCaptureMode", &mode) == 0);
    CHECK(capture(stream, [&] { allocate(Kind::device), allocate(Kind::registered); }) == 0);
    CHECK(cu("cuThreadExchangeStreamCaptureMode", &mode) == 0 && mode == 2);
}

TEST(waiting_spoils_a_capture) {
    Stream stream;
    CHECK(capture(stream, [&] { cu("cuStreamSynchronize", hipStream_t(stream)); }) == capture_invalidated);
}

TEST(a_copy_to_ordinary_host_memory_is_done_when_its_call_returns) {
    Stream stream;
    int *source = holding<int>(Kind::device, {42}), value = 0;
    CHECK(cu("cuMemcpyAsync", &value, source, sizeof value, hipStream_t(stream)) == 0 && value == 42);
}

TEST(a_destroyed_context_has_no_id) {
    void* own = nullptr;
    CHECK(cu("cuCtxCreate_v2", &own, 0u, 0) == 0 && context_id(own) != 0);
    CHECK(cu("cuCtxDestroy_v2", own) == 0 && context_id(own) == 0);
}

TEST(pool_memory_outlives_its_context) {
    void* own = nullptr;
    CHECK(cu("cuCtxCreate_v2", &own, 0u, 0) == 0);
    void* address = allocate(Kind::pool);
    CHECK(cu("cuCtxDestroy_v2", own) == 0 && cu("cuMemFree_v2", address) == 0);
}

// Last, since it frees all that the tests above allocated.
TEST(a_reset_gives_the_context_a_new_id_and_undoes_registrations) {
    void *context = current_context(), *registered = allocate(Kind::registered), *mapped;
    const auto before = context_id(context);
    CHECK(cu("cuDevicePrimaryCtxReset_v2", 0) == 0);
    CHECK(context_id(context) != before);
    CHECK(cu("cuCtxSetCurrent", primary_context(0)) == 0);
    CHECK(context_id(current_context()) != before && device_pointer(registered, &mapped) == invalid_value);
}
