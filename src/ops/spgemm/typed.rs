//! The argument checks of csrgemm, bsrgemm, csrgeam and bsrgeam.

use super::count::CountEntries;
use super::fill::{FillEntries, UNSTATED, product_scales};
use super::terms::{Operand, Terms, buffer_size};
use super::{DeclaredTerms, Writes, plan::ProductPlan, require_untransposed_factors};
use crate::base::*;
use crate::objects::{Handle, MatrixDescriptor, rocsparse_mat_info};
use crate::ops::args::matrix::{Descriptor, MatrixArgs, Named, require, size};
use crate::ops::args::{null, report_size, require_general, require_sorted};
use crate::primitives::TempBuffer;
use crate::runtime::Coefficient;
use crate::sparse::BlockShape;
use std::{ffi::c_void, sync::Arc};

/// A matrix's descriptor, its number of entries if the call takes that, and its arrays.
pub type OperandArgs = (Descriptor, Option<Named<i32>>, MatrixArgs);

fn descriptor(((name, descr), ..): &OperandArgs) -> Result<&MatrixDescriptor> {
    descr.as_ref().ok_or_else(|| null(name))
}

fn nnz((_, nnz, _): &OperandArgs) -> Result<usize> {
    nnz.map_or(Ok(UNSTATED), size)
}

/// Checks the descriptor and, if they are `needed`, the arrays.
#[inline(always)]
fn operand(given @ (.., arrays): &OperandArgs, rows: usize, cols: usize, needed: bool) -> Result<Operand<i32, i32>> {
    let (descr, nnz) = (descriptor(given)?, nnz(given)?);
    if needed {
        // Whether C may do without both indices and values is for its offsets to say, if the call does not.
        if nnz == UNSTATED {
            arrays.require(1, 0).and_then(|()| arrays.require_pair())
        } else {
            arrays.require(1, nnz)
        }?;
    }
    require_general(descr)?;
    Ok(Operand {
        names: arrays.names,
        pattern: arrays.pattern(rows, cols, nnz, descr.base.offset()),
        values: arrays.values,
    })
}

/// An input, unless it is known to be empty.
#[inline(always)]
fn input(given: &OperandArgs, rows: usize, cols: usize) -> Result<Option<Operand<i32, i32>>> {
    Ok(if rows > 0 && cols > 0 && nnz(given)? > 0 { Some(operand(given, rows, cols, true)?) } else { None })
}

/// The checked sizes of a call. For BSR they count blocks.
#[derive(Clone, Copy)]
pub struct ResultShape {
    rows: usize,
    cols: usize,
    /// The columns of A in a product.
    inner: usize,
    block: BlockShape,
}

impl ResultShape {
    pub fn csr(m: i32, n: i32, k: i32) -> Result<Self> {
        sizes!(m, n, k);
        Ok(Self { rows: m, cols: n, inner: k, block: BlockShape::SINGLE })
    }

    pub fn bsr(dir: rocsparse_direction, mb: i32, nb: i32, kb: i32, block_dim: i32) -> Result<Self> {
        enums!(dir);
        sizes!(mb, nb, kb, block_dim);
        ensure!(block_dim > 0, InvalidSize, "block_dim = 0 is not positive");
        Ok(Self { rows: mb, cols: nb, inner: kb, block: BlockShape::square(block_dim, dir) })
    }
}

/// The inputs of `alpha · A · B + beta · D`.
pub struct ProductArgs<'a> {
    handle: &'a Handle,
    shape: ResultShape,
    operations: [Transpose; 2],
    inputs: [&'a OperandArgs; 3],
    info: rocsparse_mat_info,
}

impl<'a> ProductArgs<'a> {
    pub fn new(
        handle: &'a Handle, trans_a: rocsparse_operation, trans_b: rocsparse_operation, shape: ResultShape,
        inputs: [&'a OperandArgs; 3], info: rocsparse_mat_info,
    ) -> Result<Self> {
        let operations = [trans_a.parse("trans_A")?, trans_b.parse("trans_B")?];
        inputs.iter().try_for_each(|input| nnz(input).map(drop))?;
        Ok(Self { handle, shape, operations, inputs, info })
    }

    fn terms(&self, declared: DeclaredTerms) -> Result<Terms<Operand<i32, i32>>> {
        let (ResultShape { rows, cols, inner, .. }, [a, b, d], mut terms) = (self.shape, self.inputs, Terms::NONE);
        if declared.product {
            terms.product = input(a, rows, inner)?.zip(input(b, inner, cols)?).map(<[_; 2]>::from);
        }
        if terms.product.is_some() {
            require_untransposed_factors(self.operations)?;
        }
        if declared.addend {
            terms.addends[0] = input(d, rows, cols)?;
        }
        Ok(terms)
    }

    fn buffer_bytes(&self) -> usize {
        buffer_size(self.shape.rows, size_of::<i32>())
    }

    /// Whether rocSPARSE would refuse a null buffer.
    fn takes_buffer<M>(&self, terms: &Terms<M>) -> bool {
        terms.product.is_some() || (self.handle.release.lone_addend_needs_buffer() && terms.addends[0].is_some())
    }

    /// Records in the info which terms there are. It reads no array and no scalar.
    pub fn buffer_size<T>(self, alpha: ScalarPtr<T>, beta: ScalarPtr<T>, buffer_size: Out<usize>) -> Result {
        let info = self.info.as_ref().ok_or_else(|| null("info_C"))?;
        pointers!(buffer_size);
        let terms = self.terms(DeclaredTerms::by(alpha, beta)?)?;
        info.remove::<ProductPlan>();
        info.set(Arc::new(DeclaredTerms { product: terms.product.is_some(), addend: terms.addends[0].is_some() }));
        report_size(self.handle, buffer_size, if self.takes_buffer(&terms) { self.buffer_bytes() } else { 0 })
    }

    /// Checks the rest of a call that follows the size query.
    pub fn to(self, c: &OperandArgs, temp_buffer: *mut c_void) -> Result<CheckedCall<'a>> {
        nnz(c)?;
        let Some(declared) = self.info.as_ref().ok_or_else(|| null("info_C"))?.get::<DeclaredTerms>() else {
            require_untransposed_factors(self.operations)?;
            return Err(error!(InvalidPointer, "info_C has not been passed to this product's buffer_size call"));
        };
        let terms = self.terms(*declared)?;
        require(self.takes_buffer(&terms), ("temp_buffer", temp_buffer))?;
        let c = operand(c, self.shape.rows, self.shape.cols, terms.entries() > 0)?;
        let buffer = if self.takes_buffer(&terms) {
            TempBuffer::new(temp_buffer, self.buffer_bytes())
        } else {
            TempBuffer::NONE
        };
        Ok(CheckedCall { handle: self.handle, block: self.shape.block, terms, c, info: Some(self.info), buffer })
    }
}

/// A product or a sum whose matrices have been checked.
pub struct CheckedCall<'a> {
    handle: &'a Handle,
    block: BlockShape,
    terms: Terms<Operand<i32, i32>>,
    c: Operand<i32, i32>,
    /// A sum has none.
    info: Option<rocsparse_mat_info>,
    buffer: TempBuffer,
}

impl<'a> CheckedCall<'a> {
    /// For `C = alpha · A + beta · B`.
    pub fn sum(handle: &'a Handle, shape: ResultShape, [a, b, c]: [&OperandArgs; 3]) -> Result<Self> {
        for matrix in [a, b, c] {
            let descr = descriptor(matrix)?;
            require_general(descr)?;
            require_sorted(handle, descr)?;
        }
        nnz(a).and(nnz(b))?;
        let ResultShape { rows, cols, block, .. } = shape;
        let terms = Terms { product: None, addends: [input(a, rows, cols)?, input(b, rows, cols)?] };
        Ok(Self {
            handle,
            block,
            terms,
            c: operand(c, rows, cols, terms.entries() > 0)?,
            info: None,
            buffer: TempBuffer::NONE,
        })
    }

    /// # Safety
    /// The arrays and `nnz` are as the C interface requires.
    pub unsafe fn count(self, nnz: Named<*mut i32>) -> Result {
        require(true, nnz)?;
        // SAFETY: the C caller gave live arrays, and those that the count needs are not null.
        unsafe { self.handle.submit(CountEntries::new(self.terms, self.c, self.handle.output(nnz.1), self.buffer)) }
    }

    /// # Safety
    /// The arrays and coefficients are as the C interface requires.
    #[inline(never)]
    pub unsafe fn fill<T: Scalar>(self, writes: Writes, alpha: ScalarPtr<T>, beta: ScalarPtr<T>) -> Result {
        let Self { handle, block, terms, c, info, buffer } = self;
        if info.is_none() {
            pointers!(alpha, beta);
        }
        if terms.entries() == 0 {
            return Ok(());
        }
        // SAFETY: the C caller gave live arrays and coefficients, and those that the call needs are not null.
        unsafe {
            let scales = match info {
                None => [Coefficient::constant(T::ZERO), handle.coefficient(alpha), handle.coefficient(beta)],
                Some(_) => product_scales(handle, &terms, writes, alpha, beta)?,
            };
            let plan =
                info.filter(|_| writes == Writes::Values).and_then(|info| info.as_ref().map(ProductPlan::kept_in));
            handle.submit(FillEntries { terms, scales, block, c, writes, plan, buffer })
        }
    }
}
