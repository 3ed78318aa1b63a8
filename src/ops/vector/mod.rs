//! Operations between a sparse and a dense vector. `pair` makes their operands from a call's arguments, and `update`
//! runs those that write to the dense one.

pub mod axpyi;
pub mod doti;
pub mod gthr;
pub mod gthrz;
mod pair;
pub mod roti;
pub mod sctr;
mod spread;
mod update;
