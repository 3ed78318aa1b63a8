//! What kind of memory an address is, and device memory of our own.

use super::{Current, Queue, driver::*};
use crate::base::{Ptr, Result};
use std::{
    ffi::{c_int, c_uint, c_void},
    ptr,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Ordinary host memory.
    Host,
    /// Pinned or managed memory, which the CPU and GPUs can all use.
    Shared,
    Device,
}

#[derive(Clone, Copy)]
pub struct Residence {
    pub reach: Reach,
    pub device: CUdevice,
    /// Memory from a pool has none.
    pub context: Option<CUcontext>,
}

impl Driver {
    /// Where `address` lives, or `None` if CUDA is not running in this process. Never starts it.
    pub fn residence(&self, address: usize) -> Result<Option<Residence>> {
        use CUpointer_attribute::*;
        let (mut kind, mut managed, mut device): (c_uint, c_uint, c_int) = (0, 0, 0);
        let (mut context, mut on_host): (CUcontext, *mut c_void) = (ptr::null_mut(), ptr::null_mut());
        let attributes = [
            CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
            CU_POINTER_ATTRIBUTE_IS_MANAGED,
            CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
            CU_POINTER_ATTRIBUTE_CONTEXT,
            CU_POINTER_ATTRIBUTE_HOST_POINTER,
        ];
        let outputs: [*mut c_void; 5] = [
            (&raw mut kind).cast(),
            (&raw mut managed).cast(),
            (&raw mut device).cast(),
            (&raw mut context).cast(),
            (&raw mut on_host).cast(),
        ];
        // SAFETY: each output has its attribute's type. This form of the query accepts any address.
        let code = unsafe { (self.cuPointerGetAttributes)(5, attributes.as_ptr(), outputs.as_ptr(), address as _) };
        if code == Code::NOT_INITIALIZED || code == Code::DEINITIALIZED {
            return Ok(None);
        }
        self.check("cuPointerGetAttributes", code)?;
        let reach = match kind {
            0 => Reach::Host,
            _ if managed != 0 => Reach::Shared,
            // Some pool memory claims to be the host's, yet has no host address.
            _ if kind == CUmemorytype::CU_MEMORYTYPE_HOST as c_uint && !on_host.is_null() => Reach::Shared,
            _ => Reach::Device,
        };
        Ok(Some(Residence { reach, device, context: (!context.is_null()).then_some(context) }))
    }
}

impl Current {
    /// The address through which this context's kernels reach `address`, if they can.
    pub fn device_address(&self, address: usize) -> Option<usize> {
        let mut mapped: CUdeviceptr = 0;
        let attribute = CUpointer_attribute::CU_POINTER_ATTRIBUTE_DEVICE_POINTER;
        // SAFETY: the output has the attribute's type.
        let code = unsafe { (self.driver.cuPointerGetAttribute)((&raw mut mapped).cast(), attribute, address as _) };
        (code == Code::SUCCESS && mapped != 0).then_some(mapped as usize)
    }

    /// Lets all GPUs write to host memory that is never freed, and gives its address for this context.
    /// A device reset undoes the registration, so it is looked up every time.
    pub fn map_static<T>(&self, memory: &'static T) -> Result<Ptr<T>> {
        let address = ptr::from_ref(memory).addr();
        let mapped = self.device_address(address).map(Ok).unwrap_or_else(|| {
            let flags = CU_MEMHOSTREGISTER_PORTABLE | CU_MEMHOSTREGISTER_DEVICEMAP;
            // SAFETY: the memory lives for ever.
            let register = || unsafe { cu!(self.driver, cuMemHostRegister_v2(address as _, size_of::<T>(), flags)) };
            // Another thread may have got there first, which fails our call and serves as well.
            let registered = self.driver.outside_capture(register);
            let unmapped =
                || registered.err().unwrap_or_else(|| error!(InternalError, "the GPU cannot map host memory"));
            self.device_address(address).ok_or_else(unmapped)
        })?;
        Ok(Ptr(mapped as *mut T))
    }
}

/// Device memory that outlives a call, such as the result of an analysis.
pub struct DeviceBuffer<T> {
    driver: &'static Driver,
    start: Ptr<T>,
    context: Ptr<CUctx_st>,
    context_id: u64,
}

impl<T> DeviceBuffer<T> {
    pub fn ptr(&self) -> Ptr<T> {
        self.start
    }

    /// Whether the buffer is in the context that `queue` runs in.
    pub fn serves(&self, queue: &Queue) -> bool {
        self.driver.context_id(queue.current.context).is_ok_and(|id| id == self.context_id)
    }
}

impl<T> Drop for DeviceBuffer<T> {
    fn drop(&mut self) {
        let driver = self.driver;
        // After a device reset the memory is gone, and its address may be someone else's.
        if driver.context_id(self.context.0).is_ok_and(|id| id == self.context_id)
            && let Ok(_current) = Current::enter(driver, self.context.0)
        {
            // SAFETY: the block is ours, and the driver waits for work that uses it.
            let _ = driver.outside_capture(|| unsafe { cu!(driver, cuMemFree_v2(self.start.addr() as _)) });
        }
    }
}

impl Queue {
    /// The bytes from `address` to the end of its allocation, if that is this GPU's own memory, and otherwise 0.
    pub fn room_at(&self, address: usize) -> usize {
        use CUpointer_attribute::*;
        let (mut kind, mut device, mut start, mut bytes): (c_uint, c_int, usize, usize) = (0, 0, 0, 0);
        let attributes = [
            CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
            CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
            CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
            CU_POINTER_ATTRIBUTE_RANGE_SIZE,
        ];
        let outputs: [*mut c_void; 4] =
            [(&raw mut kind).cast(), (&raw mut device).cast(), (&raw mut start).cast(), (&raw mut bytes).cast()];
        // SAFETY: each output has its attribute's type. This form of the query accepts any address.
        let code =
            unsafe { (self.driver().cuPointerGetAttributes)(4, attributes.as_ptr(), outputs.as_ptr(), address as _) };
        let is_own =
            code == Code::SUCCESS && kind == CUmemorytype::CU_MEMORYTYPE_DEVICE as c_uint && device == self.device;
        if is_own { (start + bytes).saturating_sub(address) } else { 0 }
    }

    /// Waits for the stream, and reads one value.
    ///
    /// # Safety
    /// The queue's device can reach it.
    pub unsafe fn fetch<T: Default>(&self, from: Ptr<T>) -> Result<T> {
        let mut value = T::default();
        // SAFETY: the value outlives the wait.
        let queued = unsafe { self.copy(Ptr(&raw mut value), from, 1) };
        self.synchronize().and(queued).map(|()| value)
    }

    pub fn buffer<T>(&self, len: usize) -> Result<DeviceBuffer<T>> {
        let (driver, context) = (self.driver(), self.current.context);
        let context_id = driver.context_id(context)?;
        let (mut address, bytes) = (0, len.saturating_mul(size_of::<T>()).max(1));
        // SAFETY: the output is a local.
        driver.outside_capture(|| unsafe { cu!(driver, cuMemAlloc_v2(&mut address, bytes)) })?;
        Ok(DeviceBuffer { driver, start: Ptr(address as *mut T), context: Ptr(context), context_id })
    }

    /// A lasting copy of `values` on the device. Waits for the stream, so it cannot be captured.
    pub fn upload<T>(&self, values: &[T]) -> Result<DeviceBuffer<T>> {
        let buffer = self.buffer(values.len())?;
        // SAFETY: both hold this many elements, and `values` outlives the wait.
        unsafe { self.copy(buffer.ptr(), Ptr::new(values.as_ptr()), values.len()) }?;
        self.synchronize()?;
        Ok(buffer)
    }
}
