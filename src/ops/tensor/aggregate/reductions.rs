//! What the product's loop does with each entry of a graph. A minimum is the negated maximum of the negated values.

use super::{EdgeOp, Reduce};
#[cfg(target_arch = "x86_64")]
use crate::backend::cpu::simd::{self, lanes, lanes::Single};
use crate::base::{Ptr, Scalar};
use crate::math::Isa;
use crate::ops::tensor::index::IndexTensor;
use crate::ops::tensor::layout::{Axis, EDGE, INPUT, OUT, Rows, lookahead, prefetch_run, reach, step};
use crate::ops::tensor::vector::{Number, Vector, read};
use crate::sparse::IndexPtr;
use crate::sparse::reduce::{Reduction, reduce_rows};
use std::{marker::PhantomData, ops::Range};

/// One run of features in every row.
#[derive(Clone, Copy)]
pub struct Operands {
    pub indices: IndexTensor,
    pub x: Rows,
    pub edge_values: Rows,
    pub out: Rows,
    pub inner: Axis,
    pub op: Option<EdgeOp>,
    pub reduce: Reduce,
}

/// The forms of the loop. These two take adjacent features and at most a factor for each edge.
const WEIGHTED_SUM: u8 = 0;
const WEIGHTED_MAX: u8 = 1;
/// Adjacent features, and any edge values and operation.
const COMBINED: u8 = 2;
/// Any strides, and indices that may be bad.
const ANYTHING: u8 = 3;

/// # Safety
/// The operands are in host memory, the rows' offsets are good, and so are their indices if they are `trusted`.
pub unsafe fn run<T: Number>(operands: &Operands, offsets: IndexPtr, rows: Range<usize>, trusted: bool) {
    let form = if trusted { operands.form(size_of::<T>() as isize) } else { ANYTHING };
    // Weights of one, with no stride, spare the loop a branch.
    let one = T::narrow(T::Wide::ONE, Isa::PORTABLE);
    let unit_weights = Rows { lowest: Ptr::new(&one), ..Rows::NONE };
    let operands = &Operands { edge_values: operands.op.map_or(unit_weights, |_| operands.edge_values), ..*operands };
    // SAFETY: the caller's promise.
    unsafe {
        match form {
            WEIGHTED_SUM => weighted::<T, WEIGHTED_SUM>(operands, offsets, rows),
            WEIGHTED_MAX => weighted::<T, WEIGHTED_MAX>(operands, offsets, rows),
            COMBINED => up_to_avx2::<T, COMBINED>(operands, offsets, rows),
            _ => up_to_avx2::<T, ANYTHING>(operands, offsets, rows),
        }
    }
}

/// A load that is mostly masked off still pays for the cache lines that it crosses, so short rows get short vectors.
unsafe fn weighted<T: Number, const FORM: u8>(operands: &Operands, offsets: IndexPtr, rows: Range<usize>) {
    // SAFETY: the caller's promise; the CPU has the instructions that `simd::level` names.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        if operands.inner.len * size_of::<T::Wide>() <= 32
            && operands.indices.is_array()
            && simd::level() >= simd::SimdLevel::Avx2
        {
            return match operands.indices.size {
                4 => narrow::<T, FORM, 4>(operands, offsets, rows),
                _ => narrow::<T, FORM, 8>(operands, offsets, rows),
            };
        }
        #[cfg(target_arch = "x86_64")]
        if simd::level() == simd::SimdLevel::Avx512 && operands.inner.len * size_of::<T::Wide>() > 32 {
            return simd::with_avx512(
                #[inline(always)]
                || Loop::<T, lanes::Avx512<_>, FORM>::run(PhantomData, operands, offsets, rows),
            );
        }
        up_to_avx2::<T, FORM>(operands, offsets, rows)
    }
}

/// Rows that fit in one vector, where an entry's few instructions set the pace. As constants, the width removes the loops
/// for wider rows, and the size of an index a branch and a multiplication.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,fma,f16c")]
unsafe fn narrow<T: Number, const FORM: u8, const INDEX: usize>(
    operands: &Operands, offsets: IndexPtr, rows: Range<usize>,
) {
    let (mut operands, lanes) = (*operands, 32 / size_of::<T::Wide>());
    (operands.indices.size, operands.indices.rows.stride) = (INDEX, INDEX as isize);
    let of_width = |len| Operands { inner: Axis { len, ..operands.inner }, ..operands };
    // SAFETY: the caller's promise.
    unsafe {
        match operands.inner.len {
            1 => Loop::<T, Single<_>, FORM>::run(PhantomData, &of_width(1), offsets, rows),
            len => Loop::<T, lanes::Avx2<_>, FORM>::run(PhantomData, &of_width(len.min(lanes)), offsets, rows),
        }
    }
}

unsafe fn up_to_avx2<T: Number, const FORM: u8>(operands: &Operands, offsets: IndexPtr, rows: Range<usize>) {
    // SAFETY: the caller's promise.
    unsafe { with_lanes!(T::Wide, 32, vector => Loop::<T, _, FORM>::run(vector, operands, offsets, rows)) }
}

impl Operands {
    /// The fastest form that serves.
    fn form(&self, size: isize) -> u8 {
        let strides = self.inner.strides;
        let one_per_edge = strides[EDGE] == 0 || self.inner.len == 1;
        let adjacent = strides[OUT] == size && strides[INPUT] == size && (one_per_edge || strides[EDGE] == size);
        let weighted = self.op.is_none_or(|op| op == EdgeOp::Mul && one_per_edge);
        match (adjacent, weighted, self.is_sum()) {
            (false, ..) => ANYTHING,
            (true, false, _) => COMBINED,
            (true, true, true) => WEIGHTED_SUM,
            (true, true, false) => WEIGHTED_MAX,
        }
    }

    #[inline(always)]
    fn is_sum(&self) -> bool {
        matches!(self.reduce, Reduce::Sum | Reduce::Mean)
    }
}

struct Loop<T: Number, V, const FORM: u8> {
    operands: Operands,
    /// -1 for a minimum, and otherwise 1.
    sign: T::Wide,
    /// How many entries ahead a neighbour's row is asked for, and the position from which there is none.
    ahead: usize,
    prefetch_end: usize,
    vector: PhantomData<V>,
}

impl<T: Number, V: Vector<Value = T::Wide>, const FORM: u8> Loop<T, V, FORM> {
    #[inline(always)]
    unsafe fn run(vector: PhantomData<V>, &operands: &Operands, offsets: IndexPtr, rows: Range<usize>) {
        let width = operands.inner.len;
        let sign = if operands.reduce == Reduce::Min { -T::Wide::ONE } else { T::Wide::ONE };
        let ahead = lookahead(width.min(Self::SUMS * V::LANES) * size_of::<T>());
        let prefetch_end = if operands.x.is_cached() { 0 } else { operands.indices.len.saturating_sub(ahead) };
        // SAFETY: the caller's promise.
        unsafe { reduce_rows(&Self { operands, sign, ahead, prefetch_end, vector }, offsets, rows, width) }
    }

    #[inline(always)]
    fn stride(&self, tensor: usize) -> isize {
        if FORM == ANYTHING { self.operands.inner.strides[tensor] } else { size_of::<T>() as isize }
    }

    #[inline(always)]
    fn is_sum(&self) -> bool {
        FORM == WEIGHTED_SUM || (FORM != WEIGHTED_MAX && self.operands.is_sum())
    }

    #[inline(always)]
    unsafe fn load(&self, tensor: usize, row: Ptr<u8>, column: usize, lanes: usize) -> V {
        // SAFETY: the caller's promise.
        unsafe {
            let (from, stride) = (step(row, column, self.stride(tensor)), self.stride(tensor));
            if FORM == ANYTHING { V::read_strided::<T>(from, stride, lanes) } else { V::read::<T>(from, lanes) }
        }
    }
}

#[derive(Clone, Copy)]
struct Entry<S> {
    /// The neighbour's row. In the form that checks indices, null for a bad one.
    x: Ptr<u8>,
    edge_values: Ptr<u8>,
    /// In the weighted forms, the edge's value times the sign.
    weight: S,
}

impl<T: Number, V: Vector<Value = T::Wide>, const FORM: u8> Reduction for Loop<T, V, FORM> {
    type Sum = V;
    type Entry = Entry<T::Wide>;
    const LANES: usize = V::LANES;
    const SUMS: usize = match FORM {
        ANYTHING => 2,
        COMBINED => 4,
        _ => {
            if V::LANES > 1 {
                8
            } else {
                4
            }
        }
    };

    #[inline(always)]
    unsafe fn empty(&self) -> V {
        // SAFETY: the caller's promise.
        unsafe { V::splat(if self.is_sum() { T::Wide::ZERO } else { f32::NEG_INFINITY.into() }) }
    }

    #[inline(always)]
    unsafe fn entry(&self, position: usize, columns: Range<usize>) -> Self::Entry {
        let Operands { indices, x, edge_values, .. } = &self.operands;
        // SAFETY: the caller's promise. The index ahead is in its array, and is only prefetched through.
        unsafe {
            if position < self.prefetch_end {
                let start = step(x.row(indices.get(position + self.ahead)), columns.start, self.stride(INPUT));
                prefetch_run(start, reach(columns.len(), size_of::<T>(), self.stride(INPUT)));
            }
            let (index, edge_values) = (indices.get(position), edge_values.row(position));
            let weight = if FORM < COMBINED { read::<T>(edge_values, V::isa()) } else { T::Wide::ONE };
            Entry {
                x: if FORM == ANYTHING && index >= indices.limit { Ptr::NULL } else { x.row(index) },
                edge_values,
                weight: if FORM == WEIGHTED_MAX { weight * self.sign } else { weight },
            }
        }
    }

    #[inline(always)]
    unsafe fn add(&self, sum: V, entry: Self::Entry, column: usize, lanes: usize) -> V {
        if FORM == ANYTHING && entry.x.is_null() {
            return sum;
        }
        // SAFETY: the caller's promise.
        unsafe {
            let mut value = self.load(INPUT, entry.x, column, lanes);
            match FORM {
                WEIGHTED_SUM => return V::splat(entry.weight).times_plus(value, sum),
                WEIGHTED_MAX => return sum.max(value.times(V::splat(entry.weight))),
                _ => {}
            }
            if let Some(op) = self.operands.op {
                let edge = match self.operands.inner.strides[EDGE] {
                    0 => V::splat(read::<T>(entry.edge_values, V::isa())),
                    _ => self.load(EDGE, entry.edge_values, column, lanes),
                };
                value = match op {
                    EdgeOp::Add => value.plus(edge),
                    EdgeOp::Sub => value.minus(edge),
                    EdgeOp::Mul => value.times(edge),
                    EdgeOp::Div => value.over(edge),
                };
            }
            if self.is_sum() { sum.plus(value) } else { sum.max(value.times(V::splat(self.sign))) }
        }
    }

    #[inline(always)]
    unsafe fn finish(&self, sum: V, row: usize, entries: usize, column: usize, lanes: usize) {
        let Operands { out, reduce, .. } = &self.operands;
        // SAFETY: the caller's promise.
        unsafe {
            let result = match self.is_sum() {
                true if *reduce == Reduce::Sum => sum,
                true => sum.over(V::splat(T::count(entries.max(1)))),
                false if entries == 0 => V::splat(T::Wide::ZERO),
                false => sum.times(V::splat(self.sign)),
            };
            let (to, stride) = (step(out.row(row), column, self.stride(OUT)), self.stride(OUT));
            if FORM == ANYTHING { result.write_strided::<T>(to, stride, lanes) } else { result.write::<T>(to, lanes) }
        }
    }
}
