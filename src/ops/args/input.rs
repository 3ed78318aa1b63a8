//! What the calls that have a descriptor of their own share: its inputs and outputs, and a buffer that comes with its size.

use crate::base::*;
use crate::primitives::TempBuffer;
use std::ffi::{c_int, c_void};

/// The `data` and `data_size_in_bytes` of a `set_input` or `get_output` call.
#[derive(Clone, Copy)]
pub struct Data {
    pointer: *const c_void,
    bytes: usize,
}

impl Data {
    pub fn new(data: *const c_void, bytes: usize) -> Result<Self> {
        pointers!(data);
        Ok(Self { pointer: data, bytes })
    }

    /// Refuses a size other than that of a `T`.
    pub fn sized<T>(self) -> Result<Ptr<T>> {
        let (given, needed) = (self.bytes, size_of::<T>());
        ensure!(given == needed, InvalidSize, "data_size_in_bytes = {given}, but this value has {needed} bytes");
        Ok(Ptr::new(self.pointer))
    }

    /// The pointer itself, as a descriptor keeps it for a scalar. Its stated size is that of a pointer.
    pub fn scalar(self) -> Result<ScalarPtr<c_void>> {
        self.sized::<*const c_void>().map(|_| ScalarPtr(self.pointer))
    }
}

/// An enum among a descriptor's inputs. As in rocSPARSE, it is checked when a stage uses it.
pub struct Input<E>(Option<Raw<E>>);

impl<E> Default for Input<E> {
    fn default() -> Self {
        Self(None)
    }
}

impl<E: CEnum> Input<E> {
    /// # Safety
    /// `data` has the size that it states.
    pub unsafe fn set(&mut self, data: Data) -> Result {
        let value = data.sized::<c_int>()?;
        // SAFETY: the stated size has just been found to be an `int`'s.
        self.0 = Some(Raw::new(unsafe { value.get(0) }));
        Ok(())
    }

    #[inline(always)]
    pub fn get(&self, name: &str) -> Result<E> {
        let Some(value) = self.0 else { return Err(error!(InvalidValue, "the input {} is not set", { name })) };
        value.parse(name)
    }

    #[inline(always)]
    pub fn get_or(&self, name: &str, default: E) -> Result<E> {
        self.0.map_or(Ok(default), |value| value.parse(name))
    }
}

/// A scalar among a descriptor's inputs.
#[inline(always)]
pub fn scalar_input(name: &str, scalar: Option<ScalarPtr<c_void>>) -> Result<ScalarPtr<c_void>> {
    scalar.ok_or_else(|| error!(InvalidPointer, "the input {} is not set", { name }))
}

c_enum! {
    /// Run the analysis stage exactly once, before any compute stage.
    DescribedStage as rocsparse_v2_spmv_stage, rocsparse_sptrsv_stage, rocsparse_sptrsm_stage {
        Analysis = 0, Compute = 1,
    }
}

impl DescribedStage {
    #[inline(always)]
    pub fn require_turn(self, is_analysed: bool) -> Result {
        match self {
            Self::Analysis => ensure!(!is_analysed, InvalidValue, "stage = Analysis can run only once for descr"),
            Self::Compute => ensure!(is_analysed, InvalidValue, "stage = Compute needs the analysis first"),
        }
        Ok(())
    }
}

/// A caller's buffer, with the size that the call was told.
#[derive(Clone, Copy)]
pub struct Buffer {
    pub start: Ptr<u8>,
    bytes: usize,
}

impl Buffer {
    /// Refuses a size without a buffer.
    #[inline(always)]
    pub fn new(bytes: usize, buffer: *mut c_void) -> Result<Self> {
        arrays!(bytes: buffer);
        Ok(Self { start: Ptr::new(buffer), bytes })
    }

    /// Also refuses a buffer without a size.
    #[inline(always)]
    pub fn stated(bytes: usize, buffer: *mut c_void) -> Result<Self> {
        ensure!(bytes > 0 || buffer.is_null(), InvalidSize, "buffer_size_in_bytes = 0, but buffer is not null");
        Self::new(bytes, buffer)
    }

    /// What follows the room for converted scalars, as scratch on a GPU.
    #[inline(always)]
    pub fn for_kernels(self) -> TempBuffer {
        let room = super::ScalarTypes::ROOM;
        if self.bytes > room {
            TempBuffer::new(self.start.at(room).cast().0, self.bytes - room)
        } else {
            TempBuffer::NONE
        }
    }

    /// What follows the first `used` bytes. Refuses a buffer that has fewer.
    #[inline(always)]
    pub fn after(self, used: usize) -> Result<Self> {
        let Some(bytes) = self.bytes.checked_sub(used) else {
            return Err(error!(InvalidSize, "buffer is {} bytes too small; ask for its size again", used - self.bytes));
        };
        Ok(Self { start: self.start.at(used), bytes })
    }
}
