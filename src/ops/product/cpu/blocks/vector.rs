//! A BSR matrix times a vector, all of one type. Vectors run along a block's stored lines. The loops are written for
//! any shape, and compiled again for each small square, where they unroll.

use super::super::{Job, Room, for_entries, update, vector::finish};
use crate::backend::cpu::simd;
use crate::backend::cpu::simd::lanes::{Lanes, MOST_LANES};
use crate::base::*;
use crate::ops::product::blocks::Blocks;
use crate::sparse::IndexPtr;
use crate::sparse::SparsePtr;
use crate::sparse::split;
use std::{marker::PhantomData, ops::Range};

/// What a block costs in the nearest cache, and what each of its bytes adds.
const NANOSECONDS: [f32; 2] = [0.4, 0.006];
/// The rows whose sums are set aside before they go to `y`.
pub const MOST_ROWS: usize = 256;
const BYTES_AHEAD: usize = 4096;

#[derive(Clone, Copy)]
struct Kernel<T> {
    starts: IndexPtr,
    ends: IndexPtr,
    columns: IndexPtr,
    values: Ptr<T>,
    x: Ptr<T>,
    height: usize,
    width: usize,
    /// Whether the compiler knows those two.
    fixed: bool,
    ragged: bool,
}

impl<T: Scalar> Kernel<T> {
    #[inline(always)]
    unsafe fn load<V: Lanes<Value = T>>(self, from: Ptr<T>, lanes: usize) -> V {
        // SAFETY: the caller's promise.
        unsafe { if self.fixed { V::load_fixed(from, lanes) } else { V::load(from, lanes) } }
    }

    /// The block at `position`, and its part of `x`.
    #[inline(always)]
    unsafe fn block(self, position: usize) -> (Ptr<T>, Ptr<T>) {
        let area = self.height * self.width;
        simd::keep_rolled();
        let block = self.values.at(position * area);
        for line in 0..(area * size_of::<T>()).div_ceil(64).min(8) {
            simd::prefetch(block.cast::<u8>().at(BYTES_AHEAD + 64 * line));
        }
        // SAFETY: the caller's promise.
        (block, self.x.at(unsafe { self.columns.get(position) } * self.width))
    }

    /// Sums a block row whose blocks are stored by rows, `ROWS` of those at a time.
    #[inline(always)]
    unsafe fn by_rows<V: Lanes<Value = T>, const ROWS: usize>(self, positions: Range<usize>, sums: Ptr<T>) {
        let Self { height, width, .. } = self;
        // SAFETY: the caller's promise; rows beyond the last repeat it.
        unsafe {
            for first in (0..height.div_ceil(ROWS)).map(|tile| tile * ROWS) {
                let mut partial = [V::splat(T::ZERO); ROWS];
                for position in positions.clone() {
                    let (block, x) = self.block(position);
                    for j in (0..width.div_ceil(V::LANES)).map(|vector| vector * V::LANES) {
                        let lanes = V::LANES.min(width - j);
                        let x = self.load::<V>(x.at(j), lanes);
                        for (i, sum) in partial.iter_mut().enumerate() {
                            *sum =
                                x.times_plus(self.load(block.at((first + i).min(height - 1) * width + j), lanes), *sum);
                        }
                    }
                }
                for (i, sum) in partial.iter().enumerate() {
                    sums.set(first + i, sum.sum());
                }
            }
        }
    }

    /// Sums a block row whose blocks are stored by columns, two vectors of rows at a time.
    #[inline(always)]
    unsafe fn by_columns<V: Lanes<Value = T>>(self, positions: Range<usize>, sums: Ptr<T>) {
        let Self { height, width, .. } = self;
        // SAFETY: the caller's promise.
        unsafe {
            for first in (0..height.div_ceil(2 * V::LANES)).map(|tile| tile * 2 * V::LANES) {
                let lanes = [height - first, (height - first).saturating_sub(V::LANES)].map(|left| left.min(V::LANES));
                // Columns go to two sets of sums in turn, so that none waits for the one before.
                let [mut current, mut other] = [[V::splat(T::ZERO); 2]; 2];
                for position in positions.clone() {
                    let (block, x) = self.block(position);
                    for j in 0..width {
                        let (x, column) = (V::splat(x.get(j)), block.at(j * height + first));
                        current[0] = self.load::<V>(column, lanes[0]).times_plus(x, current[0]);
                        if lanes[1] > 0 {
                            current[1] = self.load::<V>(column.at(V::LANES), lanes[1]).times_plus(x, current[1]);
                        }
                        (current, other) = (other, current);
                    }
                }
                current[0].plus(other[0]).store(sums.at(first), V::LANES);
                if lanes[1] > 0 {
                    current[1].plus(other[1]).store(sums.at(first + V::LANES), V::LANES);
                }
            }
        }
    }

    /// Sums a row of blocks of 2 by 2, each of which is one vector.
    #[inline(always)]
    unsafe fn by_blocks<V: Lanes<Value = T>, const BY_ROWS: bool, const RAGGED: bool>(
        self, positions: Range<usize>, sums: Ptr<T>,
    ) {
        // SAFETY: the caller's promise.
        unsafe {
            let (mut partial, mut lanes) = ([V::splat(T::ZERO); 2], [T::ZERO; MOST_LANES]);
            for_entries::<RAGGED>(
                positions,
                #[inline(always)]
                |position, turn| {
                    let (block, x) = (self.values.at(4 * position), self.x.at(2 * self.columns.get(position)));
                    if turn == 0 {
                        simd::prefetch(block.cast::<u8>().at(BYTES_AHEAD));
                    }
                    let x = V::collect(|lane| x.at(if BY_ROWS { lane % 2 } else { lane / 2 % 2 }));
                    partial[turn % 2] = V::load_fixed(block, 4).times_plus(x, partial[turn % 2]);
                },
            );
            partial[0].plus(partial[1]).store(Ptr(lanes.as_mut_ptr()), V::LANES);
            let [a, b, c, d, ..] = lanes;
            sums.cast().set(0, if BY_ROWS { [a + b, c + d] } else { [a + c, b + d] });
        }
    }

    #[inline(always)]
    unsafe fn rows<V: Lanes<Value = T>, const ROWS: usize>(
        self, a: &SparsePtr, blocks: &Blocks, selected: Range<usize>, mut sums: Ptr<T>,
    ) {
        // SAFETY: the caller's promise.
        unsafe {
            macro_rules! each_row {
                ($sum:expr) => {
                    for i in selected {
                        let row = blocks.row(a, i);
                        $sum(self, self.starts.get(row)..self.ends.get(row), sums);
                        sums = sums.at(self.height);
                    }
                };
            }
            if const { ROWS == 2 && V::LANES >= 4 } {
                match (blocks.col_stride == 1, self.ragged) {
                    (true, false) => each_row!(Self::by_blocks::<V, true, false>),
                    (true, true) => each_row!(Self::by_blocks::<V, true, true>),
                    (false, false) => each_row!(Self::by_blocks::<V, false, false>),
                    (false, true) => each_row!(Self::by_blocks::<V, false, true>),
                }
            } else if blocks.col_stride == 1 && self.width > 1 {
                each_row!(Self::by_rows::<V, ROWS>);
            } else {
                each_row!(Self::by_columns::<V>);
            }
        }
    }

    #[inline(always)]
    unsafe fn run<V: Lanes<Value = T>>(
        self, _: PhantomData<V>, a: SparsePtr, blocks: Blocks, selected: Range<usize>, sums: Ptr<T>,
    ) {
        let as_narrow = |indices| IndexPtr { width: size_of::<i32>(), base: self.columns.base, ..indices };
        let narrow = Self {
            starts: as_narrow(self.starts),
            ends: as_narrow(self.ends),
            columns: as_narrow(self.columns),
            ..self
        };
        macro_rules! squares {
            ($($side:literal)+) => {
                $(if (self.height, self.width) == ($side, $side) {
                    let known = Self { height: $side, width: $side, fixed: true, ..narrow };
                    // SAFETY: the caller's promise.
                    return unsafe { known.rows::<V, $side>(&a, &blocks, selected, sums) };
                })+
            };
        }
        if const { V::LANES > 1 } && !self.starts.is_wide() {
            squares!(2);
            if const { !T::IS_COMPLEX } {
                squares!(3 4 5 6 7 8);
            }
        }
        // SAFETY: the caller's promise.
        unsafe { Self { fixed: false, ..self }.rows::<V, 4>(&a, &blocks, selected, sums) }
    }
}

/// # Safety
/// The job's arrays are in host memory, its vectors have unit strides, and a block has at most `MOST_ROWS` rows.
pub unsafe fn multiply<T: Scalar>(job: &Job<T>, blocks: &Blocks) -> bool {
    let (a, Blocks { height, width, .. }) = (job.of.a, *blocks);
    let (starts, own_ends) = (a.row_data, IndexPtr::new(blocks.ends, a.columns.base));
    let ends = if blocks.ends.is_null() { starts.at(1) } else { own_ends };
    // SAFETY: the caller's promise.
    let ragged = blocks.ends.is_null() && unsafe { split::is_ragged(starts, a.rows) };
    let kernel = Kernel {
        starts,
        ends,
        columns: a.columns,
        values: a.values.cast(),
        x: job.of.b.values.cast(),
        height,
        width,
        fixed: false,
        ragged,
    };
    let nanoseconds = NANOSECONDS[0] + NANOSECONDS[1] * (blocks.area() * size_of::<T>()) as f32;
    // SAFETY: the caller's promise; threads write different rows.
    unsafe {
        super::for_rows(&job.of, nanoseconds, &|selected| {
            // Whole vectors are stored, so the last may pass the end of the rows.
            let mut storage = Room::<T, { MOST_ROWS + 2 * MOST_LANES }>::new();
            let sums = storage.ptr();
            for first in selected.clone().step_by(MOST_ROWS / height) {
                let count = (MOST_ROWS / height).min(selected.end - first);
                with_lanes!(T, 32, lanes => kernel.run(lanes, a, *blocks, first..first + count, sums));
                if blocks.mask.is_null() {
                    finish(job, first * height, count * height, sums);
                } else {
                    finish_selected(job, blocks, first..first + count, sums);
                }
            }
        })
    }
}

unsafe fn finish_selected<T: Scalar>(job: &Job<T>, blocks: &Blocks, selected: Range<usize>, mut sums: Ptr<T>) {
    // SAFETY: the caller's promise.
    simd::vectorized(
        #[inline(always)]
        move || unsafe {
            for y in selected.map(|i| job.of.c.at::<T>(blocks.row(&job.of.a, i) * blocks.height, 0)) {
                for i in 0..blocks.height {
                    update(y.at(i), job.alpha, sums.get(i), job.beta);
                }
                sums = sums.at(blocks.height);
            }
        },
    );
}
