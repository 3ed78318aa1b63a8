//! Choosing instructions for loops that may be so short that the call to them counts.

/// Defines a function whose body is compiled twice: for AVX2 if the CPU has it and the condition holds, and for any CPU.
/// The `Isa` between bars says which. Unlike the closure of `simd::vectorized`, the arguments travel in registers.
macro_rules! dispatched {
    (
        $(#[$doc:meta])*
        $visibility:vis unsafe fn $name:ident<$($T:ident: $bound:path),+>($($argument:ident: $type:ty),+ $(,)?) -> $reply:ty,
        if $condition:expr, |$isa:pat_param| $body:expr
    ) => {
        $(#[$doc])*
        #[inline(never)]
        $visibility unsafe fn $name<$($T: $bound),+>($($argument: $type),+) -> $reply {
            #[cfg(target_arch = "x86_64")]
            #[target_feature(enable = "avx2,fma,f16c")]
            unsafe fn avx2<$($T: $bound),+>($($argument: $type),+) -> $reply {
                // SAFETY: this function has the features.
                let $isa = unsafe { $crate::math::Isa::new(true) };
                // SAFETY: the caller's promise.
                unsafe { $body }
            }

            #[inline(never)]
            unsafe fn portable<$($T: $bound),+>($($argument: $type),+) -> $reply {
                let $isa = $crate::math::Isa::PORTABLE;
                // SAFETY: the caller's promise.
                unsafe { $body }
            }

            // SAFETY: the caller's promise, and the CPU's features.
            unsafe {
                #[cfg(target_arch = "x86_64")]
                if $condition && $crate::backend::cpu::simd::level() >= $crate::backend::cpu::simd::SimdLevel::Avx2 {
                    return avx2::<$($T),+>($($argument),+);
                }
                portable::<$($T),+>($($argument),+)
            }
        }
    };
}
