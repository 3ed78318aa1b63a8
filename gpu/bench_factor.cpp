// The factorisations and the block solve on a GPU, after their analyses, against cuSPARSE.
#include "matrices.hpp"

using namespace test;

namespace {

constexpr auto reuse = rocsparse_analysis_policy_reuse;
constexpr auto automatic = rocsparse_solve_policy_auto;
constexpr int uses_levels = 1;

// cuSPARSE's `routine`, analysed. `matrix` is its arguments from after the handle to before the info.
template <class... A> Call analysed_peer(void* handle, const std::string& routine, void* info, A... matrix) {
    int bytes = 0;
    const std::string name = "cusparseD" + routine;
    if (!cusparse::bind((name + "_bufferSize").c_str(), handle, matrix..., info, &bytes)()) return [] { return false; };
    const auto buffer = std::make_shared<Memory>(bytes);
    CHECK(cusparse::bind((name + "_analysis").c_str(), handle, matrix..., info, uses_levels, buffer->address())());
    return [buffer, call = cusparse::bind(name.c_str(), handle, matrix..., info, uses_levels, buffer->address())] {
        return call();
    };
}

// Dense blocks in the pattern of `a`. The diagonal still dominates.
std::vector<double> blocks_of(const bench::Matrix& a, int dim) {
    std::vector<double> values;
    for (int row = 0; row < a.rows; row++)
        for (int at = a.offsets[row]; at < a.offsets[row + 1]; at++)
            for (int k = 0; k < dim * dim; k++) values.push_back(a.values[at].real() * (k % (dim + 1) ? 0.01 : 1));
    return values;
}

} // namespace

TEST(factorisations) {
    Race race;
    const Properties general;
    for (const bench::Matrix& matrix : matrices()) {
        if (!bench::wanted("Factorisations", matrix.name)) continue;
        const DeviceMatrix<double> a(matrix);
        const int n = int(a.n), nnz = int(a.nnz), dim = 3;
        int *offsets = a.offsets, *columns = a.columns;
        rocsparse_mat_info info;
        size_t bytes = 0;
        OK(rocsparse_create_mat_info(&info));
        OK(rocsparse_dcsrilu0_buffer_size(race.handle, n, nnz, general.ours, a.values, offsets, columns, info, &bytes));
        const Memory buffer(bytes);
        // Both libraries factorise in place, so both times include a copy of the values.
        const auto time = [&](const char* group, const Array<double>& given, const Array<double>& factors, auto analyse,
                              auto factorise, const Call& peer, auto... shape) {
            OK(analyse(race.handle, shape..., info, reuse, automatic, buffer.address()));
            race.run(group, matrix.name, factors.data(), factors.size(),
                     [&] {
                         race.copy(factors, given),
                             OK(factorise(race.handle, shape..., info, automatic, buffer.address()));
                     },
                     {[&] { return race.copy(factors, given), peer(); }});
        };
        const Array<double> factors(a.values.get());
        const auto peer = [&](const char* routine, const char* create) {
            return analysed_peer(race.peer, routine, cusparse::create(create), n, nnz, general.theirs, factors.data(),
                                 offsets, columns);
        };
        time("ILU0", a.values, factors, rocsparse_dcsrilu0_analysis, rocsparse_dcsrilu0,
             peer("csrilu02", "cusparseCreateCsrilu02Info"), n, nnz, general.ours, factors.data(), offsets, columns);
        time("IC0", a.values, factors, rocsparse_dcsric0_analysis, rocsparse_dcsric0,
             peer("csric02", "cusparseCreateCsric02Info"), n, nnz, general.ours, factors.data(), offsets, columns);
        if (nnz <= 6'000'000) {
            const auto by_rows = rocsparse_direction_row;
            const Array<double> given(blocks_of(matrix, dim)), blocks(given.size()), x(varied<double>(n * dim)),
                y(n * dim);
            const auto block_peer = [&](const char* routine, const char* create) {
                return analysed_peer(race.peer, routine, cusparse::create(create), 0, n, nnz, general.theirs,
                                     blocks.data(), offsets, columns, dim);
            };
            time("Block ILU0", given, blocks, rocsparse_dbsrilu0_analysis, rocsparse_dbsrilu0,
                 block_peer("bsrilu02", "cusparseCreateBsrilu02Info"), by_rows, n, nnz, general.ours, blocks.data(),
                 offsets, columns, dim);
            time("Block IC0", given, blocks, rocsparse_dbsric0_analysis, rocsparse_dbsric0,
                 block_peer("bsric02", "cusparseCreateBsric02Info"), by_rows, n, nnz, general.ours, blocks.data(),
                 offsets, columns, dim);
            const auto none = rocsparse_operation_none;
            const double one = 1;
            OK(rocsparse_dbsrsv_analysis(race.handle, by_rows, none, n, nnz, general.ours, given, offsets, columns, dim,
                                         info, reuse, automatic, buffer.address()));
            race.run("Block solve", matrix.name, y.data(), y.size(),
                     [&] {
                         OK(rocsparse_dbsrsv_solve(race.handle, by_rows, none, n, nnz, &one, general.ours, given,
                                                   offsets, columns, dim, info, x, y, automatic, buffer.address()));
                     },
                     {});
            OK(rocsparse_dcsritsv_analysis(race.handle, none, n, nnz, general.ours, a.values, offsets, columns, info,
                                           reuse, automatic, buffer.address()));
            race.run("Ten Jacobi sweeps", matrix.name, y.data(), n,
                     [&] {
                         int sweeps = 10;
                         OK(rocsparse_dcsritsv_solve(race.handle, &sweeps, nullptr, nullptr, none, n, nnz, &one,
                                                     general.ours, a.values, offsets, columns, info, x, y, automatic,
                                                     buffer.address()));
                     },
                     {});
        }
        OK(rocsparse_destroy_mat_info(info));
    }
    race.finish();
}
