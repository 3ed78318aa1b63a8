//! ROCm 5's handle. Any export called `anysparse_rocm5_NAME`, here or beside its family, is `rocsparse_NAME` in
//! `librocsparse.so.0`, and is in no header. Only a call whose signature differs, or that has no handle, needs one.

use crate::capi::prelude::*;
use crate::ops::descriptors::handle;

export!(
    fn anysparse_rocm5_create_handle(handle: Out<rocsparse_handle>) -> rocsparse_status {
        handle::create(handle, Release::Rocm5)
    }
);
