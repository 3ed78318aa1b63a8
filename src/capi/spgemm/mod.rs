//! Products and sums of sparse matrices.

/// An argument, with its name for messages.
macro_rules! named {
    ($argument:ident) => {
        (stringify!($argument), $argument)
    };
}

/// Those of a matrix's `offsets`, `indices` and `values` that a call takes.
macro_rules! given {
    ($($part:ident: $array:ident),+) => {
        crate::ops::args::matrix::MatrixArgs::NONE$(.$part(stringify!($array), $array))+
    };
}

/// The `OperandArgs` of one matrix: `operand!(descr, nnz; offsets, indices, values)`. Those that a call does not take
/// are left off the end of each group.
macro_rules! operand {
    ($descr:ident $(, $nnz:ident)?; $offsets:ident $(, $indices:ident $(, $values:ident)?)?) => {
        &(named!($descr), None$(.or(Some(named!($nnz))))?, given!(offsets: $offsets $(, indices: $indices $(, values: $values)?)?))
    };
}

mod bsrgemm;
mod csrgemm;
mod geam;
mod generic;
