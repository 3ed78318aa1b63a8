//! Supernodes: adjacent rows that have the same indices. A mesh with several unknowns at each node gives one for each
//! node, and its rows can share the work of following those indices.

use super::{IndexRef, PatternRef};
use crate::base::Index;
use std::ops::Range;

/// With fewer entries, the search for supernodes costs more than they save.
const FEWEST_ENTRIES: usize = 2048;
/// Shorter rows have too little to share.
const SHORTEST_ROW: usize = 3;
const SAMPLES: usize = 8;

/// How many rows, from 1 to `most`, have the indices of the first, which lie at `first`. `end(i)` is where the `i`th row
/// ends. It may give 1 for a supernode that is followed by a row with the same length, first index and last index.
#[inline(always)]
pub fn supernode_height<J: Index>(
    indices: &[J], first: Range<usize>, most: usize, end: impl Fn(usize) -> usize,
) -> usize {
    let (Range { start, end: next }, len) = (first.clone(), first.len());
    let (mut height, mut shared) = (1, 0);
    while len > 0 && height < most && end(height) == next + shared + len {
        if (indices[next + shared] != indices[start]) | (indices[next + shared + len - 1] != indices[next - 1]) {
            break;
        }
        (height, shared) = (height + 1, shared + len);
    }
    if height > 1 && indices[start..][..shared] == indices[next..][..shared] { height } else { 1 }
}

/// Whether most of a sample of rows seem to lie in supernodes. The offsets and the indices may hold anything.
pub fn has_supernodes(offsets: IndexRef<'_>, indices: IndexRef<'_>) -> bool {
    let repeats = |row: usize| {
        let [start, next, end] = [row, row + 1, row + 2].map(|row| offsets.get(row));
        let is_alike = |entry: usize| indices.get(start + entry) == indices.get(next + entry);
        let len = next.wrapping_sub(start);
        start < next
            && next < end
            && end <= indices.len()
            && end - next == len
            && len >= SHORTEST_ROW
            && [0, len / 2, len - 1].into_iter().all(is_alike)
    };
    let step = offsets.len().saturating_sub(3) / SAMPLES;
    let is_alone = |&sample: &usize| !repeats(sample * step + step / 2) && !repeats(sample * step + step / 2 + 1);
    indices.len() >= FEWEST_ENTRIES && step > 0 && (0..SAMPLES).filter(is_alone).nth(SAMPLES / 4).is_none()
}

impl<I: Index, J: Index, P: Copy> PatternRef<'_, I, J, P> {
    /// `supernode_height` from `row` on.
    #[inline(always)]
    pub fn supernode_height(self, row: usize, most: usize) -> usize {
        supernode_height(self.indices(), self.row(row), most.min(self.rows() - row), |i| {
            self.offsets().start(row + i + 1)
        })
    }

    pub fn has_supernodes(self) -> bool {
        has_supernodes(self.offsets().erased(), IndexRef::new(self.indices(), self.base()))
    }
}
