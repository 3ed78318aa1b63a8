//! Products whose factors have supernodes. The rows of a supernode of A give rows of C with one pattern, and the rows of
//! a supernode of B bring the same columns. So the symbolic pass takes one row of each, and the numeric pass finds the
//! place of a whole block of products at once. The sums keep their order, and so their bits.

use super::batch::{Batch, Unshifted, Values};
use super::table::TableRow;
use super::workers::{ResultRows, Workspace, grown};
use super::{repeats::Repeats, symbolic};
use crate::backend::cpu::simd::{self, lanes::Lanes};
use crate::backend::cpu::threads::Cost;
use crate::base::*;
use crate::sparse::partition::{PerRow, Workload};
use crate::sparse::{Offsets, PatternRef};
use std::{array, marker::PhantomData};

/// The most rows that are taken as one supernode, which bounds the search from each row.
const MOST_ROWS: usize = 64;
/// The most rows of B whose products the numeric pass adds in one step.
const MOST_TERMS: usize = 3;

/// What is known of B, in a product that gains by supernodes.
pub struct Supernodes {
    /// For each row, whether it is known to have the indices of the row before, and none of them twice.
    repeats: Vec<bool>,
}

/// The first row of each supernode in a batch of A, without the entries that bring no new columns.
struct Condensed<I, J> {
    /// Where each supernode starts in the batch, and then the number of rows.
    first_rows: Vec<usize>,
    offsets: Vec<I>,
    indices: Vec<J>,
}

impl<I: Index, J: Index> Condensed<I, J> {
    fn batch<'a>(&'a self, of: &Batch<'a, I, J>) -> Result<Batch<'a, I, J>> {
        let Some((a, _)) = of.factors() else { return Ok(*of) };
        let offsets = Offsets::new(&self.offsets, 0, self.indices.len())?;
        // SAFETY: the indices are some of A's, which are in range.
        Ok(of.with_left(unsafe { PatternRef::new(offsets, &self.indices, a.cols(), a.base()).assume() }))
    }

    fn supernodes(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        self.first_rows.windows(2).map(|ends| ends[0]..ends[1])
    }
}

impl Supernodes {
    pub fn are_likely<I: Index, J: Index, P: Copy, Q: Copy>(
        a: PatternRef<'_, I, J, P>, b: PatternRef<'_, I, J, Q>,
    ) -> bool {
        b.has_supernodes() || a.has_supernodes()
    }

    /// There are none unless a factor has many, and nothing is added to the product.
    pub fn find<I: Index, J: Index, P: Copy>(whole: &Batch<'_, I, J, P>) -> Result<Option<Self>> {
        let Some((a, b)) = whole.factors().filter(|_| whole.addend().is_none()) else { return Ok(None) };
        if !Self::are_likely(a, b) {
            return Ok(None);
        }
        let mut repeats = try_vec(false, b.rows())?;
        let cost = Cost::of_pass(0.1 * b.indices().len() as f32 + 2.0 * b.rows() as f32);
        Workload::by_entries(b.offsets().erased()).share(cost, PerRow::new(&mut repeats, 1), |rows, mut rest, _| {
            while !rest.is_empty() {
                let (row, supernode) = (rows.end - rest.len(), std::mem::take(&mut rest));
                let (supernode, later) =
                    supernode.split_at_mut(b.supernode_height(row, supernode.len().min(MOST_ROWS)));
                // Taking rows together would reorder the terms of an index that they have twice.
                if supernode.len() > 1 && b.row_indices(row).is_sorted_by(|a, b| a < b) {
                    supernode[1..].fill(true);
                }
                rest = later;
            }
        });
        Ok(Some(Self { repeats }))
    }

    /// Whether the second of two adjacent indices of A names a row of B that repeats the first one's.
    #[inline(always)]
    fn continues<J: Index>(&self, before: J, index: J, base: usize) -> bool {
        (index.get() == before.get() + 1) & self.repeats[index.rebased(base)]
    }

    fn condense<I: Index, J: Index>(&self, batch: &Batch<'_, I, J>) -> Result<Condensed<I, J>> {
        let (mut first_rows, mut offsets, mut indices) = (vec![0], vec![I::new(0)], Vec::new());
        if let Some((a, _)) = batch.factors() {
            first_rows.try_reserve_exact(a.rows())?;
            offsets.try_reserve_exact(a.rows())?;
            indices = try_vec(J::new(0), a.all_indices().len())?;
            let (mut row, mut len) = (0, 0);
            while row < a.rows() {
                let mut before = J::new(J::MAX);
                for &index in a.row_indices(row) {
                    indices[len] = index;
                    len += usize::from(!self.continues(before, index, a.base()));
                    before = index;
                }
                row += a.supernode_height(row, MOST_ROWS);
                first_rows.push(row);
                offsets.push(I::new(len));
            }
        }
        Ok(Condensed { first_rows, offsets, indices })
    }

    /// As `symbolic::count`.
    pub fn count<I: Index, J: Index>(
        &self, batch: &Batch<'_, I, J>, lengths: &mut [I], workspace: &mut Workspace<J>,
    ) -> Result {
        let condensed = self.condense(batch)?;
        let mut counted = try_vec(I::new(0), condensed.offsets.len() - 1)?;
        symbolic::count(&condensed.batch(batch)?, &mut counted, workspace)?;
        condensed.supernodes().zip(counted).for_each(|(rows, len)| lengths[rows].fill(len));
        Ok(())
    }

    /// As `symbolic::list` without values, but an error does not name its row.
    pub fn list<I: Index, J: Index>(
        &self, batch: &Batch<'_, I, J>, c: &mut ResultRows<'_, I, J, ()>, workspace: &mut Workspace<J>,
    ) -> Result {
        let condensed = self.condense(batch)?;
        let (mut ends, mut total) = (try_vec(I::new(0), condensed.offsets.len())?, 0);
        for (rows, end) in condensed.supernodes().zip(&mut ends[1..]) {
            let len = c.offsets.row(rows.start).len();
            ensure!(c.offsets.each_row(rows).all(|row| row.len() == len), InvalidValue, "the offsets of C do not fit");
            total += len;
            *end = I::new(total);
        }
        let (batch, offsets) = (&condensed.batch(batch)?, Offsets::new(&ends, 0, total)?);
        let listed = ResultRows { offsets, indices: &mut c.indices[..total], values: &mut [(); 0], ..*c };
        symbolic::list(batch, &Values::default(), Repeats::of(batch, offsets.rows()), listed, workspace)?;
        // From the end, so that no list is overwritten before it has been copied.
        for (supernode, list) in offsets.each_row(0..offsets.rows()).enumerate().rev() {
            for row in (condensed.first_rows[supernode]..condensed.first_rows[supernode + 1]).rev() {
                c.indices.copy_within(list.clone(), c.offsets.start(row));
            }
        }
        Ok(())
    }

    /// As `numeric::compute`, for single values and an `alpha` that is not zero.
    pub fn compute<I: Index, J: Index, T: Scalar>(
        &self, batch: &Batch<'_, I, J>, values: &Values<'_, T>, c: PatternRef<'_, I, J>, sums: &mut [T],
        workspace: &mut Workspace<J>,
    ) -> Result {
        let Some(factors) = batch.unshifted(values, 1) else { return Ok(()) };
        assert!(c.cols() == batch.cols());
        let products = Products { supernodes: self, factors, alpha: values.alpha, base: batch.base() };
        if batch.hashed {
            with_lanes!(T, 32, lanes => products.rows::<_, true>(lanes, c, sums, workspace))
        } else {
            with_lanes!(T, 32, lanes => products.rows::<_, false>(lanes, c, sums, workspace))
        }
    }
}

/// The numeric pass on one batch. Each lane of a vector stands for one row of a supernode.
#[derive(Clone, Copy)]
struct Products<'a, I, J, T> {
    supernodes: &'a Supernodes,
    factors: Unshifted<'a, I, J, T>,
    alpha: T,
    base: usize,
}

impl<I: Index, J: Index, T: Scalar> Products<'_, I, J, T> {
    /// Call it inside `with_lanes!`. C has the batch's rows and columns.
    #[inline(always)]
    fn rows<V: Lanes<Value = T>, const HASHED: bool>(
        self, _: PhantomData<V>, c: PatternRef<'_, I, J>, mut rest: &mut [T], workspace: &mut Workspace<J>,
    ) -> Result {
        let mut row = 0;
        while row < c.rows() {
            let height = c.supernode_height(row, self.factors.a.supernode_height(row, 2 * V::LANES));
            let (len, width) = (c.row(row).len(), height.next_multiple_of(V::LANES));
            let room = grown(&mut workspace.products, (len * width * size_of::<T>() + CACHE_LINE).div_ceil(8))?;
            room.fill(0);
            let sums = Ptr(room.as_mut_ptr()).aligned::<T>(CACHE_LINE);
            let places = workspace.table.begin_with::<I, HASHED>(c, row)?;
            // SAFETY: `sums` has `width` zeros for each place in the row, and `with_lanes!` has chosen the vector.
            unsafe {
                if width == V::LANES {
                    self.add_supernode::<V, 1, HASHED>(row, height, places, sums);
                } else {
                    self.add_supernode::<V, 2, HASHED>(row, height, places, sums);
                }
                for lane in 0..height {
                    let values;
                    (values, rest) = rest.split_at_mut(len);
                    values.iter_mut().zip(0..).for_each(|(value, place)| *value = sums.get(place * width + lane));
                }
            }
            row += height;
        }
        Ok(())
    }

    /// # Safety
    /// `height` rows of A from `row` on are a supernode. `sums` has `VECTORS` vectors for each of the `places`.
    #[inline(always)]
    unsafe fn add_supernode<V: Lanes<Value = T>, const VECTORS: usize, const HASHED: bool>(
        self, row: usize, height: usize, places: TableRow<'_, J, HASHED>, sums: Ptr<T>,
    ) {
        let (Self { supernodes, factors, alpha, base }, a) = (self, self.factors.a);
        let (first, indices, mut entry) = (a.row(row).start, a.row_indices(row), 0);
        while entry < indices.len() {
            let (later, mut terms) = (&indices[entry..], 1);
            while terms < MOST_TERMS.min(later.len()) && supernodes.continues(later[terms - 1], later[terms], a.base())
            {
                terms += 1;
            }
            macro_rules! add {
                ($terms:literal) => {
                    // SAFETY: the entries lie in the supernode's rows, and name adjacent rows of B that have one length.
                    // B's indices name columns of C. Spare lanes repeat the last row.
                    unsafe {
                        let (right, mut lefts) = (factors.right_row(first + entry), [[V::splat(alpha); VECTORS]; $terms]);
                        for (term, lefts) in lefts.iter_mut().enumerate() {
                            for (vector, left) in lefts.iter_mut().enumerate() {
                                *left = left.times(V::collect(
                                    #[inline(always)]
                                    |lane| {
                                        let member = (vector * V::LANES + lane).min(height - 1);
                                        factors.a_values.at(first + member * indices.len() + entry + term)
                                    },
                                ));
                            }
                        }
                        let rights: [_; $terms] = array::from_fn(|term| factors.b_values.at(term * (right.end - right.start)));
                        for position in right {
                            simd::keep_rolled();
                            let Some(place) = places.place(factors.b_indices.get(position), base) else { continue };
                            for vector in 0..VECTORS {
                                let to = sums.at((place * VECTORS + vector) * V::LANES);
                                let mut sum = V::load(to, V::LANES);
                                for (lefts, right) in lefts.iter().zip(rights) {
                                    sum = lefts[vector].times_plus(V::splat(right.get(position)), sum);
                                }
                                sum.store(to, V::LANES);
                            }
                        }
                    }
                };
            }
            match terms {
                1 => add!(1),
                2 => add!(2),
                _ => add!(3),
            }
            entry += terms;
        }
    }
}
