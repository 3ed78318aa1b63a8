//! The IPU's arithmetic and per-thread state. `docs/reference/ipu.md` lists where this is a reading of the hardware, not a fact.

mod accumulators;
mod arithmetic;
mod class;
mod random;
mod registers;
mod rounding;

pub use arithmetic::Function;
pub use class::{float_class, half_class};

use random::Generator;
use std::cell::RefCell;

/// What one of the IPU's worker threads owns. A vector of halves or floats is given as its bits, lane 0 lowest.
pub struct Worker {
    /// The `FP_STS` register.
    flags: u32,
    /// The `FP_CTL` register.
    control: u32,
    /// The `TAS` register, which no builtin of ours computes with.
    scale: u32,
    generator: Generator,
    accumulators: [f32; 32],
}

thread_local! {
    // Having no destructor, it is still there for code that runs while its thread exits.
    static WORKER: RefCell<Worker> = const {
        RefCell::new(Worker {
            flags: 0,
            control: registers::NAN_ON_OVERFLOW,
            scale: 0,
            generator: Generator::seeded(0),
            accumulators: [0.0; 32],
        })
    };
}

/// Runs an instruction on this thread's worker.
pub fn on_worker<T>(instruction: impl FnOnce(&mut Worker) -> T) -> T {
    WORKER.with_borrow_mut(instruction)
}

fn halves(pair: u32) -> [u16; 2] {
    [pair as u16, (pair >> 16) as u16]
}

fn from_halves([low, high]: [u16; 2]) -> u32 {
    u32::from(low) | u32::from(high) << 16
}

fn words(pair: u64) -> [u32; 2] {
    [pair as u32, (pair >> 32) as u32]
}

const fn from_words([low, high]: [u32; 2]) -> u64 {
    low as u64 | (high as u64) << 32
}
