// The stand-in driver's streams, events and graphs. Nothing runs before someone waits for it, and then only what
// that wait covers, so work on the wrong stream and a missing wait both show.
#include "driver.hpp"

#include <chrono>

namespace standin {
namespace {

enum { global_mode, thread_local_mode, relaxed_mode };
constexpr unsigned non_blocking = 1, disable_timing = 2;

struct Event {
    unsigned flags;
    std::shared_ptr<Node> node = nullptr;
    std::shared_ptr<std::chrono::steady_clock::time_point> time = nullptr;
    std::weak_ptr<Capture> capture = {};
};

// Destroyed streams stay in `streams` until their work is done.
auto& streams = *new std::set<Stream*>;
auto& destroyed = *new std::set<Stream*>;
unsigned long long last_id;
thread_local int capture_mode = global_mode;

bool is_legacy(const Stream& stream) { return &stream == stream.context->legacy; }

// The legacy stream and the blocking streams of its context wait for each other.
std::vector<Stream*> tied_to(Stream& stream) {
    std::vector<Stream*> tied;
    for (Stream* other : streams)
        if (other->context == stream.context && other != &stream && !((other->flags | stream.flags) & non_blocking) &&
            (is_legacy(stream) || is_legacy(*other)))
            tied.push_back(other);
    return tied;
}

[[noreturn]] void spoil(Capture& capture, Error error) {
    capture.spoilt = true;
    throw error;
}

void run(const std::shared_ptr<Node>& goal) {
    for (std::vector<std::shared_ptr<Node>> path{goal}; !path.empty();) {
        const auto node = path.back();
        if (node && !node->after.empty()) {
            path.push_back(std::move(node->after.back()));
            node->after.pop_back();
            continue;
        }
        path.pop_back();
        if (!node || node->done) continue;
        node->done = true;
        const Work work = std::move(node->work);
        if (work) work();
    }
}

// The first question finds work pending, and the next finds it done.
void poll(const std::shared_ptr<Node>& node) {
    const bool was_done = !node || node->done;
    run(node);
    require(was_done, NOT_READY);
}

Stream* create(unsigned flags) { return *streams.insert(new Stream{&current_context(), flags, ++last_id}).first; }

Stream& uncaptured(Stream& stream) {
    if (stream.capture) spoil(*stream.capture, STREAM_CAPTURE_UNSUPPORTED);
    return stream;
}

Event& uncaptured(Event* event) {
    if (const auto capture = event->capture.lock()) spoil(*capture, CAPTURED_EVENT);
    return *event;
}

} // namespace

Stream& find_stream(void* handle) {
    if (uintptr_t(handle) > 2) {
        require(streams.count((Stream*)handle) && !destroyed.count((Stream*)handle), INVALID_HANDLE);
        return *(Stream*)handle;
    }
    Context& context = current_context();
    if (uintptr_t(handle) < 2) return *(context.legacy ? context.legacy : context.legacy = create(0));
    thread_local Stream* own;
    return *(streams.count(own) && own->context == &context ? own : own = create(0));
}

void enqueue(Stream& stream, Work work) {
    if (stream.capture) {
        require(!stream.capture->spoilt, STREAM_CAPTURE_INVALIDATED);
        if (work) stream.capture->graph->work.push_back(std::move(work));
        return;
    }
    Node node{std::move(work), {stream.last}};
    for (Stream* other : tied_to(stream)) {
        if (other->capture) spoil(*other->capture, STREAM_CAPTURE_IMPLICIT);
        node.after.push_back(other->last);
    }
    stream.last = std::make_shared<Node>(std::move(node));
}

void finish(Stream& stream) {
    if (is_legacy(uncaptured(stream))) enqueue(stream, nullptr);
    run(stream.last);
}

void drain(Context& context) {
    for (Stream* stream : std::set(streams)) {
        if (stream->context != &context) continue;
        run(stream->last);
        if (destroyed.erase(stream)) streams.erase(stream), delete stream;
    }
}

void finish(Context& context) {
    for (Stream* stream : streams)
        if (stream->context == &context) uncaptured(*stream);
    drain(context);
}

void forget_streams(Context& context) {
    for (Stream* stream : std::set(streams))
        if (stream->context == &context) streams.erase(stream);
    context.legacy = nullptr;
}

void require_no_capture() {
    for (Stream* stream : streams) {
        Capture* capture = stream->capture.get();
        if (!capture || capture_mode == relaxed_mode) continue;
        if (capture->thread == std::this_thread::get_id() ? capture->mode != relaxed_mode
                                                          : capture->mode == global_mode && capture_mode == global_mode)
            spoil(*capture, STREAM_CAPTURE_UNSUPPORTED);
    }
}

} // namespace standin

using namespace standin;

#pragma GCC visibility push(default)
extern "C" {

int cuStreamCreate(Stream** stream, unsigned flags) {
    return call([&] { require(flags <= non_blocking), *stream = create(flags); });
}

int cuStreamDestroy_v2(void* handle) {
    return query([&] {
        require(uintptr_t(handle) > 2, INVALID_HANDLE);
        Stream* stream = &find_stream(handle);
        stream->capture = nullptr;
        if (stream->last && !stream->last->done) destroyed.insert(stream);
        else streams.erase(stream), delete stream;
    });
}

int cuStreamGetCtx(void* handle, Context** context) {
    return query([&] { *context = find_stream(handle).context; });
}
int cuStreamGetId(void* handle, unsigned long long* id) {
    return query([&] { *id = find_stream(handle).id; });
}
int cuStreamGetFlags(void* handle, unsigned* flags) {
    return query([&] { *flags = find_stream(handle).flags; });
}
int cuStreamSynchronize(void* handle) {
    return call([&] { require_no_capture(), finish(find_stream(handle)); });
}
int cuStreamQuery(void* handle) {
    return call([&] { poll(uncaptured(find_stream(handle)).last); });
}

int cuLaunchHostFunc(void* handle, void (*function)(void*), void* data) {
    return call([&] {
        enqueue(find_stream(handle), [=] { in_host_function = true, function(data), in_host_function = false; });
    });
}

int cuEventCreate(Event** event, unsigned flags) {
    return call([&] { current_context(), *event = new Event{flags}; });
}
int cuEventDestroy_v2(Event* event) {
    return query([&] { delete event; });
}
int cuEventSynchronize(Event* event) {
    return call([&] { run(uncaptured(event).node); });
}
int cuEventQuery(Event* event) {
    return call([&] { poll(uncaptured(event).node); });
}

int cuEventRecord(Event* event, void* handle) {
    return call([&] {
        Stream& stream = find_stream(handle);
        event->capture = stream.capture;
        if (stream.capture) return;
        event->time = std::make_shared<std::chrono::steady_clock::time_point>();
        enqueue(stream, [time = event->time] { *time = std::chrono::steady_clock::now(); });
        event->node = stream.last;
    });
}

int cuEventElapsedTime(float* milliseconds, Event* start, Event* end) {
    return call([&] {
        require(start->node && end->node && !((start->flags | end->flags) & disable_timing), INVALID_HANDLE);
        require(start->node->done && end->node->done, NOT_READY);
        *milliseconds = std::chrono::duration<float, std::milli>(*end->time - *start->time).count();
    });
}

int cuStreamWaitEvent(void* handle, Event* event, unsigned) {
    return call([&] {
        Stream& stream = find_stream(handle);
        if (const auto capture = event->capture.lock()) stream.capture = capture;
        if (stream.capture) return;
        enqueue(stream, nullptr);
        stream.last->after.push_back(event->node);
    });
}

int cuThreadExchangeStreamCaptureMode(int* mode) {
    return query([&] { std::swap(*mode, capture_mode); });
}

int cuStreamBeginCapture_v2(void* handle, int mode) {
    return call([&] {
        Stream& stream = find_stream(handle);
        require(!is_legacy(stream), STREAM_CAPTURE_UNSUPPORTED);
        require(!stream.capture, ILLEGAL_STATE);
        stream.capture = std::make_shared<Capture>(Capture{new Graph, &stream, mode, std::this_thread::get_id()});
    });
}

int cuStreamEndCapture(void* handle, Graph** graph) {
    return call([&] {
        Stream& stream = find_stream(handle);
        const auto capture = stream.capture;
        require(bool(capture), ILLEGAL_STATE);
        require(capture->origin == &stream, STREAM_CAPTURE_UNMATCHED);
        require(capture->mode == relaxed_mode || capture->thread == std::this_thread::get_id(),
                STREAM_CAPTURE_WRONG_THREAD);
        for (Stream* other : streams)
            if (other->capture == capture) other->capture = nullptr;
        std::unique_ptr<Graph> recorded(capture->graph);
        *graph = nullptr;
        require(!capture->spoilt, STREAM_CAPTURE_INVALIDATED);
        *graph = recorded.release();
    });
}

int cuGraphClone(Graph** clone, Graph* graph) {
    return call([&] { require(!graph->has_allocation_node, NOT_SUPPORTED), *clone = new Graph(*graph); });
}

int cuStreamGetCaptureInfo_v2(void* handle, int* status, uint64_t* id, Graph** graph, void*, size_t*) {
    return query([&] {
        Stream& stream = find_stream(handle);
        for (Stream* other : tied_to(stream)) require(!other->capture, STREAM_CAPTURE_IMPLICIT);
        *status = !stream.capture ? 0 : stream.capture->spoilt ? 2 : 1;
        if (id) *id = uintptr_t(stream.capture.get());
        if (graph) *graph = stream.capture ? stream.capture->graph : nullptr;
    });
}

int cuGraphInstantiateWithFlags(Graph** executable, Graph* graph, unsigned long long) {
    return call([&] { require(graph), *executable = new Graph(*graph); });
}

int cuGraphLaunch(Graph* executable, void* handle) {
    return call([&] {
        enqueue(uncaptured(find_stream(handle)), [graph = *executable] {
            for (const Work& work : graph.work) work();
        });
    });
}

int cuGraphDestroy(Graph* graph) {
    return query([&] { require(graph), delete graph; });
}
int cuGraphExecDestroy(Graph* executable) { return cuGraphDestroy(executable); }

int cuUserObjectCreate(std::shared_ptr<void>** object, void* data, void (*destroy)(void*), unsigned references,
                       unsigned flags) {
    const auto release = [destroy](void* data) { in_host_function = true, destroy(data), in_host_function = false; };
    return call([&] { require(references == 1 && flags == 1), *object = new std::shared_ptr<void>(data, release); });
}

int cuGraphRetainUserObject(Graph* graph, std::shared_ptr<void>* object, unsigned references, unsigned move) {
    return call([&] { require(references == 1 && move == 1), graph->owned.push_back(*object), delete object; });
}
}
