//! Triangular solves and incomplete factorisations.

/// A routine's CSR matrix and its info.
macro_rules! csr {
    ($routine:ident, $rows:ident, $nnz:ident, $descr:ident, $values:ident, $offsets:ident, $indices:ident, $info:ident) => {
        crate::ops::triangular::arguments::SquareArgs {
            routine: crate::ops::triangular::Routine::$routine,
            rows: named!($rows),
            nnz: named!($nnz),
            blocks: None,
            descr: $descr,
            arrays: given!(offsets: $offsets, indices: $indices, values: $values),
            info: $info,
        }
    };
}

/// The same for BSR, whose blocks come first.
macro_rules! bsr {
    ($routine:ident, $dir:ident, $block_dim:ident, $($csr:ident),+) => {
        crate::ops::triangular::arguments::SquareArgs { blocks: Some(($dir, $block_dim)), ..csr!($routine, $($csr),+) }
    };
}

mod bsric0;
mod bsrilu0;
mod bsrsm;
mod bsrsv;
mod csric0;
mod csrilu0;
mod csritilu0;
mod csritsv;
mod csrsm;
mod csrsv;
mod generic;
mod refactor;
mod sptrs;
