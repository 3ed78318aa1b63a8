// A job for each family, on one matrix, for the trials that disturb a whole process. Each gives a digest of its
// results, which must be that of an undisturbed run. The families' own tests show that those are right.
#pragma once

#include "test.hpp"

namespace test {

enum class Form { grid, scattered, arrow, mostly_diagonal, supernodes };
inline constexpr std::pair<Form, const char*> forms[] = {{Form::grid, "grid"},
                                                         {Form::scattered, "scattered"},
                                                         {Form::arrow, "arrow"},
                                                         {Form::mostly_diagonal, "mostly diagonal"}};

// Square, sorted and zero-based, with a dominant diagonal.
struct Matrix {
    int n, nnz;
    std::vector<int> offsets{0}, rows, columns;
    std::vector<double> values;

    Matrix(Form form, int entries);
};

struct Outcome {
    rocsparse_status status = rocsparse_status_success;
    uint64_t digest = 0;
    // The time in the library's calls.
    double seconds = 0;
    // The size of the arrays that the job made for those calls, beside the matrix.
    size_t bytes = 0;
};

// Runs jobs on one thread at a time. Their arrays come from address space that it maps once, and not from the heap.
class Bench {
public:
    explicit Bench(const Matrix& a);
    Bench(const Bench&) = delete;
    ~Bench();
    // Stops at the first call that fails. `prepare` runs before each call, off the clock.
    Outcome run(size_t job, rocsparse_handle handle, void (*prepare)() = [] {});

private:
    const Matrix& a;
    size_t bytes;
    char* memory;
};

size_t job_count();
const char* job_name(size_t job);
// The digest of each job. All must succeed.
std::vector<uint64_t> digests(const Matrix& a);

} // namespace test
