//! Turning preprocessed HIP into plain C++ that uses `anysparse/kernel/launch.h`.

mod edits;
mod launch;
mod lockstep;
mod shared;
mod sides;

pub use sides::merge_sides;

use crate::analysis::{Program, Traits};
use crate::compiler::Compiler;
use crate::syntax::{Function, Result, Tokens, attributes};
use edits::Edits;

const RUNTIME: &str = "::anysparse::kernel";

pub fn to_cpp(tokens: &Tokens<'_>, compiler: &Compiler) -> Result<Vec<u8>> {
    let attributes = attributes(tokens);
    let program = Program::new(tokens, &attributes)?;
    let mut edits = Edits::new(tokens);
    for attribute in &attributes {
        match attribute.name {
            "shared" => shared::rewrite(tokens, attribute.span.clone(), &mut edits)?,
            _ => edits.remove(attribute.span.clone()),
        }
    }
    // These are clang's, and may not be followed by what the rewriting puts around a loop.
    for pragma in &tokens.pragmas {
        let mut words =
            tokens.source[pragma.clone()].split(|byte| !byte.is_ascii_alphabetic()).filter(|word| !word.is_empty());
        if matches!(words.nth(1), Some(b"unroll" | b"nounroll")) {
            edits.replace_bytes(pragma.clone(), "");
        }
    }
    for open in (0..tokens.len()).filter(|&at| tokens.text(at) == "<<<") {
        if program.function_around(open).is_some_and(|it| {
            it.head.attribute(tokens, "host").is_none()
                && it.head.attribute(tokens, "device").or(it.head.attribute(tokens, "global")).is_some()
        }) {
            return Err(tokens.error(open, "a kernel cannot be launched from device code"));
        }
        launch::rewrite_call(tokens, open, &mut edits)?;
    }
    let is_kernel = |function: &Function<'_>| function.head.is_kernel(tokens);
    let reads_index_unseen = program.reads_index_unseen();
    for function in program.functions.values() {
        if is_kernel(function) {
            let traits = program.traits_of(function);
            let has_lanes = traits.contains(Traits::COOPERATES) || program.may_wait(traits);
            let runner = match has_lanes {
                true if program.may_cooperate(traits) => "Lanes<true>",
                true => "Lanes<false>",
                false if reads_index_unseen || traits.intersects(Traits::READS_INDEX | Traits::CALLS_UNKNOWN) => "Loop",
                false => "VectorLoop",
            };
            launch::rewrite_kernel(tokens, function, runner, compiler, &mut edits);
            if has_lanes {
                lockstep::rewrite(tokens, &program, function, &mut edits)?;
            }
        } else {
            lockstep::rewrite(tokens, &program, function, &mut edits)?;
        }
    }
    let mut text = edits.apply();
    if program.functions.values().any(is_kernel) {
        text.extend(b"\n__attribute__((constructor(101))) static void _anysparse_register() { (void)__hipRegisterHostKernels(); }\n");
    }
    Ok(text)
}
