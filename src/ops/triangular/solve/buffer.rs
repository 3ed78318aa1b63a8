//! The one size of buffer that the solves and factorisations report.
//!
//! What rocSPARSE needs for any of them follows from the rows alone, in steps of 64. So programs ask once, and share the
//! buffer among routines, types, and matrices that have no more rows.

use super::substitution;
use crate::base::{C64, CACHE_LINE};

const STEP: usize = 64;

/// Where a factorisation keeps what, in bytes from the buffer's first whole cache line. The pivots' positions are first.
pub struct Layout {
    /// One for each task.
    pub flags: usize,
    /// Room for a dense row of the widest type, or for several narrower ones.
    pub room: usize,
    pub room_bytes: usize,
}

impl Layout {
    pub fn new(rows: usize) -> Self {
        let rows = rows.next_multiple_of(STEP);
        let flags = rows * size_of::<i32>();
        Self { flags, room: flags + 2 * rows, room_bytes: rows * size_of::<C64>() }
    }
}

pub fn size(rows: usize) -> usize {
    let layout = Layout::new(rows);
    (CACHE_LINE + layout.room + layout.room_bytes).max(substitution::buffer_bytes(rows))
}
