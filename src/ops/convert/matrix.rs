//! The compressed matrix that typed conversions read and write: general BSR, of which CSR has blocks of one value.

use crate::base::*;
use crate::ops::args::matrix::{MatrixArgs, Named, Names, blame};
use crate::primitives::{IndexRule, Pipeline, RawValues, Target};
use crate::runtime::Arrays;
use crate::sparse::{BlockShape, CompressedMut, CompressedRef, Offsets, PatternPtr, PatternRef, Unchecked};

/// What a conversion moves without looking at it. `()` stands for the values of a bare pattern.
///
/// # Safety
/// It has no padding, and any bytes make one.
pub unsafe trait Value: Copy + Default + Send + Sync {}

// SAFETY: it has no bytes.
unsafe impl Value for () {}
// SAFETY: it is an integer.
unsafe impl<W: Copy> Value for Bits<W> where Self: Element {}

/// A conversion's source, with the name of its indices.
pub type SourceRef<'a, I, V> = Named<CompressedRef<'a, I, I, V, Unchecked>>;

/// A conversion's target once its offsets are known, with their name.
pub type TargetMut<'a, I, V> = Named<CompressedMut<'a, I, I, V>>;

/// A target of which nothing has been written. Its arrays have room for all its entries.
pub struct BlankTarget<'a, I, V> {
    pub offsets: &'a mut [I],
    pub indices: &'a mut [I],
    pub values: &'a mut [V],
    pub base: usize,
}

/// Refuses an index that is out of range, with its array and its row named.
pub fn check_source<'a, I: Index, V>((name, source): SourceRef<'a, I, V>) -> Result<PatternRef<'a, I, I>> {
    source.pattern.check_indices().map_err(|error| blame(name, error))
}

/// The error for a row that turns out to have another length than the offsets called `name` give it.
#[cold]
pub fn miscounted(name: &str, row: usize) -> Error {
    error!(InvalidValue, "{name} gives row {row} the wrong length; run the counting stage again with this input")
}

/// The address of some `V`s. A bare pattern has none, but even a slice of `()` must not be null.
pub fn address_of<V>(values: Ptr<u8>) -> Ptr<V> {
    if size_of::<V>() == 0 { Ptr(std::ptr::dangling_mut()) } else { values.cast() }
}

/// How long an array must be to hold the entries. Without any it may be null, wherever the offsets start.
pub fn reach<I: Index>(offsets: Offsets<'_, I>) -> usize {
    if offsets.entries().is_empty() { 0 } else { offsets.entries().end }
}

/// Few calls are told the number of entries. The pattern's `nnz` is then only a bound, and the offsets decide.
#[derive(Clone, Copy)]
pub struct CompressedPtr {
    pub pattern: PatternPtr<i32, i32>,
    pub block: BlockShape,
    pub values: Ptr<u8>,
    /// The bytes of one value, or 0 if only the pattern matters.
    pub size: usize,
    pub names: Names,
}

impl CompressedPtr {
    /// The sizes count blocks.
    pub fn new(arrays: MatrixArgs, rows: usize, cols: usize, block: BlockShape, base: usize) -> Self {
        let MatrixArgs { values, size, names, .. } = arrays;
        Self { pattern: arrays.pattern(rows, cols, <i32 as Index>::MAX, base), block, values, size, names }
    }

    pub fn csr(arrays: MatrixArgs, rows: usize, cols: usize, base: usize) -> Self {
        Self::new(arrays, rows, cols, BlockShape::SINGLE, base)
    }

    pub fn with_nnz(self, nnz: usize) -> Self {
        Self { pattern: PatternPtr { nnz, ..self.pattern }, ..self }
    }

    pub fn block_bytes(&self) -> usize {
        self.block.area().saturating_mul(self.size)
    }

    /// Lists the offsets as only read, and gives the length of the other arrays in blocks. Where the offsets are
    /// bad that is 0, and making a view refuses them.
    fn list_known_offsets(&mut self, list: &mut Arrays<'_>) -> impl Fn() -> usize + Copy + use<> {
        list.indices(self.names.offsets, &mut self.pattern.offsets, self.pattern.rows + 1);
        let pattern = self.pattern;
        // SAFETY: the runtime works out a length only once the offsets, which were just listed, are in host memory.
        move || unsafe { pattern.checked_offsets() }.map_or(0, |offsets| offsets.entries().end)
    }

    /// Lists a matrix that is only read.
    pub fn list_read(&mut self, list: &mut Arrays<'_>) {
        let (len, bytes) = (self.list_known_offsets(list), self.block_bytes());
        list.indices(self.names.indices, &mut self.pattern.indices, len);
        list.reads(self.names.values, &mut self.values, || len().saturating_mul(bytes));
    }

    /// Lists the offsets and indices alone, as only read.
    pub fn list_pattern(&mut self, list: &mut Arrays<'_>) {
        let len = self.list_known_offsets(list);
        list.indices(self.names.indices, &mut self.pattern.indices, len);
    }

    /// Lists a matrix whose offsets are known, and whose entries are written.
    pub fn list_filled(&mut self, list: &mut Arrays<'_>) {
        let len = self.list_known_offsets(list);
        self.list_entries(len, list);
    }

    /// Lists a matrix that is written whole, with `len` entries.
    pub fn list_written(&mut self, len: impl Fn() -> usize, list: &mut Arrays<'_>) {
        self.list_offsets(list);
        self.list_entries(len, list);
    }

    /// Lists the offsets alone, as written.
    pub fn list_offsets(&mut self, list: &mut Arrays<'_>) {
        list.writes(self.names.offsets, &mut self.pattern.offsets, self.pattern.rows + 1);
    }

    fn list_entries(&mut self, len: impl Fn() -> usize, list: &mut Arrays<'_>) {
        let bytes = self.block_bytes();
        list.writes(self.names.indices, &mut self.pattern.indices, &len);
        list.writes(self.names.values, &mut self.values, || len().saturating_mul(bytes));
    }

    /// Refuses arrays that are null, or too short, for `len` entries.
    pub fn require_room(&self, len: usize) -> Result {
        let Self { pattern: PatternPtr { nnz, offsets, indices, base, .. }, values, size, names, .. } = *self;
        MatrixArgs { offsets, indices, values, size, names }.require(0, len)?;
        let room = nnz.min(<i32 as Index>::MAX - base);
        ensure!(
            len <= room,
            InvalidSize,
            "{} can address only {room} entries, but the result has {len}",
            names.offsets
        );
        Ok(())
    }

    /// Whether an array of the entries is null, which is right only if there turn out to be none.
    pub fn lacks_entries(&self) -> bool {
        self.require_room(1).is_err_and(|error| error.status == Status::InvalidPointer)
    }

    /// As kernels take it. If it `lacks_entries`, it has room for none.
    pub fn on_device(&self) -> Target {
        let pattern = if self.lacks_entries() { self.with_nnz(0).pattern } else { self.pattern };
        Target { pattern: pattern.into(), values: RawValues { start: self.values, size: self.size } }
    }

    /// `on_device`, once its check has been queued.
    ///
    /// # Safety
    /// The device can reach the arrays.
    pub unsafe fn checked(&self, work: &Pipeline<'_>, rule: IndexRule) -> Result<Target> {
        let matrix = self.on_device();
        // SAFETY: the C interface makes the arrays as long as sound offsets say.
        unsafe { work.check(&matrix.pattern, rule, 0, self.names.of_pattern()) }.map(|()| matrix)
    }

    /// Refuses bad offsets, and null arrays for their entries.
    ///
    /// # Safety
    /// The offsets are in host memory and do not change during `'a`, or there are no rows.
    pub unsafe fn offsets<'a>(&self) -> Result<Offsets<'a, i32>> {
        // SAFETY: the conditions are the same.
        let offsets = unsafe { self.pattern.checked_offsets() }.map_err(|error| blame(self.names.offsets, error))?;
        self.require_room(offsets.entries().len()).map(|()| offsets)
    }

    /// # Safety
    /// The arrays are in host memory and do not change during `'a`. The values are `V`s, or else `V` is `()`.
    pub unsafe fn view<'a, V>(&self) -> Result<SourceRef<'a, i32, V>> {
        let PatternPtr { cols, indices, base, .. } = self.pattern;
        // SAFETY: the C interface makes the arrays as long as the offsets say, and `offsets` has refused null ones.
        unsafe {
            let offsets = self.offsets()?;
            let pattern = PatternRef::new(offsets, indices.slice(reach(offsets)), cols, base);
            Ok((self.names.indices, CompressedRef::new(pattern, self.block, address_of(self.values))))
        }
    }

    /// # Safety
    /// As for `view`, and nothing else uses the indices and values during `'a`.
    pub unsafe fn view_mut<'a, V>(&self) -> Result<TargetMut<'a, i32, V>> {
        // SAFETY: the C interface makes the arrays as long as the offsets say, and `offsets` has refused null ones.
        unsafe {
            let (offsets, block) = (self.offsets()?, self.block);
            let indices = self.pattern.indices.slice_mut(reach(offsets));
            let values = address_of::<V>(self.values).slice_mut(indices.len() * block.area());
            Ok((self.names.offsets, CompressedMut { offsets, block, indices, values }))
        }
    }

    /// # Safety
    /// The arrays are in host memory with room for `len` entries of `V`s, and nothing else uses them during `'a`.
    pub unsafe fn blank<'a, V>(&self, len: usize) -> Result<BlankTarget<'a, i32, V>> {
        let PatternPtr { rows, offsets, indices, base, .. } = self.pattern;
        self.require_room(len)?;
        // SAFETY: those are the lengths that the caller vouches for, and `require_room` has refused null arrays.
        unsafe {
            let values = address_of::<V>(self.values).slice_mut(len * self.block.area());
            Ok(BlankTarget { offsets: offsets.slice_mut(rows + 1), indices: indices.slice_mut(len), values, base })
        }
    }
}
