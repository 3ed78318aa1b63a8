// rocBLAS's handle, its copies, and what its calls refuse.
#include "operands.hpp"

using namespace test;

constexpr auto none = rocblas_operation_none, transposed = rocblas_operation_transpose;

TEST(a_handle_keeps_its_settings) {
    BLAS_STATUS(invalid_handle, rocblas_create_handle(nullptr));
    BLAS_STATUS(invalid_handle, rocblas_destroy_handle(nullptr));
    const BlasHandle handle(rocblas_pointer_mode_device);
    rocblas_pointer_mode pointers;
    rocblas_atomics_mode atomics;
    rocblas_math_mode math;
    BLAS_STATUS(invalid_value, rocblas_set_pointer_mode(handle, bad_enum<rocblas_pointer_mode>()));
    BLAS_OK(rocblas_set_atomics_mode(handle, rocblas_atomics_allowed));
    BLAS_OK(rocblas_set_math_mode(handle, rocblas_xf32_xdl_math_op));
    BLAS_OK(rocblas_get_pointer_mode(handle, &pointers));
    BLAS_OK(rocblas_get_atomics_mode(handle, &atomics));
    BLAS_OK(rocblas_get_math_mode(handle, &math));
    CHECK(pointers == handle.mode && atomics == rocblas_atomics_allowed && math == rocblas_xf32_xdl_math_op);
    hipStream_t ours, given;
    BLAS_OK(rocblas_get_stream(handle, &ours));
    OK(rocsparse_get_stream(handle.sparse, &given));
    CHECK(ours == given && !rocblas_is_device_memory_size_query(handle));
}

TEST(versions_and_statuses_as_text) {
    size_t size;
    char text[16];
    BLAS_OK(rocblas_get_version_string_size(&size));
    BLAS_STATUS(invalid_size, rocblas_get_version_string(text, size - 1));
    BLAS_OK(rocblas_get_version_string(text, size));
    CHECK(text == std::string("5.2.0.0"));
    CHECK(rocblas_status_to_string(rocblas_status_invalid_value) == std::string("rocblas_status_invalid_value"));
}

TEST(vectors_and_matrices_go_to_the_device_and_back) {
    Array<float> device(12, 0.f);
    std::vector<float> host{1, 2, 3, 4, 5, 6}, back(6);
    BLAS_OK(rocblas_set_vector(3, 4, host.data(), 2, device, 5));
    CHECK(device.holds({1, 0, 0, 0, 0, 3, 0, 0, 0, 0, 5, 0}));
    BLAS_OK(rocblas_set_matrix_64(2, 3, 4, host.data(), 2, device + 1, 3));
    CHECK(device.holds({1, 1, 2, 0, 3, 4, 0, 5, 6, 0, 5, 0}));
    BLAS_OK(rocblas_get_vector_64(6, 4, device, 2, back.data(), 1));
    CHECK(back == std::vector<float>{1, 2, 3, 0, 6, 5});
    BLAS_OK(rocblas_get_matrix_async(2, 3, 4, device + 1, 3, back.data(), 2, nullptr));
    CHECK(hip("hipStreamSynchronize", nullptr) == 0 && back == host);
    BLAS_OK(rocblas_get_vector(0, -1, nullptr, 0, nullptr, 0));
    BLAS_STATUS(invalid_size, rocblas_get_vector(2, 4, device, 0, back.data(), 1));
    BLAS_STATUS(invalid_size, rocblas_set_matrix(3, 2, 4, host.data(), 3, device, 2));
    BLAS_STATUS(invalid_pointer, rocblas_set_vector(2, 4, nullptr, 1, device, 1));
}

TEST(an_operand_may_be_null_only_where_its_factor_is_zero) {
    for (auto mode : {rocblas_pointer_mode_host, rocblas_pointer_mode_device}) {
        const BlasHandle handle(mode);
        Scalar<double> nothing(handle, 0), once(handle, 1), twice(handle, 2);
        const double *zero = nothing.data(), *one = once.data(), *two = twice.data();
        const Array<double> y{1, 2};
        BLAS_OK(rocblas_daxpy(handle, 2, zero, nullptr, 1, nullptr, 1));
        BLAS_STATUS(invalid_pointer, rocblas_daxpy(handle, 2, two, nullptr, 1, y, 1));
        CHECK(error_mentions("rocblas_daxpy: x is null"));
        BLAS_OK(rocblas_dgemv(handle, none, 2, 2, zero, nullptr, 2, nullptr, 1, one, nullptr, 1));
        BLAS_OK(rocblas_dgemv(handle, none, 2, 2, zero, nullptr, 2, nullptr, 1, two, y, 1));
        BLAS_STATUS(invalid_pointer, rocblas_dgemv_64(handle, none, 2, 1, one, nullptr, 2, y, 1, two, y, 1));
        CHECK(error_mentions("rocblas_dgemv_64: A is null"));
        BLAS_OK(rocblas_dgemm(handle, none, none, 1, 2, 0, nullptr, nullptr, 1, nullptr, 1, two, y, 1));
        BLAS_STATUS(invalid_pointer, rocblas_dgemm(handle, none, none, 1, 2, 1, one, y, 1, nullptr, 1, two, y, 1));
        BLAS_OK(rocblas_dgeam(handle, none, none, 2, 1, two, y, 2, zero, nullptr, 2, y, 2));
        BLAS_STATUS(invalid_pointer, rocblas_dgeam(handle, none, none, 2, 1, two, y, 2, one, nullptr, 2, y, 2));
        CHECK(y.holds({8, 16}));
    }
}

TEST(enums_come_before_sizes_and_sizes_before_pointers) {
    const BlasHandle handle(rocblas_pointer_mode_host);
    const Array<float> x(4);
    const float one = 1;
    const auto gemv = [&](rocblas_handle it, rocblas_operation operation, int m, int lda, int incx) {
        return rocblas_sgemv(it, operation, m, 2, nullptr, nullptr, lda, nullptr, incx, nullptr, nullptr, 1);
    };
    BLAS_STATUS(invalid_handle, gemv(nullptr, bad_enum<rocblas_operation>(), -1, 0, 0));
    BLAS_STATUS(invalid_value, gemv(handle, bad_enum<rocblas_operation>(), -1, 0, 0));
    BLAS_STATUS(invalid_size, gemv(handle, none, -1, 2, 1));
    BLAS_STATUS(invalid_size, gemv(handle, transposed, 3, 2, 1));
    BLAS_STATUS(invalid_size, gemv(handle, none, 0, 2, 0));
    BLAS_OK(gemv(handle, none, 0, 2, 1));
    BLAS_STATUS(invalid_pointer, gemv(handle, none, 2, 2, 1));
    BLAS_STATUS(invalid_size, rocblas_sgeam(handle, transposed, none, 2, 2, &one, x, 2, &one, x, 2, x, 2));
    BLAS_OK(rocblas_sscal(handle, 2, nullptr, nullptr, -1));
    BLAS_STATUS(invalid_pointer, rocblas_snrm2(handle, 0, nullptr, 1, nullptr));
    BLAS_STATUS(invalid_size, rocblas_scopy_64(handle, 4, x, INT64_MAX / 2, x, 1));
    BLAS_STATUS(invalid_size, rocblas_sgemm_64(handle, none, none, 1, 9, 1, &one, x, 1, x, 1, &one, x, INT64_MAX));
}

TEST(complex_arithmetic_keeps_its_type) {
    const rocblas_double_complex a(1, 2), b = std::complex<double>(3, -1);
    const auto all = {a * b, 2 * a + b, a / 2.0, -std::conj(a) - 1};
    const rocblas_double_complex* results = all.begin();
    CHECK(results[0] == rocblas_double_complex(5, 5) && results[1].imag() == 3 && results[2].real() == 0.5);
    CHECK(std::norm(results[3]) == 8 && a && !(a - a));
}
