//! What an info or a matrix descriptor keeps of its analyses, and how a call finds the one that it needs.

use super::{PatternShape, Request, Side, TriangleAnalysis, pivots::Pivots};
use crate::base::*;
use crate::objects::{Analyses, Analysis, MatrixDescriptor};
use crate::ops::triangular::Routine;
use std::sync::Arc;

/// One routine's use of a triangle.
pub struct RoutineAnalysis<P> {
    pub routine: Routine,
    pub triangle: Arc<TriangleAnalysis<P>>,
    /// Shared by all the routine's analyses in one info.
    pub pivots: Arc<Pivots>,
}

/// An info's analyses. A change replaces the whole of it.
#[derive(Clone, Default)]
pub struct AnalysisStore<P> {
    current: Vec<Arc<RoutineAnalysis<P>>>,
    /// From before a descriptor's pointers were set, so their pattern may still be its own.
    former: Vec<Arc<RoutineAnalysis<P>>>,
}

impl<P: Index> AnalysisStore<P> {
    fn change(info: &Analyses, change: impl FnOnce(&mut Self)) {
        info.update(|old: Option<&Self>| {
            let mut store = old.cloned().unwrap_or_default();
            change(&mut store);
            Arc::new(store)
        });
    }

    fn of(&self, routine: Routine) -> impl Iterator<Item = &Arc<RoutineAnalysis<P>>> {
        self.current.iter().filter(move |analysis| analysis.routine == routine)
    }

    /// Those that serve a routine. rocSPARSE's csrsm is csrsv if it has one column, so either may lack its own.
    pub fn serving(&self, routine: Routine) -> impl Iterator<Item = &Arc<RoutineAnalysis<P>>> {
        self.of(match routine {
            _ if self.of(routine).next().is_some() => routine,
            Routine::Csrsv => Routine::Csrsm,
            Routine::Csrsm => Routine::Csrsv,
            _ => routine,
        })
    }

    pub fn triangles(&self) -> impl Iterator<Item = &Arc<TriangleAnalysis<P>>> {
        self.current.iter().chain(&self.former).map(|analysis| &analysis.triangle)
    }

    fn share_pivots(&mut self, routine: Routine, pivots: &Arc<Pivots>) {
        for analysis in self.current.iter_mut().filter(|analysis| analysis.routine == routine) {
            *analysis =
                Arc::new(RoutineAnalysis { routine, triangle: analysis.triangle.clone(), pivots: pivots.clone() });
        }
    }
}

impl<P: Index> Analysis for AnalysisStore<P> {
    fn duplicate(self: Arc<Self>) -> Result<Arc<dyn Analysis>> {
        let mut copy = Self::clone(&self);
        for analysis in &self.current {
            copy.share_pivots(analysis.routine, &Arc::new(analysis.pivots.duplicate()));
        }
        Ok(Arc::new(copy))
    }

    fn after_clear(&self) -> Option<Arc<dyn Analysis>> {
        Some(Arc::new(Self { current: Vec::new(), former: [&self.current[..], &self.former].concat() }))
    }
}

impl Request<'_> {
    fn is_met_by<P>(&self, analysis: &RoutineAnalysis<P>) -> bool {
        analysis.routine == self.routine && analysis.triangle.side == self.side
    }

    #[inline(always)]
    pub fn find<P: Index>(&self) -> Option<Arc<RoutineAnalysis<P>>> {
        let Self { routine, side, .. } = *self;
        self.info.read(|store: &AnalysisStore<P>| store.serving(routine).find(|it| it.triangle.side == side).cloned())
    }

    /// The latest analysis for a matrix of this shape, even from before a descriptor's pointers were set.
    pub fn find_latest<P: Index>(&self) -> Option<Arc<RoutineAnalysis<P>>> {
        let shape = PatternShape::of(&self.matrix);
        let fits = |it: &&Arc<RoutineAnalysis<P>>| self.is_met_by(it) && it.triangle.digest.shape == shape;
        self.info.read(|store: &AnalysisStore<P>| store.current.iter().chain(&store.former).find(fits).cloned())
    }

    /// The analysis that a solve or a factorisation follows. It is of a matrix of this shape.
    #[inline(always)]
    pub fn require<P: Index>(&self) -> Result<Arc<RoutineAnalysis<P>>> {
        let Self { routine, side: Side { fill_mode, transposed, .. }, .. } = *self;
        let how = if transposed { ", transposed" } else { "" };
        let missing = || error!(InvalidPointer, "info has no {routine:?} analysis of the {fill_mode:?} triangle{how}");
        let analysis = self.find().ok_or_else(missing)?;
        analysis.triangle.digest.check_shape(PatternShape::of(&self.matrix))?;
        Ok(analysis)
    }

    /// Gives another info the analysis that meets this request, with pivots of its own.
    pub fn lend_to<P: Index>(&self, info: &Analyses) -> Result {
        let triangle = self.require::<P>()?.triangle.clone();
        let pivots = Arc::new(Pivots::new(triangle.digest.shape.base, triangle.structural_pivot(self.diag_type)));
        Request { info, ..*self }.keep(RoutineAnalysis { routine: self.routine, triangle, pivots });
        Ok(())
    }

    /// Puts a new analysis in the info, in place of any that met this request.
    pub(super) fn keep<P: Index>(&self, analysis: RoutineAnalysis<P>) {
        let analysis = Arc::new(analysis);
        // One analysis of csritsv stands for both operations, so the other's must not stay with an older pattern.
        let is_outdated = |earlier: &RoutineAnalysis<P>| {
            let is_counterpart = self.routine == Routine::Csritsv && self.transposed().is_met_by(earlier);
            is_counterpart && !earlier.triangle.digest.agrees_with(&analysis.triangle.digest)
        };
        AnalysisStore::change(self.info, |store| {
            store.current.retain(|earlier| !self.is_met_by(earlier) && !is_outdated(earlier));
            store.former.retain(|earlier| !self.is_met_by(earlier));
            store.share_pivots(self.routine, &analysis.pivots);
            store.current.push(analysis.clone());
        });
    }
}

/// Forgets a routine's analyses.
pub fn clear(routine: Routine, info: Object<Analyses>) -> Result {
    objects!(info);
    AnalysisStore::<i32>::change(info, |store| store.current.retain(|analysis| analysis.routine != routine));
    Ok(())
}

/// `clear` for the calls that also take a descriptor.
pub fn clear_with_descriptor(routine: Routine, descr: Object<MatrixDescriptor>, info: Object<Analyses>) -> Result {
    pointers!(descr);
    clear(routine, info)
}
