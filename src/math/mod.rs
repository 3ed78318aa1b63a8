//! Arithmetic that must round in a particular way.

pub mod fma;
pub mod ipu;
