// Sliced ELL SpMV beside the fastest CSR SpMV of the other libraries, per entry of the CSR form.
#include "support/peers.hpp"
#include "support/sliced.hpp"

using namespace bench;

namespace {

template <class T> void spmv(Input& input, const std::string& set) {
    const std::string group = std::string("Sliced ELL SpMV, ") + type_name<T> + ", " + set;
    if (!wanted(group, input.name)) return;
    const Matrix& matrix = input.matrix();
    Csr<T> a(matrix);
    std::vector<Entrant> all;
    for (int size : {8, 16, 32, 64}) {
        all.push_back({input.name + ", slices of " + std::to_string(size), [&, size](Race& race) {
                           Dense<T> x(a.cols), y(a.rows);
                           race.run(sliced_spmv(matrix, size, none, x, y), y.values);
                       }});
    }
    const size_t sizes = all.size();
    for (const Entrant& peer : spmv_peers(a)) all.push_back(peer);
    const std::vector<double> times = measure_apart<T>(group + ": " + input.name, a.nnz, all);
    for (size_t ours = 0; ours < sizes; ours++) {
        record(group, all[ours].name, "anysparse", times[ours]);
        record(group, all[ours].name, "the fastest peer", *std::min_element(times.begin() + sizes, times.end()));
    }
}

void transposed(Input& input, const std::string& set) {
    const std::string group = "Transposed sliced ELL SpMV, f64, " + set;
    if (!wanted(group, input.name)) return;
    Csr<double> a(input.matrix());
    Dense<double> x(a.rows), y(a.cols);
    const MklMatrix mkl(a);
    const auto theirs = [&] {
        ok(mkl_sparse_d_mv(SPARSE_OPERATION_TRANSPOSE, 1, mkl, general, x.values.data(), 0, y.values.data()));
    };
    check_and_compare(group, input.name, a.nnz, y.values,
                      {{"anysparse", sliced_spmv(input.matrix(), 32, transpose, x, y)}, {"MKL", theirs}});
}

} // namespace

int main() {
    ok(rocsparse_create_handle(&handle));
    for (const auto& [set, low, high] :
         {std::tuple("small", 5e3, 3e4), {"middling", 5e4, 1e6}, {"beyond the cache", 8e6, 14e6}})
        for (Input input : even_inputs(low, high))
            spmv<double>(input, set), spmv<float>(input, set), transposed(input, set);
}
