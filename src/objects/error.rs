//! What a failed call leaves in its `error` argument.

use crate::base::{CText, Object};

#[allow(non_camel_case_types)]
pub type rocsparse_error = Object<ErrorMessage>;

pub type ErrorMessage = CText<2048>;
