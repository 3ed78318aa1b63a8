//! Which cores this process may use, and how many threads it should run on them.

use crate::base::{loaded_libraries, settings};
use libc::cpu_set_t;
use libloading::os::unix::{Library, RTLD_LAZY};
use std::{env, ffi::c_int, iter, mem, num::NonZeroUsize, thread};

const MASK_BYTES: usize = size_of::<cpu_set_t>();

pub struct Cores {
    pub threads: usize,
    /// Where workers may run. Without one, they inherit the mask of the thread that starts them.
    pub mask: Option<cpu_set_t>,
}

impl Cores {
    pub fn detect() -> Self {
        let places = openmp_places();
        let allowed = places.as_ref().map_or_else(available, available_within);
        let asked = settings::get().threads.map(NonZeroUsize::get).or_else(|| leading_number("OMP_NUM_THREADS"));
        let threads = asked.unwrap_or_else(|| allowed.min(share_of_job().unwrap_or(allowed)));
        Self { threads, mask: places.or_else(own_mask) }
    }
}

/// The core that this thread is on.
#[inline]
pub fn current() -> c_int {
    // SAFETY: a plain query.
    unsafe { libc::sched_getcpu() }
}

fn mask_of_bytes(byte: u8) -> cpu_set_t {
    // SAFETY: any bits are a set of cores.
    unsafe { mem::transmute([byte; MASK_BYTES]) }
}

/// The cores on which this thread may run.
pub fn own_mask() -> Option<cpu_set_t> {
    let mut mask = mask_of_bytes(0);
    // SAFETY: the set has the size that is stated.
    (unsafe { libc::sched_getaffinity(0, MASK_BYTES, &mut mask) } == 0).then_some(mask)
}

/// False if the system refuses, and then the old mask stays.
pub fn set_own_mask(mask: &cpu_set_t) -> bool {
    // SAFETY: the set has the size that is stated.
    unsafe { libc::sched_setaffinity(0, MASK_BYTES, mask) == 0 }
}

/// Keeps this thread off `core` while `wait` runs, if it may use any other.
pub fn away_from(core: c_int, wait: impl FnOnce()) {
    let Some(allowed) = own_mask().filter(|_| (0..libc::CPU_SETSIZE).contains(&core)) else { return wait() };
    let mut others = allowed;
    // SAFETY: the core is within the set.
    unsafe { libc::CPU_CLR(core as usize, &mut others) };
    let narrowed = set_own_mask(&others);
    wait();
    // SAFETY: both sets are initialised. A mask that someone else has set meanwhile stays.
    if narrowed && own_mask().is_some_and(|now| unsafe { libc::CPU_EQUAL(&now, &others) }) {
        set_own_mask(&allowed);
    }
}

/// The first number of a list such as OpenMP's `4,2` or Slurm's `4(x2)`.
fn leading_number(variable: &str) -> Option<usize> {
    env::var(variable).ok()?.trim().split([',', '(']).next()?.parse().ok().filter(|&count| count > 0)
}

/// The cores in this thread's mask, or its cgroup's quota if that is less.
fn available() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// What `available` gives a thread that asks for `mask`.
fn available_within(mask: &cpu_set_t) -> usize {
    let before = own_mask().filter(|_| set_own_mask(mask));
    let cores = available();
    before.inspect(|before| _ = set_own_mask(before));
    cores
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
    Some((available_within(&mask_of_bytes(u8::MAX)) / ranks).max(1))
}

/// All the places of the process's OpenMP runtimes. One that binds threads pins the main one to a single core at
/// start-up, and only it still knows which cores the process was given.
fn openmp_places() -> Option<cpu_set_t> {
    ["OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY"].into_iter().find_map(env::var_os)?;
    // The program's own scope lacks a runtime that was loaded with `RTLD_LOCAL`, as Python loads them.
    let runtimes = loaded_libraries(&["libgomp", "libomp", "libiomp"]).into_iter().filter_map(|path| {
        // SAFETY: the library is loaded already, so none of its code runs.
        unsafe { Library::open(Some(path), RTLD_LAZY | libc::RTLD_NOLOAD) }.ok()
    });
    let cores = iter::once(Library::this()).chain(runtimes).filter_map(|runtime| cores_of_places(&runtime)).flatten();
    let mut mask = None;
    for core in cores.filter(|core| (0..libc::CPU_SETSIZE).contains(core)) {
        // SAFETY: the core is within the set.
        unsafe { libc::CPU_SET(core as usize, mask.get_or_insert(mask_of_bytes(0))) };
    }
    mask
}

fn cores_of_places(runtime: &Library) -> Option<Vec<c_int>> {
    // SAFETY: the signatures are those of OpenMP 4.5, and each list has the length that was reported for it.
    unsafe {
        let places = runtime.get::<unsafe extern "C" fn() -> c_int>("omp_get_num_places").ok()?;
        let size = runtime.get::<unsafe extern "C" fn(c_int) -> c_int>("omp_get_place_num_procs").ok()?;
        let list = runtime.get::<unsafe extern "C" fn(c_int, *mut c_int)>("omp_get_place_proc_ids").ok()?;
        let cores_of = |place| {
            let mut cores = vec![0; size(place) as usize];
            list(place, cores.as_mut_ptr());
            cores
        };
        Some((0..places()).flat_map(cores_of).collect())
    }
}
