//! Jacobi's iteration on a triangle. A sweep is the direct solve with the results of the sweep before, so it follows
//! a packed triangle too, but no row waits for another. So the divisions are left to a second loop, over consecutive
//! rows.

use super::{Largest, Norm, natural, rounded};
use crate::backend::cpu::{simd, threads};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::ops::triangular::analysis::{PackedTriangle, RowPiece, pivots};
use crate::ops::triangular::buffer;
use crate::ops::triangular::solve::{Prefetcher, Substitution, TriangleRef};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::SharedMut;
use std::mem;

/// When to stop and what to report. All of it is in host memory.
#[derive(Clone, Copy)]
pub struct Control {
    iterations: Ptr<rocsparse_int>,
    free_sweeps: usize,
    tolerance: Ptr<u8>,
    history: Ptr<u8>,
}

impl Control {
    pub fn new<R>(
        host_nmaxiter: *mut rocsparse_int, host_nfreeiter: rocsparse_int, host_tol: *const R, host_history: *mut R,
    ) -> Result<Self> {
        pointers!(host_nmaxiter);
        sizes!(host_nfreeiter);
        let (tolerance, history) = (Ptr::new(host_tol), Ptr::new(host_history));
        Ok(Self { iterations: Ptr::new(host_nmaxiter), free_sweeps: host_nfreeiter, tolerance, history })
    }
}

/// The size that is reported, which serves the direct routines too.
pub fn buffer_size(rows: usize, value_size: usize) -> usize {
    buffer::size(rows).max(CACHE_LINE + 2 * rows * value_size)
}

/// # Safety
/// The arrays and `control` are as the C interface requires.
pub(in crate::ops::triangular) unsafe fn iterate<T: Scalar, P: Index>(
    handle: &Handle, system: Substitution<T, P>, control: Control,
) -> Result {
    let keeps_last_sweep = handle.release.csritsv_keeps_last_sweep();
    // SAFETY: the C caller vouches for the arrays and the count, which `Control::new` has found not null.
    unsafe {
        let most = natural("*host_nmaxiter", control.iterations.get(0))?;
        handle.run_now(&mut Jacobi { buffer: system.buffer, system, control, most, keeps_last_sweep })
    }
}

pub(super) struct Jacobi<T, P> {
    pub system: Substitution<T, P>,
    /// All of it, of which the system lists only the start.
    pub buffer: Ptr<u8>,
    control: Control,
    pub most: usize,
    keeps_last_sweep: bool,
}

impl<T: Scalar, P> Jacobi<T, P> {
    /// The buffer holds a second iterate, and the diagonal unless it is 1.
    fn buffer_len(&self) -> usize {
        self.system.matrix.rows * if self.system.diag_type == DiagType::Unit { 1 } else { 2 }
    }

    /// Goes back and forth between two iterates, from the first, and gives the one that is the result.
    /// `sweep(from, to, is_measured)` gives the norm of the residual at `from`, or NaN if it is not measured.
    ///
    /// # Safety
    /// `control` is as the C interface requires.
    pub unsafe fn iterate(
        &self, [mut latest, mut previous]: [Ptr<T>; 2], mut sweep: impl FnMut(Ptr<T>, Ptr<T>, bool) -> Result<f64>,
    ) -> Result<Ptr<T>> {
        let Control { iterations, free_sweeps, tolerance, history } = self.control;
        let (is_watched, history) = (!(tolerance.is_null() && history.is_null()), history.cast::<T::Real>());
        // SAFETY: the tolerance is in host memory unless it is null.
        let tolerance = unsafe { tolerance.cast::<T::Real>().0.as_ref() }.map_or(f64::NAN, |&it| it.into());
        let mut residual = f64::NAN;
        for iteration in 0..self.most {
            let mut has_moved = false;
            for free in 0..=free_sweeps {
                has_moved = residual != 0.0;
                if !has_moved {
                    break;
                }
                mem::swap(&mut previous, &mut latest);
                residual = sweep(previous, latest, is_watched && free == free_sweeps)?;
            }
            if !history.is_null() {
                // SAFETY: the C caller gave room in host memory for a norm from each iteration.
                unsafe { history.set(iteration, rounded(residual)) };
            }
            if residual <= tolerance {
                // SAFETY: the count is in host memory, and `Control::new` has found it not null.
                unsafe { iterations.set(0, rocsparse_int::new(iteration + usize::from(self.keeps_last_sweep))) };
                return Ok(if has_moved && !self.keeps_last_sweep { previous } else { latest });
            }
        }
        Ok(latest)
    }
}

impl<T: Scalar, P: Index> Operation for Jacobi<T, P> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let bytes = CACHE_LINE + self.buffer_len() * size_of::<T>();
        self.system.arrays(list);
        list.scratch("temp_buffer", &mut self.buffer, bytes);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has put the index arrays in host memory, and they are the system's.
        unsafe { self.system.check() }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let (system, room) = (&self.system, self.buffer.aligned(CACHE_LINE));
        let (rows, x, y) = (system.matrix.rows, system.x.values, system.y.values);
        // SAFETY: the runtime has put all that was listed in host memory.
        let (a, alpha, room) =
            unsafe { (system.start()?, system.alpha.get(), buffer::zeroed(room, self.buffer_len())) };
        let (other, diagonal) = room.split_at_mut(rows);
        let is_complete = system.analysis.triangle.structural_pivot(system.diag_type) == pivots::NONE;
        if self.most == 0 || (a.divides && !copy_diagonal(&a, diagonal)) || !is_complete {
            return Ok(());
        }
        let copy = x.overlaps(rows, y, rows).then(|| Scratch::<T>::new(rows)).transpose()?;
        // SAFETY: every vector has an element for each row, the two iterates are apart, and `x` is read from a copy if it
        // overlaps `y`.
        unsafe {
            copy.iter().for_each(|copy| copy.ptr().0.copy_from(x.0, rows));
            let (x, diagonal) = (copy.as_ref().map_or(x, Scratch::ptr).slice(rows), a.divides.then_some(&*diagonal));
            let latest = self.iterate([y, Ptr(other.as_mut_ptr())], |from, to, _| {
                Ok(sweep(&a, alpha, x, diagonal, from.slice(rows), to.slice_mut(rows)))
            })?;
            y.0.copy_from(latest.0, if latest == y { 0 } else { rows });
        }
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        self.system.has_kernel()
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the conditions are the same.
        unsafe { super::cuda::solve(self, queue) }
    }
}

/// Runs `job(task, its rows of the output)` for each task, on several threads, and gives the largest result.
fn largest_of_tasks<T: Scalar, P: Index>(
    packed: &PackedTriangle<P>, output: &mut [T], job: impl Fn(usize, &mut [T]) -> Largest + Sync,
) -> f64 {
    let (schedule, output, norm) = (packed.schedule(), SharedMut::from(output), &Norm::default());
    assert!(schedule.is_serial());
    threads::for_ranges(schedule.tasks.len(), 1, 0.2 * schedule.work as f32, move |tasks, _| {
        // SAFETY: the tasks of a serial schedule have no row in common, and no other thread has these tasks.
        let results = tasks.map(|task| job(task, unsafe { output.part(packed.rows(task)) }));
        norm.add(results.max().unwrap_or(Largest::NONE));
    });
    norm.get()
}

/// Gathers the pivots, and says whether none is zero.
fn copy_diagonal<T: Scalar, P: Index>(a: &TriangleRef<'_, T, P>, diagonal: &mut [T]) -> bool {
    /// Gives more than `Largest::NONE` if a pivot is zero.
    fn copy<T: Scalar, P: Index, const TRANSPOSED: bool>(
        a: &TriangleRef<'_, T, P>, task: usize, to: &mut [T],
    ) -> Largest {
        let (TriangleRef { packed, values, conjugate, pivots, .. }, mut found) = (*a, Largest::NONE);
        let (first, mut ahead) = (packed.rows(task).start, Prefetcher::new(a, task));
        packed.walk(task, false, |piece: RowPiece<'_, P, TRANSPOSED>| {
            ahead.advance();
            let pivot = piece.diagonal().map_or(T::ONE, |position| values[position]);
            if pivot == T::ZERO {
                pivots.note_zero(piece.row);
                found.add(1.0);
            }
            to[piece.row - first] = if conjugate { pivot.conj() } else { pivot };
        });
        found
    }
    let copy = if a.packed.is_transposed() { copy::<T, P, true> } else { copy::<T, P, false> };
    largest_of_tasks(a.packed, diagonal, |task, part| copy(a, task, part)) == 0.0
}

/// Writes the iterate that follows `from`, and gives the norm of the residual at `from`.
fn sweep<T: Scalar, P: Index>(
    a: &TriangleRef<'_, T, P>, alpha: T, x: &[T], diagonal: Option<&[T]>, from: &[T], to: &mut [T],
) -> f64 {
    let add_up = if a.packed.is_transposed() { add_up::<T, P, true> } else { add_up::<T, P, false> };
    largest_of_tasks(a.packed, to, move |task, sums| {
        // Other cores have read these lines, and writes in no order would take them back one by one. Asking
        // for them first is 1.2 to 2.3 times as fast on two threads.
        sums.chunks(CACHE_LINE / size_of::<T>()).for_each(|line| simd::prefetch_to_write(Ptr::<T>::new(line.as_ptr())));
        add_up(a, task, alpha, x, from, sums);
        let rows = a.packed.rows(task);
        divide(sums, diagonal.map(|diagonal| &diagonal[rows.clone()]), &from[rows])
    })
}

/// Turns sums into the next iterate, and gives the largest residual of the `old` one.
fn divide<T: Scalar>(sums: &mut [T], pivots: Option<&[T]>, old: &[T]) -> Largest {
    simd::widest(
        #[inline(always)]
        || {
            let mut residual = Largest::NONE;
            let Some(pivots) = pivots else {
                sums.iter().zip(old).for_each(|(&sum, &old)| residual.add(sum - old));
                return residual;
            };
            for ((sum, &pivot), &old) in sums.iter_mut().zip(pivots).zip(old) {
                *sum = sum.over(pivot);
                // An infinite pivot times no change is no residual either.
                residual.add(if *sum == old { *sum - old } else { pivot.times(*sum - old) });
            }
            residual
        },
    )
}

/// Writes the right-hand side of each of a task's rows, less its entries' products with `from`.
fn add_up<T: Scalar, P: Index, const TRANSPOSED: bool>(
    a: &TriangleRef<'_, T, P>, task: usize, alpha: T, x: &[T], from: &[T], sums: &mut [T],
) {
    let (TriangleRef { packed, values, conjugate, .. }, mut ahead) = (*a, Prefetcher::new(a, task));
    let rows = packed.rows(task);
    assert!(packed.size() == (x.len(), values.len()) && from.len() == x.len() && sums.len() == rows.len());
    let sums = Ptr(sums.as_mut_ptr()).rebased(rows.start);
    let [x, from, values] = [x, from, values].map(|array| Ptr::<T>::new(array.as_ptr()));
    simd::vectorized(
        #[inline(always)]
        move || {
            packed.walk(
                task,
                !TRANSPOSED && !T::IS_COMPLEX && size_of::<P>() == 4,
                #[inline(always)]
                // SAFETY: a piece's row is one of its task's, and its entries lie within the size that was just
                // compared.
                move |piece: RowPiece<'_, P, TRANSPOSED>| unsafe {
                    ahead.advance();
                    let mut sum = alpha.times(x.get(piece.row));
                    for (column, at) in piece.entries() {
                        let value = if TRANSPOSED && conjugate { values.get(at).conj() } else { values.get(at) };
                        sum = (-value).times_plus(from.get(column), sum);
                    }
                    sums.set(piece.row, sum);
                },
            )
        },
    )
}
