//! A sparse and a dense vector as operands: from a call's arguments, to the runtime's list and to a kernel.

use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::{DenseVector, SparseVector};
use crate::runtime::{Arrays, fault::Faults, memory};
use crate::sparse::{IndexBounds, VectorPairPtr};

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

/// The arguments of a call that is not told the length of `y`, and so trusts its indices.
#[inline(always)]
pub fn typed<T, I, U, J>(
    nnz: usize, x_val: *const U, x_ind: *const J, y: *const U, base: IndexBase,
) -> VectorPairPtr<T, I> {
    let (x_val, x_ind, y) = (Ptr::new(x_val), Ptr::new(x_ind), Ptr::new(y));
    VectorPairPtr { nnz, x_val, x_ind, y, y_len: None, base: base.offset() }
}

/// The arguments of a generic call.
#[inline(always)]
pub fn generic<T, I>(x: &SparseVector, y: &DenseVector) -> Result<VectorPairPtr<T, I>> {
    ensure!(
        x.nnz == 0 || !y.values.is_null(),
        InvalidPointer,
        "the value array of y is null, but x has {} entries",
        x.nnz
    );
    let (x_val, x_ind, y_len) = (x.values.cast(), x.indices.cast(), Some(y.size));
    Ok(VectorPairPtr { nnz: x.nnz, x_val, x_ind, y: y.values.cast(), y_len, base: x.base.offset() })
}

/// For `Operation::arrays`.
pub fn list<T, I: Index>(pair: &mut VectorPairPtr<T, I>, writes: Writes, list: &mut Arrays<'_>) {
    list.indices("x_ind", &mut pair.x_ind, pair.nnz);
    match writes {
        Writes::Both => list.writes("x_val", &mut pair.x_val, pair.nnz),
        _ => list.reads("x_val", &mut pair.x_val, pair.nnz),
    }
    // SAFETY: the runtime works out a length only when the indices are in host memory.
    let reached = || pair.y_len.unwrap_or_else(|| extent(unsafe { pair.x_ind.slice(pair.nnz) }, pair.base));
    match writes {
        Writes::Neither => list.reads("y", &mut pair.y, reached),
        _ => list.writes("y", &mut pair.y, reached),
    }
}

/// Refuses the first index outside `y`. If its length is unknown, it ends `reserved` elements before its allocation.
///
/// # Safety
/// The indices are in host memory.
pub unsafe fn check<T, I: Index>(pair: &VectorPairPtr<T, I>, reserved: usize) -> Result {
    let limit = pair.y_len.unwrap_or_else(|| memory::capacity(pair.y).saturating_sub(reserved));
    // SAFETY: the runtime brings the indices to the host before it calls `Operation::check`.
    check_indices("x_ind", unsafe { pair.x_ind.slice(pair.nnz) }, pair.base, limit)
}

/// `DevicePair` in `kernels/vector/pair.cuh`.
#[repr(C)]
pub struct DevicePair {
    nnz: usize,
    x_val: Ptr<u8>,
    x_ind: Ptr<u8>,
    y: Ptr<u8>,
    base: usize,
    /// How many indices, counted from the base, are good.
    pub limit: usize,
    pub faults: Faults,
}

kernel_struct!(DevicePair { nnz, x_val, x_ind, y, base, limit, faults });

impl DevicePair {
    /// `name` says which call, as `Faults::new` wants it.
    pub fn new<T, I: Index>(pair: &VectorPairPtr<T, I>, queue: &Queue, name: &'static str) -> Result<Self> {
        let VectorPairPtr { nnz, x_val, x_ind, y, y_len, base } = *pair;
        let faults = if y_len.is_some() { Faults::new(queue, name)? } else { Faults::UNCHECKED };
        let limit = IndexBounds::new::<I>(base, y_len.unwrap_or(usize::MAX)).count;
        Ok(Self { nnz, x_val: x_val.cast(), x_ind: x_ind.cast(), y: y.cast(), base, limit, faults })
    }
}
