// The stand-in driver's memory. Device memory is unreadable but for launches and copies, starts out as garbage,
// and ends in a few watched bytes and then a guard page.
#include "driver.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <sys/mman.h>

namespace standin {
namespace {

enum class Kind { device, pool, managed, pinned, registered };
enum {
    context_of = 1,
    memory_type,
    device_pointer,
    host_pointer,
    is_managed = 8,
    device_ordinal,
    range_start = 11,
    range_size
};
enum { host_type = 1, device_type, unified_type = 4 };

constexpr size_t page = 4096, alignment = 256, most_garbage = 4 << 20;
constexpr char garbage = char(0xA5);

size_t round_up(size_t bytes, size_t unit) { return (bytes + unit - 1) / unit * unit; }

struct Block {
    char* start;
    size_t bytes;
    Kind kind;
    Context* context;
    // Allocated inside a capture, so that queries do not know it.
    bool in_graph = false;

    bool is_hidden() const { return kind == Kind::device || kind == Kind::pool; }
    char* end() const { return start + round_up(bytes, alignment); }
    char* pages() const { return end() - round_up(bytes, page); }
    void show(bool shown) const {
        if (is_hidden()) mprotect(pages(), end() - pages(), shown ? PROT_READ | PROT_WRITE : PROT_NONE);
    }
    bool is_within_reach_of(const Context& user) const {
        return !is_hidden() || user.device == context->device ||
               (kind == Kind::device && user.peers.count(context->device));
    }
};

auto& blocks = *new std::map<uintptr_t, Block>;
size_t used;

size_t total() { return setting("STANDIN_MEMORY", 80l << 30); }

const Block* find(const void* address) {
    const auto after = blocks.upper_bound(uintptr_t(address));
    if (after == blocks.begin()) return nullptr;
    const Block& block = std::prev(after)->second;
    return (const char*)address < block.start + block.bytes ? &block : nullptr;
}

char* allocate(size_t bytes, Kind kind, Context& context) {
    require(bytes > 0);
    require(bytes <= total() - used, OUT_OF_MEMORY);
    const size_t size = round_up(bytes, page);
    char* guard = (char*)mmap(nullptr, size + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    require(guard != MAP_FAILED && mprotect(guard + page, size, PROT_READ | PROT_WRITE) == 0, OUT_OF_MEMORY);
    const Block block{guard + page + size - round_up(bytes, alignment), bytes, kind, &context};
    std::fill(block.pages(), block.start + std::min(bytes, most_garbage), garbage);
    std::fill(block.start + bytes, block.end(), garbage);
    block.show(false);
    used += bytes;
    return blocks.emplace(uintptr_t(block.start), block).first->second.start;
}

void release(const void* address) {
    const auto block = blocks.extract(uintptr_t(address));
    if (!block || block.mapped().kind == Kind::registered) return;
    munmap(block.mapped().pages() - page, round_up(block.mapped().bytes, page) + 2 * page);
    used -= block.mapped().bytes;
}

int allocate_now(void** address, size_t bytes, Kind kind) {
    return call([&] { require_no_capture(), *address = allocate(bytes, kind, current_context()); });
}

void require_start(const void* address, std::set<Kind> kinds, Error error = INVALID_VALUE) {
    const Block* block = find(address);
    require(block && block->start == address && kinds.count(block->kind), error);
}

int free_now(void* address, std::set<Kind> kinds, Error error = INVALID_VALUE) {
    return call([&] {
        require_no_capture();
        require_start(address, kinds, error);
        // Unless it is from a pool, work that may use the block ends first. A capture in progress is not disturbed.
        if (find(address)->kind != Kind::pool) drain(*find(address)->context);
        release(address);
    });
}

// Rows of bytes.
struct Area {
    char* start;
    size_t pitch, width, rows;

    const Block* block() const {
        const Block* found = find(start);
        require(width <= pitch && (!found || start + (rows - 1) * pitch + width <= found->start + found->bytes));
        return found;
    }
};

// Runs `work` on areas that were in blocks when it was queued, and must still be.
Work touching(std::vector<Area> areas, Work work) {
    areas.erase(std::remove_if(areas.begin(), areas.end(), [](Area area) { return !area.block(); }), areas.end());
    return [=] {
        for (Area area : areas)
            if (!find(area.start)) fault(ILLEGAL_ADDRESS, "a copy or fill of memory that has been freed");
        for (Area area : areas) area.block()->show(true);
        work();
        for (Area area : areas) area.block()->show(false);
    };
}

// As on a GPU, ordinary host memory is read before the call returns, and waited for if it is written.
void copy(Area to, Area from, void* handle, bool wait) {
    Stream& stream = find_stream(handle);
    if (to.width == 0 || to.rows == 0) return;
    require(to.start && from.start);
    std::shared_ptr<std::vector<char>> staged;
    if (!from.block() && to.block() && !stream.capture) {
        staged =
            std::make_shared<std::vector<char>>(from.start, from.start + (from.rows - 1) * from.pitch + from.width);
        from.start = staged->data();
    }
    enqueue(stream, touching({to, from}, [to, from, staged] {
                for (size_t row = 0; row < to.rows; row++)
                    std::memmove(to.start + row * to.pitch, from.start + row * from.pitch, to.width);
            }));
    if (wait || (!to.block() && !stream.capture)) finish(stream);
}

template <class T> int fill(Area area, T value, void* handle) {
    return call([&] {
        if (area.width == 0 || area.rows == 0) return;
        require(area.block() && uintptr_t(area.start) % sizeof(T) == 0);
        enqueue(find_stream(handle), touching({area}, [=] {
                    for (size_t row = 0; row < area.rows; row++)
                        std::fill_n((T*)(area.start + row * area.pitch), area.width / sizeof(T), value);
                }));
    });
}

Area line(const void* start, size_t bytes) { return {(char*)start, bytes, bytes, 1}; }

// CUDA_MEMCPY2D
struct Copy2D {
    struct Side {
        size_t x, y;
        int type;
        char *host, *device;
        void* array;
        size_t pitch;
    } from, to;
    size_t width, rows;

    Area area(const Side& side) const {
        require(side.type == host_type || side.type == device_type || side.type == unified_type);
        return {(side.type == host_type ? side.host : side.device) + side.y * side.pitch + side.x, side.pitch, width,
                rows};
    }
};

// Zeros for memory that is not the driver's.
void describe(void* output, int attribute, const char* address) {
    const Block* block = find(address) && !find(address)->in_graph ? find(address) : nullptr;
    const bool on_host = block && (block->kind == Kind::pinned || block->kind == Kind::registered);
    const auto give = [&](auto value) { *(decltype(value)*)output = block ? value : decltype(value)(); };
    switch (attribute) {
    case context_of: return give(block && block->kind != Kind::pool ? block->context : nullptr);
    case memory_type: return give(unsigned(on_host ? host_type : device_type));
    case device_pointer: return give(address);
    case host_pointer: return give(block && !block->is_hidden() ? address : nullptr);
    case is_managed: return give(unsigned(block && block->kind == Kind::managed));
    case device_ordinal: return give(block ? block->context->device : 0);
    case range_start: return give(block ? block->start : nullptr);
    case range_size: return give(block ? block->bytes : 0);
    default: throw INVALID_VALUE;
    }
}

} // namespace

bool kernels_reach(const Context& context, uintptr_t address) {
    // A pointer may lie a little outside its array, as one that was moved back by an index base does.
    for (uintptr_t near : {address, address - 1, address + 16})
        if (const Block* block = find((void*)near)) return block->is_within_reach_of(context);
    return false;
}

void with_device_memory(const Context& context, const Work& kernel) {
    for (const auto& [address, block] : blocks) block.show(block.is_within_reach_of(context));
    kernel();
    const auto intact = [](const char* from, const char* to) { return std::count(from, to, garbage) == to - from; };
    bool overrun = false;
    for (const auto& [address, block] : blocks) {
        if (block.kind != Kind::registered && block.is_within_reach_of(context))
            overrun |= !intact(block.start + block.bytes, block.end()) ||
                       !intact(std::max(block.pages(), block.start - 64), block.start);
        block.show(false);
    }
    if (overrun) fault(ILLEGAL_ADDRESS, "a kernel wrote just outside an allocation");
}

void free_memory(Context& context) {
    for (const auto& [address, block] : std::map(blocks))
        if (block.context == &context && block.kind != Kind::pool) release(block.start);
}

} // namespace standin

using namespace standin;

#pragma GCC visibility push(default)
extern "C" {

int cuMemAlloc_v2(void** address, size_t bytes) { return allocate_now(address, bytes, Kind::device); }
int cuMemAllocManaged(void** address, size_t bytes, unsigned) { return allocate_now(address, bytes, Kind::managed); }
int cuMemHostAlloc(void** address, size_t bytes, unsigned) { return allocate_now(address, bytes, Kind::pinned); }
int cuMemFree_v2(void* address) { return free_now(address, {Kind::device, Kind::pool, Kind::managed}); }
int cuMemFreeHost(void* address) { return free_now(address, {Kind::pinned}); }
int cuMemHostUnregister(void* address) { return free_now(address, {Kind::registered}, HOST_MEMORY_NOT_REGISTERED); }

int cuMemHostRegister_v2(char* address, size_t bytes, unsigned) {
    return call([&] {
        require_no_capture();
        require(address && bytes);
        require(!find(address) && !find(address + bytes - 1), HOST_MEMORY_ALREADY_REGISTERED);
        blocks.emplace(uintptr_t(address), Block{address, bytes, Kind::registered, &current_context()});
    });
}

int cuMemAllocAsync(void** address, size_t bytes, void* handle) {
    return call([&] {
        Stream& stream = find_stream(handle);
        require(has_pools(), NOT_SUPPORTED);
        if (stream.capture) stream.capture->graph->has_allocation_node = true;
        else require_no_capture();
        *address = allocate(bytes, Kind::pool, *stream.context);
        blocks.at(uintptr_t(*address)).in_graph = bool(stream.capture);
    });
}

// A pool is its device's number, plus one. It keeps nothing.
int cuMemPoolCreate(intptr_t* pool, const int* properties) {
    const int pinned = 1, on_device = 1;
    return call([&] {
        require_no_capture();
        require(has_pools(), NOT_SUPPORTED);
        require(properties[0] == pinned && properties[2] == on_device);
        *pool = properties[3] + 1;
    });
}
int cuMemPoolSetAttribute(intptr_t pool, int attribute, void* value) {
    const int release_threshold = 4;
    return call([&] { require(pool > 0 && attribute == release_threshold && value); });
}
int cuMemAllocFromPoolAsync(void** address, size_t bytes, intptr_t pool, void* handle) {
    const int error = call([&] { require(pool == find_stream(handle).context->device + 1); });
    return error ? error : cuMemAllocAsync(address, bytes, handle);
}

int cuMemFreeAsync(void* address, void* handle) {
    return call([&] {
        Stream& stream = find_stream(handle);
        require(has_pools(), NOT_SUPPORTED);
        require_start(address, {Kind::device, Kind::pool});
        if (stream.capture) stream.capture->graph->owned.emplace_back(address, release);
        else require_no_capture(), enqueue(stream, [=] { release(address); });
    });
}

int cuMemGetInfo_v2(size_t* free, size_t* all) {
    return call([&] { current_context(), *free = total() - used, *all = total(); });
}
int cuDeviceTotalMem_v2(size_t* bytes, int) {
    return query([&] { *bytes = total(); });
}

int cuPointerGetAttributes(unsigned count, const int* attributes, void** outputs, const char* address) {
    return query([&] {
        for (unsigned i = 0; i < count; i++) describe(outputs[i], attributes[i], address);
    });
}

int cuPointerGetAttribute(void* output, int attribute, const char* address) {
    return query([&] {
        require(find(address) && (attribute != device_pointer || find(address)->is_within_reach_of(current_context())));
        describe(output, attribute, address);
    });
}

int cuMemcpy(void* to, const void* from, size_t bytes) {
    return call([&] { copy(line(to, bytes), line(from, bytes), nullptr, true); });
}

int cuMemcpyAsync(void* to, const void* from, size_t bytes, void* stream) {
    return call([&] { copy(line(to, bytes), line(from, bytes), stream, false); });
}

int cuMemcpy2DAsync_v2(const Copy2D* what, void* stream) {
    return call([&] { copy(what->area(what->to), what->area(what->from), stream, false); });
}

int cuMemsetD8Async(char* to, uint8_t value, size_t count, void* stream) {
    return fill(line(to, count), value, stream);
}
int cuMemsetD32Async(char* to, uint32_t value, size_t count, void* stream) {
    return fill(line(to, 4 * count), value, stream);
}

int cuMemsetD2D8Async(char* to, size_t pitch, uint8_t value, size_t width, size_t rows, void* stream) {
    return fill({to, pitch, width, rows}, value, stream);
}
}
