// HIP's devices, versions and error reporting.
// Runs on: cpu-default, cuda-forward
#include "hip.hpp"

#include <thread>

using namespace test;

TEST(the_device_has_its_real_name_and_passes_for_a_gfx900) {
    hipDeviceProp_t properties;
    char real[200] = "(CPU", cut[4];
    size_t free, total, heap, stack;
    HIP(hipGetDeviceProperties(&properties, 0));
    if (on_gpu()) CHECK(cu("cuDeviceGetName", real, int(sizeof real), 0) == 0);
    CHECK(strstr(properties.name, real) && strstr(properties.name, "anysparse"));
    CHECK(std::string(properties.gcnArchName) == "gfx900" && properties.warpSize == 64);
    HIP(hipDeviceGetName(cut, sizeof cut, 0));
    CHECK(std::string(cut) == std::string(properties.name, 3));
    HIP(hipMemGetInfo(&free, &total));
    HIP(hipDeviceGetLimit(&heap, hipLimitMallocHeapSize));
    CHECK(0 < free && free <= total && total == properties.totalGlobalMem && heap == total);
    HIP(hipDeviceGetLimit(&stack, hipLimitStackSize));
    CHECK(stack == 1024);
    CHECK_HIP(UnsupportedLimit, hipDeviceGetLimit(&heap, hipLimitPrintfFifoSize));
}

TEST(either_of_two_answers_may_be_declined) {
    size_t free = 0, total = 0;
    int least = 9, greatest = 9;
    HIP(hipMemGetInfo(&free, nullptr));
    HIP(hipMemGetInfo(nullptr, &total));
    HIP(hipMemGetInfo(nullptr, nullptr));
    HIP(hipDeviceGetStreamPriorityRange(&least, nullptr));
    HIP(hipDeviceGetStreamPriorityRange(nullptr, &greatest));
    CHECK(0 < free && free <= total && least == 0 && greatest == 0);
}

TEST(both_layouts_of_the_properties_are_filled_to_their_ends_and_no_further) {
    struct Layout {
        const char *library, *call;
        size_t size, warp_size, architecture, major;
    };
    for (const Layout& layout : {Layout{"libamdhip64.so.5", "hipGetDeviceProperties", 792, 276, 396, 328},
                                 Layout{"libamdhip64.so.7", "hipGetDeviceProperties", 792, 276, 396, 328},
                                 Layout{"libamdhip64.so.7", "hipGetDevicePropertiesR0600", 1472, 308, 1160, 360}}) {
        std::vector<int> words(400, -1);
        HIP(((hipError_t (*)(void*, int))symbol(layout.library, layout.call))(words.data(), 0));
        CHECK(words[layout.warp_size / 4] == 64 && words[layout.major / 4] == 9);
        CHECK(std::string((char*)words.data() + layout.architecture) == "gfx900");
        CHECK(words[layout.size / 4 - 1] != -1 && words[layout.size / 4] == -1);
    }
}

TEST(the_properties_name_the_features_that_kernels_have) {
    hipDeviceProp_t device;
    HIP(hipGetDeviceProperties(&device, 0));
    const hipDeviceArch_t arch = device.arch;
    CHECK(arch.hasGlobalInt32Atomics && arch.hasDoubles && arch.hasWarpShuffle && arch.hasSyncThreadsExt &&
          arch.has3dGrid);
    CHECK(!arch.hasFunnelShift && !arch.hasSurfaceFuncs && !arch.hasDynamicParallelism);
}

TEST(each_thread_chooses_a_device_and_allocates_there) {
    int count, device = -1, value;
    HIP(hipGetDeviceCount(&count));
    CHECK(count >= 1 && (on_gpu() || count == 1));
    CHECK_HIP(InvalidDevice, hipSetDevice(count));
    CHECK_HIP(InvalidDevice, hipDeviceGetAttribute(&value, hipDeviceAttributeWarpSize, -1));
    CHECK_HIP(InvalidValue, hipDeviceGetAttribute(&value, bad_enum<hipDeviceAttribute_t>(5000), 0));
    HIP(hipSetDevice(count - 1));
    std::thread([&] { hipGetDevice(&device); }).join();
    CHECK(device == 0);
    HIP(hipGetDevice(&device));
    CHECK(device == count - 1);
    Lane lane;
    OnDevice<double> y{4, 5}, x{0};
    OnDevice<int> indices{1};
    HIP(hipSetDevice(0));
    hipPointerAttribute_t attributes;
    HIP(hipPointerGetAttributes(&attributes, x));
    OK(gather(lane.handle, 2, y, 1, indices, x));
    CHECK(attributes.device == count - 1 && x.holds({5}, lane.stream));
}

TEST(each_facade_reports_its_release) {
    int version;
    for (const auto& [facade, expected] :
         {std::pair{"libamdhip64.so.5", 50700000}, {"libamdhip64.so.7", 70200000}, {"libamdhip64.so.6", 60400000}})
        for (const char* call : {"hipRuntimeGetVersion", "hipDriverGetVersion"}) {
            HIP(decltype (&hipRuntimeGetVersion)(symbol(facade, call))(&version));
            CHECK(version == expected);
        }
    HIP(hipRuntimeGetVersion(&version));
    CHECK(version == HIP_VERSION);
    OK(rocsparse_get_version(Handle(Release::rocm5), &version));
    CHECK(version == 200504);
    // ROCm 6's facade is loaded now.
    OK(rocsparse_get_version(Handle(), &version));
    CHECK(version == 300400);
}

TEST(a_success_clears_the_last_error_until_rocm7) {
    for (const auto& [facade, expected] : {std::pair{"libamdhip64.so.5", hipSuccess},
                                           {"libamdhip64.so.6", hipSuccess},
                                           {"libamdhip64.so.7", hipErrorInvalidDevice}}) {
        const auto peek = decltype(&hipGetLastError)(symbol(facade, "hipPeekAtLastError"));
        const auto take = decltype(&hipGetLastError)(symbol(facade, "hipGetLastError"));
        CHECK_HIP(InvalidDevice, hipSetDevice(-1));
        CHECK_HIP(InvalidDevice, peek());
        HIP(hipSetDevice(0));
        CHECK(peek() == expected && take() == expected);
        HIP(take());
    }
}

TEST(the_last_error_is_this_threads_own) {
    void* block;
    CHECK_HIP(OutOfMemory, hipMalloc(&block, size_t(1) << 60));
    CHECK_HIP(InvalidDevice, hipSetDevice(-1));
    hipError_t elsewhere = hipErrorUnknown;
    std::thread([&] { elsewhere = hipGetLastError(); }).join();
    HIP(elsewhere);
    CHECK_HIP(InvalidDevice, hipPeekAtLastError());
    CHECK_HIP(InvalidDevice, hipGetLastError());
    HIP(hipGetLastError());
    CHECK(std::string(hipGetErrorName(hipErrorOutOfMemory)) == "hipErrorOutOfMemory");
    CHECK(std::string(hipGetErrorString(hipErrorOutOfMemory)) == "out of memory");
    CHECK(std::string(hipGetErrorName(bad_enum<hipError_t>(-3))) == "hipErrorUnknown");
}

// The last test, since it also ends the context that the harness set up.
TEST(a_reset_frees_everything_and_the_device_works_again) {
    void* block;
    hipStream_t stream;
    hipEvent_t event;
    HIP(hipMalloc(&block, 8));
    HIP(hipStreamCreate(&stream));
    HIP(hipEventCreate(&event));
    const size_t large = 1 << 30;
    size_t before, after;
    void* in_order;
    HIP(hipMemGetInfo(&before, nullptr));
    HIP(hipMallocAsync(&in_order, large, stream));
    HIP(hipDeviceReset());
    HIP(hipMemGetInfo(&after, nullptr));
    // The CPU's figure moves with the other processes.
    CHECK(!on_gpu() || after > before - large / 2);
    CHECK_HIP(InvalidValue, hipFree(in_order));
    CHECK_HIP(InvalidValue, hipFree(block));
    CHECK_HIP(InvalidHandle, hipStreamDestroy(stream));
    CHECK_HIP(InvalidHandle, hipEventDestroy(event));
    Lane lane;
    OnDevice<double> y{4, 5}, x{0};
    OnDevice<int> indices{1};
    OK(gather(lane.handle, 2, y, 1, indices, x));
    CHECK(x.holds({5}, lane.stream));
}
