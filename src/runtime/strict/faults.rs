//! The handler of SIGSEGV. A fault of the device's opens the block, and a fault of the host's is a finding.

use super::{
    call::Call,
    finding::{Finding, Mistake},
    order::Moment,
    state::{self, State, find},
    work::{Manner, is_on_device},
};
use crate::base::Lock;
use crate::runtime::host_memory::Protection;
use libc::{SIGSEGV, c_int, c_void, sigaction, siginfo_t};
use std::{cell::Cell, mem, ptr};

type Handler = unsafe extern "C" fn(c_int, *mut siginfo_t, *mut c_void);

/// What handles the faults that are not about our blocks.
static PREVIOUS: Lock<Option<sigaction>> = Lock::new(None);

thread_local! {
    static LATEST_FAULT: Cell<Option<(Moment, usize)>> = const { Cell::new(None) };
}

/// The program may have installed a handler of its own since the last time.
pub(super) fn install_handler() {
    // SAFETY: the records are plain data, and the handler has the signature that SA_SIGINFO asks for.
    PREVIOUS.with(|previous| unsafe {
        let (mut ours, mut old): (sigaction, sigaction) = mem::zeroed();
        (ours.sa_sigaction, ours.sa_flags) = (handle as Handler as usize, libc::SA_SIGINFO);
        libc::sigaction(SIGSEGV, &ours, &mut old);
        if old.sa_sigaction != ours.sa_sigaction {
            *previous = Some(old);
        }
    });
}

/// The thread was using a block, so it holds neither our locks nor the allocator's.
unsafe extern "C" fn handle(signal: c_int, info: *mut siginfo_t, _: *mut c_void) {
    const NO_PERMISSION: c_int = 2;
    // SAFETY: the kernel gives a valid record, and every thread has an `errno`.
    let (address, code, errno) = unsafe { ((*info).si_addr().addr(), (*info).si_code, *libc::__errno_location()) };
    if code != NO_PERMISSION || !state::with(|state| state.judge_fault(address)) {
        // SAFETY: this was the action before ours. It gets the signal once we return.
        unsafe {
            PREVIOUS.with(|previous| previous.inspect(|it| _ = libc::sigaction(signal, it, ptr::null_mut())));
            // A fault happens again by itself.
            if code <= 0 {
                libc::raise(signal);
            }
        }
    }
    // SAFETY: as above.
    unsafe { *libc::__errno_location() = errno };
}

impl State {
    /// Gives whether the address is in a block, and so whether the access may be tried again.
    fn judge_fault(&mut self, address: usize) -> Result<bool, Finding> {
        let Some((_, block)) = find(&mut self.blocks, address) else { return Ok(false) };
        let byte = address..address + 1;
        if let Some(running) = self.running.as_ref().filter(|_| is_on_device()) {
            // The first fault allows reading, so a second at the same address is a write.
            let fault = Some((running.moment, address));
            let is_write = LATEST_FAULT.replace(fault) == fault;
            self.add_use("an access", byte, Manner { is_write, is_dense: true })?;
            return Ok(self.open(address, if is_write { Protection::ReadWrite } else { Protection::Read }));
        }
        let argument = Call::with_current(|call| call.argument_at(address));
        let what = argument.unwrap_or("a value");
        block.require_inside(what, &byte)?;
        if block.is_host_visible() {
            return block.admit_host(what, address).map(|()| true);
        }
        let mistake = if argument.is_some() { Mistake::ScalarOnDevice } else { Mistake::DeviceMemoryOnHost };
        Err(Finding::new(mistake, format_args!("the host uses {what} at {address:#x}")).in_block(block))
    }
}
