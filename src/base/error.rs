//! The error that every layer returns: a status for the program, and a message for its author.

use super::Status;
use std::{collections::TryReserveError, ffi::c_int, fmt, fmt::Write};

pub type Result<T = ()> = std::result::Result<T, Error>;

/// The constructors are inlined, and `Result` keeps its tag in `status`. So the compiler sees that a refusal never
/// comes back to the checks after it, and saves no registers for that.
#[derive(Debug, Clone)]
pub struct Error {
    pub status: Status,
    /// Names the argument and its value. The boundary adds the function.
    pub message: Box<str>,
}

impl Error {
    #[cold]
    #[inline(always)]
    pub fn new(status: Status, message: fmt::Arguments<'_>) -> Self {
        Self { status, message: written(message) }
    }

    #[cold]
    #[inline(always)]
    pub fn not_in_enum(name: &str, value: c_int, c_name: &str) -> Self {
        #[inline(never)]
        fn message(name: &str, value: c_int, c_name: &str) -> Box<str> {
            written(format_args!("{name} = {value} is not a {c_name}"))
        }
        Self { status: Status::InvalidValue, message: message(name, value, c_name) }
    }

    /// Entry `position` of `array` holds `value`, which is not in `base..base + limit`.
    #[cold]
    #[inline(never)]
    pub fn bad_index(array: &str, position: usize, value: i64, base: usize, limit: usize) -> Self {
        let end = base.saturating_add(limit);
        Self::new(Status::InvalidValue, format_args!("{array}[{position}] = {value} is outside [{base}, {end})"))
    }
}

/// Out of memory, the message is cut short and the status still gets through.
#[cold]
#[inline(never)]
fn written(message: fmt::Arguments<'_>) -> Box<str> {
    let (mut text, mut exact) = (Text::default(), String::new());
    let _ = text.write_fmt(message);
    // Boxing a string that has room to spare reallocates, and would abort if that failed.
    if exact.try_reserve_exact(text.0.len()).is_ok() {
        exact.push_str(&text.0);
    }
    exact.into_boxed_str()
}

impl From<TryReserveError> for Error {
    fn from(error: TryReserveError) -> Self {
        Self::new(Status::MemoryError, format_args!("{error}"))
    }
}

/// A string that stops growing when memory runs out, where `String` would abort the process.
#[derive(Default)]
pub struct Text(pub String);

impl Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.try_reserve(text.len()).map_err(|_| fmt::Error)?;
        self.0.push_str(text);
        Ok(())
    }
}

/// `error!(InvalidSize, "nnz = {nnz} is negative")`
macro_rules! error {
    ($status:ident, $($message:tt)+) => {
        $crate::base::Error::new($crate::base::Status::$status, format_args!($($message)+))
    };
}

/// Returns `error!(..)` unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $status:ident, $($message:tt)+) => {
        if !$condition {
            return Err(error!($status, $($message)+));
        }
    };
}
