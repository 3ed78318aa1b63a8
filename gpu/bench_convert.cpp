// Sorts and conversions on a GPU, against cuSPARSE where it has the call.
#include "matrices.hpp"

#include <numeric>

using namespace test;

namespace {

using Matrix = DeviceMatrix<double>;

void sorts(Race& race, const std::string& row, const Matrix& a, double* output) {
    const int n = int(a.n), nnz = int(a.nnz);
    std::vector<int> order(nnz), rows = a.rows.get(), columns = a.columns.get();
    std::iota(order.begin(), order.end(), 0);
    for (int i = 1; i < nnz; i++) {
        const auto other = between(0, i);
        std::swap(rows[i], rows[other]), std::swap(columns[i], columns[other]);
    }
    const Array<int> identity(order), shuffled_rows(rows), shuffled_columns(columns);
    const Array<int> own_rows(rows), own_columns(columns), perm(order), offsets(n + 1);
    // Both libraries sort in place, so both times include these copies.
    const auto restore = [&] {
        race.copy(own_rows, shuffled_rows), race.copy(own_columns, shuffled_columns), race.copy(perm, identity);
    };
    size_t bytes = 0, their_bytes = 0;
    OK(rocsparse_coosort_buffer_size(race.handle, n, n, nnz, own_rows, own_columns, &bytes));
    cusparse::bind("cusparseXcoosort_bufferSizeExt", race.peer, n, n, nnz, own_rows.data(), own_columns.data(),
                   &their_bytes)();
    const Memory ours(bytes), theirs(their_bytes);
    const Call gather = cusparse::bind("cusparseGather", race.peer, dense_vector(nnz, a.values.data()).theirs,
                                       sparse_vector(nnz, nnz, perm, output).theirs);
    const Call sort = cusparse::bind("cusparseXcoosortByRow", race.peer, n, n, nnz, own_rows.data(), own_columns.data(),
                                     perm.data(), theirs.address());
    const Call compress =
        cusparse::bind("cusparseXcoo2csr", race.peer, own_rows.data(), nnz, n, offsets.data(), cusparse::zero_based);
    race.run("Triplets to sorted CSR", row, output, nnz,
             [&] {
                 restore();
                 OK(rocsparse_coosort_by_row(race.handle, n, n, nnz, own_rows, own_columns, perm, ours.address()));
                 OK(rocsparse_dgthr(race.handle, nnz, a.values, output, perm, zero_based));
                 OK(rocsparse_coo2csr(race.handle, own_rows, nnz, n, offsets, zero_based));
             },
             {[&] { return restore(), sort() && gather() && compress(); }});

    const Properties general;
    their_bytes = 0;
    cusparse::bind("cusparseXcsrsort_bufferSizeExt", race.peer, n, n, nnz, a.offsets.data(), own_columns.data(),
                   &their_bytes)();
    const Memory for_rows(their_bytes);
    const Call sort_rows = cusparse::bind("cusparseXcsrsort", race.peer, n, n, nnz, general.theirs, a.offsets.data(),
                                          own_columns.data(), perm.data(), for_rows.address());
    race.run(
        "csrsort", row, static_cast<int*>(own_columns), nnz,
        [&] {
            restore();
            OK(rocsparse_csrsort(race.handle, n, n, nnz, general.ours, a.offsets, own_columns, perm, ours.address()));
        },
        {[&] { return restore(), sort_rows(); }});

    const auto transpose = [&](const char* name, auto last) {
        const int numeric = 1, algorithm = 1;
        return cusparse::bind(name, race.peer, n, n, nnz, a.values.data(), a.offsets.data(), a.columns.data(), output,
                              offsets.data(), own_rows.data(), cusparse::type<double>, numeric, cusparse::zero_based,
                              algorithm, last);
    };
    transpose("cusparseCsr2cscEx2_bufferSize", &their_bytes)();
    const Memory for_transpose(their_bytes);
    race.run("csr2csc", row, output, nnz,
             [&] {
                 OK(rocsparse_dcsr2csc(race.handle, n, n, nnz, a.values, a.offsets, a.columns, output, own_rows,
                                       offsets, rocsparse_action_numeric, zero_based, ours.address()));
             },
             {transpose("cusparseCsr2cscEx2", for_transpose.address())});
}

// Both passes of each conversion. The output has `room` values.
void formats(Race& race, const std::string& row, const Matrix& a, double* output, size_t room) {
    const int n = int(a.n), nnz = int(a.nnz), dim = 2;
    const Properties general;
    const auto by_rows = rocsparse_direction_row;
    const Array<int> offsets(n + 1), columns(nnz), lengths(n);
    int count = 0;
    const auto count_blocks = [&] {
        OK(rocsparse_csr2bsr_nnz(race.handle, by_rows, n, n, general.ours, a.offsets, a.columns, dim, general.ours,
                                 offsets, &count));
    };
    if (count_blocks(); size_t(count) * dim * dim <= room) {
        const Call first = cusparse::bind("cusparseXcsr2bsrNnz", race.peer, 0, n, n, general.theirs, a.offsets.data(),
                                          a.columns.data(), dim, general.theirs, offsets.data(), &count);
        const Call second =
            cusparse::bind("cusparseDcsr2bsr", race.peer, 0, n, n, general.theirs, a.values.data(), a.offsets.data(),
                           a.columns.data(), dim, general.theirs, output, offsets.data(), columns.data());
        race.run("csr2bsr", row, output, size_t(count) * dim * dim,
                 [&] {
                     count_blocks();
                     OK(rocsparse_dcsr2bsr(race.handle, by_rows, n, n, general.ours, a.values, a.offsets, a.columns,
                                           dim, general.ours, output, offsets, columns));
                 },
                 {[&] { return first() && second(); }});
    }
    OK(rocsparse_csr2ell_width(race.handle, n, general.ours, a.offsets, general.ours, &count));
    if (const size_t slots = size_t(count) * n; slots <= room) {
        const Memory indices(slots * sizeof(int));
        race.run("csr2ell", row, output, slots,
                 [&] {
                     OK(rocsparse_dcsr2ell(race.handle, n, general.ours, a.values, a.offsets, a.columns, general.ours,
                                           count, output, static_cast<int*>(indices.address())));
                 },
                 {});
    }
    race.run("csr2csr_compress", row, output, nnz,
             [&] {
                 OK(rocsparse_dnnz_compress(race.handle, n, general.ours, a.values, a.offsets, lengths, &count, 0.5));
                 OK(rocsparse_dcsr2csr_compress(race.handle, n, n, general.ours, a.values, a.offsets, a.columns, nnz,
                                                lengths, output, offsets, columns, 0.5));
             },
             {});
    const Memory buffer(4096);
    rocsparse_data_status found;
    race.run("check_matrix_csr", row, output, 1,
             [&] {
                 OK(rocsparse_dcheck_matrix_csr(race.handle, n, n, nnz, a.values, a.offsets, a.columns, zero_based,
                                                rocsparse_matrix_type_general, rocsparse_fill_mode_lower,
                                                rocsparse_storage_mode_sorted, &found, buffer.address()));
             },
             {});
    if (size_t(n) * n > room) return;
    const auto dense = dense_matrix(a.n, a.n, output, false);
    race.run(
        "csr2dense", row, output, size_t(n) * n,
        [&] { OK(rocsparse_dcsr2dense(race.handle, n, n, general.ours, a.values, a.offsets, a.columns, output, n)); },
        {staged_peer("cusparseSparseToDense", race.peer, a.csr().theirs, dense.theirs, 0)});
    const Array<double> values(nnz);
    race.run(
        "dense2csr", row, values.data(), nnz,
        [&] {
            OK(rocsparse_dnnz(race.handle, by_rows, n, n, general.ours, output, n, lengths, &count));
            OK(rocsparse_ddense2csr(race.handle, n, n, general.ours, output, n, lengths, values, offsets, columns));
        },
        {});
}

} // namespace

TEST(conversions) {
    Race race;
    const Operands<double> operands;
    for (const bench::Matrix& matrix : matrices()) {
        const Matrix a(matrix);
        if (bench::wanted("Sorts", matrix.name)) sorts(race, matrix.name, a, operands.output);
        if (bench::wanted("Formats", matrix.name)) formats(race, matrix.name, a, operands.output, operands.size);
    }
    race.finish();
}
