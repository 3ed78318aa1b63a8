//! The entries of a sparse or dense matrix whose magnitude is above a threshold. NaN is above none.

use crate::base::*;
use crate::objects::Release;
use crate::ops::convert::dense::View;
use crate::ops::convert::filter;
use crate::ops::convert::matrix::Matrix;
use crate::ops::convert::stages::{Source, for_bands};
use crate::runtime::{Arrays, Coefficient};

#[inline(always)]
fn exceeds<R: Real>(value: R, threshold: R) -> bool {
    (value > threshold) | (-value > threshold)
}

/// What pruning needs of a real type.
pub trait Magnitude: Real {
    /// A sparse matrix's entry is dropped at or below this, whatever the threshold: `f32`'s smallest normal number.
    const FLOOR: Self;

    /// Whether a complex number's magnitude is above `threshold`, when it is rounded as rocSPARSE's header does.
    fn modulus_exceeds(re: Self, im: Self, threshold: Self, release: Release) -> bool;
}

macro_rules! magnitudes {
    ($($real:ty),+) => {
        $(impl Magnitude for $real {
            const FLOOR: Self = f32::MIN_POSITIVE as Self;

            #[inline(always)]
            fn modulus_exceeds(re: Self, im: Self, threshold: Self, release: Release) -> bool {
                let (large, small) = (re.abs().max(im.abs()), re.abs().min(im.abs()));
                let modulus = || {
                    let ratio = small / large;
                    // Either rounding is right. A tie goes the way that it does in each release's programs.
                    let square = if release == Release::Rocm5 { ratio.mul_add(ratio, 1.0) } else { ratio * ratio + 1.0 };
                    large * square.sqrt()
                };
                // It lies between the larger part and the sum of both, which settle most cases.
                re.abs() + im.abs() > threshold && (large > threshold || modulus() > threshold)
            }
        })+
    };
}

magnitudes!(f32, f64);

pub struct Sparse<T: Scalar> {
    pub matrix: Matrix<i32>,
    pub threshold: Coefficient<T::Real>,
    pub release: Release,
}

impl<T: Scalar<Real: Magnitude>> Sparse<T> {
    /// # Safety
    /// The values and the threshold are in host memory, and the predicate is given only positions of entries.
    unsafe fn keep(&self) -> impl Fn(i32, usize) -> bool + Copy + Sync + use<T> {
        // SAFETY: the caller's promise.
        let (values, threshold) = (self.matrix.values.cast::<T>(), unsafe { self.threshold.get() });
        let threshold = if threshold < T::Real::FLOOR { T::Real::FLOOR } else { threshold };
        let release = self.release;
        #[inline(always)]
        move |_, position| {
            // SAFETY: the caller's promise.
            let value = unsafe { values.get(position) };
            let (re, im) = (value.re(), value.im());
            if T::IS_COMPLEX { T::Real::modulus_exceeds(re, im, threshold, release) } else { exceeds(re, threshold) }
        }
    }
}

impl<T: Scalar<Real: Magnitude>> Source<i32> for Sparse<T> {
    fn list(&mut self, list: &mut Arrays<'_>) {
        self.matrix.list_read(list);
        self.threshold.list("threshold", list);
    }

    unsafe fn check(&self) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.matrix.validate_indices() }
    }

    unsafe fn lengths(&self, _: &Matrix<i32>, lengths: Ptr<i32>) -> Result {
        // SAFETY: the caller's promise.
        unsafe { filter::lengths::<i32, false>(&self.matrix, lengths, self.keep()) }
    }

    unsafe fn entries(&self, target: &Matrix<i32>) -> Result {
        // SAFETY: the caller's promise.
        unsafe { filter::entries::<i32, T::Bits, false>(&self.matrix, target, self.keep()) }
    }
}

pub struct Dense<T> {
    pub values: View<T>,
    pub threshold: Coefficient<T>,
}

impl<T: Real> Source<i32> for Dense<T> {
    fn list(&mut self, list: &mut Arrays<'_>) {
        let span = self.values.span();
        list.reads("A", &mut self.values.values, span);
        self.threshold.list("threshold", list);
    }

    unsafe fn most_entries(&self, _: &Matrix<i32>) -> usize {
        self.values.rows * self.values.cols
    }

    unsafe fn lengths(&self, _: &Matrix<i32>, lengths: Ptr<i32>) -> Result {
        // SAFETY: the caller's promise; each row is one thread's.
        for_bands(self.values.rows, &|row| row * self.values.cols / 4, &|band| unsafe {
            let (counts, threshold) = (lengths.at(band.start).slice_mut(band.len()), self.threshold.get());
            counts.fill(0);
            self.values.count(band, counts, move |value, _, _| exceeds(value, threshold));
            Ok(())
        })
    }

    unsafe fn entries(&self, target: &Matrix<i32>) -> Result {
        // SAFETY: the caller's promise. An entry is stored only within its row's offsets.
        for_bands(self.values.rows, &|row| row * self.values.cols, &|band| unsafe {
            let (to, kept, threshold) = (target.pattern, target.values.cast(), self.threshold.get());
            let store = move |place, column: usize, value| {
                to.indices.set(place, i32::new(column + to.base));
                kept.set(place, value);
            };
            let wrong = self.values.collect(band, |row| to.row(row), move |value| exceeds(value, threshold), store);
            wrong.map_or(Ok(()), |row| Err(target.miscounted(row)))
        })
    }
}
