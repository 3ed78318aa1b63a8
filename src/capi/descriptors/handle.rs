//! The handle.

use crate::capi::prelude::*;
use crate::ops::descriptors::handle;

export!(
    /// Makes a handle with the null stream and host pointer mode. Fails if an `ANYSPARSE_` variable makes no sense.
    /// It behaves as ROCm 7's, or as ROCm 6's once the program has loaded `libamdhip64.so.6`.
    #[forms(rocsparse_create_handle = PLAIN, anysparse_rocm5_create_handle = ROCM5)]
    fn create_handle(handle: Out<rocsparse_handle>) -> rocsparse_status {
        handle::create(handle, if FORM.release == Release::NEWEST { Release::of_program() } else { FORM.release })
    }

    /// Frees a handle. Work that it queued still runs.
    fn rocsparse_destroy_handle(handle: crate::objects::rocsparse_handle) -> rocsparse_status {
        handle::destroy(handle)
    }

    /// Sets the stream that later calls use. On an NVIDIA GPU it is a `cudaStream_t`.
    fn rocsparse_set_stream(handle: rocsparse_handle, stream: hipStream_t) -> rocsparse_status {
        handle.set_stream(stream);
        Ok(())
    }

    /// Gives the handle's stream.
    fn rocsparse_get_stream(handle: rocsparse_handle, stream: Out<hipStream_t>) -> rocsparse_status {
        results!(stream = handle.stream())
    }

    /// Says whether scalar arguments and results are in host memory or on the arrays' device.
    fn rocsparse_set_pointer_mode(handle: rocsparse_handle, pointer_mode: rocsparse_pointer_mode) -> rocsparse_status {
        handle::set_pointer_mode(handle, pointer_mode)
    }

    /// Gives the handle's pointer mode.
    fn rocsparse_get_pointer_mode(
        handle: rocsparse_handle, pointer_mode: Out<rocsparse_pointer_mode>,
    ) -> rocsparse_status {
        results!(pointer_mode = handle.pointer_mode().into())
    }

    /// Gives the version of rocSPARSE whose interface this is, as 100000 * major + 100 * minor + patch.
    fn rocsparse_get_version(handle: rocsparse_handle, version: Out<c_int>) -> rocsparse_status {
        results!(version = handle::version(handle))
    }

    /// Writes "anysparse" to `rev`, which has room for 12 bytes.
    fn rocsparse_get_git_rev(handle: rocsparse_handle, rev: *mut c_char) -> rocsparse_status {
        handle::revision(rev)
    }

    /// Waits for the handle's stream. Gives `invalid_value`, once, if work on a GPU or in a graph skipped a bad index.
    /// An anysparse extension.
    fn anysparse_synchronize(handle: rocsparse_handle) -> rocsparse_status {
        handle.stream().synchronize()
    }
);
