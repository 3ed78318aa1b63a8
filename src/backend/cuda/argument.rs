//! The values that kernels take. Each says how it is laid out, so that tests can check it against the kernel's source.

use crate::base::{Element, Ptr};
use std::{fmt::Write, ptr};

/// A value that a kernel can take: a number, a pointer, or a struct of them that `kernel_struct!` describes.
pub trait KernelArgument {
    /// Adds each number and pointer in the value to `checks`. C++ reaches the value from its parameter by `path`.
    fn describe(&self, path: &str, checks: &mut ArgumentChecks) {
        checks.add(path, self, false);
    }
}

impl KernelArgument for usize {}
impl KernelArgument for isize {}
impl<T: Element> KernelArgument for T {}

impl<T> KernelArgument for Ptr<T> {
    fn describe(&self, path: &str, checks: &mut ArgumentChecks) {
        checks.add(path, self, true);
    }
}

impl<T: KernelArgument, const N: usize> KernelArgument for [T; N] {
    fn describe(&self, path: &str, checks: &mut ArgumentChecks) {
        self.iter().enumerate().for_each(|(i, element)| element.describe(&format!("{path}[{i}]"), checks));
    }
}

/// Lets kernels take a `repr(C)` struct. Their own struct has fields of the same names.
///
/// `kernel_struct!(Coefficient<T: Element> { pointer, value })`
macro_rules! kernel_struct {
    ($name:ident $(<$parameter:ident $(: $bound:ident)?>)? { $($field:ident),+ $(,)? }) => {
        impl$(<$parameter $(: $bound)?>)? $crate::backend::cuda::KernelArgument for $name$(<$parameter>)? {
            fn describe(&self, path: &str, checks: &mut $crate::backend::cuda::ArgumentChecks) {
                let Self { $($field),+ } = self;
                $($crate::backend::cuda::KernelArgument::describe(
                    $field,
                    &format!("{path}.{}", stringify!($field)),
                    checks,
                );)+
            }
        }
    };
}

/// C++ that states how Rust has laid out a launch's arguments. NVRTC skips it. The tests' stand-in for NVRTC defines
/// its macros as static assertions, in `capi-tests/standin/device.hpp`.
#[derive(Default)]
pub struct ArgumentChecks {
    source: String,
    /// The position of the argument that is being described, and its address.
    position: usize,
    address: usize,
}

impl ArgumentChecks {
    /// The text to put after the source of the kernel instance `expression`.
    pub fn source(expression: &str, arguments: &[&dyn KernelArgument]) -> String {
        let mut checks = Self::default();
        for (position, &argument) in arguments.iter().enumerate() {
            (checks.position, checks.address) = (position, ptr::from_ref(argument).addr());
            checks.source += &format!("CHECK_SIZE({position}, {})\n", size_of_val(argument));
            argument.describe("", &mut checks);
        }
        format!("\n#ifdef CHECK_KERNEL\nCHECK_KERNEL({}, {expression})\n{}#endif\n", arguments.len(), checks.source)
    }

    fn add<T: ?Sized>(&mut self, path: &str, value: &T, is_pointer: bool) {
        let (position, offset, size) = (self.position, ptr::from_ref(value).addr() - self.address, size_of_val(value));
        let _ = writeln!(self.source, "CHECK_FIELD({position}, {path}, {offset}, {size}, {is_pointer})");
    }
}
