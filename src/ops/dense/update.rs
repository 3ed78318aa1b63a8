//! The calls that change vectors element by element: axpy, scal, copy and swap.

use super::{factor::Factor, streaming_time, vector};
use crate::backend::cpu::simd::lanes::{Available, Lanes};
use crate::backend::cpu::{simd, threads, threads::Cost};
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Coefficient, Operation, When};
use crate::sparse::VecPtr;
use std::marker::PhantomData;

/// No vector of fewer bytes repays a second thread.
const SHORT: usize = 32 << 10;

/// What a call does to each pair of elements.
pub trait Step: Send + 'static {
    /// Its name in `kernels/dense/update.cu`.
    const CUDA: &str;
    const USES_X: bool = true;
    const WRITES_X: bool = false;
    /// Whether it stores past the caches.
    const STREAMS: bool = false;
    /// Its time, as a multiple of that of reading one vector.
    const PASSES: f32 = 1.5;

    /// Whether this `alpha` leaves the vectors as they are. Then they may be null.
    fn is_idle<T: Scalar>(_alpha: T) -> bool {
        false
    }

    /// # Safety
    /// The addresses that it uses have a whole vector each, which no other thread is using.
    unsafe fn apply<V: Lanes>(alpha: Factor<V>, x: Ptr<V::Value>, y: Ptr<V::Value>);

    /// Does the whole update on the CPU.
    ///
    /// # Safety
    /// As for `Operation::cpu`.
    #[inline(always)]
    unsafe fn run<T: Scalar>(alpha: T, x: VecPtr<T>, y: VecPtr<T>) {
        // SAFETY: both functions ask the same of the vectors.
        unsafe { share::<T, Self>(alpha, x, y) }
    }
}

pub struct Axpy;
struct Scal;
pub struct Assign;
pub struct Swap;
/// `Assign` to a contiguous `y` that would not stay in the caches. It does not read `y` first, which saves a third.
struct Overwrite;

impl Step for Axpy {
    const CUDA: &str = "Axpy";

    #[inline(always)]
    fn is_idle<T: Scalar>(alpha: T) -> bool {
        alpha == T::ZERO
    }

    #[inline(always)]
    unsafe fn apply<V: Lanes>(alpha: Factor<V>, x: Ptr<V::Value>, y: Ptr<V::Value>) {
        // SAFETY: the caller vouches for a vector at each address.
        unsafe { alpha.times_plus(V::load(x, V::LANES), V::load(y, V::LANES)).store(y, V::LANES) }
    }
}

impl Step for Scal {
    const CUDA: &str = "Scal";
    const USES_X: bool = false;
    const PASSES: f32 = 0.7;

    #[inline(always)]
    fn is_idle<T: Scalar>(alpha: T) -> bool {
        alpha == T::ONE
    }

    #[inline(always)]
    unsafe fn apply<V: Lanes>(alpha: Factor<V>, _: Ptr<V::Value>, y: Ptr<V::Value>) {
        // SAFETY: the caller vouches for a vector at `y`.
        unsafe { alpha.times(V::load(y, V::LANES)).store(y, V::LANES) }
    }
}

impl Step for Assign {
    const CUDA: &str = "Assign";

    #[inline(always)]
    unsafe fn apply<V: Lanes>(_: Factor<V>, x: Ptr<V::Value>, y: Ptr<V::Value>) {
        // SAFETY: the caller vouches for a vector at each address.
        unsafe { V::load(x, V::LANES).store(y, V::LANES) }
    }

    #[inline(always)]
    unsafe fn run<T: Scalar>(alpha: T, x: VecPtr<T>, y: VecPtr<T>) {
        let bytes = y.len * size_of::<T>();
        // Only an address that is a multiple of the element's size can be brought to that of a vector.
        let streams =
            bytes >= 1 << 20 && bytes > simd::cache_sizes().1 / 2 && y.first.addr().is_multiple_of(size_of::<T>());
        // SAFETY: all ask the same of the vectors, and `y` has just been found to suit `Overwrite`.
        unsafe { if streams { share::<T, Overwrite>(alpha, x, y) } else { share::<T, Self>(alpha, x, y) } }
    }
}

impl Step for Overwrite {
    const CUDA: &str = Assign::CUDA;
    const STREAMS: bool = true;

    #[inline(always)]
    unsafe fn apply<V: Lanes>(_: Factor<V>, x: Ptr<V::Value>, y: Ptr<V::Value>) {
        // SAFETY: the caller vouches for a vector at each address, and `in_order` has aligned `y`.
        unsafe { V::load(x, V::LANES).stream(y) }
    }
}

impl Step for Swap {
    const CUDA: &str = "Swap";
    const WRITES_X: bool = true;

    #[inline(always)]
    unsafe fn apply<V: Lanes>(_: Factor<V>, x: Ptr<V::Value>, y: Ptr<V::Value>) {
        // SAFETY: the caller vouches for a vector at each address.
        unsafe {
            let (first, second) = (V::load(x, V::LANES), V::load(y, V::LANES));
            second.store(x, V::LANES);
            first.store(y, V::LANES);
        }
    }
}

/// # Safety
/// The vectors are in host memory, and nothing else is using them. They are the same, or share no element.
#[inline(always)]
unsafe fn share<T: Scalar, S: Step + ?Sized>(alpha: T, x: VecPtr<T>, y: VecPtr<T>) {
    /// Its arguments travel in registers, which halves the time of a short call.
    #[inline(never)]
    unsafe fn contiguous<T: Scalar, S: Step + ?Sized>(alpha: T, x: Ptr<T>, y: Ptr<T>, len: usize) {
        // SAFETY: these are the vectors of `share`, or the same part of each.
        with_lanes!(T, 64, |vectors| unsafe {
            in_order::<_, S>(vectors, alpha, VecPtr::contiguous(x, len), VecPtr::contiguous(y, len))
        });
        if S::STREAMS {
            simd::finish_streaming();
        }
    }

    #[inline(never)]
    unsafe fn in_ranges<T: Scalar, S: Step + ?Sized>(alpha: T, &x: &VecPtr<T>, &y: &VecPtr<T>) {
        let repeats = y.stride == 0 || (S::WRITES_X && x.stride == 0);
        let cost = Cost::from(streaming_time::<T>(y.len) * S::PASSES).shared_if(!repeats);
        threads::for_ranges(y.len, 4096 / size_of::<T>(), cost, move |range, _| {
            let (x, y, single) = (x.part(range.clone()), y.part(range), Available::single());
            // SAFETY: the ranges are apart, and so are the elements that they write unless there is only one range.
            unsafe {
                if x.is_contiguous() && y.is_contiguous() {
                    return contiguous::<T, S>(alpha, x.first, y.first, y.len);
                }
                single.run(
                    #[inline(always)]
                    || in_order::<_, S>(single, alpha, x, y),
                );
            }
        });
    }

    // SAFETY: both ask the same of the vectors. The copies keep them out of memory on the short path.
    unsafe {
        if y.len * size_of::<T>() < SHORT && x.is_contiguous() && y.is_contiguous() {
            contiguous::<T, S>(alpha, x.first, y.first, y.len)
        } else {
            in_ranges::<T, S>(alpha, &{ x }, &{ y })
        }
    }
}

/// # Safety
/// As for `share`. With more than one lane, the vectors are contiguous.
#[inline(always)]
unsafe fn in_order<V: Lanes, S: Step + ?Sized>(
    vectors: Available<V>, alpha: V::Value, x: VecPtr<V::Value>, y: VecPtr<V::Value>,
) {
    const UNROLL: usize = 4;
    let (wide, single) = (Factor::new(vectors, alpha), Factor::new(Available::single(), alpha));
    let at = |i: usize| (x.at_lanes::<V>(i), y.at_lanes::<V>(i));
    let mut i = 0;
    // SAFETY: each step stays within the first `y.len` elements.
    unsafe {
        // A store that crosses a cache line takes twice as long.
        let ahead = y.first.addr().wrapping_neg() % size_of::<V>() / size_of::<V::Value>();
        while i < ahead.min(y.len) {
            simd::keep_rolled();
            S::apply(single, at(i).0, at(i).1);
            i += 1;
        }
        while i + UNROLL * V::LANES <= y.len {
            for _ in 0..UNROLL {
                S::apply(wide, at(i).0, at(i).1);
                i += V::LANES;
            }
        }
        while i + V::LANES <= y.len {
            simd::keep_rolled();
            S::apply(wide, at(i).0, at(i).1);
            i += V::LANES;
        }
        while i < y.len {
            simd::keep_rolled();
            S::apply(single, at(i).0, at(i).1);
            i += 1;
        }
    }
}

struct Update<T, S> {
    alpha: Coefficient<T>,
    x: VecPtr<T>,
    y: VecPtr<T>,
    step: PhantomData<S>,
}

impl<T: Scalar, S: Step> Update<T, S> {
    #[inline(always)]
    fn require_vectors(&self) -> Result {
        let (x, y) = (self.x.first, self.y.first);
        if S::USES_X {
            pointers!(x);
        }
        pointers!(y);
        Ok(())
    }

    /// # Safety
    /// As for `Handle::submit`.
    #[inline(always)]
    unsafe fn submit(handle: &Handle, alpha: Coefficient<T>, x: VecPtr<T>, y: VecPtr<T>) -> Result {
        let update = Self { alpha, x, y, step: PhantomData };
        match alpha.known() {
            Some(alpha) if S::is_idle(alpha) => return Ok(()),
            Some(_) => update.require_vectors()?,
            None => {}
        }
        // SAFETY: the update holds only what our caller vouches for.
        unsafe { handle.submit(update) }
    }
}

impl<T: Scalar, S: Step> Operation for Update<T, S> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.alpha.list("alpha", list);
        self.x.list("x", S::WRITES_X, list);
        self.y.list(if S::USES_X { "y" } else { "x" }, true, list);
    }

    #[inline(always)]
    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has found `alpha` and the vectors on the host, and null ones are refused here.
        unsafe {
            let alpha = self.alpha.get();
            if !S::is_idle(alpha) {
                self.require_vectors()?;
                S::run(alpha, self.x, self.y);
            }
        }
        Ok(())
    }

    /// Whether a null vector is an error depends on `alpha`, which the host must then read.
    fn has_kernel(&self) -> bool {
        self.require_vectors().is_ok()
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let kernel = Kernel::new("dense/update.cu", "update", [T::CUDA, S::CUDA]);
        // SAFETY: the runtime has found the vectors within the device's reach, and they are in the kernel's order.
        unsafe { queue.launch(kernel, Grid::covering(self.y.len.div_ceil(4)), [&self.alpha, &self.x, &self.y]) }
    }
}

/// # Safety
/// The arguments are as `rocblas_saxpy` documents.
#[inline(always)]
pub unsafe fn axpy<T: Scalar, I: Index>(
    handle: &Handle, n: I, alpha: ScalarPtr<T>, x: *const T, incx: I, y: *mut T, incy: I,
) -> Result {
    if n <= I::new(0) {
        return Ok(());
    }
    pointers!(alpha);
    let (x, y) = (vector(x, n.get(), "incx", incx)?, vector(y, n.get(), "incy", incy)?);
    // SAFETY: the C caller vouches for `alpha` and the vectors.
    unsafe { Update::<T, Axpy>::submit(handle, handle.coefficient(alpha), x, y) }
}

/// `copy` or `swap`.
///
/// # Safety
/// The arguments are as `rocblas_scopy` or `rocblas_sswap` documents.
#[inline(always)]
pub unsafe fn move_values<T: Scalar, S: Step, I: Index>(
    handle: &Handle, n: I, x: *const T, incx: I, y: *mut T, incy: I,
) -> Result {
    if n <= I::new(0) {
        return Ok(());
    }
    let (x, y) = (vector(x, n.get(), "incx", incx)?, vector(y, n.get(), "incy", incy)?);
    // SAFETY: the C caller vouches for the vectors.
    unsafe { Update::<T, S>::submit(handle, Coefficient::constant(T::ZERO), x, y) }
}

/// `A` is `T`, or the real type of a complex `T`.
///
/// # Safety
/// The arguments are as `rocblas_sscal` documents.
#[inline(always)]
pub unsafe fn scal<A: Scalar, T, I: Index>(handle: &Handle, n: I, alpha: ScalarPtr<A>, x: *mut T, incx: I) -> Result {
    if n <= I::new(0) || incx <= I::new(0) {
        return Ok(());
    }
    pointers!(x, alpha);
    let VecPtr { first, len, stride } = vector(x, n.get(), "incx", incx)?;
    let (first, parts) = (first.cast::<A>(), size_of::<T>() / size_of::<A>());
    // SAFETY: the C caller vouches for `alpha` and the vector, of whose elements these are the parts.
    unsafe {
        let (count, len, stride) =
            if stride == 1 { (1, len * parts, 1) } else { (parts, len, stride.wrapping_mul(parts as isize)) };
        for part in 0..count {
            let x = VecPtr { first: first.at(part), len, stride };
            Update::<A, Scal>::submit(handle, handle.coefficient(alpha), VecPtr::ABSENT, x)?;
        }
    }
    Ok(())
}
