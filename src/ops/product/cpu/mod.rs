//! Products on the CPU: the choice between the tuned loops and the plain ones, which take everything.

mod blocks;
mod dots;
mod matrix;
mod panels;
mod plain;
mod sddmm;
mod vector;

pub use panels::scratch_size;
pub use sddmm::sample;

use super::types::{Number, Widen};
use super::{Operands, Product, operands::Layout};
use crate::backend::cpu::lanes::Lanes;
use crate::backend::cpu::threads;
use crate::base::*;

/// One batch of a product, with its coefficients read.
#[derive(Clone, Copy)]
struct Job<T> {
    of: Operands,
    alpha: T,
    beta: T,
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

/// Runs `multiply` on each batch, or only scales C if `alpha` is 0. With `shared`, batches may run at once.
unsafe fn each_batch<T: Number>(product: &Product<T>, shared: bool, multiply: &(dyn Fn(&Job<T>) + Sync)) {
    let (of, [a_size, b_size]) = (&product.of, product.types.sizes);
    // SAFETY: the caller's promise.
    let (alpha, beta) = unsafe { (product.alpha.get(), product.beta.get()) };
    let (area, a_size) = (of.block().area(), a_size * of.block().area());
    let run = |batch, _| {
        let (a, b, c) = (of.a.batch(batch, a_size), of.b.batch(batch, b_size), of.c.batch(batch, size_of::<T>()));
        let job = Job { of: Operands { a, b, c, ..*of }, alpha, beta };
        // SAFETY: the caller's promise.
        if alpha == T::default() { unsafe { plain::scale(&job) } } else { multiply(&job) }
    };
    // With few batches, threads do better to share each.
    let many = shared && of.batches > 1 && of.batches >= 4 * threads::count();
    let nanoseconds = if many {
        of.batches as f32 * (20.0 + (of.a.nnz * area + of.c_rows()) as f32 * of.width as f32 * 0.2)
    } else {
        0.0
    };
    threads::for_each(of.batches, nanoseconds, run);
}

/// # Safety
/// The arrays are in host memory, and hold `A`s, `B`s and `T`s.
pub unsafe fn mixed<A: Widen<T>, B: Widen<T>, T: Number>(product: &Product<T>) -> Result {
    // SAFETY: the caller's promise.
    unsafe { each_batch(product, true, &|job| plain::multiply::<A, B, T>(job)) };
    Ok(())
}

/// # Safety
/// The arrays are in host memory, and all hold `T`s.
pub unsafe fn uniform<T: Scalar>(product: &Product<T>) -> Result {
    let of = &product.of;
    if let Some(blocks) = &of.blocks {
        // SAFETY: the caller's promise.
        return unsafe { blocks::uniform(product, blocks) };
    }
    let as_stored = |conjugate: bool| !(T::IS_COMPLEX && conjugate);
    let tuned = of.a.layout == Layout::Compressed
        && as_stored(of.conjugate_a)
        && as_stored(of.conjugate_b)
        && !product.only_scales();
    // SAFETY: the caller's promise.
    unsafe {
        if tuned && of.width == 1 && of.b.row_stride == 1 && of.c.row_stride == 1 {
            let plan = product.analysis.as_ref().and_then(|it| it.plan.as_ref()).filter(|plan| plan.is_current(&of.a));
            each_batch(product, true, &|job| {
                vector::multiply(job, plan);
                plain::add_mirror_image::<T, T, T>(job);
            });
        } else if tuned && !of.transposed && !of.symmetric && of.b.col_stride == 1 {
            each_batch(product, true, &|job| matrix::multiply(job, 0..of.a.rows, matrix::Distance::of(job)));
        } else if tuned && scratch_size(of, size_of::<T>()) > 0 {
            return multiply_by_panels(product);
        } else {
            return mixed::<T, T, T>(product);
        }
    }
    Ok(())
}

/// For a product whose `scratch_size` is not 0.
unsafe fn multiply_by_panels<T: Scalar>(product: &Product<T>) -> Result {
    let own = product.buffer.is_null().then(|| Scratch::new(scratch_size(&product.of, size_of::<T>()))).transpose()?;
    let buffer = own.as_ref().map_or(product.buffer, Scratch::ptr);
    // SAFETY: the caller's promise.
    unsafe { each_batch(product, false, &|job| panels::multiply(job, buffer)) };
    Ok(())
}
