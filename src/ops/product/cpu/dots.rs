//! The inner loops of SpMV: rows of a CSR matrix times a vector. They are bound by the number of instructions, so
//! nothing is decided inside them that can be decided outside.

use crate::backend::cpu::lanes::{Lanes, MOST_LANES};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::product::plan::{Run, SHORTEST_RUN, Slot, TILE_WORK, Tile};
use crate::ops::product::{Indices, operands::Sparse, split::ROW_COST};
use std::{marker::PhantomData, ops::Range};

/// The most rows in a tile.
pub const MOST_ROWS: usize = TILE_WORK.div_ceil(ROW_COST);
/// How many entries ahead a matrix is fetched from main memory.
const AHEAD: usize = 1024;
/// Zero in any type.
const ZEROS: [f64; 2] = [0.0; 2];

/// A matrix's entries, and the vector that their columns address.
#[derive(Clone, Copy)]
pub struct Dots<T, J> {
    values: Ptr<T>,
    columns: Ptr<J>,
    /// Placed so that stored indices address it.
    vector: Ptr<T>,
    /// Whether the matrix comes from main memory.
    far: bool,
}

impl<T: Scalar, J: Index> Dots<T, J> {
    pub fn new(a: &Sparse, vector: Ptr<T>) -> Self {
        let far = a.nnz * (size_of::<T>() + size_of::<J>()) > simd::cache_sizes().1 / 2;
        Self { values: a.values.cast(), columns: a.columns.start.cast(), vector: vector.rebased(a.columns.base), far }
    }

    /// Writes the sums of the `count` rows that `offsets` starts with.
    ///
    /// # Safety
    /// All arrays are in host memory.
    #[inline(never)]
    pub unsafe fn of_rows(self, offsets: Indices, count: usize, sums: Ptr<T>) {
        // SAFETY: the caller's promise.
        unsafe {
            // The first copy knows the width of its offsets. The second also serves the rare matrices of two widths.
            match (self.far, offsets.width == size_of::<J>()) {
                (false, true) => with_lanes!(Avx2<T>, lanes => {
                    self.rows::<_, false>(lanes, Indices { width: size_of::<J>(), ..offsets }, count, sums)
                }),
                _ => with_lanes!(Avx2<T>, lanes => self.rows::<_, true>(lanes, offsets, count, sums)),
            }
        }
    }

    /// Writes the sums of a tile's rows.
    ///
    /// # Safety
    /// All arrays are in host memory, and the tile is one of this matrix.
    #[inline(never)]
    pub unsafe fn of_tile(self, tile: &Tile<'_>, sums: Ptr<T>) {
        let local = Self { values: self.values.at(tile.start), columns: self.columns.at(tile.start), ..self };
        // SAFETY: the caller's promise.
        unsafe {
            // No vector has more lanes than a run has rows.
            if const { 64 / size_of::<T>() <= SHORTEST_RUN } {
                with_lanes!(Avx512<T>, lanes => local.runs(lanes, tile.runs, sums));
            } else {
                with_lanes!(Avx2<T>, lanes => local.runs(lanes, tile.runs, sums));
            }
            if self.far {
                with_lanes!(Avx2<T>, lanes => local.groups::<_, true>(lanes, tile, sums));
            } else {
                with_lanes!(Avx2<T>, lanes => local.groups::<_, false>(lanes, tile, sums));
            }
        }
    }

    /// Adds `weight` times the entries at `positions` to the vector.
    ///
    /// # Safety
    /// All arrays are in host memory.
    #[inline(always)]
    pub unsafe fn scatter(&self, positions: Range<usize>, weight: T) {
        if self.far {
            self.fetch_ahead::<true>(positions.start);
        }
        for position in positions {
            // SAFETY: the caller's promise.
            unsafe {
                let sum = self.vector.at(self.columns.get(position).get());
                sum.set(0, self.values.get(position).times_plus(weight, sum.get(0)));
            }
        }
    }

    #[inline(always)]
    fn fetch_ahead<const FAR: bool>(&self, position: usize) {
        if FAR {
            simd::prefetch(self.values.at(position + AHEAD));
            simd::prefetch(self.columns.at(position + AHEAD));
        }
    }

    /// The elements of the vector for `lanes` entries from `at`, and zeros after them. `lanes` is a constant.
    #[inline(always)]
    unsafe fn gather<V: Lanes<Value = T>>(&self, at: usize, lanes: usize) -> V {
        let columns = self.columns.at(at);
        // SAFETY: the caller's promise.
        unsafe {
            V::collect(
                #[inline(always)]
                |lane| {
                    if lane >= lanes {
                        Ptr::new(&ZEROS)
                    } else if const { size_of::<J>() == 4 && cfg!(target_endian = "little") } && lane | 1 < lanes {
                        // Loads are the limit, and one serves two indices.
                        let pair = columns.at(lane & !1).0.cast::<u64>().read_unaligned();
                        self.vector.at((pair >> (lane % 2 * 32)) as u32 as usize)
                    } else {
                        self.vector.at(columns.get(lane).get())
                    }
                },
            )
        }
    }

    /// The `len` entries from `start`, times their elements of the vector.
    #[inline(always)]
    unsafe fn dot<V: Lanes<Value = T>, const FAR: bool>(&self, start: usize, len: usize) -> T {
        let end = start + len;
        // SAFETY: the caller's promise.
        unsafe {
            macro_rules! add {
                ($sum:expr, $at:expr, $lanes:expr) => {
                    V::load(self.values.at($at), $lanes).times_plus(self.gather($at, $lanes), $sum)
                };
            }
            self.fetch_ahead::<FAR>(start);
            if len == 1 {
                return self.values.get(start).times(self.vector.get(self.columns.get(start).get()));
            }
            let (mut at, mut sum) = (start, V::splat(T::ZERO));
            if len >= 2 * V::LANES {
                let mut other = sum;
                while at + 2 * V::LANES <= end {
                    self.fetch_ahead::<FAR>(at + 2 * V::LANES);
                    (sum, other) = (add!(sum, at, V::LANES), add!(other, at + V::LANES, V::LANES));
                    at += 2 * V::LANES;
                }
                sum = sum.plus(other);
            }
            if len & V::LANES != 0 {
                sum = add!(sum, at, V::LANES);
            }
            macro_rules! rests {
                ($($rest:literal)+) => {
                    match len % V::LANES {
                        $($rest if const { $rest < V::LANES } => add!(sum, end - $rest, $rest),)+
                        _ => sum,
                    }
                };
            }
            rests!(1 2 3 4 5 6 7).sum()
        }
    }

    /// `dot` for a row of unknown length that fills no vector, where the choice of a mask would cost more than it saves.
    #[inline(always)]
    unsafe fn short_dot<V: Lanes, const FAR: bool>(&self, start: usize, len: usize) -> T {
        self.fetch_ahead::<FAR>(start);
        let mut sum = T::ZERO;
        for i in 0..V::LANES.max(4) - 1 {
            if i == len {
                break;
            }
            // SAFETY: the caller's promise.
            sum = unsafe {
                self.values.get(start + i).times_plus(self.vector.get(self.columns.get(start + i).get()), sum)
            };
        }
        sum
    }

    #[inline(always)]
    unsafe fn rows<V: Lanes<Value = T>, const FAR: bool>(
        self, _: PhantomData<V>, offsets: Indices, count: usize, sums: Ptr<T>,
    ) {
        // Stored offsets then serve as they are.
        let stored =
            Self { values: self.values.rebased(offsets.base), columns: self.columns.rebased(offsets.base), ..self };
        let offsets = Indices { base: 0, ..offsets };
        // SAFETY: the caller's promise.
        unsafe {
            let mut start = offsets.get(0);
            for row in 0..count {
                let end = offsets.get(row + 1);
                let len = end - start;
                let is_short = len < V::LANES.max(4);
                sums.set(
                    row,
                    if is_short { stored.short_dot::<V, FAR>(start, len) } else { stored.dot::<V, FAR>(start, len) },
                );
                start = end;
            }
        }
    }

    #[inline(always)]
    unsafe fn group<V: Lanes<Value = T>, const FAR: bool>(
        &self, slots: Ptr<Slot>, count: usize, len: usize, sums: Ptr<T>,
    ) {
        // Each slot is read a row early, which takes it off the chain of dependent loads.
        // SAFETY: the caller's promise; a group is not empty, and the plan's slots end with a spare.
        unsafe {
            let mut slot = slots.get(0);
            for i in 1..count + 1 {
                let next = slots.at(i).0.read_volatile();
                sums.set(slot.row(), self.dot::<V, FAR>(slot.start(), len));
                slot = next;
            }
        }
    }

    #[inline(always)]
    unsafe fn groups<V: Lanes<Value = T>, const FAR: bool>(self, _: PhantomData<V>, tile: &Tile<'_>, sums: Ptr<T>) {
        let mut slots = Ptr::new(tile.slots.as_ptr());
        // SAFETY: the caller's promise.
        unsafe {
            for group in tile.groups {
                let (count, len) = (usize::from(group.count), usize::from(group.len));
                macro_rules! unrolled {
                    ($($len:literal)+) => {
                        match len {
                            $($len if const { !FAR && V::LANES > 1 } => self.group::<V, FAR>(slots, count, $len, sums),)+
                            _ => self.group::<V, FAR>(slots, count, len, sums),
                        }
                    };
                }
                unrolled!(1 2 3 4 5 6 7 8);
                slots = slots.at(count);
            }
            for long in tile.long_rows {
                sums.set(long.first.row(), self.dot::<V, FAR>(long.first.start(), long.len));
            }
        }
    }

    /// Each lane takes a row, so that every diagonal of a run reads adjacent elements of the vector.
    #[inline(always)]
    unsafe fn runs<V: Lanes<Value = T>>(self, _: PhantomData<V>, runs: &[Run], sums: Ptr<T>) {
        let ahead = if self.far { AHEAD } else { AHEAD / 8 };
        for &Run { first, count, len } in runs {
            let (last, columns) = (count as usize - V::LANES, self.columns.at(first.start()));
            let (mut row, sums) = (0, sums.at(first.row()));
            // SAFETY: the caller's promise.
            unsafe {
                loop {
                    let (values, vector) = (self.values.at(first.start() + row * len), self.vector.at(row));
                    let (mut sum, mut at) = (V::splat(T::ZERO), 0);
                    macro_rules! add_diagonals {
                        ($count:expr) => {
                            let mut square = [sum; MOST_LANES];
                            for (lane, row) in square[..V::LANES].iter_mut().enumerate() {
                                *row = V::load(values.at(lane * len + at), $count);
                            }
                            V::transpose(&mut square);
                            for (i, diagonal) in square[..V::LANES].iter().enumerate() {
                                if i == $count {
                                    break;
                                }
                                if const { V::LANES > 1 } {
                                    simd::prefetch(values.at((at + i) * V::LANES + ahead));
                                }
                                sum = diagonal.times_plus(V::load(vector.at(columns.get(at + i).get()), V::LANES), sum);
                            }
                        };
                    }
                    while at + V::LANES <= len {
                        add_diagonals!(V::LANES);
                        at += V::LANES;
                    }
                    if !len.is_multiple_of(V::LANES) {
                        add_diagonals!(len % V::LANES);
                    }
                    sum.store(sums.at(row), V::LANES);
                    if row == last {
                        break;
                    }
                    // The last rows overlap those before.
                    row = last.min(row + V::LANES);
                }
            }
        }
    }
}
