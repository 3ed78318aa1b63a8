differences! {
    /// The major, minor and patch version of its rocSPARSE.
    rocsparse_version: (i32, i32, i32) { Rocm5 => (2, 5, 4), Rocm6 => (3, 4, 0) }
    /// Whether a dense matrix may have a leading dimension that is shorter than its rows or columns.
    takes_short_ld: bool { Rocm5 => true, Rocm6 => false }
    /// Whether a BSR descriptor may have a `block_dim` of 0, if it has no rows and no columns.
    takes_blank_bsr: bool { Rocm5 => true, Rocm6 => false }
    /// Whether a CSR or BSR descriptor that has rows but no entries may have null offsets.
    takes_null_offsets_without_entries: bool { Rocm5 => true, Rocm6 => false }
    /// Whether a mutable blocked ELL descriptor that has slots but no rows needs its arrays.
    bell_needs_arrays_without_rows: bool { Rocm5 => false, Rocm6 => true }
    /// Whether setting a compressed matrix's pointers refuses null indices and values even where it has no entries.
    set_pointers_needs_all_arrays: bool { Rocm5 => true, Rocm6 => false }

    /// The major and minor version of its HIP.
    hip_version: (i32, i32) { Rocm5 => (5, 7), Rocm6 => (6, 4) }
    /// Which form of `hipDeviceProp_t` and `hipMemoryType` it has.
    hip_abi: crate::objects::HipAbi { Rocm5 => crate::objects::HipAbi::Original, Rocm6 => crate::objects::HipAbi::R0600 }
    /// Whether `hipPointerGetAttributes` refuses memory that HIP does not know, instead of calling it unregistered.
    refuses_unknown_pointers: bool { Rocm5 => true, Rocm6 => false }
}
