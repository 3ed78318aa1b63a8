//! The exported functions. Each is a signature, a doc comment and one call; see `export!`.
//!
//! A module whose first comment has a line "Declared in `PATH`." gets that header under `include/`, for its own
//! exports and those of the modules below it. `make headers` writes them.

#[macro_use]
mod boundary;
mod trace;

/// An argument, with its name for messages.
macro_rules! named {
    ($argument:ident) => {
        (stringify!($argument), $argument)
    };
}

/// Those of a matrix's `offsets`, `indices` and `values` that a call takes, after its descriptor if it has one.
macro_rules! given {
    ($descr:ident; $($arrays:tt)+) => {
        (named!($descr), given!($($arrays)+))
    };
    ($($part:ident: $array:ident),+) => {
        crate::ops::args::matrix::MatrixArgs::NONE$(.$part(stringify!($array), $array))+
    };
}

mod banded;
mod convert;
mod dense;
mod descriptors;
mod fma;
mod hip;
mod inspect;
mod ipu;
mod product;
mod spgemm;
mod tensor;
mod triangular;
mod vector;

/// What signatures and bodies name.
mod prelude {
    pub use crate::base::*;
    pub use crate::objects::*;
    pub use crate::runtime::hipStream_t;
    pub use std::ffi::{c_char, c_int, c_void};
}
