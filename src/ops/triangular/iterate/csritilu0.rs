//! The stages of csritilu0. They have no info, so all that passes between them is in the caller's buffer.

use super::ilu::{BufferHeader, CORRECTION, HISTORY, IterativeIlu, PREPARED, Preprocessing, RESIDUAL, header_len};
use super::{natural, rounded};
use crate::backend::cpu::threads;
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::PatternPtr;
use std::ffi::c_void;

c_enum! {
    Algorithm as rocsparse_itilu0_alg { Default = 0, AsyncInplace = 1, AsyncSplit = 2, SyncSplit = 3, SyncSplitFusion = 4 }
}

/// Where the buffer's parts are, in bytes from its aligned start.
struct BufferLayout {
    /// How many threads have a dense row. Together those stay near the size of the values.
    team: usize,
    dense_rows: usize,
    /// For a whole set of factors if sweeps are synchronous, and else for a row.
    spare: usize,
    /// A correction and a residual for each iteration.
    history: usize,
    bytes: usize,
}

/// The aligned start of a buffer of which `needed` bytes are used, alignment included.
fn start_of(buffer: *mut c_void, buffer_size: usize, needed: usize) -> Result<Ptr<u8>> {
    ensure!(buffer_size >= needed, InvalidSize, "buffer_size = {buffer_size}, but these arguments need {needed}");
    Ok(Ptr(buffer).aligned(CACHE_LINE))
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
        let extent = if handle.release.csritilu0_needs_offsets_for_rows() { m } else { nnz };
        arrays!(extent: csr_row_ptr);
        arrays!(nnz: csr_col_ind);
        let is_synchronous = matches!(alg, Algorithm::SyncSplit | Algorithm::SyncSplitFusion);
        Ok(Self { is_synchronous, options, pattern: PatternPtr::typed(m, m, nnz, csr_row_ptr, csr_col_ind, idx_base) })
    }

    /// Gives nothing if the matrix has no rows.
    fn layout(&self, iterations: usize, datatype: DataType) -> Result<Option<BufferLayout>> {
        let PatternPtr { rows, nnz, .. } = self.pattern;
        if rows == 0 {
            return Ok(None);
        }
        ensure!(nnz > 0, ZeroPivot, "m = {rows} but nnz = 0, so every diagonal entry is missing");
        let size = with_scalar!(datatype, T => Ok(size_of::<T>()))?;
        // The room grows with the rows and the entries, so a buffer serves any smaller matrix.
        let shared = (threads::count() * rows).min(nnz.max(2 * rows));
        let (room, spare_len) = if self.is_synchronous { (shared, nnz) } else { (rows, rows) };
        let after = |start: usize, bytes: usize| (start + bytes).next_multiple_of(CACHE_LINE);
        let dense_rows = after(0, header_len(rows) * size_of::<BufferHeader>());
        let spare = after(dense_rows, room * size);
        let history = after(spare, spare_len * size);
        let records = if self.options & HISTORY == 0 { 0 } else { iterations };
        let bytes = CACHE_LINE + history + records * size_of::<[f64; 2]>();
        Ok(Some(BufferLayout { team: room / rows, dense_rows, spare, history, bytes }))
    }

    pub fn buffer_size(self, nmaxiter: rocsparse_int, datatype: rocsparse_datatype, buffer_size: Out<usize>) -> Result {
        enums!(datatype);
        results!(buffer_size = self.layout(natural("nmaxiter", nmaxiter)?, datatype)?.map_or(0, |layout| layout.bytes))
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
        // SAFETY: the C caller vouches for the pattern, and `start_of` has found the buffer large enough.
        unsafe { handle.run_now(&mut Preprocessing { pattern: self.pattern, header }) }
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
        ensure!((0.0..).contains(&tolerance), InvalidValue, "tol = {tolerance} is negative or NaN");
        arrays!(nnz: csr_val, ilu0);
        arrays!(buffer_size: buffer);
        // SAFETY: the C caller keeps the count in host memory, and it is not null.
        let iterations = natural("*nmaxiter", unsafe { nmaxiter.read() })?;
        if nnz == 0 || self.pattern.rows == 0 {
            // SAFETY: it is the count that was just read.
            unsafe { nmaxiter.write(0) };
        }
        let Some(layout) = self.layout(iterations, T::DATA_TYPE)? else { return Ok(()) };
        let (matrix, factors) = (Ptr::<T>::new(csr_val), Ptr::<T>::new(ilu0));
        ensure!(!matrix.overlaps(nnz, factors, nnz), InvalidValue, "ilu0 = {factors:?} overlaps csr_val");
        let start = start_of(buffer, buffer_size, layout.bytes)?;
        let mut work = IterativeIlu {
            prepared: Preprocessing { pattern: self.pattern, header: start.cast() },
            is_synchronous: self.is_synchronous,
            options: self.options,
            matrix,
            factors,
            dense_rows: start.at(layout.dense_rows).cast(),
            spare: start.at(layout.spare).cast(),
            history: if self.options & HISTORY == 0 { Ptr::NULL } else { start.at(layout.history).cast() },
            history_offset: layout.history,
            team: layout.team,
            iterations,
            free_sweeps: nfreeiter,
            tolerance,
            verdict: Ok(()),
        };
        // SAFETY: the C caller vouches for the arrays and the count, and `start_of` has found the buffer large enough.
        unsafe {
            handle.run_now(&mut work)?;
            nmaxiter.write(rocsparse_int::new(work.iterations));
        }
        work.verdict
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
        // SAFETY: the runtime has put the listed elements in host memory.
        self.to.copy_from_slice(unsafe { self.from.slice(self.to.len()) });
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the device can reach the listed elements, and a fetch is only run by `run_now`, which waits.
        unsafe { queue.copy(Ptr(self.to.as_mut_ptr()), self.from, self.to.len()) }
    }
}

/// # Safety
/// The arguments are as `rocsparse_scsritilu0_history` documents.
pub unsafe fn history<R: Real>(
    handle: &Handle, alg: rocsparse_itilu0_alg, niter: Out<rocsparse_int>, data: *mut R, buffer_size: usize,
    buffer: *mut c_void,
) -> Result {
    alg.parse("alg")?;
    pointers!(niter, data);
    arrays!(buffer_size: buffer);
    if buffer_size == 0 {
        return results!(niter = 0);
    }
    let (start, mut header) =
        (start_of(buffer, buffer_size, CACHE_LINE + size_of::<BufferHeader>())?, [BufferHeader::default()]);
    // SAFETY: `start_of` finds the buffer large enough before each fetch, and the C caller gave `data` room for the
    // norms.
    unsafe {
        handle.run_now(&mut Fetch { from: start.cast(), to: &mut header })?;
        let [BufferHeader { stamp, options, iterations, history }] = header;
        let is_kept = stamp[0] == PREPARED && options & HISTORY != 0;
        ensure!(
            is_kept,
            InvalidValue,
            "buffer holds no history; run the computation with the convergence history option first"
        );
        start_of(buffer, buffer_size, CACHE_LINE + history + iterations * size_of::<[f64; 2]>())?;
        let mut records = try_vec([0.0; 2], iterations)?;
        handle.run_now(&mut Fetch { from: start.at(history).cast(), to: &mut records })?;
        for (half, _) in [CORRECTION, RESIDUAL].iter().enumerate().filter(|&(_, bit)| options & bit != 0) {
            let norms = Ptr::<R>::new(data).at(half * iterations);
            records.iter().enumerate().for_each(|(index, record)| norms.set(index, rounded(record[half])));
        }
        results!(niter = rocsparse_int::new(iterations))
    }
}
