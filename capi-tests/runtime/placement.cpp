// Work runs where its data lives: kinds of memory, contexts, streams and captures.
// Runs on: cuda-forward
#include "support/cuda.hpp"

#include <atomic>
#include <thread>

using namespace test;

namespace {

const Kind kinds[] = {Kind::host, Kind::device, Kind::pool, Kind::pinned, Kind::registered, Kind::managed};
bool is_on_device(Kind kind) { return kind == Kind::device || kind == Kind::pool; }

struct NullStreamHandle : Handle {
    NullStreamHandle() { OK(rocsparse_set_stream(*this, nullptr)); }
};

hipStream_t stream_of(rocsparse_handle handle) {
    hipStream_t stream = nullptr;
    OK(rocsparse_get_stream(handle, &stream));
    return stream;
}

// Holds a stream up for a moment, and says whether it has got that far.
struct Delay {
    std::atomic<bool> released{false}, over{false};
    void queue(hipStream_t stream, int milliseconds) {
        limit = milliseconds;
        CHECK(cu("cuLaunchHostFunc", stream, +[](void* data) { static_cast<Delay*>(data)->wait(); }, this) == 0);
    }

private:
    int limit = 0;
    void wait() {
        for (int i = 0; i < limit && !released; i++) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        over = true;
    }
};

} // namespace

TEST(every_mixture_of_memory_runs_or_is_refused) {
    Handle own_stream;
    NullStreamHandle null_stream;
    for (Kind y : kinds) {
        for (Kind x : kinds) {
            for (rocsparse_handle handle : {rocsparse_handle(own_stream), rocsparse_handle(null_stream)}) {
                const SmallGather gather(y, x, y);
                if ((y == Kind::host && is_on_device(x)) || (x == Kind::host && is_on_device(y))) {
                    CHECK_STATUS(invalid_pointer, gather.call(handle));
                    CHECK(error_mentions("is in GPU memory but") && gather.is_untouched());
                } else {
                    gather.check(handle);
                }
            }
        }
    }
}

TEST(a_call_does_not_wait) {
    Handle handle;
    for (Kind kind : {Kind::device, Kind::pinned, Kind::managed}) {
        // Compiling and loading a kernel may wait.
        SmallGather().check(handle);
        const SmallGather gather(kind, kind, kind);
        Delay delay;
        delay.queue(stream_of(handle), 5000);
        const rocsparse_status status = gather.call(handle);
        const bool waited = delay.over;
        delay.released = true;
        OK(anysparse_synchronize(handle));
        CHECK(status == rocsparse_status_success && !waited && gather.is_done());
    }
}

TEST(work_follows_a_slow_fill_on_its_own_stream) {
    Handle handle;
    // The second runs on the CPU, which must wait for the stream first.
    for (auto [y_kind, other_kind] : {std::pair(Kind::device, Kind::device), std::pair(Kind::pinned, Kind::host)}) {
        float *y = holding<float>(y_kind, {1, 2, 3}), *x = holding<float>(other_kind, {-1, -1});
        int* indices = holding<int>(other_kind, {2, 0});
        const unsigned seven = 0x40E00000;
        Delay delay;
        delay.queue(stream_of(handle), 50);
        CHECK(cu("cuMemsetD32Async", y, seven, size_t(3), stream_of(handle)) == 0);
        OK(rocsparse_sgthr(handle, 2, y, x, indices, rocsparse_index_base_zero));
        CHECK(cu("cuStreamSynchronize", stream_of(handle)) == 0);
        CHECK(contents(x, 2) == std::vector<float>{7, 7});
    }
}

TEST(a_thread_with_no_context_is_left_with_none) {
    Handle own_stream;
    NullStreamHandle null_stream;
    for (Kind kind : {Kind::device, Kind::pool, Kind::managed}) {
        const SmallGather first(kind, kind, kind), second(kind, kind, kind);
        bool right = false;
        std::thread([&] {
            right = first.call(own_stream) == 0 && second.call(null_stream) == 0 &&
                    anysparse_synchronize(own_stream) == 0 && anysparse_synchronize(null_stream) == 0 &&
                    current_context() == nullptr;
        }).join();
        CHECK(right && first.is_done() && second.is_done());
    }
}

TEST(the_per_thread_and_legacy_streams_work) {
    Handle handle;
    for (uintptr_t stream : {1, 2}) {
        OK(rocsparse_set_stream(handle, hipStream_t(stream)));
        SmallGather().check(handle);
    }
}

TEST(a_context_of_the_callers_own_is_used_and_may_be_destroyed) {
    NullStreamHandle handle;
    void* own = nullptr;
    CHECK(cu("cuCtxCreate_v2", &own, 0u, 0) == 0);
    SmallGather().check(handle);
    CHECK(cu("cuCtxDestroy_v2", own) == 0);
    SmallGather().check(handle);
}

TEST(host_arrays_are_captured_too) {
    Handle handle;
    const SmallGather gather(Kind::pinned, Kind::host, Kind::host);
    Graph graph(handle, [&] { OK(gather.call(handle)); });
    CHECK(gather.x[0] == -1);
    for (double value : {5.0, 6.0}) {
        gather.y[2] = value;
        graph.launch();
        OK(anysparse_synchronize(handle));
        CHECK(gather.x[0] == value);
    }
}

TEST(a_kernels_first_use_does_not_spoil_a_capture) {
    Handle handle;
    Array<uint16_t> y{1, 2}, x(1);
    Array<int64_t> index{1};
    Graph graph(handle, [&] {
        OK(rocsparse_gthr_strided_batched(handle, 1, 1, y, 0, x, 0, index, rocsparse_index_base_zero,
                                          rocsparse_indextype_i64, rocsparse_datatype_f16_r));
        CHECK_STATUS(invalid_value, anysparse_synchronize(handle));
    });
    graph.launch();
    CHECK(x.holds({2}));
}

TEST(memory_allocated_inside_a_capture_is_the_gpus) {
    Handle handle;
    const SmallGather gather(Kind::pinned);
    Graph graph(handle, [&] {
        SmallGather through = gather;
        CHECK(cu("cuMemAllocAsync", &through.x, size_t(16), stream_of(handle)) == 0);
        OK(through.call(handle));
        CHECK(cu("cuMemcpyAsync", gather.x, through.x, size_t(16), stream_of(handle)) == 0);
        CHECK(cu("cuMemFreeAsync", through.x, stream_of(handle)) == 0);
    });
    graph.launch();
    OK(anysparse_synchronize(handle));
    CHECK(gather.is_done());
}

TEST(scratch_memory_does_not_spoil_another_streams_capture) {
    Handle captured, running;
    Array<double> v{1, 2};
    Array<int> swap{1, 0};
    Graph graph(captured, [&] { OK(rocsparse_dgthr(running, 2, v, v, swap, rocsparse_index_base_zero)); });
    CHECK(v.holds({2, 1}));
}

TEST(a_bad_index_is_reported_on_its_own_stream_only) {
    Handle careless, careful;
    const SmallGather gather;
    rocsparse_spvec_descr x;
    rocsparse_dnvec_descr y;
    OK(rocsparse_create_spvec_descr(&x, 2, 2, gather.indices, gather.x, rocsparse_indextype_i32,
                                    rocsparse_index_base_zero, rocsparse_datatype_f64_r));
    OK(rocsparse_create_dnvec_descr(&y, 2, gather.y, rocsparse_datatype_f64_r));
    OK(rocsparse_gather(careless, y, x));
    CHECK(cu("cuCtxSynchronize") == 0);
    OK(anysparse_synchronize(careful));
    CHECK_STATUS(invalid_value, anysparse_synchronize(careless));
    CHECK(contents(gather.x, 2) == std::vector<double>{-1, 10});
    // A new stream may get the address of one whose error nobody asked for.
    {
        Handle brief;
        OK(rocsparse_gather(brief, y, x));
        CHECK(cu("cuCtxSynchronize") == 0);
    }
    OK(anysparse_synchronize(Handle()));
    OK(rocsparse_destroy_spvec_descr(x));
    OK(rocsparse_destroy_dnvec_descr(y));
}

TEST(offsets_are_64_bits_wide) {
    Handle handle;
    const size_t far = (size_t(1) << 32) + 5;
    char* v = nullptr;
    CHECK(cu("cuMemAlloc_v2", &v, 2 * far + 200) == 0);
    CHECK(cu("cuMemcpy", v + far + 1, "a", size_t(1)) == 0 && cu("cuMemcpy", v + 2 * far + 1, "b", size_t(1)) == 0);
    Array<int64_t> indices(20, far + 1);
    char* out = v + far + 100;
    OK(rocsparse_gthr_strided_batched(handle, 2, 20, v, far, out, far, indices, rocsparse_index_base_zero,
                                      rocsparse_indextype_i64, rocsparse_datatype_i8_r));
    OK(anysparse_synchronize(handle));
    CHECK(contents(out, 20) == std::vector<char>(20, 'a') && contents(out + far, 20) == std::vector<char>(20, 'b'));
    CHECK(cu("cuMemFree_v2", v) == 0);
}

TEST(a_forked_child_keeps_the_cpu_and_is_refused_the_gpu) {
    NullStreamHandle handle;
    const SmallGather on_device, on_host(Kind::host, Kind::host, Kind::host);
    CHECK(passes_in_child([&] {
        CHECK_STATUS(invalid_pointer, on_device.call(handle));
        CHECK(error_mentions("after a fork"));
        OK(on_host.call(handle));
        CHECK(on_host.x[0] == 30);
    }));
}

// Last, since it frees all that the tests above allocated.
TEST(the_library_outlives_a_device_reset) {
    // A long dot product into host memory takes both scratch and the stream's workspace.
    const auto dot_on_the_null_stream = [] {
        Handle handle;
        const Array<double> ones(5000, 1);
        double sum = 0;
        OK(rocsparse_set_stream(handle, nullptr));
        OK(rocsparse_ddoti(handle, 5000, ones, Array<int>(5000), ones, &sum, rocsparse_index_base_zero));
        OK(anysparse_synchronize(handle));
        CHECK(sum == 5000);
    };
    dot_on_the_null_stream();
    CHECK(cu("cuDevicePrimaryCtxReset_v2", 0) == 0 && cu("cuCtxSetCurrent", primary_context(0)) == 0);
    a_bad_index_is_reported_on_its_own_stream_only();
    dot_on_the_null_stream();
}
