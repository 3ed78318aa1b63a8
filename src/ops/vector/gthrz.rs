//! The gather that leaves zeros behind. Values move as bits.

use super::pair::{self, Writes};
use super::update::{Rule, Update};
use crate::backend::cpu::simd::Isa;
use crate::base::*;
use crate::objects::Handle;
use std::marker::PhantomData;

struct Take<T>(PhantomData<T>);

impl<T: Element> Rule for Take<T> {
    type Value = T;
    type Factor = f32;
    const FACTORS: Option<[&str; 2]> = None;
    const WRITES: Writes = Writes::Both;
    const CUDA: &str = "Take";
    const INDICES: &str = "x_ind";

    #[inline(always)]
    fn apply(_: [f32; 2], x: &mut T, y: &mut T, _: Isa) {
        *x = std::mem::take(y);
    }
}

/// # Safety
/// The arguments are as `rocsparse_sgthrz` documents.
#[inline(always)]
pub unsafe fn typed<T: Element>(
    handle: &Handle, nnz: rocsparse_int, y: *mut T, x_val: *mut T, x_ind: *const rocsparse_int,
    idx_base: rocsparse_index_base,
) -> Result {
    if handle.release.checks_enums_first() {
        idx_base.parse("idx_base")?;
    }
    sizes!(nnz);
    arrays!(nnz: y, x_val, x_ind);
    enums!(idx_base);
    if nnz == 0 {
        return Ok(());
    }
    // SAFETY: the header requires `nnz` values and indices, and a `y` that holds every element that they name.
    unsafe { handle.submit(Update::<Take<T::Bits>, i32>::moving(pair::typed(nnz, x_val, x_ind, y, idx_base))) }
}
