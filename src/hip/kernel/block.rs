//! A block whose wavefronts take turns on one thread, and meet at barriers.

use super::{
    abi::*,
    accesses,
    launch::{Kernel, MOST_THREADS},
    stack::Stacks,
    wave::{Pause, Wavefront},
};
use crate::backend::cpu::threads;
use crate::base::{Lock, Result, require_spare_memory};

const MOST_WAVES: usize = MOST_THREADS as usize / WAVE_SIZE;

/// How a round ended in which some wavefronts polled, and all others stood at a barrier or had finished.
pub struct Polling {
    /// The fewest iterations that a polling wavefront has made since it last wrote.
    pub iterations: u64,
    /// Whether only another thread can end each of those loops.
    pub only_waits: bool,
    pub at_barrier: bool,
}

/// The wavefronts and stacks for running one block at a time.
pub struct BlockRunner {
    waves: Vec<Wavefront>,
    stacks: Stacks,
}

// SAFETY: between blocks it has no coroutines, only memory.
unsafe impl Send for BlockRunner {}

static IDLE: Lock<Vec<BlockRunner>> = Lock::new(Vec::new());

impl BlockRunner {
    /// Lends `job` a runner. They are kept, so that a launch need not allocate.
    pub fn with(job: impl FnOnce(&mut Self) -> Result) -> Result {
        let mut runner = IDLE.with(Vec::pop).map_or_else(Self::new, Ok)?;
        let (outcome, most_kept) = (job(&mut runner), threads::count());
        IDLE.with(|idle| {
            if idle.len() < most_kept && idle.try_reserve(1).is_ok() {
                idle.push(runner);
            }
        });
        outcome
    }

    fn new() -> Result<Self> {
        require_spare_memory()?;
        let mut waves = Vec::new();
        waves.try_reserve_exact(MOST_WAVES)?;
        waves.extend((0..MOST_THREADS).step_by(WAVE_SIZE).map(Wavefront::new));
        Ok(Self { waves, stacks: Stacks::default() })
    }

    /// Runs a block to its end. `watch` hears of each round that ends in polling, and says whether spinning lanes must
    /// give way to the others of their wavefront.
    pub fn run(&mut self, kernel: &Kernel, index: Triple, watch: impl FnMut(Polling) -> Result<bool>) -> Result {
        let waves = &mut self.waves[..(kernel.launch().block.volume() as usize).div_ceil(WAVE_SIZE)];
        waves.iter_mut().for_each(|wave| wave.start(kernel.launch()));
        accesses::begin_blocks(kernel, &index);
        take_turns(waves, kernel, &index, &mut self.stacks, watch)
            .inspect_err(|_| waves.iter_mut().for_each(|wave| wave.abandon(&mut self.stacks)))
    }
}

/// As on AMD's GPUs, a barrier counts wavefronts, and not those that have finished.
fn take_turns(
    waves: &mut [Wavefront], kernel: &Kernel, index: &Triple, stacks: &mut Stacks,
    mut watch: impl FnMut(Polling) -> Result<bool>,
) -> Result {
    let pauses = &mut [None; MOST_WAVES][..waves.len()];
    loop {
        let mut polling = Polling { iterations: u64::MAX, only_waits: true, at_barrier: false };
        for (wave, pause) in waves.iter_mut().zip(&mut *pauses) {
            if !matches!(pause, Some(Pause::Finished | Pause::AtBarrier)) {
                *pause = Some(wave.run(kernel, index, stacks)?);
            }
            polling.at_barrier |= *pause == Some(Pause::AtBarrier);
            if let Some(Pause::Polling { iterations, only_waits }) = *pause {
                polling.iterations = polling.iterations.min(iterations);
                polling.only_waits &= only_waits;
            }
        }
        if polling.iterations < u64::MAX {
            if watch(polling)? {
                let spinning =
                    waves.iter_mut().zip(&*pauses).filter(|(_, pause)| matches!(pause, Some(Pause::Polling { .. })));
                spinning.for_each(|(wave, _)| wave.give_way());
            }
        } else if polling.at_barrier {
            let votes = waves.iter().map(Wavefront::votes).sum();
            waves.iter_mut().for_each(|wave| wave.pass_barrier(votes));
            accesses::pass_barrier();
            pauses.fill(None);
        } else {
            return Ok(());
        }
    }
}
