//! The worker threads. The pools on crates.io take 7 µs or more to hand over a job, and hang in a forked child.
//!
//! The caller never waits for a worker to arrive: it opens a job, works on it, closes it, and then waits only for
//! those who joined. An idle worker spins briefly, then yields, then sleeps, and at last ends. So workers do not keep a
//! process alive whose own threads have all ended.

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
/// How long an idle worker sleeps before it ends.
const LONGEST_SLEEP: Duration = Duration::from_secs(1);
/// How long a worker that has left its caller's core waits before it does so again.
const SETTLE: Duration = Duration::from_millis(1);
/// The least work, in nanoseconds on one thread, that repays waking a worker for one call.
const WORTH_WAKING: f32 = 150_000.0;
const STACK: usize = 2 << 20;
const MOST_CURSORS: usize = 64;

/// `Posting::state` is a job number above `OPEN`, and below it the number of workers inside that job.
const OPEN: u32 = 1 << 12;
const INSIDE: u32 = OPEN - 1;
const NEXT_JOB: u32 = OPEN << 1;

type Job<'a> = &'a (dyn Fn(usize) + Sync);

/// A value that has its cache lines to itself.
#[repr(align(128))]
pub struct Padded<T>(pub T);

/// The current job, and all else that a worker reads to join it, on one cache line.
struct Posting {
    state: AtomicU32,
    sleepers: AtomicU32,
    /// Written only while no job is open and nobody is inside.
    job: UnsafeCell<Option<Job<'static>>>,
    panicked: AtomicBool,
    /// Where the latest job's caller was running.
    caller_core: AtomicI32,
}

impl Posting {
    /// Sleeps while `state` stands, and gives false if it stood for `LONGEST_SLEEP`.
    ///
    /// Linux often wakes a thread on its waker's core, in a VM above all, and leaves both there for milliseconds while
    /// another core is idle. So the worker bars the caller's core at first, when the caller has likely not moved.
    fn sleep(&self, state: u32) -> bool {
        let start = Instant::now();
        self.sleepers.fetch_add(1, SeqCst);
        let wait = |limit| futex(&self.state, libc::FUTEX_WAIT, state, limit);
        cores::away_from(self.caller_core.load(Relaxed), || wait(Duration::from_millis(100)));
        if self.state.load(SeqCst) == state {
            wait(LONGEST_SLEEP.saturating_sub(start.elapsed()));
        }
        self.sleepers.fetch_sub(1, SeqCst);
        start.elapsed() < LONGEST_SLEEP || self.state.load(SeqCst) != state
    }
}

/// What callers keep between jobs. A worker touches it only as it ends.
struct Schedule {
    /// Whether some caller has the workers.
    taken: AtomicBool,
    workers: AtomicUsize,
    /// Whether the next job should start the workers that are not running.
    needs_workers: AtomicBool,
    /// When the last job that found the workers asleep ended, in nanoseconds since `Pool::born`.
    last_lone_job: AtomicU64,
    /// How much work has arrived in quick succession since they fell asleep, in nanoseconds.
    lone_work: AtomicU64,
}

pub struct Pool {
    posting: Padded<Posting>,
    schedule: Padded<Schedule>,
    cursors: Vec<Padded<AtomicUsize>>,
    /// By thread number. The caller is number 0, so that element is not used.
    running: Vec<AtomicBool>,
    /// Where a new worker may run. One that ends leaves its own mask here, which someone may have changed.
    mask: Lock<Option<libc::cpu_set_t>>,
    panic: Lock<Option<Box<dyn Any + Send>>>,
    born: Instant,
}

// SAFETY: `Posting::state` orders every access to `Posting::job`; the rest is atomic, locked or constant.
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
    #[inline(never)]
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
        let Cores { threads, mask } = Cores::detect();
        let threads = threads.min(INSIDE as usize);
        let pool = Box::leak(Box::new(Self {
            posting: Padded(Posting {
                state: 0.into(),
                sleepers: 0.into(),
                job: None.into(),
                panicked: false.into(),
                caller_core: (-1).into(),
            }),
            schedule: Padded(Schedule {
                taken: false.into(),
                workers: 0.into(),
                needs_workers: true.into(),
                last_lone_job: 0.into(),
                lone_work: 0.into(),
            }),
            cursors: (0..threads.min(MOST_CURSORS)).map(|_| Padded(0.into())).collect(),
            running: (0..threads).map(|_| false.into()).collect(),
            mask: Lock::new(mask),
            panic: Lock::new(None),
            born: Instant::now(),
        }));
        let _ = POOL.compare_exchange(ptr::null_mut(), pool, Release, Relaxed);
        Self::get()
    }

    pub fn threads(&self) -> usize {
        self.running.len()
    }

    pub fn running_workers(&self) -> usize {
        self.schedule.0.workers.load(Relaxed) as _
    }

    pub fn is_taken(&self) -> bool {
        self.schedule.0.taken.load(Relaxed)
    }

    /// Calls `shared` with the workers, or else `alone`: if another call has them, or they are not worth waking.
    #[inline(always)]
    pub fn reserve(&self, nanoseconds: f32, shared: impl FnOnce(Reservation<'_>), alone: impl FnOnce()) {
        let schedule = &self.schedule.0;
        if schedule.taken.swap(true, Acquire) {
            return alone();
        }
        let reservation = Reservation(self);
        let asleep = self.posting.0.sleepers.load(Relaxed) as usize >= schedule.workers.load(Relaxed);
        if !asleep || self.worth_waking(nanoseconds) {
            return shared(reservation);
        }
        drop(reservation);
        alone();
        schedule.last_lone_job.store(self.now(), Relaxed);
    }

    fn now(&self) -> u64 {
        self.born.elapsed().as_nanos() as u64
    }

    /// Waking costs the caller a system call, and the worker comes late. That pays for one long job, or once enough
    /// short ones have come so close together that a worker would have stayed awake between them.
    fn worth_waking(&self, nanoseconds: f32) -> bool {
        let schedule = &self.schedule.0;
        let pause = self.now().saturating_sub(schedule.last_lone_job.load(Relaxed));
        let earlier = if pause < LINGER.as_nanos() as u64 { schedule.lone_work.load(Relaxed) } else { 0 };
        let work = earlier.saturating_add(nanoseconds as u64);
        let wake = work >= WORTH_WAKING as u64;
        schedule.lone_work.store(if wake { 0 } else { work }, Relaxed);
        wake
    }

    /// If the system refuses a thread, those that exist do the work. `thread::spawn` would abort when out of memory.
    #[cold]
    #[inline(never)]
    fn start_workers(&self) {
        extern "C" fn enter(number: *mut c_void) -> *mut c_void {
            Pool::get().work(number.addr());
            ptr::null_mut()
        }
        let schedule = &self.schedule.0;
        schedule.needs_workers.swap(false, Acquire);
        // SAFETY: the attributes are initialised before they are used, and `enter` takes any number.
        with_signals_blocked(|| unsafe {
            let (mut attributes, mut thread) = (mem::zeroed(), 0);
            libc::pthread_attr_init(&mut attributes);
            libc::pthread_attr_setstacksize(&mut attributes, STACK);
            libc::pthread_attr_setdetachstate(&mut attributes, libc::PTHREAD_CREATE_DETACHED);
            for number in (1..self.threads()).filter(|&number| !self.running[number].swap(true, Acquire)) {
                if libc::pthread_create(&mut thread, &attributes, enter, ptr::without_provenance_mut(number)) != 0 {
                    self.running[number].store(false, Relaxed);
                    break;
                }
                schedule.workers.fetch_add(1, Relaxed);
            }
            libc::pthread_attr_destroy(&mut attributes);
        });
        schedule.needs_workers.fetch_or(schedule.workers.load(Relaxed) == 0, Relaxed);
    }

    /// The life of worker `number`.
    fn work(&self, number: usize) {
        become_worker();
        self.mask.with(|mask| *mask).inspect(|mask| _ = cores::set_own_mask(mask));
        self.join_jobs(number);
        self.mask.with(|mask| *mask = cores::own_mask());
        self.schedule.0.workers.fetch_sub(1, Relaxed);
        self.running[number].store(false, Release);
        self.schedule.0.needs_workers.store(true, Release);
    }

    /// Returns once no job has come for `LONGEST_SLEEP`.
    fn join_jobs(&self, number: usize) {
        let _mode = DefaultFloatMode::enter();
        let posting = &self.posting.0;
        let (mut last_job, mut last_move) = (None, None);
        loop {
            let mut state = 0;
            let mut has_news = || {
                state = posting.state.load(Relaxed);
                Some(state / NEXT_JOB) != last_job
            };
            if !wait_until(LINGER, &mut has_news) {
                if !posting.sleep(state) {
                    return;
                }
            } else if posting.caller_core.load(Relaxed) == cores::current()
                && last_move.is_none_or(|then: Instant| then.elapsed() > SETTLE)
            {
                cores::away_from(cores::current(), || ());
                last_move = Some(Instant::now());
            } else if state & OPEN == 0 {
                last_job = Some(state / NEXT_JOB);
            } else if posting.state.compare_exchange(state, state + 1, Acquire, Relaxed).is_ok() {
                last_job = Some(state / NEXT_JOB);
                // SAFETY: while we are inside, the caller neither changes the job nor returns.
                let job = unsafe { *posting.job.get() };
                if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(|| job.map(|job| job(number)))) {
                    self.panic.with(|slot| *slot = Some(payload));
                    posting.panicked.store(true, Relaxed);
                }
                posting.state.fetch_sub(1, Release);
            }
        }
    }
}

/// The sole use of the workers and the cursors, for one job.
pub struct Reservation<'a>(&'a Pool);

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.0.schedule.0.taken.store(false, Release);
    }
}

impl<'a> Reservation<'a> {
    /// A counter for each thread, up to a limit, with which the job can deal out its tasks.
    pub fn cursors(&self) -> &'a [Padded<AtomicUsize>] {
        &self.0.cursors
    }

    /// Runs `job(0)` here, and `job(n)` on each worker `n` that arrives before that returns.
    pub fn run(self, job: Job<'_>) {
        let (pool, posting, core) = (self.0, &self.0.posting.0, cores::current());
        // SAFETY: we hold the reservation, and the last job is closed and empty. This one is too before we return, so
        // no worker sees the reference after its lifetime.
        unsafe { *posting.job.get() = Some(mem::transmute::<Job<'_>, Job<'static>>(job)) };
        posting.caller_core.store(core, Relaxed);
        posting.state.fetch_add(NEXT_JOB + OPEN, SeqCst);
        if posting.sleepers.load(SeqCst) > 0 {
            futex(&posting.state, libc::FUTEX_WAKE, i32::MAX as u32, Duration::ZERO);
        }
        if pool.schedule.0.needs_workers.load(Relaxed) {
            pool.start_workers();
        }
        let mut outcome = panic::catch_unwind(AssertUnwindSafe(|| job(0)));
        if posting.state.fetch_and(!OPEN, Acquire) & INSIDE != 0 {
            wait_until(Duration::MAX, || posting.state.load(Acquire) & INSIDE == 0);
        }
        if posting.panicked.load(Relaxed) {
            posting.panicked.store(false, Relaxed);
            outcome = pool.panic.with(Option::take).map_or(outcome, Err);
        }
        if let Err(payload) = outcome {
            panic::resume_unwind(payload);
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

/// Only a wait heeds the limit.
fn futex(word: &AtomicU32, operation: libc::c_int, value: u32, limit: Duration) {
    let limit = &libc::timespec { tv_sec: limit.as_secs() as _, tv_nsec: limit.subsec_nanos().into() };
    // SAFETY: the word and the limit outlive the call.
    unsafe { libc::syscall(libc::SYS_futex, word.as_ptr(), operation | libc::FUTEX_PRIVATE_FLAG, value, limit) };
}

thread_local! {
    static IS_WORKER: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Marks a new thread as the library's own.
pub fn become_worker() {
    // SAFETY: the name ends in NUL, and is under 16 bytes long.
    unsafe { libc::pthread_setname_np(libc::pthread_self(), c"anysparse".as_ptr()) };
    IS_WORKER.set(true);
}

pub fn is_worker() -> bool {
    IS_WORKER.get()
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
        libc::pthread_sigmask(libc::SIG_SETMASK, &blocked, &mut previous);
        let result = spawn();
        libc::pthread_sigmask(libc::SIG_SETMASK, &previous, ptr::null_mut());
        result
    }
}
