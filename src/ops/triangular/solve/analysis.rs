//! The analysis stage, and what an info or a matrix descriptor keeps of it.

use super::block::Block;
use super::cuda::DevicePlan;
use super::pivots::{self, Pivots};
use super::plan::Plan;
use super::sequence::Sequence;
use super::triangle::Triangle;
pub use super::triangle::{Purpose, Side};
use super::witness::{Stored, Witness};
use super::{AnalysisPolicy, Family};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::{Analyses, Analysis, Handle};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::PatternPtr;
use std::{marker::PhantomData, sync::Arc};

/// All that is known about one triangle. It never changes, so families, copies of an info and graphs share it.
pub struct Analysed<P> {
    side: Side,
    pub witness: Witness,
    route: Route<P>,
    /// Present if the pattern was within a GPU's reach.
    pub on_device: Option<DevicePlan<P>>,
    missing_diagonal: usize,
}

/// How the CPU goes through the rows, which depends on the purpose.
enum Route<P> {
    Packed(Plan<P>),
    InPlace(Sequence<P>),
}

impl<P: Index> Analysed<P> {
    #[inline(always)]
    pub fn plan(&self) -> &Plan<P> {
        let Route::Packed(plan) = &self.route else { unreachable!("a solve has a plan") };
        plan
    }

    pub fn sequence(&self) -> &Sequence<P> {
        let Route::InPlace(sequence) = &self.route else { unreachable!("a factorisation has a sequence") };
        sequence
    }

    pub fn plan_on(&self, queue: &Queue) -> Option<&DevicePlan<P>> {
        self.on_device.as_ref().filter(|plan| plan.serves(queue))
    }

    /// The zero pivot that the pattern alone implies.
    pub fn structural_pivot(&self, diag_type: DiagType) -> usize {
        if diag_type == DiagType::Unit { pivots::NONE } else { self.missing_diagonal }
    }
}

/// One family's use of a triangle.
pub struct Entry<P> {
    family: Family,
    pub triangle: Arc<Analysed<P>>,
    /// Shared by all the family's entries.
    pub pivots: Arc<Pivots>,
}

/// An info's entries. A change replaces the whole of it.
#[derive(Clone, Default)]
pub struct Kept<P> {
    current: Vec<Arc<Entry<P>>>,
    /// From before a descriptor's pointers were set, so their pattern may still be its own.
    former: Vec<Arc<Entry<P>>>,
}

impl<P: Index> Kept<P> {
    fn change(info: &Analyses, change: impl FnOnce(&mut Self)) {
        info.update(|old: Option<&Self>| {
            let mut kept = old.cloned().unwrap_or_default();
            change(&mut kept);
            Arc::new(kept)
        });
    }

    fn of(&self, family: Family) -> impl Iterator<Item = &Arc<Entry<P>>> {
        self.current.iter().filter(move |entry| entry.family == family)
    }

    /// The entries that serve a family. rocSPARSE's csrsm is csrsv if it has one column, so either may lack its own.
    fn serving(&self, family: Family) -> impl Iterator<Item = &Arc<Entry<P>>> {
        self.of(match family {
            _ if self.of(family).next().is_some() => family,
            Family::Csrsv => Family::Csrsm,
            Family::Csrsm => Family::Csrsv,
            _ => family,
        })
    }

    pub fn pivots(&self, family: Family) -> Option<Arc<Pivots>> {
        self.serving(family).next().map(|entry| entry.pivots.clone())
    }
}

fn share_pivots<P>(entries: &mut [Arc<Entry<P>>], family: Family, pivots: &Arc<Pivots>) {
    for entry in entries.iter_mut().filter(|entry| entry.family == family) {
        *entry = Arc::new(Entry { family, triangle: entry.triangle.clone(), pivots: pivots.clone() });
    }
}

impl<P: Index> Analysis for Kept<P> {
    fn duplicate(self: Arc<Self>) -> Result<Arc<dyn Analysis>> {
        let mut copy = Self::clone(&self);
        for entry in &self.current {
            share_pivots(&mut copy.current, entry.family, &Arc::new(entry.pivots.duplicate()));
        }
        Ok(Arc::new(copy))
    }

    fn after_clear(&self) -> Option<Arc<dyn Analysis>> {
        Some(Arc::new(Self { current: Vec::new(), former: [&self.current[..], &self.former].concat() }))
    }
}

/// Which analysis a call makes or needs.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub info: &'a Analyses,
    pub family: Family,
    pub side: Side,
    pub diag_type: DiagType,
    pub stored: Stored,
    /// Absent if each entry is one value.
    pub block: Option<Block>,
}

impl Request<'_> {
    fn is_met_by<P>(&self, entry: &Entry<P>) -> bool {
        entry.family == self.family && entry.triangle.side == self.side
    }

    #[inline(always)]
    pub fn find<P: Index>(&self) -> Option<Arc<Entry<P>>> {
        self.info.read(|kept: &Kept<P>| kept.serving(self.family).find(|it| it.triangle.side == self.side).cloned())
    }

    /// The latest analysis for a matrix of this shape, even from before a descriptor's pointers were set.
    pub fn find_latest<P: Index>(&self) -> Option<Arc<Entry<P>>> {
        let fits = |entry: &&Arc<Entry<P>>| self.is_met_by(entry) && entry.triangle.witness.shape == self.stored.shape;
        self.info.read(|kept: &Kept<P>| kept.current.iter().chain(&kept.former).find(fits).cloned())
    }

    /// The same triangle with the other operation.
    pub fn transposed(&self) -> Self {
        Self { side: Side { transposed: !self.side.transposed, ..self.side }, ..*self }
    }

    /// The analysis that a solve or a factorisation follows.
    #[inline(always)]
    pub fn require<P: Index>(&self) -> Result<Arc<Entry<P>>> {
        let Self { family, side: Side { fill_mode, transposed, .. }, .. } = *self;
        let how = if transposed { ", transposed" } else { "" };
        let missing = || error!(InvalidPointer, "info has no {family:?} analysis of the {fill_mode:?} triangle{how}");
        let entry = self.find().ok_or_else(missing)?;
        entry.triangle.witness.check_shape(self.stored.shape)?;
        Ok(entry)
    }

    /// Analyses the triangle, unless the policy allows taking over an analysis of the same pattern.
    ///
    /// # Safety
    /// The arrays are as the C interface requires. `I` is the type of the offsets or, for COO, holds `nnz`, and `J` is
    /// the type of the indices.
    pub unsafe fn analyse<I: Index, J: Index>(&self, handle: &Handle, policy: AnalysisPolicy) -> Result {
        let known = self.info.get::<Kept<I>>().filter(|_| policy == AnalysisPolicy::Reuse).unwrap_or_default();
        let mut job = Job::<I, J> { request: *self, stored: self.stored, known, result: None, indices: PhantomData };
        // SAFETY: the caller's promise.
        unsafe { handle.run_now(&mut job) }?;
        let entry = Arc::new(job.result.expect("a job that succeeds has a result"));
        // One analysis of csritsv stands for both operations, so the other's must not stay with an older pattern.
        let is_outdated = |earlier: &Entry<I>| {
            let is_counterpart = self.family == Family::Csritsv && self.transposed().is_met_by(earlier);
            is_counterpart && !earlier.triangle.witness.agrees_with(&entry.triangle.witness)
        };
        Kept::change(self.info, |Kept { current, former }| {
            current.retain(|earlier| !self.is_met_by(earlier) && !is_outdated(earlier));
            former.retain(|earlier| !self.is_met_by(earlier));
            share_pivots(current, self.family, &entry.pivots);
            current.push(entry.clone());
        });
        Ok(())
    }
}

/// Forgets a family's analyses.
///
/// # Safety
/// `info` is null or live.
pub unsafe fn clear(family: Family, info: Object<Analyses>) -> Result {
    objects!(info);
    Kept::<i32>::change(info, |kept| kept.current.retain(|entry| entry.family != family));
    Ok(())
}

struct Job<'a, I, J> {
    request: Request<'a>,
    /// The request's arrays, as the runtime has redirected them.
    stored: Stored,
    known: Arc<Kept<I>>,
    result: Option<Entry<I>>,
    indices: PhantomData<J>,
}

impl<I: Index, J: Index> Job<'_, I, J> {
    /// # Safety
    /// The arrays of `stored` are in host memory.
    unsafe fn reusable(&self, stored: &Stored, queue: Option<&Queue>) -> Option<Arc<Analysed<I>>> {
        let is_in_reach = |known: &Analysed<I>| queue.is_none_or(|queue| known.plan_on(queue).is_some());
        let triangles = self.known.current.iter().chain(&self.known.former).map(|entry| &entry.triangle);
        let mut candidates = triangles.filter(|known| known.side == self.request.side && is_in_reach(known));
        // SAFETY: the caller's promise.
        candidates.find(|known| unsafe { known.witness.matches(stored) }).cloned()
    }

    /// # Safety
    /// The arrays of `stored` are in host memory, and `pattern` is its CSR form.
    unsafe fn afresh(
        &self, stored: &Stored, pattern: &PatternPtr<I, J>, queue: Option<&Queue>,
    ) -> Result<Arc<Analysed<I>>> {
        let side = self.request.side;
        // SAFETY: the caller's promise.
        let (triangle, witness) =
            unsafe { (Triangle::new(pattern, side, Block::area(self.request.block))?, Witness::new::<I, J>(stored)) };
        let on_device = queue.map(|queue| DevicePlan::new(&triangle, queue)).transpose()?;
        let missing_diagonal = triangle.survey.missing_diagonal;
        let route = match side.purpose {
            Purpose::Factorise => Route::InPlace(Sequence::new(triangle)?),
            _ => Route::Packed(Plan::new(&triangle)?),
        };
        Ok(Arc::new(Analysed { side, witness, route, on_device, missing_diagonal }))
    }

    /// # Safety
    /// The arrays of `stored` are in host memory.
    unsafe fn run(&mut self, stored: &Stored, queue: Option<&Queue>) -> Result {
        let Request { family, diag_type, .. } = self.request;
        // SAFETY: the caller's promise.
        let triangle = unsafe {
            let afresh = || stored.as_csr(|pattern| self.afresh(stored, pattern, queue));
            self.reusable(stored, queue).map_or_else(afresh, Ok)?
        };
        let pivots = Arc::new(Pivots::new(stored.shape.base, triangle.structural_pivot(diag_type)));
        if let Some(queue) = queue {
            pivots.move_to(queue)?;
        }
        self.result = Some(Entry { family, triangle, pivots });
        Ok(())
    }
}

impl<I: Index, J: Index> Operation for Job<'_, I, J> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.stored.list(list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.run(&{ self.stored }, None) }
    }

    /// There is no kernel, but the result must go to the device if a kernel may follow it.
    fn has_kernel(&self) -> bool {
        self.request.block.is_none() && self.request.side.purpose == Purpose::Solve
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the caller's promise; the copies are in host memory.
        unsafe { { self.stored }.on_host(queue, |copy| self.run(copy, Some(queue))) }
    }
}
