//! How the releases differ in sparse products and in colouring.

differences! {
    /// Whether `csrgemm` and `bsrgemm` refuse a null buffer when `beta · D` is their only term.
    lone_addend_needs_buffer: bool { Rocm5 => true, Rocm6 => false }
    /// Whether `csrcolor` refuses a null descriptor before its sizes, and so for an empty matrix too.
    colouring_checks_descriptor_first: bool { Rocm5 => true, Rocm6 => false }
}
