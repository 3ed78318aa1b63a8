//! Incomplete LU factorisation by iteration.
//!
//! Declared in `rocsparse/rocsparse-iterative.h`.

use crate::capi::prelude::*;
use crate::ops::triangular::iterate::csritilu0::{self, Csritilu0, rocsparse_itilu0_alg};

export!(
    /// Returns the size in bytes of the `buffer` that the other csritilu0 calls need. A matrix that has rows but no
    /// entries gives `zero_pivot`.
    fn rocsparse_csritilu0_buffer_size(
        handle: rocsparse_handle, alg: rocsparse_itilu0_alg, option: rocsparse_int, nmaxiter: rocsparse_int,
        m: rocsparse_int, nnz: rocsparse_int, csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int,
        idx_base: rocsparse_index_base, datatype: rocsparse_datatype, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let call = Csritilu0::new(handle, alg, option, m, nnz, csr_row_ptr, csr_col_ind, idx_base)?;
        call.buffer_size(nmaxiter, datatype, buffer_size)
    }

    /// Checks the pattern as `rocsparse_scsrilu0_analysis` does, and prepares `buffer`, which you must then keep for
    /// the later calls. A missing diagonal entry gives `zero_pivot`. The call waits for the stream.
    fn rocsparse_csritilu0_preprocess(
        handle: rocsparse_handle, alg: rocsparse_itilu0_alg, option: rocsparse_int, nmaxiter: rocsparse_int,
        m: rocsparse_int, nnz: rocsparse_int, csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int,
        idx_base: rocsparse_index_base, datatype: rocsparse_datatype, buffer_size: usize, buffer: *mut c_void,
    ) -> rocsparse_status {
        let call = Csritilu0::new(handle, alg, option, m, nnz, csr_row_ptr, csr_col_ind, idx_base)?;
        call.preprocess(handle, nmaxiter, datatype, buffer_size, buffer)
    }

    /// Iterates from the first guess in `ilu0` towards the factors that `rocsparse_scsrilu0` gives, at most `*nmaxiter`
    /// times. With the stopping criteria option, it stops when the relative norms are at most `tol`, and writes the
    /// number of iterations to `*nmaxiter`. It returns `zero_pivot` if the factors are not finite, or if they converge
    /// with a zero pivot that another row divides by. The call waits for the stream.
    #[typed(rocsparse_scsritilu0_compute = f32, rocsparse_dcsritilu0_compute = f64, rocsparse_ccsritilu0_compute = C32, rocsparse_zcsritilu0_compute = C64)]
    fn csritilu0_compute(
        handle: rocsparse_handle, alg: rocsparse_itilu0_alg, option: rocsparse_int, nmaxiter: *mut rocsparse_int,
        tol: R, m: rocsparse_int, nnz: rocsparse_int, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, csr_val: *const T, ilu0: *mut T, idx_base: rocsparse_index_base,
        buffer_size: usize, buffer: *mut c_void,
    ) -> rocsparse_status {
        let call = Csritilu0::new(handle, alg, option, m, nnz, csr_row_ptr, csr_col_ind, idx_base)?;
        call.compute(handle, nmaxiter, 0, tol, csr_val, ilu0, buffer_size, buffer)
    }

    /// Works like `rocsparse_scsritilu0_compute`, but runs `nfreeiter` extra sweeps over the matrix before each
    /// iteration. Those sweeps are neither counted nor tested for convergence.
    #[typed(rocsparse_scsritilu0_compute_ex = f32, rocsparse_dcsritilu0_compute_ex = f64, rocsparse_ccsritilu0_compute_ex = C32, rocsparse_zcsritilu0_compute_ex = C64)]
    fn csritilu0_compute_ex(
        handle: rocsparse_handle, alg: rocsparse_itilu0_alg, option: rocsparse_int, nmaxiter: *mut rocsparse_int,
        nfreeiter: rocsparse_int, tol: R, m: rocsparse_int, nnz: rocsparse_int, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, csr_val: *const T, ilu0: *mut T, idx_base: rocsparse_index_base,
        buffer_size: usize, buffer: *mut c_void,
    ) -> rocsparse_status {
        let call = Csritilu0::new(handle, alg, option, m, nnz, csr_row_ptr, csr_col_ind, idx_base)?;
        call.compute(handle, nmaxiter, nfreeiter, tol, csr_val, ilu0, buffer_size, buffer)
    }

    /// Returns the number of iterations and the norms of the latest computation, which must have had the convergence
    /// history option. `data` is in host memory, and receives `*niter` correction norms followed by `*niter` residual
    /// norms. If the computation was not asked for one of those norms, its half of `data` is not written.
    #[typed(rocsparse_scsritilu0_history = f32, rocsparse_dcsritilu0_history = f64, rocsparse_ccsritilu0_history = C32, rocsparse_zcsritilu0_history = C64)]
    fn csritilu0_history(
        handle: rocsparse_handle, alg: rocsparse_itilu0_alg, niter: Out<rocsparse_int>, data: *mut R,
        buffer_size: usize, buffer: *mut c_void,
    ) -> rocsparse_status {
        csritilu0::history(handle, alg, niter, data, buffer_size, buffer)
    }
);
