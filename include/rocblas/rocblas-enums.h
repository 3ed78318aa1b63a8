/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCBLAS_ROCBLAS_ENUMS_H
#define ROCBLAS_ROCBLAS_ENUMS_H

/**
 * Says whether calls may use atomic operations, which can make results vary from run to run. The results of
 * anysparse's rocBLAS calls never vary, in either mode.
 */
typedef enum rocblas_atomics_mode_ {
  rocblas_atomics_not_allowed = 0,
  rocblas_atomics_allowed = 1,
} rocblas_atomics_mode_;

typedef enum rocblas_datatype_ {
  rocblas_datatype_f16_r = 150,
  rocblas_datatype_f32_r = 151,
  rocblas_datatype_f64_r = 152,
  rocblas_datatype_f16_c = 153,
  rocblas_datatype_f32_c = 154,
  rocblas_datatype_f64_c = 155,
  rocblas_datatype_i8_r = 160,
  rocblas_datatype_u8_r = 161,
  rocblas_datatype_i32_r = 162,
  rocblas_datatype_u32_r = 163,
  rocblas_datatype_i8_c = 164,
  rocblas_datatype_u8_c = 165,
  rocblas_datatype_i32_c = 166,
  rocblas_datatype_u32_c = 167,
  rocblas_datatype_bf16_r = 168,
  rocblas_datatype_bf16_c = 169,
  rocblas_datatype_invalid = 255,
} rocblas_datatype_;

typedef enum rocblas_diagonal_ {
  rocblas_diagonal_non_unit = 131,
  rocblas_diagonal_unit = 132,
} rocblas_diagonal_;

typedef enum rocblas_fill_ {
  rocblas_fill_upper = 121,
  rocblas_fill_lower = 122,
  rocblas_fill_full = 123,
} rocblas_fill_;

typedef enum rocblas_gemm_algo_ {
  rocblas_gemm_algo_standard = 0,
  rocblas_gemm_algo_solution_index = 1,
} rocblas_gemm_algo_;

/**
 * Says whether calls may round single-precision values to fewer bits. anysparse never does so, in either mode.
 */
typedef enum rocblas_math_mode_ {
  rocblas_default_math = 0,
  rocblas_xf32_xdl_math_op = 1,
} rocblas_math_mode_;

/**
 * Says whether a call uses a matrix as it is, its transpose, or its conjugate transpose.
 */
typedef enum rocblas_operation_ {
  rocblas_operation_none = 111,
  rocblas_operation_transpose = 112,
  rocblas_operation_conjugate_transpose = 113,
} rocblas_operation_;

/**
 * Says whether scalar arguments and scalar results are in host memory or in device memory.
 */
typedef enum rocblas_pointer_mode_ {
  rocblas_pointer_mode_host = 0,
  rocblas_pointer_mode_device = 1,
} rocblas_pointer_mode_;

typedef enum rocblas_side_ {
  rocblas_side_left = 141,
  rocblas_side_right = 142,
  rocblas_side_both = 143,
} rocblas_side_;

/**
 * The status that a call returns. After a failure, `anysparse_last_error` gives the reason.
 */
typedef enum rocblas_status_ {
  rocblas_status_success = 0,
  rocblas_status_invalid_handle = 1,
  rocblas_status_not_implemented = 2,
  rocblas_status_invalid_pointer = 3,
  rocblas_status_invalid_size = 4,
  rocblas_status_memory_error = 5,
  rocblas_status_internal_error = 6,
  rocblas_status_perf_degraded = 7,
  rocblas_status_size_query_mismatch = 8,
  rocblas_status_size_increased = 9,
  rocblas_status_size_unchanged = 10,
  rocblas_status_invalid_value = 11,
  rocblas_status_continue = 12,
  rocblas_status_check_numerics_fail = 13,
  rocblas_status_excluded_from_build = 14,
  rocblas_status_arch_mismatch = 15,
} rocblas_status_;

typedef enum rocblas_atomics_mode_ rocblas_atomics_mode;

typedef enum rocblas_datatype_ rocblas_datatype;

typedef enum rocblas_diagonal_ rocblas_diagonal;

typedef enum rocblas_fill_ rocblas_fill;

typedef enum rocblas_gemm_algo_ rocblas_gemm_algo;

typedef enum rocblas_math_mode_ rocblas_math_mode;

typedef enum rocblas_operation_ rocblas_operation;

typedef enum rocblas_pointer_mode_ rocblas_pointer_mode;

typedef enum rocblas_side_ rocblas_side;

typedef enum rocblas_status_ rocblas_status;

#endif  /* ROCBLAS_ROCBLAS_ENUMS_H */
