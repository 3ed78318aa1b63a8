//! Lending the CPU copies of device arrays, for operations without a kernel and for `ANYSPARSE_CHECK`.

use super::{Access, Array, Operation, each_array, write_back::Snapshot};
use crate::backend::cuda::Queue;
use crate::base::{Ptr, Result, Scratch};

struct Copy {
    original: Ptr<u8>,
    host: Scratch<u8>,
    /// Only of an array that is written.
    snapshot: Option<Snapshot>,
}

/// The host copies that stand in for some of an operation's arrays.
pub struct Staging<'a> {
    queue: &'a Queue,
    copies: Vec<Copy>,
}

impl<'a> Staging<'a> {
    pub fn new(queue: &'a Queue) -> Self {
        Self { queue, copies: Vec::new() }
    }

    /// Points `array` at a copy, made once the stream's earlier work is done.
    ///
    /// # Safety
    /// The array is as long as it says, and within the queue's reach until the staging is dropped.
    pub unsafe fn borrow(&mut self, array: &mut Array<'_>) -> Result {
        let (original, bytes) = (*array.pointer, array.bytes());
        let host = Scratch::new(bytes)?;
        self.copies.try_reserve(1)?;
        if array.access != Access::Scratch {
            // SAFETY: both are `bytes` long, and we wait before the copy can be dropped.
            unsafe { self.queue.copy(host.ptr(), original, bytes) }?;
            self.queue.synchronize()?;
        }
        // SAFETY: the copy above has filled the block.
        let snapshot = || Snapshot::new(unsafe { host.ptr().slice(bytes) }, array.element_size);
        let snapshot = (array.access == Access::Write).then(snapshot).transpose()?;
        *array.pointer = host.ptr();
        self.copies.push(Copy { original, host, snapshot });
        Ok(())
    }

    /// Points the operation back at its own arrays.
    pub fn restore(&self, operation: &mut dyn Operation) -> Result {
        each_array(operation, |array| {
            if let Some(copy) = self.copies.iter().find(|copy| copy.host.ptr() == *array.pointer) {
                *array.pointer = copy.original;
            }
            Ok(())
        })
    }

    fn write_back(mut self) -> Result {
        let queued = self.copies.iter_mut().try_for_each(|Copy { original, host, snapshot }| {
            // SAFETY: `borrow` gave all three one length, and we wait before the copies are dropped.
            snapshot.as_mut().map_or(Ok(()), |it| unsafe { it.write_changes(self.queue, *original, host.ptr()) })
        });
        self.queue.synchronize().and(queued)
    }
}

/// Runs `on_cpu` on host copies of the arrays. If it fails, the device's arrays are left as they were.
///
/// # Safety
/// Every array that the operation lists is as long as it says, and within the queue's reach.
pub unsafe fn run(
    queue: &Queue, operation: &mut dyn Operation, on_cpu: impl FnOnce(&mut dyn Operation) -> Result,
) -> Result {
    ensure!(
        !queue.is_capturing()?,
        NotImplemented,
        "on a GPU this call waits for the stream, so it cannot be captured; make it outside the capture"
    );
    let mut staging = Staging::new(queue);
    // SAFETY: these are the arrays that the operation lists.
    let outcome =
        each_array(operation, |mut array| unsafe { staging.borrow(&mut array) }).and_then(|()| on_cpu(operation));
    staging.restore(operation)?;
    outcome.and_then(|()| staging.write_back())
}
