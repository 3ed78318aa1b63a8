//! Checking a matrix's data, and colouring its graph.
//!
//! Declared in `rocsparse/rocsparse-utility.h`.

mod check;
mod csrcolor;
