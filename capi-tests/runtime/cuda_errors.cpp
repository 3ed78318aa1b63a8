// What can go wrong with CUDA. test_cuda.py runs each test in a process of its own, set up for it.
// Runs on: request
#include "support/cuda.hpp"

#include <numeric>

using namespace test;

TEST(cuda_may_start_after_the_handle_is_made) {
    Handle handle;
    double y[] = {1, 2}, x = 0;
    int index = 1, count = 0;
    OK(rocsparse_dgthr(handle, 1, y, &x, &index, rocsparse_index_base_zero));
    OK(anysparse_synchronize(handle));
    const int not_initialized = 3;
    CHECK(x == 2 && cu("cuDeviceGetCount", &count) == not_initialized);
    CHECK(cu("cuInit", 0u) == 0 && cu("cuCtxSetCurrent", primary_context(0)) == 0);
    SmallGather().check(handle);
}

TEST(a_child_that_makes_the_first_handle_is_refused_the_gpu) {
    const SmallGather gather;
    CHECK(passes_in_child([&] {
        rocsparse_handle handle;
        OK(rocsparse_create_handle(&handle));
        CHECK_STATUS(invalid_pointer, gather.call(handle));
    }));
}

TEST(a_gather_works) { SmallGather().check(Handle()); }

// Prints the status and the message, for the caller to judge.
TEST(a_gather_fails_and_loses_nothing) {
    const SmallGather gather;
    const rocsparse_status status = gather.call(Handle());
    std::printf("%s: %s\n", rocsparse_get_status_name(status), anysparse_last_error());
    CHECK(status != rocsparse_status_success && gather.is_untouched());
}

TEST(a_small_grid_drops_no_tail) {
    Handle handle;
    std::vector<int> reversed(5000);
    std::iota(reversed.rbegin(), reversed.rend(), 0);
    Array<int> indices(reversed);
    Array<float> y(std::vector<float>(reversed.rbegin(), reversed.rend())), x(5000, -1);
    for (float* output : {x.data(), y.data()})
        OK(rocsparse_sgthr(handle, 5000, y, output, indices, rocsparse_index_base_zero));
    CHECK(x.holds({reversed.begin(), reversed.end()}) && y.holds(x.get()));
}

TEST(a_full_gpu_is_memory_error) {
    Handle handle;
    Array<double> v(100000, 7);
    Array<int> indices(100000);
    CHECK_STATUS(memory_error, rocsparse_dgthr(handle, 100000, v, v, indices, rocsparse_index_base_zero));
    CHECK(error_mentions("free some GPU memory"));
    OK(rocsparse_dgthr(handle, 1000, v, v, indices, rocsparse_index_base_zero));
    CHECK(v.holds(std::vector<double>(100000, 7)));
}

TEST(an_earlier_fault_is_named) {
    Handle handle;
    const SmallGather gather;
    int64_t* wild = holding<int64_t>(Kind::device, {int64_t(1) << 50});
    OK(rocsparse_gthr_strided_batched(handle, 1, 1, gather.y, 0, gather.x, 0, wild, rocsparse_index_base_zero,
                                      rocsparse_indextype_i64, rocsparse_datatype_f64_r));
    CHECK_STATUS(internal_error, anysparse_synchronize(handle));
    CHECK_STATUS(internal_error, gather.call(handle));
    CHECK(error_mentions("an earlier kernel in this process faulted"));
}

TEST(the_host_route_gives_the_answer_but_cannot_be_captured) {
    Handle handle;
    const SmallGather gather;
    Graph(handle, [&] { CHECK_STATUS(not_implemented, gather.call(handle)); }).launch();
    CHECK(gather.is_untouched());
    gather.check(handle);
}

TEST(hip_lists_one_gpu) {
    int count = 0;
    CHECK(hip("hipGetDeviceCount", &count) == 0 && count == 1 && hip("hipSetDevice", 1) != 0);
}

TEST(a_gpu_without_pools_gets_its_memory_back) {
    Handle handle;
    Array<double> v{1, 2};
    Array<int> swap{1, 0};
    // A gather in place needs scratch.
    const auto gather = [&] { OK(rocsparse_dgthr(handle, 2, v, v, swap, rocsparse_index_base_zero)); };
    const size_t before = free_on_gpu();
    gather();
    CHECK(v.holds({2, 1}) && free_on_gpu() == before);
    {
        Graph graph(handle, gather);
        for (int launch = 0; launch < 3; launch++) graph.launch();
        CHECK(v.holds({1, 2}));
    }
    OK(anysparse_synchronize(handle));
    CHECK(free_on_gpu() == before);
}
