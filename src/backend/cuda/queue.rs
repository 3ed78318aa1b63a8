//! A caller's stream, with the context that goes with it made current.

use super::{Current, driver::*};
use crate::base::{Lock, Ptr, Result};
use std::{
    ffi::{c_uint, c_void},
    mem,
    panic::{self, AssertUnwindSafe},
    ptr,
};

pub struct Queue {
    pub current: Current,
    pub stream: CUstream,
    pub device: CUdevice,
}

/// What graphs have let go of. It may own device memory, which the driver's callback is not allowed to free.
static RELEASED: Lock<Vec<Box<dyn Send>>> = Lock::new(Vec::new());

impl Driver {
    /// The context that a stream was created in. The null, legacy and per-thread streams exist in every context.
    pub fn stream_context(&self, stream: CUstream) -> Result<Option<CUcontext>> {
        if stream.addr() <= 2 {
            return Ok(None);
        }
        let mut context = ptr::null_mut();
        // SAFETY: the caller gave us this stream as one of CUDA's, and the output is a local.
        unsafe { cu!(self, cuStreamGetCtx(stream, &mut context)) }?;
        Ok(Some(context))
    }

    /// A new stream can have the address of a destroyed one, but never its id.
    pub fn stream_id(&self, stream: CUstream) -> Result<u64> {
        let mut id = 0;
        // SAFETY: the caller gave us this stream as one of CUDA's, and the output is a local.
        unsafe { cu!(self, cuStreamGetId(stream, &mut id)) }?;
        Ok(id)
    }
}

impl Queue {
    pub fn new(driver: &'static Driver, context: CUcontext, stream: CUstream) -> Result<Self> {
        let current = Current::enter(driver, context)?;
        Ok(Self { device: current.device()?, current, stream })
    }

    pub fn driver(&self) -> &'static Driver {
        self.current.driver
    }

    /// The graph that the stream's work is being recorded into.
    fn capture(&self) -> Result<Option<CUgraph>> {
        let (mut status, mut graph, null) = (0, ptr::null_mut(), ptr::null_mut::<c_void>());
        // SAFETY: the outputs are locals, or null where they are optional.
        unsafe {
            let info = self.driver().cuStreamGetCaptureInfo_v2;
            let code = info(self.stream, &mut status, null.cast(), &mut graph, null.cast(), null.cast());
            self.driver().check("cuStreamGetCaptureInfo", code)?;
        }
        Ok((status != CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_NONE as c_uint).then_some(graph))
    }

    pub fn is_capturing(&self) -> Result<bool> {
        Ok(self.capture()?.is_some())
    }

    pub fn synchronize(&self) -> Result {
        drop(RELEASED.with(mem::take));
        // SAFETY: the stream is the caller's.
        self.driver().outside_capture(|| unsafe { cu!(self.driver(), cuStreamSynchronize(self.stream)) })
    }

    /// Queues a copy of `len` elements between any two kinds of memory.
    ///
    /// # Safety
    /// Both arrays are that long, do not overlap, and last until the copy has run.
    pub unsafe fn copy<T>(&self, to: Ptr<T>, from: Ptr<T>, len: usize) -> Result {
        if len == 0 {
            return Ok(());
        }
        // SAFETY: the caller's promise.
        unsafe {
            cu!(self.driver(), cuMemcpyAsync(to.addr() as _, from.addr() as _, len * size_of::<T>(), self.stream))
        }
    }

    /// Queues setting every byte of `len` elements to `byte`.
    ///
    /// # Safety
    /// The array is that long, and the device can write it.
    pub unsafe fn fill<T>(&self, array: Ptr<T>, byte: u8, len: usize) -> Result {
        if len == 0 {
            return Ok(());
        }
        // SAFETY: the caller's promise.
        unsafe { cu!(self.driver(), cuMemsetD8Async(array.addr() as _, byte, len * size_of::<T>(), self.stream)) }
    }

    /// Adds CPU work to the graph that is being captured, which then owns it. The work must not call CUDA.
    pub fn record_host_work<F: Fn() + Send + Sync + 'static>(&self, work: F) -> Result {
        unsafe extern "C" fn run<F: Fn()>(work: *mut c_void) {
            // SAFETY: the graph keeps the box alive.
            let _ = panic::catch_unwind(AssertUnwindSafe(unsafe { &*work.cast::<F>() }));
        }
        let work = self.give_to_graph(work)?;
        // SAFETY: `run` matches the box's type.
        unsafe { cu!(self.driver(), cuLaunchHostFunc(self.stream, Some(run::<F>), work.cast())) }
    }

    /// Gives a clone of `owner` to the graph that is being captured, if there is one.
    pub fn keep_if_capturing<T: Clone + Send + 'static>(&self, owner: &T) -> Result {
        if self.is_capturing()? {
            self.give_to_graph(owner.clone())?;
        }
        Ok(())
    }

    /// Keeps `value` alive for as long as the graph that is being captured, and its executable forms.
    pub fn give_to_graph<T: Send + 'static>(&self, value: T) -> Result<*mut T> {
        unsafe extern "C" fn release<T: Send + 'static>(value: *mut c_void) {
            // SAFETY: the driver calls this once, with the box below.
            let value = unsafe { Box::from_raw(value.cast::<T>()) };
            RELEASED.with(|released| released.push(value));
        }
        drop(RELEASED.with(mem::take));
        let graph = self.capture()?.ok_or_else(|| error!(InternalError, "the stream is no longer capturing"))?;
        let (value, mut object) = (Box::into_raw(Box::new(value)), ptr::null_mut());
        let no_sync = CUuserObject_flags::CU_USER_OBJECT_NO_DESTRUCTOR_SYNC as c_uint;
        let hand_over = CUuserObjectRetain_flags::CU_GRAPH_USER_OBJECT_MOVE as c_uint;
        // SAFETY: the object owns the box, and the graph takes our one reference to the object.
        unsafe {
            cu!(self.driver(), cuUserObjectCreate(&mut object, value.cast(), Some(release::<T>), 1, no_sync))?;
            cu!(self.driver(), cuGraphRetainUserObject(graph, object, 1, hand_over))?;
        }
        Ok(value)
    }
}
