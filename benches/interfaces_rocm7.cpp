// ROCm 7's calls that have a descriptor of their own, each beside the older call that does the same work, in f64.
#include "support/drawn.hpp"

using namespace bench;

namespace {

constexpr auto none = rocsparse_operation_none;
constexpr auto f64 = rocsparse_datatype_f64_r;
constexpr auto i32 = rocsparse_indextype_i32;
constexpr auto reuse = rocsparse_analysis_policy_reuse;
constexpr double one = 1, nothing = 0;
constexpr int columns = 8;

void ok(rocsparse_status status) {
    if (status != rocsparse_status_success) require(false, "a call's status");
}

// Descriptors are left to the end of the process.
template <class Object, class... P, class... A> Object make(rocsparse_status (*create)(Object*, P...), A... a) {
    Object made;
    return ok(create(&made, a...)), made;
}

#define SET(family, input, value)                                                                                      \
    [&](const auto copy) {                                                                                             \
        ok(rocsparse_##family##_set_input(handle, descr, rocsparse_##family##_input_##input, &copy, sizeof copy, 0));  \
    }(value)
#define SET_ONE(family, input)                                                                                         \
    ok(rocsparse_##family##_set_input(handle, descr, rocsparse_##family##_input_##input, &one, sizeof &one, nullptr))
#define SET_TYPES(family) SET(family, scalar_datatype, f64), SET(family, compute_datatype, f64)

struct Csr {
    int n;
    std::vector<int> offsets, indices;
    std::vector<double> values;
    const int nnz = int(indices.size());
    const rocsparse_spmat_descr descr = make(rocsparse_create_csr_descr, n, n, nnz, offsets.data(), indices.data(),
                                             values.data(), i32, i32, rocsparse_index_base_zero, f64);
};

// About `entries` entries: the diagonal, and six in each row that lie near it.
Csr band(int entries, Draws& draws) {
    const int n = entries / 6;
    const Matrix a = from_graph(n, 7 * n, [&](int row, auto add) {
        for (int k = 0; k < 6; k++) add(std::clamp(row - 100 + draws.below(200), 0, n - 1));
    });
    std::vector<double> values;
    for (const auto value : a.values) values.push_back(value.real());
    return {n, a.offsets, a.columns, values};
}

struct Trial {
    rocsparse_handle handle;
    std::string row;
    const Csr a, b;
    std::vector<double> x = std::vector<double>(size_t(a.n) * columns, 1), y = x;
    const rocsparse_dnvec_descr dense_x = make(rocsparse_create_dnvec_descr, a.n, x.data(), f64),
                                dense_y = make(rocsparse_create_dnvec_descr, a.n, y.data(), f64);
    size_t bytes = 0;

    // Both calls must give the same bits. Their difference is small, so they take many turns.
    template <class New, class Old>
    void race(const char* name, New call, const char* old_name, Old old_call, std::vector<double>& result) {
        old_call();
        const std::vector<double> expected = result;
        std::fill(result.begin(), result.begin() + a.n, -7), call();
        require(result == expected, name);
        std::vector<double> times[2];
        for (int turn = 0; turn < 9; turn++) {
            const std::vector<double> both = measure(a.nnz, {{name, call}, {old_name, old_call}});
            times[0].push_back(both[0]), times[1].push_back(both[1]);
        }
        record(name, row, name, median(times[0])), record(name, row, old_name, median(times[1]));
    }

    void spmv() {
        const auto descr = make(rocsparse_create_spmv_descr);
        const auto alg = rocsparse_spmv_alg_default;
        SET(spmv, alg, alg), SET(spmv, operation, none), SET_TYPES(spmv);
        const auto run = [&](rocsparse_v2_spmv_stage stage) {
            ok(rocsparse_v2_spmv(handle, descr, &one, a.descr, dense_x, &nothing, dense_y, stage, 0, nullptr, nullptr));
        };
        const auto old = [&] {
            ok(rocsparse_spmv(handle, none, &one, a.descr, dense_x, &nothing, dense_y, f64, alg,
                              rocsparse_spmv_stage_compute, &bytes, nullptr));
        };
        run(rocsparse_v2_spmv_stage_analysis);
        race("v2_spmv", [&] { run(rocsparse_v2_spmv_stage_compute); }, "spmv", old, y);
    }

    void sptrsv() {
        const auto descr = make(rocsparse_create_sptrsv_descr);
        const auto compute = rocsparse_sptrsv_stage_compute;
        SET(sptrsv, alg, rocsparse_sptrsv_alg_default), SET(sptrsv, operation, none), SET_TYPES(sptrsv);
        SET(sptrsv, analysis_policy, reuse), SET_ONE(sptrsv, scalar_alpha);
        ok(rocsparse_sptrsv_buffer_size(handle, descr, a.descr, dense_x, dense_y, compute, &bytes, nullptr));
        std::vector<char> buffer(bytes);
        const auto run = [&](rocsparse_sptrsv_stage stage) {
            ok(rocsparse_sptrsv(handle, descr, a.descr, dense_x, dense_y, stage, bytes, buffer.data(), nullptr));
        };
        const auto old = [&] {
            ok(rocsparse_spsv(handle, none, &one, a.descr, dense_x, dense_y, f64, rocsparse_spsv_alg_default,
                              rocsparse_spsv_stage_compute, nullptr, buffer.data()));
        };
        run(rocsparse_sptrsv_stage_analysis);
        race("sptrsv", [&] { run(compute); }, "spsv", old, y);
    }

    void sptrsm() {
        const auto descr = make(rocsparse_create_sptrsm_descr);
        const auto compute = rocsparse_sptrsm_stage_compute;
        const auto X = make(rocsparse_create_dnmat_descr, a.n, columns, columns, x.data(), f64, rocsparse_order_row),
                   Y = make(rocsparse_create_dnmat_descr, a.n, columns, columns, y.data(), f64, rocsparse_order_row);
        SET(sptrsm, operation_A, none), SET_TYPES(sptrsm);
        SET(sptrsm, analysis_policy, reuse), SET_ONE(sptrsm, scalar_alpha);
        ok(rocsparse_sptrsm_buffer_size(handle, descr, a.descr, X, Y, compute, &bytes, nullptr));
        std::vector<char> buffer(bytes);
        const auto run = [&](rocsparse_sptrsm_stage stage) {
            ok(rocsparse_sptrsm(handle, descr, a.descr, X, Y, stage, bytes, buffer.data(), nullptr));
        };
        const auto old = [&] {
            ok(rocsparse_spsm(handle, none, none, &one, a.descr, X, Y, f64, rocsparse_spsm_alg_default,
                              rocsparse_spsm_stage_compute, nullptr, buffer.data()));
        };
        run(rocsparse_sptrsm_stage_analysis);
        race("sptrsm", [&] { run(compute); }, "spsm", old, y);
    }

    void spgeam() {
        const auto descr = make(rocsparse_create_spgeam_descr);
        const auto plain = make(rocsparse_create_mat_descr);
        SET(spgeam, alg, rocsparse_spgeam_alg_default), SET_TYPES(spgeam);
        SET(spgeam, operation_A, none), SET_ONE(spgeam, scalar_alpha);
        SET(spgeam, operation_B, none), SET_ONE(spgeam, scalar_beta);
        const auto run = [&](rocsparse_spgeam_stage stage, rocsparse_spmat_descr c) {
            ok(rocsparse_spgeam(handle, descr, a.descr, b.descr, c, stage, 0, nullptr, nullptr));
        };
        int64_t nnz;
        run(rocsparse_spgeam_stage_analysis, nullptr);
        ok(rocsparse_spgeam_get_output(handle, descr, rocsparse_spgeam_output_nnz, &nnz, sizeof nnz, nullptr));
        Csr c{a.n, a.offsets, std::vector<int>(nnz), std::vector<double>(nnz)};
        const auto old = [&] {
            ok(rocsparse_dcsrgeam(handle, a.n, a.n, &one, plain, a.nnz, &a.values[0], &a.offsets[0], &a.indices[0], &one,
                                  plain, b.nnz, &b.values[0], &b.offsets[0], &b.indices[0], plain, &c.values[0],
                                  &c.offsets[0], &c.indices[0]));
        };
        const auto call = [&] { run(rocsparse_spgeam_stage_compute, c.descr); };
        call();
        race("spgeam", call, "csrgeam", old, c.values);
    }
};

} // namespace

int main() {
    const rocsparse_handle handle = make(rocsparse_create_handle);
    for (const int entries : {1'000, 10'000, 100'000, 1'000'000}) {
        Draws draws(entries);
        Trial trial{handle, std::to_string(entries) + " entries", band(entries, draws), band(entries, draws)};
        for (const auto& [name, work] : {std::pair{"v2_spmv", &Trial::spmv},
                                         {"sptrsv", &Trial::sptrsv},
                                         {"sptrsm", &Trial::sptrsm},
                                         {"spgeam", &Trial::spgeam}})
            if (wanted(name, trial.row)) (trial.*work)();
    }
}
