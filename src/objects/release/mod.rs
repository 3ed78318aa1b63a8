//! How the releases of ROCm differ. Each difference has a name and is stated for every release, so adding a release
//! makes the compiler list every decision.

use crate::base::Status;

/// The release of ROCm whose interface a caller was built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    Rocm5,
    Rocm6,
}

impl Release {
    /// What a program gets unless it has loaded the facade of an older release.
    pub const NEWEST: Self = Self::Rocm6;
}

/// The forms that HIP's structs and enums have had. AMD names the second after the release that brought it.
#[derive(Clone, Copy)]
pub enum HipAbi {
    Original,
    R0600,
}

/// Gives `Release` a method for each difference.
macro_rules! differences {
    ($($(#[$doc:meta])+ $name:ident: $type:ty { $($release:ident => $value:expr),+ })*) => {
        impl $crate::objects::Release {
            $($(#[$doc])+
            #[inline(always)]
            pub const fn $name(self) -> $type {
                match self {
                    $(Self::$release => $value,)+
                }
            })*
        }
    };
}

differences! {
    /// Whether the generic calls take stage 0, which chooses a stage by whether the buffer is null.
    has_automatic_stage: bool { Rocm5 => true, Rocm6 => false }
    /// The least size that a query reports. Where a null buffer means a query, callers must get one to allocate.
    least_buffer_size: usize { Rocm5 => 4, Rocm6 => 0 }
    /// Whether a null buffer is refused even where nothing would use it.
    always_needs_buffer: bool { Rocm5 => true, Rocm6 => false }
    /// What a call that needs sorted rows gives for a descriptor that declares them unsorted.
    status_for_unsorted: Status { Rocm5 => Status::NotImplemented, Rocm6 => Status::RequiresSortedStorage }
    /// Whether bad enums are refused before bad sizes and pointers, and before an empty call returns.
    checks_enums_first: bool { Rocm5 => true, Rocm6 => false }
    /// Whether a call with a size of 0 returns before it checks its arrays or writes its outputs.
    empty_call_returns_early: bool { Rocm5 => true, Rocm6 => false }
    /// Whether indices without values, and values without indices, are refused before the offsets are read.
    needs_indices_with_values: bool { Rocm5 => true, Rocm6 => false }
}

mod convert;
mod descriptors;
mod hip;
mod product;
mod spgemm;
mod triangular;
mod vector;
