// The ways by which a program reaches one routine, timed side by side.
#pragma once

#include "mkl.hpp"

#include <hip/hip_runtime_api.h>

#include <dlfcn.h>

namespace bench {

inline void ok(hipError_t error) {
    if (error != hipSuccess) require(false, hipGetErrorName(error));
}

// A library that finds its names as it would in a program of its own, though the other release's are loaded too.
class Library {
public:
    explicit Library(const char* path) : opened(dlopen(path, RTLD_NOW | RTLD_DEEPBIND)) { require(opened, path); }

    // Arguments must have the parameters' exact widths. Each function is looked up once for each place that calls it.
    template <class... A> void call(void*& function, const char* name, A... arguments) const {
        if (!function) function = dlsym(opened, name);
        if (!function || reinterpret_cast<int (*)(A...)>(function)(arguments...) != 0) require(false, name);
    }

private:
    void* opened;
};

struct Hipsparse : Library {
    int release;
    void *handle = nullptr, *descr = nullptr;
    Hipsparse(const char* path, int release);
};

// HIPSPARSE(h, Dgthr, ...) calls hipsparseDgthr in the release that `h` is.
#define HIPSPARSE(h, name, ...)                                                                                        \
    [&] {                                                                                                              \
        static void* functions[2];                                                                                     \
        (h).call(functions[(h).release - 5], "hipsparse" #name, __VA_ARGS__);                                          \
    }()

inline Hipsparse::Hipsparse(const char* path, int release) : Library(path), release(release) {
    HIPSPARSE(*this, Create, &handle);
    HIPSPARSE(*this, CreateMatDescr, &descr);
}

struct Routes {
    rocsparse_handle rocm6, rocm5, capturing;
    hipStream_t stream;
    std::vector<Hipsparse> hipsparse;

    // `hipsparse6` may be null.
    Routes(const char* hipsparse5, const char* hipsparse6) : hipsparse{{hipsparse5, 5}} {
        if (hipsparse6) hipsparse.emplace_back(hipsparse6, 6);
        void* create = nullptr;
        Library("librocsparse.so.0").call(create, "rocsparse_create_handle", &rocm5);
        ok(rocsparse_create_handle(&rocm6)), ok(rocsparse_create_handle(&capturing));
        ok(hipStreamCreate(&stream)), ok(rocsparse_set_stream(capturing, stream));
    }
};

// One routine on one input. Each way of calling it must leave in `result` what the first does.
class Race {
public:
    // With `restores`, each call gets the first content of `result` again, off the clock.
    Race(Routes& routes, std::string row, double items, Array<double>& result, bool restores = false)
        : routes(routes), row(std::move(row)), items(items), result(result), first(result), restores(restores) {}
    Race(const Race&) = delete;
    ~Race() {
        if (replay) ok(hipGraphExecDestroy(replay));
    }

    template <class Call> void add(const std::string& name, Call call) {
        const auto restore = [this] { std::copy(first.begin(), first.end(), result.begin()); };
        all.push_back(restores ? Contender(name, restore, call) : Contender(name, call));
        restore(), call();
        if (expected.empty()) expected = result;
        const auto near = [](double a, double b) { return std::abs(a - b) <= 1e-10 * (1 + std::abs(b)); };
        require(result != first && std::equal(result.begin(), result.end(), expected.begin(), near), row + ", " + name);
    }

    // The same calls serve ROCm 6, ROCm 5 and, unless they must wait for a result, a graph.
    template <class Call> void typed(Call call, bool capturable = true) {
        add("typed call", [call, handle = routes.rocm6] { call(handle); });
        add("ROCm 5", [call, handle = routes.rocm5] { call(handle); });
        if (!capturable) return;
        hipGraph_t graph;
        ok(hipStreamBeginCapture(routes.stream, hipStreamCaptureModeGlobal));
        call(routes.capturing);
        ok(hipStreamEndCapture(routes.stream, &graph));
        ok(hipGraphInstantiateWithFlags(&replay, graph, 0)), ok(hipGraphDestroy(graph));
        add("graph replay", [this] { ok(hipGraphLaunch(replay, routes.stream)); });
    }

    // `prepare(hipsparse)` gives the call.
    template <class Prepare> void hipsparse(Prepare prepare) {
        for (const Hipsparse& each : routes.hipsparse) add("hipSPARSE " + std::to_string(each.release), prepare(each));
    }

    // Adds the peer, and records each way beside it and beside the typed call.
    template <class Call> void against(Call peer) {
        add("the peer", peer);
        const std::vector<double> times = measure(items, all);
        for (size_t way = 0; way + 1 < all.size(); way++) {
            record(all[way].name, row, "anysparse", times[way]);
            record(all[way].name, row, "the peer", times.back());
            if (way > 0) record(all[way].name, row, all[0].name, times[0]);
        }
    }

private:
    Routes& routes;
    std::string row;
    double items;
    Array<double>& result;
    Array<double> first, expected;
    bool restores;
    std::vector<Contender> all;
    hipGraphExec_t replay = nullptr;
};

} // namespace bench
