//! The caller's buffer, for which the direct solves and the factorisations report one size.
//!
//! What rocSPARSE needs for any of them follows from the rows alone, in steps of 64. So programs ask once, and share
//! the buffer among routines, types, and matrices that have no more rows.

use crate::backend::cpu::threads::{self, Cost};
use crate::base::{CACHE_LINE, Ptr};

/// A factorisation needs a pivot's position and a value of the widest type for each row, and a solve less.
const BYTES_PER_ROW: usize = 22;

/// The size to report, which has room to skip to the start of a cache line.
pub fn size(rows: usize) -> usize {
    CACHE_LINE + rows.next_multiple_of(64) * BYTES_PER_ROW
}

/// Clears part of a buffer, and gives it as a slice.
///
/// # Safety
/// `len` elements are in host memory, nothing else uses them during `'a`, and all zeros is a valid `T`.
#[inline(always)]
pub unsafe fn zeroed<'a, T>(start: Ptr<T>, len: usize) -> &'a mut [T] {
    // SAFETY: the caller has the sole use of these elements, which are initialised before the slice is made.
    unsafe {
        threads::for_ranges(len, 1024, Cost::of_pass(0.03 * (len * size_of::<T>()) as f32), move |part, _| {
            start.at(part.start).0.write_bytes(0, part.len());
        });
        start.slice_mut(len)
    }
}

/// How many threads may each have a dense row, which bounds their memory by a multiple of the matrix's.
pub fn most_dense_rows(rows: usize, nnz: usize) -> usize {
    4 * nnz.div_ceil(rows).max(1)
}
