//! The argument checks that routines share. Each macro checks its arguments from left to right, returns the first
//! failure with the argument's name in the message, and rebinds the name to the checked form.

use crate::base::{Error, Result, Status, Transpose};
use crate::objects::Handle;

/// `invalid_size` if negative. Rebinds as `usize`.
macro_rules! sizes {
    ($($size:ident),+) => {
        $(let $size = $crate::ops::args::size(stringify!($size), $size.into())?;)+
    };
}

/// `invalid_value` if not an enumerator. Rebinds as the Rust enum.
macro_rules! enums {
    ($($value:ident),+) => {
        $(let $value = $value.parse(stringify!($value))?;)+
    };
}

/// `invalid_pointer` if null.
macro_rules! pointers {
    ($($pointer:ident),+) => {
        $(if $pointer.is_null() {
            return Err($crate::ops::args::null(stringify!($pointer)));
        })+
    };
}

/// `invalid_pointer` if null while the length before the colon is not 0.
macro_rules! arrays {
    ($len:tt: $($pointer:ident),+) => {
        if $len > 0 {
            pointers!($($pointer),+);
        }
    };
}

/// `invalid_pointer` if null. Rebinds an `Object` as a reference.
macro_rules! objects {
    ($($object:ident),+) => {
        $(let Some($object) = $object.as_ref() else {
            return Err($crate::ops::args::null(stringify!($object)));
        };)+
    };
}

/// `invalid_pointer` if null, and otherwise `Object::as_mut`, which needs an unsafe context.
macro_rules! object_mut {
    ($object:ident) => {
        $object.as_mut().ok_or_else(|| $crate::ops::args::null(stringify!($object)))?
    };
}

/// `invalid_pointer` if any is null; otherwise gives each `Out` its value.
macro_rules! results {
    ($($out:ident = $value:expr),+ $(,)?) => {{
        pointers!($($out),+);
        $($out.set($value);)+
        Ok(())
    }};
}

mod input;
pub mod matrix;
mod properties;
mod scalars;
mod stage;

pub use input::*;
pub use properties::*;
pub use scalars::*;
pub use stage::*;

#[inline(always)]
pub fn size(name: &str, value: i64) -> Result<usize> {
    if value >= 0 { Ok(value as usize) } else { Err(negative(name, value)) }
}

#[cold]
#[inline(always)]
fn negative(name: &str, value: i64) -> Error {
    #[inline(never)]
    fn message(name: &str, value: i64) -> Box<str> {
        error!(InvalidSize, "{name} = {value} is negative").message
    }
    Error { status: Status::InvalidSize, message: message(name, value) }
}

#[cold]
#[inline(always)]
pub fn null(name: &str) -> Error {
    #[inline(never)]
    fn message(name: &str) -> Box<str> {
        error!(InvalidPointer, "{name} is null").message
    }
    Error { status: Status::InvalidPointer, message: message(name) }
}

/// Refuses to write through a descriptor that a `create_const` call made.
#[inline(always)]
pub fn writable(name: &str, read_only: bool) -> Result {
    ensure!(!read_only, InvalidPointer, "{} is an output, but its descriptor is read-only (const)", { name });
    Ok(())
}

/// Refuses `count` runs of `len` elements of `element_size` bytes, `stride` apart, that no address space could hold.
#[inline(always)]
pub fn strided(name: &str, count: usize, stride: usize, len: usize, element_size: usize) -> Result {
    #[cold]
    #[inline(never)]
    fn large(name: &str, count: usize, stride: usize, len: usize, element_size: usize) -> Result {
        let bytes = count.saturating_sub(1).saturating_mul(stride).saturating_add(len).saturating_mul(element_size);
        ensure!(
            bytes <= isize::MAX as usize,
            InvalidSize,
            "{name} = {stride} is too large: {count} blocks of {len} elements at that stride overflow an address"
        );
        Ok(())
    }
    if (count | stride | len | element_size) < 1 << 20 { Ok(()) } else { large(name, count, stride, len, element_size) }
}

/// Gives the outcome of a check of value types the status that the handle's release has for it.
#[inline(always)]
pub fn types_checked<T>(handle: &Handle, outcome: Result<T>) -> Result<T> {
    outcome.map_err(|error| Error { status: handle.release.status_for_unsupported_types(), ..error })
}

/// Refuses a transposed operand, for a call that takes none.
pub fn require_untransposed(name: &str, operation: Transpose) -> Result {
    ensure!(operation == Transpose::None, NotImplemented, "{name} is {operation:?}, but this call takes only None");
    Ok(())
}
