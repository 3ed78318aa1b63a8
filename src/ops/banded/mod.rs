//! Batches of tridiagonal and pentadiagonal systems. Several right-hand sides are a batch whose matrices coincide.

mod cpu;
mod elimination;
mod lanes;
mod sides;

use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::null;
use crate::runtime::{Arrays, Operation, When};
use std::ffi::c_void;

c_enum! { GtsvAlgorithm as rocsparse_gtsv_interleaved_alg { Default = 0, Thomas = 1, Lu = 2, Qr = 3 } }
c_enum! { GpsvAlgorithm as rocsparse_gpsv_interleaved_alg { Default = 0, Qr = 1 } }

/// Up to this length, ROCm 6's `no_pivot` calls report a size of 0, and their callers may pass no buffer.
const LONGEST_UNBUFFERED: usize = 512;
/// Five diagonals and the right-hand side.
const MOST_ARRAYS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// Tridiagonal, without pivoting.
    Thomas,
    /// Tridiagonal, with partial pivoting.
    Pivoted,
    /// With partial pivoting.
    Pentadiagonal,
}

/// The distances in an array from one row to the next, and from one system to the next. One of them is 1.
#[derive(Clone, Copy)]
struct Steps {
    row: usize,
    system: usize,
}

/// The checked sizes of a call.
#[derive(Clone, Copy)]
pub struct Batch {
    method: Method,
    rows: usize,
    systems: usize,
    diagonals: Steps,
    sides: Steps,
}

fn at_least(name: &str, value: i32, least: usize) -> Result<usize> {
    ensure!(i64::from(value) >= least as i64, InvalidSize, "{name} = {value} is less than {least}");
    Ok(value as usize)
}

impl Batch {
    pub fn columns(method: Method, m: i32, n: i32, ldb: i32) -> Result<Self> {
        let rows = at_least("m", m, 2)?;
        sizes!(n);
        let sides = Steps { row: 1, system: at_least("ldb", ldb, rows)? };
        Ok(Self { method, rows, systems: n, diagonals: Steps { row: 1, system: 0 }, sides })
    }

    pub fn strided(m: i32, batch_count: i32, batch_stride: i32) -> Result<Self> {
        let rows = at_least("m", m, 2)?;
        let steps = Steps { row: 1, system: at_least("batch_stride", batch_stride, rows)? };
        sizes!(batch_count);
        Ok(Self { method: Method::Thomas, rows, systems: batch_count, diagonals: steps, sides: steps })
    }

    /// On a band, partial pivoting bounds the growth of entries by a small constant, so it serves for QR too.
    pub fn tridiagonal(
        alg: rocsparse_gtsv_interleaved_alg, m: i32, batch_count: i32, batch_stride: i32,
    ) -> Result<Self> {
        enums!(alg);
        let method = if alg == GtsvAlgorithm::Thomas { Method::Thomas } else { Method::Pivoted };
        Self::interleaved(method, at_least("m", m, 2)?, batch_count, batch_stride)
    }

    pub fn pentadiagonal(
        handle: &Handle, alg: rocsparse_gpsv_interleaved_alg, m: i32, batch_count: i32, batch_stride: i32,
    ) -> Result<Self> {
        alg.parse("alg")?;
        Self::interleaved(Method::Pentadiagonal, at_least("m", m, handle.pick(5, 3))?, batch_count, batch_stride)
    }

    fn interleaved(method: Method, rows: usize, batch_count: i32, batch_stride: i32) -> Result<Self> {
        sizes!(batch_count);
        let steps = Steps { row: at_least("batch_stride", batch_stride, batch_count)?, system: 1 };
        Ok(Self { method, rows, systems: batch_count, diagonals: steps, sides: steps })
    }

    /// The names of the diagonals from the lowest up, and of the right-hand side.
    fn names(&self) -> &'static [&'static str] {
        match self.method {
            Method::Pentadiagonal => &["ds", "dl", "d", "du", "dw", "x"],
            _ if self.diagonals.system == 0 => &["dl", "d", "du", "B"],
            _ => &["dl", "d", "du", "x"],
        }
    }

    fn steps(&self, array: usize) -> Steps {
        if array + 1 == self.names().len() { self.sides } else { self.diagonals }
    }

    fn require<T>(&self, arrays: &[*const T]) -> Result {
        let missing = arrays.iter().position(|array| self.systems > 0 && array.is_null());
        missing.map_or(Ok(()), |array| Err(null(self.names()[array])))
    }

    /// # Safety
    /// `buffer_size` is null or can be written.
    pub unsafe fn buffer_size<T: Scalar, const N: usize>(
        self, arrays: [*const T; N], buffer_size: *mut usize,
    ) -> Result {
        self.require(&arrays)?;
        // Programs share one buffer among shapes and algorithms, as rocSPARSE's sizes allow, so the factors are kept
        // elsewhere. A null buffer is mostly refused, so the size cannot be 0.
        outputs!(buffer_size = 4)
    }

    /// # Safety
    /// The arrays are as the C interface requires.
    pub unsafe fn solve<T: Scalar, const N: usize>(
        self, handle: &Handle, given: [*const T; N], temp_buffer: *mut c_void,
    ) -> Result {
        self.require(&given)?;
        if self.systems == 0 {
            return Ok(());
        }
        if self.needs_buffer(handle) {
            pointers!(temp_buffer);
        }
        let arrays = std::array::from_fn(|array| given.get(array).map_or(Ptr::NULL, |&start| Ptr::new(start)));
        // SAFETY: the caller's promise.
        unsafe { handle.submit(Systems::<T> { batch: self, arrays }) }
    }

    fn needs_buffer(&self, handle: &Handle) -> bool {
        handle.is_rocm5() || self.rows > LONGEST_UNBUFFERED || self.method != Method::Thomas || self.sides.system == 1
    }
}

/// The arrays are in the order of `Batch::names`.
struct Systems<T> {
    batch: Batch,
    arrays: [Ptr<T>; MOST_ARRAYS],
}

impl<T: Scalar> Operation for Systems<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let (batch, names) = (self.batch, self.batch.names());
        for (array, (name, start)) in names.iter().zip(&mut self.arrays).enumerate() {
            let steps = batch.steps(array);
            let len = (batch.rows - 1) * steps.row + (batch.systems - 1) * steps.system + 1;
            if array + 1 == names.len() { list.writes(name, start, len) } else { list.reads(name, start, len) }
        }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe {
            match self.batch.method {
                Method::Thomas => cpu::solve::<T, 1, false>(self),
                Method::Pivoted => cpu::solve::<T, 1, true>(self),
                Method::Pentadiagonal => cpu::solve::<T, 2, true>(self),
            }
        }
    }
}
