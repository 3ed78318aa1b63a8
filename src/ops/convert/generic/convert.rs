//! sparse_to_sparse, on matrices of one index type and one value type. Every pair of formats meets in CSR.

use crate::base::*;
use crate::ops::args::matrix::{Named, blame};
use crate::ops::convert::blocks::{expand::expand, reblock};
use crate::ops::convert::ell::hybrid::{Hybrid, measure};
use crate::ops::convert::matrix::{BlankTarget, SourceRef, TargetMut, Value, check_source};
use crate::ops::convert::transpose::transpose;
use crate::sparse::{BlockShape, CompressedMut, CompressedRef, Offsets, PatternRef, all_inside};

/// All that a descriptor says of a matrix, but for its arrays.
#[derive(Clone, Copy)]
pub struct Outline {
    /// Of the argument.
    pub name: &'static str,
    pub format: Format,
    /// For BSR, these three count blocks.
    pub rows: usize,
    pub cols: usize,
    pub nnz: usize,
    pub block: BlockShape,
    pub ell_width: usize,
    pub base: usize,
}

impl Outline {
    pub fn is_compressed(&self) -> bool {
        matches!(self.format, Format::Csr | Format::Csc | Format::Bsr)
    }

    /// The numbers of rows and of columns, counted in values.
    pub fn extent(&self) -> (usize, usize) {
        (self.rows * self.block.height, self.cols * self.block.width)
    }

    /// Whether the arrays of the two correspond element by element.
    pub fn is_like(&self, other: &Self) -> bool {
        let family = |format| if format == Format::CooAos { Format::Coo } else { format };
        family(self.format) == family(other.format) && self.block == other.block
    }

    /// The `nnz` and ELL width that `target` gets, if they follow without reading an array.
    pub fn stated_size(&self, target: &Self) -> Option<(usize, usize)> {
        match (self.format, target.format) {
            _ if self.is_like(target) => Some((self.nnz, self.ell_width)),
            (Format::Ell, _) | (_, Format::Ell | Format::Bsr) => None,
            _ => Some((self.nnz * self.block.area(), 0)),
        }
    }

    pub fn require_nnz(&self, needed: usize) -> Result {
        let Self { name, nnz, .. } = *self;
        ensure!(
            nnz == needed,
            InvalidSize,
            "{name} has nnz = {nnz}, but the result has {needed}; run the analysis stage first"
        );
        Ok(())
    }

    fn offsets<'a, I: Index>(&self, stored: &'a [I]) -> Result<Offsets<'a, I>> {
        Offsets::new(stored, self.base, self.nnz).map_err(|error| blame(self.name, error))
    }
}

/// A matrix of any format in host memory. An array that the work does not use is empty.
#[derive(Clone, Copy)]
pub struct Generic<Indices, Values> {
    pub outline: Outline,
    /// The offsets, or COO's row indices.
    pub major: Indices,
    pub minor: Indices,
    pub values: Values,
}

pub type GenericRef<'a, I, V> = Generic<&'a [I], &'a [V]>;
pub type GenericMut<'a, I, V> = Generic<&'a mut [I], &'a mut [V]>;

impl<Indices: Default, Values: Default> Generic<Indices, Values> {
    /// For ELL or COO.
    fn hybrid(self) -> Hybrid<Indices, Values> {
        let Self { outline: Outline { format, rows, cols, base, ell_width, .. }, major, minor, values } = self;
        let (indices, values) = match format {
            Format::Ell => ([minor, major, Indices::default()], [values, Values::default()]),
            _ => ([Indices::default(), major, minor], [Values::default(), values]),
        };
        Hybrid { rows, cols, width: ell_width, base, indices, values }
    }
}

impl<'a, I: Index, V: Value> GenericRef<'a, I, V> {
    /// For a compressed format. CSC gives its transpose.
    pub fn compressed(self) -> Result<SourceRef<'a, I, V>> {
        let Outline { name, format, rows, cols, block, base, .. } = self.outline;
        let cols = if format == Format::Csc { rows } else { cols };
        let pattern = PatternRef::new(self.outline.offsets(self.major)?, self.minor, cols, base);
        Ok((name, CompressedRef { pattern, block, values: self.values }))
    }

    /// Refuses bad offsets, and indices out of range among those that it has. In ELL, such an index ends its row.
    pub fn check(self) -> Result {
        let Outline { format, rows, cols, base, .. } = self.outline;
        let check = |name, indices, limit| {
            if all_inside(indices, base, limit) { Ok(()) } else { check_indices(name, indices, base, limit) }
        };
        match format {
            Format::Ell => Ok(()),
            Format::Coo | Format::CooAos => {
                check("coo_row_ind", self.major, rows).and_then(|()| check("coo_col_ind", self.minor, cols))
            }
            _ if self.minor.is_empty() => self.outline.offsets(self.major).map(drop),
            _ => check_source(self.compressed()?).map(drop),
        }
    }

    /// How many values it stores, padding apart.
    fn stored_values(self) -> Result<usize> {
        if !self.outline.is_compressed() {
            return Ok(self.hybrid().nnz());
        }
        Ok(self.outline.offsets(self.major)?.entries().len() * self.outline.block.area())
    }

    /// Calls `then` on the same matrix in a format from which one `step` leads to the `target` format.
    fn approach<R>(self, target: Format, then: impl FnOnce(GenericRef<'_, I, V>) -> Result<R>) -> Result<R> {
        let formats = [self.outline.format, target];
        if formats.contains(&Format::Csr) || formats == [Format::Bsr; 2] {
            return then(self);
        }
        let ((rows, cols), nnz, zero) = (self.outline.extent(), self.stored_values()?, I::new(0));
        let outline = Outline { format: Format::Csr, rows, cols, nnz, block: BlockShape::SINGLE, ..self.outline };
        let (mut major, mut minor, mut values) = (Scratch::new(rows + 1)?, Scratch::new(nnz)?, Scratch::new(nnz)?);
        let (major, minor, values) = (major.filled(zero), minor.filled(zero), values.filled(V::default()));
        step(self, Generic { outline, major: &mut *major, minor: &mut *minor, values: &mut *values })?;
        then(Generic { outline, major, minor, values })
    }
}

impl<'a, I: Index, V> GenericMut<'a, I, V> {
    /// For a compressed format, once the offsets are known.
    pub fn compressed_mut(self) -> Result<TargetMut<'a, I, V>> {
        let Self { outline, major, minor, values } = self;
        Ok((
            outline.name,
            CompressedMut { offsets: outline.offsets(major)?, block: outline.block, indices: minor, values },
        ))
    }

    fn blank(self) -> BlankTarget<'a, I, V> {
        BlankTarget { offsets: self.major, indices: self.minor, values: self.values, base: self.outline.base }
    }

    /// Has `count` write the offsets, and refuses a matrix that has no room for exactly their entries.
    fn counted(self, count: impl FnOnce(Named<&mut [I]>, usize) -> Result<usize>) -> Result<TargetMut<'a, I, V>> {
        self.outline.require_nnz(count((self.outline.name, &mut *self.major), self.outline.base)?)?;
        self.compressed_mut()
    }
}

/// One of the two is CSR or both are BSR, and a target that is not BSR has the room that `analyse` finds.
fn step<I: Index, V: Value>(from: GenericRef<'_, I, V>, to: GenericMut<'_, I, V>) -> Result {
    match (from.outline.format, to.outline.format) {
        (_, Format::Bsr) => {
            let (source, block) = (from.compressed()?, to.outline.block);
            reblock::fill(source, to.counted(|offsets, base| reblock::count(source, block, offsets, base))?)
        }
        (Format::Bsr, _) => expand(from.compressed()?, to.blank()),
        (Format::Csc, _) | (_, Format::Csc) => transpose(from.compressed()?.1, to.blank()),
        (Format::Csr, _) => {
            // SAFETY: `assign` writes only initialised elements, so the borrowed arrays stay initialised.
            let target = unsafe {
                to.hybrid().map(
                    |array| Ptr::new(array.as_mut_ptr()).slice_mut(array.len()),
                    |array| Ptr::new(array.as_mut_ptr()).slice_mut(array.len()),
                )
            };
            target.assign(from.compressed()?.1)
        }
        _ => from.hybrid().fill(to.counted(|offsets, base| from.hybrid().count(offsets, base))?),
    }
}

/// Gives the target's `nnz` and ELL width, where `Outline::stated_size` does not.
pub fn analyse<I: Index>(source: GenericRef<'_, I, ()>, target: &Outline) -> Result<(usize, usize)> {
    source.check()?;
    match target.format {
        Format::Bsr => source.approach(target.format, |source| {
            let mut offsets = Scratch::new(target.rows + 1)?;
            Ok((
                reblock::count(
                    source.compressed()?,
                    target.block,
                    (target.name, offsets.filled(I::new(0))),
                    target.base,
                )?,
                0,
            ))
        }),
        Format::Ell => source.approach(target.format, |source| {
            let width = measure(source.major, 0).0;
            Ok((target.rows.saturating_mul(width), width))
        }),
        _ => Ok((source.stored_values()?, 0)),
    }
}

/// For two matrices that are not alike.
pub fn compute<I: Index, V: Value>(source: GenericRef<'_, I, V>, target: GenericMut<'_, I, V>) -> Result {
    let (outline, stated) = (target.outline, source.outline.stated_size(&target.outline));
    source.check()?;
    source.approach(outline.format, |source| {
        let values = source.stored_values()?;
        if let Some((nnz, _)) = stated {
            ensure!(
                values == nnz,
                InvalidValue,
                "the offsets of source describe {values} values, but its nnz implies {nnz}"
            );
        }
        match outline.format {
            Format::Bsr => {}
            Format::Ell => {
                outline.require_nnz(outline.rows.saturating_mul(measure(source.major, 0).0.max(outline.ell_width)))?
            }
            _ => outline.require_nnz(values)?,
        }
        step(source, target)
    })
}
