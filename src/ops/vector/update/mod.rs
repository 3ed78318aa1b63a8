//! The operations that write to the dense vector. They differ only in a `Rule`: what one entry does to its two values.

mod cpu;
mod loops;
mod owners;

use super::pair::{self, DevicePair, Writes};
use crate::backend::cpu::simd::{Isa, lanes::Lanes};
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::runtime::{Arrays, Coefficient, Operation, When};
use crate::sparse::VectorPairPtr;
use std::cell::Cell;

pub const KERNELS: &str = "vector/update.cu";

pub trait Rule: 'static {
    type Value: Element;
    /// The type of the two scalar arguments.
    type Factor: Scalar;
    /// Their names, or none for a rule that only moves values.
    const FACTORS: Option<[&'static str; 2]>;
    const WRITES: Writes;
    /// The template in `KERNELS` that does the same.
    const CUDA: &'static str;
    /// The indices of the generic call, for a kernel's report.
    const INDICES: &'static str;

    /// Whether these factors leave every entry alone, whatever it holds.
    #[inline(always)]
    fn is_idle(_factors: [Self::Factor; 2]) -> bool {
        false
    }

    /// Changes `y`, and `x` too if `WRITES` says so.
    fn apply(factors: [Self::Factor; 2], x: &mut Self::Value, y: &mut Self::Value, isa: Isa);

    /// `apply` on vectors, giving `x` and `y`. It is used where the values have the type of the factors.
    ///
    /// # Safety
    /// As for the methods of `V`.
    #[inline(always)]
    unsafe fn apply_lanes<V: Lanes<Value = Self::Factor>>(_factors: [Self::Factor; 2], x: V, y: V) -> [V; 2] {
        [x, y]
    }

    /// Work on all of `y` that comes before the entries'. Only generic calls know all of `y`.
    fn prepare(_factors: [Self::Factor; 2], _y: Option<&[Cell<Self::Value>]>) {}

    /// # Safety
    /// The queue's device can write `len` elements of `y`, and read the factors.
    unsafe fn prepare_on_device(
        _queue: &Queue, _factors: &[Coefficient<Self::Factor>; 2], _y: Ptr<Self::Value>, _len: usize,
    ) -> Result {
        Ok(())
    }
}

pub struct Update<R: Rule, I> {
    pub pair: VectorPairPtr<R::Value, I>,
    pub factors: [Coefficient<R::Factor>; 2],
}

impl<R: Rule, I> Update<R, I> {
    /// For a rule without factors.
    #[inline(always)]
    pub fn moving(pair: VectorPairPtr<R::Value, I>) -> Self {
        Self { pair, factors: [Coefficient::constant(R::Factor::ZERO); 2] }
    }
}

impl<R: Rule, I: Index> Operation for Update<R, I> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        pair::list(&mut self.pair, R::WRITES, list);
        for (factor, name) in self.factors.iter_mut().zip(R::FACTORS.into_iter().flatten()) {
            factor.list(name, list);
        }
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has brought the indices to the host.
        unsafe { pair::check(&self.pair, 0) }
    }

    #[inline(always)]
    unsafe fn cpu(&mut self, when: When) -> Result {
        // SAFETY: the runtime has found the arrays on the host, and the C caller leaves them alone during the work.
        let (pair, factors) = unsafe { (self.pair.cells().view(), [self.factors[0].get(), self.factors[1].get()]) };
        cpu::update::<R, I>(pair, factors, when)
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Self { pair, factors } = self;
        let on_device = DevicePair::new(pair, queue, R::INDICES)?;
        // SAFETY: the runtime has found the arrays within the device's reach, and they are in the kernel's order.
        unsafe {
            if let Some(len) = pair.y_len {
                R::prepare_on_device(queue, factors, pair.y, len)?;
            }
            if pair.nnz == 0 {
                return Ok(());
            }
            let kernel = Kernel::new(KERNELS, "update", [R::CUDA, R::Value::CUDA, I::CUDA]);
            queue.launch(kernel, Grid::covering(pair.nnz), [&on_device, &factors[0], &factors[1]])
        }
    }
}
