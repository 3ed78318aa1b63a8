// The argument checks of level 1 in both releases, and what ANYSPARSE_CHECK adds to them.
// Runs on: cpu-default, cuda-forward
#include "vectors.hpp"

#include <cstdlib>

using namespace test;

// Before the first handle, when the settings are read.
static const int checking = setenv("ANYSPARSE_CHECK", "1", 1);

static const rocsparse_index_base no_base = bad_enum<rocsparse_index_base>();
// Addresses that must not be followed.
static float* const values = (float*)4;
static int* const indices = (int*)4;
static const float none = 0, one = 1;

TEST(typed_checks_come_in_each_releases_order) {
    for (Release release : {Release::rocm5, Release::rocm7}) {
        Handle handle(release);
        const auto by_release = [&](rocsparse_status rocm5, rocsparse_status later) {
            return release == Release::rocm5 ? rocm5 : later;
        };
        const rocsparse_status base_or_size = by_release(rocsparse_status_invalid_value, rocsparse_status_invalid_size);
        const rocsparse_status empty_without_scalar =
            by_release(rocsparse_status_success, rocsparse_status_invalid_pointer);

        CHECK_STATUS(invalid_handle, rocsparse_saxpyi(nullptr, -1, nullptr, nullptr, nullptr, nullptr, no_base));
        CHECK_STATUS(invalid_value, rocsparse_saxpyi(handle, -1, nullptr, nullptr, nullptr, nullptr, no_base));
        CHECK_STATUS(invalid_size, rocsparse_saxpyi(handle, -1, nullptr, nullptr, nullptr, nullptr, zero));
        CHECK(error_mentions("rocsparse_saxpyi: nnz = -1"));
        OK(rocsparse_saxpyi(handle, 0, nullptr, nullptr, nullptr, nullptr, zero));
        CHECK_STATUS(invalid_pointer, rocsparse_saxpyi(handle, 1, nullptr, values, indices, values, zero));
        OK(rocsparse_saxpyi(handle, 1, &none, nullptr, nullptr, nullptr, zero));
        CHECK_STATUS(invalid_pointer, rocsparse_saxpyi(handle, 1, &one, values, nullptr, values, zero));
        CHECK(error_mentions("x_ind is null"));

        CHECK_STATUS(invalid_value, rocsparse_sdoti(handle, -1, values, indices, values, values, no_base));
        CHECK_STATUS(invalid_pointer, rocsparse_sdoti(handle, 1, values, indices, values, nullptr, zero));
        CHECK(rocsparse_sdoti(handle, 0, nullptr, nullptr, nullptr, nullptr, zero) == empty_without_scalar);

        CHECK(rocsparse_sgthrz(handle, -1, values, values, indices, no_base) == base_or_size);
        CHECK(rocsparse_ssctr(handle, -1, values, indices, values, no_base) == base_or_size);
        CHECK(rocsparse_sroti(handle, -1, values, indices, values, &one, &one, no_base) == base_or_size);
        CHECK_STATUS(invalid_pointer, rocsparse_sgthrz(handle, 1, nullptr, values, indices, zero));
        CHECK_STATUS(invalid_pointer, rocsparse_ssctr(handle, 1, nullptr, indices, values, zero));
        CHECK_STATUS(invalid_pointer, rocsparse_sroti(handle, 1, values, indices, values, &one, nullptr, zero));
        CHECK(rocsparse_sroti(handle, 0, nullptr, nullptr, nullptr, nullptr, nullptr, zero) == empty_without_scalar);

        OK(rocsparse_sgthrz(handle, 0, nullptr, nullptr, nullptr, zero));
        OK(rocsparse_ssctr(handle, 0, nullptr, nullptr, nullptr, zero));
        OK(rocsparse_sroti(handle, 0, nullptr, nullptr, nullptr, &one, &one, zero));
        OK(anysparse_synchronize(handle));
    }
}

TEST(generic_calls_refuse_what_they_do_not_offer) {
    Handle handle, old(Release::rocm5);
    Vectors<float> v({1}, {0}, {2});
    Vectors<c32> complex({{1, 0}}, {0}, {{2, 0}});
    Vectors<int8_t> bytes({1}, {0}, {2});
    const auto plain = rocsparse_operation_none, transpose = rocsparse_operation_transpose;
    const auto f32 = rocsparse_datatype_f32_r;
    float result[2] = {};
    size_t size = 0;

    CHECK_STATUS(invalid_pointer, rocsparse_axpby(handle, &one, v.x, nullptr, complex.y));
    CHECK_STATUS(invalid_pointer, rocsparse_rot(handle, &one, &one, nullptr, v.y));
    CHECK_STATUS(invalid_pointer, rocsparse_scatter(handle, v.x, nullptr));
    CHECK_STATUS(invalid_value, rocsparse_axpby(handle, &one, v.x, &one, complex.y));
    CHECK(error_mentions("x holds F32 but y holds C32"));
    CHECK_STATUS(invalid_value, rocsparse_scatter(handle, v.x, complex.y));
    CHECK_STATUS(invalid_value, rocsparse_axpby(handle, &one, bytes.x, &one, bytes.y));
    CHECK_STATUS(not_implemented, rocsparse_rot(handle, &one, &one, bytes.x, bytes.y));

    CHECK_STATUS(invalid_value,
                 rocsparse_spvv(handle, bad_enum<rocsparse_operation>(), nullptr, v.y, result, f32, &size, nullptr));
    CHECK_STATUS(invalid_pointer, rocsparse_spvv(handle, plain, v.x, v.y, result, f32, nullptr, nullptr));
    CHECK_STATUS(invalid_value,
                 rocsparse_spvv(handle, plain, v.x, v.y, result, rocsparse_datatype_f64_r, &size, nullptr));
    CHECK_STATUS(not_implemented, rocsparse_spvv(old, plain, bytes.x, bytes.y, result, f32, &size, nullptr));
    CHECK_STATUS(not_implemented, rocsparse_spvv(handle, transpose, complex.x, complex.y, result,
                                                 rocsparse_datatype_f32_c, &size, values));
    OK(rocsparse_spvv(handle, transpose, v.x, v.y, result, f32, &size, nullptr));
    CHECK(size == 4 && result[0] == 0);
    OK(rocsparse_spvv(handle, transpose, v.x, v.y, result, f32, &size, values));
    OK(anysparse_synchronize(handle));
    CHECK(result[0] == 2 && v.y_val.holds({2}));
}

TEST(const_descriptors_are_read_and_never_written) {
    Handle handle;
    Vectors<float> v({1}, {0}, {2});
    rocsparse_const_spvec_descr x;
    rocsparse_const_dnvec_descr y;
    OK(rocsparse_create_const_spvec_descr(&x, 1, 1, v.x_ind, v.x_val, rocsparse_indextype_i32, zero, data_type<float>));
    OK(rocsparse_create_const_dnvec_descr(&y, 1, v.y_val, data_type<float>));
    CHECK_STATUS(invalid_pointer, rocsparse_scatter(handle, x, rocsparse_dnvec_descr(y)));
    CHECK_STATUS(invalid_pointer, rocsparse_axpby(handle, &one, x, &one, rocsparse_dnvec_descr(y)));
    CHECK_STATUS(invalid_pointer, rocsparse_rot(handle, &one, &one, rocsparse_spvec_descr(x), v.y));
    OK(rocsparse_axpby(handle, &one, x, &one, v.y));
    CHECK(v.y_val.holds({3}));
    OK(rocsparse_destroy_spvec_descr(x));
    OK(rocsparse_destroy_dnvec_descr(y));
}

TEST(checking_names_the_call_the_array_and_the_position) {
    CHECK(checking == 0);
    Handle handle;
    float *y = nullptr, result = 0;
    CHECK(hip("hipMalloc", &y, 4 * sizeof(float)) == 0 && hip("hipMemset", y, 0, 4 * sizeof(float)) == 0);
    Array<float> x{1, 2};
    Array<int> at(2);
    const std::pair<std::string, std::function<rocsparse_status()>> calls[] = {
        {"rocsparse_saxpyi", [&] { return rocsparse_saxpyi(handle, 2, &one, x, at, y, zero); }},
        {"rocsparse_sdoti", [&] { return rocsparse_sdoti(handle, 2, x, at, y, &result, zero); }},
        {"rocsparse_sgthrz", [&] { return rocsparse_sgthrz(handle, 2, y, x, at, zero); }},
        {"rocsparse_sroti", [&] { return rocsparse_sroti(handle, 2, x, at, y, &one, &one, zero); }},
        {"rocsparse_ssctr", [&] { return rocsparse_ssctr(handle, 2, x, at, y, zero); }},
    };
    for (int bad : {4, -1}) {
        at.set({3, bad});
        for (const auto& [name, call] : calls) {
            CHECK_STATUS(invalid_value, call());
            CHECK(error_mentions(name + ": x_ind[1] = " + std::to_string(bad) + " is outside [0, 4)"));
        }
    }
    at.set({3, 0});
    OK(calls[1].second());
    OK(anysparse_synchronize(handle));
    CHECK(result == 0 && x.holds({1, 2}));
    for (const auto& each : calls) OK(each.second());

    // A descriptor's length is checked against the block, and its indices at once, on a GPU too.
    Vectors<float> v({1}, {5}, {0, 0, 0, 0, 0, 0});
    OK(rocsparse_dnvec_set_values(v.y, y));
    CHECK_STATUS(invalid_size, rocsparse_scatter(handle, v.x, v.y));
    CHECK(error_mentions("y needs 24 bytes"));
    v.x_ind.set({6});
    CHECK_STATUS(invalid_value, rocsparse_axpby(handle, &one, v.x, &one, v.y));
    CHECK(hip("hipFree", y) == 0);
}
