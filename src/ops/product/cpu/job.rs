//! A product's operands as a view of host memory. Making one is the unsafe step, and dividing it is safe.

use crate::backend::cpu::simd::Stored;
use crate::backend::cpu::threads::{self, Cost};
use crate::base::Element;
use crate::ops::product::{Operands, selection::SelectionRef};
use crate::sparse::{MatMut, SparseRef};
use std::{marker::PhantomData, ops::Deref, ops::Range};

/// A product whose A holds `A`s, whose B holds `B`s, and whose C holds `T`s. Only `&mut Job` gives the right to write
/// C. Unless a function says that it takes batches, it computes only the first.
pub struct Job<'a, T, A = T, B = T> {
    of: Operands,
    pub alpha: T,
    pub beta: T,
    borrowed: PhantomData<(&'a A, &'a B, &'a mut T)>,
}

/// A product whose A and B both hold `S`s.
pub type UniformJob<'a, S> = Job<'a, <S as Stored>::Wide, S, S>;

impl<T, A, B> Deref for Job<'_, T, A, B> {
    type Target = Operands;

    #[inline(always)]
    fn deref(&self) -> &Operands {
        &self.of
    }
}

impl<T: Element, A: Element, B: Element> Job<'_, T, A, B> {
    /// # Safety
    /// A and C are not empty, and the shapes agree. While the job lives, every array is in host memory with these
    /// types, and nothing else writes one or uses C. The offsets and indices may hold anything.
    #[inline(always)]
    pub unsafe fn new(of: Operands, alpha: T, beta: T) -> Self {
        Self { of, alpha, beta, borrowed: PhantomData }
    }

    #[inline(always)]
    pub fn pattern(&self) -> SparseRef<'_> {
        // SAFETY: the job's maker vouched for the pattern.
        unsafe { self.a.view() }
    }

    #[inline(always)]
    pub fn selection(&self) -> SelectionRef<'_> {
        // SAFETY: the job's maker vouched for the mask and the ends.
        unsafe { self.selection.view(&self.a, true) }
    }

    /// C, and the job for reading the rest.
    #[inline(always)]
    pub fn output(&mut self) -> (MatMut<'_, T>, &Self) {
        // SAFETY: the job has the sole use of C, and a shared reference to it gives none.
        (unsafe { self.c.cast().view_mut() }, self)
    }

    /// The operands for some columns of B and C.
    #[inline(always)]
    pub fn columns(&self, columns: Range<usize>) -> Operands {
        self.of.columns(columns, [size_of::<B>(), size_of::<T>()])
    }

    /// Runs `multiply` on each column in turn, and gives whether it always gave true.
    #[inline(always)]
    pub fn each_column(&mut self, multiply: impl Fn(&mut Job<'_, T, A, B>) -> bool) -> bool {
        if self.c.cols == 1 {
            return multiply(self);
        }
        // SAFETY: each column is a part of this job, which is borrowed.
        let column = |i| unsafe { Job::new(self.columns(i..i + 1), self.alpha, self.beta) };
        (0..self.c.cols).fold(true, |valid, i| valid & multiply(&mut column(i)))
    }

    /// As `each_column`, for the batches. If they `are_independent`, they may run at once.
    #[inline(always)]
    pub fn each_batch(
        &mut self, are_independent: bool, multiply: impl Fn(&mut Job<'_, T, A, B>) -> bool + Sync,
    ) -> bool {
        if self.batches == 1 {
            return multiply(self);
        }
        all_batches(self, [size_of::<A>(), size_of::<B>(), size_of::<T>()], are_independent, &|batch| {
            // SAFETY: the batches are parts of this job, which is borrowed, and each has its own C.
            multiply(&mut unsafe { Job::new(batch, self.alpha, self.beta) })
        })
    }
}

/// Runs `task` once on each batch, and gives whether it always gave true. The values of A, B and C have these sizes.
pub fn all_batches(
    of: &Operands, sizes: [usize; 3], are_independent: bool, task: &(dyn Fn(Operands) -> bool + Sync),
) -> bool {
    let elements = (of.a.nnz * of.block.area() + of.c.rows) as f32 * of.c.cols as f32;
    // With few batches, threads do better to share each.
    let are_many = of.batches > 1 && of.batches >= 4 * threads::count();
    let cost = Cost::from(of.batches as f32 * (20.0 + elements * 0.2)).shared_if(are_independent && are_many);
    threads::all(of.batches, cost, |batch, _| task(of.batch(batch, sizes)))
}
