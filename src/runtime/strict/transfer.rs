//! Copies and fills.

use super::{
    block::Manner,
    finding::{Finding, Mistake},
    is_on,
    state::{self, find, may_be_device_variable, wait_for_stream},
    work::Work,
};
use crate::runtime::{Stream, memory::Kind};
use std::ops::Range;

/// The source or the destination.
#[derive(Clone)]
pub struct Operand {
    pub bytes: Range<usize>,
    pub is_dense: bool,
}

/// Whether the caller says that the destination and the source are on the device, if it says.
pub type Direction = Option<[bool; 2]>;

pub fn require_room(name: &str, operand: &Operand) {
    if is_on() {
        state::with(|state| {
            find(&mut state.blocks, operand.bytes.start).map_or(Ok(()), |it| it.1.require_inside(name, &operand.bytes))
        });
    }
}

/// The kind of an operand's block. `on_device` is what the caller says, and `mistake` what it means if that is wrong.
fn kind_of(name: &str, operand: &Operand, on_device: Option<bool>, mistake: Mistake) -> Option<Kind> {
    let start = operand.bytes.start;
    let kind = state::with(|state| match find(&mut state.blocks, start) {
        Some((_, block)) if on_device == Some(false) && block.kind == Kind::Device => {
            Err(Finding::new(mistake, format_args!("{name} should be on the host, but is device memory"))
                .in_block(block))
        }
        found => Ok(found.map(|(_, block)| block.kind)),
    });
    if on_device == Some(true) && kind.is_none() && !may_be_device_variable(start) {
        Finding::new(mistake, format_args!("{name} at {start:#x} should be on the device, but is host memory"))
            .report();
    }
    kind
}

pub struct Transfer {
    to: Operand,
    /// None in a fill.
    from: Option<Operand>,
    stream: Stream,
    host_waits: bool,
}

impl Transfer {
    /// Checks the direction. Without a stream, the call is one of those that are named as if they waited.
    #[inline]
    pub fn new(to: Operand, from: Option<Operand>, direction: Direction, stream: Option<Stream>) -> Self {
        let host_waits = is_on() && {
            let mistake = if from.is_some() { Mistake::WrongKindOfCopy } else { Mistake::HostMemoryOnDevice };
            let target = kind_of("dst", &to, direction.map(|sides| sides[0]), mistake);
            let source =
                from.as_ref().map_or(target, |from| kind_of("src", from, direction.map(|sides| sides[1]), mistake));
            // A GPU always waits to write pageable memory, and never for work that stays within device memory.
            target.is_none() || stream.is_none() && [target, source] != [Some(Kind::Device); 2]
        };
        Self { to, from, stream: stream.unwrap_or(Stream::NULL), host_waits }
    }

    #[inline]
    pub fn run(&self, move_bytes: impl FnOnce()) {
        if !is_on() {
            return move_bytes();
        }
        Work::run(self.stream, None, |work| {
            for (name, operand, manner) in
                [("src", self.from.as_ref(), Manner::Read), ("dst", Some(&self.to), Manner::Write)]
            {
                let Some(Operand { bytes, is_dense }) = operand.cloned() else { continue };
                work.open(name, bytes.start);
                work.add_use(name, bytes, manner, is_dense);
            }
            move_bytes();
        });
        if self.host_waits {
            wait_for_stream(self.stream);
        }
    }
}
