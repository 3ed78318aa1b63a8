//! Arithmetic that must round in a particular way.

pub mod fma;
pub mod ipu;
mod stored;

pub use stored::{Isa, Stored};
