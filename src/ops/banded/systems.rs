//! The operation, and its view of the systems. Elimination is a chain of divisions, so speed comes from running many
//! systems at once, in vectors and on threads.

use super::{Batch, MOST_ARRAYS, Method, sides, tiles::Tiles};
use crate::backend::cpu::simd::lanes::{Available, Lanes};
use crate::backend::cpu::threads;
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::primitives::TempBuffer;
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::{MatPtr, SharedMut};
use std::{mem::MaybeUninit, ops::Range};

/// So few systems are solved one by one. For a lone one, that is about twice as fast as a vector.
const TOO_FEW: usize = 2;

/// There is at least one system.
pub struct SystemsPtr<T> {
    pub batch: Batch,
    /// In the order of `Batch::names`.
    pub starts: [Ptr<T>; MOST_ARRAYS],
    pub buffer: TempBuffer,
}

impl<T: Scalar> Operation for SystemsPtr<T> {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        let Batch { diagonals, sides, .. } = self.batch;
        let [names @ .., last] = self.batch.names() else { return };
        names.iter().zip(&mut self.starts).for_each(|(name, start)| list.reads(name, start, diagonals.span()));
        list.writes(last, &mut self.starts[names.len()], sides.span());
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // The runtime has put the arrays in host memory, which is what this view stands for.
        let systems = SystemsMut { whole: self, own: 0..self.batch.sides.cols };
        if systems.len() <= TOO_FEW {
            return systems.solve(Available::single());
        }
        // Empty lanes take room in the factor, so a few systems get the narrower vector.
        with_lanes!(T, 64 if systems.len() * size_of::<T>() > 32, |vectors| systems.solve(vectors))
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        // SAFETY: the conditions are the same.
        unsafe { super::cuda::solve(self, queue) }
    }
}

/// One or more systems in host memory, whose right-hand sides only the holder uses. A right-hand side may be stored
/// over a diagonal, so the solvers take addresses from here and not references.
pub struct SystemsMut<'a, T> {
    whole: &'a SystemsPtr<T>,
    own: Range<usize>,
}

impl<T: Scalar> SystemsMut<'_, T> {
    #[inline(never)]
    fn solve<V: Lanes<Value = T>>(self, vectors: Available<V>) -> Result {
        match self.batch().method {
            Method::Pentadiagonal => Tiles::<V, 2, true>(vectors).solve(self),
            _ if self.batch().has_one_matrix() && self.len() > TOO_FEW => sides::solve(vectors, self),
            Method::Pivoted => Tiles::<V, 1, true>(vectors).solve(self),
            Method::Thomas => Tiles::<V, 1, false>(vectors).solve(self),
        }
    }

    #[inline(always)]
    pub fn batch(&self) -> &Batch {
        &self.whole.batch
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.own.end - self.own.start
    }

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.batch().sides.rows
    }

    /// These systems' columns of an array, in a batch whose right-hand sides are array number `side`.
    #[inline(always)]
    pub fn array(&self, array: usize, side: usize) -> MatPtr<T> {
        let shape = if array == side { self.batch().sides } else { self.batch().diagonals };
        let values = self.whole.starts[array].at(self.own.start * shape.col_stride);
        MatPtr { values, cols: self.len(), ..shape.cast() }
    }

    #[inline(always)]
    pub fn sides(&self) -> MatPtr<T> {
        let side = self.batch().names().len() - 1;
        self.array(side, side)
    }

    /// A diagonal of a batch that has one matrix.
    #[inline(always)]
    pub fn first_diagonal(&self, array: usize) -> &[T] {
        assert!(self.batch().has_one_matrix() && array < 3);
        // SAFETY: `Batch::columns` has made the rows adjacent, and nothing is solved while the view is borrowed.
        unsafe { self.whole.starts[array].slice(self.rows()) }
    }

    /// The systems, `group` at a time.
    #[inline(always)]
    pub fn groups(self, group: usize) -> impl Iterator<Item = Self> {
        let Self { whole, own } = self;
        own.clone().step_by(group).map(move |first| Self { whole, own: first..own.end.min(first + group) })
    }

    /// Divides the systems among threads, in multiples of `group`. Each task gets `room` vectors of scratch.
    pub fn share<V: Lanes>(
        self, group: usize, room: usize, nanoseconds: f32,
        task: impl Fn(SystemsMut<'_, T>, &mut [MaybeUninit<V>]) + Sync,
    ) -> Result {
        let (Self { whole, own }, team) = (&self, if threads::would_share(nanoseconds) { threads::count() } else { 1 });
        let groups = own.len().div_ceil(group);
        // All is allocated before anything is written, and there is no room for threads that could get no group.
        let mut memory = Scratch::<V>::new(room * team.min(groups))?;
        let rooms = SharedMut::from(memory.uninit());
        threads::for_ranges(groups, 1, nanoseconds, |part, thread| {
            let place = if groups <= team { part.start } else { thread };
            // SAFETY: no two tasks that run at once have the same first group, or the same thread.
            let room = unsafe { rooms.part(place * room..(place + 1) * room) };
            let start = |number: usize| own.end.min(own.start + number * group);
            task(SystemsMut { whole, own: start(part.start)..start(part.end) }, room);
        });
        Ok(())
    }
}
