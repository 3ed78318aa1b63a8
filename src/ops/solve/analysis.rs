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
use crate::ops::pattern::Pattern;
use crate::runtime::{Arrays, Operation, When};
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

/// An info's entries. A change replaces the whole list.
pub struct Kept<P>(Vec<Arc<Entry<P>>>);

impl<P: Index> Kept<P> {
    fn entries(info: &Analyses) -> Vec<Arc<Entry<P>>> {
        info.get::<Self>().map_or_else(Vec::new, |kept| kept.0.clone())
    }

    pub fn pivots(&self, family: Family) -> Option<Arc<Pivots>> {
        self.0.iter().find(|entry| entry.family == family).map(|entry| entry.pivots.clone())
    }
}

fn share_pivots<P>(entries: &mut [Arc<Entry<P>>], family: Family, pivots: &Arc<Pivots>) {
    for entry in entries.iter_mut().filter(|entry| entry.family == family) {
        *entry = Arc::new(Entry { family, triangle: entry.triangle.clone(), pivots: pivots.clone() });
    }
}

impl<P: Index> Analysis for Kept<P> {
    fn duplicate(self: Arc<Self>) -> Result<Arc<dyn Analysis>> {
        let mut entries = self.0.clone();
        self.0.iter().for_each(|entry| share_pivots(&mut entries, entry.family, &Arc::new(entry.pivots.duplicate())));
        Ok(Arc::new(Self(entries)))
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
        self.info.read(|kept: &Kept<P>| kept.0.iter().find(|entry| self.is_met_by(entry)).cloned())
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
        let mut entries = Kept::<I>::entries(self.info);
        let known = if policy == AnalysisPolicy::Reuse { &entries[..] } else { &[] };
        let mut job = Job::<I, J> { request: *self, stored: self.stored, known, result: None, indices: PhantomData };
        // SAFETY: the caller's promise.
        unsafe { handle.run_now(&mut job) }?;
        let entry = job.result.expect("a job that succeeds has a result");
        entries.retain(|earlier| !self.is_met_by(earlier));
        share_pivots(&mut entries, self.family, &entry.pivots);
        entries.push(Arc::new(entry));
        self.info.set(Arc::new(Kept(entries)));
        Ok(())
    }
}

/// Forgets a family's analyses.
///
/// # Safety
/// `info` is null or live.
pub unsafe fn clear(family: Family, info: *mut Analyses) -> Result {
    objects!(info);
    let mut entries = Kept::<i32>::entries(info);
    entries.retain(|entry| entry.family != family);
    info.set(Arc::new(Kept(entries)));
    Ok(())
}

struct Job<'a, I, J> {
    request: Request<'a>,
    /// The request's arrays, as the runtime has redirected them.
    stored: Stored,
    known: &'a [Arc<Entry<I>>],
    result: Option<Entry<I>>,
    indices: PhantomData<J>,
}

impl<I: Index, J: Index> Job<'_, I, J> {
    /// # Safety
    /// The arrays of `stored` are in host memory.
    unsafe fn reusable(&self, stored: &Stored, queue: Option<&Queue>) -> Option<Arc<Analysed<I>>> {
        let is_in_reach = |known: &Analysed<I>| queue.is_none_or(|queue| known.plan_on(queue).is_some());
        let triangles = self.known.iter().map(|entry| &entry.triangle);
        let mut candidates = triangles.filter(|known| known.side == self.request.side && is_in_reach(known));
        // SAFETY: the caller's promise.
        candidates.find(|known| unsafe { known.witness.matches(stored) }).cloned()
    }

    /// # Safety
    /// The arrays of `stored` are in host memory, and `pattern` is its CSR form.
    unsafe fn afresh(
        &self, stored: &Stored, pattern: &Pattern<I, J>, queue: Option<&Queue>,
    ) -> Result<Arc<Analysed<I>>> {
        let side = self.request.side;
        // SAFETY: the caller's promise.
        let (triangle, witness) = unsafe {
            (
                Triangle::new(pattern, side, Block::area(self.request.block))?,
                Witness::new::<I, J>(&self.request.stored, stored)?,
            )
        };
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
