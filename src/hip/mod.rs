//! The HIP runtime. Each call checks its arguments once, and then either goes to the CUDA driver or does its work on the
//! CPU before it returns.

#[macro_use]
mod failure;
#[macro_use]
mod platform;

pub mod allocation;
pub mod copy;
pub mod device;
mod enums;
pub mod event;
pub mod graph;
mod graph_memory;
mod host_capacity;
pub mod kernel;
pub mod properties;
pub mod registration;
pub mod stream;
mod table;

pub use enums::*;
pub use failure::*;
