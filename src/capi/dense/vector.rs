//! Level 1.

use crate::capi::prelude::*;
use crate::ops::dense::reduce::{self, AbsoluteSum, Extreme, Norm};
use crate::ops::dense::update::{self, Assign, Swap};

blas_export!(
    /// Computes `y = alpha * x + y`. In this call and the other vector calls, a vector has `n` elements, and its
    /// increment is the distance from each to the next. Its pointer is always its lowest address, so with a negative
    /// increment, its first element is the one at the highest address. If `n` is not positive, the call has nothing to
    /// do.
    #[also("_64")]
    #[typed(rocblas_saxpy = f32, rocblas_daxpy = f64, rocblas_caxpy = C32, rocblas_zaxpy = C64)]
    fn axpy(
        handle: rocblas_handle, n: I, alpha: ScalarPtr<T>, x: *const T, incx: I, y: *mut T, incy: I,
    ) -> rocblas_status {
        update::axpy(handle, n, alpha, x, incx, y, incy)
    }

    /// Computes `x = alpha * x`. The call does nothing if `incx` is not positive. A NaN stays a NaN even if `alpha` is
    /// 0.
    #[also("_64")]
    #[typed(rocblas_sscal = f32, rocblas_dscal = f64, rocblas_cscal = C32, rocblas_zscal = C64)]
    fn scal(handle: rocblas_handle, n: I, alpha: ScalarPtr<T>, x: *mut T, incx: I) -> rocblas_status {
        update::scal(handle, n, alpha, x, incx)
    }

    /// Scales a complex vector by a real number.
    #[also("_64")]
    #[typed(rocblas_csscal = C32, rocblas_zdscal = C64)]
    fn real_scal(handle: rocblas_handle, n: I, alpha: ScalarPtr<R>, x: *mut T, incx: I) -> rocblas_status {
        update::scal(handle, n, alpha, x, incx)
    }

    /// Copies `x` to `y`.
    #[also("_64")]
    #[typed(rocblas_scopy = f32, rocblas_dcopy = f64, rocblas_ccopy = C32, rocblas_zcopy = C64)]
    fn copy(handle: rocblas_handle, n: I, x: *const T, incx: I, y: *mut T, incy: I) -> rocblas_status {
        update::move_values::<T, Assign, I>(handle, n, x, incx, y, incy)
    }

    /// Exchanges `x` and `y`.
    #[also("_64")]
    #[typed(rocblas_sswap = f32, rocblas_dswap = f64, rocblas_cswap = C32, rocblas_zswap = C64)]
    fn swap(handle: rocblas_handle, n: I, x: *mut T, incx: I, y: *mut T, incy: I) -> rocblas_status {
        update::move_values::<T, Swap, I>(handle, n, x, incx, y, incy)
    }

    /// Computes the sum of `x[i] * y[i]`, and writes it to host or device memory, as the pointer mode says. A result in
    /// host memory is ready when the call returns.
    #[also("_64")]
    #[typed(rocblas_sdot = f32, rocblas_ddot = f64, rocblas_cdotu = C32, rocblas_zdotu = C64)]
    fn dot(handle: rocblas_handle, n: I, x: *const T, incx: I, y: *const T, incy: I, result: *mut T) -> rocblas_status {
        reduce::dot::<T, I, false>(handle, n, x, incx, y, incy, result)
    }

    /// Computes the dot product with each `x[i]` conjugated.
    #[also("_64")]
    #[typed(rocblas_cdotc = C32, rocblas_zdotc = C64)]
    fn dotc(
        handle: rocblas_handle, n: I, x: *const T, incx: I, y: *const T, incy: I, result: *mut T,
    ) -> rocblas_status {
        reduce::dot::<T, I, true>(handle, n, x, incx, y, incy, result)
    }

    /// Computes the Euclidean norm, without overflow or underflow in the intermediate results. The result is 0 if `n`
    /// or `incx` is not positive.
    #[also("_64")]
    #[typed(rocblas_snrm2 = f32, rocblas_dnrm2 = f64, rocblas_scnrm2 = C32, rocblas_dznrm2 = C64)]
    fn nrm2(handle: rocblas_handle, n: I, x: *const T, incx: I, result: *mut R) -> rocblas_status {
        reduce::one::<T, Norm, I>(handle, n, x, incx, result)
    }

    /// Computes the sum of `|re| + |im|` over the elements. The result is 0 if `n` or `incx` is not positive.
    #[also("_64")]
    #[typed(rocblas_sasum = f32, rocblas_dasum = f64, rocblas_scasum = C32, rocblas_dzasum = C64)]
    fn asum(handle: rocblas_handle, n: I, x: *const T, incx: I, result: *mut R) -> rocblas_status {
        reduce::one::<T, AbsoluteSum, I>(handle, n, x, incx, result)
    }

    /// Finds the position, counted from 1, of the first element with the largest `|re| + |im|`. The result is 0 if `n`
    /// or `incx` is not positive.
    #[also("_64")]
    #[typed(rocblas_isamax = f32, rocblas_idamax = f64, rocblas_icamax = C32, rocblas_izamax = C64)]
    fn iamax(handle: rocblas_handle, n: I, x: *const T, incx: I, result: *mut I) -> rocblas_status {
        reduce::one::<T, Extreme<I, true>, I>(handle, n, x, incx, result)
    }

    /// Finds the position, counted from 1, of the first element with the smallest `|re| + |im|`. The result is 0 if `n`
    /// or `incx` is not positive.
    #[also("_64")]
    #[typed(rocblas_isamin = f32, rocblas_idamin = f64, rocblas_icamin = C32, rocblas_izamin = C64)]
    fn iamin(handle: rocblas_handle, n: I, x: *const T, incx: I, result: *mut I) -> rocblas_status {
        reduce::one::<T, Extreme<I, false>, I>(handle, n, x, incx, result)
    }
);
