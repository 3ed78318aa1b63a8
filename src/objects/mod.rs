//! What the opaque pointers of the C interface point to. Descriptors borrow the caller's arrays and copy nothing.

mod analysis;
mod color;
mod error;
mod handle;
mod hyb;
mod matrix;
mod release;
mod vector;

pub use analysis::*;
pub use color::*;
pub use error::*;
pub use handle::*;
pub use hyb::*;
pub use matrix::*;
pub use release::*;
pub use vector::*;
