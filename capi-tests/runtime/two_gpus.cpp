// Placement among several GPUs.
// Runs on: cuda-forward
#include "support/cuda.hpp"

using namespace test;

TEST(the_call_runs_on_the_gpu_of_its_arrays) {
    Handle handle;
    OK(rocsparse_set_stream(handle, nullptr));
    for (Kind kind : {Kind::device, Kind::pool}) {
        const SmallGather gather = (Using(primary_context(1)), SmallGather(kind, kind, kind));
        OK(gather.call(handle));
        OK(anysparse_synchronize(handle));
        CHECK(current_context() == primary_context(0) && gather.is_done());
    }
}

TEST(arrays_on_another_gpu_need_peer_access) {
    Handle handle;
    const SmallGather far = (Using(primary_context(1)), SmallGather());
    SmallGather mixed;
    mixed.y = far.y;
    for (const SmallGather& gather : {far, mixed}) {
        CHECK_STATUS(invalid_pointer, gather.call(handle));
        CHECK(error_mentions("out of reach of GPU 0") && gather.is_untouched());
    }
    CHECK(cu("cuCtxEnablePeerAccess", primary_context(1), 0u) == 0);
    mixed.check(handle);
}

TEST(pinned_memory_from_hip_runs_on_hips_current_device) {
    Handle handle;
    OK(rocsparse_set_stream(handle, nullptr));
    SmallGather gather;
    CHECK(hip("hipHostMalloc", &gather.y, size_t(64), 0u) == 0);
    gather.x = gather.y + 3, gather.indices = (int*)(gather.y + 5);
    gather.y[0] = 10, gather.y[2] = 30, gather.x[0] = -1, gather.indices[0] = 2, gather.indices[1] = 0;
    CHECK(hip("hipSetDevice", 1) == 0);
    OK(gather.call(handle));
    CHECK(hip("hipDeviceSynchronize") == 0 && gather.x[0] == 30);
}

TEST(hip_frees_a_block_after_the_work_of_its_own_device) {
    hipStream_t stream;
    int *block, *copied;
    CHECK(hip("hipSetDevice", 1) == 0 && hip("hipStreamCreate", &stream) == 0);
    CHECK(hip("hipHostMalloc", &copied, sizeof *copied, 0u) == 0);
    CHECK(hip("hipMallocAsync", &block, sizeof *block, stream) == 0);
    CHECK(hip("hipMemsetD32Async", block, 7, size_t(1), stream) == 0);
    CHECK(hip("hipMemcpyDtoHAsync", copied, block, sizeof *block, stream) == 0);
    CHECK(hip("hipSetDevice", 0) == 0 && hip("hipFree", block) == 0 && *copied == 7);
}
