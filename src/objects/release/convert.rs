//! How the releases differ in their sorts, conversions and pruning.

use crate::base::Status;

differences! {
    /// Whether `csrsort` and `cscsort` refuse null offsets even for a matrix without rows.
    sorts_always_need_offsets: bool { Rocm5 => true, Rocm6 => false }
    /// Whether the sorts and the dense conversions look at their descriptor before their sizes, even in an empty call.
    conversions_check_descriptor_first: bool { Rocm5 => true, Rocm6 => false }
    /// Whether `coo2dense` refuses a negative `nnz` before the other sizes, even in an empty call.
    coo2dense_checks_nnz_first: bool { Rocm5 => true, Rocm6 => false }
    /// Whether `csr2gebsr` and `gebsr2gebsc` take a block with a side of 0 to mean that there is nothing to do.
    converts_empty_blocks: bool { Rocm5 => true, Rocm6 => false }
    /// What pruning gives for a percentage outside 0 to 100.
    status_for_bad_percentage: Status { Rocm5 => Status::InvalidSize, Rocm6 => Status::InvalidValue }
    /// Whether a complex magnitude is rounded as by a fused multiply-add, which decides ties with a pruning's threshold.
    fuses_complex_magnitude: bool { Rocm5 => true, Rocm6 => false }
}
