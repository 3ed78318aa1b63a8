//! The kernels of one call. The first check the input, and if they refuse it the rest do nothing.
//!
//! The next wait on the stream reports a refusal. A call that waits anyway runs again on the CPU instead, which gives its
//! own status and message.

use super::{CallScratch, TempBuffer};
use crate::backend::cuda::{Grid, Kernel, KernelArgument, Queue};
use crate::base::{Index, Ptr, Result};
use crate::runtime::{self, Operation, Output, fault::Faults};
use std::mem::offset_of;

/// What the kernels leave for each other and for the host. It starts as zeros.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Findings {
    pub is_refused: usize,
    /// Whether a row has turned out to have another length than its offsets give it. That stops no kernel.
    is_miscounted: usize,
    /// The first is a scan's total.
    pub results: [usize; 2],
    pub is_disordered: [usize; 4],
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Verdict {
    findings: Ptr<Findings>,
    pub faults: Faults,
}

kernel_struct!(Verdict { findings, faults });

pub struct Pipeline<'a> {
    pub queue: &'a Queue,
    pub scratch: CallScratch<'a>,
    pub verdict: Verdict,
    waits: bool,
}

impl<'a> Pipeline<'a> {
    /// It `waits` if the host needs a result, or if only the data can tell whether an argument is wrong. A capture never
    /// waits.
    pub fn new(queue: &'a Queue, buffer: TempBuffer, waits: bool) -> Result<Self> {
        let (scratch, waits) = (CallScratch::new(queue, buffer), waits && !queue.is_capturing()?);
        let faults = if waits { Faults::UNCHECKED } else { Faults::new(queue, "an index array")? };
        Ok(Self { queue, verdict: Verdict { findings: scratch.zeroed(1)?, faults }, scratch, waits })
    }

    /// The verdict, for a kernel that may find a fault in the array called `name`.
    pub fn about(&self, name: &'static str) -> Verdict {
        Verdict { faults: self.verdict.faults.named(name), ..self.verdict }
    }

    /// Launches a kernel that takes no template arguments, with a thread for each of about so many `items`.
    pub unsafe fn each<const N: usize>(
        &self, (file, name): (&'static str, &'static str), items: usize, arguments: [&dyn KernelArgument; N],
    ) -> Result {
        // SAFETY: the caller has matched the arguments to the kernel.
        unsafe { self.queue.launch(Kernel::new(file, name, []), Grid::striding(items), arguments) }
    }

    /// Waits for the kernels so far.
    pub fn findings(&self) -> Result<Findings> {
        // SAFETY: the findings are this pipeline's own scratch.
        unsafe { self.queue.fetch(self.verdict.findings) }
    }

    /// Ends the call. `operation` is the one whose kernels these are.
    pub unsafe fn finish(self, operation: &mut dyn Operation) -> Result {
        // SAFETY: the conditions are the same.
        unsafe { self.finish_with::<i32>(operation, None) }
    }

    /// Also gives the caller the first result.
    pub unsafe fn finish_with<I: Index>(self, operation: &mut dyn Operation, output: Option<Output<I>>) -> Result {
        // SAFETY: the operation lists its arrays and its output. A result fits an `I`, whose bytes come first in it.
        unsafe {
            if self.waits {
                let Findings { is_refused, is_miscounted, results: [result, _], .. } = self.findings()?;
                if is_refused != 0 || is_miscounted != 0 {
                    return runtime::through_host(self.queue, operation);
                }
                return output.map_or(Ok(()), |output| output.put(self.queue, I::new(result)));
            }
            let result = self.verdict.findings.cast::<u8>().at(offset_of!(Findings, results)).cast();
            output.map_or(Ok(()), |output| output.copy_from(self.queue, result))
        }
    }
}
