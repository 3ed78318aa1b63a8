// The products and the conversions of offsets on a GPU, against the fastest of cuSPARSE's algorithms for each row.
#include "matrices.hpp"

using namespace test;

namespace {

constexpr auto none = rocsparse_operation_none, transpose = rocsparse_operation_transpose;

template <class T> struct Products {
    static constexpr T one = 1, zero = 0;
    Race& race;
    const Operands<T>& operands;
    const bench::Matrix& host;
    const DeviceMatrix<T> a{host};
    const std::string name = host.name + ", " + type_name<T>;
    T *const input = operands.input, *const output = operands.output;

    // Each of the peer's algorithms keeps its analysis in a descriptor of its own.
    template <class F> std::vector<Call> spmv_peers(F describe, bool transposed, std::vector<int> algorithms) const {
        const auto x = dense_vector(a.n, input), y = dense_vector(a.n, output);
        std::vector<Call> peers;
        for (int algorithm : algorithms)
            peers.push_back(staged_peer("cusparseSpMV", race.peer, int(transposed), &one, describe().theirs, x.theirs,
                                        &zero, y.theirs, cusparse::type<T>, algorithm));
        return peers;
    }

    void spmv(const char* group, rocsparse_spmat_descr matrix, rocsparse_operation operation,
              const std::vector<Call>& peers) const {
        const auto x = dense_vector(a.n, input), y = dense_vector(a.n, output);
        const auto ours = staged<rocsparse_spmv_stage>([&](auto... rest) {
            return rocsparse_spmv(race.handle, operation, &one, matrix, x.ours, &zero, y.ours, data_type<T>,
                                  rocsparse_spmv_alg_default, rest...);
        });
        race.run(group, name, output, a.n, ours, peers);
    }

    void csr_vector(const char* group, rocsparse_operation operation) const {
        if (!bench::wanted(group, name)) return;
        spmv(group, a.csr().ours, operation, spmv_peers([&] { return a.csr(); }, operation != none, {2, 3}));
    }

    void coo_vector() const {
        if (!bench::wanted("COO SpMV", name)) return;
        spmv("COO SpMV", a.coo().ours, none, spmv_peers([&] { return a.coo(); }, false, {1, 4}));
    }

    // The peer's sliced ELL, with one slice, is the same format.
    void ell_vector() const {
        int64_t width = 0;
        for (int row = 0; row < a.n; row++) width = std::max<int64_t>(width, host.offsets[row + 1] - host.offsets[row]);
        const int64_t slots = width * a.n;
        if (slots > 2 * a.nnz || !bench::wanted("ELL SpMV", name)) return;
        std::vector<int> padded(slots, -1);
        for (int row = 0; row < a.n; row++)
            for (int i = host.offsets[row]; i < host.offsets[row + 1]; i++)
                padded[(i - host.offsets[row]) * a.n + row] = host.columns[i];
        const Array<int> columns(padded), slices{0, int(slots)};
        std::vector<T> filled(slots);
        std::transform(padded.begin(), padded.end(), filled.begin(), [](int column) { return T((column + 1) % 5); });
        const Array<T> values(filled);
        Described<rocsparse_spmat_descr> ell;
        OK(rocsparse_create_ell_descr(&ell.ours, a.n, a.n, columns, values, width, narrow_index, zero_based,
                                      data_type<T>));
        ell.theirs = cusparse::create("cusparseCreateSlicedEll", a.n, a.n, a.nnz, slots, a.n, slices.data(),
                                      columns.data(), values.data(), cusparse::index_32, cusparse::index_32,
                                      cusparse::zero_based, cusparse::type<T>);
        spmv("ELL SpMV", ell.ours, none, spmv_peers([&] { return ell; }, false, {5}));
    }

    void spmm(const char* group, int64_t width, bool by_rows, rocsparse_operation operation = none) const {
        const std::string row = name + ", " + std::to_string(width) + " wide";
        if (size_t(a.n * width) > operands.size || !bench::wanted(group, row)) return;
        const auto b = dense_matrix(a.n, width, input, by_rows), c = dense_matrix(a.n, width, output, by_rows);
        const auto matrix = a.csr().ours;
        const auto ours = staged<rocsparse_spmm_stage>([&](auto... rest) {
            return rocsparse_spmm(race.handle, operation, none, &one, matrix, b.ours, &zero, c.ours, data_type<T>,
                                  rocsparse_spmm_alg_default, rest...);
        });
        std::vector<Call> peers;
        for (int algorithm : {4, 6, 12})
            if (operation == none || algorithm != 12)
                peers.push_back(staged_peer("cusparseSpMM", race.peer, int(operation != none), 0, &one, a.csr().theirs,
                                            b.theirs, &zero, c.theirs, cusparse::type<T>, algorithm));
        race.run(group, row, output, a.n * width, ours, peers);
    }

    void sddmm(int64_t depth) const {
        const std::string row = name + ", " + std::to_string(depth) + " deep";
        if (size_t(a.n * depth) > operands.size || !bench::wanted("SDDMM", row)) return;
        const auto left = dense_matrix(a.n, depth, input, true), right = dense_matrix(depth, a.n, input, false);
        const auto c = a.csr(output);
        const Memory buffer(16);
        const auto ours = [&] {
            OK(rocsparse_sddmm(race.handle, none, none, &one, left.ours, right.ours, &zero, c.ours, data_type<T>,
                               rocsparse_sddmm_alg_default, buffer.address()));
        };
        race.run("SDDMM", row, output, a.nnz, ours,
                 {staged_peer("cusparseSDDMM", race.peer, 0, 0, &one, left.theirs, right.theirs, &zero, c.theirs,
                              cusparse::type<T>, 0)});
    }

    // The matrix gives the pattern of the blocks.
    void blocks(int side, int width) const {
        const char* group = width == 1 ? "BSR SpMV" : "BSR SpMM";
        const std::string row = name + ", blocks of " + std::to_string(side);
        const int n = int(a.n), nnz = int(a.nnz), ld = n * side;
        if (size_t(std::max(a.nnz * side, a.n * width) * side) > operands.size || !bench::wanted(group, row)) return;
        rocsparse_mat_descr descr;
        OK(rocsparse_create_mat_descr(&descr));
        void* theirs = cusparse::create("cusparseCreateMatDescr");
        const auto by_rows = rocsparse_direction_row;
        const int *offsets = a.offsets, *columns = a.columns;
        const auto ours = [&] {
            OK(width == 1 ? TYPED(T, bsrmv)(race.handle, by_rows, none, n, n, nnz, &one, descr, input, offsets, columns,
                                            side, nullptr, input, &zero, output)
                          : TYPED(T, bsrmm)(race.handle, by_rows, none, none, n, width, n, nnz, &one, descr, input,
                                            offsets, columns, side, input, ld, &zero, output, ld));
        };
        const std::string prefix = by_type<T>("cusparseS", "cusparseD", "", "");
        const Call peer = width == 1
                              ? cusparse::bind((prefix + "bsrmv").c_str(), race.peer, 0, 0, n, n, nnz, &one, theirs,
                                               input, offsets, columns, side, input, &zero, output)
                              : cusparse::bind((prefix + "bsrmm").c_str(), race.peer, 0, 0, 0, n, width, n, nnz, &one,
                                               theirs, input, offsets, columns, side, input, ld, &zero, output, ld);
        race.run(group, row, output, size_t(ld) * width, ours, {peer});
    }

    void offsets() const {
        int *out = reinterpret_cast<int*>(output), n = int(a.n), nnz = int(a.nnz);
        if (bench::wanted("coo2csr", host.name))
            race.run("coo2csr", host.name, out, n + 1,
                     [&] { OK(rocsparse_coo2csr(race.handle, a.rows, nnz, n, out, zero_based)); },
                     {cusparse::bind("cusparseXcoo2csr", race.peer, a.rows.data(), nnz, n, out, 0)});
        if (bench::wanted("csr2coo", host.name))
            race.run("csr2coo", host.name, out, nnz,
                     [&] { OK(rocsparse_csr2coo(race.handle, a.offsets, nnz, n, out, zero_based)); },
                     {cusparse::bind("cusparseXcsr2coo", race.peer, a.offsets.data(), nnz, n, out, 0)});
    }
};

} // namespace

TEST(products) {
    Race race;
    const Operands<float> singles;
    const Operands<double> doubles;
    for (const bench::Matrix& matrix : matrices()) {
        const Products<float> s{race, singles, matrix};
        const Products<double> d{race, doubles, matrix};
        s.csr_vector("CSR SpMV", none), d.csr_vector("CSR SpMV", none), d.csr_vector("Transposed SpMV", transpose);
        d.coo_vector(), d.ell_vector();
        d.spmm("SpMM by rows", 4, true), s.spmm("SpMM by rows", 32, true), s.spmm("SpMM by rows", 128, true);
        d.spmm("SpMM by columns", 4, false), s.spmm("SpMM by columns", 32, false);
        s.spmm("Transposed SpMM", 32, true, transpose);
        s.sddmm(16), s.sddmm(128);
        d.blocks(3, 1), s.blocks(4, 1), s.blocks(16, 1), d.blocks(3, 16), s.blocks(16, 16);
        s.offsets();
    }
    race.finish();
}
