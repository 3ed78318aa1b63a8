//! The handler of SIGSEGV. A fault of the device's opens the block, and a fault of the host's is a finding.

use super::{
    block::Manner,
    call::Call,
    finding::{Finding, Mistake},
    order::Moment,
    state::{self, State, find},
    work::is_on_device,
};
use crate::base::Lock;
use crate::runtime::host_memory::Protection;
use libc::{SIGSEGV, c_int, c_void, sigaction, siginfo_t};
use std::{cell::Cell, mem, ptr};

type Handler = unsafe extern "C" fn(c_int, *mut siginfo_t, *mut c_void);

/// What handles the faults that are not about our blocks.
static PREVIOUS: Lock<Option<sigaction>> = Lock::new(None);

thread_local! {
    static LATEST_FAULT: Cell<Option<(Option<Moment>, usize)>> = const { Cell::new(None) };
}

/// The program may have installed a handler of its own since the last time, or blocked the signal on this thread.
pub(super) fn install_handler() {
    // SAFETY: the records are plain data, and the handler has the signature that SA_SIGINFO asks for.
    PREVIOUS.with(|previous| unsafe {
        let (mut ours, mut old): (sigaction, sigaction) = mem::zeroed();
        (ours.sa_sigaction, ours.sa_flags) = (handle as Handler as usize, libc::SA_SIGINFO);
        libc::sigaddset(&mut ours.sa_mask, SIGSEGV);
        libc::pthread_sigmask(libc::SIG_UNBLOCK, &ours.sa_mask, ptr::null_mut());
        libc::sigaction(SIGSEGV, &ours, &mut old);
        if old.sa_sigaction != ours.sa_sigaction {
            *previous = Some(old);
        }
    });
}

/// A thread that faults in a block holds neither our locks nor the allocator's.
unsafe extern "C" fn handle(signal: c_int, info: *mut siginfo_t, _: *mut c_void) {
    // SAFETY: the kernel gives a valid record, and every thread has an `errno`.
    let (address, code, errno) = unsafe { ((*info).si_addr().addr(), (*info).si_code, *libc::__errno_location()) };
    let is_fault = code > 0;
    if !is_fault || !state::with(|state| state.judge_fault(address)) {
        // SAFETY: this was the action before ours. It gets the signal once we return.
        unsafe {
            PREVIOUS.with(|previous| previous.inspect(|it| _ = libc::sigaction(signal, it, ptr::null_mut())));
            // A fault happens again by itself.
            if !is_fault {
                libc::raise(signal);
            }
        }
    }
    // SAFETY: as above.
    unsafe { *libc::__errno_location() = errno };
}

fn is_repeated(work: Option<Moment>, address: usize) -> bool {
    LATEST_FAULT.replace(Some((work, address))) == Some((work, address))
}

impl State {
    /// Gives whether the address is in a block, and so whether the access may be tried again.
    fn judge_fault(&mut self, address: usize) -> Result<bool, Finding> {
        let Some((_, block)) = find(&mut self.blocks, address) else {
            let is_kernel = is_on_device() && self.running.as_ref().is_some_and(|it| it.kernel.is_some());
            let detail = format_args!("an access at {address:#x} is outside every allocated block");
            return if is_kernel { Err(Finding::new(Mistake::OutsideBlock, detail)) } else { Ok(false) };
        };
        let byte = address..address + 1;
        if let Some(running) = self.running.as_ref().filter(|_| is_on_device()) {
            // The first fault allows reading, so a second at the same address is a write.
            let (manner, protection) = match is_repeated(Some(running.moment), address) {
                _ if running.kernel.as_ref().is_some_and(|it| (it.is_in_atomic)()) => {
                    (Manner::Atomic, Protection::ReadWrite)
                }
                true => (Manner::Write, Protection::ReadWrite),
                false => (Manner::Read, Protection::Read),
            };
            self.add_use("an access", byte, manner, true)?;
            return Ok(self.open(address, protection));
        }
        let argument = Call::with_current(|call| call.argument_at(address));
        let what = argument.unwrap_or("a value");
        block.require_inside(what, &byte)?;
        if block.is_host_visible() {
            return block.admit_host(what, address, is_repeated(None, address)).map(|()| true);
        }
        let mistake = if argument.is_some() { Mistake::ScalarOnDevice } else { Mistake::DeviceMemoryOnHost };
        Err(Finding::new(mistake, format_args!("the host uses {what} at {address:#x}")).in_block(block))
    }
}
