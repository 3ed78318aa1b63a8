//! Device memory that the driver does not recognise: what a forked child has inherited, and what a graph will allocate.
//! It differs from host memory only in that the CPU cannot read it.

use crate::base::{Ptr, Result};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// How many forks have led to this process since the library was loaded.
static FORKS: AtomicU64 = AtomicU64::new(0);

/// A child may be the first to make a handle, so forks are counted from the start.
#[used]
#[unsafe(link_section = ".init_array")]
static COUNT_FORKS: extern "C" fn() = count_forks;

/// The program's allocator may be locked while a handler runs. So none may ask the loader or the driver whether CUDA
/// has started, and every child allows for it.
extern "C" fn count_forks() {
    extern "C" fn in_child() {
        FORKS.fetch_add(1, Relaxed);
    }
    // SAFETY: the library is never unmapped, so the handler stays valid.
    unsafe { libc::pthread_atfork(None, None, Some(in_child)) };
}

pub fn is_forked() -> bool {
    FORKS.load(Relaxed) > 0
}

/// Refuses device memory from before the fork, which a child cannot use.
pub fn refuse_inherited(name: &str, array: Ptr<u8>) -> Result {
    /// Pages that could be read, each tagged with the count of forks. None can later turn out to be inherited.
    static ON_HOST: [AtomicU64; 251] = [const { AtomicU64::new(0) }; _];
    let page = array.addr() >> 12;
    let (slot, tagged) = (&ON_HOST[page % ON_HOST.len()], page as u64 | FORKS.load(Relaxed) << 52);
    if slot.load(Relaxed) != tagged {
        ensure!(
            is_readable(array),
            InvalidPointer,
            "{name} is not host memory, and CUDA cannot be used after a fork; start child processes with exec"
        );
        slot.store(tagged, Relaxed);
    }
    Ok(())
}

pub fn is_readable(array: Ptr<u8>) -> bool {
    let mut byte = 0u8;
    let local = libc::iovec { iov_base: (&raw mut byte).cast(), iov_len: 1 };
    let remote = libc::iovec { iov_base: array.0.cast(), iov_len: 1 };
    // SAFETY: reads one byte into a local, and fails cleanly on a bad address.
    let read = unsafe { libc::process_vm_readv(libc::getpid(), &local, 1, &remote, 1, 0) };
    read == 1 || std::io::Error::last_os_error().raw_os_error() != Some(libc::EFAULT)
}
