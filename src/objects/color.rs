//! The info of a colouring.

use crate::base::Object;
#[allow(non_camel_case_types)]
pub type rocsparse_color_info = Object<ColorInfo>;

/// A colouring keeps nothing between calls. The byte gives each info an address of its own.
#[derive(Default)]
pub struct ColorInfo {
    _place: u8,
}
