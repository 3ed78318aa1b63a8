//! Asking for rows before they are used, where they are taken in no order. With a table beyond the cache, calls are up to
//! twice as fast for it.

use crate::backend::cpu::simd;
use crate::base::{CACHE_LINE, Ptr};

/// How many rows ahead to prefetch, when `bytes` of each are read in no order.
#[inline]
pub fn lookahead(bytes: usize) -> usize {
    const LINES_IN_FLIGHT: usize = 128;
    LINES_IN_FLIGHT.div_ceil(bytes.div_ceil(CACHE_LINE).max(1))
}

/// Calls `work` on each of `0..count`, and `fetch` on each `ahead` turns earlier, or never if that is 0.
#[inline(always)]
pub fn pipelined(count: usize, ahead: usize, fetch: impl Fn(usize), work: impl Fn(usize)) {
    let fetched = if ahead > 0 { count.saturating_sub(ahead) } else { 0 };
    for i in 0..ahead.min(count) {
        fetch(i);
    }
    for i in 0..fetched {
        fetch(i + ahead);
        work(i);
    }
    for i in fetched..count {
        work(i);
    }
}

/// Asks for the start of a run of `bytes`, which is not empty. The hardware follows a long one by itself.
#[inline(always)]
pub fn prefetch_run(start: Ptr<u8>, bytes: usize) {
    const MOST: usize = 8 * CACHE_LINE;
    let bytes = bytes.min(MOST);
    for line in 0..bytes.div_ceil(CACHE_LINE) {
        simd::prefetch(start.at(line * CACHE_LINE));
    }
    simd::prefetch(start.at(bytes - 1));
}

/// How many bytes are worth prefetching for `len` elements of `size` bytes, `stride` apart. Only those that follow
/// closely make a run.
#[inline(always)]
pub fn reach(len: usize, size: usize, stride: isize) -> usize {
    if (1..CACHE_LINE as isize).contains(&stride) { len * stride as usize } else { size }
}
