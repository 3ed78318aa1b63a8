//! Products of a sparse matrix with dense vectors and matrices. Every call builds the same operation, in which a
//! vector is a matrix of one column.

#[macro_use]
mod types;

mod analysis;
mod cpu;
mod cuda;
pub mod generic;
mod operands;
pub mod sddmm;
mod selection;
pub mod typed;
pub mod v2_spmv;

use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::{Analyses, Handle};
use crate::runtime::{Arrays, Coefficient, Operation, When};
use crate::sparse::Storage;
use cuda::RowPartition;
use operands::{MatBatch, Operands};
use std::{any::Any, sync::Arc};
use types::{Number, Types};

/// `C = alpha · op(A) · op(B) + beta · C` for each batch. C is not empty.
pub struct Product<T: 'static> {
    of: Operands,
    types: &'static Types<T>,
    alpha: Coefficient<T>,
    beta: Coefficient<T>,
    /// Keeps the arrays of a hybrid matrix alive for a graph, which may outlast the matrix.
    owner: Option<Arc<dyn Any + Send + Sync>>,
    partition: Option<Arc<RowPartition>>,
}

impl<T: Number> Product<T> {
    /// # Safety
    /// `alpha` and `beta` are not null, and in host mode point to `T`s. If A is empty, `alpha` goes unread.
    #[inline(always)]
    unsafe fn new<U>(
        handle: &Handle, of: Operands, types: &'static Types<T>, alpha: ScalarPtr<U>, beta: ScalarPtr<U>,
    ) -> Self {
        // SAFETY: the argument checks have refused a null `beta`, and a null `alpha` unless A is empty.
        unsafe {
            let alpha = if of.a.is_empty() { Coefficient::constant(T::default()) } else { handle.coefficient(alpha) };
            Self { of, types, alpha, beta: handle.coefficient(beta), owner: None, partition: None }
        }
    }

    /// The same, with what the matrix's analysis has kept on a GPU.
    #[inline(always)]
    fn analysed_in(mut self, analyses: Option<&Analyses>) -> Self {
        self.partition = analyses.and_then(RowPartition::kept_in);
        self
    }

    /// Whether the product is known to be left out, so that A and B go unread.
    fn only_scales(&self) -> bool {
        self.alpha.known() == Some(T::default())
    }

    /// # Safety
    /// The arrays are as the C interface requires.
    #[inline(never)]
    unsafe fn submit(self, handle: &Handle) -> Result {
        if self.only_scales() && self.beta.known() == Some(T::UNIT) {
            return Ok(());
        }
        // SAFETY: the argument checks have matched the shapes of the operands, whose arrays the C caller keeps alive.
        unsafe { handle.submit(self) }
    }
}

impl<T: Number> Operation for Product<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let (reads_inputs, [a_size, b_size]) = (!self.only_scales(), self.types.sizes);
        let Operands { a, block, selection, b, c, batches, .. } = &mut self.of;
        selection.list(a, reads_inputs, list);
        if reads_inputs {
            let a_bytes = a.entries_len(*batches).saturating_mul(a_size).saturating_mul(block.area());
            let b_bytes = b.bytes(*batches, b_size);
            a.list_pattern(*batches, list);
            list.reads("the value array of A", &mut a.values, a_bytes);
            list.reads("the dense input", &mut b.matrix.values, b_bytes);
            self.alpha.list("alpha", list);
        }
        let c_bytes = c.bytes(*batches, size_of::<T>());
        list.writes("the dense output", &mut c.matrix.values, c_bytes);
        self.beta.list("beta", list);
    }

    unsafe fn check(&self) -> Result {
        let Operands { a, selection, sparse_vector, batches, .. } = &self.of;
        // SAFETY: the runtime has put the indices in host memory. They include A's unless the product only scales.
        unsafe {
            let selection = selection.view(a, !self.only_scales());
            selection.validate_mask(a.rows)?;
            match a.layout {
                _ if self.only_scales() => Ok(()),
                _ if *sparse_vector => {
                    check_indices::<i32>("x_ind", a.view().columns().stored(), a.columns.base, a.cols)
                }
                Storage::Starts => selection.validate_rows(a.view()),
                _ => a.validate(*batches),
            }
        }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let of = &self.of;
        // SAFETY: the runtime has put every listed array in host memory, and the argument checks chose `types` for the
        // values. If `alpha` is not 0, then A is not empty, and it and B are listed.
        unsafe {
            let (alpha, beta) = (self.alpha.get(), self.beta.get());
            let is_valid =
                if alpha == T::default() { cpu::scale_output(of, beta) } else { (self.types.on_cpu)(of, alpha, beta)? };
            if is_valid {
                return Ok(());
            } else if !of.a.has_slots() || of.sparse_vector {
                return self.check();
            }
            // rocSPARSE takes any slot beyond the last column for padding. With zeros, both readings give one product.
            let bytes = self.types.sizes[0] * of.block.area();
            of.a.view().validate_slots(|at| of.a.values.at(at * bytes).slice(bytes).iter().any(|&byte| byte != 0))
        }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        if let Some(owner) = &self.owner {
            queue.keep_if_capturing(owner)?;
        }
        // SAFETY: the runtime has found every listed array within the device's reach.
        unsafe { cuda::multiply(self, queue) }
    }
}
