//! The gather: `x_val[b·x_val_stride + i] = y[b·y_stride + x_ind[i] − base]`. Values move as bits.

mod cuda;

use super::pair::{self, same_type};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::{DenseVector, Handle, SparseVector};
use crate::ops::args;
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::gather::GatherPtr;
use std::ffi::c_void;

impl<T: Element, I: Index> Operation for GatherPtr<T, I> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let (last_y_batch, x_val_len, pair) = (self.last_y_batch(), self.x_val_len(), &mut self.pair);
        list.indices("x_ind", &mut pair.x_ind, pair.nnz);
        // SAFETY: the runtime works out a length only when the indices are in host memory.
        let reached = || last_y_batch + extent(unsafe { pair.x_ind.slice(pair.nnz) }, pair.base);
        match pair.y_len {
            Some(len) => list.reads("y", &mut pair.y, len),
            None => list.reads("y", &mut pair.y, reached),
        }
        list.writes("x_val", &mut pair.x_val, x_val_len);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has brought the indices to the host.
        unsafe { pair::check(&self.pair, self.last_y_batch()) }
    }

    #[inline(always)]
    unsafe fn cpu(&mut self, when: When) -> Result {
        // SAFETY: the runtime has found the arrays on the host. The calls below submit no empty gather, and none whose
        // outputs overlap.
        unsafe { self.view_mut() }.run(when == When::Deferred)
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the runtime has found the arrays within the device's reach.
        unsafe { cuda::gather(*self, queue) }
    }
}

/// # Safety
/// The arrays are as `rocsparse_sgthr` documents.
#[inline(always)]
pub unsafe fn typed<T: Element>(
    handle: &Handle, nnz: rocsparse_int, y: *const T, x_val: *mut T, x_ind: *const rocsparse_int,
    idx_base: rocsparse_index_base,
) -> Result {
    enums!(idx_base);
    sizes!(nnz);
    if nnz == 0 {
        return Ok(());
    }
    pointers!(y, x_val, x_ind);
    let gather = GatherPtr::<T::Bits, i32>::single(pair::typed(nnz, x_val, x_ind, y, idx_base));
    // SAFETY: the header requires `nnz` values and indices, and a `y` that holds every element that they name.
    unsafe { handle.submit(gather) }
}

/// # Safety
/// The arrays are as `rocsparse_gthr_strided_batched` documents.
#[inline(always)]
pub unsafe fn strided_batched(
    handle: &Handle, batch_count: i64, nnz: i64, (y, y_stride): (*const c_void, i64),
    (x_val, x_val_stride): (*mut c_void, i64), x_ind: *const c_void, idx_base: rocsparse_index_base,
    (index_type, data_type): (rocsparse_indextype, rocsparse_datatype),
) -> Result {
    enums!(idx_base, index_type, data_type);
    sizes!(batch_count, nnz, y_stride, x_val_stride);
    if batch_count == 0 || nnz == 0 {
        return Ok(());
    }
    let disjoint = batch_count == 1 || x_val_stride >= nnz;
    ensure!(
        disjoint,
        InvalidSize,
        "x_val_stride = {} is less than nnz = {}, so the outputs overlap",
        { x_val_stride },
        { nnz }
    );
    with_bits!(data_type.size(), T => {
        args::strided("y_stride", batch_count, y_stride, 1, size_of::<T>())?;
        args::strided("x_val_stride", batch_count, x_val_stride, nnz, size_of::<T>())?;
        pointers!(y, x_val, x_ind);
        with_index!(index_type, I => {
            let pair = pair::typed(nnz, x_val, x_ind, y, idx_base);
            // SAFETY: the header requires the same of every batch as `rocsparse_sgthr` does of its one.
            unsafe { handle.submit(GatherPtr::<T, I> { pair, batches: batch_count, y_stride, x_val_stride }) }
        })
    })
}

/// # Safety
/// The descriptors are null or live, and so are their arrays.
#[inline(always)]
pub unsafe fn generic(handle: &Handle, y: Object<DenseVector>, x: Object<SparseVector>) -> Result {
    objects!(y, x);
    args::types_checked(handle, same_type(x, y))?;
    with_index!(x.index_type, I => {
        if x.nnz == 0 {
            return Ok(());
        }
        args::writable("x", x.read_only)?;
        with_bits!(x.data_type.size(), T => {
            // SAFETY: the descriptors' arrays are as long as they say, and have these types.
            unsafe { handle.submit(GatherPtr::<T, I>::single(pair::generic(x, y)?)) }
        })
    })
}
