//! The passes for a sum alone. Its rows are sorted, so merging them needs neither a table nor a sort.

use super::{MANY_ENTRIES, Matrix, entry::Entry, merger::Merger, repeats::is_grid, workers::miscounted};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::sparse::PatternPtr;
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
unsafe fn same_lengths<I: Index, J: Index>(a: &PatternPtr<I, J>, b: &PatternPtr<I, J>, rows: &Range<usize>) -> bool {
    let (a, b) = (a.offsets.at(rows.start), b.offsets.at(rows.start));
    // SAFETY: the caller's promise that both have those rows.
    unsafe { differ_by(a, b, rows.len() + 1, a.get(0).get().wrapping_sub(b.get(0).get())) }
}

/// Whether `rows` have one pattern in both, as when a mass matrix is added to a stiffness matrix.
#[inline(always)]
unsafe fn same_pattern<I: Index, J: Index>(a: &PatternPtr<I, J>, b: &PatternPtr<I, J>, rows: &Range<usize>) -> bool {
    // SAFETY: the caller's promise that both have those rows.
    unsafe {
        let (x, y) = (a.indices.at(a.start(rows.start)), b.indices.at(b.start(rows.start)));
        let len = a.start(rows.end) - a.start(rows.start);
        same_lengths(a, b, rows) && differ_by(x, y, len, a.base.wrapping_sub(b.base))
    }
}

/// Whether the branches of a plain merge of `rows` would go astray: they are many, and follow no grid's period.
#[inline(always)]
unsafe fn is_irregular<I: Index, J: Index>(both: &[PatternPtr<I, J>; 2], rows: &Range<usize>) -> bool {
    // SAFETY: the caller's promise that the patterns are valid.
    both.iter().any(|it| it.nnz >= MANY_ENTRIES && unsafe { !is_grid(it, rows) })
}

/// Calls `visit(column, position in A, position in B)` on the entries of a row of C, until it gives `None`.
#[inline(always)]
unsafe fn merge_row<I: Index, J: Index>(
    [a, b]: &[PatternPtr<I, J>; 2], row: usize,
    mut visit: impl FnMut(usize, Option<usize>, Option<usize>) -> Option<()>,
) -> Option<()> {
    // SAFETY: the caller's promise that the offsets are valid.
    unsafe {
        let (mut x, mut y) = (a.row(row), b.row(row));
        while !x.is_empty() && !y.is_empty() {
            let (left, right) = (a.column(x.start), b.column(y.start));
            // The barriers also keep these branches from becoming selects.
            if left < right {
                simd::keep_rolled();
                visit(left, x.next(), None)?;
            } else if right < left {
                visit(right, None, y.next())?;
                simd::keep_rolled();
            } else {
                visit(left, x.next(), y.next())?;
            }
        }
        for position in x {
            visit(a.column(position), Some(position), None)?;
        }
        for position in y {
            visit(b.column(position), None, Some(position))?;
        }
    }
    Some(())
}

/// As `symbolic::count`.
///
/// # Safety
/// The same.
pub unsafe fn count<I: Index, J: Index>(
    [a, b]: [&Matrix<I, J>; 2], rows: Range<usize>, lengths: Ptr<I>, merger: &mut Merger,
) -> Result {
    simd::vectorized(
        #[inline(always)]
        // SAFETY: the caller's promise.
        move || unsafe {
            let both @ [a, b] = &[a.pattern, b.pattern];
            if same_pattern(a, b, &rows) {
                rows.for_each(|row| lengths.set(row, I::new(a.start(row + 1) - a.start(row))));
                return Ok(());
            }
            if !is_irregular(both, &rows) {
                for row in rows {
                    let mut len = 0;
                    merge_row(both, row, |_, _, _| {
                        len += 1;
                        Some(())
                    });
                    lengths.set(row, I::new(len));
                }
                return Ok(());
            }
            for run in merger.merge(both, rows)? {
                let mut start = 0;
                for row in run.rows.clone() {
                    let end = run.before(both, row + 1);
                    lengths.set(row, I::new(end - std::mem::replace(&mut start, end)));
                }
            }
            Ok(())
        },
    )
}

/// Writes the indices and values of `rows` of C.
///
/// # Safety
/// As for `numeric::compute`.
pub unsafe fn fill<I: Index, J: Index, T: Scalar, E: Entry<T>>(
    [a, b]: [&Matrix<I, J>; 2], [alpha, beta]: [T; 2], entry: E, c: &Matrix<I, J>, rows: Range<usize>,
    merger: &mut Merger,
) -> Result {
    simd::vectorized(
        #[inline(always)]
        // SAFETY: the caller's promise. A run is written only once it is known to fit C's offsets.
        move || unsafe {
            let (size, [from_a, from_b, to]) = (entry.len(), [a, b, c].map(|matrix| matrix.values.cast::<T>()));
            let (both @ [a, b], c) = (&[a.pattern, b.pattern], c.pattern);
            if same_pattern(a, b, &rows) && same_lengths(a, &c, &rows) {
                let ([x, y, z], len) =
                    ([a, b, &c].map(|it| it.start(rows.start)), c.start(rows.end) - c.start(rows.start));
                (0..len).for_each(|i| c.indices.set(z + i, J::new(a.column(x + i) + c.base)));
                let (x, y, z) = (from_a.at(x * size), from_b.at(y * size), to.at(z * size));
                (0..len * size).for_each(|i| z.set(i, scaled(alpha, x.get(i)) + scaled(beta, y.get(i))));
                return Ok(());
            }
            if size > 1 || !is_irregular(both, &rows) {
                for row in rows {
                    let mut places = c.row(row);
                    let fits = merge_row(
                        both,
                        row,
                        #[inline(always)]
                        |column, x, y| {
                            let place = places.next()?;
                            let term =
                                |scale, from: Ptr<T>, position: usize, i| scaled(scale, from.get(position * size + i));
                            c.indices.set(place, J::new(column + c.base));
                            write_entry(
                                to.at(place * size),
                                size,
                                #[inline(always)]
                                |i| match (x, y) {
                                    (Some(x), Some(y)) => term(alpha, from_a, x, i) + term(beta, from_b, y, i),
                                    (Some(x), None) => term(alpha, from_a, x, i),
                                    (None, Some(y)) => term(beta, from_b, y, i),
                                    (None, None) => T::ZERO,
                                },
                            );
                            Some(())
                        },
                    );
                    if fits.is_none() || !places.is_empty() {
                        return Err(miscounted(row));
                    }
                }
                return Ok(());
            }
            for run in merger.merge(both, rows)? {
                let Range { start: first, end: last } = run.rows;
                let (start, len) = (c.start(first), c.start(last) - c.start(first));
                if let Some(row) = (first..last).find(|row| start + run.before(both, row + 1) != c.start(row + 1)) {
                    return Err(miscounted(row));
                }
                let (indices, sums) = (c.indices.at(start), to.at(start));
                // Adding to this zero keeps every sign, so both ways give the same bits.
                sums.slice_mut(len).fill(-T::ZERO);
                for (pattern, places, values, scale) in
                    [(*a, run.places[0], from_a, alpha), (*b, run.places[1], from_b, beta)]
                {
                    for position in pattern.start(first)..pattern.start(last) {
                        let place = places.get(position) as usize;
                        sums.set(place, sums.get(place) + scaled(scale, values.get(position)));
                        indices.set(place, J::new(pattern.column(position) + c.base));
                    }
                }
            }
            Ok(())
        },
    )
}

/// A zero coefficient ignores its values, NaN included.
#[inline(always)]
pub fn scaled<T: Scalar>(scale: T, value: T) -> T {
    if scale == T::ZERO { T::ZERO } else { scale.times(value) }
}

/// Sets each of `len` values, four at a time.
#[inline(always)]
unsafe fn write_entry<T>(to: Ptr<T>, len: usize, value: impl Fn(usize) -> T) {
    // SAFETY: the caller's promise that there are those values.
    unsafe {
        for i in (0..len / 4).map(|four| 4 * four) {
            simd::keep_rolled();
            to.at(i).cast().set(0, [value(i), value(i + 1), value(i + 2), value(i + 3)]);
        }
        for i in len / 4 * 4..len {
            simd::keep_rolled();
            to.set(i, value(i));
        }
    }
}
