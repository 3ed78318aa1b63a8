//! A dense input whose row ends just before a page that was never touched.
//!
//! The loops read the end of a row with a masked load, which is a hundred times slower if the lanes that it leaves out
//! lie in such a page. A test before each load would slow every product. So where a sample of the entries reads such a
//! row often enough, the product runs on a copy of B, which gives the same bits. Where one entry in five reads
//! that row, it is 8 times as fast. No benchmark has such a B.

use super::{Tuned, UniformJob};
use crate::backend::cpu::simd::lanes::{PAGE, overhangs_page};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::ops::product::Operands;

/// One slow load takes as long as copying so many bytes.
const BYTES_PER_SLOW_LOAD: usize = 1024;
/// One in so many entries is sampled, within the bounds below.
const ENTRIES_PER_SAMPLE: usize = 32;
const SAMPLES: [usize; 2] = [4, 1024];

/// A copy of B, if the product gains by reading it instead and there is memory for it.
/// The job does not scatter.
#[inline(always)]
pub fn copy_of_b<S: Tuned>(of: &UniformJob<'_, S>) -> Option<Scratch<u8>> {
    let (len, lines, stride) = match of.b.col_stride {
        1 if of.c.cols > 1 => (of.c.cols, of.b.rows, of.b.row_stride),
        _ if of.block.width > 1 => (of.b.rows, of.c.cols, of.b.col_stride),
        _ => return None,
    };
    let has_gaps = lines > 1 && stride.saturating_sub(len) * size_of::<S>() >= PAGE;
    if has_gaps || ends_at_page::<S>(of, of.a.cols - 1) { copy_if_it_pays(of, has_gaps) } else { None }
}

/// Whether a vector could overhang a page at the end of what an entry in this column reads from the last batch.
#[inline(always)]
fn ends_at_page<S>(of: &Operands, column: usize) -> bool {
    let last = of.b.at::<S>((column + 1) * of.block.width - 1, of.b.cols - 1).at((of.batches - 1) * of.b.batch_stride);
    overhangs_page(last.cast(), size_of::<S>(), CACHE_LINE)
}

/// Unless B `has_gaps` that could hold a whole page, only the page after B may be untouched.
#[cold]
fn copy_if_it_pays<S: Tuned>(of: &UniformJob<'_, S>, has_gaps: bool) -> Option<Scratch<u8>> {
    let (a, columns) = (&of.a, of.pattern().columns().part(of.pattern().all_entries()));
    let last_columns = CACHE_LINE / size_of::<S>();
    let is_slow = |&column: &usize| {
        column < a.cols && (has_gaps || a.cols - column <= last_columns) && ends_at_page::<S>(of, column)
    };
    let samples = (columns.len() / ENTRIES_PER_SAMPLE).clamp(SAMPLES[0], SAMPLES[1]).min(columns.len());
    // The samples fall at different places within their steps, so that they do not keep step with the rows.
    let step = columns.len().checked_div(samples)?;
    let sample = (0..samples).map(|i| columns.get(i * step + i * (i + 1) / 2 % step));
    let slow_loads = sample.filter(is_slow).count().saturating_sub(1) * step;
    let bytes = of.b.bytes(of.batches, size_of::<S>());
    if slow_loads.saturating_mul(BYTES_PER_SLOW_LOAD) < bytes {
        return None;
    }
    let copy = Scratch::<u8>::new(bytes.checked_add(CACHE_LINE)?).ok()?;
    let (from, to) = (of.b.values, copy.ptr());
    // SAFETY: B spans `bytes`, the copy is a cache line longer, and threads copy different parts.
    unsafe {
        threads::for_ranges(bytes, PAGE, bytes as f32 * 0.05, |part, _| {
            to.at(part.start).0.copy_from_nonoverlapping(from.at(part.start).0, part.len());
        });
        touch_beyond(to, bytes);
    }
    Some(copy)
}
