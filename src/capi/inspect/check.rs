//! Checks of a matrix's data.

use crate::capi::prelude::*;
use crate::ops::inspect::check::{
    self, CompressedShape, Request::*, rocsparse_check_spmat_stage, rocsparse_data_status,
};

export!(
    /// Gives the size in bytes of `temp_buffer` for checking a CSR matrix.
    #[typed(
        rocsparse_scheck_matrix_csr_buffer_size = f32, rocsparse_dcheck_matrix_csr_buffer_size = f64,
        rocsparse_ccheck_matrix_csr_buffer_size = C32, rocsparse_zcheck_matrix_csr_buffer_size = C64,
    )]
    fn check_matrix_csr_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, idx_base: rocsparse_index_base,
        matrix_type: rocsparse_matrix_type, uplo: rocsparse_fill_mode, storage: rocsparse_storage_mode,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let arrays = given!(offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        let shape = CompressedShape::plain(m, n, nnz)?;
        let matrix = check::compressed(shape, T::DATA_TYPE, arrays, (idx_base, matrix_type, uplo, storage))?;
        check::answer(handle, &mut [matrix], Size(buffer_size))
    }

    /// Checks a CSR matrix for these faults: offsets that decrease; indices that are out of range, repeated or out of
    /// order; entries in the wrong triangle; and values that are not finite.
    ///
    /// The call waits for its result. If it finds a fault, it still returns success, and writes the first fault to
    /// `data_status`, which must be in host memory. The offsets are taken relative to the first offset. If the last
    /// offset minus the first is not `nnz`, the call returns `invalid_value`.
    #[typed(
        rocsparse_scheck_matrix_csr = f32, rocsparse_dcheck_matrix_csr = f64,
        rocsparse_ccheck_matrix_csr = C32, rocsparse_zcheck_matrix_csr = C64,
    )]
    fn check_matrix_csr(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, idx_base: rocsparse_index_base,
        matrix_type: rocsparse_matrix_type, uplo: rocsparse_fill_mode, storage: rocsparse_storage_mode,
        data_status: Out<rocsparse_data_status>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let arrays = given!(offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        let shape = CompressedShape::plain(m, n, nnz)?;
        let matrix = check::compressed(shape, T::DATA_TYPE, arrays, (idx_base, matrix_type, uplo, storage))?;
        check::answer(handle, &mut [matrix], Check(data_status, temp_buffer))
    }

    /// Gives the size in bytes of `temp_buffer` for checking a CSC matrix.
    #[typed(
        rocsparse_scheck_matrix_csc_buffer_size = f32, rocsparse_dcheck_matrix_csc_buffer_size = f64,
        rocsparse_ccheck_matrix_csc_buffer_size = C32, rocsparse_zcheck_matrix_csc_buffer_size = C64,
    )]
    fn check_matrix_csc_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int, csc_val: *const T,
        csc_col_ptr: *const rocsparse_int, csc_row_ind: *const rocsparse_int, idx_base: rocsparse_index_base,
        matrix_type: rocsparse_matrix_type, uplo: rocsparse_fill_mode, storage: rocsparse_storage_mode,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let arrays = given!(offsets: csc_col_ptr, indices: csc_row_ind, values: csc_val);
        let shape = CompressedShape::plain(m, n, nnz)?.by_columns();
        let matrix = check::compressed(shape, T::DATA_TYPE, arrays, (idx_base, matrix_type, uplo, storage))?;
        check::answer(handle, &mut [matrix], Size(buffer_size))
    }

    /// Checks a CSC matrix as `rocsparse_scheck_matrix_csr` checks a CSR matrix. `uplo` refers to the matrix that you
    /// get by reading the arrays as CSR, which is the transpose.
    #[typed(
        rocsparse_scheck_matrix_csc = f32, rocsparse_dcheck_matrix_csc = f64,
        rocsparse_ccheck_matrix_csc = C32, rocsparse_zcheck_matrix_csc = C64,
    )]
    fn check_matrix_csc(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int, csc_val: *const T,
        csc_col_ptr: *const rocsparse_int, csc_row_ind: *const rocsparse_int, idx_base: rocsparse_index_base,
        matrix_type: rocsparse_matrix_type, uplo: rocsparse_fill_mode, storage: rocsparse_storage_mode,
        data_status: Out<rocsparse_data_status>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let arrays = given!(offsets: csc_col_ptr, indices: csc_row_ind, values: csc_val);
        let shape = CompressedShape::plain(m, n, nnz)?.by_columns();
        let matrix = check::compressed(shape, T::DATA_TYPE, arrays, (idx_base, matrix_type, uplo, storage))?;
        check::answer(handle, &mut [matrix], Check(data_status, temp_buffer))
    }

    /// Gives the size in bytes of `temp_buffer` for checking a GEBSR matrix.
    #[typed(
        rocsparse_scheck_matrix_gebsr_buffer_size = f32, rocsparse_dcheck_matrix_gebsr_buffer_size = f64,
        rocsparse_ccheck_matrix_gebsr_buffer_size = C32, rocsparse_zcheck_matrix_gebsr_buffer_size = C64,
    )]
    fn check_matrix_gebsr_buffer_size(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nb: rocsparse_int, nnzb: rocsparse_int,
        row_block_dim: rocsparse_int, col_block_dim: rocsparse_int, bsr_val: *const T,
        bsr_row_ptr: *const rocsparse_int, bsr_col_ind: *const rocsparse_int, idx_base: rocsparse_index_base,
        matrix_type: rocsparse_matrix_type, uplo: rocsparse_fill_mode, storage: rocsparse_storage_mode,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let arrays = given!(offsets: bsr_row_ptr, indices: bsr_col_ind, values: bsr_val);
        let shape = CompressedShape::blocks(dir, mb, nb, nnzb, row_block_dim, col_block_dim)?;
        let matrix = check::compressed(shape, T::DATA_TYPE, arrays, (idx_base, matrix_type, uplo, storage))?;
        check::answer(handle, &mut [matrix], Size(buffer_size))
    }

    /// Checks a GEBSR matrix as `rocsparse_scheck_matrix_csr` checks a CSR matrix, and treats each block as one entry.
    #[typed(
        rocsparse_scheck_matrix_gebsr = f32, rocsparse_dcheck_matrix_gebsr = f64,
        rocsparse_ccheck_matrix_gebsr = C32, rocsparse_zcheck_matrix_gebsr = C64,
    )]
    fn check_matrix_gebsr(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nb: rocsparse_int, nnzb: rocsparse_int,
        row_block_dim: rocsparse_int, col_block_dim: rocsparse_int, bsr_val: *const T,
        bsr_row_ptr: *const rocsparse_int, bsr_col_ind: *const rocsparse_int, idx_base: rocsparse_index_base,
        matrix_type: rocsparse_matrix_type, uplo: rocsparse_fill_mode, storage: rocsparse_storage_mode,
        data_status: Out<rocsparse_data_status>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let arrays = given!(offsets: bsr_row_ptr, indices: bsr_col_ind, values: bsr_val);
        let shape = CompressedShape::blocks(dir, mb, nb, nnzb, row_block_dim, col_block_dim)?;
        let matrix = check::compressed(shape, T::DATA_TYPE, arrays, (idx_base, matrix_type, uplo, storage))?;
        check::answer(handle, &mut [matrix], Check(data_status, temp_buffer))
    }

    /// Gives the size in bytes of `temp_buffer` for checking a GEBSC matrix.
    #[typed(
        rocsparse_scheck_matrix_gebsc_buffer_size = f32, rocsparse_dcheck_matrix_gebsc_buffer_size = f64,
        rocsparse_ccheck_matrix_gebsc_buffer_size = C32, rocsparse_zcheck_matrix_gebsc_buffer_size = C64,
    )]
    fn check_matrix_gebsc_buffer_size(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nb: rocsparse_int, nnzb: rocsparse_int,
        row_block_dim: rocsparse_int, col_block_dim: rocsparse_int, bsc_val: *const T,
        bsc_col_ptr: *const rocsparse_int, bsc_row_ind: *const rocsparse_int, idx_base: rocsparse_index_base,
        matrix_type: rocsparse_matrix_type, uplo: rocsparse_fill_mode, storage: rocsparse_storage_mode,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let arrays = given!(offsets: bsc_col_ptr, indices: bsc_row_ind, values: bsc_val);
        let shape = CompressedShape::blocks(dir, mb, nb, nnzb, row_block_dim, col_block_dim)?.by_columns();
        let matrix = check::compressed(shape, T::DATA_TYPE, arrays, (idx_base, matrix_type, uplo, storage))?;
        check::answer(handle, &mut [matrix], Size(buffer_size))
    }

    /// Checks a GEBSC matrix as `rocsparse_scheck_matrix_csc` checks a CSC matrix, and treats each block as one entry.
    #[typed(
        rocsparse_scheck_matrix_gebsc = f32, rocsparse_dcheck_matrix_gebsc = f64,
        rocsparse_ccheck_matrix_gebsc = C32, rocsparse_zcheck_matrix_gebsc = C64,
    )]
    fn check_matrix_gebsc(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nb: rocsparse_int, nnzb: rocsparse_int,
        row_block_dim: rocsparse_int, col_block_dim: rocsparse_int, bsc_val: *const T,
        bsc_col_ptr: *const rocsparse_int, bsc_row_ind: *const rocsparse_int, idx_base: rocsparse_index_base,
        matrix_type: rocsparse_matrix_type, uplo: rocsparse_fill_mode, storage: rocsparse_storage_mode,
        data_status: Out<rocsparse_data_status>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let arrays = given!(offsets: bsc_col_ptr, indices: bsc_row_ind, values: bsc_val);
        let shape = CompressedShape::blocks(dir, mb, nb, nnzb, row_block_dim, col_block_dim)?.by_columns();
        let matrix = check::compressed(shape, T::DATA_TYPE, arrays, (idx_base, matrix_type, uplo, storage))?;
        check::answer(handle, &mut [matrix], Check(data_status, temp_buffer))
    }

    /// Gives the size in bytes of `temp_buffer` for checking a COO matrix.
    #[typed(
        rocsparse_scheck_matrix_coo_buffer_size = f32, rocsparse_dcheck_matrix_coo_buffer_size = f64,
        rocsparse_ccheck_matrix_coo_buffer_size = C32, rocsparse_zcheck_matrix_coo_buffer_size = C64,
    )]
    fn check_matrix_coo_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int, coo_val: *const T,
        coo_row_ind: *const rocsparse_int, coo_col_ind: *const rocsparse_int, idx_base: rocsparse_index_base,
        matrix_type: rocsparse_matrix_type, uplo: rocsparse_fill_mode, storage: rocsparse_storage_mode,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let properties = (idx_base, matrix_type, uplo, storage);
        let matrix = check::coo(m, n, nnz, T::DATA_TYPE, coo_val.cast(), coo_row_ind, coo_col_ind, properties)?;
        check::answer(handle, &mut [matrix], Size(buffer_size))
    }

    /// Checks a COO matrix as `rocsparse_scheck_matrix_csr` checks a CSR matrix, with two differences. A repeated entry
    /// is not a fault, and the check of sorting compares only consecutive entries of the same row.
    #[typed(
        rocsparse_scheck_matrix_coo = f32, rocsparse_dcheck_matrix_coo = f64,
        rocsparse_ccheck_matrix_coo = C32, rocsparse_zcheck_matrix_coo = C64,
    )]
    fn check_matrix_coo(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, nnz: rocsparse_int, coo_val: *const T,
        coo_row_ind: *const rocsparse_int, coo_col_ind: *const rocsparse_int, idx_base: rocsparse_index_base,
        matrix_type: rocsparse_matrix_type, uplo: rocsparse_fill_mode, storage: rocsparse_storage_mode,
        data_status: Out<rocsparse_data_status>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let properties = (idx_base, matrix_type, uplo, storage);
        let matrix = check::coo(m, n, nnz, T::DATA_TYPE, coo_val.cast(), coo_row_ind, coo_col_ind, properties)?;
        check::answer(handle, &mut [matrix], Check(data_status, temp_buffer))
    }

    /// Gives the size in bytes of `temp_buffer` for checking an ELL matrix.
    #[typed(
        rocsparse_scheck_matrix_ell_buffer_size = f32, rocsparse_dcheck_matrix_ell_buffer_size = f64,
        rocsparse_ccheck_matrix_ell_buffer_size = C32, rocsparse_zcheck_matrix_ell_buffer_size = C64,
    )]
    fn check_matrix_ell_buffer_size(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, ell_width: rocsparse_int, ell_val: *const T,
        ell_col_ind: *const rocsparse_int, idx_base: rocsparse_index_base, matrix_type: rocsparse_matrix_type,
        uplo: rocsparse_fill_mode, storage: rocsparse_storage_mode, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let properties = (idx_base, matrix_type, uplo, storage);
        let matrix = check::ell(m, n, ell_width, T::DATA_TYPE, ell_val.cast(), ell_col_ind, properties)?;
        check::answer(handle, &mut [matrix], Size(buffer_size))
    }

    /// Checks an ELL matrix as `rocsparse_scheck_matrix_csr` checks a CSR matrix. The matrix type must be general. An
    /// index of -1 ends a row. A repeated index is reported only as a fault of sorting, never as a duplicate entry.
    #[typed(
        rocsparse_scheck_matrix_ell = f32, rocsparse_dcheck_matrix_ell = f64,
        rocsparse_ccheck_matrix_ell = C32, rocsparse_zcheck_matrix_ell = C64,
    )]
    fn check_matrix_ell(
        handle: rocsparse_handle, m: rocsparse_int, n: rocsparse_int, ell_width: rocsparse_int, ell_val: *const T,
        ell_col_ind: *const rocsparse_int, idx_base: rocsparse_index_base, matrix_type: rocsparse_matrix_type,
        uplo: rocsparse_fill_mode, storage: rocsparse_storage_mode, data_status: Out<rocsparse_data_status>,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let properties = (idx_base, matrix_type, uplo, storage);
        let matrix = check::ell(m, n, ell_width, T::DATA_TYPE, ell_val.cast(), ell_col_ind, properties)?;
        check::answer(handle, &mut [matrix], Check(data_status, temp_buffer))
    }

    /// Gives the size in bytes of `temp_buffer` for checking a hybrid (HYB) matrix.
    fn rocsparse_check_matrix_hyb_buffer_size(
        handle: rocsparse_handle, hyb: rocsparse_hyb_mat, idx_base: rocsparse_index_base,
        matrix_type: rocsparse_matrix_type, uplo: rocsparse_fill_mode, storage: rocsparse_storage_mode,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        check::answer(handle, &mut check::hyb(hyb, (idx_base, matrix_type, uplo, storage))?, Size(buffer_size))
    }

    /// Checks the ELL part of a hybrid matrix, and then its COO part.
    fn rocsparse_check_matrix_hyb(
        handle: rocsparse_handle, hyb: rocsparse_hyb_mat, idx_base: rocsparse_index_base,
        matrix_type: rocsparse_matrix_type, uplo: rocsparse_fill_mode, storage: rocsparse_storage_mode,
        data_status: Out<rocsparse_data_status>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let mut parts = check::hyb(hyb, (idx_base, matrix_type, uplo, storage))?;
        check::answer(handle, &mut parts, Check(data_status, temp_buffer))
    }

    /// Checks a matrix against the sizes and attributes in its descriptor, as `rocsparse_scheck_matrix_csr` and its
    /// relatives do. The matrix may have any format except blocked ELL and sliced ELL.
    fn rocsparse_check_spmat(
        handle: rocsparse_handle, mat: rocsparse_const_spmat_descr, data_status: Out<rocsparse_data_status>,
        stage: rocsparse_check_spmat_stage, buffer_size: Out<usize>, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        check::spmat(handle, mat, data_status, stage, buffer_size, temp_buffer)
    }
);
