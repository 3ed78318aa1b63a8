// The BSR products beside MKL's, and the other products of their family beside MKL's nearest routine or a plain OpenMP
// loop, per stored value. Each result is checked against its peer's.
#include "support/operands.hpp"

using namespace bench;

namespace {

// A pattern, given about how many entries it is to have.
struct Mesh {
    std::string name;
    std::function<Matrix(double)> pattern;
    double values;
};

Mesh cube(const char* name, int points, double values) {
    return {name, [=](double blocks) { return stencil(points, int(std::round(std::cbrt(blocks / points)))); }, values};
}

// Rows of 1 to 12 blocks, within 200 of the diagonal.
Mesh ragged(const Size& size) {
    const auto pattern = [](double blocks) {
        const int n = int(blocks / 6) + 2;
        Draws draws(n);
        return from_graph(n, size_t(blocks), [&](int row, auto add) {
            const int first = std::max(row - 200, 0), end = std::min(row + 200, n);
            for (int left = draws.below(12); left > 0; left--) add(first + draws.below(end - first));
        });
    };
    return {size.name + " ragged", pattern, double(size.entries)};
}

// A mesh with `side` unknowns at each point, and about `values_wanted` stored values.
template <class T> struct Bsr {
    int side, mb, nnzb, rows;
    rocsparse_direction dir;
    Array<int> offsets, columns;
    Array<T> values;
    MklMatrix mkl;

    Bsr(const Mesh& mesh, double values_wanted, int side, rocsparse_direction dir) : side(side), dir(dir) {
        const Matrix pattern = mesh.pattern(values_wanted / side / side);
        mb = pattern.rows, nnzb = int(pattern.columns.size()), rows = mb * side;
        offsets.assign(pattern.offsets.begin(), pattern.offsets.end()),
            columns.assign(pattern.columns.begin(), pattern.columns.end());
        values = operand<T>(size_t(nnzb) * side * side);
        // MKL pairs blocks by columns with indices from one.
        const int base = dir == rocsparse_direction_column;
        for (int& offset : offsets) offset += base;
        for (int& column : columns) column += base;
        ok(rocsparse_set_mat_index_base(descr, rocsparse_index_base(base)));
        ok(MKL(T, create_bsr)(mkl.out(), sparse_index_base_t(base), layout(!base), mb, mb, side, offsets.data(),
                              offsets.data() + 1, columns.data(), values.data()));
    }
    ~Bsr() { rocsparse_set_mat_index_base(descr, zero_based); }
};

std::string row_name(const Mesh& mesh, int side, bool by_rows) {
    return mesh.name + ", blocks of " + std::to_string(side) + (by_rows ? " by rows" : " by columns");
}

// `mkl_sparse_optimize` does not make MKL's BSR products faster.
template <class T> void bsrmv(const Mesh& mesh, int side, bool by_rows, const std::string& set = "") {
    const std::string group = std::string("BSR SpMV, ") + type_name<T> + set, row = row_name(mesh, side, by_rows);
    if (!wanted(group, row)) return;
    Bsr<T> a(mesh, mesh.values, side, rocsparse_direction(!by_rows));
    Array<T> x = operand<T>(a.rows), y(a.rows);
    const T one = 1, zero = 0;
    const auto theirs = [&] { ok(MKL(T, mv)(plain, one, a.mkl, general, x.data(), zero, y.data())); };
    const auto us = [&] {
        ok(OURS(T, bsrmv)(handle, a.dir, none, a.mb, a.mb, a.nnzb, ours(&one), descr, ours(a.values.data()),
                          a.offsets.data(), a.columns.data(), side, nullptr, ours(x.data()), ours(&zero),
                          ours(y.data())));
    };
    check_and_compare(group, row, a.values.size(), y, {{"anysparse", us}, {"MKL", theirs}});
}

// MKL needs the blocks and the dense matrices in the same order. It has BSR where we have blocked ELL.
template <class T>
void bsrmm(const Mesh& mesh, int side, bool by_rows, int width, const std::string& set = "", bool as_ell = false) {
    const std::string work = as_ell ? "Blocked ELL SpMM" : by_rows ? "BSR SpMM, row-major" : "BSR SpMM, column-major";
    const std::string group = work + ", " + type_name<T> + set;
    const std::string row = row_name(mesh, side, by_rows) + ", " + std::to_string(width) + " columns";
    if (!wanted(group, row)) return;
    Bsr<T> a(mesh, mesh.values / 4, side, rocsparse_direction(!by_rows));
    Dense<T> b(a.rows, width, by_rows), c(a.rows, width, by_rows);
    const auto base = rocsparse_index_base(!by_rows);
    const size_t area = side * side;
    Array<int> columns;
    Array<T> values;
    for (int i = 0; as_ell && i < a.mb; i++)
        for (size_t at = a.offsets[i] - base, to = i; at < size_t(a.offsets[i + 1] - base); at++, to += a.mb) {
            if (to >= columns.size()) columns.resize(columns.size() + a.mb, -1), values.resize(columns.size() * area);
            columns[to] = a.columns[at], std::copy_n(&a.values[at * area], area, &values[to * area]);
        }
    rocsparse_spmat_descr mat;
    ok(as_ell ? rocsparse_create_bell_descr(&mat, a.rows, a.rows, a.dir, side, columns.size() / a.mb * side,
                                            columns.data(), values.data(), narrow_index, base, data_type<T>)
              : rocsparse_create_bsr_descr(&mat, a.mb, a.mb, a.nnzb, a.dir, side, a.offsets.data(), a.columns.data(),
                                           a.values.data(), narrow_index, narrow_index, base, data_type<T>));
    const auto theirs = [&] {
        ok(MKL(T, mm)(plain, T(1), a.mkl, general, layout(by_rows), b.values.data(), width, b.ld, T(0), c.values.data(),
                      c.ld));
    };
    check_and_compare(group, row, a.values.size(), c.values, {{"anysparse", staged(mat, none, b, c)}, {"MKL", theirs}});
}

void bsrxmv(const Mesh& mesh, int side) {
    if (!wanted("bsrxmv, every other row", row_name(mesh, side, true))) return;
    Bsr<double> a(mesh, mesh.values, side, rocsparse_direction_row);
    Array<double> x = operand<double>(a.rows), y(a.rows);
    Array<int> mask(a.mb / 2);
    for (size_t i = 0; i < mask.size(); i++) mask[i] = int(2 * i);
    const double one = 1, zero = 0;
    const auto us = [&] {
        ok(rocsparse_dbsrxmv(handle, a.dir, none, mask.size(), a.mb, a.mb, a.nnzb, &one, descr, a.values.data(),
                             mask.data(), a.offsets.data(), a.offsets.data() + 1, a.columns.data(), side, x.data(),
                             &zero, y.data()));
    };
    const auto loop = [&] {
#pragma omp parallel for
        for (int row : mask)
            for (int i = 0; i < side; i++) {
                double sum = 0;
                for (size_t at = a.offsets[row]; at < size_t(a.offsets[row + 1]); at++)
                    for (int j = 0; j < side; j++)
                        sum += a.values[(at * side + i) * side + j] * x[a.columns[at] * side + j];
                y[row * side + i] = sum;
            }
    };
    check_and_compare("bsrxmv, every other row", row_name(mesh, side, true), a.values.size() / 2, y,
                      {{"anysparse", us}, {"OpenMP loop", loop}});
}

// ELL holds each row's first entries, up to the mean number. The hybrid matrix has the rest too.
void ell_and_hybrid(Input& input) {
    if (!wanted("ellmv", input.name) && !wanted("hybmv", input.name) && !wanted("Transposed ellmv", input.name)) return;
    const Csr<double> a(input.matrix());
    const size_t m = a.rows, width = (a.nnz + m - 1) / m;
    Array<int> columns(m * width, -1), rest_rows, rest_columns;
    Array<double> values(m * width), rest_values, x = operand<double>(a.cols), y(m);
    for (size_t row = 0; row < m; row++)
        for (size_t slot = 0, at = a.offsets[row]; at < size_t(a.offsets[row + 1]); slot++, at++) {
            if (slot < width) columns[slot * m + row] = a.columns[at], values[slot * m + row] = a.values[at];
            else rest_rows.push_back(row), rest_columns.push_back(a.columns[at]), rest_values.push_back(a.values[at]);
        }
    const auto loop = [&] {
#pragma omp parallel for if (a.nnz > 5000)
        for (size_t row = 0; row < m; row++) {
            double sum = 0;
            for (size_t at = row; at < m * width && columns[at] >= 0; at += m) sum += values[at] * x[columns[at]];
            y[row] = sum;
        }
    };
    const auto both_loops = [&] {
        loop();
        for (size_t i = 0; i < rest_rows.size(); i++) y[rest_rows[i]] += rest_values[i] * x[rest_columns[i]];
    };
    Array<double> copies(omp_get_max_threads() * m);
    const auto transposed_loop = [&] {
#pragma omp parallel if (a.nnz > 5000)
        {
            double* own = omp_get_thread_num() ? &copies[omp_get_thread_num() * m] : y.data();
            std::fill_n(own, m, 0);
#pragma omp for
            for (size_t row = 0; row < m; row++)
                for (size_t at = row; at < m * width && columns[at] >= 0; at += m)
                    own[columns[at]] += values[at] * x[row];
            for (int thread = 1; thread < omp_get_num_threads(); thread++) {
#pragma omp for simd nowait
                for (size_t i = 0; i < m; i++) y[i] += copies[thread * m + i];
            }
        }
    };
    const double one = 1, zero = 0;
    rocsparse_hyb_mat hyb;
    ok(rocsparse_create_hyb_mat(&hyb));
    ok(rocsparse_dcsr2hyb(handle, a.rows, a.cols, descr, a.values.data(), a.offsets.data(), a.columns.data(), hyb, 0,
                          rocsparse_hyb_partition_auto));
    const auto ellmv = [&](rocsparse_operation operation) {
        return [&, operation] {
            ok(rocsparse_dellmv(handle, operation, a.rows, a.cols, &one, descr, values.data(), columns.data(), width,
                                x.data(), &zero, y.data()));
        };
    };
    const auto hybmv = [&] { ok(rocsparse_dhybmv(handle, none, &one, descr, hyb, x.data(), &zero, y.data())); };
    const auto time = [&](const char* group, size_t items, auto us, auto peer) {
        if (wanted(group, input.name))
            check_and_compare(group, input.name, items, y, {{"anysparse", us}, {"OpenMP loop", peer}});
    };
    time("ellmv", m * width, ellmv(none), loop), time("hybmv", a.nnz, hybmv, both_loops);
    time("Transposed ellmv", m * width, ellmv(transpose), transposed_loop);
    rocsparse_destroy_hyb_mat(hyb);
}

// MKL computes the transpose, as an SpMM in row order.
void gemmi(Input& input, int m) {
    const std::string row = input.name + ", " + std::to_string(m) + " dense rows";
    if (!wanted("gemmi", row)) return;
    Csr<double> b(input.matrix());
    const MklMatrix mkl(b);
    Array<double> a = operand<double>(size_t(m) * b.cols), c(size_t(m) * b.rows);
    const double one = 1, zero = 0;
    const auto us = [&] {
        ok(rocsparse_dgemmi(handle, none, transpose, m, b.rows, b.cols, b.nnz, &one, a.data(), m, descr,
                            b.values.data(), b.offsets.data(), b.columns.data(), &zero, c.data(), m));
    };
    const auto theirs = [&] {
        ok(mkl_sparse_d_mm(plain, one, mkl, general, SPARSE_LAYOUT_ROW_MAJOR, a.data(), m, m, zero, c.data(), m));
    };
    check_and_compare("gemmi", row, b.nnz, c, {{"anysparse", us}, {"MKL", theirs}});
}

void gemvi(int m, int n) {
    const std::string row = std::to_string(m) + " by " + std::to_string(n);
    if (!wanted("gemvi", row)) return;
    const int nnz = n / 3;
    Array<double> a = operand<double>(size_t(m) * n), x = operand<double>(nnz), y(m);
    std::vector<int> indices = random_permutation(n);
    std::sort(indices.begin(), indices.begin() + nnz);
    const double one = 1, zero = 0;
    const auto us = [&] {
        ok(rocsparse_dgemvi(handle, none, m, n, &one, a.data(), m, nnz, x.data(), indices.data(), &zero, y.data(),
                            zero_based, nullptr));
    };
    const auto loop = [&] {
#pragma omp parallel if (m * nnz > 20000)
        {
            const int thread = omp_get_thread_num(), threads = omp_get_num_threads();
            const int first = m * thread / threads, end = m * (thread + 1) / threads;
            std::fill(&y[0] + first, &y[0] + end, 0);
            for (int k = 0; k < nnz; k++) {
                const double weight = x[k], *column = &a[size_t(indices[k]) * m];
#pragma omp simd
                for (int i = first; i < end; i++) y[i] += weight * column[i];
            }
        }
    };
    check_and_compare("gemvi", row, double(m) * nnz, y, {{"anysparse", us}, {"OpenMP loop", loop}});
}

// With `contiguous`, the rows of A and the columns of B are. Otherwise both are stored by columns.
void sddmm(Input& input, int depth, bool contiguous) {
    const std::string row = input.name + ", depth " + std::to_string(depth) + (contiguous ? "" : ", A by columns");
    if (!wanted("sddmm", row)) return;
    Csr<float> c(input.matrix());
    const Dense<float> dense_a(c.rows, depth, contiguous), dense_b(depth, c.cols, false);
    const Array<float>&a = dense_a.values, &b = dense_b.values;
    rocsparse_spmat_descr mat_c;
    constexpr auto type = data_type<float>;
    ok(rocsparse_create_csr_descr(&mat_c, c.rows, c.cols, c.nnz, c.offsets.data(), c.columns.data(), c.values.data(),
                                  narrow_index, narrow_index, zero_based, type));
    const float one = 1, zero = 0;
    const auto us = [&] {
        ok(rocsparse_sddmm(handle, none, none, &one, dense_a.matrix, dense_b.matrix, &zero, mat_c, type,
                           rocsparse_sddmm_alg_default, nullptr));
    };
    const auto loop = [&] {
#pragma omp parallel if (c.nnz > 1000)
        {
            std::vector<float> copy(depth);
#pragma omp for schedule(dynamic, 256)
            for (int i = 0; i < c.rows; i++) {
                for (int k = 0; k < depth && !contiguous; k++) copy[k] = a[size_t(k) * c.rows + i];
                const float* left = contiguous ? &a[size_t(i) * depth] : copy.data();
                for (int at = c.offsets[i]; at < c.offsets[i + 1]; at++) {
                    const float* right = &b[size_t(c.columns[at]) * depth];
                    float sum = 0;
#pragma omp simd reduction(+ : sum)
                    for (int k = 0; k < depth; k++) sum += left[k] * right[k];
                    c.values[at] = sum;
                }
            }
        }
    };
    check_and_compare("sddmm", row, c.nnz, c.values, {{"anysparse", us}, {"OpenMP loop", loop}});
    rocsparse_destroy_spmat_descr(mat_c);
}

} // namespace

int main() {
    ok(rocsparse_create_handle(&handle));
    ok(rocsparse_create_mat_descr(&descr));
    // In the cores' own caches, in the last level, and beyond it.
    const Mesh meshes[] = {cube("small 7-point", 7, 1e5), cube("middling 27-point", 27, 1.5e6),
                           cube("large 27-point", 27, 2e7)};
    for (const Mesh& mesh : meshes) {
        for (int side = 2; side <= 8; side++) {
            const bool odd = side % 2;
            bsrmv<double>(mesh, side, odd), bsrmv<float>(mesh, side, !odd);
            if (mesh.values < 1e6) bsrmv<double>(mesh, side, !odd), bsrmv<float>(mesh, side, odd);
            for (bool by_rows : {true, false})
                odd ? bsrmm<double>(mesh, side, by_rows, 32) : bsrmm<double>(mesh, side, by_rows, 8);
            bsrmm<float>(mesh, side, odd, 32);
        }
        bsrmv<c64>(mesh, 4, true), bsrxmv(mesh, 3);
    }
    for (Input input :
         {Input("7-point 20", [] { return stencil(7, 20); }), Input("27-point 50", [] { return stencil(27, 50); }),
          Input("R-MAT 16", [] { return rmat(16); }), Input("permuted mesh", [] { return permuted_mesh(500); })}) {
        ell_and_hybrid(input);
        gemmi(input, 8), gemmi(input, 64);
        sddmm(input, 16, true), sddmm(input, 128, true), sddmm(input, 64, false);
    }
    Draws draws(102);
    for (const Size& size : drawn_sizes(103)) {
        const Mesh mesh = ragged(size);
        const std::string set = ", drawn";
        for (int side : {2, 3, draws.between(4, 9), draws.between(9, 20)}) {
            const bool by_rows = draws.below(2);
            bsrmv<double>(mesh, side, by_rows, set), bsrmv<float>(mesh, side, !by_rows, set);
            bsrmv<c32>(mesh, side, by_rows, set);
            bsrmm<double>(mesh, side, true, draws.between(2, 40), set),
                bsrmm<float>(mesh, side, false, draws.between(2, 40), set);
            bsrmm<float>(mesh, side, by_rows, draws.between(2, 40), set, true);
        }
        for (int shape = 0; shape < 3; shape++) {
            const int m = draws.between(4, size.entries / 4);
            gemvi(m, 3 * (size.entries / m));
        }
    }
    for (Input input : drawn_inputs()) {
        ell_and_hybrid(input), gemmi(input, draws.between(2, 24));
        const int depth = draws.between(4, 40);
        sddmm(input, depth, draws.below(2));
    }
    gemvi(300, 300), gemvi(2000, 1000), gemvi(4096, 8192), gemvi(40, 100000);
}
