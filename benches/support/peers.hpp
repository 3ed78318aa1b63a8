// Each work as every other library does it: MKL, AOCL-Sparse and GraphBLAS. Nothing is freed, since each has a process.
#pragma once

#include "loaded.hpp"
#include "triangular.hpp"

#include <deque>

namespace bench {

inline bool intel_paths = false;

// MKL asks this before it takes the paths that it keeps for Intel's processors.
extern "C" int mkl_serv_intel_cpu_true() { return intel_paths || __builtin_cpu_is("intel"); }

constexpr int many_calls = 1'000'000;

class Peers : public std::vector<Entrant> {
public:
    // `enter(race, hinted)` runs without hints, and with them too if the library `takes_hints`.
    template <class Enter> Peers& add(const std::string& name, bool takes_hints, Enter enter) {
        for (int hinted = 0; hinted <= takes_hints; hinted++) {
            push_back({hinted ? name + ", with hints" : name,
                       [=](Race& race) { race.uses_openmp = true, enter(race, hinted); }, bool(hinted)});
        }
        return *this;
    }
    template <class Enter> Peers& add_mkl(bool takes_hints, Enter enter) {
        add("MKL", takes_hints, enter);
        return add("MKL's Intel paths", takes_hints,
                   [=](Race& race, bool hinted) { intel_paths = true, enter(race, hinted); });
    }
};

// GraphBLAS is fastest when it adds to a full result. A matrix of one column is its vector.
template <class T> void graphblas_product(Race& race, Csr<T>& a, graphblas::Index width) {
    using namespace graphblas;
    start();
    const auto place = [=](Index at) { return std::array{at / width, at % width}; };
    void *left = matrix(a), *right = matrix<T>(a.cols, width, operand<T>(a.cols * width), place);
    void *result = empty<T>(a.rows, width), *all = *(void**)symbol("GRAPHBLAS", "GrB_ALL");
    const Function assign = function(typed<T>("Matrix_assign_")), mxm = function("GrB_mxm");
    race.run({"",
              [&, plus = object<T>("PLUS_"), semiring = plus_times<T>()] {
                  assign(result, nullptr, nullptr, T(0), all, Index(a.rows), all, width, nullptr);
                  mxm(result, nullptr, plus, semiring, left, right, nullptr);
              }},
             [&] { return checksum_of<T>(result, true); });
}

template <class T> Peers spmv_peers(Csr<T>& a) {
    const auto mkl = [&](Race& race, bool hinted) {
        Array<T> x = operand<T>(a.cols), y(a.rows);
        const MklMatrix matrix(a);
        if (hinted) ok(mkl_sparse_set_mv_hint(matrix, plain, general, many_calls)), ok(mkl_sparse_optimize(matrix));
        race.run([&] { ok(MKL(T, mv)(plain, T(1), matrix, general, x.data(), T(0), y.data())); }, y);
    };
    const auto amd = [&](Race& race, bool hinted) {
        Array<T> x = operand<T>(a.cols), y(a.rows);
        void *matrix = aocl::matrix(a), *properties = aocl::properties();
        if (hinted)
            aocl::function("set_mv_hint")(matrix, none, properties, many_calls), aocl::function("optimize")(matrix);
        const T one = 1, zero = 0;
        race.run([&, mv = aocl::function<T>("?mv")] { mv(none, &one, matrix, properties, x.data(), &zero, y.data()); },
                 y);
    };
    const auto graph = [&](Race& race, bool) { graphblas_product(race, a, 1); };
    return Peers().add_mkl(true, mkl).add("AOCL-Sparse", true, amd).add("GraphBLAS", false, graph);
}

// The dense matrices are row-major. Hints change neither library's speed here.
template <class T> Peers spmm_peers(Csr<T>& a, int width) {
    const auto mkl = [&a, width](Race& race, bool) {
        Array<T> b = operand<T>(size_t(a.cols) * width), c(size_t(a.rows) * width);
        const MklMatrix matrix(a);
        race.run(
            [&] {
                ok(MKL(T, mm)(plain, T(1), matrix, general, layout(true), b.data(), width, width, T(0), c.data(),
                              width));
            },
            c);
    };
    const auto amd = [&a, width](Race& race, bool) {
        Array<T> b = operand<T>(size_t(a.cols) * width), c(size_t(a.rows) * width);
        void *matrix = aocl::matrix(a), *properties = aocl::properties();
        const Function mm = aocl::function<T>("?csrmm");
        race.run([&] { mm(none, T(1), matrix, properties, 0, b.data(), width, width, T(0), c.data(), width); }, c);
    };
    const auto graph = [&a, width](Race& race, bool) { graphblas_product(race, a, width); };
    return Peers().add_mkl(false, mkl).add("AOCL-Sparse", false, amd).add("GraphBLAS", false, graph);
}

// With the lower triangle.
template <class T> Peers solve_peers(Csr<T>& a) {
    const auto mkl = [&](Race& race, bool hinted) {
        Array<T> x = operand<T>(a.rows), y(a.rows);
        const MklMatrix matrix(a);
        const matrix_descr lower = triangle(false, false);
        if (hinted) ok(mkl_sparse_set_sv_hint(matrix, plain, lower, many_calls)), ok(mkl_sparse_optimize(matrix));
        race.run([&] { ok(MKL(T, trsv)(plain, T(1), matrix, lower, x.data(), y.data())); }, y);
    };
    const auto amd = [&](Race& race, bool hinted) {
        Array<T> x = operand<T>(a.rows), y(a.rows);
        void *matrix = aocl::matrix(a), *lower = aocl::properties(true);
        if (hinted) aocl::function("set_sv_hint")(matrix, none, lower, many_calls), aocl::function("optimize")(matrix);
        race.run([&, trsv = aocl::function<T>("?trsv")] { trsv(none, T(1), matrix, lower, x.data(), y.data()); }, y);
    };
    return Peers().add_mkl(true, mkl).add("AOCL-Sparse", true, amd);
}

// Two or three matrices, multiplied from the right. Each library allocates its results and sorts the last on the clock.
template <class T> Peers spgemm_peers(const std::vector<Csr<T>*>& factors) {
    const int last = int(factors.size()) - 1;
    const auto mkl = [=](Race& race, bool) {
        std::deque<MklMatrix> given;
        for (Csr<T>* factor : factors) given.emplace_back(*factor);
        MklMatrix results[2];
        const auto multiply = [&] {
            for (int i = last - 1; i >= 0; i--)
                ok(mkl_sparse_spmm(plain, given[i], i + 1 == last ? given[last] : results[i + 1], results[i].out()));
            ok(mkl_sparse_order(results[0]));
        };
        race.run({"", multiply}, [&] {
            sparse_index_base_t base;
            int rows, cols, *starts, *ends, *columns;
            T* values;
            ok(MKL(T, export_csr)(results[0], &base, &rows, &cols, &starts, &ends, &columns, &values));
            return checksum(ends[rows - 1], columns, values);
        });
    };
    const auto amd = [=](Race& race, bool) {
        void *given[3], *results[3] = {};
        for (int i = 0; i <= last; i++) results[last] = given[i] = aocl::matrix(*factors[i]);
        const Function spmm = aocl::function("spmm"), destroy = aocl::function("destroy");
        const auto multiply = [&, sort = aocl::function("order_mat")] {
            for (int i = last - 1; i >= 0; i--) destroy(&results[i]), spmm(none, given[i], results[i + 1], &results[i]);
            sort(results[0]);
        };
        race.run({"", multiply}, [&] { return aocl::checksum_of<T>(results[0]); });
    };
    const auto graph = [=](Race& race, bool) {
        using namespace graphblas;
        start();
        void *given[3], *results[3], *semiring = plus_times<T>();
        for (int i = 0; i <= last; i++) given[i] = matrix(*factors[i]);
        for (int i = 0; i <= last; i++)
            results[i] = i == last ? given[i] : empty<T>(factors[i]->rows, factors[last]->cols);
        const auto multiply = [&, mxm = function("GrB_mxm"), wait = function("GrB_Matrix_wait")] {
            const int materialise = 1;
            for (int i = last - 1; i >= 0; i--)
                mxm(results[i], nullptr, nullptr, semiring, given[i], results[i + 1], nullptr);
            wait(results[0], materialise);
        };
        race.run({"", multiply}, [&] { return checksum_of<T>(results[0], false); });
    };
    return Peers().add_mkl(false, mkl).add("AOCL-Sparse", false, amd).add("GraphBLAS", false, graph);
}

} // namespace bench
