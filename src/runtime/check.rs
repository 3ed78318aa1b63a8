//! `ANYSPARSE_CHECK=1`: every index, and every array against the block that it lies in.

use super::{Array, Operation, each_array, host_route::Staging, memory};
use crate::backend::cuda::Queue;
use crate::base::{Index, Result};

/// Checks an operation whose arrays are on the device of `queue`, or with none, on the host.
///
/// # Safety
/// The arrays are as the C interface requires, or lie in blocks of ours.
pub unsafe fn check(operation: &mut dyn Operation, queue: Option<&Queue>) -> Result {
    let mut staging = queue.map(Staging::new);
    // Indices come first: the other arrays' lengths follow from them, and a bad one is the likelier cause.
    // SAFETY: the caller's promise.
    let outcome = unsafe { all_fit(operation, true, staging.as_mut()) }
        // SAFETY: the index arrays are now in host memory.
        .and_then(|()| unsafe { operation.check().and_then(|()| all_fit(operation, false, None)) });
    staging.map_or(Ok(()), |staging| staging.restore(operation)).and(outcome)
}

/// Checks the index arrays, which `staging` then takes, or else the others.
///
/// # Safety
/// As for `check`. Unless `indices`, the index arrays are in host memory.
unsafe fn all_fit(operation: &mut dyn Operation, indices: bool, mut staging: Option<&mut Staging<'_>>) -> Result {
    let (mut readable, mut follows_indices) = (if indices { 0 } else { usize::MAX }, false);
    let outcome = each_array(operation, |mut array| {
        if array.holds_indices != indices {
            return Ok(());
        }
        let (name, needed, room) = (array.name, array.bytes(), memory::capacity(*array.pointer));
        follows_indices = needed > room && array.len.stated().is_none();
        ensure!(needed <= room, InvalidSize, "{name} needs {needed} bytes, but its allocation ends after {room}");
        readable = readable.saturating_add(1);
        // SAFETY: the array has just been found to fit its block, if it has one of ours.
        staging.as_mut().map_or(Ok(()), |staging| unsafe { staging.borrow(&mut array) })
    });
    let (Err(error), true) = (&outcome, follows_indices) else { return outcome };
    let mut farthest = None;
    each_array(operation, |array| {
        if array.holds_indices && readable > 0 {
            // SAFETY: the array fits its block, and is in host memory.
            (farthest, readable) = (farthest.max(unsafe { Entry::farthest_of(&array) }), readable - 1);
        }
        Ok(())
    })?;
    let Some(Entry { value, position, array }) = farthest else { return outcome };
    let (message, value) = (&error.message, value as i64);
    Err(error!(InvalidSize, "{message}; the length needed comes from the index {array}[{position}] = {value}"))
}

/// An index or offset. Its value counts as unsigned, so that a negative one is farther than any other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    value: usize,
    position: usize,
    array: &'static str,
}

impl Entry {
    /// # Safety
    /// The array is in host memory.
    unsafe fn farthest_of(array: &Array<'_>) -> Option<Self> {
        // SAFETY: the caller's promise.
        let value = |position| unsafe {
            match array.element_size {
                4 => array.pointer.cast::<i32>().get(position).get(),
                8 => array.pointer.cast::<i64>().get(position).get(),
                _ => 0,
            }
        };
        (0..array.len.resolve()).map(|position| Self { value: value(position), position, array: array.name }).max()
    }
}
