//! Sorts, permutations, conversions between formats, and pruning.

/// An argument, with its name for messages.
macro_rules! named {
    ($argument:ident) => {
        (stringify!($argument), $argument)
    };
}

/// `named!` for a matrix descriptor.
macro_rules! descr {
    ($descr:ident) => {
        (stringify!($descr), $descr)
    };
}

/// Those of a matrix's `offsets`, `indices` and `values` that a call takes.
macro_rules! given {
    ($($part:ident: $array:ident),+) => {
        crate::ops::args::matrix::MatrixArgs::NONE$(.$part(stringify!($array), $array))+
    };
}

mod blocks;
mod compressed;
mod dense;
mod ell;
mod generic;
mod generic_dense;
mod permutation;
mod prune;
mod sort;
