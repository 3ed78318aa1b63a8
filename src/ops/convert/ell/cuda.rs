//! Between CSR and ELL or HYB on a GPU.
//!
//! # Safety
//! Each `unsafe fn` asks that the device can reach the arrays, which are as long as the sizes or the offsets say.

use super::HybridPtr;
use crate::base::*;
use crate::ops::convert::matrix::CompressedPtr;
use crate::primitives::*;
use crate::sparse::IndexPtr;

const FILE: &str = "convert/ell.cu";

#[repr(C)]
pub struct DeviceHybrid {
    rows: usize,
    cols: usize,
    width: usize,
    tail_len: usize,
    slot_columns: IndexPtr,
    tail_rows: IndexPtr,
    tail_columns: IndexPtr,
    slot_values: RawValues,
    tail_values: RawValues,
}

kernel_struct!(DeviceHybrid {
    rows,
    cols,
    width,
    tail_len,
    slot_columns,
    tail_rows,
    tail_columns,
    slot_values,
    tail_values
});

impl From<HybridPtr> for DeviceHybrid {
    fn from(HybridPtr { matrix, size }: HybridPtr) -> Self {
        let (rows, cols, width, tail_len) = (matrix.rows, matrix.cols, matrix.width, matrix.indices[1].1);
        let [slot_columns, tail_rows, tail_columns] =
            matrix.indices.map(|(array, _)| IndexPtr::new(array, matrix.base));
        let [slot_values, tail_values] = matrix.values.map(|(start, _)| RawValues { start, size });
        Self { rows, cols, width, tail_len, slot_columns, tail_rows, tail_columns, slot_values, tail_values }
    }
}

impl SlotSource for DeviceHybrid {
    const FILE: &str = FILE;
    const NAME: [&str; 2] = ["DeviceHybrid", "u8"];

    fn lanes(&self) -> usize {
        lanes_for(self.width / 2 + self.tail_len / self.rows)
    }
}

#[repr(C)]
struct Excess {
    pattern: DevicePattern,
    values: RawValues,
    width: usize,
}

kernel_struct!(Excess { pattern, values, width });

impl SlotSource for Excess {
    const FILE: &str = FILE;
    const NAME: [&str; 2] = ["Excess", "u8"];

    fn lanes(&self) -> usize {
        lanes_for(self.width)
    }
}

/// Makes the pipeline's results those of `hybrid::measure`. It refuses offsets that descend.
pub unsafe fn measure(work: &Pipeline<'_>, a: &DevicePattern, width: usize) -> Result {
    // SAFETY: the kernel reads only the offsets.
    unsafe { work.each((FILE, "measure_rows"), a.rows, [a, &width, &work.about("csr_row_ptr")]) }
}

/// As `Hybrid::assign`.
pub unsafe fn assign(work: &Pipeline<'_>, source: &CompressedPtr, to: &DeviceHybrid) -> Result {
    // SAFETY: the offsets are checked before they are followed, and the scan refuses a tail that is too long.
    unsafe {
        let Target { pattern, values } = source.checked(work, IndexRule::Unread)?;
        work.each((FILE, "write_slots"), to.rows * to.width, [&pattern, &values, to, &work.verdict])?;
        if to.tail_len == 0 {
            return Ok(());
        }
        let offsets = IndexPtr::new(work.scratch.take::<i32>(to.rows + 1)?, 0);
        let tail = DevicePattern { nnz: to.tail_len, offsets, indices: to.tail_columns, ..pattern };
        let excess = &Excess { pattern, values, width: to.width };
        work.count_kept(excess, to.rows, offsets)?;
        work.scan((source.names.offsets, offsets), to.rows, [to.tail_len; 2], offsets)?;
        work.copy_kept(excess, source.names.offsets, &Target { pattern: tail, values: to.tail_values })?;
        work.write_rows(&tail, to.tail_rows)
    }
}
