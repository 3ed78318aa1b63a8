//! The argument checks of `bsrmv`, `bsrxmv`, `gebsrmv`, `bsrmm` and `gebsrmm`.

use super::{by_columns, multiply, multiply_checking};
use crate::base::*;
use crate::objects::{Analyses, Handle, MatrixDescriptor};
use crate::ops::args::matrix::{self, MatrixArgs, Named};
use crate::ops::args::{self, require_general, require_sorted, require_untransposed};
use crate::ops::product::analysis::{Analysed, analyse};
use crate::ops::product::{Operands, selection::SelectionPtr};
use crate::sparse::{BlockShape, SparsePtr, Storage};
use std::ptr;

/// A general BSR matrix as a typed call gives it.
#[derive(Clone, Copy)]
pub struct Bsr {
    pub dir: rocsparse_direction,
    pub descr: Object<MatrixDescriptor>,
    pub mb: rocsparse_int,
    /// This and the block sizes have different names in different calls.
    pub cols: Named<rocsparse_int>,
    pub nnzb: rocsparse_int,
    pub block_dims: [Named<rocsparse_int>; 2],
    pub arrays: MatrixArgs,
}

impl Bsr {
    /// The operands for the matrix and two vectors, whose arrays are yet to be checked.
    fn operands<T>(
        &self, handle: &Handle, trans: rocsparse_operation, sorted: bool, x: *const T, y: *mut T,
    ) -> Result<Operands> {
        let Self { dir, descr, mb, nnzb, .. } = *self;
        objects!(descr);
        enums!(dir, trans);
        require_untransposed("the operation on a block matrix", trans)?;
        require_general(descr)?;
        if sorted {
            require_sorted(handle, descr)?;
        }
        sizes!(mb, nnzb);
        let (cols, [height, width]) = (matrix::size(self.cols)?, self.block_dims);
        let block = BlockShape { height: matrix::size(height)?, width: matrix::size(width)?, direction: dir };
        args::strided("the size of a block", nnzb + 1, block.area(), 0, 16)?;
        let MatrixArgs { offsets, indices, values, .. } = self.arrays;
        let a = SparsePtr::typed(Storage::Compressed, [mb, cols, nnzb], offsets.0, indices.0, values.0, descr.base);
        Ok(Operands::vectors(a, block, trans, x, y))
    }

    fn require_blocks(&self) -> Result {
        let empty = self.block_dims.iter().find(|(_, size)| *size == 0);
        empty.map_or(Ok(()), |(name, _)| Err(error!(InvalidSize, "{name} = 0 is not positive")))
    }

    /// Whether a product with a vector ends here, and leaves `y` alone, because A has no rows or no columns.
    fn ends_early(&self, handle: &Handle, of: &Operands) -> Result<bool> {
        if handle.release.empty_call_returns_early() {
            return Ok(of.b.is_empty() || of.c.is_empty());
        }
        self.require_blocks().map(|()| false)
    }

    fn require_arrays(&self, a: &SparsePtr) -> Result {
        if a.is_empty() { Ok(()) } else { self.arrays.require(a.rows, a.nnz) }
    }

    /// As in rocSPARSE, only sorted blocks of one element have an analysis, which is that of `csrmv`. Any other matrix
    /// leaves the info alone.
    fn as_csr(&self, of: &Operands) -> Option<Analysed> {
        let is_sorted = self.descr.as_ref()?.storage_mode == StorageMode::Sorted;
        (!of.by_blocks && is_sorted).then_some(Analysed { trans: Transpose::None, descr: self.descr.ptr(), a: of.a })
    }
}

/// # Safety
/// The arguments are as `rocsparse_sbsrmv_analysis` documents.
pub unsafe fn bsrmv_analysis(handle: &Handle, trans: rocsparse_operation, bsr: Bsr, info: Object<Analyses>) -> Result {
    objects!(info);
    let of = bsr.operands::<u8>(handle, trans, false, ptr::null(), ptr::null_mut())?;
    if bsr.ends_early(handle, &of)? || of.a.is_empty() {
        return Ok(());
    }
    bsr.require_arrays(&of.a)?;
    // SAFETY: the matrix is not empty, and the C caller vouches for its offsets, which are not null.
    bsr.as_csr(&of).map_or(Ok(()), |call| unsafe { analyse(handle, call, info) })
}

/// `bsrmv` has an `info`, which may be null, and takes unsorted rows. `gebsrmv` has none.
///
/// # Safety
/// The arguments are as `rocsparse_sbsrmv` or `rocsparse_sgebsrmv` documents.
#[inline(never)]
pub unsafe fn bsrmv<T: Scalar>(
    handle: &Handle, trans: rocsparse_operation, alpha: ScalarPtr<T>, bsr: Bsr, info: Option<Object<Analyses>>,
    x: *const T, beta: ScalarPtr<T>, y: *mut T,
) -> Result {
    let of = bsr.operands(handle, trans, info.is_none(), x, y)?;
    if bsr.ends_early(handle, &of)? {
        return Ok(());
    }
    let require_arrays = || {
        bsr.require_arrays(&of.a)?;
        let analysed = bsr.as_csr(&of).zip(info.as_ref().and_then(Object::as_ref));
        analysed.map_or(Ok(()), |(call, info)| call.require_in(info))
    };
    // SAFETY: the C caller vouches for the scalars and arrays, and those that are read are first found not to be null.
    unsafe { multiply_checking(handle, of, alpha, beta, &require_arrays) }
}

/// # Safety
/// The arguments are as `rocsparse_sbsrxmv` documents.
pub unsafe fn bsrxmv<T: Scalar>(
    handle: &Handle, trans: rocsparse_operation, size_of_mask: rocsparse_int, alpha: ScalarPtr<T>, bsr: Bsr,
    bsr_mask_ptr: *const rocsparse_int, bsr_end_ptr: *const rocsparse_int, x: *const T, beta: ScalarPtr<T>, y: *mut T,
) -> Result {
    let mut of = bsr.operands(handle, trans, true, x, y)?;
    ensure!(of.by_blocks, NotImplemented, "this call does not take block_dim = 1");
    sizes!(size_of_mask);
    let selects_nothing = size_of_mask == 0 && (handle.release.empty_call_returns_early() || !bsr_mask_ptr.is_null());
    if bsr.ends_early(handle, &of)? || selects_nothing {
        return Ok(());
    }
    arrays!(size_of_mask: bsr_mask_ptr);
    of.a.layout = Storage::Starts;
    of.selection = SelectionPtr { ends: Ptr::new(bsr_end_ptr), mask: Ptr::new(bsr_mask_ptr), mask_len: size_of_mask };
    let require_arrays = || {
        pointers!(bsr_end_ptr);
        bsr.require_arrays(&of.a)
    };
    // SAFETY: the C caller vouches for the scalars and arrays, and those that are read are first found not to be null.
    unsafe { multiply_checking(handle, of, alpha, beta, &require_arrays) }
}

/// # Safety
/// The arguments are as `rocsparse_sgebsrmm` documents.
#[inline(never)]
pub unsafe fn bsrmm<T: Scalar>(
    handle: &Handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, n: rocsparse_int, alpha: ScalarPtr<T>,
    bsr: Bsr, B: *const T, ldb: rocsparse_int, beta: ScalarPtr<T>, C: *mut T, ldc: rocsparse_int,
) -> Result {
    enums!(trans_B);
    let mut of = bsr.operands(handle, trans_A, true, B, C)?;
    ensure!(trans_B != Transpose::Conjugate, NotImplemented, "this call does not take trans_B = Conjugate");
    sizes!(n);
    bsr.require_blocks()?;
    let reads_b = of.b.rows > 0;
    // In the last case C is left alone even where it has elements, and callers may pass no C.
    if n == 0 || of.c.is_empty() || !reads_b && handle.release.empty_call_returns_early() {
        return Ok(());
    }
    bsr.require_arrays(&of.a)?;
    arrays!((of.b.rows): alpha, B);
    pointers!(beta, C);
    sizes!(ldb, ldc);
    of.b.matrix.cols = n;
    if reads_b {
        of.b = by_columns(B, ("ldb", ldb), trans_B, of.b.rows, n)?;
    }
    of.c = by_columns(C, ("ldc", ldc), Transpose::None, of.c.rows, n)?;
    // SAFETY: the C caller vouches for the scalars and arrays, and those that are read are first found not to be null.
    unsafe { multiply(handle, of, alpha, beta) }
}
