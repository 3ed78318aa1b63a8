//! Formatting a call for the trace layer: one line, of its name and then `name=value` fields between commas.

use crate::base::{C32, C64, Object, Out, PointerMode, Raw, Scalar, ScalarPtr, Text, leaks};
use crate::objects::Handle;
use crate::runtime::{Stream, strict::Value, trace};
use std::{
    ffi::{CStr, c_void},
    fmt::{self, Write},
};

/// The line of a call in progress. Its arguments are formatted first, since the call may change what they point to.
pub struct Record(Text);

impl Record {
    /// `signature` is the export's name and then those of `arguments`, between spaces.
    #[cold]
    #[inline(never)]
    pub fn begin(signature: &str, handle: &Handle, arguments: &[&dyn Argument]) -> Self {
        let (mut text, mut names) = (Text::default(), signature.split_whitespace());
        let _ = write!(text, "{}", super::boundary::PublicName(names.next().unwrap_or_default()));
        for (name, argument) in names.zip(arguments) {
            let _ = write!(text, ",{name}=").and_then(|()| argument.write(&mut text, handle));
        }
        // The replay of a graph may have left one.
        trace::take_route();
        Self(text)
    }

    /// Writes the line, unless memory ran out before its end.
    #[cold]
    #[inline(never)]
    pub fn finish(self, status: &CStr) {
        let Self(mut text) = self;
        let place = trace::take_route().map_or(Ok(()), |route| write!(text, ",place={route}"));
        if place.and_then(|()| writeln!(text, ",status={}", status.to_string_lossy())).is_ok() {
            trace::write(&text.0);
        }
    }
}

/// The type of an export's parameter.
pub trait Argument {
    fn write(&self, text: &mut Text, handle: &Handle) -> fmt::Result;
    fn value(&self) -> Value;
}

macro_rules! arguments {
    ($(impl$(<$T:ident>)? for $($type:ty),+ => |$value:ident| $kept:expr, $format:literal $(, $more:expr)*;)+) => {
        $(arguments!(@each [$($T)?] [$($type),+] |$value| $kept, ($format $(, $more)*));)+
    };
    (@each $generics:tt [$($type:ty),+] |$value:ident| $kept:expr, $format:tt) => {
        $(arguments!(@one $generics $type, $value, $kept, $format);)+
    };
    (@one [$($T:ident)?] $type:ty, $value:ident, $kept:expr, ($($format:tt)+)) => {
        impl$(<$T>)? Argument for $type {
            fn write(&self, text: &mut Text, _: &Handle) -> fmt::Result {
                let $value = self;
                write!(text, $($format)+)
            }

            fn value(&self) -> Value {
                #[allow(unused_variables)]
                let $value = self;
                $kept
            }
        }
    };
}

arguments! {
    impl for i32, i64, usize => |value| Value::Key(*value as _), "{}", value;
    impl for f32, f64, Stream => |value| Value::Other, "{}", value;
    impl for C32, C64 => |value| Value::Other, "{}{:+}i", value.re, value.im;
    impl for ScalarPtr<c_void> => |value| Value::Pointer(value.0.addr()), "{:p}", value.0;
    impl<T> for Object<T> => |value| Value::Key(leaks::serial_number(value.ptr().addr())), "{:?}", value.ptr();
    impl<T> for Out<T> => |value| Value::Pointer(value.ptr().addr()), "{:?}", value.ptr();
    impl<E> for Raw<E> => |value| Value::Key(value.0 as _), "{}", value;
    impl<T> for *const T, *mut T => |value| Value::Pointer(value.addr()), "{:p}", *value;
}

impl<T: Scalar + Argument> Argument for ScalarPtr<T> {
    fn write(&self, text: &mut Text, handle: &Handle) -> fmt::Result {
        // Callers pass small made-up addresses where they know that a scalar goes unread.
        if handle.pointer_mode() == PointerMode::Host && self.0.addr() >= 4096 {
            // SAFETY: in host mode the C caller points at a value.
            unsafe { self.0.read() }.write(text, handle)
        } else {
            self.0.write(text, handle)
        }
    }

    fn value(&self) -> Value {
        self.0.value()
    }
}
