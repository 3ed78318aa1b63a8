//! Running a program's own kernels, which `hipcc` has compiled for the CPU. `docs/contributing/hipcc.md` explains how.

mod abi;
pub mod accesses;
mod block;
mod grid;
mod launch;
mod stack;
mod wave;

pub use abi::{Access, Lane, Launch};
pub use launch::{launch, register};
