//! `__shared__` variables. A thread of the CPU runs one block at a time, so each refers to memory of that thread's.

use super::{Edits, RUNTIME};
use crate::syntax::{Result, Span, Tokens, declarators};

/// Turns `__shared__ T x[8];` into `typedef T x_type[8]; static thread_local x_type &x = ...;`.
pub fn rewrite(tokens: &Tokens<'_>, attribute: Span, edits: &mut Edits<'_, '_>) -> Result<()> {
    let refuse = |why: &str| tokens.error(attribute.start, format!("a __shared__ variable {why}"));
    let boundary = tokens.backward(attribute.start).find(|&at| matches!(tokens.text(at), ";" | "{" | "}" | ":"));
    let end = tokens.find(attribute.start, &[";"]).ok_or_else(|| refuse("needs a declaration of its own"))?;
    let declaration = boundary.map_or(0, |at| at + 1)..end;
    edits.replace(attribute.start, "typedef");
    edits.remove(attribute.clone());
    let mut is_dynamic = false;
    for at in tokens.outer(declaration.clone()) {
        is_dynamic |= tokens.text(at) == "extern";
        match tokens.text(at) {
            "static" | "extern" => edits.remove(at..at + 1),
            // The memory is aligned to 256 bytes.
            "alignas" => edits.remove(at..tokens.skip(at + 1)),
            "__attribute__" if tokens.text(at + 3).contains("aligned") => edits.remove(at..tokens.skip(at + 1)),
            _ => {}
        }
    }
    let mut references = String::from(";");
    // The declaration may define its type.
    let defines_type = |&at: &usize| {
        tokens.text(at) == "{" && (1..=2).any(|back| matches!(tokens.text(at - back), "struct" | "union"))
    };
    let first =
        tokens.outer(declaration.clone()).find(defines_type).map_or(declaration.start, |open| tokens.skip(open));
    for declarator in declarators(tokens, first..end) {
        let at = declarator.name.ok_or_else(|| refuse("needs a plain name; give its type a name with typedef"))?;
        if !declarator.initialiser.is_empty() {
            return Err(refuse("cannot be initialised"));
        }
        let (name, alias) = (tokens.text(at), format!("_anysparse_shared_{at}"));
        let memory =
            if is_dynamic { format!("dynamic_shared<{alias}>()") } else { format!("shared<{alias}>([] {{}})") };
        references += &format!(" static thread_local {alias} &{name} __attribute__((unused)) = {RUNTIME}::{memory};");
        edits.replace(at, alias);
    }
    edits.replace(end, references);
    Ok(())
}
