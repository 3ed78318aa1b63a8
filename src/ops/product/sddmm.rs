//! The product of two dense matrices, computed only at the entries of a sparse one.
#![allow(non_snake_case, reason = "messages name the arguments as C does")]

use super::MatBatch;
use super::generic::{require_elements, require_pattern, used_part};
use crate::backend::cpu::simd::{Isa, Stored};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::{DenseMatrix, Handle, SparseMatrix};
use crate::ops::args::{self, TOKEN_BUFFER, report_size, types_checked};
use crate::runtime::{Arrays, Coefficient, Operation, When};
use crate::sparse::{MatPtr, SparsePtr};
use std::{ffi::c_void, marker::PhantomData};

c_enum! { SddmmAlgorithm as rocsparse_sddmm_alg { Default = 0, Dense = 1 } }

/// Each entry of C becomes `alpha` times the dot product of two lines, plus `beta` times itself. C is not empty.
/// The lines hold `S`s, C holds `R`s, and the scalars are `K`s. Any 16-bit type among them is worked on in `f32`.
#[derive(Clone, Copy)]
pub struct Sample<S, R, K> {
    pub(super) c: SparsePtr,
    /// The first has a row for each stored row of C, and the second for each stored column. They are equally long, and
    /// empty if the dense matrices go unread.
    pub(super) lines: [MatBatch; 2],
    pub(super) alpha: Coefficient<K>,
    pub(super) beta: Coefficient<K>,
    types: PhantomData<(S, R)>,
}

impl<S: Stored, R: Stored<Wide = S::Wide>, K: Stored<Wide = S::Wide>> Operation for Sample<S, R, K> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.c.list_pattern(1, list);
        list.writes("the value array of C", &mut self.c.values, self.c.nnz.saturating_mul(size_of::<R>()));
        for lines in &mut self.lines {
            let bytes = lines.bytes(1, size_of::<S>());
            list.reads("a dense input", &mut lines.matrix.values, bytes);
        }
        self.alpha.list("alpha", list);
        self.beta.list("beta", list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has put the pattern in host memory.
        unsafe { self.c.validate(1) }
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has put every listed array in host memory, with these lengths. Only the values are
        // written.
        let (pattern, values, lines, [alpha, beta]) = unsafe {
            let values = MatPtr::vector(self.c.values.cast(), self.c.nnz).view_mut();
            (
                self.c.view(),
                values,
                self.lines.map(|lines| lines.cast().view()),
                [self.alpha, self.beta].map(|it| it.get().widen(Isa::PORTABLE)),
            )
        };
        if super::cpu::sample::<S, R, _>(pattern, values, lines, alpha, beta)? { Ok(()) } else { pattern.validate() }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the runtime has found every listed array within the device's reach.
        unsafe { super::cuda::sample(self, queue) }
    }
}

/// `with_type!` over the types of the dense matrices, of C and of the scalars.
macro_rules! with_sample_types {
    ($types:expr, $names:tt => $body:expr) => {{
        use DataType as Tag;
        let types = $types;
        with_type!(types, $names in {
            [Tag::F32, Tag::F32, Tag::F32] => (f32, f32, f32),
            [Tag::F64, Tag::F64, Tag::F64] => (f64, f64, f64),
            [Tag::C32, Tag::C32, Tag::C32] => (C32, C32, C32),
            [Tag::C64, Tag::C64, Tag::C64] => (C64, C64, C64),
            [Tag::F16, Tag::F32, Tag::F32] => (f16, f32, f32),
            [Tag::F16, Tag::F16, Tag::F32] => (f16, f16, f32),
            [Tag::F16, Tag::F16, Tag::F16] => (f16, f16, f16),
            [Tag::Bf16, Tag::F32, Tag::F32] => (bf16, f32, f32),
            [Tag::Bf16, Tag::Bf16, Tag::F32] => (bf16, bf16, f32),
        } => $body)
    }};
}

/// Which of the three calls it is.
#[derive(Clone, Copy)]
pub enum SddmmCall {
    BufferSize(Out<usize>),
    Preprocess,
    Compute(*mut c_void),
}

/// Whether the call computes with complex numbers. Refuses types that it does not take.
fn is_complex(types @ [a, ..]: [DataType; 3], b: DataType) -> Result<bool> {
    ensure!(a == b, NotImplemented, "A holds {a:?}, but B holds {b:?}");
    with_sample_types!(types, (S, _R, _K) => Ok(<S as Stored>::Wide::IS_COMPLEX))
        .map_err(|_| error!(NotImplemented, "A, C and compute_type are {types:?}, which this call does not take"))
}

/// # Safety
/// The descriptors are null or live, and so are their arrays.
pub unsafe fn sddmm(
    handle: &Handle, opA: rocsparse_operation, opB: rocsparse_operation, alpha: ScalarPtr<c_void>,
    A: Object<DenseMatrix>, B: Object<DenseMatrix>, beta: ScalarPtr<c_void>, C: Object<SparseMatrix>,
    compute_type: rocsparse_datatype, alg: rocsparse_sddmm_alg, call: SddmmCall,
) -> Result {
    enums!(opA, opB);
    pointers!(alpha, beta);
    objects!(A, B, C);
    enums!(compute_type, alg);
    let types = [A.data_type, C.data_type, compute_type];
    let is_complex = types_checked(handle, is_complex(types, B.data_type))?;
    let conjugates =
        [opA, opB].contains(&Transpose::Conjugate) && (is_complex || !handle.release.sddmm_takes_real_conjugate());
    ensure!(!conjugates, NotImplemented, "this call does not support the conjugate transpose");
    let format = C.format;
    ensure!(
        !matches!(format, Format::Bsr | Format::Bell | Format::Sell),
        NotImplemented,
        "this call does not take the format {format:?}"
    );
    let c = C.stored()?;
    // rocSPARSE's dense algorithm refuses a null buffer, so its callers must get one to allocate.
    let bytes = if alg == SddmmAlgorithm::Dense { TOKEN_BUFFER } else { 0 };
    let temp_buffer = match call {
        SddmmCall::BufferSize(buffer_size) => return report_size(handle, buffer_size, bytes),
        SddmmCall::Preprocess => return Ok(()),
        SddmmCall::Compute(_) if c.is_empty() => return Ok(()),
        SddmmCall::Compute(temp_buffer) => temp_buffer,
    };
    arrays!(bytes: temp_buffer);
    args::writable("C", C.read_only)?;
    let counts = [A.batch_count, B.batch_count, C.batch_count];
    ensure!(
        counts == [1; 3],
        InvalidValue,
        "the batch counts of A, B and C are {counts:?}, but this call does not support batches"
    );
    require_pattern(&c)?;
    ensure!(!C.values.is_null(), InvalidPointer, "the value array of C is null");
    let depth = if opA == Transpose::None { A.cols } else { A.rows };
    let (a, b) = (used_part(A, opA, C.rows, depth), used_part(B, opB, depth, C.cols));
    if depth > 0 {
        require_elements("A", A, opA, &a)?;
        require_elements("B", B, opB, &b)?;
        ensure!(!A.values.is_null() && !B.values.is_null(), InvalidPointer, "the value array of a dense input is null");
    }
    let lines = if format == Format::Csc { [b.transposed(), a.matrix] } else { [a.matrix, b.transposed()] };
    // SAFETY: the C caller vouches for the scalars and the descriptors' arrays, whose sizes have been checked above.
    with_sample_types!(types, (S, R, K) => unsafe {
        let (alpha, beta) = (handle.coefficient::<K, _>(alpha), handle.coefficient(beta));
        let cols = if alpha.known() == Some(K::default()) { 0 } else { depth };
        let lines = lines.map(|lines| MatPtr { cols, ..lines }.into());
        handle.submit(Sample::<S, R, K> { c, lines, alpha, beta, types: PhantomData })
    })
}
