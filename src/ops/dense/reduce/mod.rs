//! The calls that reduce vectors to one number: dot, nrm2, asum, iamax and iamin.

mod extreme;
mod norm;

pub use extreme::Extreme;
pub use norm::{AbsoluteSum, Norm};

use super::{sums, vector};
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Operation, Output, When};
use crate::sparse::VecPtr;

pub trait Reduction<T>: Send + 'static {
    /// An empty vector gives zero.
    type Result: Element;
    /// Its name in `kernels/dense/reduce.cu`.
    const CUDA: &str;

    /// # Safety
    /// The vectors that it uses are in host memory, and not empty.
    unsafe fn of(x: VecPtr<T>, y: VecPtr<T>) -> Self::Result;
}

pub struct Dot<const CONJUGATE: bool>;

impl<T: Scalar, const CONJUGATE: bool> Reduction<T> for Dot<CONJUGATE> {
    type Result = T;
    const CUDA: &str = if CONJUGATE { "Dotc" } else { "Dot" };

    #[inline(always)]
    unsafe fn of(x: VecPtr<T>, y: VecPtr<T>) -> T {
        sums::in_pieces::<T, _>(
            x.len,
            2,
            #[inline(always)]
            move |range| {
                let (x, y) = (x.part(range.clone()), y.part(range));
                // SAFETY: these are parts of the caller's vectors.
                with_lanes_if!(x.is_contiguous() && y.is_contiguous(), T, |vectors| unsafe {
                    sums::dots::<_, T, 1, 1, 4>(vectors, [x], [y], x.len, CONJUGATE)[0][0]
                })
            },
            T::add,
        )
    }
}

struct Reduce<T, K: Reduction<T>> {
    x: VecPtr<T>,
    y: VecPtr<T>,
    result: Output<K::Result>,
    /// As in rocBLAS, a result on the host is ready when the call returns.
    waits: bool,
}

impl<T: Scalar, K: Reduction<T>> Reduce<T, K> {
    /// # Safety
    /// As for `Handle::submit`. `result` is not null.
    #[inline(always)]
    unsafe fn submit(handle: &Handle, x: VecPtr<T>, y: VecPtr<T>, result: *mut K::Result) -> Result {
        let waits = handle.pointer_mode() == PointerMode::Host;
        // SAFETY: the operation holds only what our caller vouches for.
        unsafe { handle.submit(Self { x, y, result: handle.output(result), waits }) }
    }
}

impl<T: Scalar, K: Reduction<T>> Operation for Reduce<T, K> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.x.list("x", false, list);
        self.y.list("y", false, list);
        self.result.list("result", list);
    }

    #[inline(always)]
    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has found the vectors and the result on the host.
        unsafe { self.result.set(if self.x.len == 0 { Default::default() } else { K::of(self.x, self.y) }) };
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        const THREADS: u32 = 256;
        let blocks = self.x.len.div_ceil(8 * THREADS as usize).clamp(1, 1024);
        let space = queue.workspace::<[u64; 4]>(usize::from(blocks > 1), blocks)?;
        let kernel = Kernel::new("dense/reduce.cu", "reduce", [T::CUDA, K::Result::CUDA, K::CUDA]);
        // SAFETY: the runtime has found the vectors within the device's reach. The arguments are in the kernel's order,
        // and each block has room for the largest partial result.
        unsafe {
            self.result.set_by(queue, |result| {
                let grid = Grid::blocks(blocks, THREADS);
                queue.launch(kernel, grid, [&self.x, &self.y, &space.counters, &space.values, &result])
            })
        }?;
        if self.waits && !queue.is_capturing()? { queue.synchronize() } else { Ok(()) }
    }
}

/// # Safety
/// The arguments are as `rocblas_sdot` documents.
#[inline(always)]
pub unsafe fn dot<T: Scalar, I: Index, const CONJUGATE: bool>(
    handle: &Handle, n: I, x: *const T, incx: I, y: *const T, incy: I, result: *mut T,
) -> Result {
    let len = n.max(I::new(0)).get();
    arrays!(len: x, y);
    pointers!(result);
    let (x, y) = (vector(x, len, "incx", incx)?, vector(y, len, "incy", incy)?);
    // SAFETY: the C caller vouches for the vectors and the result.
    unsafe { Reduce::<T, Dot<CONJUGATE>>::submit(handle, x, y, result) }
}

/// The reductions of one vector.
///
/// # Safety
/// The arguments are as `rocblas_snrm2` documents.
#[inline(always)]
pub unsafe fn one<T: Scalar, K: Reduction<T>, I: Index>(
    handle: &Handle, n: I, x: *const T, incx: I, result: *mut K::Result,
) -> Result {
    pointers!(result);
    let len = if n.min(incx) > I::new(0) { n.get() } else { 0 };
    arrays!(len: x);
    let x = vector(x, len, "incx", incx)?;
    // SAFETY: the C caller vouches for the vector and the result.
    unsafe { Reduce::<T, K>::submit(handle, x, VecPtr::ABSENT, result) }
}
