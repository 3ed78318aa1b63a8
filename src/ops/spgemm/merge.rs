//! The passes for added matrices alone. The rows of a sum are sorted, so merging them needs neither a table nor a sort.

use super::workers::{ResultRows, miscounted};
use super::{MANY_ENTRIES, merger::Merger, repeats::is_grid, table::unsigned};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::sparse::{Offsets, PatternRef, Sorted, Unchecked};
use std::ops::Range;

/// Whether each element of `x` exceeds that of `y` by `difference`.
#[inline(always)]
fn differ_by<I: Index>(x: &[I], y: &[I], difference: usize) -> bool {
    let is_off = |(x, y): (&I, &I)| I::new(x.get().wrapping_sub(y.get())) != I::new(difference);
    x.chunks(256).zip(y.chunks(256)).all(|(x, y)| !x.iter().zip(y).fold(false, |any, pair| any | is_off(pair)))
}

#[inline(always)]
fn same_lengths<I: Index>(a: Offsets<'_, I>, b: Offsets<'_, I>) -> bool {
    differ_by(a.stored(), b.stored(), a.stored()[0].get().wrapping_sub(b.stored()[0].get()))
}

/// Whether both have one pattern, as when a mass matrix is added to a stiffness matrix. Merging such rows takes up to
/// nine times as long as adding their arrays.
#[inline(always)]
fn same_pattern<I: Index, J: Index, P: Copy>([a, b]: &[PatternRef<'_, I, J, P>; 2]) -> bool {
    same_lengths(a.offsets(), b.offsets())
        && differ_by(a.all_indices(), b.all_indices(), a.base().wrapping_sub(b.base()))
}

/// Whether the branches of a plain merge would go astray: they are many, and follow no grid's period.
#[inline(always)]
fn is_irregular<I: Index, J: Index, P: Copy>(both: &[PatternRef<'_, I, J, P>; 2]) -> bool {
    both.iter().any(|&it| it.indices().len() >= MANY_ENTRIES && !is_grid(it)) && Merger::takes(both)
}

/// The positions of each row in both.
#[inline(always)]
fn row_pairs<I: Index, J: Index, P: Copy>(
    both: &[PatternRef<'_, I, J, P>; 2],
) -> impl Iterator<Item = [Range<usize>; 2]> {
    let rows = |side: usize| both[side].offsets().each_row(0..both[side].rows());
    rows(0).zip(rows(1)).map(<[_; 2]>::from)
}

/// Calls `visit(column, position in A, position in B)` on the entries of a row of C, until it gives `None`.
#[inline(always)]
fn merge_row<I: Index, J: Index, P: Copy>(
    [a, b]: &[PatternRef<'_, I, J, P>; 2], [mut x, mut y]: [Range<usize>; 2],
    mut visit: impl FnMut(usize, Option<usize>, Option<usize>) -> Option<()>,
) -> Option<()> {
    let (of_a, of_b) = (&a.indices()[..x.end], &b.indices()[..y.end]);
    while x.start < x.end && y.start < y.end {
        let (left, right) = (of_a[x.start].rebased(a.base()), of_b[y.start].rebased(b.base()));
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
        simd::keep_rolled();
        visit(of_a[position].rebased(a.base()), Some(position), None)?;
    }
    for position in y {
        simd::keep_rolled();
        visit(of_b[position].rebased(b.base()), None, Some(position))?;
    }
    Some(())
}

#[inline(always)]
pub fn copy_lengths<I: Index>(offsets: Offsets<'_, I>, lengths: &mut [I]) {
    lengths
        .iter_mut()
        .zip(offsets.each_row(0..offsets.rows()))
        .for_each(|(len, row)| *len = I::new(row.end - row.start));
}

/// Writes the length of each row of the sum.
pub fn count<I: Index, J: Index>(
    both: &[PatternRef<'_, I, J, Sorted>; 2], lengths: &mut [I], merger: &mut Merger,
) -> Result {
    simd::vectorized(
        #[inline(always)]
        move || {
            if same_pattern(both) {
                copy_lengths(both[0].offsets(), lengths);
            } else if is_irregular(both) {
                for run in merger.merge(both)? {
                    let mut start = 0;
                    for (len, end) in lengths[run.rows.clone()].iter_mut().zip(run.ends(both)) {
                        *len = I::new(end - std::mem::replace(&mut start, end));
                    }
                }
            } else {
                for (length, row) in lengths.iter_mut().zip(row_pairs(both)) {
                    let mut len = 0;
                    merge_row(both, row, |_, _, _| {
                        len += 1;
                        Some(())
                    });
                    *length = I::new(len);
                }
            }
            Ok(())
        },
    )
}

/// Writes the indices of the sum, and `area` values for each. It copies the indices without checking them.
pub fn fill<I: Index, J: Index, T: Scalar>(
    both: &[PatternRef<'_, I, J, Unchecked>; 2], values: [&[T]; 2], scales: [T; 2], area: usize,
    c: &mut ResultRows<'_, I, J, T>, merger: &mut Merger,
) -> Result {
    simd::vectorized(
        #[inline(always)]
        move || {
            let ([a, b], [alpha, beta], base) = (both, scales, c.base);
            if same_pattern(both) && same_lengths(a.offsets(), c.offsets) {
                c.indices.iter_mut().zip(a.all_indices()).for_each(|(to, it)| *to = moved(*it, a.base(), base));
                let (x, y) = (&values[0][a.offsets().start(0) * area..], &values[1][b.offsets().start(0) * area..]);
                c.values.iter_mut().zip(x).zip(y).for_each(|((sum, &x), &y)| *sum = scaled(alpha, x) + scaled(beta, y));
                return Ok(());
            }
            if area != 1 {
                return fill_by_rows::<I, J, T, true>(both, values, scales, area, c);
            } else if !is_irregular(both) {
                return fill_by_rows::<I, J, T, false>(both, values, scales, area, c);
            }
            for run in merger.merge(both)? {
                let span = c.offsets.span(run.rows.clone());
                let mut rows = c.offsets.each_row(run.rows.clone()).zip(run.ends(both));
                if let Some(row) = rows.position(|(row, end)| span.start + end != row.end) {
                    return Err(miscounted(c.first_row + run.rows.start + row));
                }
                let (indices, sums) = (&mut c.indices[span.clone()], &mut c.values[span]);
                // Adding to this zero keeps every sign, so both ways give the same bits.
                sums.fill(-T::ZERO);
                for side in 0..2 {
                    let (from, scale, entries) =
                        (both[side], scales[side], both[side].offsets().span(run.rows.clone()));
                    let entries = from.indices()[entries.clone()].iter().zip(&values[side][entries]);
                    for ((&index, &value), place) in entries.zip(run.places[side].iter().map(|&place| unsigned(place)))
                    {
                        sums[place] = sums[place] + scaled(scale, value);
                        indices[place] = moved(index, from.base(), base);
                    }
                }
            }
            Ok(())
        },
    )
}

fn fill_by_rows<I: Index, J: Index, T: Scalar, const BLOCKS: bool>(
    both: &[PatternRef<'_, I, J, Unchecked>; 2], values: [&[T]; 2], scales: [T; 2], area: usize,
    c: &mut ResultRows<'_, I, J, T>,
) -> Result {
    simd::vectorized(
        #[inline(always)]
        move || {
            let (both, [of_a, of_b], [alpha, beta], area) = (&{ *both }, values, scales, if BLOCKS { area } else { 1 });
            let (offsets, base, indices, sums) = (c.offsets, c.base, &mut *c.indices, &mut *c.values);
            for (row, (mut places, [x, y])) in offsets.each_row(0..offsets.rows()).zip(row_pairs(both)).enumerate() {
                // Ending the arrays with the row spares the loop most of its bounds checks.
                let (of_a, of_b) = (&of_a[..x.end * area], &of_b[..y.end * area]);
                let (indices, sums) = (&mut indices[..places.end], &mut sums[..places.end * area]);
                let fits = merge_row(
                    both,
                    [x, y],
                    #[inline(always)]
                    |column, x, y| {
                        let place = places.next()?;
                        indices[place] = J::new(column.wrapping_add(base));
                        let to = &mut sums[place * area..][..area];
                        match (x.map(|x| &of_a[x * area..][..area]), y.map(|y| &of_b[y * area..][..area])) {
                            (Some(x), Some(y)) => combine(to, x, y, |x, y| scaled(alpha, x) + scaled(beta, y)),
                            (Some(x), None) => combine(to, x, x, |x, _| scaled(alpha, x)),
                            (None, Some(y)) => combine(to, y, y, |y, _| scaled(beta, y)),
                            (None, None) => {}
                        }
                        Some(())
                    },
                );
                if fits.is_none() || !places.is_empty() {
                    return Err(miscounted(c.first_row + row));
                }
            }
            Ok(())
        },
    )
}

/// Writes the sorted indices of `beta · D`, and `area` values for each. Repeated indices stay apart.
pub fn copy<I: Index, J: Index, T: Scalar>(
    d: PatternRef<'_, I, J>, values: &[T], beta: T, area: usize, c: ResultRows<'_, I, J, T>,
) -> Result {
    let mut order = Vec::new();
    let mut copy = |(position, place): (usize, usize)| {
        c.indices[place] = J::new(d.column(position) + c.base);
        let pairs = c.values[place * area..][..area].iter_mut().zip(&values[position * area..]);
        pairs.for_each(|(to, &value)| *to = scaled(beta, value));
    };
    for (row, places) in c.offsets.each_row(0..d.rows()).enumerate() {
        if d.row(row).len() != places.len() {
            return Err(miscounted(c.first_row + row));
        }
        if d.row_indices(row).is_sorted() {
            d.row(row).zip(places).for_each(&mut copy);
            continue;
        }
        order.try_reserve(places.len())?;
        order.extend(d.row(row));
        order.sort_unstable_by_key(|&position| (d.column(position), position));
        order.drain(..).zip(places).for_each(&mut copy);
    }
    Ok(())
}

/// An index in another base.
#[inline(always)]
fn moved<J: Index>(index: J, from: usize, to: usize) -> J {
    J::new(index.rebased(from).wrapping_add(to))
}

/// A zero coefficient ignores its values, NaN included.
#[inline(always)]
fn scaled<T: Scalar>(scale: T, value: T) -> T {
    if scale == T::ZERO { T::ZERO } else { scale.times(value) }
}

/// Sets each value of a block from those of two others, four at a time.
#[inline(always)]
fn combine<T: Scalar>(to: &mut [T], x: &[T], y: &[T], value: impl Fn(T, T) -> T) {
    let (x, y) = (x[..to.len()].as_chunks::<4>(), y[..to.len()].as_chunks::<4>());
    let (fours, rest) = to.as_chunks_mut::<4>();
    for ((to, x), y) in fours.iter_mut().zip(x.0).zip(y.0) {
        simd::keep_rolled();
        *to = [value(x[0], y[0]), value(x[1], y[1]), value(x[2], y[2]), value(x[3], y[3])];
    }
    for ((to, &x), &y) in rest.iter_mut().zip(x.1).zip(y.1) {
        simd::keep_rolled();
        *to = value(x, y);
    }
}
