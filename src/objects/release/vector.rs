//! How the releases differ in the operations on sparse vectors.

differences! {
    /// Whether a dot product on a GPU has its host result ready when the call returns, and does not only queue it.
    dot_waits_for_host_result: bool { Rocm5 => true, Rocm6 => false }
    /// Whether `spvv` can sum in a type other than that of its vectors.
    has_mixed_precision_spvv: bool { Rocm5 => false, Rocm6 => true }
}
