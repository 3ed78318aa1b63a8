// A * A and A + A on a GPU, from the count to the values, against cuSPARSE.
#include "matrices.hpp"

using namespace test;

namespace {

constexpr auto none = rocsparse_operation_none;
constexpr double one = 1, zero = 0;
// Beyond so many products of two entries, cuSPARSE's buffers outgrow a GPU.
constexpr double most_products = 3e8;

double products_in_square(const bench::Matrix& a) {
    double sum = 0;
    for (int column : a.columns) sum += a.offsets[column + 1] - a.offsets[column];
    return sum;
}

// Its buffers are sized and allocated once, outside the timing.
Call peer_product(void* handle, void* a, void* c) {
    const auto stage = [=](const char* name, void* plan, auto... last) {
        return cusparse::bind(name, handle, 0, 0, &one, a, a, &zero, c, cusparse::type<double>, 0, plan, last...)();
    };
    const char* const names[] = {"cusparseSpGEMM_workEstimation", "cusparseSpGEMM_compute"};
    size_t sizes[2] = {};
    std::shared_ptr<Memory> buffers[2];
    return [=]() mutable {
        void* plan = cusparse::create("cusparseSpGEMM_createDescr");
        bool works = plan;
        for (int i = 0; i < 2 && works; i++) {
            size_t bytes = 0;
            works = stage(names[i], plan, &bytes, nullptr);
            if (works && (!buffers[i] || bytes > sizes[i])) buffers[i] = std::make_shared<Memory>(sizes[i] = bytes);
            works = works && stage(names[i], plan, &bytes, buffers[i]->address());
        }
        works = works && stage("cusparseSpGEMM_copy", plan);
        return cusparse::bind("cusparseSpGEMM_destroyDescr", plan)() && works;
    };
}

} // namespace

TEST(products_and_sums) {
    Race race;
    const Properties general;
    const auto descr = general.ours;
    for (const bench::Matrix& matrix : matrices()) {
        if (!bench::wanted("SpGEMM", matrix.name) || products_in_square(matrix) > most_products) continue;
        const DeviceMatrix<double> a(matrix);
        const int n = int(a.n), nnz = int(a.nnz);
        rocsparse_mat_info info;
        size_t bytes = 0;
        OK(rocsparse_create_mat_info(&info));
        OK(rocsparse_dcsrgemm_buffer_size(race.handle, none, none, n, n, n, &one, descr, nnz, a.offsets, a.columns,
                                          descr, nnz, a.offsets, a.columns, nullptr, descr, 0, nullptr, nullptr, info,
                                          &bytes));
        const Memory buffer(bytes);
        const Array<int> offsets(n + 1);
        int count = 0;
        const auto count_entries = [&] {
            OK(rocsparse_csrgemm_nnz(race.handle, none, none, n, n, n, descr, nnz, a.offsets, a.columns, descr, nnz,
                                     a.offsets, a.columns, descr, 0, nullptr, nullptr, descr, offsets, &count, info,
                                     buffer.address()));
        };
        count_entries();
        const Array<int> columns(count);
        const Array<double> values(count);
        void* c = cusparse::create("cusparseCreateCsr", a.n, a.n, int64_t(count), offsets.data(), columns.data(),
                                   values.data(), cusparse::index_32, cusparse::index_32, cusparse::zero_based,
                                   cusparse::type<double>);
        race.run("SpGEMM", matrix.name, values.data(), count,
                 [&] {
                     count_entries();
                     OK(rocsparse_dcsrgemm(race.handle, none, none, n, n, n, &one, descr, nnz, a.values, a.offsets,
                                           a.columns, descr, nnz, a.values, a.offsets, a.columns, nullptr, descr, 0,
                                           nullptr, nullptr, nullptr, descr, values, offsets, columns, info,
                                           buffer.address()));
                 },
                 {peer_product(race.peer, a.csr().theirs, c)});
        race.run("Sum", matrix.name, values.data(), nnz,
                 [&] {
                     OK(rocsparse_csrgeam_nnz(race.handle, n, n, descr, nnz, a.offsets, a.columns, descr, nnz,
                                              a.offsets, a.columns, descr, offsets, &count));
                     OK(rocsparse_dcsrgeam(race.handle, n, n, &one, descr, nnz, a.values, a.offsets, a.columns, &one,
                                           descr, nnz, a.values, a.offsets, a.columns, descr, values, offsets,
                                           columns));
                 },
                 {});
        OK(rocsparse_destroy_mat_info(info));
    }
    race.finish();
}
