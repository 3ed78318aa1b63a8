//! The entries of a sparse or dense matrix whose magnitude is above a threshold. NaN is above none.

use crate::base::*;
use crate::objects::{Handle, Magnitude};
use crate::ops::args::matrix::Named;
use crate::ops::convert::bits::answers;
use crate::ops::convert::dense::cuda;
use crate::ops::convert::dense::scan::{self, BAND, bands};
use crate::ops::convert::filter::{self, Filter};
use crate::ops::convert::matrix::{CompressedPtr, Value, check_source, miscounted, reach};
use crate::ops::convert::passes::{Source, by_strips, count_rows, share_rows};
use crate::primitives::{DevicePattern, IndexRule, Pipeline, SlotSource, lanes_for};
use crate::runtime::{Arrays, Coefficient};
use crate::sparse::{MatPtr, Offsets, partition::PerRow};
use std::ops::Range;

#[inline(always)]
fn exceeds<R: Real>(value: R, threshold: R) -> bool {
    (value > threshold) | (-value > threshold)
}

/// Keeps the `values` that are above a threshold.
#[derive(Clone, Copy)]
pub struct Above<'a, T: Scalar> {
    values: &'a [T],
    threshold: T::Real,
    magnitude: Magnitude,
}

impl<'a, T: Scalar> Above<'a, T> {
    fn new(values: &'a [T], threshold: T::Real, magnitude: Magnitude) -> Self {
        // Whatever the threshold, rocSPARSE drops an entry at or below the smallest normal `f32`.
        let floor = T::Real::from(f32::MIN_POSITIVE);
        Self { values, threshold: if threshold < floor { floor } else { threshold }, magnitude }
    }

    /// Whether a complex number's magnitude is above the threshold, when it is rounded as rocSPARSE's header does.
    #[inline(always)]
    fn keeps_complex(self, value: T) -> bool {
        let (re, im, one) = (value.re().magnitude(), value.im().magnitude(), T::Real::ONE);
        let (large, small) = if re > im { (re, im) } else { (im, re) };
        let magnitude = || {
            let ratio = small / large;
            match self.magnitude {
                Magnitude::FusedRatio => large * ratio.times_plus(ratio, one).square_root(),
                Magnitude::Ratio => large * (ratio * ratio + one).square_root(),
                Magnitude::Hypot => large.hypotenuse(small),
            }
        };
        // It lies between the larger part and the sum of both, which settle most cases.
        re + im > self.threshold && (large > self.threshold || magnitude() > self.threshold)
    }
}

impl<T: Scalar> Filter<i32> for Above<'_, T> {
    const BY_INDEX: bool = false;

    #[inline(always)]
    fn answers(self, positions: Range<usize>, _: &[i32]) -> u32 {
        let values = &self.values[positions];
        answers(
            values.len(),
            #[inline(always)]
            |i| if T::IS_COMPLEX { self.keeps_complex(values[i]) } else { exceeds(values[i].re(), self.threshold) },
        )
    }
}

pub struct LargeEntries<T: Scalar> {
    pub matrix: CompressedPtr,
    threshold: Coefficient<T::Real>,
    magnitude: Magnitude,
}

/// `LargeEntries` in the kernels.
#[repr(C)]
pub struct DeviceEntries<T: Scalar> {
    pattern: DevicePattern,
    values: Ptr<T>,
    threshold: Coefficient<T::Real>,
    magnitude: Magnitude,
}

kernel_struct!(DeviceEntries<T: Scalar> { pattern, values, threshold, magnitude });

impl<T: Scalar> SlotSource for DeviceEntries<T> {
    const FILE: &str = "convert/prune.cu";
    const NAME: [&str; 2] = ["LargeEntries", T::CUDA];

    fn lanes(&self) -> usize {
        lanes_for(self.pattern.mean_length())
    }
}

impl<T: Scalar> LargeEntries<T> {
    /// As kernels take it, once its check has been queued.
    ///
    /// # Safety
    /// The device can reach the arrays.
    pub unsafe fn checked(&self, work: &Pipeline<'_>, rule: IndexRule) -> Result<DeviceEntries<T>> {
        let Self { matrix, threshold, magnitude } = *self;
        // SAFETY: the conditions are the same.
        let pattern = unsafe { matrix.checked(work, rule) }?.pattern;
        Ok(DeviceEntries { pattern, values: matrix.values.cast(), threshold, magnitude })
    }

    pub fn new(handle: &Handle, matrix: CompressedPtr, threshold: Coefficient<T::Real>) -> Self {
        Self { matrix, threshold, magnitude: handle.release.complex_magnitude() }
    }

    /// The checked offsets, and the filter for their entries.
    ///
    /// # Safety
    /// The offsets, the values and the threshold are in host memory, and do not change during `'a`.
    pub unsafe fn view<'a>(&self) -> Result<(Offsets<'a, i32>, Above<'a, T>)> {
        // SAFETY: the C interface makes the values as many as the offsets say, and `offsets` has refused null ones.
        unsafe {
            let offsets = self.matrix.offsets()?;
            let values = self.matrix.values.cast::<T>().slice(reach(offsets));
            Ok((offsets, Above::new(values, self.threshold.get(), self.magnitude)))
        }
    }
}

impl<T: Scalar<Bits: Value>> Source for LargeEntries<T> {
    fn list(&mut self, list: &mut Arrays<'_>) {
        self.matrix.list_read(list);
        self.threshold.list("threshold", list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the runtime has the pattern in host memory.
        check_source(unsafe { self.matrix.view::<()>() }?).map(drop)
    }

    unsafe fn count(&self, target: &CompressedPtr, offsets: Named<&mut [i32]>) -> Result<usize> {
        // SAFETY: the runtime has the listed arrays in host memory.
        let (source, above) = unsafe { self.view() }?;
        count_rows(offsets, target.pattern.base, 0, |lengths| filter::lengths(source, lengths, above, |_| Ok(())))
    }

    unsafe fn fill(&self, target: &CompressedPtr) -> Result {
        // SAFETY: the runtime has the listed arrays in host memory, and the C interface keeps outputs apart from inputs.
        let (target, source, threshold) =
            unsafe { (target.view_mut::<T::Bits>()?, self.matrix.view()?, self.threshold.get()) };
        // SAFETY: the same values, as the numbers that they are.
        let values = unsafe { self.matrix.values.cast::<T>().slice(source.1.values.len()) };
        filter::entries(source, target, Above::new(values, threshold, self.magnitude))
    }

    fn lacks_entries(&self) -> bool {
        self.matrix.lacks_entries()
    }

    unsafe fn queue_count(&self, work: &Pipeline<'_>, target: &CompressedPtr) -> Result {
        let DevicePattern { rows, offsets, .. } = target.on_device().pattern;
        // SAFETY: the device can reach the listed arrays, and the source is checked first.
        unsafe { work.count_kept(&self.checked(work, IndexRule::Unread)?, rows, offsets) }
    }

    unsafe fn queue_fill(&self, work: &Pipeline<'_>, target: &CompressedPtr) -> Result {
        // SAFETY: the device can reach the listed arrays, and both patterns are checked first.
        unsafe { work.copy_kept(&self.checked(work, IndexRule::InRange)?, target.names.offsets, &target.on_device()) }
    }
}

#[repr(C)]
pub struct LargeElements<T> {
    pub dense: MatPtr<T>,
    pub threshold: Coefficient<T>,
}

kernel_struct!(LargeElements<T: Real> { dense, threshold });

impl<T: Real> SlotSource for LargeElements<T> {
    const FILE: &str = cuda::FILE;
    const NAME: [&str; 2] = ["LargeElements", T::CUDA];

    fn lanes(&self) -> usize {
        cuda::lanes_in(self.dense)
    }
}

impl<T: Real> Source for LargeElements<T> {
    fn list(&mut self, list: &mut Arrays<'_>) {
        let span = self.dense.span();
        list.reads("A", &mut self.dense.values, span);
        self.threshold.list("threshold", list);
    }

    unsafe fn count(&self, target: &CompressedPtr, offsets: Named<&mut [i32]>) -> Result<usize> {
        let MatPtr { rows, cols, .. } = self.dense;
        // SAFETY: the runtime has the listed arrays in host memory.
        let (dense, threshold) = unsafe { (self.dense.view(), self.threshold.get()) };
        count_rows(offsets, target.pattern.base, rows * cols, |lengths| {
            // Four elements are counted in the time that one is copied.
            share_rows(by_strips(rows, cols / 4), PerRow::new(lengths, 1), &|rows, lengths, _| {
                for (band, counts) in bands(rows).zip(lengths.chunks_mut(BAND)) {
                    scan::count(dense, band, counts, move |value, _, _| exceeds(value, threshold));
                }
                Ok(())
            })
        })
    }

    unsafe fn fill(&self, target: &CompressedPtr) -> Result {
        // SAFETY: the runtime has the listed arrays in host memory, and the C interface keeps outputs apart from inputs.
        let ((name, target), dense, threshold) =
            unsafe { (target.view_mut()?, self.dense.view(), self.threshold.get()) };
        scan::collect(dense, target, move |value| exceeds(value, threshold), &|row| miscounted(name, row))
    }

    unsafe fn queue_count(&self, work: &Pipeline<'_>, target: &CompressedPtr) -> Result {
        // SAFETY: the device can reach the listed arrays, and the target has the matrix's rows.
        unsafe { work.count_kept(self, self.dense.rows, target.on_device().pattern.offsets) }
    }

    unsafe fn queue_fill(&self, work: &Pipeline<'_>, target: &CompressedPtr) -> Result {
        // SAFETY: the device can reach the listed arrays, and the target's offsets have been checked.
        unsafe { work.copy_kept(self, target.names.offsets, &target.on_device()) }
    }
}
