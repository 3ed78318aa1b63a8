//! Operations between a sparse and a dense vector. `entries` holds what all but the gather share, and `update` runs
//! those that write to the dense one.

#[macro_use]
mod dispatch;

pub mod axpyi;
pub mod doti;
mod entries;
pub mod gthr;
pub mod gthrz;
mod indices;
mod layout;
pub mod roti;
pub mod sctr;
mod update;
