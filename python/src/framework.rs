//! What `_frameworks.py` knows about a type of tensor, looked up once.

use dlpark::python::consumer::exchange::ExchangeApi;
use pyo3::{prelude::*, types::PyType};
use std::{cell::RefCell, rc::Rc};

/// The methods of a `_frameworks.Framework`, and the type's table of C functions if it has one.
pub struct Framework {
    kind: Py<PyType>,
    pub exchange: Option<ExchangeApi>,
    pub is_plain: bool,
    pub admit: Py<PyAny>,
    pub claim: Py<PyAny>,
    pub export: Py<PyAny>,
    pub empty: Py<PyAny>,
}

thread_local! {
    static KNOWN: RefCell<Vec<Rc<Framework>>> = const { RefCell::new(Vec::new()) };
}

impl Framework {
    pub fn of(name: &Bound<'_, PyAny>, tensor: &Bound<'_, PyAny>) -> PyResult<Rc<Self>> {
        let kind = tensor.get_type();
        if let Some(known) = KNOWN.with_borrow(|known| known.iter().find(|it| it.kind.is(&kind)).cloned()) {
            return Ok(known);
        }
        let methods = tensor.py().import("anysparse._frameworks")?.call_method1("framework_of", (name, tensor))?;
        let method = |name| methods.getattr(name).map(Bound::unbind);
        let framework = Rc::new(Self {
            kind: kind.unbind(),
            exchange: ExchangeApi::from_object(tensor.as_borrowed())?,
            is_plain: methods.getattr("is_plain")?.extract()?,
            admit: method("admit")?,
            claim: method("claim")?,
            export: method("export")?,
            empty: method("empty")?,
        });
        KNOWN.with_borrow_mut(|known| known.push(framework.clone()));
        Ok(framework)
    }
}
