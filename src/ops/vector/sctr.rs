//! The scatter: `y[x_ind[i] − base] = x_val[i]`. Values move as bits.

use super::pair::{self, Writes, same_type};
use super::update::{Rule, Update};
use crate::backend::cpu::simd::Isa;
use crate::base::*;
use crate::objects::{DenseVector, Handle, SparseVector};
use crate::ops::args;
use std::marker::PhantomData;

struct Scatter<T>(PhantomData<T>);

impl<T: Element> Rule for Scatter<T> {
    type Value = T;
    type Factor = f32;
    const FACTORS: Option<[&str; 2]> = None;
    const WRITES: Writes = Writes::Y;
    const CUDA: &str = "Scatter";
    const INDICES: &str = "rocsparse_scatter: x_ind";

    #[inline(always)]
    fn apply(_: [f32; 2], x: &mut T, y: &mut T, _: Isa) {
        *y = *x;
    }
}

/// # Safety
/// The arguments are as `rocsparse_ssctr` documents.
#[inline(always)]
pub unsafe fn typed<T: Element>(
    handle: &Handle, nnz: rocsparse_int, x_val: *const T, x_ind: *const rocsparse_int, y: *mut T,
    idx_base: rocsparse_index_base,
) -> Result {
    if handle.release.checks_enums_first() {
        idx_base.parse("idx_base")?;
    }
    sizes!(nnz);
    arrays!(nnz: x_val, x_ind, y);
    enums!(idx_base);
    if nnz == 0 {
        return Ok(());
    }
    // SAFETY: the header requires `nnz` values and indices, and a `y` that holds every element that they name.
    unsafe { handle.submit(Update::<Scatter<T::Bits>, i32>::moving(pair::typed(nnz, x_val, x_ind, y, idx_base))) }
}

/// # Safety
/// The descriptors are null or live, and so are their arrays.
#[inline(always)]
pub unsafe fn generic(handle: &Handle, x: Object<SparseVector>, y: Object<DenseVector>) -> Result {
    objects!(x, y);
    args::types_checked(handle, same_type(x, y))?;
    with_index!(x.index_type, I => with_bits!(x.data_type.size(), T => {
        if x.nnz == 0 {
            return Ok(());
        }
        args::writable("y", y.read_only)?;
        // SAFETY: the descriptors' arrays are as long as they say, and have these types.
        unsafe { handle.submit(Update::<Scatter<T>, I>::moving(pair::generic(x, y)?)) }
    }))
}
