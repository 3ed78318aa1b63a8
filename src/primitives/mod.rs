//! The steps on a GPU that families share: checking a pattern, scans, sorts, compaction and uniting columns.
//!
//! A call makes a `Pipeline`, and queues its steps on that. Each file here launches the kernels of its namesake in
//! `kernels/primitives/`.
//!
//! # Safety
//! Every `unsafe fn` here asks that the queue's device can reach the arrays that it is given, that they are as long as
//! their sizes or offsets say, and that the pipeline has checked each pattern that it is to follow.

mod compact;
mod pattern;
mod pipeline;
mod repeats;
mod scan;
mod scratch;
mod sort;
mod unite;

pub use compact::{SlotSource, Target, lanes_for};
pub use pattern::{DeviceBlock, DevicePattern, IndexRule, RawValues};
pub use pipeline::{Pipeline, Verdict};
pub use repeats::EntryTable;
pub use scratch::{CallScratch, TempBuffer};
pub use sort::Records;
pub use unite::ColumnSource;
