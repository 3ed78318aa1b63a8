// The banded solvers beside loops of LAPACK's, in nanoseconds per unknown, and the utilities beside plain OpenMP loops,
// in nanoseconds per entry. Every contender's result is checked.
#include "support/drawn.hpp"
#include "support/mkl.hpp"

using namespace bench;

namespace {

rocsparse_handle handle;

enum Routine { strided, thomas, pivoted, columns, pentadiagonal };

// A dominant band and its solution, by system, row and distance from the diagonal.
template <class T> T number(size_t seed) {
    const auto part = [](size_t n) { return float(n * 2654435761u >> 12 & 1023) / 512 - 1; };
    if constexpr (is_complex<T>) return T(part(seed), part(seed + 77));
    else return part(seed);
}
template <class T> T entry(size_t system, int i, int k) {
    return number<T>(system * 31 + i * 5 + k + 2) + T(k ? 0 : 8);
}
template <class T> T unknown(size_t system, int i) { return number<T>(system * 17 + i * 3); }

template <class T> struct Systems {
    int m, count, half;
    bool interleaved, one_matrix;
    Array<T> diagonals[5], side, x;

    Systems(Routine routine, int m, int count, bool interleaved)
        : m(m), count(count), half(routine == pentadiagonal ? 2 : 1), interleaved(interleaved),
          one_matrix(routine == columns), side(size_t(m) * count), x(side) {
        for (int k = -half; k <= half; k++) diagonals[2 + k].resize(one_matrix ? m : side.size());
#pragma omp parallel for
        for (size_t place = 0; place < side.size(); place++) {
            const int system = interleaved ? place % count : place / m, i = interleaved ? place / count : place % m;
            for (int k = std::max(-half, -i); k <= half && i + k < m; k++) {
                const T value = entry<T>(one_matrix ? 0 : system, i, k);
                if (!one_matrix || system == 0) diagonals[2 + k][place] = value;
                side[place] += value * unknown<T>(system, i + k);
            }
        }
    }

    void require_solved(const std::string& what) const {
        bool right = true;
        for (size_t place = 0; place < x.size(); place++) {
            const int system = interleaved ? place % count : place / m, i = interleaved ? place / count : place % m;
            right &= std::norm(x[place] - unknown<T>(system, i)) < (sizeof(std::abs(x[0])) == 4 ? 1e-10 : 1e-26);
        }
        require(right, what);
    }
};

// On every core, so that each finds its share of a small input in its own cache.
template <class T> void restore(Array<T>& to, const Array<T>& from, bool parallel) {
    to.resize(from.size());
#pragma omp parallel for if (parallel)
    for (size_t i = 0; i < from.size(); i++) to[i] = from[i];
}

// LAPACK gets its own layout for nothing, and its inputs are restored off the clock.
template <class T> void solve(const std::string& work, Routine routine, int m, int count) {
    const std::string group = work + ", " + type_name<T>, row = std::to_string(count) + " of " + std::to_string(m);
    if (!wanted(group, row)) return;
    Systems<T> a(routine, m, count, routine != strided && routine != columns), b(routine, m, count, false);
    Array<char> space;
    // With a size, asks for it instead of solving.
    const auto call = [&](size_t* size) {
        const auto d = [&](int k) { return ours(a.diagonals[2 + k].data()); };
        const auto x = ours(a.x.data());
        const auto alg = routine == thomas ? rocsparse_gtsv_interleaved_alg_thomas : rocsparse_gtsv_interleaved_alg_lu;
#define EITHER(name, ...)                                                                                              \
    ok(size ? OURS(T, name##_buffer_size)(handle, __VA_ARGS__, size) : OURS(T, name)(handle, __VA_ARGS__, space.data()))
        if (routine == strided) EITHER(gtsv_no_pivot_strided_batch, m, d(-1), d(0), d(1), x, count, m);
        else if (routine == columns) EITHER(gtsv, m, count, d(-1), d(0), d(1), x, m);
        else if (routine == pentadiagonal)
            EITHER(gpsv_interleaved_batch, rocsparse_gpsv_interleaved_alg_default, m, d(-2), d(-1), d(0), d(1), d(2), x,
                   count, count);
        else EITHER(gtsv_interleaved_batch, alg, m, d(-1), d(0), d(1), x, count, count);
    };
    size_t bytes;
    call(&bytes), space.resize(bytes);
    const auto ours_call = [&] { call(nullptr); };

    // Right-hand sides are divided among the threads, each of which has a copy of the matrix.
    const int calls = routine == columns ? std::min(count, omp_get_max_threads()) : count, one = 1, two = 2, height = 7;
    const size_t length = size_t(m) * calls;
    Array<T> matrix(length * (routine == pentadiagonal ? height : 3)), factors;
    std::vector<int> pivots(routine == pentadiagonal ? length : 0);
    for (size_t place = 0; place < length; place++) {
        for (int i = place % m, k = -b.half; k <= b.half; k++) {
            const T value = b.diagonals[2 + k][b.one_matrix ? i : place];
            if (routine != pentadiagonal) matrix[(place - i) * 3 + size_t(1 + k) * m + i] = value;
            else if (i + k >= 0 && i + k < m) matrix[(place + k) * height + 4 - k] = value;
        }
    }
    const auto lapack_reset = [&] { restore(factors, matrix, calls > 1), restore(b.x, b.side, calls > 1); };
    const auto lapack_call = [&] {
#pragma omp parallel for if (calls > 1)
        for (size_t c = 0; c < size_t(calls); c++) {
            const size_t first = c * count / calls;
            int sides = (c + 1) * count / calls - first, info;
            T *const d = &factors[c * factors.size() / calls], *const x = &b.x[first * m];
            if (routine == pentadiagonal)
                by_type<T>(sgbsv, dgbsv, cgbsv, zgbsv)(&m, &two, &two, &one, d, &height, &pivots[c * m], x, &m, &info);
            else by_type<T>(sgtsv, dgtsv, cgtsv, zgtsv)(&m, &sides, d + 1, d + m, d + 2 * m, x, &m, &info);
        }
    };
    const auto ours_reset = [&] { a.x = a.side; };
    compare(group, row, double(m) * count,
            {{"anysparse", ours_reset, ours_call}, {"LAPACK", lapack_reset, lapack_call}});
    a.require_solved(group + " " + row), b.require_solved("LAPACK's " + group + " " + row);
}

template <class T> void solve_all() {
    using Shapes = std::vector<std::pair<int, int>>;
    Shapes batches{{50, 100}, {8, 20000}, {128, 1024}, {1000, 300}, {20000, 48}, {500, 10000}},
        sides{{100, 1}, {10000, 1}, {1000000, 1}, {10000, 4}, {1000, 300}};
    Draws draws(sizeof(T));
    for (const Size& size : drawn_sizes(sizeof(T))) {
        for (Shapes* shapes : {&batches, &sides}) {
            const int m = draws.between(5, size.entries / 2);
            shapes->emplace_back(m, size.entries / m);
        }
    }
    for (auto [m, count] : batches) {
        solve<T>("Strided batch", strided, m, count);
        solve<T>("Interleaved, Thomas", thomas, m, count);
        solve<T>("Interleaved, pivoting", pivoted, m, count);
        if (m * count <= 300000) solve<T>("Pentadiagonal", pentadiagonal, m, count);
    }
    for (auto [m, count] : sides) solve<T>("One matrix", columns, m, count);
}

void check(const std::string& name, const Csr<double>& a) {
    rocsparse_data_status found = rocsparse_data_status_nan;
    bool sound = false;
    char buffer[256];
    const auto ours_call = [&] {
        ok(rocsparse_dcheck_matrix_csr(handle, a.rows, a.cols, a.nnz, a.values.data(), a.offsets.data(),
                                       a.columns.data(), rocsparse_index_base_zero, rocsparse_matrix_type_general,
                                       rocsparse_fill_mode_lower, rocsparse_storage_mode_sorted, &found, buffer));
    };
    const auto loop = [&] {
        bool all = true;
#pragma omp parallel for reduction(& : all) if (a.nnz > 2000)
        for (int i = 0; i < a.rows; i++) {
            const int start = a.offsets[i], end = a.offsets[i + 1];
            all &= 0 <= start && start <= end && end <= a.nnz;
            for (int k = start, previous = -1; all && k < end; previous = a.columns[k++])
                all = previous < a.columns[k] && a.columns[k] < a.cols && std::isfinite(a.values[k]);
        }
        sound = all;
    };
    compare("Checking CSR", name, a.nnz, {{"anysparse", ours_call}, {"OpenMP", loop}});
    require(sound && found == rocsparse_data_status_success, "the check of " + name);
}

void check_coo(const std::string& name, const Csr<float>& a) {
    Array<int> rows;
    for (int row = 0; row < a.rows; row++) rows.resize(a.offsets[row + 1], row);
    rocsparse_data_status found = rocsparse_data_status_nan;
    int faults = 1;
    char buffer[256];
    const auto ours_call = [&] {
        ok(rocsparse_scheck_matrix_coo(handle, a.rows, a.cols, a.nnz, a.values.data(), rows.data(), a.columns.data(),
                                       rocsparse_index_base_zero, rocsparse_matrix_type_general,
                                       rocsparse_fill_mode_lower, rocsparse_storage_mode_sorted, &found, buffer));
    };
    const auto loop = [&] {
        const int *i = rows.data(), *j = a.columns.data(), nnz = a.nnz;
        const auto is_bad = [i, j, m = unsigned(a.rows), n = unsigned(a.cols), values = a.values.data()](int k) {
            return (unsigned(i[k]) >= m) | (unsigned(j[k]) >= n) | (values[k] * 0 != 0);
        };
        int any = is_bad(0);
#pragma omp parallel for reduction(| : any) firstprivate(is_bad, i, j) if (nnz > 20000)
        for (int k = 1; k < nnz; k++) any |= is_bad(k) | ((i[k] == i[k - 1]) & (j[k] < j[k - 1]));
        faults = any;
    };
    compare("Checking COO", name, a.nnz, {{"anysparse", ours_call}, {"OpenMP", loop}});
    require(!faults && found == rocsparse_data_status_success, "the check of " + name);
}

// The peer colours rows in parallel as if none clashed, and then again those that did.
void speculate(const Csr<double>& a, std::vector<int>& colours) {
    std::vector<int> pending(a.rows), clashes;
    std::iota(pending.begin(), pending.end(), 0);
    colours.assign(a.rows, -1);
    for (; !pending.empty(); pending.swap(clashes), clashes.clear()) {
#pragma omp parallel
        {
            std::vector<int> barred(a.rows + 2, -1);
#pragma omp for
            for (int i : pending) {
                for (int k = a.offsets[i]; k < a.offsets[i + 1]; k++)
                    barred[1 + __atomic_load_n(&colours[a.columns[k]], __ATOMIC_RELAXED)] = i;
                int colour = 0;
                while (barred[1 + colour] == i) colour++;
                __atomic_store_n(&colours[i], colour, __ATOMIC_RELAXED);
            }
            barred.clear();
#pragma omp for nowait
            for (int i : pending) {
                bool clash = false;
                for (int k = a.offsets[i]; k < a.offsets[i + 1] && a.columns[k] < i; k++)
                    clash |= colours[a.columns[k]] == colours[i];
                if (clash) barred.push_back(i);
            }
#pragma omp critical
            clashes.insert(clashes.end(), barred.begin(), barred.end());
        }
    }
}

bool is_symmetric(const Csr<double>& a) {
    std::vector<int> next(a.offsets.begin(), a.offsets.end());
    bool all = a.rows == a.cols;
    for (int i = 0; all && i < a.rows; i++)
        for (int k = a.offsets[i]; all && k < a.offsets[i + 1]; k++)
            all = next[a.columns[k]] < a.offsets[a.columns[k] + 1] && a.columns[next[a.columns[k]]++] == i;
    return all;
}

void colour(const std::string& name, const Csr<double>& a) {
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
    ok(rocsparse_create_mat_descr(&descr)), ok(rocsparse_create_mat_info(&info));
    std::vector<int> colours[2] = {std::vector<int>(a.rows), {}};
    const double fraction = 1;
    int count;
    const auto ours_call = [&] {
        ok(rocsparse_dcsrcolor(handle, a.rows, a.nnz, descr, a.values.data(), a.offsets.data(), a.columns.data(),
                               &fraction, &count, colours[0].data(), nullptr, info));
    };
    compare("Colouring", name, a.nnz, {{"anysparse", ours_call}, {"OpenMP", [&] { speculate(a, colours[1]); }}});
    bool proper = true;
    for (const std::vector<int>& of : colours)
        for (int i = 0; i < a.rows; i++)
            for (int k = a.offsets[i]; k < a.offsets[i + 1]; k++)
                proper &= a.columns[k] == i || of[a.columns[k]] != of[i];
    require(proper, "the colouring of " + name);
    ok(rocsparse_destroy_mat_descr(descr)), ok(rocsparse_destroy_mat_info(info));
}

} // namespace

int main() {
    ok(rocsparse_create_handle(&handle));
    solve_all<double>(), solve_all<float>(), solve_all<c64>();
    std::vector<Input> all = inputs();
    for (const Input& drawn : drawn_inputs()) all.push_back(drawn);
    for (Input input : all) {
        if (wanted("Checking CSR", input.name)) check(input.name, Csr<double>(input.matrix()));
        if (wanted("Checking COO", input.name)) check_coo(input.name, Csr<float>(input.matrix()));
        if (!wanted("Colouring", input.name)) continue;
        // The peer needs a symmetric pattern.
        if (const Csr<double> a(input.matrix()); is_symmetric(a)) colour(input.name, a);
    }
}
