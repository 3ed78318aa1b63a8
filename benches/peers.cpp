// The main routines beside the fastest of MKL, AOCL-Sparse and GraphBLAS, on realistic inputs. Times are per entry.
#include "support/peers.hpp"
#include "support/meshes.hpp"
#include "support/spgemm.hpp"

using namespace bench;

namespace {

// A level 1 routine's arguments. The dense vector has four elements for each entry, and no index repeats.
template <class T> struct Vectors {
    int nnz;
    const int* indices;
    Array<T> x, y;
    const T alpha = 0.5;

    // The peers take a complex one by its address.
    auto factor() const { return std::get<is_complex<T>>(std::tuple(alpha, &alpha)); }
};

Array<int> distinct_indices(int count, bool ascending) {
    Draws draws(count);
    Array<int> indices(count);
    for (int i = 0; i < count; i++) indices[i] = 4 * i + draws.below(4);
    if (!ascending) shuffle(indices.data(), count, seed());
    return indices;
}

// Each of `us`, `mkl` and `amd` makes one call on its `Vectors`. AOCL-Sparse's routine is `name`.
template <class T, class Us, class Mkl, class Amd>
void vector_row(const std::string& work, const std::string& row, const Array<int>& indices, int batches,
                const std::string& name, Us us, Mkl mkl, Amd amd) {
    const std::string group = work + ", " + type_name<T>;
    if (!wanted(group, row)) return;
    const size_t count = indices.size() * batches;
    const auto enter = [&](Race& race, auto call) {
        Vectors<T> v{int(indices.size()), indices.data(), operand<T>(count), operand<T>(4 * count)};
        race.run({"", [&] { call(v); }}, [&] {
            Checksum both = checksum(v.y);
            for (size_t i = 0; i < count; i++) both.add(~i, v.x[i]);
            return both;
        });
    };
    const auto enter_amd = [&](Race& race, bool) {
        enter(race, [&, function = aocl::function<T>(name)](Vectors<T>& v) { amd(function, v); });
    };
    compare_apart<T>(
        group, row, count, {"anysparse", [&](Race& race) { enter(race, us); }},
        Peers().add_mkl(false, [&](Race& race, bool) { enter(race, mkl); }).add("AOCL-Sparse", false, enter_amd));
}

#define CBLAS(name) by_type<T>(cblas_s##name, cblas_d##name, cblas_c##name, cblas_z##name)

template <class T> void gather(const std::string& row, const Array<int>& indices, int batches) {
    using V = Vectors<T>;
    const auto each_batch = [batches](V& v, auto gather) {
        for (size_t b = 0; b < size_t(batches); b++) gather(v.nnz, &v.y[4 * b * v.nnz], &v.x[b * v.nnz], v.indices);
    };
    vector_row<T>(
        batches > 1 ? "Batched gather" : "Gather", row, indices, batches, "?gthr",
        [=](V& v) {
            ok(batches > 1 ? OURS(T, gthr_strided_batched)(handle, batches, v.nnz, ours(v.y.data()), 4 * v.nnz,
                                                           ours(v.x.data()), v.nnz, v.indices, zero_based)
                           : OURS(T, gthr)(handle, v.nnz, ours(v.y.data()), ours(v.x.data()), v.indices, zero_based));
        },
        [=](V& v) { each_batch(v, CBLAS(gthr)); }, [=](const Function& gthr, V& v) { each_batch(v, std::cref(gthr)); });
}

template <class T> void updates(const std::string& row, const Array<int>& indices) {
    using V = Vectors<T>;
    vector_row<T>(
        "axpyi", row, indices, 1, "?axpyi",
        [](V& v) {
            ok(OURS(T, axpyi)(handle, v.nnz, ours(&v.alpha), ours(v.x.data()), v.indices, ours(v.y.data()),
                              zero_based));
        },
        [](V& v) { CBLAS(axpyi)(v.nnz, v.factor(), v.x.data(), v.indices, v.y.data()); },
        [](const Function& axpyi, V& v) { axpyi(v.nnz, v.factor(), v.x.data(), v.indices, v.y.data()); });
    vector_row<T>(
        "sctr", row, indices, 1, "?sctr",
        [](V& v) { ok(OURS(T, sctr)(handle, v.nnz, ours(v.x.data()), v.indices, ours(v.y.data()), zero_based)); },
        [](V& v) { CBLAS(sctr)(v.nnz, v.x.data(), v.indices, v.y.data()); },
        [](const Function& sctr, V& v) { sctr(v.nnz, v.x.data(), v.indices, v.y.data()); });
}

// The result goes to an element of `y` that no index names. Long sums in f32 differ by their order, so it is rounded.
template <class T> void dot(const std::string& row, const Array<int>& indices) {
    using V = Vectors<T>;
    const auto keep = [spare = indices[0] ^ 1](V& v, T sum) { v.y[spare] = T(std::round(std::real(sum) / v.nnz)); };
    vector_row<T>(
        "doti", row, indices, 1, is_complex<T> ? "?dotui" : "?doti",
        [=](V& v) {
            T sum;
            ok(OURS(T, doti)(handle, v.nnz, ours(v.x.data()), v.indices, ours(v.y.data()), ours(&sum), zero_based));
            keep(v, sum);
        },
        [=](V& v) {
            const auto doti = by_type<T>(cblas_sdoti, cblas_ddoti, cblas_cdotui_sub, cblas_zdotui_sub);
            T sum;
            if constexpr (is_complex<T>) doti(v.nnz, v.x.data(), v.indices, v.y.data(), &sum);
            else sum = doti(v.nnz, v.x.data(), v.indices, v.y.data());
            keep(v, sum);
        },
        [=](const Function& doti, V& v) {
            T sum;
            if constexpr (is_complex<T>) doti(v.nnz, v.x.data(), v.indices, v.y.data(), &sum);
            else
                sum = reinterpret_cast<T (*)(int, T*, const int*, T*)>(doti.address)(v.nnz, v.x.data(), v.indices,
                                                                                     v.y.data());
            keep(v, sum);
        });
}

// SpMV if `width` is 0.
template <class T> void product(Input& input, int width) {
    const std::string group = std::string(width ? "SpMM, " : "SpMV, ") + type_name<T>;
    const std::string row = input.name + (width ? ", " + std::to_string(width) + " columns" : "");
    if (!wanted(group, row)) return;
    Csr<T> a(input.matrix());
    const auto us = [&](Race& race) {
        Dense<T> b(a.cols, width), c(a.rows, width);
        rocsparse_spmat_descr matrix;
        ok(rocsparse_create_csr_descr(&matrix, a.rows, a.cols, a.nnz, a.offsets.data(), a.columns.data(),
                                      a.values.data(), narrow_index, narrow_index, zero_based, data_type<T>));
        race.run(staged(matrix, none, b, c), c.values);
    };
    compare_apart<T>(group, row, a.nnz, {"anysparse", us}, width ? spmm_peers(a, width) : spmv_peers(a));
}

template <class T> void solve(Input& input) {
    const std::string group = std::string("Triangular solve, ") + type_name<T>;
    if (!wanted(group, input.name)) return;
    Csr<T> a(input.matrix());
    const auto us = [&](Race& race) {
        Array<T> x = operand<T>(a.rows), y(a.rows);
        Calls<T> calls(a);
        calls.analyse_solve();
        race.run([&] { calls.solve(x, y); }, y);
    };
    compare_apart<T>(group, input.name, a.nnz, {"anysparse", us}, solve_peers(a));
}

// None of the libraries has IC0.
template <class T> void cholesky(Input& input) {
    const std::string group = std::string("IC0, ") + type_name<T>;
    if (!wanted(group, input.name)) return;
    Csr<T> a(input.matrix());
    const auto enter = [&](Race& race, auto factorise) {
        Array<T> values;
        race.run({"", [&] { values = a.values; }, [&] { factorise(values); }}, [&] { return checksum(values); });
    };
    const auto us = [&](Race& race) {
        Calls<T> calls(a);
        calls.analyse_factors(true);
        enter(race, [&](Array<T>& values) { calls.factorise(values, true); });
    };
    const auto loop = [&](Race& race) {
        Array<T> dense(a.rows);
        Array<int> diagonals(a.rows);
        enter(race, [&](Array<T>& values) { plain_cholesky(a, values, dense, diagonals); });
    };
    compare_apart<T>(group, input.name, a.nnz, {"anysparse", us}, {{"a plain loop", loop}});
}

template <class T> void sparse_product(Input& input, bool triple) {
    const std::string group = std::string(triple ? "R·A·P, " : "A·A, ") + type_name<T>;
    if (!wanted(group, input.name)) return;
    const Matrix up = triple ? prolongation(input.matrix()) : empty(0, 0);
    Csr<T> a(input.matrix()), p(up), r(transposed(up));
    const auto us = [&](Race& race) {
        Result<T> inner, outer, &last = triple ? outer : inner;
        const auto multiply = [&] {
            inner.multiply(view(a), view(triple ? p : a));
            if (triple) outer.multiply(view(r), inner.c);
        };
        race.run({"", multiply}, [&] { return checksum(last.c.nnz, last.c.columns, last.c.values); });
    };
    compare_apart<T>(group, input.name, a.nnz, {"anysparse", us},
                     spgemm_peers(triple ? std::vector{&r, &a, &p} : std::vector{&a, &a}));
}

template <class Work> void each_type(Work work) { work(double()), work(float()), work(c64()); }

} // namespace

int main() {
    ok(rocsparse_create_handle(&handle)), ok(rocsparse_create_mat_descr(&descr));
    Draws draws(201);
    for (double low : {2e4, 9e4, 4e5, 18e5}) {
        for (bool ascending : {true, false}) {
            const int count = draws.between(low, 4.5 * low), batches = draws.between(4, count / 30);
            const std::string order = ascending ? " ascending" : " random";
            const Array<int> whole = distinct_indices(count, ascending),
                             part = distinct_indices(count / batches, ascending);
            each_type([&](auto zero) {
                using T = decltype(zero);
                const std::string row = std::to_string(count) + order;
                gather<T>(row, whole, 1), dot<T>(row, whole), updates<T>(row, whole);
                gather<T>(std::to_string(batches) + " × " + std::to_string(part.size()) + order, part, batches);
            });
        }
    }
    for (Input input : realistic_inputs(1e5, 8e6)) {
        each_type([&, width = draws.between(4, 40)](auto zero) {
            using T = decltype(zero);
            product<T>(input, 0), product<T>(input, width), solve<T>(input), cholesky<T>(input);
        });
    }
    for (Input input : realistic_inputs(4e4, 1e6))
        each_type([&](auto zero) {
            sparse_product<decltype(zero)>(input, false), sparse_product<decltype(zero)>(input, true);
        });
}
