//! A CSR matrix times a vector of a type that has tuned loops. Unless they are the result as they stand, the sums of many rows
//! are set aside, and then go to `y` as vectors.

use super::dots::{Dots, Rows, sum_products};
use super::{CheckedRows, Job, StackBuffer, output::update_column};
use crate::backend::cpu::simd::{self, Isa};
use crate::base::*;
use crate::ops::product::types::{Number, Tuned, Widen};
use crate::sparse::{IndexPtr, SparseRef};
use std::{any::TypeId, mem::MaybeUninit};

/// What an entry costs in the nearest cache.
const NANOSECONDS: f32 = 0.11;
/// The room for the sums that are set aside.
const ASIDE_BYTES: usize = 2 << 10;
/// The room for converted values or for products, which must stay in the nearest cache.
const STAGE_BYTES: usize = 8 << 10;

/// For a job of one column, whose vectors are contiguous.
pub fn multiply<A: Widen<T>, B: Tuned<Wide = T>, T: Scalar>(job: &mut Job<'_, T, A, B>) -> bool {
    let (kind, nanoseconds) =
        (kind_of_rows::<B>(job.pattern()), if T::IS_COMPLEX { 2.0 * NANOSECONDS } else { NANOSECONDS });
    job.share_rows(nanoseconds, move |rows| {
        if rows.parts().0.a.columns.is_wide() {
            compute::<A, B, T, i64>(rows, kind)
        } else {
            compute::<A, B, T, i32>(rows, kind)
        }
    })
}

#[inline(always)]
fn kind_of_rows<B: Tuned>(a: SparseRef<'_>) -> Rows {
    /// The least mean length for which finding supernodes pays.
    const SHORTEST_SHARED: usize = 32;
    // Where a single masked load sums most rows of products, padding has nothing to save.
    let shortest_padded = || simd::vector_bytes() / size_of::<f64>() + 1;
    if B::IS_HALF {
        // A 16-bit value costs too much to convert by itself, as the end of each row would need.
        Rows::Ragged
    } else if a.nnz >= SHORTEST_SHARED * a.rows && a.has_supernodes() {
        Rows::Supernodes
    } else if !a.is_ragged() {
        Rows::Plain
    } else if size_of::<B>() >= 8 && a.nnz >= shortest_padded().max(5) * a.rows && a.row_data.width == a.columns.width {
        Rows::Uneven
    } else {
        Rows::Ragged
    }
}

fn compute<A: Widen<T>, B: Tuned<Wide = T>, T: Scalar, J: Index>(mut rows: CheckedRows<'_, T, A, B>, kind: Rows) {
    let ((job, range), mut buffer) = (rows.parts(), StackBuffer::<ASIDE_BYTES>::new());
    assert!(job.is_csr() && job.in_column_order() && job.a.columns.width == size_of::<J>());
    let is_result = job.alpha == T::ONE && job.beta == T::ZERO;
    let (dots, most) = (Dots::<B, J>::new(&job.a, job.b.at(0, 0)), ASIDE_BYTES / size_of::<T>());
    let mut first = range.start;
    while first < range.end {
        let count = if is_result { range.len() } else { most.min(range.end - first) };
        let (y, offsets) = (rows.output(first..first + count), job.a.row_data.at(first));
        let sums = if is_result { y.ptr().values } else { buffer.ptr() };
        // SAFETY: the rows have been checked, and `sums` has room for them. Each sum is written before it is read.
        unsafe {
            if kind == Rows::Ragged || converts(job) {
                sum_in_stages(job, dots, offsets, count, kind, sums);
            } else {
                dots.of_rows(kind, offsets, count, sums);
            }
            if !is_result {
                update_column(y, job.alpha, sums.slice(count), job.beta);
            }
        }
        first += count;
    }
}

/// Whether the loops need a copy of the values, in another type or conjugated.
#[inline(always)]
fn converts<A: Widen<T>, B: Tuned<Wide = T>, T: Scalar>(job: &Job<'_, T, A, B>) -> bool {
    TypeId::of::<A>() != TypeId::of::<B>() || T::IS_COMPLEX && job.conjugate_a
}

fn convert<A: Widen<B::Wide>, B: Tuned>(from: &[A], conjugate: bool, to: &mut [MaybeUninit<B>]) {
    simd::vectorized(
        #[inline(always)]
        move || {
            for (to, from) in to.iter_mut().zip(from) {
                to.write(B::narrow(if conjugate { from.widen().conjugate() } else { from.widen() }, Isa::PORTABLE));
            }
        },
    );
}

/// `Dots::of_rows`, for as many rows at a time as the stage holds, and for a longer row in parts.
///
/// # Safety
/// As for that, and `dots` is the job's.
#[inline(never)]
unsafe fn sum_in_stages<A: Widen<T>, B: Tuned<Wide = T>, T: Scalar, J: Index>(
    job: &Job<'_, T, A, B>, mut dots: Dots<B, J>, offsets: IndexPtr, count: usize, kind: Rows, sums: Ptr<T>,
) {
    let (mut stage, room, values) =
        (StackBuffer::<STAGE_BYTES>::new(), STAGE_BYTES / size_of::<T>(), job.a.values.cast::<A>());
    if converts(job) {
        dots.fetched = (values.at(room).cast(), size_of::<A>());
    }
    // SAFETY: the rows have been checked, and `sum` gets no more of their entries than the stage has room for.
    unsafe {
        let mut sum = |offsets: IndexPtr, count: usize, kind: Rows, sums: Ptr<T>| {
            let positions = offsets.get(0)..offsets.get(count);
            if converts(job) {
                convert(values.at(positions.start).slice(positions.len()), job.conjugate_a, stage.uninit::<B>());
                dots.values = stage.ptr::<B>().rebased(positions.start);
            }
            let stage = stage.ptr::<T>();
            if kind == Rows::Ragged {
                dots.of_entries(positions, stage);
                sum_products(offsets, count, stage, sums);
            } else {
                dots.of_rows(kind, offsets, count, sums);
            }
        };
        let mut row = 0;
        while row < count {
            let (start, mut rows) = (offsets.get(row), count - row);
            while rows > 1 && offsets.get(row + rows) - start > room {
                rows = 1 << (rows - 1).ilog2();
            }
            let end = offsets.get(row + rows);
            if end - start <= room {
                sum(offsets.at(row), rows, kind, sums.at(row));
            } else {
                let parts = (start..end).step_by(room).map(|at| {
                    let (ends, mut part) = ([at as i64, end.min(at + room) as i64], T::ZERO);
                    sum(IndexPtr::new(Ptr::<i64>::new(&raw const ends), 0), 1, Rows::Plain, Ptr(&raw mut part));
                    part
                });
                sums.set(row, parts.fold(T::ZERO, T::plus));
            }
            row += rows;
        }
    }
}
