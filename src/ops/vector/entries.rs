//! A sparse vector and the dense one that it indexes.

use super::indices::{Bounds, all_within, positions};
use super::layout::{AHEAD, FEW};
use crate::backend::cpu::{simd, threads};
use crate::backend::cuda::{KernelArgument, Queue};
use crate::base::*;
use crate::objects::{DenseVector, SparseVector};
use crate::runtime::{Arrays, fault::Faults, memory};
use std::{
    ffi::CStr,
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

/// Entry `i` pairs `x_val[i]` with `y[x_ind[i] − base]`.
#[derive(Clone, Copy)]
pub struct Entries<T, I> {
    pub nnz: usize,
    pub x_val: Ptr<T>,
    pub x_ind: Ptr<I>,
    pub y: Ptr<T>,
    /// The length of `y`, if the call was told it. Then indices are checked.
    pub y_len: Option<usize>,
    pub base: usize,
}

/// Which vectors an operation writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Writes {
    Neither,
    Y,
    Both,
}

/// Refuses descriptors of two types.
#[inline(always)]
pub fn same_type(x: &SparseVector, y: &DenseVector) -> Result {
    ensure!(x.data_type == y.data_type, NotImplemented, "x holds {:?} but y holds {:?}", x.data_type, y.data_type);
    Ok(())
}

impl<T: Element> Entries<T, i32> {
    /// The arguments of a typed call, which trusts its indices.
    #[inline(always)]
    pub fn typed<U>(nnz: usize, x_val: *const U, x_ind: *const i32, y: *const U, base: IndexBase) -> Self {
        Self { nnz, x_val: Ptr::new(x_val), x_ind: Ptr::new(x_ind), y: Ptr::new(y), y_len: None, base: base.offset() }
    }
}

impl<T: Element, I: Index> Entries<T, I> {
    /// Entries whose indices are valid, and count from `y`.
    #[inline(always)]
    pub fn trusted(nnz: usize, x_val: Ptr<T>, x_ind: Ptr<I>, y: Ptr<T>) -> Self {
        Self { nnz, x_val, x_ind, y, y_len: None, base: 0 }
    }

    /// The arguments of a generic call.
    #[inline(always)]
    pub fn generic(x: &SparseVector, y: &DenseVector) -> Result<Self> {
        ensure!(x.nnz == 0 || !y.values.is_null(), InvalidPointer, "y has no values, but x has {} entries", x.nnz);
        let (x_val, x_ind, y_len) = (x.values.cast(), x.indices.cast(), Some(y.size));
        Ok(Self { nnz: x.nnz, x_val, x_ind, y: y.values.cast(), y_len, base: x.base.offset() })
    }

    pub fn list(&mut self, writes: Writes, list: &mut Arrays<'_>) {
        list.indices("x_ind", &mut self.x_ind, self.nnz);
        match writes {
            Writes::Both => list.writes("x_val", &mut self.x_val, self.nnz),
            _ => list.reads("x_val", &mut self.x_val, self.nnz),
        }
        // SAFETY: a length is worked out only when the indices are in host memory.
        let reached = || self.y_len.unwrap_or_else(|| extent(unsafe { self.x_ind.slice(self.nnz) }, self.base));
        match writes {
            Writes::Neither => list.reads("y", &mut self.y, reached),
            _ => list.writes("y", &mut self.y, reached),
        }
    }

    /// Refuses the first index outside `y`, or if its length is unknown, outside its allocation.
    ///
    /// # Safety
    /// The indices are in host memory.
    pub unsafe fn check(&self) -> Result {
        let limit = self.y_len.unwrap_or_else(|| memory::capacity(self.y));
        // SAFETY: the caller's promise.
        check_indices("x_ind", unsafe { self.x_ind.slice(self.nnz) }, self.base, limit)
    }

    /// How many indices, counted from the base, are valid.
    #[inline(always)]
    pub fn limit(&self) -> usize {
        Bounds::new::<I>(self.base, self.y_len.unwrap_or(usize::MAX)).count
    }

    /// Whether every index is valid, which is taken on trust if the length of `y` is unknown.
    ///
    /// # Safety
    /// The indices are in host memory.
    #[inline(always)]
    pub unsafe fn all_valid(&self) -> bool {
        let Some(len) = self.y_len else { return true };
        let (nnz, x_ind, bounds) = (self.nnz, self.x_ind, Bounds::new::<I>(self.base, len));
        // SAFETY: the caller's promise.
        unsafe { if nnz < FEW { all_within(nnz, x_ind, bounds) } else { many_within(nnz, x_ind, bounds) } }
    }

    /// The element of `y` that entry `i` names.
    ///
    /// # Safety
    /// The indices are in host memory, and `i` is below `nnz`.
    #[inline(always)]
    pub unsafe fn target(&self, i: usize) -> Ptr<T> {
        // SAFETY: the caller's promise.
        self.y.rebased(self.base).at(unsafe { self.x_ind.get(i) }.get())
    }

    /// The elements of `y` that the first `N` entries name.
    ///
    /// # Safety
    /// The indices are in host memory and `N` is at most `nnz`. The address for a negative one is meaningless.
    #[inline(always)]
    pub unsafe fn targets<const N: usize>(&self) -> [Ptr<T>; N] {
        // SAFETY: the caller's promise.
        unsafe { positions::<I, N>(self.x_ind) }.map(
            #[inline(always)]
            |position| self.y.rebased(self.base).at(position),
        )
    }

    /// Asks for the targets of the `N` entries from `AHEAD` on.
    ///
    /// # Safety
    /// As for `targets` on those entries.
    #[inline(always)]
    pub unsafe fn prefetch<const N: usize>(&self) {
        // SAFETY: the caller's promise.
        unsafe { self.from(AHEAD).targets::<N>() }.into_iter().for_each(simd::prefetch);
    }

    #[inline(always)]
    pub fn part(&self, range: Range<usize>) -> Self {
        Self { nnz: range.len(), ..self.from(range.start) }
    }

    /// The entries from `first` on.
    #[inline(always)]
    pub fn from(&self, first: usize) -> Self {
        Self { nnz: self.nnz - first, x_val: self.x_val.at(first), x_ind: self.x_ind.at(first), ..*self }
    }

    /// `name` says which call, as `Faults::new` wants it.
    pub fn on_device(&self, queue: &Queue, name: &'static CStr) -> Result<DeviceEntries> {
        let faults = if self.y_len.is_some() { Faults::new(queue, name)? } else { Faults::UNCHECKED };
        let (x_val, x_ind, y) = (self.x_val.cast(), self.x_ind.cast(), self.y.cast());
        Ok(DeviceEntries { nnz: self.nnz, x_val, x_ind, y, base: self.base, limit: self.limit(), faults })
    }
}

unsafe fn many_within<I: Index>(len: usize, indices: Ptr<I>, bounds: Bounds) -> bool {
    let all = &AtomicBool::new(true);
    threads::for_ranges(len, 64, (len * size_of::<I>()) as f32 * 0.01, move |range, _| {
        // SAFETY: the caller's promise.
        if !unsafe { all_within(range.len(), indices.at(range.start), bounds) } {
            all.store(false, Relaxed);
        }
    });
    all.load(Relaxed)
}

/// `Entries` in `kernels/vector/entries.cuh`.
#[repr(C)]
pub struct DeviceEntries {
    nnz: usize,
    x_val: Ptr<u8>,
    x_ind: Ptr<u8>,
    y: Ptr<u8>,
    base: usize,
    limit: usize,
    faults: Faults,
}

// SAFETY: the fields are those of the kernels' struct, in its order.
unsafe impl KernelArgument for DeviceEntries {}
