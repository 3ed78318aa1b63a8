//! The arguments that describe one matrix in a typed call, and the checks that they share.

use super::matrix::{Block, Matrix, Names, blame};
use crate::base::*;
use crate::objects::{Handle, MatrixDescriptor};
use crate::ops::pattern::{Pattern, require_general, require_sorted};
use crate::ops::args;
use crate::ops::args::null;
use std::ffi::c_void;

/// An argument with its name.
pub type Named<T> = (&'static str, T);

/// A matrix's arrays, not yet checked.
#[derive(Clone, Copy)]
pub struct Given {
    pub(super) offsets: Ptr<i32>,
    pub(super) indices: Ptr<i32>,
    pub(super) values: Ptr<u8>,
    pub(super) size: usize,
    pub(super) names: Names,
}

impl Given {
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

    /// The sizes count blocks.
    pub(super) fn matrix(self, rows: usize, cols: usize, block: Block, base: usize) -> Matrix<i32> {
        let Self { offsets, indices, values, size, names } = self;
        let pattern = Pattern { rows, cols, nnz: <i32 as Index>::MAX, offsets, indices, base };
        Matrix { pattern, block, values, size, names }
    }

    /// Refuses null offsets for `rows` rows, and null indices or values for `nnz` entries.
    pub(super) fn require(self, rows: usize, nnz: usize) -> Result {
        require(rows > 0, (self.names.offsets, self.offsets.0))?;
        self.matrix(rows, 0, Block::SINGLE, 0).require_room(nnz)
    }

    /// Refuses indices without values, and values without indices.
    pub(super) fn require_pair(self) -> Result {
        let has_both = !self.names.indices.is_empty() && self.size > 0;
        self.require(0, usize::from(has_both && self.indices.is_null() != self.values.is_null()))
    }

    /// The checks of a matrix whose offsets tell how many entries it has. The rest is up to `Matrix::validate`.
    pub(super) fn require_unsized(self, handle: &Handle, rows: usize) -> Result {
        self.require(rows, 0)?;
        if handle.is_rocm5() { self.require_pair() } else { Ok(()) }
    }
}

/// `invalid_pointer` for an argument that is `needed` and null.
pub(super) fn require<T>(needed: bool, (name, pointer): Named<*mut T>) -> Result {
    if needed && pointer.is_null() { Err(null(name)) } else { Ok(()) }
}

/// ROCm 5 refuses a null buffer even where nothing uses it.
pub(super) fn require_buffer(handle: &Handle, needed: bool, temp_buffer: *mut c_void) -> Result {
    require(needed || handle.is_rocm5(), ("temp_buffer", temp_buffer))
}

/// The size reported for a buffer that we do not use. It is not 0, since a null buffer can be refused.
pub(super) const TOKEN_BUFFER: usize = 4;

pub(super) fn size((name, value): Named<i32>) -> Result<usize> {
    args::size(name, value.into())
}

pub type Descriptor = Named<*const MatrixDescriptor>;

/// The base of a matrix that must be sorted.
///
/// # Safety
/// The descriptor is null or live.
pub(super) unsafe fn sorted(handle: &Handle, (name, descr): Descriptor) -> Result<usize> {
    // SAFETY: the caller's promise.
    let descr = unsafe { descr.as_ref() }.ok_or_else(|| null(name))?;
    require_sorted(handle, descr).map_err(|error| blame(name, error))?;
    Ok(descr.base.offset())
}

/// The base of a matrix that must be sorted and general.
///
/// # Safety
/// The descriptor is null or live.
pub(super) unsafe fn general(handle: &Handle, (name, descr): Descriptor) -> Result<usize> {
    // SAFETY: the caller's promise; `sorted` refuses null.
    let (base, descr) = unsafe { (sorted(handle, (name, descr))?, &*descr) };
    require_general(descr).map(|()| base).map_err(|error| blame(name, error))
}
