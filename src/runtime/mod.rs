//! All process-wide state, and the path that every operation takes from its checked arguments to a device.

mod check;
pub mod device;
pub mod fault;
pub mod graph;
pub mod host_memory;
mod host_route;
mod listing;
pub mod memory;
mod operation;
mod place;
mod scalars;
mod slow_path;
mod stream;
pub mod strict;
mod submit;
pub mod trace;
mod unmapped;
mod valgrind;
mod write_back;

pub use operation::*;
pub use place::{gpu_of, residence};
pub use scalars::*;
pub use stream::*;
pub use submit::*;
