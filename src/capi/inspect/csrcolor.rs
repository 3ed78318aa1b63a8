//! Graph colouring.

use crate::capi::prelude::*;
use crate::ops::inspect::csrcolor;

export!(
    /// Colours the rows from 0 so that no entry off the diagonal joins two of one colour. The pattern need not be
    /// symmetric. Every row is coloured, whatever `fraction_to_color` is. `reordering`, unless null, lists the rows by
    /// colour, counted from 0. The call waits, and `ncolors` is on the host.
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
