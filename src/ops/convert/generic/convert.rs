//! sparse_to_sparse. Two matrices of one layout are copied, and every other pair meets in CSR.

use super::stored::{Stored, Workspace};
use crate::base::*;
use crate::ops::convert::blocks::{expand::Expand, reblock::Reblock, transpose::Transpose};
use crate::ops::convert::ell::hybrid::measure;
use crate::ops::convert::stages::Source;
use crate::sparse::all_inside;

/// Whether the arrays of the two correspond element by element.
fn same_layout(a: &Stored, b: &Stored) -> bool {
    let family = |format| if format == Format::CooAos { Format::Coo } else { format };
    family(a.format) == family(b.format) && a.block == b.block
}

/// How many values a staged matrix stores, padding apart.
unsafe fn stored_values<I: Index>(matrix: &Stored) -> Result<usize> {
    // SAFETY: the caller's promise that the arrays are in host memory.
    unsafe {
        if !matrix.is_compressed() {
            return Ok(matrix.hybrid::<I>().nnz());
        }
        let compressed = matrix.matrix::<I>();
        compressed.validate().map(|()| compressed.pattern.entries().len() * matrix.block.area())
    }
}

/// Both are staged, one of them is CSR or both are BSR, and the target has the room that `analyse` finds.
unsafe fn step<I: Index>(from: &Stored, to: &Stored) -> Result {
    let (source, target) = (from.matrix::<I>(), to.matrix::<I>());
    // SAFETY: the caller's promise. Each conversion checks the offsets that it follows.
    unsafe {
        let both_stages =
            |source: &dyn Source<I>| require_nnz(to, source.count(&target)?).and_then(|()| source.fill(&target));
        match (from.format, to.format) {
            (_, Format::Bsr) => both_stages(&Reblock(source)),
            (Format::Bsr, _) => Expand { source, target }.run(),
            (Format::Csc, _) | (_, Format::Csc) => Transpose { source, target }.run(),
            (Format::Csr, _) => to.hybrid().assign(&source),
            _ => both_stages(&from.hybrid()),
        }
    }
}

/// The staged `source` in a format from which one `step` leads to `target`.
unsafe fn approach<I: Index>(source: Stored, target: &Stored, workspace: &mut Workspace) -> Result<Stored> {
    let formats = [source.format, target.format];
    if formats.contains(&Format::Csr) || formats == [Format::Bsr; 2] {
        return Ok(source);
    }
    // SAFETY: the caller's promise that the arrays are in host memory.
    unsafe {
        let csr = workspace.csr(&source, stored_values::<I>(&source)?)?;
        step::<I>(&source, &csr).map(|()| csr)
    }
}

fn require_nnz(target: &Stored, needed: usize) -> Result {
    let (name, nnz) = (target.name, target.nnz);
    ensure!(nnz == needed, InvalidSize, "{name} has nnz = {nnz} and needs {needed}: run the analysis stage first");
    Ok(())
}

/// Checks the indices of `source`, and gives it staged.
///
/// # Safety
/// Its arrays are in host memory, and `I` can count its entries.
unsafe fn load_checked<I: Index>(source: &Stored, workspace: &mut Workspace) -> Result<Stored> {
    // SAFETY: the caller's promise.
    unsafe {
        let source = workspace.load::<I>(source)?;
        if source.is_compressed() {
            source.matrix::<I>().validate_indices()?;
        } else {
            let (tail, base) = (source.hybrid::<I>().tail, source.base);
            for (name, array, limit) in
                [("coo_row_ind", tail.rows, source.rows), ("coo_col_ind", tail.columns, source.cols)]
            {
                if !all_inside(array.slice(tail.len), base, limit) {
                    check_indices(name, array.slice(tail.len), base, limit)?;
                }
            }
        }
        Ok(source)
    }
}

/// The target's `nnz` and ELL width, if they follow from the descriptors alone.
fn stated_size(source: &Stored, target: &Stored) -> Option<(usize, usize)> {
    match (source.format, target.format) {
        _ if same_layout(source, target) => Some((source.nnz, source.ell_width)),
        (Format::Ell, _) | (_, Format::Ell | Format::Bsr) => None,
        _ => Some((source.nnz * source.block.area(), 0)),
    }
}

/// The source with only the arrays that the target's size depends on. As in rocSPARSE, a program may fill the others
/// after the analysis.
pub fn analysed_part(mut source: Stored, target: &Stored) -> Stored {
    let needed = match (source.format, target.format) {
        _ if stated_size(&source, target).is_some() => 0,
        (Format::Csr, Format::Ell) => 1,
        _ => 2,
    };
    source.arrays[needed..].iter_mut().for_each(|array| array.len = 0);
    source
}

/// Gives the target's `nnz` and ELL width, from the `analysed_part` of the source.
///
/// # Safety
/// The source's index arrays are in host memory, and `I` can count its entries and the target's.
pub unsafe fn analyse<I: Index>(source: &Stored, target: &Stored) -> Result<(usize, usize)> {
    if let Some(size) = stated_size(source, target) {
        return Ok(size);
    }
    let mut workspace = Workspace::new::<I>(source, target);
    // SAFETY: the caller's promise.
    unsafe {
        let source = load_checked::<I>(source, &mut workspace)?;
        match target.format {
            Format::Bsr => {
                let source = approach::<I>(source, target, &mut workspace)?;
                let blocks = workspace.stage(&target.without_entries().with_own_offsets())?;
                Ok((Reblock(source.matrix::<I>()).count(&blocks.matrix())?, 0))
            }
            Format::Ell => {
                let width = measure(&approach::<I>(source, target, &mut workspace)?.matrix::<I>().pattern, 0).0;
                Ok((target.rows.saturating_mul(width), width))
            }
            _ => Ok((stored_values::<I>(&source)?, 0)),
        }
    }
}

/// # Safety
/// All arrays are in host memory and apart, and `I` can count the entries of both matrices.
pub unsafe fn compute<I: Index>(source: &Stored, target: &Stored) -> Result {
    let mut workspace = Workspace::new::<I>(source, target);
    // SAFETY: the caller's promise. The target's room is checked here, or for BSR once its blocks have been counted.
    unsafe {
        if same_layout(source, target) {
            require_nnz(target, source.nnz)?;
            let pattern = load_checked::<I>(&source.without_values(), &mut workspace)?;
            // Loading supplies the offsets that a matrix without entries may lack.
            if source.nnz == 0 { pattern } else { *source }.copy_to(target);
            return Ok(());
        }
        let (stated, source) = (stated_size(source, target), load_checked::<I>(source, &mut workspace)?);
        let source = approach::<I>(source, target, &mut workspace)?;
        let values = stored_values::<I>(&source)?;
        if let Some((nnz, _)) = stated {
            ensure!(values == nnz, InvalidValue, "the offsets of source span {values} values, and its nnz says {nnz}");
        }
        match target.format {
            Format::Bsr => {}
            Format::Ell => {
                let width = measure(&source.matrix::<I>().pattern, 0).0;
                require_nnz(target, target.rows.saturating_mul(width.max(target.ell_width)))?;
            }
            _ => require_nnz(target, values)?,
        }
        let staged = workspace.stage(target)?;
        step::<I>(&source, &staged).map(|()| staged.copy_to(target))
    }
}
