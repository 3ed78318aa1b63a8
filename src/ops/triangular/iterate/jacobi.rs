//! Jacobi's iteration on a triangle. A sweep is the direct solve with the results of the sweep before, so it follows
//! a plan too, but no row waits for another. So the divisions are left to a second loop, over consecutive rows.

use super::{Largest, Norm, natural, write_norm};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::objects::Handle;
use crate::objects::Release;
use crate::ops::triangular::solve::substitution::Substitution;
use crate::ops::triangular::solve::{buffer, pivots, plan::Piece, prefetch::Prefetcher};
use crate::runtime::{Arrays, Operation, When};
use std::{
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

const ALIGNMENT: usize = 64;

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
    buffer::size(rows).max(ALIGNMENT + 2 * rows * value_size)
}

/// # Safety
/// The arrays and `control` are as the C interface requires.
pub unsafe fn iterate<T: Scalar, P: Index>(handle: &Handle, system: Substitution<T, P>, control: Control) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        let most = natural("*host_nmaxiter", control.iterations.get(0))?;
        handle.run_now(&mut Jacobi { buffer: system.buffer, system, control, most, release: handle.release })
    }
}

struct Jacobi<T, P> {
    system: Substitution<T, P>,
    /// All of it, of which the system lists only the start.
    buffer: Ptr<u8>,
    control: Control,
    most: usize,
    release: Release,
}

impl<T: Scalar, P: Index> Operation for Jacobi<T, P> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.system.arrays(list);
        // A second iterate, and the diagonal unless it is 1.
        let vectors = if self.system.diag_type == DiagType::Unit { 1 } else { 2 };
        list.scratch(
            "temp_buffer",
            &mut self.buffer,
            ALIGNMENT + vectors * self.system.stored.shape.rows * size_of::<T>(),
        );
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.system.check() }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let (system, Control { iterations, free_sweeps, tolerance, history }) = (&self.system, self.control);
        let (rows, y, triangle) = (system.stored.shape.rows, system.operands.y.values, &system.analysis.triangle);
        let missing = triangle.structural_pivot(system.diag_type);
        let (tolerance, history) = (tolerance.cast::<T::Real>(), history.cast::<T::Real>());
        // SAFETY: the caller's promise.
        unsafe {
            triangle.witness.check(&system.stored, false)?;
            system.analysis.pivots.restart(missing);
            let tolerance: f64 = if tolerance.is_null() { f64::NAN } else { tolerance.get(0).into() };
            let start = self.buffer.at(self.buffer.addr().wrapping_neg() % ALIGNMENT).cast::<T>();
            let (other, diagonal) = (start, start.at(rows));
            if self.most == 0 || !copy_diagonal(system, diagonal) || missing != pivots::NONE {
                return Ok(());
            }
            let mut x = system.operands.x.values;
            let copy = x.overlaps(rows, y, rows).then(|| Scratch::<T>::new(rows)).transpose()?;
            if let Some(copy) = &copy {
                copy.ptr().0.copy_from(x.0, rows);
                x = copy.ptr();
            }
            let (mut previous, mut latest, mut residual) = (y, y, f64::NAN);
            for iteration in 0..self.most {
                for _ in 0..=free_sweeps {
                    if residual == 0.0 {
                        previous = latest;
                        break;
                    }
                    (previous, latest) = (latest, if latest == y { other } else { y });
                    residual = sweep(system, x, diagonal, previous, latest);
                }
                if !history.is_null() {
                    write_norm(history.at(iteration), residual);
                }
                if residual <= tolerance {
                    // ROCm 5 keeps and counts the sweep that found its start good enough.
                    let keeps = self.release == Release::Rocm5;
                    iterations.set(0, rocsparse_int::new(iteration + usize::from(keeps)));
                    latest = if keeps { latest } else { previous };
                    break;
                }
            }
            y.0.copy_from(latest.0, if latest == y { 0 } else { rows });
        }
        Ok(())
    }
}

/// Runs `job` on ranges of the plan's tasks, on several threads.
fn share<T, P: Index>(system: &Substitution<T, P>, job: impl Fn(Range<usize>) + Sync) {
    let schedule = &system.analysis.triangle.plan().schedule;
    threads::for_ranges(schedule.tasks.len(), 1, 0.2 * schedule.work as f32, move |tasks, _| job(tasks));
}

/// Gathers the pivots, unless they are 1. Says whether none is zero.
unsafe fn copy_diagonal<T: Scalar, P: Index>(system: &Substitution<T, P>, to: Ptr<T>) -> bool {
    unsafe fn copy<T: Scalar, P: Index, const TRANSPOSED: bool>(
        system: &Substitution<T, P>, task: usize, to: Ptr<T>,
    ) -> bool {
        let (values, conjugate, mut is_regular) = (system.values, system.conjugate, true);
        let mut ahead = Prefetcher::new(system, task);
        system.analysis.triangle.plan().walk(task, false, |piece: Piece<P, TRANSPOSED>| {
            ahead.advance();
            // SAFETY: the caller's promise; the plan names only rows and positions of the matrix.
            let pivot = piece.diagonal().map_or(T::ONE, |position| unsafe { values.get(position) });
            if pivot == T::ZERO {
                system.analysis.pivots.note_zero(piece.row);
                is_regular = false;
            }
            // SAFETY: the caller's promise. Each row is in one task.
            unsafe { to.set(piece.row, if conjugate { pivot.conj() } else { pivot }) };
        });
        is_regular
    }
    let copy = if system.analysis.triangle.plan().transposed { copy::<T, P, true> } else { copy::<T, P, false> };
    let is_regular = AtomicBool::new(true);
    if system.diag_type == DiagType::NonUnit {
        share(system, |tasks| {
            // SAFETY: the caller's promise.
            if tasks.filter(|&task| !unsafe { copy(system, task, to) }).count() > 0 {
                is_regular.store(false, Relaxed);
            }
        });
    }
    is_regular.into_inner()
}

/// Gives the residual's norm at `from`.
unsafe fn sweep<T: Scalar, P: Index>(
    system: &Substitution<T, P>, x: Ptr<T>, diagonal: Ptr<T>, from: Ptr<T>, to: Ptr<T>,
) -> f64 {
    let (plan, norm, divides) =
        (system.analysis.triangle.plan(), &Norm::default(), system.diag_type == DiagType::NonUnit);
    let add_up = if plan.transposed { add_up::<T, P, true> } else { add_up::<T, P, false> };
    share(system, move |tasks| {
        // SAFETY: the caller's promise. Each row is in one task.
        let residuals = tasks.map(|task| unsafe {
            let (first, len) = (plan.rows(task).start, plan.rows(task).len());
            // Other cores have read these lines, and writes in no order would take them back one by one.
            plan.rows(task).step_by(CACHE_LINE / size_of::<T>()).for_each(|row| simd::prefetch_to_write(to.at(row)));
            add_up(system, task, x, from, to);
            divide(
                to.at(first).slice_mut(len),
                divides.then(|| diagonal.at(first).slice(len)),
                from.at(first).slice(len),
            )
        });
        norm.add(residuals.max().unwrap_or(Largest::NONE));
    });
    norm.get()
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

/// Writes each row's right-hand side, less its entries' products with `from`.
unsafe fn add_up<T: Scalar, P: Index, const TRANSPOSED: bool>(
    system: &Substitution<T, P>, task: usize, x: Ptr<T>, from: Ptr<T>, to: Ptr<T>,
) {
    let Substitution { values, conjugate, operands, .. } = *system;
    // SAFETY: the caller's promise.
    let (alpha, mut ahead) = (unsafe { operands.alpha.get() }, Prefetcher::new(system, task));
    simd::vectorized(
        #[inline(always)]
        move || {
            system.analysis.triangle.plan().walk(
                task,
                !TRANSPOSED && !T::IS_COMPLEX && size_of::<P>() == 4,
                #[inline(always)]
                // SAFETY: the caller's promise; the plan names only rows and positions of the matrix.
                move |piece: Piece<P, TRANSPOSED>| unsafe {
                    ahead.advance();
                    let mut sum = alpha.times(x.get(piece.row));
                    for (column, at) in piece.entries() {
                        let value = if TRANSPOSED && conjugate { values.get(at).conj() } else { values.get(at) };
                        sum = (-value).times_plus(from.get(column), sum);
                    }
                    to.set(piece.row, sum);
                },
            )
        },
    )
}
