// One product through the descriptors, for any types, beside its dense reference. Types are tags here, so that the
// many combinations cost no compile time.
#pragma once

#include "support/matrix.hpp"

#include <algorithm>
#include <memory>

namespace test {

constexpr auto none = rocsparse_operation_none, transpose = rocsparse_operation_transpose;
constexpr auto i8 = rocsparse_datatype_i8_r, i32 = rocsparse_datatype_i32_r, f32 = rocsparse_datatype_f32_r,
               f64 = rocsparse_datatype_f64_r, f32c = rocsparse_datatype_f32_c, f64c = rocsparse_datatype_f64_c;
constexpr auto f16 = rocsparse_datatype_f16_r, bf16 = rocsparse_datatype_bf16_r;
constexpr auto narrow_index = rocsparse_indextype_i32, wide_index = rocsparse_indextype_i64;

using Spmat = Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr>;
using Dnvec = Owned<rocsparse_dnvec_descr, rocsparse_destroy_dnvec_descr>;
using Dnmat = Owned<rocsparse_dnmat_descr, rocsparse_destroy_dnmat_descr>;
using Bytes = std::vector<char>;

struct Types {
    rocsparse_datatype a, b, c;
};

const Types all_types[] = {{f32, f32, f32},   {f64, f64, f64},    {f32c, f32c, f32c}, {f64c, f64c, f64c},
                           {i8, i8, i32},     {i8, i8, f32},      {f32, f64, f64},    {f32, f32c, f32c},
                           {f64, f64c, f64c}, {f32c, f64c, f64c}, {f16, f16, f32},    {bf16, bf16, f32}};
const Types half_types[] = {all_types[10], all_types[11]};
const Types spmm_types[] = {all_types[0], all_types[1], all_types[2],  all_types[3],
                            all_types[4], all_types[5], half_types[0], half_types[1]};

inline bool complex(rocsparse_datatype type) { return type == f32c || type == f64c; }

template <class Visit> auto with_type(rocsparse_datatype type, Visit visit) {
    return type == i8     ? visit(int8_t())
           : type == i32  ? visit(int32_t())
           : type == f16  ? visit(Narrow<10>())
           : type == bf16 ? visit(Narrow<7>())
           : type == f32  ? visit(float())
           : type == f64  ? visit(double())
           : type == f32c ? visit(c32())
                          : visit(c64());
}

template <class T> Bytes bytes_of(const std::vector<T>& values) {
    return Bytes((const char*)values.data(), (const char*)(values.data() + values.size()));
}

inline Bytes encode(const std::vector<Exact>& values, rocsparse_datatype type) {
    return with_type(type, [&](auto zero) { return bytes_of(narrow<decltype(zero)>(values)); });
}

inline Bytes encode(const std::vector<int64_t>& indices, rocsparse_indextype type) {
    return type == wide_index ? bytes_of(indices) : bytes_of(std::vector<int>(indices.begin(), indices.end()));
}

inline bool equal(const Bytes& got, rocsparse_datatype type, const std::vector<Exact>& expected) {
    return with_type(type, [&](auto zero) {
        const auto* first = (const decltype(zero)*)got.data();
        return near(std::vector(first, first + got.size() / sizeof zero), expected);
    });
}

struct Entry {
    int64_t row, col;
    Exact value;
};

// Entries may repeat a place.
struct Triplets {
    int64_t rows, cols;
    std::vector<Entry> entries;

    void add(int64_t row, int64_t col) { entries.push_back({row, col, 0}); }
    void draw_values(bool complex) {
        const auto values = small_integers(entries.size(), complex);
        for (size_t i = 0; i < values.size(); i++) entries[i].value = values[i];
    }
};

// Stretches of empty, short, long and banded rows, since each has a path of its own. Some rows are unsorted.
inline Triplets varied_pattern(int64_t rows, int64_t cols, int64_t longest = 70) {
    Triplets a{rows, cols, {}};
    for (int64_t row = 0; row < rows && cols > 0;) {
        const int64_t kind = between(0, 5), end = std::min(rows, row + between(1, kind == 2 ? 3 : 40));
        std::vector<int64_t> band(between(1, between(0, 1) ? 9 : 35));
        for (int64_t& offset : band) offset = between(-row, cols - 1 - row);
        if (kind != 5) std::sort(band.begin(), band.end());
        for (; row < end; row++) {
            for (int64_t count = kind == 1 ? between(0, 10) : kind == 2 ? between(0, longest) : 0; count > 0; count--)
                a.add(row, between(0, cols - 1));
            for (int64_t offset : band)
                if (kind >= 3 && row + offset < cols) a.add(row, row + offset);
        }
    }
    // A descriptor holds no more entries than places.
    a.entries.resize(std::min<int64_t>(a.entries.size(), rows * cols));
    return a;
}

// Rows of up to `longest` entries within `reach` of the diagonal. With `strays`, a few entries and long rows lie
// anywhere.
inline Triplets ragged_band(int64_t rows, int64_t cols, int64_t reach, int64_t longest, bool strays) {
    Triplets a{rows, cols, {}};
    for (int64_t row = 0; row < rows; row++) {
        for (int64_t count = between(0, longest); count > 0; count--)
            a.add(row, std::clamp<int64_t>(row * cols / rows + between(-reach, reach), 0, cols - 1));
        for (int64_t count = !strays || between(0, rows / 8) ? 0
                             : between(0, 1)                 ? 1
                                                             : between(9, 5000);
             count > 0; count--)
            a.add(row, between(0, cols - 1));
    }
    return a;
}

// Matrices with equal numbers of entries, as the batches of one descriptor on the device under test.
struct Stored {
    std::unique_ptr<Array<char>> major, minor, values;
    Spmat descr;

    Stored(std::vector<Triplets> batches, rocsparse_format format, rocsparse_datatype type) {
        const bool by_columns = format == rocsparse_format_csc,
                   compressed = by_columns || format == rocsparse_format_csr;
        const int64_t rows = batches[0].rows, cols = batches[0].cols, nnz = batches[0].entries.size();
        const int64_t lines = by_columns ? cols : rows, gap = batches.size() > 1 ? between(0, 3) : 0;
        const auto base = any_base();
        const auto major_type = between(0, 1) ? wide_index : narrow_index;
        const auto minor_type = compressed && between(0, 1) ? narrow_index : major_type;
        std::vector<int64_t> majors, minors;
        std::vector<Exact> numbers;
        for (Triplets& a : batches) {
            if (&a != &batches[0]) {
                majors.resize(majors.size() + gap), minors.resize(minors.size() + gap), numbers.resize(minors.size());
            }
            const int64_t order = compressed ? by_columns : between(0, 2);
            if (order == 2) std::shuffle(a.entries.begin(), a.entries.end(), random());
            else
                std::stable_sort(a.entries.begin(), a.entries.end(),
                                 [&](const Entry& p, const Entry& q) { return order ? p.col < q.col : p.row < q.row; });
            const size_t first = majors.size();
            if (compressed) majors.resize(first + lines + 1), majors[first] = base;
            for (const Entry& entry : a.entries) {
                if (compressed) majors[first + 1 + (by_columns ? entry.col : entry.row)]++;
                else majors.push_back(entry.row + base);
                (format == rocsparse_format_coo_aos ? majors : minors)
                    .push_back((by_columns ? entry.row : entry.col) + base);
                numbers.push_back(entry.value);
            }
            for (int64_t line = 0; compressed && line < lines; line++) majors[first + line + 1] += majors[first + line];
        }
        major = std::make_unique<Array<char>>(encode(majors, major_type));
        minor = std::make_unique<Array<char>>(encode(minors, minor_type));
        values = std::make_unique<Array<char>>(encode(numbers, type));
        if (compressed) {
            const auto create = by_columns ? rocsparse_create_csc_descr : rocsparse_create_csr_descr;
            const auto batch = by_columns ? rocsparse_csc_set_strided_batch : rocsparse_csr_set_strided_batch;
            OK(create(descr.out(), rows, cols, nnz, *major, *minor, *values, major_type, minor_type, base, type));
            OK(batch(descr, int(batches.size()), lines + 1 + gap, nnz + gap));
        } else if (format == rocsparse_format_coo) {
            OK(rocsparse_create_coo_descr(descr.out(), rows, cols, nnz, *major, *minor, *values, major_type, base,
                                          type));
            OK(rocsparse_coo_set_strided_batch(descr, int(batches.size()), nnz + gap));
        } else {
            OK(rocsparse_create_coo_aos_descr(descr.out(), rows, cols, nnz, *major, *values, major_type, base, type));
        }
    }
};

// A value of alpha or beta, where the pointer mode wants it.
struct Coefficient {
    Exact value;
    Bytes host;
    Array<char> device;

    Coefficient(Exact value, rocsparse_datatype type) : value(value), host(encode({value}, type)), device(host) {}
    // Often 0 or 1, which have their own paths.
    explicit Coefficient(rocsparse_datatype type)
        : Coefficient(between(0, 2) ? small_integers(1, complex(type))[0] : double(between(0, 1)), type) {}

    const void* in(rocsparse_pointer_mode mode) const {
        return mode == rocsparse_pointer_mode_host ? host.data() : device.data();
    }
};

inline rocsparse_pointer_mode set_any_pointer_mode(rocsparse_handle handle) {
    const auto mode = rocsparse_pointer_mode(between(0, 1));
    OK(rocsparse_set_pointer_mode(handle, mode));
    return mode;
}

// Calls `add(row, col, value)` for each entry of op(A).
template <class Add> void for_each_entry(const Triplets& a, rocsparse_operation operation, Add add) {
    for (const auto& [row, col, value] : a.entries) {
        if (operation == none) add(row, col, value);
        else add(col, row, operation == transpose ? value : std::conj(value));
    }
}

constexpr auto by_rows = rocsparse_order_row, by_columns = rocsparse_order_column;

template <class T> T any_of(std::initializer_list<T> choices) {
    return choices.begin()[between(0, choices.size() - 1)];
}

// What beta = 0 must overwrite.
inline Exact unread(rocsparse_datatype type) { return type == i32 || type == i8 ? 77.0 : NAN; }

// Batches of a dense matrix, with gaps between its lines and batches unless it is `tight`.
struct Laid {
    int64_t rows, cols, batches, ld, stride;
    rocsparse_order order;
    std::vector<Exact> values;

    Laid(int64_t rows, int64_t cols, int64_t batches, rocsparse_order order, bool complex, bool tight)
        : rows(rows), cols(cols), batches(batches), order(order) {
        ld = std::max<int64_t>(1, order == by_rows ? cols : rows) + (tight ? 0 : between(0, 2));
        stride = ld * (order == by_rows ? rows : cols) + (tight ? 0 : between(0, 2));
        values = small_integers(rows && cols ? place(batches - 1, rows - 1, cols - 1) + 1 : 0, complex);
    }
    int64_t place(int64_t batch, int64_t row, int64_t col) const {
        return batch % batches * stride + (order == by_rows ? row * ld + col : col * ld + row);
    }
    void describe(Dnmat& descr, void* array, rocsparse_datatype type) const {
        OK(rocsparse_create_dnmat_descr(descr.out(), rows, cols, ld, array, type, order));
        OK(rocsparse_dnmat_set_strided_batch(descr, int(batches), stride));
    }
};

// A GPU reports at the next wait, and only once.
inline void expect_refusal(rocsparse_handle handle, rocsparse_status status, const std::string& named = "") {
    if (on_gpu()) OK(status);
    CHECK_STATUS(invalid_value, on_gpu() ? anysparse_synchronize(handle) : status);
    if (!error_mentions(named)) fail(__FILE__, __LINE__, anysparse_last_error() + (" does not name " + named));
    OK(anysparse_synchronize(handle));
}

inline int64_t any_size(int64_t most) { return between(0, 9) ? between(1, most) : between(0, 1); }

} // namespace test
