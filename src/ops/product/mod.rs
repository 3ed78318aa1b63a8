//! Products of a sparse matrix with dense vectors and matrices. Every call builds the same operation, in which a
//! vector is a matrix of one column.

#[macro_use]
mod types;

mod analysis;
pub mod blocks;
mod cpu;
mod cuda;
pub mod generic;
mod operands;
pub mod sddmm;
pub mod typed;

use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Coefficient, Operation, When};
use crate::sparse::SparsePtr;
use crate::sparse::Storage;
use blocks::Blocks;
use operands::Dense;
use std::{any::Any, sync::Arc};
use types::{Number, Types};

/// What a product multiplies, whatever its types.
#[derive(Clone, Copy)]
pub struct Operands {
    a: SparsePtr,
    /// With these, the sizes of `a` count blocks. Only ELL is then transposed.
    blocks: Option<Blocks>,
    /// Whether the stored rows of A are the columns of `op(A)`.
    transposed: bool,
    /// Whether each entry of A off its diagonal also stands for its mirror image.
    symmetric: bool,
    /// Whether A is the sparse vector of `gemvi`: one row of slots, of which none may be padding.
    sparse_vector: bool,
    conjugate_a: bool,
    b: Dense,
    conjugate_b: bool,
    c: Dense,
    /// The columns of B and C.
    width: usize,
    batches: usize,
}

impl Operands {
    /// For `y = alpha · op(A) · x + beta · y`.
    fn vectors<X, Y>(a: SparsePtr, operation: Transpose, x: Ptr<X>, y: Ptr<Y>) -> Self {
        Self {
            a,
            blocks: None,
            transposed: operation != Transpose::None,
            symmetric: false,
            sparse_vector: false,
            conjugate_a: operation == Transpose::Conjugate,
            b: Dense::vector(x),
            conjugate_b: false,
            c: Dense::vector(y),
            width: 1,
            batches: 1,
        }
    }

    /// BSR whose blocks have one element is CSR.
    fn with_blocks(self, blocks: Blocks) -> Self {
        Self { blocks: (blocks.area() != 1 || self.a.layout == Storage::Slots).then_some(blocks), ..self }
    }

    #[inline(always)]
    fn block(&self) -> &Blocks {
        self.blocks.as_ref().unwrap_or(&Blocks::SINGLE)
    }

    fn b_rows(&self) -> usize {
        if self.transposed { self.a.rows } else { self.a.cols.saturating_mul(self.block().width) }
    }

    fn c_rows(&self) -> usize {
        if self.transposed { self.a.cols } else { self.a.rows.saturating_mul(self.block().height) }
    }

    /// Whether each column of B and of C is a vector with a unit stride.
    fn has_vectors(&self) -> bool {
        self.b.row_stride == 1 && self.c.row_stride == 1
    }

    /// Whether an entry may add to any row of C, so that no row can be summed by itself.
    fn scatters(&self) -> bool {
        self.transposed || matches!(self.a.layout, Storage::Coordinates | Storage::Pairs)
    }

    fn has_output(&self) -> bool {
        self.c_rows() > 0 && self.width > 0
    }
}

/// `C = alpha · op(A) · op(B) + beta · C` for each batch. C is not empty.
#[derive(Clone)]
pub struct Product<T: 'static> {
    of: Operands,
    types: &'static Types<T>,
    alpha: Coefficient<T>,
    beta: Coefficient<T>,
    /// Keeps the arrays of a hybrid matrix alive for a graph, which may outlast the matrix.
    owner: Option<Arc<dyn Any + Send + Sync>>,
}

impl<T: Number> Product<T> {
    /// # Safety
    /// `alpha` and `beta` are not null, and in host mode point to `T`s. If A is empty, `alpha` goes unread.
    #[inline(always)]
    unsafe fn new<U>(
        handle: &Handle, of: Operands, types: &'static Types<T>, alpha: ScalarPtr<U>, beta: ScalarPtr<U>,
    ) -> Self {
        // SAFETY: the caller's promise.
        unsafe {
            let alpha = if of.a.is_empty() { Coefficient::constant(T::default()) } else { handle.coefficient(alpha) };
            Self { of, types, alpha, beta: handle.coefficient(beta), owner: None }
        }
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
        // SAFETY: the caller's promise.
        unsafe { handle.submit(self) }
    }
}

impl<T: Number> Operation for Product<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let Operands { batches, width, .. } = self.of;
        let only_scales = self.only_scales();
        if let Some(blocks) = &mut self.of.blocks {
            blocks.list(&self.of.a, only_scales, list);
        }
        if !only_scales {
            let [a_size, b_size] = self.types.sizes;
            let a_bytes = self.of.a.entries_len(batches).saturating_mul(a_size).saturating_mul(self.of.block().area());
            let b_bytes = self.of.b.bytes(batches, self.of.b_rows(), width, b_size);
            self.of.a.list_pattern(batches, list);
            list.reads("the value array of A", &mut self.of.a.values, a_bytes);
            list.reads("the dense input", &mut self.of.b.values, b_bytes);
            self.alpha.list("alpha", list);
        }
        let c_bytes = self.of.c.bytes(batches, self.of.c_rows(), width, size_of::<T>());
        list.writes("the dense output", &mut self.of.c.values, c_bytes);
        self.beta.list("beta", list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe {
            self.of.block().validate(&self.of.a, self.only_scales())?;
            if self.only_scales() {
                return Ok(());
            }
            if self.of.sparse_vector {
                let SparsePtr { columns, nnz, cols, .. } = self.of.a;
                return check_indices("x_ind", columns.start.cast::<i32>().slice(nnz), columns.base, cols);
            }
            self.of.a.validate(self.of.batches)
        }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Operands { a, sparse_vector, .. } = &self.of;
        // SAFETY: the runtime has put every array in host memory, and `types` is that of the values.
        unsafe {
            if (self.types.on_cpu)(self)? {
                Ok(())
            } else if a.layout == Storage::Slots && !sparse_vector {
                a.validate_slots(self.types.sizes[0] * self.of.block().area())
            } else {
                self.check()
            }
        }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        if self.owner.is_some() && queue.is_capturing()? {
            queue.give_to_graph(self.owner.clone())?;
        }
        // SAFETY: the caller's promise.
        unsafe { cuda::multiply(self, queue) }
    }
}
