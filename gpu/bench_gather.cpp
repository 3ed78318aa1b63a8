// The gather on a GPU, against a device copy, cusparseGather and an empty kernel's launch.
#include "cusparse.hpp"

#include <chrono>
#include <cstdio>

using namespace test;

namespace {

struct Type {
    size_t size;
    rocsparse_datatype ours;
    int cusparse; // A cudaDataType.
};

const Type types[] = {{1, rocsparse_datatype_i8_r, 3},
                      {2, rocsparse_datatype_f16_r, 2},
                      {4, rocsparse_datatype_f32_r, 0},
                      {8, rocsparse_datatype_f64_r, 1},
                      {16, rocsparse_datatype_f64_c, 5}};

// Each pattern picks every element about once, so that the least traffic is known.
std::vector<int> make_indices(size_t nnz, const std::string& pattern) {
    std::vector<int> indices(nnz);
    for (size_t i = 0; i < nnz; i++) indices[i] = int(pattern == "random" ? test::random()() % nnz : i);
    for (size_t i = 0; pattern == "shuffled" && i < nnz; i += 27)
        std::shuffle(indices.begin() + i, indices.begin() + std::min(nnz, i + 27), test::random());
    return indices;
}

std::vector<uint8_t> noise(size_t bytes) {
    std::vector<uint8_t> result(bytes);
    for (size_t i = 0; i < bytes; i++) result[i] = uint8_t(i * 0x9E3779B97F4A7C15 >> 56);
    return result;
}

// Times ours, checks it, and prints its speed over cuSPARSE's with one call per batch.
double compare(const Timer& timer, Type type, size_t batches, const std::vector<int>& indices) {
    const size_t nnz = indices.size(), bytes = nnz * type.size;
    const auto values = noise(batches * bytes);
    const Array<uint8_t> y(values), x(batches * bytes);
    const Array<int> x_ind(indices);
    const double ours = timer.microseconds([&] {
        OK(rocsparse_gthr_strided_batched(timer.handle, batches, nnz, y, nnz, x, nnz, x_ind, zero_based,
                                          rocsparse_indextype_i32, type.ours));
    });
    const auto got = x.get();
    for (size_t b = 0; b < batches; b++)
        for (size_t i = 0; i < nnz; i++)
            CHECK(std::memcmp(&got[b * bytes + i * type.size], &values[b * bytes + indices[i] * type.size],
                              type.size) == 0);
    std::printf("%zu x %zu, %2zu B: %8.1f us", batches, nnz, type.size, ours);

    void* handle = cusparse::handle_on(timer);
    std::vector<Call> peers;
    for (size_t b = 0; b < batches; b++) {
        void* dense = cusparse::create("cusparseCreateDnVec", nnz, y + b * bytes, type.cusparse);
        void* sparse = cusparse::create("cusparseCreateSpVec", nnz, nnz, x_ind.data(), x + b * bytes,
                                        cusparse::index_32, cusparse::zero_based, type.cusparse);
        peers.push_back(cusparse::bind("cusparseGather", handle, dense, sparse));
    }
    const auto each_batch = [&] {
        for (const Call& peer : peers) peer();
    };
    if (peers[0]()) std::printf(", %.2f x cusparseGather", timer.microseconds(each_batch) / ours);
    else std::printf(", cusparseGather %s", handle ? "refuses the type" : "is not installed");
    return ours;
}

} // namespace

TEST(long_vectors) {
    const Timer timer;
    const double limit = timer.copy_bandwidth();
    std::printf("a device copy moves %.0f GB/s\n", limit / 1000);
    for (const char* pattern : {"ascending", "shuffled", "random"}) {
        const auto indices = make_indices(shrunk(16 << 20), pattern);
        for (Type type : types) {
            std::printf("%-10s", pattern);
            const double bandwidth = indices.size() * (2 * type.size + sizeof(int)) / compare(timer, type, 1, indices);
            std::printf(", %.0f%% of a copy's bandwidth\n", 100 * bandwidth / limit);
        }
    }
}

TEST(batches) {
    compare(Timer(), types[3], shrunk(1000), make_indices(10000, "random"));
    std::printf("\n");
}

TEST(host_time_per_call) {
    const Timer timer;
    const SmallGather gather;
    const auto per_call = [&](const std::function<void()>& call) {
        const auto start = std::chrono::steady_clock::now();
        for (int i = 0; i < 100; i++) call();
        const std::chrono::duration<double, std::micro> elapsed = std::chrono::steady_clock::now() - start;
        OK(anysparse_synchronize(timer.handle));
        return elapsed.count() / 100;
    };
    void* empty = compile("__global__ void empty() {}", "empty");
    using Launch =
        int (*)(void*, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, void*, void*, void*);
    const auto launch = Launch(symbol("libcuda.so.1", "cuLaunchKernel"));
    // The call must ask where each of its three arrays is.
    const auto query = reinterpret_cast<int (*)(unsigned, const int*, void**, void*)>(
        symbol("libcuda.so.1", "cuPointerGetAttributes"));
    const auto ask = [&] {
        const int attributes[] = {2, 8, 9, 1, 4};
        void *answers[5], *outputs[] = {answers, answers + 1, answers + 2, answers + 3, answers + 4};
        for (void* array : {(void*)gather.x, (void*)gather.y, (void*)gather.indices})
            query(5, attributes, outputs, array);
    };
    // They take turns, since the host's speed drifts.
    std::vector<double> ours, floor, queries;
    for (size_t run = 0; run < shrunk(201); run++) {
        ours.push_back(per_call([&] { gather.call(timer.handle); }));
        queries.push_back(per_call(ask));
        floor.push_back(per_call([&] { launch(empty, 1, 1, 1, 256, 1, 1, 0, timer.stream, nullptr, nullptr); }));
    }
    CHECK(gather.is_done());
    std::printf("rocsparse_dgthr %.2f us, an empty kernel's launch %.2f us, three pointer queries %.2f us\n",
                median(ours), median(floor), median(queries));
}
