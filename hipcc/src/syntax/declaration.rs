//! Telling a declaration from an expression, and finding what it declares.

use super::{Span, Tokens};

pub struct Declarator {
    /// With the specifiers, if it is the first of its declaration.
    pub head: Span,
    /// None for a structured binding, a name in parentheses or an unnamed parameter.
    pub name: Option<usize>,
    pub is_reference: bool,
    pub is_pointer: bool,
    pub is_array: bool,
    /// What follows the `=` or `:`, or else the brackets with what they hold.
    pub initialiser: Span,
}

/// Whether `span` is a declaration, given that its first token does not name a variable.
pub fn is_declaration(tokens: &Tokens<'_>, span: Span) -> bool {
    if tokens.is_specifier(span.start) {
        return tokens.has_operand(span.start)
            || tokens.text(span.start + 1) != "("
            || tokens.text(span.start + 2) == "*";
    }
    let is_in_type = |&at: &usize| match tokens.text(at) {
        "::" | "template" => true,
        "<" => tokens.closing_angle(at).is_some(),
        _ => tokens.is_name(at) && (at == span.start || matches!(tokens.before(at), "::" | "template")),
    };
    let rest = tokens.top_level(span.clone()).skip_while(is_in_type);
    let mut rest = rest.skip_while(|&at| {
        matches!(tokens.text(at), "*" | "&" | "&&" | "const" | "volatile" | "__restrict__" | "__restrict")
    });
    let has_type = is_in_type(&span.start);
    rest.next().is_some_and(|name| {
        let next = if name + 1 == span.end { ";" } else { tokens.text(name + 1) };
        let is_conjunction = tokens.before(name) == "&&" && next != "=" && next != ":";
        let is_declarator =
            tokens.is_name(name) && matches!(next, ";" | "=" | "," | "[" | "(" | "{" | ":" | "__attribute__");
        has_type && (is_declarator && !is_conjunction || tokens.has_operand(name))
    })
}

/// The declarators of a declaration, or the parameters of a function.
pub fn declarators(tokens: &Tokens<'_>, list: Span) -> Vec<Declarator> {
    tokens.split(list).into_iter().map(|part| declarator(tokens, part)).collect()
}

fn declarator(tokens: &Tokens<'_>, part: Span) -> Declarator {
    let end = part.end;
    let mut found = Declarator {
        head: part.clone(),
        name: None,
        is_reference: false,
        is_pointer: false,
        is_array: false,
        initialiser: end..end,
    };
    for at in tokens.top_level(part) {
        match tokens.text(at) {
            "=" | ":" => return Declarator { head: found.head.start..at, initialiser: at + 1..end, ..found },
            "(" if tokens.text(at + 1) == "*" && matches!(tokens.text(tokens.skip(at)), "[" | "(") => found.name = None,
            "(" | "{" if found.name == Some(at - 1) => {
                return Declarator { head: found.head.start..at, initialiser: at..end, ..found };
            }
            "{" => return Declarator { head: found.head.start..at, initialiser: at..end, ..found },
            "&" | "&&" => found.is_reference = true,
            "*" => found.is_pointer = true,
            "[" => found.is_array |= found.name.is_some(),
            _ if tokens.is_name(at) => found.name = Some(at),
            _ => {}
        }
    }
    found
}
