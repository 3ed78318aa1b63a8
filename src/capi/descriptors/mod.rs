//! Handles, statuses and descriptors.
//!
//! Declared in `rocsparse/rocsparse-auxiliary.h`.

/// Writes fields of a descriptor to the outputs of an export that has `forms`: `fields!(descr: output = field, ..)`. An
/// output that has its field's name stands alone.
macro_rules! fields {
    ($descr:ident: $($output:ident $(= $($field:ident).+)?),+) => {{
        use crate::ops::descriptors::Field;
        objects!($descr);
        // As in rocSPARSE, the plain getters give null for the arrays of a const descriptor.
        let hides_arrays = $descr.read_only && !FORM.is_const;
        results!($($output = fields!(@field $descr, $output $(, $($field).+)?).to_c(hides_arrays)),+)
    }};
    (@field $descr:ident, $output:ident) => { $descr.$output };
    (@field $descr:ident, $output:ident, $($field:ident).+) => { $descr.$($field).+ };
}

mod debug;
mod dense_matrix;
mod handle;
mod hyb;
mod properties;
mod sparse_create;
mod sparse_fields;
mod sparse_get;
mod status;
mod vector;
