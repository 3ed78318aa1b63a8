//! The argument checks of csrgemm, bsrgemm, csrgeam and bsrgeam.

use super::numeric::Scales;
use super::plan::Plan;
use super::stages::{Count, Fill, UNSTATED};
use super::{BUFFER_SIZE, Declared, Layout, Matrix, Terms, Writes, require_plain};
use crate::base::*;
use crate::objects::{Analyses, Handle, rocsparse_mat_descr, rocsparse_mat_info};
use crate::ops::args::require_general;
use crate::ops::args::require_sorted;
use crate::ops::args::{null, size};
use crate::runtime::Coefficient;
use crate::sparse::PatternPtr;
use std::{ffi::c_void, sync::Arc};

/// The arguments that give one matrix.
#[derive(Clone, Copy)]
pub struct Given {
    /// The names of the five below.
    pub names: &'static [&'static str; 5],
    pub descr: rocsparse_mat_descr,
    pub nnz: Option<rocsparse_int>,
    pub offsets: Ptr<rocsparse_int>,
    pub indices: Option<Ptr<rocsparse_int>>,
    pub values: Option<Ptr<u8>>,
}

impl Given {
    fn nnz(&self) -> Result<usize> {
        self.nnz.map_or(Ok(UNSTATED), |nnz| size(self.names[1], nnz.into()))
    }

    unsafe fn require_sorted(&self, handle: &Handle) -> Result {
        // SAFETY: the C caller passes null or a live descriptor.
        let descr = unsafe { self.descr.as_ref() }.ok_or_else(|| null(self.names[0]))?;
        require_general(descr).and_then(|()| require_sorted(handle, descr))
    }

    /// Checks the descriptor and, if they are `needed`, the arrays.
    unsafe fn matrix(&self, rows: usize, cols: usize, needed: bool) -> Result<Matrix<i32, i32>> {
        let &[descr_name, _, names @ ..] = self.names;
        // SAFETY: the C caller passes null or a live descriptor.
        let descr = unsafe { self.descr.as_ref() }.ok_or_else(|| null(descr_name))?;
        let nnz = self.nnz()?;
        let (indices, values) = (self.indices.map(Ptr::is_null), self.values.map(Ptr::is_null));
        // Whether C may do without both is for its offsets to say, if the call does not.
        let may_be_empty = nnz == 0 || (nnz == UNSTATED && indices == values);
        let missing =
            [Some(self.offsets.is_null()), indices.filter(|_| !may_be_empty), values.filter(|_| !may_be_empty)];
        if let Some(array) = missing.iter().position(|&missing| needed && missing == Some(true)) {
            return Err(null(names[array]));
        }
        require_general(descr)?;
        let indices = self.indices.unwrap_or(Ptr::NULL);
        let pattern = PatternPtr { rows, cols, nnz, offsets: self.offsets, indices, base: descr.base.offset() };
        Ok(Matrix { names, pattern, values: self.values.unwrap_or(Ptr::NULL) })
    }

    /// An input, unless it is known to be empty.
    unsafe fn input(&self, rows: usize, cols: usize) -> Result<Option<Matrix<i32, i32>>> {
        let has_entries = rows > 0 && cols > 0 && self.nnz()? > 0;
        // SAFETY: the caller's promise.
        has_entries.then(|| unsafe { self.matrix(rows, cols, true) }).transpose()
    }
}

/// The checked sizes of a call. For BSR they count blocks.
pub struct Shape {
    rows: usize,
    cols: usize,
    /// The columns of A in a product.
    inner: usize,
    layout: Layout,
}

impl Shape {
    pub fn csr(m: rocsparse_int, n: rocsparse_int, k: rocsparse_int) -> Result<Self> {
        sizes!(m, n, k);
        Ok(Self { rows: m, cols: n, inner: k, layout: Layout { dim: 1, direction: Direction::Row } })
    }

    pub fn bsr(
        dir: rocsparse_direction, mb: rocsparse_int, nb: rocsparse_int, kb: rocsparse_int, block_dim: rocsparse_int,
    ) -> Result<Self> {
        enums!(dir);
        sizes!(mb, nb, kb, block_dim);
        ensure!(block_dim > 0, InvalidSize, "block_dim = 0 is not positive");
        Ok(Self { rows: mb, cols: nb, inner: kb, layout: Layout { dim: block_dim, direction: dir } })
    }
}

/// A call whose inputs have been checked.
pub struct Call<'a> {
    handle: &'a Handle,
    shape: Shape,
    terms: Terms<i32, i32>,
    c: Matrix<i32, i32>,
    /// A sum has none.
    info: Option<&'a Analyses>,
}

/// The inputs of `alpha · A · B + beta · D`.
pub struct Product<'a> {
    handle: &'a Handle,
    shape: Shape,
    operations: [Transpose; 2],
    inputs: [Given; 3],
    info: rocsparse_mat_info,
}

impl<'a> Product<'a> {
    pub fn new(
        handle: &'a Handle, trans_a: rocsparse_operation, trans_b: rocsparse_operation, shape: Shape,
        inputs: [Given; 3], info: rocsparse_mat_info,
    ) -> Result<Self> {
        let operations = [trans_a.parse("trans_A")?, trans_b.parse("trans_B")?];
        inputs.iter().try_for_each(|input| input.nnz().map(drop))?;
        Ok(Self { handle, shape, operations, inputs, info })
    }

    unsafe fn terms(&self, declared: Declared) -> Result<Terms<i32, i32>> {
        let (Shape { rows, cols, inner, .. }, [a, b, d], mut terms) = (&self.shape, &self.inputs, Terms::NONE);
        // SAFETY: the caller's promise that descriptors are live.
        unsafe {
            if declared.product {
                terms.product = a.input(*rows, *inner)?.zip(b.input(*inner, *cols)?).map(<[_; 2]>::from);
            }
            if terms.product.is_some() {
                require_plain(self.operations)?;
            }
            if declared.addend {
                terms.addends[0] = d.input(*rows, *cols)?;
            }
        }
        Ok(terms)
    }

    /// Whether rocSPARSE would refuse a null buffer.
    fn takes_buffer(&self, terms: &Terms<i32, i32>) -> bool {
        terms.product.is_some() || (self.handle.is_rocm5() && terms.addends[0].is_some())
    }

    /// Records in the info which terms there are. It reads no array and no scalar.
    ///
    /// # Safety
    /// The pointers are as the C interface requires.
    pub unsafe fn buffer_size<T>(self, alpha: ScalarPtr<T>, beta: ScalarPtr<T>, buffer_size: *mut usize) -> Result {
        // SAFETY: the caller's promise.
        let info = unsafe { self.info.as_ref() }.ok_or_else(|| null("info_C"))?;
        pointers!(buffer_size);
        // SAFETY: the caller's promise.
        let terms = unsafe { self.terms(Declared::by(alpha, beta)?) }?;
        info.remove::<Plan>();
        info.set(Arc::new(Declared { product: terms.product.is_some(), addend: terms.addends[0].is_some() }));
        outputs!(buffer_size = if self.takes_buffer(&terms) { BUFFER_SIZE } else { self.handle.pick(BUFFER_SIZE, 0) })
    }

    /// Checks the rest of a call that follows the size query.
    ///
    /// # Safety
    /// The pointers are as the C interface requires.
    pub unsafe fn to(self, c: Given, temp_buffer: *mut c_void) -> Result<Call<'a>> {
        c.nnz()?;
        // SAFETY: the caller's promise.
        unsafe {
            let Some(declared) = self.info.as_ref().ok_or_else(|| null("info_C"))?.get::<Declared>() else {
                require_plain(self.operations)?;
                return Err(error!(InvalidPointer, "info_C has not been through this product's size query"));
            };
            let terms = self.terms(*declared)?;
            if self.takes_buffer(&terms) {
                pointers!(temp_buffer);
            }
            Call::new(self.handle, self.shape, terms, c, self.info.for_the_call())
        }
    }
}

impl<'a> Call<'a> {
    unsafe fn new(
        handle: &'a Handle, shape: Shape, terms: Terms<i32, i32>, c: Given, info: Option<&'a Analyses>,
    ) -> Result<Self> {
        // SAFETY: the caller's promise.
        let c = unsafe { c.matrix(shape.rows, shape.cols, terms.entries() > 0) }?;
        Ok(Self { handle, shape, terms, c, info })
    }

    /// For `C = alpha · A + beta · B`.
    ///
    /// # Safety
    /// The pointers are as the C interface requires.
    pub unsafe fn sum(handle: &'a Handle, shape: Shape, [a, b, c]: [Given; 3]) -> Result<Self> {
        // SAFETY: the caller's promise.
        unsafe {
            [a, b, c].iter().try_for_each(|matrix| matrix.require_sorted(handle))?;
            a.nnz().and(b.nnz())?;
            let addends = [a.input(shape.rows, shape.cols)?, b.input(shape.rows, shape.cols)?];
            Self::new(handle, shape, Terms { product: None, addends }, c, None)
        }
    }

    /// # Safety
    /// The pointers are as the C interface requires.
    pub unsafe fn count(self, name: &str, nnz: *mut rocsparse_int) -> Result {
        ensure!(!nnz.is_null(), InvalidPointer, "{name} is null");
        // SAFETY: the caller's promise.
        unsafe { self.handle.submit(Count::new(self.terms, self.c, self.handle.output(nnz))) }
    }

    /// # Safety
    /// The pointers are as the C interface requires.
    pub unsafe fn list(self) -> Result {
        let unused = ScalarPtr::<f32>(std::ptr::null());
        // SAFETY: the caller's promise.
        unsafe { self.fill(Writes::Indices, unused, unused) }
    }

    /// # Safety
    /// The pointers are as the C interface requires.
    #[inline(never)]
    pub unsafe fn fill<T: Scalar>(self, writes: Writes, alpha: ScalarPtr<T>, beta: ScalarPtr<T>) -> Result {
        let Self { handle, terms, c, shape: Shape { layout, .. }, info } = self;
        if info.is_none() {
            pointers!(alpha, beta);
        }
        if terms.entries() == 0 {
            return Ok(());
        }
        // SAFETY: the caller's promise.
        unsafe {
            let scales = if info.is_none() {
                let addends = [handle.coefficient(alpha), handle.coefficient(beta)];
                Scales { product: Coefficient::constant(T::ZERO), addends }
            } else {
                Scales::of_product(handle, &terms, writes, alpha, beta)?
            };
            let plan = info.filter(|_| writes == Writes::Values).map(Plan::kept_in);
            handle.submit(Fill { terms, scales, layout, c, writes, plan })
        }
    }
}
