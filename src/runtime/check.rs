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
    let mut farthest = None;
    let outcome = each_array(operation, |mut array| {
        if array.holds_indices {
            fits(&array, farthest)?;
            staging.as_mut().map_or(Ok(()), |staging| staging.borrow(&mut array))?;
            // SAFETY: the array fits its block, and is now in host memory.
            farthest = farthest.max(unsafe { Entry::farthest_of(&array) });
        }
        Ok(())
    })
    // SAFETY: the index arrays are now in host memory.
    .and_then(|()| unsafe { operation.check() })
    .and_then(|()| each_array(operation, |array| if array.holds_indices { Ok(()) } else { fits(&array, farthest) }));
    staging.map_or(Ok(()), |staging| staging.restore(operation)).and(outcome)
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

fn fits(array: &Array<'_>, farthest: Option<Entry>) -> Result {
    let (name, needed, room) = (array.name, array.bytes(), memory::capacity(*array.pointer));
    match farthest.filter(|_| array.len.stated().is_none()) {
        _ if needed <= room => Ok(()),
        None => Err(error!(InvalidSize, "{name} needs {needed} bytes, but its allocation ends after {room}")),
        Some(Entry { value, position, array }) => Err(error!(
            InvalidSize,
            "{name} needs {needed} bytes, but its allocation ends after {room}; its length follows from indices \
             that reach {array}[{position}] = {}",
            value as i64
        )),
    }
}
