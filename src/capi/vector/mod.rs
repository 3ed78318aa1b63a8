//! Operations between a sparse and a dense vector.

mod doti;
mod gather;
mod generic;
mod gthr;
mod update;
