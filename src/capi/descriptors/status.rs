//! Statuses and errors as text.

use crate::capi::{boundary, prelude::*};
use crate::ops::descriptors::destroy_if_any;
use std::ffi::CStr;

fn texts(status: rocsparse_status) -> (&'static CStr, &'static CStr) {
    const UNKNOWN: &CStr = c"Unrecognized status code";
    Status::from_int(status.0).map_or((UNKNOWN, UNKNOWN), Status::texts)
}

export!(
    /// Returns the name of the status's enumerator, as a static string.
    fn rocsparse_get_status_name(status: rocsparse_status) -> *const c_char {
        Ok(texts(status).0.as_ptr())
    }

    /// Returns a short explanation of the status, as a static string.
    fn rocsparse_get_status_description(status: rocsparse_status) -> *const c_char {
        Ok(texts(status).1.as_ptr())
    }

    /// Returns a message that says why the latest failed call on this thread failed. The message names the function,
    /// the argument and its value. It is empty before the first failure, and stays valid until the next failure. This
    /// call is an anysparse extension.
    fn anysparse_last_error() -> *const c_char {
        Ok(boundary::last_error())
    }

    /// Returns the message of the failed call that created `error`, which is the text that `anysparse_last_error` gave
    /// for it. The string stays valid until you destroy `error`. If `error` is null, the call returns null.
    ///
    /// A call creates an error object only if it fails and its `rocsparse_error *` argument is not null.
    fn rocsparse_error_get_message(error: rocsparse_error) -> *const c_char {
        Ok(error.as_ref().map_or(std::ptr::null(), CText::as_ptr))
    }

    /// Frees an error object. `error` may be null.
    fn rocsparse_destroy_error(error: rocsparse_error) -> rocsparse_status {
        destroy_if_any(error)
    }
);
