//! The arguments that describe one matrix in a typed call, and the checks that they share.

use super::{null, require_general, require_sorted};
use crate::base::*;
use crate::objects::{Handle, MatrixDescriptor};
use crate::sparse::PatternPtr;
use std::ffi::c_void;

/// What the C interface calls a matrix's arrays. One that the call does not take has no name.
#[derive(Clone, Copy)]
pub struct Names {
    pub offsets: &'static str,
    pub indices: &'static str,
    pub values: &'static str,
}

impl Names {
    pub fn of_pattern(self) -> [&'static str; 2] {
        [self.offsets, self.indices]
    }
}

/// An argument with its name.
pub type Named<T> = (&'static str, T);

/// A matrix's arrays, not yet checked.
#[derive(Clone, Copy)]
pub struct MatrixArgs {
    pub offsets: Ptr<i32>,
    pub indices: Ptr<i32>,
    pub values: Ptr<u8>,
    pub size: usize,
    pub names: Names,
}

impl MatrixArgs {
    /// For a call that takes none of the arrays. The methods below add those that it does take.
    pub const NONE: Self = Self {
        offsets: Ptr::NULL,
        indices: Ptr::NULL,
        values: Ptr::NULL,
        size: 0,
        names: Names { offsets: "", indices: "", values: "" },
    };

    pub fn offsets(self, name: &'static str, array: *const i32) -> Self {
        Self { offsets: Ptr::new(array), names: Names { offsets: name, ..self.names }, ..self }
    }

    pub fn indices(self, name: &'static str, array: *const i32) -> Self {
        Self { indices: Ptr::new(array), names: Names { indices: name, ..self.names }, ..self }
    }

    pub fn values<T>(self, name: &'static str, array: *const T) -> Self {
        Self { values: Ptr::new(array), size: size_of::<T>(), names: Names { values: name, ..self.names }, ..self }
    }

    #[inline(always)]
    pub fn pattern(self, rows: usize, cols: usize, nnz: usize, base: usize) -> PatternPtr<i32, i32> {
        PatternPtr { rows, cols, nnz, offsets: self.offsets, indices: self.indices, base }
    }

    /// Refuses null offsets for `rows` rows, and null indices or values for `nnz` entries.
    pub fn require(self, rows: usize, nnz: usize) -> Result {
        require(rows > 0, (self.names.offsets, self.offsets.0))?;
        require(nnz > 0 && !self.names.indices.is_empty(), (self.names.indices, self.indices.0))?;
        require(nnz > 0 && !self.names.values.is_empty(), (self.names.values, self.values.0))
    }

    /// Refuses indices without values, and values without indices.
    pub fn require_pair(self) -> Result {
        let has_both = !self.names.indices.is_empty() && self.size > 0;
        self.require(0, usize::from(has_both && self.indices.is_null() != self.values.is_null()))
    }

    /// The checks of a matrix whose offsets tell how many entries it has. The rest is up to `Matrix::validate`.
    pub fn require_unsized(self, handle: &Handle, rows: usize) -> Result {
        self.require(rows, 0)?;
        if handle.release.needs_indices_with_values() { self.require_pair() } else { Ok(()) }
    }
}

/// `invalid_pointer` for an argument that is `needed` and null.
pub fn require<T>(needed: bool, (name, pointer): Named<*mut T>) -> Result {
    if needed && pointer.is_null() { Err(null(name)) } else { Ok(()) }
}

/// ROCm 5 refuses a null buffer even where nothing uses it.
pub fn require_buffer(handle: &Handle, needed: bool, temp_buffer: *mut c_void) -> Result {
    require(needed || handle.release.always_needs_buffer(), ("temp_buffer", temp_buffer))
}

pub fn size((name, value): Named<i32>) -> Result<usize> {
    super::size(name, value.into())
}

pub type Descriptor = Named<Object<MatrixDescriptor>>;

/// A matrix's descriptor and arrays.
pub type Described = (Descriptor, MatrixArgs);

/// The base of a matrix that must be sorted.
pub fn sorted(handle: &Handle, (name, descr): Descriptor) -> Result<usize> {
    let descr = descr.as_ref().ok_or_else(|| null(name))?;
    require_sorted(handle, descr).map_err(|error| blame(name, error))?;
    Ok(descr.base.offset())
}

/// The base of a matrix that must be sorted and general.
pub fn general(handle: &Handle, (name, descr): Descriptor) -> Result<usize> {
    let base = sorted(handle, (name, descr))?;
    descr.as_ref().map_or(Ok(()), require_general).map(|()| base).map_err(|error| blame(name, error))
}

/// Names the argument that a shared check refused.
#[cold]
pub fn blame(name: &str, error: Error) -> Error {
    Error::new(error.status, format_args!("{name}: {}", error.message))
}
