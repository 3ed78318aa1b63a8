// Tensors that the calls refuse, and the words that say why.
// Runs on: cpu-default, cuda-forward
#include "tensor.hpp"

using namespace test;

namespace {

#define REFUSED(status, words, ...) (CHECK_STATUS(status, __VA_ARGS__), CHECK(error_mentions(words)))

constexpr auto mul = anysparse_edge_op_mul;
constexpr auto sum = anysparse_reduction_sum;

// Arguments that suit all three calls, until a test spoils one.
struct Calls {
    Handle handle;
    Tensor x{float32, {3, 2}, Values(6, 1), Layout::packed}, out{float32, {3, 2}, Values(6, 1), Layout::packed};
    Tensor index{int64, {3}, {0, 1, 2}, Layout::packed}, indptr{int32, {4}, {0, 1, 2, 3}, Layout::packed};
    Tensor edges{float32, {3}, {1, 2, 3}, Layout::packed};
    uint64_t flags = 0;

    Calls() { x.it.strides = x.strides.data(), out.it.strides = out.strides.data(); }
    rocsparse_status gather() { return anysparse_gather_rows(handle, x, index, out, flags); }
    rocsparse_status scatter() { return anysparse_scatter_add(handle, x, index, out, flags); }
    rocsparse_status aggregate() { return anysparse_aggregate(handle, indptr, index, x, edges, mul, sum, out, flags); }
};

void all_refuse(rocsparse_status status, const char* words, const std::function<void(Calls&)>& spoil) {
    for (auto call : {&Calls::gather, &Calls::scatter, &Calls::aggregate}) {
        Calls calls;
        spoil(calls);
        expect_status(__FILE__, __LINE__, words, (calls.*call)(), status);
        if (!error_mentions(words)) fail(__FILE__, __LINE__, std::string(anysparse_last_error()) + " lacks " + words);
        CHECK(calls.out.is_unchanged());
    }
}

#define ALL_REFUSE(status, words, ...) all_refuse(rocsparse_status_##status, words, [](Calls& c) { __VA_ARGS__; })

TEST(nulls_and_enumerators) {
    Calls c;
    OK(c.gather()), OK(c.scatter()), OK(c.aggregate());
    CHECK_STATUS(invalid_handle, anysparse_gather_rows(nullptr, c.x, c.index, c.out, 0));
    REFUSED(invalid_pointer, "x is null", anysparse_gather_rows(c.handle, nullptr, c.index, c.out, 0));
    REFUSED(invalid_pointer, "out is null", anysparse_scatter_add(c.handle, c.x, c.index, nullptr, 0));
    REFUSED(
        invalid_value, "op = 99",
        anysparse_aggregate(c.handle, c.indptr, c.index, c.x, c.edges, bad_enum<anysparse_edge_op>(), sum, c.out, 0));
    REFUSED(
        invalid_value, "reduce = 99",
        anysparse_aggregate(c.handle, c.indptr, c.index, c.x, c.edges, mul, bad_enum<anysparse_reduction>(), c.out, 0));
    ALL_REFUSE(invalid_pointer, "the data of out is null", c.out.it.data = nullptr);
    ALL_REFUSE(invalid_pointer, "the shape of out is null", c.out.it.shape = nullptr);
}

TEST(types) {
    ALL_REFUSE(not_implemented, "holds int16, but indices must be int32 or int64", c.index.it.dtype = {0, 16});
    ALL_REFUSE(not_implemented, "holds uint64", c.index.it.dtype = {1, 64});
    ALL_REFUSE(not_implemented, "holds float64", c.index.it.dtype = float64);
    ALL_REFUSE(not_implemented, "not whole bytes", c.x.it.dtype = c.out.it.dtype = {17, 4});
    ALL_REFUSE(type_mismatch, "out holds bfloat16 but", c.out.it.dtype = bfloat16);
    Calls c;
    c.edges.it.dtype = float16;
    REFUSED(type_mismatch, "edge_values holds float16 but x holds float32", c.aggregate());
    c.x.it.dtype = c.out.it.dtype = int32;
    REFUSED(not_implemented, "src holds int32, not float16", c.scatter());
    REFUSED(not_implemented, "x holds int32", c.aggregate());
}

TEST(shapes) {
    ALL_REFUSE(invalid_size, "call for 3 rows of shape", c.out.shape[1] = 1);
    ALL_REFUSE(invalid_size, "call for 3 rows of shape", c.out.it.ndim = 1);
    ALL_REFUSE(invalid_size, "out has 0 axes", c.out.it.ndim = 0);
    ALL_REFUSE(invalid_size, "out has shape [3, -2], with a negative length", c.out.shape[1] = -2);
    ALL_REFUSE(invalid_size, "out overflows", c.out.strides[0] = INT64_MAX / 5);
    ALL_REFUSE(invalid_size, "out overflows", c.out.strides[0] = -(int64_t(1) << 58));
    ALL_REFUSE(invalid_size, "must have one axis", c.index.it = c.x.it, c.index.it.dtype = int32);
    Calls c;
    c.index.shape[0] = 2;
    REFUSED(invalid_size, "out has shape [3, 2], but index and x call for 2 rows of shape [2]", c.gather());
    REFUSED(invalid_size, "src has shape [3, 2], but index and out call for 2 rows", c.scatter());
    REFUSED(invalid_size, "edge_values has shape [3], but indices and x call for 2 values", c.aggregate());
    c.index.shape[0] = c.indptr.shape[0] = 3;
    REFUSED(invalid_size, "indptr and x call for 2 rows", c.aggregate());
    c.indptr.shape[0] = 0;
    REFUSED(invalid_size, "indptr is empty", c.aggregate());
}

TEST(devices) {
    ALL_REFUSE(invalid_pointer, "out is on a Metal device", c.out.it.device_type = on_metal);
    ALL_REFUSE(invalid_pointer, "DLPack type 77", c.out.it.device_type = 77);
    ALL_REFUSE(invalid_pointer, "but out is on cuda:1", c.out.it.device_type = on_cuda, c.out.it.device_id = 1);
    // Every tensor claims the device that it is not on.
    ALL_REFUSE(invalid_pointer, on_gpu() ? "is in GPU memory but a CPU tensor" : "on cuda:0, but", {
        for (Tensor* tensor : {&c.x, &c.out, &c.index, &c.indptr, &c.edges})
            tensor->it.device_type = on_gpu() ? on_cpu : on_cuda;
    });
    if (on_gpu()) ALL_REFUSE(invalid_pointer, "not aligned to 8 bytes", c.index.it.byte_offset += 4);
}

TEST(pinned_memory_follows_the_other_tensors) {
    if (!on_gpu()) skip("it needs CUDA");
    Calls c;
    int64_t* pinned = nullptr;
    CHECK(cu("cuMemHostAlloc", &pinned, size_t(96), 0u) == 0);
    const int64_t contents[] = {2, 0, 1, 10, 20, 30, 0, 0, 0};
    std::copy(std::begin(contents), std::end(contents), pinned);
    const auto part = [&](int at, int32_t device) {
        return Description{pinned + at, device, 0, 1, int64, c.index.shape.data(), nullptr, 0};
    };
    const Description table = part(3, on_pinned);
    Tensor out(int64, {3});
    OK(anysparse_gather_rows(c.handle, &table, c.index, out, 0));
    CHECK(out.holds({10, 20, 30}));
    // Tensors that claim the CPU need no wait.
    const Description index = part(0, on_cpu), result = part(6, on_cpu);
    OK(anysparse_gather_rows(c.handle, &table, &index, &result, 0));
    CHECK(pinned[6] == 30 && pinned[7] == 10 && pinned[8] == 20);
    CHECK(cu("cuMemFreeHost", pinned) == 0);
}

TEST(outputs) {
    ALL_REFUSE(invalid_pointer, "out is read-only", c.flags = 1);
    ALL_REFUSE(invalid_pointer, "out is a copy", c.flags = 2);
    ALL_REFUSE(invalid_pointer, "out overlaps itself", c.out.strides[0] = 0);
    ALL_REFUSE(invalid_pointer, "out overlaps itself", c.out.strides[0] = 1);
    ALL_REFUSE(invalid_pointer, "out overlaps ", c.x.it = c.out.it);
    ALL_REFUSE(invalid_pointer, "out overlaps ind", c.index.it.data = c.out.it.data, c.index.it.byte_offset = 0);
    Calls c;
    c.edges.it.data = c.out.it.data;
    REFUSED(invalid_pointer, "out overlaps edge_values", c.aggregate());
}

// Two random views of one buffer, against a list of the bytes in each.
TEST(views_overlap_only_if_they_share_a_byte) {
    Handle handle;
    Array<uint8_t> buffer(4096);
    Tensor index(int32, {4}, Values(4, 0));
    int refused = 0, rounds = 2000;
    for (int round = 0; round < rounds; round++) {
        const DataType dtype = {1, 8, uint16_t(between(1, 3))};
        const int64_t width = between(1, 4), size = dtype.size(), fine = between(1, 4);
        int64_t shape[] = {4, width};
        int64_t strides[2][2] = {{between(-20, 20), between(-5, 5)}, {(fine * width + between(0, 9)), fine}};
        strides[1][between(0, 1)] *= between(0, 1) ? 1 : -1;
        Description views[2];
        std::vector<int> users(buffer.size());
        for (int v : {0, 1}) {
            const uint64_t first = 2048 + between(0, 40);
            views[v] = {buffer.data(), index.it.device_type, 0, 2, dtype, shape, strides[v], first};
            for (int64_t i = 0; i < 4 * width * size; i++)
                users[first + (i / size / width * strides[v][0] + i / size % width * strides[v][1]) * size +
                      i % size] |= 1 << v;
        }
        const bool shared = std::count(users.begin(), users.end(), 3) > 0;
        const rocsparse_status status = anysparse_gather_rows(handle, &views[0], index, &views[1], 0);
        CHECK(status == (shared ? rocsparse_status_invalid_pointer : rocsparse_status_success));
        refused += shared;
    }
    OK(anysparse_synchronize(handle));
    CHECK(refused > rounds / 10 && refused < rounds * 9 / 10);
}

} // namespace
