//! Arithmetic that must round in a particular way.

pub mod fma;
pub mod ipu;

pub use crate::backend::cpu::simd::{Isa, Stored};
