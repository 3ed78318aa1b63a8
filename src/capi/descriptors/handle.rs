//! The handle.

use crate::capi::prelude::*;
use crate::ops::descriptors::handle;

export!(
    /// Creates a handle that uses the null stream and host pointer mode. The call fails if an `ANYSPARSE_` environment
    /// variable has an invalid value. The handle behaves as in ROCm 7, or as in ROCm 6 if the program has loaded
    /// `libamdhip64.so.6`.
    #[forms(rocsparse_create_handle = PLAIN, anysparse_rocm5_create_handle = ROCM5)]
    fn create_handle(handle: Out<rocsparse_handle>) -> rocsparse_status {
        handle::create(handle, if FORM.release == Release::NEWEST { Release::of_program() } else { FORM.release })
    }

    /// Frees a handle. Work that was already queued through the handle still runs.
    fn rocsparse_destroy_handle(handle: crate::objects::rocsparse_handle) -> rocsparse_status {
        handle::destroy(handle)
    }

    /// Sets the stream that later calls on this handle use. On an NVIDIA GPU, the stream is a `cudaStream_t`.
    fn rocsparse_set_stream(handle: rocsparse_handle, stream: hipStream_t) -> rocsparse_status {
        handle.set_stream(stream);
        Ok(())
    }

    /// Gives the handle's stream.
    fn rocsparse_get_stream(handle: rocsparse_handle, stream: Out<hipStream_t>) -> rocsparse_status {
        results!(stream = handle.stream())
    }

    /// Sets whether scalar arguments and scalar results are in host memory, or on the same device as the arrays.
    fn rocsparse_set_pointer_mode(handle: rocsparse_handle, pointer_mode: rocsparse_pointer_mode) -> rocsparse_status {
        handle::set_pointer_mode(handle, pointer_mode)
    }

    /// Gives the handle's pointer mode.
    fn rocsparse_get_pointer_mode(
        handle: rocsparse_handle, pointer_mode: Out<rocsparse_pointer_mode>,
    ) -> rocsparse_status {
        results!(pointer_mode = handle.pointer_mode().into())
    }

    /// Gives the version of rocSPARSE that the handle behaves as, encoded as `100000 * major + 100 * minor + patch`.
    fn rocsparse_get_version(handle: rocsparse_handle, version: Out<c_int>) -> rocsparse_status {
        results!(version = handle::version(handle))
    }

    /// Writes the string "anysparse" to `rev`, which must have room for 12 bytes.
    fn rocsparse_get_git_rev(handle: rocsparse_handle, rev: *mut c_char) -> rocsparse_status {
        handle::revision(rev)
    }

    /// Waits for the handle's stream. If earlier work on a GPU or in a graph skipped an invalid index, the call returns
    /// `invalid_value`. It reports that error only once. This call is an anysparse extension.
    fn anysparse_synchronize(handle: rocsparse_handle) -> rocsparse_status {
        handle.stream().synchronize()
    }
);
