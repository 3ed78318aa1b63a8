//! The argument checks of `bsrmv`, `bsrxmv`, `gebsrmv`, `bsrmm` and `gebsrmm`.
#![allow(non_snake_case, reason = "messages name the arguments as C does")]

use super::Blocks;
use crate::base::*;
use crate::objects::{Analyses, Handle, MatrixDescriptor};
use crate::ops::args::{self, require_untransposed};
use crate::ops::args::{require_general, require_sorted};
use crate::ops::product::analysis::{Analysed, analyse};
use crate::ops::product::operands::Dense;
use crate::ops::product::typed::{changes_nothing, multiply_vector, require_ld};
use crate::ops::product::{Operands, Product, types::Types};
use crate::sparse::SparsePtr;
use crate::sparse::Storage;

/// A general BSR matrix as a typed call gives it.
#[derive(Clone, Copy)]
pub struct Bsr {
    pub dir: rocsparse_direction,
    pub descr: Object<MatrixDescriptor>,
    pub mb: rocsparse_int,
    /// This and the block sizes have different names in different calls.
    pub cols: (&'static str, rocsparse_int),
    pub nnzb: rocsparse_int,
    pub block_dims: [(&'static str, rocsparse_int); 2],
    pub bsr_val: *const u8,
    pub bsr_row_ptr: *const rocsparse_int,
    pub bsr_col_ind: *const rocsparse_int,
}

impl Bsr {
    /// The operands for the matrix and two vectors, whose arrays are yet to be checked.
    unsafe fn operands(&self, handle: &Handle, trans: rocsparse_operation, sorted: bool) -> Result<Operands> {
        let Self { dir, descr, mb, nnzb, .. } = *self;
        objects!(descr);
        enums!(dir, trans);
        require_untransposed("the operation on a block matrix", trans)?;
        require_general(descr)?;
        if sorted {
            require_sorted(handle, descr)?;
        }
        sizes!(mb, nnzb);
        let [cols, height, width] =
            [self.cols, self.block_dims[0], self.block_dims[1]].map(|(name, size)| args::size(name, size.into()));
        let (cols, blocks) = (cols?, Blocks::new(height?, width?, dir));
        args::strided("the size of a block", nnzb + 1, blocks.area(), 0, 16)?;
        let (offsets, indices) = (self.bsr_row_ptr, self.bsr_col_ind);
        let a = SparsePtr::typed(Storage::Compressed, [mb, cols, nnzb], offsets, indices, self.bsr_val, descr.base);
        Ok(Operands::vectors(a, trans, Ptr::<u8>::NULL, Ptr::<u8>::NULL).with_blocks(blocks))
    }

    fn require_blocks(&self) -> Result {
        let empty = self.block_dims.iter().find(|(_, size)| *size == 0);
        empty.map_or(Ok(()), |(name, _)| Err(error!(InvalidSize, "{name} = 0 is not positive")))
    }

    /// Whether a product with a vector ends here. ROCm 5 leaves `y` alone if A has no rows or no columns.
    fn ends_early(&self, handle: &Handle, of: &Operands) -> Result<bool> {
        if handle.is_rocm5() { Ok(of.c_rows() == 0 || of.b_rows() == 0) } else { self.require_blocks().map(|()| false) }
    }

    fn require_arrays(&self, a: &SparsePtr) -> Result {
        let Self { bsr_val, bsr_row_ptr, bsr_col_ind, .. } = *self;
        if !a.is_empty() {
            pointers!(bsr_val, bsr_row_ptr, bsr_col_ind);
        }
        Ok(())
    }
}

/// # Safety
/// The arguments are as `rocsparse_sbsrmv_analysis` documents.
pub unsafe fn bsrmv_analysis(handle: &Handle, trans: rocsparse_operation, bsr: Bsr, info: Object<Analyses>) -> Result {
    objects!(info);
    // SAFETY: the caller's promise.
    let of = unsafe { bsr.operands(handle, trans, false) }?;
    if bsr.ends_early(handle, &of)? || of.a.is_empty() {
        return Ok(());
    }
    bsr.require_arrays(&of.a)?;
    // SAFETY: the descriptor is live, and the matrix is not empty.
    unsafe { as_csr(&bsr, &of).map_or(Ok(()), |call| analyse(handle, call, info)) }
}

/// As in rocSPARSE, only sorted blocks of one element have an analysis, which is that of `csrmv`. Any other matrix
/// leaves the info alone.
///
/// # Safety
/// The descriptor is live.
unsafe fn as_csr(bsr: &Bsr, of: &Operands) -> Option<Analysed> {
    // SAFETY: `Bsr::operands` has refused a null descriptor.
    let is_sorted = bsr.descr.as_ref()?.storage_mode == StorageMode::Sorted;
    (of.blocks.is_none() && is_sorted).then_some(Analysed { trans: Transpose::None, descr: bsr.descr.ptr(), a: of.a })
}

/// The end of every product with a vector, for any format.
pub(super) unsafe fn with_vectors<T: Scalar>(
    handle: &Handle, of: Operands, alpha: ScalarPtr<T>, x: *const T, beta: ScalarPtr<T>, y: *mut T,
    require_arrays: &dyn Fn() -> Result,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        if !of.a.is_empty() {
            pointers!(alpha, beta);
            if changes_nothing(handle, alpha, beta) {
                return Ok(());
            }
            require_arrays()?;
            pointers!(x);
        }
        let of = Operands { b: Dense::vector(Ptr::<T>::new(x)), c: Dense::vector(Ptr(y)), ..of };
        multiply_vector(handle, of, alpha, beta)
    }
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
    // SAFETY: the caller's promise.
    unsafe {
        let of = bsr.operands(handle, trans, info.is_none())?;
        if bsr.ends_early(handle, &of)? {
            return Ok(());
        }
        let require_arrays = || {
            bsr.require_arrays(&of.a)?;
            let analysed = as_csr(&bsr, &of).zip(info.as_ref().and_then(Object::as_ref));
            analysed.map_or(Ok(()), |(call, info)| call.require_in(info))
        };
        with_vectors(handle, of, alpha, x, beta, y, &require_arrays)
    }
}

/// # Safety
/// The arguments are as `rocsparse_sbsrxmv` documents.
pub unsafe fn bsrxmv<T: Scalar>(
    handle: &Handle, trans: rocsparse_operation, size_of_mask: rocsparse_int, alpha: ScalarPtr<T>, bsr: Bsr,
    bsr_mask_ptr: *const rocsparse_int, bsr_end_ptr: *const rocsparse_int, x: *const T, beta: ScalarPtr<T>, y: *mut T,
) -> Result {
    // SAFETY: the caller's promise.
    let mut of = unsafe { bsr.operands(handle, trans, true) }?;
    let blocks = of.blocks.ok_or_else(|| error!(NotImplemented, "this call does not take block_dim = 1"))?;
    sizes!(size_of_mask);
    let selects_nothing = size_of_mask == 0 && (handle.is_rocm5() || !bsr_mask_ptr.is_null());
    if bsr.ends_early(handle, &of)? || selects_nothing {
        return Ok(());
    }
    arrays!(size_of_mask: bsr_mask_ptr);
    of.a.layout = Storage::Starts;
    of.blocks =
        Some(Blocks { ends: Ptr::new(bsr_end_ptr), mask: Ptr::new(bsr_mask_ptr), mask_len: size_of_mask, ..blocks });
    let require_arrays = || {
        pointers!(bsr_end_ptr);
        bsr.require_arrays(&of.a)
    };
    // SAFETY: the caller's promise.
    unsafe { with_vectors(handle, of, alpha, x, beta, y, &require_arrays) }
}

/// # Safety
/// The arguments are as `rocsparse_sgebsrmm` documents.
#[inline(never)]
pub unsafe fn bsrmm<T: Scalar>(
    handle: &Handle, trans_A: rocsparse_operation, trans_B: rocsparse_operation, n: rocsparse_int, alpha: ScalarPtr<T>,
    bsr: Bsr, B: *const T, ldb: rocsparse_int, beta: ScalarPtr<T>, C: *mut T, ldc: rocsparse_int,
) -> Result {
    enums!(trans_B);
    // SAFETY: the caller's promise.
    let mut of = unsafe { bsr.operands(handle, trans_A, true) }?;
    ensure!(trans_B != Transpose::Conjugate, NotImplemented, "this call does not take trans_B = Conjugate");
    sizes!(n);
    bsr.require_blocks()?;
    of.width = n;
    // ROCm 5 leaves C alone even where it has elements, and its callers may pass no C then.
    if !of.has_output() || (handle.is_rocm5() && of.b_rows() == 0) {
        return Ok(());
    }
    bsr.require_arrays(&of.a)?;
    if of.b_rows() > 0 {
        pointers!(alpha, B);
    }
    pointers!(beta, C);
    sizes!(ldb, ldc);
    if of.b_rows() > 0 {
        require_ld("ldb", ldb, if trans_B == Transpose::None { of.b_rows() } else { n })?;
    }
    require_ld("ldc", ldc, of.c_rows())?;
    of.b = Dense::matrix(Ptr::<T>::new(B), Order::Column, ldb, trans_B);
    of.c = Dense::matrix(Ptr(C), Order::Column, ldc, Transpose::None);
    // SAFETY: the caller's promise.
    unsafe { Product::new(handle, of, &Types::<T>::UNIFORM, alpha, beta).submit(handle) }
}
