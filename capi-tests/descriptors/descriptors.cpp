// The descriptors of matrices, and the debug switches.
// Runs on: cpu-default
#include "support/test.hpp"

#include <cstdio>
#include <tuple>

using namespace test;

namespace {

// Descriptors never follow their arrays.
void *const first = (void*)16, *const second = (void*)32, *const third = (void*)48, *const null = nullptr;
constexpr auto i32 = rocsparse_indextype_i32, i64 = rocsparse_indextype_i64;
constexpr auto one = rocsparse_index_base_one;
constexpr auto f64 = rocsparse_datatype_f64_r;
constexpr auto by_column = rocsparse_direction_column;

#define ROCM5(name) decltype (&name)(symbol("librocsparse.so.0", #name))

// Whether a getter gives these values. It must also refuse each null argument.
template <class D, class... T, class... E>
bool gives(rocsparse_status (*get)(D, T*...), const void* descr, E... expected) {
    std::tuple<T...> got;
    for (size_t missing = 0; missing <= sizeof...(T); missing++) {
        size_t position = 0;
        const auto next = [&](auto& output) { return ++position == missing ? nullptr : &output; };
        const auto addresses = std::apply(
            [&](T&... each) { return std::tuple<D, T*...>{missing ? D(descr) : nullptr, next(each)...}; }, got);
        CHECK_STATUS(invalid_pointer, std::apply(get, addresses));
    }
    OK(std::apply([&](T&... each) { return get(D(descr), &each...); }, got));
    return got == std::tuple<T...>(expected...);
}

std::string switches() {
    std::string states;
    for (auto state : {rocsparse_state_debug, rocsparse_state_debug_verbose, rocsparse_state_debug_arguments,
                       rocsparse_state_debug_arguments_verbose, rocsparse_state_debug_kernel_launch,
                       rocsparse_state_debug_force_host_assert})
        states += std::to_string(state());
    return states;
}

} // namespace

TEST(each_format_gives_back_what_it_was_given) {
    rocsparse_spmat_descr a;
    const auto finish = [&](rocsparse_format format, int nnz, int stored) {
        CHECK(gives(rocsparse_spmat_get_format, a, format) && gives(rocsparse_spmat_get_size, a, 3, 4, nnz));
        CHECK(gives(rocsparse_spmat_get_nnz, a, stored) && gives(rocsparse_spmat_get_index_base, a, one));
        OK(rocsparse_spmat_set_values(a, third));
        CHECK(gives(rocsparse_spmat_get_values, a, third) && gives(rocsparse_const_spmat_get_values, a, third));
        OK(rocsparse_destroy_spmat_descr(a));
    };
    OK(rocsparse_create_coo_descr(&a, 3, 4, 5, first, second, third, i64, one, f64));
    CHECK(gives(rocsparse_coo_get, a, 3, 4, 5, first, second, third, i64, one, f64));
    OK(rocsparse_coo_set_pointers(a, second, third, first));
    CHECK(gives(rocsparse_const_coo_get, a, 3, 4, 5, second, third, first, i64, one, f64));
    finish(rocsparse_format_coo, 5, 5);

    OK(rocsparse_create_coo_aos_descr(&a, 3, 4, 5, first, second, i32, one, f64));
    CHECK(gives(rocsparse_coo_aos_get, a, 3, 4, 5, first, second, i32, one, f64));
    OK(rocsparse_coo_aos_set_pointers(a, second, first));
    CHECK(gives(rocsparse_const_coo_aos_get, a, 3, 4, 5, second, first, i32, one, f64));
    finish(rocsparse_format_coo_aos, 5, 5);

    OK(rocsparse_create_csr_descr(&a, 3, 4, 5, first, second, third, i64, i32, one, f64));
    CHECK(gives(rocsparse_csr_get, a, 3, 4, 5, first, second, third, i64, i32, one, f64));
    OK(rocsparse_csr_set_pointers(a, second, third, first));
    OK(rocsparse_spmat_set_nnz(a, 7));
    CHECK(gives(rocsparse_const_csr_get, a, 3, 4, 7, second, third, first, i64, i32, one, f64));
    finish(rocsparse_format_csr, 7, 7);

    OK(rocsparse_create_csc_descr(&a, 3, 4, 5, first, second, third, i64, i32, one, f64));
    CHECK(gives(rocsparse_csc_get, a, 3, 4, 5, first, second, third, i64, i32, one, f64));
    OK(rocsparse_csc_set_pointers(a, second, third, first));
    CHECK(gives(rocsparse_const_csc_get, a, 3, 4, 5, second, third, first, i64, i32, one, f64));
    finish(rocsparse_format_csc, 5, 5);

    OK(rocsparse_create_bsr_descr(&a, 3, 4, 5, by_column, 2, first, second, third, i64, i32, one, f64));
    CHECK(gives(rocsparse_bsr_get, a, 3, 4, 5, by_column, 2, first, second, third, i64, i32, one, f64));
    OK(rocsparse_bsr_set_pointers(a, second, third, first));
    CHECK(gives(rocsparse_const_bsr_get, a, 3, 4, 5, by_column, 2, second, third, first, i64, i32, one, f64));
    finish(rocsparse_format_bsr, 5, 20);

    OK(rocsparse_create_ell_descr(&a, 3, 4, first, second, 2, i32, one, f64));
    CHECK(gives(rocsparse_ell_get, a, 3, 4, first, second, 2, i32, one, f64));
    OK(rocsparse_ell_set_pointers(a, second, first));
    CHECK_STATUS(invalid_value, rocsparse_spmat_set_nnz(a, 1));
    CHECK(gives(rocsparse_const_ell_get, a, 3, 4, second, first, 2, i32, one, f64));
    finish(rocsparse_format_ell, 6, 6);

    OK(rocsparse_create_sell_descr(&a, 3, 4, 5, 2, 8, first, second, first, i32, i32, one, f64));
    CHECK_STATUS(invalid_size, rocsparse_spmat_set_nnz(a, 9));
    OK(rocsparse_spmat_set_nnz(a, 8));
    OK(rocsparse_destroy_spmat_descr(a));

    OK(rocsparse_create_bell_descr(&a, 3, 4, by_column, 5, 2, first, second, i32, one, f64));
    CHECK(gives(rocsparse_bell_get, a, 3, 4, by_column, 5, 2, first, second, i32, one, f64));
    finish(rocsparse_format_bell, 0, 150);

    OK(rocsparse_create_sell_descr(&a, 3, 4, 5, 2, 8, first, second, third, i64, i32, one, f64));
    CHECK(gives(rocsparse_sell_get, a, 3, 4, 5, 2, 8, first, second, third, i64, i32, one, f64));
    finish(rocsparse_format_sell, 5, 5);
}

TEST(const_descriptors_show_their_arrays_only_to_const_getters) {
    rocsparse_const_spmat_descr a[5];
    OK(rocsparse_create_const_coo_descr(a, 3, 4, 5, first, second, third, i32, one, f64));
    OK(rocsparse_create_const_csr_descr(a + 1, 3, 4, 5, first, second, third, i64, i32, one, f64));
    OK(rocsparse_create_const_csc_descr(a + 2, 3, 4, 5, first, second, third, i64, i32, one, f64));
    OK(rocsparse_create_const_bell_descr(a + 3, 3, 4, by_column, 5, 2, first, third, i32, one, f64));
    OK(rocsparse_create_const_sell_descr(a + 4, 3, 4, 5, 2, 8, first, second, third, i64, i32, one, f64));
    CHECK(gives(rocsparse_const_sell_get, a[4], 3, 4, 5, 2, 8, first, second, third, i64, i32, one, f64));
    CHECK(gives(rocsparse_const_coo_get, a[0], 3, 4, 5, first, second, third, i32, one, f64));
    CHECK(gives(rocsparse_csr_get, a[1], 3, 4, 5, null, null, null, i64, i32, one, f64));
    CHECK(gives(rocsparse_const_csc_get, a[2], 3, 4, 5, first, second, third, i64, i32, one, f64));
    CHECK(gives(rocsparse_const_bell_get, a[3], 3, 4, by_column, 5, 2, first, third, i32, one, f64));
    for (auto each : a) {
        CHECK(gives(rocsparse_spmat_get_values, each, null) && gives(rocsparse_const_spmat_get_values, each, third));
        OK(rocsparse_destroy_spmat_descr(each));
    }
    rocsparse_const_dnmat_descr dense;
    OK(rocsparse_create_const_dnmat_descr(&dense, 3, 4, 5, first, f64, rocsparse_order_row));
    CHECK(gives(rocsparse_const_dnmat_get, dense, 3, 4, 5, first, f64, rocsparse_order_row));
    CHECK(gives(rocsparse_dnmat_get_values, dense, null) && gives(rocsparse_const_dnmat_get_values, dense, first));
    OK(rocsparse_destroy_dnmat_descr(dense));
}

TEST(bad_shapes_are_refused_by_name) {
    rocsparse_spmat_descr a = nullptr;
    CHECK_STATUS(invalid_size, rocsparse_create_coo_descr(&a, 3, 4, 13, first, second, third, i32, one, f64));
    CHECK(error_mentions("nnz = 13"));
    CHECK_STATUS(invalid_size, rocsparse_create_csr_descr(&a, 3, -4, 0, first, second, third, i32, i32, one, f64));
    CHECK_STATUS(invalid_pointer, rocsparse_create_csc_descr(&a, 0, 4, 0, null, null, null, i32, i32, one, f64));
    CHECK(error_mentions("csc_col_ptr"));
    CHECK_STATUS(invalid_size,
                 rocsparse_create_bsr_descr(&a, 3, 4, 5, by_column, 0, first, second, third, i32, i32, one, f64));
    for (auto [nnz, slice_size] : {std::pair(9, 2), {5, 0}, {5, 4}})
        CHECK_STATUS(invalid_size, rocsparse_create_sell_descr(&a, 3, 4, nnz, slice_size, 8, first, second, third, i32,
                                                               i32, one, f64));
    CHECK(error_mentions("sell_slice_size = 4"));
    CHECK_STATUS(invalid_pointer, rocsparse_create_sell_descr(&a, 3, 4, 0, 2, 0, null, null, null, i32, i32, one, f64));
    CHECK_STATUS(invalid_size, rocsparse_create_ell_descr(&a, 3, 4, first, second, 5, i32, one, f64));
    CHECK_STATUS(invalid_size, rocsparse_create_ell_descr(&a, INT64_MAX, 4, first, second, 4, i32, one, f64));
    CHECK_STATUS(invalid_value,
                 rocsparse_create_coo_aos_descr(&a, 3, 4, 0, null, null, i32, one, bad_enum<rocsparse_datatype>()));
    CHECK_STATUS(invalid_pointer, rocsparse_destroy_spmat_descr(a));
    OK(rocsparse_create_coo_descr(&a, 1ll << 32, 1ll << 32, 5, first, second, third, i64, one, f64));
    CHECK_STATUS(invalid_pointer, rocsparse_coo_set_pointers(a, third, null, first));
    CHECK(gives(rocsparse_coo_get, a, 1ll << 32, 1ll << 32, 5, first, second, third, i64, one, f64));
    OK(rocsparse_destroy_spmat_descr(a));
}

TEST(the_releases_differ_on_empty_matrices) {
    rocsparse_spmat_descr a;
    CHECK_STATUS(invalid_pointer, rocsparse_create_csr_descr(&a, 3, 4, 0, null, null, null, i32, i32, one, f64));
    for (auto create : {&rocsparse_create_csr_descr_SWDEV_453599, ROCM5(rocsparse_create_csr_descr)}) {
        OK(create(&a, 3, 4, 0, null, null, null, i32, i32, one, f64));
        OK(rocsparse_csr_set_pointers(a, first, null, null));
        CHECK_STATUS(invalid_pointer, ROCM5(rocsparse_csr_set_pointers)(a, first, null, null));
        OK(rocsparse_destroy_spmat_descr(a));
    }
    rocsparse_dnmat_descr dense;
    CHECK_STATUS(invalid_size, rocsparse_create_dnmat_descr(&dense, 0, 4, 0, null, f64, rocsparse_order_column));
    OK(ROCM5(rocsparse_create_dnmat_descr)(&dense, 0, 4, 0, null, f64, rocsparse_order_column));
    OK(rocsparse_destroy_dnmat_descr(dense));
}

TEST(batches_are_checked_before_they_are_set) {
    rocsparse_spmat_descr a;
    OK(rocsparse_create_csr_descr(&a, 3, 4, 5, first, second, third, i32, i32, one, f64));
    CHECK_STATUS(invalid_value, rocsparse_spmat_set_strided_batch(a, 0));
    CHECK_STATUS(invalid_value, rocsparse_coo_set_strided_batch(a, 2, -1));
    CHECK_STATUS(invalid_value, rocsparse_csc_set_strided_batch(a, 2, 0, -1));
    CHECK(error_mentions("rows_values_batch_stride = -1") && gives(rocsparse_spmat_get_strided_batch, a, 1));
    OK(rocsparse_csr_set_strided_batch(a, 2, 0, 5));
    CHECK(gives(rocsparse_spmat_get_strided_batch, a, 2));
    OK(rocsparse_destroy_spmat_descr(a));

    rocsparse_dnmat_descr dense;
    CHECK_STATUS(invalid_size, rocsparse_create_dnmat_descr(&dense, 3, 4, 3, first, f64, rocsparse_order_row));
    OK(rocsparse_create_dnmat_descr(&dense, 3, 4, 3, first, f64, rocsparse_order_column));
    CHECK_STATUS(invalid_value, rocsparse_dnmat_set_strided_batch(dense, 2, 11));
    CHECK(gives(rocsparse_dnmat_get_strided_batch, dense, 1, 0));
    OK(rocsparse_dnmat_set_strided_batch(dense, 2, 12));
    OK(rocsparse_dnmat_set_values(dense, second));
    CHECK(gives(rocsparse_dnmat_get_strided_batch, dense, 2, 12));
    CHECK(gives(rocsparse_dnmat_get, dense, 3, 4, 3, second, f64, rocsparse_order_column));
    OK(rocsparse_destroy_dnmat_descr(dense));
}

TEST(attributes_are_independent) {
    for (int changed = 0; changed < 4; changed++) {
        rocsparse_spmat_descr a;
        const int good = 1, bad = 4;
        OK(rocsparse_create_coo_descr(&a, 0, 0, 0, null, null, null, i32, one, f64));
        OK(rocsparse_spmat_set_attribute(a, rocsparse_spmat_attribute(changed), &good, sizeof good));
        CHECK_STATUS(invalid_value,
                     rocsparse_spmat_set_attribute(a, rocsparse_spmat_attribute(changed), &bad, sizeof bad));
        for (int read = 0, value = -1; read < 4; read++) {
            CHECK_STATUS(invalid_size, rocsparse_spmat_get_attribute(a, rocsparse_spmat_attribute(read), &value, 8));
            OK(rocsparse_spmat_get_attribute(a, rocsparse_spmat_attribute(read), &value, sizeof value));
            CHECK(value == (read == changed));
        }
        OK(rocsparse_destroy_spmat_descr(a));
    }
}

TEST(properties_are_set_and_copied) {
    const auto all = [](rocsparse_mat_descr it) {
        return std::vector<int>{rocsparse_get_mat_index_base(it), rocsparse_get_mat_type(it),
                                rocsparse_get_mat_fill_mode(it), rocsparse_get_mat_diag_type(it),
                                rocsparse_get_mat_storage_mode(it)};
    };
    rocsparse_mat_descr a, b;
    OK(rocsparse_create_mat_descr(&a));
    OK(rocsparse_create_mat_descr(&b));
    CHECK(all(a) == std::vector<int>(5) && all(nullptr) == all(a));
    OK(rocsparse_set_mat_index_base(a, one));
    OK(rocsparse_set_mat_type(a, rocsparse_matrix_type_triangular));
    OK(rocsparse_set_mat_diag_type(a, rocsparse_diag_type_unit));
    CHECK_STATUS(invalid_value, rocsparse_set_mat_type(a, bad_enum<rocsparse_matrix_type>()));
    CHECK_STATUS(invalid_pointer, rocsparse_copy_mat_descr(a, a));
    OK(rocsparse_copy_mat_descr(b, a));
    OK(rocsparse_set_mat_fill_mode(a, rocsparse_fill_mode_upper));
    OK(rocsparse_set_mat_storage_mode(b, rocsparse_storage_mode_unsorted));
    CHECK(all(a) == std::vector<int>{1, 3, 1, 1, 0} && all(b) == std::vector<int>{1, 3, 0, 1, 1});
    for (rocsparse_mat_descr each : {a, b, rocsparse_mat_descr()}) OK(rocsparse_destroy_mat_descr(each));
}

template <class T>
static void check_life(rocsparse_status (*create)(T*), rocsparse_status (*copy)(T, T), rocsparse_status (*destroy)(T),
                       rocsparse_status destroying_null) {
    T a, b;
    CHECK_STATUS(invalid_pointer, create(nullptr));
    OK(create(&a));
    OK(create(&b));
    for (T source : {T(), a}) CHECK_STATUS(invalid_pointer, copy(a, source));
    OK(copy(b, a));
    OK(destroy(a));
    OK(destroy(b));
    CHECK(destroy(nullptr) == destroying_null);
}

TEST(infos_and_hybrid_matrices_are_made_copied_and_freed) {
    check_life(rocsparse_create_mat_info, rocsparse_copy_mat_info, rocsparse_destroy_mat_info,
               rocsparse_status_success);
    check_life(rocsparse_create_color_info, rocsparse_copy_color_info, rocsparse_destroy_color_info,
               rocsparse_status_success);
    check_life(rocsparse_create_hyb_mat, rocsparse_copy_hyb_mat, rocsparse_destroy_hyb_mat,
               rocsparse_status_invalid_pointer);
}

TEST(a_hybrid_matrix_has_amds_layout) {
    struct Layout {
        int m, n, partition, ell_nnz, ell_width;
        void *ell_col_ind, *ell_val;
        int coo_nnz;
        void *coo_row_ind, *coo_col_ind, *coo_val;
    };
    rocsparse_hyb_mat a, b;
    OK(rocsparse_create_hyb_mat(&a));
    OK(rocsparse_create_hyb_mat(&b));
    Layout &source = *(Layout*)a, &copy = *(Layout*)b;
    source = {3, 4, 1, 6, 2, first, second, 5, first, second, third};
    OK(rocsparse_copy_hyb_mat(b, a));
    CHECK(copy.m == 3 && copy.ell_width == 2 && copy.coo_nnz == 5);
    source.coo_nnz = 6;
    CHECK_STATUS(invalid_pointer, rocsparse_copy_hyb_mat(b, a));
    OK(rocsparse_destroy_hyb_mat(a));
    OK(rocsparse_destroy_hyb_mat(b));
}

// test_level1.py reads the first line under several settings.
TEST(switches_carry_their_followers) {
    std::printf("at first %s\n", switches().c_str());
    const std::tuple<void (*)(), void (*)(), std::string> all[] = {
        {rocsparse_enable_debug, rocsparse_disable_debug, "101100"},
        {rocsparse_enable_debug_verbose, rocsparse_disable_debug_verbose, "010100"},
        {rocsparse_enable_debug_arguments, rocsparse_disable_debug_arguments, "001100"},
        {rocsparse_enable_debug_arguments_verbose, rocsparse_disable_debug_arguments_verbose, "000100"},
        {rocsparse_enable_debug_kernel_launch, rocsparse_disable_debug_kernel_launch, "000010"},
        {rocsparse_enable_debug_force_host_assert, rocsparse_disable_debug_force_host_assert, "000001"},
    };
    for (const auto& each : all) std::get<1>(each)();
    for (const auto& [enable, disable, states] : all) {
        enable();
        CHECK(switches() == states);
        disable();
        CHECK(switches() == "000000");
    }
}

// test_level1.py checks that one refusal alone is printed.
TEST(a_refused_argument_is_recorded) {
    Handle handle;
    void* record = nullptr;
    OK(rocsparse_argdescr_create(&record));
    const auto text = [&](auto get) {
        const char* result = nullptr;
        OK(get(record, &result));
        return std::string(result);
    };
    const auto names = [&](const char* name, int index) {
        int got = -2;
        OK(rocsparse_argdescr_get_index(record, &got));
        return text(rocsparse_argdescr_get_name) == name && got == index;
    };
    rocsparse_enable_debug_arguments();
    CHECK_STATUS(invalid_size, rocsparse_ssctr(handle, -7, nullptr, nullptr, nullptr, one));
    rocsparse_status status;
    OK(rocsparse_argdescr_get_status(record, &status));
    CHECK(names("nnz", 1) && status == rocsparse_status_invalid_size);
    CHECK(text(rocsparse_argdescr_get_function_name) == "rocsparse_ssctr" &&
          text(rocsparse_argdescr_get_msg) == "nnz = -7 is negative");

    rocsparse_disable_debug_arguments_verbose();
    CHECK_STATUS(invalid_handle, rocsparse_ssctr(nullptr, 1, nullptr, nullptr, nullptr, one));
    CHECK(names("handle", 0));
    CHECK_STATUS(invalid_pointer, rocsparse_ssctr(handle, 1, (float*)first, (int*)second, nullptr, one));
    rocsparse_disable_debug_arguments();
    CHECK_STATUS(invalid_size, rocsparse_ssctr(handle, -1, nullptr, nullptr, nullptr, one));
    CHECK(names("y", 4));
    OK(rocsparse_argdescr_free(record));
    OK(rocsparse_argdescr_free(nullptr));
}
