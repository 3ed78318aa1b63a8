//! The gather's innermost loop: one run of entries on one thread.
//!
//! Loads and stores, not arithmetic, set the pace. So two 32-bit indices come in one load, and narrow values leave
//! in 16-byte stores. Wider stores, and the hardware gather instructions, measured slower than this.

use crate::base::{CACHE_LINE, Element, Index, Ptr};
use crate::math::Isa;
use crate::ops::vector::indices::{Bounds, positions};

/// Entries per turn of the main loop.
#[cfg(target_arch = "x86_64")]
const BLOCK: usize = 16;

/// `out[i] = y[indices[i]]` for `i` below `len`. `y` is already moved back by the index base.
#[derive(Clone, Copy)]
pub struct Run<T, I> {
    pub len: usize,
    pub y: Ptr<T>,
    pub out: Ptr<T>,
    pub indices: Ptr<I>,
}

/// How a run writes its output.
#[derive(Clone, Copy, PartialEq)]
pub enum Stores {
    /// One element at a time, with no vector instruction.
    Plain,
    Packed,
    /// Packed and past the caches. The thread must call `finish_streaming` afterwards.
    Streaming,
}

impl Stores {
    #[inline(always)]
    pub fn only_with(self, isa: Isa) -> Self {
        if isa.is_avx2() { self } else { Self::Plain }
    }
}

impl<T: Element, I: Index> Run<T, I> {
    /// The `len` entries from `start`.
    #[inline(always)]
    pub fn part(self, start: usize, len: usize) -> Self {
        Self { len, out: self.out.at(start), indices: self.indices.at(start), ..self }
    }

    /// Gathers the run. With `bounds`, it may stop at an index outside them, and says whether there was none.
    ///
    /// # Safety
    /// The arrays are in host memory and the output lies over neither input. Without `bounds`, every index is good.
    /// Unless `stores` is `Plain`, the CPU has AVX2.
    #[inline(always)]
    pub unsafe fn gather(mut self, stores: Stores, bounds: Option<Bounds>) -> bool {
        // SAFETY: the caller's promise; each step stays within the run, and streams only to whole cache lines.
        unsafe {
            if stores == Stores::Streaming {
                let gap = self.out.addr().wrapping_neg() % CACHE_LINE;
                let head =
                    if gap.is_multiple_of(size_of::<T>()) { self.len.min(gap / size_of::<T>()) } else { self.len };
                if !self.part(0, head).plain(bounds) {
                    return false;
                }
                self = self.part(head, self.len - head);
            }
            #[cfg(target_arch = "x86_64")]
            while stores != Stores::Plain && self.len >= BLOCK {
                if bounds.is_some_and(|bounds| !bounds.hold_all(&*self.indices.0.cast::<[I; BLOCK]>())) {
                    return false;
                }
                self.packed(stores);
                self = self.part(BLOCK, self.len - BLOCK);
            }
            self.plain(bounds)
        }
    }

    /// Goes four at a time. The last four end with the run, which repeats some entries but needs no tail.
    #[inline(always)]
    unsafe fn plain(self, bounds: Option<Bounds>) -> bool {
        // SAFETY: the caller's promise; each step stays within the run.
        unsafe {
            let Some(last) = self.len.checked_sub(4) else {
                return self.len == 0
                    || (self.few::<1>(0, bounds)
                        && self.few::<1>(self.len / 2, bounds)
                        && self.few::<1>(self.len - 1, bounds));
            };
            let mut first = 0;
            while first < last {
                if !self.few::<4>(first, bounds) {
                    return false;
                }
                first += 4;
            }
            self.few::<4>(last, bounds)
        }
    }

    /// Moves `N` entries from `first` on, one at a time, unless an index is bad.
    #[inline(always)]
    unsafe fn few<const N: usize>(self, first: usize, bounds: Option<Bounds>) -> bool {
        // SAFETY: the caller's promise.
        unsafe {
            for (i, position) in positions::<I, N>(self.indices.at(first)).into_iter().enumerate() {
                if bounds.is_some_and(|bounds| !bounds.hold(position)) {
                    return false;
                }
                self.out.set(first + i, self.y.get(position));
            }
        }
        true
    }

    /// The first block, whose indices are good.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    unsafe fn packed(self, stores: Stores) {
        use std::arch::x86_64::*;
        let per_store = 16 / size_of::<T>();
        // SAFETY: the caller's promise.
        unsafe {
            // Pairing 8-byte values gains little while they are in the nearest cache, and loses once they are not.
            if stores == Stores::Packed && size_of::<T>() == 8 {
                for first in [0, 4, 8, 12] {
                    self.few::<4>(first, None);
                }
                return;
            }
            for first in (0..BLOCK).step_by(per_store) {
                let (to, values) = (self.out.at(first).0.cast(), self.load(first));
                if stores == Stores::Streaming { _mm_stream_si128(to, values) } else { _mm_storeu_si128(to, values) }
            }
        }
    }

    /// Sixteen bytes of output, from entry `i` on.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    unsafe fn load(self, i: usize) -> std::arch::x86_64::__m128i {
        use std::arch::x86_64::*;
        /// The floating-point forms only move bits.
        macro_rules! lanes {
            ($set:ident, $lane:ty, $($position:ident)+) => {{
                let [$($position),+] = positions(self.indices.at(i));
                $set($(self.y.at($position).0.cast::<$lane>().read_unaligned()),+)
            }};
        }
        // SAFETY: the caller's promise.
        unsafe {
            match size_of::<T>() {
                1 => lanes!(_mm_setr_epi8, i8, a b c d e f g h j k l m n o p q),
                2 => lanes!(_mm_setr_epi16, i16, a b c d e f g h),
                4 => _mm_castps_si128(lanes!(_mm_setr_ps, f32, a b c d)),
                8 => _mm_castpd_si128(lanes!(_mm_setr_pd, f64, a b)),
                _ => _mm_loadu_si128(self.y.at(positions::<I, 2>(self.indices.at(i & !1))[i & 1]).0.cast()),
            }
        }
    }
}
