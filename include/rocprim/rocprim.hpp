/* A small part of rocPRIM, for programs whose device is the CPU. It implements some of the device-wide algorithms with
 * the C++ standard library.
 *
 * As in rocPRIM, a call whose temporary storage is null only reports how much storage it needs. Each algorithm runs on
 * one CPU thread, in the order of its stream, and can be captured in a graph. */
#ifndef ROCPRIM_ROCPRIM_HPP
#define ROCPRIM_ROCPRIM_HPP

#ifndef __ANYSPARSE_HIPCC__
#error "rocPRIM launches kernels, so compile this file with hipcc"
#endif

#include <hip/hip_runtime.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <numeric>

namespace rocprim {

template <class T = void> using plus = std::plus<T>;
template <class T = void> using multiplies = std::multiplies<T>;

template <class T> struct maximum {
    constexpr T operator()(const T& a, const T& b) const { return a < b ? b : a; }
};

template <class T> struct minimum {
    constexpr T operator()(const T& a, const T& b) const { return b < a ? b : a; }
};

/* A pair of arrays, of which `current` holds the data. A sort writes its result to the other array, and then swaps the
 * two. */
template <class T> class double_buffer {
    T* arrays[2];

public:
    double_buffer(T* current = nullptr, T* alternate = nullptr) : arrays{current, alternate} {}
    T* current() const { return arrays[0]; }
    T* alternate() const { return arrays[1]; }
    void swap() { std::swap(arrays[0], arrays[1]); }
};

namespace detail {

template <class Iterator> using value_of = typename std::iterator_traits<Iterator>::value_type;

/* The result type of a binary operator, which is also the type in which the results accumulate. */
template <class Op, class Input>
using result_of = typename std::decay<decltype(std::declval<Op>()(value_of<Input>(), value_of<Input>()))>::type;

template <class Work> __global__ void rocprim_algorithm(Work work) { work(); }

template <class Work>
hipError_t run(void* storage, size_t& storage_size, size_t needed, hipStream_t stream, Work work) {
    /* The reported size is never 0, because hipMalloc would then give a null pointer. */
    if (!storage) return storage_size = std::max<size_t>(needed, 4), hipSuccess;
    if (storage_size < needed) return hipErrorInvalidValue;
    rocprim_algorithm<<<1, 1, 0, stream>>>(work);
    return hipGetLastError();
}

/* Returns the bits [begin, end) of a number, transformed so that they sort in the same order as the numbers do. */
template <class Key> uint64_t radix_of(Key key, unsigned begin, unsigned end) {
    static_assert(std::is_arithmetic<Key>::value && sizeof(Key) <= 8, "the keys of a radix sort are numbers");
    const uint64_t top = uint64_t(1) << (8 * sizeof(Key) - 1);
    uint64_t bits = anysparse::kernel::same_bytes<uint64_t>(key == Key() ? Key() : key);
    if (std::is_signed<Key>::value) bits ^= std::is_floating_point<Key>::value && bits & top ? top | (top - 1) : top;
    return begin < end ? bits << (64 - end) >> (64 - end + begin) : 0;
}

/* Calls `move(from, to)` for each key, in a stable order. */
template <class Keys, class Move>
hipError_t sort(void* storage, size_t& storage_size, Keys keys, size_t size, unsigned begin, unsigned end,
                hipStream_t stream, Move move) {
    using Entry = std::pair<uint64_t, size_t>;
    if (begin > end || end > 8 * sizeof(value_of<Keys>)) return hipErrorInvalidValue;
    return run(storage, storage_size, size * sizeof(Entry), stream, [=] {
        Entry* const entries = static_cast<Entry*>(storage);
        for (size_t i = 0; i < size; i++) entries[i] = Entry(radix_of<value_of<Keys>>(keys[i], begin, end), i);
        std::sort(entries, entries + size);
        for (size_t i = 0; i < size; i++) move(entries[i].second, i);
    });
}

} // namespace detail

/* Reduces pairwise, so that the rounding error is about the same as that of a GPU's tree reduction. */
template <class Input, class Output, class Initial, class Op = plus<detail::value_of<Input>>>
hipError_t reduce(void* storage, size_t& storage_size, Input input, Output output, Initial initial, size_t size,
                  Op op = Op(), hipStream_t stream = nullptr, bool = false) {
    using Result = detail::result_of<Op, Input>;
    struct Tree {
        static Result of(Input first, size_t count, Op& combine) {
            if (count <= 32) return std::accumulate(first + 1, first + count, Result(*first), combine);
            return combine(of(first, count / 2, combine), of(first + count / 2, count - count / 2, combine));
        }
    };
    return detail::run(storage, storage_size, 0, stream, [=]() mutable {
        *output = size ? op(Result(initial), Tree::of(input, size, op)) : Result(initial);
    });
}

template <class Input, class Output, class Op = plus<detail::value_of<Input>>>
hipError_t inclusive_scan(void* storage, size_t& storage_size, Input input, Output output, size_t size, Op op = Op(),
                          hipStream_t stream = nullptr, bool = false) {
    return detail::run(storage, storage_size, 0, stream, [=] { std::partial_sum(input, input + size, output, op); });
}

template <class Input, class Output, class Initial, class Op = plus<detail::value_of<Input>>>
hipError_t exclusive_scan(void* storage, size_t& storage_size, Input input, Output output, Initial initial, size_t size,
                          Op op = Op(), hipStream_t stream = nullptr, bool = false) {
    return detail::run(storage, storage_size, 0, stream, [=]() mutable {
        detail::result_of<Op, Input> sum(initial);
        for (size_t i = 0; i < size; i++) {
            const detail::value_of<Input> value = input[i];
            output[i] = sum, sum = op(sum, value);
        }
    });
}

template <class Input, class Output, class Key = detail::value_of<Input>>
hipError_t radix_sort_keys(void* storage, size_t& storage_size, Input keys, Output sorted_keys, size_t size,
                           unsigned begin_bit = 0, unsigned end_bit = 8 * sizeof(Key), hipStream_t stream = nullptr,
                           bool = false) {
    return detail::sort(storage, storage_size, keys, size, begin_bit, end_bit, stream,
                        [=](size_t from, size_t to) { sorted_keys[to] = keys[from]; });
}

template <class Input, class Output, class Values, class SortedValues, class Key = detail::value_of<Input>>
hipError_t radix_sort_pairs(void* storage, size_t& storage_size, Input keys, Output sorted_keys, Values values,
                            SortedValues sorted_values, size_t size, unsigned begin_bit = 0,
                            unsigned end_bit = 8 * sizeof(Key), hipStream_t stream = nullptr, bool = false) {
    return detail::sort(storage, storage_size, keys, size, begin_bit, end_bit, stream, [=](size_t from, size_t to) {
        sorted_keys[to] = keys[from], sorted_values[to] = values[from];
    });
}

template <class Key>
hipError_t radix_sort_keys(void* storage, size_t& storage_size, double_buffer<Key>& keys, size_t size,
                           unsigned begin_bit = 0, unsigned end_bit = 8 * sizeof(Key), hipStream_t stream = nullptr,
                           bool = false) {
    const hipError_t status =
        radix_sort_keys(storage, storage_size, keys.current(), keys.alternate(), size, begin_bit, end_bit, stream);
    if (storage && status == hipSuccess) keys.swap();
    return status;
}

template <class Key, class Value>
hipError_t radix_sort_pairs(void* storage, size_t& storage_size, double_buffer<Key>& keys, double_buffer<Value>& values,
                            size_t size, unsigned begin_bit = 0, unsigned end_bit = 8 * sizeof(Key),
                            hipStream_t stream = nullptr, bool = false) {
    const hipError_t status = radix_sort_pairs(storage, storage_size, keys.current(), keys.alternate(),
                                               values.current(), values.alternate(), size, begin_bit, end_bit, stream);
    if (storage && status == hipSuccess) keys.swap(), values.swap();
    return status;
}

template <class Input, class Unique, class Counts, class Runs>
hipError_t run_length_encode(void* storage, size_t& storage_size, Input input, size_t size, Unique unique,
                             Counts counts, Runs runs, hipStream_t stream = nullptr, bool = false) {
    return detail::run(storage, storage_size, 0, stream, [=] {
        size_t run = 0;
        for (size_t first = 0, end = 0; first < size; first = end, run++) {
            const detail::value_of<Input> value = input[first];
            do end++;
            while (end < size && input[end] == value);
            unique[run] = value, counts[run] = end - first;
        }
        *runs = run;
    });
}

} // namespace rocprim

#endif
