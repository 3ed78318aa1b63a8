//! Sorting triplets by row and then by column.
//!
//! The entries go to the scratch in buckets of adjacent rows, small enough for a core's cache. Each bucket comes back
//! ordered by row, and its rows are sorted while they are still in that cache. So memory is crossed only twice.

use super::Names;
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::counting::{Counters, Tables, advance, piece};
use crate::sparse::sort::{self as rows, Entries, LINE};
use std::ops::Range;

/// Each bucket is a stream of writes, and more of them outgrow the cache.
const MOST_BUCKETS: usize = 1024;
/// Smaller buckets gain nothing.
const BUCKET_LEN: usize = 2048;
const SHORTEST_PART: usize = 4 * BUCKET_LEN;

#[derive(Clone, Copy)]
#[repr(C)]
struct Record {
    row: i32,
    /// The column and `perm`.
    entry: [i32; 2],
}

const RECORD_LEN: usize = size_of::<Record>() / size_of::<i32>();
// Once a bucket has been read, its records are the scratch for its rows.
const _: () = assert!(RECORD_LEN >= rows::SCRATCH_PER_ENTRY);

fn most_buckets(nnz: usize) -> usize {
    (nnz / BUCKET_LEN).next_power_of_two().min(MOST_BUCKETS)
}

/// One thread's tables. They need not be initialised.
#[derive(Clone, Copy)]
struct Workspace {
    digits: Counters,
    rows: rows::Workspace,
}

/// The call is not told the base, so indices run up to `m` and `n` themselves.
#[derive(Clone, Copy)]
pub struct Sort {
    pub m: usize,
    pub n: usize,
    pub nnz: usize,
    pub rows: Ptr<i32>,
    pub entries: Entries,
    pub names: Names,
}

impl Operation for Sort {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.indices_mut(self.names[0], &mut self.rows, self.nnz);
        list.indices_mut(self.names[1], &mut self.entries.keys, self.nnz);
        list.writes("perm", &mut self.entries.perm, self.nnz);
    }

    unsafe fn check(&self) -> Result {
        for (name, array, last) in [(self.names[0], self.rows, self.m), (self.names[1], self.entries.keys, self.n)] {
            // SAFETY: the caller's promise.
            let indices = unsafe { array.slice(self.nnz) };
            if let Some(position) = indices.iter().position(|index| index.get() > last) {
                return Err(Error::bad_index(name, position, indices[position].into(), 0, last + 1));
            }
        }
        Ok(())
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let (this, all, buckets) = (*self, 0..self.nnz, most_buckets(self.nnz));
        let shift = (this.m.ilog2() + 1).saturating_sub(buckets.ilog2());
        let scratch_len = RECORD_LEN * this.nnz + buckets + 1 + Tables::<i32>::len(buckets, this.nnz, SHORTEST_PART);
        let scratch = Scratch::<i32>::new(scratch_len)?;
        let (records, starts) = (scratch.ptr().cast(), scratch.ptr().at(RECORD_LEN * this.nnz));
        let mut tables = Tables::new(starts.at(buckets + 1), buckets, this.nnz, SHORTEST_PART);
        let nanoseconds = if tables.parts > 1 { this.nnz as f32 } else { 0.0 };
        let workspaces = rows::for_each_thread::<Workspace>(2.0 * nanoseconds)?;
        // SAFETY: the caller's promise. The rows are checked before they choose a bucket, and buckets are disjoint.
        unsafe {
            if !tables.count(this.rows, &all, 0, this.m + 1, shift) {
                return self.check();
            }
            tables.assign_positions(starts, 0);
            threads::for_each(tables.parts, nanoseconds, |part, _| {
                this.distribute(records, piece(&all, tables.parts, part), shift, tables.table(part));
            });
            threads::for_each((this.m >> shift) + 1, 2.0 * nanoseconds, |bucket, thread| {
                let positions = starts.get(bucket).get()..starts.get(bucket + 1).get();
                this.finish(records, positions, shift, &mut *workspaces.ptr().at(thread).0);
            });
        }
        Ok(())
    }
}

impl Sort {
    #[inline(always)]
    unsafe fn get(self, position: usize) -> Record {
        // SAFETY: the caller's promise.
        unsafe { Record { row: self.rows.get(position), entry: self.entries.get(position) } }
    }

    #[inline(always)]
    unsafe fn set(self, position: usize, record: Record) {
        // SAFETY: the caller's promise.
        unsafe {
            self.rows.set(position, record.row);
            self.entries.set(position, record.entry);
        }
    }

    /// Copies the entries at `positions` to their buckets.
    unsafe fn distribute(self, records: Ptr<Record>, positions: Range<usize>, shift: u32, next: Ptr<i32>) {
        simd::vectorized(
            #[inline(always)]
            // SAFETY: the caller's promise; the counters give each entry a place of its own.
            move || unsafe {
                for record in positions.map(|position| self.get(position)) {
                    let place = records.at(advance(next, record.row.get() >> shift));
                    // The hardware cannot follow this many streams.
                    simd::prefetch_to_write(place.at(8));
                    place.set(0, record);
                }
            },
        );
    }

    /// Sorts the records at `positions`, whose rows differ only in the lowest `bits`, into the caller's arrays.
    unsafe fn finish(self, all: Ptr<Record>, positions: Range<usize>, bits: u32, workspace: &mut Workspace) {
        const FEW: usize = 16;
        let (first, len) = (positions.start, positions.len());
        // SAFETY: the caller has these records and entries to itself. Digits are below the number of counters.
        unsafe {
            let records = all.at(first).slice_mut(len);
            if len <= FEW {
                records.sort_by_key(|record| (record.row, record.entry[0]));
                return positions.zip(records).for_each(|(position, record)| self.set(position, *record));
            }
            // Time follows the entries, however many rows are empty.
            let width = bits.min(Counters::MOST_BITS).min(len.ilog2() + 3);
            let (rest, counters) = (bits - width, &mut workspace.digits);
            let digit = |record: &Record| record.row.get() >> rest & ((1 << width) - 1);
            let next = counters.starts(1 << width, |table| {
                for (position, line) in positions.step_by(LINE).zip(records.chunks(LINE)) {
                    // These are about to be written in no order.
                    let Entries { keys, perm } = self.entries.at(position);
                    [self.rows.at(position), keys, perm].into_iter().for_each(simd::prefetch_to_write);
                    line.iter().for_each(|record| _ = advance(table, digit(record)));
                }
            });
            records.iter().for_each(|record| self.set(first + advance(next, digit(record)), *record));
            if rest == 0 {
                let offsets = counters.offsets(1 << width);
                return rows::sort(self.entries.at(first), offsets, 0, all.at(first).cast(), &mut workspace.rows);
            }
            // The next level takes over the counters, so the rows have to say where each digit ends.
            let (mut start, end) = (first, first + len);
            while start < end {
                let prefix = self.rows.get(start) >> rest;
                let run = (start..end).take_while(|&position| self.rows.get(position) >> rest == prefix).count();
                if run > 1 {
                    (start..start + run).for_each(|position| all.set(position, self.get(position)));
                    self.finish(all, start..start + run, rest, workspace);
                }
                start += run;
            }
        }
    }
}
