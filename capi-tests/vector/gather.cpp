// rocsparse_gather and the vector descriptors.
#include "support/matrix.hpp"

#include <climits>

using namespace test;

namespace {

constexpr auto zero = rocsparse_index_base_zero, one = rocsparse_index_base_one;
constexpr auto i32 = rocsparse_indextype_i32;
constexpr auto f64 = rocsparse_datatype_f64_r;

using SparseVector = Owned<rocsparse_spvec_descr, rocsparse_destroy_spvec_descr>;
using DenseVector = Owned<rocsparse_const_dnvec_descr, rocsparse_destroy_dnvec_descr>;

// The descriptors are gone before the work runs.
template <class T, class I>
rocsparse_status gather(rocsparse_handle handle, const Array<T>& y, const Array<T>& values, const Array<I>& indices,
                        rocsparse_index_base base, rocsparse_datatype type) {
    SparseVector x;
    DenseVector dense;
    OK(rocsparse_create_spvec_descr(x.out(), y.size() + indices.size(), indices.size(), indices, values, index_type<I>,
                                    base, type));
    OK(rocsparse_create_const_dnvec_descr(dense.out(), y.size(), y, type));
    return rocsparse_gather(handle, dense, x);
}

// A bad index comes from the call on the CPU, and from the next wait on a GPU. Either way it comes once.
void expect_bad_index(rocsparse_handle handle, rocsparse_status from_call, const std::string& message) {
    CHECK(from_call == (on_gpu() ? rocsparse_status_success : rocsparse_status_invalid_value));
    if (on_gpu()) CHECK_STATUS(invalid_value, anysparse_synchronize(handle));
    CHECK(error_mentions("rocsparse_gather: " + message));
    OK(anysparse_synchronize(handle));
}

template <class T, class I> void check_type(rocsparse_handle handle, rocsparse_datatype type) {
    for (int64_t nnz : {between(1, 3), between(4, 31), between(32, 500), between(20000, 40000)}) {
        const auto base = any_base();
        std::vector<T> y(between(1, 2 * nnz)), expected;
        for (T& value : y)
            for (size_t byte = 0; byte < sizeof(T); byte++) ((uint8_t*)&value)[byte] = uint8_t(test::random()());
        std::vector<I> indices;
        for (int64_t i = 0; i < nnz; i++) {
            const int64_t position = i == 0 ? 0 : i == 1 ? y.size() - 1 : between(0, y.size() - 1);
            indices.push_back(I(position + base));
            expected.push_back(y[position]);
        }
        Array<T> dense(y), values(nnz);
        Array<I> index_array(indices);
        OK(gather(handle, dense, values, index_array, base, type));
        OK(anysparse_synchronize(handle));
        CHECK(values.holds(expected));

        const I most = std::numeric_limits<I>::max(), far = I(sizeof(I) == 8 ? 1ll << 32 : 1 << 30);
        for (I bad : {I(y.size() + base), I(base - 1), most, I(-most - 1), far}) {
            auto spoilt = indices;
            const int64_t position = between(0, nnz - 1);
            spoilt[position] = bad;
            index_array.set(spoilt);
            expect_bad_index(handle, gather(handle, dense, values, index_array, base, type),
                             "x_ind[" + std::to_string(position) + "] = " + std::to_string(bad));
        }
    }
}

template <class T> void check_both_widths(rocsparse_handle handle, std::vector<rocsparse_datatype> types) {
    for (auto type : types) check_type<T, int32_t>(handle, type), check_type<T, int64_t>(handle, type);
}

} // namespace

TEST(every_type_and_width_with_good_and_bad_indices) {
    Handle handle;
    check_both_widths<uint8_t>(handle, {rocsparse_datatype_i8_r, rocsparse_datatype_u8_r});
    check_both_widths<uint16_t>(handle, {rocsparse_datatype_f16_r, rocsparse_datatype_bf16_r});
    check_both_widths<uint32_t>(handle, {rocsparse_datatype_f32_r, rocsparse_datatype_i32_r, rocsparse_datatype_u32_r});
    check_both_widths<uint64_t>(handle, {f64, rocsparse_datatype_f32_c, anysparse_datatype_i64_r});
    check_both_widths<c64>(handle, {rocsparse_datatype_f64_c});
}

TEST(a_bad_index_is_noticed) {
    Handle handle;
    Array<double> y{1, 2, 3, 4}, x(1);
    Array<int> four{4}, minus_one{-1}, nought{0};
    expect_bad_index(handle, gather(handle, y, x, four, zero, f64), "x_ind[0] = 4 is outside [0, 4)");
    expect_bad_index(handle, gather(handle, y, x, minus_one, zero, f64), "x_ind[0] = -1 is outside [0, 4)");
    expect_bad_index(handle, gather(handle, y, x, nought, one, f64), "x_ind[0] = 0 is outside [1, 5)");
}

TEST(a_bad_index_is_noticed_beyond_the_caches) {
    Handle handle;
    std::vector<int> indices(on_gpu() ? 100000 : 4000000);
    for (int& index : indices) index = int(between(0, indices.size() - 1));
    Array<double> y(indices.size(), 7), x(indices.size());
    Array<int> index_array(indices);
    OK(gather(handle, y, x, index_array, zero, f64));
    CHECK(x.holds(y.get()));
    indices[99000] = -5;
    index_array.set(indices);
    expect_bad_index(handle, gather(handle, y, x, index_array, zero, f64), "x_ind[99000] = -5");
}

TEST(in_place_a_bad_index_loses_nothing) {
    Handle handle;
    Array<double> v{1, 2, 3};
    Array<int> indices{2, 7, 0};
    expect_bad_index(handle, gather(handle, v, v, indices, zero, f64), "x_ind[1] = 7");
    // Work that has already been accepted skips the entry and applies the rest.
    CHECK(on_gpu() ? v.holds({3, 2, 1}) : v.holds({1, 2, 3}));
}

TEST(the_output_may_lie_anywhere_in_y) {
    Handle handle;
    Array<double> v{1, 2, 3, 4, 5};
    Array<int> indices{0, 2, 3};
    SparseVector x;
    DenseVector y;
    OK(rocsparse_create_spvec_descr(x.out(), 5, 3, indices, v + 2, i32, zero, f64));
    OK(rocsparse_create_const_dnvec_descr(y.out(), 5, v, f64));
    OK(rocsparse_gather(handle, y, x));
    CHECK(v.holds({1, 2, 1, 3, 4}));
}

TEST(a_captured_gather_runs_on_current_data_and_skips_a_bad_index) {
    Handle handle;
    Array<double> y{1, 2, 3}, x(2, -1), v{1, 2, 3};
    Array<int> indices{2, 0}, turn{1, 2, 0};
    {
        Graph graph(handle, [&] {
            OK(gather(handle, y, x, indices, zero, f64));
            OK(gather(handle, v, v, turn, zero, f64));
        });
        CHECK(x.holds({-1, -1}));
        graph.launch();
        CHECK(x.holds({3, 1}) && v.holds({2, 3, 1}));
        y.set({4, 5, 6}), turn.set({1, 9, 0});
        graph.launch();
        CHECK_STATUS(invalid_value, anysparse_synchronize(handle));
        CHECK(error_mentions("x_ind[1] = 9"));
        OK(anysparse_synchronize(handle));
        CHECK(x.holds({6, 4}) && v.holds({3, 3, 2}));
    }
    y.set({7, 8, 9});
    OK(gather(handle, y, x, indices, zero, f64));
    CHECK(x.holds({9, 7}));
}

// Each length has a loop of its own, and in place a scratch of its own.
TEST(deferred_work_of_any_length_skips_only_the_bad_index) {
    Handle handle;
    for (int nnz : {1, 3, 9, 100, 3000, on_gpu() ? 5000 : 200'000}) {
        for (bool in_place : {false, true}) {
            std::vector<double> values(nnz);
            std::vector<int> order(nnz);
            for (int i = 0; i < nnz; i++) values[i] = i, order[i] = nnz - 1 - i;
            Array<double> y(values), apart(values);
            Array<double>& x = in_place ? y : apart;
            Array<int> indices(order);
            OK(gather(handle, y, x, indices, zero, f64));
            std::vector<double> expected(order.begin(), order.end());
            CHECK(x.holds(expected));

            const int position = int(between(0, nnz - 1));
            order[position] = nnz, expected[position] = position;
            x.set(values), indices.set(order);
            Graph graph(handle, [&] { OK(gather(handle, y, x, indices, zero, f64)); });
            graph.launch();
            CHECK_STATUS(invalid_value, anysparse_synchronize(handle));
            CHECK(x.holds(expected));
        }
    }
}

TEST(gather_checks_come_in_rocsparse_order) {
    Handle handle;
    void* unread = (void*)4;
    SparseVector x, narrow, empty;
    DenseVector y, floats;
    Owned<rocsparse_const_spvec_descr, rocsparse_destroy_spvec_descr> constant;
    OK(rocsparse_create_spvec_descr(x.out(), 3, 1, unread, unread, i32, zero, f64));
    OK(rocsparse_create_spvec_descr(narrow.out(), 3, 1, unread, unread, rocsparse_indextype_u16, zero, f64));
    OK(rocsparse_create_spvec_descr(empty.out(), 3, 0, nullptr, nullptr, i32, zero, f64));
    OK(rocsparse_create_const_spvec_descr(constant.out(), 3, 1, unread, unread, i32, zero, f64));
    OK(rocsparse_create_const_dnvec_descr(y.out(), 3, unread, f64));
    OK(rocsparse_create_const_dnvec_descr(floats.out(), 3, unread, rocsparse_datatype_f32_r));
    CHECK_STATUS(invalid_handle, rocsparse_gather(nullptr, nullptr, nullptr));
    CHECK_STATUS(invalid_pointer, rocsparse_gather(handle, nullptr, x));
    CHECK_STATUS(invalid_pointer, rocsparse_gather(handle, y, nullptr));
    CHECK_STATUS(invalid_value, rocsparse_gather(handle, floats, x));
    CHECK_STATUS(not_implemented, rocsparse_gather(handle, y, narrow));
    CHECK_STATUS(invalid_pointer,
                 rocsparse_gather(handle, y, rocsparse_spvec_descr(rocsparse_const_spvec_descr(constant))));
    OK(rocsparse_gather(handle, y, empty));
}

TEST(sparse_vector_descriptors_give_back_what_they_were_given) {
    int index = 0;
    double first = 0, second = 0;
    int64_t size = 0, nnz = 0;
    void *indices = nullptr, *values = nullptr;
    const void *const_indices = nullptr, *const_values = nullptr;
    rocsparse_indextype index_kind;
    rocsparse_index_base base;
    rocsparse_datatype type;

    SparseVector x;
    OK(rocsparse_create_spvec_descr(x.out(), 9, 1, &index, &first, i32, one, f64));
    OK(rocsparse_spvec_get(x, &size, &nnz, &indices, &values, &index_kind, &base, &type));
    CHECK(size == 9 && nnz == 1 && indices == &index && values == &first && index_kind == i32 && base == one &&
          type == f64);
    CHECK_STATUS(invalid_pointer, rocsparse_spvec_set_values(x, nullptr));
    OK(rocsparse_spvec_set_values(x, &second));
    OK(rocsparse_spvec_get_values(x, &values));
    CHECK(values == &second);

    Owned<rocsparse_const_spvec_descr, rocsparse_destroy_spvec_descr> constant;
    OK(rocsparse_create_const_spvec_descr(constant.out(), 8, 1, &index, &first, i32, zero, f64));
    OK(rocsparse_const_spvec_get(constant, &size, &nnz, &const_indices, &const_values, &index_kind, &base, &type));
    CHECK(size == 8 && const_indices == &index && const_values == &first && base == zero);
    OK(rocsparse_const_spvec_get_values(x, &const_values));
    OK(rocsparse_spvec_get_index_base(x, &base));
    CHECK(const_values == &second && base == one);
    OK(rocsparse_spvec_get_values(rocsparse_spvec_descr(rocsparse_const_spvec_descr(constant)), &values));
    CHECK(values == nullptr);

    size = -1;
    CHECK_STATUS(invalid_pointer, rocsparse_spvec_get(x, &size, &nnz, &indices, &values, &index_kind, &base, nullptr));
    CHECK(size == -1);
    rocsparse_spvec_descr never = nullptr;
    const auto bad_type = bad_enum<rocsparse_datatype>();
    CHECK_STATUS(invalid_pointer, rocsparse_create_spvec_descr(nullptr, -1, 1, nullptr, nullptr, i32, one, bad_type));
    CHECK_STATUS(invalid_size, rocsparse_create_spvec_descr(&never, -1, 1, nullptr, nullptr, i32, one, bad_type));
    CHECK_STATUS(invalid_size, rocsparse_create_spvec_descr(&never, 1, 2, nullptr, nullptr, i32, one, bad_type));
    CHECK_STATUS(invalid_pointer, rocsparse_create_spvec_descr(&never, 1, 1, &index, nullptr, i32, one, bad_type));
    CHECK_STATUS(invalid_value, rocsparse_create_spvec_descr(&never, 1, 1, &index, &first, i32, one, bad_type));
    CHECK_STATUS(invalid_pointer, rocsparse_destroy_spvec_descr(never));
}

TEST(dense_vector_descriptors_give_back_what_they_were_given) {
    double first = 0, second = 0;
    int64_t size = 0;
    void* values = nullptr;
    const void* const_values = nullptr;
    rocsparse_datatype type;

    Owned<rocsparse_dnvec_descr, rocsparse_destroy_dnvec_descr> y;
    OK(rocsparse_create_dnvec_descr(y.out(), 1, &first, f64));
    OK(rocsparse_dnvec_get(y, &size, &values, &type));
    CHECK(size == 1 && values == &first && type == f64);
    OK(rocsparse_dnvec_set_values(y, &second));
    OK(rocsparse_dnvec_get_values(y, &values));
    OK(rocsparse_const_dnvec_get_values(y, &const_values));
    CHECK(values == &second && const_values == &second);

    DenseVector constant;
    OK(rocsparse_create_const_dnvec_descr(constant.out(), 1, &first, f64));
    OK(rocsparse_const_dnvec_get(constant, &size, &const_values, &type));
    CHECK(const_values == &first);

    rocsparse_dnvec_descr never = nullptr;
    const auto bad_type = bad_enum<rocsparse_datatype>();
    CHECK_STATUS(invalid_size, rocsparse_create_dnvec_descr(&never, -1, nullptr, bad_type));
    CHECK_STATUS(invalid_pointer, rocsparse_create_dnvec_descr(&never, 1, nullptr, bad_type));
    CHECK_STATUS(invalid_value, rocsparse_create_dnvec_descr(&never, 0, nullptr, bad_type));
    CHECK_STATUS(invalid_pointer, rocsparse_destroy_dnvec_descr(never));
}
