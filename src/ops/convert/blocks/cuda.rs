//! Among CSR, BSR and general BSR on a GPU.
//!
//! # Safety
//! Each `unsafe fn` asks that the device can reach the arrays, which are as long as the sizes or the offsets say.

use crate::base::*;
use crate::ops::convert::matrix::CompressedPtr;
use crate::primitives::*;

pub const FILE: &str = "convert/blocks.cu";
/// One thread goes through all the columns of the target that a block of the source overlaps.
pub const MOST_OVERLAPS: usize = 4096;

#[repr(C)]
struct Overlaps {
    pattern: DevicePattern,
    from: DeviceBlock,
    to: DeviceBlock,
}

kernel_struct!(Overlaps { pattern, from, to });

impl ColumnSource for Overlaps {
    const FILE: &str = FILE;
    const NAME: &str = "Overlaps";
}

impl Overlaps {
    unsafe fn checked(work: &Pipeline<'_>, source: &CompressedPtr, target: &CompressedPtr) -> Result<Self> {
        // SAFETY: the conditions are the same.
        let pattern = unsafe { source.checked(work, IndexRule::InRange) }?.pattern;
        Ok(Self { pattern, from: source.block.into(), to: target.block.into() })
    }
}

pub unsafe fn count(work: &Pipeline<'_>, source: &CompressedPtr, target: &CompressedPtr) -> Result {
    // SAFETY: the source has been checked, and the target covers it.
    unsafe { work.count_distinct(&Overlaps::checked(work, source, target)?, &target.on_device().pattern) }
}

/// The target's offsets have been checked.
pub unsafe fn fill(work: &Pipeline<'_>, source: &CompressedPtr, target: &CompressedPtr) -> Result {
    let (to, values, area) = (&target.on_device(), source.on_device().values, target.block.area());
    // SAFETY: both patterns have been checked, and a value goes only to a block that a search of its row finds.
    unsafe {
        let overlaps = &Overlaps::checked(work, source, target)?;
        work.write_distinct(overlaps, target.names.offsets, &to.pattern)?;
        work.each((FILE, "clear_blocks"), to.pattern.entries().saturating_mul(area), [to, &area, &work.verdict])?;
        let moved = overlaps.pattern.entries().saturating_mul(source.block.area());
        work.each((FILE, "move_values"), moved, [overlaps, &values, to, &work.verdict])
    }
}

pub unsafe fn expand(work: &Pipeline<'_>, source: &CompressedPtr, target: &CompressedPtr) -> Result {
    let (to, block, area) = (&target.on_device(), DeviceBlock::from(source.block), source.block.area());
    let source = source.with_nnz(source.pattern.nnz.min(to.pattern.nnz / area));
    // SAFETY: the check refuses more blocks than the target has room for.
    unsafe {
        let Target { pattern, values } = source.checked(work, IndexRule::InRange)?;
        let items = (pattern.entries() * area).max(to.pattern.rows);
        work.each((FILE, "expand_blocks"), items, [&pattern, &block, &values, to, &work.verdict])
    }
}
