//! Statuses and errors as text.

use crate::capi::{boundary, prelude::*};
use crate::ops::descriptors::destroy_if_any;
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

    /// The message of the call that made `error`, as `anysparse_last_error` gave it. It lasts as long as `error`, and is
    /// null if that is. A call makes an error only when it fails, and is given a place for one.
    fn rocsparse_error_get_message(error: rocsparse_error) -> *const c_char {
        Ok(error.as_ref().map_or(std::ptr::null(), CText::as_ptr))
    }

    /// Frees an error. Null is accepted.
    fn rocsparse_destroy_error(error: rocsparse_error) -> rocsparse_status {
        destroy_if_any(error)
    }
);
