//! The analysis that the solves and factorisations share. It knows only patterns.
//!
//! It views a pattern as a `Triangle`, and divides that into a `Schedule` of tasks that threads can share. For a solve it
//! packs each task's rows into a `PackedTriangle`, and for a factorisation it keeps a `RowSequence`. A routine then
//! hands their `walk` its arithmetic for one row. BSR is the same pattern with a block for each entry.

mod arrays;
mod device;
mod digest;
mod launch;
mod pack;
mod packed;
pub mod pivots;
mod schedule;
mod sequence;
mod store;
mod survey;
mod triangle;

pub(super) use arrays::{IndexArrays, PatternShape, list_pattern};
pub(super) use device::{DeviceTriangle, DeviceTrianglePtr};
pub(super) use launch::TriangleLaunch;
pub(super) use packed::{Heights, PackedTriangle, RowPiece, SHORT_PIECE, TALLEST};
pub(super) use schedule::Schedule;
pub(super) use sequence::{RowSequence, RowSpan};
pub(super) use store::RoutineAnalysis;
pub use store::{clear, clear_with_descriptor};
pub(super) use survey::find_diagonals;

use super::{AnalysisPolicy, Routine};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::{Analyses, Handle, MatrixDescriptor};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::{BlockShape, PatternRef, SparsePtr, Unchecked};
use digest::PatternDigest;
use pivots::Pivots;
use std::{marker::PhantomData, sync::Arc};
use store::AnalysisStore;
use triangle::{Purpose, Side, TransposedPattern, Triangle};

/// All that is known about one triangle. It never changes, so routines, copies of an info and graphs share it.
pub struct TriangleAnalysis<P> {
    pub side: Side,
    pub digest: PatternDigest,
    traversal: Traversal<P>,
    /// Present if the pattern was within a GPU's reach.
    pub on_device: Option<DeviceTriangle<P>>,
    missing_diagonal: usize,
}

/// How the CPU goes through the rows, which depends on the purpose.
enum Traversal<P> {
    Packed(PackedTriangle<P>),
    InPlace(RowSequence<P>),
}

impl<P: Index> TriangleAnalysis<P> {
    /// `pattern` is the CSR form of `arrays`. With a queue, its device gets a copy for the kernels.
    fn new<J: Index>(
        request: &Request<'_>, arrays: IndexArrays<'_>, pattern: PatternRef<'_, P, J, Unchecked>, queue: Option<&Queue>,
    ) -> Result<Self> {
        let side = request.side;
        let transposed = side.transposed.then(|| TransposedPattern::new(pattern, side.fill_mode)).transpose()?;
        let area = request.block.map_or(1, BlockShape::area);
        let triangle = Triangle::new(pattern, transposed.as_ref(), side, area)?;
        let digest = PatternDigest::new::<P, J>(arrays);
        let on_device = queue.map(|queue| DeviceTriangle::new(&triangle, area, queue)).transpose()?;
        let missing_diagonal = triangle.survey.missing_diagonal;
        let traversal = match side.purpose {
            Purpose::Factorise => Traversal::InPlace(RowSequence::new(triangle)?),
            _ => Traversal::Packed(PackedTriangle::new(&triangle)?),
        };
        Ok(Self { side, digest, traversal, on_device, missing_diagonal })
    }

    #[inline(always)]
    pub fn packed(&self) -> &PackedTriangle<P> {
        let Traversal::Packed(packed) = &self.traversal else { unreachable!("a solve's triangle is packed") };
        packed
    }

    pub fn sequence(&self) -> &RowSequence<P> {
        let Traversal::InPlace(sequence) = &self.traversal else { unreachable!("a factorisation has a sequence") };
        sequence
    }

    pub fn on_device_of(&self, queue: &Queue) -> Option<&DeviceTriangle<P>> {
        self.on_device.as_ref().filter(|copy| copy.serves(queue))
    }

    /// The zero pivot that the pattern alone implies.
    pub fn structural_pivot(&self, diag_type: DiagType) -> usize {
        if diag_type == DiagType::Unit { pivots::NONE } else { self.missing_diagonal }
    }
}

/// A call's square matrix in CSR, BSR or COO, and which analysis of it the call makes or needs.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub info: &'a Analyses,
    pub routine: Routine,
    pub side: Side,
    pub conjugate: bool,
    pub diag_type: DiagType,
    pub matrix: SparsePtr,
    /// Absent if each entry is one value.
    pub block: Option<BlockShape>,
}

impl<'a> Request<'a> {
    #[inline(always)]
    pub fn new(
        info: &'a Analyses, routine: Routine, properties: &MatrixDescriptor, trans: Transpose, matrix: SparsePtr,
    ) -> Self {
        // A factorisation eliminates a row with the earlier rows that it has entries for.
        let (fill_mode, diag_type, purpose) = match routine {
            _ if routine.factorises() => (FillMode::Lower, DiagType::NonUnit, Purpose::Factorise),
            Routine::Csritsv => (properties.fill_mode, properties.diag_type, Purpose::Iterate),
            _ => (properties.fill_mode, properties.diag_type, Purpose::Solve),
        };
        let side = Side { fill_mode, transposed: trans != Transpose::None, purpose };
        Self { info, routine, side, conjugate: trans == Transpose::Conjugate, diag_type, matrix, block: None }
    }

    /// The same triangle with the other operation.
    pub fn transposed(&self) -> Self {
        Self { side: Side { transposed: !self.side.transposed, ..self.side }, ..*self }
    }

    /// Analyses the triangle, unless the policy allows taking over an analysis of the same pattern. `I` is the type of
    /// the offsets or, for COO, holds `nnz`, and `J` is the type of the indices.
    ///
    /// # Safety
    /// The arrays are as the C interface requires.
    pub unsafe fn analyse<I: Index, J: Index>(&self, handle: &Handle, policy: AnalysisPolicy) -> Result {
        let known = self.info.get::<AnalysisStore<I>>().filter(|_| policy == AnalysisPolicy::Reuse).unwrap_or_default();
        let mut job = AnalysisJob::<I, J> { request: *self, known, result: None, indices: PhantomData };
        // SAFETY: the job lists only the request's index arrays, which the C caller vouches for.
        unsafe { handle.run_now(&mut job) }?;
        self.keep(job.result.expect("a job that succeeds has a result"));
        Ok(())
    }
}

struct AnalysisJob<'a, I, J> {
    request: Request<'a>,
    /// The analyses that may be taken over.
    known: Arc<AnalysisStore<I>>,
    result: Option<RoutineAnalysis<I>>,
    indices: PhantomData<J>,
}

impl<I: Index, J: Index> AnalysisJob<'_, I, J> {
    fn run(&mut self, arrays: IndexArrays<'_>, queue: Option<&Queue>) -> Result {
        let Request { routine, side, diag_type, .. } = self.request;
        let is_in_reach = |known: &TriangleAnalysis<I>| queue.is_none_or(|queue| known.on_device_of(queue).is_some());
        let reusable =
            self.known.triangles().find(|it| it.side == side && is_in_reach(it) && it.digest.matches(arrays));
        let triangle = match reusable {
            Some(known) => known.clone(),
            None => {
                Arc::new(arrays.as_csr(|pattern| TriangleAnalysis::new::<J>(&self.request, arrays, pattern, queue))?)
            }
        };
        let pivots = Arc::new(Pivots::new(arrays.shape().base, triangle.structural_pivot(diag_type)));
        if let Some(queue) = queue {
            pivots.move_to(queue)?;
        }
        self.result = Some(RoutineAnalysis { routine, triangle, pivots });
        Ok(())
    }
}

impl<I: Index, J: Index> Operation for AnalysisJob<'_, I, J> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list_pattern(&mut self.request.matrix, list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has put the listed arrays in host memory.
        self.run(unsafe { IndexArrays::of(&self.request.matrix) }, None)
    }

    /// The analysis launches none, but it needs the queue that `cuda` is given, to leave a copy of the triangle on that
    /// device.
    fn has_kernel(&self) -> bool {
        true
    }

    /// Fetches the pattern once the stream's earlier work is done, and analyses it on the host.
    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let mut fetched = self.request.matrix;
        let ([first, second], from) = (PatternShape::of(&fetched).lens(), [fetched.row_data, fetched.columns]);
        let bytes = [from[0].bytes(first), from[1].bytes(second)];
        let copies = [Scratch::<u8>::new(bytes[0])?, Scratch::new(bytes[1])?];
        // SAFETY: the runtime has found the arrays within the queue's reach, and we wait before a copy can be dropped.
        let queued = (0..2).try_for_each(|i| unsafe { queue.copy(copies[i].ptr(), from[i].start, bytes[i]) });
        queue.synchronize().and(queued)?;
        [fetched.row_data.start, fetched.columns.start] = copies.each_ref().map(Scratch::ptr);
        // SAFETY: the copies are complete, and outlive the view.
        self.run(unsafe { IndexArrays::of(&fetched) }, Some(queue))
    }
}
