//! A tensor of indices, of either width and any stride and alignment. Loops take it in chunks of `usize`, so that none
//! is compiled once for each width.

use super::{device, layout::TensorPtr, view::Tensor, view::TypeName};
use crate::backend::cpu::{simd, threads};
use crate::base::{Error, Index, IndexType, Ptr, Result};
use crate::runtime::Arrays;
use crate::sparse::{IndexPtr, IndexRef};
use dlpark::ffi::DLDataType;
use std::{marker::PhantomData, mem::MaybeUninit, ops::Deref, ops::Range};

/// Long enough to keep prefetches flowing, and short enough for a small stack.
pub const CHUNK: usize = 512;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct IndexTensorPtr {
    pub rows: TensorPtr,
    pub len: usize,
    /// Of one index: 4 or 8 bytes.
    pub size: usize,
    /// Every index should be below this.
    pub limit: usize,
}

kernel_struct!(IndexTensorPtr { rows, len, size, limit });

impl IndexTensorPtr {
    pub fn new(tensor: &Tensor<'_>, limit: usize) -> Result<Self> {
        let (name, shape, held) = (tensor.name, tensor.shape, TypeName(tensor.dtype));
        let supported = matches!(tensor.dtype, DLDataType::I32 | DLDataType::I64);
        ensure!(supported, NotImplemented, "{name} holds {held}, but indices must be int32 or int64");
        ensure!(shape.len() == 1, InvalidSize, "{name} has shape {shape:?}, but indices must have one axis");
        Ok(Self { rows: tensor.rows, len: tensor.len(), size: tensor.size, limit })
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

    /// # Safety
    /// The tensor is in host memory, and nothing writes it during `'a`.
    #[inline(always)]
    pub unsafe fn view<'a>(self) -> IndexTensorRef<'a> {
        IndexTensorRef(self, PhantomData)
    }

    /// A negative index comes out above every length.
    ///
    /// # Safety
    /// The tensor is in host memory, and `position` is below its length.
    #[inline(always)]
    pub unsafe fn get_unchecked(&self, position: usize) -> usize {
        let address = self.rows.row(position).0;
        // SAFETY: the caller vouches for the element, whose type `new` has checked.
        unsafe {
            match self.size {
                8 => address.cast::<i64>().read_unaligned().get(),
                _ => address.cast::<i32>().read_unaligned().get(),
            }
        }
    }
}

/// A tensor of indices in host memory. They have not been checked.
#[derive(Clone, Copy)]
pub struct IndexTensorRef<'a>(IndexTensorPtr, PhantomData<&'a [u8]>);

impl Deref for IndexTensorRef<'_> {
    type Target = IndexTensorPtr;

    #[inline(always)]
    fn deref(&self) -> &IndexTensorPtr {
        &self.0
    }
}

impl<'a> IndexTensorRef<'a> {
    pub fn packed(indices: &'a [usize], limit: usize) -> Self {
        let (rows, len) = (TensorPtr::packed(Ptr::<usize>::new(indices.as_ptr()), indices.len(), 1), indices.len());
        Self(IndexTensorPtr { rows, len, size: size_of::<usize>(), limit }, PhantomData)
    }

    /// The indices, if they are a plain C array.
    pub fn as_array(self) -> Option<IndexRef<'a>> {
        // SAFETY: the view's elements are adjacent and aligned, as `is_array` has found.
        self.is_array()
            .then(|| unsafe { IndexPtr { start: self.rows.row(0), width: self.size, base: 0 }.view(self.len) })
    }

    #[inline(always)]
    pub fn get(&self, position: usize) -> usize {
        assert!(position < self.len);
        // SAFETY: the element is within the view.
        unsafe { self.get_unchecked(position) }
    }

    /// Passes `visit` each index of `positions` with its place among them, and gives whether all were in range.
    #[inline(always)]
    fn scan(&self, positions: Range<usize>, mut visit: impl FnMut(usize, usize)) -> bool {
        assert!(positions.end <= self.len);
        let (start, last, mut signs) = (self.rows.row(positions.start), self.limit.wrapping_sub(1), 0);
        let mut take = |i: usize, index: usize| {
            // One of these is negative for an index out of range, and neither needs a 64-bit vector comparison.
            signs |= index | last.wrapping_sub(index);
            visit(i, index);
        };
        // SAFETY: the positions are within the view, as asserted.
        unsafe {
            match (self.size, self.rows.stride) {
                (4, 4) => {
                    (0..positions.len()).for_each(|i| take(i, start.cast::<i32>().at(i).0.read_unaligned().get()))
                }
                (8, 8) => {
                    (0..positions.len()).for_each(|i| take(i, start.cast::<i64>().at(i).0.read_unaligned().get()))
                }
                _ => positions.enumerate().for_each(|(i, position)| take(i, self.get_unchecked(position))),
            }
        }
        signs as isize >= 0
    }

    #[inline(never)]
    pub fn in_range(&self, positions: Range<usize>) -> bool {
        simd::widest(
            #[inline(always)]
            || self.scan(positions, |_, _| ()),
        )
    }

    /// Calls `visit(first, indices)` on runs of up to `CHUNK` that cover all the good indices of `positions`, in order.
    /// Gives whether there was no bad one.
    #[inline(never)]
    pub fn for_chunks(&self, positions: Range<usize>, visit: &mut dyn FnMut(usize, &[usize])) -> bool {
        let mut buffer = MaybeUninit::<[usize; CHUNK]>::uninit();
        let (buffer, mut all_good) = (Ptr::<usize>::new(buffer.as_mut_ptr()), true);
        for mut first in positions.clone().step_by(CHUNK) {
            let end = positions.end.min(first + CHUNK);
            // SAFETY: there are at most `CHUNK` positions, and the scan fills as much of the buffer as is read.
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
    pub fn check(&self, name: &str, mut positions: Range<usize>) -> Result {
        let (first, len) = (positions.start, positions.len());
        if threads::all_ranges(len, CHUNK, len as f32 * 0.05, |part| {
            self.in_range(first + part.start..first + part.end)
        }) {
            return Ok(());
        }
        let bad = positions.find(|&position| self.get(position) >= self.limit);
        bad.map_or(Ok(()), |position| Err(Error::bad_index(name, position, self.get(position) as i64, 0, self.limit)))
    }
}
