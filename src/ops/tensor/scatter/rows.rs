//! Adding or copying chosen rows of one table to chosen rows of another, on one thread and in order.

use crate::backend::cpu::simd;
use crate::base::Ptr;
use crate::math::Isa;
use crate::ops::tensor::layout::{Rows, lookahead, pipelined, prefetch_run, step};
use crate::ops::tensor::vector::{Number, Vector};
use std::marker::PhantomData;

/// `len` features of every row, `stride` bytes apart.
#[derive(Clone, Copy)]
pub struct Run {
    pub rows: Rows,
    pub len: usize,
    pub stride: isize,
}

impl Run {
    /// About how long it takes to update one row, chosen at random.
    pub fn nanoseconds(&self) -> f32 {
        let miss = if self.rows.span > simd::cache_sizes().0 { 2.0 } else { 0.0 };
        0.6 + miss + self.len as f32 / 10.0
    }
}

/// Which rows of a table take part.
#[derive(Clone, Copy)]
pub enum Which<'a> {
    /// As many as the other table lists, from this one on.
    Following(usize),
    Listed(&'a [usize]),
}

impl Which<'_> {
    #[inline(always)]
    fn len(self) -> usize {
        if let Self::Listed(rows) = self { rows.len() } else { usize::MAX }
    }

    #[inline(always)]
    unsafe fn get(self, i: usize) -> usize {
        match self {
            Self::Following(first) => first + i,
            // SAFETY: the caller's promise.
            Self::Listed(rows) => unsafe { *rows.get_unchecked(i) },
        }
    }
}

/// Takes the table that is written and its rows, and then the one that is read.
///
/// # Safety
/// The rows are in host memory, at least one side lists them, and no other thread uses those that are written.
pub type Kernel = unsafe fn(Run, Which<'_>, Run, Which<'_>);

/// A `Kernel` that adds rows of `From` to rows of `To`, or without `ADD` converts them.
pub unsafe fn update<To: Number, From: Number<Wide = To::Wide>, const ADD: bool>(
    to: Run, targets: Which<'_>, from: Run, sources: Which<'_>,
) {
    let pairs = Pairs { to: to.rows, targets, from: from.rows, sources };
    let (len, sizes) = (to.len, [size_of::<To>(), size_of::<From>()]);
    let adjacent = [to.stride, from.stride] == sizes.map(|size| size as isize);
    // The commonest rows are short, and need loops without a branch.
    let unrolls = ADD && sizes[0] == sizes[1];
    macro_rules! short_rows {
        ($len:literal) => {
            pairs.each(
                sizes.map(|size| size * $len),
                #[inline(always)]
                |to, from| few::<To, From, ADD, $len>(to, from, Isa::PORTABLE),
            )
        };
    }
    // SAFETY: the caller's promise.
    unsafe {
        match len {
            1 if unrolls => short_rows!(1),
            1 => with_lanes!(To::Wide, 32, lanes => pairs.each(
                sizes,
                #[inline(always)]
                |to, from| few::<To, From, ADD, 1>(to, from, isa(lanes)),
            )),
            _ if !adjacent => with_lanes!(To::Wide, 32, lanes => pairs.each(
                sizes,
                #[inline(always)]
                |to_row, from_row| {
                    for i in 0..len {
                        few::<To, From, ADD, 1>(step(to_row, i, to.stride), step(from_row, i, from.stride), isa(lanes));
                    }
                },
            )),
            2 if unrolls => short_rows!(2),
            3 if unrolls => short_rows!(3),
            4 if unrolls => short_rows!(4),
            8 if unrolls => short_rows!(8),
            16 if unrolls => short_rows!(16),
            _ => with_lanes!(To::Wide, 32, lanes => pairs.each(
                sizes.map(|size| size * len),
                #[inline(always)]
                |to, from| many::<To, From, ADD, _>(lanes, to, from, len),
            )),
        }
    }
}

#[inline(always)]
unsafe fn isa<V: Vector>(_: PhantomData<V>) -> Isa {
    // SAFETY: the caller's promise.
    unsafe { V::isa() }
}

#[derive(Clone, Copy)]
struct Pairs<'a> {
    to: Rows,
    targets: Which<'a>,
    from: Rows,
    sources: Which<'a>,
}

impl Pairs<'_> {
    /// `bytes` says how much of each table's rows is worth prefetching.
    #[inline(always)]
    fn each(self, bytes: [usize; 2], update: impl Fn(Ptr<u8>, Ptr<u8>)) {
        let Self { to, targets, from, sources } = self;
        let ahead = if to.is_cached() && from.is_cached() { 0 } else { lookahead(bytes[0]).div_ceil(2) };
        // SAFETY: only positions below both lengths are asked for.
        let rows = |i| unsafe { (to.row(targets.get(i)), from.row(sources.get(i))) };
        pipelined(
            targets.len().min(sources.len()),
            ahead,
            #[inline(always)]
            |i| {
                prefetch_run(rows(i).0, bytes[0]);
                prefetch_run(rows(i).1, bytes[1]);
            },
            #[inline(always)]
            |i| update(rows(i).0, rows(i).1),
        );
    }
}

/// All loads come before the store, so that the compiler can use a vector of just this length.
#[inline(always)]
unsafe fn few<To: Number, From: Number<Wide = To::Wide>, const ADD: bool, const N: usize>(
    to: Ptr<u8>, from: Ptr<u8>, isa: Isa,
) {
    // SAFETY: the caller's promise.
    unsafe {
        let mut row = if ADD { to.cast::<[To; N]>().0.read_unaligned() } else { [To::default(); N] };
        let values = from.cast::<[From; N]>().0.read_unaligned();
        for i in 0..N {
            let value = if N == 1 { values[i].widen_alone(isa) } else { values[i].widen(isa) };
            row[i] = To::narrow(if ADD { row[i].widen(isa) + value } else { value }, isa);
        }
        to.cast::<[To; N]>().0.write_unaligned(row);
    }
}

/// The tail takes no mask: masked stores are slow on some CPUs, and a later load of the row would wait for them.
#[inline(always)]
unsafe fn many<To: Number, From: Number<Wide = To::Wide>, const ADD: bool, V: Vector<Value = To::Wide>>(
    _: PhantomData<V>, to: Ptr<u8>, from: Ptr<u8>, len: usize,
) {
    let at = |column: usize| (to.at(column * size_of::<To>()), from.at(column * size_of::<From>()));
    // SAFETY: the caller's promise.
    unsafe {
        for vector in 0..len / V::LANES {
            let (to, from) = at(vector * V::LANES);
            let values = V::read::<From>(from, V::LANES);
            (if ADD { V::read::<To>(to, V::LANES).plus(values) } else { values }).write::<To>(to, V::LANES);
        }
        macro_rules! tails {
            ($($count:literal),+) => {
                $(if $count < V::LANES && len & $count != 0 {
                    let (to, from) = at(len & !(2 * $count - 1));
                    few::<To, From, ADD, $count>(to, from, V::isa());
                })+
            };
        }
        tails!(4, 2, 1);
    }
}
