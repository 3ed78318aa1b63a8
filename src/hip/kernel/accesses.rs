//! Under `ANYSPARSE_CHECK=strict`, checking each load and store of a kernel that `hipcc --check-kernels` has compiled.

use super::{abi::*, launch::Kernel};
use crate::base::{Lock, segment_around};
use crate::runtime::strict::{self, Finding, Mistake};
use std::{cell::RefCell, collections::BTreeMap, ops::Range, ptr};

/// The wavefronts that have used a byte of shared memory since the latest barrier, as one bit for each.
#[derive(Clone, Copy, Default)]
struct History {
    interval: u32,
    readers: u16,
    writers: u16,
}

/// A thread's memory for one `__shared__` variable. Only that thread uses it.
struct Shared {
    histories: Box<[History]>,
    is_dynamic: bool,
}

static SHARED: Lock<BTreeMap<usize, Shared>> = Lock::new(BTreeMap::new());

/// Bytes that the kernel may use, with their histories if they are shared memory.
#[derive(Clone)]
struct Region(Range<usize>, *mut History);

const NOWHERE: Region = Region(0..0, ptr::null_mut());

/// What this thread knows of the launch that it is running. It has no destructor.
struct Checker {
    /// The launch, its arguments and the block's index.
    runtime: [Range<usize>; 3],
    /// Above the frames of a kernel that runs as a plain loop.
    stack_top: usize,
    block: Triple,
    dynamic_bytes: usize,
    /// Changes at each block and barrier.
    interval: u32,
    /// The latest first.
    recent: [Region; 16],
    /// A store to bytes that another wavefront has used, and what was there. Storing the same again is harmless.
    suspect: Option<(usize, usize, u128)>,
}

thread_local! {
    static CHECKER: RefCell<Checker> = const {
        let (runtime, block, recent) = ([0..0, 0..0, 0..0], Triple { x: 0, y: 0, z: 0 }, [NOWHERE; _]);
        RefCell::new(Checker { runtime, stack_top: 0, block, dynamic_bytes: 0, interval: 0, recent, suspect: None })
    };
}

fn bytes_of<T>(object: *const T) -> Range<usize> {
    object.addr()..object.addr() + size_of::<T>()
}

/// Call it before running blocks. `index` is a local of the caller's.
pub fn begin_blocks(kernel: &Kernel, index: &Triple) {
    if strict::is_on() {
        let launch = kernel.launch();
        let arguments = launch.arguments.addr()..launch.arguments.addr() + launch.argument_bytes;
        CHECKER.with_borrow_mut(|it| {
            (it.runtime, it.stack_top) = ([bytes_of(launch), arguments, bytes_of(index)], bytes_of(index).start);
            (it.block, it.dynamic_bytes, it.recent, it.suspect) =
                (launch.block, launch.shared_bytes, [NOWHERE; _], None);
            it.interval = it.interval.wrapping_add(1);
        });
    }
}

pub fn pass_barrier() {
    if strict::is_on() {
        CHECKER.with_borrow_mut(|it| it.interval = it.interval.wrapping_add(1));
    }
}

/// With no bytes, the variable's memory is about to be freed.
pub fn note_shared_memory(start: usize, bytes: usize, is_dynamic: bool) {
    if strict::is_on() {
        let histories = vec![History::default(); bytes].into();
        SHARED.with(
            |all| if bytes == 0 { all.remove(&start) } else { all.insert(start, Shared { histories, is_dynamic }) },
        );
    }
}

/// # Safety
/// This thread is running a kernel, and `lane` is its running lane if it has any.
pub unsafe fn check(bytes: Range<usize>, access: Access, lane: Option<&Lane>) {
    if !strict::is_on() || bytes.is_empty() {
        return;
    }
    CHECKER.with_borrow_mut(|checker| {
        // SAFETY: the suspect lies in this thread's shared memory.
        if checker.suspect.take().is_some_and(|(start, len, old)| unsafe { first_bytes(start, len) } != old) {
            report_race("a store changes what another wavefront has read or written");
        }
        let stack = (&raw const bytes).addr()..lane.map_or(checker.stack_top, |lane| bytes_of(lane).end);
        let wave = lane.map_or(0..0, |lane| bytes_of(lane.wave));
        if stack.contains(&bytes.start)
            || wave.contains(&bytes.start)
            || checker.runtime.iter().any(|it| it.contains(&bytes.start))
        {
            return;
        }
        let Region(region, histories) = checker.region_of(&bytes, access);
        if let Some(lane) = lane.filter(|_| !histories.is_null()) {
            // SAFETY: there is a history for each byte of the region, and only this thread uses them.
            let histories =
                unsafe { std::slice::from_raw_parts_mut(histories.add(bytes.start - region.start), bytes.len()) };
            if checker.may_race(histories, access, lane) {
                // SAFETY: the bytes are in this thread's shared memory.
                checker.suspect = Some((bytes.start, bytes.len(), unsafe { first_bytes(bytes.start, bytes.len()) }));
            }
        }
    });
}

/// # Safety
/// The bytes can be read.
unsafe fn first_bytes(start: usize, len: usize) -> u128 {
    let mut value = 0u128;
    // SAFETY: the caller's promise, and the local has room.
    unsafe { (&raw mut value).cast::<u8>().copy_from_nonoverlapping(start as _, len.min(size_of::<u128>())) };
    value
}

fn report_race(detail: &str) -> ! {
    Finding::new(Mistake::SharedMemoryRace, format_args!("{detail} since the latest barrier")).report()
}

impl Checker {
    fn region_of(&mut self, bytes: &Range<usize>, access: Access) -> Region {
        let place = self.recent.iter().position(|it| it.0.start <= bytes.start && bytes.end <= it.0.end);
        let last = place.unwrap_or(self.recent.len() - 1);
        if place.is_none() {
            self.recent[last] = self.look_up(bytes, if access == Access::Load { "a load" } else { "a store" });
        }
        self.recent[..=last].rotate_right(1);
        self.recent[0].clone()
    }

    #[cold]
    fn look_up(&self, bytes: &Range<usize>, what: &str) -> Region {
        /// An access this close after a shared variable is taken for an overrun of it.
        const NEAR: usize = 256;
        let plain = |bytes| Region(bytes, ptr::null_mut());
        if let Some(block) = strict::locate_access(what, bytes.clone()) {
            return plain(block);
        }
        let shared = SHARED.with(|all| {
            let (&start, Shared { histories, is_dynamic }) = all.range_mut(..=bytes.start).next_back()?;
            Some(Region(
                start..start + if *is_dynamic { self.dynamic_bytes } else { histories.len() },
                histories.as_mut_ptr(),
            ))
        });
        match shared {
            Some(region) if bytes.end <= region.0.end => region,
            Some(Region(variable, _)) if bytes.start < variable.end + NEAR => {
                let (offset, len) = (bytes.start - variable.start, variable.len());
                Finding::new(
                    Mistake::OutsideBlock,
                    format_args!("{what} is at offset {offset} of {len} bytes of shared memory"),
                )
                .report()
            }
            _ => segment_around(bytes.start).map(plain).unwrap_or_else(|| {
                let detail = format_args!("{what} at {:#x} is not in memory that HIP allocated", bytes.start);
                Finding::new(Mistake::HostMemoryOnDevice, detail).report()
            }),
        }
    }

    /// Reports a sure race, and gives whether a store races if it changes anything.
    fn may_race(&self, histories: &mut [History], access: Access, lane: &Lane) -> bool {
        let (Triple { x, y, z }, mut may_race) = (lane.thread, false);
        let own = 1u16 << ((x + self.block.x * (y + self.block.y * z)) / WAVE_SIZE as u32);
        for history in histories {
            if history.interval != self.interval {
                *history = History { interval: self.interval, ..History::default() };
            }
            if access == Access::Store {
                may_race |= (history.readers | history.writers) & !own != 0;
                history.writers |= own;
            } else if history.writers != 0 && history.writers & own == 0 {
                report_race("a wavefront reads what only another wavefront has written");
            } else if access == Access::Load {
                history.readers |= own;
            }
        }
        may_race
    }
}
