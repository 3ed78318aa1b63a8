//! Making a function's lanes move in step. It is given a `Frame` that tracks each lane's position, and a lane waits for
//! those behind it before a store, and before the first read after one. Positions are token numbers, so they follow the
//! source and owe nothing to the compiler's layout of the code.

use super::{Edits, RUNTIME};
use crate::analysis::{Program, Traits};
use crate::syntax::{Branch, Call, Callee, Expression, Form, Function, Loop, Result, Span, Statement, Tokens};

/// Added to the positions of a function with cross-lane calls. Where an expression calls several functions and only
/// some lanes make one call, those lanes then catch up before the others exchange anything.
const EXCHANGES_LAST: usize = 1 << 27;

pub fn rewrite<'a>(
    tokens: &Tokens<'a>, program: &Program<'_, 'a>, function: &Function<'a>, edits: &mut Edits<'_, 'a>,
) -> Result<()> {
    function.lambdas.iter().try_for_each(|lambda| rewrite(tokens, program, lambda, edits))?;
    let (traits, body) = (program.traits_of(function), &function.body);
    if !traits.intersects(Traits::HAS_EFFECTS | Traits::COOPERATES) || program.is_one_step(function) {
        return Ok(());
    }
    if function.has_backward_goto || function.head.is_constexpr(tokens) {
        let what = if function.has_backward_goto { "has a backward goto; use a loop" } else { "is constexpr" };
        return Err(tokens.error(
            body.span.start,
            format!("this function needs a wavefront's threads to run in lockstep, but they cannot because it {what}"),
        ));
    }
    // Other lanes do change what such a pointer points to, within the function's run.
    function.span().filter(|&at| tokens.text(at).starts_with("__restrict")).for_each(|at| edits.remove(at..at + 1));

    let offset = if traits.contains(Traits::EXCHANGES) { EXCHANGES_LAST } else { 0 };
    let frame = frame_name(body);
    let mut rewriter =
        Rewriter { tokens, program, edits, traits, frame, offset, is_ahead: false, returns_ahead: false };
    rewriter.block(body)?;
    let is_kernel = function.head.is_kernel(tokens);
    let (cooperates, joins) =
        (traits.contains(Traits::COOPERATES), !is_kernel && (rewriter.is_ahead || rewriter.returns_ahead));
    let (open, frame) = (body.span.start, rewriter.frame);
    edits.replace(open, format!("{{ {RUNTIME}::Frame {frame}({cooperates}, {joins});"));
    Ok(())
}

fn frame_name(statement: &Statement<'_>) -> String {
    format!("_anysparse_{}", statement.span.start)
}

struct Rewriter<'r, 't, 'a> {
    tokens: &'r Tokens<'a>,
    program: &'r Program<'r, 'a>,
    edits: &'r mut Edits<'t, 'a>,
    /// The function's.
    traits: Traits,
    /// The variable of the innermost loop's frame, or else of the function's.
    frame: String,
    /// Added to a token's number to give its position.
    offset: usize,
    /// Whether a lane that gets here may be ahead of another's store, so that it must wait before it reads.
    is_ahead: bool,
    returns_ahead: bool,
}

impl<'a> Rewriter<'_, '_, 'a> {
    fn call(&self, method: &str, at: usize) -> String {
        format!("{}.{method}({})", self.frame, at + self.offset)
    }

    /// The call that gives a lane the position `at`, and makes it wait there if it `must_wait`.
    fn mark(&mut self, at: usize, must_wait: bool) -> String {
        self.is_ahead &= !must_wait;
        self.call(if must_wait { "step" } else { "at" }, at)
    }

    fn has_effects(&self, statement: &Statement<'a>) -> bool {
        self.program.traits_in(statement).contains(Traits::HAS_EFFECTS)
    }

    /// Whether a loop may be waiting for another thread.
    fn polls(&self, statement: &Statement<'a>) -> bool {
        matches!(statement.form, Form::Loop(_))
            && self.traits.contains(Traits::POLLS)
            && statement.any(&mut |it| it.reads)
    }

    /// Whether lanes may stop within the statement.
    fn stops(&self, statement: &Statement<'a>) -> bool {
        let mut stops = self.has_effects(statement);
        statement.walk(&mut |inner| stops |= self.polls(inner));
        stops
    }

    fn block(&mut self, block: &Statement<'a>) -> Result<()> {
        let Form::Block(statements) = &block.form else { return self.statement(block) };
        statements.iter().try_for_each(|statement| self.statement(statement))?;
        // Destructors run here, and lanes that have just left a branch must agree on their position.
        if statements.len() > 1
            && statements.last().is_some_and(|last| matches!(last.form, Form::Choice(..) | Form::Block(_)))
        {
            let close = block.span.end - 1;
            self.edits.wrap(close..close + 1, self.call("at", close) + ";", "");
        }
        Ok(())
    }

    /// The statement that an `if` or a loop controls. `prelude` comes first in it.
    fn controlled(&mut self, statement: &Statement<'a>, prelude: &str) -> Result<()> {
        self.edits.wrap(statement.span.clone(), format!("{{ {prelude}"), " }");
        self.statement(statement)
    }

    fn statement(&mut self, statement: &Statement<'a>) -> Result<()> {
        let span = statement.span.clone();
        let mut has_label = false;
        statement.walk(&mut |inner| has_label |= matches!(inner.form, Form::Labelled(_)));
        match &statement.form {
            Form::Labelled(inner) => {
                self.is_ahead = true;
                self.statement(inner)?;
            }
            Form::Simple(expressions) => self.sequence(span, expressions)?,
            Form::Return(expressions) => {
                self.sequence(span, expressions)?;
                self.returns_ahead |= self.is_ahead;
            }
            Form::Block(_) => self.block(statement)?,
            // No lane stops in it, so it is one read.
            _ if !self.stops(statement) && !has_label => {
                let mark = self.mark(span.start, self.is_ahead && statement.any(&mut |it| it.reads));
                self.edits.wrap(span, mark + ";", "");
            }
            Form::Choice(header, arms) => {
                self.sequence(span, header)?;
                let mut is_ahead = self.is_ahead;
                for arm in arms {
                    self.is_ahead = is_ahead;
                    self.controlled(arm, "")?;
                    is_ahead |= self.is_ahead || self.stops(arm);
                }
                self.is_ahead = is_ahead;
            }
            Form::Loop(it) => self.repetition(statement, it)?,
        }
        if matches!(statement.form, Form::Choice(..) | Form::Loop(_)) {
            statement.walk(&mut |inner| self.returns_ahead |= matches!(inner.form, Form::Return(_)));
        }
        Ok(())
    }

    fn repetition(&mut self, statement: &Statement<'a>, it: &Loop<'a>) -> Result<()> {
        let (span, frame) = (statement.span.clone(), frame_name(statement));
        let entry = format!("{{ {}; {RUNTIME}::Frame {frame}({});", self.call("at", span.start), self.frame);
        self.edits.wrap(span.clone(), entry, " }");
        let outer = (std::mem::replace(&mut self.frame, frame), self.offset);
        self.sequence(span.clone(), &it.start)?;
        // The increment and then the condition follow the body.
        for (expressions, times) in [(&it.increment, 1), (&it.condition, 2)] {
            self.offset = outer.1 + times * span.len();
            self.is_ahead = true;
            expressions.iter().try_for_each(|expression| self.operand(expression))?;
        }
        self.offset = outer.1;
        self.is_ahead |= it.is_do || it.is_over_range;
        let next = match (self.polls(statement), it.is_over_range || statement.any(&mut |it| it.counts)) {
            (false, _) => "next",
            (true, true) => "poll",
            (true, false) => "spin",
        };
        self.controlled(&it.body, &format!("{}.{next}();", self.frame))?;
        (self.frame, self.is_ahead) = (outer.0, true);
        Ok(())
    }

    fn must_wait_before(&self, expression: &Expression<'a>) -> bool {
        self.is_ahead && expression.reads && !self.is_wait(expression) || self.program.writes_unseen(expression)
    }

    /// Whether the expression does nothing but wait for the wavefront, if not for more.
    fn is_wait(&self, expression: &Expression<'a>) -> bool {
        let waits = |callee| matches!(callee, Callee::Named("__syncthreads" | "__threadfence_block" | "__syncwarp"));
        expression.span.len() == 3 && expression.calls.iter().any(|call| waits(call.callee))
    }

    /// The expressions with which `statement` begins.
    fn sequence(&mut self, statement: Span, expressions: &[Expression<'a>]) -> Result<()> {
        let Some((first, rest)) = expressions.split_first() else { return Ok(()) };
        let mark = self.mark(statement.start, self.must_wait_before(first));
        self.edits.wrap(statement, mark + ";", "");
        self.expression(first)?;
        rest.iter().try_for_each(|expression| self.operand(expression))
    }

    /// An expression before which no statement can stand.
    fn operand(&mut self, expression: &Expression<'a>) -> Result<()> {
        let (span, must_wait) = (expression.span.clone(), self.must_wait_before(expression));
        let is_needed = must_wait || self.program.traits_of_expression(expression).contains(Traits::HAS_EFFECTS);
        if is_needed && !span.is_empty() && self.tokens.text(span.start) != "{" {
            let mark = self.mark(span.start, must_wait);
            self.edits.wrap(span, format!("({mark}, "), ")");
        }
        self.expression(expression)
    }

    fn expression(&mut self, expression: &Expression<'a>) -> Result<()> {
        let (tokens, program) = (self.tokens, self.program);
        let has_effects = |call: &&Call<'a>| program.traits_of_call(call).contains(Traits::HAS_EFFECTS);
        let calls = || expression.calls.iter().filter(has_effects).map(|call| call.open);
        let targets = || expression.stores.iter().map(|store| store.target.start);
        let mut has_diverged = false;
        for branch in &expression.branches {
            let stops = calls().chain(targets()).any(|at| (branch.operator..branch.end).contains(&at));
            if calls().any(|open| !branch.sequence.contains(&open)) {
                self.check_unsequenced(expression, branch)?;
            } else if stops || has_diverged {
                self.branch(branch, if has_diverged { "step" } else { "at" });
            }
            has_diverged |= stops;
        }
        for store in &expression.stores {
            let position = store.value.end.max(store.target.end) + self.offset;
            // g++ would bind a reference to the target of `(wait, target) += value`.
            if store.is_unbindable && store.reads_target && !store.value.is_empty() {
                self.edits.wrap(store.value.clone(), format!(" {}.rejoin({position}, ", self.frame), ")");
                continue;
            }
            let method = if store.reads_target { "update" } else { "store" };
            let before = if store.is_unbindable {
                format!("({}.step({position}), ", self.frame)
            } else {
                format!("{}.{method}({position}, ", self.frame)
            };
            self.edits.wrap(store.target.clone(), before, ")");
            let is_constant =
                store.value.clone().all(|at| tokens.is_literal(at) || matches!(tokens.text(at), "(" | ")" | "-"));
            if !is_constant && tokens.text(store.value.start) != "{" {
                let before = if has_diverged {
                    format!(" {}.rejoin({position}, ", self.frame)
                } else {
                    format!(" {RUNTIME}::loaded(")
                };
                self.edits.wrap(store.value.clone(), before, ")");
            }
        }
        self.is_ahead = self.is_ahead && !self.is_wait(expression) || has_diverged || program.writes(expression);
        Ok(())
    }

    /// Gives the lanes that evaluate what follows the operator a position of their own.
    fn branch(&mut self, branch: &Branch, method: &str) {
        let (operator, skipped) = (branch.operator, branch.operator + 1..branch.end);
        let mark = self.call(method, operator);
        match self.tokens.text(operator) {
            "&&" => self.edits.replace(operator, format!("&& ({mark}, true) &&")),
            "||" => self.edits.replace(operator, format!("|| ({mark}, false) ||")),
            // A literal 0 may stand for a null pointer, which it would not do after a comma.
            _ if skipped.is_empty() || skipped.len() == 1 && self.tokens.is_literal(skipped.start) => {}
            _ => self.edits.wrap(skipped, format!("({mark}, "), ")"),
        }
    }

    /// The compiler chooses the order of an operator's operands, so their positions cannot be known.
    fn check_unsequenced(&self, expression: &Expression<'a>, branch: &Branch) -> Result<()> {
        let calls =
            expression.calls.iter().filter(|call| self.program.traits_of_call(call).contains(Traits::EXCHANGES));
        let opens: Vec<_> = calls.map(|call| call.open).collect();
        if opens.len() > 1 && opens.iter().any(|open| (branch.operator..branch.end).contains(open)) {
            const WHY: &str = "only some lanes make this cross-lane call, and the same expression has another one; \
                               put each call in a statement of its own";
            return Err(self.tokens.error(branch.operator, WHY));
        }
        Ok(())
    }
}
