//! Batches of tridiagonal and pentadiagonal systems. Several right-hand sides are a batch whose matrices coincide.

mod cuda;
mod elimination;
mod sides;
mod systems;
mod tiles;
mod transpose;

use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::null;
use crate::primitives::TempBuffer;
use crate::sparse::MatPtr;
use std::ffi::c_void;
use systems::SystemsPtr;

c_enum! { GtsvAlgorithm as rocsparse_gtsv_interleaved_alg { Default = 0, Thomas = 1, Lu = 2, Qr = 3 } }
c_enum! { GpsvAlgorithm as rocsparse_gpsv_interleaved_alg { Default = 0, Qr = 1 } }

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

/// The checked sizes of a call. Each array is a matrix with a column for each system, and these two give the shapes of
/// the diagonals and of the right-hand sides. Their rows have one stride, and either that or both column strides are 1.
#[derive(Clone, Copy)]
pub struct Batch {
    method: Method,
    diagonals: MatPtr<()>,
    sides: MatPtr<()>,
}

fn at_least(name: &str, value: i32, least: usize) -> Result<usize> {
    ensure!(i64::from(value) >= least as i64, InvalidSize, "{name} = {value} is less than {least}");
    Ok(value as usize)
}

impl Batch {
    pub fn columns(method: Method, m: i32, n: i32, ldb: i32) -> Result<Self> {
        let rows = at_least("m", m, 2)?;
        sizes!(n);
        let sides = MatPtr::new(Ptr::NULL, rows, n, Order::Column, at_least("ldb", ldb, rows)?);
        Ok(Self { method, diagonals: MatPtr { col_stride: 0, ..sides }, sides })
    }

    pub fn strided(m: i32, batch_count: i32, batch_stride: i32) -> Result<Self> {
        let rows = at_least("m", m, 2)?;
        let stride = at_least("batch_stride", batch_stride, rows)?;
        sizes!(batch_count);
        let sides = MatPtr::new(Ptr::NULL, rows, batch_count, Order::Column, stride);
        Ok(Self { method: Method::Thomas, diagonals: sides, sides })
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
        let rows = at_least("m", m, handle.release.least_pentadiagonal_rows())?;
        Self::interleaved(Method::Pentadiagonal, rows, batch_count, batch_stride)
    }

    fn interleaved(method: Method, rows: usize, batch_count: i32, batch_stride: i32) -> Result<Self> {
        sizes!(batch_count);
        let stride = at_least("batch_stride", batch_stride, batch_count)?;
        let sides = MatPtr::new(Ptr::NULL, rows, batch_count, Order::Row, stride);
        Ok(Self { method, diagonals: sides, sides })
    }

    fn has_one_matrix(&self) -> bool {
        self.diagonals.col_stride == 0
    }

    fn is_interleaved(&self) -> bool {
        self.sides.col_stride == 1
    }

    /// The names of the diagonals from the lowest up, and of the right-hand side.
    fn names(&self) -> &'static [&'static str] {
        match self.method {
            Method::Pentadiagonal => &["ds", "dl", "d", "du", "dw", "x"],
            _ if self.has_one_matrix() => &["dl", "d", "du", "B"],
            _ => &["dl", "d", "du", "x"],
        }
    }

    fn require<T>(&self, arrays: &[*const T]) -> Result {
        let missing = arrays.iter().position(|array| self.sides.cols > 0 && array.is_null());
        missing.map_or(Ok(()), |array| Err(null(self.names()[array])))
    }

    /// Only a GPU uses the buffer.
    pub fn buffer_size<T, const N: usize>(self, arrays: [*const T; N], buffer_size: Out<usize>) -> Result {
        self.require(&arrays)?;
        results!(buffer_size = self.scratch_bytes::<T>())
    }

    /// # Safety
    /// The arrays are in the order of `names`, and as the C interface requires.
    pub unsafe fn solve<T: Scalar, const N: usize>(
        self, handle: &Handle, given: [*const T; N], temp_buffer: *mut c_void,
    ) -> Result {
        self.require(&given)?;
        if self.sides.cols == 0 {
            return Ok(());
        }
        let is_short = self.sides.rows <= handle.release.longest_unbuffered_system();
        if !is_short || self.method != Method::Thomas || self.is_interleaved() {
            pointers!(temp_buffer);
        }
        let starts = std::array::from_fn(|array| given.get(array).map_or(Ptr::NULL, |&start| Ptr::new(start)));
        // SAFETY: the C caller's arrays have the shapes that the batch's constructor took from the same call.
        unsafe {
            handle.submit(SystemsPtr::<T> {
                batch: self,
                starts,
                buffer: TempBuffer::new(temp_buffer, self.scratch_bytes::<T>()),
            })
        }
    }
}
