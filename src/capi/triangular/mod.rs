//! Triangular solves and incomplete factorisations.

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
