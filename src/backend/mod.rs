//! The machines that work runs on. Nothing above this layer starts a thread, and only `hip` calls the CUDA driver.

#[macro_use]
pub mod cpu;
#[macro_use]
pub mod cuda;
