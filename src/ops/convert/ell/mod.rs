//! The typed conversions between CSR and ELL.

mod cuda;
pub mod hyb;
pub(super) mod hybrid;

use super::matrix::{CompressedPtr, Value, address_of, check_source};
use super::passes::{Pass, Source, shapeless};
use crate::backend::cuda::Queue;
use crate::base::*;
use crate::objects::Handle;
use crate::ops::args::matrix::{Described, Descriptor, MatrixArgs, Named, general};
use crate::primitives::{Pipeline, TempBuffer};
use crate::runtime::{Arrays, Operation, Output, When};
use crate::sparse::{PatternPtr, ascends};
use cuda::DeviceHybrid;
use hybrid::{Hybrid, HybridRef, measure};

/// An array, and how many elements it has.
type Counted<T> = (Ptr<T>, usize);

/// The arrays of ELL or HYB on any device.
#[derive(Clone, Copy)]
struct HybridPtr {
    matrix: Hybrid<Counted<i32>, Counted<u8>>,
    /// The bytes of one value, or 0 if only the pattern matters.
    size: usize,
}

impl HybridPtr {
    fn ell(ell: MatrixArgs, rows: usize, cols: usize, width: usize, base: usize) -> Self {
        let indices = [(ell.indices, rows * width), (Ptr::NULL, 0), (Ptr::NULL, 0)];
        let values = [(ell.values, rows * width), (Ptr::NULL, 0)];
        Self { matrix: Hybrid { rows, cols, width, base, indices, values }, size: ell.size }
    }

    fn list_as(&mut self, is_written: bool, list: &mut Arrays<'_>) {
        for ((array, len), name) in self.matrix.indices.iter_mut().zip(["ell_col_ind", "coo_row_ind", "coo_col_ind"]) {
            if is_written { list.writes(name, array, *len) } else { list.indices(name, array, *len) }
        }
        for ((array, len), name) in self.matrix.values.iter_mut().zip(["ell_val", "coo_val"]) {
            let bytes = len.saturating_mul(self.size);
            if is_written { list.writes(name, array, bytes) } else { list.reads(name, array, bytes) }
        }
    }

    /// # Safety
    /// The arrays are in host memory and do not change during `'a`. The values are `V`s, or else `V` is `()`.
    unsafe fn view<'a, V: Value>(&self) -> HybridRef<'a, i32, V> {
        // SAFETY: each array has the length that it is kept with.
        unsafe { self.matrix.map(|(array, len)| array.slice(len), |(array, len)| address_of::<V>(array).slice(len)) }
    }
}

impl Source for HybridPtr {
    fn list(&mut self, list: &mut Arrays<'_>) {
        self.list_as(false, list);
    }

    unsafe fn count(&self, target: &CompressedPtr, offsets: Named<&mut [i32]>) -> Result<usize> {
        // SAFETY: the runtime has the listed arrays in host memory.
        unsafe { self.view::<()>() }.count(offsets, target.pattern.base)
    }

    unsafe fn fill(&self, target: &CompressedPtr) -> Result {
        // SAFETY: the runtime has the listed arrays in host memory, and the C interface keeps outputs apart from inputs.
        with_value!(target.size, V => unsafe { self.view::<V>().fill(target.view_mut()?) })
    }

    unsafe fn queue_count(&self, work: &Pipeline<'_>, target: &CompressedPtr) -> Result {
        // SAFETY: the device can reach the listed arrays, and the target has the source's rows.
        unsafe { work.count_kept(&DeviceHybrid::from(*self), self.matrix.rows, target.on_device().pattern.offsets) }
    }

    unsafe fn queue_fill(&self, work: &Pipeline<'_>, target: &CompressedPtr) -> Result {
        // SAFETY: the device can reach the listed arrays, and the target's offsets have been checked.
        unsafe { work.copy_kept(&DeviceHybrid::from(*self), target.names.offsets, &target.on_device()) }
    }
}

struct Width {
    pattern: PatternPtr<i32, i32>,
    width: Output<i32>,
}

impl Operation for Width {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        list.indices("csr_row_ptr", &mut self.pattern.offsets, self.pattern.rows + 1);
        self.width.list("ell_width", list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has the offsets in host memory.
        unsafe { self.pattern.checked_offsets() }.map(drop)
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let PatternPtr { rows, offsets, .. } = self.pattern;
        // SAFETY: the runtime has the listed arrays in host memory, and `width` refused null ones.
        unsafe {
            // Only the differences matter, so the offsets may start anywhere.
            let offsets = offsets.slice(rows + usize::from(rows > 0));
            if !ascends(offsets) {
                return self.check();
            }
            self.width.set(measure(offsets, 0).0 as i32);
        }
        Ok(())
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let (work, width) = (Pipeline::new(queue, TempBuffer::NONE, self.width.is_on_host())?, self.width);
        // SAFETY: the device can reach the listed arrays.
        unsafe { cuda::measure(&work, &self.pattern.into(), 0).and_then(|()| work.finish_with(self, Some(width))) }
    }
}

struct FromCsr {
    source: CompressedPtr,
    target: HybridPtr,
}

impl Operation for FromCsr {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.source.list_read(list);
        self.target.list_as(true, list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has the source's pattern in host memory.
        check_source(unsafe { self.source.view::<()>() }?).map(drop)
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        let Self { source, target: HybridPtr { matrix, size } } = *self;
        // SAFETY: the runtime has the listed arrays in host memory, and the C interface keeps outputs apart from inputs.
        with_value!(size, V => unsafe {
            let target = matrix.map(|(array, len)| array.cast().slice_mut(len), |(array, len)| address_of(array).slice_mut(len));
            target.assign(source.view::<V>()?.1)
        })
    }

    fn has_kernel(&self) -> bool {
        true
    }

    unsafe fn cuda(&mut self, queue: &Queue) -> Result {
        let work = Pipeline::new(queue, TempBuffer::NONE, self.source.lacks_entries())?;
        // SAFETY: the device can reach the listed arrays.
        unsafe { cuda::assign(&work, &self.source, &self.target.into()).and_then(|()| work.finish(self)) }
    }
}

pub unsafe fn width(
    handle: &Handle, m: i32, (csr_descr, csr): Described, ell_descr: Descriptor, ell_width: *mut i32,
) -> Result {
    sizes!(m);
    let pattern = CompressedPtr::csr(csr, m, 0, general(handle, csr_descr)?).pattern;
    general(handle, ell_descr)?;
    csr.require(m, 0)?;
    pointers!(ell_width);
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    unsafe { handle.submit(Width { pattern, width: handle.output(ell_width) }) }
}

pub unsafe fn from_csr(
    handle: &Handle, m: i32, (csr_descr, csr): Described, ell_descr: Descriptor, ell_width: i32, ell: MatrixArgs,
) -> Result {
    sizes!(m, ell_width);
    // The call is not told the number of columns.
    let cols = <i32 as Index>::MAX;
    let source = CompressedPtr::csr(csr, m, cols, general(handle, csr_descr)?);
    let target = HybridPtr::ell(ell, m, cols, ell_width, general(handle, ell_descr)?);
    if m == 0 || ell_width == 0 {
        return Ok(());
    }
    csr.require(m, 0)?;
    csr.require_pair()?;
    ell.require(0, ell_width)?;
    // SAFETY: the operation holds the arrays of the export, with the sizes that it was given.
    unsafe { handle.submit(FromCsr { source, target }) }
}

/// Both passes of ell2csr.
pub unsafe fn to_csr(
    handle: &Handle, pass: Pass, [m, n, ell_width]: [i32; 3], (ell_descr, ell): Described, (csr_descr, csr): Described,
) -> Result {
    sizes!(m, n, ell_width);
    let source = HybridPtr::ell(ell, m, n, ell_width, general(handle, ell_descr)?);
    let target = CompressedPtr::csr(csr, m, n, general(handle, csr_descr)?);
    if m == 0 || n == 0 || ell_width == 0 {
        // SAFETY: the target holds the offsets of the export, or none.
        return unsafe { pass.submit_empty(handle, if m == 0 || n == 0 { shapeless(handle, target) } else { target }) };
    }
    ell.require(0, ell_width)?;
    csr.require(m, 0)?;
    csr.require_pair()?;
    // SAFETY: both matrices hold the arrays of the export, with the sizes that it was given.
    unsafe { pass.submit(handle, source, target, TempBuffer::NONE) }
}
