//! The scatter-add on the CPU. Each thread owns some of the output's rows, and takes the entries that fall in them in
//! their order. So no update needs an atomic, and the sums are those of a serial loop. Bad indices are skipped.

use super::ScatterAdd;
use super::rows::{RunMut, RunPtr, RunRef, Which, Which::Following, Which::Listed, update};
use crate::backend::cpu::simd::Stored;
use crate::backend::cpu::threads::{self, WORTH_SHARING};
use crate::base::*;
use crate::ops::tensor::index::{CHUNK, IndexTensorRef};
use crate::ops::tensor::{layout::TensorPtr, number::Number};
use crate::sparse::bins::{GRANULE, share_entries};
use crate::sparse::probing::Probe;
use std::mem::MaybeUninit;

/// # Safety
/// The tensors are in host memory.
pub unsafe fn scatter_add(s: &ScatterAdd) -> Result {
    let (len, strides) = (s.features.inner.len, s.features.inner.strides);
    // SAFETY: the caller has the index in host memory, and `out` was found not to overlap it.
    let index = unsafe { s.index.view() };
    let runs = s.features.run_offsets().map(|start| {
        let out = RunPtr { tensor: s.out.shifted(start.out), rows: index.limit, len, stride: strides.out };
        let src = RunPtr { tensor: s.src.shifted(start.input), rows: index.len, len, stride: strides.input };
        (out, src)
    });
    with_float!(s.data_type, T => {
        // SAFETY: the call's checks have given both tensors this type, these rows and these features, and found that
        // `out` overlaps nothing.
        add_runs(runs.map(|(out, src)| unsafe { (out.view_mut::<T>(), src.view::<T>()) }), index, len)
    })
}

/// Each run has `len` features.
fn add_runs<'a, T: Number>(
    runs: impl Iterator<Item = (RunMut<'a, T>, RunRef<'a, T>)>, index: IndexTensorRef<'_>, len: usize,
) -> Result {
    if const { size_of::<T>() > 2 } {
        runs.for_each(|(out, src)| add_all(out, index, src));
    } else {
        let slots = Slots::new(index)?;
        let mut sums = Scratch::<T::Wide>::new(slots.rows.len() * len)?;
        runs.for_each(|(out, src)| slots.add(out, src, sums.uninit()));
    }
    Ok(())
}

fn add_all<To: Stored, From: Stored<Wide = To::Wide>>(
    out: RunMut<'_, To>, index: IndexTensorRef<'_>, src: RunRef<'_, From>,
) {
    /// What it costs a thread to look at an entry, its own or not, in nanoseconds.
    const LOOK: f32 = 0.6;
    /// A shorter job does not repay sorting the sample.
    const SHORTEST_SHARED: f32 = 8.0 * WORTH_SHARING;
    const SAMPLES: usize = 256;
    let (out, src) = (out.ptr(), src.ptr());
    assert!(index.limit <= out.rows && index.len <= src.rows && out.len == src.len);
    let (add, nanoseconds) = (update::<To, From, true>, out.nanoseconds() * index.len as f32);
    let is_long = index.len >= SAMPLES && nanoseconds >= SHORTEST_SHARED;
    let parts = if is_long { threads::count().min((out.nanoseconds() / LOOK) as usize).min(SAMPLES / 4) } else { 1 };
    // SAFETY: `out` is borrowed, and the views have the rows, as asserted.
    if is_long && unsafe { add_by_bins(2 * parts, out, index, src, add) } {
        return;
    }
    if parts <= 1 {
        // SAFETY: `for_chunks` gives only positions and indices that the views have as rows, as asserted.
        index.for_chunks(0..index.len, &mut |first, rows| unsafe { add(out, Listed(rows), src, Following(first)) });
        return;
    }
    // A sample's quantiles share the entries evenly, even where a few rows get most of them.
    let mut sample: Vec<_> = (0..SAMPLES).map(|i| index.get(i * (index.len / SAMPLES))).collect();
    sample.sort_unstable();
    let start = |part| if part == 0 { 0 } else { sample.get(part * SAMPLES / parts).copied().unwrap_or(usize::MAX) };
    threads::for_each(parts, nanoseconds, |part, _| {
        let own = start(part)..start(part + 1);
        let (mut targets, mut sources) = (Box::new([0; CHUNK]), Box::new([0; CHUNK]));
        index.for_chunks(0..index.len, &mut |first, rows| {
            let (mut count, start, len) = (0, own.start, own.len());
            for (position, &row) in (first..).zip(rows) {
                // Whose entry it is cannot be predicted, so each is written and only ours are kept.
                (targets[count % CHUNK], sources[count % CHUNK]) = (row, position);
                count += usize::from(row.wrapping_sub(start) < len);
            }
            // SAFETY: the views have these rows, as above, and no other part owns one of the targets.
            unsafe { add(out, Listed(&targets[..count]), src, Listed(&sources[..count])) };
        });
    });
}

/// Gives false, having done nothing, unless there are the `fewest_threads` and sorting the entries into bins repays itself.
///
/// # Safety
/// `out` has every row in the index's range, and is this call's alone. `src` has a row for each entry, and `add` suits both.
unsafe fn add_by_bins(
    fewest_threads: usize, out: RunPtr, index: IndexTensorRef<'_>, src: RunPtr,
    add: unsafe fn(RunPtr, Which<'_>, RunPtr, Which<'_>),
) -> bool {
    const FEWEST_THREADS: usize = 8;
    const AT_ONCE: usize = 128;
    // Taking a feature to have four bytes, and the rows to be packed, spreads them evenly whatever their stride.
    let place = |entry| index.get(entry).wrapping_mul((4 * out.len).min(GRANULE));
    let make = &|first: usize, offsets: &[u16]| {
        for offsets in offsets.chunks(AT_ONCE) {
            let (mut targets, mut sources, mut count) = ([0; AT_ONCE], [0; AT_ONCE], 0);
            for position in offsets.iter().map(|&offset| first + usize::from(offset)) {
                (targets[count], sources[count]) = (index.get(position), position);
                count += usize::from(targets[count] < index.limit);
            }
            // SAFETY: the runs have these rows, and the entries of one target never come at once.
            unsafe { add(out, Listed(&targets[..count]), src, Listed(&sources[..count])) };
        }
    };
    share_entries(fewest_threads.max(FEWEST_THREADS), index.len, out.nanoseconds() * index.len as f32, place, make)
}

/// The distinct rows that an index tensor names, numbered as they first appear.
struct Slots {
    rows: Vec<usize>,
    /// For each entry its row's slot, or `NONE` if its index is bad.
    of_entry: Vec<usize>,
    /// No row is this or above.
    limit: usize,
}

impl Slots {
    const NONE: usize = usize::MAX;

    /// Uses a hash table, so that a few entries cost little however many rows there are.
    fn new(index: IndexTensorRef<'_>) -> Result<Self> {
        let most = index.len.min(index.limit);
        let (mut rows, mut of_entry) = (Vec::new(), try_vec(Self::NONE, index.len)?);
        rows.try_reserve_exact(most)?;
        let mut table = try_vec(Self::NONE, (2 * most + 2).next_power_of_two())?;
        let mask = table.len() - 1;
        // Where every row can have a place of its own, it needs no hashing. The call is then up to 1.3 times as fast.
        let (is_direct, shift) = (index.limit <= mask, mask.leading_zeros());
        let mut assign = |first: usize, indices: &[usize]| {
            for (slot, &row) in of_entry[first..].iter_mut().zip(indices) {
                let mut probe = Probe::new(row);
                let mut place = if is_direct { row } else { probe.slot(shift) };
                while rows.get(table[place]).is_some_and(|&other| other != row) {
                    probe.advance();
                    place = probe.slot(shift);
                }
                if table[place] == Self::NONE {
                    table[place] = rows.len();
                    rows.push(row);
                }
                *slot = table[place];
            }
        };
        index.for_chunks(0..index.len, &mut assign);
        Ok(Self { rows, of_entry, limit: index.limit })
    }

    /// Widens the named rows of `out` into `room`, adds `src` to them there, and rounds them back.
    fn add<T: Number>(&self, out: RunMut<'_, T>, src: RunRef<'_, T>, room: &mut [MaybeUninit<T::Wide>]) {
        /// Neighbouring rows of `out` fall to different threads, so a shorter job loses more than it gains.
        const SHORTEST_SHARED: f32 = 16.0 * WORTH_SHARING;
        let (out, slots) = (out.ptr(), self.rows.len());
        assert!(self.limit <= out.rows && slots * out.len <= room.len());
        let tensor = TensorPtr::packed(Ptr(room.as_mut_ptr()), slots, out.len);
        let sums = RunPtr { tensor, rows: slots, len: out.len, stride: size_of::<T::Wide>() as isize };
        let each_slot = |task: &(dyn Fn(usize, &[usize]) + Sync)| match slots as f32 * sums.nanoseconds() {
            ..SHORTEST_SHARED => task(0, &self.rows),
            nanoseconds => threads::for_ranges(slots, 16, nanoseconds, |part, _| task(part.start, &self.rows[part])),
        };
        // SAFETY: each slot has a row of `room` and a row of `out` to itself, as asserted. The first pass fills the sums.
        unsafe {
            each_slot(&|first, rows| update::<T::Wide, T, false>(sums, Following(first), out, Listed(rows)));
            add_all(sums.view_mut::<T::Wide>(), IndexTensorRef::packed(&self.of_entry, slots), src);
            each_slot(&|first, rows| update::<T, T::Wide, false>(out, Listed(rows), sums, Following(first)));
        }
    }
}
