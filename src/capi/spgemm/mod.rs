//! Products and sums of sparse matrices.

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
mod spgeam;
