//! Products whose entries may add to any row of C: those of transposed, symmetric and uncompressed matrices. They go a
//! column at a time. The input alone decides how the entries are cut into pieces, and so the order of every addition.
//!
//! Where the entries move steadily through the output, as in a banded or a sorted matrix, each piece owns a range of
//! it, and adds those chunks of its entries that stay inside. A second round, with its cuts in between, takes the
//! chunks that straddled one. Whatever is left, which in a scattered matrix is everything, goes to a few copies of the
//! output that are then added up.

mod loops;

use super::{Job, checked, plain};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::product::Operands;
use crate::ops::product::types::{Number, Widen};
use crate::sparse::IndexPtr;
use crate::sparse::Storage;
use std::{ops::Range, sync::atomic::AtomicBool};

/// What an entry costs in the nearest cache.
const NANOSECONDS: f32 = 0.4;
const MOST_PIECES: usize = 64;
const SHORTEST_CHUNK: usize = 512;
const MOST_CHUNKS: usize = 1024;
/// The most entries that are checked before they are added, while their indices are still in the core's cache.
const CHECKED_AHEAD: usize = 8192;
/// A piece's range of the output is at least this many times wider than that of adjacent entries, or half as much if
/// there are only two pieces.
const RANGE_PER_REACH: usize = 8;
/// Beyond the first, a copy of the output needs this many entries for each element.
const ENTRIES_PER_ELEMENT: usize = 4;

/// The fewest entries that repay a piece.
const fn shortest_piece<T>() -> usize {
    if size_of::<T>() > 8 { 4000 } else { 8000 }
}

fn pieces_of<T>(entries: usize, most: usize) -> usize {
    1 << (entries / shortest_piece::<T>()).min(most).clamp(1, MOST_PIECES).ilog2()
}

/// How many pieces add to an output of `len` elements each, of which all but one are copies.
fn outputs<T>(entries: usize, len: usize) -> usize {
    if entries < len { 1 } else { pieces_of::<T>(entries, (entries / (ENTRIES_PER_ELEMENT * len)).max(2)) }
}

fn holds(outer: Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// Room for the copies of one column of C. Only those that turn out to be needed are touched.
pub struct Copies<T>(Option<Scratch<T>>);

impl<T: Number> Copies<T> {
    #[inline]
    pub fn new(of: &Operands) -> Result<Self> {
        let len = (outputs::<T>(of.a.nnz, of.c_rows()) - 1) * Self::stride(of.c_rows());
        Ok(Self((len > 0).then(|| Scratch::new(len)).transpose()?))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    fn stride(len: usize) -> usize {
        len.next_multiple_of(2 * CACHE_LINE / size_of::<T>())
    }

    fn get(&self, copy: usize, len: usize) -> Ptr<T> {
        self.0.as_ref().map_or(Ptr::NULL, Scratch::ptr).at(copy * Self::stride(len))
    }
}

/// Adds the entries at some positions to an output, whose elements are a stride apart. The flag says that their targets
/// are known to lie within it.
type Add<'a, T> = &'a (dyn Fn(Range<usize>, Ptr<T>, usize, bool) + Sync);

/// One column of a product.
struct Column<'a, T> {
    entries: Range<usize>,
    /// Indices that include the row of C for each entry, and how many of them an entry has.
    targets: Option<(IndexPtr, usize)>,
    /// The offsets of a symmetric matrix, whose entries also add to their own rows.
    own_rows: Option<IndexPtr>,
    add: Add<'a, T>,
    y: Ptr<T>,
    len: usize,
    stride: usize,
    /// With a stride other than 1, the output is already scaled, and this is 1.
    beta: T,
    chunk: usize,
}

impl<T: Number> Column<'_, T> {
    fn chunks(&self) -> usize {
        self.entries.len().div_ceil(self.chunk)
    }

    fn positions(&self, chunks: Range<usize>) -> Range<usize> {
        let start = |chunk: usize| self.entries.end.min(self.entries.start + chunk * self.chunk);
        start(chunks.start)..start(chunks.end)
    }

    /// Adds those of `chunks` that are `chosen` to an output, adjacent ones together.
    fn add_chosen(
        &self, chunks: Range<usize>, mut chosen: impl FnMut(usize) -> bool, to: Ptr<T>, stride: usize, checked: bool,
    ) {
        let mut first = chunks.start;
        for chunk in chunks.clone() {
            let end = chunk + usize::from(chosen(chunk));
            if end == chunk || end == chunks.end || (end - first) * self.chunk >= CHECKED_AHEAD {
                if first < end {
                    (self.add)(self.positions(first..end), to, stride, checked);
                }
                first = chunk + 1;
            }
        }
    }

    /// Runs the two rounds in which pieces own ranges, if a sample says that they would take most chunks.
    unsafe fn add_in_ranges(&self, done: &mut [bool]) -> bool {
        let Some((targets, step)) = self.targets else { return false };
        // SAFETY: the caller's promise.
        let span = |positions: Range<usize>| unsafe {
            targets.span(positions.start * step..positions.end * step, self.len + 1)
        };
        let sample = |chunk: usize| {
            let start = self.positions(chunk..chunk).start;
            span(start.saturating_sub(64).max(self.entries.start)..self.entries.end.min(start + 64))
        };
        let middle = |span: &Range<usize>| span.start.midpoint(span.end).min(self.len);
        let mut spans: [_; 8] = std::array::from_fn(|i| sample((2 * i + 1) * done.len() / 16));
        let ascends = spans.is_sorted_by_key(middle);
        spans.sort_unstable_by_key(Range::len);
        let most = self.len / (RANGE_PER_REACH * spans[5].len());
        let pieces = pieces_of::<T>(self.entries.len(), most + usize::from(most == 1));
        if !ascends || pieces == 1 {
            return false;
        }
        // Each half of a piece starts at a chunk and an element.
        let (halves, mut cuts) = (2 * pieces, [(0, 0); 2 * MOST_PIECES + 1]);
        for half in 1..halves {
            let chunk = half * done.len() / halves;
            cuts[half] = (chunk, middle(&sample(chunk)).max(cuts[half - 1].1));
        }
        cuts[halves] = (done.len(), self.len);
        for shift in [0, 1] {
            let nanoseconds = (done.iter().filter(|&&done| !done).count() * self.chunk) as f32 * NANOSECONDS;
            let done = Ptr(done.as_mut_ptr());
            // SAFETY: the caller's promise; pieces have different chunks and different elements.
            threads::for_each(pieces - shift, nanoseconds, |piece, _| unsafe {
                let ((first, low), (end, high)) = (cuts[2 * piece + shift], cuts[2 * piece + shift + 2]);
                if shift == 0 {
                    plain::scale_line(self.y.at(low), high - low, self.beta);
                }
                let claim = |chunk: usize| {
                    let positions = self.positions(chunk..chunk + 1);
                    let claimed = !done.get(chunk)
                        && self.own_rows.is_none_or(|rows| holds(rows.get(low)..rows.get(high), &positions))
                        && holds(low..high, &span(positions));
                    done.set(chunk, done.get(chunk) || claimed);
                    claimed
                };
                self.add_chosen(first..end, claim, self.y, self.stride, true);
            });
        }
        true
    }

    /// Scales the output by `beta`, and adds the chunks that are not done.
    unsafe fn add_in_copies(&self, done: &[bool], beta: T, copies: &Copies<T>) {
        let left = done.iter().filter(|&&done| !done).count();
        let entries = self.entries.len().min(left * self.chunk);
        let pieces = outputs::<T>(entries, self.len);
        let start = |piece: usize| (0..done.len()).filter(|&chunk| !done[chunk]).nth(piece * left / pieces);
        // SAFETY: the caller's promise; pieces have different outputs, and then threads have different elements.
        unsafe {
            threads::for_each(pieces, entries as f32 * NANOSECONDS, |piece, _| {
                let (to, stride, beta) = if piece == 0 {
                    (self.y, self.stride, beta)
                } else {
                    (copies.get(piece - 1, self.len), 1, T::default())
                };
                plain::scale_line(to, self.len, beta);
                let [first, end] = [piece, piece + 1].map(|piece| start(piece).unwrap_or(done.len()));
                self.add_chosen(first..end, |chunk| !done[chunk], to, stride, false);
            });
            let nanoseconds = ((pieces - 1) * self.len * size_of::<T>()) as f32 * 0.04;
            threads::for_ranges(self.len, 64, nanoseconds, |range, _| {
                let (y, stride) = (self.y.at(range.start * self.stride), self.stride);
                for copy in (0..pieces - 1).map(|copy| copies.get(copy, self.len).at(range.start).slice(range.len())) {
                    simd::vectorized(
                        #[inline(always)]
                        move || (0..).zip(copy).for_each(|(i, &part)| y.set(i * stride, y.get(i * stride).plus(part))),
                    );
                }
            });
        }
    }

    unsafe fn compute(&self, copies: &Copies<T>) {
        // SAFETY: the caller's promise.
        unsafe {
            if self.entries.len() < 2 * shortest_piece::<T>() {
                plain::scale_line(self.y, self.len, self.beta);
                return (self.add)(self.entries.clone(), self.y, self.stride, false);
            }
            let done = &mut [false; MOST_CHUNKS][..self.chunks()];
            let beta = if self.add_in_ranges(done) { T::UNIT } else { self.beta };
            self.add_in_copies(done, beta, copies);
        }
    }
}

/// # Safety
/// The job's arrays are in host memory, and hold `A`s, `B`s and `T`s. The copies were made for its operands.
pub unsafe fn multiply<A: Widen<T>, B: Widen<T>, T: Number>(job: &Job<T>, copies: &Copies<T>) -> bool {
    let (of, a, valid) = (&job.of, &job.of.a, AtomicBool::new(true));
    // SAFETY: the offsets are checked first, and the indices before each stretch of entries is added.
    unsafe {
        if a.layout == Storage::Compressed && !checked::all_offsets_are_valid(a) {
            return false;
        }
        let entries =
            if a.layout == Storage::Compressed { a.row_data.get(0)..a.row_data.get(a.rows) } else { 0..a.nnz };
        let targets = match a.layout {
            Storage::Compressed => Some((a.columns, 1)),
            Storage::Coordinates if !of.symmetric => Some((if of.transposed { a.columns } else { a.row_data }, 1)),
            Storage::Pairs => Some((a.row_data, 2)),
            _ => None,
        };
        let (len, stride, chunk) =
            (of.c_rows(), of.c.row_stride, entries.len().div_ceil(MOST_CHUNKS).max(1).next_multiple_of(SHORTEST_CHUNK));
        if stride != 1 {
            plain::scale(job);
        }
        let own_rows = (of.symmetric && a.layout == Storage::Compressed).then_some(a.row_data);
        let beta = if stride == 1 { job.beta } else { T::UNIT };
        for column in 0..of.width {
            let job = job.columns::<B>(column..column + 1);
            let loops = loops::Loops::<A, B, T>::new(&job);
            let add = &|positions, to, stride, checked| {
                threads::clear_unless(&valid, loops.add_valid(positions, to, stride, checked))
            };
            Column {
                entries: entries.clone(),
                targets,
                own_rows,
                add,
                y: job.of.c.values.cast(),
                len,
                stride,
                beta,
                chunk,
            }
            .compute(copies);
        }
    }
    valid.into_inner()
}
