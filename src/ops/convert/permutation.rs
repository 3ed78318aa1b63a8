//! The identity permutation, and the inverse of a permutation.

use crate::backend::cpu::simd;
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Operation, When, fault::Faults};
use crate::sparse::partition::{PerRow, Workload};
use std::ffi::c_void;

const FILE: &str = "convert/permutation.cu";

struct Identity<I> {
    n: usize,
    p: Ptr<I>,
}

impl<I: Index> Operation for Identity<I> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.writes("p", &mut self.p, self.n);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the runtime has the listed arrays in host memory.
        let p = unsafe { self.p.slice_mut(self.n) };
        Workload::even(self.n).in_steps(64).share(self.n as f32 * 0.06, PerRow::new(p, 1), |range, piece, _| {
            simd::vectorized(
                #[inline(always)]
                || piece.iter_mut().zip(range).for_each(|(entry, i)| *entry = I::new(i)),
            );
        });
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the queue's device can reach the arrays, and the arguments are in the kernel's order.
        unsafe { queue.launch(Kernel::new(FILE, "identity", [I::CUDA]), Grid::covering(self.n), [&self.n, &self.p]) }
    }
}

pub unsafe fn identity(handle: &Handle, n: i64, p: *mut c_void, indextype: rocsparse_indextype) -> Result {
    sizes!(n);
    arrays!(n: p);
    enums!(indextype);
    with_index!(indextype, I => {
        ensure!(n <= <I as Index>::MAX, InvalidSize, "n = {n} is too large for indextype = {indextype:?}");
        // SAFETY: the operation holds the arrays of the export, with the length that it was given.
        if n == 0 { Ok(()) } else { unsafe { handle.submit(Identity::<I> { n, p: Ptr::new(p) }) } }
    })
}

/// An entry of `p` that is out of range is skipped and reported.
#[derive(Clone, Copy)]
struct Inverse {
    n: usize,
    p: Ptr<i32>,
    q: Ptr<i32>,
    base: usize,
}

impl Operation for Inverse {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.indices("p", &mut self.p, self.n);
        list.writes("q", &mut self.q, self.n);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has the indices in host memory.
        check_indices("p", unsafe { self.p.slice(self.n) }, self.base, self.n)
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { n, p, q, base } = *self;
        // SAFETY: the runtime has both arrays in host memory, and `inverse` has refused ones that overlap.
        let (p, q) = unsafe { (p.slice(n), q.slice_mut(n)) };
        let mut all_inside = true;
        // One thread, so that the last of repeated entries wins.
        for (i, index) in p.iter().enumerate() {
            match q.get_mut(index.rebased(base)) {
                Some(entry) => *entry = i32::new(i + base),
                None => all_inside = false,
            }
        }
        if all_inside { Ok(()) } else { check_indices("p", p, base, n) }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Self { n, p, q, base } = *self;
        let faults = Faults::new(queue, "rocsparse_inverse_permutation: p")?;
        // SAFETY: the queue's device can reach the arrays, and the arguments are in the kernel's order.
        unsafe {
            queue.launch(Kernel::new(FILE, "inverse", [i32::CUDA]), Grid::covering(n), [&n, &p, &q, &base, &faults])
        }
    }
}

pub unsafe fn inverse(handle: &Handle, n: i32, p: *const i32, q: *mut i32, base: rocsparse_index_base) -> Result {
    sizes!(n);
    arrays!(n: p, q);
    enums!(base);
    let (p, q) = (Ptr::new(p), Ptr::new(q));
    ensure!(!p.overlaps(n, q, n), InvalidPointer, "q = {q:?} overlaps p = {p:?}");
    // SAFETY: the operation holds the arrays of the export, with the length that it was given.
    if n == 0 { Ok(()) } else { unsafe { handle.submit(Inverse { n, p, q, base: base.offset() }) } }
}
