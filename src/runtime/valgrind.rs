//! Telling valgrind about the padding of a block. A request is a sequence of instructions that does nothing on a real
//! CPU. The crates that offer it need valgrind's headers to build.

use std::ops::Range;

const MAKE_MEM_NOACCESS: usize = 0x4d43_0000;
const MAKE_MEM_UNDEFINED: usize = 0x4d43_0001;

/// Has any use of these addresses reported.
pub fn forbid(bytes: Range<usize>) {
    request(&[MAKE_MEM_NOACCESS, bytes.start, bytes.len(), 0, 0, 0]);
}

/// Undoes `forbid`.
pub fn allow(bytes: Range<usize>) {
    request(&[MAKE_MEM_UNDEFINED, bytes.start, bytes.len(), 0, 0, 0]);
}

fn request(words: &[usize; 6]) {
    // SAFETY: the rotations add up to whole turns. Valgrind only reads the words, and answers in the register given.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::asm!(
            "rol rdi, 3; rol rdi, 13; rol rdi, 61; rol rdi, 51; xchg rbx, rbx",
            in("rax") words, inout("rdx") 0usize => _,
        );
    }
    // SAFETY: as above.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        std::arch::asm!(
            "ror x12, x12, #3; ror x12, x12, #13; ror x12, x12, #51; ror x12, x12, #61; orr x10, x10, x10",
            in("x4") words, inout("x3") 0usize => _,
        );
    }
}
