//! Triangular solves and incomplete factorisations, direct and iterative, and the analysis that they share.

pub mod factor;
pub mod iterate;
pub mod solve;
