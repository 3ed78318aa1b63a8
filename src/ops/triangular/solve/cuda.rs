//! The triangular solve on a GPU: its copy of the pattern, and the launches.

use super::schedule::try_collect;
use super::substitution::{Dense, Operands, Substitution};
use super::triangle::Triangle;
use super::witness::Samples;
use crate::backend::cuda::{DeviceBuffer, Grid, Kernel, KernelArgument, Queue};
use crate::base::*;
use crate::runtime::fault::Faults;

const FILE: &str = "triangular/substitute.cu";
const WARP: usize = 32;
/// The entries that a thread takes at once; `N` in the kernel.
const PER_LANE: usize = 4;

/// How many threads share a row of `len` entries; `lanes_for` in the kernel.
fn lanes_for(len: usize) -> usize {
    len.div_ceil(PER_LANE).next_power_of_two().min(WARP)
}

/// The rows in order of level, which is the longest chain of rows that leads to one. A *bundle* is a warp's worth of
/// rows from one level, so no thread ever waits for its own warp.
pub struct DevicePlan<P> {
    words: DeviceBuffer<P>,
    view: View<P>,
    levels: usize,
}

/// `Plan<P>` in the kernel, which explains the arrays.
#[derive(Clone, Copy)]
#[repr(C)]
struct View<P> {
    row_count: usize,
    bundle_count: usize,
    direction: isize,
    rows: Ptr<P>,
    anchors: Ptr<P>,
    starts: Ptr<P>,
    sources: Ptr<P>,
    positions: Ptr<P>,
    bundles: Ptr<P>,
    gates: Ptr<P>,
}

// SAFETY: `Plan<P>` in kernels.
unsafe impl<P> KernelArgument for View<P> {}
// SAFETY: `Samples` in kernels.
unsafe impl KernelArgument for Samples {}

impl<P: Index> DevicePlan<P> {
    pub fn new<J: Index>(triangle: &Triangle<P, J>, queue: &Queue) -> Result<Self> {
        let (row_count, mut entries) = (triangle.rows(), 0);
        // Each row's level, lanes and step.
        let mut order = try_vec((0, 0, 0), row_count)?;
        for step in 0..row_count {
            let row = triangle.row(step);
            let level = triangle.sources(row).map(|source| order[source].0 + 1).max().unwrap_or(0);
            order[step] = (level, lanes_for(row.len), step);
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
        Ok(Self {
            words,
            view: View {
                row_count,
                bundle_count,
                direction,
                rows,
                anchors,
                starts,
                sources,
                positions,
                bundles,
                gates,
            },
            levels,
        })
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

pub unsafe fn substitute<T: Scalar, P: Index>(solve: &Substitution<T, P>, queue: &Queue) -> Result {
    let triangle = &solve.analysis.triangle;
    let plan = triangle.plan_on(queue);
    let DevicePlan { view: plan, levels, .. } =
        plan.ok_or_else(|| error!(InvalidPointer, "the analysis is on another GPU, or from before a reset"))?;
    let pivot = solve.analysis.pivots.move_to(queue)?;
    if queue.is_capturing()? {
        queue.give_to_graph(solve.analysis.clone())?;
    }
    let (structural, [row_data, indices]) = (triangle.structural_pivot(solve.diag_type), solve.stored.arrays);
    let faults = Faults::new(queue, c"the matrix's pattern has changed since it was analysed for the solve: word")?;
    let Operands { alpha, x, conjugate_x, y, columns } = solve.operands;
    let [conjugate, conjugate_x, divides] =
        [solve.conjugate, conjugate_x, solve.diag_type == DiagType::NonUnit].map(usize::from);

    let column_bytes = plan.row_count * size_of::<T>();
    let tickets = solve.buffer.at(solve.buffer.addr().wrapping_neg() % 8).cast::<u64>();
    // The columns are taken in panels: of as many as the caller's buffer holds, unless scratch can be had for more.
    let held = columns.min(size_of::<C64>() / size_of::<T>());
    let wanted = if held < columns { columns.min(queue.scratch_budget()? / column_bytes) } else { held };
    let own = if wanted > held { queue.optional_scratch::<u64>((wanted * column_bytes).div_ceil(8))? } else { None };
    let panel = if own.is_some() { wanted } else { held };
    let words = (panel * column_bytes).div_ceil(8);
    let boxes = own.as_ref().map_or(tickets.at(1), |own| own.ptr());
    (0..columns).step_by(panel).try_for_each(|first| {
        let [x, y] = [x, y].map(|it| Dense { values: it.values.at(first * it.column_stride), ..it });
        let (columns, samples) = (panel.min(columns - first), &triangle.witness.samples);
        // Enough warps to read a row's pattern while the levels before it are solved. More would only spin.
        let tasks = plan.bundle_count * columns;
        let warps = tasks.min((40 * tasks / levels).clamp(128, 8192));
        // SAFETY: the caller's promise; the arguments are in the kernels' order.
        unsafe {
            queue.launch(
                Kernel::new(FILE, "prepare", []),
                Grid::covering(words.div_ceil(4)),
                [&words, &tickets, &boxes, &pivot, &structural, &row_data, &indices, samples, &faults],
            )?;
            queue.launch(
                Kernel::new(FILE, "substitute", [T::CUDA, P::CUDA]),
                Grid::covering(warps * WARP),
                [
                    plan,
                    &solve.values,
                    &conjugate,
                    &divides,
                    &alpha,
                    &x,
                    &conjugate_x,
                    &y,
                    &columns,
                    &tickets,
                    &boxes,
                    &pivot,
                ],
            )
        }
    })
}
