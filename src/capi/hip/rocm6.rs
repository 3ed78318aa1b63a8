//! The HIP calls as ROCm 6 had them. In `libamdhip64.so.6` and `.so.5`, `rocm6_NAME` takes the place of `NAME`.

use super::{boundary::last_error, prelude::*};

hip_export!(
    fn rocm6_hipRuntimeGetVersion(version: *mut c_int) -> hipError_t {
        give!(version = Ok(properties::version(Release::Rocm6)))
    }

    fn rocm6_hipDriverGetVersion(version: *mut c_int) -> hipError_t {
        give!(version = Ok(properties::version(Release::Rocm6)))
    }
);

export!(
    fn anysparse_rocm6_hipGetLastError() -> hipError_t {
        Ok(last_error(Release::Rocm6).replace(hipError_t::hipSuccess))
    }

    fn anysparse_rocm6_hipPeekAtLastError() -> hipError_t {
        Ok(last_error(Release::Rocm6).get())
    }

    /// `libamdhip64.so.6` calls this when it is loaded.
    fn anysparse_rocm6_loaded() -> () {
        Release::note_rocm6_facade();
        Ok(())
    }
);
