//! The calls that a HIP compiler emits for a program's own kernels.

use super::prelude::*;

// Our `hipcc` emits these, and the headers in `anysparse/kernel/` declare them.
hip_export!(
    fn __hipRegisterHostKernels() -> hipError_t {
        kernel::register();
        Ok(())
    }

    fn __hipLaunchOnHost(launch: *const kernel::Launch, stream: hipStream_t) -> hipError_t {
        kernel::launch(*launch, stream)
    }
);

export!(
    fn anysparse___hipNoteSharedMemory(start: *const c_void, size: usize, is_dynamic: bool) -> () {
        kernel::accesses::note_shared_memory(start.addr(), size, is_dynamic);
        Ok(())
    }

    fn anysparse___hipCheckAccess(
        start: *const c_void, size: usize, access: kernel::Access, lane: *const kernel::Lane,
    ) -> () {
        kernel::accesses::check(start.addr()..start.addr().saturating_add(size), access, lane.as_ref());
        Ok(())
    }
);

// AMD's compiler emits the rest. Such a program loads, and only a launch fails. Each call lists only the arguments that
// it reads, which the C calling convention allows.
export!(
    /// Gives a handle, which only has to differ from null.
    fn anysparse___hipRegisterFatBinary() -> *const c_char {
        Ok(c"".as_ptr())
    }
);

hip_export!(
    /// Host code reaches a `__managed__` variable through `pointer`, so it is given the initial value's own storage.
    fn __hipRegisterManagedVar(_module: *mut c_void, pointer: *mut *mut c_void, initial: *mut c_void) -> hipError_t {
        give!(pointer = Ok(initial))
    }

    fn __hipUnregisterFatBinary() -> hipError_t {
        Ok(())
    }

    fn __hipRegisterFunction() -> hipError_t {
        Ok(())
    }

    fn __hipRegisterVar() -> hipError_t {
        Ok(())
    }

    fn __hipRegisterSurface() -> hipError_t {
        Ok(())
    }

    fn __hipRegisterTexture() -> hipError_t {
        Ok(())
    }

    fn __hipPushCallConfiguration() -> hipError_t {
        Ok(())
    }

    fn __hipPopCallConfiguration() -> hipError_t {
        Ok(())
    }

    fn hipConfigureCall() -> hipError_t {
        Ok(())
    }

    fn hipSetupArgument() -> hipError_t {
        Ok(())
    }

    fn hipLaunchKernel() -> hipError_t {
        device::refuse_kernel()
    }

    fn hipLaunchByPtr() -> hipError_t {
        device::refuse_kernel()
    }

    fn hipExtLaunchKernel() -> hipError_t {
        device::refuse_kernel()
    }

    fn hipLaunchCooperativeKernel() -> hipError_t {
        device::refuse_kernel()
    }

    fn hipModuleLaunchKernel() -> hipError_t {
        device::refuse_kernel()
    }
);
