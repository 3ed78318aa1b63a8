//! An array of indices or values whose type is known only at run time, and its conversion to another type.

use crate::backend::cpu::threads::Cost;
use crate::base::*;
use crate::sparse::partition::{PerRow, Workload};

/// `len` elements, `step` apart. Indices have the data type of their width.
#[derive(Clone, Copy)]
pub struct ArrayPtr {
    pub start: Ptr<u8>,
    pub len: usize,
    pub step: usize,
    pub data_type: DataType,
}

impl ArrayPtr {
    /// The bytes from one element to the next.
    fn stride(&self) -> usize {
        self.step * self.data_type.size()
    }

    pub fn bytes(&self) -> usize {
        self.len.saturating_mul(self.stride())
    }

    /// Converts each element into `to`, which is as long, unless one of them is null or they are the same. An index that
    /// does not fit becomes −1.
    ///
    /// # Safety
    /// Both are in host memory, and apart or the same.
    pub unsafe fn copy_to(self, to: Self) {
        if self.len == 0 || self.start == to.start || self.start.is_null() || to.start.is_null() {
            return;
        }
        let span = |array: Self| (self.len - 1) * array.stride() + array.data_type.size();
        // SAFETY: these are the bytes from the first element to the last, and the arrays are not the same.
        let (from, out) = unsafe { (self.start.slice(span(self)), to.start.slice_mut(span(to))) };
        let cost = Cost::of_pass(self.bytes() as f32 * 0.06);
        Workload::even(self.len).in_steps(64).share(cost, PerRow::new(out, to.stride()), move |piece, out, _| {
            let (from, steps) = (&from[piece.start * self.stride()..], (self.step, to.step));
            match (self.data_type, to.data_type) {
                (a, b) if a == b && steps == (1, 1) => out.copy_from_slice(&from[..out.len()]),
                (DataType::I32, DataType::I32) => map(from, out, steps, |index: [u8; 4]| index),
                (DataType::I64, DataType::I64) => map(from, out, steps, |index: [u8; 8]| index),
                (DataType::I32, DataType::I64) => {
                    map(from, out, steps, |index| i64::from(i32::from_ne_bytes(index)).to_ne_bytes())
                }
                (DataType::I64, DataType::I32) => {
                    map(from, out, steps, |index| i32::try_from(i64::from_ne_bytes(index)).unwrap_or(-1).to_ne_bytes());
                }
                (a, b) => {
                    let values = from.chunks(self.stride()).map(|bytes| read_value(a, bytes));
                    out.chunks_mut(to.stride()).zip(values).for_each(|(bytes, value)| write_value(b, bytes, value));
                }
            }
        });
    }
}

/// Converts elements of `A` bytes into ones of `B` bytes, until `to` is full.
fn map<const A: usize, const B: usize>(
    from: &[u8], to: &mut [u8], steps: (usize, usize), convert: impl Fn([u8; A]) -> [u8; B],
) {
    let (from, to) = (from.as_chunks().0, to.as_chunks_mut().0);
    (0..to.len().div_ceil(steps.1)).for_each(|i| to[i * steps.1] = convert(from[i * steps.0]));
}

fn read_value(data_type: DataType, bytes: &[u8]) -> C64 {
    macro_rules! part {
        ($type:ty, $i:literal) => {
            <$type>::from_ne_bytes(bytes.as_chunks().0[$i])
        };
    }
    match data_type {
        DataType::C64 => C64::new(part!(f64, 0), part!(f64, 1)),
        DataType::C32 => C64::new(part!(f32, 0).into(), part!(f32, 1).into()),
        DataType::F64 => part!(f64, 0).into(),
        DataType::F32 => f64::from(part!(f32, 0)).into(),
        DataType::F16 => f64::from(part!(f16, 0)).into(),
        DataType::Bf16 => f64::from(part!(bf16, 0)).into(),
        DataType::I8 => f64::from(part!(i8, 0)).into(),
        DataType::U8 => f64::from(part!(u8, 0)).into(),
        DataType::I32 => f64::from(part!(i32, 0)).into(),
        DataType::U32 => f64::from(part!(u32, 0)).into(),
        DataType::I64 => (part!(i64, 0) as f64).into(),
    }
}

fn write_value(data_type: DataType, bytes: &mut [u8], C64 { re, im }: C64) {
    macro_rules! store {
        ($($part:expr),+) => {
            bytes.as_chunks_mut().0.iter_mut().zip([$($part),+]).for_each(|(out, part)| *out = part.to_ne_bytes())
        };
    }
    match data_type {
        DataType::C64 => store!(re, im),
        DataType::C32 => store!(re as f32, im as f32),
        DataType::F64 => store!(re),
        DataType::F32 => store!(re as f32),
        DataType::F16 => store!(f16::from_f64(re)),
        DataType::Bf16 => store!(bf16::from_f64(re)),
        DataType::I8 => store!(re as i8),
        DataType::U8 => store!(re as u8),
        DataType::I32 => store!(re as i32),
        DataType::U32 => store!(re as u32),
        DataType::I64 => store!(re as i64),
    }
}
