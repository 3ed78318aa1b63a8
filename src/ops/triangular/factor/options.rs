//! What an info says about small pivots: the tolerance below which one is singular, and ILU's numeric boost.

use crate::base::*;
use crate::objects::{Analyses, Analysis, Handle};
use crate::runtime::{Arrays, Coefficient};
use std::{ffi::c_int, sync::Arc};

#[derive(Clone, Copy, Default)]
struct PivotOptions {
    tolerance: f64,
    boost: Option<BoostPointers>,
}

/// The factorisation reads them, in the pointer mode of that call.
#[derive(Clone, Copy)]
struct BoostPointers {
    limit: Ptr<u8>,
    limit_type: DataType,
    value: Ptr<u8>,
    value_type: DataType,
}

impl Analysis for PivotOptions {
    fn duplicate(self: Arc<Self>) -> Result<Arc<dyn Analysis>> {
        Ok(self)
    }
}

impl PivotOptions {
    fn of(info: &Analyses) -> Self {
        info.read(|options: &Self| Some(*options)).unwrap_or_default()
    }

    fn change(info: &Analyses, change: impl FnOnce(Self) -> Self) {
        info.update(|old| Arc::new(change(old.copied().unwrap_or_default())));
    }
}

pub fn set_tolerance(info: Object<Analyses>, tolerance: f64) -> Result {
    objects!(info);
    ensure!((0.0..).contains(&tolerance), InvalidValue, "tolerance = {tolerance} is negative or NaN");
    PivotOptions::change(info, |old| PivotOptions { tolerance, ..old });
    Ok(())
}

pub fn get_tolerance(info: Object<Analyses>, tolerance: Out<f64>) -> Result {
    objects!(info);
    results!(tolerance = PivotOptions::of(info).tolerance)
}

pub fn set_boost<T: Scalar, L: Real>(
    info: Object<Analyses>, enable_boost: c_int, boost_tol: *const L, boost_val: *const T,
) -> Result {
    objects!(info);
    if enable_boost != 0 {
        pointers!(boost_tol, boost_val);
    }
    let (limit, value) = (Ptr::new(boost_tol), Ptr::new(boost_val));
    let pointers = BoostPointers { limit, limit_type: L::DATA_TYPE, value, value_type: T::DATA_TYPE };
    PivotOptions::change(info, |old| PivotOptions { boost: (enable_boost != 0).then_some(pointers), ..old });
    Ok(())
}

/// Replaces any pivot whose magnitude is at most `limit`.
#[derive(Clone, Copy)]
pub struct Boost<T> {
    pub limit: f64,
    pub value: T,
}

enum Limit {
    Single(Coefficient<f32>),
    Double(Coefficient<f64>),
}

/// The options, as one factorisation holds them.
pub struct PivotThresholds<T> {
    pub tolerance: f64,
    boost: Option<(Limit, Coefficient<T>)>,
}

impl<T: Scalar> PivotThresholds<T> {
    /// # Safety
    /// If `may_boost`, the boost's pointers are still valid.
    pub unsafe fn new(handle: &Handle, info: &Analyses, may_boost: bool) -> Result<Self> {
        let PivotOptions { tolerance, boost } = PivotOptions::of(info);
        let Some(BoostPointers { limit, limit_type, value, value_type }) = boost.filter(|_| may_boost) else {
            return Ok(Self { tolerance, boost: None });
        };
        let held = T::DATA_TYPE;
        ensure!(value_type == held, TypeMismatch, "boost_val is {value_type:?}, but csr_val holds {held:?}");
        // SAFETY: the C caller keeps both pointers valid, and `set_boost` has refused null ones and noted their types.
        unsafe {
            let limit = match limit_type {
                DataType::F32 => Limit::Single(handle.coefficient(ScalarPtr(limit.0))),
                _ => Limit::Double(handle.coefficient(ScalarPtr(limit.0))),
            };
            Ok(Self { tolerance, boost: Some((limit, handle.coefficient(ScalarPtr(value.0)))) })
        }
    }

    pub fn boosts(&self) -> bool {
        self.boost.is_some()
    }

    /// The boost's limit in both precisions, and its value. Those that are not in use are zero.
    pub fn coefficients(&self) -> (Coefficient<f32>, Coefficient<f64>, Coefficient<T>) {
        match self.boost {
            None => (Coefficient::constant(0.0), Coefficient::constant(0.0), Coefficient::constant(T::ZERO)),
            Some((Limit::Single(limit), value)) => (limit, Coefficient::constant(0.0), value),
            Some((Limit::Double(limit), value)) => (Coefficient::constant(0.0), limit, value),
        }
    }

    pub fn list(&mut self, list: &mut Arrays<'_>) {
        let Some((limit, value)) = &mut self.boost else { return };
        match limit {
            Limit::Single(limit) => limit.list("boost_tol", list),
            Limit::Double(limit) => limit.list("boost_tol", list),
        }
        value.list("boost_val", list);
    }

    /// # Safety
    /// The operation is running on the CPU.
    pub unsafe fn boost(&self) -> Option<Boost<T>> {
        let (limit, value) = self.boost.as_ref()?;
        // SAFETY: on the CPU, the runtime has put both listed scalars in host memory.
        unsafe {
            let limit = match limit {
                Limit::Single(limit) => limit.get().into(),
                Limit::Double(limit) => limit.get(),
            };
            Some(Boost { limit, value: value.get() })
        }
    }
}
