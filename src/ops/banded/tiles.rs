//! Systems that each have a matrix of their own. A tile is some vectors of them, solved together a few rows at a time.
//!
//! Interleaved systems are read where they are, in tiles wide enough to stream from memory. Systems that lie one after
//! another are transposed on the way.

use super::elimination::{Band, LaneRows, Window};
use super::transpose::{from_lanes, into_lanes};
use super::{MOST_ARRAYS, systems::SystemsMut};
use crate::backend::cpu::simd::lanes::{Available, Lanes, MOST_LANES};
use crate::backend::cpu::{simd, threads};
use crate::base::{Ptr, Result};
use crate::sparse::MatPtr;
use std::{array, mem::MaybeUninit, ops::Range};

/// The bytes of one row of an interleaved tile: at least a few cache lines, and more while its factor stays in cache.
/// Such tiles are up to 1.9 times as fast as single vectors.
const TILE_BYTES: Range<usize> = 512..2048;
/// Rows that are transposed at a time. A multiple of every vector's lanes.
const PANEL_ROWS: usize = MOST_LANES;
/// How many bytes ahead to prefetch each array across a tile's rows.
const AHEAD_ACROSS: usize = 2048;

/// The solver for `K` diagonals on each side of the main one.
pub struct Tiles<V, const K: usize, const PIVOT: bool>(pub Available<V>);

impl<V: Lanes, const K: usize, const PIVOT: bool> Tiles<V, K, PIVOT> {
    const SIDE: usize = Band::<K, PIVOT>::SIDE;
    const KEPT: usize = Band::<K, PIVOT>::KEPT;
    const PANEL_LEN: usize = MOST_ARRAYS * PANEL_ROWS;
    const WINDOW_LEN: usize = size_of::<Window<V>>() / size_of::<V>();

    /// The scratch of a tile, in vectors: the panel, then a window for each of its `width` vectors, and then the factor.
    #[inline(always)]
    fn room(m: usize, width: usize) -> usize {
        Self::PANEL_LEN + width * (Self::WINDOW_LEN + Band::<K, PIVOT>::factor_len(m))
    }

    pub fn solve(self, systems: SystemsMut<'_, V::Value>) -> Result {
        let (count, factor_len) = (systems.len().div_ceil(V::LANES), Band::<K, PIVOT>::factor_len(systems.rows()));
        let nanoseconds = count as f32 * factor_len as f32 * 2.0;
        let width = if systems.batch().is_interleaved() {
            let team = if threads::would_share(nanoseconds) { threads::count() } else { 1 };
            let bytes = (simd::cache_sizes().0 / 2 / factor_len).clamp(TILE_BYTES.start, TILE_BYTES.end);
            (bytes / size_of::<V>()).min(count.div_ceil(team))
        } else {
            1
        };
        // Each thread gets whole cache lines.
        let room = Self::room(systems.rows(), width).next_multiple_of(MOST_LANES);
        systems.share(width * V::LANES, room, nanoseconds, |part, room| {
            self.0.run(
                #[inline(always)]
                || {
                    if const { K == 1 && V::LANES > 1 } && !part.batch().is_interleaved() {
                        return self.solve_transposed(part, room);
                    }
                    for tile in part.groups(width * V::LANES) {
                        self.solve_in_place(tile, room);
                    }
                },
            )
        })
    }

    /// Gives the panel, the windows and the factor. Panics unless the systems have this band, and the room is enough.
    #[inline(always)]
    fn divide(
        tile: &SystemsMut<'_, V::Value>, width: usize, room: &mut [MaybeUninit<V>],
    ) -> (Ptr<V>, Ptr<Window<V>>, Ptr<V>) {
        assert!(tile.batch().names().len() == Self::SIDE + 1 && room.len() >= Self::room(tile.rows(), width));
        let panel = Ptr(room.as_mut_ptr()).cast::<V>();
        (panel, panel.at(Self::PANEL_LEN).cast(), panel.at(Self::PANEL_LEN + width * Self::WINDOW_LEN))
    }

    /// Solves systems that are interleaved, or one of any kind.
    #[inline(always)]
    fn solve_in_place(&self, tile: SystemsMut<'_, V::Value>, room: &mut [MaybeUninit<V>]) {
        assert!(tile.batch().is_interleaved() || tile.len() == 1);
        let (m, step, count) = (tile.rows(), tile.batch().sides.row_stride, tile.len());
        let width = count.div_ceil(V::LANES);
        let (_, windows, factor) = Self::divide(&tile, width, room);
        let starts: [_; MOST_ARRAYS] = array::from_fn(|array| tile.array(array, Self::SIDE).values);
        // Short turns let the processor overlap the vectors' chains. A lone vector keeps its window in registers.
        let turn = if width == 1 { m + K } else { 2 };
        let (ahead, pitch) = ((AHEAD_ACROSS / (width * size_of::<V>())).max(turn), width * Self::KEPT);
        let source = |vector: usize| LaneRows {
            starts: starts.map(|start| start.at(vector * V::LANES)),
            step,
            lanes: V::LANES.min(count - vector * V::LANES),
        };
        // SAFETY: the view gives us `m` rows of the systems, which are adjacent as asserted. `divide` has found room for
        // the windows and the factor, and each is written before it is read.
        unsafe {
            for vector in 0..width {
                windows.set(vector, Band::<K, PIVOT>::first_window(self.0));
            }
            for i in (0..m + K).step_by(turn) {
                for vector in 0..width {
                    let (source, steps) = (source(vector), i..(i + turn).min(m + K));
                    for row in i + ahead..(steps.end + ahead).min(m) {
                        let starts = &source.starts[..Self::SIDE + 1];
                        starts.iter().for_each(|start| simd::prefetch_far(start.at(row * step)));
                    }
                    let (window, factor) = (&mut *windows.at(vector).0, factor.at(vector * Self::KEPT));
                    Band::<K, PIVOT>::eliminate(self.0, window, &source, steps, m, factor, pitch);
                }
            }
            for vector in 0..width {
                (*windows.at(vector).0)[0] = [self.0.zero(); MOST_ARRAYS];
            }
            let mut end = m;
            while end > 0 {
                let i = end.saturating_sub(turn);
                for vector in 0..width {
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

    /// Solves systems that lie one after another, a vector at a time. That is 2.4 to 4 times as fast as one by one.
    #[inline(always)]
    fn solve_transposed(&self, systems: SystemsMut<'_, V::Value>, room: &mut [MaybeUninit<V>]) {
        assert!(systems.batch().sides.row_stride == 1);
        let (m, (panels, _, factor)) = (systems.rows(), Self::divide(&systems, 1, room));
        let panel = |array: usize| panels.at(array * PANEL_ROWS);
        let source = |i: usize| LaneRows {
            starts: array::from_fn(|array| panel(array).rebased(i).cast()),
            step: V::LANES,
            lanes: V::LANES,
        };
        for tile in systems.groups(V::LANES) {
            let (mut window, mut later) = (Band::<K, PIVOT>::first_window(self.0), [self.0.zero(); MOST_ARRAYS]);
            // SAFETY: the view gives us the systems, whose rows are adjacent as asserted. `divide` has found room for the
            // panel and the factor, and each is written before it is read.
            unsafe {
                for i in (0..m + K).step_by(PANEL_ROWS) {
                    for number in 0..Self::SIDE + 1 {
                        let array = MatPtr { rows: m, ..tile.array(number, Self::SIDE) };
                        for row in (i..m.min(i + PANEL_ROWS)).step_by(V::LANES) {
                            into_lanes(self.0, array, row, panel(number).at(row - i));
                        }
                    }
                    let steps = i..(m + K).min(i + PANEL_ROWS);
                    Band::<K, PIVOT>::eliminate(self.0, &mut window, &source(i), steps, m, factor, Self::KEPT);
                }
                let sides = MatPtr { rows: m, ..tile.array(Self::SIDE, Self::SIDE) };
                for i in (0..m.div_ceil(V::LANES)).rev().map(|square| square * V::LANES) {
                    Band::<K, PIVOT>::substitute(
                        &mut later,
                        &source(i),
                        i..i + V::LANES.min(m - i),
                        factor,
                        Self::KEPT,
                    );
                    from_lanes(self.0, panel(Self::SIDE), sides, i);
                }
            }
        }
    }
}
