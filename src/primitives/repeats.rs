//! The hash table in which kernels find the entries that have the same row and column.

use super::CallScratch;
use crate::base::{Ptr, Result};

#[repr(C)]
pub struct EntryTable {
    slots: Ptr<u64>,
    len: usize,
}

kernel_struct!(EntryTable { slots, len });

impl EntryTable {
    fn len_for(entries: usize) -> usize {
        entries.saturating_add(entries / 2 + 1)
    }

    pub fn bytes(entries: usize) -> usize {
        Self::len_for(entries).saturating_mul(size_of::<u64>())
    }

    pub fn new(scratch: &CallScratch<'_>, entries: usize) -> Result<Self> {
        let len = Self::len_for(entries);
        Ok(Self { slots: scratch.zeroed(len)?, len })
    }
}
