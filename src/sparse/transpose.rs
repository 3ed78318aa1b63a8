//! Transposing a compressed matrix on the host: CSR to CSC, and back.

use super::counting::{Tables, advance, piece};
use super::{Offsets, PatternRef, SharedMut, Unchecked};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use std::ops::Range;

/// Parts write side by side in every column that they share, so they must be long to gain.
const SHORTEST_PART: usize = 1 << 16;

/// What goes with each entry to its new place.
pub enum Payload<'a, I> {
    Nothing,
    /// The entry's zero-based position in the source, with which values or blocks can be gathered later.
    Positions(SharedMut<'a, I>),
    /// Values of `size` bytes: 2, 4, 8 or 16.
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
        let (entries, len) = (self.offsets().entries(), self.all_indices().len());
        let has_room = match payload {
            Payload::Nothing => true,
            Payload::Positions(to) => to.len() >= len,
            Payload::Values { from, to, size } => {
                len == 0 || from.len() >= entries.end * size && to.len() >= len * size
            }
        };
        assert!(has_room && indices.len() >= len);
        let Some(mut tables) = Tables::count(self.all_indices(), self.base(), self.cols(), 0, SHORTEST_PART)? else {
            return self.check_indices().map(drop);
        };
        // SAFETY: the caller has the sole use of the offsets, which need no value as `MaybeUninit`.
        tables.assign_positions(unsafe { offsets.ptr().cast().slice_mut(offsets.len()) }, base);
        threads::for_each(tables.parts(), len as f32, |part, _| {
            let mover = Mover {
                offsets: self.offsets(),
                columns: Ptr::<J>::new(self.indices().as_ptr()),
                entries: piece(&entries, tables.parts(), part),
                next: tables.table(part).rebased(self.base()),
                rows: indices.ptr(),
                base,
            };
            // SAFETY: the table is that of these entries, and the lengths of the arrays were compared above.
            unsafe {
                match payload {
                    Payload::Nothing => mover.run(Ptr::<()>(std::ptr::dangling_mut()), |_| ()),
                    Payload::Positions(to) => mover.run(to.ptr(), I::new),
                    Payload::Values { from, to, size } => {
                        let (from, to) = (Ptr::<u8>::new(from.as_ptr()), to.ptr());
                        match size {
                            2 => mover.run(to.cast::<Bits<u16>>(), move |position| from.cast().get(position)),
                            4 => mover.run(to.cast::<Bits<u32>>(), move |position| from.cast().get(position)),
                            8 => mover.run(to.cast::<Bits<u64>>(), move |position| from.cast().get(position)),
                            16 => mover.run(to.cast::<Bits<u128>>(), move |position| from.cast().get(position)),
                            _ => unreachable!("no value has {size} bytes"),
                        }
                    }
                }
            }
        });
        Ok(())
    }
}

/// Moves one part's `entries`.
struct Mover<'a, I, J> {
    offsets: Offsets<'a, I>,
    columns: Ptr<J>,
    entries: Range<usize>,
    /// Where the part's next entry goes, by stored column index.
    next: Ptr<I>,
    /// The indices of the transpose, which count from `base`.
    rows: Ptr<J>,
    base: usize,
}

impl<I: Index, J: Index> Mover<'_, I, J> {
    /// # Safety
    /// `next` has the positions that `Tables` assigned to the entries, and `rows` and `to` have room for them.
    #[inline(never)]
    unsafe fn run<T>(self, to: Ptr<T>, payload: impl Fn(usize) -> T) {
        /// How many entries ahead a destination is prefetched, and its counter twice as far. Without that, a large
        /// scattered matrix takes 16 to 22% longer.
        const AHEAD: usize = 16;
        let Self { offsets, columns, entries, next, rows, base } = self;
        let beyond_cache = entries.len() * (size_of::<J>() + size_of::<T>()) > 4 * simd::cache_sizes().0;
        let prefetch_end = if beyond_cache { entries.end.saturating_sub(2 * AHEAD) } else { 0 };
        // SAFETY: `Tables::count` found the columns in range, and the counters give each entry a place of its own.
        offsets.for_each_row_in(entries, |row, positions| unsafe {
            let row = J::new(row + base);
            let place = |position: usize| {
                let at = advance(next, columns.get(position).get());
                rows.set(at, row);
                to.set(at, payload(position));
            };
            if positions.end > prefetch_end {
                return positions.for_each(place);
            }
            for position in positions {
                simd::prefetch(next.at(columns.get(position + 2 * AHEAD).get()));
                let soon = next.get(columns.get(position + AHEAD).get()).get();
                simd::prefetch_to_write(rows.at(soon));
                simd::prefetch_to_write(to.at(soon));
                place(position);
            }
        });
    }
}
