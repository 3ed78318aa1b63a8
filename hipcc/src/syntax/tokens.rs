//! A source's tokens, and finding one's way among their brackets.

use super::{
    Result,
    lexer::{Kind, Lexer, Token},
};
use std::{ffi::OsString, fmt, iter, ops::Range, os::unix::ffi::OsStringExt, path::PathBuf};

/// A range of token numbers.
pub type Span = Range<usize>;

/// An error in the user's source.
#[derive(Debug)]
pub struct Diagnostic(String);

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Diagnostic {}

pub struct Tokens<'a> {
    pub source: &'a [u8],
    pub pragmas: Vec<Range<usize>>,
    list: Vec<Token<'a>>,
    files: Vec<&'a [u8]>,
    /// For a bracket, the other one of its pair. For any other token, itself.
    partners: Vec<usize>,
}

impl<'a> std::ops::Index<usize> for Tokens<'a> {
    type Output = Token<'a>;

    fn index(&self, at: usize) -> &Token<'a> {
        &self.list[at]
    }
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a [u8]) -> Result<Self> {
        let Lexer { tokens: list, files, pragmas, .. } = Lexer::run(source);
        let mut tokens = Self { source, pragmas, partners: (0..list.len()).collect(), list, files };
        let mut open = Vec::new();
        for at in 0..tokens.len() {
            let opener = match tokens.text(at) {
                "(" | "[" | "{" => {
                    open.push(at);
                    continue;
                }
                ")" => "(",
                "]" => "[",
                "}" => "{",
                _ => continue,
            };
            match open.pop() {
                Some(partner) if tokens.text(partner) == opener => tokens.partners.swap(at, partner),
                Some(other) => return Err(tokens.error(other, format!("this '{}' is not closed", tokens.text(other)))),
                None => return Err(tokens.error(at, format!("this '{}' closes nothing", tokens.text(at)))),
            }
        }
        match open.pop() {
            Some(at) => Err(tokens.error(at, format!("this '{}' is not closed", tokens.text(at)))),
            None => Ok(tokens),
        }
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// Empty outside the source.
    pub fn text(&self, at: usize) -> &'a str {
        self.list.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.list.get(at).is_some_and(|token| token.kind == Kind::Word)
    }

    pub fn is_literal(&self, at: usize) -> bool {
        self.list.get(at).is_some_and(|token| token.kind == Kind::Literal)
            || matches!(self.text(at), "__null" | "nullptr" | "true" | "false")
    }

    /// Whether the token is a word that may name a variable, a function or a class.
    pub fn is_name(&self, at: usize) -> bool {
        self.is_word(at) && !self.is_literal(at) && !self.is_specifier(at) && !self.is_control_word(at)
    }

    /// Whether the token is a keyword that may begin a declaration.
    #[rustfmt::skip]
    pub fn is_specifier(&self, at: usize) -> bool {
        self.has_operand(at) || matches!(self.text(at),
            "auto" | "bool" | "char" | "class" | "const" | "constexpr" | "double" | "enum" | "extern" | "float" | "inline"
            | "int" | "long" | "mutable" | "register" | "short" | "signed" | "static" | "struct" | "thread_local"
            | "typename" | "union" | "unsigned" | "void" | "volatile" | "__restrict__" | "__restrict" | "__int128")
    }

    /// Whether the token is a keyword in a declaration with parentheses of its own.
    pub fn has_operand(&self, at: usize) -> bool {
        matches!(self.text(at), "__attribute__" | "alignas" | "decltype" | "__typeof__" | "typeof" | "noexcept")
    }

    #[rustfmt::skip]
    fn is_control_word(&self, at: usize) -> bool {
        matches!(self.text(at),
            "if" | "else" | "for" | "while" | "do" | "switch" | "case" | "default" | "return" | "throw" | "new" | "delete"
            | "goto" | "break" | "continue" | "catch" | "sizeof" | "alignof" | "template" | "and" | "or" | "not")
    }

    pub fn is_assignment(&self, at: usize) -> bool {
        matches!(self.text(at), "=" | "+=" | "-=" | "*=" | "/=" | "%=" | "&=" | "|=" | "^=" | "<<=" | ">>=")
    }

    /// Whether an operand may end with this token.
    pub fn ends_operand(&self, at: usize) -> bool {
        self.is_name(at) || self.is_literal(at) || matches!(self.text(at), ")" | "]")
    }

    pub fn partner(&self, at: usize) -> usize {
        self.partners.get(at).copied().unwrap_or(at)
    }

    /// The tokens between the bracket `open` and its partner.
    pub fn inside(&self, open: usize) -> Span {
        open + 1..self.partner(open).max(open + 1)
    }

    /// The token after `at`, or after its partner if it opens a bracket.
    pub fn skip(&self, at: usize) -> usize {
        self.partner(at).max(at) + 1
    }

    /// The tokens of `span` that are in no brackets of their own. An opening bracket stands for its group.
    pub fn outer(&self, span: Span) -> impl Iterator<Item = usize> {
        iter::successors(Some(span.start), |&at| Some(self.skip(at))).take_while(move |&at| at < span.end)
    }

    /// As `outer`, and the `<` of a template's arguments stands for them all.
    pub fn top_level(&self, span: Span) -> impl Iterator<Item = usize> {
        let next = |&at: &usize| Some(self.closing_angle(at).map_or(self.skip(at), |close| close + 1));
        iter::successors(Some(span.start), next).take_while(move |&at| at < span.end)
    }

    /// The tokens before `at`, nearest first. A group that lies wholly before it is given by its closing bracket.
    pub fn backward(&self, at: usize) -> impl Iterator<Item = usize> {
        iter::successors(at.checked_sub(1), |&at| self.partner(at).min(at).checked_sub(1))
    }

    /// The first of the outer tokens from `from` on that is one of `texts`, within the enclosing brackets.
    pub fn find(&self, from: usize, texts: &[&str]) -> Option<usize> {
        self.outer(from..self.len()).take_while(|&at| self.partner(at) >= at).find(|&at| texts.contains(&self.text(at)))
    }

    /// If `open` seems to begin a template's arguments, the `>` that ends them. Only a compiler can be sure.
    pub fn closing_angle(&self, open: usize) -> Option<usize> {
        let opens =
            |at: usize| self.text(at) == "<" && self.is_word(at.wrapping_sub(1)) && self.before(at) != "operator";
        if !opens(open) {
            return None;
        }
        let (mut depth, are_parameters) = (0, self.before(open) == "template");
        for at in self.outer(open..self.len()) {
            match self.text(at) {
                "<" if opens(at) => depth += 1,
                ">" if depth == 1 => {
                    return (!self.is_literal(at + 1) && self.text(at + 1) != ">" || self.is_nested(open))
                        .then_some(at);
                }
                ">" => depth -= 1,
                "&&" | "||"
                    if are_parameters
                        || matches!(self.text(at + 1), ">" | ",")
                        || self.before(open).starts_with("enable_if") => {}
                "=" if are_parameters => {}
                ";" | ")" | "]" | "}" | "&&" | "||" | "?" | ":" => return None,
                _ if self.is_assignment(at) => return None,
                _ => {}
            }
        }
        None
    }

    /// Whether a `<` is itself among a template's arguments, or in a launch's configuration.
    fn is_nested(&self, open: usize) -> bool {
        let mut earlier = self.backward(open).map(|at| self.text(at));
        earlier
            .find(|text| matches!(*text, "<" | "<<<" | ";" | "(" | "[" | "{" | "}" | "="))
            .is_some_and(|text| text.starts_with('<'))
    }

    /// The parts of a list between its commas.
    pub fn split(&self, list: Span) -> Vec<Span> {
        let ends = self.top_level(list.clone()).filter(|&at| self.text(at) == ",").chain([list.end]);
        let parts = ends.scan(list.start, |start, end| Some(std::mem::replace(start, end + 1)..end));
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// Where the postfix expression begins that ends before `end`, such as `a::b<c>(d)[e].f`.
    pub fn postfix_start(&self, end: usize) -> Option<usize> {
        let last = end.checked_sub(1)?;
        let start = match self.text(last) {
            ")" | "]" => self.partner(last),
            ">" => {
                let candidates =
                    self.backward(last).take_while(|&at| !matches!(self.text(at), ";" | "(" | "[" | "{" | "}"));
                let open = candidates.filter(|&at| self.text(at) == "<").find(|&at| self.balances(at..end))?;
                return self.postfix_start(open);
            }
            _ if self.is_name(last) => last - usize::from(self.before(last) == "template"),
            _ => return None,
        };
        let follows_header = self.before(start) == ")"
            && matches!(self.before(self.partner(start - 1)), "if" | "for" | "while" | "constexpr");
        match self.before(start) {
            "." | "->" => self.postfix_start(start - 1),
            "::" => self.postfix_start(start - 1).or(Some(start - 1)),
            _ if matches!(self.text(start), "(" | "[") && !follows_header => self.postfix_start(start).or(Some(start)),
            _ => Some(start),
        }
    }

    fn balances(&self, span: Span) -> bool {
        let count = |text: &str| self.outer(span.clone()).filter(|&at| self.text(at) == text).count();
        count("<") == count(">")
    }

    /// The tokens on one line.
    pub fn spell(&self, span: Span) -> String {
        let gap = |at: usize| if self[at].start == self[at - 1].end { "" } else { " " };
        span.clone().flat_map(|at| [if at > span.start { gap(at) } else { "" }, self.text(at)]).collect()
    }

    /// Every file that the preprocessor has read.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.files.iter().map(|spelling| unescape(spelling))
    }

    /// The file that a token came from, as a line marker spells it.
    pub fn file_of(&self, at: usize) -> &'a [u8] {
        self.files[self[at].file as usize]
    }

    pub fn error(&self, at: usize, message: impl fmt::Display) -> Diagnostic {
        let at = at.min(self.len() - 1);
        Diagnostic(format!("{}:{}: error: {message}", unescape(self.file_of(at)).display(), self[at].line))
    }
}

/// gcc puts a backslash before a quote or a backslash, and clang also writes bytes outside ASCII in octal.
fn unescape(mut spelling: &[u8]) -> PathBuf {
    let mut bytes = Vec::new();
    loop {
        let (byte, rest) = match spelling {
            [b'\\', a @ b'0'..=b'3', b @ b'0'..=b'7', c @ b'0'..=b'7', rest @ ..] => {
                ((a & 7) << 6 | (b & 7) << 3 | c & 7, rest)
            }
            [b'\\', byte, rest @ ..] | [byte, rest @ ..] => (*byte, rest),
            [] => return OsString::from_vec(bytes).into(),
        };
        bytes.push(byte);
        spelling = rest;
    }
}
