//! How the releases differ in the products.

differences! {
    /// Whether `csrmv` and `csrmm` return before they check their arrays if `alpha` is 0 and `beta` is 1.
    idle_product_returns_early: bool { Rocm5 => true, Rocm6 => false }
    /// Whether `csrmv` and `coomv` refuse a null `alpha`, `x` or array of A even if A is empty.
    empty_csrmv_needs_operands: bool { Rocm5 => false, Rocm6 => true }
    /// Whether `hybmv` refuses null scalars and vectors even if A is empty.
    empty_hybmv_needs_operands: bool { Rocm5 => true, Rocm6 => false }
    /// Whether `spmv` and `spmm` refuse a descriptor for its storage mode or matrix type, as the typed calls do.
    generic_product_checks_properties: bool { Rocm5 => true, Rocm6 => false }
    /// Whether `sddmm` takes the conjugate transpose of real values for their plain transpose, and does not refuse it.
    sddmm_takes_real_conjugate: bool { Rocm5 => true, Rocm6 => false }
}
