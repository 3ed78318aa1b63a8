// SpMV and SpMM of f16 and bf16 beside our own f32, per stored entry, on operands that outgrow the caches.
#include "support/sliced.hpp"

#include <cstring>
#include <immintrin.h>

namespace bench {

// The inputs are small whole numbers, which both types hold exactly.
template <rocsparse_datatype TYPE> struct Half {
    uint16_t bits = 0;

    Half() = default;
    explicit Half(float value) {
        uint32_t wide;
        std::memcpy(&wide, &value, sizeof wide);
        bits = TYPE == rocsparse_datatype_f16_r ? _cvtss_sh(value, 0) : wide >> 16;
    }
};
using f16 = Half<rocsparse_datatype_f16_r>;
using bf16 = Half<rocsparse_datatype_bf16_r>;
template <> constexpr rocsparse_datatype data_type<f16> = rocsparse_datatype_f16_r;
template <> constexpr rocsparse_datatype data_type<bf16> = rocsparse_datatype_bf16_r;

} // namespace bench

using namespace bench;

namespace {

struct Work {
    std::string name;
    // 0 for SpMV.
    int width;
    bool by_rows = true, is_sliced = false;
};

template <class S> Contender contender(const Matrix& matrix, const Work& work, const Dense<float>& c) {
    const auto b = std::make_shared<Dense<S>>(matrix.cols, work.width, work.by_rows);
    if (work.is_sliced) return {"", [b, run = sliced_spmv(matrix, 32, none, *b, c)] { run(); }};
    const auto a = std::make_shared<Csr<S>>(matrix);
    rocsparse_spmat_descr descr;
    ok(rocsparse_create_csr_descr(&descr, a->rows, a->cols, a->nnz, a->offsets.data(), a->columns.data(),
                                  a->values.data(), narrow_index, narrow_index, zero_based, data_type<S>));
    return {"", [a, b, run = staged(descr, none, *b, c)] { run(); }};
}

void compare_types(Input& input, const Work& work) {
    const std::string row = input.name + (work.width ? ", " + std::to_string(work.width) + " columns" : "");
    if (!wanted(work.name, row)) return;
    const Matrix& a = input.matrix();
    Dense<float> c(a.rows, work.width, work.by_rows);
    const std::vector<Contender> all = {contender<float>(a, work, c), contender<f16>(a, work, c),
                                        contender<bf16>(a, work, c)};
    require_agreement(work.name + ": " + row, c.values, all);
    const std::vector<double> times = measure(a.columns.size(), all);
    for (int type : {1, 2}) {
        const std::string group = work.name + (type == 1 ? ", f16" : ", bf16");
        record(group, row, "anysparse", times[type]), record(group, row, "our f32", times[0]);
    }
}

} // namespace

int main() {
    ok(rocsparse_create_handle(&handle));
    for (Input input : even_inputs(16e6, 24e6))
        compare_types(input, {"CSR SpMV", 0}), compare_types(input, {"Sliced ELL SpMV", 0, true, true});
    Draws draws(200);
    for (Input input : even_inputs(6e6, 9e6)) {
        for (int width : {draws.between(8, 24), 32}) compare_types(input, {"SpMM, row-major", width});
        compare_types(input, {"SpMM, column-major", draws.between(16, 32), false});
    }
}
