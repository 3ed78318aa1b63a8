//! Element types, and the step from a run-time type tag to a generic function.

pub use half::{bf16, f16};

#[allow(non_camel_case_types)]
pub type rocsparse_int = i32;
pub type C32 = num_complex::Complex32;
pub type C64 = num_complex::Complex64;

/// Anything that an array can hold. Every bit pattern is a value, and all zeros is zero.
pub trait Element: Copy + Default + PartialEq + Send + Sync + 'static {
    /// The type's name in `kernels/common.cuh`.
    const CUDA: &str;
    /// A type of the same size, for code that only moves values.
    type Bits: Element;
}

macro_rules! elements {
    ($($type:ty: $cuda:literal as $bits:ty),+ $(,)?) => {
        $(impl Element for $type {
            const CUDA: &str = $cuda;
            type Bits = $bits;
        })+
    };
}

/// `N` bytes that move as one and need no alignment.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
#[repr(C, packed)]
pub struct Bits<W: Copy>(pub W);

elements! {
    i8: "i8" as Bits<u8>, u8: "u8" as Bits<u8>, i32: "i32" as Bits<u32>, u32: "u32" as Bits<u32>,
    i64: "i64" as Bits<u64>, u64: "u64" as Bits<u64>, f16: "f16" as Bits<u16>, bf16: "bf16" as Bits<u16>,
    f32: "f32" as Bits<u32>, f64: "f64" as Bits<u64>, C32: "c32" as Bits<u64>, C64: "c64" as Bits<u128>,
    Bits<u8>: "u8" as Self, Bits<u16>: "u16" as Self, Bits<u32>: "u32" as Self, Bits<u64>: "u64" as Self,
    Bits<u128>: "u128" as Self,
}

/// Evaluates a `Result` with `$T` standing for the type that `$tag` selects. Any other tag is `not_implemented`,
/// unless `else` gives another status.
///
/// `with_type!(data_type, T in { DataType::F32 => f32, DataType::F16 => f16 } => run::<T>())`
macro_rules! with_type {
    ($tag:expr, $T:tt in $table:tt => $body:expr) => {
        with_type!($tag, $T in $table else $crate::base::Status::NotImplemented => $body)
    };
    ($tag:expr, $T:tt in { $($pattern:pat => $types:tt),+ $(,)? } else $status:expr => $body:expr) => {
        match $tag {
            $($pattern => {
                with_type!(@alias $T $types);
                $body
            })+
            #[allow(unreachable_patterns)]
            other => Err($crate::base::Error::new($status, format_args!("this call does not take {} = {other:?}", stringify!($tag)))),
        }
    };
    (@alias ($($T:ident),+) ($($type:ty),+)) => { $(type $T = $type;)+ };
    (@alias $T:ident ($type:ty)) => { type $T = $type; };
    (@alias $T:ident $type:ty) => { type $T = $type; };
}

/// `with_type!` over the two index widths.
macro_rules! with_index {
    ($index_type:expr, $I:ident => $body:expr) => {
        with_type!($index_type, $I in {
            $crate::base::IndexType::I32 => i32,
            $crate::base::IndexType::I64 => i64,
        } => $body)
    };
}

/// `with_type!` over the three pairs of offset and index widths that a compressed matrix can have.
macro_rules! with_index_pair {
    ($index_types:expr, $I:ident, $J:ident => $body:expr) => {
        with_type!($index_types, ($I, $J) in {
            ($crate::base::IndexType::I32, $crate::base::IndexType::I32) => (i32, i32),
            ($crate::base::IndexType::I64, $crate::base::IndexType::I32) => (i64, i32),
            ($crate::base::IndexType::I64, $crate::base::IndexType::I64) => (i64, i64),
        } => $body)
    };
}

/// `with_type!` over the four `Scalar` types.
macro_rules! with_scalar {
    ($data_type:expr, $T:ident => $body:expr) => {
        with_type!($data_type, $T in {
            $crate::base::DataType::F32 => f32,
            $crate::base::DataType::F64 => f64,
            $crate::base::DataType::C32 => ($crate::base::C32),
            $crate::base::DataType::C64 => ($crate::base::C64),
        } => $body)
    };
}

/// `with_type!` over the `Bits` types, by size in bytes.
macro_rules! with_bits {
    ($size:expr, $T:ident => $body:expr) => {
        with_type!($size, $T in {
            1 => ($crate::base::Bits<u8>),
            2 => ($crate::base::Bits<u16>),
            4 => ($crate::base::Bits<u32>),
            8 => ($crate::base::Bits<u64>),
            16 => ($crate::base::Bits<u128>),
        } => $body)
    };
}

/// `with_type!` over the real floating-point types.
macro_rules! with_float {
    ($data_type:expr, $T:ident => $body:expr) => {
        with_type!($data_type, $T in {
            $crate::base::DataType::F16 => ($crate::base::f16),
            $crate::base::DataType::Bf16 => ($crate::base::bf16),
            $crate::base::DataType::F32 => f32,
            $crate::base::DataType::F64 => f64,
        } => $body)
    };
}
