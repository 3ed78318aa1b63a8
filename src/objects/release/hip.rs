//! How the releases differ in the banded solvers.

differences! {
    /// The fewest rows of a pentadiagonal system.
    least_pentadiagonal_rows: usize { Rocm5 => 5, Rocm6 => 3 }
    /// Up to this many rows, rocSPARSE's `gtsv_no_pivot` calls report a size of 0, so their callers may pass no buffer.
    longest_unbuffered_system: usize { Rocm5 => 0, Rocm6 => 512 }
}
