// The harness's main function, and its memory, streams and graphs on each back end.
#include "test.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <stdexcept>
#include <sys/mman.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>
#include <utility>

namespace test {
namespace {

struct Case {
    std::string name;
    void (*body)();
};

struct Skipped {
    const char* why;
};

std::vector<Case>& cases() {
    static std::vector<Case> all;
    return all;
}

bool passes(const std::function<void()>& body) {
    try {
        body();
        return true;
    } catch (const std::exception& failure) {
        std::printf("%s\n", failure.what());
        return false;
    }
}

size_t page() { return size_t(sysconf(_SC_PAGESIZE)); }
size_t whole_pages(size_t bytes) { return (bytes + page() - 1) / page() * page(); }

// The same call on either back end.
template <class... A> int runtime(const char* cuda_name, const char* hip_name, A... arguments) {
    return on_gpu() ? cu(cuda_name, arguments...) : hip(hip_name, arguments...);
}

} // namespace

bool add(const char* name, void (*body)()) {
    cases().push_back({name, body});
    return true;
}

void fail(const char* file, int line, const std::string& what) {
    throw std::runtime_error(std::string(file) + ":" + std::to_string(line) + ": " + what);
}

void skip(const char* why) { throw Skipped{why}; }

void expect_status(const char* file, int line, const char* call, rocsparse_status got, rocsparse_status expected) {
    if (got == expected) return;
    fail(file, line,
         std::string(call) + " gave " + rocsparse_get_status_name(got) + ", not " +
             rocsparse_get_status_name(expected) + "; last error: " + anysparse_last_error());
}

bool on_gpu() {
    const char* memory = std::getenv("TEST_MEMORY");
    return memory && std::string(memory) == "cuda";
}

bool error_mentions(const std::string& text) { return std::strstr(anysparse_last_error(), text.c_str()); }

bool error_mentions(const std::string& on_cpu, const std::string& from_kernel) {
    return error_mentions(on_gpu() && error_mentions("anysparse_synchronize") ? from_kernel : on_cpu);
}

rocsparse_status awaited(rocsparse_handle handle, rocsparse_status status) {
    return on_gpu() && status == rocsparse_status_success ? anysparse_synchronize(handle) : status;
}

std::mt19937_64& random() {
    static std::mt19937_64 generator;
    return generator;
}

void* symbol(const char* library, const char* name) {
    void* opened = dlopen(library, RTLD_NOW);
    void* found = opened ? dlsym(opened, name) : nullptr;
    if (!found) fail(__FILE__, __LINE__, dlerror());
    return found;
}

Memory::Memory(size_t bytes) : bytes(bytes) {
    if (bytes == 0) return;
    if (on_gpu()) {
        CHECK(cu("cuMemAlloc_v2", &start, bytes) == 0);
        return;
    }
    void* pages =
        mmap(nullptr, whole_pages(bytes) + page(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED);
    char* end = static_cast<char*>(pages) + whole_pages(bytes);
    CHECK(mprotect(end, page(), PROT_NONE) == 0);
    start = end - bytes;
}

Memory::~Memory() {
    if (!start) return;
    if (on_gpu()) cu("cuMemFree_v2", start);
    else munmap(static_cast<char*>(start) + bytes - whole_pages(bytes), whole_pages(bytes) + page());
}

static void copy(void* to, const void* from, size_t bytes) {
    if (!on_gpu()) return void(bytes && std::memcpy(to, from, bytes));
    CHECK(cu("cuCtxSynchronize") == 0);
    CHECK(bytes == 0 || cu("cuMemcpy", to, from, bytes) == 0);
    CHECK(cu("cuCtxSynchronize") == 0);
}

void Memory::write(const void* from) { copy(start, from, bytes); }
void Memory::read(void* to) const { copy(to, start, bytes); }

Stream::Stream() {
    const unsigned non_blocking = 1;
    CHECK(runtime("cuStreamCreate", "hipStreamCreateWithFlags", &stream, non_blocking) == 0);
}

Stream::~Stream() { runtime("cuStreamDestroy_v2", "hipStreamDestroy", stream); }

Handle::Handle(Release release) {
    auto create = &rocsparse_create_handle;
    if (release == Release::rocm5) create = decltype(create)(symbol("librocsparse.so.0", "rocsparse_create_handle"));
    OK(create(&handle));
    if (on_gpu()) OK(rocsparse_set_stream(handle, *(stream = new Stream)));
}

Handle::~Handle() {
    rocsparse_destroy_handle(handle);
    delete stream;
}

Graph::Graph(rocsparse_handle handle, const std::function<void()>& calls) : handle(handle) {
    const int global_mode = 0;
    void* graph = nullptr;
    OK(anysparse_synchronize(handle));
    OK(rocsparse_get_stream(handle, &previous));
    OK(rocsparse_set_stream(handle, stream));
    CHECK(runtime("cuStreamBeginCapture_v2", "hipStreamBeginCapture", hipStream_t(stream), global_mode) == 0);
    const bool passed = passes(calls);
    CHECK(runtime("cuStreamEndCapture", "hipStreamEndCapture", hipStream_t(stream), &graph) == 0 && passed);
    if (void* clone = nullptr; on_gpu())
        has_allocation_node = cu("cuGraphClone", &clone, graph) || cu("cuGraphDestroy", clone);
    CHECK(runtime("cuGraphInstantiateWithFlags", "hipGraphInstantiateWithFlags", &executable, graph, 0ull) == 0);
    CHECK(runtime("cuGraphDestroy", "hipGraphDestroy", graph) == 0);
}

Graph::~Graph() {
    runtime("cuStreamSynchronize", "hipStreamSynchronize", hipStream_t(stream));
    runtime("cuGraphExecDestroy", "hipGraphExecDestroy", executable);
    rocsparse_set_stream(handle, previous);
}

void Graph::launch() const { CHECK(runtime("cuGraphLaunch", "hipGraphLaunch", executable, hipStream_t(stream)) == 0); }

bool passes_in_child(const std::function<void()>& body) {
    const pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) _exit(passes(body) ? 0 : 1);
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

} // namespace test

namespace {

// Calls `body` on a stack of TEST_STACK bytes, if that is set, with a guard below it.
void on_chosen_stack(void (*body)()) {
    const char* setting = std::getenv("TEST_STACK");
    if (!setting) return body();
    const size_t bytes = std::strtoul(setting, nullptr, 10), guard = 1 << 20;
    char* stack =
        static_cast<char*>(mmap(nullptr, guard + bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) + guard;
    CHECK(mprotect(stack, bytes, PROT_READ | PROT_WRITE) == 0);
    static void (*pending)();
    static std::exception_ptr thrown;
    ucontext_t outer, inner;
    getcontext(&inner);
    inner.uc_stack = {stack, 0, bytes}, inner.uc_link = &outer, pending = body;
    const auto enter = [] {
        try {
            pending();
        } catch (...) {
            thrown = std::current_exception();
        }
    };
    makecontext(&inner, enter, 0);
    swapcontext(&outer, &inner);
    munmap(stack - guard, guard + bytes);
    if (thrown) std::rethrow_exception(std::exchange(thrown, nullptr));
}

} // namespace

int main(int count, char** arguments) {
    using namespace test;
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    if (on_gpu()) {
        void* context = nullptr;
        CHECK(cu("cuInit", 0u) == 0);
        CHECK(cu("cuDevicePrimaryCtxRetain", &context, 0) == 0 && cu("cuCtxSetCurrent", context) == 0);
    }
    int ran = 0, failed = 0, skipped = 0;
    for (const Case& each : cases()) {
        if (count > 1 && std::count(arguments + 1, arguments + count, each.name) == 0) continue;
        std::printf("%s\n", each.name.c_str());
        test::random().seed(std::hash<std::string>()(each.name));
        ran++;
        try {
            failed += !passes([&] { on_chosen_stack(each.body); });
        } catch (Skipped skip) {
            std::printf("skipped %s (%s)\n", each.name.c_str(), skip.why);
            skipped++;
        }
    }
    std::printf("%d of %d tests failed, and %d were skipped\n", failed, ran, skipped);
    return failed > 0 || ran == 0;
}
