//! The CPU: threads, vector instructions and the floating-point mode.

mod cores;
mod pool;
#[macro_use]
pub mod simd;
pub mod threads;
pub mod work_log;
