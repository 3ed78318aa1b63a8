// HIP's streams, events and host functions, and how their waits report deferred faults.
// Runs on: cpu-default, cuda-forward
#include "hip.hpp"

#include <chrono>
#include <thread>

using namespace test;

static void dawdle(void*) { std::this_thread::sleep_for(std::chrono::milliseconds(20)); }

TEST(streams_keep_their_flags_and_die_once) {
    hipStream_t plain, non_blocking;
    unsigned flags = 9;
    HIP(hipStreamCreate(&plain));
    HIP(hipStreamCreateWithPriority(&non_blocking, hipStreamNonBlocking, -1));
    HIP(hipStreamGetFlags(plain, &flags));
    CHECK(flags == hipStreamDefault);
    HIP(hipStreamGetFlags(non_blocking, &flags));
    CHECK(flags == hipStreamNonBlocking);
    for (hipStream_t stream : {plain, hipStream_t(), hipStreamLegacy, hipStreamPerThread}) {
        HIP(hipStreamSynchronize(stream));
        HIP(hipStreamQuery(stream));
    }
    HIP(hipStreamDestroy(plain));
    HIP(hipStreamDestroy(non_blocking));
    CHECK_HIP(InvalidHandle, hipStreamDestroy(plain));
    CHECK_HIP(InvalidHandle, hipStreamDestroy(nullptr));
    CHECK_HIP(InvalidValue, hipStreamCreateWithFlags(&plain, 2));
    if (!on_gpu()) CHECK_HIP(InvalidHandle, hipStreamSynchronize(plain));
}

TEST(on_a_gpu_a_hip_stream_is_a_cuda_stream) {
    if (!on_gpu()) skip("it needs CUDA");
    Lane ours;
    Stream cudas;
    Array<int> from_cuda{0};
    unsigned flags = 0;
    CHECK(cu("cuStreamGetFlags", ours.stream, &flags) == 0 && flags == hipStreamNonBlocking);
    HIP(hipMemsetD32Async(from_cuda, 5, 1, cudas));
    CHECK(from_cuda.holds({5}));
    hipPointerAttribute_t attributes;
    HIP(hipPointerGetAttributes(&attributes, from_cuda));
    CHECK(attributes.type == hipMemoryTypeDevice);
}

TEST(a_gather_follows_a_slow_fill_on_its_own_stream) {
    Lane lane;
    OnDevice<double> y{0, 0, 0}, sevens{7, 7, 7}, x{0, 0};
    OnDevice<int> indices{2, 0};
    HIP(hipLaunchHostFunc(lane.stream, dawdle, nullptr));
    HIP(hipMemcpyAsync(y, sevens, 3 * sizeof(double), hipMemcpyDeviceToDevice, lane.stream));
    OK(rocsparse_dgthr(lane.handle, 2, y, x, indices, rocsparse_index_base_zero));
    CHECK(x.holds({7, 7}, lane.stream));
}

TEST(a_dot_on_a_busy_stream_is_there_after_the_wait) {
    Lane lane;
    OnDevice<double> x{2, 3}, y{0, 0, 0}, values{4, 5, 6};
    OnDevice<int> indices{0, 2};
    double dot = 0;
    HIP(hipLaunchHostFunc(lane.stream, dawdle, nullptr));
    HIP(hipMemcpyAsync(y, values, 3 * sizeof(double), hipMemcpyDeviceToDevice, lane.stream));
    OK(rocsparse_ddoti(lane.handle, 2, x, indices, y, &dot, rocsparse_index_base_zero));
    HIP(hipStreamSynchronize(lane.stream));
    CHECK(dot == 26);
}

TEST(an_event_orders_two_streams) {
    Lane first, second;
    OnDevice<int> from{0}, to{0};
    hipEvent_t filled;
    HIP(hipEventCreateWithFlags(&filled, hipEventDisableTiming | hipEventReleaseToDevice));
    HIP(hipLaunchHostFunc(first.stream, dawdle, nullptr));
    HIP(hipMemsetD32Async(from, 3, 1, first.stream));
    HIP(hipEventRecord(filled, first.stream));
    HIP(hipStreamWaitEvent(second.stream, filled));
    HIP(hipMemcpyAsync(to, from, sizeof(int), hipMemcpyDeviceToDevice, second.stream));
    CHECK(to.holds({3}, second.stream));
    HIP(hipEventQuery(filled));
    HIP(hipEventDestroy(filled));
    CHECK_HIP(InvalidHandle, hipEventDestroy(filled));
    CHECK_HIP(InvalidHandle, hipEventRecord(filled));
}

TEST(an_event_may_ask_to_be_shared) {
    hipEvent_t event;
    HIP(hipEventCreateWithFlags(&event, hipEventDisableTiming | hipEventInterprocess));
    HIP(hipEventRecord(event));
    HIP(hipEventSynchronize(event));
    HIP(hipEventDestroy(event));
}

TEST(events_time_the_work_between_them) {
    Lane lane;
    hipEvent_t start, stop, untimed;
    float milliseconds = 0;
    HIP(hipEventCreate(&start));
    HIP(hipEventCreate(&stop));
    HIP(hipEventCreateWithFlags(&untimed, hipEventDisableTiming));
    CHECK_HIP(InvalidHandle, hipEventElapsedTime(&milliseconds, start, stop));
    HIP(hipEventRecord(untimed, lane.stream));
    HIP(hipEventRecord(start, lane.stream));
    HIP(hipLaunchHostFunc(lane.stream, dawdle, nullptr));
    HIP(hipEventRecord(stop, lane.stream));
    HIP(hipEventSynchronize(stop));
    HIP(hipEventElapsedTime(&milliseconds, start, stop));
    CHECK(milliseconds >= 19 && milliseconds < 19000);
    CHECK_HIP(InvalidHandle, hipEventElapsedTime(&milliseconds, untimed, stop));
    for (hipEvent_t event : {start, stop, untimed}) HIP(hipEventDestroy(event));
}

TEST(unfinished_work_is_not_an_error) {
    Lane lane;
    hipGetLastError();
    HIP(hipLaunchHostFunc(lane.stream, dawdle, nullptr));
    hipError_t answer;
    while ((answer = hipStreamQuery(lane.stream)) == hipErrorNotReady) {
    }
    HIP(answer);
    HIP(hipGetLastError());
}

TEST(host_functions_and_callbacks_run_in_order) {
    Lane lane;
    struct Log {
        std::string text;
        hipStream_t stream;
    } log{"", lane.stream};
    const auto function = [](void* data) { static_cast<Log*>(data)->text += 'f'; };
    const auto callback = [](hipStream_t stream, hipError_t status, void* data) {
        Log& log = *static_cast<Log*>(data);
        log.text += stream == log.stream && status == hipSuccess ? 'c' : '?';
    };
    HIP(hipLaunchHostFunc(lane.stream, function, &log));
    HIP(hipStreamAddCallback(lane.stream, callback, &log, 0));
    HIP(hipLaunchHostFunc(lane.stream, function, &log));
    CHECK_HIP(InvalidValue, hipLaunchHostFunc(lane.stream, nullptr, &log));
    HIP(hipStreamSynchronize(lane.stream));
    CHECK(log.text == "fcf");
}

TEST(a_bad_index_is_reported_once_by_the_call_or_its_own_streams_wait) {
    Lane lane, other;
    OnDevice<double> y{1, 2, 3, 4}, x{0, 0};
    OnDevice<int> indices{1, 4};
    for (bool whole_device : {false, true}) {
        const rocsparse_status status = gather(lane.handle, 4, y, 2, indices, x);
        CHECK(status == (on_gpu() ? rocsparse_status_success : rocsparse_status_invalid_value));
        HIP(hipStreamSynchronize(other.stream));
        if (on_gpu())
            CHECK_HIP(InvalidValue, whole_device ? hipDeviceSynchronize() : hipStreamSynchronize(lane.stream));
        CHECK(error_mentions("[1] = 4 is outside [0, 4)"));
        HIP(hipStreamSynchronize(lane.stream));
        HIP(hipDeviceSynchronize());
    }
}
