//! New factors from new values: `A` is reordered into the pattern of `T`, and factorised there.

use super::{Csr, Mode, Orders, rocsolver_rfinfo};
use crate::backend::cpu::threads::{self, Cost};
use crate::base::*;
use crate::objects::Handle;
use crate::ops::triangular::{buffer, factor::Factorisation};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::{PatternPtr, PatternRef, SharedMut, Unchecked, partition::Workload};

struct Refactorise<T> {
    mode: Mode,
    a: PatternPtr<i32, i32>,
    values: Ptr<T>,
    orders: Orders,
    factorisation: Factorisation<T>,
}

/// The place of each index in `order`, whose indices are in range. Refuses one that repeats.
fn inverse(name: &str, order: &[i32]) -> Result<Vec<usize>> {
    let mut places = try_vec(usize::MAX, order.len())?;
    for (place, index) in order.iter().enumerate() {
        let earlier = std::mem::replace(&mut places[index.get()], place);
        ensure!(earlier == usize::MAX, InvalidValue, "{name}[{place}] = {index} repeats {name}[{earlier}]");
    }
    Ok(places)
}

/// Sets the values of `T` to those of the reordered `A`. An entry that `T` lacks is left out, as in rocSOLVER: a
/// library that made the factors may have dropped the entries that came out as zero.
fn reorder<T: Scalar>(
    mode: Mode, (a, from): (PatternRef<'_, i32, i32>, &[T]), [rows, cols]: [&[usize]; 2],
    (t, to): (PatternRef<'_, i32, i32, Unchecked>, &mut [T]),
) {
    let (cost, to) = (a.indices().len() as f32 * 3.0, SharedMut::from(to));
    // SAFETY: threads clear different parts.
    threads::for_ranges(to.len(), 64, 0.1 * cost, |part, _| unsafe { to.part(part) }.fill(T::ZERO));
    Workload::by_entries(a.offsets().erased()).share(
        Cost::from(cost).shared_if(mode == Mode::Lu),
        (),
        |some, (), _| {
            for row in some {
                for position in a.row(row) {
                    let (col, i, j) = (a.column(position), rows[row], cols[a.column(position)]);
                    let (i, j) = match mode {
                        Mode::Lu => (i, j),
                        Mode::Cholesky if col <= row => (i.max(j), i.min(j)),
                        Mode::Cholesky => continue,
                    };
                    if let Ok(found) = t.row_indices(i).binary_search(&i32::new(j)) {
                        // SAFETY: threads share only LU, in which each row of `A` has a row of `T` to itself.
                        let place = unsafe { &mut to.part(t.row(i))[found] };
                        *place = *place + from[position];
                    }
                }
            }
        },
    );
}

impl<T: Scalar> Operation for Refactorise<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.a.list("ptrA", "indA", list);
        self.orders.list(self.a.rows, list);
        list.reads("valA", &mut self.values, self.a.nnz);
        self.factorisation.arrays(list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has put the same index arrays in host memory.
        unsafe { self.factorisation.check() }
    }

    unsafe fn cpu(&mut self, when: When) -> Result {
        let (n, factors, [row_name, col_name]) = (self.a.rows, self.factorisation.matrix, self.orders.names());
        let room = Scratch::new(buffer::size(n))?;
        // SAFETY: the runtime has put the listed arrays in host memory, and the C caller keeps `valT` apart from the rest.
        unsafe {
            let ([rows, cols], a) = (self.orders.view(n)?, self.a.view()?.check_indices()?);
            let (rows, cols) = (inverse(row_name, rows)?, inverse(col_name, cols)?);
            let t = (factors.pattern().view()?, factors.values.cast().slice_mut(factors.nnz));
            reorder(self.mode, (a, self.values.slice(self.a.nnz)), [&rows, &cols], t);
            self.factorisation.buffer = room.ptr();
            let outcome = self.factorisation.cpu(when);
            self.factorisation.buffer = Ptr::NULL;
            outcome
        }
    }
}

/// `matrices` are `A` and `T`.
///
/// # Safety
/// The arguments are as `rocsolver_scsrrf_refactlu` or `rocsolver_scsrrf_refactchol` documents.
pub unsafe fn refactorise<T: Scalar>(
    handle: &Handle, mode: Mode, n: rocblas_int, matrices: [Csr; 2], pivP: *mut rocblas_int, pivQ: *mut rocblas_int,
    rfinfo: rocsolver_rfinfo,
) -> Result {
    sizes!(n);
    let [a, factors] = Csr::check(n, matrices)?;
    let orders = Orders::new(mode, n, pivP, pivQ)?;
    objects!(rfinfo);
    if n == 0 {
        return Ok(());
    }
    let request = mode.factorisation(rfinfo.analyses(mode)?, factors);
    // SAFETY: the info has no numeric boost, and the C caller vouches for the arrays.
    unsafe {
        let factorisation = Factorisation::<T>::new(handle, &request, Ptr::NULL)?;
        handle.submit(Refactorise { mode, a: a.pattern(), values: a.values.cast(), orders, factorisation })
    }
}
