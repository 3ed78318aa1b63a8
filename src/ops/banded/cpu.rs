//! Dividing a batch among vectors and threads. Elimination is a chain of divisions, so speed comes from running many
//! systems at once.
//!
//! A tile is some vectors of systems, solved together a few rows at a time. Interleaved systems are read where they
//! are, in tiles wide enough to stream from memory. Systems that lie one after another are transposed on the way.

use super::elimination::{Band, Source, Window};
use super::lanes::{Pivots, gather, scatter};
use super::{Batch, MOST_ARRAYS, Steps, Systems, sides};
use crate::backend::cpu::simd::lanes::{MOST_LANES, Single};
use crate::backend::cpu::{simd, threads};
use crate::base::{Ptr, Result, Scalar, Scratch};
use std::ops::Range;

/// The bytes of one row of an interleaved tile: at least a few cache lines, and more while its factor stays in cache.
const TILE_BYTES: Range<usize> = 512..2048;
/// Rows that are transposed at a time. A multiple of every vector's lanes.
const PANEL_ROWS: usize = MOST_LANES;
/// How far ahead to prefetch each array across a tile's rows.
const AHEAD_ACROSS: usize = 2048;
/// In bytes.
const WIDEST_VECTOR: usize = 64;
/// So few systems are solved one by one.
const TOO_FEW: usize = 2;

fn shares_factors(batch: &Batch) -> bool {
    batch.diagonals.system == 0 && batch.systems > TOO_FEW
}

/// # Safety
/// The arrays are in host memory.
pub unsafe fn solve<T: Scalar, const K: usize, const PIVOT: bool>(systems: &Systems<T>) -> Result {
    macro_rules! run {
        ($vector:ty, $with:path) => {
            // SAFETY: the caller's promise, and the CPU has the vector's instructions.
            unsafe {
                if const { K == 1 } && shares_factors(&systems.batch) {
                    return sides::solve::<$vector>(systems, &|work| {
                        $with(
                            #[inline(always)]
                            || work.run(),
                        )
                    });
                }
                share::<$vector, K, PIVOT>(systems, &|work| {
                    $with(
                        #[inline(always)]
                        || work.run(),
                    )
                })
            }
        };
    }
    #[cfg(target_arch = "x86_64")]
    if systems.batch.systems > TOO_FEW {
        // Empty lanes take room in the factor, so a few systems get the narrower vector.
        if simd::level() == simd::SimdLevel::Avx512 && systems.batch.systems * size_of::<T>() > WIDEST_VECTOR / 2 {
            return run!(crate::backend::cpu::simd::lanes::Avx512<T>, simd::with_avx512);
        } else if simd::level() >= simd::SimdLevel::Avx2 {
            return run!(crate::backend::cpu::simd::lanes::Avx2<T>, simd::with_avx2);
        }
    }
    run!(Single<T>, simd::vectorized)
}

/// One thread's run of tiles, and its memory.
struct Work<'a, V: Pivots, const K: usize, const PIVOT: bool> {
    systems: &'a Systems<V::Value>,
    tiles: Range<usize>,
    /// Vectors in a tile.
    width: usize,
    windows: Ptr<Window<V>>,
    panel: Ptr<V>,
    factor: Ptr<V>,
}

unsafe fn share<V: Pivots, const K: usize, const PIVOT: bool>(
    systems: &Systems<V::Value>, run: &(dyn Fn(Work<'_, V, K, PIVOT>) + Sync),
) -> Result {
    let batch = &systems.batch;
    let (vectors, factor_len) = (batch.systems.div_ceil(V::LANES), Band::<K, PIVOT>::factor_len(batch.rows));
    let nanoseconds = vectors as f32 * factor_len as f32 * 2.0;
    let team = if threads::would_share(nanoseconds) { threads::count() } else { 1 };
    let width = if batch.sides.system == 1 {
        let bytes = (simd::cache_sizes().0 / 2 / factor_len).clamp(TILE_BYTES.start, TILE_BYTES.end);
        (bytes / size_of::<V>()).min(vectors.div_ceil(team))
    } else {
        1
    };
    let (tiles, window_len) = (vectors.div_ceil(width), size_of::<Window<V>>() / size_of::<V>());
    let panel_len = MOST_ARRAYS * PANEL_ROWS;
    // Whole cache lines for each thread, all allocated before anything is written.
    let len = (panel_len + width * (window_len + factor_len)).next_multiple_of(MOST_LANES);
    let memory = Scratch::<V>::new(len * team.min(tiles))?;
    let start = memory.ptr();
    threads::for_ranges(tiles, 1, nanoseconds, |part, thread| {
        let place = if tiles <= team { part.start } else { thread };
        let panel = start.at(place * len);
        let windows = panel.at(panel_len);
        let factor = windows.at(width * window_len);
        run(Work { systems, tiles: part, width, panel, windows: windows.cast(), factor });
    });
    Ok(())
}

/// The methods need the arrays in host memory, and to be inlined into code that has `V`'s instructions.
impl<V: Pivots, const K: usize, const PIVOT: bool> Work<'_, V, K, PIVOT> {
    const SIDE: usize = Band::<K, PIVOT>::SIDE;
    const KEPT: usize = Band::<K, PIVOT>::KEPT;

    #[inline(always)]
    unsafe fn run(self) {
        let batch = self.systems.batch;
        for tile in self.tiles.clone() {
            let first = tile * self.width * V::LANES;
            let count = (self.width * V::LANES).min(batch.systems - first);
            let mut starts = self.systems.arrays;
            for (a, start) in starts.iter_mut().enumerate().take(Self::SIDE + 1) {
                *start = start.at(first * self.steps(a).system);
            }
            // SAFETY: the caller's promise. No other thread has these systems.
            unsafe {
                if const { K == 1 && V::LANES > 1 } && batch.sides.system != 1 {
                    self.solve_transposed(starts, count);
                } else {
                    self.solve_in_place(starts, count);
                }
            }
        }
    }

    #[inline(always)]
    fn steps(&self, array: usize) -> Steps {
        if array == Self::SIDE { self.systems.batch.sides } else { self.systems.batch.diagonals }
    }

    /// Solves `count` systems that are interleaved, or one of any kind.
    #[inline(always)]
    unsafe fn solve_in_place(&self, starts: [Ptr<V::Value>; MOST_ARRAYS], count: usize) {
        let (m, step, vectors) = (self.systems.batch.rows, self.systems.batch.sides.row, count.div_ceil(V::LANES));
        let (windows, factor, pitch) = (self.windows, self.factor, vectors * Self::KEPT);
        // Short turns let the processor overlap the vectors' chains. A lone vector keeps its window in registers.
        let turn = if vectors == 1 { m + K } else { 2 };
        let ahead = (AHEAD_ACROSS / (vectors * size_of::<V>())).max(turn);
        let source = |vector: usize| Source {
            starts: starts.map(|start| start.at(vector * V::LANES)),
            step,
            lanes: V::LANES.min(count - vector * V::LANES),
        };
        // SAFETY: the caller's promise, and `share` made room for the windows and the factor.
        unsafe {
            for vector in 0..vectors {
                windows.set(vector, Band::<K, PIVOT>::first_window());
            }
            for i in (0..m + K).step_by(turn) {
                for vector in 0..vectors {
                    let (source, steps) = (source(vector), i..(i + turn).min(m + K));
                    for row in i + ahead..(steps.end + ahead).min(m) {
                        source.starts[..Self::SIDE + 1]
                            .iter()
                            .for_each(|start| simd::prefetch_far(start.at(row * step)));
                    }
                    let (window, factor) = (&mut *windows.at(vector).0, factor.at(vector * Self::KEPT));
                    Band::<K, PIVOT>::eliminate(window, &source, steps, m, factor, pitch);
                }
            }
            for vector in 0..vectors {
                (*windows.at(vector).0)[0] = [V::splat(Scalar::ZERO); MOST_ARRAYS];
            }
            let mut end = m;
            while end > 0 {
                let i = end.saturating_sub(turn);
                for vector in 0..vectors {
                    let target = source(vector);
                    for row in i.saturating_sub(ahead)..end.saturating_sub(ahead) {
                        simd::prefetch_far(target.starts[Self::SIDE].at(row * step));
                    }
                    let (later, factor) = (&mut (*windows.at(vector).0)[0], factor.at(vector * Self::KEPT));
                    Band::<K, PIVOT>::substitute(later, &target, i..end, factor, pitch);
                }
                end = i;
            }
        }
    }

    /// Solves one vector of `count` systems that lie one after another.
    #[inline(always)]
    unsafe fn solve_transposed(&self, starts: [Ptr<V::Value>; MOST_ARRAYS], count: usize) {
        let m = self.systems.batch.rows;
        let panel = |array: usize| self.panel.at(array * PANEL_ROWS);
        let source = |i: usize| Source {
            starts: std::array::from_fn(|array| panel(array).rebased(i).cast()),
            step: V::LANES,
            lanes: V::LANES,
        };
        // SAFETY: the caller's promise, and `share` made room for the panel and the factor.
        unsafe {
            let mut window = Band::<K, PIVOT>::first_window();
            for i in (0..m + K).step_by(PANEL_ROWS) {
                for (array, start) in starts.iter().enumerate().take(Self::SIDE + 1) {
                    let stride = self.steps(array).system;
                    for row in (i..m.min(i + PANEL_ROWS)).step_by(V::LANES) {
                        gather(*start, row, m, stride, count, panel(array).at(row - i));
                    }
                }
                let steps = i..(m + K).min(i + PANEL_ROWS);
                Band::<K, PIVOT>::eliminate(&mut window, &source(i), steps, m, self.factor, Self::KEPT);
            }
            let mut later = [V::splat(Scalar::ZERO); MOST_ARRAYS];
            for i in (0..m.div_ceil(V::LANES)).rev().map(|square| square * V::LANES) {
                let rows = V::LANES.min(m - i);
                Band::<K, PIVOT>::substitute(&mut later, &source(i), i..i + rows, self.factor, Self::KEPT);
                scatter(panel(Self::SIDE), starts[Self::SIDE].at(i), self.steps(Self::SIDE).system, count, rows);
            }
        }
    }
}
