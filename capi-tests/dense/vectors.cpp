// rocBLAS's level 1, against plain loops.
#include "operands.hpp"

#include <limits>

using namespace test;

namespace {

// Every short length, and some that threads or blocks divide.
std::vector<int> lengths() {
    std::vector<int> all{0, 1, 2, 3, 7, 8, 15, 16, 17, 31, 33, 64, 100, 257, 2049, 4200};
    if (!on_gpu()) all.insert(all.end(), {20'011, 140'000});
    return all;
}

int any_increment() { return between(0, 1) ? 1 : between(-3, 3); }

template <class T> void updates() {
    for (int n : lengths()) {
        for (int round = 0; round < 3; round++) {
            const BlasHandle handle;
            Vector<T> x(n, round ? any_increment() : 1), y(n, round ? any_increment() : 1);
            const Exact factor = any_factor<T>();
            Scalar<T> alpha(handle, narrow<T>(factor));
            BLAS_OK(CALL(T, axpy, handle, n, blas(alpha.data()), blas(x.device), x.inc, blas(y.device), y.inc));
            for (int i = 0; i < n; i++) y[i] += factor * x[i];
            CHECK(x.is_as_expected() && y.is_as_expected());

            BLAS_OK(CALL(T, swap, handle, n, blas(x.device), x.inc, blas(y.device), y.inc));
            for (int i = 0; i < n; i++) std::swap(x[i], y[i]);
            CHECK(x.is_as_expected() && y.is_as_expected());

            BLAS_OK(CALL(T, scal, handle, n, blas(alpha.data()), blas(x.device), x.inc));
            for (int i = 0; x.inc > 0 && i < n; i++) x[i] *= factor;
            if constexpr (is_complex<T>) {
                Scalar<Real<T>> real(handle, -2);
                BLAS_OK(
                    by_type<T>(0, 0, rocblas_csscal, rocblas_zdscal)(handle, n, real.data(), blas(x.device), x.inc));
                for (int i = 0; x.inc > 0 && i < n; i++) x[i] *= -2;
            }
            CHECK(x.is_as_expected());

            BLAS_OK(CALL(T, copy, handle, n, blas(x.device), x.inc, blas(y.device), y.inc));
            for (int i = 0; i < n; i++) y[i] = x[i];
            CHECK(x.is_as_expected() && y.is_as_expected());
        }
    }
}

template <class T> Real<T> norm_of(const BlasHandle& handle, const Array<T>& x, int n, int inc = 1) {
    Scalar<Real<T>> result(handle, -1);
    const auto nrm2 = by_type<T>(rocblas_snrm2, rocblas_dnrm2, rocblas_scnrm2, rocblas_dznrm2);
    BLAS_OK(nrm2(handle, n, blas(x), inc, result.data()));
    return result.get();
}

template <class T> std::pair<int, int64_t> extremes(const BlasHandle& handle, const Array<T>& x, int n, int inc = 1) {
    Scalar<int> largest(handle, -1);
    Scalar<int64_t> smallest(handle, -1);
    const auto iamax = by_type<T>(rocblas_isamax, rocblas_idamax, rocblas_icamax, rocblas_izamax);
    const auto iamin = by_type<T>(rocblas_isamin_64, rocblas_idamin_64, rocblas_icamin_64, rocblas_izamin_64);
    BLAS_OK(iamax(handle, n, blas(x), inc, largest.data()));
    BLAS_OK(iamin(handle, n, blas(x), inc, smallest.data()));
    return {largest.get(), smallest.get()};
}

double size(Exact value) { return std::abs(value.real()) + std::abs(value.imag()); }

template <class T> void reductions() {
    for (int n : lengths()) {
        for (int round = 0; round < 3; round++) {
            const BlasHandle handle;
            Vector<T> x(n, round ? any_increment() : 1), y(n, round ? any_increment() : 1);
            Exact plain = 0, conjugated = 0;
            for (int i = 0; i < n; i++) plain += x[i] * y[i], conjugated += std::conj(x[i]) * y[i];
            Scalar<T> dot(handle, narrow<T>(-1));
            const auto check_dot = [&](auto call, Exact expected) {
                BLAS_OK(call(handle, n, blas(x.device), x.inc, blas(y.device), y.inc, blas(dot.data())));
                CHECK(exact(dot.get()) == expected);
            };
            check_dot(by_type<T>(rocblas_sdot, rocblas_ddot_64, rocblas_cdotu_64, rocblas_zdotu), plain);
            check_dot(by_type<T>(rocblas_sdot_64, rocblas_ddot, rocblas_cdotc, rocblas_zdotc_64), conjugated);

            // The extremes may be anywhere, and are there more than once.
            for (int i = 0; i < n; i++) x[i] = size(x[i]) == 0 ? 1 : x[i];
            for (int k = 0; n > 0 && k < 4; k++) x[between(0, n - 1)] = k % 2 ? -9 : 0;
            x.device.set(narrow<T>(x.host));
            const int counted = x.inc > 0 ? n : 0;
            double sum = 0, squares = 0;
            std::pair<int, int64_t> expected(counted > 0, counted > 0);
            for (int i = 0; i < counted; i++) {
                sum += size(x[i]), squares += std::norm(x[i]);
                if (size(x[i]) > size(x[expected.first - 1])) expected.first = i + 1;
                if (size(x[i]) < size(x[expected.second - 1])) expected.second = i + 1;
            }
            Scalar<Real<T>> total(handle, -1);
            const auto asum = by_type<T>(rocblas_sasum, rocblas_dasum_64, rocblas_scasum_64, rocblas_dzasum);
            BLAS_OK(asum(handle, n, blas(x.device), x.inc, total.data()));
            CHECK(total.get() == sum && norm_of(handle, x.device, n, x.inc) == std::sqrt(Real<T>(squares)));
            CHECK(extremes(handle, x.device, n, x.inc) == expected);
        }
    }
}

template <class T> void norms_at_every_scale() {
    using Limits = std::numeric_limits<Real<T>>;
    const BlasHandle handle;
    const auto norm = [&](const std::vector<Exact>& values) {
        return norm_of(handle, Array<T>(narrow<T>(values)), values.size());
    };
    for (int exponent = Limits::min_exponent - Limits::digits; exponent < Limits::max_exponent - 3;
         exponent += on_gpu() ? 13 : 1) {
        std::vector<Exact> values(between(2, 40));
        values.front() = std::ldexp(3.0, exponent), values.back() = std::ldexp(-4.0, exponent);
        if (is_complex<T>) values.back() *= Exact(0, 1);
        CHECK(norm(values) == std::ldexp(5.0, exponent));
    }
    CHECK(norm({Limits::denorm_min(), Limits::max(), 1}) == Limits::max());
    CHECK(norm(std::vector<Exact>(1 << 14, Limits::min())) == 128 * Limits::min());
    CHECK(std::isinf(norm({Limits::max(), Limits::max()})) && std::isinf(norm({1, -INFINITY})));
    CHECK(std::isnan(norm({1, NAN, Limits::max()})) && norm({0, 0}) == 0);
}

template <class T> void extremes_among_nans() {
    const BlasHandle handle;
    for (int n : {3, 50, 3000}) {
        std::vector<Exact> values(n, NAN);
        values[n - 2] = 7, values[n - 1] = 1;
        CHECK(extremes(handle, Array<T>(narrow<T>(values)), n) == std::pair<int, int64_t>(1, 1));
        values[0] = 2;
        CHECK(extremes(handle, Array<T>(narrow<T>(values)), n) == std::pair<int, int64_t>(n - 1, n));
    }
}

} // namespace

TEST(axpy_swap_scal_and_copy) { EACH_TYPE(updates); }
TEST(dot_asum_nrm2_iamax_and_iamin) { EACH_TYPE(reductions); }
TEST(a_norm_neither_overflows_nor_underflows) { EACH_TYPE(norms_at_every_scale); }
TEST(a_nan_is_an_extreme_only_in_the_first_place) { EACH_TYPE(extremes_among_nans); }

TEST(a_vector_may_be_both_operands) {
    const BlasHandle handle(rocblas_pointer_mode_host);
    const Array<double> x(3000, 2.0);
    double three = 3, dot = 0;
    BLAS_OK(rocblas_daxpy(handle, 3000, &three, x, 1, x, 1));
    BLAS_OK(rocblas_dswap(handle, 3000, x, 1, x, 1));
    BLAS_OK(rocblas_dcopy(handle, 3000, x, 1, x, 1));
    BLAS_OK(rocblas_ddot(handle, 3000, x, 1, x, 1, &dot));
    CHECK(dot == 3000 * 64);
}

TEST(a_copy_beyond_the_caches_at_any_alignment) {
    if (on_gpu()) skip("only the CPU stores past its caches");
    const BlasHandle handle;
    const int n = 2'200'003;
    std::vector<float> from(2 * n + 1);
    for (size_t i = 0; i < from.size(); i++) from[i] = float(i);
    for (int shift : {0, 1}) {
        std::vector<float> to(2 * n + 2, -1), expected = to;
        std::copy_n(from.begin(), 2 * n, expected.begin() + shift);
        BLAS_OK(rocblas_ccopy(handle, n, blas((c32*)from.data()), 1, blas((c32*)&to[shift]), 1));
        CHECK(to == expected);
    }
}

TEST(a_graph_reads_the_scalars_and_the_vectors_when_it_runs) {
    const BlasHandle handle(rocblas_pointer_mode_device);
    Array<double> x(5000, 1.0), y(5000, 1.0), dot{0.0};
    handle.capture(
        [&] {
            BLAS_OK(rocblas_ddot(handle, 5000, x, 1, y, 1, dot));
            BLAS_OK(rocblas_daxpy(handle, 5000, dot, x, 1, y, 1));
        },
        [&](const Graph& graph) {
            CHECK(dot.holds({0}));
            x.set(std::vector(5000, 2.0));
            graph.launch();
            CHECK(dot.holds({10'000}) && y.holds(std::vector(5000, 20'001.0)));
        });
}
