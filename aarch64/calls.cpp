// calls NAME COUNT: makes one of some typical calls so many times, for count.sh. Without arguments, it lists their
// names.
#include <rocblas/rocblas.h>
#include <rocsparse/rocsparse.h>

#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <string>
#include <vector>

int main(int argc, char** argv) {
    const int n = 512, len = 24, nnz = n * len, width = 16, side = 64;
    std::vector<int> offsets, columns;
    for (int row = 0; row <= n; row++) offsets.push_back(row * len);
    for (int k = 0; k < nnz; k++) columns.push_back(k % len * 21 + k * 7 / 5 % 21);
    std::vector<double> a(nnz, 1), diagonal(nnz, 4), x(nnz, 1), y(nnz), buffer(4 * nnz);
    const std::vector<float> a32(nnz, 1), x32(n, 1);
    std::vector<float> y32(n);
    const double one = 1, zero = 0;
    const float one32 = 1, zero32 = 0;
    const auto none = rocsparse_operation_none;
    rocsparse_handle handle;
    rocblas_handle blas;
    rocsparse_mat_descr descr;
    if (rocsparse_create_handle(&handle) || rocblas_create_handle(&blas) || rocsparse_create_mat_descr(&descr))
        return 1;
    const std::map<std::string, std::function<int()>> calls = {
        {"dgthr",
         [&] { return rocsparse_dgthr(handle, nnz, x.data(), y.data(), columns.data(), rocsparse_index_base_zero); }},
        {"ddoti",
         [&] {
             return rocsparse_ddoti(handle, nnz, a.data(), columns.data(), x.data(), y.data(),
                                    rocsparse_index_base_zero);
         }},
        {"dcsrmv",
         [&] {
             return rocsparse_dcsrmv(handle, none, n, n, nnz, &one, descr, a.data(), offsets.data(), columns.data(),
                                     nullptr, x.data(), &zero, y.data());
         }},
        {"scsrmv",
         [&] {
             return rocsparse_scsrmv(handle, none, n, n, nnz, &one32, descr, a32.data(), offsets.data(), columns.data(),
                                     nullptr, x32.data(), &zero32, y32.data());
         }},
        {"dcsrmm",
         [&] {
             return rocsparse_dcsrmm(handle, none, rocsparse_operation_transpose, n, width, n, nnz, &one, descr,
                                     a.data(), offsets.data(), columns.data(), x.data(), width, &zero, y.data(), n);
         }},
        {"dgtsv_interleaved_batch",
         [&] {
             return rocsparse_dgtsv_interleaved_batch(handle, rocsparse_gtsv_interleaved_alg_thomas, side, a.data(),
                                                      diagonal.data(), a.data(), y.data(), side, side, buffer.data());
         }},
        {"ddot", [&] { return rocblas_ddot(blas, nnz, a.data(), 1, x.data(), 1, y.data()); }},
        {"dgemm",
         [&] {
             return rocblas_dgemm(blas, rocblas_operation_none, rocblas_operation_none, side, side, side, &one,
                                  a.data(), side, x.data(), side, &zero, y.data(), side);
         }},
    };
    if (argc != 3)
        for (const auto& [name, call] : calls) std::puts(name.c_str());
    else
        for (int left = std::atoi(argv[2]); left > 0; left--)
            if (calls.at(argv[1])()) return 1;
}
