// The harness of the test programs. One program serves every back end: TEST_MEMORY=cuda puts its arrays on a GPU.
// Given arguments, a program runs only the tests of those names.
#pragma once

#include <rocsparse/rocsparse.h>

#include <cstdint>
#include <cstring>
#include <functional>
#include <random>
#include <string>
#include <type_traits>
#include <vector>

namespace test {

bool add(const char* name, void (*body)());
[[noreturn]] void fail(const char* file, int line, const std::string& what);
// Ends a test that does not apply here. It is reported as skipped, and not as passed.
[[noreturn]] void skip(const char* why);
void expect_status(const char* file, int line, const char* call, rocsparse_status got, rocsparse_status expected);

#define TEST(name)                                                                                                     \
    static void name();                                                                                                \
    static const bool name##_added = test::add(#name, name);                                                           \
    static void name()
#define CHECK(...) ((__VA_ARGS__) ? void() : test::fail(__FILE__, __LINE__, #__VA_ARGS__))
// CHECK_STATUS(invalid_size, call)
#define CHECK_STATUS(status, ...)                                                                                      \
    test::expect_status(__FILE__, __LINE__, #__VA_ARGS__, (__VA_ARGS__), rocsparse_status_##status)
#define OK(...) CHECK_STATUS(success, __VA_ARGS__)
// For bad offsets or indices, which a kernel reports at the next wait.
#define CHECK_REFUSED(handle, ...) CHECK_STATUS(invalid_value, test::awaited(handle, __VA_ARGS__))
rocsparse_status awaited(rocsparse_handle handle, rocsparse_status status);

// Whether arrays are in CUDA device memory.
bool on_gpu();
// Whether this thread's latest error message holds `text`.
bool error_mentions(const std::string& text);
// A kernel names an element of an array, where the CPU may name a row.
bool error_mentions(const std::string& on_cpu, const std::string& from_kernel);

// Seeded anew for each test.
std::mt19937_64& random();
// From `low` to `high`, both included.
inline int64_t between(int64_t low, int64_t high) { return low + int64_t(random()() % uint64_t(high - low + 1)); }

// Equal to the bit, which tells NaNs and zeros apart.
template <class T> bool same_bits(const std::vector<T>& a, const std::vector<T>& b) {
    return a.size() == b.size() && (a.empty() || std::memcmp(a.data(), b.data(), a.size() * sizeof(T)) == 0);
}

// A value that is none of the enumerators, which a cast could not legally give.
template <class E> E bad_enum(int value = 99) {
    E result;
    std::memcpy(&result, &value, sizeof result);
    return result;
}

// A function of a shared library, which must exist.
void* symbol(const char* library, const char* name);

// Calls the CUDA driver or HIP by name, and gives its error code. Arguments must have the parameters' exact widths.
template <class... A> int cu(const char* name, A... arguments) {
    return reinterpret_cast<int (*)(A...)>(symbol("libcuda.so.1", name))(arguments...);
}
template <class... A> int hip(const char* name, A... arguments) {
    return reinterpret_cast<int (*)(A...)>(symbol("libamdhip64.so.7", name))(arguments...);
}

// Bytes on the device under test. On the host they end at a guard page. None gives a null pointer.
class Memory {
public:
    explicit Memory(size_t bytes);
    Memory(const Memory&) = delete;
    ~Memory();
    void* address() const { return start; }
    // Both first wait for all work on the device.
    void write(const void* from);
    void read(void* to) const;

private:
    void* start = nullptr;
    size_t bytes;
};

template <class T> class Array {
public:
    Array(const std::vector<T>& values) : memory(values.size() * sizeof(T)), count(values.size()) { set(values); }
    Array(std::initializer_list<T> values) : Array(std::vector<T>(values)) {}
    explicit Array(size_t count, T value = T()) : Array(std::vector<T>(count, value)) {}

    T* data() const { return static_cast<T*>(memory.address()); }
    operator T*() const { return data(); }
    size_t size() const { return count; }

    void set(const std::vector<T>& values) {
        CHECK(values.size() == count);
        memory.write(values.data());
    }
    std::vector<T> get() const {
        std::vector<T> values(count);
        memory.read(values.data());
        return values;
    }
    bool holds(const std::vector<T>& expected) const { return same_bits(get(), expected); }

private:
    Memory memory;
    size_t count;
};

// A stream of the device under test, which does not wait for the null stream.
class Stream {
public:
    Stream();
    Stream(const Stream&) = delete;
    ~Stream();
    operator hipStream_t() const { return stream; }

private:
    hipStream_t stream = nullptr;
};

enum class Release { rocm5, rocm7 };

// On a GPU it has a stream of its own, so that work on any other shows.
class Handle {
public:
    explicit Handle(Release release = Release::rocm7);
    Handle(const Handle&) = delete;
    ~Handle();
    operator rocsparse_handle() const { return handle; }

private:
    rocsparse_handle handle = nullptr;
    Stream* stream = nullptr;
};

// Captures what `calls` does with `handle`. Nothing runs until `launch`, which queues it on a stream that it leaves set
// on the handle.
class Graph {
public:
    Graph(rocsparse_handle handle, const std::function<void()>& calls);
    Graph(const Graph&) = delete;
    ~Graph();
    void launch() const;
    // CUDA cannot clone a graph that has an allocation node.
    bool allocates() const { return has_allocation_node; }

private:
    rocsparse_handle handle;
    hipStream_t previous = nullptr;
    Stream stream;
    void* executable = nullptr;
    bool has_allocation_node = false;
};

// Runs `body` in a forked child, and says whether it finished without a failure.
bool passes_in_child(const std::function<void()>& body);

} // namespace test
