//! The HIP calls as ROCm 5 had them. In `libamdhip64.so.5`, `rocm5_NAME` takes the place of `NAME`.

use super::{device::describe, prelude::*};

hip_export!(
    /// Gives a device's properties in ROCm 5's layout. Later releases still use that layout for this name and for
    /// `hipGetDevicePropertiesR0000`.
    fn hipGetDeviceProperties(prop: *mut hipDeviceProp_t, device: c_int) -> hipError_t {
        describe(Release::Rocm5, prop, device)
    }

    fn hipGetDevicePropertiesR0000(prop: *mut hipDeviceProp_t, device: c_int) -> hipError_t {
        describe(Release::Rocm5, prop, device)
    }

    fn rocm5_hipRuntimeGetVersion(version: *mut c_int) -> hipError_t {
        give!(version = Ok(properties::version(Release::Rocm5)))
    }

    fn rocm5_hipDriverGetVersion(version: *mut c_int) -> hipError_t {
        give!(version = Ok(properties::version(Release::Rocm5)))
    }

    /// ROCm 5 numbers the memory types differently, and returns an error for ordinary host memory.
    fn rocm5_hipPointerGetAttributes(attributes: *mut hipPointerAttribute_t, ptr: *const c_void) -> hipError_t {
        give!(attributes = allocation::attributes(Release::Rocm5, ptr))
    }
);
