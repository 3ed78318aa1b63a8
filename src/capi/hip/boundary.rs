//! HIP's way through the boundary, and its calls about errors.
//!
//! Declared in `hip/hip-functions.h`.

use super::prelude::*;
use crate::base::rocsparse_status;
use crate::capi::boundary;
use crate::runtime::strict;
use std::{cell::Cell, ffi::CStr, thread::LocalKey};

/// As `export!`, for a body that gives an `Outcome`.
macro_rules! hip_export {
    ($($(#[doc = $doc:literal])* fn $name:ident($($parameter:ident: $type:ty),* $(,)?) -> hipError_t $body:block)+) => {
        $(#[unsafe(export_name = concat!("anysparse_", stringify!($name)))]
        #[allow(non_snake_case)]
        unsafe extern "C" fn $name($($parameter: $type),*) -> hipError_t {
            $crate::capi::hip::boundary::call(stringify!($name), &|| {
                // SAFETY: the C caller meets the conditions that the header documents.
                #[allow(unused_unsafe)]
                unsafe { $body }
            })
        })+
    };
}

/// `give!(pointer = outcome)` or `give!((a, b) = outcome)` checks the pointers, and only then does the work.
/// With `optional` in front, null pointers are passed over.
macro_rules! give {
    (optional ($first:ident, $second:ident) = $outcome:expr) => {
        $outcome.map(|(first, second)| {
            let _ = give!($first = Ok(first));
            let _ = give!($second = Ok(second));
        })
    };
    ($pointer:ident = $outcome:expr) => {
        Place::new(stringify!($pointer), $pointer).and_then(|place| $outcome.map(|value| place.set(value)))
    };
    (($first:ident, $second:ident) = $outcome:expr) => {{
        let places = (Place::new(stringify!($first), $first)?, Place::new(stringify!($second), $second)?);
        $outcome.map(|(first, second)| {
            places.0.set(first);
            places.1.set(second);
        })
    }};
}

thread_local! {
    static LATEST_CODE: Cell<hipError_t> = const { Cell::new(hipError_t::hipSuccess) };
    static LATEST_FAILURE: Cell<hipError_t> = const { Cell::new(hipError_t::hipSuccess) };
}

/// What `release` means by this thread's last error.
pub fn last_error(release: Release) -> &'static LocalKey<Cell<hipError_t>> {
    if release.last_error_outlasts_successes() { &LATEST_FAILURE } else { &LATEST_CODE }
}

pub fn call(function: &'static str, body: &dyn Fn() -> Outcome) -> hipError_t {
    let public_name = ["rocm5_", "rocm6_"].iter().find_map(|it| function.strip_prefix(it)).unwrap_or(function);
    // What a panic leaves.
    let mut code = hipError_t::hipErrorUnknown;
    let status: rocsparse_status = boundary::call(public_name, || {
        let failure = strict::name_call(public_name, body).err();
        code = failure.as_ref().map_or(hipError_t::hipSuccess, |failure| failure.code);
        // Unfinished work is an answer, not an error.
        failure.filter(|_| code != hipError_t::hipErrorNotReady).map_or(Ok(()), |failure| Err(failure.error))
    });
    if status.0 == 0 {
        LATEST_CODE.set(hipError_t::hipSuccess);
    } else {
        LATEST_CODE.set(code);
        LATEST_FAILURE.set(code);
    }
    code
}

plain_replies!(hipError_t = hipError_t::hipErrorUnknown);

fn texts(code: hipError_t) -> (&'static CStr, &'static CStr) {
    code.texts().or(hipError_t::hipErrorUnknown.texts()).unwrap_or_default()
}

export!(
    /// Returns the error code of this thread's latest failed HIP call, and resets it to `hipSuccess`. In a program that
    /// was built for ROCm 5 or 6, any call that succeeds also resets it. `anysparse_last_error` returns a message that
    /// explains the latest failure.
    fn anysparse_hipGetLastError() -> hipError_t {
        Ok(last_error(Release::NEWEST).replace(hipError_t::hipSuccess))
    }

    /// Returns the same code as `hipGetLastError`, but does not reset it.
    fn anysparse_hipPeekAtLastError() -> hipError_t {
        Ok(last_error(Release::NEWEST).get())
    }

    /// Returns the name of an error code's enumerator, as a static string.
    fn anysparse_hipGetErrorName(error: hipError_t) -> *const c_char {
        Ok(texts(error).0.as_ptr())
    }

    /// Returns a description of an error code, as a static string.
    fn anysparse_hipGetErrorString(error: hipError_t) -> *const c_char {
        Ok(texts(error).1.as_ptr())
    }
);
