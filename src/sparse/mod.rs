//! Vectors and matrices as every family sees them, and the algorithms on them that families share.
//!
//! A type whose name ends in `Ptr` holds addresses on any device, and is what an operation keeps. One that ends in `Ref`
//! or `Mut` is a view of host memory, with a length and a lifetime. An operation makes its views once, where it starts
//! to run on the host, and that is the step that is `unsafe`. Checking a view gives a type that says what was checked.

pub mod bins;
mod block;
mod compress;
mod compressed;
pub mod counting;
mod dense;
pub mod gather;
mod index_tests;
mod indices;
mod matrix;
mod offsets;
pub mod partition;
mod pattern;
pub mod probing;
pub mod reduce;
pub mod scan;
mod shared;
pub mod sort;
mod strided;
mod supernodes;
#[cfg(test)]
mod tests;
pub mod transpose;
mod vector;

pub use block::*;
pub use compress::*;
pub use compressed::*;
pub use dense::*;
pub use indices::*;
pub use matrix::*;
pub use offsets::*;
pub use pattern::*;
pub use shared::*;
pub use strided::*;
pub use supernodes::*;
pub use vector::*;
