//! The debug switches, and the record of a refused argument that AMD's test programs read.

use crate::capi::prelude::*;
use crate::ops::descriptors::debug::{self, Switch};

plain_replies!(c_int = 0);

export!(
    /// Turns on the main debug switch. This also turns on the recording and the printing of refused calls.
    fn rocsparse_enable_debug() -> () {
        Switch::Debug.set(true)
    }

    /// Turns off what `rocsparse_enable_debug` turns on.
    fn rocsparse_disable_debug() -> () {
        Switch::Debug.set(false)
    }

    /// Returns 1 if the main debug switch is on, and otherwise 0.
    fn rocsparse_state_debug() -> c_int {
        Switch::Debug.state()
    }

    /// Turns on the switch for verbose debugging. This also turns on the printing of the refused calls that are
    /// recorded.
    fn rocsparse_enable_debug_verbose() -> () {
        Switch::Verbose.set(true)
    }

    /// Turns off what `rocsparse_enable_debug_verbose` turns on.
    fn rocsparse_disable_debug_verbose() -> () {
        Switch::Verbose.set(false)
    }

    /// Returns 1 if the switch for verbose debugging is on, and otherwise 0.
    fn rocsparse_state_debug_verbose() -> c_int {
        Switch::Verbose.state()
    }

    /// Makes the library print each refused call to stderr, and record the latest one for `rocsparse_argdescr_create`.
    fn rocsparse_enable_debug_arguments() -> () {
        Switch::Arguments.set(true)
    }

    /// Turns off what `rocsparse_enable_debug_arguments` turns on.
    fn rocsparse_disable_debug_arguments() -> () {
        Switch::Arguments.set(false)
    }

    /// Returns 1 if the recording of refused calls is on, and otherwise 0.
    fn rocsparse_state_debug_arguments() -> c_int {
        Switch::Arguments.state()
    }

    /// Makes the library print each refused call to stderr, for as long as the recording of refused calls is also on.
    fn rocsparse_enable_debug_arguments_verbose() -> () {
        Switch::ArgumentsVerbose.set(true)
    }

    /// Turns off what `rocsparse_enable_debug_arguments_verbose` turns on.
    fn rocsparse_disable_debug_arguments_verbose() -> () {
        Switch::ArgumentsVerbose.set(false)
    }

    /// Returns 1 if the printing of refused calls is on, and otherwise 0.
    fn rocsparse_state_debug_arguments_verbose() -> c_int {
        Switch::ArgumentsVerbose.state()
    }

    /// Turns on rocSPARSE's switch for checking kernel launches. It has no effect, because anysparse always checks
    /// them.
    fn rocsparse_enable_debug_kernel_launch() -> () {
        Switch::KernelLaunch.set(true)
    }

    /// Turns off what `rocsparse_enable_debug_kernel_launch` turns on.
    fn rocsparse_disable_debug_kernel_launch() -> () {
        Switch::KernelLaunch.set(false)
    }

    /// Returns 1 if the switch for checking kernel launches is on, and otherwise 0.
    fn rocsparse_state_debug_kernel_launch() -> c_int {
        Switch::KernelLaunch.state()
    }

    /// Turns on rocSPARSE's switch for host assertions. It has no effect, because anysparse always checks them.
    fn rocsparse_enable_debug_force_host_assert() -> () {
        Switch::ForceHostAssert.set(true)
    }

    /// Turns off what `rocsparse_enable_debug_force_host_assert` turns on.
    fn rocsparse_disable_debug_force_host_assert() -> () {
        Switch::ForceHostAssert.set(false)
    }

    /// Returns 1 if the switch for host assertions is on, and otherwise 0.
    fn rocsparse_state_debug_force_host_assert() -> c_int {
        Switch::ForceHostAssert.state()
    }

    /// Turns on rocSPARSE's switch for warnings. It has no effect, because anysparse has no such warnings to print.
    fn rocsparse_enable_debug_warnings() -> () {
        Switch::Warnings.set(true)
    }

    /// Turns off what `rocsparse_enable_debug_warnings` turns on.
    fn rocsparse_disable_debug_warnings() -> () {
        Switch::Warnings.set(false)
    }

    /// Turns on rocSPARSE's switch for marking calls in AMD's profiler. It has no effect in anysparse. To trace calls,
    /// set `ROCSPARSE_LAYER=1` instead.
    fn rocsparse_enable_roctx() -> () {
        Switch::Roctx.set(true)
    }

    /// Turns off what `rocsparse_enable_roctx` turns on.
    fn rocsparse_disable_roctx() -> () {
        Switch::Roctx.set(false)
    }

    /// Returns 1 if the switch for marking calls in AMD's profiler is on, and otherwise 0.
    fn rocsparse_state_roctx() -> c_int {
        Switch::Roctx.state()
    }

    /// Gives a pointer to the record of the latest refused call. The library updates that record only after you call
    /// `rocsparse_enable_debug_arguments`, and all threads share it. rocSPARSE exports the `argdescr` calls too, but
    /// does not declare them in a header.
    fn rocsparse_argdescr_create(argdescr: Out<*mut c_void>) -> rocsparse_status {
        results!(argdescr = debug::record_address())
    }

    /// Does nothing, because the process has a single record, which is never freed.
    fn rocsparse_argdescr_free(_argdescr: *mut c_void) -> rocsparse_status {
        Ok(())
    }

    /// Gives the name of the refused argument, or an empty string if no single argument was at fault.
    fn rocsparse_argdescr_get_name(argdescr: *const c_void, result: Out<*const c_char>) -> rocsparse_status {
        debug::read(argdescr, result, |it| it.name.as_ptr())
    }

    /// Gives the position of the refused argument, counted from 0, or -1 if no single argument was at fault.
    fn rocsparse_argdescr_get_index(argdescr: *const c_void, result: Out<c_int>) -> rocsparse_status {
        debug::read(argdescr, result, |it| it.index)
    }

    /// Gives the status that the refused call returned.
    fn rocsparse_argdescr_get_status(argdescr: *const c_void, result: Out<rocsparse_status>) -> rocsparse_status {
        debug::read(argdescr, result, |it| it.status.into())
    }

    /// Gives the message that says why the call was refused.
    fn rocsparse_argdescr_get_msg(argdescr: *const c_void, result: Out<*const c_char>) -> rocsparse_status {
        debug::read(argdescr, result, |it| it.message.as_ptr())
    }

    /// Gives the name of the refused call.
    fn rocsparse_argdescr_get_function_name(argdescr: *const c_void, result: Out<*const c_char>) -> rocsparse_status {
        debug::read(argdescr, result, |it| it.function.as_ptr())
    }

    /// Always gives 0, because anysparse does not record a source line.
    fn rocsparse_argdescr_get_function_line(argdescr: *const c_void, result: Out<c_int>) -> rocsparse_status {
        debug::read(argdescr, result, |_| 0)
    }

    /// Always gives 0 instead of a process ID, as rocSPARSE does.
    fn rocsparse_argdescr_get_pid(argdescr: *const c_void, result: Out<i64>) -> rocsparse_status {
        debug::read(argdescr, result, |_| 0)
    }

    /// Always gives 0 instead of a thread ID, as rocSPARSE does.
    fn rocsparse_argdescr_get_tid(argdescr: *const c_void, result: Out<i64>) -> rocsparse_status {
        debug::read(argdescr, result, |_| 0)
    }
);
