// What a kernel that was compiled for the host and the stand-in driver know of each other.
#pragma once

namespace standin {

struct Dim {
    unsigned x, y, z;
};

// The driver's side. The indices are those of the thread that is running.
struct Machine {
    Dim thread, block, block_size, grid_size;
    unsigned lane;
    // Waits for the block.
    void (*barrier)();
    // Waits for the lanes in `mask`. Gives the value of each, and sets `mask` to those that have not exited.
    const unsigned long long* (*exchange)(unsigned& mask, unsigned long long value);
    // Lets other threads of the block run.
    void (*pause)();
};

// The kernel's side.
struct Entry {
    int parameters;
    const unsigned long* sizes;
    const bool* is_pointer;
    void (*run)(void* const* arguments);
    Machine** machine;
};

} // namespace standin
