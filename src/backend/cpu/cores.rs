//! Which cores this process may use, and how many threads it should run on them.

use crate::base::settings;
use std::{env, ffi::c_int, mem, num::NonZeroUsize, thread};

pub struct Cores {
    pub threads: usize,
    /// Where workers may run, if that is wider than the mask that they would inherit.
    pub mask: Option<libc::cpu_set_t>,
}

impl Cores {
    pub fn detect() -> Self {
        let mask = openmp_places();
        let allowed = match &mask {
            // SAFETY: the set is initialised.
            Some(mask) => (unsafe { libc::CPU_COUNT(mask) }) as usize,
            None => available(),
        };
        let asked = settings::get().threads.map(NonZeroUsize::get).or_else(|| leading_number("OMP_NUM_THREADS"));
        Self { threads: asked.unwrap_or_else(|| allowed.min(share_of_job().unwrap_or(allowed))), mask }
    }
}

/// The core that this thread is on.
#[inline]
pub fn current() -> c_int {
    // SAFETY: a plain query.
    unsafe { libc::sched_getcpu() }
}

/// Keeps this thread off `core` while `wait` runs, if it may use any other.
pub fn away_from(core: c_int, wait: impl FnOnce()) {
    const SIZE: usize = size_of::<libc::cpu_set_t>();
    // SAFETY: the sets are plain data, and the core is within them.
    unsafe {
        let [mut allowed, mut now] = mem::zeroed();
        if !(0..libc::CPU_SETSIZE).contains(&core) || libc::sched_getaffinity(0, SIZE, &mut allowed) != 0 {
            return wait();
        }
        let mut others = allowed;
        libc::CPU_CLR(core as usize, &mut others);
        let narrowed = libc::sched_setaffinity(0, SIZE, &others) == 0;
        wait();
        // A mask that someone else has set meanwhile stays.
        if narrowed && libc::sched_getaffinity(0, SIZE, &mut now) == 0 && libc::CPU_EQUAL(&now, &others) {
            libc::sched_setaffinity(0, SIZE, &allowed);
        }
    }
}

/// The first number of a list such as OpenMP's `4,2` or Slurm's `4(x2)`.
fn leading_number(variable: &str) -> Option<usize> {
    env::var(variable).ok()?.trim().split([',', '(']).next()?.parse().ok().filter(|&count| count > 0)
}

fn available() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// An MPI rank's share of the cores that its job has on the node. Unbound ranks each see all of them.
fn share_of_job() -> Option<usize> {
    const RANKS_ON_NODE: [&str; 5] = [
        "OMPI_COMM_WORLD_LOCAL_SIZE",
        "MPI_LOCALNRANKS",
        "MV2_COMM_WORLD_LOCAL_SIZE",
        "PALS_LOCAL_SIZE",
        "SLURM_STEP_TASKS_PER_NODE",
    ];
    let ranks = RANKS_ON_NODE.into_iter().find_map(leading_number)?;
    // A thread that asks for every core gets those of its container or batch job.
    // SAFETY: the sets are plain data, and the thread's own is put back.
    let cores = unsafe {
        const BYTES: usize = size_of::<libc::cpu_set_t>();
        let (mut own, every) = (mem::zeroed(), mem::transmute::<[u8; BYTES], libc::cpu_set_t>([u8::MAX; BYTES]));
        let widened =
            libc::sched_getaffinity(0, BYTES, &mut own) == 0 && libc::sched_setaffinity(0, BYTES, &every) == 0;
        let cores = available();
        if widened {
            libc::sched_setaffinity(0, BYTES, &own);
        }
        cores
    };
    Some((cores / ranks).max(1))
}

/// All the places of the program's OpenMP runtime. When it binds threads it pins the main one to a single core
/// at start-up, and only it still knows which cores the process was given.
fn openmp_places() -> Option<libc::cpu_set_t> {
    ["OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY"].into_iter().find_map(env::var_os)?;
    let program = libloading::os::unix::Library::this();
    // SAFETY: the signatures are those of OpenMP 4.5, each list has the length reported for it, and `CPU_SET`
    // checks its index.
    unsafe {
        let places = program.get::<unsafe extern "C" fn() -> c_int>("omp_get_num_places").ok()?;
        let size = program.get::<unsafe extern "C" fn(c_int) -> c_int>("omp_get_place_num_procs").ok()?;
        let list = program.get::<unsafe extern "C" fn(c_int, *mut c_int)>("omp_get_place_proc_ids").ok()?;
        let mut mask: libc::cpu_set_t = mem::zeroed();
        for place in 0..places() {
            let mut cores = vec![0; size(place) as usize];
            list(place, cores.as_mut_ptr());
            for core in cores.into_iter().filter(|&core| core < libc::CPU_SETSIZE) {
                libc::CPU_SET(core as usize, &mut mask);
            }
        }
        (libc::CPU_COUNT(&mask) > 0).then_some(mask)
    }
}
