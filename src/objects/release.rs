//! How the releases of ROCm differ. Each difference has a name and is stated for every release, so adding a release
//! makes the compiler list every decision.

use crate::base::{AtomicsMode, Status};
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

/// The release of ROCm whose interface a caller was built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    Rocm5,
    Rocm6,
    Rocm7,
}

static HAS_ROCM6_FACADE: AtomicBool = AtomicBool::new(false);
static ROCBLAS_SONAME: AtomicU8 = AtomicU8::new(u8::MAX);

impl Release {
    /// What a program gets unless it has loaded the facade of an older release.
    pub const NEWEST: Self = Self::Rocm7;

    /// ROCm 6 and 7 share `librocsparse.so.1`, so only the HIP facade that a program has loaded tells them apart.
    pub fn of_program() -> Self {
        if HAS_ROCM6_FACADE.load(Relaxed) { Self::Rocm6 } else { Self::NEWEST }
    }

    pub fn note_rocm6_facade() {
        HAS_ROCM6_FACADE.store(true, Relaxed);
    }

    /// The release of the `librocblas` that the program has loaded. rocSOLVER has one SONAME, and goes by this too.
    pub fn of_rocblas() -> Self {
        match ROCBLAS_SONAME.load(Relaxed) {
            ..=3 => Self::Rocm5,
            4 => Self::Rocm6,
            _ => Self::NEWEST,
        }
    }

    pub fn note_rocblas_facade(soname: u8) {
        ROCBLAS_SONAME.store(soname, Relaxed);
    }
}

/// The forms that HIP's structs and enums have had. AMD names the second after the release that brought it.
#[derive(Clone, Copy)]
pub enum HipAbi {
    Original,
    R0600,
}

/// The ways in which rocSPARSE's header has computed the magnitude of a complex number.
#[derive(Clone, Copy)]
#[repr(u64)]
pub enum Magnitude {
    /// `large · sqrt(1 + ratio²)`, with a fused multiply-add.
    FusedRatio,
    /// The same, with the square rounded.
    Ratio,
    /// The C library's `hypot`.
    Hypot,
}

impl crate::backend::cuda::KernelArgument for Magnitude {}

/// Gives `Release` a method for each difference.
macro_rules! differences {
    ($($(#[$doc:meta])+ $name:ident: $type:ty { $($release:ident => $value:expr),+ })*) => {
        impl Release {
            $($(#[$doc])+
            #[inline(always)]
            pub const fn $name(self) -> $type {
                match self {
                    $(Self::$release => $value,)+
                }
            })*
        }
    };
}

differences! {
    // Several families
    /// Whether the generic calls take stage 0, which chooses a stage by whether the buffer is null.
    has_automatic_stage: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// The least size that a query reports. Where a null buffer means a query, callers must get one to allocate.
    least_buffer_size: usize { Rocm5 => 4, Rocm6 => 0, Rocm7 => 0 }
    /// Whether a null buffer is refused even where nothing would use it.
    always_needs_buffer: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// What a call that needs sorted rows gives for a descriptor that declares them unsorted.
    status_for_unsorted: Status {
        Rocm5 => Status::NotImplemented, Rocm6 => Status::RequiresSortedStorage, Rocm7 => Status::RequiresSortedStorage
    }
    /// What most generic calls give for value types that they do not take. `spmv`, `rot` and the solves are not among them.
    status_for_unsupported_types: Status {
        Rocm5 => Status::NotImplemented, Rocm6 => Status::NotImplemented, Rocm7 => Status::InvalidValue
    }
    /// Whether bad enums are refused before bad sizes and pointers, and before an empty call returns.
    checks_enums_first: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether a call with a size of 0 returns before it checks its arrays or writes its outputs.
    empty_call_returns_early: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether indices without values, and values without indices, are refused before the offsets are read.
    needs_indices_with_values: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }

    // Descriptors
    /// The major, minor and patch version of its rocSPARSE.
    rocsparse_version: (i32, i32, i32) { Rocm5 => (2, 5, 4), Rocm6 => (3, 4, 0), Rocm7 => (4, 2, 0) }
    /// Whether a dense matrix may have a leading dimension that is shorter than its rows or columns.
    takes_short_ld: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether a BSR descriptor may have a `block_dim` of 0, if it has no rows and no columns.
    takes_blank_bsr: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether a CSR or BSR descriptor that has rows but no entries may have null offsets.
    takes_null_offsets_without_entries: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether a mutable blocked ELL descriptor that has slots but no rows needs its arrays.
    bell_needs_arrays_without_rows: bool { Rocm5 => false, Rocm6 => true, Rocm7 => true }
    /// Whether setting a compressed matrix's pointers refuses null indices and values even where it has no entries.
    set_pointers_needs_all_arrays: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }

    // HIP
    /// The major and minor version of its HIP.
    hip_version: (i32, i32) { Rocm5 => (5, 7), Rocm6 => (6, 4), Rocm7 => (7, 2) }
    /// Which form of `hipDeviceProp_t` and `hipMemoryType` it has.
    hip_abi: HipAbi { Rocm5 => HipAbi::Original, Rocm6 => HipAbi::R0600, Rocm7 => HipAbi::R0600 }
    /// Whether `hipPointerGetAttributes` refuses memory that HIP does not know, instead of calling it unregistered.
    refuses_unknown_pointers: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether `hipGetLastError` keeps a failure through later calls that succeed.
    last_error_outlasts_successes: bool { Rocm5 => false, Rocm6 => false, Rocm7 => true }

    // rocBLAS and rocSOLVER
    /// What `rocblas_get_version_string` gives.
    rocblas_version: &'static str { Rocm5 => "3.1.0.0", Rocm6 => "4.4.0.0", Rocm7 => "5.2.0.0" }
    /// What `rocsolver_get_version_string` gives.
    rocsolver_version: &'static str { Rocm5 => "3.23.0.0", Rocm6 => "3.28.0.0", Rocm7 => "3.32.0.0" }
    /// The mode of a new handle.
    atomics_mode: AtomicsMode {
        Rocm5 => AtomicsMode::Allowed, Rocm6 => AtomicsMode::Allowed, Rocm7 => AtomicsMode::NotAllowed
    }

    // Sparse vectors
    /// Whether a dot product on a GPU has its host result ready when the call returns, and does not only queue it.
    dot_waits_for_host_result: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether `spvv` can sum in a type other than that of its vectors.
    has_mixed_precision_spvv: bool { Rocm5 => false, Rocm6 => true, Rocm7 => true }

    // Products
    /// Whether `csrmv` and `csrmm` return before they check their arrays if `alpha` is 0 and `beta` is 1.
    idle_product_returns_early: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether `csrmv` and `coomv` refuse a null `alpha`, `x` or array of A even if A is empty.
    empty_csrmv_needs_operands: bool { Rocm5 => false, Rocm6 => true, Rocm7 => true }
    /// Whether `hybmv` refuses null scalars and vectors even if A is empty.
    empty_hybmv_needs_operands: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether `spmv` and `spmm` refuse a descriptor for its storage mode or matrix type, as the typed calls do.
    generic_product_checks_properties: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether `sddmm` takes the conjugate transpose of real values for their plain transpose, and does not refuse it.
    sddmm_takes_real_conjugate: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }

    // Sparse products and colouring
    /// Whether `csrgemm` and `bsrgemm` refuse a null buffer when `beta · D` is their only term.
    lone_addend_needs_buffer: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether `csrcolor` refuses a null descriptor before its sizes, and so for an empty matrix too.
    colouring_checks_descriptor_first: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }

    // Sorts, conversions and pruning
    /// Whether `csrsort` and `cscsort` refuse null offsets even for a matrix without rows.
    sorts_always_need_offsets: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether the sorts and the dense conversions look at their descriptor before their sizes, even in an empty call.
    conversions_check_descriptor_first: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether `coo2dense` refuses a negative `nnz` before the other sizes, even in an empty call.
    coo2dense_checks_nnz_first: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether `csr2gebsr` and `gebsr2gebsc` take a block with a side of 0 to mean that there is nothing to do.
    converts_empty_blocks: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// What pruning gives for a percentage outside 0 to 100.
    status_for_bad_percentage: Status {
        Rocm5 => Status::InvalidSize, Rocm6 => Status::InvalidValue, Rocm7 => Status::InvalidValue
    }
    /// How a complex magnitude is rounded, which decides ties with a pruning's threshold.
    complex_magnitude: Magnitude {
        Rocm5 => Magnitude::FusedRatio, Rocm6 => Magnitude::Ratio, Rocm7 => Magnitude::Hypot
    }

    // Triangular solves and factorisations
    /// Whether csrsv and the generic solves take the triangular matrix type as well as the general one.
    csrsv_takes_triangular_type: bool { Rocm5 => false, Rocm6 => true, Rocm7 => true }
    /// Whether bsrsv takes `block_dim = 0` as nothing to do, instead of refusing it.
    bsrsv_takes_empty_blocks: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether csrsm and bsrsm with no rows or no right-hand sides return before they look at the descriptor.
    empty_solve_skips_descriptor: bool { Rocm5 => false, Rocm6 => true, Rocm7 => true }
    /// Whether spsm stores the solution transposed when it is given B transposed.
    spsm_transposes_solution: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether csrilu0 neither boosts nor reports a pivot that no later row divides by.
    csrilu0_ignores_unused_pivots: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether csritsv keeps and counts the sweep that found its starting point good enough.
    csritsv_keeps_last_sweep: bool { Rocm5 => true, Rocm6 => false, Rocm7 => false }
    /// Whether csritilu0 refuses null offsets when the matrix has rows. Otherwise it does so when it has entries.
    csritilu0_needs_offsets_for_rows: bool { Rocm5 => false, Rocm6 => true, Rocm7 => true }

    // Banded solvers
    /// The fewest rows of a pentadiagonal system.
    least_pentadiagonal_rows: usize { Rocm5 => 5, Rocm6 => 3, Rocm7 => 3 }
    /// Up to this many rows, rocSPARSE's `gtsv_no_pivot` calls report a size of 0, so their callers may pass no buffer.
    longest_unbuffered_system: usize { Rocm5 => 0, Rocm6 => 512, Rocm7 => 512 }
}
