//! Between the two factors and the one matrix `T = L - I + U` that holds both. `L` stores its diagonal of ones.

use super::Csr;
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::matrix::{MatrixArgs, blame, size};
use crate::runtime::{Arrays, Length, Operation, When};
use crate::sparse::{PatternPtr, PatternRef, SparsePtr};

/// The arrays of a matrix that is read.
struct Source<T> {
    pattern: PatternPtr<i32, i32>,
    values: Ptr<T>,
    arrays: MatrixArgs,
}

impl<T: Scalar> Source<T> {
    fn new(n: usize, Csr { nnz, arrays }: Csr) -> Self {
        Self { pattern: arrays.pattern(n, n, nnz.1.get(), 0), values: arrays.values.cast(), arrays }
    }

    fn list(&mut self, list: &mut Arrays<'_>) {
        self.pattern.list(self.arrays.names.offsets, self.arrays.names.indices, list);
        list.reads(self.arrays.names.values, &mut self.values, self.pattern.nnz);
    }

    /// # Safety
    /// The arrays are in host memory, and do not change during `'a`.
    unsafe fn view<'a>(&self) -> Result<(PatternRef<'a, i32, i32>, &'a [T])> {
        // SAFETY: the caller vouches for the arrays.
        let (pattern, values) = unsafe { (self.pattern.view(), self.values.slice(self.pattern.nnz)) };
        Ok((pattern.and_then(PatternRef::check_indices).map_err(|it| blame(self.arrays.names.offsets, it))?, values))
    }
}

fn list_target<T>(target: &mut MatrixArgs, n: usize, nnz: impl Length + Copy, list: &mut Arrays<'_>) {
    let mut values = target.values.cast::<T>();
    list.writes(target.names.offsets, &mut target.offsets, n + 1);
    list.writes(target.names.indices, &mut target.indices, nnz);
    list.writes(target.names.values, &mut values, nnz);
    target.values = values.cast();
}

/// Writes the `n` rows of a matrix, each of whose entries is a column and a value.
///
/// # Safety
/// The target is in host memory, has room for all the entries, and is apart from what `row` reads.
unsafe fn write<T, R: Iterator<Item = (usize, T)>>(target: MatrixArgs, n: usize, row: impl Fn(usize) -> R) {
    let mut end = 0;
    // SAFETY: the caller vouches for `n + 1` offsets, and for every entry that `row` gives.
    unsafe {
        target.offsets.set(0, 0);
        for i in 0..n {
            for (column, value) in row(i) {
                target.indices.set(end, i32::new(column));
                target.values.cast().set(end, value);
                end += 1;
            }
            target.offsets.set(i + 1, i32::new(end));
        }
    }
}

fn entries<'a, T: Copy>(
    (pattern, values): (PatternRef<'a, i32, i32>, &'a [T]), row: usize,
) -> impl Iterator<Item = (usize, T)> {
    pattern.columns(row).zip(values[pattern.row(row)].iter().copied())
}

struct Join<T> {
    factors: [Source<T>; 2],
    target: MatrixArgs,
}

impl<T> Join<T> {
    /// The rows, and the entries of `T`.
    fn sizes(&self) -> (usize, usize) {
        let [l, u] = self.factors.each_ref().map(|factor| factor.pattern);
        (l.rows, l.nnz - l.rows + u.nnz)
    }
}

impl<T: Scalar> Operation for Join<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let (n, nnz) = self.sizes();
        if nnz > 0 {
            self.factors.iter_mut().for_each(|factor| factor.list(list));
        }
        list_target::<T>(&mut self.target, n, nnz, list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let (n, nnz) = self.sizes();
        // SAFETY: the runtime has put the listed arrays in host memory. Each row of `L` leaves out an entry, so `T` gets
        // at most `nnz`.
        unsafe {
            if nnz == 0 {
                self.target.offsets.slice_mut(n + 1).fill(0);
                return Ok(());
            }
            let (l, u) = (self.factors[0].view()?, self.factors[1].view()?);
            if let Some(row) = (0..n).find(|&row| !l.0.columns(row).any(|column| column == row)) {
                return Err(error!(InvalidValue, "row {row} of L does not store its diagonal"));
            }
            write(self.target, n, |row| entries(l, row).filter(move |entry| entry.0 != row).chain(entries(u, row)));
        }
        Ok(())
    }
}

/// # Safety
/// The arguments are as `rocsolver_scsrrf_sumlu` documents.
pub unsafe fn join<T: Scalar>(handle: &Handle, n: rocblas_int, factors: [Csr; 2], target: MatrixArgs) -> Result {
    sizes!(n);
    let [nnzL, nnzU] = [size(factors[0].nnz)?, size(factors[1].nnz)?];
    ensure!(nnzL >= n, InvalidSize, "nnzL = {nnzL} is less than n = {n}, but L must store its whole diagonal");
    ensure!(nnzL - n + nnzU <= i32::MAX as usize, InvalidSize, "T would have more than 2^31 - 1 entries");
    Csr::check(n, factors)?;
    target.require(1, nnzL - n + nnzU)?;
    if n == 0 {
        return Ok(());
    }
    // SAFETY: the C caller vouches for the arrays.
    unsafe { handle.submit(Join::<T> { factors: factors.map(|factor| Source::new(n, factor)), target }) }
}

struct Split<T> {
    source: Source<T>,
    factors: [MatrixArgs; 2],
}

impl<T: Scalar> Operation for Split<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let n = self.source.pattern.rows;
        if self.source.pattern.nnz > 0 {
            self.source.list(list);
        }
        let pattern = self.source.pattern;
        // The entries on the diagonal or above it, or else those below it. A bad pattern is refused before any is written.
        let count = move |is_upper: bool| {
            // SAFETY: the runtime asks for a length only once the indices are in host memory.
            let Some(Ok(pattern)) = (pattern.nnz > 0).then(|| unsafe { pattern.view() }) else { return 0 };
            (0..n).map(|row| pattern.columns(row).filter(|&column| (column >= row) == is_upper).count()).sum()
        };
        list_target::<T>(&mut self.factors[0], n, move || n + count(false), list);
        list_target::<T>(&mut self.factors[1], n, move || count(true), list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let n = self.source.pattern.rows;
        // SAFETY: the runtime has put the listed arrays in host memory, and the C caller has room for each factor.
        unsafe {
            let t = (self.source.pattern.nnz > 0).then(|| self.source.view()).transpose()?;
            let row = |row: usize| t.into_iter().flat_map(move |t| entries(t, row));
            write(self.factors[0], n, |i| row(i).filter(move |entry| entry.0 < i).chain([(i, T::ONE)]));
            write(self.factors[1], n, |i| row(i).filter(move |entry| entry.0 >= i));
        }
        Ok(())
    }
}

/// # Safety
/// The arguments are as `rocsolver_scsrrf_splitlu` documents.
pub unsafe fn split<T: Scalar>(handle: &Handle, n: rocblas_int, source: Csr, factors: [MatrixArgs; 2]) -> Result {
    sizes!(n);
    let [SparsePtr { nnz, .. }] = Csr::check(n, [source])?;
    factors[0].require(1, n + nnz)?;
    factors[1].require(1, nnz)?;
    ensure!(n + nnz <= i32::MAX as usize, InvalidSize, "L could have more than 2^31 - 1 entries");
    if n == 0 {
        return Ok(());
    }
    // SAFETY: the C caller vouches for the arrays.
    unsafe { handle.submit(Split::<T> { source: Source::new(n, source), factors }) }
}
