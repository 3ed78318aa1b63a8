//! The plane rotation: `x' = c·x + s·y` and `y' = c·y − s·x`. The product with `c` is fused, and nothing is conjugated.

use super::pair::{self, Writes, same_type};
use super::update::{Rule, Update};
use crate::backend::cpu::simd::{Isa, lanes::Lanes};
use crate::base::*;
use crate::objects::{DenseVector, Handle, SparseVector};
use crate::ops::args;
use std::{ffi::c_void, marker::PhantomData};

struct Rotate<T>(PhantomData<T>);

impl<T: Scalar> Rule for Rotate<T> {
    type Value = T;
    type Factor = T;
    const FACTORS: Option<[&str; 2]> = Some(["c", "s"]);
    const WRITES: Writes = Writes::Both;
    const CUDA: &str = "Rotate";
    const INDICES: &str = "rocsparse_rot: x_ind";

    #[inline(always)]
    fn is_idle([c, s]: [T; 2]) -> bool {
        c == T::ONE && s == T::ZERO
    }

    #[inline(always)]
    fn apply([c, s]: [T; 2], x: &mut T, y: &mut T, _: Isa) {
        (*x, *y) = (c.times_plus(*x, s.times(*y)), c.times_plus(*y, (-s).times(*x)));
    }

    #[inline(always)]
    unsafe fn apply_lanes<V: Lanes<Value = T>>([c, s]: [T; 2], x: V, y: V) -> [V; 2] {
        // SAFETY: this is inlined into code that is compiled for `V`, as the trait requires.
        unsafe { [V::splat(c).times_plus(x, V::splat(s).times(y)), V::splat(c).times_plus(y, V::splat(-s).times(x))] }
    }
}

/// # Safety
/// The arguments are as `rocsparse_sroti` documents.
#[inline(always)]
pub unsafe fn typed<T: Scalar>(
    handle: &Handle, nnz: rocsparse_int, x_val: *mut T, x_ind: *const rocsparse_int, y: *mut T, c: ScalarPtr<T>,
    s: ScalarPtr<T>, idx_base: rocsparse_index_base,
) -> Result {
    if handle.release.checks_enums_first() {
        idx_base.parse("idx_base")?;
    }
    sizes!(nnz);
    arrays!(nnz: x_val, x_ind, y);
    if nnz > 0 || !handle.release.empty_call_returns_early() {
        pointers!(c, s);
    }
    enums!(idx_base);
    if nnz == 0 {
        return Ok(());
    }
    let pair = pair::typed(nnz, x_val, x_ind, y, idx_base);
    // SAFETY: the scalars are not null, and the header requires `nnz` entries whose indices lie in `y`.
    unsafe { handle.submit(Update::<Rotate<T>, i32> { pair, factors: [handle.coefficient(c), handle.coefficient(s)] }) }
}

/// # Safety
/// The arguments are as `rocsparse_rot` documents.
#[inline(always)]
pub unsafe fn generic(
    handle: &Handle, c: ScalarPtr<c_void>, s: ScalarPtr<c_void>, x: Object<SparseVector>, y: Object<DenseVector>,
) -> Result {
    pointers!(c, s);
    objects!(x, y);
    same_type(x, y)?;
    with_index!(x.index_type, I => with_scalar!(x.data_type, T => {
        if x.nnz == 0 {
            return Ok(());
        }
        args::writable("x", x.read_only)?;
        args::writable("y", y.read_only)?;
        // SAFETY: the descriptors' arrays are as long as they say, and the scalars are not null and have their type.
        unsafe {
            let factors = [handle.coefficient(c), handle.coefficient(s)];
            handle.submit(Update::<Rotate<T>, I> { pair: pair::generic(x, y)?, factors })
        }
    }))
}
