// Timing each library in a process of its own. The peers bring three OpenMP runtimes whose idle threads spin, so all
// processes but the one whose turn it is are stopped.
#pragma once

#include "generate.hpp"
#include "mkl.hpp"

#include <csignal>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bench {

// A sum of a result's values with random weights, by which processes compare their results.
struct Checksum {
    c64 sum;
    double size = 0;

    void add(uint64_t place, c64 value) {
        sum += value * (double(scramble(place) >> 11) * 0x1p-52 - 1), size += std::norm(value);
    }
    template <class T> bool agrees_with(const Checksum& other) const {
        return size > 0 && std::norm(sum - other.sum) <= by_type<T>(1e-8, 1e-22, 1e-8, 1e-22) * size;
    }
};

template <class Values> Checksum checksum(const Values& values) {
    Checksum result;
    for (size_t i = 0; i < values.size(); i++) result.add(i, values[i]);
    return result;
}

// It depends on each entry's position, so the rows must be sorted.
template <class T, class I> Checksum checksum(size_t nnz, const I* columns, const T* values) {
    Checksum result;
    for (size_t i = 0; i < nnz; i++) result.add(scramble(i) + columns[i], values[i]);
    return result;
}

// Gives each thread of this process a core, as OMP_PROC_BIND would.
inline void bind_threads() {
    cpu_set_t allowed, one;
    sched_getaffinity(0, sizeof allowed, &allowed);
    int core = -1;
    for (const auto& task : std::filesystem::directory_iterator("/proc/self/task")) {
        do core = (core + 1) % CPU_SETSIZE;
        while (!CPU_ISSET(core, &allowed));
        CPU_ZERO(&one);
        CPU_SET(core, &one);
        sched_setaffinity(std::stoi(task.path().filename()), sizeof one, &one);
    }
}

// A process's part in one row. It lies in memory that the parent shares.
struct Race {
    Checksum result;
    double time = 0;
    bool uses_openmp = false;

    // Reports the result of one call, and then times the call in each turn until the parent ends the process.
    [[noreturn]] void run(const Contender& contender, const std::function<Checksum()>& check) {
        contender.time(1), result = check();
        if (uses_openmp) bind_threads();
        for (Samples samples;; time = median(samples.times)) std::raise(SIGSTOP), samples.take_turn(contender, 6e6);
    }
    template <class Call, class T> [[noreturn]] void run(Call call, const Array<T>& output) {
        run({"", call}, [&] { return checksum(output); });
    }
};

// `enter` runs in the new process. It prepares its call, and gives it to `Race::run`.
struct Entrant {
    std::string name;
    std::function<void(Race&)> enter;
    // Whether the library is told what will be asked of the matrix, and so may keep a copy of it in another form.
    bool has_hints = false;
};

// The time of each entrant in nanoseconds per item, once all have agreed with the first on a result of type T.
template <class T>
std::vector<double> measure_apart(const std::string& what, double items, const std::vector<Entrant>& all) {
    const size_t bytes = all.size() * sizeof(Race);
    Race* races = (Race*)mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    std::vector<pid_t> children;
    const auto wait_for = [&](size_t c) {
        int status;
        require(waitpid(children[c], &status, WUNTRACED) > 0 && WIFSTOPPED(status), what + ", " + all[c].name);
    };
    rest_threads();
    for (size_t c = 0; c < all.size(); c++) {
        if (children.emplace_back(fork()) == 0) prctl(PR_SET_PDEATHSIG, SIGKILL), all[c].enter(races[c]), _exit(1);
        wait_for(c);
        require(races[c].result.agrees_with<T>(races[0].result), what + ": the result of " + all[c].name);
    }
    const std::vector<double> times = in_turns(items, all.size(), [&](size_t c) {
        kill(children[c], SIGCONT), wait_for(c);
        return races[c].time;
    });
    for (pid_t child : children) kill(child, SIGKILL), waitpid(child, nullptr, 0);
    munmap(races, bytes);
    return times;
}

// Measures and records a row, with the fastest of its peers.
template <class T>
void compare_apart(const std::string& group, const std::string& row, double items, const Entrant& us,
                   std::vector<Entrant> all) {
    all.insert(all.begin(), us);
    const std::vector<double> times = measure_apart<T>(group + ": " + row, items, all);
    double plain = INFINITY;
    for (size_t c = 1; c < all.size(); c++) plain = all[c].has_hints ? plain : std::min(plain, times[c]);
    record(group, row, us.name, times[0]);
    if (all.size() > 2) record(group, row, "the fastest peer", *std::min_element(times.begin() + 1, times.end()));
    if (std::any_of(all.begin(), all.end(), std::mem_fn(&Entrant::has_hints)))
        record(group, row, "the fastest peer without hints", plain);
    for (size_t c = 1; c < all.size(); c++) record(group, row, all[c].name, times[c]);
}

} // namespace bench
