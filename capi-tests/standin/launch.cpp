// The stand-in driver's kernel launches. Blocks run one at a time. A block's threads are fibers, and each runs as
// far ahead of the others as its barriers allow, so a missing barrier shows in one thread order or the other.
#include "driver.hpp"
#include "interface.hpp"

#include <algorithm>
#include <cfenv>
#include <csetjmp>
#include <csignal>
#include <cstring>
#include <dlfcn.h>
#include <string>
#include <ucontext.h>

namespace standin {
namespace {

constexpr size_t stack_bytes = 64 << 10;
// Turns in a row in which threads only paused, before the block counts as stuck.
constexpr long most_idle_turns = 20000;

enum class State { fresh, ready, at_barrier, at_exchange, exited };

struct Fiber {
    jmp_buf resume;
    std::unique_ptr<char[]> stack{new char[stack_bytes]};
};

struct Thread {
    State state;
    Fiber* fiber;
    Dim index;
    unsigned mask;
    unsigned long long posted;
};

struct {
    Machine machine;
    const Entry* entry;
    void* const* arguments;
    bool reversed;
    std::vector<Thread> threads;
    // What each thread received from its latest exchange.
    unsigned long long received[1024][32];
    std::vector<Fiber*> idle;
    int running;
    bool progress;
    jmp_buf scheduler;
    sigjmp_buf on_fault;
} block;

int in_order(int position, int count) { return block.reversed ? count - 1 - position : position; }

void enter(int thread) {
    block.running = thread;
    block.machine.thread = block.threads[thread].index;
    block.machine.lane = thread % 32;
}

void suspend(State state) {
    Thread& self = block.threads[block.running];
    self.state = state;
    if (!_setjmp(self.fiber->resume)) _longjmp(block.scheduler, 1);
}

Fiber* newest_fiber;

// Runs fresh threads one after another, until one waits and so keeps the fiber. Most kernels never do.
void fiber_main() {
    Fiber* const self = newest_fiber;
    while (true) {
        block.idle.push_back(self);
        if (!_setjmp(self->resume)) _longjmp(block.scheduler, 1);
        for (const int count = int(block.threads.size());;) {
            block.threads[block.running].fiber = self;
            block.entry->run(block.arguments);
            block.threads[block.running].state = State::exited;
            block.progress = true;
            const int next = block.running + (block.reversed ? -1 : 1);
            if (next < 0 || next >= count || block.threads[next].state != State::fresh) break;
            enter(next);
        }
    }
}

[[gnu::noinline]] void add_fiber() {
    ucontext_t context;
    getcontext(&context);
    newest_fiber = new Fiber;
    context.uc_stack = {newest_fiber->stack.get(), 0, stack_bytes};
    makecontext(&context, fiber_main, 0);
    if (!_setjmp(block.scheduler)) setcontext(&context);
}

[[gnu::noinline]] void resume(int thread) {
    Fiber* volatile fiber = block.threads[thread].fiber;
    if (block.threads[thread].state == State::fresh) {
        if (block.idle.empty()) add_fiber();
        fiber = block.idle.back();
        block.idle.pop_back();
    }
    enter(thread);
    if (!_setjmp(block.scheduler)) _longjmp(fiber->resume, 1);
}

void barrier() {
    block.progress = true;
    suspend(State::at_barrier);
}

const unsigned long long* exchange(unsigned& mask, unsigned long long value) {
    Thread& self = block.threads[block.running];
    self.mask = mask, self.posted = value;
    block.progress = true;
    suspend(State::at_exchange);
    mask = self.mask;
    return block.received[block.running];
}

// Completes each exchange of a warp whose lanes have all arrived or exited, and says whether there was one.
bool complete_exchanges(int first, int lanes) {
    Thread* warp = &block.threads[first];
    bool any = false;
    for (int leader = 0; leader < lanes; leader++) {
        if (warp[leader].state != State::at_exchange) continue;
        const unsigned mask = warp[leader].mask;
        unsigned present = 0, missing = 0;
        unsigned long long values[32] = {};
        for (int lane = 0; lane < lanes; lane++) {
            if (!(mask >> lane & 1) || warp[lane].state == State::exited) continue;
            (warp[lane].state == State::at_exchange && warp[lane].mask == mask ? present : missing) |= 1u << lane;
            values[lane] = warp[lane].posted;
        }
        if (missing || !(present >> leader & 1)) continue;
        for (int lane = 0; lane < lanes; lane++) {
            if (!(present >> lane & 1)) continue;
            warp[lane].state = State::ready, warp[lane].mask = present;
            std::memcpy(block.received[first + lane], values, sizeof values);
        }
        any = true;
    }
    return any;
}

// False if the threads wait for one another for ever.
bool run_block() {
    const int count = int(block.threads.size()), warps = (count + 31) / 32;
    for (Thread& thread : block.threads) thread.state = State::fresh;
    const auto in = [](State state) {
        return std::count_if(block.threads.begin(), block.threads.end(), [=](Thread& t) { return t.state == state; });
    };
    for (long idle_turns = 0; idle_turns < most_idle_turns; idle_turns = block.progress ? 0 : idle_turns + 1) {
        block.progress = false;
        for (int position = 0; position < warps; position++) {
            const int first = 32 * in_order(position, warps), lanes = std::min(32, count - first);
            // A warp that spins with exchanges must let the others have a turn.
            for (int turn = 0; turn == 0 || (complete_exchanges(first, lanes) && turn < 64); turn++)
                for (int lane = 0; lane < lanes; lane++)
                    if (const int thread = first + in_order(lane, lanes); block.threads[thread].state <= State::ready)
                        resume(thread);
        }
        const long exited = in(State::exited);
        if (exited == count) return true;
        if (exited + in(State::at_barrier) < count) continue;
        for (Thread& thread : block.threads)
            if (thread.state == State::at_barrier) thread.state = State::ready;
    }
    return false;
}

bool run_grid(Dim grid, Dim size) {
    block.machine = {{}, {}, size, grid, 0, barrier, exchange, [] { suspend(State::ready); }};
    *block.entry->machine = &block.machine;
    block.threads.resize(size.x * size.y * size.z);
    for (unsigned i = 0; i < block.threads.size(); i++)
        block.threads[i].index = {i % size.x, i / size.x % size.y, i / size.x / size.y};
    const uint64_t blocks = uint64_t(grid.x) * grid.y * grid.z;
    for (uint64_t position = 0; position < blocks; position++) {
        const uint64_t i = block.reversed ? blocks - 1 - position : position;
        block.machine.block = {unsigned(i % grid.x), unsigned(i / grid.x % grid.y), unsigned(i / grid.x / grid.y)};
        if (!run_block()) return false;
    }
    return true;
}

// Gives 0, the signal that ended the kernel, or -1 if it was stuck.
int run_guarded(Dim grid, Dim size) {
    const int signals[] = {SIGSEGV, SIGILL, SIGTRAP};
    struct sigaction ours = {}, theirs[3];
    ours.sa_handler = [](int signal) { siglongjmp(block.on_fault, signal); };
    for (int i = 0; i < 3; i++) sigaction(signals[i], &ours, &theirs[i]);
    int outcome = sigsetjmp(block.on_fault, true);
    if (outcome == 0 && !run_grid(grid, size)) outcome = -1;
    for (int i = 0; i < 3; i++) sigaction(signals[i], &theirs[i], nullptr);
    return outcome;
}

void run_kernel(const Entry& entry, const Context& context, Dim grid, Dim size, std::vector<std::string> arguments) {
    std::vector<void*> addresses;
    for (int i = 0; i < entry.parameters; i++) {
        addresses.push_back(arguments[i].data());
        const uintptr_t pointer = entry.is_pointer[i] ? *(uintptr_t*)addresses[i] : 0;
        // Made-up small addresses fault by themselves, if they are followed.
        if (pointer > 4096 && -pointer > 4096 && !kernels_reach(context, pointer))
            fault(ILLEGAL_ADDRESS,
                  ("kernel argument " + std::to_string(i) + " points outside the GPU's reach").c_str());
    }
    const char* order = std::getenv("STANDIN_ORDER");
    block.entry = &entry, block.arguments = addresses.data(),
    block.reversed = order && order == std::string("reversed");
    int outcome = 0;
    // A GPU knows nothing of the floating-point mode of the thread that waits for it.
    std::fenv_t mode;
    std::fegetenv(&mode);
    with_device_memory(context, [&] {
        std::fesetenv(FE_DFL_ENV);
        outcome = run_guarded(grid, size);
        std::fesetenv(&mode);
    });
    if (outcome == SIGSEGV) fault(ILLEGAL_ADDRESS, "a kernel used an illegal address");
    if (outcome > 0) fault(MISALIGNED_ADDRESS, "a kernel used a misaligned address");
    if (outcome < 0) fault(LAUNCH_FAILED, "a block's threads wait for one another for ever");
}

} // namespace
} // namespace standin

using namespace standin;

#pragma GCC visibility push(default)
extern "C" {

int cuLibraryLoadData(void** library, const char* image, void*, void*, unsigned, void*, void*, unsigned) {
    return call([&] { require_no_capture(), require(*image && (*library = dlopen(image, RTLD_NOW)), INVALID_IMAGE); });
}

int cuLibraryGetKernel(Entry** kernel, void* library, const char* name) {
    return call([&] {
        const auto describe = (Entry (*)())dlsym(library, name);
        require(describe, NOT_FOUND);
        *kernel = new Entry(describe());
    });
}

int cuLaunchKernel(Entry* kernel, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned x, unsigned y, unsigned z,
                   unsigned shared_bytes, void* handle, void** parameters, void** extra) {
    return call([&] {
        require(grid_x - 1 < INT32_MAX && grid_y - 1 < 65535 && grid_z - 1 < 65535);
        require(x - 1 < 1024 && y - 1 < 1024 && z - 1 < 64 && x * y * z <= 1024 && shared_bytes == 0 && !extra);
        Stream& stream = find_stream(handle);
        std::vector<std::string> arguments;
        for (int i = 0; i < kernel->parameters; i++) arguments.emplace_back((char*)parameters[i], kernel->sizes[i]);
        const Dim grid{unsigned(std::min<long>(grid_x, setting("STANDIN_BLOCKS", grid_x))), grid_y, grid_z},
            size{x, y, z};
        enqueue(stream, [=, context = stream.context] { run_kernel(*kernel, *context, grid, size, arguments); });
    });
}
}
