// Block, ELL and hybrid conversions and pruning in f64, in nanoseconds per entry. The peer is MKL where it has the
// routine, and else a plain loop, with OpenMP if that is faster. Both stages of a conversion are timed, and the results
// must agree.
#include "support/drawn.hpp"
#include "support/mkl.hpp"

#include <memory>
#include <numeric>
#include <random>

using namespace bench;

namespace {

using A = Csr<double>;
constexpr rocsparse_direction by_row = rocsparse_direction_row;
constexpr rocsparse_index_base zero = rocsparse_index_base_zero;
rocsparse_handle handle;
rocsparse_mat_descr descr;
rocsparse_mat_info info;
// Whether the loops use threads, which cost a small input more than they give.
bool threaded;

template <bool uneven = false, class Body> void each(int count, Body body) {
    if (!threaded) {
        for (int i = 0; i < count; i++) body(i);
    } else if (uneven) {
#pragma omp parallel for schedule(guided, 256) firstprivate(body)
        for (int i = 0; i < count; i++) body(i);
    } else {
#pragma omp parallel for firstprivate(body)
        for (int i = 0; i < count; i++) body(i);
    }
}

// Uninitialised memory. MKL allocates its results while it is timed, so beside it we do too, from its allocator.
template <class T> auto fresh(size_t count) {
    return std::unique_ptr<T[], void (*)(void*)>(static_cast<T*>(mkl_malloc(count * sizeof(T), 64)), mkl_free);
}

// Room for a result of up to `len` entries or blocks.
A blank(int rows, int cols, size_t len, int area = 1) {
    A result{Matrix{}};
    result.rows = rows, result.cols = cols, result.nnz = int(len);
    result.offsets.resize(rows + 1), result.columns.resize(len), result.values.resize(len * area);
    return result;
}

bool same(const A& a, const A& b) { return a.offsets == b.offsets && a.columns == b.columns && a.values == b.values; }

// Times ours beside a loop, each filling its own copy of `result`.
template <class Ours, class Loop>
void beside_loop(const std::string& group, const std::string& name, double items, A result, Ours ours, Loop loop) {
    if (!wanted(group, name)) return;
    A theirs = result;
    const Contender peer("Loop", [&] { loop(theirs); });
    const auto best = [&](bool with_threads) {
        threaded = with_threads;
        double time = INFINITY;
        for (int trial = 0; trial < 50; trial++) time = std::min(time, peer.time(1));
        return time;
    };
    threaded = items > 5e4 || best(true) < best(false);
    compare(group, name, items, {{"anysparse", [&] { ours(result); }}, peer});
    require(same(result, theirs), group + ": " + name);
}

// Compresses rows in two passes. `entries(row, keep)` calls `keep(column, value)` on each entry that stays.
template <class Entries> void compress(A& c, Entries entries) {
    each<true>(c.rows, [&](int row) {
        int count = 0;
        entries(row, [&](int, double) { count++; });
        c.offsets[row + 1] = count;
    });
    std::partial_sum(c.offsets.begin(), c.offsets.end(), c.offsets.begin());
    each<true>(c.rows, [&](int row) {
        int at = c.offsets[row];
        entries(row, [&](int column, double value) { c.columns[at] = column, c.values[at++] = value; });
    });
}

template <class Test> void filter(const A& a, A& c, Test test) {
    compress(c, [&](int row, auto keep) {
        for (int k = a.offsets[row]; k < a.offsets[row + 1]; k++)
            if (test(row, k)) keep(a.columns[k], a.values[k]);
    });
}

int count_blocks(const A& a, int dim, int* offsets) {
    int nnzb;
    ok(rocsparse_csr2bsr_nnz(handle, by_row, a.rows, a.cols, descr, a.offsets.data(), a.columns.data(), dim, descr,
                             offsets, &nnzb));
    return nnzb;
}

void fill_blocks(const A& a, int dim, int* offsets, int* columns, double* values) {
    ok(rocsparse_dcsr2bsr(handle, by_row, a.rows, a.cols, descr, a.values.data(), a.offsets.data(), a.columns.data(),
                          dim, descr, values, offsets, columns));
}

// Whether MKL's matrix gives the product that the input came with.
bool multiplies_right(sparse_matrix_t matrix, int len, const Matrix& input) {
    std::vector<double> x(len), y(len);
    for (int j = 0; j < input.cols; j++) x[j] = 1 + j % 7;
    ok(mkl_sparse_d_mv(SPARSE_OPERATION_NON_TRANSPOSE, 1, matrix, {SPARSE_MATRIX_TYPE_GENERAL, {}, {}}, x.data(), 0,
                       y.data()));
    double error = 0, size = 0;
    for (int i = 0; i < input.rows; i++)
        error += std::abs(y[i] - input.product[i].real()), size += std::abs(input.product[i].real());
    return error <= 1e-9 * size;
}

void blocks(const Matrix& input, A a, int dim) {
    const std::string name = input.name + ", blocks of " + std::to_string(dim);
    const auto wants = [&](const char* group) { return wanted(group, name); };
    if (!wants("csr2bsr") && !wants("bsr2csr") && !wants("gebsr2gebsc") && !wants("gebsr2gebsr")) return;
    // MKL takes only whole blocks, and these are whole for the smaller and the larger ones below.
    const int mb = (a.rows + 2 * dim - 1) / (2 * dim) * 2, nb = (a.cols + 2 * dim - 1) / (2 * dim) * 2,
              area = dim * dim;
    a.rows = mb * dim, a.cols = nb * dim, a.offsets.resize(a.rows + 1, a.nnz);
    Array<int> offsets(mb + 1);
    const int nnzb = count_blocks(a, dim, offsets.data()), len = std::max(a.rows, a.cols);
    // Nobody stores so scattered a matrix in blocks.
    if (double(nnzb) * area > 5.0 * a.nnz) return;
    A b = blank(mb, nb, nnzb, area);
    b.offsets = offsets;
    fill_blocks(a, dim, b.offsets.data(), b.columns.data(), b.values.data());
    MklMatrix csr(a), bsr, result;
    const auto wrap = [&](MklMatrix& matrix, int scale, int* starts, int* columns, double* values) {
        ok(mkl_sparse_d_create_bsr(matrix.out(), SPARSE_INDEX_BASE_ZERO, SPARSE_LAYOUT_ROW_MAJOR, mb * dim / scale,
                                   nb * dim / scale, scale, starts, starts + 1, columns, values));
    };
    wrap(bsr, dim, b.offsets.data(), b.columns.data(), b.values.data());
    // `ours(check)` makes blocks of `scale`, and MKL converts `from` to the same.
    const auto beside_mkl = [&](const char* group, double items, int scale, auto ours, sparse_matrix_t from) {
        if (!wants(group)) return;
        const auto theirs = [&] {
            ok(scale == 1 ? mkl_sparse_convert_csr(from, SPARSE_OPERATION_NON_TRANSPOSE, result.out())
                          : mkl_sparse_convert_bsr(from, scale, SPARSE_LAYOUT_ROW_MAJOR, SPARSE_OPERATION_NON_TRANSPOSE,
                                                   result.out()));
        };
        compare(group, name, items, {{"anysparse", [&] { ours([](int*, int*, double*) {}); }}, {"MKL", theirs}});
        require(multiplies_right(result, len, input), name);
        ours([&](int* starts, int* columns, double* values) {
            wrap(result, scale, starts, columns, values);
            require(multiplies_right(result, len, input), name);
            result.reset();
        });
    };
    beside_mkl(
        "csr2bsr", a.nnz, dim,
        [&](auto check) {
            const auto starts = fresh<int>(mb + 1);
            const size_t count = count_blocks(a, dim, starts.get());
            const auto columns = fresh<int>(count);
            const auto values = fresh<double>(count * area);
            fill_blocks(a, dim, starts.get(), columns.get(), values.get());
            check(starts.get(), columns.get(), values.get());
        },
        csr);
    beside_mkl(
        "bsr2csr", b.values.size(), 1,
        [&](auto check) {
            const auto starts = fresh<int>(a.rows + 1), columns = fresh<int>(b.values.size());
            const auto values = fresh<double>(b.values.size());
            ok(rocsparse_dbsr2csr(handle, by_row, mb, nb, descr, b.values.data(), b.offsets.data(), b.columns.data(),
                                  dim, descr, values.get(), starts.get(), columns.get()));
            check(starts.get(), columns.get(), values.get());
        },
        bsr);
    beside_mkl(
        "gebsr2gebsr", b.values.size(), 2 * dim,
        [&](auto check) {
            const auto starts = fresh<int>(mb / 2 + 1);
            int count;
            ok(rocsparse_gebsr2gebsr_nnz(handle, by_row, mb, nb, nnzb, descr, b.offsets.data(), b.columns.data(), dim,
                                         dim, descr, starts.get(), 2 * dim, 2 * dim, &count, nullptr));
            const auto columns = fresh<int>(count);
            const auto values = fresh<double>(size_t(count) * 4 * area);
            ok(rocsparse_dgebsr2gebsr(handle, by_row, mb, nb, nnzb, descr, b.values.data(), b.offsets.data(),
                                      b.columns.data(), dim, dim, descr, values.get(), starts.get(), columns.get(),
                                      2 * dim, 2 * dim, nullptr));
            check(starts.get(), columns.get(), values.get());
        },
        bsr);

    size_t size;
    ok(rocsparse_dgebsr2gebsc_buffer_size(handle, mb, nb, nnzb, b.values.data(), b.offsets.data(), b.columns.data(),
                                          dim, dim, &size));
    Array<char> buffer(size);
    Array<int> next(nb + 1), origins(nnzb);
    beside_loop(
        "gebsr2gebsc", name, b.values.size(), blank(nb, mb, nnzb, area),
        [&](A& c) {
            ok(rocsparse_dgebsr2gebsc(handle, mb, nb, nnzb, b.values.data(), b.offsets.data(), b.columns.data(), dim,
                                      dim, c.values.data(), c.columns.data(), c.offsets.data(),
                                      rocsparse_action_numeric, zero, buffer.data()));
        },
        [&](A& c) {
            std::fill(next.begin(), next.end(), 0);
            for (int column : b.columns) next[column + 1]++;
            std::partial_sum(next.begin(), next.end(), next.begin());
            c.offsets = next;
            for (int row = 0; row < mb; row++)
                for (int k = b.offsets[row]; k < b.offsets[row + 1]; k++) {
                    const int at = next[b.columns[k]]++;
                    c.columns[at] = row, origins[at] = k;
                }
            each(nnzb, [&](size_t k) { std::copy_n(&b.values[size_t(origins[k]) * area], area, &c.values[k * area]); });
        });
}

int longest_row(const A& a) {
    int width = 0;
    for (int row = 0; row < a.rows; row++) width = std::max(width, a.offsets[row + 1] - a.offsets[row]);
    return width;
}

void write_slots(const A& a, size_t width, int* columns, double* values) {
    each(a.rows, [&](int row) {
        for (size_t slot = 0, k = a.offsets[row], end = a.offsets[row + 1]; slot < width; slot++, k++) {
            columns[slot * a.rows + row] = k < end ? a.columns[k] : -1;
            values[slot * a.rows + row] = k < end ? a.values[k] : 0;
        }
    });
}

template <class Keep> void read_slots(const A& ell, int row, Keep keep) {
    for (size_t at = row; at < ell.columns.size() && ell.columns[at] >= 0; at += ell.rows)
        keep(ell.columns[at], ell.values[at]);
}

void ell(const std::string& name, const A& a) {
    const int m = a.rows, width = longest_row(a);
    if (double(width) * m > 5.0 * a.nnz || !(wanted("csr2ell", name) || wanted("ell2csr", name))) return;
    A slots = blank(m, a.cols, size_t(m) * width);
    beside_loop(
        "csr2ell", name, a.nnz, slots,
        [&](A& c) {
            int found;
            ok(rocsparse_csr2ell_width(handle, m, descr, a.offsets.data(), descr, &found));
            ok(rocsparse_dcsr2ell(handle, m, descr, a.values.data(), a.offsets.data(), a.columns.data(), descr, found,
                                  c.values.data(), c.columns.data()));
        },
        [&](A& c) { write_slots(a, longest_row(a), c.columns.data(), c.values.data()); });
    write_slots(a, width, slots.columns.data(), slots.values.data());
    beside_loop(
        "ell2csr", name, a.nnz, blank(m, a.cols, a.nnz),
        [&](A& c) {
            ok(rocsparse_ell2csr_nnz(handle, m, a.cols, descr, width, slots.columns.data(), descr, c.offsets.data(),
                                     &c.nnz));
            ok(rocsparse_dell2csr(handle, m, a.cols, descr, width, slots.values.data(), slots.columns.data(), descr,
                                  c.values.data(), c.offsets.data(), c.columns.data()));
        },
        [&](A& c) { compress(c, [&](int row, auto keep) { read_slots(slots, row, keep); }); });
}

// There and back. The loop reuses its arrays and knows where each row's tail starts, and we allocate and search.
void hyb(const std::string& name, const A& a) {
    const std::string group = "csr2hyb and hyb2csr";
    if (!wanted(group, name)) return;
    const int m = a.rows, width = (a.nnz - 1) / m + 1;
    A slots = blank(m, a.cols, size_t(m) * width), tail = blank(m, a.cols, a.nnz);
    rocsparse_hyb_mat matrix;
    ok(rocsparse_create_hyb_mat(&matrix));
    int buffer;
    beside_loop(
        group, name, a.nnz, blank(m, a.cols, a.nnz),
        [&](A& c) {
            ok(rocsparse_dcsr2hyb(handle, m, a.cols, descr, a.values.data(), a.offsets.data(), a.columns.data(), matrix,
                                  0, rocsparse_hyb_partition_auto));
            ok(rocsparse_dhyb2csr(handle, descr, matrix, c.values.data(), c.offsets.data(), c.columns.data(), &buffer));
        },
        [&](A& c) {
            write_slots(a, width, slots.columns.data(), slots.values.data());
            compress(tail, [&](int row, auto keep) {
                for (int k = a.offsets[row] + width; k < a.offsets[row + 1]; k++) keep(a.columns[k], a.values[k]);
            });
            compress(c, [&](int row, auto keep) {
                read_slots(slots, row, keep);
                for (int k = tail.offsets[row]; k < tail.offsets[row + 1]; k++) keep(tail.columns[k], tail.values[k]);
            });
        });
    ok(rocsparse_destroy_hyb_mat(matrix));
}

// Magnitudes spread evenly over (0, 1).
void randomize(Array<double>& values) {
    std::mt19937_64 random(1);
    for (double& value : values) value = std::uniform_real_distribution<double>(-1, 1)(random);
}

double median_magnitude(const Array<double>& values, Array<double>& room) {
    each(int(values.size()), [&](int k) { room[k] = std::abs(values[k]); });
    const auto middle = room.begin() + (values.size() - 1) / 2;
    std::nth_element(room.begin(), middle, room.begin() + values.size());
    return *middle;
}

// Room for exactly what a filter keeps.
template <class Test> A room_for(const A& a, Test test) {
    A c = blank(a.rows, a.cols, a.nnz);
    filter(a, c, test);
    return blank(a.rows, a.cols, c.offsets.back());
}

void prune(const std::string& name, A a) {
    if (!wanted("prune half", name) && !wanted("prune by percentage", name)) return;
    const int m = a.rows, n = a.cols;
    randomize(a.values);
    Array<double> buffer(a.nnz + 1);
    const double threshold = median_magnitude(a.values, buffer);
    const auto above = [&](double limit) { return [&a, limit](int, int k) { return std::abs(a.values[k]) > limit; }; };
    const A room = room_for(a, above(threshold));
    beside_loop(
        "prune half", name, a.nnz, room,
        [&](A& c) {
            ok(rocsparse_dprune_csr2csr_nnz(handle, m, n, a.nnz, descr, a.values.data(), a.offsets.data(),
                                            a.columns.data(), &threshold, descr, c.offsets.data(), &c.nnz, nullptr));
            ok(rocsparse_dprune_csr2csr(handle, m, n, a.nnz, descr, a.values.data(), a.offsets.data(), a.columns.data(),
                                        &threshold, descr, c.values.data(), c.offsets.data(), c.columns.data(),
                                        nullptr));
        },
        [&](A& c) { filter(a, c, above(threshold)); });
    beside_loop(
        "prune by percentage", name, a.nnz, room,
        [&](A& c) {
            ok(rocsparse_dprune_csr2csr_nnz_by_percentage(handle, m, n, a.nnz, descr, a.values.data(), a.offsets.data(),
                                                          a.columns.data(), 50, descr, c.offsets.data(), &c.nnz, info,
                                                          buffer.data()));
            ok(rocsparse_dprune_csr2csr_by_percentage(handle, m, n, a.nnz, descr, a.values.data(), a.offsets.data(),
                                                      a.columns.data(), 50, descr, c.values.data(), c.offsets.data(),
                                                      c.columns.data(), info, buffer.data()));
        },
        [&](A& c) { filter(a, c, above(median_magnitude(a.values, buffer))); });
}

// Conversions from and to a dense matrix that is stored by columns. Magnitudes above `threshold` stay.
void dense(const std::string& size, int m, int n, int percent_kept) {
    const std::string name = size + ", " + std::to_string(percent_kept) + "% kept";
    const char* groups[] = {"prune_dense2csr", "dense2csr", "dense2csc", "csr2dense", "csc2dense"};
    if (std::none_of(groups, std::end(groups), [&](auto group) { return wanted(group, name); })) return;
    Array<double> a(size_t(m) * n);
    randomize(a);
    double threshold = 1 - percent_kept / 100.0;
    const auto along = [&](bool rows) {
        return [&a, m, n, rows, threshold](A& c) {
            compress(c, [&](int line, auto keep) {
                const double* start = &a[rows ? line : size_t(line) * m];
                for (size_t i = 0, len = rows ? n : m, step = rows ? m : 1; i < len; i++)
                    if (std::abs(start[i * step]) > threshold) keep(int(i), start[i * step]);
            });
        };
    };
    const size_t nnz = std::count_if(a.begin(), a.end(), [&](double value) { return std::abs(value) > threshold; });
    beside_loop(
        groups[0], name, a.size(), blank(m, n, nnz),
        [&](A& c) {
            ok(rocsparse_dprune_dense2csr_nnz(handle, m, n, a.data(), m, &threshold, descr, c.offsets.data(), &c.nnz,
                                              nullptr));
            ok(rocsparse_dprune_dense2csr(handle, m, n, a.data(), m, &threshold, descr, c.values.data(),
                                          c.offsets.data(), c.columns.data(), nullptr));
        },
        along(true));
    for (double& value : a) value = std::abs(value) > threshold ? value : 0;
    Array<int> counts(std::max(m, n));
    for (const bool rows : {true, false}) {
        A sparse = rows ? blank(m, n, nnz) : blank(n, m, nnz);
        beside_loop(
            groups[2 - rows], name, a.size(), sparse,
            [&](A& c) {
                ok(rocsparse_dnnz(handle, rocsparse_direction(!rows), m, n, descr, a.data(), m, counts.data(), &c.nnz));
                ok((rows ? rocsparse_ddense2csr : rocsparse_ddense2csc)(handle, m, n, descr, a.data(), m, counts.data(),
                                                                        c.values.data(), c.offsets.data(),
                                                                        c.columns.data()));
            },
            along(rows));
        along(rows)(sparse);
        beside_loop(
            groups[4 - rows], name, a.size(), blank(0, 0, 1, m * n),
            [&](A& c) {
                ok((rows ? rocsparse_dcsr2dense : rocsparse_dcsc2dense)(handle, m, n, descr, sparse.values.data(),
                                                                        sparse.offsets.data(), sparse.columns.data(),
                                                                        c.values.data(), m));
            },
            [&](A& c) {
                each(n, [&](size_t column) { std::fill_n(&c.values[column * m], m, 0); });
                const size_t down = rows ? 1 : m, across = rows ? m : 1;
                each(sparse.rows, [&](int line) {
                    for (int k = sparse.offsets[line]; k < sparse.offsets[line + 1]; k++)
                        c.values[line * down + sparse.columns[k] * across] = sparse.values[k];
                });
            });
    }
}

void row_indices(const std::string& name, const A& a) {
    if (!wanted("csr2coo and coo2csr", name)) return;
    beside_loop(
        "csr2coo and coo2csr", name, a.nnz, blank(a.rows, 0, a.nnz, 0),
        [&](A& c) {
            ok(rocsparse_csr2coo(handle, a.offsets.data(), a.nnz, a.rows, c.columns.data(), zero));
            ok(rocsparse_coo2csr(handle, c.columns.data(), a.nnz, a.rows, c.offsets.data(), zero));
        },
        [&](A& c) {
            each(a.rows,
                 [&](int row) { std::fill(&c.columns[0] + a.offsets[row], &c.columns[0] + a.offsets[row + 1], row); });
            each(a.nnz + 1, [&](int k) {
                for (int row = k ? c.columns[k - 1] : -1, last = k < a.nnz ? c.columns[k] : a.rows; row < last;)
                    c.offsets[++row] = k;
            });
        });
}

struct Generic {
    rocsparse_spmat_descr matrix;
    explicit Generic(A& a, decltype(rocsparse_create_csr_descr)* create = rocsparse_create_csr_descr) {
        ok(create(&matrix, a.rows, a.cols, a.nnz, a.offsets.data(), a.columns.data(), a.values.data(),
                  rocsparse_indextype_i32, rocsparse_indextype_i32, zero, data_type<double>));
    }
    ~Generic() { rocsparse_destroy_spmat_descr(matrix); }
};

void extract(const std::string& name, A& a) {
    if (!wanted("extract", name)) return;
    const auto lower = [&](int row, int k) { return a.columns[k] <= row; };
    beside_loop(
        "extract", name, a.nnz, room_for(a, lower),
        [&](A& c) {
            const Generic from(a), to(c);
            rocsparse_extract_descr extraction;
            ok(rocsparse_create_extract_descr(&extraction, from.matrix, to.matrix, rocsparse_extract_alg_default));
            for (auto stage : {rocsparse_extract_stage_analysis, rocsparse_extract_stage_compute})
                ok(rocsparse_extract(handle, extraction, from.matrix, to.matrix, stage, 0, nullptr));
            ok(rocsparse_destroy_extract_descr(extraction));
        },
        [&](A& c) { filter(a, c, lower); });
}

void generic_transpose(const Matrix& input, A& a) {
    const std::string group = "sparse_to_sparse, CSR to CSC";
    if (!wanted(group, input.name)) return;
    A c = blank(a.rows, a.cols, a.nnz);
    c.offsets.resize(a.cols + 1);
    const Generic from(a), to(c, rocsparse_create_csc_descr);
    rocsparse_sparse_to_sparse_descr conversion;
    ok(rocsparse_create_sparse_to_sparse_descr(&conversion, from.matrix, to.matrix,
                                               rocsparse_sparse_to_sparse_alg_default));
    const auto ours = [&] {
        for (auto stage : {rocsparse_sparse_to_sparse_stage_analysis, rocsparse_sparse_to_sparse_stage_compute})
            ok(rocsparse_sparse_to_sparse(handle, conversion, from.matrix, to.matrix, stage, 0, nullptr));
    };
    MklMatrix csr(a), result;
    compare(group, input.name, a.nnz,
            {{"anysparse", ours},
             {"MKL", [&] { ok(mkl_sparse_convert_csr(csr, SPARSE_OPERATION_TRANSPOSE, result.out())); }}});
    ok(mkl_sparse_d_create_csc(result.out(), SPARSE_INDEX_BASE_ZERO, a.rows, a.cols, c.offsets.data(),
                               c.offsets.data() + 1, c.columns.data(), c.values.data()));
    require(multiplies_right(result, std::max(a.rows, a.cols), input), input.name);
    ok(rocsparse_destroy_sparse_to_sparse_descr(conversion));
}

} // namespace

int main() {
    ok(rocsparse_create_handle(&handle));
    ok(rocsparse_create_mat_descr(&descr));
    ok(rocsparse_create_mat_info(&info));
    std::vector<Input> all = inputs();
    for (const Input& input : drawn_inputs()) all.push_back(input);
    const char* groups[] = {"csr2bsr",
                            "bsr2csr",
                            "gebsr2gebsc",
                            "gebsr2gebsr",
                            "csr2ell",
                            "ell2csr",
                            "csr2hyb and hyb2csr",
                            "prune half",
                            "prune by percentage",
                            "extract",
                            "sparse_to_sparse, CSR to CSC",
                            "csr2coo and coo2csr"};
    for (Input source : all) {
        if (std::none_of(groups, std::end(groups), [&](auto group) { return wanted(group, source.name); })) continue;
        const Matrix& input = source.matrix();
        A a(input);
        for (int dim : {2, 4}) blocks(input, a, dim);
        ell(input.name, a);
        hyb(input.name, a);
        prune(input.name, a);
        extract(input.name, a);
        generic_transpose(input, a);
        row_indices(input.name, a);
    }
    for (const Size& size : drawn_sizes(100)) {
        const int m = int(std::sqrt(size.entries) * (0.5 + Draws(size.entries).unit()));
        for (int percent_kept : {2, 50}) dense(size.name, m, size.entries / m, percent_kept);
    }
}
