//! A lock for process-wide tables that a forked child never inherits in its locked state.

use std::{
    cell::{Cell, UnsafeCell},
    hint,
    sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    sync::{Mutex, Once, PoisonError},
    thread,
    time::Duration,
};

/// Held for reading around a critical section, and for writing around `fork`. Unlike Rust's own, this lock lets a
/// thread read twice while a writer waits, so sections can nest.
#[repr(align(128))]
struct Gate(UnsafeCell<libc::pthread_rwlock_t>);

// SAFETY: a pthread lock is made to be shared.
unsafe impl Sync for Gate {}

/// A thread always takes the same one. With several, threads that share no object seldom share a cache line.
static GATES: [Gate; 31] = [const { Gate(UnsafeCell::new(libc::PTHREAD_RWLOCK_INITIALIZER)) }; _];

/// How many threads are trying to close the gates. New sections give way, or busy ones would starve them.
static CLOSING: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static IS_INSIDE: Cell<bool> = const { Cell::new(false) };
}

/// Only for a while, since another section may be waiting for this thread.
#[cold]
fn give_way() {
    (0..100).take_while(|_| CLOSING.load(Relaxed) > 0).for_each(|_| thread::sleep(Duration::from_millis(1)));
}

impl Gate {
    /// Gives up if the gate stays in use.
    fn close(&self) -> bool {
        (0..100).any(|tries| {
            if tries > 0 {
                thread::yield_now();
            }
            // SAFETY: the lock is initialised and never moves.
            unsafe { libc::pthread_rwlock_trywrlock(self.0.get()) == 0 }
        })
    }

    /// # Safety
    /// This thread holds the lock.
    unsafe fn release(&self) {
        // SAFETY: the caller's promise.
        unsafe { libc::pthread_rwlock_unlock(self.0.get()) };
    }
}

/// A section may be waiting for a thread that a closed gate holds up. So when one stays in use, all open again.
unsafe extern "C" fn close_gates() {
    CLOSING.fetch_add(1, Relaxed);
    while let Some(busy) = GATES.iter().position(|gate| !gate.close()) {
        // SAFETY: we closed these.
        GATES[..busy].iter().for_each(|gate| unsafe { gate.release() });
        thread::yield_now();
    }
    CLOSING.fetch_sub(1, Relaxed);
}

unsafe extern "C" fn open_gates() {
    // SAFETY: this thread closed them.
    GATES.iter().for_each(|gate| unsafe { gate.release() });
}

/// One more than the forks that led to this process, since its first handle or HIP call.
pub(super) static GENERATION: AtomicU64 = AtomicU64::new(1);

unsafe extern "C" fn renew_gates() {
    GENERATION.fetch_add(1, Relaxed);
    CLOSING.store(0, Relaxed);
    // SAFETY: a new child has one thread.
    GATES.iter().for_each(|gate| unsafe { gate.0.get().write(libc::PTHREAD_RWLOCK_INITIALIZER) });
}

/// The handlers neither allocate nor call the loader. But `close_gates` waits for sections, which do, so it must run
/// before the handler in which an allocator such as jemalloc locks itself. The last to be registered runs first, and
/// such an allocator has registered by the time that it gives out a block.
fn watch_forks() {
    drop(hint::black_box(Box::new(0u8)));
    // SAFETY: the library is never unmapped, so the handlers stay valid.
    unsafe { libc::pthread_atfork(Some(close_gates), Some(open_gates), Some(renew_gates)) };
}

/// Runs `section` while no thread forks. It must be short, and must not fork.
pub fn without_fork<R>(section: impl FnOnce() -> R) -> R {
    /// The gate, and whether the thread was in a section already.
    struct Passage(&'static Gate, bool);
    impl Drop for Passage {
        fn drop(&mut self) {
            IS_INSIDE.set(self.1);
            // SAFETY: a passage exists only while this thread holds the lock.
            unsafe { self.0.release() }
        }
    }
    static HANDLERS: Once = Once::new();
    HANDLERS.call_once(watch_forks);
    let is_nested = IS_INSIDE.replace(true);
    if !is_nested && CLOSING.load(Relaxed) > 0 {
        give_way();
    }
    // SAFETY: the lock is initialised and never moves.
    let _passage = unsafe {
        let gate = &GATES[libc::pthread_self() as usize % GATES.len()];
        libc::pthread_rwlock_rdlock(gate.0.get());
        Passage(gate, is_nested)
    };
    section()
}

/// A mutex that survives `fork` and panics.
#[derive(Default)]
pub struct Lock<T>(Mutex<T>);

impl<T> Lock<T> {
    pub const fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    pub fn with<R>(&self, section: impl FnOnce(&mut T) -> R) -> R {
        without_fork(|| section(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner)))
    }
}
