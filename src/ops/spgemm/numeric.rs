//! The numeric pass: the values of C, whose pattern is known. A term that falls outside that pattern is left out.

use super::batch::{Batch, Values};
use super::{block, table::ColumnTable};
use crate::backend::cpu::simd::{self, keep_rolled};
use crate::base::*;
use crate::sparse::{BlockShape, PatternRef};

/// Writes `sums`, which are the values of the batch's rows of C from their first entry on. `c` is their pattern.
pub fn compute<I: Index, J: Index, T: Scalar>(
    batch: &Batch<'_, I, J>, values: &Values<'_, T>, block: BlockShape, c: PatternRef<'_, I, J>, sums: &mut [T],
    table: &mut ColumnTable<J>,
) -> Result {
    let compute = match (block.area() > 1, batch.hashed) {
        (false, false) => compute_as::<I, J, T, false, false>,
        (false, true) => compute_as::<I, J, T, false, true>,
        (true, false) => compute_as::<I, J, T, true, false>,
        (true, true) => compute_as::<I, J, T, true, true>,
    };
    compute(batch, values, block, c, sums, table)
}

fn compute_as<I: Index, J: Index, T: Scalar, const BLOCKS: bool, const HASHED: bool>(
    batch: &Batch<'_, I, J>, values: &Values<'_, T>, shape: BlockShape, c: PatternRef<'_, I, J>, mut rest: &mut [T],
    table: &mut ColumnTable<J>,
) -> Result {
    assert!(c.cols() == batch.cols() && shape.height == shape.width);
    simd::vectorized(
        #[inline(always)]
        move || {
            let (area, Values { alpha, beta, .. }, base) =
                (if BLOCKS { shape.area() } else { 1 }, *values, batch.base());
            let factors = batch.unshifted(values, area).filter(|_| alpha != T::ZERO);
            let addend = batch.addend().filter(|_| beta != T::ZERO);
            rest.fill(T::ZERO);
            for row in 0..c.rows() {
                let places = table.begin_with::<I, HASHED>(c, row)?;
                let sums;
                (sums, rest) = rest.split_at_mut(c.row_indices(row).len().saturating_mul(area));
                if let Some(factors) = &factors {
                    // SAFETY: the batch's indices name columns of C, and `unshifted` saw that each entry has its values.
                    // The table gives only places within the row, for which `sums` has just been cut.
                    unsafe {
                        for position in factors.a.row(row) {
                            let left = factors.a_values.at(position * area);
                            let scaled = if BLOCKS { alpha } else { alpha.times(left.get(0)) };
                            for position in factors.right_row(position) {
                                keep_rolled();
                                let Some(place) = places.place(factors.b_indices.get(position), base) else { continue };
                                let (right, sum) =
                                    (factors.b_values.at(position * area), Ptr(sums.as_mut_ptr()).at(place * area));
                                if BLOCKS {
                                    block::multiply_add(shape, alpha, left, right, sum);
                                } else {
                                    sum.set(0, scaled.times_plus(right.get(0), sum.get(0)));
                                }
                            }
                        }
                    }
                }
                let Some(d) = addend else { continue };
                for (position, &index) in d.row(row).zip(d.row_indices(row)) {
                    // SAFETY: the batch's indices name columns of C.
                    if let Some(place) = unsafe { places.place(index, d.base()) } {
                        let pairs = sums[place * area..][..area].iter_mut().zip(&values.d[position * area..][..area]);
                        pairs.for_each(|(sum, &value)| *sum = beta.times_plus(value, *sum));
                    }
                }
            }
            Ok(())
        },
    )
}
