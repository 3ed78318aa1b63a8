//! A BSR matrix times a vector, both of one type. Vectors run along a block's stored lines. The loops are written for
//! any shape, and compiled again for each small square, where they unroll. That is up to 5 times as fast.

use crate::backend::cpu::simd;
use crate::backend::cpu::simd::lanes::{Lanes, MOST_LANES};
use crate::base::*;
use crate::ops::product::cpu::output::{update, update_column};
use crate::ops::product::cpu::{StackBuffer, Tuned, UniformJob, UniformRows, for_entries};
use crate::ops::product::selection::SelectionRef;
use crate::sparse::{BlockShape, IndexPtr, Storage};
use std::{marker::PhantomData, ops::Range};

/// What a block costs in the nearest cache, and what each of its bytes adds.
const NANOSECONDS: [f32; 2] = [0.4, 0.006];
/// The rows whose sums are set aside before they go to `y`.
pub const MOST_ROWS: usize = 256;
const BYTES_AHEAD: usize = 4096;

/// `compute` makes it, and calls its unsafe methods on checked rows, inside `with_lanes!`. Their `sums` have room for
/// those rows and two more vectors.
#[derive(Clone, Copy)]
struct BlockSums<S> {
    starts: IndexPtr,
    ends: IndexPtr,
    columns: IndexPtr,
    values: Ptr<S>,
    x: Ptr<S>,
    height: usize,
    width: usize,
    /// Whether the compiler knows those two.
    fixed: bool,
    has_contiguous_rows: bool,
    /// Whether the loop for blocks of 2 by 2 stays rolled, because the rows are uneven. That gains only 5 to 8%, but
    /// it decides the order of the sums.
    ragged: bool,
}

impl<S: Tuned<Wide = T>, T: Scalar> BlockSums<S> {
    #[inline(always)]
    unsafe fn load<V: Lanes<Value = T>>(self, from: Ptr<S>, lanes: usize) -> V {
        // SAFETY: both loads touch only `lanes` elements, which lie in a block or in its part of `x`.
        unsafe {
            if self.fixed && !S::IS_HALF { V::load_fixed(from.cast(), lanes) } else { V::load_stored(from, lanes) }
        }
    }

    /// The block at `position`, and its part of `x`.
    #[inline(always)]
    unsafe fn block(self, position: usize) -> (Ptr<S>, Ptr<S>) {
        let area = self.height * self.width;
        simd::keep_rolled();
        let block = self.values.at(position * area);
        for line in 0..(area * size_of::<S>()).div_ceil(64).min(8) {
            simd::prefetch(block.cast::<u8>().at(BYTES_AHEAD + 64 * line));
        }
        // SAFETY: the position lies in a checked row.
        (block, self.x.at(unsafe { self.columns.get(position) } * self.width))
    }

    /// Sums a block row whose blocks are stored by rows, `ROWS` of those at a time.
    #[inline(always)]
    unsafe fn by_rows<V: Lanes<Value = T>, const ROWS: usize>(self, positions: Range<usize>, sums: Ptr<T>) {
        let Self { height, width, .. } = self;
        // SAFETY: the blocks' indices have been checked, and rows beyond a block's last repeat it.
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
        // SAFETY: the blocks' indices have been checked, and `sums` has room for whole vectors.
        unsafe {
            for first in (0..height.div_ceil(2 * V::LANES)).map(|tile| tile * 2 * V::LANES) {
                let lanes = [height - first, (height - first).saturating_sub(V::LANES)].map(|left| left.min(V::LANES));
                // Columns go to two sets of sums in turn, so that none waits for the one before.
                let [mut current, mut other] = [[V::splat(T::ZERO); 2]; 2];
                for position in positions.clone() {
                    let (block, x) = self.block(position);
                    for j in 0..width {
                        let (x, column) = (V::splat_stored(x.at(j)), block.at(j * height + first));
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
        // SAFETY: the blocks' indices have been checked, and each block has four values and two elements of `x`.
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
                    let x = V::collect_widened(|lane| x.at(if BY_ROWS { lane % 2 } else { lane / 2 % 2 }));
                    partial[turn % 2] = self.load::<V>(block, 4).times_plus(x, partial[turn % 2]);
                },
            );
            partial[0].plus(partial[1]).store(Ptr(lanes.as_mut_ptr()), V::LANES);
            let [a, b, c, d, ..] = lanes;
            sums.cast().set(0, if BY_ROWS { [a + b, c + d] } else { [a + c, b + d] });
        }
    }

    #[inline(always)]
    unsafe fn rows<V: Lanes<Value = T>, const ROWS: usize>(
        self, selection: SelectionRef<'_>, selected: Range<usize>, mut sums: Ptr<T>,
    ) {
        // SAFETY: the rows and their offsets have been checked, and `sums` has room for each row's.
        unsafe {
            macro_rules! each_row {
                ($sum:expr) => {
                    for i in selected {
                        let row = selection.row(i);
                        $sum(self, self.starts.get(row)..self.ends.get(row), sums);
                        sums = sums.at(self.height);
                    }
                };
            }
            if const { ROWS == 2 && V::LANES >= 4 } {
                match (self.has_contiguous_rows, self.ragged) {
                    (true, false) => each_row!(Self::by_blocks::<V, true, false>),
                    (true, true) => each_row!(Self::by_blocks::<V, true, true>),
                    (false, false) => each_row!(Self::by_blocks::<V, false, false>),
                    (false, true) => each_row!(Self::by_blocks::<V, false, true>),
                }
            } else if self.has_contiguous_rows && self.width > 1 {
                each_row!(Self::by_rows::<V, ROWS>);
            } else {
                each_row!(Self::by_columns::<V>);
            }
        }
    }

    #[inline(always)]
    unsafe fn run<V: Lanes<Value = T>>(
        self, _: PhantomData<V>, selection: SelectionRef<'_>, selected: Range<usize>, sums: Ptr<T>,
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
                    // SAFETY: the constants are the values that the matrix has.
                    return unsafe { known.rows::<V, $side>(selection, selected, sums) };
                })+
            };
        }
        if const { V::LANES > 1 } && !self.starts.is_wide() {
            squares!(2);
            if const { !T::IS_COMPLEX } {
                squares!(3 4 5 6 7 8);
            }
        }
        // SAFETY: the rows are passed on as they came.
        unsafe { Self { fixed: false, ..self }.rows::<V, 4>(selection, selected, sums) }
    }
}

/// For a job of one column, whose vectors are contiguous and whose blocks have at most `MOST_ROWS` rows.
pub fn multiply<S: Tuned>(job: &mut UniformJob<'_, S>) -> bool {
    let ragged = job.pattern().is_ragged();
    let nanoseconds = NANOSECONDS[0] + NANOSECONDS[1] * (job.block.area() * size_of::<S::Wide>()) as f32;
    job.share_rows(nanoseconds, move |rows| compute(rows, ragged))
}

fn compute<S: Tuned<Wide = T>, T: Scalar>(mut rows: UniformRows<'_, S>, ragged: bool) {
    let ((job, range), mut buffer) =
        (rows.parts(), StackBuffer::<{ (MOST_ROWS + 2 * MOST_LANES) * size_of::<C64>() }>::new());
    let (a, BlockShape { height, width, .. }, selection) = (&job.a, job.block, job.selection());
    assert!(a.layout != Storage::Slots && job.in_column_order() && height <= MOST_ROWS);
    let own_ends = IndexPtr::new(job.selection.ends, a.columns.base);
    let loops = BlockSums::<S> {
        starts: a.row_data,
        ends: if a.layout == Storage::Starts { own_ends } else { a.row_data.at(1) },
        columns: a.columns,
        values: a.values.cast(),
        x: job.b.at(0, 0),
        height,
        width,
        fixed: false,
        has_contiguous_rows: job.block.strides().1 == 1,
        ragged,
    };
    let (sums, most, alpha, beta) = (buffer.ptr::<T>(), MOST_ROWS / height, job.alpha, job.beta);
    for part in range.clone().step_by(most).map(|first| first..range.end.min(first + most)) {
        // SAFETY: the rows have been checked, the buffer has room, and the loops write each sum before it is read.
        let sums = unsafe {
            with_lanes!(T, 32, lanes => loops.run(lanes, selection, part.clone(), sums));
            sums.slice(part.len() * height)
        };
        if selection.mask.is_empty() {
            update_column(rows.output(part), alpha, sums, beta);
            continue;
        }
        let y = job.c.at::<T>(0, 0);
        simd::vectorized(
            #[inline(always)]
            move || {
                for (row, sums) in part.map(|i| selection.row(i)).zip(sums.chunks(height)) {
                    // SAFETY: the row is one of the checked rows, which are ours to write.
                    (row * height..).zip(sums).for_each(|(i, &sum)| unsafe { update(y.at(i), alpha, sum, beta) });
                }
            },
        );
    }
}
