//! How large a call's buffer must be. Most calls are not told, and on the CPU do not use it. So the sizes that queries
//! report are kept, and matched with later calls by name and by the arguments that the two share.

use super::call::{Call, LOWEST_ADDRESS, Value};
use crate::base::Lock;
use std::collections::VecDeque;

const MOST_QUERIES: usize = 256;

struct Query {
    /// Such as `dcsrsv`.
    routine: String,
    keys: Vec<(&'static str, Value)>,
    bytes: usize,
}

static QUERIES: Lock<VecDeque<Query>> = Lock::new(VecDeque::new());

impl Call {
    fn routine(&self) -> &str {
        self.name.split_once('_').map_or(&*self.name, |name| name.1).trim_end_matches("_buffer_size")
    }

    fn size_argument(&self) -> Option<Value> {
        self.arguments.iter().find(|argument| argument.0.contains("buffer_size")).map(|argument| argument.1)
    }

    fn buffer_argument(&self) -> Option<(&'static str, usize)> {
        match *self.arguments.iter().find(|argument| argument.0.ends_with("buffer"))? {
            (name, Value::Pointer(address @ 1..)) => Some((name, address)),
            _ => None,
        }
    }

    /// The name and address of the call's buffer, and the fewest bytes that it can need.
    pub(super) fn buffer(&self) -> Option<(&'static str, usize, usize)> {
        let (name, address) = self.buffer_argument()?;
        let bytes = match self.size_argument() {
            Some(Value::Key(told)) => told,
            _ => QUERIES.with(|all| all.iter().filter(|query| query.is_for(self)).map(|query| query.bytes).min())?,
        };
        (bytes > 0).then_some((name, address, bytes))
    }
}

impl Query {
    /// The query may have a type's letter that the call lacks, or the reverse.
    fn is_for(&self, call: &Call) -> bool {
        let agrees = |(name, value): &(&str, Value)| call.arguments.iter().all(|it| it.0 != *name || it.1 == *value);
        let is_related = call.routine().contains(&self.routine) || call.routine().starts_with(&self.routine[1..]);
        is_related && self.keys.iter().all(agrees)
    }
}

/// # Safety
/// The call has succeeded, and has not yet returned to C.
pub(super) unsafe fn note_query(call: Call) {
    if call.buffer_argument().is_some() {
        return;
    }
    let Some(Value::Pointer(place @ LOWEST_ADDRESS..)) = call.size_argument() else { return };
    // SAFETY: the C caller passed a place for the size.
    let (routine, bytes) = (call.routine().to_owned(), unsafe { *(place as *const usize) });
    let mut keys = call.arguments;
    keys.retain(|(name, value)| matches!(value, Value::Key(_)) && *name != "stage");
    QUERIES.with(|all| {
        all.retain(|it| (&it.routine, &it.keys, it.bytes) != (&routine, &keys, bytes));
        all.truncate(MOST_QUERIES - 1);
        all.push_front(Query { routine, keys, bytes });
    });
}
