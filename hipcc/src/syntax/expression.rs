//! What an expression reads, writes and calls.

use super::{
    Head, Result, Span, Tokens,
    function::{Parser, Storage},
};

/// An assignment, an increment or a decrement of something that another lane may see.
pub struct Store {
    pub target: Span,
    /// Empty for an increment or a decrement.
    pub value: Span,
    pub reads_target: bool,
    /// Whether no reference can bind to the target.
    pub is_unbindable: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Callee<'a> {
    Named(&'a str),
    /// A class that is only mentioned, whose constructor and destructor may run.
    Class(&'a str),
    /// A local variable, or the value of an expression.
    Indirect,
}

pub struct Call<'a> {
    pub callee: Callee<'a>,
    /// Its opening parenthesis.
    pub open: usize,
    /// Whether it seems to be made for its effect: its value is dropped, or it is given an address.
    pub is_for_effect: bool,
}

/// A `?`, `:`, `&&` or `||`, after which some lanes skip what others evaluate.
pub struct Branch {
    pub operator: usize,
    /// The end of what is skipped.
    pub end: usize,
    /// The part of the expression in which all that follows it is evaluated after it.
    pub sequence: Span,
}

#[derive(Default)]
pub struct Expression<'a> {
    /// For a declaration, its last initialiser.
    pub span: Span,
    pub is_declaration: bool,
    /// Whether it may read what another lane can write.
    pub reads: bool,
    /// Whether it may write in a way that cannot be seen from here.
    pub is_opaque: bool,
    /// Whether it advances a variable of the lane's own, as `i++` and `i += 2` do.
    pub counts: bool,
    pub stores: Vec<Store>,
    pub calls: Vec<Call<'a>>,
    pub branches: Vec<Branch>,
}

impl Expression<'_> {
    pub(super) fn opaque(span: Span) -> Self {
        Self { span, is_declaration: true, reads: true, is_opaque: true, ..Self::default() }
    }

    pub(super) fn declaration(span: Span) -> Self {
        Self { span, is_declaration: true, ..Self::default() }
    }

    /// Notes that the expression is a statement.
    pub(super) fn discard_value(&mut self, tokens: &Tokens<'_>) {
        let is_assignment = tokens.outer(self.span.clone()).any(|at| tokens.is_assignment(at));
        for call in &mut self.calls {
            call.is_for_effect |= !self.is_declaration && !is_assignment && tokens.skip(call.open) == self.span.end;
        }
    }
}

impl<'a> Parser<'_, 'a> {
    /// The operands of a comma expression.
    pub fn expressions(&mut self, list: Span) -> Result<Vec<Expression<'a>>> {
        let parts = self.tokens.split(list);
        let parse = |span: Span| {
            let mut expression = Expression { span: span.clone(), ..Expression::default() };
            self.scan(span, None, &mut expression).map(|()| expression)
        };
        parts.into_iter().map(parse).collect()
    }

    pub fn note_classes(&self, span: Span, whole: &mut Expression<'a>) {
        let classes = span.filter(|&at| self.tokens.is_name(at) && self.names.classes.contains(self.tokens.text(at)));
        whole.calls.extend(classes.map(|at| Call {
            callee: Callee::Class(self.tokens.text(at)),
            open: at,
            is_for_effect: false,
        }));
    }

    /// Adds what the expressions in `list` do to `whole`. Each is evaluated in order within `sequence`, or else alone.
    pub fn scan(&mut self, list: Span, sequence: Option<&Span>, whole: &mut Expression<'a>) -> Result<()> {
        for part in self.tokens.split(list) {
            let (mut at, mut operand) = (part.start, part.start);
            while at < part.end {
                let next = self.scan_token(at, operand..part.end, sequence.unwrap_or(&part), whole)?;
                if self.tokens.is_assignment(at) || matches!(self.tokens.text(at), "?" | ":") {
                    operand = next;
                }
                at = next;
            }
        }
        Ok(())
    }

    /// Handles the token `at`, and gives the next to handle. `rest` runs from where a target would begin.
    fn scan_token(&mut self, at: usize, rest: Span, sequence: &Span, whole: &mut Expression<'a>) -> Result<usize> {
        let tokens = self.tokens;
        let is_postfix = at > rest.start && (tokens.ends_operand(at - 1) || matches!(tokens.before(at), "++" | "--"));
        match tokens.text(at) {
            "sizeof" | "alignof" | "decltype" | "noexcept" if tokens.text(at + 1) == "(" => {
                return Ok(tokens.skip(at + 1));
            }
            "operator" => return Ok(at + 2),
            "[" if !is_postfix => {
                let Some(head @ Head { body: Some(body), .. }) = Head::of_lambda(tokens, at) else {
                    return Ok(tokens.skip(at));
                };
                let lambda = self.function(head, body)?;
                self.found.lambdas.push(lambda);
                return Ok(tokens.skip(body));
            }
            "(" if tokens.text(at + 1) == "{" && tokens.before(tokens.partner(at + 1)) == ";" => {
                (whole.reads, whole.is_opaque) = (true, true);
                let names = tokens.inside(at).filter(|&name| tokens.is_name(name) && tokens.text(name + 1) == "(");
                whole.calls.extend(names.map(|name| Call {
                    callee: Callee::Named(tokens.text(name)),
                    open: name + 1,
                    is_for_effect: true,
                }));
            }
            "(" | "[" | "{" => {
                let next = tokens.skip(at);
                // A subscript that is only assigned to reads nothing.
                whole.reads |= tokens.text(at) == "[" && tokens.text(next) != "=";
                if tokens.text(at) == "(" && at > rest.start && self.ends_callee(at - 1) {
                    self.call(Callee::Indirect, at, whole);
                }
                let starts_operand = at == rest.start || matches!(tokens.before(at), "&&" | "||" | "!");
                let ends_operand = next == rest.end || matches!(tokens.text(next), "&&" | "||" | "?" | ":");
                let is_whole_operand = tokens.text(at) == "(" && starts_operand && ends_operand;
                self.scan(tokens.inside(at), is_whole_operand.then_some(sequence), whole)?;
            }
            "&&" if !is_postfix || at + 1 == rest.end => {}
            "?" | ":" | "&&" | "||" => whole.branches.push(Branch {
                operator: at,
                end: self.operand_end(at + 1..rest.end),
                sequence: sequence.clone(),
            }),
            "++" | "--" => {
                let target = if is_postfix {
                    tokens.postfix_start(at).unwrap_or(at).max(rest.start)..at
                } else {
                    self.unary(at + 1..rest.end)
                };
                self.store(target, at..at, true, whole);
            }
            _ if tokens.is_assignment(at) => {
                self.store(rest.start..at, at + 1..self.operand_end(at + 1..rest.end), tokens.text(at) != "=", whole);
            }
            "->" | "->*" => whole.reads = true,
            "*" => whole.reads |= !is_postfix || tokens.before(at) == ")",
            _ if tokens.is_name(at) => return Ok(self.scan_name(at, whole)),
            _ => {}
        }
        Ok(tokens.skip(at))
    }

    fn scan_name(&mut self, at: usize, whole: &mut Expression<'a>) -> usize {
        let tokens = self.tokens;
        let (name, local) = (tokens.text(at), self.local(at));
        let angle = tokens
            .closing_angle(at + 1)
            .filter(|&close| local.is_none() && matches!(tokens.text(close + 1), "(" | "::" | "{"));
        let next = angle.unwrap_or(at) + 1;
        let is_index = matches!(name, "threadIdx" | "blockIdx" | "blockDim" | "gridDim")
            && !matches!(tokens.before(at), "." | "->" | "::");
        match (tokens.text(next), local) {
            (_, Some(Storage::Constant)) | ("::", _) => {}
            ("(", _) if name.ends_with("_cast") => {}
            ("(", Some(_)) => self.call(Callee::Indirect, next, whole),
            ("(", None) => self.call(Callee::Named(name), next, whole),
            ("{", None) => self.note_classes(at..at + 1, whole),
            (_, None) if is_index => self.found.indices.push(at),
            (_, None) => whole.reads |= tokens.before(at) != ".",
            (_, Some(storage)) => whole.reads |= storage == Storage::Memory,
        }
        next
    }

    /// Whether what ends at `last` is called by a parenthesis after it, and is neither a name nor a cast.
    fn ends_callee(&self, last: usize) -> bool {
        let (tokens, open) = (self.tokens, self.tokens.partner(last));
        match tokens.text(last) {
            "]" | "}" => true,
            ")" => tokens.text(open + 1) == "*" || tokens.ends_operand(open - 1) || tokens.before(open) == ">",
            _ => false,
        }
    }

    fn call(&self, callee: Callee<'a>, open: usize, whole: &mut Expression<'a>) {
        let tokens = self.tokens;
        let is_for_effect = tokens.split(tokens.inside(open)).iter().any(|argument| tokens.text(argument.start) == "&");
        whole.calls.push(Call { callee, open, is_for_effect });
        whole.reads = true;
    }

    fn store(&self, target: Span, value: Span, reads_target: bool, whole: &mut Expression<'a>) {
        let tokens = self.tokens;
        let is_private = match self.local(target.start) {
            Some(Storage::Private) => target.len() == 1,
            Some(Storage::PrivateArray) => tokens.skip(target.start + 1) == target.end,
            _ => false,
        };
        let is_designator = target.is_empty() || tokens.text(target.start) == ".";
        whole.counts |=
            is_private && (reads_target || value.clone().any(|at| tokens.text(at) == tokens.text(target.start)));
        if !is_private && !is_designator {
            let is_unbindable = (tokens.outer(target.clone()))
                .any(|at| tokens.is_name(at) && self.names.unbindable.contains(tokens.text(at)));
            whole.reads |= reads_target;
            whole.stores.push(Store { target, value, reads_target, is_unbindable });
        }
    }

    /// Where an operand that begins `span` ends: at the `:` of a conditional that began before it, if there is one.
    fn operand_end(&self, span: Span) -> usize {
        let mut open_conditionals = 0;
        let closes = |&at: &usize| {
            open_conditionals += i32::from(self.tokens.text(at) == "?") - i32::from(self.tokens.text(at) == ":");
            open_conditionals < 0
        };
        self.tokens.outer(span.clone()).find(closes).unwrap_or(span.end)
    }

    /// The unary expression that begins `span`.
    fn unary(&self, span: Span) -> Span {
        let tokens = self.tokens;
        let continues = |&at: &usize| {
            let is_postfix =
                tokens.is_word(at) || matches!(tokens.text(at), "(" | "[" | "." | "->" | "::" | "++" | "--");
            is_postfix || tokens.closing_angle(at).is_some_and(|close| matches!(tokens.text(close + 1), "(" | "::"))
        };
        let mut after_prefixes = tokens.top_level(span.clone()).skip_while(|&at| tokens.text(at) == "*");
        span.start..after_prefixes.find(|at| !continues(at)).unwrap_or(span.end)
    }
}
