//! What a translation unit says about names outside its functions.

use super::{Attribute, Tokens, declarators};
use std::collections::HashSet;

#[derive(Default)]
pub struct Names<'a> {
    pub classes: HashSet<&'a str>,
    /// Members to which no reference can bind: bit-fields, and the members of packed classes.
    pub unbindable: HashSet<&'a str>,
    /// Aliases of reference types.
    pub references: HashSet<&'a str>,
    /// Members, globals and aliases that are `volatile` or `__shared__`, or point to what is.
    pub watched: HashSet<&'a str>,
}

impl<'a> Names<'a> {
    pub fn collect(tokens: &Tokens<'a>, attributes: &[Attribute]) -> Self {
        let mut names = Self::default();
        for at in 0..tokens.len() {
            let is_users = !tokens[at].in_system_header;
            match tokens.text(at) {
                "struct" | "class" if matches!(tokens.text(at + 2), "{" | ":") => {
                    _ = names.classes.insert(tokens.text(at + 1))
                }
                ":" if is_users && is_bit_field(tokens, at) => _ = names.unbindable.insert(tokens.before(at)),
                "packed" | "__packed__" if is_users => names.add_packed(tokens, at),
                "typedef" | "using" => names.add_alias(tokens, at),
                "volatile" if is_users && !qualifies_function(tokens, at) => names.watch(tokens, at),
                _ => {}
            }
        }
        for attribute in attributes.iter().filter(|attribute| attribute.name == "shared") {
            names.watch(tokens, attribute.span.start);
        }
        // Every trait calls its result so, and one of them adds `volatile`.
        names.watched.remove("type");
        names
    }

    fn add_alias(&mut self, tokens: &Tokens<'a>, keyword: usize) {
        let Some(end) = tokens.find(keyword, &[";"]) else { return };
        let (name, type_end) = if tokens.text(keyword) == "using" { (keyword + 1, end) } else { (end - 1, end - 1) };
        if matches!(tokens.before(type_end), "&" | "&&") {
            self.references.insert(tokens.text(name));
        }
    }

    fn add_packed(&mut self, tokens: &Tokens<'a>, attribute: usize) {
        let Some(body) = packed_class(tokens, attribute).map(|open| tokens.inside(open)) else { return };
        let ends_member = |&at: &usize| matches!(tokens.text(at), ";" | "," | "[" | "=" | "{" | "__attribute__");
        self.unbindable.extend(tokens.outer(body).filter(ends_member).map(|at| tokens.before(at)));
    }

    /// Adds what the declaration around `at` declares, unless it is in a function or is a function's head.
    fn watch(&mut self, tokens: &Tokens<'a>, at: usize) {
        let mut openers = tokens.backward(at).filter(|&before| tokens.partner(before) > at);
        if openers.any(|open| tokens.text(open) != "{" || matches!(tokens.before(open), ")" | "const" | "noexcept")) {
            return;
        }
        let Some(end) = tokens.find(at, &[";", "{"]).filter(|&end| tokens.text(end) == ";") else { return };
        if tokens.before(at) == "=" {
            self.watched.insert(tokens.before(at - 1));
        }
        self.watched.extend(declarators(tokens, at..end).iter().filter_map(|it| it.name).map(|name| tokens.text(name)));
    }
}

fn qualifies_function(tokens: &Tokens<'_>, at: usize) -> bool {
    let before = at - usize::from(tokens.before(at) == "const");
    tokens.before(before) == ")" && !tokens.has_operand(tokens.partner(before - 1) - 1)
}

/// The opening brace of the class that the word `packed` belongs to, or one of whose members it does.
fn packed_class(tokens: &Tokens<'_>, word: usize) -> Option<usize> {
    let mut openers = tokens.backward(word).filter(|&before| tokens.partner(before) > word);
    let (inner, outer) = (openers.next()?, openers.next()?);
    let start = match (tokens.before(outer), tokens.text(outer), tokens.text(inner)) {
        ("__attribute__", ..) => outer - 1,
        (_, "[", "[") if inner == outer + 1 => outer,
        _ => return None,
    };
    if tokens.before(start) == "}" {
        return Some(tokens.partner(start - 1));
    }
    tokens.find(start, &[";", "{"]).filter(|&at| tokens.text(at) == "{").or_else(|| openers.next())
}

fn is_bit_field(tokens: &Tokens<'_>, colon: usize) -> bool {
    let has_type =
        colon >= 2 && (tokens.is_name(colon - 2) || tokens.is_specifier(colon - 2) || tokens.text(colon - 2) == ",");
    has_type && tokens.is_name(colon - 1) && matches!(tokens.text(colon + 2), ";" | ",")
}
