//! The worker threads. The pools on crates.io take 7 µs or more to hand over a job, and hang in a forked child.
//!
//! The caller never waits for a worker to arrive: it opens a job, works on it, closes it, and then waits only for
//! those who joined. Workers spin briefly, then yield, then sleep.

use super::{cores, cores::Cores, simd::DefaultFloatMode};
use crate::base::Lock;
use std::{
    any::Any,
    cell::UnsafeCell,
    ffi::c_void,
    hint, mem,
    panic::{self, AssertUnwindSafe},
    ptr,
    sync::atomic::{AtomicBool, AtomicI32, AtomicPtr, AtomicU32, AtomicU64, AtomicUsize, Ordering::*},
    thread,
    time::{Duration, Instant},
};

/// How long a thread spins before it starts to offer its core to others.
const SPIN: Duration = Duration::from_micros(10);
/// How long an idle worker stays awake.
const LINGER: Duration = Duration::from_micros(300);
/// How long a worker that has left its caller's core waits before it does so again.
const SETTLE: Duration = Duration::from_millis(1);
/// The least work, in nanoseconds on one thread, that repays waking a worker for one call.
const WORTH_WAKING: f32 = 150_000.0;
const STACK: usize = 2 << 20;

/// `Pool::state` is a job number above `OPEN`, and below it the number of workers inside that job.
const OPEN: u32 = 1 << 12;
const INSIDE: u32 = OPEN - 1;
const NEXT_JOB: u32 = OPEN << 1;

type Job<'a> = &'a (dyn Fn(usize) + Sync);

#[repr(align(128))]
pub struct Padded<T>(pub T);

/// What a worker reads to join a job, on one cache line.
struct Door {
    state: AtomicU32,
    sleepers: AtomicU32,
    /// Written only while no job is open and nobody is inside.
    job: UnsafeCell<Option<Job<'static>>>,
    panicked: AtomicBool,
    /// Where the latest job's caller was running.
    caller_core: AtomicI32,
}

impl Door {
    /// Sleeps while `state` stands. Linux often wakes a thread on its waker's core, in a VM above all, and leaves both
    /// there for milliseconds while another core is idle. So as long as the caller has likely not moved, its core is barred.
    fn sleep(&self, state: u32) {
        const NAP: libc::timespec = libc::timespec { tv_sec: 0, tv_nsec: 100_000_000 };
        self.sleepers.fetch_add(1, SeqCst);
        cores::away_from(self.caller_core.load(Relaxed), || futex(&self.state, libc::FUTEX_WAIT, state, Some(&NAP)));
        if self.state.load(SeqCst) == state {
            futex(&self.state, libc::FUTEX_WAIT, state, None);
        }
        self.sleepers.fetch_sub(1, SeqCst);
    }
}

/// What only callers touch.
struct Desk {
    taken: AtomicBool,
    workers: AtomicUsize,
    /// When the last job that found the workers asleep ended, in nanoseconds since `Pool::born`.
    last_lone_job: AtomicU64,
    /// How much work has arrived in quick succession since they fell asleep, in nanoseconds.
    lone_work: AtomicU64,
}

pub struct Pool {
    door: Padded<Door>,
    desk: Padded<Desk>,
    panic: Lock<Option<Box<dyn Any + Send>>>,
    cores: Cores,
    born: Instant,
}

// SAFETY: `Door::state` orders every access to `Door::job`; the rest is atomic or constant.
unsafe impl Sync for Pool {}

static POOL: AtomicPtr<Pool> = AtomicPtr::new(ptr::null_mut());

impl Pool {
    /// The process's pool. It has no threads until a job needs them.
    #[inline]
    pub fn get() -> &'static Self {
        // SAFETY: a published pool is never freed.
        unsafe { POOL.load(Acquire).as_ref() }.unwrap_or_else(Self::create)
    }

    #[cold]
    fn create() -> &'static Self {
        /// A child has none of the workers, so it starts a pool of its own.
        unsafe extern "C" fn forget() {
            POOL.store(ptr::null_mut(), Relaxed);
        }
        static FORK_HANDLER: Lock<bool> = Lock::new(false);
        if !FORK_HANDLER.with(|registered| mem::replace(registered, true)) {
            // SAFETY: the library is never unmapped, so the handler stays valid.
            unsafe { libc::pthread_atfork(None, None, Some(forget)) };
        }
        let mut cores = Cores::detect();
        cores.threads = cores.threads.min(INSIDE as usize);
        let pool = Box::leak(Box::new(Self {
            door: Padded(Door {
                state: 0.into(),
                sleepers: 0.into(),
                job: None.into(),
                panicked: false.into(),
                caller_core: (-1).into(),
            }),
            desk: Padded(Desk { taken: false.into(), workers: 0.into(), last_lone_job: 0.into(), lone_work: 0.into() }),
            panic: Lock::new(None),
            cores,
            born: Instant::now(),
        }));
        let _ = POOL.compare_exchange(ptr::null_mut(), pool, Release, Relaxed);
        Self::get()
    }

    pub fn threads(&self) -> usize {
        self.cores.threads
    }

    /// Runs `job(0)` here, and `job(n)` on each worker `n` that arrives before that returns.
    pub fn run(&self, nanoseconds: f32, job: Job<'_>) {
        let (door, desk) = (&self.door.0, &self.desk.0);
        if desk.taken.swap(true, Acquire) {
            return job(0);
        }
        let workers = desk.workers.load(Relaxed);
        let asleep = workers == 0 || door.sleepers.load(Relaxed) as usize == workers;
        if asleep && !self.worth_waking(nanoseconds) {
            desk.taken.store(false, Release);
            job(0);
            return desk.last_lone_job.store(self.now(), Relaxed);
        }
        let core = cores::current();
        // SAFETY: we hold the desk and the last job is closed and empty. This one is too before we return, so no
        // worker sees the reference after its lifetime.
        unsafe { *door.job.get() = Some(mem::transmute::<Job<'_>, Job<'static>>(job)) };
        door.caller_core.store(core, Relaxed);
        door.state.fetch_add(NEXT_JOB + OPEN, SeqCst);
        if door.sleepers.load(SeqCst) > 0 {
            futex(&door.state, libc::FUTEX_WAKE, i32::MAX as u32, None);
        }
        if workers == 0 {
            self.start_workers();
        }
        let mut outcome = panic::catch_unwind(AssertUnwindSafe(|| job(0)));
        if door.state.fetch_and(!OPEN, Acquire) & INSIDE != 0 {
            wait_until(Duration::MAX, || door.state.load(Acquire) & INSIDE == 0);
        }
        if door.panicked.load(Relaxed) {
            door.panicked.store(false, Relaxed);
            outcome = self.panic.with(Option::take).map_or(outcome, Err);
        }
        desk.taken.store(false, Release);
        if let Err(payload) = outcome {
            panic::resume_unwind(payload);
        }
    }

    fn now(&self) -> u64 {
        self.born.elapsed().as_nanos() as u64
    }

    /// Waking costs the caller a system call, and the worker comes late. That pays for one long job, or once enough
    /// short ones have come so close together that a worker would have stayed awake between them.
    fn worth_waking(&self, nanoseconds: f32) -> bool {
        let desk = &self.desk.0;
        let pause = self.now().saturating_sub(desk.last_lone_job.load(Relaxed));
        let earlier = if pause < LINGER.as_nanos() as u64 { desk.lone_work.load(Relaxed) } else { 0 };
        let work = earlier.saturating_add(nanoseconds as u64);
        let wake = work >= WORTH_WAKING as u64;
        desk.lone_work.store(if wake { 0 } else { work }, Relaxed);
        wake
    }

    /// If the system refuses a thread, those that exist do the work. `thread::spawn` would abort when out of memory.
    #[cold]
    fn start_workers(&self) {
        extern "C" fn enter(number: *mut c_void) -> *mut c_void {
            Pool::get().work(number.addr())
        }
        // SAFETY: the attributes are initialised before they are used, and a worker never ends.
        let started = with_signals_blocked(|| unsafe {
            let (mut attributes, mut thread) = (mem::zeroed(), 0);
            libc::pthread_attr_init(&mut attributes);
            libc::pthread_attr_setstacksize(&mut attributes, STACK);
            let start = |&number: &usize| {
                libc::pthread_create(&mut thread, &attributes, enter, ptr::without_provenance_mut(number)) == 0
            };
            let started = (1..self.threads()).take_while(start).count();
            libc::pthread_attr_destroy(&mut attributes);
            started
        });
        self.desk.0.workers.store(started, Relaxed);
    }

    fn work(&self, number: usize) -> ! {
        // SAFETY: the name ends in NUL, and is under 16 bytes long.
        unsafe { libc::pthread_setname_np(libc::pthread_self(), c"anysparse".as_ptr()) };
        if let Some(mask) = &self.cores.mask {
            // SAFETY: the set is initialised. If the call is refused, the inherited mask stays.
            unsafe { libc::sched_setaffinity(0, size_of_val(mask), mask) };
        }
        let _mode = DefaultFloatMode::enter();
        let door = &self.door.0;
        let (mut last_job, mut last_move) = (0, None);
        loop {
            let mut state = 0;
            let mut has_news = || {
                state = door.state.load(Relaxed);
                state / NEXT_JOB != last_job
            };
            if !wait_until(LINGER, &mut has_news) {
                door.sleep(state);
            } else if door.caller_core.load(Relaxed) == cores::current()
                && last_move.is_none_or(|then: Instant| then.elapsed() > SETTLE)
            {
                cores::away_from(cores::current(), || ());
                last_move = Some(Instant::now());
            } else if state & OPEN == 0 {
                last_job = state / NEXT_JOB;
            } else if door.state.compare_exchange(state, state + 1, Acquire, Relaxed).is_ok() {
                last_job = state / NEXT_JOB;
                // SAFETY: while we are inside, the caller neither changes the job nor returns.
                let job = unsafe { *door.job.get() };
                if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(|| job.map(|job| job(number)))) {
                    self.panic.with(|slot| *slot = Some(payload));
                    door.panicked.store(true, Relaxed);
                }
                door.state.fetch_sub(1, Release);
            }
        }
    }
}

/// Spins and then yields until `ready` or for `limit`, and says which.
#[inline]
pub fn wait_until(limit: Duration, mut ready: impl FnMut() -> bool) -> bool {
    let mut start = None;
    loop {
        for _ in 0..32 {
            if ready() {
                return true;
            }
            hint::spin_loop();
        }
        let waited = start.get_or_insert_with(Instant::now).elapsed();
        if waited > limit {
            return false;
        } else if waited > SPIN {
            thread::yield_now();
        }
    }
}

fn futex(word: &AtomicU32, operation: libc::c_int, value: u32, limit: Option<&libc::timespec>) {
    let limit = limit.map_or(ptr::null(), ptr::from_ref);
    // SAFETY: the word and the limit outlive the call.
    unsafe { libc::syscall(libc::SYS_futex, word.as_ptr(), operation | libc::FUTEX_PRIVATE_FLAG, value, limit) };
}

/// Runs `spawn` so that the threads it starts take no signal that is meant for the program's own.
pub fn with_signals_blocked<R>(spawn: impl FnOnce() -> R) -> R {
    // SAFETY: both sets are plain data, filled before they are read.
    unsafe {
        let (mut blocked, mut previous) = (mem::zeroed(), mem::zeroed());
        libc::sigfillset(&mut blocked);
        for fault in [libc::SIGSEGV, libc::SIGBUS, libc::SIGFPE, libc::SIGILL] {
            libc::sigdelset(&mut blocked, fault);
        }
        libc::pthread_sigmask(libc::SIG_BLOCK, &blocked, &mut previous);
        let result = spawn();
        libc::pthread_sigmask(libc::SIG_SETMASK, &previous, ptr::null_mut());
        result
    }
}
