//! Scalars that are given in a type other than the one in which a call computes.

use super::{Buffer, Input};
use crate::backend::cuda::{Grid, Kernel, Queue};
use crate::base::*;
use crate::objects::Handle;
use crate::runtime::{Arrays, Operation, When};
use std::ffi::c_void;

/// A descriptor's inputs `scalar_datatype` and `compute_datatype`.
#[derive(Default)]
pub struct TypeInputs {
    pub scalar: Input<DataType>,
    pub compute: Input<DataType>,
}

impl TypeInputs {
    #[inline(always)]
    pub fn get(&self) -> Result<ScalarTypes> {
        Ok(ScalarTypes { given: self.scalar.get("scalar_datatype")?, compute: self.compute.get("compute_datatype")? })
    }
}

#[derive(Clone, Copy)]
pub struct ScalarTypes {
    given: DataType,
    pub compute: DataType,
}

/// Has room for a converted scalar of any type.
pub type Converted = std::mem::MaybeUninit<C64>;

impl ScalarTypes {
    /// Room to align two converted scalars, and for them.
    pub const ROOM: usize = 3 * size_of::<Converted>();

    /// The part of the caller's buffer that takes the converted scalars in the device pointer mode.
    pub fn buffer_size(self) -> usize {
        if self.given == self.compute { 0 } else { Self::ROOM }
    }

    /// Gives one or two scalars in the compute type. In the host pointer mode they are converted now, into `on_host`.
    /// Otherwise that is queued, since they are read only when the work runs.
    ///
    /// # Safety
    /// The scalars and the buffer are as the C interface requires, and no scalar is null.
    #[inline(always)]
    pub unsafe fn convert<const N: usize>(
        self, handle: &Handle, mut scalars: [ScalarPtr<c_void>; N], on_host: &mut [Converted; N], buffer: Buffer,
    ) -> Result<[ScalarPtr<c_void>; N]> {
        if self.given != self.compute {
            // SAFETY: the conditions are the same.
            unsafe { self.replace(handle, &mut scalars, on_host, buffer) }?;
        }
        Ok(scalars)
    }

    /// # Safety
    /// As for `convert`.
    #[inline(never)]
    unsafe fn replace(
        self, handle: &Handle, scalars: &mut [ScalarPtr<c_void>], on_host: &mut [Converted], buffer: Buffer,
    ) -> Result {
        use DataType::*;
        let Self { given, compute } = self;
        let converts = matches!((given, compute), (I8 | U8 | I32 | U32 | F32 | F64, _) | (C32 | C64, C32 | C64));
        ensure!(converts, InvalidValue, "scalar_datatype = {given:?} does not convert to {compute:?}");
        let is_on_host = handle.pointer_mode() == PointerMode::Host;
        let places = if is_on_host {
            Ptr(on_host.as_mut_ptr())
        } else {
            buffer.after(Self::ROOM)?;
            buffer.start.aligned(size_of::<Converted>())
        };
        for (index, scalar) in scalars.iter_mut().enumerate() {
            let mut conversion = Conversion { types: self, from: Ptr::new(scalar.0), to: places.at(index).cast() };
            *scalar = ScalarPtr(conversion.to.cast().0);
            // SAFETY: the C caller vouches for the scalar, and its place is in `on_host` or within the buffer's size.
            unsafe { if is_on_host { conversion.cpu(When::Now) } else { handle.submit(conversion) } }?;
        }
        Ok(())
    }
}

struct Conversion {
    types: ScalarTypes,
    from: Ptr<u8>,
    to: Ptr<u8>,
}

/// `with_type!` over the real types that a scalar may have.
macro_rules! with_real {
    ($data_type:expr, $T:ident => $body:expr) => {
        with_type!($data_type, $T in {
            DataType::I8 => i8, DataType::U8 => u8, DataType::I32 => i32, DataType::U32 => u32,
            DataType::F32 => f32, DataType::F64 => f64,
        } => $body)
    };
}

fn is_complex(data_type: DataType) -> bool {
    matches!(data_type, DataType::C32 | DataType::C64)
}

fn name_in_kernels(data_type: DataType) -> Result<&'static str> {
    if is_complex(data_type) {
        with_scalar!(data_type, T => Ok(T::CUDA))
    } else {
        with_real!(data_type, T => Ok(T::CUDA))
    }
}

impl Operation for Conversion {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.reads("alpha or beta", &mut self.from, self.types.given.size());
        list.writes("buffer", &mut self.to, self.types.compute.size());
    }

    #[allow(clippy::unnecessary_cast, clippy::useless_conversion, reason = "the types vary")]
    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { types: ScalarTypes { given, compute }, from, to } = *self;
        // SAFETY: both scalars are in host memory, and have these types.
        unsafe {
            let (re, im): (f64, f64) = if is_complex(given) {
                with_scalar!(given, T => Ok((from.cast::<T>().get(0).re().into(), from.cast::<T>().get(0).im().into())))
            } else {
                with_real!(given, T => Ok((from.cast::<T>().get(0).into(), 0.0)))
            }?;
            if is_complex(compute) {
                with_scalar!(compute, T => Ok(T::from_parts(re as _, im as _)).map(|value| to.cast().set(0, value)))
            } else {
                with_real!(compute, T => Ok(re as T).map(|value| to.cast().set(0, value)))
            }
        }
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let names = [name_in_kernels(self.types.given)?, name_in_kernels(self.types.compute)?];
        let kernel = Kernel::new("runtime/scalars.cu", "convert_scalar", names);
        // SAFETY: the queue's device can reach both scalars, and the arguments are in the kernel's order.
        unsafe { queue.launch(kernel, Grid::covering(1), [&self.from, &self.to]) }
    }
}
