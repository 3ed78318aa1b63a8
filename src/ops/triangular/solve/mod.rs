//! Triangular solves, and the analysis that they share with the incomplete factorisations.
//!
//! Analysis knows only patterns. It views one as a `Triangle`, cuts that into a `Schedule` of tasks that threads can
//! share. For a solve it packs each task's rows into a `Plan`, and for a factorisation it keeps a `Sequence`. The info
//! holds that beside the `Pivots`. A routine then hands `walk` its arithmetic for one row. BSR is the same pattern with
//! a `Block` for each entry.

pub mod analysis;
pub mod arguments;
pub mod block;
mod block_cpu;
pub mod bsrsm;
pub mod buffer;
mod cpu;
pub mod csrsm;
mod cuda;
pub mod generic;
pub mod pivots;
pub mod plan;
pub mod prefetch;
mod schedule;
pub mod sequence;
pub mod substitution;
pub mod survey;
mod tiles;
mod triangle;
pub mod vector;
mod wide_cpu;
pub mod witness;

c_enum! { AnalysisPolicy as rocsparse_analysis_policy { Reuse = 0, Force = 1 } }
c_enum! { SolvePolicy as rocsparse_solve_policy { Auto = 0 } }

/// Routines that are analysed, cleared and asked for their pivots together.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Family {
    Csrsv,
    Csrsm,
    Csrilu0,
    Csric0,
    Csritsv,
    Bsrsv,
    Bsrsm,
    Bsrilu0,
    Bsric0,
}

impl Family {
    pub fn factorises(self) -> bool {
        self.is_lu() || matches!(self, Self::Csric0 | Self::Bsric0)
    }

    pub fn is_lu(self) -> bool {
        matches!(self, Self::Csrilu0 | Self::Bsrilu0)
    }
}
