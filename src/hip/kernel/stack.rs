//! The lanes' stacks.

use super::abi::STACK_BYTES;
use crate::base::{CACHE_LINE, Result};
use corosensei::stack::{self, DefaultStack, StackPointer};

/// A stack above a guard page. Whole pages would put the tops of all stacks into a few sets of the cache, so each
/// starts a little lower than the last.
pub struct Stack {
    pages: DefaultStack,
    offset: usize,
}

// SAFETY: the offset is a multiple of the alignment, and far smaller than the stack.
unsafe impl stack::Stack for Stack {
    fn base(&self) -> StackPointer {
        StackPointer::new(self.pages.base().get() - self.offset).expect("a stack lies above its offset")
    }

    fn limit(&self) -> StackPointer {
        self.pages.limit()
    }
}

/// The stacks that no lane is using.
#[derive(Default)]
pub struct Stacks {
    free: Vec<Stack>,
    made: usize,
}

impl Stacks {
    pub fn take(&mut self) -> Result<Stack> {
        self.free.pop().map_or_else(|| self.make(), Ok)
    }

    #[cold]
    fn make(&mut self) -> Result<Stack> {
        self.made += 1;
        self.free.try_reserve(self.made)?;
        let pages =
            DefaultStack::new(STACK_BYTES).map_err(|cause| error!(MemoryError, "cannot allocate a stack: {cause}"))?;
        Ok(Stack { pages, offset: self.made * 7 % 64 * CACHE_LINE })
    }

    pub fn give_back(&mut self, stack: Stack) {
        self.free.push(stack);
    }
}
