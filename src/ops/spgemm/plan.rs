//! The plan for recomputing a product's values: for each entry of C, where the factors of its terms are. Following it
//! takes no search and no branch that depends on a row, and gives the same bits as the numeric pass. That takes 2.5 to 9
//! times as long on short rows.
//!
//! Making one costs several such passes, so it waits for the second call. Nothing binds that caller to the same
//! patterns, so the plan keeps a copy of them, and every call compares each offset and index with it.

use super::batch::{Batch, Values};
use super::{numeric, table::ColumnTable, walk::suits_flat_walk, workers::for_batches};
use crate::backend::cpu::simd;
use crate::backend::cpu::threads::{self, Cost};
use crate::base::*;
use crate::objects::{Analyses, Analysis};
use crate::sparse::{BlockShape, PatternRef, SharedMut, Unchecked};
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

/// A plan that outgrows the cache is kept only for irregular rows, of up to this many products per entry of A.
const MOST_PRODUCTS: usize = 16;
const BYTES_PER_PRODUCT: usize = size_of::<u16>() + size_of::<u32>();
/// The time that following a plan takes for one product.
const NANOSECONDS: f32 = 0.5;
/// How many sums advance together, to hide the time that each addition takes.
const GROUP: usize = 4;

/// Those of A, B and C.
type Patterns<'a, I, J> = [PatternRef<'a, I, J, Unchecked>; 3];

/// What the latest values-only call left for the next.
#[derive(Default)]
pub struct ProductPlan(Mutex<PlanState>);

#[derive(Default)]
struct PlanState {
    /// Each matrix's sizes, base and index widths.
    sizes: [[usize; 6]; 3],
    tiling: Option<Tiling>,
}

#[derive(Default)]
struct Tiling {
    /// The rows of each tile, which cover C in order, and its sums if it gains. There are none if too few do.
    tiles: Vec<(Range<usize>, Option<TileSums>)>,
    products: usize,
    /// The `words` of the patterns, which were valid.
    copies: [Vec<u32>; 6],
}

impl Analysis for ProductPlan {
    fn duplicate(self: Arc<Self>) -> Result<Arc<dyn Analysis>> {
        Ok(Arc::new(Self::default()))
    }
}

impl ProductPlan {
    pub fn kept_in(analyses: &Analyses) -> Arc<Self> {
        analyses.get().unwrap_or_else(|| {
            let plan = Arc::new(Self::default());
            analyses.set(plan.clone());
            plan
        })
    }

    /// Writes the values of `C = alpha · A · B` to `result` if a plan serves, and says whether it did.
    pub fn follow<I: Index, J: Index, T: Scalar>(
        &self, patterns: Patterns<'_, I, J>, values: &Values<'_, T>, result: &mut [T],
    ) -> Result<bool> {
        let Ok(mut state) = self.0.try_lock() else { return Ok(false) };
        let sizes =
            patterns.map(|it| [it.rows(), it.cols(), it.indices().len(), it.base(), size_of::<I>(), size_of::<J>()]);
        if state.sizes != sizes {
            *state = PlanState { sizes, tiling: None };
            return Ok(false);
        }
        let [a, b, c] = patterns;
        let Tiling { tiles, products, copies } = &*match &mut state.tiling {
            Some(tiling) => tiling,
            // Without memory for a plan, there is none.
            none => {
                none.insert(Tiling::new(a.check_indices()?, b.check_indices()?, c.check_indices()?).unwrap_or_default())
            }
        };
        if tiles.is_empty() {
            return Ok(false);
        }
        if !are_equal(words(patterns), copies) {
            *state = PlanState::default();
            return Ok(false);
        }
        assert!(
            a.indices().len() <= values.a.len()
                && b.indices().len() <= values.b.len()
                && c.indices().len() <= result.len()
        );
        // SAFETY: the patterns have the sizes and contents of those that were checked when the tiles were made.
        let (whole, c) = unsafe { (&Batch::new(Some((a.assume(), b.assume())), None, c.cols()), c.assume()) };
        let result = SharedMut::from(result);
        let arrays = [Ptr::new(values.a.as_ptr()), Ptr::new(values.b.as_ptr()), result.ptr()];
        for_batches(c.offsets(), NANOSECONDS * *products as f32, (), |batch, (), workspace| {
            let later = &tiles[tiles.partition_point(|(rows, _)| rows.start < batch.start)..];
            for (rows, sums) in later.iter().take_while(|(rows, _)| rows.start < batch.end) {
                if let Some(sums) = sums {
                    // SAFETY: the patterns are the planned ones, the assertion saw that each entry has a value, and a
                    // tile goes only to the batch that has its first row.
                    unsafe { sums.compute(values.alpha, arrays) };
                    continue;
                }
                // SAFETY: tiles share no rows, and each goes to one batch.
                let (sums, table) = (unsafe { result.part(c.offsets().span(rows.clone())) }, &mut workspace.table);
                numeric::compute(&whole.row_range(rows), values, BlockShape::SINGLE, c.row_range(rows), sums, table)?;
            }
            Ok(())
        })?;
        Ok(true)
    }
}

impl Tiling {
    fn new<I: Index, J: Index>(
        a: PatternRef<'_, I, J>, b: PatternRef<'_, I, J>, c: PatternRef<'_, I, J>,
    ) -> Result<Self> {
        let (whole, tiles) = (Batch::new(Some((a, b)), None, c.cols()), Mutex::new(Vec::new()));
        let plan = if whole.hashed { TileSums::new::<I, J, true> } else { TileSums::new::<I, J, false> };
        let total = whole.products(0..c.rows());
        let fits_cache = total <= simd::cache_sizes().1 / BYTES_PER_PRODUCT;
        // The tiles are the batches of the pass that will follow them, so they are cut by the time that it takes.
        for_batches(c.offsets(), NANOSECONDS * total as f32, (), |rows, (), workspace| {
            let (most, products) = (MOST_PRODUCTS * a.offsets().span(rows.clone()).len(), whole.products(rows.clone()));
            let gains = fits_cache || (products <= most && suits_flat_walk(&whole.row_range(&rows)));
            let patterns = [a.row_range(&rows), b, c.row_range(&rows)];
            let sums = if gains { plan(patterns, products, &mut workspace.table)? } else { None };
            let mut tiles = tiles.lock().unwrap_or_else(PoisonError::into_inner);
            try_push(&mut tiles, (rows, sums))?;
            Ok(())
        })?;
        let mut tiles = tiles.into_inner().unwrap_or_else(PoisonError::into_inner);
        tiles.sort_unstable_by_key(|(rows, _)| rows.start);
        // Comparing the patterns costs the other rows too.
        if tiles.iter().flat_map(|(_, sums)| sums).map(|sums| sums.lefts.len()).sum::<usize>() <= total / 4 {
            return Ok(Self::default());
        }
        let mut copies = <[Vec<u32>; 6]>::default();
        for (copy, words) in copies.iter_mut().zip(words([a, b, c])) {
            copy.try_reserve_exact(words.len())?;
            copy.extend_from_slice(words);
        }
        Ok(Self { tiles, products: total, copies })
    }
}

/// The offsets and the indices of each pattern. Those of B are empty if they are A's own arrays.
fn words<I: Index, J: Index, P: Copy>(patterns: [PatternRef<'_, I, J, P>; 3]) -> [&[u32]; 6] {
    // SAFETY: an index is one or two 32-bit words.
    let [a, b, c] = patterns.map(|it| unsafe { [it.offsets().stored().align_to().1, it.indices().align_to().1] });
    let own = |array: usize| if std::ptr::eq(a[array], b[array]) { &[] } else { b[array] };
    [a[0], a[1], own(0), own(1), c[0], c[1]]
}

fn are_equal(arrays: [&[u32]; 6], copies: &[Vec<u32>; 6]) -> bool {
    let (len, pairs) = (arrays.iter().map(|array| array.len()).sum(), || arrays.iter().zip(copies));
    // The pieces are of all the arrays, end to end.
    pairs().all(|(array, copy)| array.len() == copy.len())
        && threads::all_ranges(len, 1024, Cost::of_pass(0.1 * len as f32), |piece| {
            let mut before = 0;
            pairs().all(|(array, copy)| {
                let [start, end] = [piece.start, piece.end].map(|it| it.saturating_sub(before).min(array.len()));
                before += array.len();
                array[start..end] == copy[start..end]
            })
        })
}

/// A tile's entries of C, ordered by how many terms they have.
struct TileSums {
    /// The tile's first positions in A and in C, from which `lefts` and `places` count.
    origins: [usize; 2],
    /// A number of terms, and how many entries have it.
    bins: Vec<(usize, usize)>,
    places: Vec<u16>,
    /// The factors' positions. The terms of a group's entries alternate, and a bin's last few entries are alone.
    lefts: Vec<u16>,
    rights: Vec<u32>,
}

impl TileSums {
    /// From the tile's rows of A and C. There are none if its positions would not fit their types.
    fn new<I: Index, J: Index, const HASHED: bool>(
        [a, b, c]: [PatternRef<'_, I, J>; 3], products: usize, table: &mut ColumnTable<J>,
    ) -> Result<Option<Self>> {
        assert!(b.cols() == c.cols());
        let [in_a, in_c] = [a, c].map(|it| it.offsets().entries());
        if in_a.len().max(in_c.len()) > u16::MAX.into() || u32::try_from(b.indices().len()).is_err() {
            return Ok(None);
        }
        let (mut terms, mut counts) = (Vec::new(), try_vec(0u32, in_c.len())?);
        terms.try_reserve_exact(products)?;
        for row in 0..c.rows() {
            let (places, first) = (table.begin_with::<I, HASHED>(c, row)?, c.row(row).start - in_c.start);
            for (left, column) in a.row(row).zip(a.columns(row)) {
                for (right, &index) in b.row(column).zip(b.row_indices(column)) {
                    // SAFETY: B is `InRange`, and has the columns with which the table was begun.
                    let Some(place) = (unsafe { places.place(index, b.base()) }) else { continue };
                    counts[first + place] += 1;
                    terms.push(((first + place) as u16, (left - in_a.start) as u16, right as u32));
                }
            }
        }
        Self::arrange([in_a.start, in_c.start], &terms, &counts).map(Some)
    }

    /// Each term is its place and its two factors, and `counts` says how many each place has.
    fn arrange(origins: [usize; 2], terms: &[(u16, u16, u32)], counts: &[u32]) -> Result<Self> {
        let count = |place: &u16| counts[usize::from(*place)] as usize;
        let (mut places, mut bins) = (try_vec(0, counts.len())?, Vec::new());
        places.iter_mut().zip(0..=u16::MAX).for_each(|(place, i)| *place = i);
        places.sort_unstable_by_key(count);
        // Where each place's next term goes, and how far on the one after.
        let (mut cursors, mut next) = (try_vec((0, 0), counts.len())?, 0);
        for bin in places.chunk_by(|x, y| count(x) == count(y)) {
            try_push(&mut bins, (count(&bin[0]), bin.len()))?;
            let (grouped, alone) = bin.split_at(bin.len() / GROUP * GROUP);
            for group in grouped.chunks(GROUP).chain(alone.chunks(1)) {
                group.iter().zip(next..).for_each(|(&place, at)| cursors[usize::from(place)] = (at, group.len()));
                next += group.len() * count(&bin[0]);
            }
        }
        let (mut lefts, mut rights) = (try_vec(0, next)?, try_vec(0, next)?);
        for &(place, left, right) in terms {
            let (at, step) = &mut cursors[usize::from(place)];
            (lefts[*at], rights[*at]) = (left, right);
            *at += *step;
        }
        Ok(Self { origins, bins, places, lefts, rights })
    }

    /// # Safety
    /// These are the values of matrices with the patterns that the sums were made from, and no other thread is using
    /// the tile's entries of C.
    #[inline(never)]
    unsafe fn compute<T: Scalar>(&self, alpha: T, [a, b, c]: [Ptr<T>; 3]) {
        simd::vectorized(
            #[inline(always)]
            // SAFETY: `new` took every position from those patterns, and `arrange` made the bins use up the arrays.
            move || unsafe {
                let values = [a.at(self.origins[0]), b, c.at(self.origins[1])];
                let mut next =
                    (Ptr::new(self.places.as_ptr()), Ptr::new(self.lefts.as_ptr()), Ptr::new(self.rights.as_ptr()));
                for &(terms, entries) in &self.bins {
                    for _ in 0..entries / GROUP {
                        sum_group::<T, GROUP>(terms, alpha, values, &mut next);
                    }
                    for _ in 0..entries % GROUP {
                        sum_group::<T, 1>(terms, alpha, values, &mut next);
                    }
                }
            },
        );
    }
}

/// Writes the next `LEN` entries, which have this many terms each.
///
/// # Safety
/// The three lists hold that many more positions, which lie within the values.
#[inline(always)]
unsafe fn sum_group<T: Scalar, const LEN: usize>(
    terms: usize, alpha: T, [a, b, c]: [Ptr<T>; 3], (places, lefts, rights): &mut (Ptr<u16>, Ptr<u16>, Ptr<u32>),
) {
    let mut sums = [T::ZERO; LEN];
    // SAFETY: `TileSums::compute` calls this only for entries that its lists still hold.
    unsafe {
        for _ in 0..terms {
            simd::keep_rolled();
            for (i, sum) in sums.iter_mut().enumerate() {
                *sum = alpha.times(a.get(lefts.get(i).into())).times_plus(b.get(rights.get(i) as usize), *sum);
            }
            (*lefts, *rights) = (lefts.at(LEN), rights.at(LEN));
        }
        for (i, sum) in sums.into_iter().enumerate() {
            c.set(places.get(i).into(), sum);
        }
    }
    *places = places.at(LEN);
}
