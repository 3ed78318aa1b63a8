//! A library call's operation, with everything that can be checked before and after it.

use super::{
    block::Manner,
    call::{Call, LOWEST_ADDRESS},
    finding::{Finding, Mistake},
    poison,
    state::{self, find, wait_for_stream},
    work::{Work, require_device_variable},
};
use crate::base::{Error, Result, Status};
use crate::runtime::{Access, Operation, Owner, Stream, When, check::check, each_listed, memory};
use std::{fmt, ops::Range};

struct Listed {
    name: &'static str,
    bytes: Range<usize>,
    element_size: usize,
    access: Access,
    holds_indices: bool,
    owner: Owner,
}

/// # Safety
/// The operation's arrays are as the C interface requires, or lie in blocks of ours.
pub unsafe fn run(stream: Stream, operation: &mut dyn Operation, when: When) -> Result {
    let (outcome, has_host_result) = Work::run(stream, None, |work| {
        let arrays = open_arrays(work, operation);
        // SAFETY: the caller's promise. The arrays are open, and all but those after a short one have been listed.
        let outcome = unsafe {
            check(operation, None).and_then(|()| {
                add_uses(work, &arrays);
                let unwritten = arrays.iter().find(|it| it.access == Access::Read && poison::fills(&it.bytes));
                operation.cpu(when).inspect(|()| refuse_poisoned_outputs(&arrays, unwritten))
            })
        };
        if let (Err(error), false) = (&outcome, operation.is_refusal_expected()) {
            // SAFETY: the arrays are still open.
            unsafe { refuse_indices(error, &arrays) };
        }
        (outcome, arrays.iter().any(|it| it.owner == Owner::Host))
    });
    if has_host_result {
        wait_for_stream(stream);
    }
    outcome
}

fn report(mistake: Mistake, detail: impl fmt::Display, address: usize) -> ! {
    let finding = Finding::new(mistake, detail);
    state::with(|state| match find(&mut state.blocks, address) {
        Some((_, block)) => Err(finding.in_block(block)),
        None => Err(finding),
    })
}

/// Stops after an array that does not fit its block, since a later one's length may be read from it.
fn open_arrays(work: &Work, operation: &mut dyn Operation) -> Vec<Listed> {
    let mut arrays = Vec::new();
    // Our own calls, such as those on tensors, are made for host memory too.
    let takes_host_memory = Call::with_current(|call| Some(call.name.starts_with("anysparse_"))) == Some(true);
    let _ = each_listed(operation, |array| {
        let (name, start, len) = (array.name, array.pointer.addr(), array.bytes());
        let (element_size, access, holds_indices, owner) =
            (array.element_size, array.access, array.holds_indices, array.owner);
        if len == 0 || start < LOWEST_ADDRESS {
            return Ok(());
        }
        let is_in_block = work.open(name, start);
        match owner {
            Owner::Device if !is_in_block && !takes_host_memory => require_device_variable(name, start),
            Owner::Host if memory::overlapping(start, 1).is_some_and(|it| it.kind == memory::Kind::Device) => report(
                Mistake::ScalarOnDevice,
                format_args!("{name} is at {start:#x}, in the host pointer mode"),
                start,
            ),
            _ => {}
        }
        arrays.push(Listed {
            name,
            bytes: start..start.saturating_add(len),
            element_size,
            access,
            holds_indices,
            owner,
        });
        ensure!(len <= memory::capacity(*array.pointer), InvalidSize, "{name} does not fit");
        Ok(())
    });
    arrays
}

fn add_uses(work: &Work, arrays: &[Listed]) {
    for array in arrays {
        work.add_use(
            array.name,
            array.bytes.clone(),
            if array.access == Access::Read { Manner::Read } else { Manner::Write },
            false,
        );
    }
    let buffer = Call::with_current(|call| {
        call.note_work();
        call.buffer()
    });
    if let Some((name, start, len)) = buffer {
        if !work.open(name, start) {
            require_device_variable(name, start);
        }
        work.add_use(name, start..start.saturating_add(len), Manner::Write, true);
    }
}

/// `unwritten` is an input that nothing had written. A coefficient of zero may have kept the call from reading it.
///
/// # Safety
/// The arrays are open, and fit their blocks.
unsafe fn refuse_poisoned_outputs(arrays: &[Listed], unwritten: Option<&Listed>) {
    for Listed { name, bytes, element_size, .. } in arrays.iter().filter(|it| it.access == Access::Write) {
        // SAFETY: the caller's promise.
        if let Some(input) = unwritten.filter(|_| unsafe { poison::touches(bytes) }) {
            report(Mistake::Unwritten, format_args!("nothing has written {}", input.name), input.bytes.start);
        }
        // SAFETY: the caller's promise.
        if let Some(offset) = unsafe { poison::first_computed(bytes, *element_size) } {
            let detail = format_args!(
                "the value at byte {offset} of {name} was computed from memory that nothing has written: either its \
                 own old value or an input"
            );
            report(Mistake::Unwritten, detail, bytes.start);
        }
    }
}

/// A GPU would not give a status for these.
///
/// # Safety
/// The arrays are open.
unsafe fn refuse_indices(error: &Error, arrays: &[Listed]) {
    if !matches!(error.status, Status::InvalidValue | Status::InvalidSize) {
        return;
    }
    let fits = |array: &&Listed| array.bytes.len() <= memory::capacity(crate::base::Ptr(array.bytes.start as *mut u8));
    let indices = || arrays.iter().filter(|it| it.holds_indices);
    // SAFETY: the caller's promise, and the array fits its block.
    if let Some(array) = indices().filter(fits).find(|it| unsafe { poison::touches(&it.bytes) }) {
        report(
            Mistake::Unwritten,
            format_args!("nothing has written some of {}: {}", array.name, error.message),
            array.bytes.start,
        );
    }
    if let Some(short) = arrays.iter().find(|array| !fits(array)) {
        report(Mistake::TooShort, &error.message, short.bytes.start);
    }
    let named = indices().find(|array| error.message.contains(array.name)).or(indices().next_back());
    named.inspect(|array| report(Mistake::BadPattern, &error.message, array.bytes.start));
}
