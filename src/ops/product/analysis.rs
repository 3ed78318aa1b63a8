//! The analysis of a product's matrix. Like rocSPARSE's, it reads only the offsets, so a program may fill or change
//! the indices afterwards. On a GPU it keeps a `RowPartition`.

use super::RowPartition;
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::{Analyses, Analysis, Handle, MatrixDescriptor};
use crate::primitives::{DevicePattern, IndexRule, Pipeline, TempBuffer};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::SparsePtr;
use std::sync::Arc;

/// The arguments of `rocsparse_scsrmv_analysis`, which later products must repeat.
#[derive(Clone, Copy)]
pub struct Analysed {
    pub trans: Transpose,
    pub descr: Ptr<MatrixDescriptor>,
    pub a: SparsePtr,
}

impl Analysed {
    /// Refuses a product with these arguments if `info` holds the analysis of others.
    #[inline]
    pub fn require_in(&self, info: &Analyses) -> Result {
        let key = |Self { trans, descr, a }: &Self| (*trans, *descr, a.rows, a.cols, a.nnz, a.row_data, a.columns);
        let other = info.read(|then: &Self| (key(then) != key(self)).then_some(*then));
        other.map_or(Ok(()), |then| then.compare(self))
    }

    #[cold]
    fn compare(&self, now: &Self) -> Result {
        let [then_sizes, sizes] = [self, now].map(|call| [call.a.rows, call.a.cols, call.a.nnz]);
        ensure!(
            now.trans == self.trans,
            InvalidValue,
            "trans is {:?}, but the analysis was given {:?}",
            now.trans,
            self.trans
        );
        ensure!(
            sizes == then_sizes,
            InvalidSize,
            "m, n and nnz are {sizes:?}, but the analysis was given {then_sizes:?}"
        );
        ensure!(
            now.descr == self.descr,
            InvalidValue,
            "descr = {:?}, but the analysis was given {:?}",
            now.descr,
            self.descr
        );
        for (name, now, then) in
            [("csr_row_ptr", now.a.row_data, self.a.row_data), ("csr_col_ind", now.a.columns, self.a.columns)]
        {
            ensure!(
                now.start == then.start,
                InvalidPointer,
                "{name} = {:?}, but the analysis was given {:?}",
                now.start,
                then.start
            );
        }
        Ok(())
    }
}

impl Analysis for Analysed {
    fn duplicate(self: Arc<Self>) -> Result<Arc<dyn Analysis>> {
        Ok(self)
    }

    fn require_replaceable(&self, source: &Analyses) -> Result {
        let sizes = |Self { a, .. }: &Self| [a.rows, a.cols, a.nnz];
        let held = sizes(self);
        let new = source.read(|other| Some(sizes(other))).unwrap_or(held);
        ensure!(
            held == new,
            InvalidPointer,
            "dest holds an analysis with [m, n, nnz] = {held:?}, but src holds one with {new:?}"
        );
        Ok(())
    }
}

/// Refuses the offsets of a compressed matrix if they decrease or pass `nnz`. A GPU also divides its rows.
pub struct CheckOffsets<'a> {
    pub a: SparsePtr,
    pub analyses: &'a Analyses,
}

const OFFSETS: &str = "the offset array of A";

impl Operation for CheckOffsets<'_> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.a.row_data.list(OFFSETS, self.a.rows + 1, list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let SparsePtr { rows, nnz, row_data, .. } = self.a;
        // SAFETY: the runtime has put the offsets in host memory.
        unsafe { row_data.view(rows + 1) }.check_offsets(nnz)
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let (SparsePtr { rows, cols, nnz, row_data: offsets, columns: indices, .. }, work) =
            (self.a, Pipeline::new(queue, TempBuffer::NONE, true)?);
        // SAFETY: the device can reach the offsets, and neither step follows them.
        unsafe {
            work.check(&DevicePattern { rows, cols, nnz, offsets, indices }, IndexRule::Unread, 0, [OFFSETS; 2])?;
            let partition = RowPartition::new(&self.a, queue)?;
            work.finish(self).map(|()| self.analyses.set(Arc::new(partition)))
        }
    }
}

/// The analysis of the typed calls. It waits for the stream.
///
/// # Safety
/// The matrix is compressed and not empty, and has `rows + 1` offsets.
pub unsafe fn analyse(handle: &Handle, call: Analysed, info: &Analyses) -> Result {
    // SAFETY: the offsets are the only array that is listed.
    unsafe { handle.run_now(&mut CheckOffsets { a: call.a, analyses: info }) }?;
    info.set(Arc::new(call));
    Ok(())
}
