//! Conversions among CSR, BSR, general BSR and general BSC.
//!
//! Declared in `rocsparse/rocsparse-formats.h`.

use crate::capi::prelude::*;
use crate::ops::convert::blocks::{self, BlockDims};
use crate::ops::convert::{Pass, transpose, transpose::rocsparse_action};

export!(
    /// Runs the first stage of `rocsparse_scsr2bsr`. It writes the offsets of the `ceil(m / block_dim)` block rows, and
    /// writes the number of blocks to host or device memory, as the pointer mode says.
    fn rocsparse_csr2bsr_nnz(
        handle: rocsparse_handle, dir: rocsparse_direction, m: rocsparse_int, n: rocsparse_int,
        csr_descr: rocsparse_mat_descr, csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int,
        block_dim: rocsparse_int, bsr_descr: rocsparse_mat_descr, bsr_row_ptr: *mut rocsparse_int,
        bsr_nnz: *mut rocsparse_int,
    ) -> rocsparse_status {
        let csr = given!(csr_descr; offsets: csr_row_ptr, indices: csr_col_ind);
        let bsr = given!(bsr_descr; offsets: bsr_row_ptr);
        let pass = Pass::Count(named!(bsr_nnz));
        blocks::from_csr(handle, pass, dir, [m, n], csr, bsr, BlockDims::Square(named!(block_dim)), None)
    }

    /// Converts CSR to BSR, using the offsets from `rocsparse_csr2bsr_nnz`. The blocks of each row come out sorted.
    /// `dir` says whether each block is stored by rows or by columns, and positions that have no entry are set to zero.
    /// An index that is out of range, or offsets that do not match the input, give `invalid_value`.
    #[typed(rocsparse_scsr2bsr = f32, rocsparse_dcsr2bsr = f64, rocsparse_ccsr2bsr = C32, rocsparse_zcsr2bsr = C64)]
    fn csr2bsr(
        handle: rocsparse_handle, dir: rocsparse_direction, m: rocsparse_int, n: rocsparse_int,
        csr_descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, block_dim: rocsparse_int, bsr_descr: rocsparse_mat_descr, bsr_val: *mut T,
        bsr_row_ptr: *mut rocsparse_int, bsr_col_ind: *mut rocsparse_int,
    ) -> rocsparse_status {
        let csr = given!(csr_descr; offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        let bsr = given!(bsr_descr; offsets: bsr_row_ptr, indices: bsr_col_ind, values: bsr_val);
        blocks::from_csr(handle, Pass::Fill, dir, [m, n], csr, bsr, BlockDims::Square(named!(block_dim)), None)
    }

    /// Returns the size in bytes of the `temp_buffer` that both stages of `rocsparse_scsr2gebsr` need. This call reads
    /// no array.
    #[typed(rocsparse_scsr2gebsr_buffer_size = f32, rocsparse_dcsr2gebsr_buffer_size = f64, rocsparse_ccsr2gebsr_buffer_size = C32, rocsparse_zcsr2gebsr_buffer_size = C64)]
    fn csr2gebsr_buffer_size(
        handle: rocsparse_handle, dir: rocsparse_direction, m: rocsparse_int, n: rocsparse_int,
        csr_descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, row_block_dim: rocsparse_int, col_block_dim: rocsparse_int,
        buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let csr = given!(csr_descr; offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        let dims = BlockDims::General(named!(row_block_dim), named!(col_block_dim));
        blocks::from_csr_buffer_size(handle, dir, [m, n], csr, dims, buffer_size)
    }

    /// Works like `rocsparse_csr2bsr_nnz`, for blocks of any height and width.
    fn rocsparse_csr2gebsr_nnz(
        handle: rocsparse_handle, dir: rocsparse_direction, m: rocsparse_int, n: rocsparse_int,
        csr_descr: rocsparse_mat_descr, csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int,
        bsr_descr: rocsparse_mat_descr, bsr_row_ptr: *mut rocsparse_int, row_block_dim: rocsparse_int,
        col_block_dim: rocsparse_int, bsr_nnz_devhost: *mut rocsparse_int, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let csr = given!(csr_descr; offsets: csr_row_ptr, indices: csr_col_ind);
        let bsr = given!(bsr_descr; offsets: bsr_row_ptr);
        let dims = BlockDims::General(named!(row_block_dim), named!(col_block_dim));
        blocks::from_csr(handle, Pass::Count(named!(bsr_nnz_devhost)), dir, [m, n], csr, bsr, dims, Some(temp_buffer))
    }

    /// Works like `rocsparse_scsr2bsr`, for blocks of any height and width. It uses the offsets from
    /// `rocsparse_csr2gebsr_nnz`.
    #[typed(rocsparse_scsr2gebsr = f32, rocsparse_dcsr2gebsr = f64, rocsparse_ccsr2gebsr = C32, rocsparse_zcsr2gebsr = C64)]
    fn csr2gebsr(
        handle: rocsparse_handle, dir: rocsparse_direction, m: rocsparse_int, n: rocsparse_int,
        csr_descr: rocsparse_mat_descr, csr_val: *const T, csr_row_ptr: *const rocsparse_int,
        csr_col_ind: *const rocsparse_int, bsr_descr: rocsparse_mat_descr, bsr_val: *mut T,
        bsr_row_ptr: *mut rocsparse_int, bsr_col_ind: *mut rocsparse_int, row_block_dim: rocsparse_int,
        col_block_dim: rocsparse_int, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let csr = given!(csr_descr; offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        let bsr = given!(bsr_descr; offsets: bsr_row_ptr, indices: bsr_col_ind, values: bsr_val);
        let dims = BlockDims::General(named!(row_block_dim), named!(col_block_dim));
        blocks::from_csr(handle, Pass::Fill, dir, [m, n], csr, bsr, dims, Some(temp_buffer))
    }

    /// Converts BSR to a CSR matrix with `mb * block_dim` rows. Every value of every block becomes an entry, even if it
    /// is zero.
    #[typed(rocsparse_sbsr2csr = f32, rocsparse_dbsr2csr = f64, rocsparse_cbsr2csr = C32, rocsparse_zbsr2csr = C64)]
    fn bsr2csr(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nb: rocsparse_int,
        bsr_descr: rocsparse_mat_descr, bsr_val: *const T, bsr_row_ptr: *const rocsparse_int,
        bsr_col_ind: *const rocsparse_int, block_dim: rocsparse_int, csr_descr: rocsparse_mat_descr, csr_val: *mut T,
        csr_row_ptr: *mut rocsparse_int, csr_col_ind: *mut rocsparse_int,
    ) -> rocsparse_status {
        let bsr = given!(bsr_descr; offsets: bsr_row_ptr, indices: bsr_col_ind, values: bsr_val);
        let csr = given!(csr_descr; offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        blocks::to_csr(handle, dir, [mb, nb], bsr, BlockDims::Square(named!(block_dim)), csr)
    }

    /// Works like `rocsparse_sbsr2csr`, for blocks of any height and width.
    #[typed(rocsparse_sgebsr2csr = f32, rocsparse_dgebsr2csr = f64, rocsparse_cgebsr2csr = C32, rocsparse_zgebsr2csr = C64)]
    fn gebsr2csr(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nb: rocsparse_int,
        bsr_descr: rocsparse_mat_descr, bsr_val: *const T, bsr_row_ptr: *const rocsparse_int,
        bsr_col_ind: *const rocsparse_int, row_block_dim: rocsparse_int, col_block_dim: rocsparse_int,
        csr_descr: rocsparse_mat_descr, csr_val: *mut T, csr_row_ptr: *mut rocsparse_int,
        csr_col_ind: *mut rocsparse_int,
    ) -> rocsparse_status {
        let bsr = given!(bsr_descr; offsets: bsr_row_ptr, indices: bsr_col_ind, values: bsr_val);
        let dims = BlockDims::General(named!(row_block_dim), named!(col_block_dim));
        let csr = given!(csr_descr; offsets: csr_row_ptr, indices: csr_col_ind, values: csr_val);
        blocks::to_csr(handle, dir, [mb, nb], bsr, dims, csr)
    }

    /// Returns the size in bytes of the `temp_buffer` that both stages of `rocsparse_sgebsr2gebsr` need. This call
    /// reads no array.
    #[typed(rocsparse_sgebsr2gebsr_buffer_size = f32, rocsparse_dgebsr2gebsr_buffer_size = f64, rocsparse_cgebsr2gebsr_buffer_size = C32, rocsparse_zgebsr2gebsr_buffer_size = C64)]
    fn gebsr2gebsr_buffer_size(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nb: rocsparse_int, nnzb: rocsparse_int,
        descr_A: rocsparse_mat_descr, bsr_val_A: *const T, bsr_row_ptr_A: *const rocsparse_int,
        bsr_col_ind_A: *const rocsparse_int, row_block_dim_A: rocsparse_int, col_block_dim_A: rocsparse_int,
        row_block_dim_C: rocsparse_int, col_block_dim_C: rocsparse_int, buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let a = given!(descr_A; offsets: bsr_row_ptr_A, indices: bsr_col_ind_A, values: bsr_val_A);
        let dims_a = BlockDims::General(named!(row_block_dim_A), named!(col_block_dim_A));
        let dims_c = BlockDims::General(named!(row_block_dim_C), named!(col_block_dim_C));
        blocks::reblock_buffer_size(handle, dir, [mb, nb, nnzb], a, [dims_a, dims_c], buffer_size)
    }

    /// Runs the first stage of `rocsparse_sgebsr2gebsr`. It writes the block row offsets of C, and writes its number of
    /// blocks to host or device memory, as the pointer mode says.
    fn rocsparse_gebsr2gebsr_nnz(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nb: rocsparse_int, nnzb: rocsparse_int,
        descr_A: rocsparse_mat_descr, bsr_row_ptr_A: *const rocsparse_int, bsr_col_ind_A: *const rocsparse_int,
        row_block_dim_A: rocsparse_int, col_block_dim_A: rocsparse_int, descr_C: rocsparse_mat_descr,
        bsr_row_ptr_C: *mut rocsparse_int, row_block_dim_C: rocsparse_int, col_block_dim_C: rocsparse_int,
        nnz_total_dev_host_ptr: *mut rocsparse_int, temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let a = given!(descr_A; offsets: bsr_row_ptr_A, indices: bsr_col_ind_A);
        let c = given!(descr_C; offsets: bsr_row_ptr_C);
        let dims_a = BlockDims::General(named!(row_block_dim_A), named!(col_block_dim_A));
        let dims_c = BlockDims::General(named!(row_block_dim_C), named!(col_block_dim_C));
        let pass = Pass::Count(named!(nnz_total_dev_host_ptr));
        blocks::reblock(handle, pass, dir, [mb, nb, nnzb], a, c, [dims_a, dims_c], temp_buffer)
    }

    /// Converts A to a matrix C whose blocks have another shape, using the offsets from `rocsparse_gebsr2gebsr_nnz`. C
    /// stores every block that overlaps a block of A.
    #[typed(rocsparse_sgebsr2gebsr = f32, rocsparse_dgebsr2gebsr = f64, rocsparse_cgebsr2gebsr = C32, rocsparse_zgebsr2gebsr = C64)]
    fn gebsr2gebsr(
        handle: rocsparse_handle, dir: rocsparse_direction, mb: rocsparse_int, nb: rocsparse_int, nnzb: rocsparse_int,
        descr_A: rocsparse_mat_descr, bsr_val_A: *const T, bsr_row_ptr_A: *const rocsparse_int,
        bsr_col_ind_A: *const rocsparse_int, row_block_dim_A: rocsparse_int, col_block_dim_A: rocsparse_int,
        descr_C: rocsparse_mat_descr, bsr_val_C: *mut T, bsr_row_ptr_C: *mut rocsparse_int,
        bsr_col_ind_C: *mut rocsparse_int, row_block_dim_C: rocsparse_int, col_block_dim_C: rocsparse_int,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let a = given!(descr_A; offsets: bsr_row_ptr_A, indices: bsr_col_ind_A, values: bsr_val_A);
        let c = given!(descr_C; offsets: bsr_row_ptr_C, indices: bsr_col_ind_C, values: bsr_val_C);
        let dims_a = BlockDims::General(named!(row_block_dim_A), named!(col_block_dim_A));
        let dims_c = BlockDims::General(named!(row_block_dim_C), named!(col_block_dim_C));
        blocks::reblock(handle, Pass::Fill, dir, [mb, nb, nnzb], a, c, [dims_a, dims_c], temp_buffer)
    }

    /// Returns the size in bytes of the `temp_buffer` that `rocsparse_sgebsr2gebsc` needs. This call reads no array.
    #[typed(rocsparse_sgebsr2gebsc_buffer_size = f32, rocsparse_dgebsr2gebsc_buffer_size = f64, rocsparse_cgebsr2gebsc_buffer_size = C32, rocsparse_zgebsr2gebsc_buffer_size = C64)]
    fn gebsr2gebsc_buffer_size(
        handle: rocsparse_handle, mb: rocsparse_int, nb: rocsparse_int, nnzb: rocsparse_int, bsr_val: *const T,
        bsr_row_ptr: *const rocsparse_int, bsr_col_ind: *const rocsparse_int, row_block_dim: rocsparse_int,
        col_block_dim: rocsparse_int, p_buffer_size: Out<usize>,
    ) -> rocsparse_status {
        let bsr = given!(offsets: bsr_row_ptr, indices: bsr_col_ind, values: bsr_val);
        let dims = BlockDims::General(named!(row_block_dim), named!(col_block_dim));
        transpose::blocks_buffer_size(handle, [mb, nb, nnzb], bsr, dims, p_buffer_size)
    }

    /// Converts a matrix that is stored by block rows to one that is stored by block columns. The values within each
    /// block keep their order. With `rocsparse_action_symbolic`, the call ignores the values. A bad offset or index
    /// gives `invalid_value`, and nothing is written.
    #[typed(rocsparse_sgebsr2gebsc = f32, rocsparse_dgebsr2gebsc = f64, rocsparse_cgebsr2gebsc = C32, rocsparse_zgebsr2gebsc = C64)]
    fn gebsr2gebsc(
        handle: rocsparse_handle, mb: rocsparse_int, nb: rocsparse_int, nnzb: rocsparse_int, bsr_val: *const T,
        bsr_row_ptr: *const rocsparse_int, bsr_col_ind: *const rocsparse_int, row_block_dim: rocsparse_int,
        col_block_dim: rocsparse_int, bsc_val: *mut T, bsc_row_ind: *mut rocsparse_int,
        bsc_col_ptr: *mut rocsparse_int, copy_values: rocsparse_action, idx_base: rocsparse_index_base,
        temp_buffer: *mut c_void,
    ) -> rocsparse_status {
        let bsr = given!(offsets: bsr_row_ptr, indices: bsr_col_ind, values: bsr_val);
        let dims = BlockDims::General(named!(row_block_dim), named!(col_block_dim));
        let bsc = given!(offsets: bsc_col_ptr, indices: bsc_row_ind, values: bsc_val);
        transpose::blocks(handle, [mb, nb, nnzb], bsr, dims, bsc, copy_values, idx_base, temp_buffer)
    }

    /// Sets the diagonal entries of a square BSR matrix that lie beyond its first `m` rows to `value`, so that those
    /// padding rows do not make the matrix singular. If the last diagonal block is not stored, nothing changes.
    #[typed(rocsparse_sbsrpad_value = f32, rocsparse_dbsrpad_value = f64, rocsparse_cbsrpad_value = C32, rocsparse_zbsrpad_value = C64)]
    fn bsrpad_value(
        handle: rocsparse_handle, m: rocsparse_int, mb: rocsparse_int, nnzb: rocsparse_int, block_dim: rocsparse_int,
        value: T, bsr_descr: rocsparse_mat_descr, bsr_val: *mut T, bsr_row_ptr: *const rocsparse_int,
        bsr_col_ind: *const rocsparse_int,
    ) -> rocsparse_status {
        let bsr = given!(offsets: bsr_row_ptr, indices: bsr_col_ind, values: bsr_val);
        blocks::pad::pad(handle, [m, mb, nnzb], block_dim, value, bsr_descr, bsr)
    }
);
