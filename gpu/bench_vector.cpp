// Level 1 on a GPU, against cuSPARSE.
#include "race.hpp"

using namespace test;

namespace {

// Half of the dense vector's elements are named, once each.
template <class T> void time_calls(Race& race, const std::string& row, const std::vector<int>& chosen) {
    const size_t nnz = chosen.size(), size = 2 * nnz;
    const Array<int> indices(chosen);
    const auto initial = varied<T>(size);
    Array<T> x_values(varied<T>(nnz)), y_values(initial), result(1);
    const auto x = sparse_vector<T>(size, nnz, indices, x_values);
    const auto y = dense_vector<T>(size, y_values);
    const T alpha = 3, one = 1, c = 0.6, s = 0.8;
    const auto run = [&](const char* group, T* output, size_t count, auto ours, const Call& peer) {
        if (bench::wanted(group, row)) race.run(group, row, output, count, [&] { OK(ours()); }, {peer});
    };

    size_t bytes = 0;
    cusparse::bind("cusparseSpVV_bufferSize", race.peer, 0, x.theirs, y.theirs, result.data(), cusparse::type<T>,
                   &bytes)();
    void* buffer = cusparse::buffer(bytes);
    const auto set_mode = [&](rocsparse_pointer_mode mode) {
        OK(rocsparse_set_pointer_mode(race.handle, mode));
        cusparse::bind("cusparseSetPointerMode", race.peer, int(mode))();
    };
    set_mode(rocsparse_pointer_mode_device);
    run(
        "Dot product", result, 1,
        [&] {
            return rocsparse_spvv(race.handle, rocsparse_operation_none, x.ours, y.ours, result, data_type<T>, &bytes,
                                  buffer);
        },
        cusparse::bind("cusparseSpVV", race.peer, 0, x.theirs, y.theirs, result.data(), cusparse::type<T>, buffer));
    set_mode(rocsparse_pointer_mode_host);

    run(
        "Scatter", y_values, size, [&] { return rocsparse_scatter(race.handle, x.ours, y.ours); },
        cusparse::bind("cusparseScatter", race.peer, x.theirs, y.theirs));
    run(
        "axpby", y_values, size, [&] { return rocsparse_axpby(race.handle, &alpha, x.ours, &one, y.ours); },
        cusparse::bind("cusparseAxpby", race.peer, &alpha, x.theirs, &one, y.theirs));
    if (bench::wanted("Rotation", row))
        race.run(
            "Rotation", row, x_values.data(), nnz, [&] { OK(rocsparse_rot(race.handle, &c, &s, x.ours, y.ours)); },
            {cusparse::bind("cusparseRot", race.peer, &c, &s, x.theirs, y.theirs)}, [&] { y_values.set(initial); });
}

} // namespace

TEST(level1) {
    Race race;
    bench::Draws draws(0);
    for (const int around : {10'000, 500'000, 12'000'000}) {
        std::vector<int> chosen(shrunk(draws.between(0.7 * around, 1.4 * around)));
        for (size_t i = 0; i < chosen.size(); i++) chosen[i] = int(2 * i) + draws.below(2);
        for (const std::string pattern : {"ascending", "random"}) {
            if (pattern == "random") bench::shuffle(chosen.data(), chosen.size());
            const std::string row = std::to_string(chosen.size()) + " " + pattern;
            time_calls<float>(race, row + ", f32", chosen);
            time_calls<double>(race, row + ", f64", chosen);
        }
    }
    race.finish();
}
