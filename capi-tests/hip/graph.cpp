// Capturing streams as graphs, and launching them.
// Runs on: cpu-default, cuda-forward
#include "hip.hpp"

#include <map>
#include <sys/mman.h>
#include <unistd.h>

using namespace test;

namespace {

// What `calls` puts on `stream`, ready to launch. The graph that it came from is gone.
class Recording {
public:
    Recording(hipStream_t stream, const std::function<void()>& calls) {
        hipGraph_t graph;
        HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
        calls();
        HIP(hipStreamEndCapture(stream, &graph));
        HIP(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
        HIP(hipGraphDestroy(graph));
    }
    Recording(const Recording&) = delete;
    ~Recording() { hipGraphExecDestroy(executable); }
    void launch(hipStream_t stream) const { HIP(hipGraphLaunch(executable, stream)); }

private:
    hipGraphExec_t executable;
};

hipStreamCaptureStatus status_of(hipStream_t stream) {
    hipStreamCaptureStatus status;
    HIP(hipStreamIsCapturing(stream, &status));
    return status;
}

// How much of these blocks, given by start and length, is in memory.
size_t resident_bytes(const std::map<char*, size_t>& blocks) {
    const size_t page = sysconf(_SC_PAGESIZE);
    size_t resident = 0;
    for (const auto& [start, bytes] : blocks) {
        std::vector<unsigned char> states(bytes / page);
        CHECK(mincore(start - uintptr_t(start) % page, states.size() * page, states.data()) == 0);
        for (unsigned char state : states) resident += (state & 1) * page;
    }
    return resident;
}

} // namespace

TEST(captured_work_waits_for_each_launch_and_sees_current_data) {
    Lane lane;
    OnDevice<double> y{4, 5, 6}, x{0, 0}, dot{99};
    OnDevice<int> indices{2, 0};
    OK(rocsparse_set_pointer_mode(lane.handle, rocsparse_pointer_mode_device));
    const auto calls = [&] {
        OK(gather(lane.handle, 3, y, 2, indices, x));
        OK(rocsparse_ddoti(lane.handle, 2, x, indices, y, dot, rocsparse_index_base_zero));
    };
    {
        const Recording recording(lane.stream, calls);
        CHECK(x.holds({0, 0}, lane.stream) && dot.holds({99}, lane.stream));
        for (double first : {1, 2}) {
            y.set({first, 0, 3});
            recording.launch(lane.stream);
            CHECK(x.holds({3, first}, lane.stream) && dot.holds({9 + first * first}, lane.stream));
        }
    }
    y.set({5, 0, 7});
    calls();
    CHECK(x.holds({7, 5}, lane.stream) && dot.holds({74}, lane.stream));
}

TEST(a_graph_outlives_its_handle_and_stream) {
    Lane other;
    OnDevice<double> y{4, 5}, x{0};
    OnDevice<int> indices{1};
    auto* lane = new Lane;
    const Recording recording(lane->stream, [&] { OK(gather(lane->handle, 2, y, 1, indices, x)); });
    delete lane;
    recording.launch(other.stream);
    CHECK(x.holds({5}, other.stream));
}

TEST(copies_fills_host_functions_and_memory_are_captured) {
    Lane lane;
    OnDevice<int> from{1}, to{0, 0};
    int calls = 0;
    const Recording recording(lane.stream, [&] {
        int* scratch;
        HIP(hipMallocAsync(&scratch, 8, lane.stream));
        HIP(hipMemsetAsync(scratch, 0xff, 8, lane.stream));
        HIP(hipMemcpyAsync(scratch, from, 4, hipMemcpyDefault, lane.stream));
        HIP(hipMemcpyAsync(to, scratch, 8, hipMemcpyDefault, lane.stream));
        HIP(hipFreeAsync(scratch, lane.stream));
        CHECK_HIP(InvalidValue, hipFreeAsync(from, lane.stream));
        HIP(hipLaunchHostFunc(lane.stream, [](void* calls) { ++*static_cast<int*>(calls); }, &calls));
    });
    CHECK(to.holds({0, 0}, lane.stream) && calls == 0);
    for (int launch = 1; launch <= 3; launch++) {
        from.set({10 * launch});
        recording.launch(lane.stream);
        CHECK(to.holds({10 * launch, -1}, lane.stream) && calls == launch);
    }
}

TEST(a_graph_needs_only_the_memory_that_is_in_use_at_once) {
    if (on_gpu()) skip("the driver lays out a graph's memory");
    const size_t size = 8 << 20;
    Lane lane;
    for (size_t growth : {0, 4096}) {
        std::map<char*, size_t> blocks;
        const Recording recording(lane.stream, [&] {
            for (int i = 0; i < 100; i++) {
                char* block;
                HIP(hipMallocAsync(&block, size + i * growth, lane.stream));
                blocks[block] = size + i * growth;
                HIP(hipMemsetAsync(block, i, size + i * growth, lane.stream));
                HIP(hipFreeAsync(block, lane.stream));
            }
        });
        recording.launch(lane.stream);
        HIP(hipStreamSynchronize(lane.stream));
        CHECK(resident_bytes(blocks) < 2 * size);
    }
}

TEST(blocks_of_a_graph_that_are_live_together_keep_their_contents) {
    const int count = 200;
    Lane lane;
    OnDevice<int> seen{std::vector<int>(count)};
    std::vector<int> expected(count);
    const Recording recording(lane.stream, [&] {
        std::vector<std::pair<int*, int>> live;
        for (int made = 0; made < count || !live.empty();) {
            if (made < count && (live.empty() || between(0, 1))) {
                int* block;
                const size_t words = expected[made] = between(1, 9000);
                HIP(hipMallocAsync(&block, 4 * words, lane.stream));
                HIP(hipMemsetD32Async(block, words, words, lane.stream));
                live.emplace_back(block, made++);
                continue;
            }
            std::swap(live.back(), live[between(0, live.size() - 1)]);
            const auto [block, number] = live.back();
            HIP(hipMemcpyDtoDAsync(seen + number, block + expected[number] / 2, 4, lane.stream));
            HIP(hipFreeAsync(block, lane.stream));
            live.pop_back();
        }
    });
    for (int launch = 0; launch < 2; launch++) {
        seen.set(std::vector<int>(count));
        recording.launch(lane.stream);
        CHECK(seen.holds(expected, lane.stream));
    }
}

TEST(the_per_thread_stream_and_a_copy_that_would_wait_are_captured) {
    OnDevice<int> from{3}, to{0};
    const Recording recording(hipStreamPerThread,
                              [&] { HIP(hipMemcpyWithStream(to, from, 4, hipMemcpyDefault, hipStreamPerThread)); });
    CHECK(to.holds({0}));
    recording.launch(hipStreamPerThread);
    CHECK(to.holds({3}, hipStreamPerThread));
}

TEST(other_streams_run_while_one_is_captured) {
    Lane captured, free;
    OnDevice<double> y{4, 5}, recorded{0}, immediate{0};
    OnDevice<int> indices{1};
    const Recording recording(captured.stream, [&] {
        CHECK(status_of(captured.stream) == hipStreamCaptureStatusActive);
        CHECK(status_of(free.stream) == hipStreamCaptureStatusNone);
        OK(gather(captured.handle, 2, y, 1, indices, recorded));
        OK(gather(free.handle, 2, y, 1, indices, immediate));
    });
    CHECK(immediate.holds({5}, free.stream) && recorded.holds({0}, captured.stream));
}

TEST(a_stream_forks_from_a_capture_and_joins_it_again) {
    Lane origin, side;
    OnDevice<int> a{0}, b{0}, c{0};
    hipEvent_t event;
    HIP(hipEventCreate(&event));
    const auto fork = [&] {
        HIP(hipMemsetD32Async(a, 8, 1, origin.stream));
        HIP(hipEventRecord(event, origin.stream));
        HIP(hipStreamWaitEvent(side.stream, event));
        HIP(hipMemcpyAsync(b, a, 4, hipMemcpyDefault, side.stream));
    };
    const Recording recording(origin.stream, [&] {
        fork();
        hipStreamCaptureStatus status;
        unsigned long long ids[2];
        HIP(hipStreamGetCaptureInfo(origin.stream, &status, &ids[0]));
        HIP(hipStreamGetCaptureInfo(side.stream, &status, &ids[1]));
        CHECK(status == hipStreamCaptureStatusActive && ids[0] == ids[1]);
        HIP(hipEventRecord(event, side.stream));
        HIP(hipStreamWaitEvent(origin.stream, event));
        HIP(hipMemcpyAsync(c, b, 4, hipMemcpyDefault, origin.stream));
    });
    CHECK(status_of(side.stream) == hipStreamCaptureStatusNone && b.holds({0}, side.stream));
    recording.launch(origin.stream);
    CHECK(c.holds({8}, origin.stream));

    // Once its capture has ended, an event holds nothing up.
    HIP(hipStreamWaitEvent(side.stream, event));
    HIP(hipEventQuery(event));
    HIP(hipEventSynchronize(event));

    // On a GPU these checks are the driver's.
    if (!on_gpu()) {
        hipGraph_t graph;
        HIP(hipStreamBeginCapture(origin.stream, hipStreamCaptureModeGlobal));
        fork();
        CHECK_HIP(CapturedEvent, hipEventSynchronize(event));
        CHECK_HIP(StreamCaptureUnmatched, hipStreamEndCapture(side.stream, &graph));
        CHECK_HIP(StreamCaptureUnjoined, hipStreamEndCapture(origin.stream, &graph));
        CHECK(status_of(origin.stream) == hipStreamCaptureStatusNone);
    }
    HIP(hipEventDestroy(event));
}

TEST(a_refused_call_leaves_the_capture_intact) {
    Lane lane;
    OnDevice<int> value{0};
    hipGraph_t graph;
    CHECK_HIP(IllegalState, hipStreamEndCapture(lane.stream, &graph));
    CHECK_HIP(StreamCaptureUnsupported, hipStreamBeginCapture(nullptr, hipStreamCaptureModeGlobal));
    CHECK_HIP(InvalidValue, hipStreamBeginCapture(lane.stream, bad_enum<hipStreamCaptureMode>()));
    const Recording recording(lane.stream, [&] {
        HIP(hipMemsetD32Async(value, 1, 1, lane.stream));
        CHECK_HIP(StreamCaptureUnsupported, hipStreamSynchronize(lane.stream));
        CHECK_HIP(StreamCaptureUnsupported, hipStreamQuery(lane.stream));
        CHECK_HIP(InvalidValue, hipStreamEndCapture(lane.stream, nullptr));
        CHECK_STATUS(invalid_size, rocsparse_dgthr(lane.handle, -1, nullptr, nullptr, value, rocsparse_index_base_one));
    });
    recording.launch(nullptr);
    CHECK(value.holds({1}));
}

TEST(an_empty_graph_launches_and_a_destroyed_one_is_refused) {
    Lane lane;
    hipGraph_t graph;
    hipGraphExec_t executable;
    HIP(hipStreamBeginCapture(lane.stream, hipStreamCaptureModeRelaxed));
    HIP(hipStreamEndCapture(lane.stream, &graph));
    HIP(hipGraphInstantiateWithFlags(&executable, graph, 0));
    HIP(hipGraphLaunch(executable, lane.stream));
    HIP(hipGraphDestroy(graph));
    HIP(hipGraphExecDestroy(executable));
    CHECK_HIP(InvalidHandle, hipGraphLaunch(executable, lane.stream));
    CHECK_HIP(InvalidHandle, hipGraphInstantiateWithFlags(&executable, graph, 0));
    CHECK_HIP(InvalidHandle, hipGraphDestroy(graph));
    CHECK_HIP(InvalidHandle, hipGraphExecDestroy(executable));
}

TEST(a_bad_index_in_a_graph_is_skipped_and_reported_once_per_launch) {
    Lane lane;
    OnDevice<double> y{1, 2, 3}, x{0, 0, 0};
    OnDevice<int> indices{2, -1, 0}, later{0};
    const Recording recording(lane.stream, [&] {
        OK(gather(lane.handle, 3, y, 3, indices, x));
        HIP(hipMemsetD32Async(later, 1, 1, lane.stream));
    });
    for (bool whole_device : {false, true}) {
        recording.launch(lane.stream);
        CHECK_HIP(InvalidValue, whole_device ? hipDeviceSynchronize() : hipStreamSynchronize(lane.stream));
        CHECK(error_mentions("[1] = -1 is outside [0, 3)"));
        HIP(hipStreamSynchronize(lane.stream));
        HIP(hipDeviceSynchronize());
        CHECK(x.holds({3, 0, 1}) && later.holds({1}));
    }
}
