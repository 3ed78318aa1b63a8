//! A tensor of indices, of either width and any stride and alignment. Loops take it in chunks of `usize`, so that none
//! is compiled once for each width.

use super::{device, layout::Rows, view::Tensor, view::TypeName};
use crate::backend::cpu::{simd, threads};
use crate::backend::cuda::KernelArgument;
use crate::base::{Error, Index, IndexType, Ptr, Result};
use crate::runtime::Arrays;
use dlpark::ffi::DLDataType;
use std::{
    mem::MaybeUninit,
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

/// Long enough to keep prefetches flowing, and short enough for a small stack.
pub const CHUNK: usize = 512;

/// `IndexTensor` in `kernels/tensor/layout.cuh`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct IndexTensor {
    pub rows: Rows,
    pub len: usize,
    /// Of one index: 4 or 8 bytes.
    pub size: usize,
    /// Every index should be below this.
    pub limit: usize,
}

// SAFETY: `IndexTensor` in kernels.
unsafe impl KernelArgument for IndexTensor {}

impl IndexTensor {
    pub fn new(tensor: &Tensor<'_>, limit: usize) -> Result<Self> {
        let (name, shape, held) = (tensor.name, tensor.shape, TypeName(tensor.dtype));
        let supported = matches!(tensor.dtype, DLDataType::I32 | DLDataType::I64);
        ensure!(supported, NotImplemented, "{name} holds {held}, but indices must be int32 or int64");
        ensure!(shape.len() == 1, InvalidSize, "{name} has shape {shape:?}, but indices must have one axis");
        Ok(Self { rows: tensor.rows, len: tensor.len(), size: tensor.size, limit })
    }

    pub fn packed(indices: &[usize], limit: usize) -> Self {
        let (start, len) = (Ptr::<usize>::new(indices.as_ptr()), indices.len());
        Self { rows: Rows::packed(start, len, 1), len, size: size_of::<usize>(), limit }
    }

    pub fn index_type(&self) -> IndexType {
        if self.size == size_of::<i64>() { IndexType::I64 } else { IndexType::I32 }
    }

    /// Whether it is a plain C array, as rocSPARSE's routines take.
    pub fn is_array(&self) -> bool {
        self.rows.stride == self.size as isize && self.rows.row(0).addr().is_multiple_of(self.size)
    }

    pub fn list(&mut self, name: &'static str, list: &mut Arrays<'_>) {
        list.indices(name, &mut self.rows.lowest, self.rows.span);
    }

    pub fn require_aligned(&self, name: &str) -> Result {
        device::require_aligned(name, self.rows.row(0), self.size)
    }

    /// A negative index comes out above every length.
    ///
    /// # Safety
    /// The tensor is in host memory, and `position` is below its length. The same goes for the methods below.
    #[inline(always)]
    pub unsafe fn get(&self, position: usize) -> usize {
        let address = self.rows.row(position);
        // SAFETY: the caller's promise.
        unsafe { if self.size == size_of::<i64>() { read::<i64>(address, 0) } else { read::<i32>(address, 0) } }
    }

    /// Passes `visit` each index of `positions` with its place among them, and gives whether all were in range.
    #[inline(always)]
    unsafe fn scan(&self, positions: Range<usize>, mut visit: impl FnMut(usize, usize)) -> bool {
        let (start, last, mut signs) = (self.rows.row(positions.start), self.limit.wrapping_sub(1), 0);
        let mut take = |i: usize, index: usize| {
            // One of these is negative for an index out of range, and neither needs a 64-bit vector comparison.
            signs |= index | last.wrapping_sub(index);
            visit(i, index);
        };
        // SAFETY: the caller's promise.
        unsafe {
            match (self.size, self.rows.stride) {
                (4, 4) => (0..positions.len()).for_each(|i| take(i, read::<i32>(start, i))),
                (8, 8) => (0..positions.len()).for_each(|i| take(i, read::<i64>(start, i))),
                _ => positions.enumerate().for_each(|(i, position)| take(i, self.get(position))),
            }
        }
        signs as isize >= 0
    }

    #[inline(never)]
    pub unsafe fn in_range(&self, positions: Range<usize>) -> bool {
        simd::widest(
            #[inline(always)]
            // SAFETY: the caller's promise.
            || unsafe { self.scan(positions, |_, _| ()) },
        )
    }

    /// Calls `visit(first, indices)` on runs of up to `CHUNK` that cover all the good indices of `positions`, in order.
    /// Gives whether there was no bad one.
    #[inline(never)]
    pub unsafe fn for_chunks(&self, positions: Range<usize>, visit: &mut dyn FnMut(usize, &[usize])) -> bool {
        let mut buffer = MaybeUninit::<[usize; CHUNK]>::uninit();
        let (buffer, mut all_good) = (Ptr::<usize>::new(buffer.as_mut_ptr()), true);
        for mut first in positions.clone().step_by(CHUNK) {
            let end = positions.end.min(first + CHUNK);
            // SAFETY: the caller's promise, and the scan fills as much of the buffer as is read.
            let (good, indices) = unsafe {
                let good = simd::widest(
                    #[inline(always)]
                    move || self.scan(first..end, |i, index| buffer.set(i, index)),
                );
                (good, buffer.slice(end - first))
            };
            if good {
                visit(first, indices);
                continue;
            }
            all_good = false;
            for run in indices.split(|&index| index >= self.limit) {
                visit(first, run);
                first += run.len() + 1;
            }
        }
        all_good
    }

    /// Refuses the first bad index of `positions`.
    pub unsafe fn check(&self, name: &str, positions: Range<usize>) -> Result {
        let (first, len, bad) = (positions.start, positions.len(), AtomicBool::new(false));
        // SAFETY: the caller's promise.
        unsafe {
            threads::for_ranges(len, CHUNK, len as f32 * 0.05, |part, _| {
                if !self.in_range(first + part.start..first + part.end) {
                    bad.store(true, Relaxed);
                }
            });
            match bad.into_inner().then(|| positions.into_iter().find(|&it| self.get(it) >= self.limit)).flatten() {
                Some(position) => Err(Error::bad_index(name, position, self.get(position) as i64, 0, self.limit)),
                None => Ok(()),
            }
        }
    }
}

#[inline(always)]
unsafe fn read<I: Index>(start: Ptr<u8>, i: usize) -> usize {
    // SAFETY: the caller's promise.
    unsafe { start.cast::<I>().at(i).0.read_unaligned() }.get()
}
