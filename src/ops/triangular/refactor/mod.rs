//! rocSOLVER's sparse refactorisation. `T` holds complete factors of `P · A · Q`, so its pattern has room for all fill-in,
//! and an incomplete factorisation on that pattern is complete.
#![allow(non_camel_case_types, non_snake_case, reason = "types and arguments have their names in C")]

pub mod bundle;
mod numeric;
mod solve;

pub use numeric::refactorise;
pub use solve::solve;

use super::analysis::Request;
use super::{AnalysisPolicy, Routine};
use crate::base::*;
use crate::objects::{Analyses, Handle, MatrixDescriptor};
use crate::ops::args::matrix::{MatrixArgs, Named, require, size};
use crate::runtime::Arrays;
use crate::sparse::{SparsePtr, Storage, all_inside};

c_enum! {
    /// Whether `T` is `L - I + U`, or the `L` of `L * L'`.
    Mode as rocsolver_rfinfo_mode { Lu = 271, Cholesky = 272 }
}

pub type rocsolver_rfinfo = Object<Refactorisation>;

pub struct Refactorisation {
    pub mode: Mode,
    /// The mode of the latest analysis, and its results.
    analysed: Option<(Mode, Analyses)>,
}

/// A call's square matrix in zero-based CSR, not yet checked.
#[derive(Clone, Copy)]
pub struct Csr {
    pub nnz: Named<rocblas_int>,
    pub arrays: MatrixArgs,
}

impl Csr {
    /// The checks of a call's matrices: all their sizes, and then all their arrays.
    fn check<const N: usize>(n: usize, all: [Self; N]) -> Result<[SparsePtr; N]> {
        all.iter().try_for_each(|matrix| size(matrix.nnz).map(drop))?;
        all.iter().try_for_each(|matrix| matrix.arrays.require(1, matrix.nnz.1.get()))?;
        Ok(all.map(|Self { nnz, arrays: MatrixArgs { offsets, indices, values, .. } }| {
            SparsePtr::typed(Storage::Compressed, [n, n, nnz.1.get()], offsets.0, indices.0, values.0, IndexBase::Zero)
        }))
    }
}

/// Row `i` of `T` stands for row `rows[i]` of `A`, and column `j` for column `cols[j]`.
#[derive(Clone, Copy)]
struct Orders {
    rows: Ptr<i32>,
    cols: Ptr<i32>,
    /// Cholesky's factorisation has one order for both.
    row_name: &'static str,
}

impl Orders {
    fn new(mode: Mode, n: usize, pivP: *mut rocblas_int, pivQ: *mut rocblas_int) -> Result<Self> {
        require(n > 0 && mode == Mode::Lu, ("pivP", pivP))?;
        arrays!(n: pivQ);
        let (rows, row_name) = if mode == Mode::Lu { (pivP, "pivP") } else { (pivQ, "pivQ") };
        Ok(Self { rows: Ptr(rows), cols: Ptr(pivQ), row_name })
    }

    fn names(&self) -> [&'static str; 2] {
        [self.row_name, "pivQ"]
    }

    fn list(&mut self, n: usize, list: &mut Arrays<'_>) {
        let [row_name, col_name] = self.names();
        list.indices(row_name, &mut self.rows, n);
        list.indices(col_name, &mut self.cols, n);
    }

    /// Refuses an index that is out of range.
    ///
    /// # Safety
    /// Both have `n` indices in host memory, which do not change during `'a`.
    unsafe fn view<'a>(&self, n: usize) -> Result<[&'a [i32]; 2]> {
        // SAFETY: the caller vouches for both.
        let both = unsafe { [self.rows.slice(n), self.cols.slice(n)] };
        for (name, order) in self.names().into_iter().zip(both) {
            if !all_inside(order, 0, n) {
                check_indices(name, order, 0, n)?;
            }
        }
        Ok(both)
    }
}

impl Mode {
    fn factorisation(self, info: &Analyses, factors: SparsePtr) -> Request<'_> {
        let routine = if self == Self::Lu { Routine::Csrilu0 } else { Routine::Csric0 };
        Request::new(info, routine, &MatrixDescriptor::default(), Transpose::None, factors)
    }

    /// The forward solve, and the backward one.
    fn solves(self, info: &Analyses, factors: SparsePtr) -> [Request<'_>; 2] {
        let triangles = match self {
            Self::Lu => [
                (FillMode::Lower, DiagType::Unit, Transpose::None),
                (FillMode::Upper, DiagType::NonUnit, Transpose::None),
            ],
            Self::Cholesky => [Transpose::None, Transpose::Plain].map(|it| (FillMode::Lower, DiagType::NonUnit, it)),
        };
        triangles.map(|(fill_mode, diag_type, trans)| {
            let properties = MatrixDescriptor { fill_mode, diag_type, ..Default::default() };
            Request::new(info, Routine::Csrsm, &properties, trans, factors)
        })
    }
}

impl Refactorisation {
    /// rocSOLVER gives `internal_error` for a call that comes before its analysis.
    fn analyses(&self, mode: Mode) -> Result<&Analyses> {
        let fitting = self.analysed.as_ref().filter(|analysed| analysed.0 == mode && self.mode == mode);
        fitting
            .map(|it| &it.1)
            .ok_or_else(|| error!(InternalError, "rfinfo has not been analysed in the mode {mode:?}"))
    }
}

pub fn create(rfinfo: Out<rocsolver_rfinfo>, handle: Object<Handle>) -> Result {
    ensure!(!handle.is_null(), InvalidHandle, "handle is null");
    pointers!(rfinfo);
    rfinfo.create(Refactorisation { mode: Mode::Lu, analysed: None })
}

/// # Safety
/// No other thread is using `rfinfo`.
pub unsafe fn set_mode(rfinfo: rocsolver_rfinfo, mode: rocsolver_rfinfo_mode) -> Result {
    // SAFETY: the C caller keeps other threads from it.
    let rfinfo = unsafe { object_mut!(rfinfo) };
    rfinfo.mode = mode.parse("mode")?;
    Ok(())
}

/// The sizes of a call that has right-hand sides.
fn check_sides(n: rocblas_int, nrhs: rocblas_int, ldb: rocblas_int) -> Result<[usize; 3]> {
    sizes!(n, nrhs, ldb);
    ensure!(ldb >= n, InvalidSize, "ldb = {ldb} is less than {n}, the number of rows in B");
    Ok([n, nrhs, ldb])
}

/// # Safety
/// The arguments are as `rocsolver_scsrrf_analysis` documents.
pub unsafe fn analyse<T>(
    handle: &Handle, n: rocblas_int, nrhs: rocblas_int, matrices: [Csr; 2], pivP: *mut rocblas_int,
    pivQ: *mut rocblas_int, B: *mut T, ldb: rocblas_int, rfinfo: rocsolver_rfinfo,
) -> Result {
    let [n, nrhs, _] = check_sides(n, nrhs, ldb)?;
    let [_, factors] = Csr::check(n, matrices)?;
    require(n > 0 && nrhs > 0, ("B", B))?;
    // SAFETY: the C caller keeps other threads from `rfinfo`, and vouches for the pattern of `T`.
    unsafe {
        let rfinfo = object_mut!(rfinfo);
        Orders::new(rfinfo.mode, n, pivP, pivQ)?;
        if n > 0 {
            let (mode, info) = (rfinfo.mode, Analyses::default());
            let solves = mode.solves(&info, factors).into_iter().filter(|_| nrhs > 0);
            for request in [mode.factorisation(&info, factors)].into_iter().chain(solves) {
                request.analyse::<i32, i32>(handle, AnalysisPolicy::Force)?;
            }
            rfinfo.analysed = Some((mode, info));
        }
    }
    Ok(())
}
