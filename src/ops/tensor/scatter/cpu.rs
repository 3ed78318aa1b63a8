//! The scatter-add on the CPU. Each thread owns a range of the output's rows, and takes the entries that fall in it in
//! their order. So no update needs an atomic, and the sums are those of a serial loop. Bad indices are skipped.

use super::ScatterAdd;
use super::rows::{
    self, Kernel, Run,
    Which::{Following, Listed},
};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::ops::tensor::index::{CHUNK, IndexTensor};
use crate::ops::tensor::layout::{INPUT, OUT, Rows};
use crate::ops::tensor::vector::Number;
use crate::sparse::probing::Probe;
use std::ops::Range;

pub unsafe fn scatter_add(s: &ScatterAdd) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        match s.data_type {
            DataType::F16 => through_slots(s, Kernels::of::<f16>()),
            DataType::Bf16 => through_slots(s, Kernels::of::<bf16>()),
            data_type => {
                let add = if data_type == DataType::F32 {
                    rows::update::<f32, f32, true>
                } else {
                    rows::update::<f64, f64, true>
                };
                runs(s).for_each(|(out, src)| add_all(add, out, &s.index, src));
                Ok(())
            }
        }
    }
}

/// Each run of features, in `out` and in `src`.
fn runs(s: &ScatterAdd) -> impl Iterator<Item = (Run, Run)> {
    let inner = s.features.inner;
    s.features.run_offsets().map(move |start| {
        let run = |t: usize, rows: Rows| Run { rows: rows.shifted(start[t]), len: inner.len, stride: inner.strides[t] };
        (run(OUT, s.out), run(INPUT, s.src))
    })
}

unsafe fn add_all(add: Kernel, out: Run, index: &IndexTensor, src: Run) {
    /// What it costs a thread to look at an entry, its own or not, in nanoseconds.
    const LOOK: f32 = 0.6;
    const SAMPLES: usize = 256;
    let per_entry = out.nanoseconds();
    let nanoseconds = per_entry * index.len as f32;
    let worth = if index.len >= SAMPLES && threads::would_share(nanoseconds / 8.0) { per_entry / LOOK } else { 1.0 };
    let parts = threads::count().min(worth as usize).min(SAMPLES / 4);
    // SAFETY: the caller's promise; no two parts own one row.
    unsafe {
        if parts <= 1 {
            index.for_chunks(0..index.len, &mut |first, targets| add(out, Listed(targets), src, Following(first)));
            return;
        }
        // A sample's quantiles share the entries evenly, even where a few rows get most of them.
        let mut sample: Vec<_> = (0..SAMPLES).map(|i| index.get(i * (index.len / SAMPLES))).collect();
        sample.sort_unstable();
        let start =
            |part| if part == 0 { 0 } else { sample.get(part * SAMPLES / parts).copied().unwrap_or(usize::MAX) };
        threads::for_each(parts, nanoseconds, |part, _| add_own(add, out, index, src, start(part)..start(part + 1)));
    }
}

unsafe fn add_own(add: Kernel, out: Run, index: &IndexTensor, src: Run, own: Range<usize>) {
    let (mut targets, mut sources) = (Box::new([0; CHUNK]), Box::new([0; CHUNK]));
    let mut take = |first: usize, indices: &[usize]| {
        let (mut count, start, len) = (0, own.start, own.len());
        for (position, &row) in (first..).zip(indices) {
            // Whose entry it is cannot be predicted, so each is written and only ours are kept.
            (targets[count % CHUNK], sources[count % CHUNK]) = (row, position);
            count += usize::from(row.wrapping_sub(start) < len);
        }
        // SAFETY: the caller's promise.
        unsafe { add(out, Listed(&targets[..count]), src, Listed(&sources[..count])) };
    };
    // SAFETY: the caller's promise.
    unsafe { index.for_chunks(0..index.len, &mut take) };
}

/// The three steps for a 16-bit type.
struct Kernels {
    widen: Kernel,
    add: Kernel,
    narrow: Kernel,
}

impl Kernels {
    fn of<T: Number<Wide = f32>>() -> Self {
        Self {
            widen: rows::update::<f32, T, false>,
            add: rows::update::<f32, T, true>,
            narrow: rows::update::<T, f32, false>,
        }
    }
}

/// The distinct rows that an index tensor names, numbered as they first appear.
struct Slots {
    rows: Vec<usize>,
    /// For each entry its row's slot, or `NONE` if its index is bad.
    of_entry: Vec<usize>,
}

impl Slots {
    const NONE: usize = usize::MAX;

    /// Uses a hash table, so that a few entries cost little however many rows there are.
    unsafe fn new(index: &IndexTensor) -> Result<Self> {
        let most = index.len.min(index.limit);
        let (mut rows, mut of_entry) = (Vec::new(), try_vec(Self::NONE, index.len)?);
        rows.try_reserve_exact(most)?;
        let mut table = try_vec(Self::NONE, (2 * most + 2).next_power_of_two())?;
        let mask = table.len() - 1;
        // Where every row can have a place of its own, it needs no hashing.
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
        // SAFETY: the caller's promise.
        unsafe { index.for_chunks(0..index.len, &mut assign) };
        Ok(Self { rows, of_entry })
    }
}

unsafe fn through_slots(s: &ScatterAdd, Kernels { widen, add, narrow }: Kernels) -> Result {
    // SAFETY: the caller's promise; every slot has a row of sums, and a row of `out` to itself.
    unsafe {
        let Slots { rows, of_entry } = Slots::new(&s.index)?;
        let (slots, width) = (rows.len(), s.features.inner.len);
        let storage = Scratch::<f32>::new(slots * width)?;
        let sums =
            Run { rows: Rows::packed(storage.ptr(), slots, width), len: width, stride: size_of::<f32>() as isize };
        let each_slot = |task: &(dyn Fn(usize, &[usize]) + Sync)| {
            // Neighbouring rows of `out` fall to different threads, so a short job loses more than it gains.
            threads::for_ranges(slots, 16, slots as f32 * sums.nanoseconds() / 16.0, |part, _| {
                task(part.start, &rows[part]);
            });
        };
        for (out, src) in runs(s) {
            each_slot(&|first, rows| widen(sums, Following(first), out, Listed(rows)));
            add_all(add, sums, &IndexTensor::packed(&of_entry, slots), src);
            each_slot(&|first, rows| narrow(out, Listed(rows), sums, Following(first)));
        }
    }
    Ok(())
}
