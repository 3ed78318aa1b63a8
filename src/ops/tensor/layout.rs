//! Where the elements of tensors are, in the form that loops and kernels take. All strides are in bytes.

use super::view::Tensor;
use crate::backend::cpu::simd;
use crate::backend::cuda::{Grid, KernelArgument};
use crate::base::{CACHE_LINE, Ptr, Result};
use crate::runtime::Arrays;

/// `Rows` in `kernels/tensor/layout.cuh`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Rows {
    /// The tensor lies in `span` bytes from here. The runtime may redirect it.
    pub lowest: Ptr<u8>,
    pub span: usize,
    /// How far above `lowest` the first element is.
    pub first: usize,
    pub stride: isize,
}

// SAFETY: `Rows` in kernels.
unsafe impl KernelArgument for Rows {}

impl Rows {
    pub const NONE: Self = Self { lowest: Ptr::NULL, span: 0, first: 0, stride: 0 };

    pub fn packed<T>(start: Ptr<T>, rows: usize, width: usize) -> Self {
        let stride = width * size_of::<T>();
        Self { lowest: start.cast(), span: rows * stride, first: 0, stride: stride as isize }
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> Ptr<u8> {
        step(self.lowest.at(self.first), row, self.stride)
    }

    /// The same rows, from `offset` bytes into each.
    #[inline(always)]
    pub fn shifted(self, offset: isize) -> Self {
        Self { first: self.first.wrapping_add_signed(offset), ..self }
    }

    /// Whether the table is small enough to be found in the cache, which makes prefetching a waste.
    pub fn is_cached(&self) -> bool {
        self.span <= simd::cache_sizes().1 / 4
    }

    pub fn list_input(&mut self, name: &'static str, list: &mut Arrays<'_>) {
        list.reads(name, &mut self.lowest, self.span);
    }

    pub fn list_output(&mut self, list: &mut Arrays<'_>) {
        list.writes("out", &mut self.lowest, self.span);
    }
}

#[inline(always)]
pub fn step(address: Ptr<u8>, count: usize, stride: isize) -> Ptr<u8> {
    address.at(count.wrapping_mul(stride as usize))
}

/// How many rows ahead to prefetch, when `bytes` of each are read in no order.
#[inline]
pub fn lookahead(bytes: usize) -> usize {
    const LINES_IN_FLIGHT: usize = 128;
    LINES_IN_FLIGHT.div_ceil(bytes.div_ceil(CACHE_LINE).max(1))
}

/// Calls `work` on each of `0..count`, and `fetch` on each `ahead` turns earlier, or never if that is 0.
#[inline(always)]
pub fn pipelined(count: usize, ahead: usize, fetch: impl Fn(usize), work: impl Fn(usize)) {
    let fetched = if ahead > 0 { count.saturating_sub(ahead) } else { 0 };
    for i in 0..ahead.min(count) {
        fetch(i);
    }
    for i in 0..fetched {
        fetch(i + ahead);
        work(i);
    }
    for i in fetched..count {
        work(i);
    }
}

/// Asks for the start of a run of `bytes`, which is not empty. The hardware follows a long one by itself.
#[inline(always)]
pub fn prefetch_run(start: Ptr<u8>, bytes: usize) {
    const MOST: usize = 8 * CACHE_LINE;
    let bytes = bytes.min(MOST);
    for line in 0..bytes.div_ceil(CACHE_LINE) {
        simd::prefetch(start.at(line * CACHE_LINE));
    }
    simd::prefetch(start.at(bytes - 1));
}

/// How many bytes are worth prefetching for `len` elements of `size` bytes, `stride` apart. Only those that follow
/// closely make a run.
#[inline(always)]
pub fn reach(len: usize, size: usize, stride: isize) -> usize {
    if (1..CACHE_LINE as isize).contains(&stride) { len * stride as usize } else { size }
}

/// The places of a call's tensors in `Axis::strides`.
pub const OUT: usize = 0;
pub const INPUT: usize = 1;
pub const EDGE: usize = 2;
pub type Strides = [isize; 3];

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Axis {
    pub len: usize,
    pub strides: Strides,
}

const MOST_AXES: usize = 16;

/// The axes of a row, with those that continue one another in every tensor merged. A row is `runs` runs along `inner`.
/// `Features` in `kernels/tensor/layout.cuh`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Features {
    pub inner: Axis,
    pub runs: usize,
    depth: usize,
    outer: [Axis; MOST_AXES],
}

// SAFETY: `Features` in kernels.
unsafe impl KernelArgument for Features {}

impl Features {
    /// The inner axis counts elements. The tensors are in the order of `OUT`, `INPUT` and `EDGE`.
    pub fn of_elements(tensors: &[&Tensor<'_>]) -> Result<Self> {
        let mut features = Self::new(Axis { len: 1, strides: [tensors[OUT].size as isize; 3] }, tensors)?;
        if features.inner.len == 1 && features.depth > 0 {
            features.inner = features.take_finest();
        }
        Ok(features)
    }

    /// The finest of the outer axes.
    pub fn finest(&self) -> Option<Axis> {
        self.outer[..self.depth].first().copied()
    }

    /// Takes that axis, which there is, out of the runs.
    pub fn take_finest(&mut self) -> Axis {
        let finest = self.outer[0];
        self.runs /= finest.len;
        self.outer.rotate_left(1);
        self.depth -= 1;
        finest
    }

    /// The inner axis counts bytes, which are adjacent in both tensors.
    pub fn of_bytes(out: &Tensor<'_>, input: &Tensor<'_>) -> Result<Self> {
        Self::new(Axis { len: out.size, strides: [1, 1, 0] }, &[out, input])
    }

    /// With an empty output there are no runs.
    fn new(inner: Axis, tensors: &[&Tensor<'_>]) -> Result<Self> {
        let out = tensors[OUT];
        let mut features = Self { inner, runs: 0, depth: 0, outer: [Axis { len: 0, strides: [0; 3] }; MOST_AXES] };
        if out.is_empty() {
            return Ok(features);
        }
        // The output overlaps itself nowhere, so its strides differ, and give the order from fine to coarse.
        let fineness = |&axis: &usize| out.stride(axis).unsigned_abs();
        let mut passed = 0;
        while let Some(next) = (1..out.shape.len()).filter(|axis| fineness(axis) > passed).min_by_key(fineness) {
            passed = fineness(&next);
            let strides = [OUT, INPUT, EDGE].map(|t| tensors.get(t).map_or(0, |tensor| tensor.stride(next)));
            let axis = Axis { len: out.shape[next] as usize, strides };
            let last = features.outer[..features.depth].last_mut().unwrap_or(&mut features.inner);
            if (0..tensors.len()).all(|t| last.strides[t].checked_mul(last.len as isize) == Some(strides[t])) {
                last.len *= axis.len;
            } else {
                ensure!(features.depth < MOST_AXES, InvalidSize, "the rows have over {MOST_AXES} separate axes");
                features.outer[features.depth] = axis;
                features.depth += 1;
            }
        }
        features.runs = features.outer[..features.depth].iter().map(|axis| axis.len).product();
        Ok(features)
    }

    /// Where each run starts in a row of each tensor.
    #[inline]
    pub fn run_offsets(&self) -> impl Iterator<Item = Strides> {
        (0..self.runs).map(|mut run| {
            let mut offsets = [0; 3];
            for axis in &self.outer[..self.depth] {
                let steps = (run % axis.len) as isize;
                offsets = [OUT, INPUT, EDGE].map(|t| offsets[t] + steps * axis.strides[t]);
                run /= axis.len;
            }
            offsets
        })
    }

    /// The length of a row, in the inner axis's unit.
    pub fn len(&self) -> usize {
        self.inner.len * self.runs
    }

    /// The largest power of two, up to 16, that divides the address of every run of tensor `t`.
    pub fn alignment(&self, t: usize, rows: &Rows) -> usize {
        let strides = self.outer[..self.depth].iter().fold(rows.stride, |bits, axis| bits | axis.strides[t]);
        1 << (strides as usize | rows.row(0).addr() | 16).trailing_zeros()
    }
}

/// How a kernel's threads divide rows; `Team` in `kernels/tensor/layout.cuh`. Narrow rows share a block.
pub struct Teams {
    /// A team of 2 to this power of threads works on one row.
    pub lane_bits: usize,
    /// How many blocks along y a very wide row is worth.
    slices: usize,
}

impl Teams {
    const BLOCK: usize = 256;

    pub fn new(items_per_row: usize) -> Self {
        let lanes = items_per_row.min(Self::BLOCK).next_power_of_two();
        Self { lane_bits: lanes.trailing_zeros() as usize, slices: items_per_row.div_ceil(4 * Self::BLOCK) }
    }

    pub fn grid(&self, teams: usize) -> Grid {
        Grid::blocks(teams.div_ceil(Self::BLOCK >> self.lane_bits), Self::BLOCK as u32).rows(self.slices)
    }
}
