//! The row gather on the CPU.

use super::{GatherRows, copy::RowCopy};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::tensor::prefetch::lookahead;
use crate::runtime::{Operation, When};
use crate::sparse::{VectorPairPtr, gather::GatherPtr};

/// # Safety
/// The tensors are in host memory.
pub unsafe fn gather(g: &GatherRows, when: When) -> Result {
    let (bytes, packed) = (g.bytes.inner.len, g.bytes.inner.len as isize);
    let is_elements = is_element(bytes) && g.bytes.runs == 1;
    // SAFETY: each of these needs only that the tensors are in host memory, which `Operation::cpu` was told.
    unsafe {
        if is_elements && g.x.is_cached() && g.x.stride == packed && g.out.stride == packed && g.index.is_array() {
            // Its error would name the arguments of another call.
            gather_elements(g, when).or_else(|error| g.check().and(Err(error)))
        } else if gather_runs(g) {
            Ok(())
        } else {
            g.check()
        }
    }
}

fn is_element(bytes: usize) -> bool {
    bytes.is_power_of_two() && bytes <= 16
}

/// Packed rows of the size of an element are rocSPARSE's gather, which is 1.6 to 2.1 times as fast. For a table
/// beyond the cache, `gather_runs` is faster.
unsafe fn gather_elements(g: &GatherRows, when: When) -> Result {
    with_index!(g.index.index_type(), I => with_bits!(g.bytes.inner.len, T => {
        let (y, x_val, x_ind) = (g.x.row(0).cast(), g.out.row(0).cast(), g.index.rows.row(0).cast());
        let pair = VectorPairPtr::<T, I> { nnz: g.index.len, x_val, x_ind, y, y_len: Some(g.index.limit), base: 0 };
        // SAFETY: the tensors are in host memory, and `gather` has found all three to be packed arrays.
        unsafe { GatherPtr::single(pair).view_mut() }.run(when == When::Deferred)
    }))
}

/// Gives whether all indices were good. The rows of the others are left alone.
///
/// # Safety
/// The tensors are in host memory.
unsafe fn gather_runs(g: &GatherRows) -> bool {
    let (rows, bytes) = (g.index.len, g.bytes.inner.len);
    let ahead = if g.x.is_cached() { 0 } else { lookahead(bytes) };
    // An output that cannot stay in the cache is written without first being read, which is up to 2.3 times as fast.
    let streams = rows * bytes > simd::cache_sizes().1 / 2
        && g.out.stride == bytes as isize
        && g.bytes.alignment(&g.out, |it| it.out) == 16;
    let per_run = if ahead > 0 { 1.5 + bytes as f32 / 50.0 } else { 0.4 + bytes as f32 / 80.0 };
    let nanoseconds = (rows * g.bytes.runs) as f32 * per_run;
    // Elements that are not adjacent are still taken row by row, so that each line of `out` is visited once. That is
    // 1.4 to 3.4 times as fast.
    let mut runs = g.bytes;
    let is_row_major = runs.finest().is_some_and(|axis| axis.len >= 4 && axis.strides.out.abs() < g.out.stride.abs());
    let along = (is_element(bytes) && is_row_major).then(|| runs.take_finest());
    // SAFETY: the caller has the index in host memory, and `gather_rows` has found that `out` does not overlap it.
    let index = unsafe { g.index.view() };
    threads::all_ranges(rows, CACHE_LINE.div_ceil(bytes * g.bytes.runs.max(1)), nanoseconds, |positions| {
        let all_good = index.for_chunks(positions, &mut |first, indices| {
            for offsets in runs.run_offsets() {
                let (x, out) = (g.x.shifted(offsets.input), g.out.shifted(offsets.out + first as isize * g.out.stride));
                // SAFETY: `for_chunks` gives only rows of `x`, `runs` describes both tensors, and no other task has these
                // rows of `out`.
                unsafe { RowCopy::new(x, indices, out, bytes, along) }.run(ahead, streams);
            }
        });
        if streams {
            simd::finish_streaming();
        }
        all_good
    })
}
