//! Finding the functions that run on the device, and parsing their bodies.

use super::{Names, Result, Span, Statement, Tokens, declaration::Declarator, declarators};

/// One of HIP's attributes, such as `__attribute__((global))`.
pub struct Attribute {
    pub name: &'static str,
    pub span: Span,
}

pub fn attributes(tokens: &Tokens<'_>) -> Vec<Attribute> {
    const NAMES: [&str; 7] = ["global", "device", "host", "shared", "constant", "managed", "launch_bounds"];
    let found = |at: usize| {
        let name = *NAMES.iter().find(|name| **name == tokens.text(at + 3))?;
        Some(Attribute { name, span: at..tokens.skip(at + 1) })
    };
    (0..tokens.len()).filter(|&at| tokens.text(at) == "__attribute__").filter_map(found).collect()
}

/// All of a function or a lambda that comes before its statements.
#[derive(Clone)]
pub struct Head<'a> {
    pub span: Span,
    /// None for a lambda, and "operator" for any operator but `()`, which has "()".
    pub name: Option<&'a str>,
    pub parameters: Span,
    /// Its opening brace.
    pub body: Option<usize>,
}

impl<'a> Head<'a> {
    /// The lambda that begins with the bracket `open`.
    pub fn of_lambda(tokens: &Tokens<'a>, open: usize) -> Option<Self> {
        let body = tokens.find(open, &["{", ";"]).filter(|&at| tokens.text(at) == "{")?;
        let list = tokens.outer(open..body).find(|&at| tokens.text(at) == "(" && !tokens.has_operand(at - 1));
        Some(Self {
            span: open..body,
            name: None,
            parameters: list.map_or(body..body, |at| tokens.inside(at)),
            body: Some(body),
        })
    }

    /// The function or lambda in whose head the token `at` stands, outside any parentheses.
    pub fn around(tokens: &Tokens<'a>, at: usize) -> Option<Self> {
        let mut start = at;
        for before in tokens.backward(at) {
            let open = tokens.partner(before);
            match tokens.text(before) {
                "]" if tokens.text(open + 1) != "[" && !tokens.ends_operand(open.wrapping_sub(1)) => {
                    return Self::of_lambda(tokens, open);
                }
                ";" | "{" | "}" | "(" | "[" => break,
                _ => start = open,
            }
        }
        let mut head = tokens.top_level(start..tokens.len());
        let is_list = |&open: &usize| tokens.text(open) == "(" && !tokens.has_operand(open - 1);
        let first = head.find(|at| is_list(at) || matches!(tokens.text(*at), "operator" | ";" | "=" | "{" | "}"))?;
        let (name, list) = match (tokens.text(first), tokens.text(first + 1)) {
            ("operator", "(") => ("()", first + 3),
            ("operator", _) => ("operator", tokens.find(first, &["("])?),
            ("(", _) => (tokens.text(tokens.top_level(start..first).filter(|&at| tokens.is_name(at)).last()?), first),
            _ => return None,
        };
        let mut end = tokens.find(list, &["{", ";"])?;
        // Braces may also initialise a constructor's members.
        while tokens.text(end) == "{" && matches!(tokens.text(tokens.skip(end)), "," | "{") {
            end = tokens.find(tokens.skip(end), &["{", ";"])?;
        }
        let body = (tokens.text(end) == "{").then_some(end);
        Some(Self { span: start..end, name: Some(name), parameters: tokens.inside(list), body })
    }

    /// The innermost function or lambda in whose body the token `at` stands.
    pub fn enclosing(tokens: &Tokens<'a>, at: usize) -> Option<Self> {
        let is_statement = |head: &Self| {
            matches!(
                tokens.before(head.parameters.start - 1),
                "if" | "for" | "while" | "switch" | "catch" | "constexpr"
            )
        };
        let blocks = tokens.backward(at).filter(|&open| tokens.text(open) == "{");
        blocks
            .filter_map(|open| Self::around(tokens, open).filter(|head| head.body == Some(open)))
            .find(|head| !is_statement(head))
    }

    pub fn attribute(&self, tokens: &Tokens<'a>, name: &str) -> Option<usize> {
        tokens.outer(self.span.clone()).find(|&at| tokens.text(at) == "__attribute__" && tokens.text(at + 3) == name)
    }

    pub fn is_kernel(&self, tokens: &Tokens<'a>) -> bool {
        self.attribute(tokens, "global").is_some()
    }

    pub fn is_constexpr(&self, tokens: &Tokens<'a>) -> bool {
        tokens.outer(self.span.clone()).any(|at| matches!(tokens.text(at), "constexpr" | "consteval"))
    }
}

pub struct Function<'a> {
    pub head: Head<'a>,
    pub body: Statement<'a>,
    /// The lambdas in its body.
    pub lambdas: Vec<Function<'a>>,
    /// Where its own statements name `threadIdx` and the like.
    pub indices: Vec<usize>,
    /// Where it declares a name that may be a pointer: any parameter, or a variable with `*` or `auto`.
    pub pointers: Vec<usize>,
    pub has_backward_goto: bool,
}

impl<'a> Function<'a> {
    pub fn parse(tokens: &Tokens<'a>, names: &Names<'a>, head: Head<'a>, body: usize) -> Result<Self> {
        Parser { tokens, names, variables: Vec::new(), found: Found::default() }.function(head, body)
    }

    /// From its head to its closing brace.
    pub fn span(&self) -> Span {
        self.head.span.start..self.body.span.end
    }
}

/// Where a local name keeps its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Storage {
    /// A template's parameter or a local type.
    Constant,
    /// No other lane can reach it.
    Private,
    PrivateArray,
    /// Its address is fixed, and other lanes may reach its elements.
    SharedArray,
    Memory,
}

/// What the parser has met in the function that it is in.
#[derive(Default)]
pub(super) struct Found<'a> {
    pub lambdas: Vec<Function<'a>>,
    pub indices: Vec<usize>,
    pub pointers: Vec<usize>,
    pub labels: Vec<&'a str>,
    pub has_backward_goto: bool,
}

/// Its methods for statements and expressions are in their files.
pub(super) struct Parser<'t, 'a> {
    pub tokens: &'t Tokens<'a>,
    pub names: &'t Names<'a>,
    /// The names in scope, innermost last.
    pub variables: Vec<(&'a str, Storage)>,
    pub found: Found<'a>,
}

impl<'a> Parser<'_, 'a> {
    pub fn function(&mut self, head: Head<'a>, body: usize) -> Result<Function<'a>> {
        let tokens = self.tokens;
        let (scope, outer) = (self.variables.len(), std::mem::take(&mut self.found));
        for keyword in tokens.outer(head.span.clone()).filter(|&at| tokens.text(at) == "template") {
            let list = keyword + 2..tokens.closing_angle(keyword + 1).unwrap_or_default();
            let parameters = declarators(tokens, list).into_iter().filter_map(|parameter| parameter.name);
            self.variables.extend(parameters.map(|name| (tokens.text(name), Storage::Constant)));
        }
        for parameter in declarators(tokens, head.parameters.clone()) {
            // A parameter that looks like an array is a pointer, and a type's name may stand for one.
            self.declare(parameter.head.clone(), &Declarator { is_pointer: true, is_array: false, ..parameter });
        }
        let body = self.statement(body)?;
        self.variables.truncate(scope);
        let Found { lambdas, indices, pointers, has_backward_goto, .. } = std::mem::replace(&mut self.found, outer);
        Ok(Function { head, body, lambdas, indices, pointers, has_backward_goto })
    }

    /// Brings a name into scope. `specifiers` is the head of its declaration's first declarator.
    pub fn declare(&mut self, specifiers: Span, declarator: &Declarator) {
        let tokens = self.tokens;
        let is_pointer = declarator.is_pointer || specifiers.clone().any(|at| tokens.text(at) == "auto");
        let is_elsewhere = tokens.top_level(specifiers).any(|at| match tokens.text(at) {
            "static" | "extern" | "decltype" => true,
            "__attribute__" => tokens.text(at + 3) == "shared",
            word => Some(at) != declarator.name && self.names.references.contains(word),
        });
        let storage = match (is_elsewhere || declarator.is_reference, declarator.is_array) {
            (false, false) => Storage::Private,
            (false, true) => Storage::PrivateArray,
            (true, true) => Storage::SharedArray,
            (true, false) => Storage::Memory,
        };
        self.found.pointers.extend(declarator.name.filter(|_| is_pointer && !declarator.is_array));
        match declarator.name {
            Some(name) => self.variables.push((tokens.text(name), storage)),
            None => self.variables.extend(
                declarator.head.clone().filter(|&at| tokens.is_name(at)).map(|at| (tokens.text(at), Storage::Memory)),
            ),
        }
    }

    /// The local that the token names, if it names one.
    pub fn local(&self, at: usize) -> Option<Storage> {
        let is_qualified = matches!(self.tokens.before(at), "." | "->" | "::" | "template");
        self.variables
            .iter()
            .rfind(|(name, _)| !is_qualified && *name == self.tokens.text(at))
            .map(|variable| variable.1)
    }
}
