// CSR SpMV and SpMM beside MKL, per stored entry. SpMV is checked against SciPy's product, and the rest against MKL's.
#include "support/operands.hpp"

using namespace bench;

namespace {

// SpMM leaves out the widths at which B would be larger.
constexpr size_t largest_dense = 150 << 20;

// A matrix with our analysis, and vectors for it.
template <class T> struct Spmv {
    Csr<T> a;
    Array<T> x, y;
    rocsparse_mat_info info;

    explicit Spmv(const Matrix& matrix) : a(matrix), x(operand<T>(std::max(a.rows, a.cols))), y(a.rows) {
        ok(rocsparse_create_mat_info(&info));
        analyse();
    }
    ~Spmv() { rocsparse_destroy_mat_info(info); }

    void analyse() {
        ok(OURS(T, csrmv_analysis)(handle, none, a.rows, a.cols, a.nnz, descr, ours(a.values.data()), a.offsets.data(),
                                   a.columns.data(), info));
    }
    void multiply(rocsparse_mat_info analysis, rocsparse_operation operation = none) {
        const T one = 1, zero = 0;
        ok(OURS(T, csrmv)(handle, operation, a.rows, a.cols, a.nnz, ours(&one), descr, ours(a.values.data()),
                          a.offsets.data(), a.columns.data(), analysis, ours(x.data()), ours(&zero), ours(y.data())));
    }
};

template <class T> void spmv(Input& input, const std::string& set) {
    const std::string type = std::string(", ") + type_name<T> + set, name = input.name;
    const std::string analysed = "SpMV after analysis" + type, unanalysed = "SpMV with no analysis" + type,
                      transposed = "Transposed SpMV" + type, analysis = "SpMV's analysis" + type;
    if (!wanted(analysed, name) && !wanted(unanalysed, name) && !wanted(transposed, name) && !wanted(analysis, name))
        return;
    Spmv<T> us(input.matrix());
    const MklMatrix mkl(us.a), optimised(us.a);
    const auto theirs = [&](sparse_matrix_t matrix, sparse_operation_t operation = plain) {
        return [&us, matrix, operation] {
            ok(MKL(T, mv)(operation, T(1), matrix, general, us.x.data(), T(0), us.y.data()));
        };
    };
    for (rocsparse_mat_info info : {us.info, rocsparse_mat_info()}) {
        us.y.assign(us.a.rows, T(NAN));
        us.multiply(info);
        require(agree(us.y, narrow<T>(input.matrix().product)), name + type);
    }

    if (wanted(analysed, name)) {
        ok(mkl_sparse_set_mv_hint(optimised, plain, general, 1000000));
        ok(mkl_sparse_optimize(optimised));
        compare(
            analysed, name, us.a.nnz,
            {{"anysparse", [&] { us.multiply(us.info); }}, {"MKL", theirs(mkl)}, {"optimised MKL", theirs(optimised)}});
    }
    if (wanted(unanalysed, name))
        compare(unanalysed, name, us.a.nnz, {{"anysparse", [&] { us.multiply(nullptr); }}, {"MKL", theirs(mkl)}});
    if (std::is_same_v<T, double> && wanted(analysis, name)) {
        Contender products("30 of our products", [&] { us.multiply(us.info); });
        products.time = [once = products.time](long calls) { return 30 * once(calls); };
        compare(analysis, name, us.a.nnz, {{"anysparse", [&] { us.analyse(); }}, products});
    }
    if (wanted(transposed, name)) {
        us.y.resize(us.a.cols);
        check_and_compare(transposed, name, us.a.nnz, us.y,
                          {{"anysparse", [&] { us.multiply(nullptr, transpose); }},
                           {"MKL", theirs(mkl, SPARSE_OPERATION_TRANSPOSE)}});
    }
}

// `mkl_sparse_optimize` does not change the speed of MKL's SpMM.
template <class T> void spmm(Input& input, const std::string& set, int width, bool by_rows) {
    const std::string group = std::string("SpMM, ") + (by_rows ? "row" : "column") + "-major, " + type_name<T> + set;
    const std::string name = input.name + ", " + std::to_string(width) + " columns";
    if (!wanted(group, name) || size_t(input.matrix().cols) * width * sizeof(T) > largest_dense) return;
    Csr<T> a(input.matrix());
    Dense<T> b(a.cols, width, by_rows), c(a.rows, width, by_rows);
    rocsparse_spmat_descr mat;
    ok(rocsparse_create_csr_descr(&mat, a.rows, a.cols, a.nnz, a.offsets.data(), a.columns.data(), a.values.data(),
                                  narrow_index, narrow_index, zero_based, data_type<T>));
    const MklMatrix mkl(a);
    const auto theirs = [&] {
        ok(MKL(T, mm)(plain, T(1), mkl, general, layout(by_rows), b.values.data(), width, b.ld, T(0), c.values.data(),
                      c.ld));
    };
    check_and_compare(group, name, a.nnz, c.values, {{"anysparse", staged(mat, none, b, c)}, {"MKL", theirs}});
}

} // namespace

int main() {
    ok(rocsparse_create_handle(&handle));
    ok(rocsparse_create_mat_descr(&descr));
    for (Input input : inputs()) {
        spmv<double>(input, ""), spmv<float>(input, ""), spmv<c64>(input, "");
        for (bool by_rows : {true, false}) {
            for (int width : {8, 32, 128}) spmm<double>(input, "", width, by_rows);
            spmm<float>(input, "", 16, by_rows), spmm<c64>(input, "", 8, by_rows);
        }
    }
    Draws draws(100);
    for (Input input : drawn_inputs()) {
        const std::string set = ", drawn";
        spmv<double>(input, set), spmv<float>(input, set), spmv<c32>(input, set);
        for (bool by_rows : {true, false})
            spmm<double>(input, set, draws.between(2, 40), by_rows),
                spmm<float>(input, set, draws.between(2, 40), by_rows);
    }
}
