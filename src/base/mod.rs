//! The vocabulary of every other layer: statuses, enums, element types, pointers and settings.

#[macro_use]
mod enums;
#[macro_use]
mod error;
#[macro_use]
mod element;

mod argument;
mod blas;
mod buffer;
mod c_text;
mod index;
mod latch;
pub mod leaks;
mod libraries;
mod lock;
mod ptr;
mod reserve;
mod scalar;
pub mod settings;
mod spare;
mod stack_trace;
mod status;

pub use argument::*;
pub use blas::*;
pub use buffer::*;
pub use c_text::*;
pub use element::*;
pub use enums::*;
pub use error::*;
pub use index::*;
pub use latch::*;
pub use libraries::*;
pub use lock::*;
pub use ptr::*;
pub use reserve::require_spare_memory;
pub use scalar::*;
pub use spare::{HeapBlock, free_spare_blocks};
pub use stack_trace::*;
pub use status::*;
