// HIP's allocations, copies and fills.
// Runs on: cpu-default, cuda-forward
#include "hip.hpp"

#include <atomic>
#include <fstream>
#include <numeric>
#include <thread>

using namespace test;
using Bytes = std::vector<unsigned char>;

static hipPointerAttribute_t attributes_of(const void* address) {
    hipPointerAttribute_t attributes;
    HIP(hipPointerGetAttributes(&attributes, address));
    return attributes;
}

TEST(blocks_are_aligned_and_know_their_extent) {
    for (size_t size : {1, 255, 4097, 5 << 20}) {
        char* block;
        void* base;
        size_t extent;
        HIP(hipMalloc(&block, size));
        CHECK(uintptr_t(block) % 256 == 0);
        HIP(hipMemGetAddressRange(&base, &extent, block + size - 1));
        CHECK(base == block && extent == size);
        HIP(hipFree(block));
    }
}

TEST(no_bytes_give_null_which_can_be_freed) {
    void* block = &block;
    HIP(hipMalloc(&block, 0));
    CHECK(block == nullptr);
    HIP(hipFree(nullptr));
    HIP(hipHostFree(nullptr));
    HIP(hipMemcpy(nullptr, nullptr, 0, hipMemcpyDefault));
    HIP(hipMemset(nullptr, 0, 0));
}

TEST(a_bad_free_is_an_error_and_loses_nothing) {
    char *block, local;
    HIP(hipMalloc(&block, 8));
    CHECK_HIP(InvalidValue, hipFree(&local));
    CHECK_HIP(InvalidValue, hipFree(block + 1));
    HIP(hipMemset(block, 0, 8));
    HIP(hipFree(block));
    CHECK_HIP(InvalidValue, hipFree(block));
    CHECK(error_mentions("hipFree: ptr = 0x"));
}

TEST(of_threads_that_free_one_block_one_succeeds) {
    void* block;
    HIP(hipMalloc(&block, 8));
    std::atomic<int> freed{0};
    std::vector<std::thread> threads;
    for (int i = 0; i < 8; i++) threads.emplace_back([&] { freed += hipFree(block) == hipSuccess; });
    for (std::thread& thread : threads) thread.join();
    CHECK(freed == 1);
}

TEST(a_refused_allocation_is_a_code) {
    void* block = &block;
    size_t pitch;
    CHECK_HIP(OutOfMemory, hipMalloc(&block, size_t(1) << 60));
    CHECK_HIP(OutOfMemory, hipMalloc(&block, SIZE_MAX));
    CHECK_HIP(OutOfMemory, hipMallocPitch(&block, &pitch, SIZE_MAX, 2));
    CHECK_HIP(InvalidValue, hipMallocManaged(&block, 8, 0));
    CHECK_HIP(InvalidValue, hipMalloc(nullptr, 8));
    CHECK(error_mentions("hipMalloc: ptr is null") && block == nullptr);
}

TEST(each_kind_of_memory_is_told_apart) {
    char *device, *pinned, *managed, local;
    HIP(hipMalloc(&device, 64));
    HIP(hipHostMalloc(&pinned, 64, hipHostMallocMapped));
    HIP(hipMallocManaged(&managed, 64));

    auto found = attributes_of(device + 5);
    CHECK(found.type == hipMemoryTypeDevice && found.devicePointer == device + 5 && !found.hostPointer);
    found = attributes_of(pinned + 5);
    CHECK(found.type == hipMemoryTypeHost && found.hostPointer == pinned + 5 && !found.isManaged);
    CHECK(found.allocationFlags == hipHostMallocMapped);
    found = attributes_of(managed);
    CHECK(found.type == hipMemoryTypeManaged && found.isManaged && found.hostPointer == found.devicePointer);
    CHECK(attributes_of(&local).type == hipMemoryTypeUnregistered);

    // ROCm 5 numbers the kinds differently, and refuses ordinary memory.
    const auto in_rocm5 = decltype(&hipPointerGetAttributes)(symbol("libamdhip64.so.5", "hipPointerGetAttributes"));
    HIP(in_rocm5(&found, device));
    CHECK(int(found.type) == 1);
    HIP(in_rocm5(&found, pinned));
    CHECK(int(found.type) == 0);
    CHECK_HIP(InvalidValue, in_rocm5(&found, &local));

    HIP(hipFree(device));
    HIP(hipHostFree(pinned));
    HIP(hipFree(managed));
}

TEST(the_library_works_on_pinned_managed_and_registered_memory) {
    Lane lane;
    double *y, *mapped;
    int* indices;
    unsigned flags;
    std::vector<double> x(2);
    HIP(hipMallocManaged(&y, 3 * sizeof *y));
    HIP(hipHostMalloc(&indices, 2 * sizeof *indices));
    HIP(hipHostRegister(x.data(), 2 * sizeof x[0], hipHostRegisterMapped));
    HIP(hipHostGetDevicePointer((void**)&mapped, x.data(), 0));
    HIP(hipHostGetFlags(&flags, x.data()));
    CHECK(flags == hipHostRegisterMapped);
    std::iota(y, y + 3, 10);
    indices[0] = 2, indices[1] = 0;
    HIP(hipMemPrefetchAsync(y, 3 * sizeof *y, 0, lane.stream));
    OK(rocsparse_dgthr(lane.handle, 2, y, mapped, indices, rocsparse_index_base_zero));
    HIP(hipStreamSynchronize(lane.stream));
    CHECK(x == std::vector<double>{12, 10});
    CHECK_HIP(InvalidValue, hipFree(x.data()));
    HIP(hipHostUnregister(x.data()));
    CHECK_HIP(HostMemoryNotRegistered, hipHostUnregister(x.data()));
    HIP(hipFreeHost(indices));
    HIP(hipFree(y));
}

TEST(every_free_takes_every_kind_of_memory) {
    Lane lane;
    for (int kind = 0; kind < 3; kind++) {
        for (int call = 0; call < 4; call++) {
            void* block;
            HIP(kind == 0 ? hipMalloc(&block, 8) : kind == 1 ? hipMallocManaged(&block, 8) : hipHostMalloc(&block, 8));
            HIP(hipMemsetAsync(block, 0, 8, lane.stream));
            HIP(call == 0   ? hipFree(block)
                : call == 1 ? hipHostFree(block)
                : call == 2 ? hipFreeHost(block)
                            : hipFreeAsync(block, lane.stream));
            CHECK_HIP(InvalidValue, hipFree(block));
        }
    }
    HIP(hipStreamSynchronize(lane.stream));
}

TEST(queries_and_hints_take_what_amds_runtime_takes) {
    OnDevice<int> device{0};
    void *managed, *pinned, *mapped;
    unsigned flags = 9;
    HIP(hipMallocManaged(&managed, 8));
    HIP(hipHostMalloc(&pinned, 8, 0x100));
    for (void* block : {managed, (void*)device}) {
        HIP(hipHostGetDevicePointer(&mapped, block, 0));
        CHECK(mapped == block);
    }
    HIP(hipHostGetFlags(&flags, managed));
    CHECK(flags == 0);
    CHECK_HIP(InvalidValue, hipHostGetFlags(&flags, device));
    HIP(hipMemPrefetchAsync(&flags, sizeof flags, hipCpuDeviceId, nullptr));
    HIP(hipFree(managed));
    HIP(hipFree(pinned));
}

TEST(registrations_may_overlap) {
    std::vector<char> memory(3 << 12);
    char *first = memory.data(), *second = first + (1 << 12);
    void* mapped;
    HIP(hipHostRegister(first, 2 << 12, 0));
    HIP(hipHostRegister(first, 2 << 12, 0));
    HIP(hipHostRegister(second, 2 << 12, 0));
    HIP(hipHostUnregister(first));
    HIP(hipHostGetDevicePointer(&mapped, second, 0));
    HIP(hipMemset(mapped, 7, 2 << 12));
    HIP(hipHostUnregister(second));
    CHECK(memory.front() == 0 && *second == 7 && memory.back() == 7);
    CHECK(attributes_of(second).type == hipMemoryTypeUnregistered);
}

TEST(fills_need_no_alignment_and_their_rows_may_overlap) {
    OnDevice<unsigned char> device(Bytes(10));
    HIP(hipMemsetD32(device + 1, 0x04030201, 2));
    CHECK(device.holds({0, 1, 2, 3, 4, 1, 2, 3, 4, 0}));
    HIP(hipMemset2D(device, 2, 9, 3, 2));
    CHECK(device.holds({9, 9, 9, 9, 9, 1, 2, 3, 4, 0}));
}

TEST(stream_ordered_memory_lasts_until_its_turn) {
    Lane lane;
    OnDevice<int> kept{0, 0};
    int *first, *second;
    HIP(hipMallocAsync(&first, 8, lane.stream));
    HIP(hipMallocAsync(&second, 8, lane.stream));
    HIP(hipMemsetD32Async(first, -7, 2, lane.stream));
    HIP(hipMemcpyDtoDAsync(second, first, 8, lane.stream));
    HIP(hipFreeAsync(first, lane.stream));
    CHECK_HIP(InvalidValue, hipFreeAsync(first, lane.stream));
    HIP(hipMemcpyDtoDAsync(kept, second, 8, lane.stream));
    HIP(hipFree(second));
    CHECK(kept.holds({-7, -7}));
}

TEST(random_copies_and_fills_match_a_model) {
    constexpr size_t size = 4096;
    Lane lane;
    Bytes model(size), source(size);
    for (auto& byte : source) byte = between(0, 255);
    OnDevice<unsigned char> device(model), device_source(source);
    for (int round = 0; round < 300; round++) {
        const int kind = between(0, 7), value = between(-300, 300);
        const bool queued = kind & 1, rows = kind & 2, copies = kind & 4;
        const size_t width = between(0, 40), height = rows ? between(0, 20) : 1, at = between(0, 999);
        const size_t pitch = width + between(0, 9), source_pitch = width + between(0, 9);
        for (size_t row = 0; row < height; row++)
            for (size_t i = 0; i < width; i++)
                model[at + row * pitch + i] = copies ? source[row * source_pitch + i] : (unsigned char)value;
        void* to = device + at;
        const void* from = between(0, 1) ? source.data() : device_source;
        const auto any = hipMemcpyDefault;
        const hipStream_t stream = lane.stream;
        if (copies && rows)
            HIP(queued ? hipMemcpy2DAsync(to, pitch, from, source_pitch, width, height, any, stream)
                       : hipMemcpy2D(to, pitch, from, source_pitch, width, height, any));
        else if (copies) HIP(queued ? hipMemcpyAsync(to, from, width, any, stream) : hipMemcpy(to, from, width, any));
        else if (rows)
            HIP(queued ? hipMemset2DAsync(to, pitch, value, width, height, stream)
                       : hipMemset2D(to, pitch, value, width, height));
        else HIP(queued ? hipMemsetAsync(to, value, width, stream) : hipMemset(to, value, width));
        CHECK(device.holds(model, stream));
    }
}

TEST(copies_and_fills_that_threads_share_are_whole) {
    const size_t count = 1'300'001;
    std::vector<int> expected(count), got(count);
    for (int& word : expected) word = int(test::random()());
    int* block;
    HIP(hipMalloc((void**)&block, count * sizeof(int)));
    const auto holds_expected = [&] {
        HIP(hipMemcpy(got.data(), block, count * sizeof(int), hipMemcpyDeviceToHost));
        return got == expected;
    };
    HIP(hipMemcpy(block, expected.data(), count * sizeof(int), hipMemcpyHostToDevice));
    CHECK(holds_expected());
    HIP(hipMemset(block + 1, 0xff, (count - 2) * sizeof(int)));
    std::fill(expected.begin() + 1, expected.end() - 1, -1);
    CHECK(holds_expected());
    HIP(hipMemsetD32(block + 2, 7, count - 4));
    std::fill(expected.begin() + 2, expected.end() - 2, 7);
    CHECK(holds_expected());
    HIP(hipFree(block));
}

TEST(pitched_rows_go_there_and_back) {
    char *rows, back[7] = "";
    size_t pitch;
    HIP(hipMallocPitch(&rows, &pitch, 3, 2));
    CHECK(pitch >= 3 && pitch % 256 == 0);
    HIP(hipMemcpy2D(rows, pitch, "abcdef", 3, 3, 2, hipMemcpyHostToDevice));
    HIP(hipMemcpyDtoH(back, rows + pitch, 3));
    CHECK(std::string(back) == "def");
    HIP(hipMemcpy2D(back, 3, rows, pitch, 3, 2, hipMemcpyDeviceToHost));
    CHECK(std::string(back) == "abcdef");
    HIP(hipFree(rows));
}

TEST(a_bad_copy_or_fill_is_refused_whole) {
    OnDevice<int> device{1, 2};
    int host[3] = {7, 8, 9};
    CHECK_HIP(InvalidValue, hipMemcpy(device, host, 12, hipMemcpyHostToDevice));
    CHECK(error_mentions("hipMemcpy: dst needs 12 bytes, but its allocation ends after 8"));
    CHECK_HIP(InvalidValue, hipMemcpy(host, device + 1, 8, hipMemcpyDeviceToHost));
    CHECK_HIP(InvalidValue, hipMemcpy(device, nullptr, 4, hipMemcpyDefault));
    CHECK_HIP(InvalidMemcpyDirection, hipMemcpy(device, host, 4, bad_enum<hipMemcpyKind>()));
    CHECK_HIP(InvalidPitchValue, hipMemcpy2D(device, 2, host, 4, 4, 2, hipMemcpyDefault));
    CHECK_HIP(InvalidValue, hipMemset2D(device, SIZE_MAX, 0, 1, 3));
    CHECK_HIP(InvalidValue, hipMemset(device, 0, 9));
    CHECK_HIP(InvalidValue, hipMemsetD32(device, 0, 3));
    CHECK(device.holds({1, 2}) && host[0] == 7);
}

TEST(large_host_blocks_ask_for_huge_pages) {
    if (on_gpu()) skip("it is about host memory");
    if (!std::ifstream("/sys/kernel/mm/transparent_hugepage/enabled")) skip("the kernel has no huge pages");
    char* block;
    HIP(hipMalloc(&block, 16 << 20));
    std::ifstream mappings("/proc/self/smaps");
    bool inside = false, advised = false;
    for (std::string line; std::getline(mappings, line);) {
        uintptr_t start, end;
        if (sscanf(line.c_str(), "%lx-%lx", &start, &end) == 2) inside = uintptr_t(block) - start < end - start;
        else if (inside && line.rfind("VmFlags:", 0) == 0) advised = line.find(" hg") != std::string::npos;
    }
    CHECK(advised);
    HIP(hipFree(block));
}
