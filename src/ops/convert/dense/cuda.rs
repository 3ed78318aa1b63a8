//! Between dense and sparse matrices on a GPU.

use crate::base::*;
use crate::ops::args::matrix::Names;
use crate::primitives::*;
use crate::sparse::MatPtr;

pub const FILE: &str = "convert/dense.cu";

/// Where a row's elements lie apart, a thread for each row reads them best, if there are rows enough to fill the GPU.
pub fn lanes_in<T>(dense: MatPtr<T>) -> usize {
    lanes_for(if dense.col_stride == 1 { dense.cols } else { dense.cols.min((1 << 17) / dense.rows.max(1)) })
}

#[repr(C)]
pub struct Nonzeros<T> {
    pub dense: MatPtr<T>,
}

kernel_struct!(Nonzeros<T> { dense });

impl<T: Element> SlotSource for Nonzeros<T> {
    const FILE: &str = FILE;
    const NAME: [&str; 2] = ["Nonzeros", T::CUDA];

    fn lanes(&self) -> usize {
        lanes_in(self.dense)
    }
}

/// For COO, the offsets of `a` are its row indices.
///
/// # Safety
/// The device can reach the arrays, which are as long as the sizes or the offsets say.
pub unsafe fn write_dense(
    work: &Pipeline<'_>, (is_coo, a): (bool, &DevicePattern), names: Names, values: RawValues, dense: MatPtr<u8>,
) -> Result {
    let verdict = &work.verdict;
    // SAFETY: the checks come before the kernels that follow the indices.
    unsafe {
        if is_coo {
            work.check_range(names.offsets, a.offsets, a.nnz, a.rows)?;
            work.check_range(names.indices, a.indices, a.nnz, a.cols)?;
        } else {
            work.check(a, IndexRule::InRange, 0, names.of_pattern())?;
        }
        work.each((FILE, "clear_dense"), dense.rows * dense.cols, [&dense, &values.size, verdict])?;
        if !is_coo {
            return work.each((FILE, "compressed_to_dense"), a.entries(), [a, &values, &dense, verdict]);
        }
        let table = &EntryTable::new(&work.scratch, a.nnz)?;
        (0..2usize).try_for_each(|writes| {
            work.each((FILE, "triplets_to_dense"), a.nnz, [a, &values, &dense, table, &writes, verdict])
        })
    }
}
