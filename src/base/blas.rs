//! The enums of rocBLAS, which rocSOLVER shares. The routines work with rocSPARSE's, and these convert to them.

use super::{PointerMode, Status, Transpose};
use std::ffi::CStr;

#[allow(non_camel_case_types)]
pub type rocblas_int = i32;

c_enum! {
    /// The status that a call returns. After a failure, `anysparse_last_error` gives the reason.
    BlasStatus as rocblas_status {
        Success = 0, InvalidHandle = 1, NotImplemented = 2, InvalidPointer = 3, InvalidSize = 4, MemoryError = 5,
        InternalError = 6, PerfDegraded = 7, SizeQueryMismatch = 8, SizeIncreased = 9, SizeUnchanged = 10,
        InvalidValue = 11, Continue = 12, CheckNumericsFail = 13, ExcludedFromBuild = 14, ArchMismatch = 15,
    }
}

impl BlasStatus {
    /// The C enumerator.
    pub fn name(self) -> &'static CStr {
        match self {
            Self::Success => c"rocblas_status_success",
            Self::InvalidHandle => c"rocblas_status_invalid_handle",
            Self::NotImplemented => c"rocblas_status_not_implemented",
            Self::InvalidPointer => c"rocblas_status_invalid_pointer",
            Self::InvalidSize => c"rocblas_status_invalid_size",
            Self::MemoryError => c"rocblas_status_memory_error",
            Self::InternalError => c"rocblas_status_internal_error",
            Self::PerfDegraded => c"rocblas_status_perf_degraded",
            Self::SizeQueryMismatch => c"rocblas_status_size_query_mismatch",
            Self::SizeIncreased => c"rocblas_status_size_increased",
            Self::SizeUnchanged => c"rocblas_status_size_unchanged",
            Self::InvalidValue => c"rocblas_status_invalid_value",
            Self::Continue => c"rocblas_status_continue",
            Self::CheckNumericsFail => c"rocblas_status_check_numerics_fail",
            Self::ExcludedFromBuild => c"rocblas_status_excluded_from_build",
            Self::ArchMismatch => c"rocblas_status_arch_mismatch",
        }
    }
}

impl From<Status> for BlasStatus {
    #[inline(always)]
    fn from(status: Status) -> Self {
        match status {
            Status::Success => Self::Success,
            Status::InvalidHandle => Self::InvalidHandle,
            Status::NotImplemented => Self::NotImplemented,
            Status::InvalidPointer => Self::InvalidPointer,
            Status::InvalidSize => Self::InvalidSize,
            Status::MemoryError => Self::MemoryError,
            Status::InvalidValue => Self::InvalidValue,
            Status::ArchMismatch => Self::ArchMismatch,
            _ => Self::InternalError,
        }
    }
}

c_enum! {
    /// Says whether a call uses a matrix as it is, its transpose, or its conjugate transpose.
    BlasOperation as rocblas_operation { None = 111, Transpose = 112, ConjugateTranspose = 113 }
}

impl From<BlasOperation> for Transpose {
    #[inline(always)]
    fn from(operation: BlasOperation) -> Self {
        match operation {
            BlasOperation::None => Self::None,
            BlasOperation::Transpose => Self::Plain,
            BlasOperation::ConjugateTranspose => Self::Conjugate,
        }
    }
}

c_enum! {
    /// Says whether scalar arguments and scalar results are in host memory or in device memory.
    BlasPointerMode as rocblas_pointer_mode { Host = 0, Device = 1 }
}

impl From<BlasPointerMode> for PointerMode {
    fn from(mode: BlasPointerMode) -> Self {
        if mode == BlasPointerMode::Host { Self::Host } else { Self::Device }
    }
}

impl From<PointerMode> for BlasPointerMode {
    fn from(mode: PointerMode) -> Self {
        if mode == PointerMode::Host { Self::Host } else { Self::Device }
    }
}

c_enum! {
    /// Says whether calls may use atomic operations, which can make results vary from run to run. The results of
    /// anysparse's rocBLAS calls never vary, in either mode.
    AtomicsMode as rocblas_atomics_mode {
        NotAllowed = 0 => rocblas_atomics_not_allowed, Allowed = 1 => rocblas_atomics_allowed,
    }
}
c_enum! {
    /// Says whether calls may round single-precision values to fewer bits. anysparse never does so, in either mode.
    MathMode as rocblas_math_mode { Default = 0 => rocblas_default_math, Xf32 = 1 => rocblas_xf32_xdl_math_op }
}

// No call of ours takes the rest, but programs name them.
c_constants! { rocblas_fill_: u8 { rocblas_fill_upper = 121, rocblas_fill_lower = 122, rocblas_fill_full = 123 } }
c_constants! { rocblas_diagonal_: u8 { rocblas_diagonal_non_unit = 131, rocblas_diagonal_unit = 132 } }
c_constants! { rocblas_side_: u8 { rocblas_side_left = 141, rocblas_side_right = 142, rocblas_side_both = 143 } }
c_constants! {
    rocblas_datatype_: u8 {
        rocblas_datatype_f16_r = 150, rocblas_datatype_f32_r = 151, rocblas_datatype_f64_r = 152,
        rocblas_datatype_f16_c = 153, rocblas_datatype_f32_c = 154, rocblas_datatype_f64_c = 155,
        rocblas_datatype_i8_r = 160, rocblas_datatype_u8_r = 161, rocblas_datatype_i32_r = 162,
        rocblas_datatype_u32_r = 163, rocblas_datatype_i8_c = 164, rocblas_datatype_u8_c = 165,
        rocblas_datatype_i32_c = 166, rocblas_datatype_u32_c = 167, rocblas_datatype_bf16_r = 168,
        rocblas_datatype_bf16_c = 169, rocblas_datatype_invalid = 255,
    }
}
c_constants! { rocblas_gemm_algo_: u8 { rocblas_gemm_algo_standard = 0, rocblas_gemm_algo_solution_index = 1 } }
