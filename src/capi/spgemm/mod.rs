//! Products and sums of sparse matrices.

/// Bundles the arguments that give one matrix, with their names: `given!(descr, nnz; offsets, indices, values)`.
/// Those that a call does not take are left off the end of each group.
macro_rules! given {
    ($descr:ident $(, $nnz:ident)?; $offsets:ident $(, $indices:ident $(, $values:ident)?)?) => {
        $crate::ops::spgemm::typed::Given {
            names: &[
                stringify!($descr),
                stringify!($($nnz)?),
                stringify!($offsets),
                stringify!($($indices)?),
                stringify!($($($values)?)?),
            ],
            descr: $descr,
            nnz: None$(.or(Some($nnz)))?,
            offsets: Ptr::new($offsets),
            indices: None$(.or(Some(Ptr::new($indices))))?,
            values: None$($(.or(Some(Ptr::new($values))))?)?,
        }
    };
}

mod bsrgemm;
mod csrgemm;
mod geam;
mod generic;
