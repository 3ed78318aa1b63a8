//! Launches and kernels. As with AMD's compiler, a launch states its configuration and then calls the kernel's function.
//! That function hands the kernel's statements to the runtime, as a lambda that has captured the arguments.

use super::{Edits, RUNTIME};
use crate::compiler::Compiler;
use crate::syntax::{Function, Result, Tokens};

/// Turns `kernel<<<grid, block>>>(x)` into `(Configuration(grid, block), kernel(x), check())`.
pub fn rewrite_call(tokens: &Tokens<'_>, open: usize, edits: &mut Edits<'_, '_>) -> Result<()> {
    let start = tokens.postfix_start(open).ok_or_else(|| tokens.error(open, "expected a kernel before '<<<'"))?;
    let closes = |&at: &usize| (0..4).map(|offset| tokens.text(at + offset)).eq([">", ">", ">", "("]);
    let statement =
        tokens.outer(open..tokens.len()).take_while(|&at| tokens.text(at) != ";" && tokens.partner(at) >= at);
    let close = statement
        .into_iter()
        .find(closes)
        .ok_or_else(|| tokens.error(open, "expected '>>>' and the kernel's arguments"))?;
    edits.wrap(start..tokens.skip(close + 3), "(", format!(", {RUNTIME}::Configuration::check())"));
    edits.remove(start..open);
    edits.replace(open, format!("{RUNTIME}::Configuration("));
    edits.replace(close, format!("), {}", tokens.spell(start..open)));
    edits.remove(close + 1..close + 3);
    Ok(())
}

pub fn rewrite_kernel(
    tokens: &Tokens<'_>, kernel: &Function<'_>, runner: &str, compiler: &Compiler, edits: &mut Edits<'_, '_>,
) {
    let bounds = kernel.head.attribute(tokens, "launch_bounds").map(|at| tokens.split(tokens.inside(at + 4)));
    let bound = bounds.and_then(|all| all.first().cloned()).map_or("1024".into(), |first| tokens.spell(first));
    let lambda = format!(
        "[=](const {RUNTIME}::Indices &_anysparse_at __attribute__((unused))) {}",
        compiler.mutable_and_inlined()
    );
    edits.wrap(
        kernel.body.span.clone(),
        format!("{{ {RUNTIME}::launch({RUNTIME}::{runner}(), __func__, ({bound}), {lambda} "),
        "); }",
    );
    // Elsewhere they are thread-local, which is slower.
    kernel.indices.iter().for_each(|&at| edits.replace(at, format!("_anysparse_at.{}", tokens.text(at))));
}
