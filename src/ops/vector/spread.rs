//! A guess at how a sparse vector's indices lie, from a few of them. Only speed may depend on it.

use crate::backend::cpu::{simd, threads};
use crate::base::Index;

/// Fewer entries than this are done at once on the calling thread: a look at them would cost more than it saves.
pub const FEW: usize = 4096;
/// How many entries early a far element of `y` is asked for.
pub const AHEAD: usize = 160;

#[derive(Clone, Copy)]
pub struct IndexSpread {
    /// The indices rise or fall from end to end, whatever they do in the small.
    pub ordered: bool,
    /// Bytes of `y` from the lowest index to the highest.
    pub span: usize,
    /// Whether so little of `y` stays in cache that prefetching pays. It makes `roti` of a million random
    /// doubles at least 1.3 times as fast.
    pub is_far: bool,
    /// One thread's time for all the entries.
    pub nanoseconds: f32,
}

impl IndexSpread {
    /// There is at least one index.
    pub fn sample<I: Index>(indices: &[I], value_size: usize) -> Self {
        const SAMPLES: usize = 9;
        let last = indices.len() - 1;
        let samples: [i64; SAMPLES] = std::array::from_fn(|k| indices[last * k / (SAMPLES - 1)].into());
        let ordered = samples.is_sorted() || samples.iter().rev().is_sorted();
        let (low, high) = samples.iter().fold((i64::MAX, i64::MIN), |(low, high), &it| (low.min(it), high.max(it)));
        let span = (high.abs_diff(low) as usize).saturating_mul(value_size);
        let (second_level, last_level) = simd::cache_sizes();
        let each = match span {
            _ if span <= second_level => 0.3,
            _ if ordered || span <= last_level => 0.7,
            _ => 3.0,
        };
        let is_far = span > last_level / 4;
        Self { ordered, span, is_far, nanoseconds: each * indices.len() as f32 }
    }

    /// Whether the work repays handing it over and back, which between distant cores takes a microsecond or two.
    pub fn is_worth_sharing(&self) -> bool {
        self.nanoseconds >= 5_000.0 && threads::count() > 1
    }
}
