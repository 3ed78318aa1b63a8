//! The gather: `x_val[b·x_val_stride + i] = y[b·y_stride + x_ind[i] − base]`. Values move as bits.

mod cpu;
mod cuda;
mod run;

use super::entries::{Entries, same_type};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::{DenseVector, Handle, SparseVector};
use crate::ops::args;
use crate::runtime::{Arrays, Operation, When, memory};
use std::ffi::c_void;

/// `T` is one of the `Bits` types. There is at least one batch and one entry, and the batches' outputs are disjoint.
#[derive(Clone, Copy)]
pub struct Gather<T, I> {
    pub batches: usize,
    pub nnz: usize,
    pub y: Ptr<T>,
    pub y_stride: usize,
    /// The length of `y`, if the call was told it. Then there is one batch, and indices are checked.
    pub y_len: Option<usize>,
    pub x_val: Ptr<T>,
    pub x_val_stride: usize,
    pub x_ind: Ptr<I>,
    pub base: usize,
}

impl<T: Element, I: Index> Gather<T, I> {
    #[inline(always)]
    pub fn single(nnz: usize, y: Ptr<T>, x_val: Ptr<T>, x_ind: Ptr<I>, base: usize) -> Self {
        Self { batches: 1, nnz, y, y_stride: 0, y_len: None, x_val, x_val_stride: 0, x_ind, base }
    }

    #[inline(always)]
    fn last_y_batch(&self) -> usize {
        (self.batches - 1) * self.y_stride
    }

    #[inline(always)]
    fn x_val_len(&self) -> usize {
        (self.batches - 1) * self.x_val_stride + self.nnz
    }

    /// Whether the output lies over an input, as far as the call's arguments show where `y` ends.
    #[inline(always)]
    fn is_in_place(&self) -> bool {
        let (x_val_len, y_len) = (self.x_val_len(), self.y_len.unwrap_or(self.last_y_batch() + 1));
        self.x_val.overlaps(x_val_len, self.y, y_len) || self.x_val.overlaps(x_val_len, self.x_ind, self.nnz)
    }
}

impl<T: Element, I: Index> Operation for Gather<T, I> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.indices("x_ind", &mut self.x_ind, self.nnz);
        let (last_y_batch, x_val_len) = (self.last_y_batch(), self.x_val_len());
        // SAFETY: a length is worked out only when the indices are in host memory.
        let reached = || last_y_batch + extent(unsafe { self.x_ind.slice(self.nnz) }, self.base);
        match self.y_len {
            Some(len) => list.reads("y", &mut self.y, len),
            None => list.reads("y", &mut self.y, reached),
        }
        list.writes("x_val", &mut self.x_val, x_val_len);
    }

    unsafe fn check(&self) -> Result {
        let limit = self.y_len.unwrap_or_else(|| memory::capacity(self.y).saturating_sub(self.last_y_batch()));
        // SAFETY: the caller's promise.
        check_indices("x_ind", unsafe { self.x_ind.slice(self.nnz) }, self.base, limit)
    }

    #[inline(always)]
    unsafe fn cpu(&mut self, when: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe { cpu::gather(self, when) }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the caller's promise.
        unsafe { cuda::gather(self, queue) }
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
    let gather = Gather::<T::Bits, i32>::single(nnz, Ptr::new(y), Ptr::new(x_val), Ptr::new(x_ind), idx_base.offset());
    // SAFETY: the caller's promise.
    unsafe { handle.submit(gather) }
}

/// # Safety
/// The arrays are as `rocsparse_gthr_strided_batched` documents.
#[inline(always)]
pub unsafe fn strided_batched(
    handle: &Handle, batch_count: i64, nnz: i64, y: *const c_void, y_stride: i64, x_val: *mut c_void,
    x_val_stride: i64, x_ind: *const c_void, idx_base: rocsparse_index_base, index_type: rocsparse_indextype,
    data_type: rocsparse_datatype,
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
            let first = Gather::<T, I>::single(nnz, Ptr::new(y), Ptr::new(x_val), Ptr::new(x_ind), idx_base.offset());
            // SAFETY: the caller's promise.
            unsafe { handle.submit(Gather { batches: batch_count, y_stride, x_val_stride, ..first }) }
        })
    })
}

/// # Safety
/// The descriptors are null or live, and so are their arrays.
#[inline(always)]
pub unsafe fn generic(handle: &Handle, y: Object<DenseVector>, x: Object<SparseVector>) -> Result {
    objects!(y, x);
    same_type(x, y)?;
    with_index!(x.index_type, I => {
        if x.nnz == 0 {
            return Ok(());
        }
        args::writable("x", x.read_only)?;
        with_bits!(x.data_type.size(), T => {
            let Entries { nnz, x_val, x_ind, y, y_len, base } = Entries::<T, I>::generic(x, y)?;
            // SAFETY: the caller's promise.
            unsafe { handle.submit(Gather { y_len, ..Gather::single(nnz, y, x_val, x_ind, base) }) }
        })
    })
}
