//! `rocsparse_status` and its texts.

use std::ffi::CStr;

c_enum! {
    /// The status that a call returns. `rocsparse_get_status_description` explains each value.
    Status as rocsparse_status {
        Success = 0, InvalidHandle = 1, NotImplemented = 2, InvalidPointer = 3, InvalidSize = 4, MemoryError = 5,
        InternalError = 6, InvalidValue = 7, ArchMismatch = 8, ZeroPivot = 9, NotInitialized = 10, TypeMismatch = 11,
        RequiresSortedStorage = 12, ThrownException = 13, Continue = 14,
    }
}

impl Status {
    /// The C enumerator, and a phrase that explains it.
    pub fn texts(self) -> (&'static CStr, &'static CStr) {
        match self {
            Self::Success => (c"rocsparse_status_success", c"the call succeeded"),
            Self::InvalidHandle => (c"rocsparse_status_invalid_handle", c"the handle is null or not a handle"),
            Self::NotImplemented => (c"rocsparse_status_not_implemented", c"the call or this use of it is unsupported"),
            Self::InvalidPointer => (c"rocsparse_status_invalid_pointer", c"a pointer is null or cannot be used"),
            Self::InvalidSize => (c"rocsparse_status_invalid_size", c"a size, count or stride is out of range"),
            Self::MemoryError => (c"rocsparse_status_memory_error", c"memory could not be allocated or copied"),
            Self::InternalError => (c"rocsparse_status_internal_error", c"the library or the device failed"),
            Self::InvalidValue => (c"rocsparse_status_invalid_value", c"an argument has a value that is not allowed"),
            Self::ArchMismatch => (c"rocsparse_status_arch_mismatch", c"the device cannot be used"),
            Self::ZeroPivot => (c"rocsparse_status_zero_pivot", c"a pivot is zero or missing"),
            Self::NotInitialized => (c"rocsparse_status_not_initialized", c"a descriptor has not been set up"),
            Self::TypeMismatch => (c"rocsparse_status_type_mismatch", c"the index or data types do not agree"),
            Self::RequiresSortedStorage => {
                (c"rocsparse_status_requires_sorted_storage", c"the call needs a matrix with sorted indices")
            }
            Self::ThrownException => (c"rocsparse_status_thrown_exception", c"an exception was thrown"),
            Self::Continue => (c"rocsparse_status_continue", c"nothing stops the call from going on"),
        }
    }
}
