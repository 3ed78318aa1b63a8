// The triangular solve on a GPU, after its analysis, against cuSPARSE.
#include "matrices.hpp"

using namespace test;

namespace {

constexpr auto none = rocsparse_operation_none;
constexpr auto f64 = rocsparse_datatype_f64_r;
constexpr double one = 1;

// Both libraries leave out the entries above the diagonal.
auto lower_triangle(const DeviceMatrix<double>& a) {
    const auto it = a.csr();
    const auto lower = rocsparse_fill_mode_lower;
    OK(rocsparse_spmat_set_attribute(it.ours, rocsparse_spmat_fill_mode, &lower, sizeof lower));
    cusparse::bind("cusparseSpMatSetAttribute", it.theirs, 0, &lower, sizeof lower)();
    return it;
}

template <class... A> Call analysed_peer(const std::string& name, A... arguments) {
    void* plan = cusparse::create((name + "_createDescr").c_str());
    size_t bytes = 0;
    if (!cusparse::bind((name + "_bufferSize").c_str(), arguments..., plan, &bytes)()) return [] { return false; };
    const auto buffer = std::make_shared<Memory>(bytes);
    CHECK(cusparse::bind((name + "_analysis").c_str(), arguments..., plan, buffer->address())());
    return [buffer, call = cusparse::bind((name + "_solve").c_str(), arguments..., plan)] { return call(); };
}

} // namespace

TEST(solves) {
    Race race;
    const Operands<double> operands;
    double *input = operands.input, *output = operands.output;
    for (const bench::Matrix& matrix : matrices()) {
        const DeviceMatrix<double> a(matrix);
        if (bench::wanted("Triangular solve", matrix.name)) {
            const auto l = lower_triangle(a);
            const auto x = dense_vector(a.n, input), y = dense_vector(a.n, output);
            const auto ours = staged<rocsparse_spsv_stage>([&](auto... rest) {
                return rocsparse_spsv(race.handle, none, &one, l.ours, x.ours, y.ours, f64, rocsparse_spsv_alg_default,
                                      rest...);
            });
            race.run("Triangular solve", matrix.name, output, a.n, ours,
                     {analysed_peer("cusparseSpSV", race.peer, 0, &one, l.theirs, x.theirs, y.theirs,
                                    cusparse::type<double>, 0)});
        }
        if (const int64_t width = 16; bench::wanted("Solve of 16 columns", matrix.name)) {
            const auto l = lower_triangle(a);
            const auto x = dense_matrix(a.n, width, input, false), y = dense_matrix(a.n, width, output, false);
            const auto ours = staged<rocsparse_spsm_stage>([&](auto... rest) {
                return rocsparse_spsm(race.handle, none, none, &one, l.ours, x.ours, y.ours, f64,
                                      rocsparse_spsm_alg_default, rest...);
            });
            race.run("Solve of 16 columns", matrix.name, output, a.n * width, ours,
                     {analysed_peer("cusparseSpSM", race.peer, 0, 0, &one, l.theirs, x.theirs, y.theirs,
                                    cusparse::type<double>, 0)});
        }
    }
    race.finish();
}
