//! Which functions need their lanes to move in step. Calls are followed by name, so overloads share one answer.

use crate::in_place::reads_others_elements;
use crate::syntax::{
    Attribute, Call, Callee, Expression, Form, Function, Head, Loop, Names, Result, Statement, Tokens,
};
use bitflags::bitflags;
use std::collections::{BTreeMap, HashMap};

bitflags! {
    /// What a function does, itself or through its calls.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct Traits: u8 {
        /// It writes what another lane may read, or waits for other lanes.
        const HAS_EFFECTS = 1;
        /// It counts on lockstep: it has shared or volatile memory, a fence or a cross-lane call, or works in place.
        const COOPERATES = 1 << 1;
        /// It has a cross-lane call or a barrier, whose result depends on which lanes take part.
        const EXCHANGES = 1 << 2;
        /// It reads what another thread may be changing.
        const POLLS = 1 << 3;
        /// It may turn out to need other lanes: it has a loop that may spin, or is defined in another file.
        const MAY_WAIT = 1 << 4;
        const CALLS_UNKNOWN = 1 << 5;
        /// It reads the thread-local `threadIdx`. A kernel's own statements have a faster copy.
        const READS_INDEX = 1 << 6;
    }
}

/// The names at the bottom of the headers' cross-lane calls, and the compilers' atomic builtins.
fn primitive(name: &str) -> Option<Traits> {
    let cooperates = Traits::HAS_EFFECTS | Traits::COOPERATES;
    match name {
        "exchange_with_wave" | "shuffle_words" | "wait_for_block" => Some(cooperates | Traits::EXCHANGES),
        "wait_for_wave" => Some(cooperates),
        "wait_for_memory" => Some(cooperates | Traits::POLLS),
        "lane_number"
        | "lanes_with"
        | "same_bytes"
        | "__assert_fail"
        | "printf"
        | "__builtin_trap"
        | "__builtin_unreachable" => Some(Traits::empty()),
        _ => None,
    }
}

fn is_atomic(name: &str) -> bool {
    let starts = ["__atomic_", "__sync_", "atomic_", "fetch_", "compare_exchange_"];
    starts.iter().any(|start| name.starts_with(start)) || matches!(name, "load" | "exchange")
}

pub struct Program<'t, 'a> {
    tokens: &'t Tokens<'a>,
    names: Names<'a>,
    /// By the token that opens the body.
    pub functions: BTreeMap<usize, Function<'a>>,
    by_name: HashMap<&'a str, Traits>,
    /// Of all that can be called without being named: lambdas, `operator()` and functions whose address is taken.
    unnamed: Traits,
    operators: Traits,
}

impl<'t, 'a> Program<'t, 'a> {
    pub fn new(tokens: &'t Tokens<'a>, attributes: &[Attribute]) -> Result<Self> {
        let (names, unnamed, operators) = (Names::collect(tokens, attributes), Traits::empty(), Traits::empty());
        let mut program =
            Self { tokens, names, functions: BTreeMap::new(), by_name: HashMap::new(), unnamed, operators };
        let marked = attributes.iter().filter(|attribute| matches!(attribute.name, "global" | "device"));
        let (defined, declared): (Vec<_>, Vec<_>) =
            marked.filter_map(|it| Head::around(tokens, it.span.start)).partition(|head| head.body.is_some());
        defined.into_iter().try_for_each(|head| program.add(head))?;
        for head in declared.iter().filter(|head| !needs_no_body(tokens, head)) {
            let name =
                head.name.filter(|name| !program.functions.values().any(|function| function.head.name == Some(name)));
            program
                .by_name
                .extend(name.map(|name| (name, Traits::HAS_EFFECTS | Traits::MAY_WAIT | Traits::CALLS_UNKNOWN)));
        }
        loop {
            program.propagate();
            let count = program.functions.len();
            program.unmarked_device_code().into_iter().try_for_each(|head| program.add(head))?;
            if program.functions.len() == count {
                return Ok(program);
            }
        }
    }

    /// Parses a function, unless it is a lambda in one that has been parsed.
    fn add(&mut self, head: Head<'a>) -> Result<()> {
        let Some(body) = head.body else { return Ok(()) };
        if !self.functions.contains_key(&body) && (head.name.is_some() || self.function_around(body).is_none()) {
            self.functions.insert(body, Function::parse(self.tokens, &self.names, head, body)?);
        }
        Ok(())
    }

    pub fn function_around(&self, at: usize) -> Option<&Function<'a>> {
        self.functions.values().find(|function| function.span().contains(&at))
    }

    /// Lambdas, and definitions whose declarations are marked, need no `__device__`. They show by what they use.
    fn unmarked_device_code(&self) -> Vec<Head<'a>> {
        let tokens = self.tokens;
        let is_device_only = |&at: &usize| match tokens.text(at) {
            "threadIdx" => true,
            "shared" => tokens.text(at.wrapping_sub(3)) == "__attribute__",
            name => {
                let is_call =
                    tokens.is_word(at) && matches!(tokens.text(at + 1), "(" | "<") && !tokens[at].in_system_header;
                is_call && !matches!(tokens.before(at), "." | "->") && self.named(name).contains(Traits::EXCHANGES)
            }
        };
        let outside = (0..tokens.len()).filter(is_device_only).filter(|&at| self.function_around(at).is_none());
        let is_ours =
            |head: &Head<'_>| tokens[head.span.start].in_system_header && tokens[head.span.end].in_system_header;
        outside.filter_map(|at| Head::enclosing(tokens, at)).filter(|head| !is_ours(head)).collect()
    }

    fn named(&self, name: &str) -> Traits {
        self.by_name.get(name).copied().unwrap_or_default()
    }

    /// Spreads the traits of functions to their callers, until nothing changes.
    fn propagate(&mut self) {
        let tokens = self.tokens;
        let callees = || self.functions.values().filter(|function| !function.head.is_kernel(tokens));
        let is_users = |function: &&Function<'_>| !tokens[function.body.span.start].in_system_header;
        let mut has_address: HashMap<_, _> =
            callees().filter(is_users).filter_map(|it| Some((it.head.name?, false))).collect();
        for at in (0..tokens.len()).filter(|&at| !tokens[at].in_system_header && tokens.is_word(at)) {
            if let Some(is_taken) =
                has_address.get_mut(tokens.text(at)).filter(|_| !self.names.classes.contains(tokens.text(at)))
            {
                *is_taken |= tokens.text(tokens.closing_angle(at + 1).unwrap_or(at) + 1) != "(";
            }
        }
        let bodies: Vec<_> = callees().map(|function| function.body.span.start).collect();
        let mut is_changing = true;
        while std::mem::take(&mut is_changing) {
            for body in &bodies {
                let function = &self.functions[body];
                let (traits, name) = (self.traits_of(function), function.head.name.unwrap_or("()"));
                let before = (self.by_name.get(name).copied(), self.unnamed, self.operators);
                match name {
                    "()" => self.unnamed |= traits,
                    "operator" => self.operators |= traits,
                    _ if self.is_one_step(function) && traits.contains(Traits::HAS_EFFECTS) => continue,
                    _ => *self.by_name.entry(name).or_default() |= traits,
                }
                if has_address.get(name) == Some(&true) {
                    self.unnamed |= traits;
                }
                is_changing |= before != (self.by_name.get(name).copied(), self.unnamed, self.operators);
            }
        }
    }

    /// Whether the function cannot be rewritten, so that a lane runs all of it before the next lane does.
    pub fn is_one_step(&self, function: &Function<'a>) -> bool {
        (function.has_backward_goto || function.head.is_constexpr(self.tokens))
            && !self.traits_of(function).contains(Traits::COOPERATES)
    }

    pub fn traits_of(&self, function: &Function<'a>) -> Traits {
        let mut traits = self.traits_in(&function.body) | self.watches(function);
        let has_copy = |at| function.head.is_kernel(self.tokens) && function.indices.contains(&at);
        if function.span().any(|at| self.tokens.text(at) == "threadIdx" && !has_copy(at)) {
            traits |= Traits::READS_INDEX;
        }
        // Working in place is only a sign of that need, and no reason to refuse a kernel that cannot be rewritten.
        if function.head.is_kernel(self.tokens)
            && !function.has_backward_goto
            && reads_others_elements(self.tokens, function)
        {
            traits |= Traits::COOPERATES;
        }
        function.body.walk(&mut |statement| {
            if let Form::Loop(it) = &statement.form
                && !is_counted(it)
                && self.traits_in(statement).contains(Traits::POLLS)
            {
                traits |= Traits::MAY_WAIT;
            }
        });
        function.lambdas.iter().fold(traits, |traits, lambda| traits | self.traits_of(lambda))
    }

    /// What follows from shared and volatile memory in the function.
    fn watches(&self, function: &Function<'a>) -> Traits {
        let tokens = self.tokens;
        // Another thing may have the same name, which is no reason to refuse a constexpr function.
        let goes_by_names = !function.head.is_constexpr(tokens) && !tokens[function.body.span.start].in_system_header;
        let traits = |at: usize| match tokens.text(at) {
            "volatile" if tokens.before(at).contains("asm") => Traits::empty(),
            "shared" if tokens.text(at - 3) == "__attribute__" => Traits::COOPERATES,
            word if word == "volatile" || goes_by_names && self.names.watched.contains(word) => {
                Traits::COOPERATES | Traits::POLLS
            }
            _ => Traits::empty(),
        };
        function.span().filter(|&at| tokens.is_word(at)).map(traits).collect()
    }

    pub fn traits_in(&self, statement: &Statement<'a>) -> Traits {
        let mut traits = Traits::empty();
        statement.any(&mut |expression| {
            traits |= self.traits_of_expression(expression);
            false
        });
        traits
    }

    pub fn traits_of_expression(&self, expression: &Expression<'a>) -> Traits {
        let mut traits: Traits = expression.calls.iter().map(|call| self.traits_of_call(call)).collect();
        // Any operator might be one that cooperates.
        let may_wait = self.operators.contains(Traits::EXCHANGES);
        if may_wait || self.writes(expression) {
            traits |= Traits::HAS_EFFECTS;
        }
        traits | if may_wait { Traits::MAY_WAIT } else { Traits::empty() }
    }

    pub fn traits_of_call(&self, call: &Call<'a>) -> Traits {
        let unknown = Traits::CALLS_UNKNOWN | self.unnamed & Traits::HAS_EFFECTS;
        match call.callee {
            Callee::Class(name) => self.named(name),
            Callee::Indirect => Traits::CALLS_UNKNOWN | Traits::HAS_EFFECTS,
            Callee::Named(name) => match primitive(name).or(self.by_name.get(name).copied()) {
                Some(traits) => traits,
                None if is_atomic(name) => Traits::HAS_EFFECTS | Traits::POLLS,
                None if name.starts_with("__builtin_") => Traits::empty(),
                None => unknown,
            },
        }
    }

    /// Whether the expression may write without first waiting for the other lanes, in a function that is not rewritten.
    pub fn writes_unseen(&self, expression: &Expression<'a>) -> bool {
        let is_unseen = |call: &Call<'a>| match call.callee {
            Callee::Named(name) if primitive(name).is_some() || self.by_name.contains_key(name) => false,
            Callee::Named(name) => call.is_for_effect || is_atomic(name),
            Callee::Indirect => call.is_for_effect,
            Callee::Class(_) => false,
        };
        expression.is_opaque || expression.calls.iter().any(is_unseen)
    }

    /// Whether other lanes may still have to write when this lane has finished the expression.
    pub fn writes(&self, expression: &Expression<'a>) -> bool {
        !expression.stores.is_empty() || self.writes_unseen(expression)
    }

    /// Whether `threadIdx` is read by code that runs with no call to show it, such as an operator or an initialiser.
    pub fn reads_index_unseen(&self) -> bool {
        let tokens = self.tokens;
        let implicit = self.names.classes.iter().chain(&["begin", "end", "get"]).map(|name| self.named(name));
        let mut uses = (0..tokens.len()).filter(|&at| tokens.text(at) == "threadIdx" && !tokens[at].in_system_header);
        implicit.chain([self.unnamed, self.operators]).any(|traits| traits.contains(Traits::READS_INDEX))
            || uses.any(|at| self.function_around(at).is_none())
    }

    /// Whether a kernel with lanes may reach code that counts on lockstep.
    pub fn may_cooperate(&self, traits: Traits) -> bool {
        traits.intersects(Traits::COOPERATES | Traits::CALLS_UNKNOWN) || self.operators.contains(Traits::COOPERATES)
    }

    /// Whether a kernel's lanes need stacks of their own, although nothing in it is known to cooperate.
    pub fn may_wait(&self, traits: Traits) -> bool {
        let unnamed_may_wait = self.unnamed.intersects(Traits::COOPERATES | Traits::MAY_WAIT);
        traits.contains(Traits::MAY_WAIT)
            || traits.contains(Traits::CALLS_UNKNOWN) && unnamed_may_wait
            || self.operators.contains(Traits::COOPERATES)
    }
}

/// Whether a declaration without a body needs none: it is a kernel's, or ends in `= default` or the like.
fn needs_no_body(tokens: &Tokens<'_>, head: &Head<'_>) -> bool {
    head.is_kernel(tokens) || tokens.text(head.span.end - 2) == "="
}

/// Whether a loop ends by its own count, whatever other threads do.
fn is_counted(it: &Loop<'_>) -> bool {
    it.is_over_range
        || !it.increment.is_empty()
            && !it.condition.is_empty()
            && it.condition.iter().all(|condition| condition.calls.is_empty())
}
