//! C enums that several routine families share. They arrive as integers and are parsed, because a Rust enum
//! that holds any other value is undefined behaviour.

use super::Result;
use std::{ffi::c_int, fmt, marker::PhantomData};

/// A Rust enum that mirrors a C one. Declared with `c_enum!`.
pub trait CEnum: Copy {
    const C_NAME: &str;
    fn from_int(value: c_int) -> Option<Self>;
    fn to_int(self) -> c_int;
}

/// An enum as C passes it: any `int`.
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Raw<E>(pub c_int, PhantomData<E>);

impl<E: CEnum> Raw<E> {
    pub const fn new(value: c_int) -> Self {
        Self(value, PhantomData)
    }

    /// The enumerator, or `invalid_value` for the argument called `name`.
    #[inline(always)]
    pub fn parse(self, name: &str) -> Result<E> {
        match E::from_int(self.0) {
            Some(value) => Ok(value),
            None => Err(super::Error::not_in_enum(name, self.0, E::C_NAME)),
        }
    }
}

impl<E: CEnum> From<E> for Raw<E> {
    fn from(value: E) -> Self {
        Self::new(value.to_int())
    }
}

impl<E> fmt::Display for Raw<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Declares a Rust enum, and under the C name its unchecked form.
macro_rules! c_enum {
    ($(#[$doc:meta])* $name:ident as $c_name:ident { $($variant:ident = $value:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(i32)]
        pub enum $name { $($variant = $value),+ }

        #[allow(non_camel_case_types)]
        pub type $c_name = $crate::base::Raw<$name>;

        impl $crate::base::CEnum for $name {
            const C_NAME: &str = stringify!($c_name);

            #[inline(always)]
            fn from_int(value: std::ffi::c_int) -> Option<Self> {
                match value {
                    $($value => Some(Self::$variant),)+
                    _ => None,
                }
            }

            #[inline(always)]
            fn to_int(self) -> std::ffi::c_int {
                self as std::ffi::c_int
            }
        }
    };
}

c_enum! { IndexBase as rocsparse_index_base { Zero = 0, One = 1 } }
c_enum! { PointerMode as rocsparse_pointer_mode { Host = 0, Device = 1 } }
c_enum! { IndexType as rocsparse_indextype { U16 = 1, I32 = 2, I64 = 3 } }
c_enum! { Transpose as rocsparse_operation { None = 111, Plain = 112, Conjugate = 113 } }
c_enum! { MatrixType as rocsparse_matrix_type { General = 0, Symmetric = 1, Hermitian = 2, Triangular = 3 } }
c_enum! { FillMode as rocsparse_fill_mode { Lower = 0, Upper = 1 } }
c_enum! { DiagType as rocsparse_diag_type { NonUnit = 0, Unit = 1 } }
c_enum! { StorageMode as rocsparse_storage_mode { Sorted = 0, Unsorted = 1 } }
c_enum! { Direction as rocsparse_direction { Row = 0, Column = 1 } }
c_enum! { Order as rocsparse_order { Row = 0, Column = 1 } }
c_enum! { Format as rocsparse_format { Coo = 0, CooAos = 1, Csr = 2, Csc = 3, Ell = 4, Bell = 5, Bsr = 6 } }
c_enum! {
    DataType as rocsparse_datatype {
        F16 = 150, F32 = 151, F64 = 152, C32 = 154, C64 = 155,
        I8 = 160, U8 = 161, I32 = 162, U32 = 163, Bf16 = 168, I64 = 255,
    }
}

impl IndexBase {
    /// What to subtract from a stored index.
    #[inline(always)]
    pub fn offset(self) -> usize {
        self as usize
    }
}

impl DataType {
    /// The size of one element in bytes.
    #[inline(always)]
    pub fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::F16 | Self::Bf16 => 2,
            Self::F32 | Self::I32 | Self::U32 => 4,
            Self::F64 | Self::C32 | Self::I64 => 8,
            Self::C64 => 16,
        }
    }
}
