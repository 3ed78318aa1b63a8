//! The iterative ILU0: its preprocessing, its loop of sweeps, and what they leave in the caller's buffer.

use super::Largest;
use super::ilu_sweep::{Sweep, SweepOutcome};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::ops::triangular::{analysis::find_diagonals, factor::FactorPattern};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::PatternPtr;
use std::io::Write;

c_constants! {
    /// The bits of csritilu0's `option`. The last asks for an inner format, and changes nothing here.
    rocsparse_itilu0_option_: usize {
        rocsparse_itilu0_option_verbose = 1,
        rocsparse_itilu0_option_stopping_criteria = 2,
        rocsparse_itilu0_option_compute_nrm_correction = 4,
        rocsparse_itilu0_option_compute_nrm_residual = 8,
        rocsparse_itilu0_option_convergence_history = 16,
        rocsparse_itilu0_option_coo_format = 32,
    }
}

pub use {
    rocsparse_itilu0_option_compute_nrm_correction as CORRECTION,
    rocsparse_itilu0_option_compute_nrm_residual as RESIDUAL, rocsparse_itilu0_option_convergence_history as HISTORY,
};
use {rocsparse_itilu0_option_stopping_criteria as STOPS, rocsparse_itilu0_option_verbose as VERBOSE};

/// Marks a buffer that has been prepared.
pub const PREPARED: usize = usize::from_le_bytes(*b"itilu0\xA5\x5A");

/// The start of the buffer. The diagonals' positions follow it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct BufferHeader {
    /// `PREPARED`, and the rows, entries and base that it is for.
    pub stamp: [usize; 4],
    /// The rest describes the latest computation.
    pub options: usize,
    pub iterations: usize,
    pub history: usize,
}

/// The size of the header and the diagonals' positions, in headers.
pub fn header_len(rows: usize) -> usize {
    1 + (size_of::<i32>() * rows).div_ceil(size_of::<BufferHeader>())
}

/// The pattern, and what the buffer knows of it. As an operation, it is the preprocessing.
pub struct Preprocessing {
    pub pattern: PatternPtr<i32, i32>,
    pub header: Ptr<BufferHeader>,
}

impl Preprocessing {
    fn stamp(&self) -> [usize; 4] {
        [PREPARED, self.pattern.rows, self.pattern.nnz, self.pattern.base]
    }

    pub fn require_stamp(&self, header: BufferHeader) -> Result {
        ensure!(header.stamp == self.stamp(), InvalidValue, "buffer has not been preprocessed for this matrix");
        Ok(())
    }

    pub fn diagonals(&self) -> Ptr<i32> {
        self.header.at(1).cast()
    }

    /// Checks the pattern, and writes the position of each row's diagonal to the buffer.
    ///
    /// # Safety
    /// Both are in host memory, and stay as they are until `'a` ends.
    unsafe fn find_diagonals<'a>(&self) -> Result<(FactorPattern<'a>, &'a [i32])> {
        // SAFETY: the buffer has room for a position for each row, and all are written before they become a slice.
        unsafe {
            let room = self.diagonals().cast().slice_mut(self.pattern.rows);
            Ok((find_diagonals(self.pattern.view()?, room)?, self.diagonals().slice(self.pattern.rows)))
        }
    }
}

impl Operation for Preprocessing {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.pattern.list("csr_row_ptr", "csr_col_ind", list);
        list.writes("buffer", &mut self.header, header_len(self.pattern.rows));
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has put the pattern and the buffer in host memory.
        unsafe {
            self.header.set(0, BufferHeader::default());
            self.find_diagonals()?;
            self.header.set(0, BufferHeader { stamp: self.stamp(), ..BufferHeader::default() });
        }
        Ok(())
    }
}

pub struct IterativeIlu<T> {
    pub prepared: Preprocessing,
    /// Whether a sweep reads only the factors of the one before.
    pub is_synchronous: bool,
    pub options: usize,
    pub matrix: Ptr<T>,
    pub factors: Ptr<T>,
    /// Room for a whole row, for each of `team` threads.
    pub dense_rows: Ptr<T>,
    pub team: usize,
    /// Room for a whole set of factors if sweeps are synchronous, and else for a row.
    pub spare: Ptr<T>,
    /// Null unless one is kept.
    pub history: Ptr<[f64; 2]>,
    /// Where that is in the buffer, for the header.
    pub history_offset: usize,
    /// The limit, and afterwards the count.
    pub iterations: usize,
    pub free_sweeps: usize,
    pub tolerance: f64,
    /// A breakdown, which must not keep the results from the caller.
    pub verdict: Result,
}

impl<T: Scalar> IterativeIlu<T> {
    /// Whether the correction, and whether the residual, must be small for the iteration to stop.
    fn tested(&self) -> [bool; 2] {
        let options = self.options;
        [options & CORRECTION != 0, options & (CORRECTION | RESIDUAL) != CORRECTION]
    }

    /// Norms that are plainly too large to stop at, unless the caller gets to see them. They are relative to `scale`.
    fn enough(&self, scale: f64) -> [Option<f64>; 2] {
        let options = self.options;
        let limit = if options & STOPS == 0 { 0.0 } else { 2.0 * (self.tolerance + f64::MIN_POSITIVE) * scale };
        self.tested().map(|tested| (tested && options & (HISTORY | VERBOSE) == 0).then_some(limit))
    }

    /// Prints an iteration's norms if the options ask for that, and says whether it is the last.
    fn report(&self, iteration: usize, norms: [f64; 2]) -> bool {
        let (options, [correction, residual]) = (self.options, norms);
        if options & VERBOSE != 0 {
            let _ = writeln!(std::io::stdout(), "{iteration:8}  correction {correction:e}  residual {residual:e}");
        }
        options & STOPS != 0 && self.tested().iter().zip(norms).all(|(tested, norm)| !tested || norm <= self.tolerance)
    }

    /// Runs `sweep(from, to)` until the iteration ends, and has `record` keep the history, if there is one. The norms are
    /// relative to `scale`. Gives the array that has the factors, and the buffer's new header.
    pub fn iterate(
        &mut self, scale: f64, mut sweep: impl FnMut(Ptr<T>, Ptr<T>) -> Result<SweepOutcome>,
        mut record: impl FnMut(usize, [f64; 2]) -> Result,
    ) -> Result<(Ptr<T>, BufferHeader)> {
        let (mut latest, mut spare) = (self.factors, if self.is_synchronous { self.spare } else { self.factors });
        let (mut last, mut is_settled) = (None::<SweepOutcome>, false);
        for iteration in 0..self.iterations {
            for _ in 0..=self.free_sweeps {
                if is_settled {
                    last = last.map(|outcome| SweepOutcome { norms: [0.0; 2], ..outcome });
                    break;
                }
                let outcome = *last.insert(sweep(latest, spare)?);
                is_settled = !self.is_synchronous || outcome.norms[0] == 0.0;
                (latest, spare) = (spare, latest);
            }
            let norms = last.expect("a sweep has run").norms.map(|norm| if norm == 0.0 { norm } else { norm / scale });
            if !self.history.is_null() {
                record(iteration, norms)?;
            }
            if self.report(iteration, norms) {
                self.iterations = iteration + 1;
                break;
            }
        }
        self.verdict = match last {
            Some(SweepOutcome { zero_pivot: Some(row), .. }) if is_settled => {
                Err(error!(ZeroPivot, "row {row} has a zero pivot"))
            }
            Some(SweepOutcome { is_finite: false, .. }) => Err(error!(ZeroPivot, "the factors are not finite")),
            _ => Ok(()),
        };
        let Self { options, iterations, history_offset: history, .. } = *self;
        Ok((latest, BufferHeader { stamp: self.prepared.stamp(), options, iterations, history }))
    }
}

impl<T: Scalar> Operation for IterativeIlu<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let PatternPtr { rows, nnz, .. } = self.prepared.pattern;
        self.prepared.arrays(list);
        list.reads("csr_val", &mut self.matrix, nnz);
        list.writes("ilu0", &mut self.factors, nnz);
        list.scratch("buffer", &mut self.dense_rows, self.team * rows);
        list.scratch("buffer", &mut self.spare, if self.is_synchronous { nnz } else { rows });
        list.writes("buffer", &mut self.history, self.iterations);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has put the index arrays in host memory.
        unsafe { self.prepared.pattern.view() }?.check_sorted().map(drop)
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { prepared: Preprocessing { pattern, header }, matrix, dense_rows, team, history, .. } = *self;
        // SAFETY: the runtime has put the listed arrays in host memory.
        let ((pattern, diagonals), values) = unsafe {
            self.prepared.require_stamp(header.get(0))?;
            (self.prepared.find_diagonals()?, matrix.slice(pattern.nnz))
        };
        let entries = pattern.offsets().entries();
        let scale = f64::from_bits(Largest::of(&values[entries.clone()]).0);
        let sweep =
            Sweep { pattern, diagonals, matrix, dense_rows, team, old_row: self.spare, enough: self.enough(scale) };
        // SAFETY: the sweep's arrays are the listed ones, and the diagonals are those of its pattern. The history has room
        // for each iteration, and both sets of factors have a value for each entry.
        unsafe {
            let (latest, written) = self.iterate(
                scale,
                |from, to| Ok(sweep.run(from, to)),
                |iteration, norms| {
                    history.set(iteration, norms);
                    Ok(())
                },
            )?;
            if latest != self.factors {
                self.factors.at(entries.start).0.copy_from(latest.at(entries.start).0, entries.len());
            }
            header.set(0, written);
        }
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the conditions are the same.
        unsafe { super::cuda::factorise(self, queue) }
    }
}
