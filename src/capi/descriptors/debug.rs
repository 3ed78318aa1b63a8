//! The debug switches, and the record of a refused argument that AMD's test programs read.

use crate::capi::prelude::*;
use crate::ops::descriptors::debug::{self, Switch};

plain_replies!(c_int = 0);

export!(
    /// Turns on debugging as a whole, and with it both switches on arguments.
    fn rocsparse_enable_debug() -> () {
        Switch::Debug.set(true)
    }

    /// Turns off what `rocsparse_enable_debug` turns on.
    fn rocsparse_disable_debug() -> () {
        Switch::Debug.set(false)
    }

    /// Gives 1 if that switch is on, else 0.
    fn rocsparse_state_debug() -> c_int {
        Switch::Debug.state()
    }

    /// Turns on verbose debugging, and with it the printing of refused arguments.
    fn rocsparse_enable_debug_verbose() -> () {
        Switch::Verbose.set(true)
    }

    /// Turns off what `rocsparse_enable_debug_verbose` turns on.
    fn rocsparse_disable_debug_verbose() -> () {
        Switch::Verbose.set(false)
    }

    /// Gives 1 if that switch is on, else 0.
    fn rocsparse_state_debug_verbose() -> c_int {
        Switch::Verbose.state()
    }

    /// Turns on the recording and printing of refused arguments.
    fn rocsparse_enable_debug_arguments() -> () {
        Switch::Arguments.set(true)
    }

    /// Turns off what `rocsparse_enable_debug_arguments` turns on.
    fn rocsparse_disable_debug_arguments() -> () {
        Switch::Arguments.set(false)
    }

    /// Gives 1 if that switch is on, else 0.
    fn rocsparse_state_debug_arguments() -> c_int {
        Switch::Arguments.state()
    }

    /// Turns on the printing, to stderr, of the refused arguments that are recorded.
    fn rocsparse_enable_debug_arguments_verbose() -> () {
        Switch::ArgumentsVerbose.set(true)
    }

    /// Turns off what `rocsparse_enable_debug_arguments_verbose` turns on.
    fn rocsparse_disable_debug_arguments_verbose() -> () {
        Switch::ArgumentsVerbose.set(false)
    }

    /// Gives 1 if that switch is on, else 0.
    fn rocsparse_state_debug_arguments_verbose() -> c_int {
        Switch::ArgumentsVerbose.state()
    }

    /// Turns on rocSPARSE's switch for checking launches, which are always checked here.
    fn rocsparse_enable_debug_kernel_launch() -> () {
        Switch::KernelLaunch.set(true)
    }

    /// Turns off what `rocsparse_enable_debug_kernel_launch` turns on.
    fn rocsparse_disable_debug_kernel_launch() -> () {
        Switch::KernelLaunch.set(false)
    }

    /// Gives 1 if that switch is on, else 0.
    fn rocsparse_state_debug_kernel_launch() -> c_int {
        Switch::KernelLaunch.state()
    }

    /// Turns on rocSPARSE's switch for host assertions, which are always checked here.
    fn rocsparse_enable_debug_force_host_assert() -> () {
        Switch::ForceHostAssert.set(true)
    }

    /// Turns off what `rocsparse_enable_debug_force_host_assert` turns on.
    fn rocsparse_disable_debug_force_host_assert() -> () {
        Switch::ForceHostAssert.set(false)
    }

    /// Gives 1 if that switch is on, else 0.
    fn rocsparse_state_debug_force_host_assert() -> c_int {
        Switch::ForceHostAssert.state()
    }

    /// Turns on rocSPARSE's switch for warnings, of which there are none here.
    fn rocsparse_enable_debug_warnings() -> () {
        Switch::Warnings.set(true)
    }

    /// Turns off what `rocsparse_enable_debug_warnings` turns on.
    fn rocsparse_disable_debug_warnings() -> () {
        Switch::Warnings.set(false)
    }

    /// Turns on rocSPARSE's switch for marking calls in AMD's profiler. Nothing is marked here; `ROCSPARSE_LAYER=1`
    /// traces calls.
    fn rocsparse_enable_roctx() -> () {
        Switch::Roctx.set(true)
    }

    /// Turns off what `rocsparse_enable_roctx` turns on.
    fn rocsparse_disable_roctx() -> () {
        Switch::Roctx.set(false)
    }

    /// Gives 1 if that switch is on, else 0.
    fn rocsparse_state_roctx() -> c_int {
        Switch::Roctx.state()
    }

    /// Gives the record of the latest refused call, which is kept while `rocsparse_enable_debug_arguments` is in force.
    /// All threads share it. rocSPARSE exports the `argdescr` calls, but declares them in no header.
    fn rocsparse_argdescr_create(argdescr: Out<*mut c_void>) -> rocsparse_status {
        results!(argdescr = debug::record_address())
    }

    /// Does nothing, since the record belongs to the process.
    fn rocsparse_argdescr_free(_argdescr: *mut c_void) -> rocsparse_status {
        Ok(())
    }

    /// Gives the refused argument's name, or an empty string if no one argument was at fault.
    fn rocsparse_argdescr_get_name(argdescr: *const c_void, result: Out<*const c_char>) -> rocsparse_status {
        debug::read(argdescr, result, |it| it.name.as_ptr())
    }

    /// Gives the refused argument's position, counted from 0, or -1.
    fn rocsparse_argdescr_get_index(argdescr: *const c_void, result: Out<c_int>) -> rocsparse_status {
        debug::read(argdescr, result, |it| it.index)
    }

    /// Gives the status of the refused call.
    fn rocsparse_argdescr_get_status(argdescr: *const c_void, result: Out<rocsparse_status>) -> rocsparse_status {
        debug::read(argdescr, result, |it| it.status.into())
    }

    /// Gives the reason for the refusal.
    fn rocsparse_argdescr_get_msg(argdescr: *const c_void, result: Out<*const c_char>) -> rocsparse_status {
        debug::read(argdescr, result, |it| it.message.as_ptr())
    }

    /// Gives the name of the refused call.
    fn rocsparse_argdescr_get_function_name(argdescr: *const c_void, result: Out<*const c_char>) -> rocsparse_status {
        debug::read(argdescr, result, |it| it.function.as_ptr())
    }

    /// Gives 0, since no source line is recorded.
    fn rocsparse_argdescr_get_function_line(argdescr: *const c_void, result: Out<c_int>) -> rocsparse_status {
        debug::read(argdescr, result, |_| 0)
    }

    /// Gives 0, as rocSPARSE does.
    fn rocsparse_argdescr_get_pid(argdescr: *const c_void, result: Out<i64>) -> rocsparse_status {
        debug::read(argdescr, result, |_| 0)
    }

    /// Gives 0, as rocSPARSE does.
    fn rocsparse_argdescr_get_tid(argdescr: *const c_void, result: Out<i64>) -> rocsparse_status {
        debug::read(argdescr, result, |_| 0)
    }
);
