//! The one boundary that every export passes through. It stops panics, turns errors into statuses and keeps their
//! messages.

use super::trace::{Argument, Record};
use crate::base::{BlasStatus, CText, Error, Object, Out, Result, Status, rocblas_status, rocsparse_status, settings};
use crate::objects::{ErrorMessage, Handle, Release, rocsparse_error, rocsparse_handle};
use crate::ops::descriptors::{Form, debug};
use crate::runtime::{strict, trace};
use std::{
    any::Any,
    cell::RefCell,
    ffi::{CStr, c_char},
    fmt,
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
};

/// Defines exported functions. `build/headers.rs` reads the same text to declare them in C.
///
/// ```text
/// export!(
///     /// The comment that the header carries.
///     #[float_mode(callers)]                                   // optional: see below
///     #[explained_in(error)]                                   // optional: the parameter that gets a failure's message
///     #[typed(rocsparse_sgthr = f32, rocsparse_dgthr = f64)]   // optional: one export each, with `T` as given
///     fn gthr(handle: rocsparse_handle, y: *const T, ..) -> rocsparse_status { gthr::typed(handle, y, ..) }
/// );
/// ```
///
/// The body is an unsafe context and gives a `Result`. A leading `handle: rocsparse_handle` is checked first and
/// becomes a `&Handle`, and such calls are traced. In a typed signature, `R` is the real type of `T`.
///
/// `#[forms(rocsparse_coo_get = PLAIN, rocsparse_const_coo_get = CONST)]` also gives one export each, with `FORM` as that
/// constant of `Form`. The header declares the arrays and descriptors of the `CONST` one as const.
///
/// An export called `anysparse_rocm5_NAME` is `rocsparse_NAME` in `librocsparse.so.0`, and is in no header. Only a call
/// whose signature differs, or that has no handle to tell its release, needs one.
///
/// A call with a handle runs in the default floating-point mode. Reading the mode is a fifth of a short gather, so a
/// call that only moves values may keep the caller's. That may trap, so the call must do any arithmetic, a cost estimate
/// included, inside `simd::in_default_float_mode`.
///
/// The unit tests export nothing, so that their build generates code only for what they call.
macro_rules! export {
    ($(
        $(#[doc = $doc:literal])* $(#[float_mode($mode:ident)])? $(#[explained_in($error:ident)])?
        $(#[typed $types:tt])? $(#[forms $forms:tt])? fn $name:ident $parameters:tt -> $reply:ty $body:block
    )+) => {
        $(export!(@names $name $($types)? $(forms $forms)? ; [$($mode)?; $($error)?] ["" ""] $parameters -> $reply $body);)+
    };
    (@names $family:ident ($($name:ident = $type:ty),+ $(,)?) ; $mode:tt $affixes:tt $parameters:tt -> $reply:ty $body:block) => {
        $(const _: () = {
            #[allow(dead_code)]
            type T = $type;
            #[allow(dead_code, reason = "few signatures name it")]
            type R = <T as $crate::capi::boundary::Parts>::Real;
            export!(@define $name $mode $affixes $parameters -> $reply $body);
        };)+
    };
    (@names $family:ident forms ($($name:ident = $form:ident),+ $(,)?) ; $mode:tt $affixes:tt $parameters:tt -> $reply:ty $body:block) => {
        $(const _: () = {
            #[allow(dead_code, reason = "a second name may change nothing")]
            const FORM: $crate::ops::descriptors::Form = $crate::ops::descriptors::Form::$form;
            export!(@define $name $mode $affixes $parameters -> $reply $body);
        };)+
    };
    (@names $name:ident ; $mode:tt $affixes:tt $parameters:tt -> $reply:ty $body:block) => {
        export!(@define $name $mode $affixes $parameters -> $reply $body);
    };
    (@float_mode [; $($error:ident)?]) => { $crate::backend::cpu::simd::DefaultFloatMode::enter() };
    (@float_mode [callers;]) => { None::<()> };
    (@explain [$($mode:ident)?;] $call:expr) => { $call };
    (@explain [; $error:ident] $call:expr) => { $crate::capi::boundary::explain($call, $error) };
    (@define $name:ident $mode:tt $affixes:tt ($handle:ident: rocblas_handle $($rest:tt)*) -> $reply:ty $body:block) => {
        export!(@define $name $mode $affixes ($handle: rocsparse_handle $($rest)*) -> $reply $body);
    };
    (@define $name:ident $mode:tt [$prefix:literal $suffix:literal] ($handle:ident: rocsparse_handle $(, $parameter:ident: $type:ty)* $(,)?) -> $reply:ty $body:block) => {
        #[cfg_attr(not(test), unsafe(export_name = concat!($prefix, stringify!($name), $suffix)))]
        #[cfg_attr(test, allow(dead_code))]
        #[allow(non_snake_case)]
        unsafe extern "C" fn $name($handle: $crate::objects::rocsparse_handle $(, $parameter: $type)*) -> $reply {
            // The export only jumps to one of these two, so a call that is not traced saves no argument for the trace.
            #[inline(never)]
            #[allow(unused_variables, reason = "some arguments are only traced")]
            unsafe extern "C" fn plain($handle: $crate::objects::rocsparse_handle $(, $parameter: $type)*) -> $reply {
                export!(@explain $mode $crate::capi::boundary::call(concat!(stringify!($name), $suffix, " ", stringify!($handle $($parameter)*)), #[inline(always)] move || {
                    let _mode = export!(@float_mode $mode);
                    // SAFETY: the C caller passes null or a live handle.
                    let $handle = unsafe { $crate::capi::boundary::handle($handle) }?;
                    // SAFETY: the C caller meets the conditions that the header documents.
                    #[allow(unused_unsafe)]
                    unsafe { $body }
                }))
            }

            #[cold]
            #[inline(never)]
            unsafe extern "C" fn traced($handle: $crate::objects::rocsparse_handle $(, $parameter: $type)*) -> $reply {
                // SAFETY: as in `plain`.
                unsafe {
                    let signature = concat!(stringify!($name), $suffix, " ", stringify!($($parameter)*));
                    $crate::capi::boundary::observe(signature, $handle, &[$(&{ $parameter }),*], &|| plain($handle $(, $parameter)*))
                }
            }

            // With two direct calls, the compiler copies the arguments that are on the stack.
            let run = if $crate::runtime::trace::observes_calls() { traced } else { plain };
            // SAFETY: as in `plain`.
            unsafe { run($handle $(, $parameter)*) }
        }
    };
    (@define $name:ident [;] [$prefix:literal $suffix:literal] ($($parameter:ident: $type:ty),* $(,)?) -> $reply:ty $body:block) => {
        #[cfg_attr(not(test), unsafe(export_name = concat!($prefix, stringify!($name), $suffix)))]
        #[cfg_attr(test, allow(dead_code))]
        #[allow(non_snake_case)]
        unsafe extern "C" fn $name($($parameter: $type),*) -> $reply {
            $crate::capi::boundary::call(concat!(stringify!($name), $suffix, " ", stringify!($($parameter)*)), #[inline(always)] move || {
                // SAFETY: the C caller meets the conditions that the header documents.
                #[allow(unused_unsafe)]
                unsafe { $body }
            })
        }
    };
}

/// As `export!`, for rocBLAS and rocSOLVER. Only their facades have the public names, so that a program's own rocBLAS
/// is left alone.
///
/// `#[also("_64")]`, before `#[typed(..)]`, gives each export a twin with that suffix. `I` is `rocblas_int` in the first,
/// and 64 bits wide in the twin.
macro_rules! blas_export {
    ($(
        $(#[doc = $doc:literal])* $(#[also($suffix:literal)])? $(#[typed $types:tt])?
        fn $name:ident $parameters:tt -> $reply:ty $body:block
    )+) => {
        $(blas_export!(@widths [i32 "" $(, i64 $suffix)?] [$name $($types)?] $parameters -> $reply $body);)+
    };
    (@widths [$($width:ident $suffix:literal),+] $names:tt $parameters:tt -> $reply:ty $body:block) => {
        $(const _: () = {
            #[allow(dead_code)]
            type I = $width;
            blas_export!(@one $names $suffix $parameters -> $reply $body);
        };)+
    };
    (@one [$($names:tt)+] $suffix:literal $parameters:tt -> $reply:ty $body:block) => {
        export!(@names $($names)+ ; [;] ["anysparse_" $suffix] $parameters -> $reply $body);
    };
}

impl Form {
    pub const ROCM5: Self = Self { release: Release::Rocm5, ..Self::PLAIN };
}

/// Gives `export!` its `R`.
pub trait Parts {
    type Real;
}

impl<T: crate::base::Scalar> Parts for T {
    type Real = T::Real;
}

impl Parts for i32 {
    type Real = Self;
}

/// A type that an export can return.
pub trait Reply {
    /// What the body gives when it succeeds.
    type Value;
    fn success(value: Self::Value) -> Self;
    fn failure(status: Status) -> Self;

    /// For the trace: its enumerator, if it is a status.
    fn name(&self) -> &'static CStr {
        c""
    }
}

impl Reply for rocsparse_status {
    type Value = ();

    #[inline(always)]
    fn success((): ()) -> Self {
        Status::Success.into()
    }

    fn failure(status: Status) -> Self {
        status.into()
    }

    fn name(&self) -> &'static CStr {
        self.parse("status").map_or(c"", |status| status.texts().0)
    }
}

impl Reply for rocblas_status {
    type Value = ();

    #[inline(always)]
    fn success((): ()) -> Self {
        BlasStatus::Success.into()
    }

    fn failure(status: Status) -> Self {
        BlasStatus::from(status).into()
    }

    fn name(&self) -> &'static CStr {
        self.parse("status").map_or(c"<undefined rocblas_status value>", BlasStatus::name)
    }
}

/// Implements `Reply` for types that have no room for a status.
macro_rules! plain_replies {
    ($($type:ty = $on_failure:expr),+ $(,)?) => {
        $(impl $crate::capi::boundary::Reply for $type {
            type Value = Self;

            #[inline(always)]
            fn success(value: Self) -> Self {
                value
            }

            fn failure(_: $crate::base::Status) -> Self {
                $on_failure
            }
        })+
    };
}

plain_replies!(*const c_char = c"".as_ptr(), () = (), f32 = f32::NAN, f64 = f64::NAN, u16 = 0, u32 = 0, u64 = 0, bool = false);

/// Runs the body of an export. `function` is its name, and may go on with its parameters', between spaces.
#[inline(always)]
pub fn call<R: Reply>(function: &'static str, body: impl FnOnce() -> Result<R::Value>) -> R {
    let outcome = panic::catch_unwind(AssertUnwindSafe(
        #[inline(always)]
        || body().map_err(|error| report(function, error)),
    ));
    match outcome {
        Ok(Ok(value)) => R::success(value),
        Ok(Err(status)) => R::failure(status),
        Err(payload) => R::failure(report_panic(function, payload)),
    }
}

/// # Safety
/// `handle` is null or live.
#[inline(always)]
pub unsafe fn handle<'a>(handle: rocsparse_handle) -> Result<&'a Handle> {
    // SAFETY: a handle that is not null came from `rocsparse_create_handle`, and the C caller has not destroyed it.
    let Some(handle) = (unsafe { handle.for_the_call() }) else { return Err(error!(InvalidHandle, "handle is null")) };
    Ok(handle)
}

/// Runs a call for the trace and the strict check. `signature` is its name and then those of `arguments`.
///
/// # Safety
/// `handle` is null or live.
#[inline(never)]
pub unsafe fn observe<R: Reply>(
    signature: &'static str, handle: rocsparse_handle, arguments: &[&dyn Argument], run: &dyn Fn() -> R,
) -> R {
    // SAFETY: a handle that is not null came from `rocsparse_create_handle`, and the C caller has not destroyed it.
    let handle = unsafe { handle.for_the_call() }.filter(|_| trace::enabled());
    let traced = || {
        // A trace that fails must not fail the call.
        let begin = |handle| panic::catch_unwind(AssertUnwindSafe(|| Record::begin(signature, handle, arguments))).ok();
        let (record, reply) = (handle.and_then(begin), run());
        record.into_iter().for_each(|record| record.finish(reply.name()));
        reply
    };
    if !strict::is_on() {
        return traced();
    }
    let mut names = signature.split_whitespace();
    let name = PublicName(names.next().unwrap_or_default()).to_string();
    let call = strict::Call::new(name, names.zip(arguments.iter().map(|argument| argument.value())).collect());
    let reply = call.run(traced);
    if reply.name() == Status::Success.texts().0 {
        // SAFETY: the call has succeeded.
        unsafe { call.finish() };
    }
    reply
}

/// An export's name as its caller knows it, which for a facade's private export is the facade's.
pub struct PublicName<'a>(pub &'a str);

impl fmt::Display for PublicName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.strip_prefix("anysparse_rocm").and_then(|rest| rest.split_once('_')) {
            Some((_release, name)) => write!(f, "rocsparse_{name}"),
            None => f.write_str(self.0),
        }
    }
}

thread_local! {
    // It has no destructor, because glibc ends the process if it lacks the memory to register one.
    static LAST_ERROR: RefCell<ErrorMessage> = const { RefCell::new(CText::EMPTY) };
}

/// The message of this thread's latest failure. It lasts until the next.
pub fn last_error() -> *const c_char {
    LAST_ERROR.with_borrow(CText::as_ptr)
}

/// Gives the caller its own copy of a failure's message, if it has asked for one. Without the memory, that is null.
#[inline(always)]
pub fn explain(status: rocsparse_status, error: Out<rocsparse_error>) -> rocsparse_status {
    #[cold]
    #[inline(never)]
    fn copy_message(error: Out<rocsparse_error>) {
        error.set(Object::NULL);
        let _ = error.create(LAST_ERROR.with_borrow(ErrorMessage::clone));
    }
    if status != Status::Success.into() && !error.is_null() {
        copy_message(error);
    }
    status
}

#[cold]
#[inline(never)]
fn report(function: &str, error: Error) -> Status {
    let (function, parameters) = function.split_once(char::is_whitespace).unwrap_or((function, ""));
    let asked_for = debug::note_failure(function, parameters, &error);
    let text = format_args!("{}: {}", PublicName(function), error.message);
    // A program that fails to get a handle seldom asks why, and the cause is its environment.
    if asked_for || error.status == Status::ArchMismatch || settings::load().is_err() {
        let _ = writeln!(io::stderr(), "anysparse: {text} ({})", error.status.texts().0.to_string_lossy());
    }
    LAST_ERROR.set(CText::new(text));
    error.status
}

#[cold]
#[inline(never)]
fn report_panic(function: &str, payload: Box<dyn Any + Send>) -> Status {
    let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
    report(function, error!(InternalError, "a bug in anysparse, please report it: {}", text.unwrap_or("panic")))
}

#[cfg(test)]
mod tests {
    use crate::backend::cpu::threads;
    use crate::capi::prelude::*;
    use std::ffi::CStr;
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    export!(
        fn test_index(position: usize) -> rocsparse_status {
            [Ok(())][position].clone()
        }

        fn test_panic_on_the_last_thread() -> rocsparse_status {
            let (last, reached) = (threads::count() - 1, AtomicBool::new(false));
            // Another test may hold the pool, and then the job runs here alone.
            while !reached.load(Relaxed) {
                threads::for_each(1000, 1e9, |_, thread| {
                    std::thread::sleep(std::time::Duration::from_micros(10));
                    reached.fetch_or(thread == last, Relaxed);
                    assert!(thread != last, "on thread {thread}");
                });
            }
            Ok(())
        }
    );

    fn message() -> String {
        // SAFETY: the message ends in NUL.
        unsafe { CStr::from_ptr(super::last_error()) }.to_string_lossy().into_owned()
    }

    #[test]
    fn a_panic_is_internal_error() {
        // SAFETY: the export takes no pointers.
        let statuses = unsafe { [test_index(1), test_index(0)] };
        assert!(statuses == [Status::InternalError.into(), Status::Success.into()]);
        assert!(message().starts_with("test_index: ") && message().contains("out of bounds"));
    }

    #[test]
    fn a_panic_on_a_worker_reaches_the_caller_and_the_pool_lives_on() {
        for _ in 0..3 {
            // SAFETY: the export takes no pointers.
            assert!(unsafe { test_panic_on_the_last_thread() } == Status::InternalError.into());
            assert!(message().contains(&format!("on thread {}", threads::count() - 1)));
        }
    }
}
