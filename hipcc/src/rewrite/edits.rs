//! Changes to a source that keep every token on its line.

use crate::syntax::{Span, Tokens};
use std::ops::Range;

/// Text that takes the place of some bytes. Of those that start at one byte, the one with the lower rank comes first.
struct Edit {
    bytes: Range<usize>,
    rank: (u8, isize, isize),
    text: Vec<u8>,
}

pub struct Edits<'t, 'a> {
    tokens: &'t Tokens<'a>,
    list: Vec<Edit>,
}

impl<'t, 'a> Edits<'t, 'a> {
    pub fn new(tokens: &'t Tokens<'a>) -> Self {
        Self { tokens, list: Vec::new() }
    }

    /// Puts text around some tokens. Wrappings nest by their spans, and of two around one span the first is outside.
    pub fn wrap(&mut self, span: Span, before: impl Into<Vec<u8>>, after: impl Into<Vec<u8>>) {
        let (tokens, length, age) = (self.tokens, span.len() as isize, self.list.len() as isize);
        // A pragma must stay next to its loop.
        let start =
            if tokens[span.start].follows_pragma { tokens[span.start - 1].end } else { tokens[span.start].start };
        let end = tokens[span.end - 1].end;
        self.list.push(Edit { bytes: start..start, rank: (1, -length, age), text: before.into() });
        self.list.push(Edit { bytes: end..end, rank: (0, length, -age), text: after.into() });
    }

    pub fn replace(&mut self, at: usize, text: impl Into<Vec<u8>>) {
        self.replace_bytes(self.tokens[at].start..self.tokens[at].end, text);
    }

    pub fn replace_bytes(&mut self, bytes: Range<usize>, text: impl Into<Vec<u8>>) {
        self.list.push(Edit { bytes, rank: (2, 0, self.list.len() as isize), text: text.into() });
    }

    pub fn remove(&mut self, span: Span) {
        span.for_each(|at| self.replace(at, " "));
    }

    /// Of two replacements of the same bytes, the first counts.
    pub fn apply(mut self) -> Vec<u8> {
        self.list.sort_by_key(|edit| (edit.bytes.start, edit.rank));
        let (source, mut text, mut copied) = (self.tokens.source, Vec::new(), 0);
        for edit in self.list {
            if edit.bytes.start >= copied {
                text.extend(&source[copied..edit.bytes.start]);
                text.extend(edit.text);
                copied = edit.bytes.end;
            }
        }
        text.extend(&source[copied..]);
        text
    }
}
