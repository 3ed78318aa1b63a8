//! Checking a matrix's data, and colouring its graph.

pub mod check;
pub mod csrcolor;
mod cuda;
mod inspection;
