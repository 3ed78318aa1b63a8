//! Kernels that work in place. On a GPU, all the lanes of `x[i + 1] = x[i]` read before any of them writes, so such a kernel
//! needs lockstep although nothing in it says so. Arrays are known by their names, and elements by their subscripts' text.

use crate::syntax::{Function, Tokens};
use std::collections::HashSet;

/// Whether the kernel's statements write through a pointer, and read through it at a subscript that they never write.
pub fn reads_others_elements(tokens: &Tokens<'_>, kernel: &Function<'_>) -> bool {
    let element = |at| Element::at(tokens, kernel, at);
    let mut written = HashSet::new();
    kernel.body.any(&mut |expression| {
        let names = expression.stores.iter().filter_map(|store| store.target.clone().find(|&at| tokens.is_name(at)));
        written.extend(names.filter_map(element));
        false
    });
    let is_in_written_array = |read: &Element<'_>| written.iter().any(|it| it.array == read.array);
    kernel.body.span.clone().filter_map(element).any(|read| is_in_written_array(&read) && !written.contains(&read))
}

#[derive(PartialEq, Eq, Hash)]
struct Element<'a> {
    array: &'a str,
    subscript: Vec<&'a str>,
}

impl<'a> Element<'a> {
    /// The element that is accessed, if the token `at` names one of the kernel's pointers in `p[i]` or `*p`.
    fn at(tokens: &Tokens<'a>, kernel: &Function<'_>, at: usize) -> Option<Self> {
        let array = tokens.text(at);
        let is_pointer = !kernel.pointers.contains(&at) && kernel.pointers.iter().any(|&it| tokens.text(it) == array);
        let (start, subscript) = match (tokens.before(at), tokens.text(at + 1)) {
            _ if !is_pointer => return None,
            ("." | "->" | "::", _) => return None,
            (_, "[") => (at, tokens.inside(at + 1).map(|at| tokens.text(at)).collect()),
            ("*", _) => (at - 1, vec!["0"]),
            _ => return None,
        };
        is_evaluated(tokens, start).then_some(Self { array, subscript })
    }
}

/// False if only the address or the type is taken of the operand that begins at `start`.
fn is_evaluated(tokens: &Tokens<'_>, start: usize) -> bool {
    match (tokens.before(start - 1), tokens.before(start)) {
        (_, "sizeof") | ("sizeof" | "decltype", "(") => false,
        (")", "&") => tokens.before(start - 2) != "*",
        (_, "&") => tokens.ends_operand(start - 2),
        _ => true,
    }
}
