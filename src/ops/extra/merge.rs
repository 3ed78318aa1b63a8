//! The passes for a sum alone. Its two rows are sorted, so merging them needs neither a table nor a sort.

use super::{Matrix, entry::Entry, workers::miscounted};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::pattern::Pattern;
use std::hint::select_unpredictable;
use std::ops::Range;

/// Whether each of `len` elements of `x` exceeds that of `y` by `difference`.
#[inline(always)]
unsafe fn differ_by<I: Index>(x: Ptr<I>, y: Ptr<I>, len: usize, difference: usize) -> bool {
    let is_off = |(x, y): (&I, &I)| I::new(x.get().wrapping_sub(y.get())) != I::new(difference);
    // SAFETY: the caller's promise that both have those elements.
    let (x, y) = unsafe { (x.slice(len), y.slice(len)) };
    x.chunks(256).zip(y.chunks(256)).all(|(x, y)| !x.iter().zip(y).fold(false, |any, pair| any | is_off(pair)))
}

#[inline(always)]
unsafe fn same_lengths<I: Index, J: Index>(a: &Pattern<I, J>, b: &Pattern<I, J>, rows: &Range<usize>) -> bool {
    let (a, b) = (a.offsets.at(rows.start), b.offsets.at(rows.start));
    // SAFETY: the caller's promise that both have those rows.
    unsafe { differ_by(a, b, rows.len() + 1, a.get(0).get().wrapping_sub(b.get(0).get())) }
}

/// Whether `rows` have one pattern in both, as when a mass matrix is added to a stiffness matrix.
#[inline(always)]
unsafe fn same_pattern<I: Index, J: Index>(a: &Pattern<I, J>, b: &Pattern<I, J>, rows: &Range<usize>) -> bool {
    // SAFETY: the caller's promise that both have those rows.
    unsafe {
        let (x, y) = (a.indices.at(a.start(rows.start)), b.indices.at(b.start(rows.start)));
        let len = a.start(rows.end) - a.start(rows.start);
        same_lengths(a, b, rows) && differ_by(x, y, len, a.base.wrapping_sub(b.base))
    }
}

/// As `symbolic::count`.
///
/// # Safety
/// The same.
pub unsafe fn count<I: Index, J: Index>([a, b]: [&Matrix<I, J>; 2], rows: Range<usize>, lengths: Ptr<I>) {
    simd::vectorized(
        #[inline(always)]
        // SAFETY: the caller's promise.
        move || unsafe {
            let (a, b) = (a.pattern, b.pattern);
            if same_pattern(&a, &b, &rows) {
                return rows.for_each(|row| lengths.set(row, I::new(a.start(row + 1) - a.start(row))));
            }
            for row in rows {
                let (mut x, mut y, mut len) = (a.row(row), b.row(row), 0);
                // Each step waits for the one before, so two run at once, from the two ends.
                while !x.is_empty() && !y.is_empty() {
                    let (left, right) = (a.column(x.start), b.column(y.start));
                    let (last_left, last_right) = (a.column(x.end - 1), b.column(y.end - 1));
                    let both_ends = x.len() > 1 && y.len() > 1;
                    x.start += usize::from(left <= right);
                    y.start += usize::from(right <= left);
                    len += 1;
                    if both_ends {
                        x.end -= usize::from(last_left >= last_right);
                        y.end -= usize::from(last_right >= last_left);
                        len += 1;
                    }
                }
                lengths.set(row, I::new(len + x.len() + y.len()));
            }
        },
    );
}

/// Writes the indices and values of `rows` of C.
///
/// # Safety
/// As for `numeric::compute`.
pub unsafe fn fill<I: Index, J: Index, T: Scalar, E: Entry<T>>(
    [a, b]: [&Matrix<I, J>; 2], [alpha, beta]: [T; 2], entry: E, c: &Matrix<I, J>, rows: Range<usize>,
) -> Result {
    simd::vectorized(
        #[inline(always)]
        // SAFETY: the caller's promise. Each write is first found to lie within its row of C.
        move || unsafe {
            let (size, [from_a, from_b, to]) = (entry.len(), [a, b, c].map(|matrix| matrix.values.cast::<T>()));
            let (a, b, c) = (a.pattern, b.pattern, c.pattern);
            if same_pattern(&a, &b, &rows) && same_lengths(&a, &c, &rows) {
                let ([x, y, z], len) =
                    ([a, b, c].map(|it| it.start(rows.start)), c.start(rows.end) - c.start(rows.start));
                (0..len).for_each(|i| c.indices.set(z + i, J::new(a.column(x + i) + c.base)));
                let (x, y, z) = (from_a.at(x * size), from_b.at(y * size), to.at(z * size));
                (0..len * size).for_each(|i| z.set(i, scaled(alpha, x.get(i)) + scaled(beta, y.get(i))));
                return Ok(());
            }
            let put = |place: usize, column: usize, (x, in_a): (usize, bool), (y, in_b): (usize, bool)| {
                c.indices.set(place, J::new(column + c.base));
                let (x, y, z) = (from_a.at(x * size), from_b.at(y * size), to.at(place * size));
                if size == 1 {
                    z.set(0, kept(in_a, scaled(alpha, x.get(0))) + kept(in_b, scaled(beta, y.get(0))));
                } else {
                    add_blocks([kept(in_a, alpha), kept(in_b, beta)], [x, y], z, size);
                }
            };
            for row in rows {
                let (mut x, mut y, mut z) = (a.row(row), b.row(row), c.row(row));
                // As in the count, from both ends.
                while size == 1 && x.start + 1 < x.end && y.start + 1 < y.end && z.start + 1 < z.end {
                    (x.end, y.end, z.end) = (x.end - 1, y.end - 1, z.end - 1);
                    let (left, right) = (a.column(x.start), b.column(y.start));
                    let (last_left, last_right) = (a.column(x.end), b.column(y.end));
                    put(z.start, left.min(right), (x.start, left <= right), (y.start, right <= left));
                    put(
                        z.end,
                        last_left.max(last_right),
                        (x.end, last_left >= last_right),
                        (y.end, last_right >= last_left),
                    );
                    (x.start, y.start) = (x.start + usize::from(left <= right), y.start + usize::from(right <= left));
                    (x.end, y.end) =
                        (x.end + usize::from(last_left < last_right), y.end + usize::from(last_right < last_left));
                    z.start += 1;
                }
                while !x.is_empty() && !y.is_empty() && !z.is_empty() {
                    let (left, right) = (a.column(x.start), b.column(y.start));
                    put(z.start, left.min(right), (x.start, left <= right), (y.start, right <= left));
                    (x.start, y.start) = (x.start + usize::from(left <= right), y.start + usize::from(right <= left));
                    z.start += 1;
                }
                if z.len() != x.len() + y.len() || !(x.is_empty() || y.is_empty()) {
                    return Err(miscounted(row));
                }
                let ((rest, indices, base), from, scale) = select_unpredictable(
                    y.is_empty(),
                    ((x.start, a.indices, a.base), from_a, alpha),
                    ((y.start, b.indices, b.base), from_b, beta),
                );
                for (position, place) in (rest..).zip(z) {
                    simd::keep_rolled();
                    c.indices.set(place, J::new(indices.get(position).rebased(base) + c.base));
                    if size == 1 {
                        to.set(place, scaled(scale, from.get(position)));
                    } else {
                        add_blocks([scale, T::ZERO], [from.at(position * size); 2], to.at(place * size), size);
                    }
                }
            }
            Ok(())
        },
    )
}

#[inline(always)]
fn scaled<T: Scalar>(scale: T, value: T) -> T {
    if scale == T::ZERO { T::ZERO } else { scale.times(value) }
}

/// `z = alpha · x + beta · y` on `len` values, which are at least four. The last four may overlap those before.
#[inline(always)]
unsafe fn add_blocks<T: Scalar>([alpha, beta]: [T; 2], [x, y]: [Ptr<T>; 2], z: Ptr<T>, len: usize) {
    const LANES: usize = 4;
    for first in (0..len.div_ceil(LANES)).map(|piece| (piece * LANES).min(len - LANES)) {
        simd::keep_rolled();
        // SAFETY: the caller's promise that all three have those values, and that `z` is apart.
        unsafe {
            let (mut sums, others) = (x.at(first).cast::<[T; LANES]>().get(0), y.at(first).cast::<[T; LANES]>().get(0));
            for i in 0..LANES {
                sums[i] = scaled(alpha, sums[i]) + scaled(beta, others[i]);
            }
            z.at(first).cast().set(0, sums);
        }
    }
}

/// `value` or zero. It selects an address, because x86 selects between floating-point registers by a branch.
#[inline(always)]
fn kept<T: Scalar>(keep: bool, value: T) -> T {
    [T::ZERO, value][usize::from(keep)]
}
