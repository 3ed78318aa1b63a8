// sparse_to_sparse and extract, over every format and index width.
#include "formats.hpp"

#include <memory>

using namespace test;

namespace {

using Bytes = std::vector<char>;
using Longs = std::vector<int64_t>;

constexpr rocsparse_format coo = rocsparse_format_coo, aos = rocsparse_format_coo_aos, csr = rocsparse_format_csr,
                           csc = rocsparse_format_csc, ell = rocsparse_format_ell, bsr = rocsparse_format_bsr;
constexpr rocsparse_indextype i32 = rocsparse_indextype_i32, i64 = rocsparse_indextype_i64;
constexpr rocsparse_datatype f32 = rocsparse_datatype_f32_r;

template <class T, class U, class Convert> Bytes bytes_of(const std::vector<U>& values, Convert convert) {
    Bytes result(values.size() * sizeof(T));
    for (size_t i = 0; i < values.size(); i++) {
        const T value = convert(values[i]);
        std::memcpy(&result[i * sizeof(T)], &value, sizeof(T));
    }
    return result;
}

Bytes bytes_of(const Longs& indices, rocsparse_indextype type) {
    const auto same = [](int64_t index) { return index; };
    return type == i32 ? bytes_of<int>(indices, same) : bytes_of<int64_t>(indices, same);
}

template <class T> Bytes values_as(const std::vector<c64>& values) {
    return bytes_of<T>(values, [](c64 value) { return narrow<T>(exact(value)); });
}

Bytes bytes_of(const std::vector<c64>& values, rocsparse_datatype type) {
    switch (type) {
    case rocsparse_datatype_i8_r: return values_as<int8_t>(values);
    case rocsparse_datatype_i32_r: return values_as<int32_t>(values);
    case rocsparse_datatype_f32_r: return values_as<float>(values);
    case rocsparse_datatype_f64_r: return values_as<double>(values);
    case rocsparse_datatype_f32_c: return values_as<c32>(values);
    default: return values_as<c64>(values);
    }
}

rocsparse_datatype any_type() {
    const rocsparse_datatype all[] = {rocsparse_datatype_f32_c, rocsparse_datatype_f64_c, f32,
                                      rocsparse_datatype_f64_r, rocsparse_datatype_i8_r,  rocsparse_datatype_i32_r};
    return all[between(0, 5)];
}

bool has_two_parts(rocsparse_datatype type) {
    return type == rocsparse_datatype_f32_c || type == rocsparse_datatype_f64_c;
}

// The places of `shape`'s nonzeros, with `dense`'s values, in one format and random index types.
struct Matrix : Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr> {
    const rocsparse_format format;
    const int dim = format == bsr ? int(between(1, 4)) : 1;
    const rocsparse_direction dir = any_direction();
    int64_t nnz, width = 0;
    // The offsets or row indices, the other indices, and the values.
    Bytes expected[3];
    std::unique_ptr<Array<char>> arrays[3];

    // Unless `filled`, it starts without entries, and its arrays hold rubbish.
    Matrix(rocsparse_format format, Dense dense, Dense shape, rocsparse_index_base base, rocsparse_datatype type,
           bool filled)
        : format(format) {
        const int64_t m = dense.rows, n = dense.cols;
        if (format == csc)
            dense = dense.apply(rocsparse_operation_transpose), shape = shape.apply(rocsparse_operation_transpose);
        Blocks<c64, int64_t> host(dense, shape, dim, dim, dir, base);
        const rocsparse_indextype minor = between(0, 1) ? i32 : i64;
        const rocsparse_indextype major =
            (format == csr || format == csc || format == bsr) && between(0, 1) ? i64 : minor;
        nnz = host.nnzb;
        if (format == coo || format == aos) host.offsets = Entries<c64, int64_t>(shape, base).rows;
        if (format == aos) {
            Longs pairs;
            for (int64_t k = 0; k < nnz; k++) pairs.insert(pairs.end(), {host.offsets[k], host.columns[k]});
            host.offsets = pairs, host.columns.clear();
        }
        if (format == ell) {
            const Ell<c64, int64_t> slots(shape, base);
            width = slots.width, nnz = m * width, host.offsets.clear(), host.columns = slots.columns;
            host.values.assign(nnz, c64());
            for (int64_t k = 0; k < nnz; k++)
                if (host.columns[k] >= 0) host.values[k] = narrow<c64>(dense(k % m, host.columns[k] - base));
        }
        expected[0] = bytes_of(host.offsets, major), expected[1] = bytes_of(host.columns, minor);
        expected[2] = bytes_of(host.values, type);
        for (int i = 0; i < 3; i++)
            arrays[i].reset(new Array<char>(filled ? expected[i] : Bytes(expected[i].size(), 77)));
        const int64_t count = filled ? nnz : 0;
        void *a = *arrays[0], *b = filled ? arrays[1]->data() : nullptr, *c = filled ? arrays[2]->data() : nullptr;
        OK(format == csr   ? rocsparse_create_csr_descr(out(), m, n, count, a, b, c, major, minor, base, type)
           : format == csc ? rocsparse_create_csc_descr(out(), m, n, count, a, b, c, major, minor, base, type)
           : format == coo ? rocsparse_create_coo_descr(out(), m, n, count, a, b, c, minor, base, type)
           : format == aos ? rocsparse_create_coo_aos_descr(out(), m, n, count, a, c, minor, base, type)
           : format == ell ? rocsparse_create_ell_descr(out(), m, n, b, c, filled ? width : 0, minor, base, type)
                           : rocsparse_create_bsr_descr(out(), host.mb, host.nb, count, dir, dim, a, b, c, major, minor,
                                                        base, type));
    }

    Matrix(rocsparse_format format, const Dense& dense, bool filled, rocsparse_datatype type = f32)
        : Matrix(format, dense, dense, rocsparse_index_base_zero, type, filled) {}

    // Gives an empty matrix its other arrays, once the analysis has found their size.
    void attach() {
        int64_t rows, cols, found;
        OK(rocsparse_spmat_get_size(*this, &rows, &cols, &found));
        CHECK(found == nnz);
        void *a = *arrays[0], *b = *arrays[1], *c = *arrays[2];
        OK(format == csr   ? rocsparse_csr_set_pointers(*this, a, b, c)
           : format == csc ? rocsparse_csc_set_pointers(*this, a, b, c)
           : format == coo ? (nnz ? rocsparse_coo_set_pointers(*this, a, b, c) : rocsparse_status_success)
           : format == aos ? (nnz ? rocsparse_coo_aos_set_pointers(*this, a, c) : rocsparse_status_success)
           : format == ell ? (nnz ? rocsparse_ell_set_pointers(*this, b, c) : rocsparse_status_success)
                           : rocsparse_bsr_set_pointers(*this, a, b, c));
    }

    bool is_right() const {
        return arrays[0]->holds(expected[0]) && arrays[1]->holds(expected[1]) && arrays[2]->holds(expected[2]);
    }

    template <class E> void set(rocsparse_spmat_attribute attribute, E value) {
        OK(rocsparse_spmat_set_attribute(*this, attribute, &value, sizeof value));
    }
};

struct Conversion : Owned<rocsparse_sparse_to_sparse_descr, rocsparse_destroy_sparse_to_sparse_descr> {
    Handle handle;
    Matrix &from, &to;

    Conversion(Matrix& from, Matrix& to) : from(from), to(to) {
        OK(rocsparse_create_sparse_to_sparse_descr(out(), from, to, rocsparse_sparse_to_sparse_alg_default));
        if (between(0, 1)) OK(rocsparse_sparse_to_sparse_permissive(*this));
    }

    rocsparse_status run(rocsparse_sparse_to_sparse_stage stage) {
        size_t size = 99;
        OK(rocsparse_sparse_to_sparse_buffer_size(handle, *this, from, to, stage, &size));
        return rocsparse_sparse_to_sparse(handle, *this, from, to, stage, size, Memory(size).address());
    }
    rocsparse_status analyse() { return run(rocsparse_sparse_to_sparse_stage_analysis); }
    rocsparse_status compute() { return run(rocsparse_sparse_to_sparse_stage_compute); }
};

Dense any_matrix_of(rocsparse_datatype type) { return has_two_parts(type) ? any_matrix<c64>() : any_matrix<double>(); }

Dense diagonal() {
    Dense result(3, 3);
    for (int i = 0; i < 3; i++) result(i, i) = i + 1;
    return result;
}

} // namespace

TEST(every_format_becomes_every_other) {
    for (int trial = 0; trial < 6 * 36; trial++) {
        const rocsparse_format all[] = {coo, aos, csr, csc, ell, bsr};
        const rocsparse_datatype type = any_type(), other = between(0, 2) ? type : any_type();
        const rocsparse_index_base base = any_base();
        const Dense dense = trial < 36 ? Dense(between(1, 9), between(1, 9)) : any_matrix_of(type);
        Matrix from(all[trial % 6], dense, dense, base, type, true);
        Dense shape = dense;
        if (from.format == bsr) shape = covered(dense, from.dim, from.dim);
        Matrix to(all[trial / 6 % 6], resized(dense, shape.rows, shape.cols), shape, base, other, false);
        Conversion conversion(from, to);
        if (has_two_parts(type) && !has_two_parts(other)) {
            CHECK_STATUS(not_implemented, conversion.analyse());
            continue;
        }
        OK(conversion.analyse());
        to.attach();
        OK(conversion.compute());
        CHECK(to.is_right());
    }
}

TEST(a_triangle_is_extracted) {
    for (int trial = 0; trial < 48; trial++) {
        Handle handle;
        const rocsparse_format format = trial % 2 ? csr : csc;
        const bool upper = trial / 2 % 2, unit = trial / 4 % 2;
        const rocsparse_datatype type = any_type();
        const Dense dense = any_matrix_of(type);
        Dense part = dense;
        for (int64_t i = 0; i < part.rows; i++)
            for (int64_t j = 0; j < part.cols; j++)
                if (i == j ? unit : (j > i) != upper) part(i, j) = 0;
        Matrix from(format, dense, dense, any_base(), type, true), to(format, part, part, any_base(), type, false);
        to.set(rocsparse_spmat_fill_mode, upper ? rocsparse_fill_mode_upper : rocsparse_fill_mode_lower);
        to.set(rocsparse_spmat_diag_type, unit ? rocsparse_diag_type_unit : rocsparse_diag_type_non_unit);
        Owned<rocsparse_extract_descr, rocsparse_destroy_extract_descr> descr;
        OK(rocsparse_create_extract_descr(descr.out(), from, to, rocsparse_extract_alg_default));
        int64_t nnz = -1;
        CHECK_STATUS(invalid_value, rocsparse_extract_nnz(handle, descr, &nnz));
        size_t size = 99;
        OK(rocsparse_extract_buffer_size(handle, descr, from, to, rocsparse_extract_stage_analysis, &size));
        OK(rocsparse_extract(handle, descr, from, to, rocsparse_extract_stage_analysis, size, Memory(size).address()));
        OK(rocsparse_extract_nnz(handle, descr, &nnz));
        to.attach();
        OK(rocsparse_extract(handle, descr, from, to, rocsparse_extract_stage_compute, 0, nullptr));
        CHECK(to.is_right());
    }
}

// rocSPARSE's analysis of these pairs reads no column, so a program may fill them in afterwards.
TEST(only_the_compute_stage_needs_the_indices) {
    for (auto [source, target] :
         {std::pair{coo, csr}, {coo, coo}, {csr, csr}, {csr, coo}, {csr, csc}, {csr, ell}, {csc, csr}, {bsr, csr}}) {
        Matrix from(source, diagonal(), true), to(target, covered(diagonal(), from.dim, from.dim), false);
        from.arrays[1]->set(Bytes(from.arrays[1]->size(), 1));
        Conversion conversion(from, to);
        OK(conversion.analyse());
        to.attach();
        CHECK_STATUS(invalid_value, conversion.compute());
        CHECK(error_mentions("outside"));
        from.arrays[1]->set(from.expected[1]);
        OK(conversion.compute());
        CHECK(to.arrays[1]->holds(to.expected[1]));
    }
}

TEST(counting_blocks_refuses_an_index_out_of_range) {
    Matrix from(csr, diagonal(), true), to(bsr, diagonal(), false);
    from.arrays[1]->set(Bytes(from.arrays[1]->size(), 1));
    CHECK_STATUS(invalid_value, Conversion(from, to).analyse());
    CHECK(error_mentions("outside"));
}

TEST(computing_without_an_analysis_writes_nothing) {
    for (rocsparse_format format : {coo, aos, csr, csc, ell, bsr}) {
        Matrix from(csr, diagonal(), true), to(format, diagonal(), false);
        CHECK_STATUS(invalid_size, Conversion(from, to).compute());
        CHECK(error_mentions("analysis") && to.arrays[2]->holds(Bytes(to.expected[2].size(), 77)));
    }
}

TEST(unsorted_triplets_are_refused) {
    Matrix from(coo, diagonal(), true), to(csr, diagonal(), false);
    Bytes rows = from.expected[0];
    std::rotate(rows.begin(), rows.begin() + rows.size() / 3, rows.end());
    from.arrays[0]->set(rows);
    Conversion conversion(from, to);
    OK(conversion.analyse());
    to.attach();
    CHECK_STATUS(invalid_value, conversion.compute());
    CHECK(error_mentions("coo_row_ind[2] = 0 follows 2: sort by row"));
}

TEST(matrices_that_do_not_agree_are_refused) {
    Matrix from(csr, diagonal(), true), smaller(csc, Dense(3, 2), false), upper(csc, diagonal(), false);
    upper.set(rocsparse_spmat_fill_mode, rocsparse_fill_mode_upper);
    CHECK_STATUS(invalid_size, Conversion(from, smaller).analyse());
    CHECK_STATUS(type_mismatch, Conversion(from, upper).analyse());
}
