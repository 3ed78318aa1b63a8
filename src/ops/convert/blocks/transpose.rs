//! Storing a matrix by block columns: gebsr2gebsc. The blocks themselves move as they are.

use crate::backend::cpu::threads::Cost;
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::convert::matrix::Matrix;
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::transpose::{self, Cargo};

/// The source's `nnz` is exact, and the target has the transposed shape.
pub struct Transpose<I> {
    pub source: Matrix<I>,
    pub target: Matrix<I>,
}

impl<I: Index> Transpose<I> {
    /// # Safety
    /// All arrays are in host memory and apart.
    pub unsafe fn run(&self) -> Result {
        let Self { source, target } = *self;
        let (from, to, size) = (source.values, target.values, target.block_bytes());
        // The counters, and then where each block comes from.
        let counters = transpose::scratch_len::<I>(source.pattern.cols, source.pattern.nnz);
        let scratch = Scratch::new(counters.saturating_add(source.pattern.nnz))?;
        let origins = scratch.ptr().at(counters);
        let cargo = match size {
            0 => Cargo::Nothing,
            4 | 8 | 16 => Cargo::Values { from, to, size },
            _ => Cargo::Positions(origins),
        };
        // SAFETY: the caller's promise. The origins are positions in the source, and each block is one thread's.
        unsafe {
            transpose::transpose(&source.pattern, &target.pattern, cargo, scratch.ptr())?;
            if let Cargo::Positions(_) = cargo {
                let origins = origins.slice(source.pattern.entries().len());
                let nanoseconds = Cost::of_pass((origins.len() * (size + 32)) as f32 * 0.03);
                threads::for_ranges(origins.len(), 1, nanoseconds, |own, _| {
                    let (to, origins) = (to.at(own.start * size), &origins[own]);
                    // Copying a small block is mostly overhead, unless its size is a constant.
                    match size {
                        32 => gather(origins, from, to, 32),
                        36 => gather(origins, from, to, 36),
                        64 => gather(origins, from, to, 64),
                        72 => gather(origins, from, to, 72),
                        128 => gather(origins, from, to, 128),
                        _ => gather(origins, from, to, size),
                    }
                });
            }
        }
        Ok(())
    }
}

#[inline(always)]
unsafe fn gather<I: Index>(origins: &[I], from: Ptr<u8>, to: Ptr<u8>, size: usize) {
    /// How many blocks ahead one is asked for.
    const AHEAD: usize = 8;
    for (i, origin) in origins.iter().enumerate() {
        origins.get(i + AHEAD).inspect(|soon| simd::prefetch(from.at(soon.get() * size)));
        // SAFETY: the caller's promise that both blocks are in host memory, and apart.
        unsafe { to.at(i * size).0.copy_from_nonoverlapping(from.at(origin.get() * size).0, size) };
    }
}

impl Operation for Transpose<i32> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let nnz = self.source.pattern.nnz;
        self.source.list_read(list);
        self.target.list_written(|| nnz, list);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.run() }
    }
}
