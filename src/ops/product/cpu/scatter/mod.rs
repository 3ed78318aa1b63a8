//! Products whose entries may add to any row of C: those of transposed, symmetric and uncompressed matrices. They go a
//! column at a time. The input alone decides how the entries are cut into pieces, and so the order of every addition.
//!
//! Where the entries move steadily through the output, as in a banded or a sorted matrix, each piece owns a range of
//! it, and adds those chunks of its entries that stay inside. A second round, with its cuts in between, takes the
//! chunks that straddled one. Whatever is left, which in a scattered matrix is everything, goes to a few copies of the
//! output that are then added up. Where there are far more threads than pieces, `Bins` shares each piece among them.

mod loops;
mod terms;

use super::Job;
use super::checked::all_offsets_are_valid;
use super::output::{scale, scale_line};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::product::types::{Number, Widen};
use crate::sparse::{IndexRef, MatMut, SharedMut, Storage, bins::Bins};
use loops::ScatterLoops;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use terms::{MOST_TERMS, Term, Terms};

/// What an entry costs in the nearest cache.
const NANOSECONDS: f32 = 0.4;
/// What it costs to list a term, or to add it.
const TERM_NANOSECONDS: f32 = 1.0;
const MOST_PIECES: usize = 64;
/// With so many threads for each piece, `Bins` are faster than a thread for each.
const THREADS_PER_PIECE: usize = 6;
const SHORTEST_CHUNK: usize = 512;
const MOST_CHUNKS: usize = 1024;
/// The most entries that are checked before they are added, while their indices are still in the core's cache.
const CHECKED_AHEAD: usize = 8192;
/// A piece's range of the output is at least this many times wider than that of adjacent entries, or half as much if
/// there are only two pieces.
const RANGE_PER_REACH: usize = 8;
/// Narrower ranges leave more chunks to the second round. They are used to reach `ENOUGH_PIECES`.
const LEAST_RANGE_PER_REACH: usize = 3;
const ENOUGH_PIECES: usize = 16;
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

/// The elements from one copy of an output of `len` to the next.
fn copy_stride<T>(len: usize) -> usize {
    len.next_multiple_of(2 * CACHE_LINE / size_of::<T>())
}

/// The products of the entries at `positions`, and the output that they add to. ELL's are numbered row by row.
struct Addition<T> {
    positions: Range<usize>,
    /// The column of C or a contiguous copy, whose elements are `stride` apart.
    y: Ptr<T>,
    stride: usize,
    /// Whether the elements that the entries add to are known to exist.
    has_good_targets: bool,
}

/// The loops of one column of a product, whatever the types of A and B.
trait AddEntries<T>: Sync {
    /// Entries with a bad index are left out, and then it gives false.
    ///
    /// # Safety
    /// The offsets have been checked, and the positions lie between them. No other thread is using the elements that those
    /// entries add to.
    unsafe fn add(&self, addition: &Addition<T>) -> bool;

    /// As `add`, but it only writes the terms at `next`, in the order in which it would add them, and advances that.
    ///
    /// # Safety
    /// As for `add`, and there is room for the terms.
    unsafe fn list(&self, addition: &Addition<T>, next: &mut Ptr<Term<T>>) -> bool;
}

/// Some chunks of entries, and the elements of an output that only they add to for the time being.
struct Piece<T> {
    chunks: Range<usize>,
    y: Ptr<T>,
    stride: usize,
    elements: Range<usize>,
    /// What those are scaled by first. With a stride, it is 1.
    beta: T,
}

/// One column of a product whose offsets have been checked. Only `multiply_column` makes one.
struct ScatterColumn<'a, T> {
    entries: Range<usize>,
    /// Indices that include the row of C for each entry, and how many of them an entry has.
    targets: Option<(IndexRef<'a>, usize)>,
    /// The offsets of a symmetric matrix, whose entries also add to their own rows.
    own_rows: Option<IndexRef<'a>>,
    loops: &'a dyn AddEntries<T>,
    y: MatMut<'a, T>,
    /// With a stride other than 1, the output is already scaled, and this is 1.
    beta: T,
    chunk: usize,
    /// Whether the loops can list their terms, and any `CHECKED_AHEAD` entries have at most `MOST_TERMS`.
    can_list: bool,
    valid: AtomicBool,
}

impl<T: Number> ScatterColumn<'_, T> {
    fn chunks(&self) -> usize {
        self.entries.len().div_ceil(self.chunk)
    }

    fn positions(&self, chunks: Range<usize>) -> Range<usize> {
        let start = |chunk: usize| self.entries.end.min(self.entries.start + chunk * self.chunk);
        start(chunks.start)..start(chunks.end)
    }

    /// Calls `visit` on batches of a piece's chunks that are `chosen`, adjacent ones together.
    fn for_additions(
        &self, piece: &Piece<T>, chosen: impl Fn(usize) -> bool, has_good_targets: bool,
        mut visit: impl FnMut(Addition<T>),
    ) {
        let (&Piece { ref chunks, y, stride, .. }, mut first) = (piece, piece.chunks.start);
        for chunk in chunks.clone() {
            let end = chunk + usize::from(chosen(chunk));
            if end == chunk || end == chunks.end || (end + 1 - first) * self.chunk > CHECKED_AHEAD {
                let all = self.positions(first..end);
                for start in all.clone().step_by(CHECKED_AHEAD) {
                    visit(Addition {
                        positions: start..all.end.min(start + CHECKED_AHEAD),
                        y,
                        stride,
                        has_good_targets,
                    });
                }
                first = chunk + 1;
            }
        }
    }

    /// Scales the elements of each of `count` pieces, and adds those of its chunks that are `chosen`. They have `entries`
    /// in all.
    ///
    /// # Safety
    /// No two pieces have the same element. The chosen chunks add only to their piece's, and are as `AddEntries::add`
    /// requires.
    unsafe fn add_pieces(
        &self, count: usize, entries: usize, has_good_targets: bool, piece: &(dyn Fn(usize) -> Piece<T> + Sync),
        chosen: &(dyn Fn(&Piece<T>, usize) -> bool + Sync),
    ) {
        let (nanoseconds, mut additions) = (entries as f32 * NANOSECONDS, Vec::new());
        let most = self.chunks() * self.chunk.div_ceil(CHECKED_AHEAD);
        let bins = self.can_list.then(|| Bins::new(THREADS_PER_PIECE * count, entries / CHECKED_AHEAD)).flatten();
        let Some(mut bins) = bins.filter(|_| additions.try_reserve_exact(most).is_ok()) else {
            return threads::for_each(count, nanoseconds, |number, _| {
                let piece = &piece(number);
                // SAFETY: the piece's elements are this task's.
                unsafe { scale_line(piece.y.at(piece.elements.start), piece.elements.len(), piece.beta) };
                self.for_additions(
                    piece,
                    |chunk| chosen(piece, chunk),
                    has_good_targets,
                    |addition| {
                        // SAFETY: these are chosen chunks of the piece.
                        threads::clear_unless(&self.valid, unsafe { self.loops.add(&addition) });
                    },
                );
            });
        };
        let is_chosen = [const { AtomicBool::new(false) }; MOST_CHUNKS];
        for piece in (0..count).map(piece) {
            let (&Piece { ref chunks, ref elements, y, beta, .. }, len) = (&piece, piece.elements.len());
            threads::for_ranges(len, 64, len as f32 * 0.2, |part, _| {
                // SAFETY: the threads have different parts of the piece's elements.
                unsafe { scale_line(y.at(elements.start + part.start), part.len(), beta) };
            });
            threads::for_each(chunks.len(), (chunks.len() * self.chunk) as f32 * 0.1, |i, _| {
                is_chosen[chunks.start + i].store(chosen(&piece, chunks.start + i), Relaxed);
            });
            self.for_additions(
                &piece,
                |chunk| is_chosen[chunk].load(Relaxed),
                has_good_targets,
                |it| additions.push(it),
            );
        }
        let terms = Terms { loops: self.loops, additions: &additions, valid: &self.valid };
        // SAFETY: these are the chosen chunks, in batches whose terms `can_list` has found to fit.
        unsafe { bins.run(&terms, additions.len(), TERM_NANOSECONDS * entries as f32 / additions.len() as f32) };
    }

    /// Runs the two rounds in which pieces own ranges, if a sample says that they would take most chunks.
    /// That is 1.7 to 2.1 times as fast as copies alone on large matrices.
    fn add_in_ranges(&mut self, done: &[AtomicBool]) -> bool {
        let Some((targets, step)) = self.targets else { return false };
        let y = self.y.ptr();
        let span =
            |positions: Range<usize>| targets.part(positions.start * step..positions.end * step).span(y.rows + 1);
        let sample = |chunk: usize| {
            let start = self.positions(chunk..chunk).start;
            span(start.saturating_sub(64).max(self.entries.start)..self.entries.end.min(start + 64))
        };
        let middle = |span: &Range<usize>| span.start.midpoint(span.end).min(y.rows);
        let mut spans: [_; 8] = std::array::from_fn(|i| sample((2 * i + 1) * done.len() / 16));
        let ascends = spans.is_sorted_by_key(middle);
        spans.sort_unstable_by_key(Range::len);
        let most = y.rows / (RANGE_PER_REACH * spans[5].len());
        let narrow = (y.rows / (LEAST_RANGE_PER_REACH * spans[5].len())).min(ENOUGH_PIECES);
        let pieces = pieces_of::<T>(self.entries.len(), narrow.max(most + usize::from(most == 1)));
        if !ascends || pieces == 1 {
            return false;
        }
        // Each half of a piece starts at a chunk and an element.
        let (halves, mut cuts) = (2 * pieces, [(0, 0); 2 * MOST_PIECES + 1]);
        for half in 1..halves {
            let chunk = half * done.len() / halves;
            cuts[half] = (chunk, middle(&sample(chunk)).max(cuts[half - 1].1));
        }
        cuts[halves] = (done.len(), y.rows);
        for shift in [0, 1] {
            let left = done.iter().filter(|done| !done.load(Relaxed)).count();
            let piece = |number: usize| {
                let ((first, low), (end, high)) = (cuts[2 * number + shift], cuts[2 * number + shift + 2]);
                let beta = if shift == 0 { self.beta } else { T::UNIT };
                Piece { chunks: first..end, y: y.values, stride: y.row_stride, elements: low..high, beta }
            };
            let claim = |Piece { elements, .. }: &Piece<T>, chunk: usize| {
                let positions = self.positions(chunk..chunk + 1);
                let claimed = !done[chunk].load(Relaxed)
                    && self
                        .own_rows
                        .is_none_or(|rows| holds(rows.get(elements.start)..rows.get(elements.end), &positions))
                    && holds(elements.clone(), &span(positions));
                claimed.then(|| done[chunk].store(true, Relaxed)).is_some()
            };
            // SAFETY: the cuts ascend, so each piece has its own range of `y`. It claims only chunks that stay inside.
            unsafe { self.add_pieces(pieces - shift, left * self.chunk, true, &piece, &claim) };
        }
        true
    }

    /// Scales the output by `beta`, and adds the chunks that are not done.
    fn add_in_copies(&mut self, done: &[AtomicBool], beta: T, copies: SharedMut<'_, T>) {
        let (y, is_left) = (self.y.ptr(), |chunk: usize| !done[chunk].load(Relaxed));
        let left = (0..done.len()).filter(|&chunk| is_left(chunk)).count();
        let entries = self.entries.len().min(left * self.chunk);
        let (pieces, stride) = (outputs::<T>(entries, y.rows), copy_stride::<T>(y.rows));
        assert!((pieces - 1) * stride <= copies.len());
        let copy = |piece: usize| copies.ptr().at((piece - 1) * stride);
        let start = |piece: usize| (0..done.len()).filter(|&chunk| is_left(chunk)).nth(piece * left / pieces);
        let piece = |number: usize| {
            let (to, stride, beta) =
                if number == 0 { (y.values, y.row_stride, beta) } else { (copy(number), 1, T::default()) };
            let [first, end] = [number, number + 1].map(|number| start(number).unwrap_or(done.len()));
            Piece { chunks: first..end, y: to, stride, elements: 0..y.rows, beta }
        };
        // SAFETY: each piece has an output of its own, which is cleared first if it is a copy.
        unsafe { self.add_pieces(pieces, entries, false, &piece, &|_, chunk| is_left(chunk)) };
        let nanoseconds = ((pieces - 1) * y.rows * size_of::<T>()) as f32 * 0.04;
        // SAFETY: the pieces have filled their copies, and the threads' ranges of `y` are disjoint.
        threads::for_ranges(y.rows, 64, nanoseconds, |range, _| unsafe {
            let (y, stride) = (y.at(range.start, 0), y.row_stride);
            for copy in (1..pieces).map(|piece| copy(piece).at(range.start).slice(range.len())) {
                simd::vectorized(
                    #[inline(always)]
                    move || (0..).zip(copy).for_each(|(i, &part)| y.set(i * stride, y.get(i * stride).plus(part))),
                );
            }
        });
    }

    fn compute(&mut self, copies: SharedMut<'_, T>) -> bool {
        if self.entries.len() < 2 * shortest_piece::<T>() {
            let y = self.y.ptr();
            // SAFETY: these are all the checked rows' entries, and `y` is ours. If it has a stride, `beta` is 1.
            return unsafe {
                scale_line(y.values, y.rows, self.beta);
                let positions = self.entries.clone();
                self.loops.add(&Addition { positions, y: y.values, stride: y.row_stride, has_good_targets: false })
            };
        }
        let done = [const { AtomicBool::new(false) }; MOST_CHUNKS];
        let done = &done[..self.chunks()];
        let beta = if self.add_in_ranges(done) { T::UNIT } else { self.beta };
        self.add_in_copies(done, beta, copies);
        self.valid.load(Relaxed)
    }
}

/// Takes batches. It allocates room for the copies of a column first, and touches only those that it needs.
pub fn multiply<A: Widen<T>, B: Widen<T>, T: Number>(job: &mut Job<'_, T, A, B>) -> Result<bool> {
    let len = (outputs::<T>(job.a.nnz, job.c.rows) - 1) * copy_stride::<T>(job.c.rows);
    let mut scratch = (len > 0).then(|| Scratch::<T>::new(len)).transpose()?;
    let copies = scratch.as_mut().map_or((&mut [] as &mut [T]).into(), SharedMut::from);
    Ok(job.each_batch(len == 0, |job| {
        if !all_offsets_are_valid(job.pattern()) {
            return false;
        }
        let beta = if job.c.row_stride == 1 { job.beta } else { T::UNIT };
        if job.c.row_stride != 1 {
            let (c, job) = job.output();
            scale(c, job.beta);
        }
        // SAFETY: the offsets have just been checked, and batches run in turn if there are copies.
        job.each_column(|job| unsafe { multiply_column(job, beta, copies) })
    }))
}

/// # Safety
/// The job's offsets have been checked, and nothing else is using the copies. If C has a stride, `beta` is 1.
unsafe fn multiply_column<A: Widen<T>, B: Widen<T>, T: Number>(
    job: &mut Job<'_, T, A, B>, beta: T, copies: SharedMut<'_, T>,
) -> bool {
    let (y, job) = job.output();
    let (a, loops) = (job.pattern(), &ScatterLoops::new(job));
    let entries = a.all_entries();
    let targets = match a.layout {
        Storage::Compressed => Some((a.columns(), 1)),
        Storage::Coordinates if !job.symmetric => Some((if job.transposed { a.columns() } else { a.row_data() }, 1)),
        Storage::Pairs => Some((a.row_data(), 2)),
        _ => None,
    };
    let chunk = entries.len().div_ceil(MOST_CHUNKS).max(1).next_multiple_of(SHORTEST_CHUNK);
    let own_rows = (job.symmetric && a.layout == Storage::Compressed).then_some(a.row_data());
    let can_list =
        ScatterLoops::<A, B, T>::CAN_LIST && (a.layout != Storage::Slots || a.nnz / a.rows <= MOST_TERMS / 2);
    ScatterColumn { entries, targets, own_rows, loops, y, beta, chunk, can_list, valid: true.into() }.compute(copies)
}
