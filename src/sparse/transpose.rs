//! Transposing a compressed matrix on the host: CSR to CSC, and back.

use super::counting::{Tables, advance, piece};
use super::{PatternRef, SharedMut, Unchecked};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::sparse::PatternPtr;
use std::ops::Range;

/// Parts write side by side in every column that they share, so they must be long to gain.
const SHORTEST_PART: usize = 1 << 16;

/// What goes with each entry to its new place.
#[derive(Clone, Copy)]
pub enum Cargo<I> {
    Nothing,
    /// The entry's zero-based position in the source, with which values or blocks can be gathered later.
    Positions(Ptr<I>),
    /// Values of `size` bytes: 4, 8 or 16.
    Values {
        from: Ptr<u8>,
        to: Ptr<u8>,
        size: usize,
    },
}

/// The length of the scratch that `transpose` needs.
pub fn scratch_len<I: Index>(cols: usize, nnz: usize) -> usize {
    Tables::<I>::len(cols, nnz, SHORTEST_PART)
}

/// Fills the arrays of `target`, in its own base, with the transpose of `source`. The source's rows need not be sorted.
/// The target's are, and repeated entries keep their order. A bad source is refused before anything is written.
///
/// # Safety
/// All arrays are in host memory and apart. `target` has the transposed shape, and `scratch` is `scratch_len` long.
pub unsafe fn transpose<I: Index, J: Index>(
    source: &PatternPtr<I, J>, target: &PatternPtr<I, J>, cargo: Cargo<I>, scratch: Ptr<I>,
) -> Result {
    // SAFETY: the caller's promise. The offsets and indices are checked before they are followed.
    unsafe {
        source.validate_offsets()?;
        let entries = source.entries();
        let mut tables = Tables::new(scratch, source.cols, source.nnz, SHORTEST_PART);
        if !tables.count(source.indices, &entries, source.base, source.cols, 0) {
            return source.validate(false);
        }
        tables.assign_positions(target.offsets, target.base);
        threads::for_each(tables.parts, entries.len() as f32, |part, _| {
            let mover = Mover { source: *source, target: *target, next: tables.table(part).rebased(source.base) };
            let entries = piece(&entries, tables.parts, part);
            match cargo {
                Cargo::Nothing => mover.run(entries, Ptr::<()>(std::ptr::dangling_mut()), |_| ()),
                Cargo::Positions(to) => mover.run(entries, to, I::new),
                Cargo::Values { from, to, size: 4 } => mover.run_values::<u32>(entries, from, to),
                Cargo::Values { from, to, size: 8 } => mover.run_values::<u64>(entries, from, to),
                Cargo::Values { from, to, size: 16 } => mover.run_values::<u128>(entries, from, to),
                Cargo::Values { size, .. } => unreachable!("no value has {size} bytes"),
            }
        });
    }
    Ok(())
}

/// Moves one part's entries.
#[derive(Clone, Copy)]
struct Mover<I, J> {
    source: PatternPtr<I, J>,
    target: PatternPtr<I, J>,
    /// Where the part's next entry goes, by stored column index.
    next: Ptr<I>,
}

impl<I: Index, J: Index> Mover<I, J> {
    unsafe fn run_values<W: Copy>(self, entries: Range<usize>, from: Ptr<u8>, to: Ptr<u8>) {
        // SAFETY: the caller's promise.
        unsafe { self.run(entries, to.cast::<Bits<W>>(), move |position| from.cast().get(position)) }
    }

    #[inline(never)]
    unsafe fn run<T>(self, entries: Range<usize>, to: Ptr<T>, cargo: impl Fn(usize) -> T) {
        /// How many entries ahead a destination is asked for. Its counter is asked for twice as far ahead.
        const AHEAD: usize = 16;
        let Self { source, target, next } = self;
        let beyond_cache = entries.len() * (size_of::<J>() + size_of::<T>()) > 4 * simd::cache_sizes().0;
        let prefetch_end = if beyond_cache { entries.end.saturating_sub(2 * AHEAD) } else { 0 };
        // SAFETY: the pattern has been checked, and the counters give each entry a place of its own.
        unsafe {
            source.for_each_row_in(entries, |row, positions| {
                let row = J::new(row + target.base);
                let place = |position: usize| {
                    let at = advance(next, source.indices.get(position).get());
                    target.indices.set(at, row);
                    to.set(at, cargo(position));
                };
                if positions.end > prefetch_end {
                    return positions.for_each(place);
                }
                for position in positions {
                    simd::prefetch(next.at(source.indices.get(position + 2 * AHEAD).get()));
                    let soon = next.get(source.indices.get(position + AHEAD).get()).get();
                    simd::prefetch_to_write(target.indices.at(soon));
                    simd::prefetch_to_write(to.at(soon));
                    place(position);
                }
            });
        }
    }
}

/// What goes with each entry to its new place.
pub enum Payload<'a, I> {
    Nothing,
    /// The entry's zero-based position in the source, with which values or blocks can be gathered later.
    Positions(SharedMut<'a, I>),
    /// Values of `size` bytes: 4, 8 or 16.
    Values {
        from: &'a [u8],
        to: SharedMut<'a, u8>,
        size: usize,
    },
}

impl<I: Index, J: Index> PatternRef<'_, I, J, Unchecked> {
    /// Writes the transpose, counted from `base`. Its rows are sorted, and repeated entries keep their order. A bad index
    /// is refused before anything is written. The outputs need not be initialised.
    ///
    /// # Safety
    /// The outputs do not overlap, and no other thread is using them.
    pub unsafe fn transpose(
        self, base: usize, offsets: SharedMut<'_, I>, indices: SharedMut<'_, J>, payload: Payload<'_, I>,
    ) -> Result {
        let (entries, rows, cols) = (self.offsets().entries(), self.rows(), self.cols());
        let (len, nnz) = (entries.len(), entries.end);
        let (cargo, has_room) = match payload {
            Payload::Nothing => (Cargo::Nothing, true),
            Payload::Positions(to) => (Cargo::Positions(to.ptr()), to.len() >= len),
            Payload::Values { from, to, size } => {
                let has_room = len == 0 || from.len() >= nnz * size && to.len() >= len * size;
                (Cargo::Values { from: Ptr::new(from.as_ptr()), to: to.ptr(), size }, has_room)
            }
        };
        assert!(has_room && offsets.len() > cols && indices.len() >= len);
        let (stored, columns) = (Ptr::new(self.offsets().stored().as_ptr()), Ptr::new(self.indices().as_ptr()));
        let source = PatternPtr { rows, cols, nnz, offsets: stored, indices: columns, base: self.base() };
        let target = PatternPtr { rows: cols, cols: rows, nnz, offsets: offsets.ptr(), indices: indices.ptr(), base };
        let scratch = Scratch::new(scratch_len::<I>(cols, nnz))?;
        // SAFETY: the views vouch for the arrays, whose lengths have just been compared.
        unsafe { transpose(&source, &target, cargo, scratch.ptr()) }
    }
}
