// rocBLAS's level 1 and gemv on a GPU, against cuBLAS. Scalars and results stay on the device.
#include "race.hpp"
#include "support/blas.hpp"

using namespace test;

namespace {

// cuBLAS, found at run time.
class Cublas {
public:
    explicit Cublas(hipStream_t stream) {
        for (const char* name : {"libcublas.so.13", "libcublas.so.12"})
            if (!library && dlopen(name, RTLD_NOW)) library = name;
        if (!library) return;
        CHECK(reinterpret_cast<int (*)(void**)>(symbol(library, "cublasCreate_v2"))(&handle) == 0);
        CHECK(bind("SetStream", stream)() && bind("SetPointerMode", 1)());
    }

    // A call with its arguments after the handle, which must have the parameters' exact widths.
    template <class... A> Call bind(const std::string& name, A... arguments) const {
        if (!library) return [] { return false; };
        const auto function =
            reinterpret_cast<int (*)(void*, A...)>(symbol(library, ("cublas" + name + "_v2").c_str()));
        return [function, handle = handle, arguments...] { return function(handle, arguments...) == 0; };
    }

private:
    const char* library = nullptr;
    void* handle = nullptr;
};

template <class T> void time_calls(Race& race, rocblas_handle handle, const Cublas& peer, int n) {
    const std::string type = by_type<T>("S", "D", "", ""),
                      size = std::to_string(n) + by_type<T>(", f32", ", f64", "", "");
    const auto initial = varied<T>(n);
    Array<T> xs(initial), ys(initial), scalars{-1, 0, 0};
    Array<int> position(1);
    T *x = xs, *y = ys, *alpha = scalars, *zero = alpha + 1, *result = alpha + 2;
    // The same arguments go to both libraries.
    const auto run = [&](const std::string& name, auto* output, size_t count, auto ours, auto... arguments) {
        if (!bench::wanted("Level 1", name + ", " + size)) return;
        const std::string theirs = name == "iamax" ? by_type<T>("Isamax", "Idamax", "", "") : type + name;
        race.run(
            "Level 1", name + ", " + size, output, count, [&] { BLAS_OK(ours(handle, n, arguments...)); },
            {peer.bind(theirs, n, arguments...)}, [&] { xs.set(initial), ys.set(initial); });
    };
    run("axpy", y, n, BLAS(T, axpy), alpha, x, 1, y, 1);
    run("scal", y, n, BLAS(T, scal), alpha, y, 1);
    run("copy", y, n, BLAS(T, copy), x, 1, y, 1);
    run("swap", y, n, BLAS(T, swap), x, 1, y, 1);
    run("dot", result, 1, by_type<T>(rocblas_sdot, rocblas_ddot, 0, 0), x, 1, y, 1, result);
    run("nrm2", result, 1, by_type<T>(rocblas_snrm2, rocblas_dnrm2, 0, 0), x, 1, result);
    run("asum", result, 1, by_type<T>(rocblas_sasum, rocblas_dasum, 0, 0), x, 1, result);
    run("iamax", position.data(), 1, by_type<T>(rocblas_isamax, rocblas_idamax, 0, 0), x, 1, position.data());

    for (const int cols : {5, 50, int(std::sqrt(n))}) {
        for (const int transposed : {0, 1}) {
            const int rows = n / cols;
            const std::string row =
                std::to_string(cols) + (transposed ? " columns, transposed, " : " columns, ") + size;
            if (rows == 0 || !bench::wanted("gemv", row)) continue;
            const auto operation = rocblas_operation(rocblas_operation_none + transposed);
            race.run("gemv", row, y, transposed ? cols : rows,
                     [&] { BLAS_OK(BLAS(T, gemv)(handle, operation, rows, cols, alpha, x, rows, x, 1, zero, y, 1)); },
                     {peer.bind(type + "gemv", transposed, rows, cols, alpha, x, rows, x, 1, zero, y, 1)});
        }
    }
}

} // namespace

TEST(dense) {
    Race race;
    const BlasHandle handle(rocblas_pointer_mode_device);
    BLAS_OK(rocblas_set_stream(handle, race.stream));
    const Cublas peer(race.stream);
    bench::Draws draws(0);
    for (const int around : {10'000, 500'000, 12'000'000}) {
        const int n = shrunk(draws.between(0.7 * around, 1.4 * around));
        time_calls<float>(race, handle, peer, n), time_calls<double>(race, handle, peer, n);
    }
    race.finish("cuBLAS");
}
