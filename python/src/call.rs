//! One call's tensors, and the stream on which they are all ready.

use crate::framework::Framework;
use crate::library::{Functions, Handle, Library, Status};
use dlpark::ffi::{DLDeviceType, DLTensor};
use dlpark::{DlpackFlags, python::ImportedDlpack, python::from_dlpack};
use pyo3::exceptions::{PyRuntimeError, PyTypeError, PyValueError};
use pyo3::{intern, prelude::*, types::PyString, types::PyTuple};

/// CUDA's legacy default stream, as both DLPack and the driver number it.
const DEFAULT_STREAM: usize = 1;

/// A tensor whose producer keeps it alive for as long as this is.
pub struct Operand {
    pub object: Py<PyAny>,
    pub flags: DlpackFlags,
    imported: ImportedDlpack,
}

impl Operand {
    pub fn tensor(&self) -> &DLTensor {
        // SAFETY: the description does not change while we own it.
        unsafe {
            match &self.imported {
                ImportedDlpack::Legacy(managed) => managed.tensor(),
                ImportedDlpack::Versioned(managed) => managed.tensor(),
            }
        }
    }

    fn shape(&self) -> &[i64] {
        let DLTensor { ndim, shape, .. } = *self.tensor();
        // SAFETY: DLPack gives a length for each axis.
        if ndim > 0 && !shape.is_null() { unsafe { std::slice::from_raw_parts(shape, ndim as usize) } } else { &[] }
    }

    /// The length of the first axis. The library refuses a tensor that has none.
    pub fn rows(&self) -> i64 {
        self.shape().first().copied().unwrap_or(0)
    }
}

pub struct Call<'py> {
    pub py: Python<'py>,
    /// Chosen by the first tensor that is not in plain host memory.
    stream: Option<usize>,
}

impl<'py> Call<'py> {
    pub fn new(py: Python<'py>) -> Self {
        Self { py, stream: None }
    }

    pub fn input(&mut self, name: &Bound<'py, PyString>, object: &Bound<'py, PyAny>) -> PyResult<Operand> {
        let framework = Framework::of(name, object)?;
        if !framework.is_plain {
            framework.admit.call1(self.py, (name, object))?;
        }
        self.import(&framework, name, object)
    }

    pub fn output(&mut self, object: &Bound<'py, PyAny>) -> PyResult<Operand> {
        let name = intern!(self.py, "out");
        let framework = Framework::of(name, object)?;
        if !framework.is_plain {
            framework.claim.call1(self.py, (object,))?;
        }
        self.import(&framework, name, object)
    }

    /// A new tensor of `rows` rows like those of `like`.
    pub fn new_output(&mut self, like: &Operand, rows: i64) -> PyResult<Operand> {
        let (name, model) = (intern!(self.py, "out"), like.object.bind(self.py));
        let mut arguments = Vec::with_capacity(2 + like.shape().len());
        arguments.push(model.clone());
        for &len in [rows].iter().chain(like.shape().iter().skip(1)) {
            arguments.push(len.into_pyobject(self.py)?.into_any());
        }
        let object = Framework::of(name, model)?.empty.bind(self.py).call1(PyTuple::new(self.py, arguments)?)?;
        let mut out = self.import(&*Framework::of(name, &object)?, name, &object)?;
        // Nobody else has seen it, so it can be filled even where the framework's tensors are immutable.
        out.flags.remove(DlpackFlags::READ_ONLY);
        ask_for_huge_pages(&out);
        Ok(out)
    }

    fn import(
        &mut self, framework: &Framework, name: &Bound<'py, PyString>, object: &Bound<'py, PyAny>,
    ) -> PyResult<Operand> {
        let imported = match self.exchange(framework, object).map_err(|error| self.unusable(name, error))? {
            Some(imported) => imported,
            None => {
                let stream = self.stream.unwrap_or(DEFAULT_STREAM);
                from_dlpack(framework.export.bind(self.py).call1((name, object, stream))?.as_borrowed(), None, None)?
            }
        };
        let operand = Operand { object: object.clone().unbind(), flags: imported.flags(), imported };
        if operand.flags.contains(DlpackFlags::IS_SUBBYTE_TYPE_PADDED) {
            return Err(PyTypeError::new_err(format!(
                "{name} holds a padded type of less than a byte; view it as uint8"
            )));
        }
        if operand.tensor().device.device_type != DLDeviceType::CPU {
            self.stream.get_or_insert(DEFAULT_STREAM);
            mend_negative_strides(operand.tensor());
        }
        Ok(operand)
    }

    /// DLPack's C functions order no streams, so they serve only where the producer is working on ours.
    fn exchange(&mut self, framework: &Framework, object: &Bound<'py, PyAny>) -> PyResult<Option<ImportedDlpack>> {
        let Some(exchange) = &framework.exchange else { return Ok(None) };
        let (managed, stream) = exchange.import_managed_no_sync(object.as_borrowed())?.into_parts();
        // SAFETY: the description does not change while we own it.
        let device = unsafe { managed.tensor() }.device;
        if matches!(device.device_type, DLDeviceType::CUDA | DLDeviceType::CUDAMANAGED) {
            let theirs = stream.addr().max(DEFAULT_STREAM);
            if *self.stream.get_or_insert(theirs) != theirs {
                return Ok(None);
            }
        }
        Ok(Some(ImportedDlpack::Versioned(managed)))
    }

    /// PyTorch raises `RuntimeError` for a tensor with no plain memory, with a C++ stack below the first line.
    fn unusable(&self, name: &Bound<'py, PyString>, error: PyErr) -> PyErr {
        if !error.is_instance_of::<PyRuntimeError>(self.py) {
            return error;
        }
        let cause = error.value(self.py).to_string();
        PyValueError::new_err(format!("{name} cannot be shared by DLPack: {}", cause.lines().next().unwrap_or("")))
    }

    /// Makes the C call without the GIL, and waits for its result.
    pub fn run(&self, call: impl FnOnce(&Functions, Handle) -> Status + Send) -> PyResult<()> {
        let (library, stream) = (Library::get(self.py)?, self.stream);
        self.py.detach(|| library.run(stream, call))
    }
}

/// CuPy divides a stride in bytes by the element's size as an unsigned number. A negative one comes out larger than any
/// true stride, and gives the bytes again when it is multiplied.
fn mend_negative_strides(tensor: &DLTensor) {
    let size = tensor.dtype.element_size() as i64;
    for axis in 0..if tensor.strides.is_null() { 0 } else { tensor.ndim.max(0) as usize } {
        // SAFETY: DLPack gives a stride for each axis, and the description is ours until we release it.
        unsafe {
            let stride = tensor.strides.add(axis);
            if (*stride).checked_mul(size).is_none() && (*stride as u64).checked_mul(size as u64).is_some() {
                *stride = (*stride).wrapping_mul(size) / size;
            }
        }
    }
}

/// Most of the time that it takes to fill a large new tensor goes on page faults. NumPy does this too.
fn ask_for_huge_pages(out: &Operand) {
    const HUGE_PAGE: usize = 2 << 20;
    let tensor = out.tensor();
    let bytes = out.shape().iter().product::<i64>() as usize * tensor.dtype.element_size();
    if tensor.device.device_type == DLDeviceType::CPU && bytes >= 2 * HUGE_PAGE {
        let skipped = tensor.data.cast::<u8>().align_offset(HUGE_PAGE);
        let (start, len) = (tensor.data.wrapping_byte_add(skipped), (bytes - skipped) / HUGE_PAGE * HUGE_PAGE);
        // SAFETY: the advice changes no contents. A kernel may refuse it.
        unsafe { libc::madvise(start, len, libc::MADV_HUGEPAGE) };
    }
}
