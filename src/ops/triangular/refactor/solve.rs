//! Solving with the factors: the right-hand sides are reordered into scratch, solved there twice, and ordered back.

use super::{Csr, Orders, check_sides, rocsolver_rfinfo};
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::matrix::require;
use crate::ops::triangular::{buffer, solve::Substitution};
use crate::runtime::{Arrays, Operation, When, fault::Faults};
use crate::sparse::MatPtr;

struct OrderedSolve<T> {
    /// They have no dense operands between runs, and only the first one's matrix is listed.
    solves: [Substitution<T, i32>; 2],
    orders: Orders,
    b: MatPtr<T>,
}

impl<T: Scalar> OrderedSolve<T> {
    /// The reordered right-hand sides, in `room`. The solves are fastest on a matrix that is stored by rows.
    fn ordered(&self, room: Ptr<T>) -> MatPtr<T> {
        MatPtr::new(room, self.b.rows, self.b.cols, Order::Row, self.b.cols)
    }

    /// Has `run` do both solves in place.
    fn each_solve(
        &self, ordered: MatPtr<T>, buffer: Ptr<u8>, run: impl Fn(&mut Substitution<T, i32>) -> Result,
    ) -> Result {
        let matrix = self.solves[0].matrix;
        self.solves.iter().try_for_each(|solve| run(&mut solve.in_place(matrix, ordered, buffer)))
    }
}

impl<T: Scalar> Operation for OrderedSolve<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.orders.list(self.b.rows, list);
        self.solves[0].arrays(list);
        let span = self.b.span();
        list.writes("B", &mut self.b.values, span);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has put the index arrays in host memory.
        unsafe { self.orders.view(self.b.rows).and_then(|_| self.solves[0].check()) }
    }

    unsafe fn cpu(&mut self, when: When) -> Result {
        let room = Scratch::new(self.b.rows * self.b.cols)?;
        let (b, ordered) = (self.b, self.ordered(room.ptr()));
        // SAFETY: the runtime has put the listed arrays in host memory. The orders name rows of `B`, and the first loop
        // writes all of the scratch.
        unsafe {
            let [rows, cols] = self.orders.view(b.rows)?;
            for (i, row) in rows.iter().enumerate() {
                (0..b.cols).for_each(|j| ordered.at(i, j).set(0, b.at(row.get(), j).get(0)));
            }
            self.each_solve(ordered, Ptr::NULL, |solve| solve.cpu(when))?;
            for (i, row) in cols.iter().enumerate() {
                (0..b.cols).for_each(|j| b.at(row.get(), j).set(0, ordered.at(i, j).get(0)));
            }
        }
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        self.solves.iter().all(Substitution::has_kernel)
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let len = self.b.rows * self.b.cols;
        let (room, buffer) = (queue.scratch(len)?, queue.scratch(buffer::size(self.b.rows))?);
        let (ordered, faults) = (self.ordered(room.ptr()), Faults::new(queue, self.orders.row_name)?);
        // SAFETY: the runtime has found the listed arrays within the queue's reach, and the arguments are in the
        // kernel's order.
        unsafe {
            let permute = |order: Ptr<i32>, back: usize, faults: Faults| {
                let kernel = Kernel::new("triangular/permute.cu", "permute", [T::CUDA]);
                queue.launch(kernel, Grid::covering(len), [&self.b, &ordered, &order, &back, &faults])
            };
            permute(self.orders.rows, 0, faults)?;
            self.each_solve(ordered, buffer.ptr(), |solve| solve.cuda(queue))?;
            permute(self.orders.cols, 1, faults.named("pivQ"))
        }
    }
}

/// # Safety
/// The arguments are as `rocsolver_scsrrf_solve` documents.
pub unsafe fn solve<T: Scalar>(
    handle: &Handle, n: rocblas_int, nrhs: rocblas_int, factors: Csr, pivP: *mut rocblas_int, pivQ: *mut rocblas_int,
    B: *mut T, ldb: rocblas_int, rfinfo: rocsolver_rfinfo,
) -> Result {
    let [n, nrhs, ldb] = check_sides(n, nrhs, ldb)?;
    let ([factors], b) = (Csr::check(n, [factors])?, MatPtr::new(Ptr(B), n, nrhs, Order::Column, ldb));
    require(!b.is_empty(), ("B", B))?;
    objects!(rfinfo);
    let orders = Orders::new(rfinfo.mode, n, pivP, pivQ)?;
    if b.is_empty() {
        return Ok(());
    }
    let [forward, backward] = rfinfo.mode.solves(rfinfo.analyses(rfinfo.mode)?, factors);
    ensure!(
        forward.find::<i32>().is_some(),
        InvalidPointer,
        "rfinfo was analysed with nrhs = 0; analyse it again with nrhs > 0 before solving"
    );
    let solves = [Substitution::unbound(&forward)?, Substitution::unbound(&backward)?];
    // SAFETY: the C caller vouches for the arrays.
    unsafe { handle.submit(OrderedSolve { solves, orders, b }) }
}
