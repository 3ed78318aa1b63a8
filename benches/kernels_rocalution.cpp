// rocALUTION's HIP back end on anysparse beside its own OpenMP back end: preconditioned conjugate gradients on
// Poisson's equation. Times are per unknown, and for the solve per iteration too.
#include "support/drawn.hpp"

#include <rocalution/rocalution.hpp>

using namespace bench;
namespace ra = rocalution;

namespace {

using Vector = ra::LocalVector<double>;
using Operator = ra::LocalMatrix<double>;
using Preconditioner = ra::Solver<Operator, Vector, double>;

constexpr int iterations = 10;

void assemble(Operator& a, int side, int dimensions) {
    const int n = int(std::lround(std::pow(side, dimensions)));
    std::vector<int> offsets{0}, columns;
    std::vector<double> values;
    for (int row = 0; row < n; row++) {
        columns.push_back(row);
        for (int step = 1; step < n; step *= side) {
            if (row / step % side > 0) columns.push_back(row - step);
            if (row / step % side < side - 1) columns.push_back(row + step);
        }
        std::sort(columns.begin() + offsets.back(), columns.end());
        for (size_t k = offsets.back(); k < columns.size(); k++)
            values.push_back(columns[k] == row ? 2 * dimensions : -1);
        offsets.push_back(int(columns.size()));
    }
    a.AllocateCSR("A", columns.size(), n, n);
    a.CopyFromCSR(offsets.data(), columns.data(), values.data());
}

template <class Multigrid> Preconditioner* multigrid() {
    auto* method = new Multigrid;
    method->SetCoarseningStrategy(ra::CoarseningStrategy::PMIS);
    method->Verbose(0), method->InitMaxIter(1);
    return method;
}

struct Method {
    std::string name;
    Preconditioner* (*make)();
    bool is_multigrid;
};

const Method methods[] = {
    {"Jacobi", []() -> Preconditioner* { return new ra::Jacobi<Operator, Vector, double>; }, false},
    {"ILU0", []() -> Preconditioner* { return new ra::ILU<Operator, Vector, double>; }, false},
    {"smoothed aggregation", multigrid<ra::SAAMG<Operator, Vector, double>>, true},
    {"Ruge-Stueben", multigrid<ra::RugeStuebenAMG<Operator, Vector, double>>, true},
};

// One back end's copy of a problem and its solver.
class Problem {
    Operator a;
    Vector b, x;
    std::unique_ptr<Preconditioner> preconditioner;
    std::unique_ptr<ra::CG<Operator, Vector, double>> solver;

public:
    Problem(const Operator& source, bool on_hip) {
        a.CloneFrom(source);
        b.Allocate("b", a.GetM()), x.Allocate("x", a.GetM());
        if (on_hip) a.MoveToAccelerator(), b.MoveToAccelerator(), x.MoveToAccelerator();
        x.Ones(), a.Apply(x, &b);
    }
    ~Problem() { solver.reset(); }

    void set_up(const Method& method) {
        solver = std::make_unique<ra::CG<Operator, Vector, double>>();
        preconditioner.reset(method.make());
        solver->SetOperator(a), solver->SetPreconditioner(*preconditioner);
        solver->Verbose(0), solver->Init(0, 0, 1e30, iterations);
        solver->Build();
    }

    double solve() {
        x.Zeros(), solver->Solve(b, &x);
        require(solver->GetIterationCount() == iterations, "the solver makes every iteration");
        return solver->GetCurrentResidual();
    }
};

void compare_back_ends(int unknowns, int dimensions) {
    const int side = int(std::ceil(std::pow(unknowns, 1.0 / dimensions)));
    Operator a;
    assemble(a, side, dimensions);
    for (const Method& method : methods) {
        const std::string row = method.name + ", " + std::to_string(dimensions) + "D, " + std::to_string(a.GetM());
        const bool times_set_up = method.is_multigrid && wanted("multigrid set-up", row);
        if (!times_set_up && !wanted("iterations", row)) continue;
        Problem ours(a, true), theirs(a, false);
        // A multigrid's set-up takes seconds, so it is timed once.
        for (const auto& [name, problem] : {std::pair("anysparse", &ours), std::pair("OpenMP back end", &theirs)}) {
            rest_threads();
            const double start = now();
            problem->set_up(method);
            if (times_set_up) record("multigrid set-up", row, name, (now() - start) / a.GetM());
        }
        // The back ends draw different random numbers for their coarse grids.
        const double ratio = ours.solve() / theirs.solve();
        require(std::abs(std::log(ratio)) < (method.is_multigrid ? 2 : 1e-6),
                row + " converges alike on both back ends");
        if (!wanted("iterations", row)) continue;
        compare("iterations", row, double(a.GetM()) * iterations,
                {{"anysparse", [&] { ours.solve(); }}, {"OpenMP back end", [&] { theirs.solve(); }}});
    }
}

} // namespace

int main() {
    // rocALUTION logs to std::cout, where the results go. It would also pin this thread, and so ours, to one core.
    std::cout.rdbuf(nullptr);
    ra::set_omp_affinity_rocalution(false);
    ra::init_rocalution();
    Draws draws(0);
    for (int dimensions : {2, 3})
        for (double least : {1e6, 2e6}) compare_back_ends(draws.between(least, 2 * least), dimensions);
    ra::stop_rocalution();
}
