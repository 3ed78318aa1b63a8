//! The row gather on the CPU.

use super::GatherRows;
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::tensor::layout::{Axis, INPUT, OUT, Rows, lookahead, pipelined, prefetch_run, reach, step};
use crate::runtime::{Operation, When};
use crate::sparse::{VectorPairPtr, gather::GatherPtr};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
#[cfg(target_arch = "x86_64")]
use {crate::backend::cpu::simd::lanes::Lanes, std::marker::PhantomData};

pub unsafe fn gather(g: &GatherRows, when: When) -> Result {
    let (bytes, packed) = (g.bytes.inner.len, g.bytes.inner.len as isize);
    let is_elements = is_element(bytes) && g.bytes.runs == 1;
    // SAFETY: the caller's promise.
    unsafe {
        if is_elements && g.x.is_cached() && g.x.stride == packed && g.out.stride == packed && g.index.is_array() {
            // Its error would name the arguments of another call.
            gather_elements(g, when).or_else(|error| g.check().and(Err(error)))
        } else if gather_runs(g) {
            Ok(())
        } else {
            g.check()
        }
    }
}

fn is_element(bytes: usize) -> bool {
    bytes.is_power_of_two() && bytes <= 16
}

/// Packed rows of the size of an element are rocSPARSE's gather. For a table beyond the cache, `gather_runs` measured faster.
unsafe fn gather_elements(g: &GatherRows, when: When) -> Result {
    with_index!(g.index.index_type(), I => with_bits!(g.bytes.inner.len, T => {
        let (y, x_val, x_ind) = (g.x.row(0).cast(), g.out.row(0).cast(), g.index.rows.row(0).cast());
        let pair = VectorPairPtr::<T, I> { nnz: g.index.len, x_val, x_ind, y, y_len: Some(g.index.limit), base: 0 };
        // SAFETY: the tensors are in host memory, and `gather` has found all three to be packed arrays.
        unsafe { GatherPtr::single(pair).view_mut() }.run(when == When::Deferred)
    }))
}

/// Gives whether all indices were good. The rows of the others are left alone.
unsafe fn gather_runs(g: &GatherRows) -> bool {
    let (rows, bytes) = (g.index.len, g.bytes.inner.len);
    let ahead = if g.x.is_cached() { 0 } else { lookahead(bytes) };
    // An output that cannot stay in the cache is better written without first being read.
    let streams = rows * bytes > simd::cache_sizes().1 / 2
        && g.out.stride == bytes as isize
        && g.bytes.alignment(OUT, &g.out) == 16;
    let per_run = if ahead > 0 { 1.5 + bytes as f32 / 50.0 } else { 0.4 + bytes as f32 / 80.0 };
    let nanoseconds = (rows * g.bytes.runs) as f32 * per_run;
    // Elements that are not adjacent are still taken row by row, so that each line of `out` is visited once.
    let mut runs = g.bytes;
    let is_row_major = runs.finest().is_some_and(|axis| axis.len >= 4 && axis.strides[OUT].abs() < g.out.stride.abs());
    let along = (is_element(bytes) && is_row_major).then(|| runs.take_finest());
    let all_good = AtomicBool::new(true);
    threads::for_ranges(rows, CACHE_LINE.div_ceil(bytes * g.bytes.runs.max(1)), nanoseconds, |positions, _| {
        let mut copy = |first: usize, indices: &[usize]| {
            for offsets in runs.run_offsets() {
                let (x, out) =
                    (g.x.shifted(offsets[INPUT]), g.out.shifted(offsets[OUT] + first as isize * g.out.stride));
                let runs = Runs { x, out, indices, bytes, ahead };
                // SAFETY: the caller's promise; the indices are in range, and no other task has these rows.
                unsafe { along.map_or_else(|| runs.copy(streams), |axis| runs.copy_along(axis)) };
            }
        };
        // SAFETY: the caller's promise.
        if !unsafe { g.index.for_chunks(positions, &mut copy) } {
            all_good.store(false, Relaxed);
        }
        if streams {
            simd::finish_streaming();
        }
    });
    all_good.into_inner()
}

/// One run of `bytes` from each of the rows of `x` that `indices` names.
#[derive(Clone, Copy)]
struct Runs<'a> {
    x: Rows,
    out: Rows,
    indices: &'a [usize],
    bytes: usize,
    ahead: usize,
}

impl Runs<'_> {
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    unsafe fn copy(self, streams: bool) {
        // SAFETY: the caller's promise.
        unsafe {
            with_lanes!(f32, 64, lanes => match self.bytes {
                #[cfg(target_arch = "x86_64")]
                bytes if streams => self.each(bytes, #[inline(always)] |to, from| stream(lanes, to, from, bytes)),
                1 => self.in_pieces::<1>(),
                2..4 => self.in_pieces::<2>(),
                4..8 => self.in_pieces::<4>(),
                8..16 => self.in_pieces::<8>(),
                16..32 => self.in_pieces::<16>(),
                32..64 => self.in_pieces::<32>(),
                64..=128 => self.in_pieces::<64>(),
                bytes => self.each(bytes, #[inline(always)] |to, from| copy_lines(to, from, bytes)),
            })
        }
    }

    /// Copies an element at each step of `axis`.
    unsafe fn copy_along(self, axis: Axis) {
        // SAFETY: the caller's promise.
        unsafe {
            match self.bytes {
                1 => self.elements::<1>(axis),
                2 => self.elements::<2>(axis),
                4 => self.elements::<4>(axis),
                8 => self.elements::<8>(axis),
                _ => self.elements::<16>(axis),
            }
        }
    }

    unsafe fn elements<const N: usize>(self, Axis { len, strides }: Axis) {
        let span = reach(len, N, strides[INPUT]);
        Self { ahead: self.ahead.min(lookahead(span)), ..self }.each(span, |to, from| {
            // SAFETY: the caller's promise.
            (0..len).for_each(|i| unsafe { piece::<N>(step(to, i, strides[OUT]), step(from, i, strides[INPUT]), 0) });
        });
    }

    /// Two pieces that overlap cover any length up to twice theirs, without a branch.
    #[inline(always)]
    unsafe fn in_pieces<const N: usize>(self) {
        // SAFETY: the caller's promise.
        unsafe {
            if self.bytes == N {
                return self.each(N, |to, from| piece::<N>(to, from, 0));
            }
            self.each(self.bytes.min(2 * N), |to, from| {
                piece::<N>(to, from, 0);
                piece::<N>(to, from, self.bytes - N);
            });
        }
    }

    #[inline(always)]
    fn each(self, bytes: usize, copy: impl Fn(Ptr<u8>, Ptr<u8>)) {
        let Self { x, out, indices, ahead, .. } = self;
        // SAFETY: only positions below the count are asked for.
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

#[inline(always)]
unsafe fn piece<const N: usize>(to: Ptr<u8>, from: Ptr<u8>, offset: usize) {
    // SAFETY: the caller's promise.
    unsafe { to.at(offset).cast::<[u8; N]>().set(0, from.at(offset).cast().get(0)) }
}

/// Stores whole cache lines, but for the first and last piece. For a row this measured faster than `memcpy`.
#[inline(always)]
unsafe fn copy_lines(to: Ptr<u8>, from: Ptr<u8>, bytes: usize) {
    let (mut offset, last) = (CACHE_LINE - to.addr() % CACHE_LINE, bytes - CACHE_LINE);
    // SAFETY: the caller's promise.
    unsafe {
        piece::<CACHE_LINE>(to, from, 0);
        while offset < last {
            piece::<CACHE_LINE>(to, from, offset);
            offset += CACHE_LINE;
        }
        piece::<CACHE_LINE>(to, from, last);
    }
}

/// `to` and `bytes` are multiples of 16. Whole vectors go wherever they are aligned.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn stream<V: Lanes>(_: PhantomData<V>, to: Ptr<u8>, from: Ptr<u8>, bytes: usize) {
    use std::arch::x86_64::{_mm_loadu_si128, _mm_stream_si128};
    let mut offset = 0;
    while offset < bytes {
        let (to, from) = (to.at(offset), from.at(offset));
        // SAFETY: the caller's promise.
        unsafe {
            if V::LANES > 1 && to.addr().is_multiple_of(size_of::<V>()) && bytes - offset >= size_of::<V>() {
                V::load(from.cast(), V::LANES).stream(to.cast());
                offset += size_of::<V>();
            } else {
                _mm_stream_si128(to.0.cast(), _mm_loadu_si128(from.0.cast()));
                offset += 16;
            }
        }
    }
}
