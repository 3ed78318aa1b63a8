//! A sparse vector together with the dense one that it indexes.

use super::{InRange, Unchecked};
use crate::backend::cpu::{simd, simd::Isa, threads};
use crate::base::{Index, Ptr, Result, check_indices};
use std::{array, cell::Cell, marker::PhantomData, ops::Range};

/// The stored indices that may be followed: `count` of them, from `base` on.
#[derive(Clone, Copy)]
pub struct IndexBounds {
    pub base: usize,
    pub count: usize,
}

impl IndexBounds {
    /// For a vector of `len` elements, not all of which an `I` need be able to name.
    #[inline(always)]
    pub fn new<I: Index>(base: usize, len: usize) -> Self {
        Self { base, count: len.min(I::MAX + 1 - base) }
    }

    #[inline(always)]
    pub fn hold(self, position: usize) -> bool {
        position.wrapping_sub(self.base) < self.count
    }

    /// Written so that it compiles to a few vector instructions.
    #[inline(always)]
    pub(super) fn hold_all<I: Index, const N: usize>(self, indices: &[I; N]) -> bool {
        if size_of::<I>() == 4 {
            let (base, count) = (self.base as u32, self.count as u32);
            indices.iter().fold(true, |all, index| all & ((index.get() as u32).wrapping_sub(base) < count))
        } else {
            indices.iter().fold(true, |all, index| all & self.hold(index.get()))
        }
    }
}

/// The indices as numbers. Loads set the pace, so 32-bit ones come two at a time. A negative one comes out above `I::MAX`.
#[inline(always)]
pub(super) fn positions<I: Index, const N: usize>(indices: &[I; N]) -> [usize; N] {
    let mut positions = [0; N];
    for (i, position) in positions.iter_mut().enumerate() {
        *position = if size_of::<I>() == 4 && N.is_multiple_of(2) && cfg!(target_endian = "little") {
            // SAFETY: `N` is even, so the two indices from an even position on are in the array.
            let both = unsafe { indices.as_ptr().add(i & !1).cast::<u64>().read_unaligned() };
            (both >> (32 * (i % 2))) as u32 as usize
        } else {
            indices[i].get()
        };
    }
    positions
}

/// The addresses of both vectors, on any device. Entry `i` pairs `x_val[i]` with its target, `y[x_ind[i] − base]`.
pub struct VectorPairPtr<T, I> {
    pub nnz: usize,
    pub x_val: Ptr<T>,
    pub x_ind: Ptr<I>,
    pub y: Ptr<T>,
    /// The length of `y`, if the call was told it. Then indices are checked, and otherwise trusted.
    pub y_len: Option<usize>,
    pub base: usize,
}

impl<T, I> Clone for VectorPairPtr<T, I> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, I> Copy for VectorPairPtr<T, I> {}

impl<T, I: Index> VectorPairPtr<T, I> {
    /// None if the indices are trusted.
    #[inline(always)]
    pub fn bounds(&self) -> Option<IndexBounds> {
        self.y_len.map(|len| IndexBounds::new::<I>(self.base, len))
    }

    /// The same vectors as cells, whose view can write them.
    #[inline(always)]
    pub fn cells(self) -> VectorPairPtr<Cell<T>, I> {
        let Self { nnz, x_val, x_ind, y, y_len, base } = self;
        VectorPairPtr { nnz, x_val: x_val.cast(), x_ind, y: y.cast(), y_len, base }
    }

    /// # Safety
    /// The arrays are in host memory, and every entry has a target if `y_len` is none or `S` is `InRange`. During `'a`
    /// nothing writes the indices, and no other thread writes a value that the view reads, or uses one that it writes.
    #[inline(always)]
    pub unsafe fn view<'a, S>(self) -> VectorPairRef<'a, T, I, S> {
        VectorPairRef(self, PhantomData)
    }
}

/// Both vectors in host memory. `S` is `Unchecked`, or `InRange` once every entry is known to have a target.
pub struct VectorPairRef<'a, T, I, S = InRange>(VectorPairPtr<T, I>, PhantomData<(&'a [T], S)>);

/// A view that can write. Its elements are cells, because targets may repeat, so it stays on one thread.
pub type VectorPairMut<'a, T, I, S = InRange> = VectorPairRef<'a, Cell<T>, I, S>;

impl<T, I, S> Clone for VectorPairRef<'_, T, I, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, I, S> Copy for VectorPairRef<'_, T, I, S> {}

impl<'a, T, I: Index, S> VectorPairRef<'a, T, I, S> {
    #[inline(always)]
    pub fn ptr(self) -> VectorPairPtr<T, I> {
        self.0
    }

    #[inline(always)]
    pub fn nnz(self) -> usize {
        self.0.nnz
    }

    #[inline(always)]
    pub fn indices(self) -> &'a [I] {
        // SAFETY: the view has `nnz` indices, which nothing writes.
        unsafe { self.0.x_ind.slice(self.0.nnz) }
    }

    /// All of `y`, if its length is known.
    #[inline(always)]
    pub fn dense(self) -> Option<&'a [T]> {
        // SAFETY: the view's `y` has `y_len` elements.
        self.0.y_len.map(|len| unsafe { self.0.y.slice(len) })
    }

    #[inline(always)]
    pub fn part(self, entries: Range<usize>) -> Self {
        assert!(entries.start <= entries.end && entries.end <= self.0.nnz);
        let (x_val, x_ind) = (self.0.x_val.at(entries.start), self.0.x_ind.at(entries.start));
        Self(VectorPairPtr { nnz: entries.end - entries.start, x_val, x_ind, ..self.0 }, PhantomData)
    }

    /// All but the first `count` entries.
    #[inline(always)]
    pub fn skip(self, count: usize) -> Self {
        self.part(count..self.0.nnz)
    }

    /// The first `N` values of `x`, and their indices.
    #[inline(always)]
    pub fn first<const N: usize>(self) -> (&'a [T; N], &'a [I; N]) {
        assert!(N > 0 && N <= self.0.nnz);
        // SAFETY: the view has that many entries.
        unsafe { (&*self.0.x_val.0.cast(), &*self.0.x_ind.0.cast()) }
    }

    #[inline(always)]
    fn target_addresses<const N: usize>(self) -> [Ptr<T>; N] {
        positions(self.first().1).map(
            #[inline(always)]
            |position| self.0.y.rebased(self.0.base).at(position),
        )
    }

    /// Asks the cache for the targets of `N` entries from `first` on, if there are that many.
    #[inline(always)]
    pub fn prefetch<const N: usize>(self, first: usize) {
        if first <= self.0.nnz && N <= self.0.nnz - first {
            self.skip(first).target_addresses::<N>().into_iter().for_each(simd::prefetch);
        }
    }
}

impl<'a, T, I: Index> VectorPairRef<'a, T, I, InRange> {
    /// The first `N` values of `x`, each with its target.
    #[inline(always)]
    pub fn entries<const N: usize>(self) -> [(&'a T, &'a T); N] {
        let (values, targets) = (self.first::<N>().0, self.target_addresses::<N>());
        array::from_fn(
            #[inline(always)]
            // SAFETY: `InRange` says that every entry has a target.
            |k| (&values[k], unsafe { &*targets[k].0 }),
        )
    }

    /// `simd::vectorized`, which hands the kernel this view in registers. There it does not know the length of `y`.
    #[inline(always)]
    pub fn vectorized<R>(self, kernel: impl FnOnce(Self, Isa) -> R) -> R {
        simd::vectorized_on(
            (self.0.nnz, self.0.x_val, self.0.x_ind, self.0.y.rebased(self.0.base)),
            #[inline(always)]
            move |isa, (nnz, x_val, x_ind, y)| {
                kernel(Self(VectorPairPtr { nnz, x_val, x_ind, y, y_len: None, base: 0 }, PhantomData), isa)
            },
        )
    }

    #[inline(always)]
    pub fn entry(self, i: usize) -> (&'a T, &'a T) {
        assert!(i < self.0.nnz);
        self.skip(i).entries::<1>()[0]
    }
}

impl<'a, T, I: Index> VectorPairRef<'a, T, I, Unchecked> {
    /// Checks the indices on this thread.
    #[inline(always)]
    pub fn in_range(self) -> Option<VectorPairRef<'a, T, I>> {
        let is_good = self.0.bounds().is_none_or(|bounds| all_within(self.indices(), bounds));
        is_good.then_some(VectorPairRef(self.0, PhantomData))
    }

    /// Checks the indices on all threads, and refuses the first bad one.
    pub fn check_indices(self) -> Result<VectorPairRef<'a, T, I>> {
        if let Some(bounds) = self.0.bounds() {
            let indices = self.indices();
            let nanoseconds = size_of_val(indices) as f32 * 0.01;
            if !threads::all_ranges(indices.len(), 64, nanoseconds, move |part| all_within(&indices[part], bounds)) {
                check_indices("x_ind", indices, bounds.base, bounds.count)?;
            }
        }
        Ok(VectorPairRef(self.0, PhantomData))
    }

    /// The entries that have a target, in order.
    pub fn good_entries(self) -> impl Iterator<Item = (&'a T, &'a T)> {
        let is_good = move |&i: &usize| self.0.bounds().is_none_or(|bounds| bounds.hold(self.indices()[i].get()));
        (0..self.0.nnz).filter(is_good).map(move |i| VectorPairRef(self.part(i..i + 1).0, PhantomData).entry(0))
    }
}

/// The last block ends with the indices, so there is no tail. With `IndexPtr::all_below` in its place, a
/// generic call of 21 entries took a third longer.
#[inline(always)]
fn all_within<I: Index>(indices: &[I], bounds: IndexBounds) -> bool {
    simd::vectorized_on(
        (indices, bounds, (), ()),
        #[inline(always)]
        |_, (indices, bounds, ..)| match indices.last_chunk::<16>() {
            Some(last) => {
                bounds.hold_all(last) && indices.as_chunks::<16>().0.iter().all(|block| bounds.hold_all(block))
            }
            None => indices.iter().all(|index| bounds.hold(index.get())),
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_entries_within_y_are_followed() {
        let (values, y, indices) = ([10, 20, 30, 40], [1, 2, 3], [3, 0, 1, 4]);
        let (x_val, x_ind, y) = (Ptr::new(values.as_ptr()), Ptr::new(indices.as_ptr()), Ptr::new(y.as_ptr()));
        let pair = VectorPairPtr::<i32, i32> { nnz: 4, x_val, x_ind, y, y_len: Some(3), base: 1 };
        // SAFETY: the arrays are the locals above.
        let pair = unsafe { pair.view::<Unchecked>() };
        assert!(pair.in_range().is_none() && pair.check_indices().is_err());
        assert!(pair.good_entries().eq([(&10, &3), (&30, &1)]));
        assert!(pair.part(2..3).in_range().is_some_and(|good| good.entry(0) == (&30, &1)));
    }
}
