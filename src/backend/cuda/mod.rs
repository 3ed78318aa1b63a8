//! NVIDIA GPUs: the driver and NVRTC, both loaded at run time, and the kernels in `kernels/`.

#[macro_use]
mod argument;
#[macro_use]
pub mod driver;

mod context;
mod kernel;
mod memory;
mod nvrtc;
mod nvrtc_search;
mod queue;
mod scratch;

pub use argument::*;
pub use context::*;
pub use driver::Driver;
pub use kernel::*;
pub use memory::*;
pub use nvrtc::Nvrtc;
pub use queue::*;
pub use scratch::*;
