//! The routines. Each checks its arguments in rocSPARSE's order and builds an `Operation` for the runtime.

#[macro_use]
pub mod args;

pub mod banded;
pub mod convert;
pub mod dense;
pub mod descriptors;
pub mod fma;
pub mod inspect;
pub mod product;
pub mod spgemm;
pub mod tensor;
pub mod triangular;
pub mod vector;
