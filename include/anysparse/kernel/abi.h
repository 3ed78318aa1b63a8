/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ANYSPARSE_KERNEL_ABI_H
#define ANYSPARSE_KERNEL_ABI_H

#include <stddef.h>
#include <stdint.h>

namespace anysparse {
namespace kernel {

/// The lanes of a wavefront.
constexpr static const size_t WAVE_SIZE = 64;

/// The most shared memory that a block may have.
constexpr static const size_t SHARED_BYTES = 65536;

/// The size of a lane's stack.
constexpr static const size_t STACK_BYTES = 262144;

/// How deeply a lane may nest calls and loops.
constexpr static const size_t DEEPEST_PATH = 512;

/// The alignment of a recorded launch's arguments.
constexpr static const size_t ARGUMENT_ALIGNMENT = 128;

/// Why a lane has stopped. Of lanes at one position, those with the earlier reason go first.
enum class Wait : uint32_t {
  /// For the values of the other lanes.
  Exchange,
  /// For the other wavefronts of the block. The lane's value is its vote.
  Barrier,
  /// For the lanes that are behind it, before it reads or writes memory.
  Step,
  /// In a loop that counts, and may be waiting for another thread. The value is its iterations without a write.
  Poll,
  /// The same in a loop that only another thread can end.
  Spin,
  /// Its path is full.
  TooDeep,
};

/// What a kernel that is checked is about to do with some bytes.
enum class Access : uint32_t {
  Load,
  Store,
  Atomic,
};

struct Triple {
  uint32_t x;
  uint32_t y;
  uint32_t z;
};

/// What the lanes of a wavefront share.
struct Wave {
  /// Whether its lanes wait for one another. In a kernel that only polls, each runs alone until one has to wait.
  bool in_step;
  /// How often its lanes have changed memory.
  uint64_t writes;
  /// How many threads of the block voted yes at the latest barrier.
  uint32_t votes;
  /// The lanes that took part in the latest exchange, and their values.
  uint64_t active;
  uint64_t values[WAVE_SIZE];
};

/// One thread of a block. It lies at the top of the thread's stack.
struct Lane {
  /// Returns when the lane may go on.
  void (*suspend)(Lane *lane);
  const void *coroutine;
  Wave *wave;
  /// The program's thread-locals for the running lane and its `threadIdx`, which `suspend` sets as it returns.
  Lane **running;
  Triple *index;
  uint64_t value;
  Wait wait;
  /// Its number in the wavefront.
  uint32_t number;
  Triple thread;
  uint32_t depth;
  /// Its position: for each of `depth` calls and loops that it is in, the iteration and then the statement.
  uint64_t path[DEEPEST_PATH];
};

/// A kernel with its arguments and configuration. It has either `run_blocks` or `run_lane`.
struct Launch {
  const char *name;
  Triple grid;
  Triple block;
  size_t shared_bytes;
  /// The kernel's launch bound.
  uint32_t most_threads;
  bool starts_in_step;
  const void *arguments;
  size_t argument_bytes;
  /// Whether the calling thread is in one of the kernel's atomics.
  bool (*is_in_atomic)();
  /// Runs every thread of the blocks in a range, one after another.
  void (*run_blocks)(const Launch *launch, uint64_t first, uint64_t end);
  void (*run_lane)(const Launch *launch, const Triple *block, Lane *lane);
};

}  // namespace kernel
}  // namespace anysparse

#endif  // ANYSPARSE_KERNEL_ABI_H
