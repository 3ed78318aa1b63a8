//! Sorting triplets by row and then by column.
//!
//! The entries go to the scratch in buckets of adjacent rows, small enough for a core's cache. Each bucket comes back
//! ordered by row, and its rows are sorted while they are still in that cache. So memory is crossed only twice.

use crate::backend::cpu::{simd, threads, threads::Cost};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::primitives::{DevicePattern, Pipeline, Records, TempBuffer};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::counting::{Counters, Tables, advance, piece};
use crate::sparse::partition::{PerEntry, Workload};
use crate::sparse::sort::{self, Entries, LINE};
use crate::sparse::{IndexPtr, Offsets};
use std::ops::Range;

/// Each bucket is a stream of writes, and more of them outgrow the cache.
const MOST_BUCKETS: usize = 1024;
/// Smaller buckets gain nothing.
const BUCKET_LEN: usize = 2048;
const SHORTEST_PART: usize = 4 * BUCKET_LEN;

/// An entry's row, column and `perm`.
type Record = [i32; 3];
// Once a bucket has been read, its records are the scratch for its rows.
const _: () = assert!(size_of::<Record>() >= sort::SCRATCH_PER_ENTRY * size_of::<i32>());

/// One thread's tables. They need not be initialised.
#[derive(Clone, Copy)]
struct BucketTables {
    digits: Counters,
    rows: sort::Workspace,
}

/// The call is not told the base, so indices run up to `m` and `n` themselves.
pub struct SortTriplets {
    pub m: usize,
    pub n: usize,
    pub nnz: usize,
    pub rows: Ptr<i32>,
    pub entries: Entries,
    /// Of the rows and the columns.
    pub names: (&'static str, &'static str),
    pub buffer: TempBuffer,
}

impl Operation for SortTriplets {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.indices_mut(self.names.0, &mut self.rows, self.nnz);
        list.indices_mut(self.names.1, &mut self.entries.keys, self.nnz);
        list.writes("perm", &mut self.entries.perm, self.nnz);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has the indices in host memory.
        let (rows, columns) = unsafe { (self.rows.slice(self.nnz), self.entries.keys.slice(self.nnz)) };
        check_indices(self.names.0, rows, 0, self.m + 1)?;
        check_indices(self.names.1, columns, 0, self.n + 1)
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { m, nnz, rows, entries: Entries { keys, perm }, .. } = *self;
        // SAFETY: the runtime has the listed arrays in host memory, and the C interface keeps them apart.
        let triplets = unsafe {
            let perm = perm.slice_mut(if perm.is_null() { 0 } else { nnz });
            Triplets { rows: rows.slice_mut(nnz), columns: keys.slice_mut(nnz), perm }
        };
        triplets.sort(self.names.0, m)
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let Self { m, nnz, rows, entries: Entries { keys, perm }, .. } = *self;
        let (work, given) = (Pipeline::new(queue, self.buffer, false)?, Records { arrays: [rows, keys, perm] });
        let spare = given.spare(&work.scratch, nnz)?;
        // SAFETY: the device can reach the arrays, and each of them that is not null has `nnz` elements.
        unsafe {
            work.check_range(self.names.0, IndexPtr::new(rows, 0), nnz, m + 1)?;
            // The sort by row must end in the spare arrays, from which the sort within rows comes back.
            let mut sets = [given, spare];
            if Records::passes(m).is_multiple_of(2) {
                let mut pairs = spare.arrays.into_iter().zip(given.arrays).filter(|(to, _)| !to.is_null());
                pairs.try_for_each(|(to, from)| queue.copy(to, from, nnz))?;
                sets.reverse();
            }
            let [Records { arrays: [labels, from @ ..] }, _] = work.radix_sort(sets, nnz, m)?;
            work.sort_runs(&DevicePattern { nnz, ..DevicePattern::EMPTY }, [labels, rows], from, [keys, perm])
        }
    }
}

/// Arrays of one length, except that `perm` may be empty.
struct Triplets<'a> {
    rows: &'a mut [i32],
    columns: &'a mut [i32],
    perm: &'a mut [i32],
}

impl Triplets<'_> {
    #[inline(always)]
    fn part(&mut self, positions: Range<usize>) -> Triplets<'_> {
        let perm = self.perm.get_mut(positions.clone()).unwrap_or_default();
        Triplets { rows: &mut self.rows[positions.clone()], columns: &mut self.columns[positions], perm }
    }

    #[inline(always)]
    fn records(&self, positions: Range<usize>) -> impl Iterator<Item = Record> {
        let perm = self.perm.get(positions.clone()).unwrap_or_default();
        let pairs = self.rows[positions.clone()].iter().zip(&self.columns[positions]);
        pairs.enumerate().map(move |(i, (&row, &column))| [row, column, perm.get(i).copied().unwrap_or(0)])
    }

    /// Refuses a row that is outside `0..=m`, before anything has moved.
    fn sort(self, name: &str, m: usize) -> Result {
        let nnz = self.rows.len();
        let shift = (m.ilog2() + 1).saturating_sub((nnz / BUCKET_LEN).next_power_of_two().min(MOST_BUCKETS).ilog2());
        let Some(mut tables) = Tables::<i32>::count(self.rows, 0, m + 1, shift, SHORTEST_PART)? else {
            return check_indices(name, self.rows, 0, m + 1);
        };
        let (parts, buckets) = (tables.parts(), (m >> shift) + 1);
        let cost = Cost::from(2.0 * nnz as f32).shared_if(parts > 1);
        let (records, mut starts) = (Scratch::<Record>::new(nnz)?, Scratch::new(buckets + 1)?);
        let workspaces = sort::for_each_thread::<BucketTables>(cost)?;
        tables.assign_positions(starts.uninit(), 0);
        threads::for_each(parts, nnz as f32, |part, _| {
            let (own, next, records) = (self.records(piece(&(0..nnz), parts, part)), tables.table(part), records.ptr());
            simd::vectorized(
                #[inline(always)]
                move || {
                    for record in own {
                        // SAFETY: `Tables` counted these rows, and gives each entry a place of its own below `nnz`.
                        unsafe {
                            let place = records.at(advance(next, record[0].get() >> shift));
                            // The hardware cannot follow this many streams.
                            simd::prefetch_to_write(place.at(8));
                            place.set(0, record);
                        }
                    }
                },
            );
        });
        // SAFETY: every record and every start has now been written.
        let (records, starts) = unsafe { (records.ptr().slice_mut(nnz), starts.ptr().slice(buckets + 1)) };
        let starts = Offsets::new(starts, 0, nnz)?;
        let [rows, columns, perm] = [self.rows, self.columns, self.perm].map(|array| {
            let each = usize::from(!array.is_empty());
            PerEntry::new(starts, array, each)
        });
        let arrays = ((rows, columns), (perm, PerEntry::new(starts, records, 1)));
        Workload::by_entries(starts.erased()).share(
            cost,
            arrays,
            |buckets, ((rows, columns), (perm, records)), thread| {
                // SAFETY: no other task has this thread's number, and the tables need no initial value.
                let workspace = unsafe { &mut *workspaces.ptr().at(thread).0 };
                let (mut own, first) = (Triplets { rows, columns, perm }, starts.start(buckets.start));
                for bucket in starts.each_row(buckets).map(|bucket| bucket.start - first..bucket.end - first) {
                    own.part(bucket.clone()).take_sorted(&mut records[bucket], shift, workspace);
                }
            },
        );
        Ok(())
    }

    /// Takes as many `records` as it has entries, in sorted order. Their rows differ only in the lowest `bits`.
    fn take_sorted(&mut self, records: &mut [Record], bits: u32, workspace: &mut BucketTables) {
        const FEW: usize = 16;
        let (len, mut own) = (records.len(), self.part(0..records.len()));
        if len <= FEW {
            records.sort_by_key(|&[row, column, _]| (row, column));
            for (i, &[row, column, perm]) in records.iter().enumerate() {
                (own.rows[i], own.columns[i]) = (row, column);
                own.perm.get_mut(i).into_iter().for_each(|place| *place = perm);
            }
            return;
        }
        // Time follows the entries, however many rows are empty.
        let width = bits.min(Counters::MOST_BITS).min(len.ilog2() + 3);
        let rest = bits - width;
        let digit = |record: &Record| record[0].get() >> rest & ((1 << width) - 1);
        let perm = if own.perm.is_empty() { Ptr::NULL } else { Ptr(own.perm.as_mut_ptr()) };
        let (rows, entries) = (Ptr(own.rows.as_mut_ptr()), Entries { keys: Ptr(own.columns.as_mut_ptr()), perm });
        // SAFETY: a digit is below the number of counters. Those add up to `len`, which is the length of the borrowed
        // arrays and of the records.
        unsafe {
            let offsets = workspace.digits.starts(1 << width, |counts| {
                for (position, line) in (0..).step_by(LINE).zip(records.chunks(LINE)) {
                    // These are about to be written in no order.
                    [rows, entries.keys, perm]
                        .into_iter()
                        .for_each(|array| simd::prefetch_to_write(array.at(position)));
                    line.iter().for_each(|record| *counts.get_unchecked_mut(digit(record)) += 1);
                }
            });
            let next = Ptr(offsets[1..].as_mut_ptr());
            for record @ &[row, column, perm] in records.iter() {
                let position = advance(next, digit(record));
                rows.set(position, row);
                entries.set(position, [column, perm]);
            }
            if rest == 0 {
                return sort::sort(entries, offsets, 0, Ptr(records.as_mut_ptr()).cast(), &mut workspace.rows);
            }
        }
        // The next level takes over the counters, so the rows have to say where each digit ends.
        let mut start = 0;
        while start < len {
            let prefix = own.rows[start] >> rest;
            let run = start..start + own.rows[start..].iter().take_while(|&row| row >> rest == prefix).count();
            start = run.end;
            if run.len() > 1 {
                records.iter_mut().zip(own.records(run.clone())).for_each(|(place, record)| *place = record);
                own.part(run.clone()).take_sorted(&mut records[..run.len()], rest, workspace);
            }
        }
    }
}
