//! The live objects of one kind, so that a stale or made-up handle is an error and not a crash.

use super::Outcome;
use crate::base::{Latch, leaks, require_spare_memory};
use std::{
    collections::BTreeMap,
    ops::Range,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

pub struct Table<T> {
    /// What the C argument is called.
    name: &'static str,
    /// By handle, each with its device.
    objects: Latch<BTreeMap<usize, (i32, T)>>,
}

/// A handle for an object on the CPU. It is odd, unlike CUDA's, and is never given out again.
pub fn host_handle() -> Outcome<usize> {
    static NEXT: AtomicUsize = AtomicUsize::new(3);
    require_spare_memory()?;
    Ok(NEXT.fetch_add(2, Relaxed))
}

impl<T> Table<T> {
    pub const fn new(name: &'static str) -> Self {
        Self { name, objects: Latch::new(BTreeMap::new()) }
    }

    pub fn insert(&self, handle: usize, device: i32, object: T) {
        leaks::note_created(handle, self.name);
        self.objects.change(|objects| objects.insert(handle, (device, object)));
    }

    pub fn get(&self, handle: usize) -> Outcome<T>
    where
        T: Clone,
    {
        self.found(handle, self.objects.read(|objects| objects.get(&handle).map(|entry| entry.1.clone())))
    }

    pub fn change<R>(&self, handle: usize, section: impl FnOnce(&mut T) -> R) -> Outcome<R> {
        self.found(handle, self.objects.change(|objects| objects.get_mut(&handle).map(|entry| section(&mut entry.1))))
    }

    pub fn remove(&self, handle: usize) -> Outcome<T> {
        let removed = self.found(handle, self.objects.change(|objects| objects.remove(&handle)).map(|entry| entry.1));
        removed.inspect(|_| leaks::note_destroyed(handle))
    }

    pub fn has_any(&self, handles: Range<usize>) -> bool {
        self.objects.read(|objects| objects.range(handles).next().is_some())
    }

    pub fn change_all(&self, mut section: impl FnMut(&mut T)) {
        self.objects.change(|objects| objects.values_mut().for_each(|entry| section(&mut entry.1)));
    }

    /// Drops the objects of a device that has been reset.
    pub fn forget(&self, device: i32) {
        self.objects.change(|objects| {
            objects
                .iter()
                .filter(|(_, entry)| entry.0 == device)
                .for_each(|(&handle, _)| leaks::note_destroyed(handle));
            objects.retain(|_, entry| entry.0 != device);
        });
    }

    fn found<R>(&self, handle: usize, value: Option<R>) -> Outcome<R> {
        let name = self.name;
        value.ok_or_else(|| failure!(hipErrorInvalidHandle, "{name} = {handle:#x} was never created, or is destroyed"))
    }
}
