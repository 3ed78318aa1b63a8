//! Graph colouring.

use crate::capi::prelude::*;
use crate::ops::inspect::csrcolor;

export!(
    /// Gives each row a colour, counted from 0, so that rows `i` and `j` have different colours if the matrix has an
    /// entry at (i, j) off the diagonal. The matrix does not have to be symmetric. The call colours every row, and
    /// ignores the value of `fraction_to_color`.
    ///
    /// If `reordering` is not null, the call fills it with the zero-based row numbers, sorted by colour. The call waits
    /// for its result, and `ncolors` must be in host memory.
    #[typed(rocsparse_scsrcolor = f32, rocsparse_dcsrcolor = f64, rocsparse_ccsrcolor = C32, rocsparse_zcsrcolor = C64)]
    fn csrcolor(
        handle: rocsparse_handle, m: rocsparse_int, nnz: rocsparse_int, descr: rocsparse_mat_descr, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, fraction_to_color: *const R,
        ncolors: Out<rocsparse_int>, coloring: *mut rocsparse_int, reordering: *mut rocsparse_int,
        info: rocsparse_mat_info,
    ) -> rocsparse_status {
        let csr = (csr_val.cast(), csr_row_ptr, csr_col_ind);
        csrcolor::typed(handle, m, nnz, descr, csr, fraction_to_color.cast(), ncolors, coloring, reordering, info)
    }
);
