//! The HIP runtime's calls. The library exports each with `anysparse_` before its name, for the facades to forward to.

#[macro_use]
mod boundary;

mod copy;
mod device;
mod graph;
mod kernel;
mod memory;
mod rocm5;
mod rocm6;
mod stream;

/// What signatures and bodies name.
#[allow(non_camel_case_types)]
mod prelude {
    pub use crate::hip::{
        allocation::hipPointerAttribute_t,
        stream::{hipHostFn_t, hipStreamCallback_t},
        *,
    };
    pub use crate::objects::Release;
    pub use crate::runtime::hipStream_t;
    pub use std::ffi::{c_char, c_int, c_uint, c_ulonglong, c_void};

    pub type hipEvent_t = usize;
    pub type hipGraph_t = usize;
    pub type hipGraphExec_t = usize;
    pub type hipGraphNode_t = usize;
    pub type hipDevice_t = c_int;
    pub type hipDeviceProp_t = u8;
}
