//! A triangle's pattern, arranged for the kernels and kept on a GPU.

use super::triangle::{Purpose, Triangle};
use crate::backend::cuda::{DeviceBuffer, Queue, WARP};
use crate::base::*;

/// The entries that a thread takes at once; `N` in the kernel.
const PER_LANE: usize = 4;

/// How many threads share a row of `len` entries, each worth so many of a lane's turns.
fn lanes_for(len: usize, weight: usize) -> usize {
    (len.max(1) * weight).div_ceil(PER_LANE).next_power_of_two().min(WARP)
}

/// The rows in order of level, which is the longest chain of rows that leads to one. A *bundle* is a warp's worth of
/// rows from one level, so no thread ever waits for its own warp.
pub struct DeviceTriangle<P> {
    words: DeviceBuffer<P>,
    pub ptr: DeviceTrianglePtr<P>,
    pub levels: usize,
}

/// The struct of this name in `kernels/triangular/triangle.cuh` explains the arrays.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DeviceTrianglePtr<P> {
    pub row_count: usize,
    pub bundle_count: usize,
    weight: usize,
    direction: isize,
    rows: Ptr<P>,
    anchors: Ptr<P>,
    starts: Ptr<P>,
    sources: Ptr<P>,
    positions: Ptr<P>,
    bundles: Ptr<P>,
    gates: Ptr<P>,
}

kernel_struct!(DeviceTrianglePtr<P> {
    row_count, bundle_count, weight, direction, rows, anchors, starts, sources, positions, bundles, gates
});

impl<P: Index> DeviceTriangle<P> {
    /// An entry stands for `area` values.
    pub(super) fn new<J: Index>(triangle: &Triangle<'_, P, J>, area: usize, queue: &Queue) -> Result<Self> {
        // A factorisation takes a row's entries one by one, and has its lanes share the row that each names.
        let weight = area.min(WARP * PER_LANE) * if triangle.purpose == Purpose::Factorise { PER_LANE } else { 1 };
        let (row_count, mut entries) = (triangle.rows(), 0);
        // Each row's level, lanes and step.
        let mut order = try_vec((0, 0, 0), row_count)?;
        for step in 0..row_count {
            let row = triangle.row(step);
            let level = triangle.sources(row).map(|source| order[source].0 + 1).max().unwrap_or(0);
            order[step] = (level, lanes_for(row.len, weight), step);
            entries += row.len;
        }
        order.sort_unstable();
        let alike = || order.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1));
        let bundles = || alike().flat_map(|rows| rows.chunks(WARP / rows[0].1));
        let rows = try_collect(order.iter().map(|&(.., step)| triangle.row(step)))?;
        let each_entry = || rows.iter().flat_map(|&row| (0..row.len).map(move |entry| (row, entry)));
        let (bundle_count, listed) = (bundles().count(), if triangle.is_transposed() { entries } else { 0 });

        let levels = order[row_count - 1].0 + 1;
        let (mut slots, mut first_slots) = (try_vec(0, row_count)?, try_vec(0, levels)?);
        for (slot, &(level, _, step)) in order.iter().enumerate().rev() {
            (slots[step], first_slots[level]) = (slot, slot);
        }
        // A row that takes several turns should begin as early as it can.
        let gate = |(level, _, step): (usize, usize, usize)| {
            let is_short = triangle.row(step).len <= PER_LANE * WARP;
            level.checked_sub(2).filter(|_| is_short).map_or(usize::MAX, |level| first_slots[level])
        };

        let mut words = Vec::new();
        words.try_reserve_exact(3 * row_count + entries + listed + 2 * bundle_count + 2)?;
        let mut append = |values: &mut dyn Iterator<Item = usize>| {
            let start = words.len();
            words.extend(values.map(P::new));
            start
        };
        let offsets = [
            append(&mut rows.iter().map(|&row| if triangle.has_diagonal(row) { row.number } else { !row.number })),
            append(&mut rows.iter().map(|&row| triangle.anchor(row, 0))),
            append(&mut running_sums(rows.iter().map(|row| row.len))),
            append(&mut each_entry().map(|(row, entry)| slots[triangle.step(triangle.column(row, entry))])),
            append(&mut each_entry().take(listed).map(|(row, entry)| triangle.position(row, entry))),
            append(&mut running_sums(bundles().map(<[_]>::len))),
            append(&mut bundles().map(|rows| gate(rows[0]))),
        ];
        let words = queue.upload(&words)?;
        let [rows, anchors, starts, sources, positions, bundles, gates] = offsets.map(|offset| words.ptr().at(offset));
        let direction = if triangle.is_transposed() { 0 } else { triangle.direction };
        let ptr = DeviceTrianglePtr {
            row_count,
            bundle_count,
            weight,
            direction,
            rows,
            anchors,
            starts,
            sources,
            positions,
            bundles,
            gates,
        };
        Ok(Self { words, ptr, levels })
    }

    pub fn serves(&self, queue: &Queue) -> bool {
        self.words.serves(queue)
    }
}

/// Zero, and then the sum up to each value.
fn running_sums(values: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    std::iter::once(0).chain(values).scan(0, |sum, value| {
        *sum += value;
        Some(*sum)
    })
}
