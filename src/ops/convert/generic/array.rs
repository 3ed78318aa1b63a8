//! An array of indices or values whose type is known only at run time, and its conversion to another type.

use crate::backend::cpu::threads;
use crate::backend::cpu::threads::Cost;
use crate::base::*;

/// `len` elements, `step` apart. Indices have the data type of their width.
#[derive(Clone, Copy)]
pub struct Array {
    pub start: Ptr<u8>,
    pub len: usize,
    pub step: usize,
    pub data_type: DataType,
}

impl Array {
    pub fn bytes(&self) -> usize {
        self.len.saturating_mul(self.step * self.data_type.size())
    }

    /// Converts each element into `to`, which is as long. An index that does not fit becomes −1.
    ///
    /// # Safety
    /// Both are in host memory, and apart or the same.
    pub unsafe fn copy_to(self, to: Self) {
        let size = self.data_type.size();
        // SAFETY: the caller's promise; the pieces are disjoint.
        threads::for_ranges(self.len, 64, Cost::of_pass(self.bytes() as f32 * 0.06), move |piece, _| unsafe {
            let pairs = piece.clone().map(|i| (i * self.step, i * to.step));
            let (from, out) = (self.start, to.start);
            match (self.data_type, to.data_type) {
                (a, b) if a == b && self.step == 1 && to.step == 1 => {
                    out.at(piece.start * size).0.copy_from(from.at(piece.start * size).0, piece.len() * size);
                }
                (DataType::I32, DataType::I32) => pairs.for_each(|(i, j)| out.cast::<i32>().set(j, from.cast().get(i))),
                (DataType::I64, DataType::I64) => pairs.for_each(|(i, j)| out.cast::<i64>().set(j, from.cast().get(i))),
                (DataType::I32, DataType::I64) => {
                    pairs.for_each(|(i, j)| out.cast().set(j, i64::from(from.cast::<i32>().get(i))));
                }
                (DataType::I64, DataType::I32) => {
                    pairs.for_each(|(i, j)| out.cast().set(j, i32::try_from(from.cast::<i64>().get(i)).unwrap_or(-1)));
                }
                _ => piece.for_each(|i| to.set_value(i, self.value(i))),
            }
        });
    }

    unsafe fn value(self, i: usize) -> C64 {
        // SAFETY: the caller's promise that the element is in host memory.
        unsafe {
            C64::from(match self.data_type {
                DataType::C64 => return self.start.cast().get(i),
                DataType::C32 => {
                    let value = self.start.cast::<C32>().get(i);
                    return C64::new(value.re.into(), value.im.into());
                }
                DataType::F64 => self.start.cast().get(i),
                DataType::F32 => self.start.cast::<f32>().get(i).into(),
                DataType::F16 => self.start.cast::<f16>().get(i).into(),
                DataType::Bf16 => self.start.cast::<bf16>().get(i).into(),
                DataType::I8 => self.start.cast::<i8>().get(i).into(),
                DataType::U8 => self.start.cast::<u8>().get(i).into(),
                DataType::I32 => self.start.cast::<i32>().get(i).into(),
                DataType::U32 => self.start.cast::<u32>().get(i).into(),
                DataType::I64 => self.start.cast::<i64>().get(i) as f64,
            })
        }
    }

    unsafe fn set_value(self, i: usize, value: C64) {
        // SAFETY: the caller's promise that the element is in host memory, and this thread's.
        unsafe {
            match self.data_type {
                DataType::C64 => self.start.cast().set(i, value),
                DataType::C32 => self.start.cast().set(i, C32::new(value.re as f32, value.im as f32)),
                DataType::F64 => self.start.cast().set(i, value.re),
                DataType::F32 => self.start.cast().set(i, value.re as f32),
                DataType::F16 => self.start.cast().set(i, f16::from_f64(value.re)),
                DataType::Bf16 => self.start.cast().set(i, bf16::from_f64(value.re)),
                DataType::I8 => self.start.cast().set(i, value.re as i8),
                DataType::U8 => self.start.cast().set(i, value.re as u8),
                DataType::I32 => self.start.cast().set(i, value.re as i32),
                DataType::U32 => self.start.cast().set(i, value.re as u32),
                DataType::I64 => self.start.cast().set(i, value.re as i64),
            }
        }
    }
}
