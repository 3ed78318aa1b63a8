//! rocSPARSE without an AMD GPU. The crate builds `librocsparse.so.1` and has no Rust interface.
//!
//! The modules are layers, listed from the bottom up. Each uses only those before it; see `docs/contributing/architecture.md`.

#[macro_use]
mod base;

mod math;

#[macro_use]
mod backend;

mod sparse;

mod runtime;

mod primitives;

mod objects;

mod hip;

#[macro_use]
mod ops;

mod capi;
