//! Adding or copying chosen rows of one table to chosen rows of another, on one thread and in order.

use crate::backend::cpu::simd::{self, lanes::Available, lanes::Lanes};
use crate::backend::cpu::simd::{Isa, Stored};
use crate::base::Ptr;
use crate::ops::tensor::layout::{TensorPtr, step};
use crate::ops::tensor::prefetch::{lookahead, pipelined, prefetch_run};
use std::marker::PhantomData;

/// `len` features, `stride` bytes apart, in each of the `rows` of a tensor.
#[derive(Clone, Copy)]
pub struct RunPtr {
    pub tensor: TensorPtr,
    pub rows: usize,
    pub len: usize,
    pub stride: isize,
}

/// A run of `T`s in host memory, which need not be aligned. `Access` is the kind of reference that it stands for.
pub struct RunView<Access>(RunPtr, PhantomData<Access>);
pub type RunRef<'a, T> = RunView<&'a [T]>;
pub type RunMut<'a, T> = RunView<&'a mut [T]>;

impl<Access> RunView<Access> {
    pub fn ptr(&self) -> RunPtr {
        self.0
    }
}

impl RunPtr {
    /// # Safety
    /// The features are `T`s in host memory, and nothing writes them during `'a`.
    pub unsafe fn view<'a, T>(self) -> RunRef<'a, T> {
        RunView(self, PhantomData)
    }

    /// # Safety
    /// The features are distinct `T`s in host memory, and nothing else uses them during `'a`.
    pub unsafe fn view_mut<'a, T>(self) -> RunMut<'a, T> {
        RunView(self, PhantomData)
    }

    /// About how long it takes to update one row, chosen at random.
    pub fn nanoseconds(&self) -> f32 {
        let miss = if self.tensor.span > simd::cache_sizes().0 { 2.0 } else { 0.0 };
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

/// Adds rows of `from` to rows of `to`, or without `ADD` converts them.
///
/// # Safety
/// The runs have these types and rows in host memory, and the same length. At least one side lists its rows, and no other
/// thread uses those that are written.
pub unsafe fn update<To: Stored, From: Stored<Wide = To::Wide>, const ADD: bool>(
    to: RunPtr, targets: Which<'_>, from: RunPtr, sources: Which<'_>,
) {
    let pairs = RowPairs { to: to.tensor, targets, from: from.tensor, sources };
    let (len, sizes) = (to.len, [size_of::<To>(), size_of::<From>()]);
    let adjacent = [to.stride, from.stride] == sizes.map(|size| size as isize);
    // The commonest rows are short. Loops without a branch are 1.2 to 1.7 times as fast for them.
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
    // SAFETY: `pairs` gives the starts of the caller's rows, and each arm touches just their `len` features.
    unsafe {
        match len {
            1 => with_lanes!(To::Wide, 32, |vectors| pairs.each(
                sizes,
                #[inline(always)]
                |to, from| few::<To, From, ADD, 1>(to, from, vectors.isa()),
            )),
            _ if !adjacent => with_lanes!(To::Wide, 32, |vectors| pairs.each(
                sizes,
                #[inline(always)]
                |to_row, from_row| {
                    for i in 0..len {
                        few::<To, From, ADD, 1>(
                            step(to_row, i, to.stride),
                            step(from_row, i, from.stride),
                            vectors.isa(),
                        );
                    }
                },
            )),
            2 if unrolls => short_rows!(2),
            3 if unrolls => short_rows!(3),
            4 if unrolls => short_rows!(4),
            8 if unrolls => short_rows!(8),
            16 if unrolls => short_rows!(16),
            _ => with_lanes!(To::Wide, 32, |vectors| pairs.each(
                sizes.map(|size| size * len),
                #[inline(always)]
                |to, from| many::<To, From, ADD, _>(vectors, to, from, len),
            )),
        }
    }
}

#[derive(Clone, Copy)]
struct RowPairs<'a> {
    to: TensorPtr,
    targets: Which<'a>,
    from: TensorPtr,
    sources: Which<'a>,
}

impl RowPairs<'_> {
    /// `bytes` says how much of each table's rows is worth prefetching.
    #[inline(always)]
    fn each(self, bytes: [usize; 2], update: impl Fn(Ptr<u8>, Ptr<u8>)) {
        let Self { to, targets, from, sources } = self;
        let ahead = if to.is_cached() && from.is_cached() { 0 } else { lookahead(bytes[0]).div_ceil(2) };
        let len = |which| if let Which::Listed(rows) = which { rows.len() } else { usize::MAX };
        let row = |which, i: usize| match which {
            Which::Following(first) => first + i,
            // SAFETY: `pipelined` asks only for positions below both lengths.
            Which::Listed(rows) => unsafe { *rows.get_unchecked(i) },
        };
        let rows = |i| (to.row(row(targets, i)), from.row(row(sources, i)));
        pipelined(
            len(targets).min(len(sources)),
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
///
/// # Safety
/// Each address has `N` adjacent elements in host memory.
#[inline(always)]
unsafe fn few<To: Stored, From: Stored<Wide = To::Wide>, const ADD: bool, const N: usize>(
    to: Ptr<u8>, from: Ptr<u8>, isa: Isa,
) {
    // SAFETY: the caller vouches for `N` elements at each, which are moved without alignment.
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
///
/// # Safety
/// Each address has `len` adjacent elements in host memory.
#[inline(always)]
unsafe fn many<To: Stored, From: Stored<Wide = To::Wide>, const ADD: bool, V: Lanes<Value = To::Wide>>(
    vectors: Available<V>, to: Ptr<u8>, from: Ptr<u8>, len: usize,
) {
    let at = |column: usize| (to.at(column * size_of::<To>()), from.at(column * size_of::<From>()));
    // SAFETY: the whole vectors and the tails together cover the caller's `len` elements, and no more.
    unsafe {
        for vector in 0..len / V::LANES {
            let (to, from) = at(vector * V::LANES);
            let values = V::load_widened::<From>(from.cast(), V::LANES);
            let result = if ADD { V::load_widened::<To>(to.cast(), V::LANES).plus(values) } else { values };
            result.store_narrowed::<To>(to.cast(), V::LANES);
        }
        macro_rules! tails {
            ($($count:literal),+) => {
                $(if $count < V::LANES && len & $count != 0 {
                    let (to, from) = at(len & !(2 * $count - 1));
                    few::<To, From, ADD, $count>(to, from, vectors.isa());
                })+
            };
        }
        tails!(4, 2, 1);
    }
}
