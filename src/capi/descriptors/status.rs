//! Statuses as text.

use crate::capi::{boundary, prelude::*};
use std::ffi::CStr;

fn texts(status: rocsparse_status) -> (&'static CStr, &'static CStr) {
    const UNKNOWN: &CStr = c"Unrecognized status code";
    Status::from_int(status.0).map_or((UNKNOWN, UNKNOWN), Status::texts)
}

export!(
    /// The enumerator's name, as a static string.
    fn rocsparse_get_status_name(status: rocsparse_status) -> *const c_char {
        Ok(texts(status).0.as_ptr())
    }

    /// What the status means, as a static string.
    fn rocsparse_get_status_description(status: rocsparse_status) -> *const c_char {
        Ok(texts(status).1.as_ptr())
    }

    /// Why this thread's latest failed call failed: the function, the argument and its value. It is empty before the
    /// first failure, and lasts until the next. An anysparse extension.
    fn anysparse_last_error() -> *const c_char {
        Ok(boundary::last_error())
    }
);
