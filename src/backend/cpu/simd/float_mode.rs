//! The thread's floating-point mode: its rounding, its treatment of subnormals, and its traps.

/// Runs `work` in the default mode, for a call that has left the caller's mode alone so far. The compiler may move
/// arithmetic across a change of mode, but not out of another function.
#[inline(never)]
pub fn in_default_float_mode<R>(work: impl FnOnce() -> R) -> R {
    #[inline(never)]
    fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
    let _mode = DefaultFloatMode::enter();
    out_of_line(work)
}

/// While this lives, the thread rounds to nearest, keeps subnormals and traps nothing, whatever the program has set.
/// So a result does not depend on the thread that computed it.
pub struct DefaultFloatMode {
    changed_from: Option<u32>,
}

impl DefaultFloatMode {
    #[inline(always)]
    pub fn enter() -> Self {
        let mode = control::read();
        let changed_from = (mode & !control::FLAGS != control::DEFAULT).then_some(mode);
        if changed_from.is_some() {
            control::write(control::DEFAULT);
        }
        Self { changed_from }
    }
}

impl Drop for DefaultFloatMode {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(mode) = self.changed_from {
            control::write(mode);
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod control {
    pub const DEFAULT: u32 = 0x1F80;
    pub const FLAGS: u32 = 0x3F;

    #[inline(always)]
    pub fn read() -> u32 {
        let mut mode = 0;
        // SAFETY: stores MXCSR in a local.
        unsafe { std::arch::asm!("stmxcsr [{}]", in(reg) &mut mode, options(nostack, preserves_flags)) };
        mode
    }

    #[inline(always)]
    pub fn write(mode: u32) {
        // SAFETY: sets the mode that Rust assumes, or the caller's own as we return to it.
        unsafe { std::arch::asm!("ldmxcsr [{}]", in(reg) &mode, options(nostack)) };
    }
}

#[cfg(target_arch = "aarch64")]
mod control {
    pub const DEFAULT: u32 = 0;
    pub const FLAGS: u32 = 0;

    #[inline(always)]
    pub fn read() -> u32 {
        let mode: u64;
        // SAFETY: reads FPCR.
        unsafe { std::arch::asm!("mrs {}, fpcr", out(reg) mode, options(nostack, preserves_flags)) };
        mode as u32
    }

    #[inline(always)]
    pub fn write(mode: u32) {
        // SAFETY: sets the mode that Rust assumes, or the caller's own as we return to it.
        unsafe { std::arch::asm!("msr fpcr, {}", in(reg) u64::from(mode), options(nostack, preserves_flags)) };
    }
}
