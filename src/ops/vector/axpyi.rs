//! `y = β·y + α·x`. The typed calls have β = 1. The product β·y is rounded first, and α·x is fused onto it.

use super::pair::{self, Writes, same_type};
use super::update::{KERNELS, Rule, Update};
use crate::backend::cpu::simd::{self, Isa, Stored, lanes::Lanes};
use crate::backend::cpu::threads;
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::objects::{DenseVector, Handle, SparseVector};
use crate::ops::args;
use crate::runtime::Coefficient;
use std::{cell::Cell, ffi::c_void, marker::PhantomData};

struct Axpby<T>(PhantomData<T>);

impl<T: Stored> Rule for Axpby<T> {
    type Value = T;
    type Factor = T::Wide;
    const FACTORS: Option<[&str; 2]> = Some(["alpha", "beta"]);
    const WRITES: Writes = Writes::Y;
    const CUDA: &str = "Axpby";
    const INDICES: &str = "rocsparse_axpby: x_ind";

    #[inline(always)]
    fn is_idle([alpha, _]: [T::Wide; 2]) -> bool {
        alpha == T::Wide::ZERO
    }

    #[inline(always)]
    fn apply([alpha, _]: [T::Wide; 2], x: &mut T, y: &mut T, isa: Isa) {
        *y = T::narrow(alpha.times_plus(x.widen(isa), y.widen(isa)), isa);
    }

    #[inline(always)]
    unsafe fn apply_lanes<V: Lanes<Value = T::Wide>>([alpha, _]: [T::Wide; 2], x: V, y: V) -> [V; 2] {
        // SAFETY: this is inlined into code that is compiled for `V`, as the trait requires.
        [x, unsafe { V::splat(alpha).times_plus(x, y) }]
    }

    #[inline(always)]
    fn prepare([_, beta]: [T::Wide; 2], y: Option<&[Cell<T>]>) {
        if let Some(y) = y.filter(|_| beta != T::Wide::ONE) {
            scale(y, beta);
        }
    }

    unsafe fn prepare_on_device(queue: &Queue, [_, beta]: &[Coefficient<T::Wide>; 2], y: Ptr<T>, len: usize) -> Result {
        if beta.known() == Some(T::Wide::ONE) {
            return Ok(());
        }
        // SAFETY: the runtime has found `y` and `beta` within the device's reach, and they are in the kernel's order.
        unsafe { queue.launch(Kernel::new(KERNELS, "scale", [T::CUDA]), Grid::covering(len), [&y, &len, beta]) }
    }
}

fn scale<T: Stored>(y: &[Cell<T>], beta: T::Wide) {
    let start = Ptr::<T>::new(y.as_ptr());
    threads::for_ranges(y.len(), 64, size_of_val(y) as f32 * 0.015, move |range, _| {
        // SAFETY: the ranges are disjoint parts of `y`, whose cells no other thread can reach.
        let part = unsafe { start.at(range.start).slice_mut(range.len()) };
        if beta == T::Wide::ZERO {
            return part.fill(T::default());
        }
        simd::widest(
            #[inline(always)]
            move || T::scale(part, beta),
        );
    });
}

/// # Safety
/// The arguments are as `rocsparse_saxpyi` documents.
#[inline(always)]
pub unsafe fn typed<T: Scalar>(
    handle: &Handle, nnz: rocsparse_int, alpha: ScalarPtr<T>, x_val: *const T, x_ind: *const rocsparse_int, y: *mut T,
    idx_base: rocsparse_index_base,
) -> Result {
    enums!(idx_base);
    sizes!(nnz);
    if nnz == 0 {
        return Ok(());
    }
    pointers!(alpha);
    // SAFETY: `alpha` is not null, and the header requires it to follow the pointer mode.
    let factors = [unsafe { handle.coefficient(alpha) }, Coefficient::constant(T::ONE)];
    if factors[0].known() == Some(T::ZERO) {
        return Ok(());
    }
    pointers!(x_val, x_ind, y);
    let pair = pair::typed(nnz, x_val, x_ind, y, idx_base);
    // SAFETY: the header requires `nnz` values and indices, and a `y` that holds every element that they name.
    unsafe { handle.submit(Update::<Axpby<T>, i32> { pair, factors }) }
}

/// # Safety
/// The arguments are as `rocsparse_axpby` documents.
#[inline(always)]
pub unsafe fn generic(
    handle: &Handle, alpha: ScalarPtr<c_void>, x: Object<SparseVector>, beta: ScalarPtr<c_void>, y: Object<DenseVector>,
) -> Result {
    pointers!(alpha);
    objects!(x);
    pointers!(beta);
    objects!(y);
    args::types_checked(handle, same_type(x, y))?;
    with_index!(x.index_type, I => with_type!(x.data_type, T in {
        DataType::F32 => f32, DataType::F64 => f64, DataType::C32 => C32, DataType::C64 => C64,
        DataType::F16 => f16, DataType::Bf16 => bf16,
    } else handle.release.status_for_unsupported_types() => {
        if y.size == 0 && x.nnz == 0 {
            return Ok(());
        }
        args::writable("y", y.read_only)?;
        // SAFETY: the descriptors' arrays are as long as they say, and the scalars are not null and have the wide type.
        unsafe {
            let factors = [handle.coefficient(alpha), handle.coefficient(beta)];
            handle.submit(Update::<Axpby<T>, I> { pair: pair::generic(x, y)?, factors })
        }
    }))
}
