// rocBLAS's calls beside the faster of MKL and OpenBLAS. Times are per element, or for gemm per multiplication.
#include "support/drawn.hpp"
#include "support/mkl.hpp"

#include <rocblas/rocblas.h>

#include <dlfcn.h>

using namespace bench;

namespace {

rocblas_handle handle;

#define ROCBLAS(T, name) by_type<T>(rocblas_s##name, rocblas_d##name, rocblas_c##name, rocblas_z##name)

template <class T> auto* blas(const T* values) {
    return (decltype(by_type<T>(0.f, 0., rocblas_float_complex(), rocblas_double_complex()))*)values;
}

void ok(rocblas_status status) {
    if (status != rocblas_status_success) require(false, rocblas_status_to_string(status));
}

// A peer's CBLAS call, given MKL's declaration of it. OpenBLAS has the same under a longer name.
struct Peer {
    const char *name, *prefix;

    template <class F> F* find(F*, const std::string& call) const {
        void* found = dlsym(RTLD_DEFAULT, (prefix + call).c_str());
        require(found, prefix + call + " exists");
        return reinterpret_cast<F*>(found);
    }
};
const Peer peers[] = {{"MKL", "cblas_"}, {"OpenBLAS", "scipy_cblas_"}};

#define CBLAS4(T, s, d, c, z)                                                                                          \
    peer.find(by_type<T>(cblas_##s, cblas_##d, cblas_##c, cblas_##z), by_type<T>(#s, #d, #c, #z))
#define CBLAS(T, name) CBLAS4(T, s##name, d##name, c##name, z##name)

// CBLAS takes a complex factor by address.
template <class T> auto factor(const T& value) {
    if constexpr (is_complex<T>) return &value;
    else return value;
}

template <class T> Array<T> drawn(size_t count) {
    static Draws draws(0);
    Array<T> values(count);
    for (size_t i = 0; i < count; i++) {
        if constexpr (is_complex<T>) values[i] = T(draws.unit() - 0.5, draws.unit() - 0.5);
        else values[i] = T(draws.unit() - 0.5);
    }
    return values;
}

// Checks that every peer leaves in `output` what we do, and times them all. `theirs(peer)` gives a peer's call.
template <class T, class Ours, class Theirs>
void race(const std::string& group, const std::string& row, double items, Array<T>& output, Ours ours, Theirs theirs) {
    std::vector<Contender> all = {{"anysparse", [=] { ok(ours()); }}};
    for (const Peer& peer : peers) all.emplace_back(peer.name, theirs(peer));
    const Array<T> before = output;
    all[0].time(1);
    const Array<T> expected = output;
    double largest = 0;
    for (T value : expected) largest = std::max<double>(largest, std::norm(value));
    for (size_t c = 1; c < all.size(); c++) {
        std::copy(before.begin(), before.end(), output.begin()), all[c].time(1);
        const auto close = [&](T a, T b) { return std::norm(a - b) <= 1e-4 * largest; };
        require(std::equal(output.begin(), output.end(), expected.begin(), close), group + ": " + row);
    }
    const std::vector<double> times = measure(items, all);
    record(group, row, all[0].name, times[0]), record(group, row, "the faster peer", std::min(times[1], times[2]));
}

template <class T> void level1(int n) {
    using R = decltype(std::abs(T()));
    const std::string row = std::to_string(n) + ", " + type_name<T>;
    Array<T> xs, ys, dot(1);
    Array<R> sum(1);
    Array<double> place(1);
    T *x = nullptr, *y = nullptr;
    static const T alpha = T(1e-3), minus_one = -1;
    const auto run = [&](const std::string& name, auto& output, auto ours, auto theirs) {
        if (!wanted("Level 1, " + name, row)) return;
        if (!x) xs = drawn<T>(n), ys = drawn<T>(n), x = xs.data(), y = ys.data();
        race("Level 1, " + name, row, n, output, ours, theirs);
    };
    // Our call, and then the peer's function and the statement that calls it as `f`.
#define RUN(name, output, ours, function, ...)                                                                         \
    run(name, output, [&] { return ours; }, [&](const Peer& peer) { return [&, f = function] { __VA_ARGS__; }; })
    RUN("axpy", ys, ROCBLAS(T, axpy)(handle, n, blas(&alpha), blas(x), 1, blas(y), 1), CBLAS(T, axpy),
        f(n, factor(alpha), x, 1, y, 1));
    RUN("scal", ys, ROCBLAS(T, scal)(handle, n, blas(&minus_one), blas(y), 1), CBLAS(T, scal),
        f(n, factor(minus_one), y, 1));
    RUN("swap", dot, ROCBLAS(T, swap)(handle, n, blas(x), 1, blas(y), 1), CBLAS(T, swap), f(n, x, 1, y, 1));
    const auto dotc = by_type<T>(rocblas_sdot, rocblas_ddot, rocblas_cdotc, rocblas_zdotc);
    RUN("dot", dot, dotc(handle, n, blas(x), 1, blas(y), 1, blas(dot.data())),
        CBLAS4(T, sdot, ddot, cdotc_sub, zdotc_sub), if constexpr (is_complex<T>) f(n, x, 1, y, 1, dot.data());
        else dot[0] = f(n, x, 1, y, 1));
    RUN("copy", ys, ROCBLAS(T, copy)(handle, n, blas(x), 1, blas(y), 1), CBLAS(T, copy), f(n, x, 1, y, 1));
    const auto nrm2 = by_type<T>(rocblas_snrm2, rocblas_dnrm2, rocblas_scnrm2, rocblas_dznrm2);
    RUN("nrm2", sum, nrm2(handle, n, blas(x), 1, sum.data()), CBLAS4(T, snrm2, dnrm2, scnrm2, dznrm2),
        sum[0] = f(n, x, 1));
    const auto asum = by_type<T>(rocblas_sasum, rocblas_dasum, rocblas_scasum, rocblas_dzasum);
    RUN("asum", sum, asum(handle, n, blas(x), 1, sum.data()), CBLAS4(T, sasum, dasum, scasum, dzasum),
        sum[0] = f(n, x, 1));
    int position = 0;
    const auto found = [&](rocblas_status status) { return place[0] = position - 1, status; };
    const auto iamax = by_type<T>(rocblas_isamax, rocblas_idamax, rocblas_icamax, rocblas_izamax);
    RUN("iamax", place, found(iamax(handle, n, blas(x), 1, &position)), CBLAS4(T, isamax, idamax, icamax, izamax),
        place[0] = f(n, x, 1));
    const auto iamin = by_type<T>(rocblas_isamin, rocblas_idamin, rocblas_icamin, rocblas_izamin);
    RUN("iamin", place, found(iamin(handle, n, blas(x), 1, &position)), CBLAS4(T, isamin, idamin, icamin, izamin),
        place[0] = f(n, x, 1));
}

// A product of an m by k matrix with a k by n one. With one column it is a gemv. A transposed A is conjugated.
template <class T> void product(const std::string& group, bool transposed, int m, int n, int k) {
    const std::string row =
        std::to_string(m) + " x " + std::to_string(n) + " x " + std::to_string(k) + ", " + type_name<T>;
    if (!wanted(group, row)) return;
    Array<T> as = drawn<T>(size_t(m) * k), bs = drawn<T>(size_t(k) * n), cs = drawn<T>(size_t(m) * n);
    T *a = as.data(), *b = bs.data(), *c = cs.data();
    // GMRES overwrites the projections, and subtracts from the vector.
    const T alpha = transposed ? 1 : -1, beta = transposed ? 0 : 1;
    const auto ours = transposed ? rocblas_operation_conjugate_transpose : rocblas_operation_none;
    const auto theirs = !transposed ? CblasNoTrans : is_complex<T> ? CblasConjTrans : CblasTrans;
    const int rows = transposed ? k : m, cols = transposed ? m : k;
    const auto run = [&](const std::string& name, auto& output, auto... calls) {
        race(name, row, double(m) * n * k, output, calls...);
    };
    if (n == 1)
        RUN(group, cs,
            ROCBLAS(T, gemv)(handle, ours, rows, cols, blas(&alpha), blas(a), rows, blas(b), 1, blas(&beta), blas(c),
                             1),
            CBLAS(T, gemv), f(CblasColMajor, theirs, rows, cols, factor(alpha), a, rows, b, 1, factor(beta), c, 1));
    else
        RUN(group, cs,
            ROCBLAS(T, gemm)(handle, ours, rocblas_operation_none, m, n, k, blas(&alpha), blas(a), rows, blas(b), k,
                             blas(&beta), blas(c), m),
            CBLAS(T, gemm),
            f(CblasColMajor, theirs, CblasNoTrans, m, n, k, factor(alpha), a, rows, b, k, factor(beta), c, m));
}

// Only MKL has this call.
template <class T> void sum(bool transposed, int n) {
    const std::string group = transposed ? "geam, transposed" : "geam";
    const std::string row = std::to_string(n) + " x " + std::to_string(n) + ", " + type_name<T>;
    if (!wanted(group, row)) return;
    Array<T> a = drawn<T>(n * n), b = drawn<T>(n * n), c(n * n), expected(n * n);
    const T alpha = 2, beta = -1;
    const auto none = rocblas_operation_none, first = transposed ? rocblas_operation_transpose : none;
    const auto add = by_type<T>(MKL_Somatadd, MKL_Domatadd, MKL_Comatadd, MKL_Zomatadd);
    const std::vector<Contender> all = {
        {"anysparse",
         [&] {
             ok(ROCBLAS(T, geam)(handle, first, none, n, n, blas(&alpha), blas(a.data()), n, blas(&beta),
                                 blas(b.data()), n, blas(c.data()), n));
         }},
        {"MKL", [&] {
             add('C', transposed ? 'T' : 'N', 'N', n, n, alpha, a.data(), n, beta, b.data(), n, expected.data(), n);
         }}};
    all[0].time(1), all[1].time(1);
    require(c == expected, group + ": " + row);
    compare(group, row, n * n, all);
}

template <class T> void everything() {
    Draws draws(sizeof(T) + is_complex<T>);
    for (auto [low, high] : {std::pair(1e2, 3e2), {1e3, 3e3}, {5e3, 2e4}, {4e4, 2e5}, {4e5, 2e6}, {8e6, 16e6}})
        level1<T>(draws.between(low, high));
    for (auto [low, high] : {std::pair(1e3, 5e3), {1e4, 5e4}, {1e5, 2.5e5}}) {
        for (auto [few, most] : {std::pair(2, 8), {8, 24}, {24, 65}}) {
            const int rows = draws.between(low, high), basis = draws.between(few, most);
            product<T>("gemv, many rows", false, rows, 1, basis);
            product<T>("gemv, many rows, transposed", true, basis, 1, rows);
            for (int block : {2, draws.between(3, 12), draws.between(12, 65)}) {
                product<T>("gemm, many rows", false, rows, block, basis);
                product<T>("gemm, many rows, transposed", true, basis, block, rows);
            }
        }
    }
    for (auto [low, high] : {std::pair(64, 128), {128, 400}, {400, 1000}, {1000, 2000}}) {
        const int n = draws.between(low, high);
        product<T>("gemv, square", false, n, 1, n), product<T>("gemv, square, transposed", true, n, 1, n);
        product<T>("gemm, square", false, n, n, n), product<T>("gemm, square, transposed", true, n, n, n);
        sum<T>(false, n), sum<T>(true, n);
    }
}

} // namespace

int main() {
    ok(rocblas_create_handle(&handle));
    everything<float>(), everything<double>(), everything<c32>(), everything<c64>();
}
