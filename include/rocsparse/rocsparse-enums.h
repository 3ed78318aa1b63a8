/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSPARSE_ROCSPARSE_ENUMS_H
#define ROCSPARSE_ROCSPARSE_ENUMS_H

/**
 * Whether a conversion moves the pattern alone or the values too.
 */
typedef enum rocsparse_action_ {
  rocsparse_action_symbolic = 0,
  rocsparse_action_numeric = 1,
} rocsparse_action_;

/**
 * Whether an analysis may reuse one that the info already holds.
 */
typedef enum rocsparse_analysis_policy_ {
  rocsparse_analysis_policy_reuse = 0,
  rocsparse_analysis_policy_force = 1,
} rocsparse_analysis_policy_;

typedef enum rocsparse_check_spmat_stage_ {
  rocsparse_check_spmat_stage_buffer_size = 0,
  rocsparse_check_spmat_stage_compute = 1,
} rocsparse_check_spmat_stage_;

/**
 * What a matrix check found.
 */
typedef enum rocsparse_data_status_ {
  rocsparse_data_status_success = 0,
  rocsparse_data_status_inf = 1,
  rocsparse_data_status_nan = 2,
  rocsparse_data_status_invalid_offset_ptr = 3,
  rocsparse_data_status_invalid_index = 4,
  rocsparse_data_status_duplicate_entry = 5,
  rocsparse_data_status_invalid_sorting = 6,
  rocsparse_data_status_invalid_fill = 7,
} rocsparse_data_status_;

/**
 * The type of the values in a vector or matrix. The enumerators of the 16-bit types have the numbers that ROCm 7
 * gave them. The 64-bit integer type is an anysparse extension.
 */
typedef enum rocsparse_datatype_ {
  rocsparse_datatype_f16_r = 150,
  rocsparse_datatype_f32_r = 151,
  rocsparse_datatype_f64_r = 152,
  rocsparse_datatype_f32_c = 154,
  rocsparse_datatype_f64_c = 155,
  rocsparse_datatype_i8_r = 160,
  rocsparse_datatype_u8_r = 161,
  rocsparse_datatype_i32_r = 162,
  rocsparse_datatype_u32_r = 163,
  rocsparse_datatype_bf16_r = 168,
  anysparse_datatype_i64_r = 255,
} rocsparse_datatype_;

typedef enum rocsparse_dense_to_sparse_alg_ {
  rocsparse_dense_to_sparse_alg_default = 0,
} rocsparse_dense_to_sparse_alg_;

/**
 * Says whether a triangular solve reads the diagonal from the matrix, or assumes that the diagonal is all ones.
 */
typedef enum rocsparse_diag_type_ {
  rocsparse_diag_type_non_unit = 0,
  rocsparse_diag_type_unit = 1,
} rocsparse_diag_type_;

/**
 * Says whether the values in a block are stored by rows or by columns. For calls that count entries, it says
 * whether they count those of each row or of each column.
 */
typedef enum rocsparse_direction_ {
  rocsparse_direction_row = 0,
  rocsparse_direction_column = 1,
} rocsparse_direction_;

typedef enum rocsparse_extract_alg_ {
  rocsparse_extract_alg_default = 0,
} rocsparse_extract_alg_;

typedef enum rocsparse_extract_stage_ {
  rocsparse_extract_stage_analysis = 0,
  rocsparse_extract_stage_compute = 1,
} rocsparse_extract_stage_;

/**
 * Says which triangle of a matrix a triangular solve reads.
 */
typedef enum rocsparse_fill_mode_ {
  rocsparse_fill_mode_lower = 0,
  rocsparse_fill_mode_upper = 1,
} rocsparse_fill_mode_;

/**
 * The storage format of a sparse matrix.
 */
typedef enum rocsparse_format_ {
  rocsparse_format_coo = 0,
  rocsparse_format_coo_aos = 1,
  rocsparse_format_csr = 2,
  rocsparse_format_csc = 3,
  rocsparse_format_ell = 4,
  rocsparse_format_bell = 5,
  rocsparse_format_bsr = 6,
  rocsparse_format_sell = 7,
} rocsparse_format_;

typedef enum rocsparse_gpsv_interleaved_alg_ {
  rocsparse_gpsv_interleaved_alg_default = 0,
  rocsparse_gpsv_interleaved_alg_qr = 1,
} rocsparse_gpsv_interleaved_alg_;

typedef enum rocsparse_gtsv_interleaved_alg_ {
  rocsparse_gtsv_interleaved_alg_default = 0,
  rocsparse_gtsv_interleaved_alg_thomas = 1,
  rocsparse_gtsv_interleaved_alg_lu = 2,
  rocsparse_gtsv_interleaved_alg_qr = 3,
} rocsparse_gtsv_interleaved_alg_;

/**
 * How the width of a HYB matrix's ELL part is chosen.
 */
typedef enum rocsparse_hyb_partition_ {
  rocsparse_hyb_partition_auto = 0,
  rocsparse_hyb_partition_user = 1,
  rocsparse_hyb_partition_max = 2,
} rocsparse_hyb_partition_;

/**
 * Says whether the first row and the first column have the index 0 or 1.
 */
typedef enum rocsparse_index_base_ {
  rocsparse_index_base_zero = 0,
  rocsparse_index_base_one = 1,
} rocsparse_index_base_;

/**
 * The integer type of an array of indices or offsets. No routine takes 16-bit indices.
 */
typedef enum rocsparse_indextype_ {
  rocsparse_indextype_u16 = 1,
  rocsparse_indextype_i32 = 2,
  rocsparse_indextype_i64 = 3,
} rocsparse_indextype_;

typedef enum rocsparse_itilu0_alg_ {
  rocsparse_itilu0_alg_default = 0,
  rocsparse_itilu0_alg_async_inplace = 1,
  rocsparse_itilu0_alg_async_split = 2,
  rocsparse_itilu0_alg_sync_split = 3,
  rocsparse_itilu0_alg_sync_split_fusion = 4,
} rocsparse_itilu0_alg_;

/**
 * The bits of csritilu0's `option`. The last asks for an inner format, and changes nothing here.
 */
typedef enum rocsparse_itilu0_option_ {
  rocsparse_itilu0_option_verbose = 1,
  rocsparse_itilu0_option_stopping_criteria = 2,
  rocsparse_itilu0_option_compute_nrm_correction = 4,
  rocsparse_itilu0_option_compute_nrm_residual = 8,
  rocsparse_itilu0_option_convergence_history = 16,
  rocsparse_itilu0_option_coo_format = 32,
} rocsparse_itilu0_option_;

/**
 * The bits of ROCSPARSE_LAYER.
 */
typedef enum rocsparse_layer_mode {
  rocsparse_layer_mode_none = 0,
  rocsparse_layer_mode_log_trace = 1,
  rocsparse_layer_mode_log_bench = 2,
  rocsparse_layer_mode_log_debug = 4,
} rocsparse_layer_mode;

/**
 * The structure of a matrix. In a symmetric or Hermitian matrix, a stored entry off the diagonal also stands for
 * the entry on the other side of the diagonal.
 */
typedef enum rocsparse_matrix_type_ {
  rocsparse_matrix_type_general = 0,
  rocsparse_matrix_type_symmetric = 1,
  rocsparse_matrix_type_hermitian = 2,
  rocsparse_matrix_type_triangular = 3,
} rocsparse_matrix_type_;

/**
 * Says whether a call uses a matrix as it is, its transpose, or its conjugate transpose. Formulas write this as
 * `op(A)`.
 */
typedef enum rocsparse_operation_ {
  rocsparse_operation_none = 111,
  rocsparse_operation_transpose = 112,
  rocsparse_operation_conjugate_transpose = 113,
} rocsparse_operation_;

/**
 * Says whether a dense matrix is row-major or column-major.
 */
typedef enum rocsparse_order_ {
  rocsparse_order_row = 0,
  rocsparse_order_column = 1,
} rocsparse_order_;

/**
 * Says whether scalar arguments and scalar results are in host memory or in device memory.
 */
typedef enum rocsparse_pointer_mode_ {
  rocsparse_pointer_mode_host = 0,
  rocsparse_pointer_mode_device = 1,
} rocsparse_pointer_mode_;

typedef enum rocsparse_sddmm_alg_ {
  rocsparse_sddmm_alg_default = 0,
  rocsparse_sddmm_alg_dense = 1,
} rocsparse_sddmm_alg_;

typedef enum rocsparse_solve_policy_ {
  rocsparse_solve_policy_auto = 0,
} rocsparse_solve_policy_;

typedef enum rocsparse_sparse_to_dense_alg_ {
  rocsparse_sparse_to_dense_alg_default = 0,
} rocsparse_sparse_to_dense_alg_;

typedef enum rocsparse_sparse_to_sparse_alg_ {
  rocsparse_sparse_to_sparse_alg_default = 0,
} rocsparse_sparse_to_sparse_alg_;

typedef enum rocsparse_sparse_to_sparse_stage_ {
  rocsparse_sparse_to_sparse_stage_analysis = 0,
  rocsparse_sparse_to_sparse_stage_compute = 1,
} rocsparse_sparse_to_sparse_stage_;

typedef enum rocsparse_spgeam_alg_ {
  rocsparse_spgeam_alg_default = 0,
} rocsparse_spgeam_alg_;

/**
 * The options of `rocsparse_spgeam`, all of which you must set. For the two scalars, the descriptor keeps the
 * pointer that you pass. The other options are enums.
 */
typedef enum rocsparse_spgeam_input_ {
  rocsparse_spgeam_input_alg = 0,
  rocsparse_spgeam_input_scalar_datatype = 1,
  rocsparse_spgeam_input_compute_datatype = 2,
  rocsparse_spgeam_input_operation_A = 3,
  rocsparse_spgeam_input_operation_B = 4,
  rocsparse_spgeam_input_scalar_alpha = 5,
  rocsparse_spgeam_input_scalar_beta = 6,
} rocsparse_spgeam_input_;

typedef enum rocsparse_spgeam_output_ {
  rocsparse_spgeam_output_nnz = 0,
} rocsparse_spgeam_output_;

/**
 * The stages of `rocsparse_spgeam`. With one descriptor, use either `analysis` and `compute`, or the symbolic and
 * numeric stages.
 */
typedef enum rocsparse_spgeam_stage_ {
  rocsparse_spgeam_stage_analysis = 1,
  rocsparse_spgeam_stage_compute = 2,
  rocsparse_spgeam_stage_symbolic_analysis = 3,
  rocsparse_spgeam_stage_symbolic_compute = 4,
  rocsparse_spgeam_stage_numeric_analysis = 5,
  rocsparse_spgeam_stage_numeric_compute = 6,
} rocsparse_spgeam_stage_;

typedef enum rocsparse_spgemm_alg_ {
  rocsparse_spgemm_alg_default = 0,
} rocsparse_spgemm_alg_;

typedef enum rocsparse_spgemm_stage_ {
  rocsparse_spgemm_stage_buffer_size = 1,
  rocsparse_spgemm_stage_nnz = 2,
  rocsparse_spgemm_stage_compute = 3,
  rocsparse_spgemm_stage_symbolic = 4,
  rocsparse_spgemm_stage_numeric = 5,
} rocsparse_spgemm_stage_;

typedef enum rocsparse_spitsv_alg_ {
  rocsparse_spitsv_alg_default = 0,
} rocsparse_spitsv_alg_;

typedef enum rocsparse_spitsv_stage_ {
  rocsparse_spitsv_stage_buffer_size = 1,
  rocsparse_spitsv_stage_preprocess = 2,
  rocsparse_spitsv_stage_compute = 3,
} rocsparse_spitsv_stage_;

/**
 * The properties of a sparse matrix descriptor.
 */
typedef enum rocsparse_spmat_attribute_ {
  rocsparse_spmat_fill_mode = 0,
  rocsparse_spmat_diag_type = 1,
  rocsparse_spmat_matrix_type = 2,
  rocsparse_spmat_storage_mode = 3,
} rocsparse_spmat_attribute_;

/**
 * The algorithm must be the default, or one for the format of the matrix. Beyond that check, it is only a hint.
 */
typedef enum rocsparse_spmm_alg_ {
  rocsparse_spmm_alg_default = 0,
  rocsparse_spmm_alg_csr = 1,
  rocsparse_spmm_alg_coo_segmented = 2,
  rocsparse_spmm_alg_coo_atomic = 3,
  rocsparse_spmm_alg_csr_row_split = 4,
  rocsparse_spmm_alg_csr_merge = 5,
  rocsparse_spmm_alg_csr_nnz_split = 5,
  rocsparse_spmm_alg_coo_segmented_atomic = 6,
  rocsparse_spmm_alg_bell = 7,
  rocsparse_spmm_alg_bsr = 8,
  rocsparse_spmm_alg_csr_merge_path = 9,
} rocsparse_spmm_alg_;

typedef enum rocsparse_spmm_stage_ {
  rocsparse_spmm_stage_buffer_size = 1,
  rocsparse_spmm_stage_preprocess = 2,
  rocsparse_spmm_stage_compute = 3,
} rocsparse_spmm_stage_;

/**
 * The algorithm must be the default, or one for the format of the matrix. Beyond that check, it is only a hint.
 */
typedef enum rocsparse_spmv_alg_ {
  rocsparse_spmv_alg_default = 0,
  rocsparse_spmv_alg_coo = 1,
  rocsparse_spmv_alg_csr_adaptive = 2,
  rocsparse_spmv_alg_csr_rowsplit = 3,
  rocsparse_spmv_alg_csr_stream = 3,
  rocsparse_spmv_alg_ell = 4,
  rocsparse_spmv_alg_coo_atomic = 5,
  rocsparse_spmv_alg_bsr = 6,
  rocsparse_spmv_alg_csr_lrb = 7,
  rocsparse_spmv_alg_csr_nnzsplit = 8,
  rocsparse_spmv_alg_sell = 9,
} rocsparse_spmv_alg_;

/**
 * The options of `rocsparse_v2_spmv`. The last one is a `bool`, which is optional and only a hint. The others are
 * enums, and you must set them all.
 */
typedef enum rocsparse_spmv_input_ {
  rocsparse_spmv_input_alg = 0,
  rocsparse_spmv_input_operation = 1,
  rocsparse_spmv_input_scalar_datatype = 2,
  rocsparse_spmv_input_compute_datatype = 3,
  rocsparse_spmv_input_nnz_use_starting_block_ids = 4,
} rocsparse_spmv_input_;

typedef enum rocsparse_spmv_stage_ {
  rocsparse_spmv_stage_buffer_size = 1,
  rocsparse_spmv_stage_preprocess = 2,
  rocsparse_spmv_stage_compute = 3,
} rocsparse_spmv_stage_;

typedef enum rocsparse_spsm_alg_ {
  rocsparse_spsm_alg_default = 0,
} rocsparse_spsm_alg_;

typedef enum rocsparse_spsm_stage_ {
  rocsparse_spsm_stage_buffer_size = 1,
  rocsparse_spsm_stage_preprocess = 2,
  rocsparse_spsm_stage_compute = 3,
} rocsparse_spsm_stage_;

typedef enum rocsparse_spsv_alg_ {
  rocsparse_spsv_alg_default = 0,
} rocsparse_spsv_alg_;

typedef enum rocsparse_spsv_stage_ {
  rocsparse_spsv_stage_buffer_size = 1,
  rocsparse_spsv_stage_preprocess = 2,
  rocsparse_spsv_stage_compute = 3,
} rocsparse_spsv_stage_;

typedef enum rocsparse_sptrsm_alg_ {
  rocsparse_sptrsm_alg_default = 0,
} rocsparse_sptrsm_alg_;

/**
 * All but `alg` and `operation_X` must be set. `scalar_alpha` is a pointer, which is kept; the others are enums.
 */
typedef enum rocsparse_sptrsm_input_ {
  rocsparse_sptrsm_input_alg = 0,
  rocsparse_sptrsm_input_operation_A = 1,
  rocsparse_sptrsm_input_operation_X = 2,
  rocsparse_sptrsm_input_compute_datatype = 3,
  rocsparse_sptrsm_input_scalar_datatype = 4,
  rocsparse_sptrsm_input_scalar_alpha = 5,
  rocsparse_sptrsm_input_analysis_policy = 6,
} rocsparse_sptrsm_input_;

typedef enum rocsparse_sptrsm_output_ {
  rocsparse_sptrsm_output_zero_pivot_position = 0,
} rocsparse_sptrsm_output_;

/**
 * Run the analysis stage exactly once, before any compute stage.
 */
typedef enum rocsparse_sptrsm_stage_ {
  rocsparse_sptrsm_stage_analysis = 0,
  rocsparse_sptrsm_stage_compute = 1,
} rocsparse_sptrsm_stage_;

typedef enum rocsparse_sptrsv_alg_ {
  rocsparse_sptrsv_alg_default = 0,
} rocsparse_sptrsv_alg_;

/**
 * All but `alg` must be set. `scalar_alpha` is a pointer, which is kept; the others are enums.
 */
typedef enum rocsparse_sptrsv_input_ {
  rocsparse_sptrsv_input_alg = 0,
  rocsparse_sptrsv_input_operation = 1,
  rocsparse_sptrsv_input_scalar_datatype = 2,
  rocsparse_sptrsv_input_compute_datatype = 3,
  rocsparse_sptrsv_input_scalar_alpha = 4,
  rocsparse_sptrsv_input_analysis_policy = 5,
} rocsparse_sptrsv_input_;

typedef enum rocsparse_sptrsv_output_ {
  rocsparse_sptrsv_output_zero_pivot_position = 0,
} rocsparse_sptrsv_output_;

/**
 * Run the analysis stage exactly once, before any compute stage.
 */
typedef enum rocsparse_sptrsv_stage_ {
  rocsparse_sptrsv_stage_analysis = 0,
  rocsparse_sptrsv_stage_compute = 1,
} rocsparse_sptrsv_stage_;

/**
 * The status that a call returns. `rocsparse_get_status_description` explains each value.
 */
typedef enum rocsparse_status_ {
  rocsparse_status_success = 0,
  rocsparse_status_invalid_handle = 1,
  rocsparse_status_not_implemented = 2,
  rocsparse_status_invalid_pointer = 3,
  rocsparse_status_invalid_size = 4,
  rocsparse_status_memory_error = 5,
  rocsparse_status_internal_error = 6,
  rocsparse_status_invalid_value = 7,
  rocsparse_status_arch_mismatch = 8,
  rocsparse_status_zero_pivot = 9,
  rocsparse_status_not_initialized = 10,
  rocsparse_status_type_mismatch = 11,
  rocsparse_status_requires_sorted_storage = 12,
  rocsparse_status_thrown_exception = 13,
  rocsparse_status_continue = 14,
} rocsparse_status_;

/**
 * Says whether the indices within each row or column are in ascending order.
 */
typedef enum rocsparse_storage_mode_ {
  rocsparse_storage_mode_sorted = 0,
  rocsparse_storage_mode_unsorted = 1,
} rocsparse_storage_mode_;

/**
 * Run the analysis stage exactly once, before any compute stage.
 */
typedef enum rocsparse_v2_spmv_stage_ {
  rocsparse_v2_spmv_stage_analysis = 0,
  rocsparse_v2_spmv_stage_compute = 1,
} rocsparse_v2_spmv_stage_;

typedef enum rocsparse_action_ rocsparse_action;

typedef enum rocsparse_analysis_policy_ rocsparse_analysis_policy;

typedef enum rocsparse_check_spmat_stage_ rocsparse_check_spmat_stage;

typedef enum rocsparse_data_status_ rocsparse_data_status;

typedef enum rocsparse_datatype_ rocsparse_datatype;

typedef enum rocsparse_dense_to_sparse_alg_ rocsparse_dense_to_sparse_alg;

typedef enum rocsparse_diag_type_ rocsparse_diag_type;

typedef enum rocsparse_direction_ rocsparse_direction;

typedef enum rocsparse_extract_alg_ rocsparse_extract_alg;

typedef enum rocsparse_extract_stage_ rocsparse_extract_stage;

typedef enum rocsparse_fill_mode_ rocsparse_fill_mode;

typedef enum rocsparse_format_ rocsparse_format;

typedef enum rocsparse_gpsv_interleaved_alg_ rocsparse_gpsv_interleaved_alg;

typedef enum rocsparse_gtsv_interleaved_alg_ rocsparse_gtsv_interleaved_alg;

typedef enum rocsparse_hyb_partition_ rocsparse_hyb_partition;

typedef enum rocsparse_index_base_ rocsparse_index_base;

typedef enum rocsparse_indextype_ rocsparse_indextype;

typedef enum rocsparse_itilu0_alg_ rocsparse_itilu0_alg;

typedef enum rocsparse_itilu0_option_ rocsparse_itilu0_option;

typedef enum rocsparse_matrix_type_ rocsparse_matrix_type;

typedef enum rocsparse_operation_ rocsparse_operation;

typedef enum rocsparse_order_ rocsparse_order;

typedef enum rocsparse_pointer_mode_ rocsparse_pointer_mode;

typedef enum rocsparse_sddmm_alg_ rocsparse_sddmm_alg;

typedef enum rocsparse_solve_policy_ rocsparse_solve_policy;

typedef enum rocsparse_sparse_to_dense_alg_ rocsparse_sparse_to_dense_alg;

typedef enum rocsparse_sparse_to_sparse_alg_ rocsparse_sparse_to_sparse_alg;

typedef enum rocsparse_sparse_to_sparse_stage_ rocsparse_sparse_to_sparse_stage;

typedef enum rocsparse_spgeam_alg_ rocsparse_spgeam_alg;

typedef enum rocsparse_spgeam_input_ rocsparse_spgeam_input;

typedef enum rocsparse_spgeam_output_ rocsparse_spgeam_output;

typedef enum rocsparse_spgeam_stage_ rocsparse_spgeam_stage;

typedef enum rocsparse_spgemm_alg_ rocsparse_spgemm_alg;

typedef enum rocsparse_spgemm_stage_ rocsparse_spgemm_stage;

typedef enum rocsparse_spitsv_alg_ rocsparse_spitsv_alg;

typedef enum rocsparse_spitsv_stage_ rocsparse_spitsv_stage;

typedef enum rocsparse_spmat_attribute_ rocsparse_spmat_attribute;

typedef enum rocsparse_spmm_alg_ rocsparse_spmm_alg;

typedef enum rocsparse_spmm_stage_ rocsparse_spmm_stage;

typedef enum rocsparse_spmv_alg_ rocsparse_spmv_alg;

typedef enum rocsparse_spmv_input_ rocsparse_spmv_input;

typedef enum rocsparse_spmv_stage_ rocsparse_spmv_stage;

typedef enum rocsparse_spsm_alg_ rocsparse_spsm_alg;

typedef enum rocsparse_spsm_stage_ rocsparse_spsm_stage;

typedef enum rocsparse_spsv_alg_ rocsparse_spsv_alg;

typedef enum rocsparse_spsv_stage_ rocsparse_spsv_stage;

typedef enum rocsparse_sptrsm_alg_ rocsparse_sptrsm_alg;

typedef enum rocsparse_sptrsm_input_ rocsparse_sptrsm_input;

typedef enum rocsparse_sptrsm_output_ rocsparse_sptrsm_output;

typedef enum rocsparse_sptrsm_stage_ rocsparse_sptrsm_stage;

typedef enum rocsparse_sptrsv_alg_ rocsparse_sptrsv_alg;

typedef enum rocsparse_sptrsv_input_ rocsparse_sptrsv_input;

typedef enum rocsparse_sptrsv_output_ rocsparse_sptrsv_output;

typedef enum rocsparse_sptrsv_stage_ rocsparse_sptrsv_stage;

typedef enum rocsparse_status_ rocsparse_status;

typedef enum rocsparse_storage_mode_ rocsparse_storage_mode;

typedef enum rocsparse_v2_spmv_stage_ rocsparse_v2_spmv_stage;

#endif  /* ROCSPARSE_ROCSPARSE_ENUMS_H */
