//! A wavefront whose lanes move in step. Each lane is a coroutine that stops before it reads or writes memory which
//! another lane may have changed. The lanes that are furthest behind in the program then go on together.

use super::{
    abi::*,
    launch::Kernel,
    stack::{Stack, Stacks},
};
use crate::base::Result;
use corosensei::{Coroutine, CoroutineResult, Yielder};
use std::{cell::UnsafeCell, cmp::Ordering, iter, mem::MaybeUninit, ptr};

type Thread = Coroutine<(), *const Lane, (), Stack>;

/// A set of lanes, as one bit for each.
type Lanes = u64;

fn each(mut lanes: Lanes) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

impl Lane {
    fn position(&self) -> &[u64] {
        // SAFETY: a kernel writes each element as it raises `depth`, and never raises it past the end.
        unsafe { std::slice::from_raw_parts(self.path.as_ptr().cast(), self.depth as usize) }
    }

    /// Program order. A lane that is still inside a call or a loop is behind one that has left it.
    #[inline]
    fn order(&self, other: &Self) -> Ordering {
        match iter::zip(self.position(), other.position()).find(|(mine, theirs)| mine != theirs) {
            Some((mine, theirs)) => mine.cmp(theirs),
            None => other.depth.cmp(&self.depth).then(self.wait.cmp(&other.wait)),
        }
    }
}

/// # Safety
/// `lane` is the running lane.
unsafe extern "C" fn suspend(lane: *mut Lane) {
    // SAFETY: `Wavefront::spawn` stored the coroutine's yielder, which lasts as long as the lane. The kernel stored the
    // addresses of this thread's variables, and a lane never changes threads.
    unsafe {
        (*(*lane).coroutine.cast::<Yielder<(), *const Lane>>()).suspend(lane);
        (*(*lane).running, *(*lane).index) = (lane, (*lane).thread);
    }
}

/// Why a wavefront has stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    Finished,
    AtBarrier,
    /// Its first lanes are in a loop that has not written for so many iterations.
    Polling {
        iterations: u64,
        only_waits: bool,
    },
}

pub struct Wavefront {
    /// Running lanes use it through a pointer.
    shared: UnsafeCell<Wave>,
    threads: [Option<Thread>; WAVE_SIZE],
    /// For each thread that has stopped, its lane, which lies on its stack.
    stopped: [*const Lane; WAVE_SIZE],
    /// The lanes that may go on.
    ready: Lanes,
    /// The other stopped lanes, grouped by position. The last of the first `group_count` is furthest behind.
    groups: [Lanes; WAVE_SIZE],
    group_count: usize,
    /// The number of lane 0 in its block.
    first: u64,
}

impl Wavefront {
    pub fn new(first: u64) -> Self {
        let wave = Wave { in_step: false, writes: 0, votes: 0, active: 0, values: [0; _] };
        let (threads, stopped) = ([const { None }; _], [ptr::null(); _]);
        Self { shared: wave.into(), threads, stopped, ready: 0, groups: [0; _], group_count: 0, first }
    }

    /// Makes the lanes ready to start on a new block.
    pub fn start(&mut self, launch: &Launch) {
        let lanes = (launch.block.volume() - self.first).min(WAVE_SIZE as u64);
        self.ready = Lanes::MAX >> (WAVE_SIZE as u64 - lanes);
        self.group_count = 0;
        self.wave().in_step = launch.starts_in_step;
    }

    fn wave(&mut self) -> &mut Wave {
        // SAFETY: no lane runs while the scheduler does.
        unsafe { &mut *self.shared.get() }
    }

    fn lane(&self, number: usize) -> &Lane {
        // SAFETY: only stopped lanes are asked for, and their stacks stay as they are.
        unsafe { &*self.stopped[number] }
    }

    fn leader(&self, lanes: Lanes) -> &Lane {
        self.lane(lanes.trailing_zeros() as usize)
    }

    /// Runs the lanes until they all end, or must wait for other wavefronts.
    pub fn run(&mut self, kernel: &Kernel, block: &Triple, stacks: &mut Stacks) -> Result<Pause> {
        loop {
            for number in each(self.ready) {
                self.resume(number, kernel, block, stacks)?;
            }
            let Some(last) = self.group_count.checked_sub(1) else {
                self.ready = 0;
                return Ok(Pause::Finished);
            };
            (self.ready, self.group_count) = (self.groups[last], last);
            match self.leader(self.ready).wait {
                Wait::Step => {}
                Wait::Exchange => self.exchange(),
                Wait::Barrier => return Ok(Pause::AtBarrier),
                wait @ (Wait::Poll | Wait::Spin) => {
                    let iterations = self.leader(self.ready).value;
                    return Ok(Pause::Polling { iterations, only_waits: wait == Wait::Spin });
                }
                Wait::TooDeep => {
                    let name = kernel.name();
                    return Err(error!(ThrownException, "{name} nests more than {DEEPEST_PATH} calls and loops"));
                }
            }
        }
    }

    #[inline(always)]
    fn resume(&mut self, number: usize, kernel: &Kernel, block: &Triple, stacks: &mut Stacks) -> Result {
        if self.threads[number].is_none() {
            self.threads[number] = Some(self.spawn(number, kernel, block, stacks.take()?));
        }
        let thread = &mut self.threads[number];
        if let Some(CoroutineResult::Yield(lane)) = thread.as_mut().map(|thread| thread.resume(())) {
            self.stopped[number] = lane;
            self.enqueue(number);
        } else if let Some(finished) = thread.take() {
            stacks.give_back(finished.into_stack());
        }
        Ok(())
    }

    fn spawn(&self, number: usize, kernel: &Kernel, block: &Triple, stack: Stack) -> Thread {
        let (launch, wave) = (kernel.launch(), self.shared.get());
        let thread = launch.block.index(self.first + number as u64);
        let body = move |yielder: &Yielder<(), *const Lane>, ()| {
            let mut lane = Lane {
                suspend,
                coroutine: ptr::from_ref(yielder).cast(),
                wave,
                running: ptr::null_mut(),
                index: ptr::null_mut(),
                value: 0,
                wait: Wait::Step,
                number: number as u32,
                thread,
                depth: 0,
                path: [const { MaybeUninit::uninit() }; _],
            };
            // SAFETY: the function belongs to this launch.
            launch.run_lane.inspect(|run| unsafe { run(launch, block, &mut lane) });
        };
        // SAFETY: a block finishes or abandons its lanes before the kernel and the index go.
        unsafe { Thread::with_stack_unchecked(stack, body) }
    }

    /// Adds a lane that has just stopped to the group at its position.
    #[inline(always)]
    fn enqueue(&mut self, number: usize) {
        let mut place = self.group_count;
        while place > 0 {
            match self.lane(number).order(self.leader(self.groups[place - 1])) {
                Ordering::Less => break,
                Ordering::Equal => return self.groups[place - 1] |= 1 << number,
                Ordering::Greater => place -= 1,
            }
        }
        self.groups.copy_within(place..self.group_count, place + 1);
        self.groups[place] = 1 << number;
        self.group_count += 1;
    }

    fn exchange(&mut self) {
        self.wave().active = self.ready;
        for number in each(self.ready) {
            self.wave().values[number] = self.lane(number).value;
        }
    }

    /// At a barrier, how many lanes vote yes.
    pub fn votes(&self) -> u32 {
        each(self.ready).filter(|&number| self.lane(number).value != 0).count() as u32
    }

    pub fn pass_barrier(&mut self, votes: u32) {
        self.wave().votes = votes;
    }

    /// While the first lanes spin, lets those that only wait for them take a step.
    pub fn give_way(&mut self) {
        let can_go = |&lanes: &Lanes| matches!(self.leader(lanes).wait, Wait::Step | Wait::Spin | Wait::Poll);
        let waiting = &self.groups[..self.group_count];
        let going = waiting.iter().filter(|lanes| can_go(lanes)).fold(0, |all, lanes| all | lanes);
        let mut kept = 0;
        for place in 0..self.group_count {
            self.groups[kept] = self.groups[place];
            kept += usize::from(self.groups[place] & going == 0);
        }
        (self.ready, self.group_count) = (self.ready | going, kept);
    }

    /// Ends the lanes where they stand.
    pub fn abandon(&mut self, stacks: &mut Stacks) {
        for mut thread in self.threads.iter_mut().filter_map(Option::take) {
            // SAFETY: nothing points into a lane's stack but the lane, and a GPU runs no destructors after a fault.
            unsafe { thread.force_reset() };
            stacks.give_back(thread.into_stack());
        }
    }
}
