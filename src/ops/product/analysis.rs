//! The analysis of a product's matrix: its pattern is checked, and on the CPU a plan is made.

use super::{cuda, operands::Sparse, plan::Plan};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::{Analysis, Handle, MatrixDescriptor};
use crate::runtime::{Arrays, Operation, When};
use std::sync::Arc;

/// The arguments of `rocsparse_scsrmv_analysis`, which later products must repeat.
#[derive(Clone, Copy)]
pub struct Call {
    pub trans: Transpose,
    pub descr: Ptr<MatrixDescriptor>,
    pub a: Sparse,
}

impl Call {
    #[inline]
    pub fn require_same(&self, now: &Self) -> Result {
        let key = |Self { trans, descr, a }: &Self| (*trans, *descr, a.rows, a.cols, a.nnz, a.row_data, a.columns);
        if key(self) == key(now) { Ok(()) } else { self.compare(now) }
    }

    #[cold]
    fn compare(&self, now: &Self) -> Result {
        let [then_sizes, sizes] = [self, now].map(|call| [call.a.rows, call.a.cols, call.a.nnz]);
        ensure!(now.trans == self.trans, InvalidValue, "trans is {:?}, but {:?} was analysed", now.trans, self.trans);
        ensure!(sizes == then_sizes, InvalidSize, "m, n and nnz are {sizes:?}, but {then_sizes:?} were analysed");
        ensure!(now.descr == self.descr, InvalidValue, "descr = {:?}, but {:?} was analysed", now.descr, self.descr);
        for (name, now, then) in
            [("csr_row_ptr", now.a.row_data, self.a.row_data), ("csr_col_ind", now.a.columns, self.a.columns)]
        {
            ensure!(
                now.start == then.start,
                InvalidPointer,
                "{name} = {:?}, but {:?} was analysed",
                now.start,
                then.start
            );
        }
        Ok(())
    }
}

/// Present once a matrix has passed its analysis.
pub struct Analysed {
    /// For an info. A descriptor holds its own matrix, and drops its analyses when that changes.
    pub call: Option<Call>,
    /// A GPU has no use for a plan.
    pub on_gpu: bool,
    pub plan: Option<Plan>,
}

impl Analysis for Analysed {
    fn duplicate(self: Arc<Self>) -> Result<Arc<dyn Analysis>> {
        Ok(self)
    }

    fn require_replaceable(&self, source: &crate::objects::Analyses) -> Result {
        let sizes = |it: &Self| it.call.as_ref().map(|call| [call.a.rows, call.a.cols, call.a.nnz]);
        if let Some((held, new)) = sizes(self).zip(source.get::<Self>().and_then(|it| sizes(&it))) {
            ensure!(held == new, InvalidPointer, "dest was analysed for m, n and nnz {held:?}, and src for {new:?}");
        }
        Ok(())
    }
}

struct Inspection {
    a: Sparse,
    batches: usize,
    wants_plan: bool,
    plan: Option<Plan>,
    /// A GPU found a fault, which the host will put into words.
    faulty: bool,
    on_gpu: bool,
}

impl Operation for Inspection {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.a.list_pattern(self.batches, list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise; the plan is made from a valid pattern.
        unsafe {
            self.a.validate(self.batches)?;
            self.plan = if self.wants_plan { Plan::new(&self.a)? } else { None };
        }
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        !self.faulty
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        self.on_gpu = true;
        // SAFETY: the caller's promise.
        self.faulty = unsafe { cuda::has_fault(&self.a, self.batches, queue) }?;
        Ok(())
    }
}

/// Refuses a bad pattern, and makes a plan if one is wanted and the matrix is on the CPU.
///
/// # Safety
/// The matrix is not empty, and its pattern's arrays are as long as it says.
pub unsafe fn analyse(handle: &Handle, a: Sparse, batches: usize, wants_plan: bool) -> Result<Analysed> {
    let mut inspection = Inspection { a, batches, wants_plan, plan: None, faulty: false, on_gpu: false };
    // SAFETY: the caller's promise.
    unsafe {
        handle.run_now(&mut inspection)?;
        if inspection.faulty {
            handle.run_now(&mut inspection)?;
        }
    }
    Ok(Analysed { call: None, on_gpu: inspection.on_gpu, plan: inspection.plan })
}
