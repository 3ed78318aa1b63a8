//! Triangular solves and incomplete factorisations, direct and iterative, and the analysis that they share.
//!
//! `analysis` knows only patterns. `solve` and `factor` add the arithmetic, `iterate` builds on both, and `generic`
//! leads the calls on descriptors to a direct or an iterative solve. `sptrs` adds the solves that have a descriptor of
//! their own, and `refactor` is rocSOLVER's use of both.

pub mod analysis;
pub mod arguments;
mod block;
mod buffer;
pub mod factor;
pub mod generic;
pub mod iterate;
pub mod refactor;
pub mod solve;
pub mod sptrs;

c_enum! {
    /// Whether an analysis may reuse one that the info already holds.
    AnalysisPolicy as rocsparse_analysis_policy { Reuse = 0, Force = 1 }
}
c_enum! { SolvePolicy as rocsparse_solve_policy { Auto = 0 } }

/// A routine that has an analysis and pivots of its own in an info.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Routine {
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

impl Routine {
    fn factorises(self) -> bool {
        self.is_lu() || matches!(self, Self::Csric0 | Self::Bsric0)
    }

    fn is_lu(self) -> bool {
        matches!(self, Self::Csrilu0 | Self::Bsrilu0)
    }
}
