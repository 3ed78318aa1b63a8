//! Where the elements of tensors are, in the form that loops and kernels take. All strides are in bytes.

use super::view::Tensor;
use crate::backend::cpu::simd;
use crate::backend::cuda::Grid;
use crate::base::{Ptr, Result};
use crate::runtime::Arrays;

/// Where the rows of a tensor are, on any device.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct TensorPtr {
    /// The tensor lies in `span` bytes from here. The runtime may redirect it.
    pub lowest: Ptr<u8>,
    pub span: usize,
    /// How far above `lowest` the first element is.
    pub first: usize,
    pub stride: isize,
}

kernel_struct!(TensorPtr { lowest, span, first, stride });

impl TensorPtr {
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

/// A distance in each of a call's tensors. A tensor that the call lacks has 0.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct PerTensor {
    pub out: isize,
    pub input: isize,
    pub edge: isize,
}

kernel_struct!(PerTensor { out, input, edge });

impl PerTensor {
    #[inline(always)]
    fn new([out, input, edge]: [isize; 3]) -> Self {
        Self { out, input, edge }
    }

    #[inline(always)]
    fn all(self) -> [isize; 3] {
        [self.out, self.input, self.edge]
    }
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Axis {
    pub len: usize,
    pub strides: PerTensor,
}

const MOST_AXES: usize = 16;

/// The axes of a row, with those that continue one another in every tensor merged. A row is `runs` runs along `inner`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Features {
    pub inner: Axis,
    pub runs: usize,
    depth: usize,
    outer: [Axis; MOST_AXES],
}

kernel_struct!(Features { inner, runs, depth, outer });
kernel_struct!(Axis { len, strides });

impl Features {
    /// The inner axis counts elements. The tensors are in the order of `PerTensor`'s fields.
    pub fn of_elements(tensors: &[&Tensor<'_>]) -> Result<Self> {
        let mut features = Self::new(Axis { len: 1, strides: PerTensor::new([tensors[0].size as isize; 3]) }, tensors)?;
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
        Self::new(Axis { len: out.size, strides: PerTensor::new([1, 1, 0]) }, &[out, input])
    }

    /// With an empty output there are no runs.
    fn new(inner: Axis, tensors: &[&Tensor<'_>]) -> Result<Self> {
        let out = tensors[0];
        let mut features = Self { inner, runs: 0, depth: 0, outer: [Axis::default(); MOST_AXES] };
        if out.is_empty() {
            return Ok(features);
        }
        // The output overlaps itself nowhere, so its strides differ, and give the order from fine to coarse.
        let fineness = |&axis: &usize| out.stride(axis).unsigned_abs();
        let mut passed = 0;
        while let Some(next) = (1..out.shape.len()).filter(|axis| fineness(axis) > passed).min_by_key(fineness) {
            passed = fineness(&next);
            let strides = [0, 1, 2].map(|t| tensors.get(t).map_or(0, |tensor| tensor.stride(next)));
            let axis = Axis { len: out.shape[next] as usize, strides: PerTensor::new(strides) };
            let last = features.outer[..features.depth].last_mut().unwrap_or(&mut features.inner);
            if (0..tensors.len()).all(|t| last.strides.all()[t].checked_mul(last.len as isize) == Some(strides[t])) {
                last.len *= axis.len;
            } else {
                ensure!(features.depth < MOST_AXES, InvalidSize, "a row has over {MOST_AXES} non-contiguous axes");
                features.outer[features.depth] = axis;
                features.depth += 1;
            }
        }
        features.runs = features.outer[..features.depth].iter().map(|axis| axis.len).product();
        Ok(features)
    }

    /// Where each run starts in a row of each tensor.
    #[inline]
    pub fn run_offsets(&self) -> impl Iterator<Item = PerTensor> {
        (0..self.runs).map(|mut run| {
            let mut offsets = [0; 3];
            for axis in &self.outer[..self.depth] {
                let steps = (run % axis.len) as isize;
                offsets = [0, 1, 2].map(|t| offsets[t] + steps * axis.strides.all()[t]);
                run /= axis.len;
            }
            PerTensor::new(offsets)
        })
    }

    /// The length of a row, in the inner axis's unit.
    pub fn len(&self) -> usize {
        self.inner.len * self.runs
    }

    /// The largest power of two, up to 16, that divides the address of every run of `rows`, whose strides `pick` selects.
    pub fn alignment(&self, rows: &TensorPtr, pick: fn(PerTensor) -> isize) -> usize {
        let strides = self.outer[..self.depth].iter().fold(rows.stride, |bits, axis| bits | pick(axis.strides));
        1 << (strides as usize | rows.row(0).addr() | 16).trailing_zeros()
    }

    /// Whether the elements of `size` bytes in a run of `rows` are adjacent, and can move in aligned packs of `bytes`.
    pub fn has_packs(&self, rows: &TensorPtr, pick: fn(PerTensor) -> isize, size: usize, bytes: usize) -> bool {
        pick(self.inner.strides) == size as isize
            && (self.inner.len * size).is_multiple_of(bytes)
            && self.alignment(rows, pick) >= bytes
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
