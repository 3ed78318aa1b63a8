// Sliced ELL SpMV beside the CSR SpMV of MKL and AOCL-Sparse, per entry of the CSR form. The argument is the path of
// AOCL-Sparse.
#include "support/sliced.hpp"

#include <dlfcn.h>

using namespace bench;

// With this, MKL takes the paths that it keeps for Intel's processors.
extern "C" int mkl_serv_intel_cpu_true() { return 1; }

namespace {

void* aocl_library;

// AOCL-Sparse comes without headers. Arguments must have the parameters' exact widths.
template <class... A> auto aocl(const std::string& name) {
    void* function = dlsym(aocl_library, ("aoclsparse_" + name).c_str());
    require(function, name);
    return [function](A... arguments) {
        if (reinterpret_cast<int (*)(A...)>(function)(arguments...) != 0) require(false, "AOCL-Sparse's status");
    };
}

// Optimises `a`, and gives the call that computes `y = a * x`.
template <class T> auto aocl_spmv(Csr<T>& a, const T* x, T* y) {
    const std::string letter = by_type<T>("s", "d", "c", "z");
    void *matrix, *properties;
    aocl<void**, int, int, int, int, int*, int*, T*>("create_" + letter + "csr")(
        &matrix, 0, a.rows, a.cols, a.nnz, a.offsets.data(), a.columns.data(), a.values.data());
    aocl<void**>("create_mat_descr")(&properties);
    aocl<void*, int, void*, int>("set_mv_hint")(matrix, none, properties, 1000000);
    aocl<void*>("optimize")(matrix);
    const std::shared_ptr<void> owned(
        matrix, [properties](void* it) { aocl<void**>("destroy")(&it), aocl<void*>("destroy_mat_descr")(properties); });
    return [=, mv = aocl<int, const T*, void*, void*, const T*, const T*, T*>(letter + "mv")] {
        const T one = 1, zero = 0;
        mv(none, &one, owned.get(), properties, x, &zero, y);
    };
}

// AOCL-Sparse has an OpenMP runtime of its own, whose threads are slow to spread over the cores and to come to rest. So
// it takes no turns with the others.
double measure_aocl(double items, const Contender& contender) {
    for (const double start = now(); now() - start < 1e8;) contender.time(1);
    const double time = measure(items, {contender})[0];
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    return time;
}

// Reads the values and indices and does nothing else, which no product of this format can beat.
template <class T> auto reading(const Matrix& matrix, int size) {
    return [a = std::make_shared<SlicedEll<T>>(matrix, size)] {
        typedef int Line __attribute__((vector_size(64)));
        constexpr size_t per_line = sizeof(T) / sizeof(int), ahead = 32;
        const Line *columns = (const Line*)a->columns.data(), *values = (const Line*)a->values.data();
#pragma omp parallel
        {
            Line bits = {};
#pragma omp for nowait
            for (size_t i = 0; i < a->columns.size() * sizeof(int) / sizeof(Line); i++) {
                __builtin_prefetch(columns + i + ahead), bits |= columns[i];
                for (size_t k = 0; k < per_line; k++)
                    __builtin_prefetch(values + (i + ahead) * per_line + k), bits |= values[i * per_line + k];
            }
            asm volatile("" ::"m"(bits));
        }
    };
}

template <class T> void spmv(Input& input, const std::string& set) {
    const std::string group = std::string("Sliced ELL SpMV, ") + type_name<T> + ", " + set;
    if (!wanted(group, input.name)) return;
    const Matrix& matrix = input.matrix();
    Csr<T> a(matrix);
    Dense<T> x(a.cols), y(a.rows);
    const MklMatrix mkl(a), optimised(a);
    ok(mkl_sparse_set_mv_hint(optimised, plain, general, 1000000));
    ok(mkl_sparse_optimize(optimised));
    const auto theirs = [&](sparse_matrix_t it) {
        return [&, it] { ok(MKL(T, mv)(plain, T(1), it, general, x.values.data(), T(0), y.values.data())); };
    };
    std::vector<Contender> all = {{"optimised AOCL-Sparse", aocl_spmv(a, x.values.data(), y.values.data())},
                                  {"MKL", theirs(mkl)},
                                  {"optimised MKL", theirs(optimised)}};
    const size_t peers = all.size();
    for (int size : {8, 16, 32, 64})
        all.emplace_back(input.name + ", slices of " + std::to_string(size), sliced_spmv(matrix, size, none, x, y));
    require_agreement(group + ": " + input.name, y.values, all);
    all.emplace_back("only reading the matrix", reading<T>(matrix, 16));
    std::vector<double> times = {measure_aocl(a.nnz, all[0])};
    for (double time : measure(a.nnz, {all.begin() + 1, all.end()})) times.push_back(time);
    for (size_t ours = peers; ours + 1 < all.size(); ours++) {
        record(group, all[ours].name, "anysparse", times[ours]);
        record(group, all[ours].name, "the fastest peer", *std::min_element(&times[0], &times[peers]));
        for (size_t other = 0; other < all.size(); other++)
            if (other < peers || other + 1 == all.size()) record(group, all[ours].name, all[other].name, times[other]);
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

int main(int count, char** arguments) {
    setenv("KMP_BLOCKTIME", "10", true);
    aocl_library = count == 2 ? dlopen(arguments[1], RTLD_NOW | RTLD_DEEPBIND) : nullptr;
    require(aocl_library, "AOCL-Sparse does not load");
    ok(rocsparse_create_handle(&handle));
    for (const auto& [set, low, high] :
         {std::tuple("small", 5e3, 3e4), {"middling", 5e4, 1e6}, {"beyond the cache", 8e6, 14e6}})
        for (Input input : even_inputs(low, high))
            spmv<double>(input, set), spmv<float>(input, set), transposed(input, set);
}
