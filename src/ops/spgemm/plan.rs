//! The plan for recomputing a product's values: for each entry of C, where the factors of its terms are. Following it
//! takes no search and no branch that depends on a row, and gives the same bits as the numeric pass.
//!
//! Making one costs several such passes, so it waits for the second call. Nothing binds that caller to the same
//! patterns, so the plan keeps a copy of them, and every call compares each offset and index with it.

use super::workers::{Work, for_batches};
use super::{Matrix, Terms, numeric, table::Table};
use crate::backend::cpu::threads::Cost;
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::objects::{Analyses, Analysis};
use crate::sparse::PatternPtr;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

/// A plan that outgrows the cache is kept only for irregular rows, of up to this many products per entry of A.
const MOST_PRODUCTS: usize = 16;
const BYTES_PER_PRODUCT: usize = size_of::<u16>() + size_of::<u32>();
/// The time that following a plan takes for one product.
const NANOSECONDS: f32 = 0.5;
/// How many sums advance together, to hide the time that each addition takes.
const GROUP: usize = 4;

/// Those of A, B and C.
type Patterns<I, J> = [PatternPtr<I, J>; 3];

/// What the latest values-only call left for the next.
#[derive(Default)]
pub struct Plan(Mutex<State>);

#[derive(Default)]
struct State {
    /// Each matrix's sizes, base and index widths.
    sizes: [[usize; 6]; 3],
    tiling: Option<Tiling>,
}

#[derive(Default)]
struct Tiling {
    /// They cover C in order. There are none if too few rows gain.
    tiles: Vec<Tile>,
    products: usize,
    /// The `words` of the patterns, which were valid.
    copies: [Vec<u32>; 6],
}

impl Analysis for Plan {
    fn duplicate(self: Arc<Self>) -> Result<Arc<dyn Analysis>> {
        Ok(Arc::new(Self::default()))
    }
}

impl Plan {
    pub fn kept_in(analyses: &Analyses) -> Arc<Self> {
        analyses.get().unwrap_or_else(|| {
            let plan = Arc::new(Self::default());
            analyses.set(plan.clone());
            plan
        })
    }

    /// Writes the values of `c = alpha · a · b` if a plan serves, and says whether it did. `otherwise` takes the rows
    /// that have none. A plan serves only valid patterns.
    ///
    /// # Safety
    /// All three matrices are in host memory, with values that are `T`s, and C's offsets are valid.
    pub unsafe fn follow<I: Index, J: Index, T: Scalar>(
        &self, terms: &Terms<I, J>, matrices: [&Matrix<I, J>; 3], alpha: T, otherwise: Work<'_, J>,
    ) -> Result<bool> {
        let (patterns, values) = (matrices.map(|it| it.pattern), matrices.map(|it| it.values.cast::<T>()));
        let Ok(mut state) = self.0.try_lock() else { return Ok(false) };
        let sizes = patterns.map(|it| [it.rows, it.cols, it.nnz, it.base, size_of::<I>(), size_of::<J>()]);
        if state.sizes != sizes {
            *state = State { sizes, tiling: None };
            return Ok(false);
        }
        // SAFETY: the tiles are made from patterns that were just validated, and are used only on equal ones.
        unsafe {
            if state.tiling.is_none() {
                matrices.iter().try_for_each(|matrix| matrix.validate(false))?;
            }
            // Without memory for a plan, there is none.
            let Tiling { tiles, products, copies } =
                &*state.tiling.get_or_insert_with(|| tiling(terms, &patterns).unwrap_or_default());
            if tiles.is_empty() {
                return Ok(false);
            }
            if !are_equal(words(&patterns), copies) {
                *state = State::default();
                return Ok(false);
            }
            for_batches(&patterns[2], NANOSECONDS * *products as f32, &|rows, workspace| {
                let later = &tiles[tiles.partition_point(|tile| tile.rows.start < rows.start)..];
                for tile in later.iter().take_while(|tile| tile.rows.start < rows.end) {
                    match &tile.sums {
                        Some(sums) => sums.compute(alpha, values),
                        None => otherwise(tile.rows.clone(), workspace)?,
                    }
                }
                Ok(())
            })?;
        }
        Ok(true)
    }
}

struct Tile {
    rows: Range<usize>,
    sums: Option<Sums>,
}

unsafe fn tiling<I: Index, J: Index>(terms: &Terms<I, J>, patterns: &Patterns<I, J>) -> Result<Tiling> {
    let ([a, _, c], tiles) = (patterns, Mutex::new(Vec::new()));
    let plan = if terms.is_hashed(c.cols) { Sums::new::<I, J, true> } else { Sums::new::<I, J, false> };
    // SAFETY: the caller's promise.
    let total = unsafe { terms.products(0..c.rows) };
    let fits_cache = total <= simd::cache_sizes().1 / BYTES_PER_PRODUCT;
    // SAFETY: the caller's promise. With the time that following them takes, the tiles are cut as that work will be.
    unsafe {
        for_batches(c, NANOSECONDS * total as f32, &|rows, workspace| {
            let (most, products) =
                (MOST_PRODUCTS * (a.start(rows.end) - a.start(rows.start)), terms.products(rows.clone()));
            let gains = fits_cache || (products <= most && terms.suit_flat_walk(&rows));
            let sums = if gains { plan(patterns, rows.clone(), products, &mut workspace.table)? } else { None };
            let mut tiles = tiles.lock().unwrap_or_else(PoisonError::into_inner);
            tiles.try_reserve(1)?;
            tiles.push(Tile { rows, sums });
            Ok(())
        })?;
    }
    let mut tiles = tiles.into_inner().unwrap_or_else(PoisonError::into_inner);
    tiles.sort_unstable_by_key(|tile| tile.rows.start);
    // Comparing the patterns costs the other rows too.
    let planned = tiles.iter().flat_map(|tile| &tile.sums).map(|sums| sums.lefts.len()).sum::<usize>();
    if planned <= total / 4 {
        return Ok(Tiling::default());
    }
    let mut copies = <[Vec<u32>; 6]>::default();
    // SAFETY: `follow` was given the patterns in host memory.
    for (copy, words) in copies.iter_mut().zip(unsafe { words(patterns) }) {
        copy.try_reserve_exact(words.len())?;
        copy.extend_from_slice(words);
    }
    Ok(Tiling { tiles, products: total, copies })
}

/// The offsets and the indices of each pattern. Those of B are empty if they are A's own arrays.
unsafe fn words<'a, I: Index, J: Index>(patterns: &Patterns<I, J>) -> [&'a [u32]; 6] {
    // SAFETY: the call stated these lengths, and the runtime put the arrays in host memory.
    let [a, b, c] = patterns.map(|it| unsafe {
        let offsets = it.offsets.cast::<u32>().slice((it.rows + 1) * size_of::<I>() / 4);
        [offsets, it.indices.cast().slice(it.nnz * size_of::<J>() / 4)]
    });
    let own = |array: usize| if std::ptr::eq(a[array], b[array]) { &[] } else { b[array] };
    [a[0], a[1], own(0), own(1), c[0], c[1]]
}

fn are_equal(arrays: [&[u32]; 6], copies: &[Vec<u32>; 6]) -> bool {
    let (len, equal) = (arrays.iter().map(|array| array.len()).sum(), AtomicBool::new(true));
    if arrays.iter().zip(copies).any(|(array, copy)| array.len() != copy.len()) {
        return false;
    }
    // The pieces are of all the arrays, end to end.
    threads::for_ranges(len, 1024, Cost::of_pass(0.1 * len as f32), |piece, _| {
        let mut before = 0;
        for (array, copy) in arrays.iter().zip(copies) {
            let [start, end] = [piece.start, piece.end].map(|it| it.saturating_sub(before).min(array.len()));
            if array[start..end] != copy[start..end] {
                equal.store(false, Relaxed);
            }
            before += array.len();
        }
    });
    equal.into_inner()
}

/// A tile's entries of C, ordered by how many terms they have.
struct Sums {
    /// The tile's first positions in A and in C, from which `lefts` and `places` count.
    origins: [usize; 2],
    /// A number of terms, and how many entries have it.
    bins: Vec<(usize, usize)>,
    places: Vec<u16>,
    /// The factors' positions. The terms of a group's entries alternate, and a bin's last few entries are alone.
    lefts: Vec<u16>,
    rights: Vec<u32>,
}

impl Sums {
    unsafe fn new<I: Index, J: Index, const HASHED: bool>(
        [a, b, c]: &Patterns<I, J>, rows: Range<usize>, products: usize, table: &mut Table<J>,
    ) -> Result<Option<Self>> {
        // SAFETY: the caller's promise.
        unsafe {
            let [in_a, in_c] = [a, c].map(|it| it.start(rows.start)..it.start(rows.end));
            if in_a.len().max(in_c.len()) > u16::MAX.into() || u32::try_from(b.nnz).is_err() {
                return Ok(None);
            }
            let (mut terms, mut counts) = (Vec::new(), try_vec(0u32, in_c.len())?);
            terms.try_reserve_exact(products)?;
            for row in rows {
                let (places, first) = (numeric::places::<I, J, HASHED>(c, row, table)?, c.start(row) - in_c.start);
                for left in a.row(row) {
                    for right in b.row(a.column(left)) {
                        let Some(place) = places.place(b.indices.get(right), b.base) else { continue };
                        counts[first + place] += 1;
                        terms.push(((first + place) as u16, (left - in_a.start) as u16, right as u32));
                    }
                }
            }
            Self::arrange([in_a.start, in_c.start], &terms, &counts).map(Some)
        }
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
            bins.try_reserve(1)?;
            bins.push((count(&bin[0]), bin.len()));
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

    #[inline(never)]
    unsafe fn compute<T: Scalar>(&self, alpha: T, [a, b, c]: [Ptr<T>; 3]) {
        simd::vectorized(
            #[inline(always)]
            // SAFETY: the caller's promise that the positions lie in the matrices. The bins use up the arrays.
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

#[inline(always)]
unsafe fn sum_group<T: Scalar, const LEN: usize>(
    terms: usize, alpha: T, [a, b, c]: [Ptr<T>; 3], (places, lefts, rights): &mut (Ptr<u16>, Ptr<u16>, Ptr<u32>),
) {
    let mut sums = [T::ZERO; LEN];
    // SAFETY: the caller's promise.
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
