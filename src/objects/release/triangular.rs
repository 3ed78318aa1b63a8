//! How the releases differ in the triangular solves and factorisations.

differences! {
    /// Whether csrsv and the generic solves take the triangular matrix type as well as the general one.
    csrsv_takes_triangular_type: bool { Rocm5 => false, Rocm6 => true }
    /// Whether bsrsv takes `block_dim = 0` as nothing to do, instead of refusing it.
    bsrsv_takes_empty_blocks: bool { Rocm5 => true, Rocm6 => false }
    /// Whether csrsm and bsrsm with no rows or no right-hand sides return before they look at the descriptor.
    empty_solve_skips_descriptor: bool { Rocm5 => false, Rocm6 => true }
    /// Whether spsm stores the solution transposed when it is given B transposed.
    spsm_transposes_solution: bool { Rocm5 => true, Rocm6 => false }
    /// Whether csrilu0 neither boosts nor reports a pivot that no later row divides by.
    csrilu0_ignores_unused_pivots: bool { Rocm5 => true, Rocm6 => false }
    /// Whether csritsv keeps and counts the sweep that found its starting point good enough.
    csritsv_keeps_last_sweep: bool { Rocm5 => true, Rocm6 => false }
    /// Whether csritilu0 refuses null offsets when the matrix has rows. Otherwise it does so when it has entries.
    csritilu0_needs_offsets_for_rows: bool { Rocm5 => false, Rocm6 => true }
}
