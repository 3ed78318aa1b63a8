//! As much of C++'s grammar as the rewriting needs. Everything refers to the source by token numbers.

mod declaration;
mod expression;
mod function;
mod lexer;
mod names;
mod statement;
mod tokens;

pub use declaration::declarators;
pub use expression::{Branch, Call, Callee, Expression};
pub use function::{Attribute, Function, Head, attributes};
pub use names::Names;
pub use statement::{Form, Loop, Statement};
pub use tokens::{Diagnostic, Span, Tokens};

pub type Result<T> = std::result::Result<T, Diagnostic>;
