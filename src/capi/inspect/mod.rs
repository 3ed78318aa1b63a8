//! Checking a matrix's data, and colouring its graph.
//!
//! Declared in `rocsparse/rocsparse-utility.h`.

/// Those of a matrix's `offsets`, `indices` and `values` that a call takes.
macro_rules! given {
    ($($part:ident: $array:ident),+) => {
        crate::ops::args::matrix::MatrixArgs::NONE$(.$part(stringify!($array), $array))+
    };
}

mod check;
mod csrcolor;
