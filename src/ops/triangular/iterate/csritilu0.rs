//! The stages of csritilu0. They have no info, so all that passes between them is in the caller's buffer.

use super::ilu::{Outcome, Sweep};
use super::{Largest, natural, write_norm};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::objects::Handle;
use crate::ops::triangular::solve::survey::refuse_repeats;
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::PatternPtr;
use std::{ffi::c_void, io::Write};

c_enum! {
    Algorithm as rocsparse_itilu0_alg { Default = 0, AsyncInPlace = 1, AsyncSplit = 2, SyncSplit = 3, SyncSplitFusion = 4 }
}

// The bits of `option`. The next asks for an inner format, and changes nothing here.
const VERBOSE: usize = 1;
const STOPS: usize = 2;
const CORRECTION: usize = 4;
const RESIDUAL: usize = 8;
const HISTORY: usize = 16;

const ALIGNMENT: usize = 64;
/// Marks a buffer that has been prepared.
const PREPARED: usize = usize::from_le_bytes(*b"itilu0\xA5\x5A");

/// The start of the buffer. The diagonals' positions follow it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Header {
    /// `PREPARED`, and the rows, entries and base that it is for.
    stamp: [usize; 4],
    /// The rest describes the latest computation.
    options: usize,
    iterations: usize,
    history: usize,
}

/// Where the buffer's parts are, in bytes from its aligned start.
struct Layout {
    /// How many threads have a dense row. Together those stay near the size of the values.
    team: usize,
    dense_rows: usize,
    /// For a whole set of factors if sweeps are synchronous, and else for a row.
    spare: usize,
    spare_len: usize,
    /// A correction and a residual for each iteration.
    history: usize,
    bytes: usize,
}

/// The aligned start of a buffer of which `needed` bytes are used, alignment included.
fn start_of(buffer: *mut c_void, buffer_size: usize, needed: usize) -> Result<Ptr<u8>> {
    ensure!(buffer_size >= needed, InvalidSize, "buffer_size = {buffer_size}, but these arguments need {needed}");
    Ok(Ptr::new(buffer).at(buffer.addr().wrapping_neg() % ALIGNMENT))
}

/// What every stage but the history is given.
#[derive(Clone, Copy)]
pub struct Csritilu0 {
    /// Whether a sweep reads only the factors of the one before.
    is_synchronous: bool,
    options: usize,
    pattern: PatternPtr<i32, i32>,
}

impl Csritilu0 {
    pub fn new(
        handle: &Handle, alg: rocsparse_itilu0_alg, option: rocsparse_int, m: rocsparse_int, nnz: rocsparse_int,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, idx_base: rocsparse_index_base,
    ) -> Result<Self> {
        enums!(alg, idx_base);
        let options = natural("option", option)?;
        sizes!(m, nnz);
        arrays!((handle.pick(nnz, m)): csr_row_ptr);
        arrays!(nnz: csr_col_ind);
        let is_synchronous = matches!(alg, Algorithm::SyncSplit | Algorithm::SyncSplitFusion);
        Ok(Self { is_synchronous, options, pattern: PatternPtr::typed(m, m, nnz, csr_row_ptr, csr_col_ind, idx_base) })
    }

    fn stamp(&self) -> [usize; 4] {
        [PREPARED, self.pattern.rows, self.pattern.nnz, self.pattern.base]
    }

    /// The size of the header and the diagonals, in headers.
    fn headers(&self) -> usize {
        1 + (4 * self.pattern.rows).div_ceil(size_of::<Header>())
    }

    /// Gives nothing if the matrix has no rows.
    fn layout(&self, iterations: usize, datatype: DataType) -> Result<Option<Layout>> {
        let PatternPtr { rows, nnz, .. } = self.pattern;
        if rows == 0 {
            return Ok(None);
        }
        ensure!(nnz > 0, ZeroPivot, "m = {rows} but nnz = 0, so every diagonal entry is missing");
        let size = with_scalar!(datatype, T => Ok(size_of::<T>()))?;
        // The room grows with the rows and the entries, so a buffer serves any smaller matrix.
        let shared = (threads::count() * rows).min(nnz.max(2 * rows));
        let (room, spare_len) = if self.is_synchronous { (shared, nnz) } else { (rows, rows) };
        let after = |start: usize, bytes: usize| (start + bytes).next_multiple_of(ALIGNMENT);
        let dense_rows = after(0, self.headers() * size_of::<Header>());
        let spare = after(dense_rows, room * size);
        let history = after(spare, spare_len * size);
        let records = if self.options & HISTORY == 0 { 0 } else { iterations };
        let bytes = ALIGNMENT + history + records * size_of::<[f64; 2]>();
        Ok(Some(Layout { team: room / rows, dense_rows, spare, spare_len, history, bytes }))
    }

    /// # Safety
    /// `buffer_size` is null or a place for the result.
    pub unsafe fn buffer_size(
        self, nmaxiter: rocsparse_int, datatype: rocsparse_datatype, buffer_size: *mut usize,
    ) -> Result {
        enums!(datatype);
        outputs!(buffer_size = self.layout(natural("nmaxiter", nmaxiter)?, datatype)?.map_or(0, |layout| layout.bytes))
    }

    /// # Safety
    /// The arguments are as `rocsparse_csritilu0_preprocess` documents.
    pub unsafe fn preprocess(
        self, handle: &Handle, nmaxiter: rocsparse_int, datatype: rocsparse_datatype, buffer_size: usize,
        buffer: *mut c_void,
    ) -> Result {
        enums!(datatype);
        arrays!(buffer_size: buffer);
        let Some(layout) = self.layout(natural("nmaxiter", nmaxiter)?, datatype)? else { return Ok(()) };
        let header = start_of(buffer, buffer_size, layout.bytes)?.cast();
        // SAFETY: the caller's promise.
        unsafe { handle.run_now(&mut Prepared { call: self, header }) }
    }

    /// # Safety
    /// The arguments are as `rocsparse_scsritilu0_compute_ex` documents.
    pub unsafe fn compute<T: Scalar>(
        self, handle: &Handle, nmaxiter: *mut rocsparse_int, nfreeiter: rocsparse_int, tol: T::Real, csr_val: *const T,
        ilu0: *mut T, buffer_size: usize, buffer: *mut c_void,
    ) -> Result {
        let (nnz, tolerance): (_, f64) = (self.pattern.nnz, tol.into());
        pointers!(nmaxiter);
        sizes!(nfreeiter);
        ensure!((0.0..).contains(&tolerance), InvalidValue, "tol = {tolerance} is not zero or more");
        arrays!(nnz: csr_val, ilu0);
        arrays!(buffer_size: buffer);
        // SAFETY: the caller's promise.
        let iterations = natural("*nmaxiter", unsafe { nmaxiter.read() })?;
        if nnz == 0 || self.pattern.rows == 0 {
            // SAFETY: the caller's promise.
            unsafe { nmaxiter.write(0) };
        }
        let Some(layout) = self.layout(iterations, T::DATA_TYPE)? else { return Ok(()) };
        let (matrix, factors) = (Ptr::<T>::new(csr_val), Ptr::<T>::new(ilu0));
        ensure!(!matrix.overlaps(nnz, factors, nnz), InvalidValue, "ilu0 = {factors:?} overlaps csr_val");
        let start = start_of(buffer, buffer_size, layout.bytes)?;
        let mut work = Computation {
            prepared: Prepared { call: self, header: start.cast() },
            matrix,
            factors,
            dense_rows: start.at(layout.dense_rows).cast(),
            spare: start.at(layout.spare).cast(),
            history: if self.options & HISTORY == 0 { Ptr::NULL } else { start.at(layout.history).cast() },
            layout,
            iterations,
            free_sweeps: nfreeiter,
            tolerance,
            verdict: Ok(()),
        };
        // SAFETY: the caller's promise.
        unsafe { handle.run_now(&mut work) }?;
        outputs!(nmaxiter = rocsparse_int::new(work.iterations)).and(work.verdict)
    }
}

/// The pattern, and what the buffer knows of it. As an operation, it is the preprocessing.
struct Prepared {
    call: Csritilu0,
    header: Ptr<Header>,
}

impl Prepared {
    fn diagonals(&self) -> Ptr<i32> {
        self.header.at(1).cast()
    }
}

impl Operation for Prepared {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.call.pattern.list("csr_row_ptr", "csr_col_ind", list);
        list.writes("buffer", &mut self.header, self.call.headers());
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let pattern = self.call.pattern;
        // SAFETY: the caller's promise; the pattern is validated before it is followed.
        unsafe {
            self.header.set(0, Header::default());
            pattern.validate(true)?;
            refuse_repeats(&pattern, false)?;
            for row in 0..pattern.rows {
                let diagonal = pattern.row(row).find(|&position| pattern.column(position) == row);
                let diagonal = diagonal.ok_or_else(|| error!(ZeroPivot, "row {row} has no diagonal entry"))?;
                self.diagonals().set(row, i32::new(diagonal));
            }
            self.header.set(0, Header { stamp: self.call.stamp(), ..Header::default() });
        }
        Ok(())
    }
}

struct Computation<T> {
    prepared: Prepared,
    layout: Layout,
    matrix: Ptr<T>,
    factors: Ptr<T>,
    dense_rows: Ptr<T>,
    spare: Ptr<T>,
    /// Null unless one is kept.
    history: Ptr<[f64; 2]>,
    /// The limit, and afterwards the count.
    iterations: usize,
    free_sweeps: usize,
    tolerance: f64,
    /// A breakdown, which must not keep the results from the caller.
    verdict: Result,
}

impl<T: Scalar> Computation<T> {
    /// Whether the correction, and whether the residual, must be small for the iteration to stop.
    fn tested(&self) -> [bool; 2] {
        let options = self.prepared.call.options;
        [options & CORRECTION != 0, options & (CORRECTION | RESIDUAL) != CORRECTION]
    }

    /// Norms that are plainly too large to stop at, unless the caller gets to see them. They are relative to `scale`.
    fn enough(&self, scale: f64) -> [Option<f64>; 2] {
        let options = self.prepared.call.options;
        let limit = if options & STOPS == 0 { 0.0 } else { 2.0 * (self.tolerance + f64::MIN_POSITIVE) * scale };
        self.tested().map(|tested| (tested && options & (HISTORY | VERBOSE) == 0).then_some(limit))
    }

    /// Records an iteration, and says whether it is the last.
    unsafe fn report(&self, iteration: usize, outcome: Outcome, scale: f64) -> bool {
        let options = self.prepared.call.options;
        let norms @ [correction, residual] = outcome.norms.map(|norm| if norm == 0.0 { norm } else { norm / scale });
        if !self.history.is_null() {
            // SAFETY: the caller's promise.
            unsafe { self.history.set(iteration, [correction, residual]) };
        }
        if options & VERBOSE != 0 {
            let _ = writeln!(std::io::stdout(), "{iteration:8}  correction {correction:e}  residual {residual:e}");
        }
        options & STOPS != 0 && self.tested().iter().zip(norms).all(|(tested, norm)| !tested || norm <= self.tolerance)
    }
}

impl<T: Scalar> Operation for Computation<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let PatternPtr { rows, nnz, .. } = self.prepared.call.pattern;
        self.prepared.arrays(list);
        list.reads("csr_val", &mut self.matrix, nnz);
        list.writes("ilu0", &mut self.factors, nnz);
        list.scratch("buffer", &mut self.dense_rows, self.layout.team * rows);
        list.scratch("buffer", &mut self.spare, self.layout.spare_len);
        list.writes("buffer", &mut self.history, self.iterations);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.prepared.call.pattern.validate(true) }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let (Prepared { call, header }, diagonals) = (&self.prepared, self.prepared.diagonals());
        let Self { matrix, dense_rows, layout: Layout { team, history, .. }, .. } = *self;
        let (pattern, stamp) = (call.pattern, call.stamp());
        let (mut latest, mut spare) = (self.factors, if call.is_synchronous { self.spare } else { self.factors });
        let (mut last, mut is_settled) = (None::<Outcome>, false);
        // SAFETY: the caller's promise; the preprocessing has validated the pattern.
        unsafe {
            ensure!(header.get(0).stamp == stamp, InvalidValue, "buffer has not been preprocessed for this matrix");
            let entries = pattern.entries();
            let scale = f64::from_bits(Largest::of(matrix.at(entries.start).slice(entries.len())).0);
            let sweep =
                Sweep { pattern, diagonals, matrix, dense_rows, team, old_row: self.spare, enough: self.enough(scale) };
            for iteration in 0..self.iterations {
                for _ in 0..=self.free_sweeps {
                    if is_settled {
                        last = last.map(|outcome| Outcome { norms: [0.0; 2], ..outcome });
                        break;
                    }
                    let outcome = *last.insert(sweep.run(latest, spare));
                    is_settled = !call.is_synchronous || outcome.norms[0] == 0.0;
                    (latest, spare) = (spare, latest);
                }
                if last.is_some_and(|outcome| self.report(iteration, outcome, scale)) {
                    self.iterations = iteration + 1;
                    break;
                }
            }
            if latest != self.factors {
                self.factors.at(entries.start).0.copy_from(latest.at(entries.start).0, entries.len());
            }
            header.set(0, Header { stamp, options: call.options, iterations: self.iterations, history });
        }
        self.verdict = match last {
            Some(Outcome { zero_pivot: Some(row), .. }) if is_settled => {
                Err(error!(ZeroPivot, "row {row} has a zero pivot"))
            }
            Some(Outcome { is_finite: false, .. }) => Err(error!(ZeroPivot, "the factors are not finite")),
            _ => Ok(()),
        };
        Ok(())
    }
}

/// Copies part of the buffer, wherever it is, to the host.
struct Fetch<'a, T> {
    from: Ptr<T>,
    to: &'a mut [T],
}

impl<T: Copy> Operation for Fetch<'_, T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.reads("buffer", &mut self.from, self.to.len());
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        self.to.copy_from_slice(unsafe { self.from.slice(self.to.len()) });
        Ok(())
    }
}

/// # Safety
/// The arguments are as `rocsparse_scsritilu0_history` documents.
pub unsafe fn history<R: Real>(
    handle: &Handle, alg: rocsparse_itilu0_alg, niter: *mut rocsparse_int, data: *mut R, buffer_size: usize,
    buffer: *mut c_void,
) -> Result {
    alg.parse("alg")?;
    pointers!(niter, data);
    arrays!(buffer_size: buffer);
    if buffer_size == 0 {
        return outputs!(niter = 0);
    }
    let (start, mut header) = (start_of(buffer, buffer_size, ALIGNMENT + size_of::<Header>())?, [Header::default()]);
    // SAFETY: the caller's promise; the header says how much of the buffer holds records.
    unsafe {
        handle.run_now(&mut Fetch { from: start.cast(), to: &mut header })?;
        let [Header { stamp, options, iterations, history }] = header;
        let is_kept = stamp[0] == PREPARED && options & HISTORY != 0;
        ensure!(is_kept, InvalidValue, "buffer holds no computation with the convergence history option");
        start_of(buffer, buffer_size, ALIGNMENT + history + iterations * size_of::<[f64; 2]>())?;
        let mut records = try_vec([0.0; 2], iterations)?;
        handle.run_now(&mut Fetch { from: start.at(history).cast(), to: &mut records })?;
        for (half, _) in [CORRECTION, RESIDUAL].iter().enumerate().filter(|&(_, bit)| options & bit != 0) {
            let norms = Ptr::<R>::new(data).at(half * iterations);
            records.iter().enumerate().for_each(|(index, record)| write_norm(norms.at(index), record[half]));
        }
        niter.write(rocsparse_int::new(iterations));
    }
    Ok(())
}
