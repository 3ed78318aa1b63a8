// The matrices of the GPU benchmarks, and their forms on the device.
#pragma once

#include "race.hpp"

#include <future>

namespace test {

// Four that are well beyond a GPU's cache, and the drawn ones. A dry run takes only the tiny ones.
inline std::vector<bench::Matrix> matrices() {
    using namespace bench;
    std::vector<Input> inputs = drawn_inputs();
    inputs.emplace_back("7-point 150", [] { return stencil(7, 150); });
    inputs.emplace_back("27-point 96", [] { return stencil(27, 96); });
    inputs.emplace_back("R-MAT 20", [] { return rmat(20); });
    inputs.emplace_back("permuted mesh", [] { return permuted_mesh(1400); });
    std::vector<std::future<Matrix>> building;
    for (const Input& input : inputs)
        if (!std::getenv("BENCH_SHRINK") || input.name.find("tiny") == 0)
            building.push_back(std::async(std::launch::async, [input = input]() mutable { return input.matrix(); }));
    std::vector<Matrix> all;
    for (auto& matrix : building) all.push_back(matrix.get());
    return all;
}

template <class T> struct DeviceMatrix {
    int64_t n, nnz;
    Array<int> offsets, columns, rows;
    Array<T> values;

    explicit DeviceMatrix(const bench::Matrix& a)
        : n(a.rows), nnz(a.columns.size()), offsets(a.offsets), columns(a.columns), rows(row_of_each(a)),
          values(real_parts(a)) {}

    auto csr(T* holding = nullptr) const {
        Described<rocsparse_spmat_descr> it;
        T* data = holding ? holding : values.data();
        OK(rocsparse_create_csr_descr(&it.ours, n, n, nnz, offsets, columns, data, narrow_index, narrow_index,
                                      zero_based, data_type<T>));
        it.theirs = cusparse::create("cusparseCreateCsr", n, n, nnz, offsets.data(), columns.data(), data,
                                     cusparse::index_32, cusparse::index_32, cusparse::zero_based, cusparse::type<T>);
        return it;
    }

    auto coo() const {
        Described<rocsparse_spmat_descr> it;
        OK(rocsparse_create_coo_descr(&it.ours, n, n, nnz, rows, columns, values, narrow_index, zero_based,
                                      data_type<T>));
        it.theirs = cusparse::create("cusparseCreateCoo", n, n, nnz, rows.data(), columns.data(), values.data(),
                                     cusparse::index_32, cusparse::zero_based, cusparse::type<T>);
        return it;
    }

private:
    static std::vector<int> row_of_each(const bench::Matrix& a) {
        std::vector<int> result;
        for (int row = 0; row < a.rows; row++) result.resize(a.offsets[row + 1], row);
        return result;
    }
    static std::vector<T> real_parts(const bench::Matrix& a) {
        std::vector<T> result(a.values.size());
        for (size_t i = 0; i < result.size(); i++) result[i] = T(a.values[i].real());
        return result;
    }
};

// Room for any row's dense input and output, so that no row waits for memory to be filled.
template <class T> struct Operands {
    const size_t size = std::max<size_t>(shrunk((512 << 20) / sizeof(T)), 1 << 16);
    const Array<T> input{varied<T>(size)};
    const Memory memory{size * sizeof(T)};
    T* const output = static_cast<T*>(memory.address());
};

template <class T> const std::string type_name = by_type<T>("f32", "f64", "c32", "c64");

// Runs the first two stages of a generic call, and gives the third.
template <class Stage, class F> std::function<void()> staged(F call) {
    size_t bytes = 0;
    OK(call(Stage(1), &bytes, nullptr));
    const auto buffer = std::make_shared<Memory>(std::max<size_t>(bytes, 16));
    OK(call(Stage(2), &bytes, buffer->address()));
    return [=]() mutable { OK(call(Stage(3), &bytes, buffer->address())); };
}

// The same for cuSPARSE's calls with these suffixes, which end in a buffer or in its size. One has no preprocessing.
template <class... A> Call staged_peer(const std::string& name, A... arguments) {
    size_t bytes = 0;
    if (!cusparse::bind((name + "_bufferSize").c_str(), arguments..., &bytes)()) return [] { return false; };
    const auto buffer = std::make_shared<Memory>(std::max<size_t>(bytes, 16));
    if (name != "cusparseSparseToDense")
        cusparse::bind((name + "_preprocess").c_str(), arguments..., buffer->address())();
    return [buffer, call = cusparse::bind(name.c_str(), arguments..., buffer->address())] { return call(); };
}

} // namespace test
