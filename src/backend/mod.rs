//! The machines that work runs on. Nothing above this layer starts a thread or calls the CUDA driver.

#[macro_use]
pub mod cpu;
#[macro_use]
pub mod cuda;
