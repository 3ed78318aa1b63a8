//! Products on the CPU: the choice between the tuned loops and the plain ones, which take everything.
//!
//! Each gives false if the pattern has a bad offset or index. It has then applied every entry but those with a bad
//! index. After a bad offset, any rows of C may be left as they were.

mod blocks;
mod checked;
mod dots;
mod matrix;
mod narrow;
mod page_end;
mod panels;
mod plain;
mod regroup;
mod scatter;
mod sddmm;
mod turn;
mod vector;

pub use blocks::finish_bad_rows;
pub use sddmm::sample;

use super::types::{Number, Widen};
use super::{Operands, Product, operands::Dense};
use crate::backend::cpu::simd::lanes::Lanes;
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::sparse::Storage;
use panels::scratch_size;
use std::{mem::MaybeUninit, ops::Range};

/// One batch of a product, with its coefficients read.
#[derive(Clone, Copy)]
pub struct Job<T> {
    of: Operands,
    alpha: T,
    beta: T,
}

impl<T: Copy> Job<T> {
    /// The part of the job for some columns of B, which holds `B`s, and of C.
    #[inline(always)]
    fn columns<B>(&self, columns: Range<usize>) -> Self {
        let b = Dense { values: self.of.b.at::<B>(0, columns.start).cast(), ..self.of.b };
        let c = Dense { values: self.of.c.at::<T>(0, columns.start).cast(), ..self.of.c };
        Self { of: Operands { b, c, width: columns.len(), ..self.of }, ..*self }
    }

    /// For a B that holds `T`s.
    #[inline(always)]
    fn each_column(&self, multiply: impl Fn(&Self) -> bool) -> bool {
        if self.of.width == 1 {
            multiply(self)
        } else {
            (0..self.of.width).fold(true, |valid, i| valid & multiply(&self.columns::<T>(i..i + 1)))
        }
    }
}

/// Uninitialised room on the stack, aligned to a cache line.
#[repr(align(64))]
struct Room<T, const LEN: usize>(MaybeUninit<[T; LEN]>);

impl<T, const LEN: usize> Room<T, LEN> {
    #[inline(always)]
    fn new() -> Self {
        Self(MaybeUninit::uninit())
    }

    #[inline(always)]
    fn ptr(&mut self) -> Ptr<T> {
        Ptr::new(self.0.as_mut_ptr())
    }
}

/// Writes `alpha · sum + beta · old` over `old`, which `beta` = 0 leaves unread.
#[inline(always)]
unsafe fn update<T: Number>(old: Ptr<T>, alpha: T, sum: T, beta: T) {
    let scaled = alpha.multiply(sum);
    // SAFETY: the caller's promise.
    unsafe { old.set(0, if beta == T::default() { scaled } else { beta.multiply_add(old.get(0), scaled) }) }
}

/// `update` for the first `lanes` of a vector.
#[inline(always)]
unsafe fn update_lanes<V: Lanes>(old: Ptr<V::Value>, lanes: usize, alpha: V::Value, sum: V, beta: V::Value) {
    // SAFETY: the caller's promise.
    unsafe {
        let scaled = V::splat(alpha).times(sum);
        if beta == V::Value::ZERO { scaled } else { V::splat(beta).times_plus(V::load(old, lanes), scaled) }
            .store(old, lanes);
    }
}

/// Calls `visit(position, turn)` on a row's entries, four at a time and then singly. `turn` is a constant below four.
/// With `ROLLED` it is always 0, and the loop has only one branch to mispredict.
#[inline(always)]
fn for_entries<const ROLLED: bool>(positions: Range<usize>, mut visit: impl FnMut(usize, usize)) {
    if ROLLED {
        for at in positions {
            visit(at, 0);
            simd::keep_rolled();
        }
        return;
    }
    let mut at = positions.start;
    while at + 4 <= positions.end {
        for turn in 0..4 {
            visit(at + turn, turn);
        }
        simd::keep_rolled();
        at += 4;
    }
    for turn in 0..3 {
        if at + turn == positions.end {
            break;
        }
        visit(at + turn, turn);
    }
}

/// Runs `multiply` on each batch, or only scales C if `alpha` is 0. With `shared`, batches may run at once.
/// `multiply` may count on the first and last offsets, and may leave out the rows that have a bad index.
unsafe fn each_batch<T: Number>(
    product: &Product<T>, shared: bool, multiply: &(dyn Fn(&Job<T>) -> bool + Sync),
) -> bool {
    let (of, [a_size, b_size]) = (&product.of, product.types.sizes);
    // SAFETY: the caller's promise.
    let (alpha, beta) = unsafe { (product.alpha.get(), product.beta.get()) };
    let (area, a_size) = (of.block().area(), a_size * of.block().area());
    let run = |batch, _| {
        let (a, b, c) = (of.a.batch(batch, a_size), of.b.batch(batch, b_size), of.c.batch(batch, size_of::<T>()));
        let job = Job { of: Operands { a, b, c, ..*of }, alpha, beta };
        // SAFETY: the job's arrays are this batch's part of the product's, which are in host memory.
        unsafe {
            if alpha == T::default() {
                return plain::scale(&job);
            } else if a.layout == Storage::Compressed && a.entries(0..a.rows).is_none() {
                return false;
            }
            let valid = multiply(&job);
            if !(valid || of.scatters() || of.symmetric) {
                (product.types.finish_bad_rows)(&job);
            }
            valid
        }
    };
    // With few batches, threads do better to share each.
    let many = shared && of.batches > 1 && of.batches >= 4 * threads::count();
    let nanoseconds = if many {
        of.batches as f32 * (20.0 + (of.a.nnz * area + of.c_rows()) as f32 * of.width as f32 * 0.2)
    } else {
        0.0
    };
    threads::all(of.batches, nanoseconds, run)
}

/// # Safety
/// The arrays are in host memory, and hold `A`s, `B`s and `T`s.
pub unsafe fn mixed<A: Widen<T>, B: Widen<T>, T: Number>(product: &Product<T>) -> Result<bool> {
    let of = &product.of;
    // SAFETY: the caller's promise; batches that would share the copies run in turn.
    Ok(unsafe {
        if (of.scatters() || of.symmetric) && !product.only_scales() {
            let copies = scatter::Copies::new(of)?;
            each_batch(product, copies.is_empty(), &|job| scatter::multiply::<A, B, T>(job, &copies))
        } else if of.blocks.is_some() {
            each_batch(product, true, &|job| blocks::multiply_plainly::<A, B, T>(job))
        } else {
            each_batch(product, true, &|job| plain::multiply::<A, B, T>(job))
        }
    })
}

/// # Safety
/// The arrays are in host memory. A holds `A`s and the others `T`s, the columns of B and C are vectors, and B
/// is not conjugated.
pub unsafe fn widening<A: Widen<T>, T: Scalar>(product: &Product<T>) -> Result<bool> {
    let of = &product.of;
    // SAFETY: the caller's promise.
    unsafe {
        if of.scatters() || of.symmetric || of.blocks.is_some() {
            return mixed::<A, T, T>(product);
        }
        Ok(each_batch(product, true, &|job| job.each_column(|column| vector::multiply::<A, T>(column))))
    }
}

/// # Safety
/// The arrays are in host memory, and all hold `T`s.
pub unsafe fn uniform<T: Scalar>(product: &Product<T>) -> Result<bool> {
    let of = &product.of;
    // SAFETY: the copy spans what B does, and lasts until the product is done.
    unsafe {
        if !product.only_scales()
            && !of.scatters()
            && let Some(copy) = page_end::copy_of_b::<T>(of)
        {
            let b = Dense { values: copy.ptr(), ..of.b };
            return choose_loops(&Product { of: Operands { b, ..*of }, ..product.clone() });
        }
        choose_loops(product)
    }
}

unsafe fn choose_loops<T: Scalar>(product: &Product<T>) -> Result<bool> {
    let of = &product.of;
    // SAFETY: the caller's promise.
    unsafe {
        if product.only_scales() || T::IS_COMPLEX && of.conjugate_b {
            mixed::<T, T, T>(product)
        } else if let Some(blocks) = &of.blocks {
            blocks::uniform(product, blocks)
        } else if of.scatters() {
            regroup::multiply(product)
        } else if of.has_vectors() && scratch_size(of, size_of::<T>()) == 0 {
            widening::<T, T>(product)
        } else if of.b.col_stride == 1 {
            Ok(each_batch(product, true, &|job| matrix::multiply(job, 0..of.a.rows, matrix::Tactics::of(job))))
        } else if scratch_size(of, size_of::<T>()) > 0 {
            multiply_by_panels(product)
        } else {
            mixed::<T, T, T>(product)
        }
    }
}

/// For a product whose `scratch_size` is not 0.
unsafe fn multiply_by_panels<T: Scalar>(product: &Product<T>) -> Result<bool> {
    let buffer = Scratch::new(scratch_size(&product.of, size_of::<T>()))?;
    // SAFETY: the caller's promise.
    Ok(unsafe { each_batch(product, false, &|job| panels::multiply(job, buffer.ptr())) })
}
