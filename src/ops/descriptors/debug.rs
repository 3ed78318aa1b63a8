//! rocSPARSE's debug switches, and the record of the latest refused argument that they turn on.

use crate::base::*;
use std::{
    ffi::{c_int, c_void},
    ptr,
    sync::atomic::{AtomicU16, Ordering::Relaxed},
};

/// Only the two on arguments have an effect: launches and assertions are always checked here, and there are no
/// warnings to print or ranges to mark.
#[derive(Clone, Copy)]
pub enum Switch {
    Debug = 1,
    Verbose = 2,
    Arguments = 4,
    ArgumentsVerbose = 8,
    KernelLaunch = 16,
    ForceHostAssert = 32,
    Warnings = 64,
    Roctx = 128,
}

const UNREAD: u16 = u16::MAX;
static SWITCHES: AtomicU16 = AtomicU16::new(UNREAD);

fn from_environment() -> u16 {
    let given = |name| settings::switch(name).ok().flatten();
    let (debug, arguments) = (given("ROCSPARSE_DEBUG").unwrap_or(false), settings::get().debug_arguments);
    let states = [
        (Switch::Debug, debug),
        (Switch::Verbose, given("ROCSPARSE_DEBUG_VERBOSE").unwrap_or(debug)),
        (Switch::Arguments, arguments),
        (Switch::ArgumentsVerbose, given("ROCSPARSE_DEBUG_ARGUMENTS_VERBOSE").unwrap_or(arguments)),
        (Switch::KernelLaunch, given("ROCSPARSE_DEBUG_KERNEL_LAUNCH").unwrap_or(false)),
        (Switch::ForceHostAssert, given("ROCSPARSE_DEBUG_FORCE_HOST_ASSERT").unwrap_or(debug)),
        (Switch::Roctx, given("ROCSPARSE_ROCTX").unwrap_or(false)),
    ];
    states.into_iter().map(|(switch, on)| switch as u16 * u16::from(on)).sum()
}

fn switches() -> &'static AtomicU16 {
    if SWITCHES.load(Relaxed) == UNREAD {
        let _ = SWITCHES.compare_exchange(UNREAD, from_environment(), Relaxed, Relaxed);
    }
    &SWITCHES
}

impl Switch {
    pub fn is_on(self) -> bool {
        switches().load(Relaxed) & self as u16 != 0
    }

    pub fn state(self) -> Result<c_int> {
        Ok(self.is_on().into())
    }

    /// Sets this switch and those that follow it.
    pub fn set(self, on: bool) -> Result {
        let followers = match self {
            Self::Debug => Self::Arguments as u16 | Self::ArgumentsVerbose as u16,
            Self::Verbose | Self::Arguments => Self::ArgumentsVerbose as u16,
            _ => 0,
        };
        let bits = self as u16 | followers;
        let _ = if on { switches().fetch_or(bits, Relaxed) } else { switches().fetch_and(!bits, Relaxed) };
        Ok(())
    }
}

type Field = CText<256>;

/// What the `argdescr` calls read. As in rocSPARSE, the process has one.
pub struct Refusal {
    pub function: Field,
    /// Empty, with `index` −1, if the message names no parameter.
    pub name: Field,
    pub index: c_int,
    pub message: Field,
    pub status: Status,
}

static LATEST: Lock<Refusal> = Lock::new(Refusal {
    function: Field::EMPTY,
    name: Field::EMPTY,
    index: -1,
    message: Field::EMPTY,
    status: Status::Success,
});

/// Records the failure of `function`, whose `parameters` are given as names between spaces, if the switches ask for
/// that. Says whether they also ask for it to be printed.
pub fn note_failure(function: &str, parameters: &str, error: &Error) -> bool {
    if !Switch::Arguments.is_on() {
        return false;
    }
    let mut words = error.message.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let place = |word| Some((word, parameters.split_whitespace().position(|name| name == word)? as c_int));
    let (name, index) = words.find_map(place).unwrap_or(("", -1));
    let [function, name, message] = [function, name, &error.message].map(Field::new);
    LATEST.with(|latest| *latest = Refusal { function, name, index, message, status: error.status });
    Switch::ArgumentsVerbose.is_on()
}

pub fn record_address() -> *mut c_void {
    ptr::from_ref(&LATEST).cast_mut().cast()
}

pub fn read<T>(argdescr: *const c_void, result: Out<T>, field: fn(&Refusal) -> T) -> Result {
    ensure!(argdescr == record_address(), InvalidPointer, "argdescr = {argdescr:p} is not from argdescr_create");
    results!(result = LATEST.with(|latest| field(latest)))
}
