//! A caller's `DLTensor`, checked, and the checks between tensors that all the calls share.

use super::{layout::TensorPtr, overlap};
use crate::base::{DataType, Ptr, Result};
use crate::ops::args;
use dlpark::DlpackFlags;
use dlpark::ffi::{DLDataType, DLDataTypeCode, DLDevice, DLTensor};
use std::fmt;

/// It has at least one axis, its elements are whole bytes, and no offset into it overflows.
pub struct Tensor<'a> {
    pub name: &'static str,
    pub device: DLDevice,
    pub dtype: DLDataType,
    /// Of an element, in bytes.
    pub size: usize,
    pub shape: &'a [i64],
    /// Empty for a tensor that is row-major.
    strides: &'a [i64],
    pub rows: TensorPtr,
}

impl<'a> Tensor<'a> {
    /// # Safety
    /// `tensor` is null, or valid during `'a`.
    pub unsafe fn new(name: &'static str, tensor: *const DLTensor) -> Result<Self> {
        // SAFETY: the C caller passed null or a tensor that outlives the call.
        let DLTensor { data, device, ndim, dtype, shape, strides, byte_offset } =
            *unsafe { tensor.as_ref() }.ok_or_else(|| args::null(name))?;
        ensure!(ndim > 0, InvalidSize, "{name} has {ndim} axes, so it has no rows");
        ensure!(!shape.is_null(), InvalidPointer, "the shape of {name} is null");
        let bits = usize::from(dtype.bits) * usize::from(dtype.lanes);
        let whole = bits > 0 && bits.is_multiple_of(8);
        ensure!(whole, NotImplemented, "{name} holds {}, whose elements are not whole bytes", TypeName(dtype));
        let stated = if strides.is_null() { 0 } else { ndim as usize };
        // SAFETY: each array has an entry for every axis.
        let (shape, strides) = unsafe { (Ptr(shape).slice(ndim as usize), Ptr(strides).slice(stated)) };
        ensure!(shape.iter().all(|&len| len >= 0), InvalidSize, "{name} has shape {shape:?}, with a negative length");
        let mut tensor = Self { name, device, dtype, size: bits / 8, shape, strides, rows: TensorPtr::NONE };
        if !shape.contains(&0) {
            ensure!(!data.is_null(), InvalidPointer, "the data of {name} is null, but its shape is {shape:?}");
            tensor.rows = tensor.locate(Ptr::new(data).at(byte_offset as usize)).ok_or_else(|| {
                error!(InvalidSize, "{name} overflows the address space, with shape {shape:?} and strides {strides:?}")
            })?;
        }
        Ok(tensor)
    }

    /// Finds the bytes that the tensor spans, given its first element.
    fn locate(&self, first: Ptr<u8>) -> Option<TensorPtr> {
        let (mut packed, mut below, mut span) = (self.size as i64, 0, self.size as i64);
        for (axis, &len) in self.shape.iter().enumerate().rev().filter(|&(_, &len)| len > 1) {
            let stride = self.strides.get(axis).map_or(Some(packed), |stride| stride.checked_mul(self.size as i64))?;
            let reach = stride.checked_mul(len - 1)?;
            span = span.checked_add(reach.checked_abs()?)?;
            below -= reach.min(0);
            packed = packed.checked_mul(len)?;
        }
        let lowest = first.rebased(below as usize);
        first.addr().checked_sub(below as usize)?.checked_add(span as usize)?;
        Some(TensorPtr { lowest, span: span as usize, first: below as usize, stride: self.stride_if_filled(0) })
    }

    pub fn len(&self) -> usize {
        self.shape[0] as usize
    }

    pub fn is_empty(&self) -> bool {
        self.rows.span == 0
    }

    /// In bytes. It is 0 where no step is ever taken: along an axis of one element or one that the tensor lacks, which
    /// broadcasts them, and in an empty tensor.
    pub fn stride(&self, axis: usize) -> isize {
        if self.is_empty() { 0 } else { self.stride_if_filled(axis) }
    }

    fn stride_if_filled(&self, axis: usize) -> isize {
        if self.shape.get(axis).is_none_or(|&len| len == 1) {
            return 0;
        }
        let elements = self.strides.get(axis).copied().unwrap_or_else(|| self.shape[axis + 1..].iter().product());
        elements as isize * self.size as isize
    }

    /// The type of a tensor that arithmetic is done on.
    pub fn number_type(&self) -> Result<DataType> {
        match self.dtype {
            DLDataType::F16 => Ok(DataType::F16),
            DLDataType::BF16 => Ok(DataType::Bf16),
            DLDataType::F32 => Ok(DataType::F32),
            DLDataType::F64 => Ok(DataType::F64),
            other => {
                let (name, held) = (self.name, TypeName(other));
                Err(error!(NotImplemented, "{name} holds {held}, not float16, bfloat16, float32 or float64"))
            }
        }
    }

    pub fn require_type_of(&self, other: &Self) -> Result {
        let (ours, theirs) = (TypeName(self.dtype), TypeName(other.dtype));
        ensure!(
            self.dtype == other.dtype,
            TypeMismatch,
            "{} holds {ours} but {} holds {theirs}",
            self.name,
            other.name
        );
        Ok(())
    }

    /// Requires `rows` rows, each shaped as those of `model` are. `counter` names the tensor that decides how many.
    pub fn require_shape(&self, rows: usize, counter: &str, model: &Self) -> Result {
        if self.len() == rows && self.shape[1..].iter().eq(&model.shape[1..]) {
            return Ok(());
        }
        let (name, shape, model, features) = (self.name, self.shape, model.name, &model.shape[1..]);
        Err(error!(
            InvalidSize,
            "{name} has shape {shape:?}, but {counter} and {model} call for {rows} rows of shape {features:?}"
        ))
    }

    /// Requires that writing to each element changes that element, and nothing else.
    pub fn require_writable(&self, flags: DlpackFlags, inputs: &[&Self]) -> Result {
        let name = self.name;
        ensure!(!flags.contains(DlpackFlags::READ_ONLY), InvalidPointer, "{name} is read-only");
        ensure!(
            !flags.contains(DlpackFlags::IS_COPIED),
            InvalidPointer,
            "{name} is a copy made for DLPack, so the results would not reach the original tensor"
        );
        let (shape, strides) = (self.shape, self.strides);
        let apart = !overlap::with_itself(self);
        ensure!(apart, InvalidPointer, "{name} overlaps itself, with shape {shape:?} and strides {strides:?}");
        match inputs.iter().find(|input| overlap::between(self, input)) {
            Some(input) => Err(error!(InvalidPointer, "{name} overlaps {}", input.name)),
            None => Ok(()),
        }
    }
}

/// Shows a data type as NumPy would name it.
pub struct TypeName(pub DLDataType);

impl fmt::Display for TypeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let DLDataType { code, bits, lanes } = self.0;
        match code {
            DLDataTypeCode::INT => write!(f, "int{bits}"),
            DLDataTypeCode::UINT => write!(f, "uint{bits}"),
            DLDataTypeCode::FLOAT => write!(f, "float{bits}"),
            DLDataTypeCode::BFLOAT => write!(f, "bfloat{bits}"),
            DLDataTypeCode::COMPLEX => write!(f, "complex{bits}"),
            DLDataTypeCode::BOOL => write!(f, "bool{bits}"),
            DLDataTypeCode(code) => write!(f, "the {bits}-bit type of DLPack code {code}"),
        }?;
        if lanes == 1 { Ok(()) } else { write!(f, " in {lanes} lanes") }
    }
}
