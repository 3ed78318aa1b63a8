//! Splitting the preprocessor's output into tokens, each with the file and line that it came from.

use memchr::{memchr, memmem};
use std::{collections::HashMap, ops::Range};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    Literal,
    Punctuator,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    /// Empty for a literal that is not UTF-8.
    pub text: &'a str,
    pub start: usize,
    pub end: usize,
    pub file: u32,
    pub line: u32,
    pub in_system_header: bool,
    pub follows_pragma: bool,
}

/// Longer ones come first. Each `>` stands alone, since it may close a template's arguments or a launch.
const PUNCTUATORS: [&str; 27] = [
    "<<<", "<<=", ">>=", "<=>", "->*", "...", "::", "->", "++", "--", "<<", "<=", ">=", "==", "!=", "&&", "||", "+=",
    "-=", "*=", "/=", "%=", "&=", "|=", "^=", ".*", "##",
];

fn continues_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'\\' | 0x80..)
}

#[derive(Default)]
pub struct Lexer<'a> {
    source: &'a [u8],
    pub tokens: Vec<Token<'a>>,
    /// As the line markers spell them, with their escapes.
    pub files: Vec<&'a [u8]>,
    /// The bytes of each `#pragma` line.
    pub pragmas: Vec<Range<usize>>,
    file_numbers: HashMap<&'a [u8], u32>,
    file: u32,
    line: u32,
    in_system_header: bool,
    follows_pragma: bool,
}

impl<'a> Lexer<'a> {
    pub fn run(source: &'a [u8]) -> Self {
        let mut lexer = Self { source, files: vec![b"<input>"], line: 1, ..Self::default() };
        let mut at = 0;
        while let Some(rest @ [first, ..]) = source.get(at..) {
            let line_length = || memchr(b'\n', rest).unwrap_or(rest.len());
            let length = match rest {
                [b'#', ..] => lexer.directive(at..at + line_length()),
                [b'/', b'/', ..] => line_length(),
                [b'/', b'*', inner @ ..] => memmem::find(inner, b"*/").map_or(rest.len(), |end| end + 4),
                _ if first.is_ascii_whitespace() => 1,
                _ => lexer.token(at),
            };
            lexer.line = lexer.line.wrapping_add(rest[..length].iter().filter(|&&byte| byte == b'\n').count() as u32);
            at += length;
        }
        lexer
    }

    /// Takes note of a pragma, or of a line marker such as `# 12 "file" 1 3`.
    fn directive(&mut self, bytes: Range<usize>) -> usize {
        let line = &self.source[bytes.clone()];
        let quotes = memchr(b'"', line).zip(memchr::memrchr(b'"', line)).filter(|(open, close)| open < close);
        let number = quotes.and_then(|(open, _)| str::from_utf8(&line[1..open]).ok()?.trim().parse::<u32>().ok());
        if let Some((number, (open, close))) = number.zip(quotes) {
            let name = &line[open + 1..close];
            self.file = *self.file_numbers.entry(name).or_insert_with(|| {
                self.files.push(name);
                self.files.len() as u32 - 1
            });
            (self.line, self.in_system_header) = (number.wrapping_sub(1), line[close..].contains(&b'3'));
        } else if line.starts_with(b"#pragma") {
            self.pragmas.push(bytes);
            self.follows_pragma = true;
        }
        line.len()
    }

    fn token(&mut self, start: usize) -> usize {
        let rest = &self.source[start..];
        let word = rest.iter().take_while(|&&byte| continues_word(byte)).count();
        let (kind, length) = match (&rest[..word], &rest[word..]) {
            ([b'0'..=b'9', ..], _) | ([], [b'.', b'0'..=b'9', ..]) => (Kind::Literal, number_length(rest)),
            (b"R" | b"LR" | b"uR" | b"UR" | b"u8R", raw @ [b'"', ..]) => (Kind::Literal, word + raw_string_length(raw)),
            (b"" | b"L" | b"u" | b"U" | b"u8", text @ [b'"' | b'\'', ..]) => {
                (Kind::Literal, word + quoted_length(text))
            }
            ([_, ..], _) => (Kind::Word, word),
            // `operator<<<T>` is no launch.
            (_, [b'<', b'<', b'<', ..]) if self.tokens.last().is_some_and(|last| last.text == "operator") => {
                (Kind::Punctuator, 2)
            }
            _ => {
                let is_pair = rest.get(1).is_some_and(|second| b"<>=-.:+&|*#".contains(second));
                let long = PUNCTUATORS.iter().find(|text| is_pair && rest.starts_with(text.as_bytes()));
                (Kind::Punctuator, long.map_or(1, |text| text.len()))
            }
        };
        self.tokens.push(Token {
            kind,
            text: str::from_utf8(&rest[..length]).unwrap_or_default(),
            start,
            end: start + length,
            file: self.file,
            line: self.line,
            in_system_header: self.in_system_header,
            follows_pragma: std::mem::take(&mut self.follows_pragma),
        });
        length
    }
}

fn number_length(text: &[u8]) -> usize {
    let continues = |pair: &[u8]| match pair {
        [b'e' | b'E' | b'p' | b'P', b'+' | b'-'] | [_, b'.' | b'\''] => true,
        _ => continues_word(pair[1]),
    };
    1 + text.windows(2).take_while(|pair| continues(pair)).count()
}

/// A literal that is not closed ends with its line, and the compiler reports it.
fn quoted_length(text: &[u8]) -> usize {
    let mut at = 1;
    while at < text.len() && text[at] != text[0] && text[at] != b'\n' {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    text.len().min(at + 1)
}

fn raw_string_length(text: &[u8]) -> usize {
    let Some(open) = memchr(b'(', text) else { return text.len() };
    let closer = [b")", &text[1..open], b"\""].concat();
    memmem::find(text, &closer).map_or(text.len(), |at| at + closer.len())
}
