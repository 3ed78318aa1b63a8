/* Linked into a program that is built against a prefix for ROCm 6. Loading libamdhip64.so.6 is what selects that
 * release, and a linker drops a library that nothing refers to. A constructor is never discarded. */
void __hipRegisterFatBinary(void);

__attribute__((constructor)) static void refer_to_hip(void) { __asm__("" : : "r"(__hipRegisterFatBinary)); }
