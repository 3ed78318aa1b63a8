//! Handles, statuses and descriptors.
//!
//! Declared in `rocsparse/rocsparse-auxiliary.h`.

mod debug;
mod dense_matrix;
mod handle;
mod hyb;
mod properties;
mod rocm5;
mod rocm5_handle;
mod sparse_create;
mod sparse_fields;
mod sparse_get;
mod status;
mod vector;
