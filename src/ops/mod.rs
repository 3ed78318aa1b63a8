//! The routines. Each checks its arguments in rocSPARSE's order and builds an `Operation` for the runtime.

#[macro_use]
pub mod args;

pub mod auxiliary;
pub mod banded;
pub mod conversion;
pub mod extra;
pub mod fma;
pub mod formats;
pub mod iterative;
pub mod level1;
pub mod pattern;
pub mod precond;
mod probing;
#[macro_use]
pub mod product;
pub mod solve;
pub mod tensor;
pub mod utility;
