//! Copying chosen rows of one tensor to adjacent rows of another, on one thread.

use crate::backend::cpu::simd::lanes::{Available, Lanes, stream_16_bytes};
use crate::base::{CACHE_LINE, Ptr};
use crate::ops::tensor::layout::{Axis, TensorPtr, step};
use crate::ops::tensor::prefetch::{lookahead, pipelined, prefetch_run, reach};

/// Runs of bytes in host memory that are waiting to be copied.
pub struct RowCopy<'a> {
    x: TensorPtr,
    indices: &'a [usize],
    out: TensorPtr,
    bytes: usize,
    along: Option<Axis>,
}

impl<'a> RowCopy<'a> {
    /// Row `i` of `out` is to get `bytes` from row `indices[i]` of `x`, or that many at each step `along` an axis.
    ///
    /// # Safety
    /// Those bytes are in host memory, and nothing else uses those of `out` until the copy has run.
    #[inline(always)]
    pub unsafe fn new(x: TensorPtr, indices: &'a [usize], out: TensorPtr, bytes: usize, along: Option<Axis>) -> Self {
        Self { x, indices, out, bytes, along }
    }

    /// Prefetches `ahead` rows ahead. If it `streams`, `simd::finish_streaming` must follow.
    pub fn run(self, ahead: usize, streams: bool) {
        match (self.along, self.bytes) {
            (Some(_), 1) => self.elements::<1>(ahead),
            (Some(_), 2) => self.elements::<2>(ahead),
            (Some(_), 4) => self.elements::<4>(ahead),
            (Some(_), 8) => self.elements::<8>(ahead),
            (Some(_), _) => self.elements::<16>(ahead),
            (None, _) => with_lanes!(f32, 64, |vectors| match self.bytes {
                _ if streams => self.past_the_caches(vectors, ahead),
                1 => self.in_pieces::<1>(ahead),
                2..4 => self.in_pieces::<2>(ahead),
                4..8 => self.in_pieces::<4>(ahead),
                8..16 => self.in_pieces::<8>(ahead),
                16..32 => self.in_pieces::<16>(ahead),
                32..64 => self.in_pieces::<32>(ahead),
                64..=128 => self.in_pieces::<64>(ahead),
                _ => self.in_lines(ahead),
            }),
        }
    }

    /// Copies an element at each step along the axis.
    fn elements<const N: usize>(&self, ahead: usize) {
        assert!(self.bytes == N);
        let Axis { len, strides } = self.along.unwrap_or_default();
        let span = reach(len, N, strides.input);
        self.each(span, ahead.min(lookahead(span)), |to, from| {
            // SAFETY: `new` was promised `N` bytes at each step.
            (0..len).for_each(|i| unsafe { piece::<N>(step(to, i, strides.out), step(from, i, strides.input), 0) });
        });
    }

    /// Two pieces that overlap cover any length up to twice theirs, without a branch. That is 1.2 to 2.5 times as fast
    /// as `memcpy`.
    #[inline(always)]
    fn in_pieces<const N: usize>(&self, ahead: usize) {
        let bytes = self.bytes;
        assert!(bytes >= N);
        // SAFETY: both pieces lie within the run that `new` was promised.
        unsafe {
            if bytes == N {
                return self.each(N, ahead, |to, from| piece::<N>(to, from, 0));
            }
            self.each(bytes.min(2 * N), ahead, |to, from| {
                piece::<N>(to, from, 0);
                piece::<N>(to, from, bytes - N);
            });
        }
    }

    /// Stores whole cache lines, but for the first and last piece. Below 256 bytes, it is 1.2 times as fast as `memcpy`.
    #[inline(always)]
    fn in_lines(&self, ahead: usize) {
        let Some(last) = self.bytes.checked_sub(CACHE_LINE) else { unreachable!("a shorter run goes in pieces") };
        self.each(
            self.bytes,
            ahead,
            #[inline(always)]
            // SAFETY: no piece starts after `last`, so each lies within the run that `new` was promised.
            |to, from| unsafe {
                let mut offset = CACHE_LINE - to.addr() % CACHE_LINE;
                piece::<CACHE_LINE>(to, from, 0);
                while offset < last {
                    piece::<CACHE_LINE>(to, from, offset);
                    offset += CACHE_LINE;
                }
                piece::<CACHE_LINE>(to, from, last);
            },
        );
    }

    /// Whole vectors go wherever they are aligned, and 16 bytes elsewhere.
    #[inline(always)]
    fn past_the_caches<V: Lanes>(&self, _: Available<V>, ahead: usize) {
        let bytes = self.bytes;
        assert!((self.out.row(0).addr() | self.out.stride as usize | bytes).is_multiple_of(16));
        self.each(
            bytes,
            ahead,
            #[inline(always)]
            |to, from| {
                let mut offset = 0;
                while offset < bytes {
                    let (to, from) = (to.at(offset), from.at(offset));
                    // SAFETY: what is left of the run is an aligned multiple of 16 bytes, as asserted.
                    unsafe {
                        if V::LANES > 1 && to.addr().is_multiple_of(size_of::<V>()) && bytes - offset >= size_of::<V>()
                        {
                            V::load(from.cast(), V::LANES).stream(to.cast());
                            offset += size_of::<V>();
                        } else {
                            stream_16_bytes(to, from);
                            offset += 16;
                        }
                    }
                }
            },
        );
    }

    /// Calls `copy(to, from)` for each row, and prefetches `bytes` of a later one.
    #[inline(always)]
    fn each(&self, bytes: usize, ahead: usize, copy: impl Fn(Ptr<u8>, Ptr<u8>)) {
        let Self { x, out, indices, .. } = *self;
        // SAFETY: `pipelined` asks only for positions below the count.
        let source = |i| x.row(unsafe { *indices.get_unchecked(i) });
        pipelined(
            indices.len(),
            ahead,
            #[inline(always)]
            |i| prefetch_run(source(i), bytes),
            #[inline(always)]
            |i| copy(out.row(i), source(i)),
        );
    }
}

/// # Safety
/// Both addresses have `offset + N` bytes of host memory.
#[inline(always)]
unsafe fn piece<const N: usize>(to: Ptr<u8>, from: Ptr<u8>, offset: usize) {
    // SAFETY: the caller vouches for the bytes, and an array of them needs no alignment.
    unsafe { to.at(offset).cast::<[u8; N]>().set(0, from.at(offset).cast().get(0)) }
}
