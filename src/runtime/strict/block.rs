//! One allocation: who may touch its pages, and its uses that the host has not waited for.

use super::{
    call::Site,
    finding::{Finding, Mistake},
    order::{Moment, Order},
};
use crate::runtime::{
    Stream,
    host_memory::{HostMemory, Protection, pages_around},
    memory::Kind,
};
use std::{fmt, ops::Range, sync::Arc};

/// Older uses are forgotten, which can only hide a mistake.
const MOST_USES: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Read,
    Write,
    Atomic,
}

pub struct Use {
    pub bytes: Range<usize>,
    pub manner: Manner,
    /// Whether every byte is used. An array with a stride has gaps, which another stream may own.
    pub is_dense: bool,
    pub moment: Moment,
    pub site: Site,
}

impl Use {
    fn is_write(&self) -> bool {
        self.manner != Manner::Read
    }

    fn surely_holds(&self, address: usize) -> bool {
        address == self.bytes.start || self.is_dense && self.bytes.contains(&address)
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        let commute = self.manner == other.manner && self.manner != Manner::Write;
        !commute && (self.surely_holds(other.bytes.start) || other.surely_holds(self.bytes.start))
    }

    fn blame(&self, finding: Finding) -> Finding {
        let verb = if self.is_write() { "written" } else { "read" };
        finding.after(format_args!("It is being {verb} on {} by", Named(self.moment.stream)), &self.site)
    }
}

struct Named(Stream);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == Stream::NULL { f.write_str("the null stream") } else { write!(f, "stream {}", self.0) }
    }
}

pub struct Block {
    pub bytes: Range<usize>,
    pub kind: Kind,
    /// None for the program's own memory, whose pages are not ours to protect.
    pub memory: Option<Arc<HostMemory>>,
    pub allocated: Site,
    pub freed: Option<Site>,
    pub uses: Vec<Use>,
    /// What the running work may do, once it has come to this block.
    pub opened: Option<Protection>,
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes of {} memory at {:#x}", self.bytes.len(), self.kind.name(), self.bytes.start)
    }
}

impl Block {
    /// The block with its guard pages.
    pub fn extent(&self) -> Range<usize> {
        self.memory.as_ref().map_or(self.bytes.clone(), |memory| memory.extent())
    }

    pub fn is_host_visible(&self) -> bool {
        self.kind != Kind::Device && self.freed.is_none()
    }

    /// Refuses bytes that are not all in a live block.
    pub fn require_inside(&self, what: impl fmt::Display, bytes: &Range<usize>) -> Result<(), Finding> {
        let (start, room) = (bytes.start, self.bytes.end.saturating_sub(bytes.start));
        let finding = if self.freed.is_some() {
            Finding::new(Mistake::UsedAfterFree, format_args!("{what} at {start:#x} is in a freed block"))
        } else if !self.bytes.contains(&start) {
            let offset = start.wrapping_sub(self.bytes.start) as isize;
            Finding::new(Mistake::OutsideBlock, format_args!("{what} is at offset {offset} of its block"))
        } else if bytes.len() > room && self.kind != Kind::Registered {
            let needed = bytes.len();
            Finding::new(
                Mistake::TooShort,
                format_args!("{what} needs {needed} bytes, but its block ends after {room}"),
            )
        } else {
            return Ok(());
        };
        Err(finding.in_block(self))
    }

    pub fn add_use(&mut self, what: impl fmt::Display, mut new: Use, order: &Order) -> Result<(), Finding> {
        new.is_dense |= new.bytes == self.bytes;
        if let Some(old) =
            self.uses.iter().find(|old| old.conflicts_with(&new) && !order.precedes(old.moment, new.moment))
        {
            let verb = if new.is_write() { "written" } else { "read" };
            let detail = format!("{what} is {verb} on {}", Named(new.moment.stream));
            return Err(old.blame(Finding::new(Mistake::StreamsRace, detail)).in_block(self));
        }
        let is_replaced = |old: &Use| {
            (&old.bytes, old.moment.stream) == (&new.bytes, new.moment.stream) && (new.is_write() || !old.is_write())
        };
        self.uses.retain(|old| !order.is_waited_for(old.moment) && !is_replaced(old));
        self.uses.drain(..self.uses.len().saturating_sub(MOST_USES));
        self.uses.push(new);
        Ok(())
    }

    fn protect(&self, bytes: &Range<usize>, protection: Protection) {
        self.memory.as_ref().inspect(|memory| memory.protect(bytes, protection));
    }

    /// Gives the running work exactly this much.
    pub fn open(&mut self, protection: Protection) {
        if self.opened.replace(protection) != Some(protection) {
            self.protect(&self.bytes, protection);
        }
    }

    /// Leaves the host what it may have: nothing of device memory, and of the rest what no stream is using.
    pub fn close(&mut self, order: &Order) {
        self.opened = None;
        self.uses.retain(|it| !order.is_waited_for(it.moment));
        if !self.is_host_visible() {
            return self.protect(&self.bytes, Protection::None);
        }
        self.protect(&self.bytes, Protection::ReadWrite);
        for (is_write, protection) in [(false, Protection::Read), (true, Protection::None)] {
            self.uses.iter().filter(|it| it.is_write() == is_write).for_each(|it| self.protect(&it.bytes, protection));
        }
    }

    /// Judges a fault of the host's in a block that it can see. A page may also hold bytes that no stream is using, and
    /// the host is then let in. If only reads are pending, a second fault shows that the host is writing.
    pub fn admit_host(&self, what: impl fmt::Display, address: usize, is_second_fault: bool) -> Result<(), Finding> {
        let byte = address..address + 1;
        let is_unreadable = self.opened.is_some()
            || self.uses.iter().any(|it| it.is_write() && pages_around(&it.bytes).contains(&address));
        match self.uses.iter().find(|it| it.surely_holds(address) && (it.is_write() || !is_unreadable)) {
            None => self.protect(&byte, Protection::ReadWrite),
            Some(pending) if pending.is_write() || is_second_fault => {
                let detail =
                    format!("{what} at {address:#x} is {}", if pending.is_write() { "used" } else { "changed" });
                return Err(pending.blame(Finding::new(Mistake::NotWaitedFor, detail)).in_block(self));
            }
            Some(_) => {}
        }
        Ok(())
    }
}
