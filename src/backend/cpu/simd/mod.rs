//! Vector instructions, chosen at run time. Each module has a portable version of its job, and an interface that names
//! no architecture.

#[macro_use]
pub mod lanes;
pub mod microkernel;
pub mod sorting;
pub mod window;

mod dispatch;
mod float_mode;
pub mod fma;
mod hints;
pub mod indexed;
mod stored;

pub use crate::base::settings::SimdLevel;
pub use dispatch::*;
pub use float_mode::*;
pub use hints::*;
pub use stored::Stored;
