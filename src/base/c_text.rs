//! Text for a C caller to read.

use std::{ffi::c_char, fmt};

/// A C string that stays at one address and needs no heap. What does not fit is cut off.
#[derive(Clone)]
pub struct CText<const ROOM: usize> {
    len: usize,
    bytes: [u8; ROOM],
}

impl<const ROOM: usize> CText<ROOM> {
    pub const EMPTY: Self = Self { len: 0, bytes: [0; ROOM] };

    pub fn new(text: impl fmt::Display) -> Self {
        let mut written = Self::EMPTY;
        let _ = fmt::write(&mut written, format_args!("{text}"));
        written
    }

    pub fn as_ptr(&self) -> *const c_char {
        self.bytes.as_ptr().cast()
    }
}

impl<const ROOM: usize> fmt::Write for CText<ROOM> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let kept = (0..=text.len().min(ROOM - 1 - self.len)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
        self.bytes[self.len..][..kept].copy_from_slice(&text.as_bytes()[..kept]);
        self.len += kept;
        if kept == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}
