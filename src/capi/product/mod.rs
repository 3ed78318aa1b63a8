//! Products of a sparse and a dense operand.

mod bsr;
mod csrmm;
mod csrmv;
mod dense;
mod ell;
mod generic;
mod v2_spmv;
