//! Products on the CPU: the choice between the tuned loops and the plain ones, which take everything.
//!
//! Each gives false if the pattern has a bad offset or index. It has then applied every entry but those with a bad
//! index. After a bad offset, any rows of C may be left as they were.

mod blocks;
mod checked;
mod dots;
mod job;
mod matrix;
mod narrow;
mod output;
mod page_end;
mod panels;
mod plain;
mod regroup;
mod reorder;
mod scatter;
mod sddmm;
mod slices;
mod vector;
mod wide;

pub use job::Job;
pub use output::scale_output;
pub use sddmm::sample;

use super::Operands;
use super::types::{Number, Tuned, Widen};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::sparse::{IndexPtr, Storage, supernode_height};
use checked::{CheckedRows, UniformRows};
use job::UniformJob;
use std::{mem::MaybeUninit, ops::Range};

/// Uninitialised memory on the stack, aligned to a cache line.
#[repr(align(64))]
struct StackBuffer<const BYTES: usize>(MaybeUninit<[u8; BYTES]>);

impl<const BYTES: usize> StackBuffer<BYTES> {
    #[inline(always)]
    fn new() -> Self {
        Self(MaybeUninit::uninit())
    }

    #[inline(always)]
    fn ptr<T>(&mut self) -> Ptr<T> {
        Ptr(self.0.as_mut_ptr().cast())
    }

    #[inline(always)]
    fn uninit<T>(&mut self) -> &mut [MaybeUninit<T>] {
        const { assert!(align_of::<T>() <= CACHE_LINE) };
        // SAFETY: the buffer is borrowed, and has the room and the alignment for these, which need no value.
        unsafe { self.ptr::<MaybeUninit<T>>().slice_mut(BYTES / size_of::<T>()) }
    }

    /// Its first `len` elements, set to zero.
    #[inline(always)]
    fn zeroed<T: Element>(&mut self, len: usize) -> &mut [T] {
        self.uninit()[..len].fill(MaybeUninit::new(T::default()));
        // SAFETY: these elements have just been written.
        unsafe { self.ptr::<T>().slice_mut(len) }
    }
}

/// Calls `visit(position, turn)` on a row's entries, four at a time and then singly. `turn` is a constant below four.
/// With `ROLLED` it is always 0, and the loop has only one branch to mispredict.
#[inline(always)]
fn for_entries<const ROLLED: bool>(positions: Range<usize>, mut visit: impl FnMut(usize, usize)) {
    if ROLLED {
        for at in positions {
            visit(at, 0);
            simd::keep_rolled();
        }
        return;
    }
    let mut at = positions.start;
    while at + 4 <= positions.end {
        for turn in 0..4 {
            visit(at + turn, turn);
        }
        simd::keep_rolled();
        at += 4;
    }
    for turn in 0..3 {
        if at + turn == positions.end {
            break;
        }
        visit(at + turn, turn);
    }
}

/// The most rows of a supernode that one loop takes, for the registers there are.
const TALLEST: usize = 3;

/// Calls `visit(row, height, positions of that row)` on groups that cover `rows`. Each lies within a supernode.
///
/// # Safety
/// The rows have been checked.
#[inline(always)]
unsafe fn for_supernodes<J: Index>(
    offsets: IndexPtr, indices: Ptr<J>, rows: Range<usize>, mut visit: impl FnMut(usize, usize, Range<usize>),
) {
    // SAFETY: only the offsets and the indices of these rows are read.
    unsafe {
        let (indices, mut row) = (indices.slice(offsets.get(rows.end)), rows.start);
        while row < rows.end {
            let (mut first, most) = (offsets.get(row)..offsets.get(row + 1), (rows.end - row).min(2 * TALLEST));
            let end = row + supernode_height(indices, first.clone(), most, |i| offsets.get(row + i + 1));
            while row < end {
                let height = if end - row == 4 { 2 } else { TALLEST.min(end - row) };
                visit(row, height, first.clone());
                (row, first) = (row + height, first.start + height * first.len()..first.end + height * first.len());
            }
        }
    }
}

/// Runs a product by rows on each batch, and then computes the rows that it left out for a bad index.
#[inline(always)]
fn by_rows<A: Widen<T>, B: Widen<T>, T: Number>(
    job: &mut Job<'_, T, A, B>, are_independent: bool, multiply: impl Fn(&mut Job<'_, T, A, B>) -> bool + Sync,
) -> bool {
    let multiply: &(dyn Fn(&mut Job<'_, T, A, B>) -> bool + Sync) = &|job| {
        let valid = multiply(job);
        if !valid {
            blocks::finish_bad_rows(job);
        }
        valid
    };
    job.each_batch(are_independent, multiply)
}

/// Takes any types and batches.
pub fn mixed<A: Widen<T>, B: Widen<T>, T: Number>(job: &mut Job<'_, T, A, B>) -> Result<bool> {
    if job.scatters() || job.symmetric {
        return scatter::multiply(job);
    } else if job.a.layout == Storage::Slices {
        return Ok(slices::multiply_plainly(job));
    }
    Ok(by_rows(job, true, |job| if job.by_blocks { blocks::multiply_plainly(job) } else { plain::multiply(job) }))
}

/// For an A of any type. The columns of B and C are contiguous, and B is not conjugated.
pub fn widening<A: Widen<B::Wide>, B: Tuned>(job: &mut Job<'_, B::Wide, A, B>) -> Result<bool> {
    if job.scatters() || job.symmetric || job.by_blocks {
        return mixed(job);
    }
    Ok(by_rows(job, true, |job| job.each_column(vector::multiply)))
}

/// For an A and a B of one type.
pub fn uniform<S: Tuned>(job: &mut UniformJob<'_, S>) -> Result<bool> {
    if !job.scatters()
        && let Some(copy) = page_end::copy_of_b(job)
    {
        let of = Operands { b: job.b.moved_to(copy.ptr()), ..**job };
        // SAFETY: the copy holds all that B spans, and outlives this job, which takes the place of the borrowed one.
        return choose_loops::<S>(&mut unsafe { Job::new(of, job.alpha, job.beta) });
    }
    choose_loops(job)
}

fn choose_loops<S: Tuned>(job: &mut UniformJob<'_, S>) -> Result<bool> {
    if slices::suit(job) {
        Ok(slices::multiply(job))
    } else if S::Wide::IS_COMPLEX && job.conjugate_b || job.a.layout == Storage::Slices {
        mixed(job)
    } else if job.by_blocks {
        blocks::uniform(job)
    } else if job.scatters() {
        regroup::multiply(job)
    } else if panels::suit(job) {
        panels::multiply(job)
    } else if job.in_column_order() {
        widening(job)
    } else if job.b.col_stride == 1 {
        Ok(by_rows(job, true, |job| matrix::multiply(job, matrix::Tactics::of(job))))
    } else {
        mixed(job)
    }
}
