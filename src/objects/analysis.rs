//! Where analyses are kept between calls: `rocsparse_mat_info`, and the same thing inside a sparse matrix.

use crate::base::Object;
use crate::base::{Latch, Result};
use std::{any::Any, sync::Arc};

#[allow(non_camel_case_types)]
pub type rocsparse_mat_info = Object<Analyses>;

/// What one routine family remembers about a matrix. Captured work holds its own reference.
pub trait Analysis: Any + Send + Sync {
    /// The entry for a copy of the info. State that later calls change must not be shared with it.
    fn duplicate(self: Arc<Self>) -> Result<Arc<dyn Analysis>>;

    /// Refuses to give way to a copy of `source`, where rocSPARSE does.
    fn require_replaceable(&self, _source: &Analyses) -> Result {
        Ok(())
    }

    /// What remains when a descriptor's pattern may have changed.
    fn after_clear(&self) -> Option<Arc<dyn Analysis>> {
        None
    }
}

/// At most one analysis of each type.
#[derive(Default)]
pub struct Analyses(Latch<Vec<Arc<dyn Analysis>>>);

fn is<A: Analysis>(entry: &Arc<dyn Analysis>) -> bool {
    (&**entry as &dyn Any).is::<A>()
}

#[inline(always)]
fn find<A: Analysis>(all: &[Arc<dyn Analysis>]) -> Option<&A> {
    all.iter().find_map(|entry| (&**entry as &dyn Any).downcast_ref())
}

fn take_out<A: Analysis>(all: &mut Vec<Arc<dyn Analysis>>) -> Option<Arc<dyn Analysis>> {
    all.iter().position(is::<A>).map(|position| all.swap_remove(position))
}

impl Analyses {
    pub fn get<A: Analysis>(&self) -> Option<Arc<A>> {
        let entry: Arc<dyn Any + Send + Sync> = self.0.read(|all| all.iter().find(|entry| is::<A>(entry)).cloned())?;
        entry.downcast().ok()
    }

    /// Takes something from an analysis, which is quicker than holding on to all of it. `take` must be short.
    #[inline(always)]
    pub fn read<A: Analysis, R>(&self, take: impl FnOnce(&A) -> Option<R>) -> Option<R> {
        self.0.read(|all| take(find(all)?))
    }

    pub fn set<A: Analysis>(&self, analysis: Arc<A>) {
        self.update(|_| analysis);
    }

    /// Replaces an analysis by one that is made from it, in one step, so that no other thread's change is lost.
    /// `make` must be short.
    pub fn update<A: Analysis>(&self, make: impl FnOnce(Option<&A>) -> Arc<A>) {
        // The old one is dropped as in `remove`.
        drop(self.0.change(|all| {
            let new = make(find(all));
            let old = take_out::<A>(all);
            all.push(new);
            old
        }));
    }

    pub fn remove<A: Analysis>(&self) {
        // Dropped outside the lock, since freeing device memory can wait for the GPU.
        drop(self.0.change(take_out::<A>));
    }

    pub fn clear(&self) {
        drop(self.0.change(|all| {
            let remains = all.iter().filter_map(|entry| entry.after_clear()).collect();
            std::mem::replace(all, remains)
        }));
    }

    pub fn copy_from(&self, source: &Self) -> Result {
        self.0.read(Vec::clone).iter().try_for_each(|entry| entry.require_replaceable(source))?;
        let copies = source.0.read(Vec::clone).into_iter().map(Analysis::duplicate).collect::<Result<_>>()?;
        drop(self.0.change(|all| std::mem::replace(all, copies)));
        Ok(())
    }
}
