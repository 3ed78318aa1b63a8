//! rocBLAS.
//!
//! Declared in `rocblas/rocblas-functions.h`.

mod handle;
mod matrix;
mod transfer;
mod vector;
