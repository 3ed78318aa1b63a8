/* What hipcc's rewriting calls to keep the lanes of a wavefront in step. Nothing here is for programs to name. */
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

/* Null on the host, and in a kernel that runs as a plain loop. */
__attribute__((weak, visibility("default"))) __thread Lane* running_lane;

} // namespace kernel
} // namespace anysparse

__attribute__((weak, visibility("default"))) __thread anysparse::kernel::Index threadIdx, blockIdx, blockDim, gridDim;

namespace anysparse {
namespace kernel {

constexpr bool is_in_kernel() { return !__builtin_is_constant_evaluated() && blockDim.x != 0; }

/* For mistakes that AMD's compiler would have refused. */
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

/* hipcc knows the next four by name, and `shuffle_words`. */

/* Gives the wavefront, which then has the value of each lane that made this call too. */
ANYSPARSE_INLINE const Wave& exchange_with_wave(uint64_t value) {
    Lane& lane = this_lane();
    lane.value = value;
    wait(lane, Wait::Exchange);
    return *lane.wave;
}

/* Gives the wavefront, which then has the count of the block's votes. */
ANYSPARSE_INLINE const Wave& wait_for_block(bool vote) {
    Lane& lane = this_lane();
    lane.value = vote;
    wait(lane, Wait::Barrier);
    return *lane.wave;
}

ANYSPARSE_INLINE void wait_for_wave() { wait(this_lane(), Wait::Step); }

/* The same, where the lane may be waiting for another block too. */
ANYSPARSE_INLINE void wait_for_memory() {
    wait_for_wave();
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

/* Tells a loop that polls from one that gets work done. */
ANYSPARSE_INLINE void note_write(bool has_changed) {
    if (running_lane) running_lane->wave->writes += has_changed;
}

/* The right side of a store, read before the lane waits. */
template <class T> ANYSPARSE_INLINE T loaded(T value) { return value; }

/* A lane's position in one call or loop. Without a lane, every method does nothing. */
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

    /* Whether an object is outside the lane's stack, at whose top the lane lies. */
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
    /* For a function. If it `joins`, lanes wait for one another as they return. */
    ANYSPARSE_INLINE Frame(bool cooperates, bool joins_at_return) : lane(running_lane), joins(joins_at_return) {
        if (cooperates && (lane ? !lane->wave->in_step : is_in_kernel())) fail_without_wavefront();
        if (lane) enter();
    }

    /* For a loop. */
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

    /* One of these begins each iteration. `poll` and `spin` also let other wavefronts run now and then. */
    ANYSPARSE_INLINE void next() { iterations++; }
    ANYSPARSE_INLINE void poll() { repeat(Wait::Poll); }
    ANYSPARSE_INLINE void spin() { repeat(Wait::Spin); }

    /* The right side of a store, once the lanes that took another branch within it have caught up. */
    template <class T> ANYSPARSE_INLINE T rejoin(uint32_t statement, T value) { return step(statement), value; }

    /* Gives the target of a store, once every lane has read what it needs. An rvalue may be a proxy for anything. */
    template <class T> ANYSPARSE_INLINE T&& store(uint32_t statement, T&& target) {
        if (lane && (!std::is_reference<T>::value || is_visible(__builtin_addressof(target)))) {
            lane->wave->writes++;
            step(statement);
        }
        return static_cast<T&&>(target);
    }

    /* The same for `+=` and the like. Lanes that update one number all start from its old value. */
    template <class T> ANYSPARSE_INLINE T&& update(uint32_t statement, T&& target) {
        before_update(statement, static_cast<T&&>(target), std::is_scalar<typename std::remove_reference<T>::type>());
        return static_cast<T&&>(target);
    }
};

} // namespace kernel
} // namespace anysparse

#endif
