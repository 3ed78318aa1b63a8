//! The operation behind each stage of sparse_to_sparse and extract.

use super::convert;
use super::stored::{GenericPtr, Staging};
use super::triangle::TriangleRule;
use crate::base::*;
use crate::objects::SparseMatrix;
use crate::ops::args::writable;
use crate::runtime::{Arrays, Operation, When};

#[derive(Clone, Copy)]
pub enum Task {
    Analyse,
    Convert,
    CountTriangle(TriangleRule),
    CopyTriangle(TriangleRule),
}

pub struct GenericTask {
    task: Task,
    source: GenericPtr,
    pub target: GenericPtr,
    /// The `nnz` and the ELL width that an analysis found.
    pub found: (usize, usize),
}

impl GenericTask {
    /// Keeps of each matrix the arrays that the task uses, and refuses null among them.
    pub fn new(task: Task, source: &SparseMatrix, target: &SparseMatrix) -> Result<Self> {
        writable("target", target.read_only)?;
        let batches = source.batch_count.max(target.batch_count);
        ensure!(batches == 1, InvalidSize, "batch_count = {batches}, but this call cannot convert a batch of matrices");
        let is_complex = |matrix: &SparseMatrix| matches!(matrix.data_type, DataType::C32 | DataType::C64);
        ensure!(
            is_complex(target) || !is_complex(source),
            NotImplemented,
            "a complex source cannot be converted to a real target"
        );
        let (source, mut target) = (GenericPtr::new("source", source)?, GenericPtr::new("target", target)?);
        let (from, to) = (source.outline, target.outline);
        let ((rows, cols), dim) = (from.extent(), to.block.height);
        let (needed, has) = ((rows.div_ceil(dim), cols.div_ceil(dim)), (to.rows, to.cols));
        ensure!(
            needed == has,
            InvalidSize,
            "target's dimensions are {has:?}, counted in blocks of size {dim}, but source needs {needed:?}"
        );
        // As in rocSPARSE, a program may fill the arrays that the target's size does not depend on after the analysis.
        let (read, written) = match task {
            Task::Analyse if from.stated_size(&to).is_some() => (0, 0),
            Task::Analyse if (from.format, to.format) == (Format::Csr, Format::Ell) => (1, 0),
            Task::Analyse => (2, 0),
            Task::CountTriangle(_) => {
                // The number of entries is not known yet, so the offsets are needed whatever it says.
                target.outline.nnz = usize::MAX;
                (2, 1)
            }
            Task::Convert | Task::CopyTriangle(_) => target.require_width(to.nnz).map(|()| (3, 3))?,
        };
        let (source, target) = (source.first_arrays(read), target.first_arrays(written));
        source.require_arrays()?;
        target.require_arrays()?;
        Ok(Self { task, source, target, found: (0, 0) })
    }

    /// The index type to work in: 64 bits if some count needs them, or if that spares converting the source's.
    fn index_type(&self) -> IndexType {
        let source = self.source.outline;
        let ((rows, cols), entries) = (source.extent(), source.nnz.saturating_mul(source.block.area()));
        let is_large = rows.max(cols).max(entries) >= <i32 as Index>::MAX;
        if is_large || self.source.arrays[1].data_type == DataType::I64 { IndexType::I64 } else { IndexType::I32 }
    }

    /// # Safety
    /// As for `Operation::cpu`.
    unsafe fn run<I: Index>(&mut self) -> Result {
        let Self { task, source, target, found } = self;
        let mut staging = Staging::new::<I>(source, target);
        let size = staging.types[2].size();
        // SAFETY: the runtime has the listed arrays in host memory. Views are made only of staged matrices, in the
        // working types, and staging keeps the target's arrays apart from the source's.
        unsafe {
            let from = match task {
                Task::Analyse if let Some(size) = source.outline.stated_size(&target.outline) => {
                    *found = size;
                    return Ok(());
                }
                Task::Convert if source.outline.is_like(&target.outline) => {
                    target.outline.require_nnz(source.outline.nnz)?;
                    let pattern = staging.load::<I>(&source.first_arrays(2), &[])?;
                    pattern.view::<I, ()>().check()?;
                    if source.outline.nnz == 0 { &pattern } else { &*source }.copy_to(target);
                    return Ok(());
                }
                _ => staging.load::<I>(source, &[])?,
            };
            let to = match task {
                Task::CopyTriangle(_) => staging.load::<I>(target, &from.arrays)?,
                _ => staging.stage(target, &from.arrays)?,
            };
            match *task {
                Task::Analyse => *found = convert::analyse::<I>(from.view(), &to.outline)?,
                Task::Convert => with_value!(size, V => convert::compute::<I, V>(from.view(), to.view_mut()))?,
                Task::CountTriangle(rule) => {
                    found.0 = rule.count::<I>(from.view(), to.view_mut())?;
                    target.require_width(found.0)?;
                }
                Task::CopyTriangle(rule) => with_value!(size, V => rule.fill::<I, V>(from.view(), to.view_mut()))?,
            }
            to.copy_to(target);
        }
        Ok(())
    }
}

impl Operation for GenericTask {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list(false, list);
        self.target.list(true, list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the conditions are the same.
        with_index!(self.index_type(), I => unsafe { self.run::<I>() })
    }
}
