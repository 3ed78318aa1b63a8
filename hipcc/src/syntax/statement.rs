//! The statements of a function.

use super::{
    Expression, Result, Span,
    declaration::{declarators, is_declaration},
    function::{Parser, Storage},
};

pub struct Statement<'a> {
    pub span: Span,
    pub form: Form<'a>,
}

pub enum Form<'a> {
    /// A declaration, a jump, or expressions that run one after another.
    Simple(Vec<Expression<'a>>),
    Return(Vec<Expression<'a>>),
    Block(Vec<Statement<'a>>),
    /// An `if`, a `switch` or a `try`: what decides, and then the statements that it chooses among.
    Choice(Vec<Expression<'a>>, Vec<Statement<'a>>),
    Loop(Box<Loop<'a>>),
    Labelled(Box<Statement<'a>>),
}

pub struct Loop<'a> {
    pub start: Vec<Expression<'a>>,
    pub condition: Vec<Expression<'a>>,
    pub increment: Vec<Expression<'a>>,
    pub body: Statement<'a>,
    pub is_do: bool,
    pub is_over_range: bool,
}

impl<'a> Statement<'a> {
    /// Whether any expression in the statement passes the test.
    pub fn any(&self, test: &mut impl FnMut(&Expression<'a>) -> bool) -> bool {
        let (expressions, statements) = self.parts();
        expressions.into_iter().flatten().any(&mut *test) || statements.iter().any(|statement| statement.any(test))
    }

    /// Calls `visit` on the statement and all those inside it.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        self.parts().1.iter().for_each(|statement| statement.walk(visit));
    }

    fn parts(&self) -> ([&[Expression<'a>]; 3], &[Self]) {
        match &self.form {
            Form::Simple(expressions) | Form::Return(expressions) => ([expressions, &[], &[]], &[]),
            Form::Block(statements) => ([&[]; 3], statements),
            Form::Choice(header, arms) => ([header, &[], &[]], arms),
            Form::Loop(it) => ([&it.start, &it.condition, &it.increment], std::slice::from_ref(&it.body)),
            Form::Labelled(statement) => ([&[]; 3], std::slice::from_ref(statement)),
        }
    }
}

impl<'a> Parser<'_, 'a> {
    /// The statement that begins at `start`.
    pub fn statement(&mut self, start: usize) -> Result<Statement<'a>> {
        let (tokens, scope) = (self.tokens, self.variables.len());
        let mut first = start;
        while tokens.text(first) == "[" && tokens.text(first + 1) == "[" {
            first = tokens.skip(first);
        }
        let (form, end) = match tokens.text(first) {
            "{" => (Form::Block(self.block(first)?), tokens.skip(first)),
            "if" | "switch" | "try" => self.choice(first)?,
            "for" | "while" => self.loop_with_header(first)?,
            "do" => self.do_loop(first)?,
            "case" => self.labelled(self.find(first, ":")?)?,
            _ if tokens.is_word(first) && tokens.text(first + 1) == ":" => self.labelled(first + 1)?,
            _ => {
                let end = self.find(first, ";")?;
                return Ok(Statement { span: start..end + 1, form: self.simple(first..end)? });
            }
        };
        if !matches!(form, Form::Labelled(_)) {
            self.variables.truncate(scope);
        }
        Ok(Statement { span: start..end, form })
    }

    fn find(&self, from: usize, text: &str) -> Result<usize> {
        self.tokens
            .find(from, &[text])
            .ok_or_else(|| self.tokens.error(from, format!("expected '{text}' in this statement")))
    }

    fn block(&mut self, open: usize) -> Result<Vec<Statement<'a>>> {
        let (mut statements, mut rest) = (Vec::new(), self.tokens.inside(open));
        while !rest.is_empty() {
            let statement = self.statement(rest.start)?;
            rest.start = statement.span.end;
            statements.push(statement);
        }
        Ok(statements)
    }

    fn labelled(&mut self, colon: usize) -> Result<(Form<'a>, usize)> {
        self.found.labels.push(self.tokens.before(colon));
        let statement = self.statement(colon + 1)?;
        let end = statement.span.end;
        Ok((Form::Labelled(statement.into()), end))
    }

    /// The parts of a header between its semicolons, and the token after it.
    fn header(&self, keyword: usize) -> Result<(Vec<Span>, usize)> {
        let tokens = self.tokens;
        let open = self.find(keyword, "(")?;
        let inside = tokens.inside(open);
        let ends = tokens.outer(inside.clone()).filter(|&at| tokens.text(at) == ";").chain([inside.end]);
        Ok((
            ends.scan(inside.start, |start, end| Some(std::mem::replace(start, end + 1)..end)).collect(),
            inside.end + 1,
        ))
    }

    fn choice(&mut self, keyword: usize) -> Result<(Form<'a>, usize)> {
        let tokens = self.tokens;
        let (mut header, mut next) = (Vec::new(), keyword + 1);
        if tokens.text(keyword) != "try" {
            let parts;
            (parts, next) = self.header(keyword)?;
            for part in parts.into_iter().filter(|_| tokens.text(keyword + 1) != "constexpr") {
                header.extend(self.condition(part)?);
            }
        }
        let mut arms = Vec::new();
        loop {
            let arm = self.statement(next)?;
            let end = arm.span.end;
            arms.push(arm);
            next = match (tokens.text(keyword), tokens.text(end)) {
                ("if", "else") if arms.len() == 1 => end + 1,
                ("try", "catch") => tokens.skip(end + 1),
                _ => return Ok((Form::Choice(header, arms), end)),
            };
        }
    }

    fn loop_with_header(&mut self, keyword: usize) -> Result<(Form<'a>, usize)> {
        let (parts, next) = self.header(keyword)?;
        let is_over_range = self.tokens.text(keyword) == "for" && parts.len() < 3;
        let (mut start, mut condition, mut increment) = Default::default();
        match &parts[..] {
            [first, second, third] => {
                start = self.declaration_or_expressions(first.clone())?;
                (condition, increment) = (self.condition(second.clone())?, self.expressions(third.clone())?);
            }
            [only] if !is_over_range => condition = self.condition(only.clone())?,
            _ => {
                for part in parts {
                    Vec::extend(&mut start, self.declaration_or_expressions(part)?);
                }
            }
        }
        let body = self.statement(next)?;
        let end = body.span.end;
        Ok((Form::Loop(Loop { start, condition, increment, body, is_do: false, is_over_range }.into()), end))
    }

    fn do_loop(&mut self, keyword: usize) -> Result<(Form<'a>, usize)> {
        let body = self.statement(keyword + 1)?;
        let (parts, next) = self.header(body.span.end)?;
        let (start, condition, increment) = (vec![], self.expressions(parts[0].clone())?, vec![]);
        Ok((Form::Loop(Loop { start, condition, increment, body, is_do: true, is_over_range: false }.into()), next + 1))
    }

    fn simple(&mut self, span: Span) -> Result<Form<'a>> {
        let tokens = self.tokens;
        let defines_type = tokens.outer(span.clone()).take(5).any(|at| tokens.text(at) == "{");
        Ok(Form::Simple(match tokens.text(span.start) {
            "return" => return Ok(Form::Return(self.expressions(span.start + 1..span.end)?)),
            "goto" => {
                self.found.has_backward_goto |= self.found.labels.contains(&tokens.text(span.start + 1));
                vec![]
            }
            "asm" | "__asm" | "__asm__" => vec![Expression::opaque(span)],
            "typedef" | "using" => {
                let name = if tokens.text(span.start) == "using" { span.start + 1 } else { span.end - 1 };
                self.variables.push((tokens.text(name), Storage::Constant));
                vec![]
            }
            "break" | "continue" | "static_assert" | "namespace" => vec![],
            "struct" | "class" | "union" | "enum" if defines_type => vec![],
            _ => {
                let mut expressions = self.declaration_or_expressions(span)?;
                expressions.iter_mut().for_each(|expression| expression.discard_value(tokens));
                expressions
            }
        }))
    }

    /// In a condition, `a & b` and `a * b` declare nothing.
    fn condition(&mut self, span: Span) -> Result<Vec<Expression<'a>>> {
        let is_initialised = self.tokens.outer(span.clone()).any(|at| matches!(self.tokens.text(at), "=" | "{"));
        if is_initialised { self.declaration_or_expressions(span) } else { self.expressions(span) }
    }

    fn declaration_or_expressions(&mut self, span: Span) -> Result<Vec<Expression<'a>>> {
        let tokens = self.tokens;
        let is_variable = self.local(span.start).is_some_and(|storage| storage != Storage::Constant);
        if span.is_empty() || is_variable || !is_declaration(tokens, span.clone()) {
            return self.expressions(span);
        }
        let all = declarators(tokens, span.clone());
        let specifiers = all[0].head.clone();
        let is_constant = tokens.outer(specifiers.clone()).any(|at| matches!(tokens.text(at), "constexpr" | "static"));
        let mut whole = Expression::declaration(all[all.len() - 1].initialiser.clone());
        for declarator in &all {
            self.note_classes(declarator.head.clone(), &mut whole);
            if !is_constant {
                self.scan(declarator.initialiser.clone(), Some(&span), &mut whole)?;
            }
            self.declare(specifiers.clone(), declarator);
        }
        Ok(vec![whole])
    }
}
