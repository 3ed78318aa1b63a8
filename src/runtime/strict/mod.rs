//! `ANYSPARSE_CHECK=strict`: finding on the CPU the mistakes that only a GPU punishes. Work still runs at once, but
//! device memory is hidden from the host, and every use of a block is compared with those that no wait has covered.
//! `docs/guides/test-in-ci.md` describes the mode, and `docs/contributing/architecture.md` its parts.

mod block;
mod buffers;
mod call;
mod faults;
mod finding;
mod kernel;
mod operation;
mod order;
mod poison;
mod state;
mod transfer;
mod work;

pub use call::{Call, Value, name_call};
pub use finding::{Finding, Mistake};
pub use kernel::{locate_access, run_kernel};
pub(super) use operation::run;
pub use state::*;
pub use transfer::{Direction, Operand, Transfer, require_room};
pub use work::{Kernel, in_graph_on, use_whole_block};

pub use crate::base::settings::is_strict as is_on;
