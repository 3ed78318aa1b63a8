//! What the product's loop does with each entry of a graph. A minimum is the negated maximum of the negated values.

use super::{EdgeOp, Reduce};
use crate::backend::cpu::simd::Isa;
use crate::backend::cpu::simd::lanes::{Available, Lanes, MOST_LANES, UpTo32Bytes};
use crate::base::{Ptr, Scalar};
use crate::ops::tensor::layout::{Axis, TensorPtr, step};
use crate::ops::tensor::prefetch::{lookahead, prefetch_run, reach};
use crate::ops::tensor::{index::IndexTensorPtr, number::Number};
use crate::sparse::IndexPtr;
use crate::sparse::reduce::{Reduction, reduce_rows};
use std::{array, ops::Range};

/// One run of features in every row.
#[derive(Clone, Copy)]
pub struct Operands {
    pub indices: IndexTensorPtr,
    pub x: TensorPtr,
    pub edge_values: TensorPtr,
    pub out: TensorPtr,
    pub inner: Axis,
    pub op: Option<EdgeOp>,
    pub reduce: Reduce,
}

/// The forms of the loop. These two take adjacent features and at most a factor for each edge. They are 1.3 to 2.5
/// times as fast as the next.
const WEIGHTED_SUM: u8 = 0;
const WEIGHTED_MAX: u8 = 1;
/// Adjacent features, and any edge values and operation. In f32 it is 1.8 to 3 times as fast as the last.
const COMBINED: u8 = 2;
/// Any strides, and indices that may be bad.
const ANYTHING: u8 = 3;

impl Operands {
    /// The fastest form that serves.
    fn form(&self, size: isize) -> u8 {
        let strides = self.inner.strides;
        let one_per_edge = strides.edge == 0 || self.inner.len == 1;
        let adjacent = strides.out == size && strides.input == size && (one_per_edge || strides.edge == size);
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

/// One run of features in some rows of the output, in host memory and waiting to be reduced.
pub struct RowRun {
    operands: Operands,
    /// Of an element, in bytes.
    size: usize,
    offsets: IndexPtr,
    rows: Range<usize>,
    form: u8,
}

impl RowRun {
    /// # Safety
    /// The operands are in host memory, with elements of `size` bytes, and nothing else uses these rows of the output until
    /// they are reduced. The rows' offsets are good, and so are their indices if they `are_in_range`.
    pub unsafe fn new(
        operands: Operands, size: usize, offsets: IndexPtr, rows: Range<usize>, are_in_range: bool,
    ) -> Self {
        Self { operands, size, offsets, rows, form: if are_in_range { operands.form(size as isize) } else { ANYTHING } }
    }

    pub fn reduce<T: Number>(mut self) {
        // Weights of one, with no stride, spare the loop a branch.
        let one = T::narrow(T::Wide::ONE, Isa::PORTABLE);
        if self.operands.op.is_none() {
            self.operands.edge_values = TensorPtr { lowest: Ptr::new(&one), ..TensorPtr::NONE };
        }
        match self.form {
            WEIGHTED_SUM => self.weighted::<T, WEIGHTED_SUM>(),
            WEIGHTED_MAX => self.weighted::<T, WEIGHTED_MAX>(),
            COMBINED => with_lanes!(T::Wide, 32, |vectors| self.run::<T, _, COMBINED>(vectors)),
            _ => with_lanes!(T::Wide, 32, |vectors| self.run::<T, _, ANYTHING>(vectors)),
        }
    }

    fn weighted<T: Number, const FORM: u8>(&self) {
        let Operands { indices, inner, .. } = &self.operands;
        let is_narrow = inner.len <= UpTo32Bytes::<T::Wide>::LANES;
        match (Available::<UpTo32Bytes<T::Wide>>::detect().filter(|_| is_narrow && indices.is_array()), indices.size) {
            (Some(vectors), 4) => self.narrow::<T, _, FORM, 4>(vectors),
            (Some(vectors), _) => self.narrow::<T, _, FORM, 8>(vectors),
            // A load that is mostly masked off still pays for the cache lines that it crosses.
            (None, _) => with_lanes!(T::Wide, 64 if !is_narrow, |vectors| self.run::<T, _, FORM>(vectors)),
        }
    }

    /// Rows that fit in one vector, where an entry's few instructions set the pace. As constants, the width removes the
    /// loops for wider rows, and the size of an index a branch and a multiplication. In f32 that is 1.3 to 2.2 times as fast.
    fn narrow<T: Number, V: Lanes<Value = T::Wide>, const FORM: u8, const INDEX: usize>(&self, vectors: Available<V>) {
        let Operands { indices, inner, .. } = &self.operands;
        assert!(indices.size == INDEX && indices.is_array() && inner.len <= V::LANES);
        vectors.run(
            #[inline(always)]
            || {
                let mut narrow = Self { rows: self.rows.clone(), ..*self };
                (narrow.operands.indices.size, narrow.operands.indices.rows.stride) = (INDEX, INDEX as isize);
                narrow.operands.inner.len = inner.len.min(V::LANES);
                if inner.len == 1 {
                    narrow.operands.inner.len = 1;
                    return narrow.run::<T, _, FORM>(Available::single());
                }
                narrow.run::<T, V, FORM>(vectors)
            },
        )
    }

    #[inline(always)]
    fn run<T: Number, V: Lanes<Value = T::Wide>, const FORM: u8>(&self, vectors: Available<V>) {
        assert!(self.size == size_of::<T>() && self.form == FORM);
        let (operands, width) = (self.operands, self.operands.inner.len);
        let sign = if operands.reduce == Reduce::Min { -T::Wide::ONE } else { T::Wide::ONE };
        let ahead = lookahead(width.min(Neighbours::<T, V, FORM>::SUMS * V::LANES) * size_of::<T>());
        let prefetch_end = if operands.x.is_cached() { 0 } else { operands.indices.len.saturating_sub(ahead) };
        let reduction = Neighbours::<T, V, FORM> { operands, sign, ahead, prefetch_end, vectors };
        // SAFETY: `new` was promised these rows and their offsets, and chose this form for their strides and indices.
        unsafe { reduce_rows(&reduction, self.offsets, self.rows.clone(), width) }
    }
}

/// The reduction over a row's neighbours.
struct Neighbours<T: Number, V, const FORM: u8> {
    operands: Operands,
    /// -1 for a minimum, and otherwise 1.
    sign: T::Wide,
    /// How many entries ahead a neighbour's row is asked for, and the position from which there is none.
    ahead: usize,
    prefetch_end: usize,
    vectors: Available<V>,
}

impl<T: Number, V: Lanes<Value = T::Wide>, const FORM: u8> Neighbours<T, V, FORM> {
    /// A stride between features, as a constant in the forms that know it.
    #[inline(always)]
    fn stride(stated: isize) -> isize {
        if FORM == ANYTHING { stated } else { size_of::<T>() as isize }
    }

    #[inline(always)]
    fn is_sum(&self) -> bool {
        FORM == WEIGHTED_SUM || (FORM != WEIGHTED_MAX && self.operands.is_sum())
    }

    /// # Safety
    /// The CPU has the vector's instructions, and the row has `lanes` features from `column` on, in host memory.
    #[inline(always)]
    unsafe fn load(row: Ptr<u8>, stride: isize, column: usize, lanes: usize) -> V {
        let from = step(row, column, Self::stride(stride));
        let address = |lane: usize| step(from, lane.min(lanes - 1), stride).cast::<T>();
        // SAFETY: only the caller's features are read, since spare lanes repeat the last.
        unsafe {
            if FORM != ANYTHING {
                V::load_widened::<T>(from.cast(), lanes)
            } else if size_of::<T>() > 2 && V::LANES > 1 {
                V::collect(|lane| address(lane).cast())
            } else {
                let elements: [T; MOST_LANES] =
                    array::from_fn(|lane| address(lane.min(V::LANES - 1)).0.read_unaligned());
                V::load_widened::<T>(Ptr::new(&elements), V::LANES)
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Edge<S> {
    /// The neighbour's row. In the form that checks indices, null for a bad one.
    x: Ptr<u8>,
    values: Ptr<u8>,
    /// In the weighted forms, the edge's value times the sign.
    weight: S,
}

impl<T: Number, V: Lanes<Value = T::Wide>, const FORM: u8> Reduction for Neighbours<T, V, FORM> {
    type Sum = V;
    type Entry = Edge<T::Wide>;
    const LANES: usize = V::LANES;
    const SUMS: usize = match FORM {
        ANYTHING => 2,
        WEIGHTED_SUM | WEIGHTED_MAX if V::LANES > 1 => 8,
        _ => 4,
    };

    #[inline(always)]
    unsafe fn empty(&self) -> V {
        self.vectors.splat(if self.is_sum() { T::Wide::ZERO } else { f32::NEG_INFINITY.into() })
    }

    #[inline(always)]
    unsafe fn entry(&self, position: usize, columns: Range<usize>) -> Self::Entry {
        let Operands { indices, x, edge_values, inner, .. } = &self.operands;
        let (stride, values) = (Self::stride(inner.strides.input), edge_values.row(position));
        // SAFETY: good offsets give a position that has an index and a value, and `prefetch_end` keeps the one ahead so.
        unsafe {
            if position < self.prefetch_end {
                let start = step(x.row(indices.get_unchecked(position + self.ahead)), columns.start, stride);
                prefetch_run(start, reach(columns.len(), size_of::<T>(), stride));
            }
            let (index, isa) = (indices.get_unchecked(position), self.vectors.isa());
            let weight = if FORM < COMBINED { values.cast::<T>().0.read_unaligned().widen(isa) } else { T::Wide::ONE };
            Edge {
                x: if FORM == ANYTHING && index >= indices.limit { Ptr::NULL } else { x.row(index) },
                values,
                weight: if FORM == WEIGHTED_MAX { weight * self.sign } else { weight },
            }
        }
    }

    #[inline(always)]
    unsafe fn add(&self, sum: V, edge: Self::Entry, column: usize, lanes: usize) -> V {
        let (vectors, strides) = (self.vectors, self.operands.inner.strides);
        if FORM == ANYTHING && edge.x.is_null() {
            return sum;
        }
        // SAFETY: the neighbour's index was in range, and `reduce_rows` keeps the columns within the run.
        let mut value = unsafe { Self::load(edge.x, strides.input, column, lanes) };
        match FORM {
            WEIGHTED_SUM => return vectors.splat(edge.weight).times_plus(value, sum),
            WEIGHTED_MAX => return sum.max_or_nan(value.times(vectors.splat(edge.weight))),
            _ => {}
        }
        if let Some(op) = self.operands.op {
            // SAFETY: with an `op`, each edge has one value or as many as a row of `x`.
            let other = unsafe {
                match strides.edge {
                    0 => vectors.splat(edge.values.cast::<T>().0.read_unaligned().widen(vectors.isa())),
                    stride => Self::load(edge.values, stride, column, lanes),
                }
            };
            value = match op {
                EdgeOp::Add => value.plus(other),
                EdgeOp::Sub => value.plus(other.times(vectors.splat(-T::Wide::ONE))),
                EdgeOp::Mul => value.times(other),
                EdgeOp::Div => value.over(other),
            };
        }
        if self.is_sum() { sum.plus(value) } else { sum.max_or_nan(value.times(vectors.splat(self.sign))) }
    }

    #[inline(always)]
    unsafe fn finish(&self, sum: V, row: usize, entries: usize, column: usize, lanes: usize) {
        let Operands { out, reduce, inner, .. } = &self.operands;
        let result = match self.is_sum() {
            true if *reduce == Reduce::Sum => sum,
            true => sum.over(self.vectors.splat(T::count(entries.max(1)))),
            false if entries == 0 => self.vectors.zero(),
            false => sum.times(self.vectors.splat(self.sign)),
        };
        let stride = Self::stride(inner.strides.out);
        let to = step(out.row(row), column, stride);
        // SAFETY: the row is ours, `reduce_rows` keeps the columns within the run, and the local holds any vector.
        unsafe {
            if FORM != ANYTHING {
                return result.store_narrowed::<T>(to.cast(), lanes);
            }
            let mut elements = [T::default(); MOST_LANES];
            result.store_narrowed::<T>(Ptr::new(&raw mut elements), V::LANES);
            (0..lanes).for_each(|lane| step(to, lane, stride).cast::<T>().0.write_unaligned(elements[lane]));
        }
    }
}
