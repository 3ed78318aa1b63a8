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

/// Declares a Rust enum, and under each C name its unchecked form. `make headers` writes the C enums from it.
///
/// C calls `DiagType::NonUnit` `rocsparse_diag_type_non_unit`, unless `=>` gives other names, or `_` for none.
macro_rules! c_enum {
    (
        $(#[$doc:meta])* $name:ident as $c_name:ident $(, $alias:ident)*
        { $($(#[$variant_doc:meta])* $variant:ident = $value:literal $(=> $($enumerator:tt)|+)?),+ $(,)? }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(i32)]
        pub enum $name { $($(#[$variant_doc])* $variant = $value),+ }

        #[allow(non_camel_case_types, dead_code, reason = "some are only in the headers")]
        pub type $c_name = $crate::base::Raw<$name>;
        $(#[allow(non_camel_case_types, dead_code)]
        pub type $alias = $c_name;)*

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

/// Declares a C enum whose values Rust only compares or combines, as constants of an integer type.
macro_rules! c_constants {
    ($(#[$doc:meta])* $tag:ident: $type:ty { $($name:ident = $value:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[allow(non_camel_case_types)]
        pub type $tag = $type;
        $(#[allow(non_upper_case_globals, dead_code)]
        pub const $name: $tag = $value;)+
    };
}

c_enum! {
    /// Says whether the first row and the first column have the index 0 or 1.
    IndexBase as rocsparse_index_base { Zero = 0, One = 1 }
}
c_enum! {
    /// Says whether scalar arguments and scalar results are in host memory or in device memory.
    PointerMode as rocsparse_pointer_mode { Host = 0, Device = 1 }
}
c_enum! {
    /// The integer type of an array of indices or offsets. No routine takes 16-bit indices.
    IndexType as rocsparse_indextype { U16 = 1, I32 = 2, I64 = 3 }
}
c_enum! {
    /// Says whether a call uses a matrix as it is, its transpose, or its conjugate transpose. Formulas write this as
    /// `op(A)`.
    Transpose as rocsparse_operation {
        None = 111,
        Plain = 112 => rocsparse_operation_transpose,
        Conjugate = 113 => rocsparse_operation_conjugate_transpose,
    }
}
c_enum! {
    /// The structure of a matrix. In a symmetric or Hermitian matrix, a stored entry off the diagonal also stands for
    /// the entry on the other side of the diagonal.
    MatrixType as rocsparse_matrix_type { General = 0, Symmetric = 1, Hermitian = 2, Triangular = 3 }
}
c_enum! {
    /// Says which triangle of a matrix a triangular solve reads.
    FillMode as rocsparse_fill_mode { Lower = 0, Upper = 1 }
}
c_enum! {
    /// Says whether a triangular solve reads the diagonal from the matrix, or assumes that the diagonal is all ones.
    DiagType as rocsparse_diag_type { NonUnit = 0, Unit = 1 }
}
c_enum! {
    /// Says whether the indices within each row or column are in ascending order.
    StorageMode as rocsparse_storage_mode { Sorted = 0, Unsorted = 1 }
}
c_enum! {
    /// Says whether the values in a block are stored by rows or by columns. For calls that count entries, it says
    /// whether they count those of each row or of each column.
    Direction as rocsparse_direction { Row = 0, Column = 1 }
}
c_enum! {
    /// Says whether a dense matrix is row-major or column-major.
    Order as rocsparse_order { Row = 0, Column = 1 }
}
c_enum! {
    /// The storage format of a sparse matrix.
    Format as rocsparse_format { Coo = 0, CooAos = 1, Csr = 2, Csc = 3, Ell = 4, Bell = 5, Bsr = 6, Sell = 7 }
}
c_enum! {
    /// The type of the values in a vector or matrix. The enumerators of the 16-bit types have the numbers that ROCm 7
    /// gave them. The 64-bit integer type is an anysparse extension.
    DataType as rocsparse_datatype {
        F16 = 150 => rocsparse_datatype_f16_r,
        F32 = 151 => rocsparse_datatype_f32_r,
        F64 = 152 => rocsparse_datatype_f64_r,
        C32 = 154 => rocsparse_datatype_f32_c,
        C64 = 155 => rocsparse_datatype_f64_c,
        I8 = 160 => rocsparse_datatype_i8_r,
        U8 = 161 => rocsparse_datatype_u8_r,
        I32 = 162 => rocsparse_datatype_i32_r,
        U32 = 163 => rocsparse_datatype_u32_r,
        Bf16 = 168 => rocsparse_datatype_bf16_r,
        I64 = 255 => anysparse_datatype_i64_r,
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
