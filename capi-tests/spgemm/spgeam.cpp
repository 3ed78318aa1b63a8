// The sum of two matrices on descriptors.
#include "support/described.hpp"

#include <algorithm>
#include <map>

using namespace test;

namespace {

constexpr auto analysis = rocsparse_spgeam_stage_analysis, compute = rocsparse_spgeam_stage_compute;
constexpr auto symbolic_analysis = rocsparse_spgeam_stage_symbolic_analysis;
constexpr auto symbolic = rocsparse_spgeam_stage_symbolic_compute;
constexpr auto numeric_analysis = rocsparse_spgeam_stage_numeric_analysis;
constexpr auto numeric = rocsparse_spgeam_stage_numeric_compute;

using Rows = std::vector<std::map<int64_t, Exact>>;

Rows random_rows(int64_t rows, int64_t cols, int64_t longest, bool complex) {
    Rows result(rows);
    for (auto& row : result)
        for (Exact value : small_integers(cols ? between(0, longest) : 0, complex)) row[between(0, cols - 1)] = value;
    return result;
}

Rows sum(Exact alpha, Rows a, Exact beta, const Rows& b) {
    for (size_t i = 0; i < a.size(); i++) {
        for (auto& [column, value] : a[i]) value *= alpha;
        for (const auto& [column, value] : b[i]) a[i][column] += beta * value;
    }
    return a;
}

template <class I, class J> struct Listed {
    std::vector<I> offsets;
    std::vector<J> columns;
    std::vector<Exact> values;

    Listed(const Rows& rows, int base) : offsets{I(base)} {
        for (const auto& row : rows) {
            for (const auto& [column, value] : row) columns.push_back(J(column + base)), values.push_back(value);
            offsets.push_back(I(columns.size() + base));
        }
    }
};

// A matrix on the device under test, in either base.
template <class T, class I = int, class J = I> struct Csr {
    const rocsparse_index_base base = any_base();
    const Listed<I, J> host;
    Array<I> offsets{host.offsets};
    Array<J> columns{host.columns};
    Array<T> values{narrow<T>(host.values)};
    Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr> descr;

    Csr(const Rows& rows, int64_t cols) : host(rows, base) {
        OK(rocsparse_create_csr_descr(descr.out(), rows.size(), cols, columns.size(), offsets, columns, values,
                                      index_type<I>, index_type<J>, base, data_type<T>));
    }
    void erase() {
        offsets.set(std::vector<I>(offsets.size(), -7)), columns.set(std::vector<J>(columns.size(), -7));
        values.set(std::vector<T>(values.size(), narrow<T>(NAN)));
    }
    bool has_pattern() const { return offsets.holds(host.offsets) && columns.holds(host.columns); }
    bool has_values() const { return near(values.get(), host.values); }
};

// A descriptor with every input set.
template <class T> struct Sum {
    rocsparse_handle handle;
    rocsparse_spmat_descr A, B;
    const rocsparse_datatype scalar_type = any_scalar_type<T>();
    AnyScalar alpha{handle, scalar_type}, beta{handle, scalar_type};
    Owned<rocsparse_spgeam_descr, rocsparse_destroy_spgeam_descr> descr;

    Sum(rocsparse_handle handle, rocsparse_spmat_descr A, rocsparse_spmat_descr B) : handle(handle), A(A), B(B) {
        OK(rocsparse_create_spgeam_descr(descr.out()));
        OK(SET(spgeam, handle, descr, alg, rocsparse_spgeam_alg_default));
        OK(SET(spgeam, handle, descr, operation_A, rocsparse_operation_none));
        OK(SET(spgeam, handle, descr, operation_B, rocsparse_operation_none));
        OK(SET(spgeam, handle, descr, scalar_datatype, scalar_type));
        OK(SET(spgeam, handle, descr, compute_datatype, data_type<T>));
        OK(SET_SCALAR(spgeam, handle, descr, scalar_alpha, alpha.data()));
        OK(SET_SCALAR(spgeam, handle, descr, scalar_beta, beta.data()));
    }
    rocsparse_status run(rocsparse_spgeam_stage stage, rocsparse_spmat_descr C = nullptr) const {
        size_t bytes;
        OK(rocsparse_spgeam_buffer_size(handle, descr, A, B, C, stage, &bytes, nullptr));
        return rocsparse_spgeam(handle, descr, A, B, C, stage, bytes, Array<char>(bytes), nullptr);
    }
    size_t nnz() const {
        int64_t count = -1;
        OK(rocsparse_spgeam_get_output(handle, descr, rocsparse_spgeam_output_nnz, &count, sizeof count, nullptr));
        return count;
    }
};

template <class T, class I, class J> void add_at_random(int64_t rows, int64_t cols, int64_t shortest) {
    Handle handle;
    OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode(between(0, 1))));
    const auto draw = [&] { return random_rows(rows, cols, between(shortest, shortest + 4), is_complex<T>); };
    const Rows a = draw(), b = between(0, 5) || shortest ? draw() : a;
    const Csr<T, I, J> A(a, cols), B(b, cols);

    const Sum<T> whole(handle, A.descr, B.descr);
    Csr<T, I, J> C(sum(whole.alpha.value(), a, whole.beta.value(), b), cols);
    OK(whole.run(analysis));
    CHECK(whole.nnz() == C.columns.size());
    for (int round = 0; round < 2; round++) {
        C.erase();
        OK(whole.run(compute, C.descr));
        CHECK(C.has_pattern() && C.has_values());
    }

    const Sum<T> parts(handle, A.descr, B.descr), values_alone(handle, A.descr, B.descr);
    Csr<T, I, J> D(sum(values_alone.alpha.value(), a, values_alone.beta.value(), b), cols);
    D.erase();
    const std::vector<T> erased = D.values.get();
    OK(parts.run(symbolic_analysis));
    OK(parts.run(symbolic, D.descr));
    CHECK(D.has_pattern() && D.values.holds(erased));
    OK(values_alone.run(numeric_analysis, D.descr));
    OK(values_alone.run(numeric, D.descr));
    CHECK(D.has_pattern() && D.has_values());
}

template <class T> void add_with_each_width(int64_t rows, int64_t cols, int64_t shortest = 0) {
    add_at_random<T, int32_t, int32_t>(rows, cols, shortest), add_at_random<T, int64_t, int32_t>(rows, cols, shortest);
    add_at_random<T, int64_t, int64_t>(rows, cols, shortest);
}

// [1 . ; . 2] + [. 3; . 4]
struct Small {
    Handle handle;
    const Rows a{{{0, 1}}, {{1, 2}}}, b{{{1, 3}}, {{1, 4}}};
    Csr<double> A{a, 2}, B{b, 2}, C{sum(1, a, 1, b), 2};
    Sum<double> add{handle, A.descr, B.descr};

    Small() { add.alpha.set(1), add.beta.set(1); }
};

} // namespace

TEST(every_stage_matches_a_plain_sum) {
    for (int round = 0; round < (on_gpu() ? 4 : 40); round++)
        EACH_TYPE(add_with_each_width, between(0, 20), between(0, 20));
}

TEST(large_irregular_sums_and_wide_columns) {
    add_with_each_width<double>(10'000, 3'000, 8);
    add_at_random<double, int64_t, int64_t>(10'000, int64_t(1) << 40, 8);
}

TEST(an_analysis_gives_c_its_offsets_and_size) {
    Small s;
    s.C.erase();
    Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr> C;
    OK(rocsparse_create_csr_descr(C.out(), 2, 2, 0, s.C.offsets, nullptr, nullptr, index_type<int>, index_type<int>,
                                  s.C.base, data_type<double>));
    OK(s.add.run(analysis, C));
    int64_t rows, cols, nnz;
    OK(rocsparse_spmat_get_size(C, &rows, &cols, &nnz));
    CHECK(nnz == 3 && s.C.offsets.holds(s.C.host.offsets));
    OK(rocsparse_csr_set_pointers(C, s.C.offsets, s.C.columns, s.C.values));
    OK(s.add.run(compute, C));
    CHECK(s.C.has_pattern() && s.C.has_values());
}

TEST(c_may_be_an_input_only_if_its_offsets_stay) {
    Small s;
    const Sum<double> in_place(s.handle, s.C.descr, s.A.descr);
    OK(in_place.run(analysis));
    OK(in_place.run(compute, s.C.descr));
    const Rows expected = sum(in_place.alpha.value(), sum(1, s.a, 1, s.b), in_place.beta.value(), s.a);
    CHECK(s.C.has_pattern() && near(s.C.values.get(), Listed<int, int>(expected, 0).values));
    CHECK_STATUS(invalid_value, s.add.run(analysis, s.A.descr));
    CHECK(error_mentions("is also the offset array of an input") && s.A.has_pattern());
}

TEST(stages_keep_their_order) {
    const std::vector<std::pair<std::vector<int>, std::vector<int>>> allowed_after{
        {{}, {1, 3, 5, 6}}, {{1}, {2}}, {{1, 2}, {2}}, {{3}, {4}}, {{3, 4}, {5, 6}}, {{5}, {6}}, {{6}, {5, 6}}};
    for (const auto& [earlier, allowed] : allowed_after)
        for (int stage = 1; stage <= 6; stage++) {
            Small s;
            for (int each : earlier) OK(s.add.run(rocsparse_spgeam_stage(each), s.C.descr));
            const bool is_allowed = std::count(allowed.begin(), allowed.end(), stage);
            CHECK(s.add.run(rocsparse_spgeam_stage(stage), s.C.descr) ==
                  (is_allowed ? rocsparse_status_success : rocsparse_status_invalid_value));
        }
}

TEST(a_result_that_does_not_fit_is_refused) {
    Small s;
    const Csr<double> too_small(s.a, 2), other_shape(s.a, 3);
    const Csr<double, int64_t> other_width(s.a, 2);
    OK(s.add.run(analysis));
    CHECK_STATUS(invalid_pointer, s.add.run(compute));
    CHECK_STATUS(invalid_size, s.add.run(compute, other_shape.descr));
    CHECK_STATUS(type_mismatch, s.add.run(compute, other_width.descr));
    CHECK_STATUS(invalid_size, s.add.run(compute, too_small.descr));
    CHECK(error_mentions("room for 2 entries") && too_small.has_pattern() && too_small.has_values());

    s.C.columns.set({s.C.base, s.C.base + 1, s.C.base});
    CHECK_REFUSED(s.handle, Sum<double>(s.handle, s.A.descr, s.B.descr).run(numeric, s.C.descr));
    CHECK(error_mentions("pattern of A + B", "the index array of C["));
}

TEST(a_bad_input_is_refused) {
    Small s;
    s.B.columns.set({s.B.base + 1, 9});
    CHECK_STATUS(invalid_value, s.add.run(analysis));
    CHECK(error_mentions("index array of B, row 1"));
    OK(SET(spgeam, s.handle, s.add.descr, operation_B, rocsparse_operation_transpose));
    CHECK_STATUS(not_implemented, s.add.run(analysis));
}
