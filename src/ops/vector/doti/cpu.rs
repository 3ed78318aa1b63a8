//! The dot product on the CPU. The entries are cut into pieces by their number, and the pieces' sums added in order.

use super::{Dot, Term};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::math::Isa;
use crate::ops::vector::entries::Entries;
use crate::ops::vector::layout::{AHEAD, FEW, Layout};
use crate::runtime::When;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Their sums lie on the stack, which may be small.
const MOST_PIECES: usize = 128;
const STEP: usize = 16;

/// # Safety
/// The arrays are in host memory, and are as the C interface requires.
#[inline(always)]
pub unsafe fn dot<T: Term<S>, S: Element, I: Index>(dot: &Dot<T, S, I>, when: When) -> Result {
    let entries = &dot.entries;
    // SAFETY: the caller's promise.
    unsafe {
        if entries.nnz < FEW && entries.all_valid() {
            dot.result.set(T::finish(sum(entries, false), dot.conjugate));
            return Ok(());
        }
        let entries = &{ *entries };
        let (sum, is_valid) = pieces(entries);
        if is_valid || when == When::Deferred {
            dot.result.set(T::finish(sum, dot.conjugate));
        }
        if is_valid { Ok(()) } else { entries.check() }
    }
}

/// The sum over the valid entries, and whether all are.
#[inline(never)]
unsafe fn pieces<T: Term<S>, S, I: Index>(entries: &Entries<T, I>) -> (T::Partial, bool) {
    // A power of two divides evenly among the usual numbers of threads.
    let count = (1 << (entries.nnz / (FEW / 2)).max(1).ilog2()).min(MOST_PIECES);
    let len = entries.nnz.div_ceil(count).next_multiple_of(STEP);
    let mut sums = [T::Partial::default(); MOST_PIECES];
    let (out, all_valid) = (Ptr(sums.as_mut_ptr()), &AtomicBool::new(true));
    // SAFETY: the caller's promise.
    let layout = Layout::sample(unsafe { entries.x_ind.slice(entries.nnz) }, size_of::<T>());
    // Scattered loads are slow enough to be worth sharing sooner.
    let nanoseconds = if layout.is_worth_sharing() || !layout.ordered { layout.nanoseconds } else { 0.0 };
    let (entries, far) = (*entries, layout.is_far);
    threads::for_ranges(entries.nnz, len, nanoseconds, move |range, _| {
        for start in range.clone().step_by(len) {
            // SAFETY: the caller's promise; each piece has a place of its own.
            unsafe {
                let piece = entries.part(start..range.end.min(start + len));
                if piece.all_valid() {
                    out.set(start / len, sum(&piece, far));
                } else {
                    out.set(start / len, sum_of_valid(piece));
                    all_valid.store(false, Relaxed);
                }
            }
        }
    });
    let sums = &sums[..entries.nnz.div_ceil(len)];
    (sums.iter().copied().fold(T::Partial::default(), T::merge), all_valid.load(Relaxed))
}

#[cold]
#[inline(never)]
unsafe fn sum_of_valid<T: Term<S>, S, I: Index>(entries: Entries<T, I>) -> T::Partial {
    // SAFETY: the caller's promise; each index is checked before it is followed.
    unsafe {
        let valid = (0..entries.nnz).filter(|&i| entries.x_ind.get(i).rebased(entries.base) < entries.limit());
        valid.fold(T::Partial::default(), |sum, i| {
            T::add_product(sum, entries.x_val.get(i), entries.target(i).get(0), Isa::PORTABLE)
        })
    }
}

/// With `far`, the elements of `y` are asked for early.
#[inline(always)]
unsafe fn sum<T: Term<S>, S, I: Index>(entries: &Entries<T, I>, far: bool) -> T::Partial {
    let Entries { nnz, x_val, x_ind, y, base, .. } = *entries;
    // SAFETY: the caller's promise.
    unsafe { sum_trusted::<T, S, I>(nnz, x_val, x_ind, y.rebased(base), far) }
}

dispatched! {
    unsafe fn sum_trusted<T: Term<S>, S: Sized, I: Index>(
        nnz: usize, x_val: Ptr<T>, x_ind: Ptr<I>, y: Ptr<T>, far: bool,
    ) -> T::Partial,
    if true, |isa| sum_all(Entries::trusted(nnz, x_val, x_ind, y), far, isa)
}

#[inline(always)]
unsafe fn sum_all<T: Term<S>, S, I: Index>(mut rest: Entries<T, I>, far: bool, isa: Isa) -> T::Partial {
    let mut sums = [T::Partial::default(); STEP];
    // SAFETY: the caller's promise; no index is read beyond the last.
    unsafe {
        // Few entries do not repay merging many sums.
        if rest.nnz >= 4 * STEP {
            let prefetch_from = if far { AHEAD + STEP } else { usize::MAX };
            while rest.nnz >= STEP {
                if rest.nnz >= prefetch_from {
                    rest.prefetch::<STEP>();
                }
                add::<T, S, I, STEP>(&mut sums, T::LANES, &mut rest, isa);
            }
            // Left to see the merging, the compiler narrows the loop's vectors to suit its last step.
            sums = std::hint::black_box(sums);
            merge::<T, S>(&mut sums, T::LANES, 4);
        }
        while rest.nnz >= 4 {
            add::<T, S, I, 4>(&mut sums, 4, &mut rest, isa);
        }
        merge::<T, S>(&mut sums, 4, 1);
        for _ in 0..3 {
            if rest.nnz > 0 {
                add::<T, S, I, 1>(&mut sums, 1, &mut rest, isa);
            }
        }
    }
    sums[0]
}

/// Takes `N` entries off `rest`, and adds them to the first `count` sums in turn.
#[inline(always)]
unsafe fn add<T: Term<S>, S, I: Index, const N: usize>(
    sums: &mut [T::Partial; STEP], count: usize, rest: &mut Entries<T, I>, isa: Isa,
) {
    // SAFETY: the caller's promise.
    unsafe {
        for (k, target) in rest.targets::<N>().into_iter().enumerate() {
            sums[k % count] = T::add_product(sums[k % count], rest.x_val.get(k), target.get(0), isa);
        }
    }
    *rest = rest.from(N);
}

/// Folds the first `from` sums into the first `to`. Both are powers of two.
#[inline(always)]
fn merge<T: Term<S>, S>(sums: &mut [T::Partial; STEP], from: usize, to: usize) {
    for width in [8, 4, 2, 1] {
        for k in 0..if (to..from).contains(&width) { width } else { 0 } {
            sums[k] = T::merge(sums[k], sums[k + width]);
        }
    }
}
