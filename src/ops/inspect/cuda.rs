//! The search for a matrix's first fault on a GPU.

use super::inspection::{DataStatus, Inspection};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::primitives::{DevicePattern, EntryTable, Pipeline, Verdict};
use crate::sparse::{SparsePtr, Storage};

const FILE: &str = "inspect/inspect.cu";

#[repr(C)]
struct Inspected {
    pattern: DevicePattern,
    layout: Storage,
    values: Ptr<u8>,
    entry_bytes: usize,
    is_single: usize,
    is_sorted: usize,
    only_lower: usize,
    only_upper: usize,
    verdict: Verdict,
}

kernel_struct!(Inspected {
    pattern,
    layout,
    values,
    entry_bytes,
    is_single,
    is_sorted,
    only_lower,
    only_upper,
    verdict
});

/// # Safety
/// As for `Operation::cuda`.
pub unsafe fn inspect(inspection: &mut Inspection, queue: &Queue) -> Result {
    let Inspection { matrix, entry_bytes, single, claims, buffer, .. } = *inspection;
    let (SparsePtr { layout, rows, cols, nnz, row_data, columns, values, .. }, work) =
        (matrix, Pipeline::new(queue, buffer, true)?);
    let [only_lower, only_upper] =
        [FillMode::Lower, FillMode::Upper].map(|side| usize::from(claims.triangle == Some(side)));
    let (pattern, verdict) = (DevicePattern { rows, cols, nnz, offsets: row_data, indices: columns }, work.verdict);
    let (is_single, is_sorted) = (single.into(), claims.sorted.into());
    let of = &Inspected { pattern, layout, values, entry_bytes, is_single, is_sorted, only_lower, only_upper, verdict };
    // SAFETY: the device can reach the arrays. The kernels follow no index, and only offsets that were found sound.
    unsafe {
        match layout {
            Storage::Compressed => {
                work.each((FILE, "inspect_offsets"), rows, [of])?;
                work.each((FILE, "inspect_compressed"), nnz, [of])
            }
            Storage::Slots => work.each((FILE, "inspect_slots"), rows, [of]),
            _ => work.each((FILE, "inspect_triplets"), nnz, [of]),
        }?;
        let mut findings = work.findings()?;
        if findings.is_refused != 0 {
            return work.finish(inspection);
        }
        // Only a row whose indices do not rise can repeat one.
        if findings.is_disordered[0] != 0 {
            work.each((FILE, "find_duplicates"), nnz, [of, &EntryTable::new(&work.scratch, nnz)?])?;
            findings = work.findings()?;
        }
        let first = findings.results[0];
        inspection.found = if first == 0 {
            DataStatus::Success
        } else {
            DataStatus::from_int((!first % 8) as i32).expect("each is a status")
        };
    }
    Ok(())
}
