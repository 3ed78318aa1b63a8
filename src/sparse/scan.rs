//! Looking at several of a matrix's indices or values at once, where a loop over one row would branch unpredictably.

use crate::backend::cpu::simd;
use crate::base::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
use std::ops::Range;

/// Whether no value, or part of a complex one, is infinite or NaN.
pub fn are_finite<T: Scalar>(values: &[T]) -> bool {
    // SAFETY: a value is one or two real numbers.
    let reals: &[T::Real] = unsafe { values.align_to().1 };
    simd::widest(
        #[inline(always)]
        || reals.iter().fold(true, |all, &real| all & (real * T::Real::ZERO == T::Real::ZERO)),
    )
}

/// Whether the indices of each of `rows` rise strictly and lie among its `allowed` columns. The rows are read twice,
/// so they should fit a cache.
///
/// # Safety
/// `start` gives offsets into `indices` that do not decrease, and those are in host memory.
#[inline(always)]
pub unsafe fn rows_rise<J: Index>(
    indices: Ptr<J>, base: usize, rows: Range<usize>, start: impl Fn(usize) -> usize,
    allowed: impl Fn(usize) -> Range<usize>,
) -> bool {
    let mut first = start(rows.start);
    // SAFETY: the caller's promise.
    let all = unsafe { indices.at(first).slice(start(rows.end) - first) };
    // An index may fail to rise only at the start of a row, so it is enough to count both kinds.
    let falls = simd::widest(
        #[inline(always)]
        || {
            let pairs = all.iter().zip(all.get(1..).unwrap_or_default());
            pairs.fold(J::new(0), |count, (a, b)| J::new(count.get().wrapping_add(usize::from(a >= b))))
        },
    );
    let (mut excused, mut previous, mut inside) = (0, -1, true);
    for row in rows {
        let end = start(row + 1);
        if first < end {
            // SAFETY: the caller's promise.
            let (low, high) = unsafe { (indices.get(first), indices.get(end - 1)) };
            let columns = allowed(row);
            inside &= columns.contains(&low.rebased(base)) & (high.rebased(base) < columns.end);
            excused += usize::from(previous >= low.into());
            previous = high.into();
        }
        first = end;
    }
    inside && J::new(excused) == falls
}

/// Whether some entries of COO, at least one, lie within `sizes` and, if `sorted`, do not fall within a row.
pub fn entries_fit<J: Index>(rows: &[J], columns: &[J], base: usize, sizes: [usize; 2], sorted: bool) -> bool {
    let (first, [last_row, last_column]) =
        (J::new(base), sizes.map(|size| J::new((size.min(J::MAX) + base).wrapping_sub(1))));
    let inside = |row: J, column: J| (row.min(column) >= first) & (row <= last_row) & (column <= last_column);
    let pairs = rows.iter().zip(columns).zip(rows[1..].iter().zip(&columns[1..]));
    simd::widest(
        #[inline(always)]
        || {
            pairs.fold(inside(rows[0], columns[0]), |all, ((&row_before, &before), (&row, &column))| {
                all & inside(row, column) & (!sorted | (row != row_before) | (before <= column))
            })
        },
    )
}

#[cfg(target_arch = "x86_64")]
type Indices = [__m128i; 2];
#[cfg(not(target_arch = "x86_64"))]
type Indices = [i32; Window::WIDTH];

/// A few consecutive indices, which are compared all at once.
#[derive(Clone, Copy)]
pub struct Window {
    indices: Indices,
    /// A bit for each that counts.
    counted: u32,
}

impl Window {
    pub const WIDTH: usize = 8;

    /// The first of the `nnz` `indices` at `positions`.
    ///
    /// # Safety
    /// The array is in host memory, and the positions are a range within it.
    #[inline(always)]
    pub unsafe fn new(indices: Ptr<i32>, nnz: usize, positions: Range<usize>) -> Self {
        #[cold]
        fn pad(last: &[i32], padded: &mut [i32; Window::WIDTH]) -> Ptr<i32> {
            padded[..last.len()].copy_from_slice(last);
            Ptr::new(padded.as_ptr())
        }
        let (mut first, mut padded) = (indices.at(positions.start), None);
        let counted = (1 << (positions.end - positions.start).min(Self::WIDTH)) - 1;
        // SAFETY: the caller's promise.
        unsafe {
            if positions.start + Self::WIDTH > nnz {
                first = pad(first.slice(nnz - positions.start), padded.insert([0; Self::WIDTH]));
            }
            Self { indices: first.0.cast::<Indices>().read_unaligned(), counted }
        }
    }

    /// Which of them is `index`.
    #[inline(always)]
    pub fn find(self, index: i32) -> Option<usize> {
        let bits = self.compare::<true>(index);
        (bits != 0).then(|| bits.trailing_zeros() as usize)
    }

    /// How many at the front are below `index`.
    #[inline(always)]
    pub fn count_below(self, index: i32) -> usize {
        self.compare::<false>(index).trailing_ones() as usize
    }

    /// A bit for each that is equal to `index`, or else below it.
    #[inline(always)]
    fn compare<const EQUAL: bool>(self, index: i32) -> u32 {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 CPU has SSE2.
        let bits = unsafe {
            let ([low, high], index) = (self.indices, _mm_set1_epi32(index));
            let halves = match EQUAL {
                true => _mm_packs_epi32(_mm_cmpeq_epi32(low, index), _mm_cmpeq_epi32(high, index)),
                false => _mm_packs_epi32(_mm_cmplt_epi32(low, index), _mm_cmplt_epi32(high, index)),
            };
            _mm_movemask_epi8(_mm_packs_epi16(halves, halves)) as u32
        };
        #[cfg(not(target_arch = "x86_64"))]
        let bits = self
            .indices
            .iter()
            .rfold(0, |bits, &it| 2 * bits + u32::from(if EQUAL { it == index } else { it < index }));
        bits & self.counted
    }
}
