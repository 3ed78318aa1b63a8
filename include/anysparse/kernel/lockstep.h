/* hipcc inserts calls to these functions to keep the lanes (threads) of a wavefront in lockstep. Programs should not
 * use anything in this file directly. */
#ifndef ANYSPARSE_KERNEL_LOCKSTEP_H
#define ANYSPARSE_KERNEL_LOCKSTEP_H

#include <stdio.h>
#include <stdlib.h>

#include <type_traits>

#include "abi.h"

#define ANYSPARSE_INLINE inline __attribute__((always_inline, artificial))

namespace anysparse {
namespace kernel {

struct Index {
    uint32_t x, y, z;
    template <class Dim, class = decltype(Dim(0u, 0u, 0u).z)> operator Dim() const { return Dim(x, y, z); }
};

/* The lane that is running now. It is null in host code, and in a kernel that runs as a plain loop. */
__attribute__((weak, visibility("default"))) __thread Lane* running_lane;

} // namespace kernel
} // namespace anysparse

__attribute__((weak, visibility("default"))) __thread anysparse::kernel::Index threadIdx, blockIdx, blockDim, gridDim;

namespace anysparse {
namespace kernel {

constexpr bool is_in_kernel() { return !__builtin_is_constant_evaluated() && blockDim.x != 0; }

/* Ends the program after a mistake, such as one that AMD's compiler would have refused to compile. */
[[noreturn]] __attribute__((cold)) inline void fail(const char* why) {
    fprintf(stderr, "anysparse: %s\n", why);
    abort();
}

[[noreturn]] __attribute__((cold)) inline void fail_without_wavefront() {
    fail(is_in_kernel() ? "a kernel reached shared memory or a cross-lane call in a way that hipcc could not follow; "
                          "call __threadfence_block() in the kernel to make its lanes move in step"
                        : "a device function was called on the host");
}

ANYSPARSE_INLINE Lane& this_lane() {
    if (!running_lane) fail_without_wavefront();
    return *running_lane;
}

ANYSPARSE_INLINE void wait(Lane& lane, Wait reason) {
    lane.wait = reason;
    lane.suspend(&lane);
}

/* hipcc's analysis recognises the next four functions, and `shuffle_words`, by their names. */

/* Shares `value` with the other lanes. The returned wavefront holds the value of each lane that also made this call. */
ANYSPARSE_INLINE const Wave& exchange_with_wave(uint64_t value) {
    Lane& lane = this_lane();
    lane.value = value;
    wait(lane, Wait::Exchange);
    return *lane.wave;
}

/* Waits at a barrier. The returned wavefront holds the number of threads in the block whose `vote` was true. */
ANYSPARSE_INLINE const Wave& wait_for_block(bool vote) {
    Lane& lane = this_lane();
    lane.value = vote;
    wait(lane, Wait::Barrier);
    return *lane.wave;
}

ANYSPARSE_INLINE void wait_for_wave() { wait(this_lane(), Wait::Step); }

/* Waits for the wavefront and then issues a memory fence, because the lane may also be waiting for another block. */
ANYSPARSE_INLINE void wait_for_memory() {
    wait_for_wave();
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

/* Counts writes that change memory, so that the scheduler can distinguish a loop that only polls from one that does
 * work. */
ANYSPARSE_INLINE void note_write(bool has_changed) {
    if (running_lane) running_lane->wave->writes += has_changed;
}

/* Copies the right-hand side of a store, so that it is read before the lane waits. */
template <class T> ANYSPARSE_INLINE T loaded(T value) { return value; }

/* Tracks a lane's position within one call or loop. If no lane is running, every method does nothing. */
class Frame {
    static constexpr int statement_bits = 28, poll_interval = 64;

    Lane* const lane;
    const bool joins;
    uint64_t* position = nullptr;
    uint64_t iterations = 0, last_writes = 0, last_busy_iteration = 0;

    ANYSPARSE_INLINE void enter() {
        if (lane->depth == DEEPEST_PATH) wait(*lane, Wait::TooDeep);
        *(position = &lane->path[lane->depth++]) = 0;
    }

    /* Whether other lanes can see an object, which means that it is outside this lane's stack. The `Lane` itself is
     * stored at the top of that stack. */
    ANYSPARSE_INLINE bool is_visible(const volatile void* object) const {
        return uintptr_t(lane) - uintptr_t(object) >= STACK_BYTES - 8192;
    }

    ANYSPARSE_INLINE void repeat(Wait reason) {
        next();
        if (!lane || iterations % poll_interval) return;
        if (last_writes != lane->wave->writes) last_writes = lane->wave->writes, last_busy_iteration = iterations;
        lane->wave->in_step = true;
        lane->value = iterations - last_busy_iteration;
        at(0);
        wait(*lane, reason);
    }

    template <class T> ANYSPARSE_INLINE void before_update(uint32_t statement, T& target, std::true_type) {
        if (!lane || !is_visible(&target)) return;
        const T old = target;
        store(statement, target) = old;
    }

    template <class T> ANYSPARSE_INLINE void before_update(uint32_t statement, T&& target, std::false_type) {
        store(statement, static_cast<T&&>(target));
    }

public:
    /* Creates the frame of a function. If `joins_at_return` is true, the lanes wait for one another as they return. */
    ANYSPARSE_INLINE Frame(bool cooperates, bool joins_at_return) : lane(running_lane), joins(joins_at_return) {
        if (cooperates && (lane ? !lane->wave->in_step : is_in_kernel())) fail_without_wavefront();
        if (lane) enter();
    }

    /* Creates the frame of a loop. */
    ANYSPARSE_INLINE explicit Frame(const Frame& outer) : lane(outer.lane), joins(false) {
        if (lane) enter();
    }

    ANYSPARSE_INLINE ~Frame() {
        if (!lane) return;
        lane->depth--;
        if (joins && lane->wave->in_step) wait(*lane, Wait::Step);
    }

    ANYSPARSE_INLINE void at(uint32_t statement) {
        if (lane) *position = iterations << statement_bits | statement;
    }

    /* Waits for the lanes that have not got this far. */
    ANYSPARSE_INLINE void step(uint32_t statement) {
        at(statement);
        if (lane && lane->wave->in_step) wait(*lane, Wait::Step);
    }

    /* Each iteration of a loop begins with one of these calls. `poll` and `spin` also let other wavefronts run from
     * time to time. */
    ANYSPARSE_INLINE void next() { iterations++; }
    ANYSPARSE_INLINE void poll() { repeat(Wait::Poll); }
    ANYSPARSE_INLINE void spin() { repeat(Wait::Spin); }

    /* Returns the right-hand side of a store, after waiting for the lanes that took another branch within that
     * expression. */
    template <class T> ANYSPARSE_INLINE T rejoin(uint32_t statement, T value) { return step(statement), value; }

    /* Returns the target of a store, after every lane has read what it needs. An rvalue target always waits, because it
     * may be a proxy for any memory. */
    template <class T> ANYSPARSE_INLINE T&& store(uint32_t statement, T&& target) {
        if (lane && (!std::is_reference<T>::value || is_visible(__builtin_addressof(target)))) {
            lane->wave->writes++;
            step(statement);
        }
        return static_cast<T&&>(target);
    }

    /* Does the same as `store`, for compound assignments such as `+=`. If several lanes update the same number, they
     * all start from its old value. */
    template <class T> ANYSPARSE_INLINE T&& update(uint32_t statement, T&& target) {
        before_update(statement, static_cast<T&&>(target), std::is_scalar<typename std::remove_reference<T>::type>());
        return static_cast<T&&>(target);
    }
};

} // namespace kernel
} // namespace anysparse

#endif
