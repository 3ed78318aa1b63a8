//! The CPU: threads, vector instructions and the floating-point mode.

#[macro_use]
pub mod lanes;

mod cores;
mod pool;
pub mod simd;
pub mod threads;
