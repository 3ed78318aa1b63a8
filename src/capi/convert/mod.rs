//! Sorts, permutations, conversions between formats, and pruning.

mod blocks;
mod compressed;
mod dense;
mod ell;
mod generic;
mod generic_dense;
mod permutation;
mod prune;
mod sort;
