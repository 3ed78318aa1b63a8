//! The checks that the typed solves and factorisations share.

use super::analysis::{Purpose, Request, Side};
use super::block::Block;
use super::witness::Stored;
use super::{Family, buffer, rocsparse_analysis_policy, rocsparse_solve_policy};
use crate::base::*;
use crate::objects::{Analyses, Handle, MatrixDescriptor};
use crate::ops::args::require_general;
use crate::ops::args::require_sorted;
use crate::sparse::PatternPtr;
use std::ffi::c_void;

/// A typed call's matrix, in either format.
pub trait Matrix: Copy {
    fn values<T>(self) -> Ptr<T>;

    /// Gives nothing if the matrix has no rows or the call is `idle`. Then the arrays may be null.
    ///
    /// # Safety
    /// The descriptor and the info are null or live.
    unsafe fn check<'a>(
        self, handle: &Handle, family: Family, trans: Transpose, idle: bool,
    ) -> Result<Option<Request<'a>>>;
}

/// A square CSR matrix and its info, as the C interface passes them.
#[derive(Clone, Copy)]
pub struct CsrArguments {
    pub m: rocsparse_int,
    pub nnz: rocsparse_int,
    descr: Object<MatrixDescriptor>,
    csr_val: *const c_void,
    csr_row_ptr: *const rocsparse_int,
    csr_col_ind: *const rocsparse_int,
    info: Object<Analyses>,
}

impl CsrArguments {
    pub fn new<T>(
        m: rocsparse_int, nnz: rocsparse_int, descr: Object<MatrixDescriptor>, csr_val: *const T,
        csr_row_ptr: *const rocsparse_int, csr_col_ind: *const rocsparse_int, info: Object<Analyses>,
    ) -> Self {
        Self { m, nnz, descr, csr_val: csr_val.cast(), csr_row_ptr, csr_col_ind, info }
    }
}

impl Matrix for CsrArguments {
    fn values<T>(self) -> Ptr<T> {
        Ptr::new(self.csr_val)
    }

    #[inline(always)]
    unsafe fn check<'a>(
        self, handle: &Handle, family: Family, trans: Transpose, idle: bool,
    ) -> Result<Option<Request<'a>>> {
        let Self { m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info } = self;
        objects!(descr);
        // SAFETY: the reference ends with the call.
        let info = unsafe { info.for_the_call() }.ok_or_else(|| crate::ops::args::null("info"))?;
        check_properties(handle, descr, family)?;
        sizes!(m, nnz);
        if m == 0 || idle {
            return Ok(None);
        }
        pointers!(csr_row_ptr);
        arrays!(nnz: csr_val, csr_col_ind);
        let stored = Stored::csr(&PatternPtr::typed(m, m, nnz, csr_row_ptr, csr_col_ind, descr.base));
        Ok(Some(request(info, family, descr, trans, stored)))
    }
}

/// A square BSR matrix and its info, as the C interface passes them.
#[derive(Clone, Copy)]
pub struct BsrArguments {
    pub dir: rocsparse_direction,
    pub mb: rocsparse_int,
    nnzb: rocsparse_int,
    descr: Object<MatrixDescriptor>,
    bsr_val: *const c_void,
    value_size: usize,
    bsr_row_ptr: *const rocsparse_int,
    bsr_col_ind: *const rocsparse_int,
    pub block_dim: rocsparse_int,
    info: Object<Analyses>,
}

impl BsrArguments {
    pub fn new<T>(
        dir: rocsparse_direction, mb: rocsparse_int, nnzb: rocsparse_int, descr: Object<MatrixDescriptor>,
        bsr_val: *const T, bsr_row_ptr: *const rocsparse_int, bsr_col_ind: *const rocsparse_int,
        block_dim: rocsparse_int, info: Object<Analyses>,
    ) -> Self {
        let (bsr_val, value_size) = (bsr_val.cast(), size_of::<T>());
        Self { dir, mb, nnzb, descr, bsr_val, value_size, bsr_row_ptr, bsr_col_ind, block_dim, info }
    }
}

impl Matrix for BsrArguments {
    fn values<T>(self) -> Ptr<T> {
        Ptr::new(self.bsr_val)
    }

    #[inline(always)]
    unsafe fn check<'a>(
        self, handle: &Handle, family: Family, trans: Transpose, idle: bool,
    ) -> Result<Option<Request<'a>>> {
        let Self { dir, mb, nnzb, descr, bsr_val, value_size, bsr_row_ptr, bsr_col_ind, block_dim, info } = self;
        objects!(descr);
        // SAFETY: the reference ends with the call.
        let info = unsafe { info.for_the_call() }.ok_or_else(|| crate::ops::args::null("info"))?;
        enums!(dir);
        check_properties(handle, descr, family)?;
        sizes!(mb, nnzb, block_dim);
        ensure!(block_dim > 0 || (family == Family::Bsrsv && handle.is_rocm5()), InvalidSize, "block_dim = 0");
        if mb == 0 || block_dim == 0 || idle {
            return Ok(None);
        }
        for (count, len) in [(nnzb.max(1), block_dim * block_dim), (mb, block_dim)] {
            let bytes = count.saturating_mul(len).saturating_mul(value_size);
            ensure!(bytes <= isize::MAX as usize / 2, InvalidSize, "block_dim = {block_dim} overflows the arrays");
        }
        pointers!(bsr_row_ptr);
        arrays!(nnzb: bsr_val, bsr_col_ind);
        let stored = Stored::csr(&PatternPtr::typed(mb, mb, nnzb, bsr_row_ptr, bsr_col_ind, descr.base));
        // CSR's solve rounds alike and is faster. Its factorisations round differently.
        let block = (block_dim > 1 || family.factorises()).then_some(Block { dim: block_dim, direction: dir });
        Ok(Some(Request { block, ..request(info, family, descr, trans, stored) }))
    }
}

/// The analysis that a family needs for a matrix with these properties.
#[inline(always)]
pub fn request<'a>(
    info: &'a Analyses, family: Family, properties: &MatrixDescriptor, trans: Transpose, stored: Stored,
) -> Request<'a> {
    // A factorisation eliminates a row with the earlier rows that it has entries for.
    let (fill_mode, diag_type, purpose) = match family {
        _ if family.factorises() => (FillMode::Lower, DiagType::NonUnit, Purpose::Factorise),
        Family::Csritsv => (properties.fill_mode, properties.diag_type, Purpose::Iterate),
        _ => (properties.fill_mode, properties.diag_type, Purpose::Solve),
    };
    let side = Side { fill_mode, transposed: trans != Transpose::None, purpose };
    Request { info, family, side, diag_type, stored, block: None }
}

/// Refuses unsorted storage, and any matrix type but general. Some solves also take triangular.
#[inline(always)]
pub fn check_properties(handle: &Handle, properties: &MatrixDescriptor, family: Family) -> Result {
    let takes_triangular = family == Family::Csritsv || (family == Family::Csrsv && !handle.is_rocm5());
    if !takes_triangular || properties.matrix_type != MatrixType::Triangular {
        require_general(properties)?;
    }
    require_sorted(handle, properties)
}

/// Reports the buffer's size, or for a call with nothing to do, the least size that the release allows.
///
/// # Safety
/// `buffer_size` is null or a place for the result.
pub unsafe fn report_size(handle: &Handle, request: Option<Request<'_>>, buffer_size: *mut usize) -> Result {
    outputs!(buffer_size = request.map_or(handle.pick(4, 0), |request| buffer::size(request.stored.shape.rows)))
}

/// The analysis stage of a typed routine.
///
/// # Safety
/// The request's arrays are as the C interface requires.
pub unsafe fn analyse(
    handle: &Handle, request: Option<Request<'_>>, analysis: rocsparse_analysis_policy, solve: rocsparse_solve_policy,
    temp_buffer: *mut c_void,
) -> Result {
    enums!(analysis);
    solve.parse("solve")?;
    let Some(request) = request else { return Ok(()) };
    pointers!(temp_buffer);
    // SAFETY: the caller's promise.
    unsafe { request.analyse::<i32, i32>(handle, analysis) }
}
