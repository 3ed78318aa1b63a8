// The gather against MKL, a plain loop and an OpenMP loop, with a copy of the output's size as the limit.
#include "support/drawn.hpp"

#include <cstring>
#include <mkl.h>
#include <numeric>
#include <random>

using namespace bench;

namespace {

rocsparse_handle handle;
constexpr auto zero = rocsparse_index_base_zero;
std::mt19937_64 generator(1 + seed());

struct Bytes16 {
    uint64_t low, high;
};

// Positions in a `y` of `size` elements.
struct Indices {
    std::vector<int> positions;
    size_t size;
};

// Random and ascending indices pick one element in four. Shuffled ones permute rows of 27, as sorting a matrix does.
Indices make_indices(size_t nnz, const std::string& pattern) {
    Indices result{std::vector<int>(nnz), pattern == "shuffled" ? nnz : 4 * nnz};
    auto& positions = result.positions;
    for (size_t i = 0; i < nnz; i++)
        positions[i] = int(pattern == "random"      ? generator() % result.size
                           : pattern == "ascending" ? 4 * i + generator() % 4
                                                    : i);
    for (size_t i = 0; pattern == "shuffled" && i < nnz; i += 27)
        std::shuffle(positions.begin() + i, positions.begin() + std::min(nnz, i + 27), generator);
    return result;
}

// One block serves as every `y`, since filling a gigabyte takes longer than timing it.
template <class T> const T* noise(size_t count) {
    static std::vector<uint64_t> words;
    while (words.size() * 8 < count * sizeof(T)) words.push_back(words.size() * 0x9E3779B97F4A7C15);
    return reinterpret_cast<const T*>(words.data());
}

template <class T, class I> [[gnu::noinline]] void loop(size_t nnz, const T* y, T* __restrict x, const I* ind) {
    for (size_t i = 0; i < nnz; i++) x[i] = y[ind[i]];
}

template <class T, class I> void parallel_loop(size_t nnz, const T* y, T* __restrict x, const I* ind) {
#pragma omp parallel for schedule(static)
    for (size_t i = 0; i < nnz; i++) x[i] = y[ind[i]];
}

void parallel_copy(char* to, const char* from, size_t bytes) {
    if (bytes < 200000) return void(std::memcpy(to, from, bytes));
#pragma omp parallel
    {
        const size_t share = bytes / omp_get_num_threads(), start = share * omp_get_thread_num();
        std::memcpy(to + start, from + start, share);
    }
}

template <class T, class I> constexpr bool has_typed_call = sizeof(T) >= 4 && sizeof(I) == 4;

template <class T> void mkl(int nnz, const T* y, T* x, const int* ind) {
    if constexpr (sizeof(T) == 4) cblas_sgthr(nnz, (const float*)y, (float*)x, ind);
    else if constexpr (sizeof(T) == 8) cblas_dgthr(nnz, (const double*)y, (double*)x, ind);
    else cblas_zgthr(nnz, y, x, ind);
}

template <class T> constexpr rocsparse_datatype data_type() {
    return sizeof(T) == 1   ? rocsparse_datatype_u8_r
           : sizeof(T) == 2 ? rocsparse_datatype_f16_r
           : sizeof(T) == 4 ? rocsparse_datatype_f32_r
           : sizeof(T) == 8 ? rocsparse_datatype_f64_r
                            : rocsparse_datatype_f64_c;
}

template <class I> constexpr auto index_type = sizeof(I) == 4 ? rocsparse_indextype_i32 : rocsparse_indextype_i64;

// The typed call where there is one, and otherwise one batch.
template <class T, class I> rocsparse_status ours(int nnz, const T* y, T* x, const I* ind) {
    using Z = rocsparse_double_complex;
    if constexpr (!has_typed_call<T, I>)
        return rocsparse_gthr_strided_batched(handle, 1, nnz, y, 0, x, 0, ind, zero, index_type<I>, data_type<T>());
    else if constexpr (sizeof(T) == 4) return rocsparse_sgthr(handle, nnz, (const float*)y, (float*)x, ind, zero);
    else if constexpr (sizeof(T) == 8) return rocsparse_dgthr(handle, nnz, (const double*)y, (double*)x, ind, zero);
    else return rocsparse_zgthr(handle, nnz, (const Z*)y, (Z*)x, ind, zero);
}

template <class T, class I> std::string label(const std::string& input) {
    return input + ", " + std::to_string(sizeof(T)) + " B, i" + std::to_string(8 * sizeof(I));
}

template <class T, class I>
void single(const std::string& group, const std::string& input, const std::function<const Indices&()>& make) {
    const std::string row = label<T, I>(input);
    if (!wanted(group, row)) return;
    const Indices& indices = make();
    const std::vector<I> index_vector(indices.positions.begin(), indices.positions.end());
    const int nnz = int(index_vector.size());
    std::vector<T> output(nnz), expected(nnz);
    const T* y = noise<T>(std::max<size_t>(indices.size, nnz));
    const I* ind = index_vector.data();
    T* x = output.data();

    rocsparse_spvec_descr sparse = nullptr;
    rocsparse_const_dnvec_descr dense = nullptr;
    // A sparse vector cannot have more entries than places.
    const int64_t size = std::max<int64_t>(indices.size, nnz);
    rocsparse_create_spvec_descr(&sparse, size, nnz, (void*)ind, x, index_type<I>, zero, data_type<T>());
    rocsparse_create_const_dnvec_descr(&dense, size, y, data_type<T>());

    std::vector<Contender> all{{"anysparse", [=] { ours(nnz, y, x, ind); }}};
    if constexpr (has_typed_call<T, I>) all.push_back({"MKL", [=] { mkl(nnz, y, x, ind); }});
    all.push_back({"loop", [=] { loop(nnz, y, x, ind); }});
    if (nnz >= 1000) all.push_back({"OpenMP loop", [=] { parallel_loop(nnz, y, x, ind); }});
    all.push_back({"rocsparse_gather", [=] { rocsparse_gather(handle, dense, sparse); }});
    loop(nnz, y, expected.data(), ind);
    for (const Contender& each : {all.front(), all[1], all.back()}) {
        std::memset(x, 0xA5, nnz * sizeof(T));
        each.time(1);
        require(std::memcmp(x, expected.data(), nnz * sizeof(T)) == 0, row + " by " + each.name);
    }
    all.push_back({"copy", [=] { parallel_copy((char*)x, (const char*)y, nnz * sizeof(T)); }});
    compare(group, row, nnz, all);
    rocsparse_destroy_spvec_descr(sparse);
    rocsparse_destroy_dnvec_descr(dense);
}

// The indices are made on first use, so that rows which are not wanted cost nothing.
void every_type(const std::string& group, const std::string& input, const std::function<Indices()>& make) {
    Indices indices{};
    const auto once = [&]() -> const Indices& { return indices.positions.empty() ? indices = make() : indices; };
    single<uint8_t, int>(group, input, once);
    single<uint16_t, int>(group, input, once);
    single<uint32_t, int>(group, input, once);
    single<uint64_t, int>(group, input, once);
    single<Bytes16, int>(group, input, once);
    single<uint16_t, int64_t>(group, input, once);
    single<uint64_t, int64_t>(group, input, once);
}

// The permutation that sorts a matrix's entries by column.
Indices sorting_permutation(const Matrix& matrix) {
    std::vector<int> order(matrix.columns.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return matrix.columns[a] < matrix.columns[b]; });
    return {order, order.size()};
}

// Each batch has `spread` times as many elements of `y` as entries.
void batched(const std::string& group, int batches, int nnz, int spread) {
    const std::string row = std::to_string(batches) + " x " + std::to_string(nnz) + " random of " +
                            std::to_string(spread * nnz) + ", 8 B, i32";
    if (!wanted(group, row)) return;
    Indices indices = make_indices(nnz, "random");
    indices.size = size_t(spread) * nnz;
    for (int& position : indices.positions) position %= indices.size;
    const int* ind = indices.positions.data();
    const size_t stride = indices.size, total = size_t(batches) * nnz;
    const double* y = noise<double>(batches * stride);
    std::vector<double> output(total), expected(total);
    const auto by_mkl = [=](double* x) {
        for (int b = 0; b < batches; b++) cblas_dgthr(nnz, y + b * stride, x + size_t(b) * nnz, ind);
    };
    double* x = output.data();
    const auto call = [=] { rocsparse_dgthr_strided_batched(handle, batches, nnz, y, stride, x, nnz, ind, zero); };
    call(), by_mkl(expected.data());
    require(std::memcmp(x, expected.data(), total * sizeof(double)) == 0, row);
    compare(group, row, total, {{"anysparse", call}, {"loop of MKL", [=] { by_mkl(x); }}});
}

// The output is `y` itself, which MKL does by way of a copy.
void in_place(int nnz) {
    const std::string group = "In place", row = std::to_string(nnz) + " permuted, 8 B, i32";
    if (!wanted(group, row)) return;
    const std::vector<int> order = random_permutation(nnz);
    std::vector<double> values(nnz), copy(nnz);
    std::iota(values.begin(), values.end(), 0);
    const auto call = [&] { ours(nnz, values.data(), values.data(), order.data()); };
    const auto by_mkl = [&] { mkl(nnz, values.data(), copy.data(), order.data()), values = copy; };
    call();
    require(std::equal(values.begin(), values.end(), order.begin()), row);
    compare(group, row, nnz, {{"anysparse", call}, {"MKL and a copy", by_mkl}});
}

// One call after the process has slept long enough for every thread to sleep too.
void after_idle(int nnz) {
    const std::string group = "First call after 2 ms idle", row = std::to_string(nnz) + " random, 8 B, i32";
    if (!wanted(group, row)) return;
    const Indices indices = make_indices(nnz, "random");
    const double* y = noise<double>(indices.size);
    const int* ind = indices.positions.data();
    std::vector<double> output(nnz), samples[2];
    double* x = output.data();
    const Contender all[] = {{"anysparse", [=] { ours(nnz, y, x, ind); }}, {"MKL", [=] { mkl(nnz, y, x, ind); }}};
    rest_threads();
    for (int round = 0; round < 8; round++) {
        for (int turn = 0; turn < 12; turn++) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            samples[round % 2].push_back(all[round % 2].time(1) / nnz);
        }
    }
    for (int c = 0; c < 2; c++) record(group, row, all[c].name, median(samples[c]));
}

} // namespace

int main() {
    require(rocsparse_create_handle(&handle) == rocsparse_status_success, "creating a handle");
    for (size_t nnz : {16, 1000, 4000, 10000, 30000, 100000, 300000, 1000000, 16000000}) {
        const std::string group = nnz < 1000     ? "16 entries"
                                  : nnz < 100000 ? "1,000 to 100,000 entries"
                                                 : "100,000 entries and more";
        for (std::string pattern : {"random", "ascending", "shuffled"})
            every_type(group, std::to_string(nnz) + " " + pattern, [&] { return make_indices(nnz, pattern); });
    }
    for (const Matrix& matrix : real_matrices()) {
        every_type("Real matrices", matrix.name + " columns",
                   [&] { return Indices{matrix.columns, size_t(matrix.cols)}; });
        every_type("Real matrices", matrix.name + " permutation", [&] { return sorting_permutation(matrix); });
    }
    for (int spread : {1, 4}) {
        for (auto [batches, nnz] : {std::pair{10000, 30}, {256, 10000}, {4, 4000000}})
            batched("Batched", batches, nnz, spread);
    }
    Draws draws(1);
    std::vector<Size> sizes{{"a few", draws.between(3, 15)}, {"dozens", draws.between(17, 100)}};
    for (const Size& size : drawn_sizes(2)) sizes.push_back(size);
    for (const Size& size : sizes) {
        const int nnz = size.entries, each = draws.between(2, nnz / 2 + 2);
        for (std::string pattern : {"random", "ascending"}) {
            every_type("Drawn, " + size.name, std::to_string(nnz) + " " + pattern,
                       [&] { return make_indices(nnz, pattern); });
        }
        batched("Drawn batches", nnz / each + 1, each, 1 + draws.below(8));
        batched("Drawn batches", each, nnz / each + 1, 1 + draws.below(8));
        in_place(nnz);
    }
    for (int nnz : {1000, 10000, 100000, 1000000}) after_idle(nnz);
    rocsparse_destroy_handle(handle);
}
